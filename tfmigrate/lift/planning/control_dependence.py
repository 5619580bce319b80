"""Finds the enclosing conditions and `with` blocks that must move with a statement."""

import ast
from typing import NamedTuple

from tfmigrate.analysis.interpreter.syntax import can_exit_block
from tfmigrate.analysis.interpreter.trace import Mark, Read
from tfmigrate.analysis.interpreter.values import GraphNode, StatementExecution
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.planning.access_paths import AccessPathResolver
from tfmigrate.lift.slicing.partition import MovedStatement, Partition
from tfmigrate.lift.syntax import is_side_effect_free, is_within


class ControlDependence(NamedTuple):
    event: StatementExecution
    header: ast.expr
    keyword: str  # "if", "if not" or "with"

    def get_header_reads(self, partition: Partition) -> list[Read]:
        reads = partition.trace.get_records(Read, self.event.start, self.event.end)
        return [r for r in reads if r.execution is self.event and is_within(r.frame.file, r.node, {self.header})]


def find_conditions(resolver: AccessPathResolver, moved: MovedStatement) -> list[ControlDependence]:
    """Return the conditions under which the definition scope of `moved` executes it, outermost first."""
    dependences: list[ControlDependence] = []
    definition_scope = resolver.get_definition_scope(moved)
    for event in moved.event.iter_ancestors():
        outer = event.parent
        if resolver.get_frame_scope(event.frame) is not definition_scope:
            break
        earlier = [e for e in (outer.children if outer else []) if e.frame is event.frame and e.end <= event.start]
        dependences += [block for exit_ in reversed(earlier) if (block := _get_early_exit(exit_))]
        if outer and outer.frame is event.frame and isinstance(test := outer.statement, ast.If):
            dependences.append(ControlDependence(outer, test.test, "if" if event.statement in test.body else "if not"))
    return dependences[::-1]


def _get_early_exit(event: StatementExecution) -> ControlDependence | None:
    statement = event.statement
    if not isinstance(statement, ast.If) or not can_exit_block(statement):
        return None
    if isinstance(statement.body[-1], ast.Return | ast.Continue) and not any(map(can_exit_block, statement.orelse)):
        return ControlDependence(event, statement.test, "if not")
    return ControlDependence(event, statement.test, "?")


def require_repeatable(dependence: ControlDependence) -> ControlDependence:
    if dependence.keyword == "?" or not is_side_effect_free(dependence.header):
        message = "whether part of the graph is built depends on a test that cannot be repeated"
        raise create_lift_error(dependence.event, message, "Keep the test's result in a variable, and test that.")
    return dependence


def find_enclosing_contexts(partition: Partition, moved: MovedStatement) -> list[ControlDependence]:
    """Return the device blocks around `moved`, and the name scopes that contain only moved statements."""
    dependences = []
    for event in list(moved.event.iter_ancestors())[1:]:
        if event.frame is not moved.frame:
            break
        for mark in (
            partition.trace.get_records(Mark, event.start, moved.start) if isinstance(event.statement, ast.With) else ()
        ):
            context = mark.values[0] if mark.execution is event and mark.detail == "with" else None
            kind, call = (context.api, context.site) if isinstance(context, GraphNode) else ("", None)
            is_moved = kind == "tf.device" or (kind == "tf.name_scope" and is_fully_moved(partition, event))
            dependences += [ControlDependence(event, call, "with")] if is_moved and isinstance(call, ast.Call) else []
    return dependences[::-1]


def is_fully_moved(partition: Partition, event: StatementExecution) -> bool:
    """Return whether every statement in the `with` block of `event` moves."""
    statement = event.statement
    if not isinstance(statement, ast.With) or any(item.optional_vars for item in statement.items):
        return False
    inner = [child for child in event.children if child.frame is event.frame]
    return len(inner) == len(statement.body) and all(
        partition.statement_at[e.start] or is_fully_moved(partition, e) for e in inner
    )


def find_optional_statements(resolver: AccessPathResolver) -> set[ast.stmt]:
    """Return the conditional moved statements that have a reader outside their condition."""
    partition, optional = resolver.partition, set()
    readers = [
        (source.version.definitions, moved.start)
        for moved in partition.moved_statements
        for source in moved.get_sources()
    ]
    readers += [(live_out.source.version.definitions, live_out.read.trace_index) for live_out in partition.live_outs]
    merges = [(writers, trace_index) for writers, trace_index in readers if len(writers) > 1]
    merges += [
        (frozenset(moved.dependencies - _get_direct_definitions(moved)), moved.start)
        for moved in partition.moved_statements
        if moved.shared_reads
    ]
    for writers, trace_index in merges:
        for moved in writers:
            if any(
                dependence.keyword != "if not"
                and not dependence.event.contains_index(trace_index)
                or _is_outside_branch(dependence, moved, trace_index)
                for dependence in find_conditions(resolver, moved)
            ):
                optional.add(moved.statement)
    return optional


def _is_outside_branch(dependence: ControlDependence, moved: MovedStatement, trace_index: int) -> bool:
    return not (
        dependence.event
        if dependence.event.contains_index(moved.start)
        else dependence.event.parent or dependence.event
    ).contains_index(trace_index)


def _get_direct_definitions(moved: MovedStatement) -> set[MovedStatement]:
    return {writer for source in moved.get_sources() for writer in source.version.definitions}
