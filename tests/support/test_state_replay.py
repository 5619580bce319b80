"""State is created once, although the code that creates it is traced repeatedly."""

import concurrent.futures
import functools

import numpy as np
import pytest
import tensorflow as tf

from tfmigrate.support import tfsnippet_helpers as snippet
from tfmigrate.support.collections_ import add_to_collection, get_collection, global_variables, trainable_variables
from tfmigrate.support.inputs import build, typed_function
from tfmigrate.support.moving_averages import ExponentialMovingAverage, assign_moving_average
from tfmigrate.support.optimizers import AdamOptimizer, GradientDescentOptimizer
from tfmigrate.support.reinitializing import global_variables_initializer, variables_initializer
from tfmigrate.support.replay import once, reusable
from tfmigrate.support.scopes import get_variable, get_variable_scope, new_variable, variable_scope
from tfmigrate.support.templates import make_template
from tfmigrate.support.tree import Scope, current_root, reset_variables
from tfmigrate.support.updates import after, group, later, perform, performed

pytestmark = pytest.mark.usefixtures("new_tree")


@pytest.fixture
def new_tree():
    reset_variables()


def call_traced(function, *args):
    return tf.function(lambda: function(*args), autograph=False)()


def list_variable_names():
    return [variable.name for variable in global_variables()]


def test_first_trace_raises_tf1_errors():
    get_variable("w", [2])
    with pytest.raises(ValueError, match="already exists"):
        build(reusable(lambda: get_variable("w", [2])))
    with pytest.raises(ValueError, match="fully defined"):
        get_variable("open", [None])
    with variable_scope(get_variable_scope(), reuse=True):
        with pytest.raises(ValueError, match="does not exist"):
            get_variable("other", [2])
        with pytest.raises(ValueError, match="specified shape"):
            get_variable("w", [3])


def test_scope_tree_is_tracked_and_roots_are_isolated(tmp_path):
    with variable_scope("net"):
        first = get_variable("w", [2])
    with Scope().as_default() as other, variable_scope("net"):
        second = get_variable("w", [2])
    assert first.name == second.name == "net/w:0"
    assert [id(variable) for variable in current_root().trainable_variables] == [id(first)]
    tf.train.Checkpoint(other).read(tf.train.Checkpoint(current_root()).write(tmp_path / "tree")).assert_consumed()
    assert np.array_equal(first, second)


def test_replay_uses_original_scope_and_preserves_current_scope():
    @reusable
    def layer():
        with variable_scope(None, "dense"):
            return get_variable("w", [1]), new_variable(1.0), len(trainable_variables())

    with variable_scope("net"):
        first = layer()
    new_variable(2.0)
    with Scope().as_default():
        again = layer()
    assert again[0] is first[0] and again[1] is first[1] and again[2] == 2
    assert list_variable_names() == ["net/dense/w:0", "net/dense/Variable:0", "Variable:0"]
    assert new_variable(3.0).name == "Variable_1:0"


@pytest.mark.parametrize("autograph", [False, True])
def test_variables_can_be_created_in_any_trace_and_per_instance(autograph):
    class Model(tf.Module):
        @reusable
        def scale(self, x):
            return x * new_variable(2.0) * once(tf.Variable, 3.0)

    step = tf.function(lambda model, x: model.scale(x), autograph=autograph)
    models = [Model(), Model()]
    assert [float(step(model, x)) for model in models for x in (1.0, 2.0)] == [6, 12, 6, 12]
    assert list_variable_names() == ["Variable:0", "Variable_1:0"]


def test_object_recreated_in_each_replay_reuses_variables():
    class Model:
        @reusable
        def weight(self):
            return get_variable("w", [1]) + new_variable(1.0)

    outer = reusable(lambda: Model().weight())
    assert call_traced(outer) == call_traced(outer)
    assert list_variable_names() == ["w:0", "Variable:0"]


def test_replay_can_skip_calls_of_first_trace():
    cache = {}

    @reusable
    def model():
        if not cache:
            cache["first"] = once(object), new_variable(1.0)
        return once(object), new_variable(2.0)

    assert all(first is again for first, again in zip(model(), model(), strict=True))


def test_template_created_eagerly_is_shared_across_traces():
    template = make_template("t", lambda: get_variable("w", [1]))
    model = reusable(lambda: template() + make_template("t", lambda: get_variable("w", [1]))() + template())
    assert call_traced(model) == call_traced(model)
    assert list_variable_names() == ["t/w:0", "t_1/w:0"]


def test_initial_values_from_traced_tensors():
    def model(x):
        noise = tf.random.normal([x.shape[1], 2])
        first, twin, other = new_variable(noise), new_variable(noise), new_variable(tf.random.normal([3, 2]))
        inside = tf.cond(x[0, 0] > 0, lambda: new_variable(tf.concat([noise, first + 1], 0)) * 1, lambda: x)
        return first, twin, other, new_variable(lambda: noise * 2), inside

    tf.random.set_seed(1)
    first, twin, other, doubled, spec = build(model, tf.TensorSpec([None, 3]))
    unrelated = build(model, tf.TensorSpec([None, 3]))[0]
    tf.random.set_seed(None)
    assert np.array_equal(first, twin) and np.array_equal(doubled, first * 2) and isinstance(spec, tf.TensorSpec)
    assert not np.array_equal(first, other) and not np.array_equal(first, unrelated)
    assert np.array_equal(global_variables()[3], tf.concat([first, first + 1], 0))
    with pytest.raises(ValueError, match="function input"):
        build(new_variable, tf.TensorSpec([2]))


