"""A refactoring is skipped unless its preconditions are proven. The TFM401 and TFM402 fixtures test its output."""

import subprocess
import sys
from textwrap import dedent

import pytest

from tfmigrate import run
from tfmigrate.analysis.project import Project
from tfmigrate.lift.idioms.builders import with_builder_classes
from tfmigrate.lift.idioms.loops import with_split_loops
from tfmigrate.lift.idioms.modules import with_module_classes
from tfmigrate.lift.idioms.owners import with_owned_variables
from tfmigrate.lift.idioms.parameters import with_tensors_as_parameters
from tfmigrate.lift.search import plan_lift

START = "import numpy as np\nimport tensorflow as tf\nx = tf.placeholder(tf.float32, [None, 2])\n"
END = """
sess = tf.Session()
sess.run(tf.global_variables_initializer())
print(sess.run(y, {x: np.ones((1, 2))}))
"""


@pytest.fixture
def changes(tmp_path_factory):
    def check(refactor, code):
        path = tmp_path_factory.mktemp("project") / "main.py"
        path.write_text(START + dedent(code) + END)
        (program,) = Project([path]).find_programs()
        plan = plan_lift(program)
        assert plan.lift_result, plan.blockers
        return refactor(plan.lift_result) is not plan.program

    return check


# Each case is a template, a substitution that allows the refactoring, and one that prevents it.
OWNERS = {
    "frozen layer": ("y = tf.layers.dense(x, 1{})", "", ", trainable=False"),
    "regularizer": ("y = tf.layers.dense(x, 1{})", "", ", kernel_regularizer=tf.nn.l2_loss"),
    "seeded initializer": ("y = tf.layers.dense(x, 1, None, True, tf.random_normal_initializer({}))", "", "seed=1"),
    "other float": ("y = tf.layers.dense(tf.cast(x, {}), 1)", "tf.float32", "tf.float16"),
    "saved names": ("y = tf.layers.dense(x, 1)\n{}", "", "saver = tf.train.Saver()"),
    "seeded Python numbers": ("import random\n{}\ny = tf.layers.dense(x, 1)", "", "random.seed(1)"),
    "inherited initializer": (
        "with tf.variable_scope('a'{}):\n    y = x * tf.get_variable('w', [2])",
        "",
        ", initializer=tf.ones_initializer()",
    ),
    "shared with another activation": (
        "y = tf.layers.dense(x, 2, tf.tanh, name='a') + tf.layers.dense(x, 2, {}, name='a', reuse=True)",
        "tf.tanh",
        "tf.sigmoid",
    ),
    "partly shared": (
        """
        def scale(x):
            with tf.variable_scope('a', reuse=tf.AUTO_REUSE):
                return x * tf.get_variable('w', [2]) + {}
        y = scale(scale(x))
        """,
        "tf.get_variable('b', [2])",
        "tf.Variable([1.0, 1.0])",
    ),
    "shared under a computed name": (
        """
        def scale(x, name):
            with tf.variable_scope(name, reuse=tf.AUTO_REUSE):
                return x * tf.get_variable('w', [2])
        y = scale(scale(x, 'a'), {})
        """,
        "'a'",
        "__file__[:1]",
    ),
    "shape of a tensor": (
        "def scale(x):\n    return x * tf.Variable(tf.ones([{}]))\ny = scale(x)",
        "2",
        "int(x.shape[1])",
    ),
    "order of NumPy's draws": (
        "def scale(x):\n    x = x + {}\n    return x * tf.Variable(np.float32({}))\ny = scale(x)",
        "1.0",
        "np.random.rand()",
    ),
    "function that is passed on": (
        "def scale(x):\n    return x * tf.Variable(1.0)\ny = scale(x)\n{}",
        "",
        "others = [scale]",
    ),
    "part of a scope is trained": (
        """
        with tf.variable_scope('a'):
            loss = tf.reduce_sum(tf.layers.dense(x, 1))
        chosen = [v for v in tf.trainable_variables() if {!r} in v.name]
        y = tf.train.GradientDescentOptimizer(0.1).minimize(loss, var_list=chosen)
        """,
        "a/",
        "kernel",
    ),
}
LOOP = "y, size = x, 2\nfor i in range(2):\n    w = tf.Variable(tf.ones([size]))\n    y = y * w\n    {}"
CLASS = """
    class Model:
        def __init__(self):
            self.x = tf.placeholder(tf.float32, [None, 2])
            self.w = tf.Variable(1.0)
            self.{}
            self.y = self.x * self.w
    model = Model()
    x, y = model.x, model.y
"""
BUILDER = """
    def build():
        given = tf.placeholder_with_default(1.0, [])
        total = x * given
        return {{'given': given, 'total': total}}
    parts = build()
    y = parts['total']
    {}
"""
GLOBAL = """
    def double(t):
        {}
        return t + x
    y = double(x) + 1
"""
CASES = {
    **{name: (with_owned_variables, *case) for name, case in OWNERS.items()},
    "loop that is left early": (with_split_loops, LOOP, "pass", "if i: break"),
    "loop in which the shapes follow the tensor": (with_split_loops, LOOP, "pass", "size = int(y.shape[1])"),
    "reserved attribute": (with_module_classes, CLASS, "label = 'a'", "name = 'a'"),
    "attribute that would be wrapped": (with_module_classes, CLASS, "size = 1", "sizes = {'a': 1}"),
    "result used as a dict": (with_builder_classes, BUILDER, "", "print(len(parts))"),
    "global that is assigned": (with_tensors_as_parameters, GLOBAL, "pass", "global z; z = 1"),
}


@pytest.mark.parametrize("name", CASES)
def test_refactoring_requires_its_precondition(name, changes):
    refactor, code, allowing, forbidding = CASES[name]
    assert changes(refactor, code.format(allowing, allowing))
    assert not changes(refactor, code.format(forbidding, forbidding))


DRAWS = """
    tf.set_random_seed(1)

    def scale(x, name):
        return x * tf.get_variable(name, [2])

    class Net:
        def __init__(self):
            self.x = tf.placeholder(tf.float32, [None, 2])
            self.plain = tf.layers.dense(self.x, 2)
            self.wide = tf.layers.dense(self.x, 2, kernel_initializer=tf.random_normal_initializer())

    nets = [Net(), Net()]
    left, right = scale(x, "left"), scale(x, "right")
    sess = tf.Session()
    sess.run(tf.global_variables_initializer())
    for value in sess.run([left, right], {x: np.ones((1, 2))}):
        print(value)
    for net in nets:
        for value in sess.run([net.plain, net.wide], {net.x: np.ones((1, 2))}):
            print(value)
"""


def test_seeded_weights_are_distinct_and_reproducible(tmp_path):
    """The fixtures cannot show this, because they run with frozen random numbers."""
    path = tmp_path / "main.py"
    path.write_text(START + dedent(DRAWS))
    run.fix(tmp_path, cache=False)
    assert "tf.keras.layers.Dense" in path.read_text() and "get_variable" not in path.read_text()

    again = "import runpy; runpy.run_path('main.py'); runpy.run_path('main.py')"
    result = subprocess.run([sys.executable, "-c", again], cwd=tmp_path, capture_output=True, text=True, check=True)
    lines = result.stdout.splitlines()
    assert len(set(lines)) == 6 and lines[:6] == lines[6:]
