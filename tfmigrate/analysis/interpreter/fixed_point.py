"""Summarizes values, to decide whether another pass over a loop or a recursion could compute anything new."""

import ast
from collections.abc import Hashable

from tfmigrate.analysis.interpreter.values import (
    Const,
    External,
    GraphNode,
    HeapObject,
    MappingContents,
    SequenceContents,
    UnknownPythonValue,
    Value,
    get_members,
)

MAX_PATH_LENGTH = 3

# A finite abstraction of a value: what may be at each access path. Objects from one source location are equal.
type Summary = set[tuple[tuple[Hashable, ...], Hashable]]


class Summarizer:
    def __init__(self) -> None:
        self._site_bits: dict[ast.AST, int] = {}
        self._source_masks: dict[GraphNode, int] = {}

    def is_upper_bound(self, old: Value, new: Value) -> bool:
        """Return whether `new` adds nothing to `old`."""
        return old is new or self._summarize_value(new) <= self._summarize_value(old)

    def _summarize_value(self, value: Value) -> Summary:
        summary: Summary = set()
        pending: list[tuple[tuple[Hashable, ...], Value]] = [((), value)]
        visited = set(pending)
        while pending:
            path, current = pending.pop()
            summary.update((path, feature) for feature in self._get_features(current))
            children = {((*path, *step)[:MAX_PATH_LENGTH], child) for step, child in _get_children(current)} - visited
            visited |= children
            pending += children
        return summary

    def _get_features(self, value: Value) -> list[Hashable]:
        match value:
            case Const():
                return [type(value.value)]
            case External():
                return [value.name]
            case GraphNode():
                return [(value.site, self._compute_source_mask(value))]
            case UnknownPythonValue():
                return [UnknownPythonValue, bool, int, float, str, *map(_get_allocation_site, value.get_storage())]
            case HeapObject():
                return [(type(value), _get_allocation_site(value))]
            case MappingContents():
                return [value.is_open]
        return []

    def _compute_source_mask(self, node: GraphNode) -> int:
        """Return one bit for the location of each placeholder, variable and effect that `node` depends on."""
        masks, pending = self._source_masks, [node]
        while node not in masks:
            current = pending[-1]
            inputs = [source for source in current.inputs if source.trace_index < current.trace_index]
            if missing := [source for source in inputs if source not in masks]:
                pending += missing
                continue
            is_source = current.kind in ("placeholder", "variable") or bool(current.effect)
            mask = self._site_bits.setdefault(current.site, 1 << len(self._site_bits)) if is_source else 0
            for source in inputs:
                mask |= masks[source]
            masks[pending.pop()] = mask
        return masks[node]


def _get_children(value: Value) -> list[tuple[tuple[Hashable, ...], Value]]:
    if isinstance(value, SequenceContents):
        known: list[tuple[tuple[Hashable, ...], Value]] = [((index,), item) for index, item in enumerate(value.known)]
        return [*known, (("rest",), value.rest)] if value.rest else known
    if isinstance(value, MappingContents):
        keys = [(repr(getattr(entry.key, "value", None)), entry.certain) for entry in value.entries]
        return [((key,), part) for key, entry in zip(keys, value.entries, strict=True) for part in entry[:2]]
    return [((), member) for member in get_members(value)]


def _get_allocation_site(holder: HeapObject) -> ast.AST | None:
    return holder.birth.statement if holder.birth else None
