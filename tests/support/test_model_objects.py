"""Layers and cells across traces and in eager mode, and behavior that frozen randomness hides."""

import numpy as np
import pytest
import tensorflow as tf

from tfmigrate.support.cell_wrappers import DropoutWrapper, MultiRNNCell
from tfmigrate.support.cells import BasicLSTMCell, BasicRNNCell, GRUCell, LSTMCell, RNNCell
from tfmigrate.support.changed_ops import cond, while_loop
from tfmigrate.support.collections_ import get_collection, global_variables
from tfmigrate.support.convolutions import conv2d
from tfmigrate.support.crf import crf_decode, viterbi_decode
from tfmigrate.support.initializers import constant_initializer, random_normal_initializer, xavier_initializer
from tfmigrate.support.inputs import build
from tfmigrate.support.layers import Dense, dense, dropout
from tfmigrate.support.losses import get_regularization_losses, mean_squared_error
from tfmigrate.support.metrics import mean_metric
from tfmigrate.support.normalization import BatchNormalization, batch_normalization
from tfmigrate.support.optimizers import AdamOptimizer
from tfmigrate.support.recurrent import dynamic_rnn
from tfmigrate.support.regularizers import l2_regularizer
from tfmigrate.support.replay import reusable
from tfmigrate.support.scopes import get_variable
from tfmigrate.support.sequences import basic_rnn_seq2seq
from tfmigrate.support.slim_layers import fully_connected
from tfmigrate.support.slim_normalization import batch_norm
from tfmigrate.support.slim_scopes import arg_scope
from tfmigrate.support.tree import Scope
from tfmigrate.support.updates import perform

ROWS = tf.constant(np.random.RandomState(0).randn(4, 3), tf.float32)
STEPS = tf.constant(np.random.RandomState(1).randn(2, 5, 3), tf.float32)


@pytest.fixture(autouse=True)
def own_variables():
    with Scope().as_default():
        yield


def wrap_in_tf_function(function):
    return tf.function(lambda: function(), autograph=False)


def list_variable_names():
    return [variable.name.removesuffix(":0") for variable in global_variables()]


def assert_replays_match(model):
    """Assert that two replays of `model` return the results of its first trace, and create no variable."""
    model = reusable(model)
    first, created = wrap_in_tf_function(model)(), list_variable_names()
    for _ in range(2):
        tf.nest.map_structure(np.testing.assert_array_equal, wrap_in_tf_function(model)(), first)
    assert list_variable_names() == created


def test_built_layer_does_not_affect_new_layer_names():
    kept = [Dense(3, kernel_regularizer=l2_regularizer(0.1)), Dense(3)]

    def model():
        layers = [kept[0], Dense(3, kernel_regularizer=l2_regularizer(0.2)), kept[1], Dense(3), kept[0]]
        return [layer(ROWS) for layer in layers], dense(ROWS, 3), get_regularization_losses()

    assert_replays_match(model)
    assert list_variable_names()[::2] == ["dense/kernel", *(f"dense_{number}/kernel" for number in range(1, 5))]


def test_persistent_and_new_cells_share_one_stack():
    kept = GRUCell(3)
    assert_replays_match(lambda: dynamic_rnn(MultiRNNCell([kept, GRUCell(3), kept]), STEPS, dtype=tf.float32))
    assert list_variable_names()[::4] == [f"rnn/multi_rnn_cell/cell_{index}/gru_cell/gates/kernel" for index in (0, 1)]


def test_encoder_has_separate_variables_with_persistent_cell():
    cell = MultiRNNCell([BasicRNNCell(3)])
    assert_replays_match(lambda: basic_rnn_seq2seq([ROWS], [ROWS], cell))
    assert len(list_variable_names()) == 4


