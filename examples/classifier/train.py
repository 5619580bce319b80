import numpy as np
import tensorflow as tf

features = np.random.RandomState(0).randn(64, 4)
labels = np.eye(3)[features[:, :3].argmax(1)]

x = tf.placeholder(tf.float32, [None, 4])
y = tf.placeholder(tf.float32, [None, 3])
keep_prob = tf.placeholder(tf.float32)

w = tf.Variable(tf.truncated_normal([4, 3], stddev=0.5))
logits = tf.matmul(tf.nn.dropout(x, keep_prob), w)
loss = tf.reduce_mean(tf.nn.softmax_cross_entropy_with_logits(labels=y, logits=logits))
train_op = tf.train.AdamOptimizer(0.05).minimize(loss)

with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    for step in range(30):
        _, value = sess.run([train_op, loss], {x: features, y: labels, keep_prob: 0.9})
        print(step, value)
