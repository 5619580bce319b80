"""Finds the Python values that change between a statement's original position and the point where it is traced."""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.aliasing import find_enclosing_storage, find_overlapping_storage, get_alias_cell
from tfmigrate.analysis.interpreter.trace import Location, Read, Write
from tfmigrate.analysis.interpreter.values import CONTENT, HeapObject, Instance, UnknownPythonValue, walk_value
from tfmigrate.lift.slicing.partition import Partition
from tfmigrate.lift.syntax import is_constant_access, is_within


def find_changes(partition: Partition, location: Location, start_index: int, last_use_index: int) -> list[Write]:
    """Return the writes in `(start_index, last_use_index]` that may change `location` and that no trace repeats."""
    heap_object, name = location
    if name == CONTENT:
        locations = {Location(storage, CONTENT) for storage in (heap_object, *find_overlapping_storage(heap_object))}
    elif isinstance(heap_object, UnknownPythonValue | Instance):
        enclosing = find_enclosing_storage(heap_object)
        is_immutable = isinstance(heap_object, UnknownPythonValue) and is_in_category(name, "immutable attributes")
        cells = (name, get_alias_cell(name)) if is_immutable else (name, get_alias_cell(name), CONTENT)
        locations = {location, *(Location(storage, cell) for storage in enclosing for cell in cells)}
    else:
        locations = {location}
    return [
        write
        for candidate in locations
        for write in partition.writes_by_location.get(candidate, ())
        if start_index < write.trace_index <= last_use_index
        if not partition.statement_at[write.trace_index]
        or (write in partition.once_only_writes and _is_in_place(write))
        or candidate in partition.python_live_out_locations
    ]


def find_mutated_parts(partition: Partition, read: Read, last_use_index: int) -> list[HeapObject]:
    """Return the value of `read` and those of its items that are mutated up to `last_use_index`."""
    file = read.frame.file
    parent = file.get_parent(read.node) if read.node else None
    if read.node and isinstance(parent, ast.Attribute):
        is_project_method = isinstance(read.value, Instance) and parent.attr in read.value.cls.get_method_names()
        if is_project_method or is_constant_access(file, read.node, parent):
            return []  # only attributes are used, and each has a read of its own
    return [
        part
        for part in walk_value(read.value, read.trace_index)
        if isinstance(part, HeapObject)
        if is_changed(partition, read, Location(part, CONTENT), last_use_index)
    ]


def is_changed(partition: Partition, read: Read, location: Location, last_use_index: int) -> bool:
    """Return whether `read` may see another value of `location` when it is traced, by `last_use_index`."""
    writes = find_changes(partition, location, read.trace_index, last_use_index)
    if writes and is_in_once_only_call(partition, read):  # such a call is made before any later call with an effect
        return any(not isinstance(write.node, ast.Call) for write in writes)
    return bool(writes)


def is_stale(partition: Partition, read: Read, last_use_index: int) -> bool:
    return is_changed(partition, read, read.location, last_use_index) or bool(
        find_mutated_parts(partition, read, last_use_index)
    )


def is_in_once_only_call(partition: Partition, read: Read) -> bool:
    moved = partition.statement_at[read.trace_index]
    return moved is not None and is_within(read.frame.file, read.node, {call for _, call in moved.once_only_calls})


def is_method_lookup(read: Read) -> bool:
    """Return whether `read` only finds a method of an unknown object. The read of the object covers its state."""
    parent = read.frame.file.get_parent(read.node) if read.node else None
    is_called = isinstance(parent, ast.Call) and parent.func is read.node
    return is_called and isinstance(read.location.heap_object, UnknownPythonValue) and not read.binding.definitions


def is_copyable(heap_object: HeapObject) -> bool:
    return not isinstance(heap_object, UnknownPythonValue) or (
        is_in_category(heap_object.origin, "plain data") and not heap_object.is_closed
    )


def _is_in_place(write: Write) -> bool:
    return write.location.name == CONTENT and isinstance(write.location.heap_object, UnknownPythonValue)
