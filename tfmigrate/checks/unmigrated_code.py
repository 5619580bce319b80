"""TF1 code that was not migrated because it is unreachable in the project."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.version_detection import UNMIGRATED_COMMENT
from tfmigrate.checks import Diagnostic, RuleContext


def check(context: RuleContext) -> Iterator[Diagnostic]:
    file = context.file
    if UNMIGRATED_COMMENT not in file.text:
        return
    statements = sorted((node for node in ast.walk(file.tree) if isinstance(node, ast.stmt)), key=lambda s: s.lineno)
    for line_number in (
        line_number for line_number, text in enumerate(file.lines, 1) if text.strip() == UNMIGRATED_COMMENT
    ):
        if marked_statement := next((statement for statement in statements if statement.lineno > line_number), None):
            advice = "Rewrite it by hand or delete it, and remove the TODO comment."
            yield Diagnostic(
                marked_statement, "TFM202", "This graph code was left behind, because nothing runs it.", advice
            )
