"""Keeps the findings that depend on the era, once `fix` has rewritten the evidence of that era."""

import ast

from tfmigrate.analysis.project import Program
from tfmigrate.checks import Diagnostic
from tfmigrate.checks.finding_comments import COMMENT_TEMPLATE
from tfmigrate.migrate.local_diagnostics import ProgramDiagnostics
from tfmigrate.migrate.rewriting import ProgramEditor
from tfmigrate.source.file import SourceFile


def record_unfixed_findings(before: ProgramDiagnostics, result: Program) -> Program:
    """Add a comment, which `check` reports, for each unfixed diagnostic that `result`'s dialect would not report."""
    unfixed = {(diagnostic.code, diagnostic.message) for _, diagnostic in _list_unfixed(before)}
    if not unfixed or result.dialect == before.program.dialect:
        return result
    in_old_dialect = result.with_texts({})
    in_old_dialect.dialect = before.program.dialect
    reported = {
        diagnostic.node
        for diagnostics in ProgramDiagnostics(result, before.settings).by_file.values()
        for diagnostic in diagnostics
    }
    comments = dict.fromkeys(
        (file, _find_statement(file, diagnostic.node), COMMENT_TEMPLATE.format_map(vars(diagnostic)))
        for file, diagnostic in _list_unfixed(ProgramDiagnostics(in_old_dialect, before.settings))
        if (diagnostic.code, diagnostic.message) in unfixed and diagnostic.node not in reported
    )
    editors = ProgramEditor(result, [])
    for file, statement, comment in comments:
        if comment.partition("\n")[0] not in file.text:
            editors[file].insert_before(statement, comment.removesuffix("\n#   "))
    return editors.build_program()


def _list_unfixed(diagnostics: ProgramDiagnostics) -> list[tuple[SourceFile, Diagnostic]]:
    return [
        (file, diagnostic) for file, diagnostic in diagnostics.list_enabled("local", "native") if diagnostic.fix is None
    ]


def _find_statement(file: SourceFile, node: ast.AST) -> ast.stmt:
    """Return the innermost statement around `node` that starts a line and is not an `elif`."""
    while (parent := file.get_parent(node)) is not None:
        if isinstance(node, ast.stmt):
            line = file.lines[node.lineno - 1]
            if not line[: node.col_offset].strip() and not line.lstrip().startswith("elif "):
                return node
        node = parent
    return file.tree.body[0]
