"""Each call in calls/ is rewritten by the local rules, and then gives what TF 1.15 gave.

Values, dtypes, gradients and variable names must be equal. Static shapes must be at least as specific as TF 1.15's.
"""

import ast
import functools
import json
import sys
import tempfile
import types
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
import tensorflow as tf
from tensorflow.python.ops import gen_random_ops

from tests.support.cases.call_tables import REFUSED, TABLE_DIRECTORY, generate_module, read_calls
from tests.support.cases.observing import fingerprint, frozen_random_ops, observe
from tests.support.test_model_recorded import SUPPORT_DEFINITIONS, MigratedApi, run_as_lifted, unoptimized_graphs  # noqa: F401
from tfmigrate.analysis.project import Project
from tfmigrate.migrate.local_diagnostics import ProgramDiagnostics
from tfmigrate.migrate.rewriting import ProgramEditor
from tfmigrate.settings import Settings
from tfmigrate.support.tree import Scope

CALLS = [(path, index, call) for path in TABLE_DIRECTORY.glob("*.txt") for index, call in enumerate(read_calls(path))]


@functools.cache
def rewrite_table(path):
    """Return the rewritten functions by name, and the names of those that the rules refuse."""
    with tempfile.TemporaryDirectory() as directory:
        script = Path(directory, "calls.py")
        script.write_text(generate_module(read_calls(path)))
        (program,) = Project([script], [script]).find_programs()
        program.dialect = "tf1"
        program = ProgramEditor(program, ProgramDiagnostics(program, Settings()).iter_stages("prepare")).build_program()
        survey = ProgramDiagnostics(program, Settings())
        source = ProgramEditor(program, survey.iter_stages("native", "local")).build_program().files[0].text
    refused_lines = [problem.node.lineno for _, problem in survey.list_unfixable()]
    definitions = program.files[0].find_nodes(ast.FunctionDef)
    refused = {node.name for node in definitions for line in refused_lines if node.lineno <= line <= node.end_lineno}
    functions = {}
    with mock.patch.dict(sys.modules, tf2_support=types.SimpleNamespace(**SUPPORT_DEFINITIONS)):
        exec(source, functions)
    return functions, refused


@functools.cache
def load_recording(path):
    return json.loads(path.with_suffix(".json").read_text())


def run_stateless(run_case):
    """A faster `run_as_lifted` for calls that create no variables: one trace."""
    facts = {}

    def trace():
        tensors, observed, _ = observe(MigratedApi(), run_case)
        facts.update(observed)
        return tensors()

    return facts, tf.function(trace, autograph=False).get_concrete_function()()


def compare_with_recording(function, expected):
    run = run_as_lifted if "variables" in expected or "local_variables" in expected else run_stateless
    with Scope().as_default(), mock.patch.multiple(gen_random_ops, **frozen_random_ops(tf)):
        facts, values = run(lambda _, inputs: function(inputs))
    shapes, expected_shapes = (ast.literal_eval(side["static shapes"]) for side in (facts, expected))
    assert len(shapes) == len(expected_shapes), "output count"
    for shape, expected_shape in zip(shapes, expected_shapes, strict=True):
        assert tf.TensorShape(shape).is_subtype_of(tf.TensorShape(expected_shape)), (shape, expected_shape)
    for key in facts.keys() - {"static shapes"}:
        assert (facts[key] or None) == expected.get(key), key
    for key, tensors in values.items():
        actual = [fingerprint(tensor.numpy() if tf.is_tensor(tensor) else tensor) for tensor in tensors]
        recorded = expected.get(key, [])
        assert [item[0] for item in actual] == [item[0] for item in recorded], key
        actual_means, recorded_means = ([item[1:] for item in side] for side in (actual, recorded))
        np.testing.assert_allclose(actual_means, recorded_means, rtol=1e-4, atol=1e-5, err_msg=key)


@pytest.mark.parametrize(("path", "index", "call"), CALLS, ids=[call for _, _, call in CALLS])
def test_call_matches_tf1(path, index, call):
    functions, refused = rewrite_table(path)
    assert (f"call_{index}" in refused) == call.endswith(REFUSED)
    if not call.endswith(REFUSED):
        compare_with_recording(functions[f"call_{index}"], load_recording(path)[call])
