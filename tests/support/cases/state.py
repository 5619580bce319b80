"""Small models that run both on TensorFlow 1.15 and on the support code, so Python 3.7 must be able to read them.

Each takes `tf1`, the TF1 API, and `later`, which on TF 1.15 just calls. It returns what one step fetches.
"""

import contextlib
import functools
import io

import numpy as np
import tensorflow as tf

STEPS = 4
CASES = {}
TEXTS = ["the cat's HTTPServer, the well-fed dog", "a dog a CamelCase cat's the", "é é"]


def case(model):
    CASES[model.__name__] = model
    return model


def ramp(*shape, dtype=np.float32):
    return np.sin(np.arange(1, np.prod(shape) + 1)).reshape(shape).astype(dtype)


def weight(tf1, name, *shape):
    return tf1.get_variable(name, initializer=ramp(*shape))


def squares(*tensors):
    return tf.add_n([tf.reduce_sum(tf.square(tensor - 0.5)) for tensor in tensors])


def names(variables):
    return tf.constant(" ".join(variable.name for variable in variables))


@case
def variable_names(tf1, later):
    made = [tf1.Variable(1.0), tf1.Variable(2), tf1.Variable([3.0], name="w"), tf1.Variable(4.0, False, name="W")]
    made.append(weight(tf1, "w", 2))
    for _ in range(2):
        with tf1.name_scope("layer") as layer:
            made.append(tf1.Variable(5.0, name="w"))
        with tf1.variable_scope("net", reuse=tf1.AUTO_REUSE) as net:
            made += [tf1.Variable(6.0, name="v"), weight(tf1, "w", 1)]
            for _ in range(2):
                with tf1.variable_scope(None, "dense"):
                    made.append(weight(tf1, "kernel", 1))
    with tf1.name_scope(layer), tf1.variable_scope(net, auxiliary_name_scope=False):
        made += [tf1.Variable(7.0, name="w"), weight(tf1, "late", 1)]
        with tf1.name_scope(None):
            made.append(tf1.Variable(8.0))
    with tf1.variable_scope("outer"), tf1.variable_scope(net):
        made.append(tf1.Variable(9.0))
        with tf1.variable_scope(None, "dense"):
            made.append(weight(tf1, "kernel", 1))
    return names(made), tf.constant(net.original_name_scope)


@case
def inherited_settings(tf1, later):
    def doubled(getter, *args, **kwargs):
        return getter(*args, **kwargs) * 2

    def ones(shape, dtype, partition_info):
        return tf.ones(shape, dtype)

    with tf1.variable_scope("a", initializer=ones, regularizer=tf.nn.l2_loss, custom_getter=doubled) as scope:
        with tf1.variable_scope("b", dtype=tf.float64, custom_getter=doubled):
            inner = tf1.get_variable("w", tf.TensorShape([2]))
        scope.set_initializer(tf1.zeros_initializer)
        plain = tf1.get_variable("plain", [], tf.int32, regularizer=tf1.no_regularizer)
        outer = tf1.get_variable("w", initializer=[1.0, 2.0])
        scope.reuse_variables()
        with tf1.variable_scope("b", reuse=False):
            again = tf1.get_variable("w", dtype=tf.float64)
    tf1.add_to_collection(tf1.GraphKeys.REGULARIZATION_LOSSES, tf.reduce_sum(outer))
    penalties = tf1.get_collection(tf1.GraphKeys.REGULARIZATION_LOSSES)
    train = later(tf1.train.GradientDescentOptimizer(0.1).minimize, penalties[1] + penalties[2])
    return inner, plain, again, penalties[0], tf1.get_collection("regularization_losses", "a/b"), train


@case
def templates(tf1, later):
    def scale(x, size):
        return x * weight(tf1, "w", size)

    first, second = (tf1.make_template("scale", scale, size=2) for _ in range(2))
    early = tf1.make_template("early", scale, True, size=2)
    with tf1.variable_scope("inside"):
        total = second(1.0) + early(2.0)
    total += first(first(3.0)) + second(total)
    return names(second.trainable_variables), later(tf1.train.AdagradOptimizer(0.1).minimize, squares(total))


