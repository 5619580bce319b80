"""The base class and the continuous distributions of TF1, without a dependency on TensorFlow Probability."""

import math
from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.initializers import derived_seed
from tfmigrate.support.layer_ops import infer_static_shape


class Distribution:
    """A batch of distributions. Subclasses give `log_prob`, `entropy`, `_sample` and `_divergence`."""

    def __init__(
        self, dtype: tf.DType, validate_args: bool, allow_nan_stats: bool, template: tf.Tensor, event_rank: int = 0
    ) -> None:
        """`template` has the shape of one sample: the batch axes, then `event_rank` event axes."""
        if validate_args:
            raise NotImplementedError("validate_args is not supported: check the parameters with tf.debugging")
        self.dtype, self.validate_args, self.allow_nan_stats = dtype, validate_args, allow_nan_stats
        self._template, self._event_rank = template, event_rank

    @property
    def batch_shape(self) -> tf.TensorShape:
        return self._template.shape[: -self._event_rank or None]

    @property
    def event_shape(self) -> tf.TensorShape:
        return self._template.shape[-1:].with_rank(1) if self._event_rank else tf.TensorShape([])

    def batch_shape_tensor(self, name: str = "batch_shape_tensor") -> tf.Tensor:
        return tf.shape(self._template)[: -self._event_rank or None]

    def event_shape_tensor(self, name: str = "event_shape_tensor") -> tf.Tensor:
        return tf.shape(self._template)[-1:] if self._event_rank else tf.constant([], tf.int32)

    def is_scalar_batch(self, name: str = "is_scalar_batch") -> tf.Tensor:
        return tf.equal(tf.rank(self._template), self._event_rank)

    def is_scalar_event(self, name: str = "is_scalar_event") -> tf.Tensor:
        return tf.constant(self._event_rank == 0)

    def sample(self, sample_shape: Any = (), seed: int | None = None, name: str = "sample") -> tf.Tensor:
        sample_shape = tf.cast(sample_shape, tf.int32)
        if sample_shape.shape.rank != 1:
            sample_shape = tf.reshape(sample_shape, [-1])
        samples = self._sample(sample_shape, seed)
        samples.set_shape(infer_static_shape(sample_shape).concatenate(self._template.shape))
        return samples

    def prob(self, value: Any, name: str = "prob") -> tf.Tensor:
        return tf.exp(self.log_prob(value))

    def kl_divergence(self, other: "Distribution", name: str = "kl_divergence") -> tf.Tensor:
        if type(other) is not type(self):
            raise NotImplementedError(f"No KL divergence from {type(self).__name__} to {type(other).__name__}")
        return self._divergence(other)

    def cross_entropy(self, other: "Distribution", name: str = "cross_entropy") -> tf.Tensor:
        return self.entropy() + self.kl_divergence(other)

    def stddev(self, name: str = "stddev") -> tf.Tensor:
        return tf.sqrt(self.variance())

    def variance(self, name: str = "variance") -> tf.Tensor:
        raise NotImplementedError

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        raise NotImplementedError

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        raise NotImplementedError

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        raise NotImplementedError

    def _divergence(self, other: Any) -> tf.Tensor:
        raise NotImplementedError


class _DistributionWithCdf(Distribution):
    def cdf(self, value: Any, name: str = "cdf") -> tf.Tensor:
        raise NotImplementedError

    def log_cdf(self, value: Any, name: str = "log_cdf") -> tf.Tensor:
        return tf.math.log(self.cdf(value))

    def survival_function(self, value: Any, name: str = "survival_function") -> tf.Tensor:
        return 1 - self.cdf(value)

    def log_survival_function(self, value: Any, name: str = "log_survival_function") -> tf.Tensor:
        return tf.math.log1p(-self.cdf(value))


