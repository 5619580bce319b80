"""Decides which entries of static shapes may be unknown, and so are `None` in TF2."""

import ast
from functools import cache

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import Trace
from tfmigrate.analysis.interpreter.values import (
    NONE,
    GraphNode,
    SequenceValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    find_upstream_nodes,
    get_constant,
    get_members,
    get_options,
)


class DimensionAnalysis:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        # The shapes and dimensions that each expression gives.
        self.values: dict[ast.AST, list[UnknownPythonValue]] = {}
        for value, expressions in trace.shapes.items():
            for expr in expressions if isinstance(value, UnknownPythonValue) else ():
                self.values.setdefault(expr, []).append(value)  # type: ignore[arg-type]
        self._get_unknown_axes = cache(_get_unknown_axes)

    def is_dimension(self, expr: ast.AST) -> bool:
        return any(value.origin == "dimension" for value in self.values.get(expr, ()))

    def is_entry(self, expr: ast.AST) -> bool:
        """Return whether `expr` may give an entry of a shape itself, rather than the result of arithmetic on one."""
        sources = (self._trace.shapes[value][0] for value in self.values.get(expr, ()) if value.origin == "dimension")
        return any(isinstance(source, ast.Subscript) for source in sources)

    def may_be_unknown(self, expr: ast.AST) -> bool:
        """Return whether `expr` may give an unknown dimension, or a shape that has one."""
        return any(self._is_unknown(value, set()) for value in self.values.get(expr, ()))

    def _is_unknown(
        self, value: UnknownPythonValue, visited: set[UnknownPythonValue], index: int | None = None
    ) -> bool:
        """Return whether the dimension or shape `value` may be unknown. `index` selects an entry, or is None
        for any.
        """
        if value in visited:
            return False
        visited.add(value)
        source: ast.AST = self._trace.shapes[value][0]
        match source:
            case ast.Attribute(tensor, "shape") | ast.Call(ast.Attribute(tensor, "get_shape")):
                nodes = [node for operand in self._trace.values.get(tensor, ()) for node in find_graph_nodes(operand)]
                return not nodes or any(self._is_axis_unknown(node, index) for node in nodes)
            case ast.Subscript(shape, key) if value.origin == "dimension":
                return any(
                    self._is_unknown(operand, visited, _get_index(key)) for operand in self.values.get(shape, ())
                )
            case ast.Subscript(shape, ast.Slice(ast.Constant(int(start)))) if start > 0:
                return any(self._is_unknown(operand, visited, start) for operand in self.values.get(shape, ()))
            case ast.Name() if value.birth:  # the target of a loop or of an unpacking assignment
                source = getattr(value.birth.statement, "iter", None) or value.birth.statement
        operands = self._get_direct_operands(source, value)
        return not operands or any(self._is_unknown(operand, visited) for operand in operands)

    def _get_direct_operands(self, source: ast.AST, value: UnknownPythonValue) -> list[UnknownPythonValue]:
        """Return the shapes and dimensions under `source` from which `value` is computed directly."""
        operands = [operand for operand in self.values.get(source, ()) if operand is not value]
        is_source = value in self.values.get(source, ())
        if operands and not is_source:
            return operands
        return [
            operand for child in ast.iter_child_nodes(source) for operand in self._get_direct_operands(child, value)
        ]

    def _is_axis_unknown(self, node: GraphNode, index: int | None) -> bool:
        axes = self._get_unknown_axes(node)
        if axes != {0} or index is None:
            return axes != set()
        return index == 0 or (node.rank is not None and index == -node.rank)


def _get_index(key: ast.expr) -> int | None:
    match key:
        case ast.Constant(int(index)):
            return index
        case ast.UnaryOp(ast.USub(), ast.Constant(int(index))):
            return -index
    return None


def _get_unknown_axes(node: GraphNode) -> set[int] | None:
    """Return the axes of `node` that may be unknown, or None if any may be."""
    if node.kind == "variable":
        return set()
    sources = find_upstream_nodes([node])
    if any(is_in_category(source.api, "dynamic shape") or source.kind == "iterator" for source in sources):
        return None
    axes: set[int] = set()
    for source in (source for source in sources if source.kind == "placeholder"):
        shape: Value | None = source.arguments.get("shape")
        if not isinstance(shape, SequenceValue):
            return None
        axes.update(axis for axis, size in enumerate(get_members(shape)) if _may_be_none(size, axis))
    moves_axes = any(map(_may_move_axes, sources))
    return None if axes and moves_axes else axes


def _may_move_axes(node: GraphNode) -> bool:
    sizes = get_members(node.arguments.get("shape", NONE))
    keeps_batch_axis = node.api == "tf.reshape" and bool(sizes) and get_constant(sizes[0]) == -1
    return (is_in_category(node.api, "moves dimensions") and not keeps_batch_axis) or "transpose_a" in node.arguments


def _may_be_none(size: Value, axis: int) -> bool:
    """Return whether `size` may be None. A computed size is assumed to be optional only for the batch axis."""
    return any(get_constant(option, None if axis == 0 else 1) is None for option in get_options(size))
