"""Names and argument orders from before TensorFlow 1.0. They are normalized to TF 1.15 for the other rules."""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis import api
from tfmigrate.checks import Diagnostic, Fix, RuleContext, combine_fixes, make_replacement

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_KEYWORDS = {
    "tf.concat": {"concat_dim": "axis"},
    "tf.split": {"split_dim": "axis", "num_split": "num_or_size_splits", "size_splits": "num_or_size_splits"},
    "tf.where": {"t": "x", "e": "y"},
    "tf.summary.audio": {"tag": "name"},
    "tf.matmul": {"adj_x": "adjoint_a", "adj_y": "adjoint_b"},
    "tf.SparseTensor": {"shape": "dense_shape"},
    "tf.summary.image": {"max_images": "max_outputs", "tag": "name"},
    "tf.summary.scalar": {"tags": "name", "values": "tensor"},
    "tf.summary.histogram": {"tag": "name"},
    "tf.nn.sigmoid_cross_entropy_with_logits": {"targets": "labels"},
}
_CROSS_ENTROPIES = tuple(f"tf.nn.{kind}_cross_entropy_with_logits" for kind in ("softmax", "sparse_softmax", "sigmoid"))


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1":
        return
    for node, dotted, name in context.references:
        if not api.is_tensorflow(dotted):
            continue
        call = context.get_call(node)
        reorder = _rewrite_arguments(name, call) if call and context.program.dialect == "tf1" else None
        if api.is_pre_1_0(dotted) and not api.is_namespace(dotted):
            message = f"{api.normalize_root(dotted)} is from before TensorFlow 1.0."
            fix = combine_fixes(make_replacement(node, name), reorder, _cast_image(name, call))
            yield Diagnostic(node, "TFM601", message, f"TF 1.15 called it {name}.", fix, "prepare")
        elif reorder:
            message = f"This call of {name} has its arguments as they were before TensorFlow 1.0."
            yield Diagnostic(node, "TFM602", message, "`tfmigrate fix` rewrites it.", reorder, "prepare")


def _cast_image(name: str, call: ast.Call | None) -> Fix | None:
    """Cast the image to float32, as per_image_whitening did. Its replacement in TF 1.15 keeps the dtype."""
    if name != "tf.image.per_image_standardization" or call is None or not call.args:
        return None
    return make_replacement(call.args[0], "tf.cast(", call.args[0], ", tf.float32)")


def _rewrite_arguments(name: str, call: ast.Call) -> Fix | None:
    if name == "tf.concat" and len(call.args) == 2 and not call.keywords and _is_axis(call.args[0]):
        return make_replacement(call, call.func, "(", call.args[1], ", axis=", call.args[0], ")")
    if name == "tf.split" and len(call.args) == 3 and not call.keywords and _is_axis(call.args[0]):
        return make_replacement(call, call.func, "(", call.args[2], ", ", call.args[1], ", axis=", call.args[0], ")")
    if name == "tf.reverse" and len(call.args) == 2 and (axes := _find_true_indices(call.args[1])) is not None:
        return make_replacement(call.args[1], str(axes))
    if name in ("tf.zeros_initializer", "tf.ones_initializer") and call.args and isinstance(call.args[0], ast.List):
        return make_replacement(call.func, name.removesuffix("_initializer"))
    rename = {k.arg: _KEYWORDS[name][k.arg] for k in call.keywords if k.arg and k.arg in _KEYWORDS.get(name, ())}
    order = _get_legacy_order(name, call) if not any(isinstance(value, ast.Starred) for value in call.args) else ()
    keywords = {position: parameter for position, parameter in enumerate(order[: len(call.args)]) if parameter}
    return partial(_edit_keywords, call=call, rename=rename, keywords=keywords) if rename or keywords else None


def _edit_keywords(editor: Editor, call: ast.Call, rename: dict[str, str], keywords: dict[int, str]) -> None:
    editor.edit_call(call, rename=rename, keywords=keywords)


def _get_legacy_order(name: str, call: ast.Call) -> tuple[str, ...]:
    if name in _CROSS_ENTROPIES:
        return ("logits", "labels", *(("dim",) if name == _CROSS_ENTROPIES[0] else ()), "name")
    if name == "tf.concat" and call.args and _is_axis(call.args[0]):
        return ("axis", "values", "name")
    if name == "tf.split" and call.args and _is_axis(call.args[0]):
        return ("axis", "num_or_size_splits", "value", "name")
    if name in ("tf.nn.nce_loss", "tf.nn.sampled_softmax_loss") and len(call.args) > 3:
        third, fourth = ("label" in ast.unparse(value).lower() for value in call.args[2:4])
        return ("", "", "inputs", "labels", *(api.get_parameters(name) or ())[4:]) if fourth and not third else ()
    return ()


def _is_axis(node: ast.expr) -> bool:
    match node:
        case ast.Constant(value=int()) | ast.UnaryOp(operand=ast.Constant(value=int())):
            return True
        case ast.Name(id=identifier) | ast.Attribute(attr=identifier):
            return identifier.rpartition("_")[2] in ("axis", "dim")
    return False


def _find_true_indices(node: ast.expr) -> list[int] | None:
    flags = [getattr(item, "value", None) for item in node.elts] if isinstance(node, ast.List | ast.Tuple) else []
    return [i for i, flag in enumerate(flags) if flag] if flags and all(type(f) is bool for f in flags) else None
