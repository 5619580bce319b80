"""The streaming metrics of `tf.metrics`.

Each returns its value so far and an Update that counts the current batch and gives the new value.
The totals are local variables, so the local initializer starts them again.
"""

from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, add_to_collections
from tfmigrate.support.losses import without_spare_axis
from tfmigrate.support.scopes import new_variable, variable_scope
from tfmigrate.support.updates import Update, later

Metric = tuple[tf.Tensor, Update]


def _metric_variable(name: str, shape: Sequence[int] = (), dtype: tf.DType = tf.float32) -> tf.Variable:
    collections = [GraphKeys.LOCAL_VARIABLES, GraphKeys.METRIC_VARIABLES]
    return new_variable(lambda: tf.zeros(shape, dtype), False, collections, name=name)


def _streaming(
    result: Callable[..., tf.Tensor],
    totals: Sequence[tuple[tf.Variable, tf.Tensor]],
    metrics_collections: Any,
    updates_collections: Any,
) -> Metric:
    """`totals` pairs each variable with this batch's addition to it; `result` computes the metric from them."""
    value = result(*(tf.convert_to_tensor(total) for total, _ in totals))
    update = later(lambda: result(*(tf.convert_to_tensor(total.assign_add(part)) for total, part in totals)))
    add_to_collections(metrics_collections or [], value)
    add_to_collections(updates_collections or [], update)
    return value, update


def _aligned(labels: Any, predictions: Any) -> tuple[tf.Tensor, tf.Tensor]:
    labels, predictions = without_spare_axis(labels, predictions), without_spare_axis(predictions, labels)
    predictions.shape.assert_is_compatible_with(labels.shape)
    return labels, predictions


def _weight_of_each(values: tf.Tensor, weights: Any) -> tf.Tensor:
    if weights is None:
        return tf.ones_like(values, tf.float32)
    weights = without_spare_axis(tf.cast(weights, tf.float32), values)
    lacks_last_axis = tf.cast(tf.rank(weights) + 1 == tf.rank(values), tf.int32)
    shape = tf.concat([tf.shape(weights), tf.ones([lacks_last_axis], tf.int32)], 0)
    return tf.broadcast_to(tf.reshape(weights, shape), tf.shape(values))


