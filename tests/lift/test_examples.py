"""The bundled examples, as the README and the guide use them."""

import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from tfmigrate import run

ROOT = Path(__file__).resolve().parents[2]


def migrate_example(name, directory):
    shutil.copytree(ROOT / "examples" / name, directory, dirs_exist_ok=True)
    with chdir(directory):
        result = run.fix(directory, cache=False)
    assert [outcome.status for outcome in result.outcomes if outcome.status != "clean"] == ["native"]
    assert not result.findings


def test_readme_diff_matches_fix_output(tmp_path):
    migrate_example("classifier", tmp_path)
    diff = (ROOT / "README.md").read_text().partition("```diff\n")[2].partition("```")[0].splitlines()
    for sign, script in (("-", ROOT / "examples/classifier/train.py"), ("+", tmp_path / "train.py")):
        shown = [row[1:] for row in diff if row.startswith((sign, " ")) and row[1:].strip()]
        assert shown and set(shown) <= set(script.read_text().splitlines())


def test_forecaster_resumes_from_tf1_checkpoint(tmp_path, execute, capsys):
    migrate_example("forecaster", tmp_path)
    execute("predict.py")
    execute("train.py")
    rows = [row.replace(",", "").split() for row in capsys.readouterr().out.splitlines()]
    # As TensorFlow 1.15 prints them. The losses after the first also need Adam's saved state.
    assert [float(row[1]) for row in rows[:3]] == pytest.approx([0.5927, -0.4677, 0.6903], abs=2e-4)
    assert [float(row[3]) for row in rows[3:]] == pytest.approx([0.00079, 0.00101, 0.00126, 0.00140], abs=2e-5)
