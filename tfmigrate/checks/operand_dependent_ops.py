"""Operations that differ in TF2 only for some dtypes, shapes or values of their arguments."""

import ast
from collections.abc import Callable

from tfmigrate.checks import RuleContext
from tfmigrate.checks.arguments import Argument, RewriteNotApplicable, is_constant
from tfmigrate.checks.numpy_scalar_lists import is_numpy_result
from tfmigrate.checks.operand_kinds import get_traced_values, is_python_scalar, may_be_list

type Arguments = dict[str, Argument]
type Condition = Callable[[RuleContext, ast.Call, Arguments], bool]

_NARROW_INTEGERS = frozenset({"uint8", "int8", "uint16", "int16"})


def _infer_dtypes(context: RuleContext, node: ast.expr) -> set[str]:
    """Return the possible dtypes of `node`, from the trace or else from a dtype argument. "" is an unknown dtype."""
    traced = {getattr(value, "dtype", "") for value in get_traced_values(context, node)}
    return (
        traced if any(traced) else {_get_declared_dtype(context, value) for value in context.find_assigned_values(node)}
    )


def _get_declared_dtype(context: RuleContext, node: ast.expr | None) -> str:
    if not isinstance(node, ast.Call) or context.canonicalize_name(node.func) not in (
        "tf.cast",
        "tf.constant",
        "tf.placeholder",
    ):
        return ""
    names = (
        context.canonicalize_name(value) or "" for value in (*node.args, *(keyword.value for keyword in node.keywords))
    )
    return next((name.removeprefix("tf.") for name in names if name.startswith("tf.")), "")


def _unless_dtype(parameter: str, kind: str) -> Condition:
    """Return a condition that holds unless the dtype of `parameter` is certainly of `kind`."""

    def may_differ(context: RuleContext, call: ast.Call, arguments: Arguments) -> bool:
        dtypes = _infer_dtypes(context, arguments[parameter].value) if parameter in arguments else set()
        return not all(kind in dtype for dtype in dtypes)

    return may_differ


def _may_clip_by_array(context: RuleContext, call: ast.Call, arguments: Arguments) -> bool:
    if "clip_norm" not in arguments or is_python_scalar(context, norm := arguments["clip_norm"].value):
        return False
    rank = context.flow.get_rank(norm) if context.flow else None
    if rank is not None:
        return rank > 0
    is_array = any(value and is_numpy_result(context, value) for value in context.find_assigned_values(norm))
    return "axes" in arguments or is_array or may_be_list(context, norm)


def _may_broadcast_labels(context: RuleContext, call: ast.Call, arguments: Arguments) -> bool:
    """TF 1.15 broadcast the labels that occur in several operands. It takes evidence of a dimension of size 1."""
    match call.args:
        case [ast.Constant(value=str(equation)), *_]:
            inputs, _, output = equation.partition("->")
            if not any(inputs.count(label) > 1 for label in output if label.isalpha()):
                return False
    values = (value for operand in call.args[1:] for value in context.find_assigned_values(operand) if value)
    return len(call.args) > 2 and any(_has_unit_dimension(n) for value in values for n in ast.walk(value))


def _has_unit_dimension(node: ast.AST) -> bool:
    match node:
        case ast.keyword(arg="keepdims" | "keep_dims") | ast.Attribute(attr="expand_dims" | "newaxis"):
            return True
        case ast.Subscript(slice=index):
            return any(is_constant(element, None) for element in getattr(index, "elts", [index]))
        case ast.List(elts=sizes) | ast.Tuple(elts=sizes):
            return any(is_constant(size, 1) for size in sizes)
    return False


def _may_pass_no_threshold(context: RuleContext, call: ast.Call, arguments: Arguments) -> bool:
    thresholds = (arguments[name].value for name in ("threshold", "thresh") if name in arguments)
    return any(not isinstance(value, ast.Constant) or value.value is None for value in thresholds)


def refuse_batch_gather(context: RuleContext, call: ast.Call, arguments: Arguments) -> None:
    """TF 1.15 computed an incorrect gradient for a batched gather on any axis but `batch_dims`."""
    if "batch_dims" not in arguments or is_constant(batch_dims := arguments["batch_dims"].value, 0):
        return
    if any(isinstance(value, ast.UnaryOp) for value in context.find_assigned_values(batch_dims)):
        raise RewriteNotApplicable("its gradient differs in TF2 for a negative `batch_dims`")
    axis = arguments["axis"].value if "axis" in arguments else batch_dims
    if not is_constant(axis, None) and ast.dump(axis) != ast.dump(batch_dims):
        raise RewriteNotApplicable("its gradient differs in TF2 unless `axis` equals `batch_dims`")


def refuse_narrow_mean(context: RuleContext, call: ast.Call, arguments: Arguments) -> None:
    if "input_tensor" in arguments:
        dtypes = _infer_dtypes(context, arguments["input_tensor"].value) & _NARROW_INTEGERS
        if dtypes:
            raise RewriteNotApplicable(
                f"the sum of a {min(dtypes)} `input_tensor` overflowed only in TF1, so cast it to int32 first"
            )


SUPPORT_CONDITIONS: dict[str, tuple[Condition, str]] = {
    "tf.angle": (_unless_dtype("input", "complex"), "returns pi for a negative real `input` in TF2, not 0"),
    "tf.clip_by_norm": (_may_clip_by_array, "no longer broadcasts `clip_norm`"),
    "tf.einsum": (_may_broadcast_labels, "no longer broadcasts labeled dimensions of size 1"),
    "tf.math.reduce_variance": (_unless_dtype("input_tensor", "float"), "rejects integers in TF2"),
    "tf.realdiv": (_unless_dtype("x", "float"), "rejects integers in TF2"),
    "tf.sparse_add": (_may_pass_no_threshold, "no longer accepts `threshold=None`"),
    "tf.truncatediv": (_unless_dtype("x", "int"), "truncates the quotient of floats in TF2"),
}
