"""An argument that the support code does not implement is a blocker, however it reaches the call."""

import pytest

PROGRAM = """
import functools, json
import tensorflow.contrib.slim as slim
x = tf.placeholder(tf.float32, [None, 2])
{}
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    sess.run(y, {{x: [[1, 2]]}})
"""
SUBCLASS = """
class Normalization(tf.layers.BatchNormalization):
    def __init__(self):
        super().__init__(renorm=True)
y = Normalization()(x)
"""


@pytest.mark.parametrize(
    ("code", "parameter"),
    [
        ("def norm(x, **kwargs):\n    return slim.batch_norm(x, **kwargs)\ny = norm(x, renorm=True)", "`renorm`"),
        ("y = functools.partial(tf.layers.batch_normalization, virtual_batch_size=1)(x)", "`virtual_batch_size`"),
        ("with slim.arg_scope([slim.batch_norm], renorm=True):\n    y = slim.batch_norm(x)", "`renorm`"),
        ("y = slim.repeat(x, 2, slim.batch_norm, zero_debias_moving_mean=True)", "`zero_debias_moving_mean`"),
        (
            "y = slim.fully_connected(x, 2, None, normalizer_fn=slim.batch_norm, normalizer_params={'renorm': 1})",
            "`renorm`",
        ),
        ("y = tf.layers.batch_normalization(x, **json.load(open('options.json')))", "may include `renorm`"),
        ("y = tf.layers.Dense(2, weights=[np.eye(2), np.zeros(2)])(x)", "`weights`"),
        (f"y = tf.layers.dense(x, 2, None, True, {'None, ' * 7}True, 'name')", "12 positional arguments"),
        (SUBCLASS, "`renorm`"),
    ],
)
def test_refused_argument_is_a_blocker(migrate, code, parameter):
    outcome = migrate(PROGRAM.format(code))
    assert outcome.status == "bridged"
    assert any(parameter in blocker.message for blocker in outcome.blockers), outcome.blockers


@pytest.mark.parametrize(
    "code",
    [
        "with slim.arg_scope([slim.batch_norm], renorm=False, renorm_decay=0.9):\n    y = slim.batch_norm(x)",
        "options = {'momentum': 0.5}\ny = tf.layers.batch_normalization(x, **options)",
    ],
)
def test_implemented_argument_stays_native(migrate, code):
    assert migrate(PROGRAM.format(code)).status == "native"
