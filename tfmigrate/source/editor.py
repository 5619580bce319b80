"""Records edits against a file's `ast` nodes, and applies them on its libcst tree on demand."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from tfmigrate.source import lexical
from tfmigrate.source.edits import CallEdit, Operand, ParametersEdit, Part, Parts, RecordedEdits, StatementEdit
from tfmigrate.source.parsed import SourceFile

if TYPE_CHECKING:
    from tfmigrate.source.rewrite.cst_mapping import CstMapping
    from tfmigrate.source.rewrite.statements import StatementWriter

__all__ = ["Editor", "Operand", "Part", "Parts"]

_IMPORT_START = re.compile(r"^(?=(?:import|from) [^*\n]*$)", re.MULTILINE)  # a star import cannot be lazy


class Editor:
    """Records edits to one file. Code arguments start at column 0, end their lines in a line feed and indent by
    `indent`.
    """

    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self._edits = RecordedEdits()

    @property
    def has_edits(self) -> bool:
        return bool(self._edits.edited_nodes)

    @cached_property
    def indent(self) -> str:
        """The file's unit of indentation."""
        starts = (getattr(statement, "body", [statement])[0].lineno for statement in self.file.tree.body)
        units = Counter(filter(None, (lexical.get_indentation(self.file.lines[line - 1]) for line in starts)))
        return units.most_common(1)[0][0] if units else "    "

    def indent_code(self, code: str) -> str:
        return lexical.indent_lines(code, self.indent)

    def replace_expression(self, node: ast.expr, *parts: Part) -> None:
        """Replace `node` with `parts`. Expressions among them keep their edits; `node` itself means its
        current form.
        """
        self._mark_edited(node).replacements.setdefault(node, []).append(parts)

    def edit_call(
        self,
        call: ast.Call,
        *,
        func: Parts | None = None,
        rename: Mapping[str, str] | None = None,
        keywords: Mapping[int, str] | None = None,
        drop: Iterable[int | str] = (),
        append: Iterable[Parts] = (),
        prepend: Iterable[Parts] = (),
    ) -> None:
        """Edit `call` and keep the layout of its arguments. Positions and names refer to the original source."""
        edit = self._mark_edited(call).calls.setdefault(call, CallEdit())
        if func is not None:
            edit.func = _normalize_parts(func)
        edit.names.update((rename or {}).items())
        edit.names.update((keywords or {}).items())
        edit.drop.update(drop)
        edit.append += map(_normalize_parts, append)
        edit.prepend += map(_normalize_parts, prepend)

    def edit_parameters(
        self, function: ast.FunctionDef | ast.AsyncFunctionDef, *, drop: Iterable[str] = (), append: Iterable[str] = ()
    ) -> None:
        edit = self._mark_edited(function).parameters.setdefault(function, ParametersEdit())
        edit.drop.update(drop)
        edit.append += append

    def rename_exception_variable(self, handler: ast.ExceptHandler, name: str) -> None:
        """Change the name after `as` in `handler`, but not the reads of that name."""
        self._mark_edited(handler).exception_variables[handler] = name

    def replace_statement(self, statement: ast.stmt, code: str) -> None:
        """Replace `statement` with `code`. The imports that replace a `lazy` import are lazy too."""
        if getattr(statement, "is_lazy", False):
            code = _IMPORT_START.sub("lazy ", code)
        edit = self._get_statement_edit(statement)
        edit.replacement, edit.removed = code, False

    def remove_statement(self, statement: ast.stmt, *, comments: bool = True) -> None:
        """Remove `statement`. Its comments stay, unless the caller moved them with `render_node` and passes
        `comments=False`.
        """
        edit = self._get_statement_edit(statement)
        edit.removed = True
        edit.keeps_comments &= comments

    def insert_before(self, statement: ast.stmt, code: str) -> None:
        self._get_statement_edit(statement).before.append(code)

    def insert_after(self, statement: ast.stmt, code: str) -> None:
        self._get_statement_edit(statement).after.append(code)

    def unwrap_with(self, statement: ast.With | ast.AsyncWith, items: Iterable[ast.withitem] | None = None) -> None:
        """Remove `items`, or all items, from `statement`. If none remain, its body replaces it."""
        dropped = self._mark_edited(statement).dropped_items.setdefault(statement, set())
        dropped.update(statement.items if items is None else items)
        if len(dropped) == len(statement.items):
            self.keep_branch(statement, statement.body)

    def keep_branch(self, statement: ast.stmt, body: Sequence[ast.stmt]) -> None:
        self._get_statement_edit(statement).replacement = list(body)

    def append_to_class(self, class_def: ast.ClassDef, code: str) -> None:
        self.insert_after(class_def.body[-1], code)

    def render_node(self, node: ast.expr | ast.stmt, overrides: Mapping[ast.AST, str] | None = None) -> str:
        """Return the text of `node` with the recorded edits, and with `overrides` substituted for their nodes.

        A replacement that wraps a name, attribute or subscript also wraps its override. A statement is rendered at
        column 0 with its comments, even if it has been removed.
        """
        writer = self._create_writer(overrides or {})
        return (
            writer.render_statement(node) if isinstance(node, ast.stmt) else writer.expressions.render_expression(node)
        )

    def render_module(self) -> str:
        return self._create_writer({}).render_module() if self.has_edits else self.file.text

    def _get_statement_edit(self, statement: ast.stmt) -> StatementEdit:
        return self._mark_edited(statement).statements.setdefault(statement, StatementEdit())

    def _mark_edited(self, node: ast.AST) -> RecordedEdits:
        if self.file.get_parent(node) is None:
            raise ValueError(f"this {type(node).__name__} is not a node of {self.file.path}")
        self._add_path(node, self._edits.edited_nodes)
        return self._edits

    def _add_path(self, node: ast.AST | None, nodes: set[ast.AST]) -> None:
        while node is not None and node not in nodes:
            nodes.add(node)
            node = self.file.get_parent(node)

    # libcst is slow to import, and `check` records edits without ever applying them.
    @cached_property
    def _cst_mapping(self) -> CstMapping:
        from tfmigrate.source.rewrite.cst_mapping import CstMapping

        return CstMapping(self.file)

    def _create_writer(self, overrides: Mapping[ast.AST, str]) -> StatementWriter:
        from tfmigrate.source.rewrite.expressions import ExpressionWriter
        from tfmigrate.source.rewrite.statements import StatementWriter

        overridden: set[ast.AST] = set()
        for node in overrides:
            self._add_path(node, overridden)
        return StatementWriter(ExpressionWriter(self._cst_mapping, self._edits, overrides, overridden), self.indent)


def _normalize_parts(parts: Parts) -> Sequence[Part]:
    return (parts,) if isinstance(parts, Part) else tuple(parts)
