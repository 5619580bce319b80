"""Collects edits that turn a TF1 program into an equivalent TF1 program."""

import ast
from collections.abc import Iterable

from tfmigrate.analysis.project import Program
from tfmigrate.lift.naming import count_bindings, make_unique_name
from tfmigrate.lift.syntax import get_enclosing_statement
from tfmigrate.source.editor import Editor
from tfmigrate.source.file import SourceFile
from tfmigrate.source.imports import update_imports


class Refactoring(dict[SourceFile, Editor]):
    def __init__(self, program: Program) -> None:
        super().__init__()
        self.program = program
        self.used_names = set(count_bindings(program.files))

    def __missing__(self, file: SourceFile) -> Editor:
        return self.setdefault(file, Editor(file))

    def allocate_name(self, preferred_names: Iterable[str]) -> str:
        names = [name for name in preferred_names if name.isidentifier()] or ["value"]
        name = next(
            (name for name in names if make_unique_name(name, self.used_names) == name), None
        ) or make_unique_name(names[-1], self.used_names)
        self.used_names.add(name)
        return name

    def hoist_expression(self, file: SourceFile, expr: ast.expr, name: str) -> None:
        self[file].insert_before(get_enclosing_statement(file, expr), f"{name} = {self[file].render_node(expr)}")
        self[file].replace_expression(expr, name)

    def build_program(self) -> Program:
        texts = {
            file: update_imports(file, editor.render_module(), keep_unused=True)[0]
            for file, editor in self.items()
            if editor.has_edits
        }
        return self.program.with_texts(texts) if texts else self.program
