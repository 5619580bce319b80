"""Maps `ast` nodes to libcst nodes by walking both trees in parallel, on demand."""

import ast
import dataclasses
import gc
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import libcst as cst

from tfmigrate.source.parsed import SourceFile
from tfmigrate.source.rewrite.nodes import Spliced

FieldPath = tuple[str | int, ...]  # the fields and indices that lead from a libcst node to one inside it

# Fields that can lead to an expression or a block. Names of attributes, keywords and definitions are not among them.
_FIELDS = frozenset(
    """annotation args asname bases body bound cases cause cls comparator comparisons decorator default elements elt exc
    expression finalbody for_in format_spec func guard handlers ifs inner_for_in item items iter key keywords kwds left
    lower msg orelse param params parts pattern patterns pieces right slice step subject target targets test type
    type_parameters upper value""".split()  # noqa: SIM905
)
# Where the fields are not declared in source order.
_FIELDS_OF: dict[type, tuple[str, ...]] = {
    cst.AsName: ("name",),
    cst.ClassDef: ("decorators", "type_parameters", "bases", "keywords", "body"),
    cst.ExceptHandler: ("type", "body"),
    cst.ExceptStarHandler: ("type", "body"),
    cst.FunctionDef: ("decorators", "type_parameters", "params", "returns", "body"),
    cst.IfExp: ("body", "test", "orelse"),
    cst.MatchCase: ("pattern", "guard", "body"),
    cst.MatchKeywordElement: ("pattern",),
    cst.MatchSingleton: (),
    cst.Parameters: ("posonly_params", "params", "star_arg", "kwonly_params", "star_kwarg"),
    cst.TypeAlias: ("name", "type_parameters", "value"),
}

INTERPOLATED_STRINGS = (ast.JoinedStr, ast.TemplateStr)

# libcst 1.10 parses adjacent t-strings, but `ConcatenatedString` then rejects every class except those of f-strings.
cst.FormattedString.register(cst.TemplatedString)


class StatementLine(NamedTuple):
    """A compound statement, or a line of simple ones."""

    node: Any
    statements: Sequence[ast.stmt]


class Layout(NamedTuple):
    """The field paths of a node's child expressions and blocks in its libcst node."""

    expressions: list[tuple[ast.expr, FieldPath]]
    blocks: list[tuple[list[ast.stmt], FieldPath]]


class CstMapping:
    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self._nodes: dict[ast.AST, Any] = {file.tree: _parse_module(file.text.removesuffix("\n") + "\n")}
        self._layouts: dict[ast.AST, Layout] = {}
        self._lines: dict[ast.stmt, list[StatementLine]] = {}

    def get_node(self, node: ast.AST) -> Any:
        """Return the libcst node of `node`. A simple statement is wrapped in its own line."""
        if node not in self._nodes:
            owner = self.file.get_parent(node)
            if owner is None:
                raise ValueError(f"this {type(node).__name__} is not a node of {self.file.path}")
            while not isinstance(owner, ast.Module | ast.stmt | ast.expr) or self._lacks_cst_node(owner):
                owner = self.file.get_parent(owner)
                assert owner is not None
            self.get_layout(owner)
        return self._nodes[node]

    def get_lines(self, block: list[ast.stmt]) -> list[StatementLine]:
        self.get_node(block[0])
        return self._lines[block[0]]

    def get_layout(self, node: ast.AST) -> Layout:
        if node not in self._layouts:
            cst_node = self.get_node(node)
            if isinstance(cst_node, cst.Subscript) and isinstance(node, ast.Subscript):
                cst_node = self._nodes[node] = _wrap_subscript_tuple(cst_node)
            self._layouts[node] = layout = self._compute_layout(node, cst_node)
            for child, field_path in layout.expressions:
                self._nodes[child.value if isinstance(child, ast.Starred) else child] = get_descendant(
                    cst_node, field_path
                )
            for block, field_path in layout.blocks:
                self._map_block(block, get_descendant(cst_node, field_path))
        return self._layouts[node]

    def _lacks_cst_node(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Starred | ast.FormattedValue | ast.Interpolation) or (
            isinstance(node, ast.JoinedStr) and getattr(self.file.get_parent(node), "format_spec", None) is node
        )

    def _compute_layout(self, node: ast.AST, cst_node: cst.CSTNode) -> Layout:
        if isinstance(node, ast.Module):
            return Layout([], [(node.body, ())] if node.body else [])
        expressions: list[FieldPath] = []
        blocks: list[FieldPath] = []
        _collect_field_paths(cst_node, (), expressions, blocks)
        children = list(_iter_expressions(node))
        if not isinstance(node, INTERPOLATED_STRINGS):  # whose fields are in order, but may have no true positions
            children.sort(key=lambda child: (child.lineno, child.col_offset))
        return Layout(list(zip(children, expressions, strict=True)), list(zip(_iter_blocks(node), blocks, strict=True)))

    def _map_block(self, block: list[ast.stmt], suite: Any) -> None:
        if isinstance(suite, cst.SimpleStatementSuite):
            cst_nodes: Sequence[Any] = [
                cst.SimpleStatementLine(suite.body, trailing_whitespace=suite.trailing_whitespace)
            ]
        else:
            cst_nodes = [suite] if isinstance(suite, cst.If) else suite.body
        lines = self._lines[block[0]] = []
        start = 0
        for cst_node in cst_nodes:
            single_lines = (
                _split_line(cst_node)
                if isinstance(cst_node, cst.SimpleStatementLine) and len(cst_node.body) > 1
                else [cst_node]
            )
            statements = block[start : start + len(single_lines)]
            self._nodes.update(zip(statements, single_lines, strict=True))
            lines.append(StatementLine(cst_node, statements))
            start += len(single_lines)


