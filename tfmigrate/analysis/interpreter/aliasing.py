"""Alias analysis: finds the mutable objects that may share state."""

from collections.abc import Iterable, Iterator

from tfmigrate.analysis.interpreter.values import (
    HeapObject,
    Instance,
    MappingValue,
    SequenceValue,
    UnknownPythonValue,
    Value,
    walk_value,
)


def get_storage(value: Value) -> tuple[HeapObject, ...]:
    """Return the objects that an in-place change of `value` may write."""
    match value:
        case UnknownPythonValue():
            return value.get_storage()
        case Instance():
            return (value.attribute_view,)
        case SequenceValue() | MappingValue():
            return (value,)
    return ()


def find_reachable_storage(values: Iterable[Value]) -> tuple[HeapObject, ...]:
    """Return the storage of `values` and of everything that they contain."""
    parts = (part for value in values for part in walk_value(value, fields=True, receivers=False))
    storage = [holder for part in parts for holder in get_storage(part)]
    stored = [item for holder in storage if isinstance(holder, UnknownPythonValue) for item in holder.stored]
    return tuple(dict.fromkeys([*storage, *stored]))


def get_item_storage(container: Value) -> tuple[HeapObject, ...]:
    """Return the storage of an item of `container`: a view of its memory, or an object that was stored in it."""
    storage = get_storage(container)
    return tuple(
        dict.fromkeys([*storage, *(item for h in storage if isinstance(h, UnknownPythonValue) for item in h.stored)])
    )


def find_enclosing_storage(holder: HeapObject) -> set[HeapObject]:
    """Return the storage of `holder` and of the objects that it is an attribute of."""
    enclosing: set[HeapObject] = set()
    pending = [holder]
    while pending:
        current = pending.pop()
        owners = [current.owner] if isinstance(current, UnknownPythonValue) and current.owner else []
        unvisited = {*get_storage(current), *owners} - enclosing
        enclosing |= unvisited
        pending += unvisited
    return enclosing


def find_overlapping_storage(holder: HeapObject) -> set[HeapObject]:
    """Return the objects whose in-place change may change the value of `holder` as a whole."""
    return find_enclosing_storage(holder).union(*map(_iter_parts, get_storage(holder)))


def _iter_parts(holder: HeapObject) -> Iterator[HeapObject]:
    visited, pending = {holder}, [holder]
    while pending:
        yield (current := pending.pop())
        if isinstance(current, UnknownPythonValue):
            unvisited = {*current.fields.values(), *current.stored} - visited
            visited |= unvisited
            pending += unvisited


def get_alias_cell(attribute: str) -> str:
    """Return the name of the cell that records an assignment to `attribute` through an alias."""
    return f"<alias>{attribute}"