def test_reinitialization_resamples_values_and_resets_slots():
    drawn = [get_variable("w", [5]), build(lambda: new_variable(tf.random.normal([5])))]
    from_numpy = get_variable("n", [5], initializer=lambda shape, dtype: tf.constant(np.random.rand(*shape), dtype))
    before = [variable.numpy() for variable in [*drawn, from_numpy]]
    AdamOptimizer(0.1).minimize(lambda: tf.reduce_sum(drawn[0] + from_numpy))
    initialize = typed_function([])(functools.partial(perform, global_variables_initializer()))
    assert initialize() is None
    assert not global_variables()[-1].numpy().any()
    assert list(map(np.array_equal, [*drawn, from_numpy], before, strict=False)) == [False, False, True]
    with pytest.raises(ValueError, match="cannot be reset"):
        variables_initializer([tf.Variable(1.0)])


def test_collection_tensors_are_per_trace_and_other_items_persist():
    @reusable
    def model(scale):
        add_to_collection("mixed", "label")
        add_to_collection("mixed", scale * 2)
        get_variable("w", initializer=3.0, regularizer=lambda w: w * scale)
        return get_collection("mixed"), get_collection("regularization_losses")

    build(model, tf.TensorSpec([]))
    for scale in (1.0, 2.0):
        assert typed_function([tf.TensorSpec([])])(model)(scale) == (["label", 2 * scale], [3 * scale])
    assert get_collection("mixed") == ["label"]


def test_lazy_update_runs_once_per_step_when_performed():
    count = tf.Variable(0)

    def step():
        add = later(count.assign_add, 1)
        later(count.assign_add, 100)
        with after([add]):
            double = later(lambda: count.assign(count * 2))
        with performed([double]):
            seen = tf.identity(count)
        return perform({"group": group(add, [double], seen), "add": add, "seen": seen, "next": later(tf.add, add, 5)})

    build(step)
    assert call_traced(step) == {"group": None, "add": 1, "seen": 2, "next": 6}
    eager = later(count.assign_add, 1)
    assert [eager(), eager()] == [3, 4]


def test_optimizer_supports_retracing_and_duplicate_variable_names():
    first, second, optimizer = tf.Variable(1.0), tf.Variable(-1.0), AdamOptimizer(lambda: 0.1)
    for _ in range(2):
        call_traced(lambda: tf.group(optimizer.minimize(first**2 + second**2)) and None)
    with tf.GradientTape() as tape:
        loss = first**2 + second**2
    optimizer.minimize(loss, tape=tape)
    assert float(first) == -float(second) == pytest.approx(0.7016, abs=1e-4)
    assert list_variable_names()[2:] == [
        "Variable/Adam:0",
        "Variable/Adam_1:0",
        "Variable/Adam_2:0",
        "Variable/Adam_3:0",
    ]
    with pytest.raises(ValueError, match="No gradients"):
        call_traced(lambda: optimizer.minimize(tf.constant(1.0), var_list=[first]))


def test_moving_average_is_readable_without_apply():
    @reusable
    def model(x):
        averages = ExponentialMovingAverage(0.5)
        return later(averages.apply, [x]), averages.average(x)

    build(model, tf.TensorSpec([]))
    typed_function([tf.TensorSpec([])])(lambda x: perform(model(x)[0]))(4.0)
    assert typed_function([tf.TensorSpec([])])(lambda x: model(x)[1])(9.0) == 2
    unbiased = new_variable(0.0)
    assert [float(assign_moving_average(unbiased, 3.0, 0.9)) for _ in range(2)] == pytest.approx([3, 3])


def test_concurrent_tracing():
    def make_worker(index):
        with variable_scope(f"worker_{index}"):
            model = reusable(lambda: tf.add_n([new_variable(float(index)) for _ in range(20)]))
            build(model)
        return typed_function([])(model)

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda step: float(step()), [make_worker(index) for index in range(4)])
    assert list(results) == [0, 20, 40, 60] and len(list_variable_names()) == 80


class TinyEncoder(snippet.VarScopeObject):
    @snippet.instance_reuse
    def encode(self, x):
        return x * get_variable("w", initializer=2.0)


@snippet.global_reuse(scope="moved")
def shift(x):
    return x + get_variable("offset", initializer=1.0)


def test_tfsnippet_objects_share_variables_under_replay(tmp_path):
    first, second = TinyEncoder(), TinyEncoder()

    @reusable
    def model():
        with variable_scope("elsewhere"):
            loss = shift(first.encode(first.encode(1.0))) + shift(second.encode(1.0))
        return loss, later(GradientDescentOptimizer(0.1).minimize, loss)

    build(model)
    assert list(snippet.get_variables_as_dict()) == ["tiny_encoder/encode/w", "moved/offset", "tiny_encoder_1/encode/w"]
    assert list(first.get_variables_as_dict("encode")) == ["w"]
    saver = snippet.VariableSaver(snippet.get_variables_as_dict(), tmp_path)
    with pytest.raises(OSError, match="does not exist"):
        saver.restore()
    saver.save()
    losses = [float(call_traced(lambda: perform(model()))[0]) for _ in range(2)]
    saver.restore()
    assert losses == pytest.approx([8, 6.06]) and call_traced(lambda: model()[0]) == 8


def test_tfsnippet_flatten_round_trips_with_unknown_sizes():
    def round_trip(x):
        flat, static_front, front = snippet.flatten_front(x, 2)
        whole = snippet.unflatten_front(flat, static_front, front)
        assert (snippet.int_shape(flat), snippet.int_shape(whole)) == ((None, 4), (None, 3, 4))
        return whole, snippet.get_batch_size(flat)

    values = np.arange(24).reshape(2, 3, 4)
    whole, size = typed_function([tf.TensorSpec([None, 3, 4])])(round_trip)(values)
    assert np.array_equal(whole, values) and size == 6
