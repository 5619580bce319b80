"""Finds the Python expressions in moved statements that must be evaluated at their original position.

A moved statement runs later than it did, and once for each trace. That is harmless only for an expression that is
pure and whose inputs are unchanged or can be copied. Any other becomes a statement of its own, which stays.
"""

import ast
from collections.abc import Iterator

from tfmigrate.analysis import api
from tfmigrate.analysis.interpreter.trace import Mark, Read, Write
from tfmigrate.analysis.interpreter.values import External, Frame, GraphNode, find_graph_nodes
from tfmigrate.lift.slicing.mutations import find_mutated_parts, is_copyable, is_stale
from tfmigrate.lift.slicing.partition import MovedStatement, Partition
from tfmigrate.lift.syntax import iter_ancestors
from tfmigrate.source.file import SourceFile

_SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr)
_NOT_VALUES = (ast.Starred, ast.Slice, ast.GeneratorExp, ast.Lambda, ast.FormattedValue)

type Record = Read | Write | Mark | GraphNode


def find_position_dependent_expressions(partition: Partition) -> dict[ast.expr, SourceFile]:
    """Return the expressions to hoist. A statement contributes only if hoisting keeps the order of its effects."""
    executions: dict[ast.stmt, list[MovedStatement]] = {}
    for moved in partition.moved_statements:
        if isinstance(moved.statement, _SIMPLE_STATEMENTS):
            executions.setdefault(moved.statement, []).append(moved)
    return {
        expression: moved_statements[0].frame.file
        for moved_statements in executions.values()
        for expression in _find_in_statement(partition, moved_statements)
    }


def _find_in_statement(partition: Partition, moved_statements: list[MovedStatement]) -> list[ast.expr]:
    log = partition.trace.log
    records = [
        (moved, r)
        for moved in moved_statements
        for r in log[moved.start : moved.end]
        if isinstance(r, Record.__value__)
    ]
    effects = [(moved, record) for moved, record in records if _has_effect(partition, record)]
    unstable = [
        (moved, record)
        for moved, record in records
        if isinstance(record, Read) and _is_unstable(partition, moved, record)
    ]
    if not effects and not unstable:
        return []
    file, statement = moved_statements[0].frame.file, moved_statements[0].statement

    def find_enclosing_nodes(pairs: list[tuple[MovedStatement, Record]]) -> set[ast.AST]:
        return {outer for moved, record in pairs for outer in iter_ancestors(file, _find_source_node(moved, record))}

    graph_code = find_enclosing_nodes([pair for pair in records if _has_graph_use(partition, *pair)])
    candidates = list(_iter_python_expressions(statement, graph_code))
    if candidates == [getattr(statement, "value", None)]:
        return []
    if any(set(candidates).isdisjoint(find_enclosing_nodes([pair])) for pair in effects):
        return []
    changed = {record.location.heap_object for _, record in records if isinstance(record, Write)} - {
        moved_statements[0].frame
    }
    observers = [
        (u, r) for u, r in records if isinstance(r, Read) and not changed.isdisjoint([r.location.heap_object, r.value])
    ]
    required = find_enclosing_nodes([*effects, *unstable, *(observers if effects else ())])
    calls = {frame.site for _, record in records if (frame := record.frame) is not moved_statements[0].frame}
    return [e for e in candidates if e in required and (e in calls or not isinstance(e, ast.Name | ast.Attribute))]


def _has_effect(partition: Partition, record: Record) -> bool:
    if not isinstance(record, Mark) or record.kind != "impure":
        return False
    return not partition.is_repeatable(record) and not record.detail.startswith("tf.keras.")


def _is_unstable(partition: Partition, moved: MovedStatement, read: Read) -> bool:
    """Return whether `read` gives an iterator, or a value that changes later and that a snapshot cannot keep."""
    if partition.has_one_shot_iterator(read.value, read.trace_index):
        return not find_graph_nodes(read.value, read.trace_index)
    end = len(partition.trace.log)
    if read.frame.function and read.frame is not moved.frame:  # the text of a callee does not change
        is_local = not read.location.heap_object.is_older_than(moved.start)
        return not is_local and is_stale(partition, read, end)
    return not all(map(is_copyable, find_mutated_parts(partition, read, end)))


def _has_graph_use(partition: Partition, moved: MovedStatement, record: Record) -> bool:
    if isinstance(record, Read):
        is_tensorflow = isinstance(record.value, External) and api.is_tensorflow(record.value.name)
        is_moved = bool(partition.get_moved_writers(record) - {moved}) or partition.get_allocator(
            record.location.heap_object
        ) not in (None, moved)
        is_own = record.frame is moved.frame
        return is_moved or (is_tensorflow and is_own) or bool(find_graph_nodes(record.value, record.trace_index))
    return isinstance(record, GraphNode)


def _find_source_node(moved: MovedStatement, record: Record) -> ast.AST | None:
    """Return the expression in the statement `moved` whose evaluation produced `record`."""
    node = record.site if isinstance(record, GraphNode) else record.node
    frame: Frame | None = record.frame
    while frame and frame is not moved.frame:
        node, frame = frame.site or frame.node, frame.calling_frame or frame.closure
    return node if frame else None


def _iter_python_expressions(node: ast.AST, graph_code: set[ast.AST]) -> Iterator[ast.expr]:
    """Yield the largest expressions under `node` that are always evaluated and do not use the graph."""
    for child in _get_unconditional_children(node):
        is_value = isinstance(child, ast.expr) and not isinstance(child, _NOT_VALUES)
        is_value &= isinstance(getattr(child, "ctx", ast.Load()), ast.Load) and getattr(node, "func", None) is not child
        is_value &= not any(isinstance(element, ast.Slice) for element in getattr(child, "elts", ()))
        if is_value and isinstance(child, ast.expr) and graph_code.isdisjoint(ast.walk(child)):
            yield child
        else:
            yield from _iter_python_expressions(child, graph_code)


def _get_unconditional_children(node: ast.AST) -> list[ast.AST]:
    match node:
        case ast.IfExp():
            return [node.test]
        case ast.BoolOp():
            return [node.values[0]]
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return [node.generators[0].iter]
        case ast.Lambda():
            return []
    return list(ast.iter_child_nodes(node))
