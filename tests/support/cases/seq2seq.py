"""Decoders, attention and sequence losses."""

from tests.support.cases.observing import case


@case
def decoders(tf, x):
    legacy, cell = tf.contrib.legacy_seq2seq, tf.nn.rnn_cell.BasicRNNCell
    steps = [x(2, 3) for _ in range(2)]
    return [
        legacy.rnn_decoder(steps, x(2, 3), cell(3), lambda previous, time: previous * time),
        legacy.basic_rnn_seq2seq(steps, steps, tf.nn.rnn_cell.MultiRNNCell([cell(2), cell(2)])),
    ]


@case
def sequence_losses(tf, x):
    logits, targets, weights = x(2, 3, 4), x.fed([[0, 1, 3], [2, 2, 0]]), x.fed([[1, 0.5, 0], [2, 1, 1]])
    modes = [(1, 1, 0, 0), (1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 0, 0), (0, 0, 1, 1), (0, 0, 1, 0), (1, 0, 0, 1)]
    steps = [tf.unstack(tensor, axis=1) for tensor in (logits, targets, weights)]
    return [
        [tf.contrib.seq2seq.sequence_loss(logits, targets, weights, *map(bool, mode)) for mode in modes],
        tf.contrib.legacy_seq2seq.sequence_loss_by_example(*steps),
        tf.contrib.legacy_seq2seq.sequence_loss(*steps, average_across_timesteps=False),
    ]


@case
def conditional_random_field(tf, x):
    scores, lengths = x(4, 4, 3), x.fed([4, 2, 1, 0])
    tags = x.fed([[0, 1, 2, 1], [2, 2, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]])
    likelihood, transitions = tf.contrib.crf.crf_log_likelihood(scores, tags, lengths)
    return likelihood, tf.contrib.crf.crf_decode(scores, transitions, lengths)


def _ids(x, *rows):
    return [x.fed(row) for row in rows]


@case
def bucketed_attention_model(tf, x):
    legacy = tf.contrib.legacy_seq2seq
    sources, targets = _ids(x, [0, 3], [1, 1]), _ids(x, [2, 0], [1, 2])

    def model(encoder_inputs, decoder_inputs):
        cell = tf.nn.rnn_cell.MultiRNNCell([tf.nn.rnn_cell.BasicRNNCell(2)])
        return legacy.embedding_attention_seq2seq(encoder_inputs, decoder_inputs, cell, 4, 3, 2, feed_previous=True)

    return legacy.model_with_buckets(sources, targets, targets, _ids(x, [1, 0.5], [1.0, 0]), [(1, 1), (2, 2)], model)


@case
def embedding_decoders(tf, x):
    legacy, cell = tf.contrib.legacy_seq2seq, tf.nn.rnn_cell.BasicRNNCell
    ids, steps = _ids(x, [0, 2], [1, 1]), [x(2, 3), x(2, 3)]
    projection = (tf.get_variable("w", [2, 3]), tf.get_variable("b", [3]))
    return [
        legacy.embedding_rnn_seq2seq(ids, ids, cell(2), 4, 3, 2, projection, x.fed(True)),
        legacy.embedding_rnn_seq2seq(ids[:1], ids, cell(2), 4, 3, 2, scope="plain"),
        legacy.attention_decoder(steps, x(2, 2), x(2, 3, 4), cell(2), 3, 2, initial_state_attention=True),
        legacy.tied_rnn_seq2seq(steps, steps, cell(2)),
    ]


def _decode(tf, cell, helper, state, layer=None, **options):
    return tf.contrib.seq2seq.dynamic_decode(tf.contrib.seq2seq.BasicDecoder(cell, helper, state, layer), **options)


@case
def training_and_greedy_decoding(tf, x):
    seq2seq, memory = tf.contrib.seq2seq, x(2, 3, 4)
    attention = seq2seq.BahdanauAttention(3, memory, x.fed([3, 2]), normalize=True)
    cell = seq2seq.AttentionWrapper(tf.nn.rnn_cell.BasicRNNCell(3), attention, 2, alignment_history=True)
    start = cell.zero_state(tf.shape(memory)[0], tf.float32).clone(cell_state=x(2, 3))
    head, embedding = tf.layers.Dense(5, name="head"), tf.get_variable("embedding", [5, 2])
    teacher = seq2seq.TrainingHelper(x(2, 4, 2), x.fed([3, 1]))
    taught, state, lengths = _decode(tf, cell, teacher, start, head, impute_finished=True)
    greedy = seq2seq.GreedyEmbeddingHelper(embedding, x.fed([0, 3]), 1)
    guessed, _, guessed_lengths = _decode(tf, cell, greedy, start, head, maximum_iterations=3, output_time_major=True)
    history = state.alignment_history.stack()
    return taught, state._replace(alignment_history=tf.reshape(history, [3, 2, 3])), lengths, guessed, guessed_lengths


@case
def sampled_decoding(tf, x):
    seq2seq, cell, embedding = tf.contrib.seq2seq, tf.nn.rnn_cell.BasicRNNCell(4), tf.get_variable("embedding", [4, 2])
    first = x(3, 2)
    helpers = [
        seq2seq.ScheduledEmbeddingTrainingHelper(x(3, 3, 2), x.fed([3, 2, 3]), embedding, 0.5),
        seq2seq.SampleEmbeddingHelper(lambda ids: tf.gather(embedding, ids), x.fed([0, 3, 1]), 2, 0.1),
        seq2seq.CustomHelper(
            lambda: (x.fed([False, True, False]), first),
            lambda time, outputs, state: tf.argmin(outputs, -1, output_type=tf.int32),
            lambda time, outputs, state, sample_ids: (sample_ids > 2, outputs[:, :2], state),
        ),
    ]
    return [_decode(tf, cell, helper, x(3, 4), maximum_iterations=3) for helper in helpers]


@case
def several_attentions(tf, x):
    seq2seq = tf.contrib.seq2seq
    hard = seq2seq.LuongAttention(3, x(2, 2, 3), probability_fn=seq2seq.hardmax)
    mechanisms = [
        seq2seq.LuongAttention(3, x(2, 3, 4), x.fed([1, 3]), True),
        hard,
        seq2seq.BahdanauAttention(2, x(2, 2, 2)),
    ]
    inner = tf.nn.rnn_cell.BasicRNNCell(3)
    cell = seq2seq.AttentionWrapper(inner, mechanisms, output_attention=False, initial_cell_state=x(2, 3))
    return tf.nn.dynamic_rnn(cell, x(2, 3, 2), x.fed([3, 2]), dtype=tf.float32)


@case
def beam_search(tf, x):
    seq2seq = tf.contrib.seq2seq
    memory, lengths, start = seq2seq.tile_batch((x(4, 3, 2), x.fed([3, 2, 1, 3]), x(4, 4)), 3)
    cell = seq2seq.AttentionWrapper(tf.nn.rnn_cell.BasicRNNCell(4), seq2seq.LuongAttention(4, memory, lengths), 3, True)
    state = cell.zero_state(tf.shape(memory)[0], tf.float32).clone(cell_state=start)
    embedding, head = 3 * tf.get_variable("embedding", [6, 2]), tf.layers.Dense(6, lambda logits: 4 * logits)
    decoder = seq2seq.BeamSearchDecoder(cell, embedding, x.fed([0, 2, 3, 4]), 1, state, 3, head, 0.7)
    results = tf.nest.flatten(seq2seq.dynamic_decode(decoder, maximum_iterations=5))
    return [tf.reshape(tf.stop_gradient(leaf), [-1]) for leaf in results]
