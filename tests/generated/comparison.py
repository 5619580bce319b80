"""Migrates a program and compares its results with those of the original under `compat.v1`."""

import runpy
import sys
import traceback
from contextlib import chdir
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfmigrate import run


class Verdict(NamedTuple):
    status: str  # "native", "bridged" or "different"
    detail: str = ""


def run_in_graph(source):
    """Run `source` with `tf` bound to `compat.v1`, which is also what the bridge does."""
    namespace = {"__name__": "__main__"}
    with tf.Graph().as_default():
        exec(source.replace("import tensorflow as tf", "import tensorflow.compat.v1 as tf"), namespace)
    return namespace["results"]


def run_native(directory):
    sys.path.insert(0, str(directory))
    try:
        return runpy.run_path(str(directory / "main.py"), run_name="__main__")["results"]
    finally:
        sys.path.remove(str(directory))
        sys.modules.pop("tf2_support", None)


def compare_program(source, directory):
    """Return the verdict on `source`. `directory` must be empty, and keeps the migrated program."""
    (directory / ".git").mkdir()
    (directory / "main.py").write_text(source)
    with chdir(directory):
        result = run.fix(directory, cache=False)
    if result.failures:
        return Verdict("different", f"fix failed: {result.failures}")
    (outcome,) = result.outcomes
    migrated = (directory / "main.py").read_text()
    is_native = outcome.status == "native"
    if not is_native and outcome.status != "bridged":
        return Verdict("different", f"the status is {outcome.status}")
    expected = run_in_graph(source)
    try:
        actual = run_native(directory) if is_native else run_in_graph(remove_bridge_import(migrated))
        tf.nest.assert_same_structure(actual, expected)
        assert not any(map(tf.is_tensor, tf.nest.flatten(actual))), "a result is a tensor"
        np.testing.assert_allclose(tf.nest.flatten(actual), tf.nest.flatten(expected), rtol=1e-6, atol=1e-8)
    except Exception as error:
        return Verdict("different", "".join(traceback.format_exception_only(error)).strip())
    return Verdict("native") if is_native else Verdict("bridged", outcome.blockers[0].message)


def remove_bridge_import(source):
    """Importing the bridge would disable eager execution for the rest of the process."""
    return source.replace("import tf1_bridge as tf", "import tensorflow as tf")
