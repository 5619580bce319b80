"""TensorFlow 2 helpers that give TensorFlow 1's results, written by tfmigrate. This file is yours to edit."""

from __future__ import annotations

import numbers
from collections.abc import Callable
from typing import Any

import tensorflow as tf


Regularizer = Callable[[Any], Any]


def _scaled_regularizer(scale: Any, penalty: Regularizer) -> Regularizer:
    if isinstance(scale, numbers.Real) and float(scale) < 0:
        raise ValueError(f"The scale of a regularizer cannot be negative: {scale}")
    if isinstance(scale, numbers.Real) and scale == 0:
        return lambda weights: None
    return lambda weights: tf.convert_to_tensor(scale, weights.dtype) * penalty(weights)


def l2_regularizer(scale: Any, scope: str | None = None) -> Regularizer:
    return _scaled_regularizer(scale, tf.nn.l2_loss)
