"""The losses of `tf.losses`: weighted, reduced to a scalar and added to a collection, unlike Keras's."""

from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, add_to_collection, get_collection


class Reduction:
    NONE = "none"
    SUM = "weighted_sum"
    MEAN = "weighted_mean"
    SUM_OVER_BATCH_SIZE = "weighted_sum_over_batch_size"
    SUM_BY_NONZERO_WEIGHTS = SUM_OVER_NONZERO_WEIGHTS = "weighted_sum_by_nonzero_weights"

    @classmethod
    def all(cls) -> tuple[str, ...]:
        return cls.NONE, cls.SUM, cls.MEAN, cls.SUM_OVER_BATCH_SIZE, *[cls.SUM_BY_NONZERO_WEIGHTS] * 2

    @classmethod
    def validate(cls, key: str) -> None:
        if key not in cls.all():
            raise ValueError(f"Unknown reduction {key!r}")


def add_loss(loss: Any, loss_collection: str | None = GraphKeys.LOSSES) -> None:
    if loss_collection:
        add_to_collection(loss_collection, loss)


def get_losses(scope: str | None = None, loss_collection: str = GraphKeys.LOSSES) -> list[Any]:
    return get_collection(loss_collection, scope)


def get_regularization_losses(scope: str | None = None) -> list[Any]:
    return get_collection(GraphKeys.REGULARIZATION_LOSSES, scope)


def get_regularization_loss(scope: str | None = None, name: str = "total_regularization_loss") -> tf.Tensor:
    return tf.add_n(get_regularization_losses(scope) or [tf.constant(0.0)], name)


def get_total_loss(
    add_regularization_losses: bool = True, name: str = "total_loss", scope: str | None = None
) -> tf.Tensor:
    return tf.add_n(get_losses(scope) + (get_regularization_losses(scope) if add_regularization_losses else []), name)


def compute_weighted_loss(
    losses: Any,
    weights: Any = 1.0,
    scope: str | None = None,
    loss_collection: str | None = GraphKeys.LOSSES,
    reduction: str = Reduction.SUM_BY_NONZERO_WEIGHTS,
    *,
    default_scope: str = "weighted_loss",
) -> tf.Tensor:
    """Weights and reduces `losses`. The other losses pass their last arguments on to this one."""
    losses = tf.convert_to_tensor(losses)
    weights = tf.broadcast_to(tf.cast(weights, tf.float32), tf.shape(losses))
    loss = tf.cast(losses, tf.float32) * weights
    if reduction == Reduction.SUM:
        loss = tf.reduce_sum(loss)
    elif reduction == Reduction.MEAN:
        loss = tf.math.divide_no_nan(tf.reduce_sum(loss), tf.reduce_sum(weights))
    elif reduction == Reduction.SUM_OVER_BATCH_SIZE:
        loss = tf.math.divide_no_nan(tf.reduce_sum(loss), tf.cast(tf.size(loss), tf.float32))
    elif reduction == Reduction.SUM_BY_NONZERO_WEIGHTS:
        loss = tf.math.divide_no_nan(tf.reduce_sum(loss), tf.math.count_nonzero(weights, dtype=tf.float32))
    elif reduction != Reduction.NONE:
        raise ValueError(f"Unknown reduction {reduction!r}")
    loss = tf.identity(tf.cast(loss, losses.dtype), scope or default_scope)
    add_loss(loss, loss_collection)
    return loss


def _comparable(labels: Any, predictions: Any, dtype: tf.DType = tf.float32) -> tuple[tf.Tensor, tf.Tensor]:
    labels, predictions = tf.cast(labels, dtype), tf.cast(predictions, dtype)
    predictions.shape.assert_is_compatible_with(labels.shape)
    return labels, predictions


def without_spare_axis(tensor: Any, like: Any, rank_difference: int = 0) -> tf.Tensor:
    """Squeezes the last axis if `tensor` has one axis more than the rank of `like` plus `rank_difference`."""
    tensor, like = tf.convert_to_tensor(tensor), tf.convert_to_tensor(like)
    if tensor.shape.rank is not None and like.shape.rank is not None:
        return tf.squeeze(tensor, -1) if tensor.shape.rank == like.shape.rank + rank_difference + 1 else tensor
    spare = tf.cast(tf.rank(tensor) == tf.rank(like) + rank_difference + 1, tf.int32)
    return tf.reshape(tensor, tf.shape(tensor)[: tf.rank(tensor) - spare])


def absolute_difference(labels: Any, predictions: Any, *args: Any, **kwargs: Any) -> tf.Tensor:
    labels, predictions = _comparable(labels, predictions)
    return compute_weighted_loss(tf.abs(predictions - labels), *args, default_scope="absolute_difference", **kwargs)


def mean_squared_error(labels: Any, predictions: Any, *args: Any, **kwargs: Any) -> tf.Tensor:
    labels, predictions = _comparable(labels, predictions)
    return compute_weighted_loss(
        tf.math.squared_difference(predictions, labels), *args, default_scope="mean_squared_error", **kwargs
    )


def hinge_loss(labels: Any, logits: Any, *args: Any, **kwargs: Any) -> tf.Tensor:
    labels, logits = _comparable(labels, logits)
    return compute_weighted_loss(tf.nn.relu(1 - (2 * labels - 1) * logits), *args, default_scope="hinge_loss", **kwargs)


