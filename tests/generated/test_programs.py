"""Migrated programs give the results of the originals under `compat.v1`."""

import re
from pathlib import Path

import pytest

from tests.generated.generator import generate_program

HEADER = """\
import numpy as np
import tensorflow as tf

results = []
x = tf.placeholder(tf.float64, [])
sess = tf.Session()
"""
SEEDS = range(30)
REGRESSION_SEEDS = (10000, 10064, 10118, 10210, 10303, 10357, 11035, 11163, 11536, 12193, 12211, 12856)


def read_programs():
    text = (Path(__file__).parent / "data" / "python_semantics.txt").read_text(encoding="utf-8")
    fields = re.split(r"^== (\w+) (\w+)\n", text, flags=re.M)[1:]
    rows = zip(fields[::3], fields[1::3], fields[2::3], strict=True)
    return [pytest.param(HEADER + source, status, id=name) for name, status, source in rows]


@pytest.fixture
def compare_program(monkeypatch):
    from tests.generated import comparison

    monkeypatch.setenv("TFMIGRATE_DEBUG", "1")
    return comparison.compare_program


@pytest.mark.parametrize(("source", "expected_status"), read_programs())
def test_python_is_evaluated_where_the_original_evaluated_it(source, expected_status, compare_program, tmp_path):
    verdict = compare_program(source, tmp_path)
    assert verdict.status == expected_status, verdict.detail


@pytest.mark.parametrize("seed", [*SEEDS, *REGRESSION_SEEDS])
def test_generated_program_keeps_its_results(seed, compare_program, tmp_path):
    verdict = compare_program(generate_program(seed), tmp_path)
    assert verdict.status != "different", verdict.detail


def test_generator_is_deterministic_and_varied():
    programs = [generate_program(seed) for seed in SEEDS]
    assert programs == [generate_program(seed) for seed in SEEDS]
    for construct in ("def main", "class Model", "for index", "else:", "repeat_scale(", ".append(", "sess.run("):
        assert any(construct in program.partition("results = []")[2] for program in programs), construct
