"""Uses of optimizers and moving averages that the support code does not implement are blockers."""

import pytest

PROGRAM = """
from functools import partial
from tensorflow.python.training.moving_averages import assign_moving_average

class Schedule:
    def __call__(self):
        return 0.1

class SparseAdam(tf.train.AdamOptimizer):
    def _apply_sparse_shared(self, grad, var, indices, scatter_add):
        return scatter_add(var, indices, -self._lr_t * grad)

w = tf.Variable(2.0)
update = {update}
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    sess.run(update)
"""


@pytest.mark.parametrize(
    ("update", "expected_text"),
    [
        ("tf.train.AdamOptimizer(Schedule()).minimize(w * w)", "`learning_rate` is a callable object"),
        ("tf.train.AdamOptimizer(np.random.rand).minimize(w * w)", "`learning_rate` is a callable object"),
        ("tf.train.AdamOptimizer(partial(np.random.uniform, 0, 1)).minimize(w * w)", "is a callable object"),
        ("SparseAdam(0.1).minimize(w * w)", "overrides `_apply_sparse_shared`"),
        ("[assign_moving_average(w, 1.0, 0.5), assign_moving_average(w, 3.0, 0.5)]", "updates the same variable"),
    ],
)
def test_unimplemented_use_is_a_blocker(migrate, update, expected_text):
    (blocker,) = migrate(PROGRAM.format(update=update)).blockers
    assert expected_text in blocker.message
