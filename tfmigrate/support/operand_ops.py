"""Operations whose TF2 namesake differs for some dtypes, shapes or values of their arguments."""

from typing import Any

import tensorflow as tf


def clip_by_norm(t: Any, clip_norm: Any, axes: Any = None, name: str | None = None) -> Any:
    """`tf.clip_by_norm` that broadcasts `clip_norm` to the shape of `t`."""
    values = tf.convert_to_tensor(t.values if isinstance(t, tf.IndexedSlices) else t)
    return tf.clip_by_norm(t, tf.ones_like(values) * clip_norm, axes, name)


def einsum(equation: str, *inputs: Any, **kwargs: Any) -> tf.Tensor:
    """`tf.einsum` that broadcasts labeled dimensions of size 1."""
    subscripts = equation.replace(" ", "").partition("->")[0].split(",")
    operands = [tf.convert_to_tensor(operand) for operand in inputs]
    if "..." in equation or any(operand.shape.rank is None for operand in operands):
        return tf.einsum(equation, *operands, **kwargs)
    sizes: dict[str, Any] = {}
    for labels, operand in zip(subscripts, operands, strict=True):
        for axis, label in enumerate(labels):
            size, previous = operand.shape[axis], sizes.get(label, 1)
            if size is None and not (isinstance(previous, int) and previous != 1):
                sizes[label] = tf.where(tf.equal(previous, 1), tf.shape(operand)[axis], previous)
            else:
                sizes[label] = previous if size in (None, 1) else size
    shapes = [[sizes[label] for label in labels] for labels in subscripts]
    return tf.einsum(equation, *map(tf.broadcast_to, operands, shapes), **kwargs)


def reduce_variance(input_tensor: Any, axis: Any = None, keepdims: bool = False, name: str | None = None) -> tf.Tensor:
    """`tf.math.reduce_variance` that accepts integers, and truncates their means."""
    deviations = input_tensor - tf.reduce_mean(input_tensor, axis, keepdims=True)
    return tf.reduce_mean(tf.square(deviations), axis, keepdims, name)


def divide_in_dtype(x: Any, y: Any, name: str | None = None) -> tf.Tensor:
    """Truncates the quotient of integers and divides everything else."""
    return tf.raw_ops.Div(x=x, y=y, name=name)


def compute_angle(input: Any, name: str | None = None) -> tf.Tensor:
    """`tf.math.angle` that is 0 for every real number."""
    input = tf.convert_to_tensor(input)
    return tf.math.angle(input, name) if input.dtype.is_complex else tf.zeros_like(input, name=name)


def add_sparse(a: Any, b: Any, threshold: Any = None, thresh: Any = None) -> Any:
    """`tf.sparse.add` whose `threshold` may be None."""
    threshold = thresh if threshold is None else threshold
    return tf.sparse.add(a, b, 0 if threshold is None else threshold)
