"""Identity functions that give a gradient the representation, dense or sparse, that it had in TF1."""

from __future__ import annotations

from typing import Any

import tensorflow as tf


def densify_gradient(value: Any) -> Any:
    """Return `value`, and convert its gradient from `tf.IndexedSlices` to a dense tensor."""
    return tf.custom_gradient(lambda x: (tf.identity(x), tf.convert_to_tensor))(tf.convert_to_tensor(value))


def include_all_rows_in_gradient(params: Any) -> Any:
    """Return `params`, and add a zero slice for every row to its sparse gradient.

    In TF1, the untaken branch of a `tf.cond` contributed these slices, so optimizers with momentum updated all rows.
    """
    params = tf.convert_to_tensor(params)

    def add_zero_slices(gradient: Any) -> Any:
        if not isinstance(gradient, tf.IndexedSlices):
            return gradient
        all_rows = tf.range(tf.shape(params, gradient.indices.dtype)[0])
        values = tf.concat([tf.zeros_like(params), gradient.values], 0)
        return tf.IndexedSlices(values, tf.concat([all_rows, gradient.indices], 0), gradient.dense_shape)

    return tf.custom_gradient(lambda x: (tf.identity(x), add_zero_slices))(params)
