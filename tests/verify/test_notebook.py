import json
import shutil
from pathlib import Path

from click.testing import CliRunner

from tfmigrate.cli import main

NOTEBOOK = Path(__file__).parent / "data/decay.ipynb"


def split_notebook(path):
    """Return the source of each code cell, and the notebook at `path` without its sources."""
    notebook = json.loads(path.read_bytes())
    return ["".join(cell.pop("source")) for cell in notebook["cells"] if cell["cell_type"] == "code"], notebook


def test_check_fix_and_verify_notebook_with_magics(forked, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TFMIGRATE_NO_CACHE", "1")
    path, run = Path(shutil.copy(NOTEBOOK, tmp_path)), CliRunner().invoke
    assert "decay.ipynb:cell 5:2:8: TFM202" in run(main, ["check"]).stdout

    assert run(main, ["fix"]).exit_code == 0
    code, rest = split_notebook(path)
    assert rest == split_notebook(NOTEBOOK)[1]
    assert [cell.split()[0] for cell in (*code[:2], *code[3:])] == ["%env", "!true", "%%time", "%time"]
    assert "sess" not in "".join(code) and run(main, ["fix", "--diff"]).exit_code == 0

    verified = run(main, ["verify", path.name])
    assert verified.exit_code == 0 and "Compared 25 training steps" in verified.stdout, verified.output
