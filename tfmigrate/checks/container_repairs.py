"""The rewrites of `untracked_containers`. Each returns None unless every use in the file still works afterwards."""

import ast
import keyword
from typing import TYPE_CHECKING

from tfmigrate.checks import Fix, RuleContext, make_replacement
from tfmigrate.checks.local_values import (
    find_binders,
    find_enclosing,
    find_reads,
    get_callee_name,
    get_method_call,
    get_position,
    get_statement,
)
from tfmigrate.checks.owners import Attribute, OwnerClass, get_chained_targets, iter_insertions

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

Repair = Fix | None

_ITERATING_BUILTINS = {f"builtins.{name}" for name in ("len", "zip", "enumerate", "reversed", "list", "tuple", "iter")}


def convert_to_list(owner: OwnerClass, attribute: Attribute, freeze: bool) -> Repair:
    """Return a fix that converts a set or a deque to a list, or to a tuple if `freeze` is set."""
    context = owner.context
    _, value = attribute.assignments[0]
    if not _has_only_sequence_uses(attribute, {"add", "append", "extend"}):
        return None
    if isinstance(value, ast.Name) or (isinstance(value, ast.Call) and (len(value.args) > 1 or value.keywords)):
        return None
    tuple_fix = convert_to_tuple(owner, attribute, converted_value=value) if freeze else None

    def apply_fix(editor: Editor) -> None:
        match value:
            case ast.Call(args=[]):
                editor.replace_expression(value, "[]")
            case ast.Call(args=[ast.List() | ast.ListComp() as items]):
                editor.replace_expression(value, items)
            case ast.Call(args=[ast.GeneratorExp() as loop]) | (ast.SetComp() as loop):
                editor.replace_expression(value, "[", *_split_comprehension(loop), "]")
            case ast.Call():
                editor.edit_call(value, func="list")
            case ast.Set(elts=elements):
                editor.replace_expression(value, "[", *[part for item in elements for part in (", ", item)][1:], "]")
        for insertion in attribute.insertions:
            member = context.file.get_parent(insertion.container)
            if insertion.operation == "add" and isinstance(member, ast.Attribute):
                editor.replace_expression(member, insertion.container, ".append")
        if tuple_fix:
            tuple_fix(editor)

    return apply_fix


def convert_to_tuple(owner: OwnerClass, attribute: Attribute, converted_value: ast.expr | None = None) -> Repair:
    _, value = attribute.assignments[0]
    if value is not converted_value and not can_freeze(attribute):
        return None
    if attribute.insertions:
        return defer_assignment(owner, attribute, "tuple")
    if isinstance(value, ast.ListComp) and value.lineno == value.end_lineno:
        return make_replacement(value, "tuple(", *_split_comprehension(value), ")")
    return make_replacement(value, "tuple(", value, ")")


def can_freeze(attribute: Attribute) -> bool:
    """Return whether `attribute` is a flat list that is read-only after its initialization."""
    _, value = attribute.assignments[0]
    definitions = find_binders(attribute.context, value) if isinstance(value, ast.Name) else []
    statement = attribute.context.file.get_parent(definitions[0]) if len(definitions) == 1 else None
    initializer = statement.value if isinstance(statement, ast.Assign) else value
    if not isinstance(initializer, ast.List | ast.ListComp | ast.BinOp):
        return False
    items = [
        *getattr(initializer, "elts", []),
        getattr(initializer, "elt", None),
        *(insertion.value for insertion in attribute.insertions),
    ]
    is_nested = any(isinstance(item, ast.List | ast.ListComp | ast.Dict | ast.DictComp) for item in items)
    return not is_nested and _has_only_sequence_uses(attribute, {"append", "extend", "add", "insert"})