def huber_loss(
    labels: Any, predictions: Any, weights: Any = 1.0, delta: Any = 1.0, *args: Any, **kwargs: Any
) -> tf.Tensor:
    labels, predictions = _comparable(labels, predictions)
    error = tf.abs(predictions - labels)
    quadratic = tf.minimum(error, delta)
    return compute_weighted_loss(
        0.5 * tf.square(quadratic) + delta * (error - quadratic), weights, *args, default_scope="huber_loss", **kwargs
    )


def log_loss(
    labels: Any, predictions: Any, weights: Any = 1.0, epsilon: float = 1e-7, *args: Any, **kwargs: Any
) -> tf.Tensor:
    labels, predictions = _comparable(labels, predictions)
    losses = -labels * tf.math.log(predictions + epsilon) - (1 - labels) * tf.math.log(1 - predictions + epsilon)
    return compute_weighted_loss(losses, weights, *args, default_scope="log_loss", **kwargs)


def cosine_distance(
    labels: Any, predictions: Any, axis: int | None = None, *args: Any, dim: int | None = None, **kwargs: Any
) -> tf.Tensor:
    """One minus the dot product; both inputs must have unit length already."""
    if (axis is None) == (dim is None):
        raise ValueError("Pass exactly one of axis and dim")
    labels, predictions = _comparable(labels, predictions)
    similarity = tf.reduce_sum(labels * predictions, dim if axis is None else axis, keepdims=True)
    return compute_weighted_loss(1 - similarity, *args, default_scope="cosine_distance_loss", **kwargs)


def sigmoid_cross_entropy(
    multi_class_labels: Any, logits: Any, weights: Any = 1.0, label_smoothing: float = 0, *args: Any, **kwargs: Any
) -> tf.Tensor:
    labels, logits = _comparable(multi_class_labels, logits, tf.convert_to_tensor(logits).dtype)
    if label_smoothing > 0:
        labels = labels * (1 - label_smoothing) + 0.5 * label_smoothing
    return compute_weighted_loss(
        tf.nn.sigmoid_cross_entropy_with_logits(labels, logits),
        weights,
        *args,
        default_scope="sigmoid_cross_entropy_loss",
        **kwargs,
    )


def softmax_cross_entropy(
    onehot_labels: Any, logits: Any, weights: Any = 1.0, label_smoothing: float = 0, *args: Any, **kwargs: Any
) -> tf.Tensor:
    labels, logits = _comparable(onehot_labels, logits, tf.convert_to_tensor(logits).dtype)
    if label_smoothing > 0:
        labels = labels * (1 - label_smoothing) + label_smoothing / tf.cast(tf.shape(labels)[-1], labels.dtype)
    losses = tf.nn.softmax_cross_entropy_with_logits(tf.stop_gradient(labels), logits)
    return compute_weighted_loss(losses, weights, *args, default_scope="softmax_cross_entropy_loss", **kwargs)


def sparse_softmax_cross_entropy(labels: Any, logits: Any, weights: Any = 1.0, *args: Any, **kwargs: Any) -> tf.Tensor:
    labels = without_spare_axis(labels, logits, rank_difference=-1)
    losses = tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)
    weights = weights if isinstance(weights, int | float) else without_spare_axis(weights, labels)
    return compute_weighted_loss(losses, weights, *args, default_scope="sparse_softmax_cross_entropy_loss", **kwargs)


def _slim_loss(elementwise: tf.Tensor, weights: Any, scope: str | None) -> tf.Tensor:
    """slim's losses take the predictions first, and line weights up with the leading axes."""
    weights = without_spare_axis(weights, elementwise)
    if weights.shape.rank:
        weights = weights[(..., *[tf.newaxis] * (elementwise.shape.rank - weights.shape.rank))]
    return compute_weighted_loss(elementwise, weights, scope)


_ELEMENTWISE: dict[str, Any] = {"loss_collection": None, "reduction": Reduction.NONE}


def slim_absolute_difference(predictions: Any, labels: Any, weights: Any = 1.0, scope: str | None = None) -> tf.Tensor:
    return _slim_loss(absolute_difference(labels, predictions, **_ELEMENTWISE), weights, scope)


def slim_mean_squared_error(predictions: Any, labels: Any, weights: Any = 1.0, scope: str | None = None) -> tf.Tensor:
    return _slim_loss(mean_squared_error(labels, predictions, **_ELEMENTWISE), weights, scope)


def slim_log_loss(
    predictions: Any, labels: Any, weights: Any = 1.0, epsilon: float = 1e-7, scope: str | None = None
) -> tf.Tensor:
    return _slim_loss(log_loss(labels, predictions, epsilon=epsilon, **_ELEMENTWISE), weights, scope)


def slim_sigmoid_cross_entropy(
    logits: Any, multi_class_labels: Any, weights: Any = 1.0, label_smoothing: float = 0, scope: str | None = None
) -> tf.Tensor:
    elementwise = sigmoid_cross_entropy(multi_class_labels, logits, 1.0, label_smoothing, **_ELEMENTWISE)
    return _slim_loss(elementwise, weights, scope)


def slim_softmax_cross_entropy(
    logits: Any, onehot_labels: Any, weights: Any = 1.0, label_smoothing: float = 0, scope: str | None = None
) -> tf.Tensor:
    elementwise = softmax_cross_entropy(onehot_labels, logits, 1.0, label_smoothing, **_ELEMENTWISE)
    return _slim_loss(elementwise, weights, scope)


def slim_sparse_softmax_cross_entropy(
    logits: Any, labels: Any, weights: Any = 1.0, scope: str | None = None
) -> tf.Tensor:
    return _slim_loss(sparse_softmax_cross_entropy(tf.reshape(labels, [-1]), logits, **_ELEMENTWISE), weights, scope)
