"""Builds the libcst node of an expression with its edits."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import libcst as cst

from tfmigrate.source.edits import Operand, Part, RecordedEdits
from tfmigrate.source.rewrite.arguments import apply_call_edit
from tfmigrate.source.rewrite.cst_mapping import INTERPOLATED_STRINGS, CstMapping, FieldPath, update_descendants
from tfmigrate.source.rewrite.interpolations import get_literal, replace_field_expression
from tfmigrate.source.rewrite.nodes import Piece, Spliced, parenthesize_node, render_cst
from tfmigrate.source.rewrite.precedence import (
    Precedence,
    get_node_precedence,
    get_required_precedence,
    get_text_precedence,
    has_unbracketed_newline,
)

_ASSIGNABLE_NODES = (ast.Name, ast.Attribute, ast.Subscript)
_WORD_OPERATOR = re.compile(rb"\)*(and|as|async|else|for|from|if|in|is|not|or)\b")


class ExpressionWriter:
    def __init__(
        self, cst_mapping: CstMapping, edits: RecordedEdits, overrides: Mapping[ast.AST, str], overridden: set[ast.AST]
    ) -> None:
        self.cst_mapping = cst_mapping
        self.edits = edits
        self.overrides = overrides
        self._overridden = overridden

    def is_edited(self, node: ast.AST) -> bool:
        return node in self.edits.edited_nodes or node in self._overridden

    def render_expression(self, node: ast.expr) -> str:
        """Return text for `node` that is valid as an argument or on the right of `=`."""
        text = render_cst(self._build_part(node, Precedence.CONDITIONAL))
        return f"({text})" if has_unbracketed_newline(text) else text

    def apply_child_edits(self, node: ast.AST) -> Any:
        """Return the libcst node of `node`, with the edits of its child expressions."""
        if not self.is_edited(node):
            return self.cst_mapping.get_node(node)
        layout = self.cst_mapping.get_layout(node)
        cst_node = self.cst_mapping.get_node(node)
        changes: list[tuple[FieldPath, Callable[[Any], Any]]] = []
        for child, field_path in layout.expressions:
            if not self.is_edited(child):
                continue
            if isinstance(child, ast.Starred) and self._is_replaced(child):
                changes.append((field_path[:-1], partial(_remove_star, self._build_unparenthesized(child))))
                continue
            new = self._build_in_context(child.value if isinstance(child, ast.Starred) else child)
            if isinstance(node, ast.stmt) and self._needs_brackets(child, new):
                new = parenthesize_node(new)
            if isinstance(node, INTERPOLATED_STRINGS):
                literal = get_literal(cst_node, field_path)
                changes.append((field_path[:-1], partial(replace_field_expression, render_cst(new), literal)))
            else:
                changes.append((field_path, partial(_substitute_node, new)))
        return update_descendants(cst_node, changes)

    def _needs_brackets(self, node: ast.expr, new: cst.CSTNode) -> bool:
        """Return whether `new` needs parentheses for its line breaks. If `node` had such breaks, it is already
        enclosed.
        """
        if not has_unbracketed_newline(render_cst(new)):
            return False
        return not isinstance(node, ast.Starred) and not has_unbracketed_newline(
            render_cst(self.cst_mapping.get_node(node))
        )

    def _is_replaced(self, node: ast.AST) -> bool:
        return node in self.overrides or node in self.edits.replacements

    def _build_in_context(self, node: ast.expr) -> Any:
        if not self._is_replaced(node):
            return self._apply_inner_edits(node)
        old = self.cst_mapping.get_node(node)
        new = self._build_unparenthesized(node)
        precedence = get_text_precedence(render_cst(new))
        lpar, rpar = _get_grouping_parentheses(node, old)
        became_atom = precedence is Precedence.ATOM and get_node_precedence(node) < Precedence.INTEGER
        if became_atom and "\n" not in render_cst(Spliced([*lpar, *rpar])):
            lpar, rpar = (), ()  # they grouped an operator that was removed
        if not lpar and precedence < get_required_precedence(node, self.cst_mapping.file.get_parent(node)):
            return parenthesize_node(new)
        return Spliced([new, " "] if not rpar and self._is_adjacent_to_keyword(node) else [new], lpar, rpar)

    def _is_adjacent_to_keyword(self, node: ast.expr) -> bool:
        """Return whether a keyword directly follows `node`, as it follows the list in `[a]if b else c`."""
        line = self.cst_mapping.file.lines[(node.end_lineno or node.lineno) - 1]
        return bool(_WORD_OPERATOR.match(line.encode(), node.end_col_offset or 0))

    def _apply_inner_edits(self, node: ast.expr) -> Any:
        """Return the libcst node of `node` with every edit except its own replacement."""
        if isinstance(node, ast.Starred):
            return Spliced(["*", self._build_in_context(node.value)])
        new = self.apply_child_edits(node)
        if edit := self.edits.calls.get(node):
            func = new.func
            if edit.func is not None:
                func = self._join_parts(edit.func)
                func = func if get_text_precedence(render_cst(func)) is Precedence.ATOM else parenthesize_node(func)
            return apply_call_edit(new, func, edit, self._join_parts)
        return new

    def _build_unparenthesized(self, node: ast.expr, version: int | None = None) -> Any:
        """Return `node` without grouping parentheses, after its first `version` replacements, or all if that
        is None.
        """
        history = self.edits.replacements.get(node, [])[:version]
        is_wrapped = bool(history) and (node in history[-1] or Operand(node) in history[-1])
        if node in self.overrides and not (is_wrapped and isinstance(node, _ASSIGNABLE_NODES)):
            return Spliced([self.overrides[node]])
        if history:
            return self._join_parts(history[-1], node, len(history) - 1)
        new = self._apply_inner_edits(node)
        return new.with_changes(lpar=(), rpar=()) if _get_grouping_parentheses(node, new)[0] else new

    def _join_parts(self, parts: Sequence[Part], owner: ast.expr | None = None, version: int = 0) -> Spliced:
        pieces: list[Piece] = []
        for part, following in zip(parts, [*parts[1:], None], strict=False):
            if isinstance(part, str):
                pieces.append(part)
                continue
            node = part.expr if isinstance(part, Operand) else part
            required = Precedence.INTEGER if isinstance(part, Operand) else Precedence.CONDITIONAL
            if isinstance(following, str) and following.startswith((".", "[", "(")):
                required = Precedence.ATOM
            pieces.append(self._build_part(node, required, version if node is owner else None))
        return Spliced(pieces)

    def _build_part(self, node: ast.expr, required: Precedence, version: int | None = None) -> cst.CSTNode:
        new: cst.CSTNode = self._build_unparenthesized(node, version)
        if not self._is_replaced(node) and get_node_precedence(node) >= required:
            return new
        return parenthesize_node(new) if get_text_precedence(render_cst(new)) < required else new


def _substitute_node(new: cst.CSTNode, _old: cst.CSTNode) -> cst.CSTNode:
    return new


def _get_grouping_parentheses(
    node: ast.expr, cst_node: Any
) -> tuple[Sequence[cst.LeftParen], Sequence[cst.RightParen]]:
    """Return the parentheses around `node` that are not part of its own syntax."""
    if isinstance(node, ast.Tuple | ast.GeneratorExp | ast.Slice):
        return (), ()
    return cst_node.lpar, cst_node.rpar


def _remove_star(new: cst.BaseExpression, parent: Any) -> cst.CSTNode:
    if isinstance(parent, cst.StarredElement):
        return cst.Element(new, parent.comma)
    result: cst.CSTNode = parent.with_changes(star="", value=new)
    return result
