"""A temporary copy of the project, in which the original or the migrated program runs."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tfmigrate.analysis.import_scan import GENERATED_FILE_NAMES
from tfmigrate.analysis.manifest import is_generated
from tfmigrate.engine.discovery import is_tool_directory
from tfmigrate.source import encoding, notebook
from tfmigrate.source.source_map import SourceMap
from tfmigrate.verify.record import RunRecord, SourceLocation, read_run
from tfmigrate.verify.sandbox import Sandbox, SandboxKind

_PROBE = "_tfmigrate_probe"
_ENVIRONMENT = {
    "CUDA_VISIBLE_DEVICES": "",  # GPU kernels and oneDNN add in no fixed order
    "TF_ENABLE_ONEDNN_OPTS": "0",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "MPLBACKEND": "Agg",
    "PYTHONHASHSEED": "0",
    "PYTHONIOENCODING": "utf-8",
}


@dataclass(frozen=True)
class Command:
    """The command for both runs. Paths are relative to the project root."""

    script: Path
    directory: Path
    arguments: Sequence[str]
    steps: int | None
    timeout: float


class Workspace:
    def __init__(self, project: Path, scratch: Path, sandbox_kind: SandboxKind) -> None:
        self._project = project
        self._scratch = scratch
        self.root = scratch / "project" / project.name
        self._displayed_sources: dict[str, bytes] = {}  # the user's source of each transformed file
        self._excluded_directories: list[Path] = []
        self._symlink_targets: list[Path] = []
        self._copy_tree(project)
        self.sandbox = Sandbox(
            sandbox_kind, scratch, project, self.root, self._excluded_directories, self._symlink_targets
        )

    def write_files(self, files: Mapping[Path, bytes | None], *, is_transformed: bool = False) -> None:
        """Write `files` into the copy; None deletes a file. With `is_transformed`, messages quote the
        replaced source.
        """
        for name, data in files.items():
            path = (self.root / name).resolve()
            if not path.is_relative_to(self.root):
                continue  # a symlink resolves outside the copy
            if is_transformed and path.is_file():
                self._displayed_sources.setdefault(str(path.relative_to(self.root)), path.read_bytes())
            path.unlink(missing_ok=True)
            if data is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)

    def run(self, python: str, command: Command) -> RunRecord:
        script = self.root / command.script
        if script.suffix == ".ipynb":
            self.write_files(
                {command.script: notebook.decode_notebook(script.read_bytes()).encode()}, is_transformed=True
            )
        default_error = self._execute(python, self._write_job_file(command), command)
        with (self._scratch / "record").open(encoding="utf-8") as record:
            run = read_run(record, cache(self._resolve_location), default_error)
        # The scratch path differs between the runs, so it is masked. The padding preserves the step offsets.
        scratch_path = os.fsencode(self._scratch)
        run.printed, run.log = (
            (self._scratch / name).read_bytes().replace(scratch_path, b".".rjust(len(scratch_path)))
            for name in ("stdout", "log")
        )
        run.stderr = self._strip_root_prefix((self._scratch / "stderr").read_text(errors="replace"))
        if run.error:
            run.error = self._strip_root_prefix(run.error) + self.sandbox.explain_failure(run.error + run.stderr)
        return run

    def _strip_root_prefix(self, text: str) -> str:
        return text.replace(f"{self.sandbox.visible_root}{os.sep}", "")

    def _write_job_file(self, command: Command) -> Path:
        root = self.sandbox.visible_root
        root_prefixes = f"{self._project}{os.sep}", f"{root}{os.sep}"
        candidates = (
            path for path in self.root.rglob("tf*.py") if path.name in GENERATED_FILE_NAMES and path.is_file()
        )
        generated = [root / path.relative_to(self.root) for path in candidates if is_generated(path, path.read_bytes())]
        job = {
            "root": str(root),
            "script": str(root / command.script),
            "folder": str(root / command.directory),
            "script_directories": [str(path) for path in self._find_script_directories(command.script)],
            "excluded_directories": [str(path) for path in self._excluded_directories],
            "generated_files": [str(path) for path in generated],
            "log": str(self._scratch / "log"),
            "arguments": [argument.replace(*root_prefixes) for argument in command.arguments],
            "steps": command.steps,
            "record": str(self._scratch / "record"),
        }
        for name in ("record", "log"):
            (self._scratch / name).touch()
        (self._scratch / "job").write_text(json.dumps(job), encoding="utf-8")
        return self._scratch / "job"

    def _find_script_directories(self, script: Path) -> list[Path]:
        """Return what replaces `sys.path[0]`: the directory of the script, or of its target if it is a symlink."""
        path = self._project / script
        target = path if script.suffix == ".ipynb" else path.resolve()
        if target.is_relative_to(self._project):
            return [self._translate_path(target.parent, self.sandbox.visible_root)]
        return [self._translate_path(path.parent, self.sandbox.visible_root), target.parent]  # copied as a regular file

    def _execute(self, python: str, job: Path, command: Command) -> str:
        """Run the probe on `job`. Return the error to report if the record has no "end" event."""
        shutil.copytree(Path(__file__).with_name("probe"), self._scratch / _PROBE)
        (self._scratch / "tmp").mkdir()
        environment = os.environ | _ENVIRONMENT | {"TMPDIR": str(self._scratch / "tmp")}
        # The project must be imported from the copy, also when it is on the path or installed as editable.
        search_path = [Path(entry).resolve() for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]
        search_path.append(self._project)
        environment["PYTHONPATH"] = os.pathsep.join(
            str(self._translate_path(path, self.sandbox.visible_root)) for path in search_path
        )
        with (self._scratch / "stdout").open("wb") as stdout, (self._scratch / "stderr").open("wb") as stderr:
            process = subprocess.Popen(
                self.sandbox.wrap_command([python, "-B", "-m", _PROBE, str(job)]),
                cwd=self._scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        try:
            return f"its process ended with status {process.wait(command.timeout)}"
        except subprocess.TimeoutExpired:
            return f"it was still running after {command.timeout:g} s; use --steps, or a longer --timeout"
        finally:
            _kill_process_group(process)

    def _translate_path(self, path: Path, root: Path) -> Path:
        return root / path.relative_to(self._project) if path.is_relative_to(self._project) else path

    def _copy_tree(self, path: Path) -> None:
        copy = self._translate_path(path, self.root)
        if path.is_symlink() and path.resolve().is_relative_to(self._project):
            copy.symlink_to(path.resolve().relative_to(path.parent, walk_up=True))
        elif path.is_symlink() and not path.is_file():
            self._symlink_targets.append(path.resolve())
            copy.symlink_to(path.resolve())
        elif path.is_dir():
            copy.mkdir(parents=True)
            for child in path.iterdir():
                if (child.is_dir() and is_tool_directory(child)) or child == self._scratch.parent:
                    self._excluded_directories.append(child)
                else:
                    self._copy_tree(child)
        elif path.is_file():
            shutil.copy2(path, copy)

    def _resolve_location(self, name: str, line: int) -> SourceLocation:
        lines = encoding.decode_source((self.root / name).read_bytes()).split("\n")
        if name.endswith(".ipynb"):
            location = notebook.locate_line(lines, line)
            return SourceLocation(f"{name}:cell {location.cell}:{location.line}", location.source_line.strip())
        if name in self._displayed_sources:
            displayed_lines = encoding.decode_source(self._displayed_sources[name]).split("\n")
            line, lines = SourceMap(displayed_lines, lines).map_position(line, 1)[0], displayed_lines
        return SourceLocation(f"{name}:{line}", lines[line - 1].strip())


def _kill_process_group(process: subprocess.Popen[bytes]) -> None:
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
