"""Calls whose semantics changed in TF2, where the correct rewrite depends on the arguments."""

import ast
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tfmigrate.analysis import api
from tfmigrate.analysis.replacements import Replacement, find_support_replacement
from tfmigrate.checks import Fix, RuleContext, combine_fixes, make_replacement
from tfmigrate.checks.arguments import Argument, RewriteNotApplicable, adapt_arguments, bind_arguments, is_constant
from tfmigrate.checks.numpy_scalar_lists import is_numpy_scalar_list
from tfmigrate.checks.operand_dependent_ops import SUPPORT_CONDITIONS, refuse_batch_gather, refuse_narrow_mean
from tfmigrate.checks.operand_kinds import (
    count_literal_elements,
    count_shape_elements,
    is_python_scalar,
    is_tensor,
    may_be_list,
    may_return_singleton,
)
from tfmigrate.source.edits import Operand, Part

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor


class CallRewrite(NamedTuple):
    message: str  # empty if the call's semantics are unchanged
    target: str | None  # the function to call, or None if `fix` replaces the whole call
    fix: Fix | None = None  # of its arguments


BoundArguments = dict[str, Argument]
_TRANSPOSED_CONVOLUTIONS = (
    "tf.nn.conv_transpose",
    "tf.nn.conv1d_transpose",
    "tf.nn.conv2d_transpose",
    "tf.nn.atrous_conv2d_transpose",
    "tf.nn.conv2d_backprop_input",
)
_NO_GRADIENT = frozenset({"tf.placeholder", "tf.one_hot", "tf.constant", "tf.stop_gradient"})


def find_call_rewrite(context: RuleContext, name: str, call: ast.Call) -> CallRewrite | None:
    """Return the rewrite of `call`, or None if the API tables fully describe it."""
    handler = _HANDLERS.get(name)
    return handler(context, call, bind_arguments(call, api.get_parameters(name))) if handler else None


def _get_support_name(name: str) -> str:
    replacement = find_support_replacement(name)
    assert replacement and replacement.to
    return replacement.to


