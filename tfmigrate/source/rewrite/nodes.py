"""A libcst node that joins new text and existing nodes, so that an edit needs no second parse."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import libcst as cst

from tfmigrate.source.lexical import split_code_lines

Piece = str | cst.CSTNode

_EMPTY_MODULE = cst.Module(body=())


@dataclass(frozen=True, eq=False)
class Spliced(cst.BaseExpression):
    """Lines of its text after the first take the indentation of the block that it ends up in."""

    pieces: Sequence[Piece]
    lpar: Sequence[cst.LeftParen] = ()
    rpar: Sequence[cst.RightParen] = ()

    def _visit_and_replace_children(self, visitor: Any) -> Spliced:
        return self

    def _safe_to_use_with_word_operator(self, position: Any) -> bool:
        return True  # `_codegen_impl` adds the space

    def _codegen_impl(self, state: Any) -> None:
        start = len(state.tokens)
        with self._parenthesize(state):
            for piece in self.pieces:
                if isinstance(piece, str):
                    _add_text(state, piece)
                else:
                    piece._codegen(state)
        _separate_words(state.tokens, start)


@dataclass(frozen=True, eq=False)
class Lines(cst.BaseStatement):
    """Whole lines of new code, without the last line end."""

    text: str

    def _visit_and_replace_children(self, visitor: Any) -> Lines:
        return self

    def _codegen_impl(self, state: Any) -> None:
        state.add_indent_tokens()
        _add_text(state, self.text)
        state.add_token("\n")


def render_cst(node: cst.CSTNode) -> str:
    """Return the code of `node` at column 0."""
    return _EMPTY_MODULE.code_for_node(node)


def parenthesize_node(node: cst.CSTNode) -> Spliced:
    return Spliced([node], [cst.LeftParen()], [cst.RightParen()])


def _add_text(state: Any, text: str) -> None:
    first, *rest = split_code_lines(text) if "\n" in text else (text,)
    state.add_token(first)
    for number, line in enumerate(rest, 1):
        state.add_token("\n")
        if line.strip() or number == len(rest):
            state.add_indent_tokens()
        state.add_token(line)


def _separate_words(tokens: list[str], start: int) -> None:
    """Insert a space at `start` if needed, so that `return[x]` does not become `returnf(x)`."""
    before = next((tokens[index] for index in range(start - 1, -1, -1) if tokens[index]), "")
    after = next((tokens[index] for index in range(start, len(tokens)) if tokens[index]), "")
    if before[-1:].isalpha() and (after[:1].isalnum() or after[:1] == "_"):
        tokens.insert(start, " ")
