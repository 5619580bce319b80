"""Initializers, regularizers, tf.layers and slim."""

from tests.support.cases.observing import case


@case
def initializers(tf, x):
    layers = tf.contrib.layers
    kinds = [
        tf.zeros_initializer,
        tf.ones_initializer(),
        tf.constant_initializer(0.5),
        tf.constant_initializer([1, 2, 3]),
        tf.random_uniform_initializer(),
        tf.random_uniform_initializer(-2, 3),
        tf.random_normal_initializer(),
        tf.truncated_normal_initializer(1, 0.1),
        tf.uniform_unit_scaling_initializer(1.5),
        tf.variance_scaling_initializer(),
        tf.variance_scaling_initializer(2.0, "fan_out", "untruncated_normal"),
        tf.glorot_uniform_initializer(),
        tf.glorot_normal_initializer(),
        tf.initializers.he_normal(),
        tf.initializers.he_uniform(),
        tf.initializers.lecun_normal(),
        tf.initializers.lecun_uniform(),
        layers.xavier_initializer(),
        layers.xavier_initializer(uniform=False),
        layers.variance_scaling_initializer(),
        layers.variance_scaling_initializer(1.0, "FAN_OUT", True),
    ]
    values = [kind(shape) for kind in kinds[1:] for shape in ([4], [2, 3, 4, 5])]
    values += [tf.orthogonal_initializer(2.0)(shape) for shape in ([5, 3], [2, 2, 6])]
    tf.get_variable("from_class", [2], initializer=kinds[0])
    tf.get_variable("scalar", [], initializer=layers.xavier_initializer())
    return values, tf.initializers.identity(2.0)([3, 4])


@case
def regularizers(tf, x):
    layers = tf.contrib.layers
    kinds = [layers.l1_regularizer(0.1), layers.l2_regularizer(0.2), layers.l2_regularizer(0.0)]
    kinds += [layers.l1_l2_regularizer(0.1, 0.3), layers.sum_regularizer([kinds[0], None, kinds[2]])]
    outputs = [tf.layers.dense(x(2, 3), 2, kernel_regularizer=kind) for kind in kinds]
    with tf.variable_scope("inherits", regularizer=kinds[0], reuse=tf.AUTO_REUSE):
        outputs += [tf.layers.dense(x(2, 3), 2, kernel_regularizer=kinds[1], name="shared") for _ in range(2)]
    outputs.append(tf.layers.dense(x(2, 3), 2, activity_regularizer=kinds[1]))
    layers.apply_regularization(kinds[1], tf.get_collection("trainable_variables")[:2])
    return outputs, tf.losses.get_regularization_loss(), tf.losses.get_regularization_loss("inherits")


@case
def dense_layers(tf, x):
    outputs = [tf.layers.dense(x(4, 3), 2, tf.nn.relu), tf.layers.dense(x(2, 3, 4), 5, "tanh", False)]
    outputs.append(tf.layers.dense(x(4, 3), 2, reuse=True))
    outputs.append(tf.layers.dense(x(4, 3, dtype="float64"), 2, name="double", trainable=False))
    with tf.variable_scope("outer", initializer=tf.random_normal_initializer()):
        layer = tf.layers.Dense(3, name="twice")
        outputs += [layer(layer.apply(x(2, 3))), tf.layers.Dense(3, name="twice")(x(2, 3))]
    return outputs, layer.kernel, layer.trainable_variables


@case
def convolutions(tf, x):
    return [
        tf.layers.conv1d(x(2, 7, 3), 4, 3, 2, "same"),
        tf.layers.conv1d(x(2, 7, 3), 4, 3, padding="causal", dilation_rate=2),
        tf.layers.conv2d(x(2, 6, 5, 3), 4, (3, 2), activation=tf.nn.relu),
        tf.layers.conv2d(x(2, 6, 6, 3), 2, 3, padding="SAME", dilation_rate=2, use_bias=False),
        tf.layers.conv3d(x(1, 4, 4, 4, 2), 2, 2, strides=[1, 2, 2]),
        tf.layers.conv2d_transpose(x(2, 3, 4, 3), 2, 3, 2),
        tf.layers.conv2d_transpose(x(2, 3, 4, 3), 2, 2, (3, 1), "same", name="up"),
        tf.layers.conv3d_transpose(x(1, 2, 2, 2, 2), 3, 2, 2),
        tf.layers.separable_conv2d(x(2, 6, 6, 3), 4, 3, 2, depth_multiplier=2),
        tf.layers.Conv2D(2, 1)(x(2, 3, 3, 2)),
    ]