@case
def variable_queries(tf1, later):
    for scope in ("gen", "generator", "disc"):
        with tf1.variable_scope(scope):
            weight(tf1, "w", 1)
            tf1.get_variable("b", initializer=0.0, trainable=False, collections=["variables", "mine"])
    tf1.get_local_variable("count", initializer=0)
    slim = tf1.contrib.framework
    found = [tf1.trainable_variables("gen"), tf1.global_variables("gen/"), tf1.get_collection("mine", ".*c/")]
    found += [tf1.local_variables(), slim.get_variables_by_name("w"), slim.get_variables("disc", "b")]
    found += [slim.get_variables_to_restore(exclude=["gen"]), [slim.get_unique_variable("gen/w")]]
    found += [slim.filter_variables(tf1.global_variables(), ["gen"], ["/b"])]
    tf1.get_collection_ref("trainable_variables").remove(tf1.trainable_variables()[0])
    weight(tf1, "last", 1)
    return [names(variables) for variables in found + [tf1.trainable_variables()]]


@case
def variables_in_control_flow(tf1, later):
    def body(index, total):
        return index + 1, total * weight(tf1, "loop", 2) + 1

    total = tf.while_loop(lambda index, _: index < 3, body, [0, tf.ones([2])])[1]
    total = tf.cond(total[0] > 0, lambda: total * weight(tf1, "branch", 2), lambda: total)
    total = tf.map_fn(lambda item: item * weight(tf1, "mapped", 1)[0], total)
    return later(tf1.train.AdamOptimizer(0.1).minimize, squares(total))


OPTIMIZERS = {
    "sgd": lambda train, rate, step: train.GradientDescentOptimizer(rate),
    "momentum": lambda train, rate, step: train.MomentumOptimizer(rate, 0.9),
    "nesterov": lambda train, rate, step: train.MomentumOptimizer(rate, 0.9, use_nesterov=True),
    "adam": lambda train, rate, step: train.AdamOptimizer(rate, 0.5),
    "rmsprop": lambda train, rate, step: train.RMSPropOptimizer(rate),
    "centered_rmsprop": lambda train, rate, step: train.RMSPropOptimizer(rate, 0.8, 0.5, centered=True),
    "adagrad": lambda train, rate, step: train.AdagradOptimizer(rate, 0.2),
    "adadelta": lambda train, rate, step: train.AdadeltaOptimizer(rate, epsilon=1e-2),
    "ftrl": lambda train, rate, step: train.FtrlOptimizer(rate, -0.4, 0.2, 0.01, 0.02),
    "shrinking_ftrl": lambda train, rate, step: train.FtrlOptimizer(rate, l2_shrinkage_regularization_strength=0.1),
    "adagrad_da": lambda train, rate, step: train.AdagradDAOptimizer(rate, step, 0.1, 0.01, 0.02),
    "unregularized_adagrad_da": lambda train, rate, step: train.AdagradDAOptimizer(rate, step),
    "thresholding_adagrad_da": lambda train, rate, step: train.AdagradDAOptimizer(rate, step, 0.1, 1.0, 0.5),
    "thresholding_proximal_sgd": lambda train, rate, step: train.ProximalGradientDescentOptimizer(rate, 2.0, 0.5),
    "proximal_sgd": lambda train, rate, step: train.ProximalGradientDescentOptimizer(rate, 0.01, 0.02),
    "proximal_adagrad": lambda train, rate, step: train.ProximalAdagradOptimizer(rate, 0.1, 0.01, 0.02),
}
CONTRIB_OPTIMIZERS = {
    "lazy_adam": lambda opt, rate: opt.LazyAdamOptimizer(rate, 0.5),
    "nadam": lambda opt, rate: opt.NadamOptimizer(rate, 0.5),
    "adam_w": lambda opt, rate: opt.AdamWOptimizer(0.125, rate),
    "momentum_w": lambda opt, rate: opt.MomentumWOptimizer(0.125, learning_rate=rate, momentum=0.9),
}


