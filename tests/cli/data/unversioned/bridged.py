import tf1_bridge as tf

with tf.Session() as sess:
    print(sess.run(tf.contrib.image.rotate(tf.ones([1, 1]), 0.0)))
