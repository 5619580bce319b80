"""Computes the uses and definitions of one moved statement, and the statements that must move with it."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.syntax import iter_free_names
from tfmigrate.analysis.interpreter.trace import Location, Mark, Read, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    NONE,
    Binding,
    ClassValue,
    Const,
    Frame,
    FunctionValue,
    GraphNode,
    HeapObject,
    Instance,
    MappingContents,
    MappingValue,
    SequenceContents,
    SequenceValue,
    StatementExecution,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_contents,
    walk_value,
)
from tfmigrate.lift.errors import LiftError, create_lift_error
from tfmigrate.lift.slicing.mutations import is_in_once_only_call, is_method_lookup
from tfmigrate.lift.slicing.partition import AccessPath, MovedStatement, Partition, Use, VariableVersion
from tfmigrate.lift.syntax import is_copy_statement, is_within, iter_ancestors


class DefUseAnalysis:
    """Populates a moved statement. `required_events` collects the residual statements that must move too."""

    def __init__(self, partition: Partition, moved: MovedStatement) -> None:
        self.partition, self.moved, self.file = partition, moved, moved.frame.file
        self.log = partition.trace.log
        self.required_events: list[StatementExecution] = []
        self.unresolved_reads: list[Read] = []
        self.reads = partition.trace.get_records(Read, moved.start, moved.end)
        self.writes = partition.trace.get_records(Write, moved.start, moved.end)
        self._moved_nodes: set[ast.AST] = {moved.node}
        self._callbacks = {node for callback in partition.trace.run_time_callbacks for node in callback.definitions}

    def link_statement(self) -> None:
        self._link_writes()
        free_reads = [
            read
            for read in self.reads
            if not self._is_local_object(read.location.heap_object) and self._is_repeated(read)
        ]
        self._include_local_functions(free_reads)
        replaced: set[ast.AST] = set()
        for read in sorted([*free_reads, *self._iter_unreached_reads()], key=self._get_read_depth):
            if is_method_lookup(read):
                continue
            is_direct = self._is_direct_read(read)
            if is_direct and read.node and is_within(self.file, self.file.get_parent(read.node), replaced):
                continue
            self._link_read(read, is_direct)
            if is_direct and read.node and self._is_replaced(read):
                replaced.add(read.node)
        self.moved.dependencies.discard(self.moved)
        self._check_callback_variables()

    def _check_callback_variables(self) -> None:
        """A run-time callback must not read a variable that becomes a local of the function and is assigned later."""
        unit, stored = self.moved, {write.location for write in self.moved.stores}
        callbacks = (
            callback for callback in self.partition.trace.run_time_callbacks if callback.trace_index >= unit.start
        )
        for read in (read for callback in callbacks for read in callback.reads if read.location in stored):
            if any(
                write.trace_index >= max(unit.end, read.trace_index)
                for write in self.partition.writes_by_location[read.location]
            ):
                message = f"a callback that runs with the graph reads `{read.location.name}`, which is assigned later"
                raise LiftError(read.frame, read.node or unit.node, message, _RENAME_ADVICE)

    def _is_replaced(self, read: Read) -> bool:
        last = self.moved.uses[-1] if self.moved.uses else None
        return read.node in self.moved.container_literals or bool(last and last.read is read and last.source)

    def _get_read_depth(self, read: Read) -> int:
        return sum(1 for _ in iter_ancestors(self.file, read.node)) if self._is_direct_read(read) else 0

    def _is_local_object(self, heap_object: HeapObject) -> bool:
        """Return whether each execution of the statement allocates `heap_object` again."""
        if isinstance(self.moved.node, ast.stmt):
            return self.partition.get_allocator(heap_object) is self.moved
        allocation_index = (
            heap_object.history[CONTENT][0][0]
            if CONTENT in heap_object.history
            else getattr(heap_object, "start", None)
        )
        if heap_object.birth is self.moved.event:
            return (
                allocation_index is None
                or not allocation_index
                or self.moved.start <= allocation_index <= self.moved.end
            )
        return heap_object.birth is not None and self.moved.start <= heap_object.birth.start < self.moved.end

    def _is_direct_read(self, read: Read) -> bool:
        return read.frame.file is self.file and is_within(self.file, read.node, self._moved_nodes)

    def _is_repeated(self, record: Read | Write) -> bool:
        """Return whether `record` happens on every trace, and not in a once-only call."""
        calls = self.moved.once_only_calls
        return not any(
            frame.start <= record.trace_index < frame.end if frame.call else record.node is call
            for frame, call in calls
        )

    def _link_writes(self) -> None:
        for mark in self.partition.trace.get_records(Mark, self.moved.start, self.moved.end):
            if mark.kind == "impure" and not self.partition.is_repeatable(mark) and not self._mark_once_only_call(mark):
                raise LiftError(
                    mark.frame,
                    mark.node,
                    "this has a side effect while the graph is built",
                    _MOVE_EFFECT_ADVICE,
                    self._get_splittable_event(),
                )
        escaping_writes = [
            write
            for write in self.writes
            if not self._is_local_object(write.location.heap_object) and not _is_scalar_increment(write)
        ]
        for write in escaping_writes:
            if write.frame is not self.moved.frame and not self.partition.get_allocator(write.location.heap_object):
                self._mark_once_only_call(write)
            if (
                isinstance(write.node, ast.Call)
                and not self.partition.get_allocator(write.location.heap_object)
                and not find_graph_nodes(write.value)
            ):
                self.moved.once_only_calls.add((_create_dummy_frame(write.frame), write.node))  # such as `dict.pop`
        self.partition.once_only_writes.update(write for write in escaping_writes if not self._is_repeated(write))
        for write in filter(self._is_repeated, escaping_writes):
            heap_object, name = write.location
            if allocator := self.partition.get_allocator(heap_object):
                self.moved.dependencies.add(allocator)
                self.moved.shared_writes.add(write.location)
            elif name == CONTENT:
                self.moved.shared_writes.add(write.location)
                self._require_events([heap_object.birth] if heap_object.birth else [], write)
            elif write.location in self.partition.pinned_locations or write.frame is not self.moved.frame:
                self.moved.shared_writes.add(write.location)
            else:
                self.moved.stores.append(write)

    def _get_splittable_event(self) -> StatementExecution | None:
        return self.moved.event if isinstance(self.moved.node, ast.stmt) else None

    def _mark_once_only_call(self, record: Mark | Write) -> bool:
        """Mark the outermost call around `record` that does not use the graph as once-only. Return whether there is
        one.
        """
        calls = [(record.frame, record.node)] if isinstance(record, Mark) and isinstance(record.node, ast.Call) else []
        frame: Frame | None = record.frame
        while frame and frame is not self.moved.frame and frame.start >= self.moved.start or _is_comprehension(frame):
            assert frame is not None
            if frame.function and (
                not frame.call or self._has_graph_access(frame) or self._has_trace_time_write(frame)
            ):
                break
            if frame.call and is_direct_call(self.partition, frame):
                calls.append((frame, frame.call))
            frame = frame.calling_frame or frame.closure
        if calls:
            outermost, call = calls[-1]
            caller = outermost.calling_frame if outermost.call is call and outermost.calling_frame else outermost
            if isinstance(caller.file.get_parent(call), ast.withitem):  # the first trace would close the resource
                return False
            self.moved.once_only_calls.add(
                (outermost if outermost.call is call else _create_dummy_frame(outermost), call)
            )
        return bool(calls)

    def _has_graph_access(self, frame: Frame) -> bool:
        records = self.log[frame.start : frame.end]
        values = (record.value for record in records if isinstance(record, Read))
        return any(isinstance(record, GraphNode) for record in records) or any(isinstance(v, GraphNode) for v in values)

    def _has_trace_time_write(self, frame: Frame) -> bool:
        """Return whether `frame` mutates an object that each trace allocates, and so must run on each trace."""
        writes = self.partition.trace.get_records(Write, frame.start, frame.end)
        targets = (write.location.heap_object for write in writes if not _is_scalar_increment(write))
        return any(
            self.partition.get_allocator(heap_object) and _get_allocation_index(heap_object) < frame.start
            for heap_object in targets
        )

    def _include_local_functions(self, reads: list[Read]) -> None:
        """Move each local function that reads the enclosing frame's tensors along with the statement that calls it."""
        for read in reads:
            heap_object = read.location.heap_object
            if heap_object is not self.moved.frame or self._is_direct_read(read) or not self._needs_tracing(read):
                continue
            chain = list(_iter_functions_between(read.frame, self.moved.frame))
            definitions = [function.birth for function in chain if function.closure is heap_object and function.birth]
            residual = [event for event in definitions if not self.partition.statement_at[event.start]]
            movable = all(isinstance(event.statement, ast.FunctionDef) for event in residual)
            is_visible = all(
                function.closure.module is not heap_object or function.closure is heap_object for function in chain
            )
            if movable and all(self._is_referenced(event, reads) for event in residual) and is_visible:
                self.moved.local_functions += [event for event in residual if event not in self.moved.local_functions]
                self._moved_nodes.update(event.statement for event in residual)
            else:
                self.required_events += [
                    event for event in residual if not isinstance(event.statement, ast.FunctionDef)
                ]
        self.moved.local_functions.sort(key=lambda event: event.start)

    def _is_referenced(self, definition: StatementExecution, reads: list[Read]) -> bool:
        return any(definition in read.binding.definitions and read.node for read in reads)

    def _needs_tracing(self, read: Read) -> bool:
        return bool(self.partition.get_version(read)) or self.partition.is_trace_time(read.value, read.trace_index)

    def _iter_unreached_reads(self) -> Iterator[Read]:
        """Yield synthetic reads for the names in branches that were never taken, because those branches move too."""
        traced_nodes = {read.node for read in self.reads} | {write.node for write in self.writes}
        for statement in [node for node in self._moved_nodes if isinstance(node, ast.stmt)]:
            for name in iter_free_names(statement):
                frame = _find_defining_frame(self.moved.frame, name.id)
                binding = frame.get_binding_at(name.id, self.moved.start)
                if name not in traced_nodes and binding and isinstance(name.ctx, ast.Load):
                    yield self._create_read(name, Location(frame, name.id), binding)
                outer = self.file.get_parent(name)
                if binding and isinstance(binding.value, Instance) and isinstance(outer, ast.Attribute):
                    field = binding.value.get_binding_at(outer.attr, self.moved.start)
                    if field and outer not in traced_nodes and isinstance(outer.ctx, ast.Load):
                        yield self._create_read(outer, Location(binding.value, outer.attr), field)

    def _create_read(self, node: ast.expr | None, location: Location, binding: Binding) -> Read:
        return Read(node, location, binding, binding.value, self.moved.frame, self.moved.event, self.moved.start)

    def _link_read(self, read: Read, is_direct: bool) -> None:
        partition, moved = self.partition, self.moved
        heap_object, name = read.location
        writers = partition.get_moved_writers(read)
        version = partition.get_version(read)
        if any(event in moved.local_functions for event in read.binding.definitions):
            return
        if read.node is None and not read.binding.definitions and read.value is NONE:  # `hasattr` returned False
            if read.location in partition.pinned_locations:
                raise create_lift_error(
                    moved.event, "this builds something only the first time", _USE_CONSTRUCTOR_ADVICE, can_split=True
                )
            return
        if is_direct and read.trace_index == moved.start and is_within(self.file, read.node, self._callbacks):
            if not version and not partition.is_trace_time(read.value, read.trace_index):
                moved.uses.append(Use(read, None, is_late_bound=True))
                return
            if any(write.trace_index >= moved.end for write in partition.writes_by_location[read.location]):
                message = f"a callback that runs with the graph reads `{name}`, which is assigned again later"
                raise LiftError(read.frame, read.node or moved.node, message, _RENAME_ADVICE)
        if version and read.location not in partition.pinned_locations:
            moved.dependencies |= writers
            self._link_version(read, version, is_direct)
        elif writers or partition.get_allocator(heap_object) or type(heap_object) is HeapObject:
            moved.dependencies |= writers | set(filter(None, [partition.get_allocator(heap_object)]))
            moved.shared_reads.add(read.location)
            if (
                is_direct
                and isinstance(heap_object, Frame)
                and isinstance(read.node, ast.Name)
                and partition.get_allocator(heap_object)
            ):
                moved.closure_reads.append(read)
            if version:
                self._require_events(partition.get_residual_writers(read), read)
        elif read.location in partition.pinned_locations and self._is_overwritten(read):
            self._require_events(partition.get_residual_writers(read), read)
        elif name != CONTENT or (is_direct and isinstance(read.node, ast.Subscript)):
            self._link_residual_read(read, is_direct)
        else:
            moved.callee_reads.append(read)

    def _is_overwritten(self, read: Read) -> bool:
        later = (
            write for write in self.partition.writes_by_location[read.location] if write.trace_index > read.trace_index
        )
        return any(self.partition.statement_at[write.trace_index] for write in later)

    def _link_version(self, read: Read, version: VariableVersion, is_direct: bool) -> None:
        heap_object, name = read.location
        if not is_direct and self.moved in version.definitions:
            self.partition.pinned_locations.add(read.location)
        self.moved.uses.append(Use(read, AccessPath(version), "replace" if is_direct else "publish"))
        if not (residual_writers := self.partition.get_residual_writers(read)):
            return
        # On some paths the residual definition before the first moved one still reaches this read.
        first = min(version.definitions, key=lambda moved: moved.start)
        before = heap_object.get_binding_at(name, first.start)
        if all(_is_simple_initialization(event, name) for event in residual_writers) or not before:
            self._require_events(residual_writers, read)
        elif not any(use.kind == "seed" and use.read.location == read.location for use in first.uses):
            start = Read(None, read.location, before, before.value, first.frame, first.event, first.start)
            first.uses.append(Use(start, self._resolve_source(start), "seed"))
            first.dependencies |= {
                u for use in first.uses[-1:] if use.source for u in use.source.version.definitions
            } - {first}

    def _link_residual_read(self, read: Read, is_direct: bool) -> None:
        partition, moved = self.partition, self.moved
        is_stored = any(write.location == read.location for write in moved.stores)
        if partition.has_one_shot_iterator(read.value, read.trace_index) and not is_in_once_only_call(partition, read):
            self._require_producers(read)
            return
        if is_stored and not isinstance(moved.node, ast.Assign):
            residual_writers = partition.get_residual_writers(read)
            if residual_writers and all(
                _is_simple_initialization(event, read.location.name) for event in residual_writers
            ):
                self._require_events(residual_writers, read)
            else:
                moved.uses.append(Use(read, self._resolve_source(read), "seed"))
        elif not partition.is_trace_time(read.value, read.trace_index):
            if is_direct and read.location.name != CONTENT:
                moved.uses.append(Use(read, None))
            else:
                moved.callee_reads.append(read)
            return
        elif read.location.name == CONTENT:
            self._link_item(read)
            return
        elif source := partition.find_source(read.value, read.trace_index):
            moved.uses.append(Use(read, source, "replace" if is_direct else "publish"))
        elif not (
            is_direct and read.node and isinstance(moved.node, ast.expr) and self._try_expand_container(read.node, read)
        ):
            self._require_producers(read)
            return
        moved.dependencies |= {
            writer for source in moved.get_sources() for writer in partition.find_producers(source, read.trace_index)
        }

    def _link_item(self, read: Read) -> None:
        """Link a literal subscript of a residual container. For any other subscript, the container itself is linked."""
        container = read.location.heap_object
        literal = isinstance(read.node, ast.Subscript) and isinstance(read.node.slice, ast.Constant)
        is_input = self.partition.inputs.get_access_path(container) is not None
        if literal and not is_input and (source := self.partition.find_source(read.value, read.trace_index)):
            self.moved.uses.append(Use(read, source))
            self.moved.dependencies |= self.partition.find_producers(source, read.trace_index)

    def _resolve_source(self, read: Read) -> AccessPath | None:
        if not self.partition.is_trace_time(read.value, read.trace_index):
            return None
        source = self.partition.find_source(read.value, read.trace_index)
        if source is None:
            self._require_producers(read)
        return source

    def _try_expand_container(self, node: ast.expr, read: Read) -> bool:
        parts = self._format_container(read.value, read.trace_index)
        if parts is not None:
            self.moved.container_literals[node] = parts
        return parts is not None

    def _format_container(self, value: Value, trace_index: int) -> list[str | AccessPath] | None:
        """Return the parts of a literal for the container `value`, or None if a member is unknown."""
        if source := self.partition.find_source(value, trace_index):
            return [source]
        contents = get_contents(value, trace_index) if isinstance(value, SequenceValue | MappingValue) else None
        if (
            isinstance(contents, SequenceContents)
            and isinstance(value, SequenceValue)
            and not contents.rest
            and not value.fields
        ):
            members = [("", item) for item in contents.known]
            brackets = "[]" if value.kind == "list" else "()"
        elif isinstance(contents, MappingContents) and all(
            entry.certain and isinstance(entry.key, Const) for entry in contents.entries
        ):
            members = [(f"{getattr(e.key, 'value', None)!r}: ".replace("'", '"'), e.value) for e in contents.entries]
            brackets = "{}"
        else:
            return None
        parts: list[str | AccessPath] = [brackets[0]]
        for index, (key, member) in enumerate(members):
            if (inner := self._format_container(member, trace_index)) is None:
                return None
            parts += [", " * bool(index) + key, *inner]
        return [*parts, "," * (brackets == "()" and len(members) == 1) + brackets[1]]

    def _require_producers(self, read: Read) -> None:
        containers = [
            v for v in walk_value(read.value, read.trace_index) if isinstance(v, SequenceValue | MappingValue)
        ]
        bindings = [
            c.get_binding_at(CONTENT, read.trace_index) for c in containers if not self.partition.get_allocator(c)
        ]
        mutators = [event for binding in bindings if binding for event in binding.definitions]
        definitions = [
            event for event in read.binding.definitions if event.frame is read.location.heap_object or not mutators
        ]
        self.unresolved_reads.append(read)
        if isinstance(self.moved.node, ast.stmt):
            self._require_events(
                [event for event in (*mutators, *definitions) if not self.partition.statement_at[event.start]], read
            )

    def _require_events(self, events: list[StatementExecution], record: Read | Write) -> None:
        if isinstance(record.location.heap_object, Frame) and isinstance(
            record.location.heap_object.node, ast.ClassDef
        ):
            raise create_lift_error(
                self.moved.event, "this replaces a method by what it returns", _RENAME_ADVICE, can_split=True
            )
        self.required_events += events


