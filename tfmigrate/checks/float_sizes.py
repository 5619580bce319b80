"""Sizes that are floats, such as `hidden_size / 2`. TF1 truncated them in a static shape, and TF2 rejects them."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis import api
from tfmigrate.analysis.interpreter.values import SequenceValue, find_graph_nodes, get_constant, is_none, walk_value
from tfmigrate.checks import Diagnostic, Fix, RuleContext, make_replacement
from tfmigrate.checks.arguments import bind_arguments
from tfmigrate.checks.operand_kinds import get_traced_values
from tfmigrate.source.edits import Operand

_SIZE_PARAMETERS = ("shape", "dims", "num_units", "num_proj", "filters")
_STATIC_SHAPE_FUNCTIONS = (
    *("tf.zeros", "tf.ones", "tf.constant", "tf.placeholder", "tf.placeholder_with_default", "tf.TensorShape"),
    *(
        "tf.get_variable",
        "tf.get_local_variable",
        "tf.contrib.framework.variable",
        "tf.contrib.framework.model_variable",
    ),
)
_LAYER_PREFIXES = ("tf.layers.", "tf.nn.rnn_cell.", "tf.contrib.rnn.")
_FLOAT_FUNCTIONS = ("numpy.ceil", "numpy.floor", "numpy.sqrt", "numpy.rint", "math.sqrt", "math.pow", "builtins.float")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.program.dialect != "tf1":
        return
    for node, _, name in context.references:
        if name in _STATIC_SHAPE_FUNCTIONS or name.startswith(_LAYER_PREFIXES):
            for size in _find_sizes(context.get_call(node), name):
                if _is_float(context, size, frozenset()):
                    message = f"The size `{ast.unparse(size)}` is a float, which TF2 rejects in a shape."
                    fix = make_replacement(size, "int(", size, ")")
                    yield Diagnostic(size, "TFM602", message, "Convert it with `int`, as TF1 did.", fix, "prepare")
                elif "placeholder" not in name and (conversion := _convert_traced_floats(context, size)):
                    yield Diagnostic(size, "TFM602", "", fix=conversion, stage="native", silent=True)


def _convert_traced_floats(context: RuleContext, size: ast.expr) -> Fix | None:
    """Convert a size or a whole shape that the trace found to contain a float, such as a function's parameter."""
    values = get_traced_values(context, size.value if isinstance(size, ast.Subscript) else size)
    if not any(isinstance(get_constant(member), float) for value in values for member in walk_value(value)):
        return None
    if any(find_graph_nodes(value) or is_none(value) for value in values):
        return None
    is_item = isinstance(size, ast.Subscript) and not isinstance(size.slice, ast.Slice)
    if is_item or not any(isinstance(value, SequenceValue) for value in values):
        return make_replacement(size, "int(", size, ")")
    return make_replacement(size, "[int(size) for size in ", Operand(size), "]")


def _find_sizes(call: ast.Call | None, name: str) -> Iterator[ast.expr]:
    arguments = bind_arguments(call, api.get_parameters(name)) if call else {}
    for parameter in _SIZE_PARAMETERS:
        if parameter in arguments:
            value = arguments[parameter].value
            yield from value.elts if isinstance(value, ast.List | ast.Tuple) else [value]


def _is_float(context: RuleContext, node: ast.expr | None, visited: frozenset[ast.expr]) -> bool:
    """Return whether `node` is certainly a float."""
    match node:
        case ast.Constant(value=float()) | ast.BinOp(op=ast.Div()):
            return True
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() | ast.Mult() | ast.FloorDiv(), right=right):
            return _is_float(context, left, visited) or _is_float(context, right, visited)
        case ast.Call(func=function):
            return context.qualify_name(function) in _FLOAT_FUNCTIONS
        case ast.Name() | ast.Attribute() if node not in visited:
            return all(_is_float(context, value, visited | {node}) for value in context.find_assigned_values(node))
    return False