def test_persistent_batch_norm_updates_only_when_performed():
    norm = BatchNormalization(momentum=0.5)
    model = reusable(lambda: (norm(ROWS, training=True), get_collection("update_ops")))
    build(model)
    wrap_in_tf_function(lambda: model()[0])()
    np.testing.assert_array_equal(norm.moving_mean, 0)
    wrap_in_tf_function(lambda: perform(model()[1]))()
    np.testing.assert_allclose(norm.moving_mean, 0.5 * np.mean(ROWS, 0), rtol=1e-5)


def test_metric_is_read_before_update():
    model = reusable(lambda: mean_metric([1.0, 3.0]))
    build(model)
    count = wrap_in_tf_function(lambda: perform(model()))
    assert [[float(value) for value in count()] for _ in range(2)] == [[0, 2], [2, 2]]


def test_eager_rnn_calls_cell_once_and_is_differentiable():
    class Scaling(RNNCell):
        state_size = output_size = 3

        def __call__(self, inputs, state, scope=None):
            state += inputs * get_variable("factor", initializer=2.0)
            return state, state

    with tf.GradientTape() as tape:
        total = tf.reduce_sum(dynamic_rnn(Scaling(), STEPS, dtype=tf.float32)[1])
    np.testing.assert_allclose(tape.gradient(total, global_variables()), [np.sum(STEPS)], rtol=1e-5)


def test_zero_state_has_a_separate_tensor_for_each_leaf():
    stack = MultiRNNCell([BasicLSTMCell(3)] * 2)
    leaves = tf.nest.flatten([stack.zero_state(2, tf.float32), stack.zero_state(2, tf.float32)])
    assert len({id(leaf) for leaf in leaves}) == 8
    assert all(leaf.numpy().tolist() == [[0] * 3] * 2 for leaf in leaves)


@pytest.mark.parametrize("variational", [False, True])
def test_dropout_masks_vary_per_run_and_per_step_unless_variational(variational):
    tf.random.set_seed(0)
    cell = DropoutWrapper(BasicRNNCell(64), output_keep_prob=0.5, variational_recurrent=variational, dtype=tf.float32)
    run = wrap_in_tf_function(reusable(lambda: dynamic_rnn(cell, STEPS, dtype=tf.float32)[0]))
    first, second = (run().numpy() == 0 for _ in range(2))
    tf.random.set_seed(None)
    assert (first != second).any()
    assert (first[:, 0] == first[:, 1]).all() == variational


def test_branches_and_loops_sample_independently_after_set_seed():
    def draws():
        ones, on = tf.ones([1, 64]), tf.constant(True)
        cell = DropoutWrapper(BasicRNNCell(64), output_keep_prob=0.5)
        masks = [dropout(ones, training=on) for _ in range(2)]
        masks += [cond(on, lambda: tf.nn.dropout(ones, 0.5), lambda: ones) for _ in range(2)]
        masks += [while_loop(lambda _: True, lambda x: [tf.nn.dropout(x, 0.5)], [ones], maximum_iterations=1)]
        masks += [dynamic_rnn(cell, STEPS[:1, :1], dtype=tf.float32)[0] for _ in range(2)]
        return [tf.nn.dropout(ones, 0.5), *masks]

    tf.random.set_seed(0)
    masks = [tuple(mask.numpy().ravel() == 0) for mask in wrap_in_tf_function(draws)()]
    tf.random.set_seed(None)
    assert len(set(masks)) == len(masks)


def test_seeded_op_in_branch_matches_tf1():
    tf.random.set_seed(1)
    drawn = wrap_in_tf_function(
        lambda: cond(tf.constant(True), lambda: tf.random.normal([2], seed=2), lambda: tf.zeros([2]))
    )()
    tf.random.set_seed(None)
    np.testing.assert_allclose(drawn, [-1.0467793, 0.8397046], rtol=1e-6)  # as TF 1.15 drew them


