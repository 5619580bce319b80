"""The partition of a trace into moved statements and residual code, and the def-use links between them."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from tfmigrate.analysis.interpreter.aliasing import find_overlapping_storage
from tfmigrate.analysis.interpreter.trace import Location, Mark, Read, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    NONE,
    Binding,
    Frame,
    GraphNode,
    HeapObject,
    Instance,
    MappingContents,
    SequenceValue,
    StatementExecution,
    Value,
    find_graph_nodes,
    get_constant,
    get_contents,
    get_members,
    walk_value,
)
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.dataflow.inputs import GraphInput, InputAnalysis
from tfmigrate.lift.syntax import is_constant_access


class VariableVersion(NamedTuple):
    """A value that generated code keeps in a local variable: an input, or a location with its reaching definitions."""

    location: Location
    definitions: frozenset[MovedStatement] = frozenset()
    input: GraphInput | None = None


class AccessPath(NamedTuple):
    version: VariableVersion
    suffix: str = ""  # the attributes and subscripts that lead from `version` to the value


@dataclass(eq=False)
class Use:
    """A read of a value that is defined outside a moved statement. `kind` says how it gets `source`.

    "replace" substitutes it for the expression. "seed" initializes the local variable with it. "carry" forwards the
    prior value. "publish" stores it in the location, because a callee reads it from there.
    """

    read: Read
    source: AccessPath | None  # None for a residual value
    kind: Literal["replace", "seed", "publish", "carry"] = "replace"
    is_late_bound: bool = False  # a run-time callback reads it, so it must see the current value on each run


@dataclass(eq=False)
class MovedStatement:
    """One execution of a statement that moves into a function."""

    node: ast.stmt | ast.expr  # an expression for the fetch of a run
    event: StatementExecution
    frame: Frame
    start: int
    end: int
    uses: list[Use] = field(default_factory=list)
    stores: list[Write] = field(default_factory=list)  # those that become local variables
    dependencies: set[MovedStatement] = field(default_factory=set)
    shared_reads: set[Location] = field(default_factory=set)  # of locations that remain on the heap
    shared_writes: set[Location] = field(default_factory=set)
    callee_reads: list[Read] = field(default_factory=list)  # of residual values
    closure_reads: list[Read] = field(default_factory=list)  # of the locals of another statement's call
    local_functions: list[StatementExecution] = field(default_factory=list)  # function definitions that move with it
    once_only_calls: set[tuple[Frame, ast.Call]] = field(default_factory=set)
    container_literals: dict[ast.expr, list[str | AccessPath]] = field(default_factory=dict)  # expanded in place

    @property
    def statement(self) -> ast.stmt:
        return self.event.statement

    @cached_property
    def inputs(self) -> list[GraphInput]:
        """The inputs that the statement reads. It is cached, and valid only after def-use analysis."""
        return list(dict.fromkeys(source.version.input for source in self.get_sources() if source.version.input))

    def get_sources(self) -> list[AccessPath]:
        literal_items = [
            part for parts in self.container_literals.values() for part in parts if isinstance(part, AccessPath)
        ]
        return [*(use.source for use in self.uses if use.source), *literal_items]


class LiveOutUse(NamedTuple):
    """A read, by residual code, of a definition in a moved statement."""

    read: Read
    expr: ast.expr | None  # the read with the attributes and subscripts that follow it
    value: Value
    source: AccessPath
    steps: tuple[Read, ...] = ()  # the reads of those attributes and subscripts


class Partition:
    """A partition of the trace into moved statements and residual code."""

    def __init__(self, graph: GraphAnalysis, inputs: InputAnalysis, events: list[StatementExecution]) -> None:
        self.graph, self.inputs, self.trace = graph, inputs, graph.trace
        self.moved_statements = [MovedStatement(e.statement, e, e.frame, e.start, e.end) for e in events]
        self.statement_at: list[MovedStatement | None] = [None] * (len(self.trace.log) + 1)
        for moved in self.moved_statements:
            self.statement_at[moved.start : moved.end] = [moved] * (moved.end - moved.start)
        self.once_only_writes: set[Write] = set()  # by calls that only the first trace makes
        self.pinned_locations = {write.location for write in self._writes if self._is_indirect_write(write)}

    @cached_property
    def _writes(self) -> list[Write]:
        return self.trace.get_records(Write)

    @cached_property
    def writes_by_location(self) -> dict[Location, list[Write]]:
        writes = defaultdict(list)
        for write in self._writes:
            writes[write.location].append(write)
        return writes

    def _is_indirect_write(self, write: Write) -> bool:
        """Return whether a moved statement makes `write` to a residual location other than by its own assignment."""
        moved = self.statement_at[write.trace_index]
        if moved is None or self.get_allocator(write.location.heap_object) or write.location.name == CONTENT:
            return False
        is_binding = isinstance(write.node, ast.Name | ast.Attribute | ast.FunctionDef | ast.ClassDef | ast.alias)
        return not is_binding or write.frame is not moved.frame

    def get_allocator(self, heap_object: HeapObject) -> MovedStatement | None:
        return self.statement_at[heap_object.birth.start] if heap_object.birth and heap_object.birth.end else None

    def get_moved_writers(self, read: Read) -> frozenset[MovedStatement]:
        if (
            type(read.location.heap_object) is HeapObject
            and isinstance(read.value, GraphNode)
            and read.value.kind == "variable"
        ):
            return frozenset()  # a collection retains a variable once it has been created
        return frozenset(unit for event in read.binding.definitions if (unit := self.statement_at[event.start]))

    def get_residual_writers(self, read: Read) -> list[StatementExecution]:
        return [event for event in read.binding.definitions if event.end and not self.statement_at[event.start]]

    def get_version(self, read: Read) -> VariableVersion | None:
        """Return the version if `read` is of a named location that outlives the moved statements that wrote it."""
        heap_object, name = read.location
        if (
            name == CONTENT
            or not isinstance(heap_object, HeapObject)
            or self.get_allocator(heap_object)
            or type(heap_object) is HeapObject
        ):
            return None
        return VariableVersion(read.location, writers) if (writers := self.get_moved_writers(read)) else None

    def is_trace_time(self, value: Value, trace_index: int) -> bool:
        """Return whether `value` contains anything that exists only while a function is traced."""
        return any(self.is_per_run(inner) or inner in self._input_nodes for inner in walk_value(value, trace_index))

    def has_one_shot_iterator(self, value: Value, trace_index: int) -> bool:
        """Return whether `value` contains an iterator that the first trace would exhaust."""
        return any(
            isinstance(inner, SequenceValue) and inner.is_iterator and not self.get_allocator(inner)
            for inner in walk_value(value, trace_index)
        )

    def is_repeatable(self, effect: Mark) -> bool:
        """Return whether `effect` only advances an iterator that each trace creates anew."""
        return any(isinstance(value, SequenceValue) and self.get_allocator(value) for value in effect.values)

    def is_once_only_state_access(self, record: Read | Write) -> bool:
        """Return whether `record` accesses an object that a once-only call in a moved statement mutates."""
        accessed = {
            record.location.heap_object,
            *(part for part in walk_value(record.value, record.trace_index) if isinstance(part, HeapObject)),
        }
        changed = {write.location.heap_object for write in self.once_only_writes if write.location.name == CONTENT}
        return bool(changed) and any(
            not changed.isdisjoint(find_overlapping_storage(heap_object)) for heap_object in accessed
        )

    def is_per_run(self, value: Value) -> bool:
        if isinstance(value, Instance) and self.get_allocator(value):
            nodes = find_graph_nodes(value, fields=True) + ([value.base] if value.base else [])
            return any(node in self.graph.per_run_nodes or node in self._input_nodes for node in nodes)
        return isinstance(value, GraphNode) and value in self.graph.per_run_nodes

    @cached_property
    def _input_nodes(self) -> set[GraphNode]:
        return {node for node, graph_input in self.inputs.by_node.items() if not graph_input.is_intermediate}

    @cached_property
    def residual_reads(self) -> list[Read]:
        return [read for read in self.trace.get_records(Read) if not self.statement_at[read.trace_index]]

    @cached_property
    def live_outs(self) -> list[LiveOutUse]:
        reads_by_node = {(read.execution, read.node): read for read in self.residual_reads if read.node}
        live_outs = []
        for read in self.residual_reads:
            if version := self.get_version(read):
                expr, value, file = read.node, read.value, read.frame.file
                steps: list[Read] = []
                while (
                    expr
                    and is_constant_access(file, expr, outer := file.get_parent(expr))
                    and (read.execution, outer) in reads_by_node
                ):
                    assert isinstance(outer, ast.expr)
                    expr, value = outer, reads_by_node[read.execution, outer].value
                    steps.append(reads_by_node[read.execution, outer])
                suffix = ast.unparse(expr).removeprefix(ast.unparse(read.node)) if expr and read.node else ""
                live_outs.append(LiveOutUse(read, expr, value, AccessPath(version, suffix), tuple(steps)))
        return live_outs

    @cached_property
    def python_live_out_locations(self) -> set[Location]:
        """The locations of Python values from moved statements that a build assigns for residual code."""
        return {use.read.location for use in self.live_outs if not find_graph_nodes(use.read.value, fields=True)}

    @cached_property
    def live_outs_by_value(self) -> dict[Value, list[LiveOutUse]]:
        by_value = defaultdict(list)
        for live_out in self.live_outs:
            by_value[live_out.value].append(live_out)
        return by_value

    def find_source(self, value: Value, trace_index: int) -> AccessPath | None:
        """Return the access path of a `value` that residual code has forwarded, or None if it is unknown."""
        if path := self.inputs.get_access_path(value):
            return AccessPath(VariableVersion(path[0].location, input=path[0]), path[1])
        live_outs = [h for h in self.live_outs_by_value.get(value, ()) if h.read.trace_index < trace_index]
        sources = list(dict.fromkeys(h.source for h in live_outs if not self.is_overwritten(h, trace_index)))
        # One abstract value stands for all the items of a list, so two subscripts may not mean the same.
        return sources[0] if len({source.suffix for source in sources}) == 1 else None

    def is_overwritten(self, live_out: LiveOutUse, trace_index: int) -> bool:
        """Return whether, by `trace_index`, a moved statement has made the suffix of `live_out` lead to
        another value.
        """
        for step in live_out.steps:
            heap_object, name = step.location
            writes = [
                w
                for w in self.writes_by_location[step.location]
                if step.trace_index < w.trace_index < trace_index and self.statement_at[w.trace_index]
            ]
            positions = _find_positions(get_contents(heap_object, step.trace_index), step.value)
            if any(name != CONTENT or _find_positions(write.value, step.value) != positions for write in writes):
                return True
        return False

    def find_producers(self, source: AccessPath, trace_index: int) -> set[MovedStatement]:
        """Return the moved statements that define or mutate `source` before `trace_index`."""
        live_outs = (
            (h for h in self.live_outs if h.source == source and h.read.trace_index < trace_index)
            if source.suffix
            else ()
        )
        return set(source.version.definitions).union(
            *(self.get_moved_writers(step) for h in live_outs for step in h.steps)
        )

    def get_transitive_closure(self, roots: set[MovedStatement]) -> list[MovedStatement]:
        """Return `roots` and their transitive dependencies, in execution order."""
        closure, pending = set(roots), list(roots)
        while pending:
            unvisited = pending.pop().dependencies - closure
            closure |= unvisited
            pending += unvisited
        return sorted(closure, key=lambda moved: moved.start)

    def create_prior_read(self, moved: MovedStatement, write: Write) -> Read:
        """Return a synthetic read of `write.location` as it is before `moved`."""
        node = write.node if isinstance(write.node, ast.expr) else None
        binding = write.location.heap_object.get_binding_at(write.location.name, moved.start) or Binding(
            NONE, frozenset()
        )
        return Read(node, write.location, binding, binding.value, moved.frame, moved.event, moved.start)


def _find_positions(contents: Value, item: Value) -> object:
    """Return the keys or indices at which `contents` holds `item`. A negative index depends on the length too."""
    if isinstance(contents, MappingContents):
        return [get_constant(entry.key) for entry in contents.entries if entry.value is item]
    return [member is item for member in get_members(contents)]