def dense_sparse_and_double(name, tf1, later):
    step = tf1.train.get_or_create_global_step()
    # TF 1.15's proximal optimizers reject a float32 rate for float64 variables.
    double = tf1.Variable(ramp(2, dtype=np.float32 if "proximal" in name else np.float64), name="double")
    rows = tf.gather(weight(tf1, "table", 4, 2), [0, 0, 1 + step % 2])
    loss = squares(rows, weight(tf1, "dense", 3)) + tf.cast(squares(double), tf.float32)
    weight(tf1, "unused", 1)
    rate = tf1.train.exponential_decay(0.1, step, 2, 0.5)
    if name in CONTRIB_OPTIMIZERS:
        optimizer = CONTRIB_OPTIMIZERS[name](tf1.contrib.opt, rate)
        pairs = optimizer.compute_gradients(loss)
        # On TF 1.15, weight decay would otherwise race with the gradients.
        with tf1.after([tf.convert_to_tensor(gradient) for gradient, _ in pairs if gradient is not None]):
            return later(optimizer.apply_gradients, pairs, step)
    optimizer = OPTIMIZERS[name](tf1.train, rate, step)
    return later(optimizer.minimize, loss, step)


CASES.update({name: functools.partial(dense_sparse_and_double, name) for name in [*OPTIMIZERS, *CONTRIB_OPTIMIZERS]})


@case
def two_optimizers_in_scopes(tf1, later):
    w, v = weight(tf1, "w", 2), tf1.Variable(ramp(2), constraint=lambda value: tf.clip_by_value(value, 0.7, 1))
    with tf1.name_scope("train"):
        first = later(tf1.train.AdamOptimizer(0.1).minimize, squares(v), var_list=[v])
    later(tf1.train.AdamOptimizer(0.1).minimize, squares(v))
    with tf1.variable_scope("second"):
        optimizer = tf1.train.AdamOptimizer(0.1)
        pairs = [(tf.clip_by_norm(grad, 0.1), var) for grad, var in optimizer.compute_gradients(squares(w), [w])]
        return first, later(optimizer.apply_gradients, pairs)


@case
def optimizer_subclass(tf1, later):
    class Signs(tf1.train.Optimizer):
        def _create_slots(self, var_list):
            for var in var_list:
                self._zeros_slot(var, "total", self._name)

        def _prepare(self):
            self.rate = tf.constant(0.1)

        def _apply_dense(self, grad, var):
            total = self.get_slot(var, "total").assign_add(tf.sign(grad))
            return tf.group(var.assign_sub(self.rate * total), total)

    return later(Signs(False, "Signs").minimize, squares(weight(tf1, "w", 3)))


@case
def schedules(tf1, later):
    train, rates = tf1.train, []
    for step in map(tf.constant, (0, 4, 5, 23)):
        for stairs in (False, True):
            decays = (train.exponential_decay, train.natural_exp_decay, train.inverse_time_decay)
            rates += [decay(0.1, step, 4, 0.5, stairs) for decay in decays]
            rates.append(train.polynomial_decay(0.1, step, 4, 0.01, 2.0, stairs))
        rates += [train.piecewise_constant(step, [4, 9], [1.0, 0.5, 0.1]), train.cosine_decay(0.1, step, 9, 0.2)]
        rates += [train.cosine_decay_restarts(0.1, step, 3, t_mul, 0.9, 0.1) for t_mul in (1.0, 2.0)]
        rates += [train.linear_cosine_decay(0.1, step, 9), train.noisy_linear_cosine_decay(0.1, step, 9, 0.0)]
    return tf.stack(rates)


@case
def moving_averages(tf1, later):
    w = weight(tf1, "w", 2)
    of_variables = tf1.train.ExponentialMovingAverage(0.9, tf.constant(3))
    train = later(tf1.train.GradientDescentOptimizer(0.1).minimize, squares(w))
    with tf1.after([train]):
        averaged = later(of_variables.apply)
    with tf1.variable_scope("norm"):
        mean, _ = tf.nn.moments(tf.constant(ramp(3, 2)), [0])
        of_tensors = tf1.train.ExponentialMovingAverage(0.5, zero_debias=True)
        update = later(of_tensors.apply, [mean])

    def updated_mean():
        with tf1.performed([update]):
            return tf.identity(mean)

    # Made outside the branch, the update happens although the branch is not taken.
    chosen = tf.cond(tf.constant(1) > 2, updated_mean, lambda: tf.zeros_like(of_tensors.average(mean)))
    restored = sorted(name + "=" + var.name for name, var in of_variables.variables_to_restore([w]).items())
    return averaged, chosen, tf.constant(restored)


@case
def slim_train_op(tf1, later):
    w, count = weight(tf1, "w", 2), tf1.Variable(0.0, trainable=False)
    tf1.add_to_collection(tf1.GraphKeys.UPDATE_OPS, later(count.assign_add, 1.0))
    loss = squares(w, tf.gather(weight(tf1, "table", 3), [0, 0]))
    create = tf1.contrib.slim.learning.create_train_op
    return later(create, loss, tf1.train.AdamOptimizer(0.1), clip_gradient_norm=0.5, gradient_multipliers={"w": 0.1})


