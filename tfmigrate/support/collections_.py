"""Named lists of variables, losses and updates."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Iterable
from typing import Any

import tensorflow as tf

from tfmigrate.support.replay import current_pass, remembered
from tfmigrate.support.tracing import current_trace
from tfmigrate.support.tree import position


class GraphKeys:
    """The names of the standard collections."""

    GLOBAL_VARIABLES = VARIABLES = "variables"
    LOCAL_VARIABLES = "local_variables"
    METRIC_VARIABLES = "metric_variables"
    MODEL_VARIABLES = "model_variables"
    TRAINABLE_VARIABLES = "trainable_variables"
    TRAINABLE_RESOURCE_VARIABLES = "trainable_resource_variables"
    MOVING_AVERAGE_VARIABLES = "moving_average_variables"
    GLOBAL_STEP = "global_step"
    WEIGHTS = "weights"
    BIASES = "biases"
    ACTIVATIONS = "activations"
    LOSSES = "losses"
    REGULARIZATION_LOSSES = "regularization_losses"
    SUMMARIES = "summaries"
    SUMMARY_OP = "summary_op"
    UPDATE_OPS = "update_ops"
    TRAIN_OP = "train_op"
    TABLE_INITIALIZERS = "table_initializer"
    SAVERS = "savers"
    SAVEABLE_OBJECTS = "saveable_objects"
    QUEUE_RUNNERS = "queue_runners"
    ASSET_FILEPATHS = "asset_filepaths"
    CONCATENATED_VARIABLES = "concatenated_variables"
    RESOURCES = "resources"
    LOCAL_RESOURCES = "local_resources"
    INIT_OP = "init_op"
    LOCAL_INIT_OP = "local_init_op"
    READY_OP = "ready_op"
    READY_FOR_LOCAL_INIT_OP = "ready_for_local_init_op"
    EVAL_STEP = "eval_step"
    COND_CONTEXT = "cond_context"
    WHILE_CONTEXT = "while_context"


@dataclasses.dataclass(eq=False)
class _Entry:
    """One member of a collection. Tensors and updates do not last: each trace has its own."""

    name: str | None
    lasts: bool
    lasting: Any = None
    computed: bool = False  # the value is a function to call on reading
    by_trace: dict[Any, Any] = dataclasses.field(default_factory=dict)

    def read(self, trace: Any) -> Any:
        value = self.by_trace.get(trace, self.lasting)
        return value() if self.computed else value


def _belongs_to_trace(value: Any) -> bool:
    return isinstance(value, (tf.Tensor, tf.SparseTensor, tf.Operation)) or hasattr(value, "belongs_to_trace")


def _entry_name(value: Any) -> str | None:
    """The name that a scope filter sees."""
    if not _belongs_to_trace(value):
        return getattr(value, "name", None)
    if tf.is_symbolic_tensor(value):
        return str(value.name)
    return position().name_scope


def add_to_collection(name: Any, value: Any) -> None:
    trace = current_trace()
    is_repeated = trace is not None or current_pass.recording is not None
    lasts = not (is_repeated and any(map(_belongs_to_trace, tf.nest.flatten(value))))

    def add() -> _Entry:
        entry = _Entry(_entry_name(value), lasts, value if lasts else None)
        position().store.collections.setdefault(name, {})[entry] = entry
        return entry

    remembered(add, (name, value.name if isinstance(value, tf.Variable) else None)).by_trace[trace] = value


def add_to_collections(names: Any, value: Any) -> None:
    for name in [names] if isinstance(names, str) else dict.fromkeys(names):
        add_to_collection(name, value)


def add_regularization(name: str, penalty: Callable[[], Any]) -> None:
    """Make `penalty()` the regularization loss of variable `name`, computed whenever the collection is read."""
    entries = position().store.collections.setdefault(GraphKeys.REGULARIZATION_LOSSES, {})
    entry = entries.setdefault(name, _Entry(f"{name}/Regularizer/", True, penalty, computed=True))
    entry.by_trace[current_trace()] = penalty  # its scale may be a tensor of this trace


def _read_entries(key: Any, scope: Any) -> list[tuple[_Entry, Any]]:
    store, trace = position().store, current_trace()
    # A replayed function must not see the variables that were made after its first pass.
    lasting = remembered(lambda: set(store.lasting_entries(key)), key)
    entries = [
        entry
        for entry in store.collections.get(key, {}).values()
        if entry in lasting or (not entry.lasts and trace in entry.by_trace)
        if scope is None or (entry.name is not None and re.match(scope, entry.name))
    ]
    members = [(entry, entry.read(trace)) for entry in entries]
    return [(entry, value) for entry, value in members if value is not None or not entry.computed]


def get_collection(key: Any, scope: str | None = None) -> list[Any]:
    """The members of a collection; with `scope`, those whose names start with that regular expression."""
    return [value for _, value in _read_entries(key, scope)]


class _CollectionList(list[Any]):
    """A collection's members, as a list whose additions and removals change the collection."""

    def __init__(self, key: Any) -> None:
        self._key = key
        self._members = _read_entries(key, None)
        super().__init__(value for _, value in self._members)

    def _write_back(self) -> None:
        kept = {id(value) for value in self}
        known = {id(value) for _, value in self._members}
        for entry, value in self._members:
            if id(value) not in kept:
                entry.lasts = False
                entry.by_trace.clear()
        for value in self:
            if id(value) not in known:
                add_to_collection(self._key, value)
        self._members = _read_entries(self._key, None)
        super().__setitem__(slice(None), [value for _, value in self._members])

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        self._write_back()

    def __delitem__(self, index: Any) -> None:
        super().__delitem__(index)
        self._write_back()

    def __iadd__(self, values: Iterable[Any]) -> _CollectionList:  # type: ignore[misc]
        self.extend(values)
        return self

    def extend(self, values: Iterable[Any]) -> None:
        self[len(self) :] = values

    def append(self, value: Any) -> None:
        self.extend([value])

    def insert(self, index: Any, value: Any) -> None:
        raise NotImplementedError("A collection keeps the order of its additions: use append.")

    def remove(self, value: Any) -> None:
        del self[[id(member) for member in self].index(id(value))]

    def pop(self, index: Any = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def clear(self) -> None:
        del self[:]


def get_collection_ref(key: Any) -> list[Any]:
    return _CollectionList(key)


def global_variables(scope: str | None = None) -> list[Any]:
    return get_collection(GraphKeys.GLOBAL_VARIABLES, scope)


def trainable_variables(scope: str | None = None) -> list[Any]:
    return get_collection(GraphKeys.TRAINABLE_VARIABLES, scope)


def local_variables(scope: str | None = None) -> list[Any]:
    return get_collection(GraphKeys.LOCAL_VARIABLES, scope)


def model_variables(scope: str | None = None) -> list[Any]:
    return get_collection(GraphKeys.MODEL_VARIABLES, scope)


def moving_average_variables(scope: str | None = None) -> list[Any]:
    return get_collection(GraphKeys.MOVING_AVERAGE_VARIABLES, scope)
