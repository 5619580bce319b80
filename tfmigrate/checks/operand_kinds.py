"""Infers the value of an argument from the source and, during a lift, from the trace."""

import ast
import math

from tfmigrate.analysis.interpreter.values import Const, GraphNode, SequenceValue, Value, get_options
from tfmigrate.checks import RuleContext

_NUMBER_FUNCTIONS = ("builtins.float", "builtins.int", "builtins.len")
_NUMBER_CONSTANTS = ("numpy.inf", "numpy.nan", "numpy.pi", "math.inf", "math.pi")
_LIST_FUNCTIONS = ("builtins.list", "tf.split", "tf.unstack", "tf.dynamic_partition", "tf.gradients")


def get_traced_values(context: RuleContext, node: ast.expr) -> list[Value]:
    """Return every value that the trace recorded for `node`. It records all tensors, and the values of all names."""
    if context.flow is None:
        return []
    trace = context.flow.trace
    return [
        option
        for values in (trace.values, trace.python_values)
        for v in values.get(node, ())
        for option in get_options(v)
    ]


def is_tensor(context: RuleContext, node: ast.expr, dtype: str | None = None) -> bool:
    """Return whether `node` is certainly a tensor or a variable, of `dtype` if that is given."""
    values = get_traced_values(context, node)
    return bool(values) and all(isinstance(value, GraphNode) and dtype in (None, value.dtype) for value in values)


def is_python_scalar(context: RuleContext, node: ast.expr) -> bool:
    """Return whether `node` is certainly a Python number, bool or string."""
    values = get_traced_values(context, node)
    if values and all(isinstance(value, Const) for value in values):
        return True
    return all(
        value is not None and _is_scalar_expression(context, value) for value in context.find_assigned_values(node)
    )


def _is_scalar_expression(context: RuleContext, node: ast.expr) -> bool:
    match node:
        case ast.Constant():
            return True
        case ast.UnaryOp(operand=operand):
            return _is_scalar_expression(context, operand)
        case ast.BinOp(left=left, right=right):
            return _is_scalar_expression(context, left) and _is_scalar_expression(context, right)
        case ast.Call(func=function):
            name = context.qualify_name(function) or ""
            return name in _NUMBER_FUNCTIONS or name.startswith("math.")
    return context.qualify_name(node) in _NUMBER_CONSTANTS


def count_literal_elements(context: RuleContext, node: ast.expr) -> int | None:
    """Return the number of scalars in a nested list display, or None if `node` is anything else."""
    if not isinstance(node, ast.List | ast.Tuple):
        return 1 if is_python_scalar(context, node) else None
    counts = [count_literal_elements(context, element) for element in node.elts]
    return None if None in counts else sum(filter(None, counts))


def count_shape_elements(node: ast.expr) -> int | None:
    """Return the number of elements of a shape that is a display of integer literals."""
    if not isinstance(node, ast.List | ast.Tuple):
        return None
    sizes = [size.value for size in node.elts if isinstance(size, ast.Constant) and isinstance(size.value, int)]
    return math.prod(sizes) if len(sizes) == len(node.elts) else None


def may_be_list(context: RuleContext, node: ast.expr) -> bool:
    """Return whether there is evidence that `node` is a Python list or tuple."""
    if values := get_traced_values(context, node):
        return any(isinstance(value, SequenceValue) for value in values)
    return any(
        value is not None and _is_list_expression(context, value) for value in context.find_assigned_values(node)
    )


def _is_list_expression(context: RuleContext, node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        returned = find_return_values(context, node.func)
        is_display = any(isinstance(value, ast.List | ast.Tuple | ast.ListComp) for value in returned)
        return is_display or context.canonicalize_name(node.func) in _LIST_FUNCTIONS
    return isinstance(node, ast.List | ast.Tuple | ast.ListComp)


def find_return_values(context: RuleContext, function: ast.expr) -> list[ast.expr]:
    """Return the expressions that a lambda or one of the project's functions returns."""
    lambdas = [value.body for value in context.find_assigned_values(function) if isinstance(value, ast.Lambda)]
    definition = None if lambdas else context.find_definition(function)
    returns = (node for node in ast.walk(definition[1]) if isinstance(node, ast.Return)) if definition else ()
    return [*lambdas, *(node.value for node in returns if node.value)]


def may_return_singleton(context: RuleContext, function: ast.expr) -> bool:
    """Return whether `function` may return a list or tuple of one element.

    During a lift, that is so unless the trace rules it out. Otherwise it takes evidence in the source.
    """
    results = find_return_values(context, function)
    undecided = [result for result in results if not _is_not_singleton(context, result)]
    if context.flow is None:
        return any(may_be_list(context, result) for result in undecided)
    return not results or bool(undecided)


def _is_not_singleton(context: RuleContext, node: ast.expr) -> bool:
    if isinstance(node, ast.List | ast.Tuple):
        return sum(not isinstance(element, ast.Starred) for element in node.elts) > 1
    if is_python_scalar(context, node) or (isinstance(node, ast.BinOp) and is_tensor(context, node)):
        return True
    values = get_traced_values(context, node)
    return bool(values) and all(isinstance(v, GraphNode) and (v.is_dense or v.kind != "tensor") for v in values)
