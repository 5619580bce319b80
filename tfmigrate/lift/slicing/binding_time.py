"""Binding-time analysis: decides which statements move into functions, and which are residual host code.

A statement that must be residual is split: each statement that it executes is classified separately. Any other
statement is classified as a whole.
"""

import ast
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable

from tfmigrate.analysis.interpreter.syntax import can_exit_block
from tfmigrate.analysis.interpreter.trace import Mark, Read, Write
from tfmigrate.analysis.interpreter.values import ClassValue, Frame, GraphNode, StatementExecution
from tfmigrate.lift.dataflow.graph import GraphAnalysis, is_summary
from tfmigrate.lift.dataflow.inputs import InputAnalysis
from tfmigrate.lift.errors import HoistingRequired, LiftError, create_lift_error
from tfmigrate.lift.slicing.def_use import DefUseAnalysis
from tfmigrate.lift.slicing.partition import Partition
from tfmigrate.lift.slicing.python_expressions import find_position_dependent_expressions
from tfmigrate.lift.slicing.python_state import check_python_state
from tfmigrate.lift.syntax import is_copy_statement, is_within

_IMMOVABLE_STATEMENTS = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.Global, ast.Nonlocal, ast.Raise)
_MIXED_STAGES_MESSAGE = "this builds part of the graph and also drives it"
_SEPARATE_STAGES_ADVICE = "Build the graph in statements of their own, before the code that runs it."


