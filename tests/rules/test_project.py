"""Grouping of files into programs, name resolution, and API version detection."""

import ast
from pathlib import Path

import pytest

from tfmigrate.analysis.project import Project
from tfmigrate.support.bundle import HEADER

TF = "import tensorflow as tf\n"


def list_program_paths(root, names=None):
    paths = [root / name for name in names] if names else root.rglob("*.py")
    return [[path.relative_to(root).as_posix() for path in program.paths] for program in Project(paths).find_programs()]


def test_shared_non_tensorflow_module_does_not_merge_programs(write):
    root = write({"a.py": TF + "import data", "b.py": TF + "import data", "data.py": "X = 1"})
    assert list_program_paths(root) == [["a.py"], ["b.py"], ["data.py"]]


def test_shared_module_with_session_run_merges_programs(write):
    root = write({"a.py": TF + "import loop", "b.py": TF + "import loop", "loop.py": "def f(sess): sess.run(1)"})
    assert list_program_paths(root) == [["a.py", "b.py", "loop.py"]]


@pytest.mark.parametrize(
    "importer",
    [
        {"main.py": "from lib.net import f"},
        {"main.py": "from lib import (  # both\n    other,\n    net,\n)"},
        {"main.py": "import os, lib.net as net"},
        {"main.py": "import importlib\nimportlib.import_module('lib.net')"},
        {"lib/run.py": "from . import net"},
        {"tools/run.py": "import sys\nsys.path.append('../lib')\nimport net"},
        {"tools/run.py": "import os, sys\nH = os.path.dirname(__file__)\nsys.path += [H + '/../lib']\nimport net"},
    ],
)
def test_program_is_independent_of_starting_file(write, importer):
    root = write({"lib/net.py": TF, "unrelated/net.py": TF, **importer})
    expected = [sorted(["lib/net.py", *importer])]
    assert list_program_paths(root, ["lib/net.py"]) == list_program_paths(root, importer) == expected


def test_dynamic_import_includes_candidate_libraries(write):
    script = TF + "if __name__ == '__main__': pass"
    root = write({"main.py": TF + "importlib.import_module(name)", "nets/a.py": TF, "tools/b.py": script})
    assert list_program_paths(root) == [["main.py", "nets/a.py"], ["tools/b.py"]]


def test_irrelevant_and_generated_files_are_excluded(write):
    root = write({"web/app.py": "def broken(:", "ml/a.py": "import tf2_support", "ml/tf2_support.py": HEADER + TF})
    assert list_program_paths(root) == [["ml/a.py"]]
    assert Project([root / "web/app.py"], [root / "web/app.py"]).find_programs()[0].unreadable[0].code == "TFM901"


def test_name_resolution_terminates_on_cycles(write):
    root = write({"a.py": TF + "from b import *\nx = y\nx.z", "b.py": "from a import *\ny = x"})
    (program,) = Project([root / "a.py"]).find_programs()
    assert program.entry_paths == program.paths
    assert program.get_qualified_name(program.files[0], program.files[0].tree.body[-1].value) is None


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (TF + "use(tf.nn.relu)", "tensorflow.nn.relu"),
        (TF + "slim = tf.contrib.slim\nuse(slim.conv2d)", "tensorflow.contrib.slim.conv2d"),
        (TF + "tf = tf.compat.v1\nuse(tf.log)", "tensorflow.compat.v1.log"),
        ("from lib import *\nuse(act)", "tensorflow.tanh"),
        ("import lib\nuse(lib.tf.log)", "tensorflow.log"),
        ("from tensorflow.contrib.layers import *\nuse(flatten)", "tensorflow.contrib.layers.flatten"),
        ("import tf1_bridge.contrib.rnn as rnn\nuse(rnn.GRUCell)", "tensorflow.contrib.rnn.GRUCell"),
        ("try:\n    " + TF + "except ImportError:\n    tf = None\nuse(tf.log)", "tensorflow.log"),
        (TF + "class A:\n    tf = 1\n    def f(self): use(tf.log)", "tensorflow.log"),
        (TF + "def f(tf): use(tf.log)", None),
        (TF + "[use(tf.log) for tf in items]", None),
        (TF + "f = tf.tanh\nif flag:\n    f = tf.exp\nuse(f)", None),
        ("use(len)", "builtins.len"),
    ],
)
def test_qualified_name_resolution(write, code, expected):
    root = write({"main.py": code, "lib.py": TF + "act = tf.tanh"})
    (program,) = Project([root / "main.py"], [root / "main.py"]).find_programs()
    file = program.get_source(root / "main.py")
    (use,) = (call for call in file.find_nodes(ast.Call) if getattr(call.func, "id", "") == "use")
    assert program.get_qualified_name(file, use.args[0]) == expected


@pytest.mark.parametrize(
    ("code", "dialect"),
    [
        ("tf.placeholder(tf.float32)", "tf1"),
        ("tf.reduce_sum(x, keep_dims=True)", "tf1"),
        ("tf.nn.dropout(x, keep_prob)", "tf1"),
        ("tf.nn.dropout(x, 1 - keep_prob)", "tf2"),
        ("tf.compat.v1.placeholder(tf.float32)", "compat"),
        ("tf.compat.v1.logging.info('')", "tf2"),
        ("tf.compat.v1.InteractiveSession(config=tf.compat.v1.ConfigProto())", "tf2"),
        ("from tensorflow.compat.v1 import ConfigProto, Session\nSession(config=ConfigProto())", "tf2"),
        ("tf.compat.v1.Session().run(x)", "compat"),
        ("tf.math.l2_normalize(x, dim=1)", "tf2"),
        ("tf.keras.backend.function([], [])", "tf2"),
        ("tf.log(x); tf.random.set_seed(0)", "tf2"),
        ("from tf2_support import div\ndiv(tf.placeholder(tf.float32), 2)", "tf2"),
    ],
)
def test_dialect_is_detected_from_any_module(write, code, dialect):
    write({"ops.py": TF + "tf.where(a, b, c)", "main.py": TF + "import ops\n" + code})
    assert Project([Path("ops.py")]).find_programs()[0].dialect == dialect
