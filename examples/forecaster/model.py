import tensorflow as tf


class Forecaster(object):
    def __init__(self, units, rate):
        self.history = tf.placeholder(tf.float32, [None, None, 1], name="history")
        self.target = tf.placeholder(tf.float32, [None, 1], name="target")
        self.global_step = tf.train.get_or_create_global_step()
        with tf.variable_scope("forecaster"):
            cell = tf.nn.rnn_cell.LSTMCell(units)
            _, state = tf.nn.dynamic_rnn(cell, self.history, dtype=tf.float32)
            self.forecast = tf.layers.dense(state.h, 1, name="head")
        self.loss = tf.losses.mean_squared_error(self.target, self.forecast)
        self.train_op = tf.train.AdamOptimizer(rate).minimize(self.loss, self.global_step)
        self.saver = tf.train.Saver(save_relative_paths=True)

    def fit(self, sess, history, target):
        _, loss = sess.run([self.train_op, self.loss], {self.history: history, self.target: target})
        return loss

    def predict(self, sess, history):
        return sess.run(self.forecast, {self.history: history})
