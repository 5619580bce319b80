"""One source file: its bytes, its Python 3 text and the `ast` tree that analysis reads."""

import ast
import sys
import warnings
from collections import defaultdict
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, overload

from tfmigrate.findings import Finding
from tfmigrate.source import encoding, notebook
from tfmigrate.source.lexical import find_strings_and_comments
from tfmigrate.source.source_map import SourceMap
from tfmigrate.source.suppressions import Suppression, find_suppressions

MAX_DEPTH = 500
MAX_ADJACENT_STRINGS = 2000  # libcst nests them
_FRAMES_PER_LEVEL = 20  # what the recursive passes over a tree may need

# The fields of each node type that can hold nodes. Operators and contexts are shared objects, so they have no parent.
_SHARED = (ast.expr_context, ast.boolop, ast.operator, ast.unaryop, ast.cmpop)
_PLAIN_FIELDS = {"ctx", "op", "ops", "id", "attr", "arg", "asname", "type_comment"}
_CHILD_FIELDS = {
    kind: () if kind is ast.Constant else tuple(name for name in kind._fields if name not in _PLAIN_FIELDS)
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST) and not issubclass(kind, _SHARED)
}


class SourceFile:
    """A parsed file. Lines of `text` end in a line feed, regardless of the file's line endings."""

    def __init__(self, path: Path, data: bytes, text: str, python2_text: str | None = None) -> None:
        self.path = path
        self.data = data
        self.text = text
        self.is_python2 = python2_text is not None
        self._python2_lines = (python2_text or "").split("\n")
        self.is_notebook = path.suffix == ".ipynb"
        self.tree = parse(text)
        self._parents: dict[ast.AST, ast.AST] = {}
        self._by_type: dict[type, list[Any]] = defaultdict(list)
        self._by_kinds: dict[tuple[type, ...], list[Any]] = {}
        self._index_nodes()

    def __repr__(self) -> str:
        return f"SourceFile({str(self.path)!r})"

    def with_text(self, text: str) -> SourceFile:
        return SourceFile(self.path, self.data, text)

    def encode_text(self) -> bytes:
        if self.is_notebook:
            return notebook.encode_notebook(self.data, self.text)
        return encoding.encode_source(self.data, self.text)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def get_parent(self, node: ast.AST) -> ast.AST | None:
        return self._parents.get(node)

    @overload
    def find_nodes[Node: ast.AST](self, kind: type[Node], /) -> list[Node]: ...
    @overload
    def find_nodes(self, *kinds: type[ast.AST]) -> list[Any]: ...
    def find_nodes(self, *kinds: type[ast.AST]) -> list[Any]:
        """Return every node that is an instance of `kinds`, each before its descendants."""
        if kinds not in self._by_kinds:
            present = {kind for kind in self._by_type if issubclass(kind, kinds)}
            if len(present) > 1:
                self._by_kinds[kinds] = [node for node in (self.tree, *self._parents) if type(node) in present]
            else:
                self._by_kinds[kinds] = self._by_type[present.pop()] if present else []
        return self._by_kinds[kinds].copy()

    def create_finding(self, node: ast.AST, code: str, message: str, advice: str = "") -> Finding:
        positioned = self._find_positioned_node(node)
        if positioned is None:
            return self.create_finding_at((1, 1), (1, 1), code, message, advice)
        start = positioned.lineno, self._convert_to_column(positioned.lineno, positioned.col_offset)
        end = positioned.end_lineno, self._convert_to_column(positioned.end_lineno, positioned.end_col_offset)
        return self.create_finding_at(start, end, code, message, advice)

    def create_finding_at(
        self, start: tuple[int, int], end: tuple[int, int], code: str, message: str, advice: str = ""
    ) -> Finding:
        """Return a finding from `start` to `end`, which are (line, column) in `text`, mapped to the original source."""
        lines = self.lines
        if self.is_python2:
            lines = self._python2_lines
            start = self._source_map.map_position(*start)
            end = max(start, self._source_map.map_position(*end, is_end=True))
        if not self.is_notebook:
            return Finding(self.path, 0, *start, *end, code, message, advice, lines[start[0] - 1])
        cell, line, source_line = notebook.locate_line(lines, start[0])
        magic_width = max(source_line.find(lines[start[0] - 1][start[1] - 1 :].partition("  #")[0]) + 1 - start[1], 0)
        end = line + end[0] - start[0], end[1] + magic_width * (end[0] == start[0])
        return Finding(self.path, cell, line, start[1] + magic_width, *end, code, message, advice, source_line)

    @cached_property
    def _source_map(self) -> SourceMap:
        return SourceMap(self._python2_lines, self.lines)

    @cached_property
    def suppressions(self) -> list[Suppression]:
        return find_suppressions(self.text)

    def is_suppressed(self, node: ast.AST, code: str) -> bool:
        """Return whether a comment on the first line of `node`, or at either end of its statement, suppresses
        `code`.
        """
        if not self.suppressions or (positioned := self._find_positioned_node(node)) is None:
            return False
        lines = {positioned.lineno}
        while not isinstance(positioned, ast.stmt):
            positioned = self._parents[positioned]
        lines.add(positioned.lineno)
        if not hasattr(positioned, "body"):
            lines.add(positioned.end_lineno)
        matching = [
            candidate for candidate in self.suppressions if candidate.line in lines and candidate.matches_code(code)
        ]
        for suppression in matching:
            suppression.used_codes.add(code)
        return bool(matching)

    def _find_positioned_node(self, node: ast.AST | None) -> Any:
        """Return `node`, or its nearest ancestor that has a position."""
        while node is not None and not hasattr(node, "lineno"):
            node = self.get_parent(node)
        return node

    def _convert_to_column(self, line: int, byte_offset: int) -> int:
        return len(self.lines[line - 1].encode()[:byte_offset].decode(errors="ignore")) + 1

    def _index_nodes(self) -> None:
        parents, by_type = self._parents, self._by_type

        def visit_node(node: Any, fields: tuple[str, ...], depth: int) -> None:
            # libcst nests `a or b or c`, which `ast` keeps flat.
            depth += len(node.values) if type(node) is ast.BoolOp else 1
            if depth >= MAX_DEPTH:
                raise RecursionError
            for name in fields:
                value = getattr(node, name)
                for child in value if type(value) is list else (value,):
                    child_fields = _CHILD_FIELDS.get(type(child))
                    if child_fields is not None:
                        parents[child] = node
                        by_type[type(child)].append(child)
                        if child_fields:
                            visit_node(child, child_fields, depth)

        sys.setrecursionlimit(max(sys.getrecursionlimit(), MAX_DEPTH * _FRAMES_PER_LEVEL))
        by_type[ast.Module].append(self.tree)
        visit_node(self.tree, ("body",), 0)
        for string in chain.from_iterable(
            by_type.get(kind, ()) for kind in (ast.Constant, ast.JoinedStr, ast.TemplateStr)
        ):
            if string.end_lineno - string.lineno + string.end_col_offset - string.col_offset > MAX_ADJACENT_STRINGS:
                rows = self.lines[string.lineno - 1 : string.end_lineno]
                rows[-1] = rows[-1].encode()[: string.end_col_offset].decode(errors="ignore")
                rows[0] = rows[0].encode()[string.col_offset :].decode(errors="ignore")
                if len(list(find_strings_and_comments("\n".join(rows)))) > MAX_ADJACENT_STRINGS:
                    raise RecursionError


def parse(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # such as invalid escapes in the user's strings
        return ast.parse(text)
