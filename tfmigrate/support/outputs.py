"""Turning results into NumPy values and text."""

from __future__ import annotations

import collections
from typing import Any

import tensorflow as tf

from tfmigrate.support.inputs import SparseTensorValue
from tfmigrate.support.replay import remembered
from tfmigrate.support.tracing import eagerly, has_no_result, muting

IndexedSlicesValue = collections.namedtuple("IndexedSlicesValue", ["values", "indices", "dense_shape"])


def _leaf_to_numpy(value: Any) -> Any:
    if has_no_result(value):
        return None
    if isinstance(value, tf.SparseTensor):
        return SparseTensorValue(*to_numpy((value.indices, value.values, value.dense_shape)))
    if isinstance(value, tf.IndexedSlices):
        return IndexedSlicesValue(*to_numpy((value.values, value.indices, value.dense_shape)))
    return value.numpy() if tf.is_tensor(value) else value


def to_numpy(nest: Any) -> Any:
    """The same nest with NumPy values in place of its tensors and variables."""
    return tf.nest.map_structure(_leaf_to_numpy, nest)


def shape_text(shape_or_dimension: Any) -> str:
    """A shape or one of its sizes as text, with "?" for what is unknown: "(?, 3)"."""
    if isinstance(shape_or_dimension, tf.TensorShape) and shape_or_dimension.rank is None:
        return "<unknown>"
    if isinstance(shape_or_dimension, tf.TensorShape):
        return str(tuple(shape_or_dimension)).replace("None", "?")
    return "?" if shape_or_dimension is None else str(shape_or_dimension)


def _first_elements(tensor: Any, count: int) -> Any:
    """A tensor on one line, cut after `count` elements in all."""
    tensor = tf.convert_to_tensor(tensor)
    flat = tf.reshape(tensor, [-1])
    shown = tf.strings.format("{}", [flat if count < 0 else flat[:count]], summarize=-1)
    if tensor.dtype == tf.string:  # tf.strings.format would put them in quotes
        shown = "[" + tf.strings.reduce_join(flat if count < 0 else flat[:count], separator=" ") + "]"
    if count < 0:
        return tf.strings.regex_replace(tf.strings.format("{}", [tensor], summarize=-1), r"\n\s*", "")
    return tf.where(tf.size(flat) > count, tf.strings.regex_replace(shown, r"\]$", "...]"), shown)


def _new_print_counter() -> Any:
    with eagerly():
        return tf.Variable(0, trainable=False, dtype=tf.int64, name="times_printed")


def print_tensor(
    input_: Any,
    data: Any,
    message: str | None = None,
    first_n: int | None = None,
    summarize: int | None = None,
    name: str | None = None,
) -> Any:
    """Print `message` and `data` to standard error, the first `first_n` times, and return `input_`."""

    def show() -> Any:
        parts = [_first_elements(tensor, 3 if summarize is None else summarize) for tensor in data]
        tf.print(tf.strings.join([message or "", *parts]))
        return tf.constant(True)

    is_limited = first_n is not None and first_n >= 0
    times_printed = remembered(_new_print_counter) if is_limited else None
    if times_printed is not None and not muting.is_on:
        tf.cond(times_printed.assign_add(1) <= first_n, show, lambda: tf.constant(False))
    elif not muting.is_on:
        show()
    return tf.identity(input_, name=name)
