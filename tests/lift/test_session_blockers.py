"""Session behaviour that has no exact TF2 form is a blocker."""

import pytest

PREAMBLE = """
x = tf.placeholder(tf.float32, [None])
w = tf.Variable([1.0])
y = x * w
sess = tf.Session()
"""
INITIALIZE = "sess.run(tf.global_variables_initializer())\n"


def create_guarded_run(arguments, exception, handler="pass"):
    return f"try:\n    sess.run({arguments})\nexcept {exception}:\n    {handler}\n"


BLOCKED_PROGRAMS = {
    "FailedPreconditionError": create_guarded_run("w", "Exception"),
    "closed session": INITIALIZE + "sess.close()\n" + create_guarded_run("w", "RuntimeError"),
    "fed as a value": INITIALIZE + create_guarded_run("y, {x: tf.ones([1])}", "TypeError"),
    "reads the message": INITIALIZE + create_guarded_run("y, {x: [[1]]}", "ValueError as error", "print(error)"),
    "errors of initial values": "v = tf.Variable(tf.cholesky([[-1.0]]))\n"
    + create_guarded_run("v.initializer", "tf.errors.InvalidArgumentError"),
    "missing device": "with tf.device('/gpu:0'):\n    z = x * 2\n"
    + create_guarded_run("z, {x: [1]}", "tf.errors.InvalidArgumentError"),
    "has a side effect": "tf.Variable(w.assign_add([1.0]))",
    "this expression creates an op": "pair = tf.nn.top_k(x)\n"
    "with tf.control_dependencies([w.assign_add([1.0])]):\n    z = pair[0]\nsess.run(z, {x: [1]})",
    "one-shot iterator restarts": "z = tf.data.Dataset.range(3).make_one_shot_iterator().get_next()\n"
    "sess.run(z)\nwith tf.Session() as other:\n    other.run(z)",
    "take turns to read": "iterator = tf.data.Dataset.range(3).make_initializable_iterator()\n"
    "z = iterator.get_next()\nother = tf.Session()\nsess.run(z)\nother.run(z)\nsess.run(z)",
    "take turns to run": "z = tf.random_normal([], seed=1)\nother = tf.Session()\n"
    "sess.run(z)\nother.run(z)\nsess.run(z)",
    "`seed` attribute": "sess.graph.seed = 1",
    "another graph seed": "z = tf.random_normal([], seed=1)\ntf.set_random_seed(2)\nv = tf.Variable(1.0)\nsess.run(z)",
    "both an initializer and a run": "z = tf.random_normal([], seed=1)\nv = tf.Variable(z)\nsess.run(z)",
    "runs initializers twice": "v = tf.Variable(tf.random_normal([], seed=1))\n" + (INITIALIZE + "sess.run(v)\n") * 2,
    "later passes": "tf.data.Dataset.range(3).shuffle(3, seed=1).repeat()",
    "may be an unknown dimension": "size = x.shape[0]\nsize *= 2",
    "type of a `tf.Dimension`": "print(isinstance(x.shape[0], int))",
    "list of shapes or dimensions": "print(list(x.shape))",
    "used as a key": "print({tf.float32: 4}.get(w.dtype))",
    "`value_index` of this TF1 tensor": "index = y.value_index",
    "`output_classes` of this TF1 dataset": "classes = tf.data.Dataset.range(3).output_classes",
    "`updates` of this tf.layers.Dense": "updates = tf.layers.Dense(2).updates",
    "`gamma` of this tf.layers.Dense": "gamma = tf.layers.Dense(2).gamma",
    "`_lr` of this tf.train.AdamOptimizer": "rate = tf.train.AdamOptimizer()._lr",
    "`tf.init_scope` has state": "with tf.init_scope():\n    z = x * 2",
}


@pytest.mark.parametrize(("message", "code"), BLOCKED_PROGRAMS.items(), ids=BLOCKED_PROGRAMS)
def test_program_is_bridged_with_a_specific_message(migrate, message, code):
    outcome = migrate(f"{PREAMBLE}{code}\nsess.run(x * 2, {{x: [1]}})\n")
    assert outcome.status == "bridged"
    assert any(message in blocker.message for blocker in outcome.blockers), outcome.blockers
