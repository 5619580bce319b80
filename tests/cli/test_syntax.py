"""`check` and `fix` on the syntax of the newest Python releases, on Python 2, and on old notebooks."""

import json
import sys

import pytest

IMPORT = "import tensorflow as tf\n"
GRAPH = """\
x = tf.placeholder(tf.float32, [None])
{statement}
y = tf.log(x)
with tf.Session() as sess:
    print(sess.run(y, {{x: [1.0]}}), value)
"""

requires_python_315 = pytest.mark.skipif(sys.version_info < (3, 15), reason="the syntax is new in Python 3.15")


@pytest.fixture(autouse=True)
def raise_internal_errors(work, monkeypatch):
    monkeypatch.setenv("TFMIGRATE_DEBUG", "1")


@pytest.mark.parametrize(
    "code",
    [
        'print(f"{tf.log(d["#k"])}")',
        'print(t"{tf.log(2.0)!r:>{width}}" t"{width}")',
        "try:\n    print(tf.log(7 / 2))\nexcept KeyError, OSError:\n    pass",
        "match point:\n    case Point(x=0):\n        print(tf.log(2.0))",
        pytest.param("print({**d for d in [{1: tf.log(2.0)}]})", marks=requires_python_315),
        pytest.param("print([*d for d in [[tf.log(2.0)]]])", marks=requires_python_315),
        pytest.param(
            "class Model(tf.keras.Model):\n    def __init__(self, ds):\n        super().__init__()\n"
            "        self.a = {**d for d in ds}\n        self.b = [*d for d in ds], tf.log(2.0)",
            marks=requires_python_315,
        ),
    ],
)
def test_fix_changes_only_the_renamed_function(work, code):
    work.write("a.py", f"{IMPORT}{code}\n")
    assert [finding.split()[1] for finding in work.reported()] == ["TFM601"]
    assert work.run("fix").exit_code == 0
    assert work.read("a.py") == f"{IMPORT}{code}\n".replace("tf.log", "tf.math.log")


@pytest.mark.parametrize(
    "statement",
    [
        'value = f"{ {"#k": 1}["#k"] }"',
        'value = t"{1 + 1}"',
        pytest.param("value = {**d for d in [{1: 2}]}", marks=requires_python_315),
        pytest.param("value = [*d for d in [[1]]]", marks=requires_python_315),
    ],
)
def test_new_syntax_in_a_graph_program_is_native(work, statement):
    work.write("a.py", IMPORT + GRAPH.format(statement=statement))
    assert work.run("fix").exit_code == 0
    assert statement in work.read("a.py") and "Session" not in work.read("a.py")


@requires_python_315
@pytest.mark.parametrize(
    ("old", "expected"),
    [
        ("lazy import tensorflow as tf\ntf.log(2.0)\n", "lazy import tensorflow as tf\ntf.math.log(2.0)\n"),
        ("lazy import tensorflow.compat.v1 as tf\ntf.log(2.0)\n", "lazy import tensorflow as tf\ntf.math.log(2.0)\n"),
        ("lazy from tensorflow import log\nlog(2.0)\n", "lazy import tensorflow as tf\ntf.math.log(2.0)\n"),
    ],
)
def test_lazy_import_is_checked_and_preserved(work, old, expected):
    work.write("a.py", old)
    assert work.reported_files() == ["a.py"]
    assert work.run("fix").exit_code == 0
    assert work.read("a.py") == expected


def test_python_2_except_clause_is_converted(work):
    work.write("a.py", f"{IMPORT}try:\n    size = 7 / 2\nexcept ValueError, e:\n    print(e)\n")
    assert work.reported() == ["a.py:1:1: TFM605"]
    assert work.run("fix").exit_code == 0
    assert work.read("a.py") == f"{IMPORT}try:\n    size = 7 // 2\nexcept ValueError as e:\n    print(e)\n"


def test_python_2_notebook_is_converted_once(work):
    cell = {"cell_type": "code", "source": f"{IMPORT}print('size', 7 / 2)"}
    work.write("a.ipynb", json.dumps({"cells": [cell], "metadata": {"kernelspec": {"name": "python2"}}, "nbformat": 4}))
    assert "TFM605" in work.run("check").stdout
    assert work.run("fix").exit_code == 0
    assert json.loads(work.read("a.ipynb"))["cells"][0]["source"] == f"{IMPORT}print(('size', 7 // 2))"
    assert work.reported() == []


def test_format_3_notebook_is_migrated(work):
    cell = {"cell_type": "code", "input": work.old, "language": "python"}
    text = json.dumps({"metadata": {}, "nbformat": 3, "worksheets": [{"cells": [cell]}]})
    work.write("a.ipynb", text)
    assert work.run("fix").exit_code == 0
    assert work.read("a.ipynb") == text.replace("tf.log", "tf.math.log")