def _streaming_mean(
    default_name: str,
    finish: Callable[[tf.Tensor], tf.Tensor],
    values: Any,
    weights: Any = None,
    metrics_collections: Any = None,
    updates_collections: Any = None,
    name: str | None = None,
) -> Metric:
    """The parameters from `weights` on are the last ones of most metrics."""
    values = tf.cast(values, tf.float32)
    weights = _weight_of_each(values, weights)
    with variable_scope(name, default_name):
        totals = [
            (_metric_variable("total"), tf.reduce_sum(values * weights)),
            (_metric_variable("count"), tf.reduce_sum(weights)),
        ]

    def result(total: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
        return finish(tf.math.divide_no_nan(total, tf.maximum(count, 0)))

    return _streaming(result, totals, metrics_collections, updates_collections)


def mean_metric(values: Any, *args: Any, **kwargs: Any) -> Metric:
    return _streaming_mean("mean", tf.identity, values, *args, **kwargs)


def accuracy_metric(labels: Any, predictions: Any, *args: Any, **kwargs: Any) -> Metric:
    labels, predictions = _aligned(labels, predictions)
    correct = tf.equal(labels, tf.cast(predictions, labels.dtype))
    return _streaming_mean("accuracy", tf.identity, correct, *args, **kwargs)


def mean_absolute_error_metric(labels: Any, predictions: Any, *args: Any, **kwargs: Any) -> Metric:
    errors = tf.abs(tf.subtract(*_aligned(labels, predictions)))
    return _streaming_mean("mean_absolute_error", tf.identity, errors, *args, **kwargs)


def mean_squared_error_metric(labels: Any, predictions: Any, *args: Any, **kwargs: Any) -> Metric:
    errors = tf.math.squared_difference(*_aligned(labels, predictions))
    return _streaming_mean("mean_squared_error", tf.identity, errors, *args, **kwargs)


def root_mean_squared_error_metric(labels: Any, predictions: Any, *args: Any, **kwargs: Any) -> Metric:
    errors = tf.math.squared_difference(*_aligned(labels, predictions))
    return _streaming_mean("root_mean_squared_error", tf.sqrt, errors, *args, **kwargs)


def percentage_below_metric(values: Any, threshold: Any, *args: Any, **kwargs: Any) -> Metric:
    return _streaming_mean("percentage_below_threshold", tf.identity, tf.less(values, threshold), *args, **kwargs)


def _has_outcome(outcome: str, labels: tf.Tensor, predictions: tf.Tensor) -> tf.Tensor:
    """1 where boolean predictions have an outcome such as "false_positives", else 0."""
    truth, side = outcome.split("_")
    is_correct, is_positive = tf.equal(labels, predictions), predictions
    return tf.cast(tf.equal(is_correct, truth == "true") & tf.equal(is_positive, side == "positives"), tf.float32)


def _outcome_metric(default_name: str, result: Callable[..., tf.Tensor], *outcomes: str) -> Callable[..., Metric]:
    """The metric that counts each of `outcomes` and passes the counts to `result`."""

    def metric(
        labels: Any,
        predictions: Any,
        weights: Any = None,
        metrics_collections: Any = None,
        updates_collections: Any = None,
        name: str | None = None,
    ) -> Metric:
        labels, predictions = _aligned(tf.cast(labels, tf.bool), tf.cast(predictions, tf.bool))
        weights = _weight_of_each(predictions, weights)
        with variable_scope(name, default_name):
            totals = [
                (
                    _metric_variable(f"{outcome}/count" if len(outcomes) > 1 else "count"),
                    tf.reduce_sum(_has_outcome(outcome, labels, predictions) * weights),
                )
                for outcome in outcomes
            ]
        return _streaming(result, totals, metrics_collections, updates_collections)

    return metric


def _share_of_hits(hits: tf.Tensor, misses: tf.Tensor) -> tf.Tensor:
    return tf.math.divide_no_nan(hits, hits + misses)


true_positives_metric = _outcome_metric("true_positives", tf.identity, "true_positives")
true_negatives_metric = _outcome_metric("true_negatives", tf.identity, "true_negatives")
false_positives_metric = _outcome_metric("false_positives", tf.identity, "false_positives")
false_negatives_metric = _outcome_metric("false_negatives", tf.identity, "false_negatives")
precision_metric = _outcome_metric("precision", _share_of_hits, "true_positives", "false_positives")
recall_metric = _outcome_metric("recall", _share_of_hits, "true_positives", "false_negatives")


def _interpolated_pr_area(tp: tf.Tensor, fn: tf.Tensor, fp: tf.Tensor) -> tf.Tensor:
    """Davis and Goadrich's interpolation: counts, not precision, vary linearly between thresholds."""
    predicted, gained = tp + fp, tp[:-1] - tp[1:]
    slope = tf.math.divide_no_nan(gained, tf.maximum(predicted[:-1] - predicted[1:], 0))
    ratio = tf.where(predicted[1:] > 0, tf.math.divide_no_nan(predicted[:-1], predicted[1:]), 1)
    areas = slope * (gained + (tp[1:] - slope * predicted[1:]) * tf.math.log(ratio))
    return tf.reduce_sum(tf.math.divide_no_nan(areas, tp[1:] + fn[1:]))


def auc_metric(
    labels: Any,
    predictions: Any,
    weights: Any = None,
    num_thresholds: int = 200,
    metrics_collections: Any = None,
    updates_collections: Any = None,
    curve: str = "ROC",
    name: str | None = None,
    summation_method: str = "trapezoidal",
    thresholds: Sequence[float] | None = None,
) -> Metric:
    """The area under the ROC or precision-recall ("PR") curve of predictions between 0 and 1."""
    reducers = {"minoring": tf.reduce_min, "majoring": tf.reduce_max}
    if curve not in ("ROC", "PR") or summation_method not in ("trapezoidal", "careful_interpolation", *reducers):
        raise ValueError(f"Unknown curve {curve!r} or summation_method {summation_method!r}")
    if thresholds is None:
        thresholds = [step / (num_thresholds - 1) for step in range(1, num_thresholds - 1)]
    limits = tf.constant([-1e-7, *sorted(thresholds), 1 + 1e-7], tf.float32)
    labels, predictions = _aligned(tf.cast(labels, tf.bool), tf.cast(predictions, tf.float32))
    weights = tf.reshape(_weight_of_each(predictions, weights), [-1, 1])
    labels, above = tf.reshape(labels, [-1, 1]), tf.reshape(predictions, [-1, 1]) > limits
    with variable_scope(name, "auc"):
        totals = [
            (_metric_variable(outcome, limits.shape), tf.reduce_sum(_has_outcome(outcome, labels, above) * weights, 0))
            for outcome in ("true_positives", "false_negatives", "true_negatives", "false_positives")
        ]

    def area(tp: tf.Tensor, fn: tf.Tensor, tn: tf.Tensor, fp: tf.Tensor) -> tf.Tensor:
        if curve == "PR" and summation_method == "careful_interpolation":
            return _interpolated_pr_area(tp, fn, fp)
        recall = (tp + 1e-6) / (tp + fn + 1e-6)
        x, y = (fp / (fp + tn + 1e-6), recall) if curve == "ROC" else (recall, (tp + 1e-6) / (tp + fp + 1e-6))
        heights = reducers.get(summation_method, tf.reduce_mean)([y[:-1], y[1:]], 0)
        return tf.reduce_sum((x[:-1] - x[1:]) * heights)

    return _streaming(area, totals, metrics_collections, updates_collections)


def mean_iou_metric(
    labels: Any,
    predictions: Any,
    num_classes: int,
    weights: Any = None,
    metrics_collections: Any = None,
    updates_collections: Any = None,
    name: str | None = None,
) -> Metric:
    """The mean intersection over union of the classes that occur. Its Update gives the confusion matrix."""
    labels, predictions, weights = (None if x is None else tf.reshape(x, [-1]) for x in (labels, predictions, weights))
    with variable_scope(name, "mean_iou"):
        total = _metric_variable("total_confusion_matrix", [num_classes, num_classes], tf.float64)

    def count_batch() -> tf.Variable:
        return total.assign_add(tf.math.confusion_matrix(labels, predictions, num_classes, weights, tf.float64))

    overlap = tf.linalg.diag_part(total)
    union = tf.reduce_sum(total, 0) + tf.reduce_sum(total, 1) - overlap
    summed = tf.cast(tf.reduce_sum(tf.math.divide_no_nan(overlap, union)), tf.float32)
    value, update = tf.math.divide_no_nan(summed, tf.math.count_nonzero(union, dtype=tf.float32)), later(count_batch)
    add_to_collections(metrics_collections or [], value)
    add_to_collections(updates_collections or [], update)
    return value, update


def mean_per_class_accuracy_metric(
    labels: Any,
    predictions: Any,
    num_classes: int,
    weights: Any = None,
    metrics_collections: Any = None,
    updates_collections: Any = None,
    name: str | None = None,
) -> Metric:
    """Its Update gives the accuracy of each class."""
    labels, predictions = (tf.reshape(tf.cast(x, tf.int64), [-1]) for x in (labels, predictions))
    weights = _weight_of_each(labels, None if weights is None else tf.reshape(weights, [-1]))
    parts = {"total": weights, "count": weights * tf.cast(tf.equal(labels, predictions), tf.float32)}
    with variable_scope(name, "mean_accuracy"):
        totals = [
            (_metric_variable(role, [num_classes]), tf.math.unsorted_segment_sum(part, labels, num_classes))
            for role, part in parts.items()
        ]
    shares, update = _streaming(
        lambda seen, right: tf.math.divide_no_nan(right, seen), totals, None, updates_collections
    )
    value = tf.reduce_mean(shares)
    add_to_collections(metrics_collections or [], value)
    return value, update


def _predictions_first(metric: Callable[..., Metric]) -> Callable[..., Metric]:
    return lambda predictions, labels, *args, **kwargs: metric(labels, predictions, *args, **kwargs)


streaming_accuracy = _predictions_first(accuracy_metric)
streaming_precision = _predictions_first(precision_metric)
streaming_recall = _predictions_first(recall_metric)
streaming_auc = _predictions_first(auc_metric)
streaming_mean_absolute_error = _predictions_first(mean_absolute_error_metric)
streaming_mean_squared_error = _predictions_first(mean_squared_error_metric)
streaming_root_mean_squared_error = _predictions_first(root_mean_squared_error_metric)


def batch_accuracy(predictions: Any, labels: Any, weights: Any = None, name: str | None = None) -> tf.Tensor:
    """The accuracy of one batch; it keeps no totals."""
    correct = tf.cast(tf.equal(predictions, labels), tf.float32)
    if weights is None:
        return tf.reduce_mean(correct, name=name)
    return tf.divide(tf.reduce_sum(correct * weights), tf.reduce_sum(tf.ones_like(correct) * weights), name)
