"""Compares the stateful support definitions, resolved through the support tables, with TensorFlow 1.15."""

import json
import os
import shutil
import sys
import types
from pathlib import Path

import pytest
import tensorflow as tf

from tests.support.cases.state import CASES, STEPS, as_data
from tests.support.tables import SUPPORT_NAMES
from tfmigrate.support.bundle import bundle

DATA = Path(__file__).parent / "data"
RECORDED = json.loads((DATA / "state.json").read_text())
DEFINITION_NAMES = SUPPORT_NAMES | {f"tf.{name}": name for name in ("after", "performed", "zeros_initializer")}


@pytest.fixture(scope="module")
def support():
    """Bundle the support definitions into one module, as `fix` does."""
    module = sys.modules["bundled_state"] = types.ModuleType("bundled_state")
    steps = {"Scope", "build", "later", "perform", "reusable", "to_numpy", "typed_function"}
    exec(bundle({*DEFINITION_NAMES.values(), *steps}), vars(module))
    return module


class Api:
    def __init__(self, support, path="tf"):
        self.support, self.path = support, path

    def __getattr__(self, name):
        path = f"{self.path}.{name}"
        return getattr(self.support, DEFINITION_NAMES[path]) if path in DEFINITION_NAMES else Api(self.support, path)


def build_steps(support, case):
    """Return two separately traced steps of the model `case`."""
    model = support.reusable(lambda: CASES[case](Api(support), support.later))
    support.build(model)
    return [support.typed_function([])(lambda: support.perform(model())) for _ in range(2)]


def assert_close(actual, expected):
    tf.nest.assert_same_structure(as_data(actual), expected)
    leaves = [pytest.approx(x, rel=1e-5, abs=1e-6) if isinstance(x, float) else x for x in tf.nest.flatten(expected)]
    assert tf.nest.flatten(as_data(actual)) == leaves


def assert_same_variables(support, case):
    variables = [[variable.name, variable.numpy()] for variable in support.global_variables()]
    assert [name for name, _ in variables] == [name for name, _ in RECORDED[case]["variables"]]
    assert_close(variables, RECORDED[case]["variables"])


@pytest.mark.parametrize("case", CASES)
def test_results_and_variables_match_tf1(support, case):
    with support.Scope().as_default():
        steps = build_steps(support, case)
        fetched = [support.to_numpy(steps[index % 2]()) for index in range(STEPS)]
        assert_same_variables(support, case)
    assert_close(fetched, RECORDED[case]["steps"])


def test_training_resumes_from_tf1_checkpoint(support):
    with support.Scope().as_default():
        steps = build_steps(support, "adam")
        support.Saver().restore(tf.train.latest_checkpoint(DATA / "tf1_checkpoint"))
        for step in steps:
            step()
        assert_same_variables(support, "adam")


def test_checkpoint_files_and_keys_match_tf1(support, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with support.Scope().as_default():
        steps, saver = build_steps(support, "adam"), support.Saver(max_to_keep=1)
        for step in steps:
            step()
            path = saver.save("ours/model", support.get_global_step(), write_meta_graph=False)
    tf1_directory = DATA / "tf1_checkpoint"
    assert path == "ours/model-2"
    assert sorted(os.listdir("ours")) == sorted(os.listdir(tf1_directory))
    assert Path("ours/checkpoint").read_text() == (tf1_directory / "checkpoint").read_text()
    assert tf.train.list_variables("ours") == tf.train.list_variables(str(tf1_directory))


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [("absent", [0.0], tf.errors.NotFoundError), ("unused", [0.0, 0.0], tf.errors.InvalidArgumentError)],
)
def test_missing_or_mismatched_variable_aborts_restore(support, name, value, error):
    fitting = tf.Variable([0.0, 0.0, 0.0], name="dense")
    with pytest.raises(error, match=name):
        support.Saver([fitting, tf.Variable(value, name=name)]).restore(DATA / "tf1_checkpoint/model-2")
    assert not fitting.numpy().any()


def test_init_from_checkpoint_sets_initial_values_once(support, tmp_path):
    directory = shutil.copytree(DATA / "tf1_checkpoint", tmp_path / "pretrained")

    @support.reusable
    def model():
        with support.variable_scope("copy"):
            dense = support.get_variable("dense", [3])
        support.init_from_checkpoint(directory, {"/": "copy/"})
        return dense

    with support.Scope().as_default():
        dense = support.build(model)
        dense.assign([1, 2, 3])
        assert support.typed_function([])(model)().numpy().tolist() == [1, 2, 3]
        support.global_variables_initializer()()
        with pytest.raises(ValueError, match="absent"):
            support.init_from_checkpoint(directory, {"absent": dense})
    assert dense.numpy().tolist() == support.NewCheckpointReader(directory).get_tensor("dense").tolist()
