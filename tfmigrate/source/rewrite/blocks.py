"""Collects the lines of a block, and spaces them where code was added or removed."""

import ast
from collections.abc import Sequence
from itertools import takewhile

import libcst as cst

from tfmigrate.source.lexical import CELL_MARK
from tfmigrate.source.parsed import parse
from tfmigrate.source.rewrite.nodes import Lines

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

_BLANK = cst.EmptyLine(indent=False)


class BlockBuilder:
    def __init__(self, *, top_level: bool) -> None:
        self.nodes: list[cst.CSTNode] = []
        self.has_statement = False
        self._definition_spacing = 2 if top_level else 1
        self._pending_blank_lines: Sequence[cst.EmptyLine] = ()  # emitted before the next line
        self._at_start = True
        self._opened = False
        self._at_discontinuity = False  # the next line did not follow the last one in the source
        self._after_definition = False
        self._after_comment = False

    def open_statement(self, leading: Sequence[cst.EmptyLine]) -> Sequence[cst.EmptyLine]:
        """Add the `leading` lines that stay regardless of edits to their statement, and return its comments."""
        fixed, blank, comments = split_leading(leading)
        if fixed:
            self.nodes += fixed
            self._pending_blank_lines, self._at_start, self._opened = (), True, False
        if len(blank) > len(self._pending_blank_lines) and not (self._at_start and self._opened):
            self._pending_blank_lines = blank
        self._opened = True
        return comments

    def mark_discontinuity(self) -> None:
        self._at_discontinuity = True

    def add_comments(self, lines: Sequence[cst.CSTNode]) -> None:
        if lines:
            self._add_lines(lines, definition=False)
            self._after_comment = True

    def add_statement(self, lines: Sequence[cst.CSTNode], *, definition: bool) -> None:
        self._add_lines(lines, definition)
        self.has_statement = True

    def add_code(self, code: str, comments: Sequence[cst.CSTNode] = ()) -> None:
        """Add `code` below `comments`, one top-level statement at a time."""
        lines = code.rstrip("\n").split("\n")
        start = 0
        for statement in parse(code).body:
            end = statement.end_lineno or statement.lineno
            if end > start:  # otherwise it came with the line of the one before it
                text = self._take_blank_lines(lines[start:end])
                self.add_statement([*comments, Lines(text)], definition=isinstance(statement, DEFINITIONS))
                start, comments = end, ()
        self.add_comments(comments)
        if any(line.strip() for line in lines[start:]):
            self.add_comments([Lines(self._take_blank_lines(lines[start:]))])
        self.mark_discontinuity()

    def _take_blank_lines(self, lines: list[str]) -> str:
        count = len(list(takewhile(lambda line: not line.strip(), lines)))
        if count > len(self._pending_blank_lines) and not self._at_start:
            self._pending_blank_lines = [_BLANK] * min(count, self._definition_spacing)
        self.mark_discontinuity()
        return "\n".join(lines[count:])

    def _add_lines(self, lines: Sequence[cst.CSTNode], definition: bool) -> None:
        self.nodes += self._pending_blank_lines
        if (
            self._at_discontinuity
            and (definition or self._after_definition)
            and not (self._at_start or self._after_comment)
        ):
            self.nodes += [_BLANK] * (self._definition_spacing - len(self._pending_blank_lines))
        self.nodes += lines
        self._pending_blank_lines = ()
        self._at_start = self._at_discontinuity = self._after_comment = False
        self._after_definition = definition


def split_leading(lines: Sequence[cst.EmptyLine]) -> tuple[Sequence[cst.EmptyLine], ...]:
    """Split `lines` into those of earlier notebook cells, blank lines, and the statement's comments."""
    marks = [index for index, line in enumerate(lines) if line.comment and line.comment.value.startswith(CELL_MARK)]
    cell_start = marks[-1] + 1 if marks else 0
    first_comment = next((index for index in range(cell_start, len(lines)) if lines[index].comment), len(lines))
    return lines[:cell_start], lines[cell_start:first_comment], lines[first_comment:]
