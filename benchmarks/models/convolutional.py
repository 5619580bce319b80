import time

import numpy as np
import tensorflow as tf

rng = np.random.RandomState(0)
batch, answers = rng.randn(32, 28, 28, 1).astype("float32"), rng.randint(10, size=32)

x = tf.placeholder(tf.float32, [None, 28, 28, 1])
y = tf.placeholder(tf.int64, [None])
hidden = tf.layers.max_pooling2d(tf.layers.conv2d(x, 16, 3, activation=tf.nn.relu), 2, 2)
hidden = tf.layers.max_pooling2d(tf.layers.conv2d(hidden, 32, 3, activation=tf.nn.relu), 2, 2)
hidden = tf.layers.flatten(hidden)
logits = tf.layers.dense(hidden, 10)
loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels=y, logits=logits))
train_op = tf.train.AdamOptimizer(0.001).minimize(loss)

with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    seconds = []
    for _ in range(300):
        start = time.perf_counter()
        _, value = sess.run([train_op, loss], {x: batch, y: answers})
        seconds.append(time.perf_counter() - start)
    print(np.median(seconds[50:]))
