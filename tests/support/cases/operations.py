"""Losses, metrics, distributions and the operations whose meaning changed."""

import numpy as np

from tests.support.cases.observing import case


@case
def losses(tf, x):
    loss, weights = tf.losses, x.fed([[2.0], [0.0], [0.5]])
    labels, classes = x.fed([[1, 0], [0, 1], [0, 1]]), x.fed([[1], [0], [1]])
    kinds = ("NONE", "SUM", "MEAN", "SUM_OVER_BATCH_SIZE", "SUM_OVER_NONZERO_WEIGHTS")
    reduced = [
        loss.mean_squared_error(x(3, 2), x(3, 2), weights, None, None, getattr(loss.Reduction, kind)) for kind in kinds
    ]
    loss.absolute_difference(labels, x(3, 2), 0.0)
    loss.hinge_loss(labels, x(3, 2), weights=3)
    loss.huber_loss(x(3, 2), x(3, 2), weights, 0.3)
    loss.log_loss(labels, tf.sigmoid(x(3, 2)))
    loss.cosine_distance(x(3, 2), x(3, 2), dim=1)
    loss.sigmoid_cross_entropy(labels, x(3, 2), label_smoothing=0.1)
    loss.softmax_cross_entropy(tf.nn.softmax(x(3, 2)), x(3, 2), weights[:, 0], 0.2)
    loss.sparse_softmax_cross_entropy(classes, x(3, 2), weights)
    loss.sparse_softmax_cross_entropy(x.fed([1, 0, 1], known_rank=False), x(3, 2), scope="picked")
    loss.add_loss(tf.reduce_sum(x(2)))
    return reduced, loss.get_total_loss(), loss.get_losses("picked"), loss.compute_weighted_loss(x(3, dtype="float64"))


@case
def slim_losses(tf, x):
    loss, labels, weights = tf.contrib.losses, x.fed([[1.0, 0], [0, 1], [0, 1]]), x.fed([2.0, 0.0, 0.5])
    loss.mean_squared_error(x(3, 2), labels, weights)
    loss.absolute_difference(x(3, 2), labels, weights[:, None])
    loss.log_loss(tf.sigmoid(x(3, 2)), labels, 2.0)
    loss.sigmoid_cross_entropy(x(3, 2), labels, label_smoothing=0.1)
    loss.softmax_cross_entropy(x(3, 2), labels, weights[:, None], 0.1)
    loss.sparse_softmax_cross_entropy(x(3, 2), x.fed([1, 0, 1]), weights)
    return loss.get_total_loss()


@case
def metrics(tf, x):
    metric, streaming = tf.metrics, tf.contrib.metrics
    labels, guesses = x.fed([1, 0, 1, 1, 0, 2]), x.fed([[1], [1], [0], [1], [0], [2]])
    weights, chances = x.fed([1, 2, 0.5, 0, 3, 1]), x.fed([0.9, 0.6, 0.3, 0.7, 0.1, 0.65])
    counted = ("true_positives", "true_negatives", "false_positives", "false_negatives", "precision", "recall")
    errors = ("mean_absolute_error", "mean_squared_error", "root_mean_squared_error")
    calls = [(getattr(metric, name), labels, guesses, weights) for name in ("accuracy", *counted)]
    calls += [(getattr(metric, name), weights, chances) for name in errors]
    calls += [(metric.mean, guesses, weights), (metric.mean, chances, 2.0), (metric.percentage_below, chances, 0.5)]
    calls += [(metric.accuracy, x.fed([1, 0, 1, 1, 0, 0], known_rank=False), guesses)]
    calls += [(metric.auc, labels, chances, weights), (metric.mean_iou, labels, guesses[:, 0], 4)]
    calls += [(metric.mean_per_class_accuracy, labels, guesses, 4, weights)]
    calls += [(streaming.streaming_precision, guesses, labels), (streaming.streaming_auc, chances, labels)]
    values = [function(*args, updates_collections=["update_ops"])[0] for function, *args in calls]
    for method in ("trapezoidal", "careful_interpolation", "minoring", "majoring"):
        values.append(metric.auc(labels, chances, None, 7, None, ["update_ops"], "PR", "pr", method)[0])
    return values, streaming.accuracy(guesses[:, 0], labels, weights)


@case
def changed_operations(tf, x):
    rows, soft = x.fed([True, False, True]), tf.nn.softmax(x(3, 2))
    return [
        tf.nn.softmax_cross_entropy_with_logits(labels=soft, logits=x(3, 2)),
        tf.nn.softmax_cross_entropy_with_logits_v2(soft, x(3, 2), dim=0),
        tf.where(rows, x(3, 3), x(3, 3)),
        tf.where(x.fed([False, True, True], known_rank=False), x(3, 3), x(3, 3)),
        tf.where(rows),
        tf.div(x.fed([-7, 7]), 2),
        tf.div(x(3), 2),
        tf.nn.xw_plus_b(x(2, 3), x(3, 2), x(2)),
        tf.nn.relu_layer(x(2, 3), x(3, 2), x(2)),
        [cast(x(3) * 5) for cast in (tf.to_float, tf.to_double, tf.to_int32, tf.to_int64)],
        tf.py_func(np.argsort, [x(4)], tf.int64),
        tf.py_func(lambda values: -values, [x.fed([1, 2])], [tf.int32])[0],
    ]


