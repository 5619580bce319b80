import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tfmigrate.verify.difference import Tolerances
from tfmigrate.verify.sandbox import select_sandbox_kind
from tfmigrate.verify.verdict import compare_runs
from tfmigrate.verify.workspace import Command, Workspace

# Importing TensorFlow takes seconds, so it is done once, and the real probe then runs each job in a fork.
FORK_SERVER = """
import json, os, sys
import keras, tensorflow
from tfmigrate.verify.launcher import enter_sandbox
from tfmigrate.verify.probe.__main__ import main
for line in sys.stdin:
    job, specification = json.loads(line)
    if os.fork() == 0:
        for descriptor, name in enumerate(["stdout", "stderr"], 1):
            os.dup2(os.open(os.path.join(os.path.dirname(job), name), os.O_WRONLY | os.O_CREAT), descriptor)
        if sys.platform == "linux":
            with open(specification) as file:
                enter_sandbox(json.load(file))
        sys.argv[1:] = [job]
        main()
    os.wait()
    print(flush=True)
"""


@pytest.fixture(scope="session")
def forked_execute():
    with subprocess.Popen(
        [sys.executable, "-B", "-c", FORK_SERVER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as server:

        def execute(workspace, python, job, command):
            print(json.dumps([str(job), str(workspace.sandbox.write_specification())]), file=server.stdin, flush=True)
            server.stdout.readline()
            return "the fork died"

        yield execute


@pytest.fixture
def forked(forked_execute, monkeypatch):
    monkeypatch.setattr(Workspace, "_execute", forked_execute)


@pytest.fixture(scope="session")
def recorded_runs():
    return {}


@pytest.fixture
def verdict_of(forked, recorded_runs, tmp_path):
    """Return a function that runs two programs, given as source text, and compares them."""
    numbers = itertools.count()

    def run_program(code, steps):
        if (code, steps) not in recorded_runs:
            project = tmp_path / "project"
            project.mkdir(exist_ok=True)
            (project / "main.py").write_text(code)
            command = Command(Path("main.py"), Path(), (), steps, 60)
            workspace = Workspace(project, tmp_path / f"scratch-{next(numbers)}", select_sandbox_kind())
            recorded_runs[code, steps] = workspace.run(sys.executable, command)
        return recorded_runs[code, steps]

    def compare_programs(original, migrated, steps=None):
        return compare_runs(run_program(original, steps), run_program(migrated, steps), Tolerances(2e-3, 2e-5, 0.02))

    return compare_programs
