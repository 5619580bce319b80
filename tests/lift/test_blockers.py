"""Programs that must not be lifted, and the handling of unreachable graph code."""

import pytest

from tfmigrate import run
from tfmigrate.analysis.version_detection import UNMIGRATED_COMMENT

START = """
x = tf.placeholder(tf.float32, [None])
w = tf.Variable([1.0])
y = x * w
sess = tf.Session()
sess.run(tf.global_variables_initializer())
"""


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("print(y)", "symbolic tensor"),
        ("sess.run(y, {x: [1], w: [2]})", "variable is fed"),
        ("import sys\nsess.run(sys.argv[1], {x: [1]})", "fetched here cannot be followed"),
        ("sess.run(y + np.random.rand(), {x: [1]})", "side effect"),
        ("import plotting\nplotting.show(y)", "handed to `plotting.show`"),
        ("rates = {w: 0.1}\nsess.run(y * rates[w], {x: [1]})", "keys of a dict"),
        ("print(x.shape[0] is None)", "dimension"),
        ("tf.Variable(tf.reduce_sum(x))", "fed value"),
        ("if y > 0:\n    print('positive')", "Python bool"),
        ("import threading\nthreading.Thread(target=lambda: sess.run(y, {x: [1]})).start()", "threads"),
    ],
)
def test_unsafe_program_is_bridged_with_reason(migrate, code, reason):
    outcome = migrate(f"{START}{code}\nsess.run(y, {{x: [1]}})\n")
    assert outcome.status == "bridged"
    assert any(reason in blocker.message for blocker in outcome.blockers), outcome.blockers


def test_library_without_entry_point_is_not_lifted(migrate):
    outcome = migrate("def build():\n    return tf.placeholder(tf.float32) * 2\n")
    assert outcome.status == "bridged"
    assert "No script" in outcome.blockers[0].message


def test_unreachable_graph_code_remains_a_finding(migrate, execute, tmp_path):
    outcome = migrate(
        START + "def export():\n    return tf.train.write_graph(sess.graph, '.', 'g')\nvalue = sess.run(y, {x: [3]})\n"
    )
    assert outcome.status == "native"
    assert f"{UNMIGRATED_COMMENT}\ndef export" in (tmp_path / "main.py").read_text()
    assert "TFM202" in {finding.code for finding in run.check(tmp_path, cache=False).findings}
    assert not run.fix(tmp_path, write=False, cache=False).changes
    assert execute()["value"] == [3]


def test_signature_change_is_reported_and_callers_are_updated(migrate, execute):
    library = "def apply(sess, output, feed):\n    return sess.run(output, feed)\n"
    outcome = migrate("from library import apply\n" + START + "value = apply(sess, y, {x: [4]})\n", library=library)
    assert "library.py: apply no longer takes `sess`" in outcome.signatures
    assert execute()["value"] == [4]