def defer_assignment(owner: OwnerClass, attribute: Attribute, converter: str) -> Repair:
    """Return a fix that populates a local variable, and assigns `attribute` after the last mutation."""
    context = owner.context
    target, _ = attribute.assignments[0]
    span = _find_initialization_span(owner, attribute, [insertion.container for insertion in attribute.insertions])
    function = find_enclosing(context, target, ast.FunctionDef)
    if span is None or function is None:
        return None
    used_names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    used_names |= {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    local_name = attribute.name.lstrip("_")
    while local_name in used_names or keyword.iskeyword(local_name) or not local_name.isidentifier():
        local_name = f"all_{local_name}"
    if converter == "dict" and owner.kind != "keras" and has_integer_keys(attribute):
        return None

    def apply_fix(editor: Editor) -> None:
        for use in attribute.uses:
            if _is_inside(context, use, span):
                editor.replace_expression(use, local_name)
        editor.insert_after(
            span[-1], f"self.{attribute.name} = {f'{converter}({local_name})' if converter else local_name}\n"
        )

    return apply_fix


def find_alias_insertions(attribute: Attribute) -> list[ast.expr]:
    """Return the uses of a local alias that insert into the container after `attribute` is assigned."""
    context = attribute.context
    target, value = attribute.assignments[0]
    aliases = [*get_chained_targets(context, target), *([value] if isinstance(value, ast.Name) else [])]
    uses = (use for alias in aliases if len(find_binders(context, alias)) == 1 for use in find_reads(context, alias))
    return [use for use in uses if get_position(use) > get_position(target) and any(iter_insertions(context, use))]


def defer_alias_assignment(owner: OwnerClass, attribute: Attribute, freeze: bool) -> Repair:
    """Return a fix that moves `self.xs = xs` after the last mutation of `xs`."""
    context = owner.context
    target, value = attribute.assignments[0]
    insertions = find_alias_insertions(attribute)
    span = _find_initialization_span(owner, attribute, insertions)
    if span is None or any(use is not target and _is_inside(context, use, span) for use in attribute.uses):
        return None
    alias = ast.unparse(insertions[0])
    if not isinstance(value, ast.Name) and ast.unparse(value) not in ("[]", "{}"):
        return None
    if len(get_chained_targets(context, target)) != (0 if isinstance(value, ast.Name) else 1):
        return None
    final_value = f"tuple({alias})" if freeze and not attribute.insertions and can_freeze(attribute) else alias

    def apply_fix(editor: Editor) -> None:
        if isinstance(value, ast.Name):
            editor.remove_statement(span[0])
        else:
            editor.replace_statement(span[0], f"{alias} = {ast.unparse(value)}\n")
        editor.insert_after(span[-1], f"self.{attribute.name} = {final_value}\n")

    return apply_fix


def move_to_constructor(owner: OwnerClass, statement: ast.Assign) -> Repair:
    """Return a fix that moves an empty class-level container into `__init__`, after the base class's initialization."""
    constructor = owner.methods.get("__init__")
    if constructor is None or ast.unparse(statement.value) not in ("[]", "{}"):
        return None
    super_calls = [
        item for item in constructor.body if isinstance(item, ast.Expr) and ".__init__(" in ast.unparse(item)
    ]
    code = f"self.{ast.unparse(statement)}\n"
    first = constructor.body[ast.get_docstring(constructor) is not None :][:1]
    if not (super_calls or first) or (super_calls and owner.kind != "module" and super_calls[0] is not first[0]):
        return None

    def apply_fix(editor: Editor) -> None:
        editor.remove_statement(statement)
        if super_calls and super_calls[0] is first[0]:
            editor.insert_after(super_calls[0], code)
        else:
            editor.insert_before(first[0], code)

    return apply_fix


def has_integer_keys(attribute: Attribute) -> bool:
    keys = _find_written_keys(attribute)
    return bool(keys) and all(_is_integer(attribute.context, key) for key in keys)


def convert_keys_to_strings(attribute: Attribute) -> Repair:
    context = attribute.context
    target, _ = attribute.assignments[0]
    keys = set(_find_written_keys(attribute))
    for use in attribute.uses_in_file:
        parent, method = context.file.get_parent(use), get_method_call(context, use)
        if isinstance(parent, ast.Subscript) and parent.value is use:
            keys.add(parent.slice)
        elif not (
            use is target or (method and method[0] == "values") or get_callee_name(context, parent) == "builtins.len"
        ):
            return None

    def apply_fix(editor: Editor) -> None:
        for key in keys:
            if isinstance(key, ast.Constant):
                editor.replace_expression(key, f'"{key.value!s}"')
            else:
                editor.replace_expression(key, "str(", key, ")")

    return apply_fix


def _find_written_keys(attribute: Attribute) -> list[ast.expr]:
    _, value = attribute.assignments[0]
    if isinstance(value, ast.Dict | ast.DictComp):
        keys = [value.key] if isinstance(value, ast.DictComp) else [key or value for key in value.keys]
    elif get_callee_name(attribute.context, value).lower().endswith("dict"):
        keys = []
    else:
        return []
    items = (attribute.context.file.get_parent(insertion.container) for insertion in attribute.insertions)
    return keys + [item.slice for item in items if isinstance(item, ast.Subscript)]


def _is_integer(context: RuleContext, expr: ast.expr) -> bool:
    if isinstance(expr, ast.Constant):
        return type(expr.value) is int
    definitions = find_binders(context, expr) if isinstance(expr, ast.Name) else []
    return bool(definitions) and all(_is_loop_index(context, binder) for binder in definitions)


def _is_loop_index(context: RuleContext, binder: ast.AST) -> bool:
    parent = context.file.get_parent(binder)
    is_first_of_pair = isinstance(parent, ast.Tuple) and parent.elts[0] is binder
    loop = context.file.get_parent(parent) if parent and is_first_of_pair else parent
    expected = "builtins.enumerate" if is_first_of_pair else "builtins.range"
    return isinstance(loop, ast.For | ast.comprehension) and get_callee_name(context, loop.iter) == expected


def _has_only_sequence_uses(attribute: Attribute, methods: set[str]) -> bool:
    """Return whether `attribute` is only assigned, indexed, iterated or mutated by `methods`, as any sequence
    can be.
    """
    context = attribute.context
    for use in attribute.uses_in_file:
        parent, method = context.file.get_parent(use), get_method_call(context, use)
        is_iterated = isinstance(parent, ast.For | ast.comprehension | ast.Subscript | ast.Starred)
        is_mutated = method is not None and method[0] in methods and use in attribute.uses
        if not (
            is_iterated
            or is_mutated
            or use is attribute.assignments[0][0]
            or get_callee_name(context, parent) in _ITERATING_BUILTINS
        ):
            return False
    return True


def _find_initialization_span(
    owner: OwnerClass, attribute: Attribute, mutations: list[ast.expr]
) -> list[ast.stmt] | None:
    """Return the statements from the assignment to the last of `mutations`, or None if other code may read `attribute`
    in between.
    """
    context = owner.context
    first = get_statement(context, attribute.assignments[0][0])
    block: list[ast.stmt] = getattr(context.file.get_parent(first), "body", [])
    following = block[block.index(first) :] if first in block else []
    if not following or not all(_is_inside(context, mutation, following) for mutation in mutations):
        return None
    last_index = max(
        (i for i, item in enumerate(following) for mutation in mutations if _is_inside(context, mutation, [item])),
        default=0,
    )
    span = following[: last_index + 1]
    method_names = {
        name
        for name, method in owner.methods.items()
        if any(_is_inside(context, use, [method]) for use in attribute.uses)
    }
    for node in (node for statement in span for node in ast.walk(statement)):
        match node:
            case ast.Return() | ast.FunctionDef() | ast.Call(func=ast.Name(id="self")):
                return None
            case ast.Attribute(value=ast.Name(id="self"), attr=name) if name in method_names:
                return None
    return span


def _is_inside(context: RuleContext, node: ast.AST, statements: list[ast.stmt]) -> bool:
    return any(parent in statements for parent in context.iter_ancestors(node))


def _split_comprehension(node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> list[str | ast.expr]:
    """Return the parts of `node` without its brackets."""
    parts: list[str | ast.expr] = [node.elt]
    for loop in node.generators:
        parts += [" for ", loop.target, " in ", loop.iter]
        parts += [part for condition in loop.ifs for part in (" if ", condition)]
    return parts
