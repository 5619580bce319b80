"""The arithmetic that `tf.layers` and slim share. Nothing here creates a variable."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.tracing import with_own_randomness


def branch_on(condition: Any, if_true: Callable[[], Any], if_false: Callable[[], Any]) -> Any:
    """`tf.cond` for a tensor, and a plain `if` for a Python value."""
    if tf.is_tensor(condition):
        return tf.cond(tf.cast(condition, tf.bool), with_own_randomness(if_true), with_own_randomness(if_false))
    return if_true() if condition else if_false()


def per_axis(value: Any, rank: int) -> list[int]:
    """One integer for each of `rank` axes, from one integer or a sequence of them."""
    values = [int(item) for item in value] if hasattr(value, "__len__") else [int(value)] * rank
    if len(values) != rank:
        raise ValueError(f"Expected one integer or {rank} of them, not {value!r}")
    return values


def channel_axis(data_format: str | None) -> int:
    layout = (data_format or "channels_last").lower()
    if layout in ("channels_first", "ncw", "nchw", "ncdhw"):
        return 1
    if layout in ("channels_last", "nwc", "nhwc", "ndhwc"):
        return -1
    raise ValueError(f"Unknown data_format {data_format!r}")


def in_channels_last(op: Callable[[tf.Tensor], tf.Tensor], inputs: Any, data_format: str | None) -> tf.Tensor:
    """Applies an op that expects the channels last; most kernels for the other layout need a GPU."""
    inputs = tf.convert_to_tensor(inputs)
    if channel_axis(data_format) == -1:
        return op(inputs)
    last = inputs.shape.rank - 1
    return tf.transpose(op(tf.transpose(inputs, [0, *range(2, last + 1), 1])), [0, last, *range(1, last)])


def sizes_of(tensor: tf.Tensor) -> list[Any]:
    """The size of each axis: an integer where it is known while tracing, else a tensor."""
    return [tf.shape(tensor)[axis] if size is None else size for axis, size in enumerate(tensor.shape.as_list())]


def infer_static_shape(sizes: Any) -> tf.TensorShape:
    """Returns the elements of the vector `sizes` that are known while tracing, such as those of `tf.shape(x)[1:3]`."""
    known_sizes = tf.get_static_value(tf.convert_to_tensor(sizes, tf.int32))
    return tf.fill(sizes, False).shape if known_sizes is None else tf.TensorShape(known_sizes)


def pool(
    kind: str, rank: int, inputs: Any, window: Any, strides: Any, padding: str, data_format: str | None
) -> tf.Tensor:
    op = {"max": tf.nn.max_pool, "average": tf.nn.avg_pool}[kind]
    window, strides = per_axis(window, rank), per_axis(strides, rank)

    def apply(batch: tf.Tensor) -> tf.Tensor:
        return op(tf.ensure_shape(batch, [None] * (rank + 2)), window, strides, padding.upper())

    return in_channels_last(apply, inputs, data_format)


def flatten_batch(inputs: Any, data_format: str | None = None) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    if inputs.shape.rank is None:
        return tf.reshape(inputs, [tf.shape(inputs)[0], -1])
    if channel_axis(data_format) == 1 and inputs.shape.rank > 1:
        inputs = tf.transpose(inputs, [0, *range(2, inputs.shape.rank), 1])
    batch, *rest = sizes_of(inputs)
    return tf.reshape(inputs, [batch, math.prod(rest)])


def dropout_if(training: Any, inputs: Any, rate: Any, noise_shape: Sequence[Any] | None, seed: int | None) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    if isinstance(noise_shape, list | tuple):
        noise_shape = [tf.shape(inputs)[axis] if size is None else size for axis, size in enumerate(noise_shape)]
    return branch_on(training, lambda: tf.nn.dropout(inputs, rate, noise_shape, seed), lambda: inputs)