@case
def control_flow(tf, x):
    value = x(2)
    one = tf.cond(x.fed(True), fn1=lambda: [value * 2], fn2=lambda: [value])
    listed = tf.cond(x.fed(False), lambda: [value * 2], lambda: [value], strict=True)
    count = tf.while_loop(lambda i: i < 5, lambda i: i + 2, [0])
    capped = tf.while_loop(lambda i: True, lambda i: i + 2, [0], maximum_iterations=2)
    kept = tf.while_loop(lambda i: i < 5, lambda i: i + 2, [0], return_same_structure=True)
    pair = tf.while_loop(lambda i, v: i < 2, lambda i, v: (i + 1, v * v), (0, value))
    stopped = tf.while_loop(lambda i, v: i < 2, lambda i, v: (i + 1, v * v), (0, value), None, 1, False)
    assert [isinstance(result, list) for result in (one, listed, count, capped, kept)] == [0, 1, 0, 0, 1]
    return one, listed, count, capped, kept, pair, stopped


@case
def nests(tf, x):
    nest, shallow = tf.contrib.framework.nest, {"b": 0, "a": (0, 0)}
    deep = {"a": ([x(2), x(2)], [x(2)]), "b": [x(2), x(2), x(2)]}
    return nest.map_structure_up_to(shallow, tf.add_n, deep), nest.flatten_up_to(shallow, deep)[1]


@case
def image_resizing(tf, x):
    image, whole = tf.image, x.fed(np.arange(24, dtype="uint8").reshape(1, 3, 4, 2))
    return [
        [image.resize_images(x(2, 3, 4, 2), [5, 7], method) for method in (0, image.ResizeMethod.NEAREST_NEIGHBOR, 2)],
        tf.stop_gradient(image.resize_images(x(2, 6, 4, 2), (2, 3), 3)),
        image.resize_images(x(2, 3, 4, 2)[0], [5, 7], align_corners=True),
        tf.reshape(image.resize_images(whole, [9, 9], preserve_aspect_ratio=True), [7, 9, 2]),
        image.resize_images(whole, [3, 4]),
        image.resize_bilinear(x(1, 3, 3, 1), [4, 4], half_pixel_centers=True),
    ]


def _without_static_shapes(tf, nest):
    """Only the values are compared: which sizes are known while tracing differs."""
    return [tf.raw_ops.PlaceholderWithDefault(input=leaf, shape=None) for leaf in tf.nest.flatten(nest)]


@case
def distributions(tf, x):
    kinds, diagonal = tf.distributions, tf.contrib.distributions.MultivariateNormalDiag
    normal = kinds.Normal(x(3, 2), tf.exp(x(3, 1)))
    uniform = kinds.Uniform(-0.5, tf.exp(x(3, 2)))
    families = [
        (normal, kinds.Normal(0.0, 2.0), x(3, 2)),
        (diagonal(x(3, 2), tf.exp(x(3, 2))), diagonal(x(3, 2), tf.exp(x(3, 2))), x(3, 2)),
        (kinds.Categorical(x(3, 4)), kinds.Categorical(probs=tf.nn.softmax(x(3, 4))), x.fed([0, 3, 1])),
        (kinds.Bernoulli(probs=tf.sigmoid(x(3, 2))), kinds.Bernoulli(x(3, 2)), x.fed([1, 0])),
    ]
    outputs = [[a.prob(value), a.entropy(), a.mode(), kinds.kl_divergence(a, b)] for a, b, value in families]
    samples = [[a.sample(), a.sample(2)] for a in [uniform] + [family[0] for family in families]]
    outputs += [normal.cdf(0.2), normal.variance(), uniform.prob(x(3, 2)), uniform.cdf(0.3), uniform.stddev()]
    return _without_static_shapes(tf, [outputs, samples])


@case
def more_distributions(tf, x):
    kinds, one_hot = tf.distributions, tf.contrib.distributions.OneHotCategorical
    beta, laplace = kinds.Beta(tf.exp(x(3, 2)), tf.exp(x(3, 1))), kinds.Laplace(x(3, 2), tf.exp(x(3, 1)))
    classes, value = one_hot(x(3, 4)), tf.sigmoid(x(3, 2))
    outputs = [[a.log_prob(value), a.entropy(), a.mean(), a.stddev()] for a in (beta, laplace)]
    outputs += [kinds.kl_divergence(beta, kinds.Beta(2.0, 0.5)), kinds.kl_divergence(classes, one_hot(x(3, 4)))]
    outputs += [classes.log_prob(classes.mode()), classes.entropy(), classes.sample(2), laplace.sample(2)]
    return _without_static_shapes(tf, outputs)


@case
def kernels_without_a_public_twin(tf, x):
    labels = tf.SparseTensor([[0, 0], [0, 1], [1, 0]], [0, 0, 1], [2, 2])
    known = (x(3), tf.exp(x(3)))
    return [
        tf.nn.ctc_loss(labels, x(2, 4, 3), x.fed([4, 2]), time_major=False),
        tf.nn.fused_batch_norm(x(2, 2, 2, 3), x(3), x(3), epsilon=0.0)[0],
        tf.nn.fused_batch_norm(x(2, 2, 2, 3), x(3), x(3), *map(tf.stop_gradient, known), is_training=False)[0],
        [tf.contrib.framework.smart_cond(flag, lambda: known[0], lambda: known[1]) for flag in (False, x.fed(True))],
    ]
