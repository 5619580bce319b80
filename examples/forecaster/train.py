"""Trains for 40 more steps, going on from the latest checkpoint."""

import tensorflow as tf

from data import windows
from model import Forecaster

model = Forecaster(units=8, rate=0.02)
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    latest = tf.train.latest_checkpoint("checkpoints")
    if latest:
        model.saver.restore(sess, latest)
    for _ in range(40):
        step = sess.run(model.global_step)
        loss = model.fit(sess, *windows(16, 10, seed=step))
        if step % 10 == 0:
            print("step %d loss %.5f" % (step, loss))
    model.saver.save(sess, "checkpoints/model", model.global_step, write_meta_graph=False)
