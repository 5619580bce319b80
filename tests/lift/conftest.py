import runpy
import sys
from contextlib import chdir
from textwrap import dedent

import pytest

from tfmigrate import run

HEADER = "import numpy as np\nimport tensorflow as tf\n"


@pytest.fixture
def migrate(tmp_path, monkeypatch):
    """Write main.py and further files, fix them, and return the one program's outcome."""
    monkeypatch.setenv("TFMIGRATE_DEBUG", "1")
    (tmp_path / ".git").mkdir()

    def fix_sources(source, **others):
        for name, text in {"main": source, **others}.items():
            (tmp_path / f"{name}.py").write_text(HEADER + dedent(text))
        with chdir(tmp_path):
            (outcome,) = run.fix(tmp_path, cache=False).outcomes
        return outcome

    return fix_sources


@pytest.fixture
def execute(tmp_path, monkeypatch):
    """Run a migrated script here, with real random numbers, and return its globals."""

    def run_script(script="main.py"):
        monkeypatch.syspath_prepend(tmp_path)
        try:
            with chdir(tmp_path):
                return runpy.run_path(script, run_name="__main__")
        finally:
            sys.modules["tensorflow"].random.set_seed(None)
            for path in tmp_path.glob("*.py"):
                sys.modules.pop(path.stem, None)

    return run_script


@pytest.fixture
def lifted(migrate, execute):
    def migrate_and_run(source):
        outcome = migrate(source)
        assert outcome.status == "native", outcome.blockers
        return execute()

    return migrate_and_run