def get_descendant(node: Any, field_path: FieldPath) -> Any:
    for step in field_path:
        node = node[step] if isinstance(step, int) else getattr(node, step)
    return node


def update_descendants(node: Any, changes: Sequence[tuple[FieldPath, Callable[[Any], Any]]]) -> Any:
    """Return a copy of `node` with each function in `changes` applied to the descendant at its field path."""
    child_changes: dict[Any, list[tuple[FieldPath, Callable[[Any], Any]]]] = {}
    for field_path, change in changes:
        if field_path:
            child_changes.setdefault(field_path[0], []).append((field_path[1:], change))
    if isinstance(node, Sequence):
        node = [
            update_descendants(item, child_changes[index]) if index in child_changes else item
            for index, item in enumerate(node)
        ]
    elif child_changes:
        node = node.with_changes(
            **{name: update_descendants(getattr(node, name), rest) for name, rest in child_changes.items()}
        )
    for field_path, change in changes:
        if not field_path:
            node = change(node)
    return node


def _parse_module(text: str) -> cst.Module:
    was_gc_enabled = gc.isenabled()
    gc.disable()  # collections during the parse nearly double its time
    try:
        return cst.parse_module(text)
    finally:
        if was_gc_enabled:
            gc.enable()


def _split_line(line: cst.SimpleStatementLine) -> list[cst.SimpleStatementLine]:
    single_lines = [
        cst.SimpleStatementLine([statement.with_changes(semicolon=cst.MaybeSentinel.DEFAULT)])
        for statement in line.body
    ]
    single_lines[0] = single_lines[0].with_changes(leading_lines=line.leading_lines)
    single_lines[-1] = single_lines[-1].with_changes(trailing_whitespace=line.trailing_whitespace)
    return single_lines


def _wrap_subscript_tuple(subscript: cst.Subscript) -> cst.Subscript:
    """Return `subscript` with one libcst node for the tuple in `x[a, b]`, as `ast` has."""
    first = subscript.slice[0]
    if isinstance(first.comma, cst.Comma) or getattr(first.slice, "star", None):
        return subscript.with_changes(slice=[cst.SubscriptElement(cst.Index(Spliced(subscript.slice)))])
    return subscript


def _iter_expressions(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, INTERPOLATED_STRINGS):
        for value in node.values:
            if isinstance(value, ast.FormattedValue | ast.Interpolation):
                yield value.value
                if value.format_spec:
                    yield from _iter_expressions(value.format_spec)
        return
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            yield child
        elif not isinstance(child, ast.stmt):
            yield from _iter_expressions(child)


def _iter_blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    for _, value in ast.iter_fields(node):
        if isinstance(value, list) and value:
            if isinstance(value[0], ast.stmt):
                yield value
            elif isinstance(value[0], ast.ExceptHandler | ast.match_case):
                yield from (clause.body for clause in value)


@cache
def _get_fields(kind: type) -> tuple[str, ...]:
    if kind in _FIELDS_OF:
        return _FIELDS_OF[kind]
    return tuple(field.name for field in dataclasses.fields(kind) if field.name in _FIELDS)


def _collect_field_paths(
    node: cst.CSTNode, field_path: FieldPath, expressions: list[FieldPath], blocks: list[FieldPath]
) -> None:
    for name in _get_fields(type(node)):
        value = getattr(node, name)
        children: list[tuple[FieldPath, object]] = [((name,), value)]
        if isinstance(value, list | tuple):
            children = [((name, index), item) for index, item in enumerate(value)]
        for steps, child in children:
            if isinstance(child, cst.BaseSuite | cst.If):
                blocks.append(field_path + steps)
            elif isinstance(child, cst.BaseExpression | cst.Slice) and not _is_flattened(node, name, child):
                expressions.append(field_path + steps)
            elif isinstance(child, cst.CSTNode):
                _collect_field_paths(child, field_path + steps, expressions, blocks)


def _is_flattened(parent: cst.CSTNode, field: str, child: cst.CSTNode) -> bool:
    """Return whether `ast` lists the children of `child` directly under `parent`."""
    if isinstance(parent, cst.BooleanOperation) and isinstance(child, cst.BooleanOperation):
        return field == "left" and not child.lpar and type(child.operator) is type(parent.operator)
    if isinstance(parent, cst.Del):
        return isinstance(child, cst.Tuple) and not child.lpar
    return isinstance(parent, cst.ConcatenatedString) or isinstance(child, cst.StarredElement)
