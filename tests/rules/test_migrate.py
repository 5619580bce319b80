"""Whole-program behavior of `fix`."""

import random
import re
import runpy
from pathlib import Path

import pytest

from tfmigrate import bridge, run
from tfmigrate.analysis.project import Project
from tfmigrate.checks.declared_helpers import load_declared_helpers
from tfmigrate.settings import UsageError
from tfmigrate.support.arguments import with_tf1_arguments

TF = "import tensorflow as tf\n"
OPS = TF + "def f(x):\n    return tf.div(tf.log(x), x)\n"
BLOCKED = TF + "tf.enable_eager_execution()\nprint(tf.log(1.0))\ntf.contrib.image.rotate(1, 2)\n"
GRAPH = TF + "x = tf.placeholder(tf.float32)\nwith tf.Session() as sess:\n    print(sess.run(tf.log(x), {x: 1}))\n"


def run_fix(*paths, **settings):
    return run.fix(paths or ["."], configuration=run.Configuration(settings), cache=False)


def read_sources(root):
    return {path: path.read_text() for path in root.rglob("*.py")}


def test_file_outside_path_arguments_blocks_program(write):
    root = write({"ops.py": OPS, "main.py": TF + "import ops\ntf.rsqrt(ops.f(1.0))"})
    before = read_sources(root)
    (blocker,) = run_fix("ops.py").outcomes[0].blockers
    assert (blocker.code, "main.py" in blocker.message) == ("TFM291", True)
    assert read_sources(root) == before


def test_unchanged_importer_may_be_outside_path_arguments(write):
    write({"ops.py": OPS, "main.py": "import ops"})
    assert run_fix("ops.py").outcomes[0].status == "native"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"lib/ops.py": OPS, "main.py": "import lib.ops"}, ["."]),
        ({"pkg/__init__.py": "", "pkg/ops.py": OPS, "pkg/train.py": "from . import ops"}, ["."]),
        ({"pkg/__init__.py": "", "pkg/ops.py": OPS, "pkg/train.py": "import ops"}, ["pkg"]),
        ({"ops.py": OPS, "a.py": "import ops", "b/b.py": "import sys\nsys.path.append('..')\nimport ops"}, [".", "b"]),
    ],
)
def test_support_module_is_importable_from_each_entry_point(write, files, expected):
    root = write(files)
    run_fix()
    assert sorted(path.parent.relative_to(root).as_posix() for path in root.rglob("tf2_support.py")) == expected


def test_bridged_program_is_lifted_after_blocker_removal(write):
    root = write({"main.py": BLOCKED})
    (outcome,) = run_fix().outcomes
    assert (outcome.status, [(item.code, item.line) for item in outcome.blockers]) == ("bridged", [("TFM290", 4)])
    assert 4 in [item.line for item in run.check(".", cache=False).findings]
    assert not run_fix().changes

    main = root / "main.py"
    main.write_text(main.read_text().replace("tf.contrib.image.rotate(1, 2)\n", ""))
    assert run_fix().outcomes[0].status == "native"
    assert main.read_text() == TF + "print(tf.math.log(1.0))\n"
    assert (root / "tf1_bridge.py").read_bytes() == bridge.RETIRED_STUB


def test_programs_in_one_directory_share_bridge(write):
    root = write({"a.py": BLOCKED, "b.py": BLOCKED})
    result = run_fix()
    assert (result.failures, [outcome.status for outcome in result.outcomes]) == ([], ["bridged", "bridged"])
    (root / "a.py").write_text((root / "a.py").read_text().replace("tf.contrib.image.rotate", "max"))
    run_fix()
    assert (root / "tf1_bridge.py").read_bytes() == bridge.build_bridge_module()


def test_blocked_program_is_unchanged_without_bridge(write):
    write({"main.py": BLOCKED})
    result = run_fix(bridge=False)
    assert (result.changes, result.outcomes[0].status, result.outcomes[0].blockers[0].line) == ({}, "manual", 4)


