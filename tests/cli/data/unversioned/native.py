import tensorflow as tf

from tf2_support import l2_regularizer

regularizer = l2_regularizer(0.5)
print(float(regularizer(tf.constant([1.0, 3.0]))))
