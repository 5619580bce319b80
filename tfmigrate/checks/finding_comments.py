"""Findings that `fix` recorded in comments, because the migrated code no longer shows that it was written for TF1."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from tfmigrate.analysis.catalogue import load_rules
from tfmigrate.checks import Diagnostic, RuleContext

COMMENT_TEMPLATE = "# TODO(tfmigrate): {code} {message}\n#   {advice}"
_COMMENT = re.compile(r"^[ \t]*# TODO\(tfmigrate\): (TFM\d{3}) (.+)(?:\n[ \t]*#   (.+))?", re.MULTILINE)


def check(context: RuleContext) -> Iterator[Diagnostic]:
    file = context.file
    if context.era != "tf2" or "TODO(tfmigrate)" not in file.text:
        return
    statements = sorted(file.find_nodes(ast.stmt), key=lambda statement: statement.lineno)
    comments: dict[tuple[ast.stmt, str], list[re.Match[str]]] = defaultdict(list)
    for comment in _COMMENT.finditer(file.text):
        line_number = file.text.count("\n", 0, comment.end()) + 1
        statement = next((statement for statement in statements if statement.lineno > line_number), None)
        if statement and comment[1] in load_rules():
            comments[statement, comment[1]].append(comment)
    for (statement, code), matches in comments.items():
        advice = [*(match[3] for match in matches if match[3]), "Then remove the TODO comment."]
        yield Diagnostic(statement, code, " ".join(match[2] for match in matches), " ".join(advice))
