"""Helpers for the fixture tests and tools/record_fixture.py. docs/adding-a-rule.md describes a fixture."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, chdir
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from tfmigrate import run
from tfmigrate.analysis.import_scan import BRIDGE_MODULE, GENERATED_FILE_NAMES

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"


def list_cases():
    return sorted(before.parent for before in FIXTURES.glob("*/*/before"))


def has_frozen_randomness(case):
    """Return False for a fixture named `unfrozen_*`, which tests seeds and so needs the real random ops."""
    return not case.name.startswith("unfrozen_")


def read_user_files(directory):
    """Return the user files under `directory`, by relative path. Generated modules are tested by execution."""
    paths = (path.relative_to(directory) for path in directory.rglob("*") if path.is_file())
    hidden = (".", "__pycache__")
    return {
        path: (directory / path).read_bytes()
        for path in paths
        if path.name not in GENERATED_FILE_NAMES and not any(part.startswith(hidden) for part in path.parts)
    }


@dataclass
class MigrationResult:
    folder: Path
    report: str  # the text of findings.txt
    changed: dict[Path, bytes]


def migrate_case(case, scratch):
    """Check and fix a copy of `case` in `scratch`."""
    directory = shutil.copytree(case / "before", scratch / "project")
    (directory / ".git").mkdir()  # marks the project root
    with chdir(directory), mock.patch.dict(os.environ, TFMIGRATE_DEBUG="1"):  # an internal error is never recorded
        findings = run.check(directory, cache=False).findings
        result = run.fix(directory, cache=False)
    assert not result.failures, result.failures
    statuses = sorted(outcome.status for outcome in result.outcomes if outcome.status != "clean")
    lines = [
        *_format_findings(findings, directory),
        f"# after fix: {', '.join(statuses) or 'clean'}",
        *_format_findings(result.findings, directory),
    ]
    before = read_user_files(case / "before")
    changed = {path: data for path, data in read_user_files(directory).items() if data != before.get(path)}
    return MigrationResult(directory, "\n".join(lines) + "\n", changed)


def _format_findings(findings, directory):
    for finding in findings:
        cell = f"cell {finding.cell}:" if finding.cell else ""
        path = finding.path.relative_to(directory).as_posix()
        yield f"{path}:{cell}{finding.line}:{finding.column}: {finding.code} {finding.message}"


class Runner(ExitStack):
    """Runs a directory's main.py in a fork server. Bridged programs use a separate server, on Keras 2."""

    def __init__(self, python=sys.executable):
        super().__init__()
        self._python = python
        self._servers = {}

    def output(self, directory, freeze_randomness=True):
        server = self._server(bridged=BRIDGE_MODULE.encode() in (directory / "main.py").read_bytes())
        print(json.dumps([str(directory), freeze_randomness]), file=server.stdin, flush=True)
        status = server.stdout.readline().strip()
        assert status, "TensorFlow could not start"
        assert status == "0", Path(f"{directory}.stderr").read_text(errors="replace")[-4000:]
        return Path(f"{directory}.stdout").read_text(encoding="utf-8")

    def _server(self, bridged):
        if bridged not in self._servers:
            settings = {"TF_USE_LEGACY_KERAS": str(int(bridged)), "TF_CPP_MIN_LOG_LEVEL": "3", "PYTHONUTF8": "1"}
            settings |= {"TF_ENABLE_ONEDNN_OPTS": "0", "CUDA_VISIBLE_DEVICES": "", "PYTHONHASHSEED": "0"}
            command = [self._python, "-B", Path(__file__).with_name("fork_server.py")]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            server = subprocess.Popen(command, env=os.environ | settings, text=True, **pipes)
            self._servers[bridged] = self.enter_context(server)
        return self._servers[bridged]
