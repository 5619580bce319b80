"""Variables as keys, set members and operands of `==`, in TF1 code that is already eager."""

import ast
from collections.abc import Iterator

from tfmigrate.checks import Diagnostic, Fix, RuleContext, combine_fixes, make_replacement
from tfmigrate.source.edits import Operand

_CONSTRUCTORS = ("tf.Variable", "tf.contrib.eager.Variable", "tf.get_variable")
_VARIABLE_LISTS = ("trainable_variables", "trainable_weights", "variables", "watched_variables")
_KEYED_METHODS = ("get", "setdefault", "add", "discard")
_MAX_DEPTH = 6  # assignments, from a use back to the variable


def check(context: RuleContext) -> Iterator[Diagnostic]:
    file = context.file
    if context.era != "tf1" or not any(marker in file.text for marker in ("Variable(", *_VARIABLE_LISTS)):
        return
    if any(reference.name in ("tf.placeholder", "tf.Session") for reference in context.references):
        return  # the lift handles graph code
    analysis = _VariableAnalysis(context)
    for key, container in _iter_hashed_keys(context):
        if analysis.is_variable(key):
            fix = None if analysis.is_iterated(container) else make_replacement(key, Operand(key), ".ref()")
            advice = "Use `.ref()` as the key, and `.deref()` to get the variable back."
            yield Diagnostic(key, "TFM102", "Variables cannot be hashed in TF2.", advice, fix, "eager")
    for test in file.find_nodes(ast.Compare):
        if len(test.ops) == 1 and analysis.is_variable(test.left) and (fix := analysis.rewrite_comparison(test)):
            yield Diagnostic(test, "TFM102", "TF2 compares variables by value.", "Compare with `is`.", fix, "eager")


def _iter_hashed_keys(context: RuleContext) -> Iterator[tuple[ast.expr, ast.expr]]:
    file = context.file
    yield from ((key, node) for node in file.find_nodes(ast.Dict) for key in node.keys if key)
    yield from ((item, node) for node in file.find_nodes(ast.Set) for item in node.elts)
    yield from ((node.key, node) for node in file.find_nodes(ast.DictComp) if node.value)  # not `{**key for ...}`
    yield from ((node.elt, node) for node in file.find_nodes(ast.SetComp))
    for node in file.find_nodes(ast.Subscript):
        if isinstance(node.slice, ast.Name | ast.Attribute) and _is_hash_container(context, node.value):
            yield node.slice, node.value
    for call in file.find_nodes(ast.Call):
        if isinstance(call.func, ast.Attribute) and call.func.attr in _KEYED_METHODS and len(call.args) > 0:
            yield from [(call.args[0], call.func.value)] if _is_hash_container(context, call.func.value) else []


def _is_hash_container(context: RuleContext, container: ast.expr) -> bool:
    def is_dict_or_set(value: ast.expr | None) -> bool:
        if isinstance(value, ast.Call):
            return not value.args and context.qualify_name(value.func) in ("builtins.dict", "builtins.set")
        return isinstance(value, ast.Dict | ast.Set | ast.DictComp | ast.SetComp)

    return all(map(is_dict_or_set, context.find_assigned_values(container)))


class _VariableAnalysis:
    def __init__(self, context: RuleContext) -> None:
        self.context = context

    def is_variable(self, node: ast.expr | None, depth: int = _MAX_DEPTH) -> bool:
        match node:
            case ast.Call(func=function):
                return self.context.canonicalize_name(function) in _CONSTRUCTORS
            case ast.Subscript(value=items, slice=index) if depth:
                return not isinstance(index, ast.Slice) and self.is_variable_list(items, depth - 1)
            case ast.Attribute() if depth:
                return all(self.is_variable(value, depth - 1) for value in self.context.find_assigned_values(node))
            case ast.Name() if depth:
                binders = self.context.program.names.get_bindings(self.context.file).find_visible_binders(node.id, node)
                return bool(binders) and all(self._is_variable_binding(binder, depth - 1) for binder in binders)
        return False

    def is_variable_list(self, node: ast.expr | None, depth: int = _MAX_DEPTH) -> bool:
        match node:
            case ast.List(elts=[*items]) | ast.Tuple(elts=[*items]):
                return bool(items) and all(self.is_variable(item, depth) for item in items)
            case ast.ListComp(elt=item):
                return self.is_variable(item, depth)
            case ast.Attribute(attr=name) | ast.Call(func=ast.Attribute(attr=name)) if name in _VARIABLE_LISTS:
                return True
            case ast.Name() | ast.Attribute() if depth:
                return all(self.is_variable_list(value, depth - 1) for value in self.context.find_assigned_values(node))
        return False

    def rewrite_comparison(self, test: ast.Compare) -> Fix | None:
        left, (operator,), (right,) = test.left, test.ops, test.comparators
        if isinstance(operator, ast.Eq | ast.NotEq):
            return make_replacement(
                test, Operand(left), " is " if isinstance(operator, ast.Eq) else " is not ", Operand(right)
            )
        if not isinstance(operator, ast.In | ast.NotIn):
            return None
        reference_fix = make_replacement(left, Operand(left), ".ref()")
        if _is_hash_container(self.context, right):
            return reference_fix
        return combine_fixes(reference_fix, make_replacement(right, "[item.ref() for item in ", Operand(right), "]"))

    def is_iterated(self, container: ast.expr) -> bool:
        """Return whether `container` may be iterated, which would yield references where the code expects variables."""
        parent = self.context.file.get_parent(container)
        target = parent.targets[0] if isinstance(parent, ast.Assign) and parent.value is container else container
        if not isinstance(target, ast.Name | ast.Attribute):
            return True
        file, text = self.context.file, ast.unparse(target)
        sources = [loop.iter for loop in file.find_nodes(ast.For, ast.comprehension)]
        sources += [node.value for node in file.find_nodes(ast.Attribute) if node.attr in ("items", "keys")]
        return any(isinstance(source, type(target)) and ast.unparse(source) == text for source in sources)

    def _is_variable_binding(self, binder: ast.AST, depth: int) -> bool:
        parent = self.context.file.get_parent(binder)
        if isinstance(parent, ast.Assign):
            return self.is_variable(parent.value, depth)
        if isinstance(parent, ast.For | ast.comprehension):
            return self.is_variable_list(parent.iter, depth)
        loop = self.context.file.get_parent(parent) if isinstance(parent, ast.Tuple) else None
        match loop, parent:
            case (ast.For(iter=call) | ast.comprehension(iter=call), ast.Tuple(elts=targets)) if isinstance(
                call, ast.Call
            ):
                sources: dict[str, list[ast.expr | None]] = {
                    "builtins.zip": [*call.args],
                    "builtins.enumerate": [None, *call.args],
                }
                pairs = zip(targets, sources.get(self.context.qualify_name(call.func) or "", ()), strict=False)
                return any(target is binder and self.is_variable_list(source, depth) for target, source in pairs)
        return False
