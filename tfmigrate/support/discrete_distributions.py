"""The discrete probability distributions of TF1."""

from typing import Any

import tensorflow as tf

from tfmigrate.support.distributions import Distribution, _DistributionWithCdf, _followed_by_shape


def _given_parameter(logits: Any, probs: Any) -> tf.Tensor:
    if (logits is None) == (probs is None):
        raise ValueError("Pass exactly one of logits and probs")
    return tf.convert_to_tensor(probs if logits is None else logits)


class Categorical(_DistributionWithCdf):
    _is_one_hot = False

    def __init__(
        self,
        logits: Any = None,
        probs: Any = None,
        dtype: tf.DType = tf.int32,
        validate_args: bool = False,
        allow_nan_stats: bool = True,
        name: str = "Categorical",
    ) -> None:
        given = _given_parameter(logits, probs)
        self.logits, self.probs = (given, tf.nn.softmax(given)) if probs is None else (tf.math.log(given), given)
        self.event_size = tf.shape(given)[-1]
        template = given if self._is_one_hot else tf.reduce_sum(given, -1)
        super().__init__(dtype, validate_args, allow_nan_stats, template, event_rank=int(self._is_one_hot))

    def mode(self, name: str = "mode") -> tf.Tensor:
        return tf.cast(tf.argmax(self.logits, -1), self.dtype)

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        labels = tf.cast(value, tf.int32) + tf.zeros_like(self.logits[..., 0], tf.int32)
        logits = self.logits + tf.zeros_like(labels[..., tf.newaxis], self.logits.dtype)
        return -tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)

    def cdf(self, value: Any, name: str = "cdf") -> tf.Tensor:
        """As in TF1, the probability of the classes strictly below `value`."""
        is_below = tf.range(self.event_size) < tf.cast(value, tf.int32)[..., tf.newaxis]
        return tf.reduce_sum(self.probs * tf.cast(is_below, self.probs.dtype), -1)

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        return -tf.reduce_sum(tf.nn.log_softmax(self.logits) * self.probs, -1)

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        rows = tf.reshape(self.logits, [-1, tf.shape(self.logits)[-1]])
        draws = tf.transpose(tf.random.categorical(rows, tf.reduce_prod(sample_shape), seed=seed))
        return tf.cast(tf.reshape(draws, _followed_by_shape(sample_shape, self.logits[..., 0])), self.dtype)

    def _divergence(self, other: Any) -> tf.Tensor:
        log_ratio = tf.nn.log_softmax(self.logits) - tf.nn.log_softmax(other.logits)
        return tf.reduce_sum(tf.nn.softmax(self.logits) * log_ratio, -1)


class OneHotCategorical(Categorical):
    _is_one_hot = True

    def variance(self, name: str = "variance") -> tf.Tensor:
        return self.probs * (1 - self.probs)

    def covariance(self, name: str = "covariance") -> tf.Tensor:
        return tf.linalg.diag(self.probs) - self.probs[..., tf.newaxis] * self.probs[..., tf.newaxis, :]

    def mode(self, name: str = "mode") -> tf.Tensor:
        return self._one_hot(super().mode())

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        return tf.reduce_sum(tf.stop_gradient(tf.cast(value, self.logits.dtype)) * tf.nn.log_softmax(self.logits), -1)

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        return self._one_hot(super()._sample(sample_shape, seed))

    def _one_hot(self, classes: tf.Tensor) -> tf.Tensor:
        return tf.one_hot(tf.cast(classes, tf.int32), tf.shape(self.logits)[-1], dtype=self.dtype)


class Bernoulli(Distribution):
    def __init__(
        self,
        logits: Any = None,
        probs: Any = None,
        dtype: tf.DType = tf.int32,
        validate_args: bool = False,
        allow_nan_stats: bool = True,
        name: str = "Bernoulli",
    ) -> None:
        given = _given_parameter(logits, probs)
        self.logits = given if probs is None else tf.math.log(given) - tf.math.log1p(-given)
        self.probs = tf.sigmoid(given) if probs is None else given
        super().__init__(dtype, validate_args, allow_nan_stats, given)

    def mean(self, name: str = "mean") -> tf.Tensor:
        return self.probs

    def mode(self, name: str = "mode") -> tf.Tensor:
        return tf.cast(self.probs > 0.5, self.dtype)

    def variance(self, name: str = "variance") -> tf.Tensor:
        return self.probs * (1 - self.probs)

    def log_prob(self, value: Any, name: str = "log_prob") -> tf.Tensor:
        labels = tf.cast(value, self.logits.dtype) + tf.zeros_like(self.logits)
        return -tf.nn.sigmoid_cross_entropy_with_logits(labels, self.logits + tf.zeros_like(labels))

    def entropy(self, name: str = "entropy") -> tf.Tensor:
        return self.logits * (1 - tf.sigmoid(self.logits)) + tf.nn.softplus(-self.logits)

    def _sample(self, sample_shape: tf.Tensor, seed: int | None) -> tf.Tensor:
        noise = tf.random.uniform(_followed_by_shape(sample_shape, self.probs), dtype=self.probs.dtype, seed=seed)
        return tf.cast(noise < self.probs, self.dtype)

    def _divergence(self, other: Any) -> tf.Tensor:
        on = tf.nn.softplus(-other.logits) - tf.nn.softplus(-self.logits)
        off = tf.nn.softplus(other.logits) - tf.nn.softplus(self.logits)
        return tf.sigmoid(self.logits) * on + tf.sigmoid(-self.logits) * off
