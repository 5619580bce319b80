"""Local queries about one expression, for the rules that need no whole-program analysis."""

import ast

from tfmigrate.checks import RuleContext


def find_enclosing[Node: ast.AST](context: RuleContext, node: ast.AST, kind: type[Node]) -> Node | None:
    return next((parent for parent in context.iter_ancestors(node) if isinstance(parent, kind)), None)


def get_statement(context: RuleContext, node: ast.AST) -> ast.stmt:
    return next(item for item in (node, *context.iter_ancestors(node)) if isinstance(item, ast.stmt))


def get_position(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def find_binders(context: RuleContext, name: ast.Name) -> list[ast.AST]:
    """Return the nodes that bind `name`, in source order."""
    return sorted(
        context.program.names.get_bindings(context.file).find_visible_binders(name.id, name), key=get_position
    )


def get_assigned_value(context: RuleContext, target: ast.AST) -> ast.expr | None:
    parent = context.file.get_parent(target)
    return parent.value if isinstance(parent, ast.Assign | ast.AnnAssign) and parent.value is not target else None


def resolve_single_value(context: RuleContext, expr: ast.expr) -> ast.expr:
    """Return the value assigned to `expr` if it is a name with one binding, and otherwise `expr`."""
    definitions = find_binders(context, expr) if isinstance(expr, ast.Name) else []
    if len(definitions) != 1:
        return expr
    targets = context.file.get_parent(definitions[0])
    values = get_assigned_value(context, targets) if isinstance(targets, ast.Tuple) else None
    if isinstance(targets, ast.Tuple) and isinstance(values, ast.Tuple) and len(targets.elts) == len(values.elts):
        return next(value for target, value in zip(targets.elts, values.elts, strict=True) if target is definitions[0])
    return get_assigned_value(context, definitions[0]) or expr


def find_reads(context: RuleContext, name: ast.Name) -> list[ast.Name]:
    """Return every read of the variable that `name` refers to."""
    definitions = find_binders(context, name)
    candidates = context.program.names.get_bindings(context.file).reads.get(name.id, [])
    return [node for node in candidates if definitions and find_binders(context, node) == definitions]


def get_callee_name(context: RuleContext, expr: ast.AST | None) -> str:
    """Return the canonical name of the callee, with Keras under `tf.keras`, or "" if `expr` is not a call."""
    return get_normalized_name(context, expr.func) if isinstance(expr, ast.Call) else ""


def get_normalized_name(context: RuleContext, expr: ast.expr) -> str:
    name = context.canonicalize_name(expr) or ""
    return f"tf.{name}" if name.startswith("keras.") else name


def get_method_call(context: RuleContext, receiver: ast.AST) -> tuple[str, ast.Call] | None:
    """Return the method name and the call if `receiver` occurs in `receiver.name(...)`."""
    member = context.file.get_parent(receiver)
    call = context.get_call(member) if isinstance(member, ast.Attribute) else None
    return (member.attr, call) if call and isinstance(member, ast.Attribute) else None


def get_argument(call: ast.Call, name: str, index: int | None = None) -> ast.expr | None:
    if index is not None and index < len(call.args):
        return call.args[index]
    return next((item.value for item in call.keywords if item.arg == name), None)


def is_false_literal(expr: ast.expr | None) -> bool:
    return isinstance(expr, ast.Constant) and expr.value is False