@case
def optimize_loss(tf1, later):
    def halving(rate, step):
        return tf1.train.exponential_decay(rate, step, 1, 0.5)

    loss, step = squares(weight(tf1, "w", 2)), tf1.train.create_global_step()
    optimize = tf1.contrib.layers.optimize_loss
    return later(optimize, loss, step, 0.1, "Adam", clip_gradients=0.5, learning_rate_decay_fn=halving)


@case
def gradient_multiplier_keys(tf1, later):
    """`optimize_loss` matches a multiplier by `variable.name`, which ends in ":0"."""
    loss, step = squares(weight(tf1, "w", 2), weight(tf1, "v", 2)), tf1.train.create_global_step()
    return later(tf1.contrib.layers.optimize_loss, loss, step, 0.1, "SGD", gradient_multipliers={"w": 3.0, "v:0": 2.0})


@case
def template_variable_lists(tf1, later):
    def create_variables():
        tf1.get_variable("frozen", initializer=1.0, trainable=False)
        tf1.get_local_variable("count", initializer=0)
        return weight(tf1, "w", 1)

    template = tf1.make_template("template", create_variables)
    template()
    members = ("weights", "trainable_weights", "non_trainable_weights", "non_trainable_variables", "local_variables")
    return [names(getattr(template, member)) for member in members]


@case
def graph_keys(tf1, later):
    constants = sorted(name for name in dir(tf1.GraphKeys) if name[0].isupper())
    return tf.constant([name + "=" + getattr(tf1.GraphKeys, name) for name in constants])


@case
def summaries(tf1, later):
    for _ in range(2):
        with tf1.name_scope("layer"):
            tf1.summary.scalar("the loss", tf.constant(1.5))
            tf1.summary.scalar("the loss", tf.constant(2), family="kin")
        tf1.summary.histogram("w:0", tf.constant([1.0, 2.0]))
    tf1.summary.text("note", tf.constant("hello"))
    apart = tf1.summary.scalar("apart", tf.constant(3.0), collections=["apart"])
    return tf1.summary.merge_all(), tf1.summary.merge_all(scope="layer_1"), tf1.summary.merge([apart])


@case
def one_shot_iterator(tf1, later):
    dataset = tf.data.Dataset.from_tensor_slices({"x": ramp(5), "y": np.arange(5)}).shuffle(5, seed=3).batch(2).repeat()
    return tf1.data.make_one_shot_iterator(dataset).get_next()


@case
def integer_step_among_the_trainable(tf1, later):
    step = tf1.Variable(0, name="step")
    tf1.contrib.framework.local_variable(1.0, name="local")
    return later(tf1.train.MomentumOptimizer(0.1, 0.5).minimize, squares(weight(tf1, "w", 2)), step)


@case
def first_and_second_derivatives(tf1, later):
    x = tf.constant(ramp(3, 2))
    (slope,) = tf.gradients(tf.tanh(tf.matmul(x, weight(tf1, "w", 2, 2))), x)
    return later(tf1.train.AdamOptimizer(0.1).minimize, squares(slope, *tf.gradients(slope, x)))


@case
def variable_listing(tf1, later):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        totals = tf1.contrib.slim.model_analyzer.analyze_vars([weight(tf1, "w", 2, 3), tf1.Variable(1)], True)
    return tf.constant(totals), tf.constant(printed.getvalue())


@case
def vocabularies(tf1, later):
    processors = [tf1.contrib.learn.preprocessing.VocabularyProcessor(7, least) for least in (0, 1)]
    rows = [list(processor.fit_transform(TEXTS)) for processor in processors]
    texts = [list(processor.reverse(ids)) for processor, ids in zip(processors, rows)]  # noqa: B905
    return tf.constant(np.array(rows)), tf.constant(texts), tf.constant(len(processors[1].vocabulary_))


def as_data(value):
    """Fetched values as JSON can hold them."""
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [as_data(item) for item in value]
    if isinstance(value, (np.ndarray, np.generic)) and not isinstance(value, bytes):
        return as_data(value.tolist())
    return value.decode("latin-1") if isinstance(value, bytes) else value
