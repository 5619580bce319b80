"""Cells, their wrappers and the loops that run them."""

from tests.support.cases.observing import case


def _unrolled(tf, x, cells):
    return [tf.nn.static_rnn(cell, [x(2, 3), x(2, 3)], dtype=tf.float32) for cell in cells]


@case
def basic_cells(tf, x):
    cell = tf.nn.rnn_cell
    cells = [cell.BasicRNNCell(4), cell.GRUCell(4, tf.nn.relu), cell.BasicLSTMCell(2, 0.5)]
    return _unrolled(tf, x, [*cells, cell.BasicLSTMCell(2, state_is_tuple=False, name="flat")])


@case
def lstm_cells(tf, x):
    full = tf.nn.rnn_cell.LSTMCell(4, True, 0.1, tf.random_normal_initializer(), 2, 0.05)
    block = tf.contrib.rnn.LSTMBlockCell(3, cell_clip=0.1, use_peephole=True, name="block")
    return _unrolled(tf, x, [full, tf.nn.rnn_cell.LSTMCell(2, name="plain"), block])


@case
def nas_cell(tf, x):
    return _unrolled(tf, x, [tf.contrib.rnn.NASCell(3, 2, True)])


@case
def layer_norm_cell(tf, x):
    normed = _unrolled(tf, x, [tf.contrib.rnn.LayerNormBasicLSTMCell(4, norm_gain=0.5, dropout_keep_prob=0.7)])
    with tf.variable_scope("plain"):
        return normed, _unrolled(tf, x, [tf.contrib.rnn.LayerNormBasicLSTMCell(2, layer_norm=False)])


@case
def wrapped_cells(tf, x):
    cell, contrib = tf.nn.rnn_cell, tf.contrib.rnn
    dropped = cell.DropoutWrapper(cell.MultiRNNCell([cell.BasicLSTMCell(3)]), 0.9, x.fed(0.8), 0.7)
    stack = cell.MultiRNNCell([dropped, cell.ResidualWrapper(cell.DeviceWrapper(cell.GRUCell(3), "/cpu:0"))])
    projected = contrib.OutputProjectionWrapper(contrib.InputProjectionWrapper(stack, 3, tf.tanh), 2)
    embedded = contrib.EmbeddingWrapper(cell.BasicRNNCell(2), 5, 3)
    return (
        tf.nn.dynamic_rnn(projected, x(2, 3, 4), dtype=tf.float32),
        tf.nn.static_rnn(embedded, [x.fed([1, 4]), x.fed([0, 0])], dtype=tf.float32),
        [stack.trainable_variables, dropped.wrapped_cell.weights, embedded.variables],
    )


@case
def variational_dropout(tf, x):
    cell = tf.nn.rnn_cell.DropoutWrapper(tf.nn.rnn_cell.LSTMCell(4), 0.8, 0.7, 0.6, True, 3, tf.float32)
    return tf.nn.dynamic_rnn(cell, x(2, 3, 3), dtype=tf.float32)


@case
def flat_state_stack(tf, x):
    cells = [tf.nn.rnn_cell.BasicLSTMCell(2, state_is_tuple=False), tf.nn.rnn_cell.GRUCell(3)]
    stack = tf.nn.rnn_cell.MultiRNNCell(cells, state_is_tuple=False)
    steps = [x(2, 3), x(2, 3)]
    return tf.nn.static_rnn(stack, steps, stack.zero_state(tf.shape(steps[0])[0], tf.float32), None, x.fed([1, 2]))


@case
def users_cells(tf, x):
    class Sized(tf.nn.rnn_cell.RNNCell):
        state_size = output_size = 3

    class WithBuild(Sized):
        def build(self, shape):
            self.w = self.add_variable("w", [int(shape[-1]), 3])

        def call(self, inputs, state):
            state = tf.tanh(tf.matmul(inputs, self.w) + tf.layers.dense(state, 3))
            return state, state

    class OldStyle(Sized):
        def __init__(self):
            pass

        def __call__(self, inputs, state, scope=None):
            with tf.variable_scope(scope or "old"):
                state = tf.tanh(tf.matmul(inputs, tf.get_variable("w", [2, 3])) + state)
            return state, state

    return [
        tf.nn.dynamic_rnn(WithBuild(), x(2, 3, 2), dtype=tf.float32),
        tf.nn.static_rnn(WithBuild(name="named"), [x(2, 2), x(2, 2)], dtype=tf.float32),
        tf.nn.static_rnn(WithBuild(_reuse=True), [x(2, 2)], dtype=tf.float32),
        tf.nn.dynamic_rnn(OldStyle(), x(2, 3, 2), dtype=tf.float32),
        WithBuild()(x(2, 2), x(2, 3), scope="given"),
    ]


@case
def dynamic_rnn_with_lengths(tf, x):
    cell = tf.nn.rnn_cell.BasicLSTMCell(3)
    start = tf.nn.rnn_cell.LSTMStateTuple(x(3, 3), x(3, 3))
    return [
        tf.nn.dynamic_rnn(cell, x(3, 4, 2), x.fed([3, 0, 1]), start),
        tf.nn.dynamic_rnn(cell, x(4, 3, 2), None, cell.zero_state(3, tf.float32), time_major=True, scope="again"),
    ]


@case
def bidirectional(tf, x):
    cell, lengths = tf.nn.rnn_cell.BasicRNNCell, x.fed([2, 3])
    steps = [x(2, 2) for _ in range(3)]
    return [
        tf.nn.bidirectional_dynamic_rnn(cell(2), cell(3), x(2, 3, 2), lengths, dtype=tf.float32),
        tf.nn.static_bidirectional_rnn(cell(2), cell(3), steps, None, None, tf.float32, lengths, "static"),
        tf.contrib.rnn.stack_bidirectional_rnn([cell(2), cell(1)], [cell(2), cell(1)], steps, dtype=tf.float32),
        tf.contrib.rnn.stack_bidirectional_dynamic_rnn([cell(2)], [cell(2)], x(2, 3, 2), dtype=tf.float32),
    ]


@case
def attention_and_highway_wrappers(tf, x):
    rnn, cell = tf.contrib.rnn, tf.nn.rnn_cell.BasicRNNCell
    cells = [rnn.AttentionCellWrapper(tf.nn.rnn_cell.BasicLSTMCell(2), 2, 3, 4), rnn.HighwayWrapper(cell(3), False)]
    with tf.variable_scope("flat"):
        flat = _unrolled(tf, x, [rnn.AttentionCellWrapper(rnn.HighwayWrapper(cell(3)), 2, state_is_tuple=False)])
    return _unrolled(tf, x, cells), flat


@case
def convolutional_lstm(tf, x):
    cell = tf.contrib.rnn.Conv2DLSTMCell(input_shape=[3, 3, 2], output_channels=2, kernel_shape=[2, 2])
    line = tf.contrib.rnn.ConvLSTMCell(1, [3, 2], 1, [2], False, True)
    start = line.zero_state(2, tf.float32)
    return tf.nn.dynamic_rnn(cell, x(2, 2, 3, 3, 2), dtype=tf.float32), line(x(2, 3, 2), start)