_MOVE_EFFECT_ADVICE = "Move it out of the code that builds the model."
_USE_CONSTRUCTOR_ADVICE = "Build it in the constructor."
_RENAME_ADVICE = "Give the result a name of its own."


def _is_simple_initialization(event: StatementExecution, name: str) -> bool:
    """Return whether `event` is an assignment such as `total = 0` or `net = x`, which moves with its uses."""
    match event.statement:
        case ast.Assign([ast.Name(target) | ast.Attribute(attr=target)], value) if target == name:
            return is_copy_statement(event.statement) and isinstance(value, ast.Constant | ast.Name | ast.Attribute)
    return False


def _is_scalar_increment(write: Write) -> bool:
    """Return whether `write` is an augmented assignment of a number, which rebinds a name and mutates nothing."""
    heap_object = write.location.heap_object
    return (
        isinstance(heap_object, UnknownPythonValue)
        and isinstance(write.execution.statement, ast.AugAssign)
        and isinstance(write.execution.statement.target, ast.Name | ast.Attribute)
        and write.location.name == CONTENT
        and is_in_category(heap_object.origin, "scalars")
    )


def _get_allocation_index(heap_object: HeapObject) -> int:
    """Return the closest known trace index for the allocation of `heap_object`."""
    if isinstance(heap_object, Frame) and heap_object.function:
        return heap_object.start
    return (
        heap_object.history[CONTENT][0][0]
        if CONTENT in heap_object.history
        else heap_object.birth.start
        if heap_object.birth
        else 0
    )


def _is_comprehension(frame: Frame | None) -> bool:
    return frame is not None and isinstance(frame.node, ast.expr) and not frame.function


def _create_dummy_frame(frame: Frame) -> Frame:
    """Return a frame that represents a call with no frame of its own."""
    return Frame(file=frame.file, node=frame.node)


def is_direct_call(partition: Partition, frame: Frame) -> bool:
    callees = partition.trace.callees.get(frame.call, ()) if frame.call else ()
    return any(isinstance(callee, ClassValue) or frame.function in list(walk_value(callee)) for callee in callees)


def _iter_functions_between(inner: Frame, outer: Frame) -> Iterator[FunctionValue]:
    frame: Frame | None = inner
    while frame and frame is not outer:
        if frame.function:
            yield frame.function
        frame = frame.calling_frame or frame.closure


def _find_defining_frame(frame: Frame, name: str) -> Frame:
    while frame.closure and (name not in frame.local_names or isinstance(frame.node, ast.ClassDef)):
        frame = frame.closure
    return frame
