"""Every model in cases/ computes the same values on the support library as on TF 1.15."""

import importlib
import json
import pkgutil
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from tensorflow.python.ops import gen_random_ops

from tests.support.cases.observing import fingerprint, frozen_random_ops, model_cases, observe, shifted
from tests.support.tables import SUPPORT_NAMES
from tfmigrate import support
from tfmigrate.support.inputs import build
from tfmigrate.support.replay import reusable
from tfmigrate.support.tree import Scope
from tfmigrate.support.updates import perform

CASES = model_cases()
RECORDED = json.loads((Path(__file__).parent / "data/models.json").read_text())
SUPPORT_DEFINITIONS = {
    name: piece
    for module in pkgutil.iter_modules(support.__path__)
    for name, piece in vars(importlib.import_module(f"{support.__name__}.{module.name}")).items()
}
MIGRATED = {name: SUPPORT_DEFINITIONS[piece] for name, piece in SUPPORT_NAMES.items()}


class MigratedApi:
    """A proxy for TF1's `tf`: a name in the support tables resolves to its definition, and any other to TF2's."""

    def __init__(self, path="tf", stock=tf):
        self._path, self._stock = path, stock

    def __getattr__(self, name):
        path = f"{self._path}.{name}"
        if path in MIGRATED:
            return MIGRATED[path]
        stock = getattr(self._stock, name, None)
        return MigratedApi(path, stock) if any(known.startswith(f"{path}.") for known in MIGRATED) else stock


def run_as_lifted(run_case):
    """Run `run_case` like a lifted program: one trace creates the variables, and each step retraces it."""
    model = reusable(lambda: observe(MigratedApi(), run_case))
    _, facts, updates = build(model)
    variables = SUPPORT_DEFINITIONS["global_variables"]()
    values = {"initial values": [variable.numpy() for variable in variables]}
    for variable in variables:
        variable.assign(shifted(variable, variable.numpy()))
    update = tf.function(lambda: perform(model()[2]), autograph=False)
    results = [update() for _ in range(2) if updates]
    values["metric updates"] = results[-1] if facts["local_variables"] else []
    values |= tf.function(lambda: model()[0](), autograph=False)()
    values["final values"] = SUPPORT_DEFINITIONS["global_variables"]()
    return facts, values


@pytest.fixture(autouse=True)
def unoptimized_graphs():
    """Each graph runs once or twice, so optimizing it would take most of the time."""
    tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})
    yield
    tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": False})


@pytest.mark.parametrize("name", CASES)
def test_case_matches_tf1(name, monkeypatch):
    for op, frozen in frozen_random_ops(tf).items():
        monkeypatch.setattr(gen_random_ops, op, frozen)
    with Scope().as_default():
        facts, values = run_as_lifted(CASES[name])
    expected = RECORDED[name]
    assert {*facts, *values} == set(expected)
    assert facts == {key: expected[key] for key in facts}
    for key, tensors in values.items():
        summaries = [fingerprint(value.numpy() if tf.is_tensor(value) else value) for value in tensors]
        assert [summary[0] for summary in summaries] == [summary[0] for summary in expected[key]], key
        numbers, recorded = ([summary[1:] for summary in side] for side in (summaries, expected[key]))
        np.testing.assert_allclose(numbers, recorded, rtol=1e-4, atol=1e-5, err_msg=key)
