"""The edits of a lift, recorded without libcst so that `check` can plan too."""

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING

from tfmigrate.findings import Finding
from tfmigrate.lift.fragments import EditorsByFile, FragmentPrinter, Line
from tfmigrate.source.edits import Operand, Part
from tfmigrate.source.file import SourceFile

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor


class LiftEdits:
    def __init__(self) -> None:
        self.wrapped_calls: dict[ast.Call, tuple[SourceFile, str]] = {}  # passed to `later` or `once`
        # Assignments of a tf.Print that become two statements.
        self.print_assignments: dict[ast.Assign, SourceFile] = {}
        self.moved_nodes: dict[ast.AST, SourceFile] = {}  # the code that moves into generated functions
        self.removed_statements: dict[ast.stmt, SourceFile] = {}
        self.removed_nodes: set[ast.AST] = set()  # expressions that are absent from their original position
        self.anchors: set[ast.stmt] = set()  # statements before or after which code is inserted
        self.remarks: list[Finding] = []  # changes that the summary should explain
        self._direct: list[tuple[SourceFile, Callable[[Editor], None]]] = []
        self._wrapping: list[tuple[SourceFile, Callable[[Editor], None]]] = []
        self._late: list[tuple[SourceFile, Callable[[Editor], None]]] = []
        self._insertions: list[tuple[SourceFile, ast.stmt, bool, list[Line]]] = []

    def add_edit(self, file: SourceFile, change: Callable[[Editor], None], *, late: bool = False) -> None:
        """Record `change`. If `late` is true, it runs after the other edits and reads their text."""
        (self._late if late else self._direct).append((file, change))

    def replace_node(self, file: SourceFile, node: ast.expr, *parts: Part) -> None:
        """Replace `node` by `parts`. If they include `node`, the replacement follows any edit of `node` itself."""
        wraps = node in parts or Operand(node) in parts
        (self._wrapping if wraps else self._direct).append(
            (file, lambda editor: editor.replace_expression(node, *parts))
        )

    def insert_lines(self, file: SourceFile, statement: ast.stmt, lines: list[Line], *, after: bool) -> None:
        self.anchors.add(statement)
        if (file, statement, after, lines) not in self._insertions:
            self._insertions.append((file, statement, after, lines))

    def apply(self, editors: EditorsByFile) -> None:
        for file, change in (*self._direct, *self._wrapping):
            change(editors[file])
        printer = FragmentPrinter(editors, self.wrapped_calls, self.print_assignments)
        printer.wrap_residual_calls(set(self.moved_nodes))
        texts = [printer.render_block(file, lines) for file, _, _, lines in self._insertions]
        for file, change in self._late:
            change(editors[file])
        for (file, statement, after, _), text in zip(self._insertions, texts, strict=True):
            (editors[file].insert_after if after else editors[file].insert_before)(statement, text)
        for statement, file in self.removed_statements.items():
            editors[file].remove_statement(statement, comments=statement not in self.moved_nodes)
