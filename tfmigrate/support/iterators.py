"""Dataset iterators that a tf.function can read, and that can be rewound without tracing it again."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from tfmigrate.support.inputs import unused
from tfmigrate.support.replay import remembered
from tfmigrate.support.tracing import eagerly, muting, no_result
from tfmigrate.support.updates import Update, later


def output_types(dataset_or_iterator: Any) -> Any:
    return tf.nest.map_structure(lambda spec: spec.dtype, dataset_or_iterator.element_spec)


def output_shapes(dataset_or_iterator: Any) -> Any:
    return tf.nest.map_structure(lambda spec: spec.shape, dataset_or_iterator.element_spec)


def _element_spec(types: Any, shapes: Any) -> Any:
    if isinstance(types, dict):
        return {key: _element_spec(part, None if shapes is None else shapes[key]) for key, part in types.items()}
    if isinstance(types, (tuple, list)):
        parts = [_element_spec(part, None if shapes is None else shapes[index]) for index, part in enumerate(types)]
        return type(types)(*parts) if hasattr(types, "_fields") else tuple(parts)
    return tf.TensorSpec(shapes, types)


class _IteratorState:
    """The position in the data, which outlives any one trace."""

    def __init__(self, element_spec: Any) -> None:
        # Sparse and ragged elements travel packed in one tensor.
        packed = tf.TensorSpec(None, tf.variant)
        specs = [spec if isinstance(spec, tf.TensorSpec) else packed for spec in tf.nest.flatten(element_spec)]
        with eagerly():
            self.handle = tf.raw_ops.AnonymousIteratorV3(
                output_types=[spec.dtype for spec in specs], output_shapes=[spec.shape for spec in specs]
            )
            self.started = tf.Variable(False, trainable=False, name="iterator_started")
        self.datasets: list[Any] = []  # keeps their Python functions alive

    def start(self, dataset: Any) -> Any:
        self.datasets = [dataset] if tf.executing_eagerly() else [*self.datasets, dataset]
        tf.raw_ops.MakeIterator(dataset=tf.data.experimental.to_variant(dataset), iterator=self.handle)
        self.started.assign(True)
        return no_result()


class DataIterator:
    """Reads a dataset from when its `initializer` is performed, or from the start if `initialized`."""

    def __init__(self, dataset: Any, initialized: bool = False, element_spec: Any = None) -> None:
        self.element_spec = dataset.element_spec if element_spec is None else element_spec
        self._dataset = dataset
        self._state = remembered(lambda: _IteratorState(self.element_spec))
        # A dataset made while tracing exists only once the function runs.
        self._starts_on_read = initialized and tf.is_symbolic_tensor(tf.data.experimental.to_variant(dataset))
        if initialized and not self._starts_on_read:
            with eagerly():
                remembered(lambda: self._state.start(dataset))

    @classmethod
    def from_structure(
        cls, output_types: Any, output_shapes: Any = None, shared_name: Any = None, output_classes: Any = None
    ) -> DataIterator:
        """An iterator for any dataset of this form; `make_initializer` says which."""
        if any(kind is not tf.Tensor for kind in tf.nest.flatten(output_classes or [])):
            raise NotImplementedError("from_structure supports only dense elements.")
        return cls(None, element_spec=_element_spec(output_types, output_shapes))

    @property
    def output_types(self) -> Any:
        return output_types(self)

    @property
    def output_shapes(self) -> Any:
        return output_shapes(self)

    @property
    def initializer(self) -> Update:
        if self._dataset is None:
            raise ValueError("Iterator does not have an initializer.")
        return self.make_initializer(self._dataset)

    def make_initializer(self, dataset: Any, name: str | None = None) -> Update:
        """An Update that moves this iterator to the start of `dataset`."""
        return later(self._state.start, dataset)

    def get_next(self, name: str | None = None) -> Any:
        """The next element. Raises tf.errors.OutOfRangeError after the last."""
        if muting.is_on:
            return unused(self.element_spec)
        if self._starts_on_read:
            tf.cond(self._state.started, no_result, lambda: self._state.start(self._dataset))
        spec = tf.data.IteratorSpec(self.element_spec)
        return tf.nest.pack_sequence_as(spec, [self._state.handle], expand_composites=True).get_next()


def one_shot_iterator(dataset: Any) -> DataIterator:
    return DataIterator(dataset, initialized=True)


def initializable_iterator(dataset: Any, shared_name: str | None = None) -> DataIterator:
    return DataIterator(dataset)


def iterator_from_structure(
    output_types: Any, output_shapes: Any = None, shared_name: Any = None, output_classes: Any = None
) -> DataIterator:
    return DataIterator.from_structure(output_types, output_shapes, shared_name, output_classes)
