"""TF1 training APIs that had another signature or result type after `tf.enable_eager_execution()`."""

import ast
import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic, RuleContext

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_SCHEDULE = re.compile(r"tf\.train\.(\w+_decay|cosine_decay_restarts|piecewise_constant)")
_EAGER_ENABLERS = ("tf.enable_eager_execution", "tf.enable_v2_behavior")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    """Yield silent diagnostics, because each of these names is already reported."""
    if not context.is_fixing or context.era != "tf1":
        return
    uses = [use for use in context.references if use.name == "tf.train.Saver" or _SCHEDULE.fullmatch(use.name)]
    names = context.program.names
    if not uses or not any(
        use.name in _EAGER_ENABLERS for file in context.program.files for use in names.find_references(file)
    ):
        return
    for node, _, name in uses:
        if name == "tf.train.Saver":
            message = "In eager code, tf.train.Saver identifies variables by names that are not unique."
            yield Diagnostic(node, "TFM404", message, "Use tf.train.Checkpoint.", stage="eager", silent=True)
        else:
            call = context.get_call(node)
            message = f"In eager code, {name} returns a function that computes the current learning rate."
            fix = partial(_defer_call, call) if call else None
            yield Diagnostic(node, "TFM403", message, "Call it directly.", fix, "eager", silent=True)


def _defer_call(call: ast.Call, editor: Editor) -> None:
    editor.edit_call(call, func="functools.partial", prepend=[call.func])