def kl_divergence(
    distribution_a: Distribution, distribution_b: Distribution, allow_nan_stats: bool = True, name: str | None = None
) -> tf.Tensor:
    divergence = distribution_a.kl_divergence(distribution_b)
    return divergence if allow_nan_stats else tf.debugging.check_numerics(divergence, "KL divergence")


def _followed_by_shape(sample_shape: tf.Tensor, batch: tf.Tensor) -> tf.Tensor:
    return tf.concat([sample_shape, tf.shape(batch)], 0)


def _compute_normal_log_cdf(z: tf.Tensor) -> tf.Tensor:
    """The log of the standard normal CDF. Its far left tail, where the CDF underflows, uses an asymptotic series."""
    lower, upper = (-20.0, 8.0) if z.dtype == tf.float64 else (-10.0, 5.0)
    tail = tf.minimum(z, lower)
    series = 1 - tail**-2 + 3 * tail**-4 - 15 * tail**-6
    left = -0.5 * tf.square(tail) - tf.math.log(-tail) - 0.5 * math.log(2 * math.pi) + tf.math.log(series)
    middle = tf.math.log(_compute_normal_cdf(tf.maximum(z, lower)))
    return tf.where(z > upper, -_compute_normal_cdf(-z), tf.where(z > lower, middle, left))


def _compute_normal_cdf(z: tf.Tensor) -> tf.Tensor:
    return 0.5 * tf.math.erfc(-z / math.sqrt(2))


class Normal(_DistributionWithCdf):
    def __init__(
        self, loc: Any, scale: Any, validate_args: bool = False, allow_nan_stats: bool = True, name: str = "Normal"
    ) -> None:
        self.loc, self.scale = tf.convert_to_tensor(loc), tf.convert_to_tensor(scale)
        super().__init__(self.loc.dtype, validate_args, allow_nan_stats, self.loc + self.scale)

    def mean(self, name: str = "mean") -> tf.Tensor:
        return self.loc * tf.ones_like(self.scale)

    mode = mean

    def stddev(self, name: str = "stddev") -> tf.Tensor:
        return self.scale * tf.ones_like(self.loc)

    def variance(self, name: str = "variance") -> tf.Tensor:
        return tf.square(self.stddev())

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        return -0.5 * tf.square(self._standardized(value)) - (0.5 * math.log(2 * math.pi) + tf.math.log(self.scale))

    def cdf(self, value: Any, name: str = "cdf") -> tf.Tensor:
        return _compute_normal_cdf(self._standardized(value))

    def log_cdf(self, value: Any, name: str = "log_cdf") -> tf.Tensor:
        return _compute_normal_log_cdf(self._standardized(value))

    def survival_function(self, value: Any, name: str = "survival_function") -> tf.Tensor:
        return _compute_normal_cdf(-self._standardized(value))

    def log_survival_function(self, value: Any, name: str = "log_survival_function") -> tf.Tensor:
        return _compute_normal_log_cdf(-self._standardized(value))

    def quantile(self, value: Any, name: str = "quantile") -> tf.Tensor:
        return tf.math.ndtri(tf.convert_to_tensor(value, self.dtype)) * self.scale + self.loc

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        return 0.5 * math.log(2 * math.pi * math.e) + tf.math.log(self.stddev())

    def _standardized(self, value: Any) -> tf.Tensor:
        return (tf.convert_to_tensor(value, self.dtype) - self.loc) / self.scale

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        noise = tf.random.normal(_followed_by_shape(sample_shape, self.mean()), dtype=self.dtype, seed=seed)
        return noise * self.scale + self.loc

    def _divergence(self, other: Any) -> tf.Tensor:
        ratio = tf.square(self.scale) / tf.square(other.scale)
        shift = tf.math.squared_difference(self.loc, other.loc) / (2 * tf.square(other.scale))
        return shift + 0.5 * (ratio - 1 - tf.math.log(ratio))


