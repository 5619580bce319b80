"""Resolves the definition scope and insertion point of each generated function, and access paths between scopes."""

import ast
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tfmigrate.analysis.interpreter.syntax import can_exit_block
from tfmigrate.analysis.interpreter.trace import Location
from tfmigrate.analysis.interpreter.values import (
    RUNTIME_KINDS,
    Const,
    Frame,
    GraphNode,
    HeapObject,
    Instance,
    MappingContents,
    MappingValue,
    ModuleValue,
    SequenceContents,
    SequenceValue,
    StatementExecution,
    Value,
    get_contents,
    get_options,
    is_none,
    walk_value,
)
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.planning.run_slices import DefinitionScope
from tfmigrate.lift.slicing.def_use import is_direct_call
from tfmigrate.lift.slicing.partition import MovedStatement, Partition
from tfmigrate.lift.syntax import get_enclosing_block

_MAX_PATH_DEPTH = 4


class Scope(NamedTuple):
    """The names that code can read: those of `frame` and, in a generated method, `self`."""

    frame: Frame
    receiver: Instance | None = None

    def get_visible_frames(self) -> list[Frame]:
        return self.frame.get_visible_frames()


class AccessExpression(NamedTuple):
    text: str
    locations: tuple[Location, ...]


class InsertionPoint(NamedTuple):
    """A position between two statements."""

    event: StatementExecution
    after: bool = True


