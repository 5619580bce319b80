"""Captures the free variables of moved statements.

A function's body runs when it is first traced, which is later than the original statement and, for a method, outside
the call that built the graph. A value that has changed by then, or is out of scope, is saved under a new name.
"""

import ast
from collections.abc import Callable

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.syntax import iter_free_names
from tfmigrate.analysis.interpreter.trace import Location, Read
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    External,
    Frame,
    GraphNode,
    HeapObject,
    Instance,
    StatementExecution,
    UnknownPythonValue,
    find_graph_nodes,
    get_options,
    is_none,
    walk_value,
)
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.planning.access_paths import AccessPathResolver, Scope
from tfmigrate.lift.slicing.mutations import find_changes, find_mutated_parts, is_changed, is_copyable, is_stale
from tfmigrate.lift.slicing.partition import MovedStatement
from tfmigrate.lift.syntax import get_name_hint, is_side_effect_free
from tfmigrate.source.file import SourceFile

_RENAME_ADVICE = "Give the later value a name of its own."


class CaptureAnalysis:
    def __init__(self, resolver: AccessPathResolver, allocate_name: Callable[[list[str], bool], str]) -> None:
        self.resolver, self.partition, self._allocate_name = resolver, resolver.partition, allocate_name
        self._names: dict[object, str] = {}
        self.snapshots_before: dict[tuple[SourceFile, ast.stmt], list[str]] = {}
        self.snapshots_after: dict[tuple[SourceFile, ast.stmt], list[str]] = {}
        self.live_reads: list[Read] = []
        self.access_strategies: dict[object, set[object]] = {}  # if two instances differ, all take a snapshot

    def is_location_changed(self, location: Location, start_index: int, last_use_index: int) -> bool:
        return bool(find_changes(self.partition, location, start_index, last_use_index))

    def find_mutated_objects(self, read: Read, last_use_index: int) -> list[HeapObject]:
        return find_mutated_parts(self.partition, read, last_use_index)

    def is_in_scope(self, read: Read, scope: Scope) -> bool:
        by_name = read.node is None or isinstance(read.node, ast.Name)
        return read.location.heap_object in scope.get_visible_frames() or not by_name or _is_standard_import(read)

    def is_stale(self, read: Read, last_use_index: int) -> bool:
        return is_stale(self.partition, read, last_use_index)

    def can_capture_by_reference(self, read: Read, scope: Scope, last_use_index: int) -> bool:
        """Return whether `read.location` is visible in `scope`, and neither rebound nor mutated up to
        `last_use_index`.
        """
        return self.is_in_scope(read, scope) and not self.is_stale(read, last_use_index)

    def find_alias(self, read: Read, scope: Scope, last_use_index: int) -> str | None:
        """Return another expression for `read.value` that is valid in `scope`, or None."""
        if self.find_mutated_objects(read, last_use_index):
            return None
        value = read.value
        is_object = isinstance(value, Instance) or (
            isinstance(value, GraphNode) and value.kind == "variable" and value.api in _SINGLE_VARIABLE_APIS
        )
        paths = (
            {
                self.resolver.find_path_to(scope, value, trace_index)
                for trace_index in (read.trace_index, last_use_index)
            }
            if is_object
            else {None}
        )
        path = paths.pop() if len(paths) == 1 else None
        return self.resolver.use_path(path) if path else self._find_attribute_alias(read, scope, last_use_index)

    def _find_attribute_alias(self, read: Read, scope: Scope, last_use_index: int) -> str | None:
        """Return the attribute in which the constructor stores `read.value`, as in `self.rate = rate`, or None."""
        for other in self.partition.residual_reads if scope.receiver else ():
            if (
                other.location == read.location
                and other.binding.definitions == read.binding.definitions
                and other.trace_index < last_use_index
            ):
                match other.execution.statement:
                    case ast.Assign() as statement if name := _get_assigned_attribute(statement, other.node):
                        location = Location(other.frame.receiver or other.frame, name)
                        is_unconditional = other.execution.statement in getattr(other.frame.node, "body", ())
                        if (
                            location.heap_object is scope.receiver
                            and is_unconditional
                            and not self.is_location_changed(location, other.execution.end, last_use_index)
                        ):
                            self.resolver.used.add(location)
                            return f"self.{name}"
        return None

    def take_snapshot(self, read: Read, moved: MovedStatement, scope: Scope, last_use_index: int) -> str:
        node = read.node or ast.Name(read.location.name)
        if not isinstance(node, ast.Name) and not self._can_evaluate_before(node, read, moved):
            raise LiftError(read.frame, node, "this value changes after the graph is built from it", _RENAME_ADVICE)
        text = ast.unparse(node)
        writers = sorted(read.binding.definitions, key=lambda event: event.start)
        key = (moved.frame.node, text, *(event.statement for event in writers if event.frame is moved.frame))
        if mutated := self.find_mutated_objects(read, last_use_index):
            key, text = (*key, moved.statement), self._format_copy(read, moved, mutated, text)
        self.live_reads.append(read)
        event = (
            read.execution
            if read.execution.frame is moved.frame and not moved.event.contains_index(read.trace_index)
            else moved.event
        )
        name = self._get_snapshot_name(key, get_name_hint(node) or "value", scope)
        if read.binding.certain or not isinstance(read.location.heap_object, Frame):
            self._add_snapshot(
                self.snapshots_before, self._find_hoist_target(event, read, text), name, text, deduplication_key=key
            )
        elif all(isinstance(w.statement, ast.Assign | ast.FunctionDef) and w.frame is moved.frame for w in writers):
            for writer in writers:
                self._add_snapshot(self.snapshots_after, writer, name, text)
        else:
            self._add_snapshot(self.snapshots_before, event, name, text)
        return name

    def _can_evaluate_before(self, node: ast.expr, read: Read, moved: MovedStatement) -> bool:
        """Return whether `node`, which may be conditional or in a lambda, has the same value just before `moved`."""
        names = {name for name in ast.walk(node) if isinstance(name, ast.Name)}
        if not is_side_effect_free(node) or (
            read.frame is not moved.frame and not names <= set(iter_free_names(moved.node))
        ):
            return False
        reads = [
            r for r in self.partition.trace.get_records(Read, moved.start, moved.end) if r.node in set(ast.walk(node))
        ]
        owners = [r for r in reads if r.node is not node]
        is_bound = all(r.binding.certain for r in reads) and not any(
            is_none(o) for r in owners for o in get_options(r.value)
        )
        is_outer = not any(moved.start <= writer.start < moved.end for r in owners for writer in r.binding.definitions)
        return is_outer and (is_bound or read.execution is moved.event and read.frame is moved.frame)

    def _format_copy(self, read: Read, moved: MovedStatement, mutated: list[HeapObject], text: str) -> str:
        """Return an expression for a copy of `text` that is independent of the later changes to `mutated`."""
        value, node = read.value, read.node or moved.node
        is_deep = not set(mutated) <= set(get_options(value)) or (
            isinstance(value, UnknownPythonValue) and "numpy" not in value.origin
        )
        parent = read.frame.file.get_parent(node)
        consumer = read.frame.file.get_parent(parent) if isinstance(parent, ast.keyword) else parent
        is_operand = isinstance(consumer, ast.BinOp) or any(
            operation.site is consumer
            for operation in self.partition.trace.get_records(GraphNode, moved.start, moved.end)
        )
        if is_operand and isinstance(value, UnknownPythonValue) and is_in_category(value.origin, "file mappings"):
            return f"np.array({text})"
        trace = self.partition.trace
        callback_reads = {r.value for callback in trace.run_time_callbacks for r in callback.reads}
        # A snapshot is taken before the build that makes the pending once-only calls.
        earlier = (w for h in mutated for w in find_changes(self.partition, Location(h, CONTENT), -1, moved.end))
        if (
            (is_deep and find_graph_nodes(value, read.trace_index, fields=True))
            or not (is_operand or all(map(is_copyable, mutated)))
            or (not is_operand and not callback_reads.isdisjoint(mutated))
            or not self.partition.once_only_writes.isdisjoint(earlier)
        ):
            message = f"`{text}` changes after the graph is built from it"
            raise LiftError(read.frame, node, message, "Build the graph from a copy of the data.", moved.event)
        return f"copy.{'deepcopy' if is_deep else 'copy'}({text})"

    def _find_hoist_target(self, event: StatementExecution, read: Read, text: str) -> StatementExecution:
        """Return the outermost statement around `event` before which the value of `read` is already defined."""
        start_index = max((writer.start for writer in read.binding.definitions), default=-1)
        while (
            text.isidentifier() and (outer := event.parent) and outer.frame is event.frame and outer.start > start_index
        ):
            event = outer
        return event

    def resolve_spec(
        self, graph_input: GraphInput, moved_statements: list[MovedStatement], scope: Scope, trace_index: int
    ) -> str:
        """Return an expression for the spec of `graph_input`. An instance that only receives the input stores
        the spec.
        """
        if path := self.resolver.find_spec_path(scope, graph_input, trace_index):
            return self.resolver.use_path(path)
        for moved in (moved for moved in moved_statements if scope.receiver and moved.frame.receiver is scope.receiver):
            for use in (
                use for use in moved.uses if use.source and use.source.version.input is graph_input and use.read.node
            ):
                if path := self.resolver.find_spec_path(Scope(moved.frame), graph_input, moved.start):
                    key = (moved.frame.node, path.text)
                    name = self._get_snapshot_name(key, f"{get_name_hint(use.read.node or moved.node)}_spec", scope)
                    self._add_snapshot(
                        self.snapshots_before, moved.event, name, self.resolver.use_path(path), deduplication_key=key
                    )
                    return name
        write = graph_input.writes[0]
        raise LiftError(
            write.frame,
            write.execution.statement,
            "this placeholder is out of reach where it is needed",
            "Keep it on the model.",
        )

    def _get_snapshot_name(self, key: object, stem: str, scope: Scope) -> str:
        if key not in self._names:
            preferred_names = [stem, f"_{stem}"] if scope.receiver else [f"{stem}_when_built"]
            self._names[key] = "self." * bool(scope.receiver) + self._allocate_name(
                preferred_names, bool(scope.receiver)
            )
        return self._names[key]

    def _add_snapshot(
        self,
        snapshots: dict[tuple[SourceFile, ast.stmt], list[str]],
        event: StatementExecution,
        name: str,
        text: str,
        deduplication_key: object = None,
    ) -> None:
        file, statement = event.frame.file, event.statement
        assignment = f"{self._rename_receiver(event, name)} = {text}"
        earlier = (other for (f, other), lines in snapshots.items() if f is file and assignment in lines)
        if deduplication_key is None or not any(_is_dominator(file, other, statement) for other in earlier):
            lines = snapshots.setdefault((file, statement), [])
            lines += [assignment] * (assignment not in lines)

    def _rename_receiver(self, event: StatementExecution, name: str) -> str:
        node = event.frame.node
        if name.startswith("self.") and isinstance(node, ast.FunctionDef):
            return node.args.args[0].arg + name.removeprefix("self")
        return name

    def check_callee_reads(self, moved: MovedStatement, last_use_index: int) -> None:
        """Raise `LiftError` if a callee of `moved` reads a value that changes later, since no snapshot can
        replace it.
        """
        copied = (
            use.read
            for use in moved.uses
            if not (use.source or use.is_late_bound) and self.find_mutated_objects(use.read, last_use_index)
        )
        snapshotted = {inner for read in copied for inner in walk_value(read.value, read.trace_index)}
        snapshotted |= {
            field
            for parent in snapshotted
            if isinstance(parent, UnknownPythonValue)
            for field in parent.fields.values()
        }
        self.live_reads += moved.callee_reads
        changed_once = {write.location for write in self.partition.once_only_writes}
        for read in (r for r in (*moved.callee_reads, *(use.read for use in moved.uses)) if r.location in changed_once):
            later = (
                w
                for w in self.partition.writes_by_location.get(read.location, ())
                if w.trace_index > read.trace_index and not isinstance(w.node, ast.Call)
            )
            if not self.partition.once_only_writes.isdisjoint(later):
                raise LiftError(
                    read.frame,
                    read.node or read.execution.statement,
                    "this value changes while the graph is built",
                    _RENAME_ADVICE,
                )
        for read in moved.callee_reads:
            has_changed = is_changed(self.partition, read, read.location, last_use_index)
            has_changed |= not snapshotted.issuperset(self.find_mutated_objects(read, last_use_index))
            if has_changed and read.location.heap_object not in snapshotted:
                message = "this value changes after the graph is built from it"
                raise LiftError(read.frame, read.node or read.execution.statement, message, _RENAME_ADVICE, moved.event)