class MultivariateNormalDiag(Distribution):
    """Independent normal distributions whose last axis forms one event."""

    def __init__(
        self,
        loc: Any = None,
        scale_diag: Any = None,
        scale_identity_multiplier: None = None,
        validate_args: bool = False,
        allow_nan_stats: bool = True,
        name: str = "MultivariateNormalDiag",
    ) -> None:
        if scale_identity_multiplier is not None:
            raise NotImplementedError("scale_identity_multiplier is not supported: add it to scale_diag")
        loc = tf.zeros_like(scale_diag) if loc is None else loc
        scale = tf.ones_like(loc) if scale_diag is None else scale_diag
        self.loc, self._scale_diag = tf.convert_to_tensor(loc), tf.convert_to_tensor(scale)
        self._components = Normal(self.loc, tf.abs(self._scale_diag))
        super().__init__(self.loc.dtype, validate_args, allow_nan_stats, self.mean(), event_rank=1)

    @property
    def scale(self) -> tf.linalg.LinearOperator:
        return tf.linalg.LinearOperatorDiag(self._scale_diag)

    def mean(self, name: str = "mean") -> tf.Tensor:
        return self._components.mean()

    mode = mean

    def stddev(self, name: str = "stddev") -> tf.Tensor:
        return self._components.scale

    def variance(self, name: str = "variance") -> tf.Tensor:
        return tf.square(self._scale_diag)

    def covariance(self, name: str = "covariance") -> tf.Tensor:
        return tf.linalg.diag(self.variance())

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        return tf.reduce_sum(self._components.log_prob(value), -1)

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        return tf.reduce_sum(self._components.entropy(), -1)

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        return Normal(self.loc, self._scale_diag).sample(sample_shape, seed)

    def _divergence(self, other: Any) -> tf.Tensor:
        return tf.reduce_sum(self._components.kl_divergence(other._components), -1)


class Uniform(_DistributionWithCdf):
    def __init__(
        self,
        low: Any = 0.0,
        high: Any = 1.0,
        validate_args: bool = False,
        allow_nan_stats: bool = True,
        name: str = "Uniform",
    ) -> None:
        self.low, self.high = tf.convert_to_tensor(low), tf.convert_to_tensor(high)
        super().__init__(self.low.dtype, validate_args, allow_nan_stats, self.range())

    def range(self, name: str = "range") -> tf.Tensor:
        return self.high - self.low

    def mean(self, name: str = "mean") -> tf.Tensor:
        return (self.low + self.high) / 2

    def variance(self, name: str = "variance") -> tf.Tensor:
        return tf.square(self.range()) / 12

    def prob(self, value: Any, name: str = "prob") -> tf.Tensor:
        value = tf.convert_to_tensor(value, self.dtype)
        inside = tf.cast((value >= self.low) & (value < self.high), self.dtype)
        return tf.where(tf.math.is_nan(value), value, inside / self.range())

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        return tf.math.log(self.prob(value))

    def cdf(self, value: Any, name: str = "cdf") -> tf.Tensor:
        return tf.clip_by_value((tf.convert_to_tensor(value, self.dtype) - self.low) / self.range(), 0, 1)

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        return tf.math.log(self.range())

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        noise = tf.random.uniform(_followed_by_shape(sample_shape, self.range()), dtype=self.dtype, seed=seed)
        return self.low + self.range() * noise