@case
def pooling_and_flatten(tf, x):
    return [
        tf.layers.max_pooling1d(x(2, 7, 3), 3, 2),
        tf.layers.average_pooling1d(x(2, 3, 7), 2, 2, "same", "channels_first"),
        tf.layers.max_pooling2d(x(2, 5, 5, 2), 2, 2, "same"),
        tf.layers.average_pooling2d(x(2, 5, 6, 2), [3, 2], [2, 1], "same"),
        tf.layers.max_pooling3d(x(1, 4, 4, 4, 2), 2, 2),
        tf.layers.AveragePooling3D(2, 1)(x(1, 3, 3, 3, 2)),
        tf.layers.flatten(x(2, 3, 4)),
        tf.layers.Flatten("channels_first")(x(2, 3, 4)),
        tf.layers.flatten(x(3)),
    ]


@case
def dropouts(tf, x):
    return [
        tf.layers.dropout(x(4, 5), 0.3),
        tf.layers.dropout(x(4, 5), 0.3, training=True),
        tf.layers.dropout(x(4, 5), x.fed(0.6), training=x.fed(True)),
        tf.layers.Dropout(0.5, [None, 1])(x(4, 5), training=True),
        tf.layers.dropout(x(4, 5), training=x.fed(False)),
        tf.contrib.layers.dropout(x(4, 5), 0.8),
        tf.contrib.layers.dropout(x(4, 5), 0.8, is_training=x.fed(False)),
        tf.nn.dropout(x(4, 5), 0.8),
        tf.nn.dropout(x(4, 5), keep_prob=x.fed(1.0)),
        tf.nn.dropout(x(4, 5), rate=0.8),
    ]


@case
def batch_normalization(tf, x):
    norm = tf.layers.batch_normalization
    return [
        norm(x(4, 3)),
        norm(x(4, 3), momentum=0.5, training=True),
        norm(x(2, 2, 2, 3), momentum=0.5, epsilon=1e-8, training=True),
        norm(x(2, 2, 2, 3), momentum=0.5, training=x.fed(True), center=False),
        norm(x(2, 2, 2, 3), momentum=0.5, training=x.fed(False), scale=False),
        norm(x(2, 2, 2, 3), momentum=0.5, training=True, fused=False),
        norm(x(2, 2, 2, 3), 2, 0.5, training=True),
        norm(x(4, 3, 2), [1, 2], 0.5, training=x.fed(True)),
        norm(x(4, 3), momentum=0.5, training=x.fed(False), name="off"),
        norm(x(4, 3), momentum=0.5, training=True, trainable=False),
        tf.layers.BatchNormalization(1, 0.5)(x(4, 3, 2, dtype="float64"), training=True),
    ]


@case
def slim_batch_norm(tf, x):
    norm, l2 = tf.contrib.layers.batch_norm, tf.contrib.layers.l2_regularizer(0.1)
    with tf.contrib.framework.arg_scope([norm], decay=0.5, scale=True):
        return [
            norm(x(4, 3), scale=False, activation_fn=tf.nn.relu),
            norm(x(4, 3), is_training=x.fed(True), param_regularizers={"gamma": l2}),
            norm(x(4, 3), trainable=False),
            norm(x(4, 3), fused=False),
            norm(x(4, 2, 3), variables_collections={"moving_mean": ["chosen"]}),
            norm(x(2, 2, 2, 3), param_initializers={"gamma": tf.random_normal_initializer()}),
            norm(x(2, 2, 2, 3), trainable=False),
            norm(x(2, 2, 2, 3), is_training=False),
            norm(x(2, 2, 2, 3), updates_collections=["update_ops"]),
        ]


