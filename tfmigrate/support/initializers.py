"""Initializers with TF1's defaults. Unlike a Keras initializer, an unseeded one gives new values on each call."""

import hashlib
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf


def _draw(sampler: Callable[..., tf.Tensor], shape: Sequence[int], *args: Any, seed: int | None) -> tf.Tensor:
    if seed is None:
        return sampler(shape, *args)
    # Every seeded TF1 op started its own stream; eager ops with equal seeds would share one.
    return tf.function(lambda: sampler(shape, *args, seed=seed), autograph=False).get_concrete_function()()


def derived_seed(seed: int | None, label: str) -> int | None:
    """The seed that TF1 gave to the random operation `label` of an object with several."""
    return None if seed is None else int(hashlib.md5(f"{seed}{label}".encode()).hexdigest()[:8], 16) & 0x7FFFFFFF


def _fan(shape: Sequence[int], mode: str) -> float:
    """The number of connections into or out of one unit, or their mean."""
    sizes = list(shape) or [1]
    window = math.prod(sizes[:-2])
    fan_in, fan_out = window * sizes[-2:][0], window * sizes[-1]
    return max(1.0, {"fan_in": fan_in, "fan_out": fan_out, "fan_avg": (fan_in + fan_out) / 2}[mode])


class Initializer:
    """Base class: an initializer is called with a shape and returns the first value of a variable."""

    def __init__(self, dtype: tf.DType = tf.float32) -> None:
        self.dtype = dtype

    def __call__(self, shape: Sequence[int], dtype: tf.DType | None = None, partition_info: None = None) -> tf.Tensor:
        return self.values(shape, tf.as_dtype(dtype or self.dtype))

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        raise NotImplementedError


class zeros_initializer(Initializer):
    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        return tf.zeros(shape, dtype)


class ones_initializer(Initializer):
    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        return tf.ones(shape, dtype)


class constant_initializer(Initializer):
    """Fills the shape from `value`, repeating its last element if it is too short."""

    def __init__(self, value: Any = 0, dtype: tf.DType = tf.float32, verify_shape: bool = False) -> None:
        super().__init__(dtype)
        self.value, self.verify_shape = value, verify_shape

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        value = np.asarray(self.value, dtype.as_numpy_dtype)
        missing = math.prod(shape) - value.size
        if (missing < 0 and value.ndim) or (self.verify_shape and value.shape != tuple(shape)):
            raise ValueError(f"A constant of shape {value.shape} cannot initialize shape {tuple(shape)}")
        if not value.ndim:
            return tf.fill(shape, tf.constant(value, dtype))
        return tf.constant(np.pad(value.ravel(), (0, missing), "edge").reshape(list(shape)), dtype)


class random_uniform_initializer(Initializer):
    def __init__(
        self, minval: Any = 0, maxval: Any = None, seed: int | None = None, dtype: tf.DType = tf.float32
    ) -> None:
        super().__init__(dtype)
        self.minval, self.maxval, self.seed = minval, maxval, seed

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        return _draw(tf.random.uniform, shape, self.minval, self.maxval, dtype, seed=self.seed)


class random_normal_initializer(Initializer):
    def __init__(
        self, mean: Any = 0.0, stddev: Any = 1.0, seed: int | None = None, dtype: tf.DType = tf.float32
    ) -> None:
        super().__init__(dtype)
        self.mean, self.stddev, self.seed = mean, stddev, seed

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        return _draw(tf.random.normal, shape, self.mean, self.stddev, dtype, seed=self.seed)


class truncated_normal_initializer(random_normal_initializer):
    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        return _draw(tf.random.truncated_normal, shape, self.mean, self.stddev, dtype, seed=self.seed)


class uniform_unit_scaling_initializer(Initializer):
    def __init__(self, factor: float = 1.0, seed: int | None = None, dtype: tf.DType = tf.float32) -> None:
        super().__init__(dtype)
        self.factor, self.seed = factor, seed

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        limit = math.sqrt(3 / max(1, math.prod(shape[:-1]))) * self.factor
        return _draw(tf.random.uniform, shape, -limit, limit, dtype, seed=self.seed)


