"""Lazy iterators. Their code is interpreted where they are created, and again wherever they are consumed later."""

from collections.abc import Callable

from tfmigrate.analysis.interpreter.aliasing import find_overlapping_storage
from tfmigrate.analysis.interpreter.store import Store
from tfmigrate.analysis.interpreter.trace import Mark, Read, SessionRun, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    GraphNode,
    HeapObject,
    LazyEvaluation,
    SequenceContents,
    SequenceValue,
    Value,
    join_values,
)

_ADVICE = "Convert it to a list where it is created."


class GeneratorModel(Store):
    def create_lazy_iterator(self, evaluate: Callable[[], Value | None]) -> Value | None:
        """Return the iterator that `evaluate` creates, and store `evaluate` for later reinterpretation."""
        start = len(self.log)
        iterator = evaluate()
        if isinstance(iterator, SequenceValue):
            iterator.is_iterator = True
            iterator.lazy_evaluation = LazyEvaluation(start, len(self.log), evaluate)
        return iterator

    def consume_sequence(self, sequence: SequenceValue) -> SequenceContents:
        """Return the items of `sequence`, interpreting its code now if it is lazy and statements have run since."""
        items, lazy = self.read_items(sequence), sequence.lazy_evaluation
        if lazy is None or self.last_statement_index < lazy.end:
            return items
        record_types = set(map(type, self.log[lazy.start : lazy.end]))
        if GraphNode in record_types and SessionRun not in record_types:
            self._check_delayed_construction(lazy)
            return items
        sequence.lazy_evaluation = None  # a generator cannot consume itself
        try:
            repeated = self.join_branches(lazy.evaluate, lambda: None)
        finally:
            sequence.lazy_evaluation = lazy
        joined = join_values([items, self.read_items(repeated)]) if isinstance(repeated, SequenceValue) else items
        return joined if isinstance(joined, SequenceContents) else items

    def resume_generator(self, iterable: Value) -> None:
        """Interleave the code of the generator `iterable` with a loop body, which matters if either has effects."""
        if isinstance(iterable, SequenceValue) and (lazy := iterable.lazy_evaluation):
            records = self.log[lazy.start : lazy.end]
            if any(
                type(record) is SessionRun or (type(record) is Write and _is_nonlocal_write(record, lazy))
                for record in records
            ):
                self.consume_sequence(iterable)
            elif any(type(record) is GraphNode for record in records):
                self._check_inputs_unchanged(lazy)

    def _check_delayed_construction(self, lazy: LazyEvaluation) -> None:
        self._check_inputs_unchanged(lazy)
        creates_variables = any(_is_mark(record, "variables") for record in self.log[lazy.start : lazy.end])
        if creates_variables and any(_is_mark(r, "variables", "query", "scope") for r in self.log[lazy.end :]):
            self.report_blocker("this generator creates variables after other code has created or listed some", _ADVICE)

    def _check_inputs_unchanged(self, lazy: LazyEvaluation) -> None:
        later_writes = {record.location for record in self.log[lazy.end :] if type(record) is Write}
        for read in (record for record in self.log[lazy.start : lazy.end] if type(record) is Read):
            storage = find_overlapping_storage(read.value) if isinstance(read.value, HeapObject) else ()
            if read.location in later_writes or any((holder, CONTENT) in later_writes for holder in storage):
                name = "a container" if read.location.name == CONTENT else f"`{read.location.name}`"
                self.report_blocker(
                    f"this generator builds tensors from {name}, which changes before it is consumed", _ADVICE
                )
                return


def _is_nonlocal_write(write: Write, lazy: LazyEvaluation) -> bool:
    return write.location.heap_object.is_older_than(lazy.start)


def _is_mark(record: object, *kinds: str) -> bool:
    return type(record) is Mark and record.kind in kinds