def test_blocker_location_refers_to_rewritten_source(write):
    guard = "if hasattr(tf, 'mul'):\n    a = 1\nelse:\n    a = 2\n"
    root = write({"main.py": TF + guard + "tf.contrib.image.rotate(a, 2)\n"})
    (blocker,) = run_fix().outcomes[0].blockers
    assert blocker.source_line == (root / "main.py").read_text().splitlines()[blocker.line - 1]
    assert (blocker.line, blocker.column) == (3, 1)


@pytest.mark.parametrize(
    "line",
    [
        "import tensorflow",
        "import os, tensorflow as tf, sys  # é",
        "é = 1; import tensorflow.contrib.slim",
        "import tensorflow.contrib.slim as slim, keras",
        "from keras.layers import Dense",
        "from tensorflow.contrib import (\n    rnn,  # cells\n)",
    ],
)
@pytest.mark.parametrize("dialect", ["tf1", "compat"])
def test_bridging_is_reversible(write, line, dialect):
    write({"main.py": f"{TF}{line}\n"})
    (program,) = Project([Path("main.py")]).find_programs()
    program.dialect = dialect
    bridged = bridge.apply_bridge(program)
    assert "tf1_bridge" in bridged.files[0].text
    assert bridge.remove_bridge(bridged).files[0].text == program.files[0].text


@pytest.mark.parametrize("settings", [{"ignore": ["TFM201"]}, {"select": ["TFM601"]}])
def test_deselected_rule_leaves_graph_code_unchanged(write, settings):
    write({"main.py": GRAPH})
    assert not run_fix(**settings).changes


def test_suppressed_rule_leaves_graph_code_unchanged(write):
    write({"main.py": GRAPH.replace("{x: 1}))", "{x: 1}))  # tfmigrate: ignore[TFM601]")})
    result = run_fix()
    assert (result.changes, result.outcomes[0].blockers[0].code) == ({}, "TFM290")


def test_unreadable_module_blocks_its_importer(write):
    write({"ops.py": TF + "def f(:", "main.py": TF + "import ops\ntf.log(1.0)"})
    result = run_fix()
    assert not result.changes
    assert {"TFM290", "TFM901"} <= {item.code for item in result.findings}


def test_era_setting_selects_dropout_semantics(write):
    root = write({"ops.py": TF + "y = tf.nn.dropout(x, 0.9)\n"})
    assert not run_fix().changes
    run_fix(era="tf1")
    assert "rate=1 - 0.9" in (root / "ops.py").read_text()
    assert not run_fix(era="tf1").changes


@pytest.mark.parametrize(
    "call",
    [
        "tf.assign(v, x, validate_shape=False)",
        "tf.nn.ctc_beam_search_decoder(x, n)",
        "tf.nn.embedding_lookup_sparse([a, b], ids, None)",
        "tf.string_split(x, result_type=kind)",
        "tf.case({a: f, b: g})",
        "x.get_shape()[0] is None",
        "tf.keras.Model().predict_classes(x)",
        "tf.keras.Model().save_weights('weights.h5')",
        "tf.keras.Model().fit(x).history['val_acc']",
        "getattr(tf.train, name)",
    ],
)
def test_call_without_equivalent_is_a_blocker(write, call):
    write({"main.py": f"{TF}tf.enable_eager_execution()\n{call}\n"})
    assert [item.line for item in run_fix(bridge=False).outcomes[0].blockers] == [3]


def test_findings_do_not_depend_on_the_alias(write):
    source = "import tensorflow as tf\ny = tf.nn.dropout(tf.log(x), p)\nz = tf.reduce_sum(y, keep_dims=True)\n"
    generator = random.Random(0)
    for _ in range(10):
        alias = "".join(generator.choices("abcdeFGH_", k=generator.randint(2, 9))) + "1"
        root = write({"main.py": re.sub(r"\btf\b", alias, source)})
        assert [item.code for item in run.check(".", cache=False).findings] == ["TFM602", "TFM601", "TFM602"]
        run_fix()
        text = (root / "main.py").read_text().replace(alias, "tf")
        assert text.endswith("y = tf.nn.dropout(tf.math.log(x), rate=1 - p)\nz = tf.reduce_sum(y, keepdims=True)\n")