@pytest.mark.parametrize("initializer", [None, xavier_initializer(), tf.keras.initializers.RandomNormal()])
def test_variables_with_one_unseeded_initializer_differ(initializer):
    first, second = (get_variable(name, [8], initializer=initializer).numpy() for name in "ab")
    assert (first != second).all()


def test_model_trains_under_autograph():
    @tf.function
    def train():
        loss = tf.reduce_sum(tf.square(head(ROWS)))
        optimizer.minimize(loss)
        return loss

    head, optimizer = Dense(1), AdamOptimizer(0.01)
    assert train() > train() > train()


def test_module_tracks_layer_variables(tmp_path):
    owner = tf.Module()
    owner.cell = MultiRNNCell([DropoutWrapper(LSTMCell(2))])
    owner.head = Dense(1)
    owner.head(owner.cell(ROWS, owner.cell.zero_state(4, tf.float32))[0])
    assert {variable.ref() for variable in owner.trainable_variables} == {v.ref() for v in global_variables()}
    before = [variable.numpy() for variable in global_variables()]
    path = tf.train.Checkpoint(owner=owner).write(str(tmp_path / "model"))
    for variable in global_variables():
        variable.assign_add(tf.ones_like(variable))
    tf.train.Checkpoint(owner=owner).read(path)
    tf.nest.map_structure(np.testing.assert_array_equal, [variable.numpy() for variable in global_variables()], before)


def test_initializer_is_deterministic_only_when_seeded():
    unseeded, seeded = xavier_initializer(), random_normal_initializer(seed=1)
    assert (unseeded([3, 3]) != unseeded([3, 3])).numpy().all()
    for _ in range(2):
        np.testing.assert_allclose(seeded([2]), [-0.8113182, 1.4845988], rtol=1e-6)  # as TF 1.15 drew them


def test_initializers_work_in_keras_layers():
    layer = tf.keras.layers.Dense(2, kernel_initializer=constant_initializer(0.5))
    np.testing.assert_allclose(layer(tf.ones([1, 3])), [[1.5, 1.5]])


def test_channels_first_matches_transposed_channels_last():
    images = tf.reshape(STEPS, [1, 2, 5, 3])
    last = conv2d(images, 4, 2, name="shared")
    first = conv2d(tf.transpose(images, [0, 3, 1, 2]), 4, 2, data_format="channels_first", name="shared", reuse=True)
    np.testing.assert_allclose(tf.transpose(first, [0, 2, 3, 1]), last, rtol=1e-6)


def test_viterbi_decode_agrees_with_crf_decode():
    transitions = ROWS.numpy()[:3]
    tags, scores = crf_decode(STEPS, transitions, [5, 3])
    for row, length in enumerate([5, 3]):
        path, score = viterbi_decode(STEPS.numpy()[row, :length], transitions)
        assert path == tags.numpy()[row, :length].tolist()
        assert score == pytest.approx(float(scores[row]))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: batch_normalization(ROWS, renorm=True), NotImplementedError, "renorm"),
        (lambda: batch_norm(ROWS, zero_debias_moving_mean=True), NotImplementedError, "zero_debias"),
        (lambda: LSTMCell(2, num_unit_shards=2), NotImplementedError, "Sharded"),
        (lambda: [dense(ROWS, 2, name="same") for _ in range(2)], ValueError, "already exists"),
        (lambda: fully_connected(ROWS, 2, scope="absent", reuse=True), ValueError, "does not exist"),
        (lambda: arg_scope([dense], units=2).__enter__(), ValueError, "add_arg_scope"),
        (lambda: dynamic_rnn(GRUCell(2), STEPS), ValueError, "dtype"),
        (lambda: mean_squared_error(ROWS[:, 0], ROWS[:, :1]), ValueError, "incompatible"),
        (lambda: constant_initializer([1, 2, 3])([2]), ValueError, "cannot initialize"),
    ],
)
def test_invalid_arguments_raise(call, error, message):
    with pytest.raises(error, match=message):
        call()
