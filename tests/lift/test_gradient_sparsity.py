"""Lookups whose gradient has another representation in TF2 are blockers only if the training step depends on it."""

import pytest

PROGRAM = """
ids = tf.placeholder(tf.int32, [None])
flag = tf.placeholder(tf.bool, [])
table = tf.get_variable("table", [4, 2], trainable={trainable})
scale = tf.Variable(1.0)

class LookupCell(tf.nn.rnn_cell.RNNCell):
    state_size = output_size = 2

    def __call__(self, inputs, state):
        state += tf.nn.embedding_lookup(table, tf.cast(inputs[:, 0], tf.int32))
        return state, state

def add_row(index, total):
    return index + 1, total + tf.reduce_sum([tf.gather(table, ids[index]) for _ in range(2)])

def decode():
    helper = tf.contrib.seq2seq.ScheduledEmbeddingTrainingHelper(tf.ones([1, 2, 2]), [2], table, 0.5)
    cell = tf.nn.rnn_cell.GRUCell(4)
    decoder = tf.contrib.seq2seq.BasicDecoder(cell, helper, cell.zero_state(1, tf.float32))
    return tf.contrib.seq2seq.dynamic_decode(decoder)[0].rnn_output

def clip_and_apply(loss):
    optimizer = tf.train.AdamOptimizer()
    pairs = optimizer.compute_gradients(loss)
    return optimizer.apply_gradients([(tf.clip_by_norm(gradient, 1.0), variable) for gradient, variable in pairs])

train_op = {train}(scale * tf.reduce_sum({rows}))
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    sess.run(train_op, {{ids: [0, 0], flag: True}})
"""
MOMENTUM, ADAM = "tf.train.MomentumOptimizer(0.1, 0.9).minimize", "tf.train.AdamOptimizer().minimize"
WHILE_LOOP = "tf.while_loop(lambda index, total: index < 2, add_row, [0, 0.0])[1]"
WRAPPER = "tf.contrib.rnn.EmbeddingWrapper(tf.nn.rnn_cell.GRUCell(2), 4, 2)"
STATIC_RNN = "tf.nn.static_rnn({}, [ids[:, None]] * 2, dtype=tf.float32, sequence_length={})[0]"
IN_BOTH_BRANCHES = "tf.cond(flag, lambda: tf.gather(table, ids), lambda: tf.gather(table, ids) * 2)"


@pytest.mark.parametrize(
    ("rows", "train", "expected_text"),
    [
        (WHILE_LOOP, MOMENTUM, "inside `tf.while_loop`"),
        (WHILE_LOOP, "clip_and_apply", "inside `tf.while_loop`"),
        ("tf.nn.dynamic_rnn(LookupCell(), tf.ones([1, 2, 1]), dtype=tf.float32)[0]", MOMENTUM, "dynamic_rnn"),
        (f"tf.nn.dynamic_rnn({WRAPPER}, ids[None, :, None], dtype=tf.float32)[0]", MOMENTUM, "EmbeddingWrapper"),
        (STATIC_RNN.format("LookupCell()", "ids"), MOMENTUM, "static RNN with `sequence_length`"),
        (STATIC_RNN.format(WRAPPER, "ids"), MOMENTUM, "static RNN with `sequence_length`"),
        ("tf.gather(tf.cond(flag, lambda: table, lambda: table * 2), ids)", MOMENTUM, "that `tf.cond` returns"),
        ("tf.gather(tf.layers.dropout(table, training=flag), ids)", MOMENTUM, "that `tf.layers.dropout` returns"),
        ("tf.cond(flag, lambda: tf.gather(table, ids), lambda: table * 2)", "clip_and_apply", "several branches"),
        (
            "tf.cond(flag, lambda: (tf.gather(table, ids), 0.0), lambda: (0.0, tf.gather(table, ids)))[0]",
            MOMENTUM,
            "several branches",
        ),
    ],
)
def test_observable_difference_is_a_blocker(migrate, rows, train, expected_text):
    (blocker,) = migrate(PROGRAM.format(rows=rows, train=train, trainable=True)).blockers
    assert expected_text in blocker.message


@pytest.mark.parametrize(
    ("rows", "train", "trainable"),
    [
        (WHILE_LOOP, ADAM, True),
        (STATIC_RNN.format("LookupCell()", "ids"), ADAM, True),
        (STATIC_RNN.format("LookupCell()", None), MOMENTUM, True),
        (WHILE_LOOP, MOMENTUM, False),
        (IN_BOTH_BRANCHES, "clip_and_apply", True),
        ("tf.map_fn(lambda row: row * 2, tf.gather(table, ids))", MOMENTUM, True),
        ("tf.gather(tf.tanh(table) + 1, ids)", MOMENTUM, True),
    ],
)
def test_unobservable_difference_needs_no_change(migrate, tmp_path, rows, train, trainable):
    assert migrate(PROGRAM.format(rows=rows, train=train, trainable=trainable)).status == "native"
    assert "_gradient(table" not in (tmp_path / "main.py").read_text()
    assert "densify_gradient" not in (tmp_path / "main.py").read_text()