@pytest.mark.parametrize("text", ["- a", "a.b: {like: tf.nothing}", "a.b: {lik: tf.log}", "a.b: [unclosed"])
def test_invalid_helper_file_error_includes_path(write, text):
    with pytest.raises(UsageError, match="helpers.yaml"):
        load_declared_helpers((write({"helpers.yaml": text}) / "helpers.yaml",))


def test_with_tf1_arguments():
    def moments(x, axes, keepdims=False, name=None):
        return x, axes, keepdims, name

    call = with_tf1_arguments(moments, "x axes name keep_dims fast", keep_dims="keepdims", fast=None)
    assert call(1, 2, "n", True, True) == call(1, axes=2, name="n", keep_dims=True) == (1, 2, True, "n")
    assert with_tf1_arguments(moments, keep_dims="keepdims")(1, 2, keepdims=True, keep_dims=None) == (1, 2, True, None)
    with pytest.raises(TypeError):
        call(1, 2, x=3)


IMAGES = "import scipy.misc\ndef load(path):\n    return scipy.misc.imread(path)\n"


def test_support_module_of_non_tensorflow_module_is_importable(write):
    root = write({"lib/images.py": IMAGES, "a.py": OPS + "import lib.images", "b.py": BLOCKED + "import lib.images"})
    result = run_fix()
    assert "def scipy_imread" in (root / "tf2_support.py").read_text()
    assert ["pillow"] in [outcome.packages for outcome in result.outcomes]
    assert len(Project(root.rglob("*.py")).find_programs()) == 3


@pytest.mark.parametrize(
    "imported", ["from tf2_support import classic_div\nclassic_div", "import tf2_support\ntf2_support.classic_div"]
)
def test_python_2_helpers_do_not_make_a_program_tf2(write, imported):
    write({"main.py": f"{GRAPH}{imported}(1, 2)\n"})
    assert Project([Path("main.py")]).find_programs()[0].era == "tf1"


def test_possible_keras_2_package_is_reported_but_not_fixed(write):
    layer = TF + "class Scale(tf.keras.layers.Layer):\n    def build(self, _):\n        self.w = tf.Variable(1.0)\n"
    write({"pkg/__init__.py": "", "pkg/scale.py": layer, "script.py": layer})
    result = run_fix()
    assert [path.name for path in result.changes] == ["script.py"]
    assert [(item.path.name, item.code) for item in result.findings] == [("scale.py", "TFM501")]


def test_vendored_tfsnippet_is_not_bridged(write):
    root = write({"tfsnippet/__init__.py": "def int_shape(x): pass", "main.py": "import tfsnippet\n" + BLOCKED})
    run_fix()
    assert (root / "main.py").read_text().startswith("import tfsnippet\nimport tf1_bridge as tf\n")


def test_shared_keras_initializer_gives_distinct_values(write):
    root = write({"main.py": TF + "tf.enable_eager_execution()\nshared = tf.keras.initializers.he_normal()\n"})
    run_fix()
    shared = runpy.run_path(str(root / "main.py"))["shared"]
    assert (shared([2, 2]).numpy() != shared([2, 2]).numpy()).all()


def test_suppressed_tensor_condition_is_not_rewritten(write):
    condition = "x = tf.placeholder(tf.float32, [])\nif x > 0:  # noqa: TFM101\n    x = -x\n"
    write({"main.py": TF + condition + "tf.Session().run(x, {x: 1})\n"})
    result = run_fix()
    assert (result.changes, [(item.code, item.line) for item in result.outcomes[0].blockers]) == ({}, [("TFM290", 3)])


def test_bridged_program_reports_unsupported_calls(write):
    write({"main.py": BLOCKED + "def cluster(x):\n    return tf.contrib.factorization.KMeans(x, 2)\n"})
    (outcome,) = run_fix().outcomes
    assert outcome.status == "bridged"
    assert [(item.line, "the program stops" in item.message) for item in outcome.remaining] == [(4, False), (6, True)]
