"""Builds statements, blocks and the whole module with their edits."""

import ast
import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Any

import libcst as cst

from tfmigrate.source import lexical
from tfmigrate.source.edits import StatementEdit
from tfmigrate.source.rewrite.arguments import apply_parameters_edit
from tfmigrate.source.rewrite.blocks import DEFINITIONS, BlockBuilder, split_leading
from tfmigrate.source.rewrite.cst_mapping import StatementLine, update_descendants
from tfmigrate.source.rewrite.expressions import ExpressionWriter
from tfmigrate.source.rewrite.nodes import Lines, Spliced

_UNEDITED = StatementEdit()
# A form feed before code, a space before the colon of `except`, and a space after a conversion such as `!r`.
_DROPPED_BY_LIBCST = re.compile(r"\f|except\b.*[ \t]:|![ars][ \t]+[:}]")


class StatementWriter:
    def __init__(self, expressions: ExpressionWriter, indent: str) -> None:
        self.expressions = expressions
        self._cst_mapping = expressions.cst_mapping
        self._edits = expressions.edits
        self._file = expressions.cst_mapping.file
        self._indent = indent

    def render_module(self) -> str:
        module = self._cst_mapping.get_node(self._file.tree)
        block = BlockBuilder(top_level=True)
        self._add_block(block, self._file.tree.body)
        text = self._render_nodes([*module.header, *block.nodes, *module.footer])
        if _DROPPED_BY_LIBCST.search(self._file.text):
            text = _restore_unedited_lines(text, module.code, self._file.lines)
        return text if self._file.text.endswith("\n") else text.removesuffix("\n")

    def render_statement(self, statement: ast.stmt) -> str:
        block = BlockBuilder(top_level=False)
        comments = split_leading(self._cst_mapping.get_node(statement).leading_lines)[2]
        self._add_own_code(block, statement, comments)
        # libcst keeps the whole indentation of a line that follows a backslash.
        indent = lexical.get_indentation(self._file.lines[statement.lineno - 1])
        lines = lexical.split_code_lines(self._render_nodes(block.nodes))
        for index in range(1, len(lines)):
            if lines[index - 1].endswith("\\") and lexical.strip_strings(lines[index - 1]).endswith("\\"):
                lines[index] = lines[index].removeprefix(indent)
        return "\n".join(lines)

    def _render_nodes(self, nodes: Sequence[cst.CSTNode]) -> str:
        text: str = self._cst_mapping.get_node(self._file.tree).code_for_node(Spliced(nodes))
        return text

    def _is_restructured(self, statement: ast.stmt) -> bool:
        return statement in self._edits.statements or statement in self.expressions.overrides

    def _add_block(self, block: BlockBuilder, statements: list[ast.stmt]) -> None:
        for line in self._cst_mapping.get_lines(statements):
            if len(line.statements) > 1 and not any(map(self._is_restructured, line.statements)):
                self._add_shared_line(block, line)
            else:
                for statement in line.statements:
                    self._add_statement(block, statement)

    def _add_shared_line(self, block: BlockBuilder, line: StatementLine) -> None:
        body = [
            self.expressions.apply_child_edits(statement).body[0].with_changes(semicolon=old.semicolon)
            for statement, old in zip(line.statements, line.node.body, strict=True)
        ]
        new = line.node.with_changes(body=body)
        comments = [*block.open_statement(new.leading_lines), *self._find_lost_comments([line.node], [new])]
        block.add_statement([*comments, new.with_changes(leading_lines=())], definition=False)

    def _add_statement(self, block: BlockBuilder, statement: ast.stmt) -> None:
        edit = self._edits.statements.get(statement, _UNEDITED)
        comments = block.open_statement(self._cst_mapping.get_node(statement).leading_lines)
        for code in edit.before:
            block.add_code(code)
        if not edit.removed:
            self._add_own_code(block, statement, comments)
        else:
            block.mark_discontinuity()
            if edit.keeps_comments:
                removed_block = BlockBuilder(top_level=False)
                self._add_own_code(removed_block, statement, ())
                block.add_comments([*comments, *self._find_lost_comments(removed_block.nodes, [])])
        for code in edit.after:
            block.add_code(code)

    def _add_own_code(self, block: BlockBuilder, statement: ast.stmt, comments: Sequence[cst.EmptyLine]) -> None:
        edit = self._edits.statements.get(statement, _UNEDITED)
        replacement = self.expressions.overrides.get(statement, edit.replacement)
        if replacement is None:
            block.add_statement(
                [*comments, *self._apply_inner_edits(statement)], definition=isinstance(statement, DEFINITIONS)
            )
        elif isinstance(replacement, str):
            self._add_replacement(block, statement, comments, replacement)
        else:
            self._add_inner_statements(block, statement, comments, replacement)

    def _add_replacement(
        self, block: BlockBuilder, statement: ast.stmt, comments: Sequence[cst.EmptyLine], code: str
    ) -> None:
        """Add `code` instead of `statement`, with the original comments that `code` lacks."""
        old = self._apply_inner_edits(statement)
        lost = lexical.find_lost_comments(self._render_nodes([*comments, *old]), code)
        trailing = getattr(old[-1], "trailing_whitespace", None)
        line = code.rstrip("\n")
        is_single_line = line and "\n" not in line and not any(lexical.find_comments(line))
        if is_single_line and trailing and trailing.comment and lost[-1:] == [trailing.comment.value.rstrip()]:
            code = line + trailing.whitespace.value + lost.pop()
        leading_comments = lexical.find_lost_comments(self._render_nodes(comments), "")
        if lost[: len(leading_comments)] == leading_comments:
            block.add_code(code, [*comments, *map(Lines, lost[len(leading_comments) :])])
        else:
            block.add_code(code, [*map(Lines, lost)])

    def _add_inner_statements(
        self, block: BlockBuilder, statement: ast.stmt, comments: Sequence[cst.EmptyLine], statements: list[ast.stmt]
    ) -> None:
        old = self._cst_mapping.get_node(statement).with_changes(leading_lines=())
        is_whole_body = statements == getattr(statement, "body", None)
        footer = getattr(old.body, "footer", ()) if is_whole_body else ()
        block.mark_discontinuity()
        block.add_comments(
            [*comments, *self._find_lost_comments([old], [*map(self._cst_mapping.get_node, statements), *footer])]
        )
        if is_whole_body:
            self._add_block(block, statements)
        else:
            for child in statements:
                self._add_statement(block, child)
        block.add_comments(footer)
        block.mark_discontinuity()

    def _find_lost_comments(self, old: Sequence[cst.CSTNode], new: Sequence[cst.CSTNode]) -> list[cst.CSTNode]:
        return [*map(Lines, lexical.find_lost_comments(self._render_nodes(old), self._render_nodes(new)))]

    def _apply_inner_edits(self, statement: ast.stmt) -> list[Any]:
        """Return `statement` with its inner edits, preceded by the comments that those edits displaced."""
        old = self._cst_mapping.get_node(statement)
        new, displaced = old, []
        if self.expressions.is_edited(statement):
            new = self._apply_header_edits(statement)
            if new is not old and any(
                "#" in line for line in self._file.lines[statement.lineno - 1 : statement.end_lineno]
            ):
                displaced = self._find_lost_comments([old], [new])
            changes = [
                (field_path[:-1], partial(self._rebuild_block, block, field_path[-1]))
                for block, field_path in self._cst_mapping.get_layout(statement).blocks
                if any(map(self.expressions.is_edited, block))
            ]
            new = update_descendants(new, changes)
        return [*displaced, new.with_changes(leading_lines=()) if new.leading_lines else new]

    def _apply_header_edits(self, statement: ast.stmt) -> Any:
        new = self.expressions.apply_child_edits(statement)
        if parameters := self._edits.parameters.get(statement):
            return apply_parameters_edit(new, parameters)
        if isinstance(statement, ast.Try | ast.TryStar):
            changes = [
                (("handlers", index, "name", "name"), partial(cst.Name.with_changes, value=name))
                for index, handler in enumerate(statement.handlers)
                if (name := self._edits.exception_variables.get(handler))
            ]
            return update_descendants(new, changes)
        dropped = self._edits.dropped_items.get(statement)
        if dropped and isinstance(statement, ast.With | ast.AsyncWith) and len(dropped) < len(statement.items):
            items = [cst_node for item, cst_node in zip(statement.items, new.items, strict=True) if item not in dropped]
            return new.with_changes(items=[*items[:-1], items[-1].with_changes(comma=new.items[-1].comma)])
        return new

    def _rebuild_block(self, statements: list[ast.stmt], field: Any, parent: Any) -> Any:
        old = getattr(parent, field)
        block = BlockBuilder(top_level=False)
        self._add_block(block, statements)
        nodes: list[Any] = block.nodes
        is_same_structure = not any(map(self._is_restructured, statements))
        if isinstance(old, cst.If):
            new = self._build_else_clause(nodes, is_same_structure, block.has_statement)
        elif isinstance(old, cst.IndentedBlock):
            new = old.with_changes(body=_ensure_statement(nodes, block.has_statement))
        elif is_same_structure and len(nodes) == 1:
            new = old.with_changes(body=nodes[0].body)
        else:
            new = cst.IndentedBlock(_ensure_statement(nodes, block.has_statement), indent=self._indent)
        return parent.with_changes(**{field: new})

    def _build_else_clause(self, nodes: list[Any], is_same_structure: bool, has_statement: bool) -> cst.CSTNode | None:
        if is_same_structure:
            branch: cst.If = nodes[-1].with_changes(leading_lines=nodes[:-1])
            return branch
        if not nodes:
            return None
        return cst.Else(cst.IndentedBlock(_ensure_statement(nodes, has_statement), indent=self._indent))


def _ensure_statement(nodes: list[Any], has_statement: bool) -> list[Any]:
    return nodes if has_statement else [*nodes, Lines("pass")]


def _restore_unedited_lines(text: str, unedited: str, source_lines: list[str]) -> str:
    """Return `text` with each unedited line restored from `source_lines`."""
    lines = text.split("\n")
    old = unedited.split("\n")[: len(source_lines)]
    if unedited.count("\n") - len(source_lines) in (-1, 0):
        for old_start, start, size in SequenceMatcher(None, old, lines).get_matching_blocks():
            lines[start : start + size] = source_lines[old_start : old_start + size]
    return "\n".join(lines)