class BindingTimeAnalysis:
    def __init__(self, graph: GraphAnalysis, inputs: InputAnalysis, statements_to_split: set[ast.stmt]) -> None:
        self.graph, self.inputs, self.trace = graph, inputs, graph.trace
        self.fetches = [run.spans[run.fetch] for run in graph.runs]
        self._fetch_indices = {trace_index for span in self.fetches for trace_index in range(span.start, span.end)}
        self._per_run_nodes = [
            node for node in graph.nodes if node in graph.per_run_nodes and not self._is_inline(node)
        ]
        self.per_run_events = _collect_ancestors(node.execution for node in self._per_run_nodes)
        self.residual_events = _collect_ancestors(self._iter_residual_events())
        self.optional_splits = set(statements_to_split)  # split, although they need not be residual
        self.split_statements = {event.statement for event in self.residual_events} | self.optional_splits
        self.moved_statements: set[ast.stmt] = set()
        self.events_by_statement: dict[ast.stmt, list[StatementExecution]] = defaultdict(list)
        for event in self.trace.get_records(StatementExecution):
            self.events_by_statement[event.statement].append(event)
        self._split_frames = {event.frame for event in self.residual_events}
        self._host_instances = {frame.receiver for frame in self._split_frames}
        self._run_indices = [run.trace_index for run in graph.runs if not set(graph.fetched[run]) <= graph.initializers]

    def _is_inline(self, node: GraphNode) -> bool:
        return node.trace_index in self._fetch_indices or is_within(
            node.frame.file, node.site, self.graph.feed_key_sites
        )

    def _iter_residual_events(self) -> Iterable[StatementExecution]:
        yield from (mark.execution for mark in self.graph.get_marks("host"))
        yield from (node.execution for node in self.graph.fed_constants)
        yield from (read.execution for read in self.trace.get_records(Read) if self._is_feed_key(read))
        modules = [frame for frame in self.trace.frames if frame.is_module]
        loading = (event for event in self.per_run_events if event.frame in modules and event.parent)
        yield from (event.parent for event in loading if event.parent and event.parent.frame is not event.frame)

    def _is_feed_key(self, read: Read) -> bool:
        return read.node in self.graph.feed_key_sites or (
            isinstance(read.node, ast.Name) and is_within(read.frame.file, read.node, self.graph.feed_key_sites)
        )

    def partition_statements(self) -> Partition:
        while True:
            leaves = list(self._iter_leaves(self.trace.root_executions))
            self.moved_statements |= {leaf.statement for leaf in leaves if leaf in self.per_run_events}
            moved_events = [leaf for leaf in leaves if leaf.statement in self.moved_statements]
            if self._split_more_statements(moved_events):
                continue
            partition = Partition(self.graph, self.inputs, moved_events)
            self._check_headers(partition)
            if expressions := find_position_dependent_expressions(partition):
                raise HoistingRequired(expressions, is_exact=True)
            pinned = set(partition.pinned_locations)
            required_events = self._link_statements(partition)
            if partition.pinned_locations != pinned:  # new pinned locations change the other links
                partition, pinned = Partition(self.graph, self.inputs, moved_events), partition.pinned_locations
                partition.pinned_locations = pinned
                required_events = self._link_statements(partition)
            if not self._move_required_events(
                [
                    *required_events,
                    *self._iter_dependent_events(partition, leaves),
                    *self._iter_late_builders(partition),
                ],
                leaves,
            ):
                self._check_handlers(partition)
                check_python_state(partition)
                return partition

    def _check_handlers(self, partition: Partition) -> None:
        """A statement that moves out of a `try` block raises its errors at the first run, outside that block."""
        for moved in partition.moved_statements:
            for event in moved.event.iter_ancestors():
                block = event.parent.statement if event.parent else None
                if not (event.parent and isinstance(block, ast.Try) and event.statement in block.body):
                    continue
                has_run = any(event.parent.contains_index(run.trace_index) for run in self.graph.runs)
                if not has_run and any(not isinstance(handler.body[-1], ast.Raise) for handler in block.handlers):
                    message = "this builds part of the graph in a `try` block whose handler recovers from its errors"
                    raise create_lift_error(
                        moved.event, message, "Test for the error's cause with `if` before building."
                    )

    def _iter_late_builders(self, partition: Partition) -> Iterable[StatementExecution]:
        """Yield the statements that compute with a tensor which exists only while a function is traced."""
        traced: set[GraphNode] = set()
        for node in (node for node in self.graph.nodes if node.kind == "tensor"):
            has_traced_input = not traced.isdisjoint(node.inputs)
            if partition.statement_at[node.trace_index]:
                if (
                    has_traced_input
                    or node in self.graph.per_run_nodes
                    or any(s.kind == "variable" for s in node.inputs)
                ):
                    traced.add(node)
            elif has_traced_input and not (node.container or self._is_inline(node)):
                yield node.execution

    def _iter_leaves(self, events: list[StatementExecution]) -> Iterable[StatementExecution]:
        for event in events:
            if event.start in self._fetch_indices:
                continue
            if event.statement not in self.split_statements and not isinstance(event.statement, ast.Pass):
                yield event
            else:
                yield from self._iter_leaves(
                    [child for child in event.children if self._is_split_frame(child.frame, event)]
                )

    def _is_split_frame(self, frame: Frame, caller: StatementExecution) -> bool:
        if frame is caller.frame or frame in self._split_frames or frame.is_module:
            return True
        is_split_call = (
            frame.call is getattr(caller.statement, "value", None) and caller.statement in self.optional_splits
        )
        return is_split_call or isinstance(caller.statement, ast.Pass)

    def _split_more_statements(self, moved_events: list[StatementExecution]) -> bool:
        before = len(self.split_statements), len(self._split_frames)
        calls = Counter((event.statement, event.frame.receiver) for event in moved_events)
        for event in moved_events:
            if can_exit_block(event.statement) or isinstance(event.statement, _IMMOVABLE_STATEMENTS):
                self.split_statements.add(event.statement)
            elif calls[event.statement, event.frame.receiver] and self._should_split(event):
                self.optional_splits.add(event.statement)
        self.split_statements |= self.optional_splits
        self.moved_statements -= self.split_statements
        for statement in self.moved_statements:  # a statement moves for all of its executions
            for event in self.events_by_statement[statement]:
                self._split_frames.update(outer.frame for outer in event.iter_ancestors())
                self.split_statements.update(outer.statement for outer in event.iter_ancestors() if outer is not event)
        self.moved_statements -= self.split_statements
        return before != (len(self.split_statements), len(self._split_frames))

    def _should_split(self, event: StatementExecution) -> bool:
        statement = event.statement
        if isinstance(statement, ast.With):
            return self._is_splittable_block(event)
        if not isinstance(statement, ast.Expr | ast.Assign) or not isinstance(statement.value, ast.Call):
            return False
        frames = {child.frame for child in event.children}
        frame = frames.pop() if len(frames) == 1 else None
        if frame is None or frame.call is not statement.value or frame.receiver not in self._host_instances - {None}:
            return False
        constructs = any(isinstance(callee, ClassValue) for callee in self.trace.callees[statement.value])
        is_repeated = (
            sum(other.node is frame.node and other.receiver is frame.receiver for other in self.trace.frames) > 1
        )
        return (constructs or isinstance(statement, ast.Expr)) and not is_repeated

    def _is_splittable_block(self, event: StatementExecution) -> bool:
        """Return whether `event` is a scope or device block whose per-run statements do not depend on the block."""
        records = self.trace.log[event.start : event.end]
        entered = [
            v for m in records if isinstance(m, Mark) and m.execution is event and m.detail == "with" for v in m.values
        ]
        kinds = {context.api for context in entered if isinstance(context, GraphNode)}
        if not kinds or not kinds <= {"tf.name_scope", "tf.variable_scope", "tf.device", "graph", "Graph"}:
            return False
        if kinds & {"graph", "Graph"}:
            return True
        for child in (child for child in event.children if child in self.per_run_events):
            if isinstance(child.statement, ast.With) and self._is_splittable_block(child):
                continue
            child_records = self.trace.log[child.start : child.end]
            marks = {record.kind for record in child_records if isinstance(record, Mark)}
            is_scope_dependent = marks & {"variables", "scope"} or (
                "slots" in marks and self.graph.variable_names_observed
            )
            if is_scope_dependent or any(
                isinstance(record, GraphNode) and is_summary(record) for record in child_records
            ):
                return False
        has_residual_child = any(child not in self.per_run_events for child in event.children)
        return (
            has_residual_child
            or len(event.children) > 1
            and not self.graph.variable_names_observed
            or any(isinstance(child.statement, ast.With) for child in event.children)
        )

    def _check_headers(self, partition: Partition) -> None:
        """Request hoisting for the per-run nodes that a split statement creates in its own expressions."""
        request = HoistingRequired()
        for node in self._per_run_nodes:
            if not partition.statement_at[node.trace_index]:
                site, frame = node.site, node.frame
                split_event = next(
                    event for event in node.execution.iter_ancestors() if event.statement in self.split_statements
                )
                while frame is not split_event.frame and (outer := frame.calling_frame or frame.closure):
                    site, frame = frame.call or frame.node, outer
                if not isinstance(site, ast.expr) or node.kind == "context":
                    raise create_lift_error(split_event, _MIXED_STAGES_MESSAGE, _SEPARATE_STAGES_ADVICE)
                request.expressions[site] = frame.file
        if request.expressions:
            raise request

    def _link_statements(self, partition: Partition) -> list[StatementExecution]:
        required_events, unresolved = [], None
        for moved in partition.moved_statements:
            def_use = DefUseAnalysis(partition, moved)
            def_use.link_statement()
            required_events += def_use.required_events
            unresolved = unresolved or next(iter(def_use.unresolved_reads), None)
        if unresolved and unresolved.node and not required_events:
            raise LiftError(
                unresolved.frame, unresolved.node, "which tensor this is cannot be followed", _SEPARATE_STAGES_ADVICE
            )
        return required_events

    def _iter_dependent_events(
        self, partition: Partition, leaves: list[StatementExecution]
    ) -> Iterable[StatementExecution]:
        """Yield the statements that use the results of moved statements while the graph is still being built."""
        for leaf in leaves:
            if (
                partition.statement_at[leaf.start]
                or can_exit_block(leaf.statement)
                or isinstance(leaf.statement, _IMMOVABLE_STATEMENTS)
            ):
                continue
            records = self.trace.log[leaf.start : leaf.end]
            producers = [u for r in records if isinstance(r, Read) for u in partition.get_moved_writers(r)]
            allocators = [
                u
                for r in records
                if isinstance(r, Read | Write)
                if (u := partition.get_allocator(r.location.heap_object))
            ]
            input_producers = [
                u
                for r in records
                if isinstance(r, GraphNode)
                for p in r.inputs
                if (u := partition.statement_at[p.trace_index])
            ]
            producers += allocators + [moved for moved in input_producers if self._has_per_run_input(records)]
            if not producers or not self._is_still_building(leaf, max(moved.end for moved in producers)):
                continue
            is_mutation = any(isinstance(r, Write) and partition.get_allocator(r.location.heap_object) for r in records)
            is_alias = isinstance(leaf.statement, ast.Assign) and isinstance(
                leaf.statement.value, ast.Name | ast.Attribute
            )
            if (
                is_mutation
                or is_alias
                or not is_copy_statement(leaf.statement)
                or not self._is_forwarding_only(partition, records)
            ):
                yield leaf

    def _has_per_run_input(self, records: list[object]) -> bool:
        return any(isinstance(r, GraphNode) and not self.graph.per_run_nodes.isdisjoint(r.inputs) for r in records)

    def _is_forwarding_only(self, partition: Partition, records: list[object]) -> bool:
        reads = [record for record in records if isinstance(record, Read) and partition.get_moved_writers(record)]
        plain = all(
            partition.get_version(read) and partition.is_trace_time(read.value, read.trace_index) for read in reads
        )
        return plain and not any(isinstance(record, Mark | GraphNode) for record in records)

    def _is_still_building(self, leaf: StatementExecution, start_index: int) -> bool:
        next_run = bisect_left(self._run_indices, start_index)
        if next_run < len(self._run_indices) and self._run_indices[next_run] < leaf.start:
            return False
        loops = (event for event in leaf.iter_ancestors() if isinstance(event.statement, ast.For | ast.While))
        return not any(loop.start >= start_index for loop in loops if loop is not leaf)

    def _move_required_events(self, events: list[StatementExecution], leaves: list[StatementExecution]) -> bool:
        before, leaf_set = len(self.moved_statements) + len(self.optional_splits), set(leaves)
        request = HoistingRequired()
        for event in events:
            leaf = next((outer for outer in event.iter_ancestors() if outer in leaf_set), None)
            if leaf and not isinstance(leaf.statement, _IMMOVABLE_STATEMENTS):
                self.moved_statements.add(leaf.statement)
            elif displays := self._find_container_literals(event):
                request.expressions |= dict.fromkeys(displays, event.frame.file)
            elif (
                len(self.moved_statements) + len(self.optional_splits) == before
                and event is events[-1]
                and not request.expressions
            ):
                raise create_lift_error(event, _MIXED_STAGES_MESSAGE, _SEPARATE_STAGES_ADVICE)
        if request.expressions:
            raise request
        return len(self.moved_statements) + len(self.optional_splits) > before

    def _find_container_literals(self, event: StatementExecution) -> list[ast.expr]:
        value = getattr(event.statement, "value", None)
        parts = [*value.args, *(k.value for k in value.keywords)] if isinstance(value, ast.Call) else [value]
        containers = (ast.List, ast.Tuple, ast.Dict, ast.ListComp, ast.DictComp)
        literals = [part for part in parts if isinstance(part, containers)]
        return [part for part in literals if any(node in self.trace.values for node in ast.walk(part))]


def _collect_ancestors(events: Iterable[StatementExecution]) -> set[StatementExecution]:
    ancestors: set[StatementExecution] = set()
    for event in events:
        for outer in event.iter_ancestors():
            if outer in ancestors:
                break
            ancestors.add(outer)
    return ancestors
