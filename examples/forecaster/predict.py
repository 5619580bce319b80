"""Forecasts with the latest checkpoint."""

import tensorflow as tf

from data import windows
from model import Forecaster

model = Forecaster(units=8, rate=0.02)
with tf.Session() as sess:
    model.saver.restore(sess, tf.train.latest_checkpoint("checkpoints"))
    history, truth = windows(3, 10, seed=1000)
    for forecast, actual in zip(model.predict(sess, history), truth):
        print("forecast %.4f, actual %.4f" % (forecast[0], actual[0]))