_SINGLE_VARIABLE_APIS = ("tf.Variable", "tf.get_variable", "tf.train.get_or_create_global_step")


def _get_assigned_attribute(statement: ast.Assign, value: ast.expr | None) -> str:
    """Return the attribute of `self` to which `statement` assigns the node `value`, or ""."""
    pairs = [(target, statement.value) for target in statement.targets]
    if isinstance(targets := statement.targets[0], ast.Tuple) and isinstance(values := statement.value, ast.Tuple):
        pairs = list(zip(targets.elts, values.elts, strict=False))
    attributes = (target for target, source in pairs if source is value and isinstance(target, ast.Attribute))
    return next((target.attr for target in attributes if getattr(target.value, "id", "") == "self"), "")


def _is_standard_import(read: Read) -> bool:
    """Return whether `read` is the conventional `tf` or `np`, whose import is added where it is missing."""
    return isinstance(read.value, External) and (read.location.name, read.value.name) in (("tf", "tf"), ("np", "numpy"))


def _is_dominator(file: SourceFile, first: ast.stmt, second: ast.stmt) -> bool:
    block = file.get_parent(first)
    inner: ast.AST | None = second
    while inner is not None and file.get_parent(inner) is not block:
        inner = file.get_parent(inner)
    branches = (getattr(block, name, ()) for name in ("body", "orelse"))
    return any(first in branch and inner in branch for branch in branches) and first.lineno <= second.lineno