def _rewrite_dropout(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite:
    keep_prob = arguments.get("keep_prob")
    if keep_prob is None:
        return CallRewrite("", "tf.nn.dropout")
    if is_constant(keep_prob.value, None) or "rate" in arguments:
        return CallRewrite("tf.nn.dropout has no keep probability in TF2.", _get_support_name("tf.nn.dropout"))

    def apply_fix(editor: Editor) -> None:
        later_keywords = {a.key: name for name, a in arguments.items() if isinstance(a.key, int) and a.key > 1}
        editor.replace_expression(keep_prob.value, "1 - ", Operand(keep_prob.value))
        if isinstance(keep_prob.key, int):
            editor.edit_call(call, keywords={keep_prob.key: "rate", **later_keywords})
        else:
            editor.edit_call(call, rename={keep_prob.key: "rate"})

    return CallRewrite(
        "tf.nn.dropout takes the share to drop in TF2, not the share to keep.", "tf.nn.dropout", apply_fix
    )


def _rewrite_cross_entropy(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    name = "tf.nn.softmax_cross_entropy_with_logits"
    if "labels" not in arguments or call.args:
        return None
    labels = arguments["labels"].value
    edits = adapt_arguments(Replacement(to=name, current=api.get_current_parameters(name)), call)
    if not edits and _has_no_gradient(context, labels):
        return CallRewrite("", name)

    def apply_fix(editor: Editor) -> None:
        edits.apply_edits(editor, call)
        if not _has_no_gradient(context, labels):
            editor.replace_expression(labels, "tf.stop_gradient(", labels, ")")

    return CallRewrite(f"{name} sends gradients to its labels in TF2.", name, apply_fix)


def _has_no_gradient(context: RuleContext, node: ast.expr) -> bool:
    return all(
        isinstance(v, ast.Call) and context.canonicalize_name(v.func) in _NO_GRADIENT
        for v in context.find_assigned_values(node)
    )


def _rewrite_div(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite:
    operands = [arguments[name].value for name in ("x", "y") if name in arguments]
    kind = context.flow.get_dtype_kind(operands[0]) if context.flow and operands else None
    if any(isinstance(node, ast.Constant) and isinstance(node.value, float) and node.value % 1 for node in operands):
        kind = "float"
    target = {"float": "tf.divide", "int": "tf.math.floordiv"}.get(kind or "") or _get_support_name("tf.div")
    return CallRewrite("tf.div is gone. It floored integers and divided floats.", target)


def _rewrite_where(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite:
    values = [arguments[name].value for name in ("condition", "x", "y") if name in arguments]
    if len(values) < 3 or _is_comparison_of_branch(*values):
        return CallRewrite("", "tf.where")
    ranks = [context.flow.get_rank(value) for value in values] if context.flow else [None]
    is_equivalent = ranks[0] is not None and ranks[0] in (0, *ranks[1:])
    return CallRewrite(
        "With a vector condition, tf.where selects columns in TF2, not rows.",
        "tf.where" if is_equivalent else _get_support_name("tf.where"),
    )


def _is_comparison_of_branch(condition: ast.expr, *branches: ast.expr) -> bool:
    """Return whether `condition` compares one of `branches`.

    A condition such as `x > 0` has at least the rank of x, so it cannot be a vector that selects x's rows.
    """
    match condition:
        case ast.Compare(left=left, comparators=[right]):
            return not {ast.dump(left), ast.dump(right)}.isdisjoint(map(ast.dump, branches))
    return False


def _rewrite_cond(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    branches = [arguments[name].value for name in ("true_fn", "false_fn", "fn1", "fn2") if name in arguments]
    if _may_unwrap(context, call, branches):
        return CallRewrite("tf.cond no longer unwraps a one-element list.", _get_support_name("tf.cond"))
    return None


def _may_unwrap(context: RuleContext, call: ast.Call, branches: list[ast.expr]) -> bool:
    """Return whether `call` may unwrap a one-element list.

    All `branches` return the same structure, so the trace has to rule that out for only one.
    """
    if _is_unpacked(context, call):
        return False
    singleton_flags = [may_return_singleton(context, branch) for branch in branches]
    return any(singleton_flags) if context.flow is None else all(singleton_flags)


def _is_unpacked(context: RuleContext, call: ast.Call) -> bool:
    match context.file.get_parent(call):
        case ast.Assign(targets=[ast.Tuple(elts=[_, _, *_]) | ast.List(elts=[_, _, *_])]):
            return True
    return False


def _rewrite_case(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    """Rewrite `tf.case`. A dict of branches has tensors as keys, and had no defined order."""
    if "pred_fn_pairs" not in arguments:
        return None
    pairs = arguments["pred_fn_pairs"].value
    branches: list[ast.expr] = [node for node in ast.walk(pairs) if isinstance(node, ast.Lambda)]
    del branches[1:]  # later lambdas may be nested in a branch
    branches += [arguments["default"].value] if "default" in arguments else []
    target = _get_support_name("tf.case") if _may_unwrap(context, call, branches) else "tf.case"
    if not any(isinstance(value, ast.Dict | ast.DictComp) for value in context.find_assigned_values(pairs)):
        return None if target == "tf.case" else CallRewrite("tf.case no longer unwraps a one-element list.", target)
    is_exclusive = "exclusive" in arguments and is_constant(arguments["exclusive"].value, True)
    if not isinstance(pairs, ast.Dict) or not all(pairs.keys) or not (is_exclusive or len(pairs.keys) == 1):
        raise RewriteNotApplicable("TF2 takes the branches as a list of pairs, in the order in which they are tried")
    parts: list[Part] = []
    for predicate, branch in zip(filter(None, pairs.keys), pairs.values, strict=True):
        parts += [", (" if parts else "(", predicate, ", ", branch, ")"]
    return CallRewrite("tf.case takes a list of pairs in TF2.", target, make_replacement(pairs, "[", *parts, "]"))


def _rewrite_while_loop(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    if _is_unpacked(context, call):
        return None
    values = context.find_assigned_values(arguments["loop_vars"].value) if "loop_vars" in arguments else []
    if all(isinstance(value, ast.List | ast.Tuple) and len(value.elts) > 1 for value in values):
        return None
    return CallRewrite("tf.while_loop no longer unwraps a single loop variable.", _get_support_name("tf.while_loop"))


def _rewrite_name_scope(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    if "name" not in arguments:
        return None
    name, default = arguments["name"], arguments.get("default_name")
    if arguments.keys() == {"name"}:
        return CallRewrite("", "tf.name_scope")

    def apply_fix(editor: Editor) -> None:
        editor.edit_call(call, drop=[argument.key for argument in arguments.values() if argument is not name])
        if default and not (isinstance(name.value, ast.Constant) and name.value.value):
            prefix = () if is_constant(name.value, None) else (Operand(name.value), " or ")
            editor.replace_expression(name.value, *prefix, Operand(default.value))

    return CallRewrite("tf.name_scope takes only a name in TF2.", "tf.name_scope", apply_fix)


def _may_shard_by_mod(context: RuleContext, arguments: BoundArguments, default: str = "mod") -> bool:
    shards = arguments.get("params") or arguments.get("weights") or arguments.get("embedding_weights")
    strategy = arguments.get("partition_strategy")
    if shards is None or (getattr(strategy.value, "value", None) if strategy else default) == "div":
        return False
    is_one_shard = isinstance(shards.value, ast.List) and len(shards.value.elts) == 1
    return may_be_list(context, shards.value) and not is_one_shard


def _rewrite_embedding_lookup(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    if not _may_shard_by_mod(context, arguments):
        return None
    message = 'tf.nn.embedding_lookup spreads ids over a list of shards by "div" in TF2, not by "mod".'
    return CallRewrite(message, _get_support_name("tf.nn.embedding_lookup"))


def _reject_mod_sharding(context: RuleContext, call: ast.Call, arguments: BoundArguments, default: str = "mod") -> None:
    if _may_shard_by_mod(context, arguments, default):
        raise RewriteNotApplicable('TF2 spreads ids over several shards by "div" only')


def _rewrite_constant(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    if "value" in arguments and "dtype" not in arguments and is_numpy_scalar_list(context, arguments["value"].value):
        return CallRewrite(
            "tf.constant converts a list of NumPy floats to float64 in TF2.", _get_support_name("tf.constant")
        )
    if "value" not in arguments or "shape" not in arguments or is_constant(arguments["shape"].value, None):
        return None
    value, shape = arguments["value"].value, arguments["shape"].value
    element_count = count_literal_elements(context, value)
    is_broadcast = element_count == 1 and not any(
        isinstance(e, ast.List | ast.Tuple) for e in getattr(value, "elts", ())
    )
    is_full = element_count is not None and element_count == count_shape_elements(shape)
    if is_broadcast or is_full or ast.unparse(shape) == f"{ast.unparse(value)}.shape":
        return None
    message = "tf.constant no longer repeats the last element of a value that is too short for its shape."
    return CallRewrite(message, _get_support_name("tf.constant"))


def _rewrite_divide(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    """Without `name`, TF1's tf.divide was the `/` operator, also for two Python numbers."""
    if arguments.keys() != {"x", "y"}:
        return None
    operands = arguments["x"].value, arguments["y"].value
    has_only_numbers = all(is_python_scalar(context, operand) for operand in operands)
    is_undecided = context.flow is not None and is_tensor(context, call)
    if not has_only_numbers and (not is_undecided or any(is_tensor(context, operand) for operand in operands)):
        return None
    fix = make_replacement(call, Operand(operands[0]), " / ", Operand(operands[1]))
    return CallRewrite("tf.divide turns Python numbers into tensors in TF2.", None, fix)


def _rewrite_transposed_convolution(
    context: RuleContext, call: ast.Call, arguments: BoundArguments, name: str
) -> CallRewrite | None:
    parameter = "input_sizes" if "input_sizes" in arguments else "output_shape"
    shapes = context.find_assigned_values(arguments[parameter].value) if parameter in arguments else []
    if all(shape is not None and _has_dynamic_batch_size(context, shape) for shape in shapes):
        return None
    return CallRewrite(f"{name} no longer takes its static batch size from `{parameter}`.", _get_support_name(name))


def _rewrite_by_operands(
    context: RuleContext, call: ast.Call, arguments: BoundArguments, name: str
) -> CallRewrite | None:
    needs_support, difference = SUPPORT_CONDITIONS[name]
    return (
        CallRewrite(f"{name} {difference}.", _get_support_name(name))
        if needs_support(context, call, arguments)
        else None
    )


def _has_dynamic_batch_size(context: RuleContext, shape: ast.expr) -> bool:
    match shape:
        case ast.Call(func=function, args=[sizes]) if context.canonicalize_name(function) == "tf.stack":
            return _has_dynamic_batch_size(context, sizes)
        case ast.List(elts=[batch_size, *_]) | ast.Tuple(elts=[batch_size, *_]):
            return all(
                isinstance(size, ast.Subscript)
                and isinstance(size.value, ast.Call)
                and context.canonicalize_name(size.value.func) == "tf.shape"
                for size in context.find_assigned_values(batch_size)
            )
    return False


def _rewrite_standardization(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    if "image" not in arguments or is_tensor(context, arguments["image"].value, "float32"):
        return None
    name = "tf.image.per_image_standardization"
    return CallRewrite(f"{name} no longer rescales an integer image or keeps its dtype.", _get_support_name(name))


def _rewrite_linspace(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> CallRewrite | None:
    bounds = [arguments[name].value for name in ("start", "stop") if name in arguments]
    tensors = [bound for bound in bounds if is_tensor(context, bound)]
    if not tensors:
        return None
    fix = combine_fixes(*(make_replacement(tensor, "tf.stop_gradient(", tensor, ")") for tensor in tensors))
    return CallRewrite("tf.linspace sends gradients to `start` and `stop` in TF2.", "tf.linspace", fix)


def _reject_device_attributes(context: RuleContext, call: ast.Call, arguments: BoundArguments) -> None:
    for node in context.file.find_nodes(ast.Attribute):
        if node.attr in ("memory_limit", "physical_device_desc", "locality", "incarnation"):
            raise RewriteNotApplicable(f"the devices of tf.config.list_logical_devices have no `{node.attr}`")


_HANDLERS: dict[str, Callable[[RuleContext, ast.Call, BoundArguments], CallRewrite | None]] = {
    "tf.nn.dropout": _rewrite_dropout,
    "tf.nn.softmax_cross_entropy_with_logits": _rewrite_cross_entropy,
    "tf.div": _rewrite_div,
    "tf.where": _rewrite_where,
    "tf.cond": _rewrite_cond,
    "tf.case": _rewrite_case,
    "tf.while_loop": _rewrite_while_loop,
    "tf.name_scope": _rewrite_name_scope,
    "tf.constant": _rewrite_constant,
    "tf.python.client.device_lib.list_local_devices": _reject_device_attributes,
    "tf.linspace": _rewrite_linspace,
    "tf.divide": _rewrite_divide,
    "tf.image.per_image_standardization": _rewrite_standardization,
    **{name: partial(_rewrite_transposed_convolution, name=name) for name in _TRANSPOSED_CONVOLUTIONS},
    **{name: partial(_rewrite_by_operands, name=name) for name in SUPPORT_CONDITIONS},
    "tf.gather": refuse_batch_gather,
    "tf.reduce_mean": refuse_narrow_mean,
    "tf.nn.embedding_lookup": _rewrite_embedding_lookup,
    "tf.nn.safe_embedding_lookup_sparse": partial(_reject_mod_sharding, default="div"),
    "tf.nn.embedding_lookup_sparse": _reject_mod_sharding,
    "tf.nn.nce_loss": _reject_mod_sharding,
    "tf.nn.sampled_softmax_loss": _reject_mod_sharding,
}
