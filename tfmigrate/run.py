"""The Python API: `check`, `fix` and `undo`. The command line is a thin layer over these."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from tfmigrate.engine import workers
from tfmigrate.engine.batch import Batch, ProgressCallback
from tfmigrate.engine.configuration import Configuration
from tfmigrate.engine.discovery import make_absolute
from tfmigrate.results import CheckResult, FixResult
from tfmigrate.settings import UsageError
from tfmigrate.source import journal

__all__ = ["CheckResult", "Configuration", "FixResult", "UsageError", "check", "fix", "undo"]

AnyPath = str | os.PathLike[str]
Paths = AnyPath | Iterable[AnyPath]


def check(
    paths: Paths = (),
    *,
    contents: Mapping[Path, bytes] | None = None,
    configuration: Configuration | None = None,
    jobs: int | None = 1,
    cache: bool = True,
    progress: ProgressCallback | None = None,
) -> CheckResult:
    """Find TF1 code in the files and directories in `paths`.

    `contents` maps additional files to bytes that override what is on disk. `jobs=None` uses every core. `progress` is
    called with the number of completed files and the total.
    """
    with workers.raise_gc_threshold():
        batch = Batch(_normalize_paths(paths), contents or {}, configuration or Configuration(), jobs, cache, progress)
        return CheckResult(batch.files, batch.check_programs())


def fix(
    paths: Paths = (),
    *,
    write: bool = True,
    out: AnyPath | None = None,
    contents: Mapping[Path, bytes] | None = None,
    configuration: Configuration | None = None,
    jobs: int | None = 1,
    cache: bool = True,
    progress: ProgressCallback | None = None,
) -> FixResult:
    """Migrate each program: in place, in a copy at `out`, or with `write=False` only in the result's `changes`."""
    from tfmigrate.engine import output
    from tfmigrate.generated.contents import plan_upgrades

    input_paths = _normalize_paths(paths)
    if write and contents:
        raise UsageError("`contents` are not on disk, so they need write=False")
    with workers.raise_gc_threshold():
        batch = Batch(input_paths, contents or {}, configuration or Configuration(), jobs, cache, progress)
        result = FixResult(batch.files)
        if not batch.files:
            return result
        if not write:
            destination = output.Destination()
        elif out is not None:
            destination = output.CopyDestination(input_paths, Path(out).resolve())
        else:
            destination = output.InPlaceDestination(input_paths)
            result.recovered = [name for log in journal.find_journals(batch.files) if (name := log.recover_pending())]
        outcomes = batch.fix_programs()
        destination.write_outcomes([*outcomes, *plan_upgrades(batch.files, outcomes)], result)
    return result


def undo(folder: AnyPath = ".") -> journal.UndoResult:
    """Restore what the latest `fix` changed in `folder`, except programs with a file that was edited since."""
    from tfmigrate.generated.importers import find_required_modules

    return journal.undo_latest_run(make_absolute(folder), find_required_modules)


def _normalize_paths(paths: Paths) -> list[Path]:
    return [make_absolute(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
