"""Applies recorded fixes to produce the next version of a program."""

import ast
import warnings
from collections.abc import Iterable
from functools import cached_property

from tfmigrate.analysis.project import Program
from tfmigrate.checks import Diagnostic
from tfmigrate.source.editor import Editor
from tfmigrate.source.file import SourceFile
from tfmigrate.source.imports import update_imports


class ProgramEditor(dict[SourceFile, Editor]):
    """An editor for each file of a program, and on demand for a plain module that it shares with other programs."""

    def __init__(self, program: Program, diagnostics: Iterable[tuple[SourceFile, Diagnostic]]) -> None:
        super().__init__({file: Editor(file) for file in program.files})
        self.program = program
        for file, diagnostic in diagnostics:
            if diagnostic.fix:
                diagnostic.fix(self[file])

    def __missing__(self, file: SourceFile) -> Editor:
        return self.setdefault(file, Editor(file))

    def build_program(self) -> Program:
        texts = {
            file: update_imports(file, editor.render_module(), keep_unused=file in self._reexporting_files)[0]
            for file, editor in self.items()
            if editor.has_edits
        }
        for file, text in texts.items():
            _validate_syntax(file, text)
        return self.program.with_texts(texts) if texts else self.program

    @cached_property
    def _reexporting_files(self) -> set[SourceFile]:
        """The files that re-export an imported name to another file."""
        modules = set()
        for file in self.program.files:
            for statement in file.find_nodes(ast.ImportFrom):
                module = self.program.find_module(file, statement.module or "", statement.level)
                if isinstance(module, SourceFile):
                    binders = self.program.names.get_bindings(module).get_binders
                    imported_names = [alias.name for alias in statement.names]
                    if "*" in imported_names or any(
                        isinstance(b, ast.alias) for name in imported_names for b in binders(name)
                    ):
                        modules.add(module)
        return modules


def _validate_syntax(file: SourceFile, text: str) -> None:
    """Raise SyntaxError, an internal error, if the rewrite broke code that compiled."""
    try:
        _compile_text(file, text)
    except SyntaxError as error:
        try:
            _compile_text(file, file.text)
        except SyntaxError:
            return
        raise error


def _compile_text(file: SourceFile, text: str) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about the user's own code
        compile(text, file.path, "exec", dont_inherit=True)
