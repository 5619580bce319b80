"""Behavior that a comparison of stdout under frozen randomness cannot detect."""

import numpy as np
import tensorflow as tf


def test_each_run_draws_one_new_sample(lifted):
    runs = lifted(
        """
        noise = tf.random_normal([4])
        doubled = noise * 2
        with tf.Session() as sess:
            runs = [sess.run([noise, doubled]) for _ in range(2)]
            runs.append([sess.run(noise), sess.run(doubled)])
        """
    )["runs"]
    assert all(np.allclose(doubled, 2 * noise) for noise, doubled in runs[:2])
    assert not np.allclose(runs[0][0], runs[1][0])
    assert not np.allclose(runs[2][1], 2 * runs[2][0])


def test_numpy_samples_remain_graph_constants(lifted):
    namespace = lifted(
        """
        x = tf.placeholder(tf.float64, [])
        shifted = x + np.random.rand()
        doubled = shifted * 2
        with tf.Session() as sess:
            values = [sess.run(shifted, {x: 0}), sess.run(shifted, {x: 0}), sess.run(doubled, {x: 0}) / 2]
        """
    )
    assert len(set(namespace["values"])) == 1


def test_seeded_steps_and_branches_sample_independently(lifted):
    namespace = lifted(
        """
        tf.set_random_seed(1)
        flag = tf.placeholder(tf.bool, [])
        first, second = tf.random_normal([4]), tf.random_normal([4])
        third = tf.random_normal([4])
        chosen = tf.cond(flag, lambda: tf.random_normal([4]), lambda: tf.random_normal([4]))
        with tf.Session() as sess:
            draws = [*sess.run([first, second]), sess.run(third)]
            draws += [sess.run(chosen, {flag: value}) for value in (True, False)]
        """
    )
    assert len({tuple(draw) for draw in namespace["draws"]}) == 5


def test_shared_initializer_gives_distinct_initial_values(lifted):
    namespace = lifted(
        """
        start = tf.truncated_normal_initializer()

        def layer(x, name):
            with tf.variable_scope(name):
                return tf.matmul(x, tf.get_variable("w", [2, 2], initializer=start))

        x = tf.placeholder(tf.float32, [2, 2])
        outputs = [layer(x, "a"), layer(x, "b"), tf.layers.dense(x, 2), tf.layers.dense(x, 2)]
        with tf.Session() as sess:
            sess.run(tf.global_variables_initializer())
            weights = sess.run(outputs, {x: np.eye(2)})
        """
    )
    assert len({weight.tobytes() for weight in namespace["weights"]}) == 4


def test_reinitialization_resamples_values(lifted):
    namespace = lifted(
        """
        w = tf.Variable(tf.random_normal([4]))
        starts = []
        with tf.Session() as sess:
            for _ in range(3):
                sess.run(tf.global_variables_initializer())
                starts.append(tuple(sess.run(w)))
        """
    )
    assert len(set(namespace["starts"])) == 3


def test_print_op_executes_in_same_runs_as_tf1(lifted, capfd):
    lifted(
        """
        w = tf.Variable(3.0)
        x = tf.placeholder(tf.float32, [])
        scaled = tf.Print(w * x, [tf.range(10)], "first two: ", first_n=2, summarize=4)
        tf.Print(scaled, [scaled], "never: ")
        loss = tf.square(scaled)
        loss = tf.Print(loss, [x], "loss of: ")
        train = tf.train.GradientDescentOptimizer(0.01).minimize(loss)
        with tf.Session() as sess:
            sess.run(tf.global_variables_initializer())
            for _ in range(3):
                sess.run(train, {x: 1})
            sess.run([train, loss], {x: 7})
        """
    )
    printed = capfd.readouterr().err
    assert printed.count("first two: [0 1 2 3...]") == 2
    assert [line for line in printed.splitlines() if line.startswith("loss of")] == ["loss of: [7]"]
    assert "never" not in printed


def test_checkpoint_has_tf1_names_and_shapes(lifted, tmp_path):
    lifted(
        """
        x = tf.placeholder(tf.float32, [None, 5, 2])
        with tf.name_scope("head"):
            gain = tf.Variable(1.0)
        outputs, _ = tf.nn.dynamic_rnn(tf.nn.rnn_cell.BasicLSTMCell(3), x, dtype=tf.float32)
        loss = gain * tf.reduce_sum(tf.layers.dense(outputs, 1))
        train = tf.train.MomentumOptimizer(0.1, 0.9).minimize(loss, var_list=[gain])
        with tf.Session() as sess:
            sess.run(tf.global_variables_initializer())
            tf.train.Saver().save(sess, "./saved")
        """
    )
    assert dict(tf.train.list_variables(str(tmp_path / "saved"))) == {
        "dense/bias": [1],
        "dense/kernel": [3, 1],
        "head/Variable": [],
        "head/Variable/Momentum": [],
        "rnn/basic_lstm_cell/bias": [12],
        "rnn/basic_lstm_cell/kernel": [5, 12],
    }


def test_step_is_not_retraced_for_different_feeds(lifted):
    namespace = lifted(
        """
        x = tf.placeholder(tf.float32, [None])
        rate = tf.placeholder(tf.float32, [])
        total = tf.reduce_sum(x) * rate
        with tf.Session() as sess:
            totals = [sess.run(total, {x: np.ones(size), rate: 1 / size}) for size in range(1, 6)]
        """
    )
    assert np.allclose(namespace["totals"], 1)
    assert namespace["compute_total"].experimental_get_tracing_count() == 1
