"""A correct migration passes, and each injected fault is detected although the program prints nothing."""

import pytest

from tfmigrate.verify import summary
from tfmigrate.verify.page import render_verdict_page

ORIGINAL = """\
import numpy as np
import tensorflow.compat.v1 as tf
tf.disable_eager_execution()
x = tf.placeholder(tf.float32, [None, 4])
def tower(rows):
    with tf.variable_scope("tower", reuse=tf.AUTO_REUSE):
        return tf.tanh(rows @ tf.get_variable("w", [4, 30], initializer=tf.random_normal_initializer()))
hidden = tf.nn.dropout(tower(x) - tower(x ** 2), keep_prob=0.8)
moving_mean = tf.Variable(tf.zeros([30]), trainable=False, name="moving_mean")
mean = tf.reduce_mean(hidden, 0)
bias = tf.Variable(0.0, name="bias")
loss = tf.reduce_mean(tf.square(hidden - mean + bias - 1))
with tf.control_dependencies([moving_mean.assign(0.9 * moving_mean + 0.1 * mean)]):
    train = tf.train.MomentumOptimizer(0.1, 0.9).minimize(loss)
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    for _ in range(6):
        sess.run([train, loss], {x: np.random.randn(8, 4)})
        sess.run(bias)
"""

MIGRATED = """\
import numpy as np
import tensorflow as tf
moving_mean = tf.Variable(tf.zeros([30]), trainable=False)
bias = tf.Variable(0.0)
w = tf.Variable(tf.random.normal([4, 30]))
other = w
variables = [w, bias]
optimizer = tf.keras.optimizers.SGD(0.1, momentum=0.9)
@tf.function(input_signature=[tf.TensorSpec([None, 4])], autograph=False)
def train_step(x):
    with tf.GradientTape() as tape:
        hidden = tf.nn.dropout(tf.tanh(x @ w) - tf.tanh(x ** 2 @ other), rate=1 - 0.8)
        mean = tf.reduce_mean(hidden, 0)
        loss = tf.reduce_mean(tf.square(hidden - mean + bias - 1))
    moving_mean.assign(0.9 * moving_mean + 0.1 * mean)
    optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
    return loss
for _ in range(6):
    train_step(np.random.randn(8, 4).astype("float32"))
"""

FAULTS = {
    "wrong rate": ("SGD(0.1,", "SGD(0.11,", 1, "variable tower/w"),
    "lost momentum": ("momentum=0.9", "momentum=0.0", 2, "variable tower/w"),
    "flipped dropout": ("rate=1 - 0.8", "rate=0.8", 1, "result 1"),
    "lost batch-norm update": ("    moving_mean.assign(", "    (", 1, "variable moving_mean"),
    "untracked variable": ("[w, bias]", "[w]", 1, "variable bias"),
    "unshared weights": ("w\nvariables = [", "tf.Variable(w)\nvariables = [other, ", 1, "variable tower/w"),
    "wrong initial scale": ("normal([4, 30])", "normal([4, 30], stddev=0.5)", 0, "variable tower/w"),
    "a step too few": ("range(6)", "range(5)", 6, "the number of training steps"),
}


@pytest.mark.parametrize("migrated", [MIGRATED, MIGRATED.replace("@tf.function", "# ")], ids=["traced", "eager"])
def test_correct_migration_passes(verdict_of, migrated):
    verdict = verdict_of(ORIGINAL, migrated)
    assert (verdict.status, len(verdict.migrated.steps), verdict.trained_variables) == ("same", 6, 3)


@pytest.mark.parametrize("fault", FAULTS)
def test_injected_fault_is_reported_at_first_divergent_step(verdict_of, fault):
    right, wrong, step, subject = FAULTS[fault]
    assert right in MIGRATED
    verdict = verdict_of(ORIGINAL, MIGRATED.replace(right, wrong))
    first = verdict.differences[0]
    assert (verdict.status, first.step, first.subject[: len(subject)]) == ("different", step, subject)


