"""Python 2 files. They are converted on load, so the fix only causes them to be written."""

from collections.abc import Iterator

from tfmigrate.checks import Diagnostic, RuleContext


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.file.is_python2:
        advice = "`tfmigrate fix` converts it to Python 3."
        yield Diagnostic(context.file.tree, "TFM605", "This file is Python 2.", advice, lambda editor: None, "prepare")
