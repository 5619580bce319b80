"""APIs and arguments that TF1's Keras accepted and Keras 3 rejects."""

import ast
import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic, RuleContext, make_replacement
from tfmigrate.source.edits import Operand

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_KERAS_OPTIMIZER = re.compile(r"(tf\.)?keras\.optimizers\.[A-Z]\w+$")
_TF1_OPTIMIZER = re.compile(r"tf\.(train|contrib\.opt)\.\w+Optimizer$")
_GENERATOR_METHODS = ("fit_generator", "evaluate_generator", "predict_generator")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1" or not any(marker in context.file.text for marker in ("keras", ".compile(", "_generator(")):
        return
    yield from _check_renamed_metrics(context)
    for call in context.file.find_nodes(ast.Call):
        keywords = {keyword.arg: keyword for keyword in call.keywords}
        method = call.func.attr if isinstance(call.func, ast.Attribute) else None
        values = [*call.args, *(keyword.value for keyword in call.keywords)]
        if "lr" in keywords and _KERAS_OPTIMIZER.match(context.canonicalize_name(call.func) or ""):
            message = "Keras 3 calls this argument `learning_rate`."
            yield Diagnostic(
                keywords["lr"], "TFM602", message, "Rename it.", partial(_rename_lr_keyword, call=call), "native"
            )
        elif method == "compile" and any(_is_tf1_optimizer(context, v) for v in values):
            advice = "Pass a Keras optimizer, minding that its defaults differ."
            yield Diagnostic(call, "TFM403", "Keras 3 cannot compile with a TF1 optimizer.", advice, stage="native")
        elif method == "predict_classes" and "def predict_classes" not in context.file.text:
            advice = "Use `predict(x).argmax(-1)`, or `predict(x) > 0.5` for a single output."
            yield Diagnostic(call, "TFM603", "Keras 3 has no predict_classes.", advice, stage="native")
        elif method == "save_weights" and call.args and _is_old_weights_file(call.args[0]):
            message = "Keras 3 saves weights only to a file whose name ends in .weights.h5."
            yield Diagnostic(call, "TFM602", message, "Rename it here and where it is loaded.", stage="native")
        elif isinstance(call.func, ast.Attribute) and method in _GENERATOR_METHODS:
            replacement = method.removesuffix("_generator")
            is_simple_call = len(call.args) == 1 and keywords.keys().isdisjoint(
                {"workers", "max_queue_size", "use_multiprocessing"}
            )
            fix = make_replacement(call.func, Operand(call.func.value), f".{replacement}") if is_simple_call else None
            yield Diagnostic(call.func, "TFM601", f"Keras 3 has no {method}.", f"Use {replacement}.", fix, "native")


def _check_renamed_metrics(context: RuleContext) -> Iterator[Diagnostic]:
    """Report uses of "acc": TF1's Keras shortened the metric "accuracy" to that, and Keras 3 keeps the passed name."""
    strings = [node for node in context.file.find_nodes(ast.Constant) if node.value in ("acc", "val_acc")]
    if any(isinstance(context.file.get_parent(node), ast.List) for node in strings):
        return  # the metric may be passed as "acc"
    for node in strings:
        match context.file.get_parent(node):
            case ast.keyword(arg="monitor") | ast.Subscript(value=ast.Attribute(attr="history")):
                message = f'Keras 3 calls this metric "{node.value!s}uracy".'
                yield Diagnostic(node, "TFM602", message, 'Compile with metrics=["acc"], or rename it.', stage="native")


def _is_old_weights_file(path: ast.expr) -> bool:
    return isinstance(path, ast.Constant) and not str(path.value).endswith(".weights.h5")


def _rename_lr_keyword(editor: Editor, call: ast.Call) -> None:
    editor.edit_call(call, rename={"lr": "learning_rate"})


def _is_tf1_optimizer(context: RuleContext, argument: ast.expr) -> bool:
    values = context.find_assigned_values(argument)
    return any(
        isinstance(v, ast.Call) and _TF1_OPTIMIZER.match(context.canonicalize_name(v.func) or "") for v in values
    )