class variance_scaling_initializer(Initializer):
    """Draws values whose variance is `scale` divided by the fan that `mode` names."""

    def __init__(
        self,
        scale: float = 1.0,
        mode: str = "fan_in",
        distribution: str = "truncated_normal",
        seed: int | None = None,
        dtype: tf.DType = tf.float32,
    ) -> None:
        super().__init__(dtype)
        self.scale, self.mode, self.distribution, self.seed = scale, mode, distribution.lower(), seed
        if mode not in ("fan_in", "fan_out", "fan_avg"):
            raise ValueError(f"Unknown mode {mode!r}")
        if self.distribution not in ("uniform", "normal", "truncated_normal", "untruncated_normal"):
            raise ValueError(f"Unknown distribution {distribution!r}")

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        variance = self.scale / _fan(shape, self.mode)
        if self.distribution == "uniform":
            limit = math.sqrt(3 * variance)
            return _draw(tf.random.uniform, shape, -limit, limit, dtype, seed=self.seed)
        if self.distribution == "untruncated_normal":
            return _draw(tf.random.normal, shape, 0.0, math.sqrt(variance), dtype, seed=self.seed)
        stddev = math.sqrt(variance) / 0.87962566103423978  # the spread of a unit normal cut off at 2
        return _draw(tf.random.truncated_normal, shape, 0.0, stddev, dtype, seed=self.seed)


class glorot_uniform_initializer(variance_scaling_initializer):
    def __init__(self, seed: int | None = None, dtype: tf.DType = tf.float32) -> None:
        super().__init__(1.0, "fan_avg", "uniform", seed, dtype)


class glorot_normal_initializer(variance_scaling_initializer):
    def __init__(self, seed: int | None = None, dtype: tf.DType = tf.float32) -> None:
        super().__init__(1.0, "fan_avg", "truncated_normal", seed, dtype)


def he_normal_initializer(seed: int | None = None) -> Initializer:
    return variance_scaling_initializer(2.0, seed=seed)


def he_uniform_initializer(seed: int | None = None) -> Initializer:
    return variance_scaling_initializer(2.0, distribution="uniform", seed=seed)


def lecun_normal_initializer(seed: int | None = None) -> Initializer:
    return variance_scaling_initializer(seed=seed)


def lecun_uniform_initializer(seed: int | None = None) -> Initializer:
    return variance_scaling_initializer(distribution="uniform", seed=seed)


class contrib_variance_scaling_initializer(Initializer):
    """contrib's variant: He scaling by default, and a rounded correction for the truncation."""

    def __init__(
        self,
        factor: float = 2.0,
        mode: str = "FAN_IN",
        uniform: bool = False,
        seed: int | None = None,
        dtype: tf.DType = tf.float32,
    ) -> None:
        super().__init__(dtype)
        self.factor, self.mode, self.uniform, self.seed = factor, mode, uniform, seed
        if mode not in ("FAN_IN", "FAN_OUT", "FAN_AVG"):
            raise ValueError(f"Unknown mode {mode!r}")

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        variance = self.factor / _fan(shape, self.mode.lower())
        if self.uniform:
            limit = math.sqrt(3 * variance)
            return _draw(tf.random.uniform, shape, -limit, limit, dtype, seed=self.seed)
        return _draw(tf.random.truncated_normal, shape, 0.0, math.sqrt(1.3 * variance), dtype, seed=self.seed)


def xavier_initializer(uniform: bool = True, seed: int | None = None, dtype: tf.DType = tf.float32) -> Initializer:
    return contrib_variance_scaling_initializer(1.0, "FAN_AVG", uniform, seed, dtype)


class orthogonal_initializer(Initializer):
    def __init__(self, gain: float = 1.0, seed: int | None = None, dtype: tf.DType = tf.float32) -> None:
        super().__init__(dtype)
        self.gain, self.seed = gain, seed

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        if len(shape) < 2:
            raise ValueError(f"An orthogonal matrix needs two dimensions or more, not shape {tuple(shape)}")
        rows, columns = math.prod(shape[:-1]), shape[-1]
        noise = _draw(tf.random.normal, (max(rows, columns), min(rows, columns)), 0.0, 1.0, dtype, seed=self.seed)
        q, r = tf.linalg.qr(noise)
        q *= tf.sign(tf.linalg.diag_part(r))  # makes every orthogonal matrix equally likely
        return self.gain * tf.reshape(tf.transpose(q) if rows < columns else q, shape)


class identity_initializer(Initializer):
    def __init__(self, gain: float = 1.0, dtype: tf.DType = tf.float32) -> None:
        super().__init__(dtype)
        self.gain = gain

    def values(self, shape: Sequence[int], dtype: tf.DType) -> tf.Tensor:
        if len(shape) != 2:
            raise ValueError(f"An identity matrix needs two dimensions, not shape {tuple(shape)}")
        return self.gain * tf.eye(*shape, dtype=dtype)
