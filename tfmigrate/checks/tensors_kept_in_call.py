"""TFM503: a tensor appended to `self` on every call. Its consumers are unknown, so there is no fix."""

import ast
from collections.abc import Iterator

from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.local_values import (
    find_binders,
    find_enclosing,
    get_assigned_value,
    get_callee_name,
    get_method_call,
)
from tfmigrate.checks.owners import Attribute, OwnerClass, find_owner_classes

_REMOVAL_METHODS = {"clear", "pop", "popleft", "remove"}


def check(context: RuleContext) -> Iterator[Diagnostic]:
    for owner in find_owner_classes(context):
        methods = [owner.methods[name] for name in ("call", "__call__") if name in owner.methods]
        for attribute in owner.attributes.values() if methods else ():
            for insertion in attribute.insertions:
                method = find_enclosing(context, insertion.container, ast.FunctionDef)
                if (
                    method not in methods
                    or insertion.operation not in ("append", "extend")
                    or not _is_append_only(attribute)
                ):
                    continue
                if _is_tensor(owner, insertion.value, set()):
                    message = f"A tensor is appended to `self.{attribute.name}` on every call."
                    yield Diagnostic(
                        insertion.container, "TFM503", message, "Collect the tensors in a local list and return it."
                    )


def _is_append_only(attribute: Attribute) -> bool:
    """Return whether `attribute` is a list that only grows. A list that is also emptied may be an intentional
    buffer.
    """
    context = attribute.context
    if len(attribute.assignments) != 1 or not isinstance(attribute.assignments[0][1], ast.List):
        return False
    initializer = find_enclosing(context, attribute.assignments[0][0], ast.FunctionDef)
    if initializer is None or initializer.name not in ("__init__", "build"):
        return False
    for use in attribute.uses_in_file:
        method, parent = get_method_call(context, use), context.file.get_parent(use)
        is_reset = use not in attribute.uses and isinstance(use.ctx, ast.Store)
        if is_reset or (method and method[0] in _REMOVAL_METHODS) or isinstance(getattr(parent, "ctx", None), ast.Del):
            return False
    return True


def _is_tensor(owner: OwnerClass, expr: ast.expr, visited: set[ast.AST]) -> bool:
    context = owner.context
    if expr in visited:
        return False
    visited.add(expr)
    match expr:
        case ast.Name():
            definitions = find_binders(context, expr)
            values = [value for binder in definitions if (value := get_assigned_value(context, binder))]
            return any(_is_input_parameter(context, item) for item in definitions) or any(
                _is_tensor(owner, v, visited) for v in values
            )
        case ast.BinOp(left=left, right=right):
            return _is_tensor(owner, left, visited) or _is_tensor(owner, right, visited)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return any(_is_tensor(owner, item, visited) for item in items)
        case ast.Call(func=ast.Attribute(value=ast.Name(id="self"), attr=name)) if name in owner.attributes:
            return bool(owner.attributes[name].weight_sources)
        case ast.Call():
            name = get_callee_name(context, expr)
            creates_object = name.rpartition(".")[2][:1].isupper() or name == "tf.get_variable"
            return name.startswith("tf.") and not creates_object
    return False


def _is_input_parameter(context: RuleContext, binder: ast.AST) -> bool:
    parameters = context.file.get_parent(binder)
    return isinstance(parameters, ast.arguments) and parameters.args[1:2] == [binder]