def test_difference_reports_values_and_source_lines(verdict_of):
    verdict = verdict_of(ORIGINAL, MIGRATED.replace("[w, bias]", "[w]"))
    heading, lines = next(summary.iter_detail_sections(verdict))
    assert heading == "variable bias [], at step 1"
    assert [line.split(": ")[0].strip() for line in lines] == [
        *("original", "made at main.py:11", "step at main.py:18"),
        *("migrated", "made at main.py:4", "step at main.py:19"),
    ]
    assert (float(lines[0].split()[1]), lines[3]) == (pytest.approx(0.2), "migrated: 0")
    page = render_verdict_page("<b>.py", verdict).decode()
    assert page.count("<polyline") == 2 * 4
    assert "<b>.py" not in page


def test_step_limit_terminates_infinite_loop(verdict_of):
    endless = (code.replace("for _ in range(6)", "while True") for code in (ORIGINAL, MIGRATED))
    verdict = verdict_of(*endless, steps=3)
    assert (verdict.status, len(verdict.original.steps), len(verdict.migrated.steps)) == ("same", 3, 3)


def test_crash_is_unverified(verdict_of):
    verdict = verdict_of(ORIGINAL, MIGRATED + "1 / 0\n")
    assert verdict.status == "unverified"
    assert list(summary.iter_detail_sections(verdict)) == [
        ("the migrated program stopped", ["ZeroDivisionError: division by zero", "at main.py:20: 1 / 0"])
    ]


def test_crash_during_training_reports_no_variable_difference(verdict_of):
    verdict = verdict_of(ORIGINAL, MIGRATED + "    1 / 0\n")
    assert (verdict.status, verdict.differences) == ("unverified", [])


def test_program_can_enable_eager_execution(verdict_of):
    code = "import tensorflow.compat.v1 as tf\ntf.disable_v2_behavior()\ntf.enable_eager_execution()\nprint(1)\n"
    assert verdict_of(code, code).status == "same"


def test_run_without_comparable_values_is_unverified(verdict_of):
    code = "import tensorflow as tf\nv = tf.Variable(1.0)\nprint('done')\n"
    assert "nothing to compare" in summary.format_headline(verdict_of(code, code))


def test_clocks_entropy_seeds_and_paths_are_normalized(verdict_of):
    code = (
        "import os, random, time, numpy as np\nrandom.seed()\n"
        "print(time.time(), random.random(), np.random.default_rng().random(), os.getcwd(), object())\n"
    )
    assert verdict_of(code, code + "\n").status == "same"


def test_gradient_free_update_is_step_but_load_and_restore_are_not(verdict_of):
    original = (
        "import tensorflow.compat.v1 as tf\ntf.disable_eager_execution()\n"
        "x, centre = tf.placeholder(tf.float32), tf.Variable(0.0)\nmove = centre.assign_add((x - centre) / 2)\n"
        "sess = tf.Session()\ncentre.load(1.0, sess)\nfor i in range(3): sess.run(move, {x: i})\n"
        "saver = tf.train.Saver()\nsaver.restore(sess, saver.save(sess, './model'))\n"
    )
    migrated = (
        "import tensorflow as tf\ncentre = tf.Variable(1.0)\n"
        "move = tf.function(lambda x: centre.assign_add((x - centre) / 2), autograph=False)\n"
        "for i in range(3): move(tf.constant(float(i)))\n"
    )
    verdict = verdict_of(original, migrated)
    assert (verdict.status, len(verdict.original.steps)) == ("same", 3)


def test_non_trainable_update_in_trainable_collection_is_not_step(verdict_of):
    original = (
        "import tensorflow.compat.v1 as tf\ntf.disable_eager_execution()\nx = tf.placeholder(tf.float32)\n"
        "mean = tf.Variable(0.0, trainable=False, collections=['variables', 'trainable_variables'])\n"
        "sess = tf.Session()\nsess.run(mean.initializer)\nprint(sess.run(mean.assign_add(x / 2), {x: 3}))\n"
    )
    migrated = (
        "import tensorflow as tf\nmean = tf.Variable(0.0, trainable=False)\n"
        "print(tf.function(lambda x: mean.assign_add(x / 2), autograph=False)(tf.constant(3.0)).numpy())\n"
    )
    verdict = verdict_of(original, migrated)
    assert (verdict.status, verdict.original.steps) == ("same", [])
