"""Sets up the original and the migrated program, runs each, and compares them."""

import os
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tfmigrate.engine.configuration import Configuration
from tfmigrate.report.locations import format_path
from tfmigrate.settings import UsageError
from tfmigrate.source.journal import load_originals
from tfmigrate.source.transaction import read_if_present
from tfmigrate.verify.difference import Tolerances
from tfmigrate.verify.originals import read_original_files
from tfmigrate.verify.runnable import convert_to_python3, find_program, render_bridged_files
from tfmigrate.verify.sandbox import select_sandbox_kind
from tfmigrate.verify.verdict import Verdict, compare_runs
from tfmigrate.verify.workspace import Command, Workspace


@dataclass(frozen=True)
class VerifyRequest:
    script: Path  # absolute
    arguments: Sequence[str]
    root: Path | None
    against: str | None
    tf1_python: str | None
    steps: int | None
    timeout: float
    tolerances: Tolerances
    use_sandbox: bool


def verify_script(request: VerifyRequest) -> Verdict:
    script = request.script
    files = find_program(script).find_dependencies(script)
    root = request.root or _find_minimal_root(script, files)
    if not script.is_relative_to(root):
        raise UsageError(f"{format_path(script)} is not inside {format_path(root)}")
    originals = read_original_files(script, root, request.against)
    directory = Path.cwd() if Path.cwd().is_relative_to(root) else script.parent
    command = Command(
        script.relative_to(root), directory.relative_to(root), request.arguments, request.steps, request.timeout
    )
    changed_paths = {
        (root / name).resolve() for name, data in originals.items() if data != read_if_present(root / name)
    }
    if changed_paths.isdisjoint(path.resolve() for path in files):
        qualifier = f"since {request.against}" if request.against else "that `tfmigrate fix` saved an original of"
        raise UsageError(f"nothing to compare: {format_path(script)} runs no changed file {qualifier}; see --against")
    sandbox_kind = select_sandbox_kind() if request.use_sandbox else "none"
    with tempfile.TemporaryDirectory(prefix="tfmigrate-") as temporary:
        before, after = (Workspace(root, Path(temporary).resolve() / side, sandbox_kind) for side in ("old", "new"))
        before.write_files(originals)
        old_script = before.root / command.script
        if not old_script.is_file():
            raise UsageError(f"{format_path(script)} did not exist before the migration")
        before.write_files(convert_to_python3(old_script), is_transformed=True)
        if request.tf1_python is None:
            before.write_files(
                render_bridged_files(old_script, Configuration().get_file_settings(script)), is_transformed=True
            )
        original = before.run(request.tf1_python or sys.executable, command)
        migrated = after.run(sys.executable, command)
    return compare_runs(original, migrated, request.tolerances)


def _find_minimal_root(script: Path, files: set[Path]) -> Path:
    """Return the common ancestor of `files`, and of the working directory if `script` is under it."""
    saved = load_originals(script)
    support = [path for path, data in saved.items() if data is None and path.parent in script.parents]
    symlink_targets = saved.keys() & {path.resolve() for path in files}
    directories = {path.parent for path in (*files, *support, *symlink_targets)}
    if script.is_relative_to(Path.cwd()) and Path.cwd() not in (Path.home(), Path(script.anchor)):
        directories.add(Path.cwd())
    return Path(os.path.commonpath(directories))
