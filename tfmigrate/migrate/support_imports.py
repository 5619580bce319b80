"""Merges the imports from the support module, of which each pass of `fix` adds its own."""

import ast

from tfmigrate.analysis.import_scan import SUPPORT_MODULE
from tfmigrate.analysis.project import Program
from tfmigrate.migrate.rewriting import ProgramEditor

_MAX_LINE_LENGTH = 100


def merge_support_imports(program: Program) -> Program:
    editors = ProgramEditor(program, [])
    for file in (file for file in program.files if file.path in program.edited_paths and not file.is_notebook):
        statements = [item for item in file.tree.body if isinstance(item, ast.ImportFrom)]
        statements = [item for item in statements if item.module == SUPPORT_MODULE and not item.level]
        names = sorted({ast.unparse(alias) for statement in statements for alias in statement.names})
        if len(statements) < 2 or "*" in names:
            continue
        editor = editors[file]
        code = f"from {SUPPORT_MODULE} import {', '.join(names)}"
        if len(code) > _MAX_LINE_LENGTH:
            code = f"from {SUPPORT_MODULE} import (\n{''.join(f'{editor.indent}{name},\n' for name in names)})"
        editor.replace_statement(statements[0], code)
        for statement in statements[1:]:
            editor.remove_statement(statement)
    return editors.build_program()
