"""Replaces the values that are live out of the moved code.

The residual code gets a label for a tensor that it only passes on. For a variable, a shape or any other value that it
uses, it gets the value from the call that creates the variables.
"""

import ast

from tfmigrate.analysis.interpreter.trace import Mark, Read, Write
from tfmigrate.analysis.interpreter.values import (
    FunctionValue,
    GraphNode,
    HeapObject,
    Value,
    find_graph_nodes,
    walk_value,
)
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.planning.feeds import FeedAnalysis
from tfmigrate.lift.planning.run_slices import get_live_out_label
from tfmigrate.lift.slicing.partition import LiveOutUse, MovedStatement, Partition, VariableVersion
from tfmigrate.lift.syntax import is_copy_statement, is_within

_SEPARATE_STATE_ADVICE = "Keep what the rest of the program needs apart from the code that computes tensors."


class LiveOutAnalysis:
    def __init__(
        self, partition: Partition, feeds: FeedAnalysis, removed_nodes: set[ast.AST], fetched_labels: set[str]
    ) -> None:
        """`fetched_labels` are the labels by which some step selects its results."""
        self.partition, self.feeds, self.removed_nodes = partition, feeds, removed_nodes
        self._fetched_labels = fetched_labels
        self.labels: dict[LiveOutUse, str] = {}
        # With the statements that define or mutate the value.
        self.exports: dict[VariableVersion, set[MovedStatement]] = {}
        self.duplicated_statements: set[ast.stmt] = set()  # both moved and residual
        live = [h for h in partition.live_outs if not is_within(h.read.frame.file, h.read.node, removed_nodes)]
        self._used_values = self._find_used_values({node for h in live for node in ast.walk(h.expr or ast.Pass())})
        for live_out in live:
            self._classify_live_out(live_out)

    def _find_used_values(self, access_nodes: set[ast.AST]) -> set[Value]:
        partition, used = self.partition, set[Value]()
        for trace_index, record in enumerate(partition.trace.log):
            if partition.statement_at[trace_index] or not isinstance(record, Mark | GraphNode | Read | Write):
                continue
            node = record.site if isinstance(record, GraphNode) else record.node
            if is_within(record.frame.file, node, self.removed_nodes):
                continue
            if isinstance(record, Mark) and record.kind in ("shape", "name"):
                used.update(record.values)
            elif isinstance(record, GraphNode):
                used.update(record.inputs)
            elif isinstance(record, Read | Write) and (
                allocator := partition.get_allocator(heap_object := record.location.heap_object)
            ):
                if isinstance(record, Write):
                    message = "this changes an object that holds tensors"
                    writers = (moved for moved in partition.moved_statements if record.location in moved.shared_writes)
                    compound = next((moved for moved in writers if moved.event.children), allocator)
                    raise LiftError(
                        record.frame, record.execution.statement, message, _SEPARATE_STATE_ADVICE, compound.event
                    )
                if node not in access_nodes and not self._is_read_by_run(record):
                    used.add(heap_object)
        return used

    def _is_read_by_run(self, read: Read) -> bool:
        return read.node is None and any(
            run.arguments_end <= read.trace_index < run.trace_index for run in self.partition.graph.runs
        )

    def _classify_live_out(self, live_out: LiveOutUse) -> None:
        partition, read, version = self.partition, live_out.read, live_out.source.version
        reachable = list(walk_value(live_out.value, read.trace_index))
        nodes = find_graph_nodes(live_out.value, read.trace_index)
        is_key = self.feeds.uses_identity_keys and is_within(read.frame.file, read.node, self.feeds.keys)
        has_inputs = any(
            node in partition.inputs.by_node and node not in partition.graph.per_run_nodes for node in nodes
        )
        if not any(map(partition.is_per_run, reachable)) and has_inputs:
            if all(is_copy_statement(moved.statement) and not moved.dependencies for moved in version.definitions):
                self.duplicated_statements.update(moved.statement for moved in version.definitions)
                return
            if self.feeds.uses_identity_keys:
                raise LiftError(
                    read.frame,
                    read.node or read.execution.statement,
                    "this placeholder is reached through the model",
                    _SEPARATE_STATE_ADVICE,
                )
        is_trace_time = not isinstance(live_out.value, HeapObject) or all(
            partition.is_trace_time(v, read.trace_index) for v in reachable
        )
        is_used = (
            is_key
            or not is_trace_time
            or any(value in self._used_values for value in reachable if value not in partition.graph.fed_constants)
        )
        is_fetch = is_within(read.frame.file, read.node, {run.fetch for run in partition.graph.runs})
        is_selected = get_live_out_label(live_out) in self._fetched_labels
        if partition.is_trace_time(live_out.value, read.trace_index) and ((is_fetch and is_selected) or not is_used):
            self.labels[live_out] = get_live_out_label(live_out)
        elif is_selected and not is_key and not self._is_attribute_base(live_out):
            message = "this tensor is both looked at and passed on to be fetched"
            raise LiftError(read.frame, read.node or read.execution.statement, message, _SEPARATE_STATE_ADVICE)
        elif not isinstance(read.execution.statement, ast.ImportFrom) or self._is_imported_for_use(read):
            heap_objects = set(walk_value(live_out.value, read.trace_index, fields=True))
            closures = {
                part.closure
                for part in heap_objects
                if isinstance(part, FunctionValue) and partition.get_allocator(part.closure)
            }
            heap_objects |= {*closures, *(step.location.heap_object for step in live_out.steps)}
            heap_objects |= {
                part for frame in closures for cell in frame.cells.values() for part in walk_value(cell.value)
            }
            earlier = (moved for moved in partition.moved_statements if moved.start < read.trace_index)
            mutators = {
                moved
                for moved in earlier
                if any(location.heap_object in heap_objects for location in moved.shared_writes)
            }
            self.exports.setdefault(version, set()).update(version.definitions, mutators)

    def _is_attribute_base(self, live_out: LiveOutUse) -> bool:
        """Return whether the expression of `live_out` is the base of an attribute access, as in `output.shape`."""
        parent = live_out.read.frame.file.get_parent(live_out.expr) if live_out.expr else None
        return isinstance(parent, ast.Attribute)

    def _is_imported_for_use(self, read: Read) -> bool:
        return any(read.execution in other.binding.definitions for other in self.partition.trace.get_records(Read))
