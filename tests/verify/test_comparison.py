import numpy as np
import pytest

from tfmigrate.verify.difference import Tolerances
from tfmigrate.verify.probe.recorder import compute_sketch
from tfmigrate.verify.record import FINAL_STEP, RunRecord, StepRecord, VariableRecord
from tfmigrate.verify.verdict import compare_runs

TOLERANCES = Tolerances(2e-3, 2e-5, 0.02)


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("loss 0.50001", "loss 0.5", "same"),
        ("loss 0.12", "loss 0.13", "same"),
        ("[1.  2.5]\n", "[1.0000001\n 2.5]\n", "same"),
        ("12:00:01 step 1", "13:14:15 step 1", "same"),
        ("loss 0.5", "loss 0.6", "different"),
        ("step 10000", "step 10001", "different"),
        ("loss 1.0", "loss nan", "different"),
        ("loss 1.0", "loss -1.0", "different"),
        ("loss 1.0", "loss tf.Tensor(1.0)", "different"),
        ("1\n2\n", "1\n", "different"),
        ("", "1", "different"),
        ("", "", "unverified"),
    ],
)
def test_printed_text(old, new, status):
    assert compare_runs(RunRecord(old.encode()), RunRecord(new.encode()), TOLERANCES).status == status


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [([1, 2], [2, 1], "same"), ([1, 2], [2], "same"), ([1, 2], [1, 1], "different"), ([1], [np.nan], "different")],
)
def test_step_results_pair_in_any_order(old, new, status):
    runs = (
        RunRecord(steps=[StepRecord(None, [(1, np.array([value], float)) for value in values], 0)])
        for values in (old, new)
    )
    assert compare_runs(*runs, TOLERANCES).status == status


def create_trained_run(*finals):
    variables = [
        VariableRecord("v", np.shape(final), True, None, np.array(compute_sketch(np.zeros_like(final))))
        for final in finals
    ]
    for variable, final in zip(variables, finals, strict=True):
        variable.values[FINAL_STEP] = np.array(compute_sketch(final))
    return RunRecord(variables=variables)


def test_variable_pairing_is_one_to_one():
    assert compare_runs(create_trained_run(1.0, 2.0), create_trained_run(2.0, 1.0), TOLERANCES).status == "same"
    assert compare_runs(create_trained_run(1.0, 1.0), create_trained_run(1.0), TOLERANCES).status == "different"
    assert compare_runs(create_trained_run(1.0), create_trained_run(1.0, 1.0), TOLERANCES).status == "different"


def test_single_row_difference_in_large_variable_is_detected():
    table = np.zeros((5000, 8))
    table[1234] = 1
    assert compare_runs(create_trained_run(table), create_trained_run(table * 2), TOLERANCES).status == "different"
