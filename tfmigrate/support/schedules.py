"""Learning rates that depend on the step. Each function returns the rate at `global_step` now, as a tensor."""

from __future__ import annotations

import math
from typing import Any

import tensorflow as tf


def _in_rate_type(learning_rate: Any, *numbers: Any) -> list[Any]:
    rate = tf.convert_to_tensor(learning_rate)
    return [rate, *(tf.cast(number, rate.dtype) for number in numbers)]


def exponential_decay(
    learning_rate: Any, global_step: Any, decay_steps: Any, decay_rate: Any, staircase: bool = False, name: Any = None
) -> Any:
    rate, step, steps, factor = _in_rate_type(learning_rate, global_step, decay_steps, decay_rate)
    return tf.multiply(rate, factor ** (tf.floor(step / steps) if staircase else step / steps), name)


def natural_exp_decay(
    learning_rate: Any, global_step: Any, decay_steps: Any, decay_rate: Any, staircase: bool = False, name: Any = None
) -> Any:
    return exponential_decay(learning_rate, global_step, decay_steps, tf.exp(tf.negative(decay_rate)), staircase, name)


def inverse_time_decay(
    learning_rate: Any, global_step: Any, decay_steps: Any, decay_rate: Any, staircase: bool = False, name: Any = None
) -> Any:
    rate, step, steps, factor = _in_rate_type(learning_rate, global_step, decay_steps, decay_rate)
    return tf.divide(rate, 1 + factor * (tf.floor(step / steps) if staircase else step / steps), name)


def polynomial_decay(
    learning_rate: Any,
    global_step: Any,
    decay_steps: Any,
    end_learning_rate: Any = 0.0001,
    power: Any = 1.0,
    cycle: bool = False,
    name: Any = None,
) -> Any:
    rate, step, steps, end, power = _in_rate_type(learning_rate, global_step, decay_steps, end_learning_rate, power)
    if cycle:
        steps *= tf.maximum(tf.math.ceil(step / steps), 1)
    return tf.add((rate - end) * (1 - tf.minimum(step, steps) / steps) ** power, end, name)


def piecewise_constant(x: Any, boundaries: Any, values: Any, name: Any = None) -> Any:
    """values[0] up to and including boundaries[0], then values[1], and so on."""
    if len(boundaries) != len(values) - 1:
        raise ValueError("The length of boundaries should be 1 less than the length of values")
    x = tf.convert_to_tensor(x)
    passed = sum(tf.cast(x > tf.cast(boundary, x.dtype), tf.int32) for boundary in boundaries)
    return tf.gather(tf.stack(list(values)), passed, name=name)


def _half_cosine(fraction: Any) -> Any:
    return 0.5 * (1 + tf.cos(math.pi * fraction))


def cosine_decay(learning_rate: Any, global_step: Any, decay_steps: Any, alpha: Any = 0.0, name: Any = None) -> Any:
    rate, step, steps, alpha = _in_rate_type(learning_rate, global_step, decay_steps, alpha)
    return tf.multiply(rate, (1 - alpha) * _half_cosine(tf.minimum(step, steps) / steps) + alpha, name)


def cosine_decay_restarts(
    learning_rate: Any,
    global_step: Any,
    first_decay_steps: Any,
    t_mul: Any = 2.0,
    m_mul: Any = 1.0,
    alpha: Any = 0.0,
    name: Any = None,
) -> Any:
    rate, step, steps, t_mul, m_mul, alpha = _in_rate_type(
        learning_rate, global_step, first_decay_steps, t_mul, m_mul, alpha
    )
    periods, equal_periods = step / steps, tf.equal(t_mul, 1)
    restarts = tf.floor(tf.where(equal_periods, periods, tf.math.log(1 - periods * (1 - t_mul)) / tf.math.log(t_mul)))
    elapsed = tf.where(equal_periods, restarts, (1 - t_mul**restarts) / (1 - t_mul))
    decayed = m_mul**restarts * _half_cosine((periods - elapsed) / t_mul**restarts)
    return tf.multiply(rate, (1 - alpha) * decayed + alpha, name)


def linear_cosine_decay(
    learning_rate: Any,
    global_step: Any,
    decay_steps: Any,
    num_periods: Any = 0.5,
    alpha: Any = 0.0,
    beta: Any = 0.001,
    name: Any = None,
) -> Any:
    rate, step, steps, periods, alpha, beta = _in_rate_type(
        learning_rate, global_step, decay_steps, num_periods, alpha, beta
    )
    done = tf.minimum(step, steps) / steps
    return tf.multiply(rate, (alpha + 1 - done) * _half_cosine(2 * periods * done) + beta, name)


def noisy_linear_cosine_decay(
    learning_rate: Any,
    global_step: Any,
    decay_steps: Any,
    initial_variance: Any = 1.0,
    variance_decay: Any = 0.55,
    num_periods: Any = 0.5,
    alpha: Any = 0.0,
    beta: Any = 0.001,
    name: Any = None,
) -> Any:
    rate, step, steps, variance, decay, alpha = _in_rate_type(
        learning_rate, global_step, decay_steps, initial_variance, variance_decay, alpha
    )
    noise = tf.random.normal([], stddev=tf.sqrt(variance / (1 + tf.minimum(step, steps)) ** decay), dtype=rate.dtype)
    return linear_cosine_decay(rate, step, steps, num_periods, alpha + noise, beta, name)
