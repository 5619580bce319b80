import pytest

from tfmigrate.source.imports import update_imports

TF = "import tensorflow as tf\n"


@pytest.mark.parametrize(
    ("head", "old", "new", "expected"),
    [
        ("", "x = 1\n", "x = tf.ones(1)\n", TF + "x = tf.ones(1)\n"),
        ('"""Doc."""\n', "x = 1\n", "x = np.e\n", '"""Doc."""\n\nimport numpy as np\nx = np.e\n'),
        ("import tensorflow as flow\n", "flow.a\n", "tf.b\n", "import tensorflow as flow\nflow.b\n"),
        (
            "from tensorflow import log, exp\n",
            "log(exp)\n",
            "tf.f(exp)\n",
            TF + "from tensorflow import exp\ntf.f(exp)\n",
        ),
        (TF, "tf.a\n", "tf.a(np.e)\n", "import numpy as np\n" + TF + "tf.a(np.e)\n"),
        (
            "from __future__ import annotations\n" + TF,
            "tf.a\n",
            "copy.copy(tf.a)\n",
            "from __future__ import annotations\nimport copy\n" + TF + "copy.copy(tf.a)\n",
        ),
        (
            "from copy import copy\n",
            "copy(a)\n",
            "copy(copy.deepcopy(a))\n",
            "from copy import copy\nimport copy as copy_\ncopy(copy_.deepcopy(a))\n",
        ),
        (
            "import tensorflow\n",
            "def f(tf): return tensorflow.log(tf.real)\n",
            "def f(tf): return tf.math.log(tf.real)\n",
            "import tensorflow\ndef f(tf): return tensorflow.math.log(tf.real)\n",
        ),
        ("", "def f(tf): return tf.real\n", "def f(tf): return -tf.real\n", "def f(tf): return -tf.real\n"),
        (TF, "tf.app.run()\n", "absl.app.run()\n", "from absl import app\napp.run()\n"),
        (TF, "flags = tf.flags\n", "flags = absl.flags\n", "import absl.flags\nflags = absl.flags\n"),
        ("import os\nimport mine\n", "mine.f()\n", "pass\n", "import os\nimport mine\npass\n"),
        ("from ops import *\n", "tf.a\n", "-tf.a\n", "from ops import *\n-tf.a\n"),
    ],
)
def test_imports_are_updated_after_rewrite(edit, head, old, new, expected):
    assert update_imports(edit(head + old).file, head + new) == (expected, set())


def test_support_names_are_imported_unless_they_collide(edit):
    before = edit(TF + "dense = tf.a\n").file
    text, names = update_imports(before, TF + "dense = tf2_support.dense(tf2_support.Saver, tf.a)\n")
    assert text == TF + "\nimport tf2_support\nfrom tf2_support import Saver\ndense = tf2_support.dense(Saver, tf.a)\n"
    assert names == {"dense", "Saver"}


def test_existing_support_import_is_reused(edit):
    head = "from tf2_support import Saver\n"
    assert update_imports(edit(head + "x = 1\n").file, head + "tf2_support.Saver()\n") == (
        head + "Saver()\n",
        {"Saver"},
    )


@pytest.mark.parametrize(("head", "keep_unused"), [("from ops import *\n", False), (TF, True)])
def test_support_names_stay_qualified_near_star_imports(edit, head, keep_unused):
    text, _ = update_imports(edit(head + "tf.a\n").file, head + "tf2_support.dense\n", keep_unused=keep_unused)
    assert text == head + "\nimport tf2_support\ntf2_support.dense\n"
