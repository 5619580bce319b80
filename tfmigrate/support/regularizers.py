"""contrib's regularizers. `l2_regularizer(s)` is half of Keras's `L2(s)`, and a scale of zero gives no loss at all."""

import numbers
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, add_to_collection, get_collection

Regularizer = Callable[[Any], Any]


def _scaled_regularizer(scale: Any, penalty: Regularizer) -> Regularizer:
    if isinstance(scale, numbers.Real) and float(scale) < 0:
        raise ValueError(f"The scale of a regularizer cannot be negative: {scale}")
    if isinstance(scale, numbers.Real) and scale == 0:
        return lambda weights: None
    return lambda weights: tf.convert_to_tensor(scale, weights.dtype) * penalty(weights)


def l1_regularizer(scale: Any, scope: str | None = None) -> Regularizer:
    return _scaled_regularizer(scale, lambda weights: tf.reduce_sum(tf.abs(weights)))


def l2_regularizer(scale: Any, scope: str | None = None) -> Regularizer:
    return _scaled_regularizer(scale, tf.nn.l2_loss)


def sum_regularizer(regularizer_list: Sequence[Regularizer | None], scope: str | None = None) -> Regularizer | None:
    regularizers = [regularizer for regularizer in regularizer_list if regularizer is not None]

    def total(weights: Any) -> tf.Tensor | None:
        penalties = [penalty for regularizer in regularizers if (penalty := regularizer(weights)) is not None]
        return tf.add_n(penalties) if penalties else None

    return total if regularizers else None


def l1_l2_regularizer(scale_l1: Any = 1.0, scale_l2: Any = 1.0, scope: str | None = None) -> Regularizer | None:
    return sum_regularizer([l1_regularizer(scale_l1), l2_regularizer(scale_l2)])


def apply_regularization(regularizer: Regularizer, weights_list: Sequence[Any] | None = None) -> tf.Tensor:
    """The summed penalty of the weights, which also joins the regularization losses."""
    weights_list = weights_list or get_collection(GraphKeys.WEIGHTS)
    if not weights_list:
        raise ValueError("No weights to regularize")
    penalties = [regularizer(weights) for weights in weights_list]
    total = tf.add_n([tf.constant(0.0) if penalty is None else penalty for penalty in penalties])
    add_to_collection(GraphKeys.REGULARIZATION_LOSSES, total)
    return total
