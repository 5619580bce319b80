"""Lists of NumPy scalars. A TF1 graph converted `[np.float64(1)]` to float32, and eager TF2 converts it to float64."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.interpreter.values import SequenceValue, UnknownPythonValue, find_graph_nodes, walk_value
from tfmigrate.checks import Diagnostic, RuleContext, make_replacement
from tfmigrate.checks.arguments import bind_arguments
from tfmigrate.checks.operand_kinds import get_traced_values


def check(context: RuleContext) -> Iterator[Diagnostic]:
    """Convert the lists passed to `tf.Variable` and `tf.convert_to_tensor`. `_rewrite_constant` covers
    `tf.constant`.
    """
    if context.flow is None:
        return
    for node, _, name in context.references:
        if name in ("tf.Variable", "tf.convert_to_tensor") and (call := context.get_call(node)):
            arguments = bind_arguments(
                call,
                getattr(replacements.find_native_replacement(name), "parameters", None) or api.get_parameters(name),
            )
            value = arguments.get("initial_value") or arguments.get("value")
            if value and "dtype" not in arguments and is_numpy_scalar_list(context, value.value):
                fix = make_replacement(value.value, "tf2_support.create_constant(", value.value, ")")
                yield Diagnostic(value.value, "TFM602", "", fix=fix, stage="native", silent=True)


def is_numpy_scalar_list(context: RuleContext, node: ast.expr) -> bool:
    """Return whether `node` is a list or tuple that contains results of NumPy calls and no tensor, during a lift."""
    if context.flow is None:
        return False
    values = [
        value for part in ast.walk(node) if isinstance(part, ast.expr) for value in get_traced_values(context, part)
    ]
    if any(map(find_graph_nodes, values)):
        return False
    if isinstance(node, ast.List | ast.Tuple | ast.ListComp):
        elements = [node.elt] if isinstance(node, ast.ListComp) else node.elts
        return any(is_numpy_result(context, element) or is_numpy_scalar_list(context, element) for element in elements)
    sequences = (value for value in get_traced_values(context, node) if isinstance(value, SequenceValue))
    return any(_has_numpy_origin(member) for sequence in sequences for member in walk_value(sequence))


def is_numpy_result(context: RuleContext, node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left=left, right=right):
            return is_numpy_result(context, left) or is_numpy_result(context, right)
        case ast.UnaryOp(operand=inner) | ast.Subscript(value=inner):
            return is_numpy_result(context, inner)
        case ast.Call(func=function):
            name = context.qualify_name(function) or ""
            is_method = not name and isinstance(function, ast.Attribute) and is_numpy_result(context, function.value)
            return is_method or (name.startswith("numpy.") and not name.startswith("numpy.random."))
    return any(map(_has_numpy_origin, get_traced_values(context, node)))


def _has_numpy_origin(value: object) -> bool:
    return isinstance(value, UnknownPythonValue) and value.origin.startswith("numpy.")
