"""Checks the plain Python objects that moved statements mutate.

The statement that creates such an object moves too, so that each trace starts from a new one. That is exact only if
every function that is traced sees all of the object's history.
"""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import Mark, Write
from tfmigrate.analysis.interpreter.values import (
    Const,
    GraphNode,
    HeapObject,
    UnknownPythonValue,
    find_graph_nodes,
    walk_value,
)
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.slicing.partition import MovedStatement, Partition

_ADVICE = "Compute the values that the graph needs before building it, and pass them in."


def check_python_state(partition: Partition) -> None:
    """Raise `LiftError` if `partition` could change the value of a plain Python object or variable."""
    _check_mutated_python_objects(partition)
    _check_once_only_mutations(partition)
    _check_conditional_live_outs(partition)
    _check_reads_before_removal(partition)
    _check_argument_order(partition)


def _check_mutated_python_objects(partition: Partition) -> None:
    """Raise `LiftError` if an object that holds no tensors is shared by traces, or with residual code."""
    residual_values = {part for use in partition.live_outs for part in walk_value(use.read.value, fields=True)}
    for heap_object, mutators in _find_mutators(partition).items():
        allocator = partition.get_allocator(heap_object)
        if allocator is None or find_graph_nodes(heap_object, fields=True):
            continue
        if partition.trace.get_records(GraphNode, allocator.start, allocator.end):
            continue
        is_iterator = getattr(heap_object, "is_iterator", False)
        has_several_owners = len({mutator.frame.receiver for mutator in mutators} - {None}) > 1
        if heap_object in residual_values or has_several_owners or (is_iterator and len(mutators) > 1):
            mutator, source = mutators[0], ast.unparse(allocator.statement).partition("\n")[0]
            message = f"this builds the graph and changes the object from `{source}`, which other code uses"
            raise LiftError(mutator.frame, mutator.statement, message, _ADVICE, mutator.event)


def _check_once_only_mutations(partition: Partition) -> None:
    """Raise `LiftError` if a call that only the first trace makes mutates data that each trace creates anew."""
    for moved in partition.moved_statements:
        calls = {call for _, call in moved.once_only_calls}
        for write in partition.trace.get_records(Write, moved.start, moved.end) if calls else ():
            target = write.location.heap_object
            if write.node in calls and write.node and partition.get_allocator(target) and _is_recomputed(target):
                message = f"`{ast.unparse(write.node)}` changes data that is computed while the graph is built"
                raise LiftError(write.frame, write.node, message, _ADVICE, moved.event)


def _check_conditional_live_outs(partition: Partition) -> None:
    """Raise `LiftError` if residual code reads a Python value that a moved statement assigns on some paths only."""
    for use in partition.live_outs:
        read = use.read
        if isinstance(read.value, Const | UnknownPythonValue) and partition.get_residual_writers(read):
            moved = min(use.source.version.definitions, key=lambda definition: definition.start)
            message = f"this builds the graph and may assign `{read.location.name}`, which later code reads"
            raise LiftError(moved.frame, moved.statement, message, _ADVICE, moved.event)


def _check_reads_before_removal(partition: Partition) -> None:
    """Raise `LiftError` if moved code reads a dict or list that a later once-only call changes for later traces."""
    writes = [write for write in partition.once_only_writes if isinstance(write.node, ast.Call)]
    once_only_statements = {write.execution.statement for write in writes}
    for moved in partition.moved_statements if writes else ():
        for read in (read for read in moved.callee_reads if read.execution.statement not in once_only_statements):
            for write in writes:
                if write.location == read.location and write.trace_index > read.trace_index and write.node:
                    message = f"`{ast.unparse(write.node)}` changes a container that the graph was built from"
                    raise LiftError(write.frame, write.node, message, _ADVICE, moved.event)


def _check_argument_order(partition: Partition) -> None:
    """Raise `LiftError` if a run's fetch and feed both have side effects, as a step's call evaluates the feed first."""
    for run in partition.graph.runs:
        spans = [run.spans[part] for part in (run.fetch, run.feed) if part and part in run.spans]
        marks = [partition.trace.get_records(Mark, span.start, span.end) for span in spans]
        if len(marks) == 2 and all(any(mark.kind == "impure" for mark in group) for group in marks):
            message = f"`{ast.unparse(run.fetch)}` and the feed both have side effects"
            raise LiftError(run.frame, run.fetch, message, "Choose the fetch in a statement of its own.")


def _is_recomputed(value: HeapObject) -> bool:
    """Return whether `value` is not the result of a once-only call, which all traces would share."""
    if not isinstance(value, UnknownPythonValue):
        return True
    is_pure = is_in_category(value.origin, "pure") and not is_in_category(value.origin, "impure")
    return is_pure or value.origin in ("", "array arithmetic")


def _find_mutators(partition: Partition) -> dict[HeapObject, list[MovedStatement]]:
    mutators: dict[HeapObject, list[MovedStatement]] = {}
    for moved in partition.moved_statements:
        marks = partition.trace.get_records(Mark, moved.start, moved.end)
        advanced = [value for mark in marks if mark.kind == "impure" for value in mark.values]
        for value in dict.fromkeys([*(location.heap_object for location in moved.shared_writes), *advanced]):
            if isinstance(value, HeapObject) and partition.get_allocator(value) is not moved:
                mutators.setdefault(value, []).append(moved)
    return mutators
