"""Random draws that must not share a stream with other code."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any

import tensorflow as tf

from tfmigrate.support.initial_values import evaluate_eagerly


def with_new_stream(sampler: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a random op so that each call starts at the beginning of its `seed`'s stream. Eager ops share one."""

    def draw(*args: Any, **kwargs: Any) -> Any:
        with tf.init_scope():
            args, kwargs = tf.nest.map_structure(evaluate_eagerly, (args, kwargs))
            return tf.function(lambda: sampler(*args, **kwargs), autograph=False).get_concrete_function()()

    return draw


def with_own_python_random(constructor: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a Keras constructor so that its initializers follow TensorFlow's seed and leave `random` unchanged."""

    def construct(*args: Any, **kwargs: Any) -> Any:
        state = random.getstate()
        with tf.init_scope():
            random.seed(int(tf.random.uniform([], maxval=tf.int32.max, dtype=tf.int32)))
        try:
            return constructor(*args, **kwargs)
        finally:
            random.setstate(state)

    return construct