class AccessPathResolver:
    def __init__(self, partition: Partition) -> None:
        self.partition = partition
        self.renamed: dict[tuple[Location, StatementExecution], str] = {}  # a location's new name, by definition
        self.exported: set[Location] = set()
        self.used: set[Location] = set()  # referenced by generated code, and therefore live
        self._candidate_names: dict[HeapObject, list[str]] = {}
        self._definition_scopes: dict[Frame, DefinitionScope] = {}

    def get_frame_scope(self, frame: Frame) -> DefinitionScope:
        if frame not in self._definition_scopes:
            self._definition_scopes[frame] = (
                frame.receiver if frame.receiver and self._is_instance_state(frame) else frame
            )
        return self._definition_scopes[frame]

    def _is_instance_state(self, frame: Frame) -> bool:
        """Return whether the nodes that the method `frame` creates belong to its instance, and not only to the call."""
        graph = self.partition.graph
        runs = [run for run in graph.runs if frame.start <= run.trace_index < frame.end]
        if getattr(frame.node, "name", "") == "__init__" or not any(graph.needed[r] - graph.initializers for r in runs):
            return True
        created = {
            node
            for node in self.partition.trace.get_records(GraphNode, frame.start, frame.end)
            if node in graph.per_run_nodes
        }
        return any(run.trace_index >= frame.end and not created.isdisjoint(graph.needed[run]) for run in graph.runs)

    def get_definition_scope(self, moved: MovedStatement) -> DefinitionScope:
        if isinstance(moved.frame.node, ast.ClassDef):
            raise create_lift_error(moved.event, "part of the graph is built in a class body", "Build it in a method.")
        return self.get_frame_scope(moved.frame)

    def get_body_scope(self, definition_scope: DefinitionScope, method_frame: Frame) -> Scope:
        """Return the scope of a generated body. For a method, `method_frame` is a call of a method of the
        same class.
        """
        if isinstance(definition_scope, Frame):
            return Scope(definition_scope)
        return Scope(method_frame.closure or method_frame, definition_scope)

    def find_path(
        self, scope: Scope, matches: Callable[[Value], bool], trace_index: int, preferred_names: Iterable[str] = ()
    ) -> AccessExpression | None:
        """Return the shortest expression for a value that `matches`, starting from `preferred_names` if possible."""
        roots, preferred = list(self._iter_roots(scope, trace_index)), set(preferred_names)
        first = [root for root in roots if root[0].text in preferred]
        return self._search_paths(first, matches, trace_index) or self._search_paths(roots, matches, trace_index)

    def find_path_to(
        self, scope: Scope, target: Value, trace_index: int, preferred_names: Iterable[str] = ()
    ) -> AccessExpression | None:
        def is_target(value: Value) -> bool:
            return (value.frame if isinstance(value, ModuleValue) else value) is target

        return self.find_path(scope, is_target, trace_index, preferred_names)

    def find_spec_path(
        self, scope: Scope, graph_input: GraphInput, trace_index: int, preferred_names: Iterable[str] = ()
    ) -> AccessExpression | None:
        def is_spec(value: Value) -> bool:
            if graph_input.is_intermediate:
                return value is graph_input.writes[0].value
            return self.partition.inputs.get_access_path(value) == (graph_input, "")

        return self.find_path(scope, is_spec, trace_index, preferred_names)

    def find_import(self, scope: Scope, module: Frame) -> ast.ImportFrom | None:
        """Return the statement by which the module of `scope` imports names from `module`."""
        importer = scope.frame.module
        reads = (
            read
            for read in self.partition.residual_reads
            if read.frame is importer and read.location.heap_object is module
        )
        return next((r.execution.statement for r in reads if isinstance(r.execution.statement, ast.ImportFrom)), None)

    def is_called_directly(self, frame: Frame) -> bool:
        return isinstance(frame.node, ast.FunctionDef) and is_direct_call(self.partition, frame)

    def use_path(self, path: AccessExpression) -> str:
        self.used.update(path.locations)
        return path.text

    def _iter_roots(self, scope: Scope, trace_index: int) -> Iterator[tuple[AccessExpression, Value]]:
        if scope.receiver:
            yield AccessExpression("self", ()), scope.receiver
        shadowed: set[str] = {"self"} if scope.receiver else set()
        for frame in scope.get_visible_frames():
            for name, path, value in self._iter_cells(frame, trace_index):
                if name not in shadowed:
                    yield path, value
            shadowed |= frame.local_names

    def _get_candidate_names(self, heap_object: HeapObject) -> list[str]:
        """Return the cells of `heap_object` that ever hold a search target, or a value that may lead to one."""
        if heap_object not in self._candidate_names:
            self._candidate_names[heap_object] = [
                name
                for name, history in heap_object.history.items()
                if name.isidentifier() and any(map(self._may_lead_to_target, {b.value for _, b in history if b}))
            ]
        return self._candidate_names[heap_object]

    def _may_lead_to_target(self, value: Value) -> bool:
        inputs = self.partition.inputs.by_node
        return any(
            isinstance(inner, Instance | ModuleValue)
            or (isinstance(inner, GraphNode) and (inner in inputs or inner.kind == "variable"))
            for inner in walk_value(value)
        )

    def _iter_cells(self, heap_object: HeapObject, trace_index: int) -> Iterator[tuple[str, AccessExpression, Value]]:
        for name in self._get_candidate_names(heap_object):
            location, binding = Location(heap_object, name), heap_object.get_binding_at(name, trace_index)
            if binding is None:
                continue
            if location in self.exported or not any(
                self.partition.statement_at[event.start] for event in binding.definitions
            ):
                current_names = {self.renamed.get((location, event), name) for event in binding.definitions}
                if len(current_names) == 1:
                    yield name, AccessExpression(current_names.pop(), (location,)), binding.value

    def _search_paths(
        self, roots: list[tuple[AccessExpression, Value]], matches: Callable[[Value], bool], trace_index: int
    ) -> AccessExpression | None:
        pending = deque((path, value, 0) for path, value in roots)
        seen: set[Value] = set()
        while pending:
            path, value, depth = pending.popleft()
            non_null = [option for option in get_options(value) if not is_none(option)]
            if matches(value) or (len(non_null) == 1 and matches(non_null[0])):
                return path
            if len(non_null) == 1 and non_null[0] not in seen and depth < _MAX_PATH_DEPTH:
                seen.add(non_null[0])
                for step, inner in self._iter_members(non_null[0], trace_index):
                    pending.append(
                        (AccessExpression(path.text + step.text, path.locations + step.locations), inner, depth + 1)
                    )
        return None

    def _iter_members(self, value: Value, trace_index: int) -> Iterator[tuple[AccessExpression, Value]]:
        heap_object = value.frame if isinstance(value, ModuleValue) else value
        if not isinstance(heap_object, HeapObject) or self.partition.get_allocator(heap_object):
            return
        contents = (
            get_contents(heap_object, trace_index) if isinstance(heap_object, SequenceValue | MappingValue) else None
        )
        if isinstance(contents, SequenceContents):
            yield from ((AccessExpression(f"[{index}]", ()), item) for index, item in enumerate(contents.known))
        elif isinstance(contents, MappingContents):
            named = (entry for entry in contents.entries if isinstance(entry.key, Const))
            yield from (
                (AccessExpression(f"[{getattr(entry.key, 'value', None)!r}]", ()), entry.value) for entry in named
            )
        elif isinstance(heap_object, Instance | Frame):
            yield from (
                (path._replace(text=f".{path.text}"), inner)
                for _, path, inner in self._iter_cells(heap_object, trace_index)
            )

    def find_insertion_point(
        self, frame: Frame, prerequisites: list[tuple[StatementExecution, bool]], first_use: int
    ) -> InsertionPoint | None:
        """Return a point after `prerequisites` and before `first_use`.

        Each prerequisite has a flag, which is true if the definition is unused on the paths without it.
        """
        anchors = [
            anchor
            for event, is_required in prerequisites
            if (anchor := self._find_anchor(frame, event, is_required, first_use))
        ]
        if not anchors:
            chain = [
                e
                for e in self._get_event_at(first_use).iter_ancestors()
                if e.frame is frame and e.statement in _get_body(frame)
            ]
            last_ready = max((event.end for event, _ in prerequisites), default=0)
            return InsertionPoint(chain[0], after=False) if chain and last_ready <= chain[0].start else None
        anchor = max(anchors, key=lambda event: event.end)
        if anchor.end > first_use + 1 or any(event.end > anchor.end for event, _ in prerequisites):
            return None
        siblings = anchor.parent.children if anchor.parent else self.partition.trace.root_executions
        block = get_enclosing_block(frame.file, anchor.statement)
        for event in siblings[siblings.index(anchor) + 1 :]:
            if event.end > first_use or event.frame is not frame or event.statement not in block:
                break
            if can_exit_block(event.statement) or block.index(event.statement) <= block.index(anchor.statement):
                break
            if self._has_session_run(event):
                break
            anchor = event if self._has_graph_construction(event) else anchor
        return InsertionPoint(anchor)

    def _has_session_run(self, event: StatementExecution) -> bool:
        graph = self.partition.graph
        return any(
            event.contains_index(run.trace_index) and graph.needed[run] - graph.initializers for run in graph.runs
        )

    def _has_graph_construction(self, event: StatementExecution) -> bool:
        nodes = self.partition.trace.get_records(GraphNode, event.start, event.end)
        creates_nodes = any(
            node.kind not in RUNTIME_KINDS and node not in self.partition.graph.initializers for node in nodes
        )
        return creates_nodes or self.partition.statement_at[event.start] is not None

    def _get_event_at(self, trace_index: int) -> StatementExecution:
        return next(
            event
            for event in reversed(self.partition.trace.get_records(StatementExecution, 0, trace_index + 1))
            if event.contains_index(trace_index)
        )

    def _find_anchor(
        self, frame: Frame, event: StatementExecution, is_required: bool, first_use: int
    ) -> StatementExecution | None:
        anchor = next((outer for outer in event.iter_ancestors() if outer.frame is frame), None)
        while anchor and (outer := anchor.parent) and outer.frame is frame and not outer.contains_index(first_use):
            if isinstance(outer.statement, ast.Pass) or (is_required and not isinstance(outer.statement, ast.With)):
                break
            if outer.children and isinstance(outer.children[-1].statement, ast.Return):
                break  # a definition after `outer` would be unreachable
            anchor = outer
        return anchor


def _get_body(frame: Frame) -> list[ast.stmt]:
    body = getattr(frame.node, "body", [])
    return body if isinstance(body, list) else []


def get_definition_node(definition_scope: DefinitionScope, method_frame: Frame) -> ast.AST:
    """Return the module, function or class node that contains the definition."""
    if isinstance(definition_scope, Frame):
        return definition_scope.node
    owner = method_frame.function.owner if method_frame.function else None
    assert owner is not None and owner.node is not None
    return owner.node