@case
def slim_batch_norm_in_place(tf, x):
    options = {"decay": 0.5, "scale": True, "updates_collections": None, "epsilon": 1e-5}
    inputs = [(x(2, 2, 2, 3), True), (x(4, 3), x.fed(True)), (x(4, 2, 3), True), (x(4, 3), x.fed(False))]
    return [tf.contrib.layers.batch_norm(batch, is_training=training, **options) for batch, training in inputs]


@case
def slim_network(tf, x):
    slim, scope = tf.contrib.layers, tf.contrib.framework.arg_scope
    with scope([slim.conv2d, slim.fully_connected], weights_regularizer=slim.l2_regularizer(0.1)) as defaults:
        pass
    with scope(defaults), scope([slim.conv2d, slim.max_pool2d], padding="SAME", outputs_collections="ends"):
        net = slim.repeat(x(2, 6, 6, 2), 2, slim.conv2d, 3, [3, 3], scope="block")
        net = slim.repeat(slim.max_pool2d(net, 2, scope="pool"), 1, slim.conv2d, 3, 1)
        net = slim.conv2d(net, 2, 3, normalizer_fn=slim.batch_norm, normalizer_params={"decay": 0.5})
        net = slim.flatten(slim.avg_pool2d(net, [2, 2], 1))
        net = slim.stack(net, slim.fully_connected, [4, 3], variables_collections={"biases": ["chosen"]})
    ends = tf.contrib.slim.utils.convert_collection_to_dict("ends")
    assert list(ends) == ["block/block_1", "block/block_2", "pool", "Repeat/convolution2d_1", "Conv"]
    return slim.softmax(slim.linear(net, 3)), ends["pool"]


@case
def slim_layers(tf, x):
    slim, framework = tf.contrib.layers, tf.contrib.framework
    ids = x.fed([[0, 2, 2], [1, 4, 0]])
    outputs = [
        slim.fully_connected(x(2, 3, 4), 2, None, biases_initializer=None),
        slim.convolution(x(2, 5, 3), 2, 3, 2),
        slim.conv2d_transpose(x(2, 3, 3, 2), 3, 3, 2),
        slim.separable_conv2d(x(2, 5, 5, 2), 3, 3, 2),
        slim.separable_conv2d(x(2, 5, 5, 2), None, 3, 2, stride=2, scope="depthwise"),
        slim.layer_norm(x(2, 3, 4)),
        slim.layer_norm(x(2, 3, 4), begin_norm_axis=-1, scale=False),
        slim.instance_norm(x(2, 3, 3, 2)),
        slim.instance_norm(x(2, 3, 3, 2), data_format="NCHW"),
        slim.bias_add(x(2, 3, 4)),
        slim.one_hot_encoding(ids, 5),
        slim.embed_sequence(ids, 5, 3, scope="words"),
        slim.embed_sequence(ids, unique=True, scope="words", reuse=True),
        slim.maxout(x(2, 6), 3),
        slim.unit_norm(x(2, 3), 1),
    ]
    framework.add_model_variable(framework.variable("plain", [2]))
    framework.model_variable("own", [2], collections=["chosen"])
    kept = framework.get_variables_to_restore(exclude=["Conv", "words"])
    return outputs, kept, framework.get_variables_by_name("beta"), framework.get_model_variables("depthwise")


@case
def group_norm(tf, x):
    norm = tf.contrib.layers.group_norm
    return norm(x(2, 2, 3, 4), 2), norm(x(2, 6, 3), 3, 1, [-1], center=False, activation_fn=tf.tanh)


@case
def layer_built_by_hand(tf, x):
    layer = tf.layers.Dense(2, name="head")
    with tf.variable_scope("decoder"):
        layer.build(tf.TensorShape([None, 3]))
    return layer(x(2, 3)), layer.kernel
