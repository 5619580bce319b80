"""Writes the results of `fix` to disk: adds the support code, and commits each program as one transaction."""

import os
import shutil
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from tfmigrate.engine.discovery import is_tool_directory
from tfmigrate.findings import Outcome
from tfmigrate.generated.contents import render_support_module
from tfmigrate.results import FixResult
from tfmigrate.settings import UsageError, is_debug_enabled
from tfmigrate.source.journal import Journal, select_journal
from tfmigrate.source.transaction import WriteError, read_if_present


class Destination:
    """A dry run, which only collects the changes. Subclasses write them."""

    def write_outcomes(self, outcomes: Iterable[Outcome], result: FixResult) -> None:
        for outcome in outcomes:
            try:
                if outcome.changes:
                    self._write_outcome(outcome, result)
                result.outcomes.append(outcome)
            except (WriteError, OSError) as error:
                result.failures.append(f"{outcome.name} was left as it was: {error}")
            except Exception as error:
                if is_debug_enabled():
                    raise
                result.failures.append(f"{outcome.name} was left as it was, after an internal error: {error!r}")

    def commit_changes(
        self, program: str, before: dict[Path, bytes | None], after: dict[Path, bytes]
    ) -> Journal | None:
        return None

    def _write_outcome(self, outcome: Outcome, result: FixResult) -> None:
        before: dict[Path, bytes | None] = {path: outcome.originals.get(path) for path in outcome.changes}
        after = dict(outcome.changes)
        for path in after.keys() & result.changes.keys():  # such as the bridge, shared within a directory
            before[path] = result.changes[path][1]
            if before[path] != after[path]:
                raise WriteError(f"another program has just changed {path}; run `fix` again")
        for path, names in outcome.support.items():  # programs in one directory share the file
            before[path] = result.changes[path][1] if path in result.changes else read_if_present(path)
            after[path] = render_support_module(path, names, before[path])
        if journal := self.commit_changes(outcome.name, before, after):
            result.journal = journal.root
        for path, data in after.items():
            if data != before[path]:
                result.changes[path] = (result.changes[path][0] if path in result.changes else before[path], data)


class InPlaceDestination(Destination):
    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._run_id = time.time_ns()

    def write_outcomes(self, outcomes: Iterable[Outcome], result: FixResult) -> None:
        outcomes = list(outcomes)
        self._journal = select_journal([*self._paths, *_list_output_paths(outcomes)])
        super().write_outcomes(outcomes, result)

    def commit_changes(self, program: str, before: dict[Path, bytes | None], after: dict[Path, bytes]) -> Journal:
        self._journal.commit_change(self._run_id, program, before, after)
        return self._journal


class CopyDestination(Destination):
    """Copies `paths`, including data files, to `output_directory`, and migrates the copy."""

    def __init__(self, paths: Sequence[Path], output_directory: Path) -> None:
        if output_directory.exists() and any(output_directory.iterdir()):
            raise UsageError(f"{output_directory} is not empty; --out needs a new folder")
        self._paths = paths
        self._journal = Journal(output_directory)
        self._run_id = time.time_ns()

    def write_outcomes(self, outcomes: Iterable[Outcome], result: FixResult) -> None:
        outcomes = list(outcomes)
        program_paths = [path for outcome in outcomes for path in outcome.paths]
        source_paths = sorted({*self._paths, *program_paths, *_list_output_paths(outcomes)})
        self._source_root = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in source_paths]))
        self._copied_paths: set[Path] = set()
        for path in source_paths:
            self._copy_path(path)
        super().write_outcomes(outcomes, result)

    def commit_changes(self, program: str, before: dict[Path, bytes | None], after: dict[Path, bytes]) -> Journal:
        for path in after:
            output_path = self._get_output_path(path)
            if not output_path.parent.resolve().is_relative_to(self._journal.root):
                raise WriteError(f"{path} is in a symlinked directory outside the copy; pass its real path too")
            # Writing through it would change the original.
            if not output_path.resolve().is_relative_to(self._journal.root):
                output_path.unlink()
                shutil.copy2(path, output_path)
            if output_path.exists():
                output_path.chmod(output_path.stat().st_mode | 0o200)
        self._journal.commit_change(
            self._run_id,
            program,
            {self._get_output_path(path): data for path, data in before.items()},
            {self._get_output_path(path): data for path, data in after.items()},
        )
        return self._journal

    def _get_output_path(self, path: Path) -> Path:
        return self._journal.root / path.relative_to(self._source_root)

    def _copy_path(self, path: Path) -> None:
        output_path = self._get_output_path(path)
        if path.is_relative_to(self._journal.root) or path in self._copied_paths:
            return
        self._copied_paths.add(path)
        if link := next((parent for parent in reversed(path.parents) if parent.is_symlink()), None):
            self._copy_path(link)
            return
        output_path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink():
            target = path.resolve()
            if target.is_relative_to(self._source_root):
                output_path.symlink_to(target.relative_to(path.parent, walk_up=True))
                self._copy_path(target)
            else:
                output_path.symlink_to(target)
        elif path.is_dir():
            children = [child for child in path.iterdir() if not is_tool_directory(child)]
            output_path.mkdir(exist_ok=True)
            for child in children:
                self._copy_path(child)
        elif path.is_file():
            shutil.copy2(path, output_path)


def _list_output_paths(outcomes: Iterable[Outcome]) -> list[Path]:
    return [path for outcome in outcomes for path in (*outcome.changes, *outcome.support)]