class Laplace(_DistributionWithCdf):
    def __init__(
        self, loc: Any, scale: Any, validate_args: bool = False, allow_nan_stats: bool = True, name: str = "Laplace"
    ) -> None:
        self.loc, self.scale = tf.convert_to_tensor(loc), tf.convert_to_tensor(scale)
        super().__init__(self.loc.dtype, validate_args, allow_nan_stats, self.loc + self.scale)

    def mean(self, name: str = "mean") -> tf.Tensor:
        return self.loc + tf.zeros_like(self.scale)

    mode = mean

    def variance(self, name: str = "variance") -> tf.Tensor:
        return 2 * tf.square(self.scale) + tf.zeros_like(self.loc)

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        return -tf.abs((value - self.loc) / self.scale) - tf.math.log(2 * self.scale)

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        return tf.math.log(2 * self.scale) + 1 + tf.zeros_like(self.loc)

    def cdf(self, value: Any, name: str = "cdf") -> tf.Tensor:
        z = (value - self.loc) / self.scale
        return 0.5 + 0.5 * tf.sign(z) * (1 - tf.exp(-tf.abs(z)))

    def log_cdf(self, value: Any, name: str = "log_cdf") -> tf.Tensor:
        return self._compute_log_cdf((value - self.loc) / self.scale)

    def log_survival_function(self, value: Any, name: str = "log_survival_function") -> tf.Tensor:
        return self._compute_log_cdf((self.loc - value) / self.scale)

    @staticmethod
    def _compute_log_cdf(z: tf.Tensor) -> tf.Tensor:
        return tf.where(z < 0, z - math.log(2), tf.math.log1p(-0.5 * tf.exp(-tf.abs(z))))

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        lowest = np.nextafter(*np.array([-1, 0], self.dtype.as_numpy_dtype))  # -1 would give an infinite sample
        noise = tf.random.uniform(_followed_by_shape(sample_shape, self._template), lowest, 1, self.dtype, seed)
        return self.loc - self.scale * tf.sign(noise) * tf.math.log1p(-tf.abs(noise))


class Beta(_DistributionWithCdf):
    def __init__(
        self,
        concentration1: Any,
        concentration0: Any,
        validate_args: bool = False,
        allow_nan_stats: bool = True,
        name: str = "Beta",
    ) -> None:
        self.concentration1, self.concentration0 = map(tf.convert_to_tensor, (concentration1, concentration0))
        self.total_concentration = self.concentration1 + self.concentration0
        zeros = tf.zeros_like(self.total_concentration)
        self._both = tf.stack([self.concentration1 + zeros, self.concentration0 + zeros], -1)
        super().__init__(self._both.dtype, validate_args, allow_nan_stats, self.total_concentration)

    def mode(self, name: str = "mode") -> tf.Tensor:
        mode = (self.concentration1 - 1) / (self.total_concentration - 2)
        mode = tf.where(tf.reduce_all(self._both > 1, -1), mode, tf.constant(math.nan, self.dtype))
        return mode if self.allow_nan_stats else tf.debugging.check_numerics(mode, "A concentration is at most 1")

    def cdf(self, value: Any, name: str = "cdf") -> tf.Tensor:
        return tf.math.betainc(self.concentration1, self.concentration0, value)

    def mean(self, name: str = "mean") -> tf.Tensor:
        return self.concentration1 / self.total_concentration

    def variance(self, name: str = "variance") -> tf.Tensor:
        return self.mean() * (1 - self.mean()) / (1 + self.total_concentration)

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        value = tf.convert_to_tensor(value, self.dtype)
        shape = tf.math.xlogy(self.concentration1 - 1, value) + (self.concentration0 - 1) * tf.math.log1p(-value)
        return shape - tf.math.lbeta(self._both)

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        return tf.math.lbeta(self._both) - tf.reduce_sum((self._both - 1) * self._expected_logs(), -1)

    def _expected_logs(self) -> tf.Tensor:
        return tf.math.digamma(self._both) - tf.math.digamma(self.total_concentration)[..., tf.newaxis]

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        second_seed = derived_seed(seed, "beta")
        ones = tf.random.gamma(sample_shape, self._both[..., 0], dtype=self.dtype, seed=seed)
        return ones / (ones + tf.random.gamma(sample_shape, self._both[..., 1], dtype=self.dtype, seed=second_seed))

    def _divergence(self, other: Any) -> tf.Tensor:
        log_ratio = tf.math.lbeta(other._both) - tf.math.lbeta(self._both)
        return log_ratio + tf.reduce_sum((self._both - other._both) * self._expected_logs(), -1)
