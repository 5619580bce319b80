"""Arguments that TF 1.15 converted implicitly. The explicit conversion is valid in TF1 too, so the bridge gets it."""

import ast
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tfmigrate.analysis import api
from tfmigrate.checks import Diagnostic, RuleContext, make_replacement
from tfmigrate.checks.arguments import bind_arguments
from tfmigrate.checks.numpy_scalar_lists import is_numpy_result
from tfmigrate.checks.operand_kinds import is_tensor


class _Conversion(NamedTuple):
    parameters: tuple[str, ...]
    is_needed: Callable[[RuleContext, ast.expr], bool]
    template: str  # `{}` is the argument
    difference: str


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.program.dialect != "tf1":
        return
    for node, _, name in context.references:
        if (conversion := _CONVERSIONS.get(name)) and (call := context.get_call(node)):
            for parameter, (_, value) in bind_arguments(call, api.get_parameters(name)).items():
                if parameter in conversion.parameters and conversion.is_needed(context, value):
                    prefix, suffix = conversion.template.split("{}")
                    fix = make_replacement(value, prefix, value, suffix)
                    message = f"In TF2, {name} {conversion.difference} `{parameter}`."
                    advice = "`tfmigrate fix` rewrites it."
                    yield Diagnostic(value, "TFM602", message, advice, fix, "native" if context.flow else "prepare")


def _is_numpy_value(context: RuleContext, node: ast.expr) -> bool:
    values = (node, *context.find_assigned_values(node))
    return not is_tensor(context, node) and any(value and is_numpy_result(context, value) for value in values)


def _may_be_non_list(context: RuleContext, node: ast.expr) -> bool:
    return not all(
        isinstance(value, ast.List | ast.ListComp)
        or (isinstance(value, ast.Call) and context.qualify_name(value.func) == "builtins.list")
        for value in context.find_assigned_values(node)
    )


def _may_be_non_tensor(context: RuleContext, node: ast.expr) -> bool:
    return not is_tensor(context, node) and not all(
        isinstance(value, ast.Call) and (context.canonicalize_name(value.func) or "").startswith("tf.")
        for value in context.find_assigned_values(node)
    )


def _may_have_gradient(context: RuleContext, node: ast.expr) -> bool:
    return not (isinstance(node, ast.Call) and context.canonicalize_name(node.func) == "tf.stop_gradient")


_INTEGER = _Conversion(("axis", "dimension", "block_size"), _is_numpy_value, "int({})", "rejects a NumPy integer as")
_FLOAT32 = _Conversion(("input",), _may_be_non_tensor, "tf.cast({}, tf.float32)", "keeps the dtype of a float64")
_CONVERSIONS = {
    **dict.fromkeys(("tf.argmax", "tf.argmin", "tf.arg_max", "tf.arg_min", "tf.batch_to_space"), _INTEGER),
    **dict.fromkeys(("tf.signal.dct", "tf.signal.idct"), _FLOAT32),
    "tf.math.polyval": _Conversion(("coeffs",), _may_be_non_list, "list({})", "accepts only a list as"),
    "tf.math.reduce_euclidean_norm": _Conversion(
        ("input_tensor",), _may_have_gradient, "tf.stop_gradient({})", "sends gradients to"
    ),
}
