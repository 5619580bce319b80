"""Arithmetic on the entries of a static shape."""

from __future__ import annotations

from typing import Any

import tensorflow as tf


def as_dimension(size: Any) -> Any:
    """Return `size`, or for None an unknown dimension: arithmetic on it stays unknown, and comparisons give None."""
    return tf.TensorShape([None]).dims[0] if size is None else size


def are_known_equal(first_shape: Any, second_shape: Any) -> bool:
    """Compare two shapes so that an unknown dimension equals no other. `==` takes two unknown ones to be equal."""
    return bool(tf.TensorShape(first_shape).dims == tf.TensorShape(second_shape).dims)
