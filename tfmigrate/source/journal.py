"""The originals that `fix` saves in .tfmigrate/, for `undo`, for `verify`, and for recovery after a kill.

.tfmigrate/originals/SHA256     the bytes of a file before a change
.tfmigrate/journal/000001.json  one program's change, complete
.tfmigrate/pending.json         a change in progress, which the next recovery rolls back
.tfmigrate/staging.json         the files that are being staged; recovery removes their *.tfmigrate-new copies
"""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from tfmigrate.settings import UsageError
from tfmigrate.source import transaction
from tfmigrate.source.transaction import Contents, WriteError, read_if_present

FORMAT = 1
JOURNAL_DIRECTORY = ".tfmigrate"

# Given the contents that `undo` would restore, maps each file that must stay as it is to a file that needs it.
FindRequired = Callable[[Contents], dict[Path, Path]]


@dataclass(frozen=True)
class JournalEntry:
    """One program's change. `files` gives each file's digest before and after; before is None for a new file."""

    path: Path
    run: int  # shared by the programs of one `fix`, and larger for a later one
    program: str
    files: dict[Path, tuple[str | None, str]]


@dataclass
class UndoResult:
    restored: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)  # files that `fix` had created
    kept: dict[Path, Path] = field(default_factory=dict)  # each generated module that stays, with a file that needs it
    refused: list[str] = field(default_factory=list)  # why, for each program that stays migrated


class Journal:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.directory = root / JOURNAL_DIRECTORY
        self.pending = self.directory / "pending.json"
        self._staging_list = self.directory / "staging.json"

    def read_entries(self) -> list[JournalEntry]:
        """Return the committed entries, oldest first."""
        return [self._read_entry(path) for path in self._list_entry_paths()]

    def commit_change(self, run: int, program: str, before: Contents, after: dict[Path, bytes]) -> None:
        """Atomically replace the files in `after`. A file that the program needs may be listed without a change."""
        changes = {path: data for path, data in after.items() if data != before[path]}
        try:
            with self._acquire_lock(), self._stage_files(changes):
                record = self._save_originals(run, program, before, after)
                transaction.require_unchanged(before)
                number = max((int(path.stem) for path in self._list_entry_paths()), default=0) + 1
                with transaction.defer_signals():
                    self._write_file(self.pending, record)
                    try:
                        transaction.swap_files(changes)
                        self.pending.rename(self.directory / "journal" / f"{number:06}.json")
                    except OSError:
                        self._rollback_entry(self._read_entry(self.pending))
                        raise
        except OSError as error:
            raise WriteError(str(error)) from error

    def recover_pending(self) -> str | None:
        """Roll back an interrupted change, and return the name of its program."""
        if not (self.pending.exists() or self._staging_list.exists()):
            return None
        with self._acquire_lock(recover=False):
            return self._recover_pending()

    def undo_run(self, run: int, directory: Path, find_required: FindRequired) -> UndoResult:
        """Revert the programs of `run` that have a file in `directory`, each atomically."""
        result = UndoResult()
        with self._acquire_lock():
            entries = self.read_entries()
            required_paths: set[Path] = set()  # by later changes that stay
            for entry in reversed(entries):
                if entry.run == run and _has_file_in(entry, directory):
                    try:
                        self._undo_entry(entry, required_paths, find_required, result)
                        continue
                    except (WriteError, OSError) as error:
                        result.refused.append(f"{entry.program}: {error}")
                required_paths.update(entry.files)
            self._remove_unused_originals()
        result.restored = sorted(set(result.restored) - set(result.removed))
        return result

    def read_original(self, digest: str | None) -> bytes | None:
        if digest is None:
            return None
        path = self.directory / "originals" / digest
        data = read_if_present(path)
        if _compute_digest(data) != digest:
            raise UsageError(f"the saved original {path} is missing or damaged")
        return data

    def _undo_entry(
        self, entry: JournalEntry, required_paths: set[Path], find_required: FindRequired, result: UndoResult
    ) -> None:
        originals = {
            path: self.read_original(before) for path, (before, after) in entry.files.items() if before != after
        }
        kept = find_required(originals)
        for path, (before, after) in entry.files.items():
            if before == after:
                continue
            if path not in kept and _compute_digest(read_if_present(path)) not in (before, after):
                saved = f"; its original is {self.directory / 'originals' / before}" if before else ""
                raise WriteError(f"{path} was edited after the fix{saved}")
            if path in required_paths:
                raise WriteError(f"{path} is needed by a program that stays migrated")
        if kept:  # on disk too, so that recovery after a kill also keeps them
            entry = replace(entry, files={path: digests for path, digests in entry.files.items() if path not in kept})
            self._write_file(entry.path, self._encode_entry(entry.run, entry.program, entry.files))
        for path, data in self._rollback_entry(entry).items():
            (result.removed if data is None else result.restored).append(path)
        result.kept |= kept

    def _rollback_entry(self, entry: JournalEntry) -> Contents:
        """Restore the files that still contain what `entry` wrote, and delete `entry`."""
        originals = {
            path: self.read_original(before)
            for path, (before, after) in entry.files.items()
            if before != after and _compute_digest(read_if_present(path)) == after
        }
        with self._stage_files(originals), transaction.defer_signals():
            entry.path.replace(self.pending)
            transaction.swap_files(originals)
            self.pending.unlink()
        return originals

    @contextmanager
    def _stage_files(self, contents: Contents) -> Iterator[None]:
        self._write_file(
            self._staging_list, json.dumps([str(path.relative_to(self.root)) for path in contents]).encode()
        )
        try:
            with transaction.stage_files(contents):
                yield
        finally:
            self._staging_list.unlink(missing_ok=True)

    def _recover_pending(self) -> str | None:
        if self._staging_list.exists():
            with suppress(ValueError, TypeError):  # a damaged list leaves only temporary files behind
                transaction.discard_staged(
                    {self.root / name: None for name in json.loads(self._staging_list.read_bytes())}
                )
            self._staging_list.unlink()
        if not self.pending.exists():
            return None
        entry = self._read_entry(self.pending)
        transaction.discard_staged(dict.fromkeys(entry.files))
        self._rollback_entry(entry)
        return entry.program

    @contextmanager
    def _acquire_lock(self, *, recover: bool = True) -> Iterator[None]:
        from filelock import FileLock  # slow to import, and `check` takes no lock

        for name in ("journal", "originals"):
            (self.directory / name).mkdir(parents=True, exist_ok=True)
        with FileLock(self.directory / "lock"):
            if not (self.directory / ".gitignore").exists():
                self._write_file(self.directory / ".gitignore", b"*\n")
            if recover:
                self._recover_pending()
            yield

    def _save_originals(self, run: int, program: str, before: Contents, after: dict[Path, bytes]) -> bytes:
        for path in after:
            if (original := before[path]) is not None:
                self._write_file(self.directory / "originals" / str(_compute_digest(original)), original)
        files = {path: (_compute_digest(before[path]), _compute_digest(data)) for path, data in after.items()}
        return self._encode_entry(run, program, files)

    def _encode_entry(self, run: int, program: str, files: Mapping[Path, tuple[str | None, str | None]]) -> bytes:
        items = [
            {"path": path.relative_to(self.root).as_posix(), "before": before, "after": after}
            for path, (before, after) in files.items()
        ]
        record = {"format": FORMAT, "run": run, "program": program, "files": items}
        return json.dumps(record, indent=2).encode() + b"\n"

    def _write_file(self, path: Path, data: bytes) -> None:
        temporary_path = self.directory / "partial"
        temporary_path.unlink(missing_ok=True)
        temporary_path.touch(0o600)  # an original may be a file that others must not read
        transaction.write_and_sync(temporary_path, data)
        temporary_path.replace(path)

    def _list_entry_paths(self) -> list[Path]:
        return sorted(self.directory.glob("journal/" + "[0-9]" * 6 + ".json"))

    def _read_entry(self, path: Path) -> JournalEntry:
        try:
            record = json.loads(path.read_bytes())
            if record["format"] != FORMAT:
                raise UsageError(f"{path} has format {record['format']}, and this tfmigrate reads {FORMAT}: upgrade it")
            return JournalEntry(
                path, int(record["run"]), record["program"], dict(map(self._decode_file_record, record["files"]))
            )
        except (ValueError, KeyError, TypeError) as error:
            raise UsageError(
                f"{path} is damaged ({error}); the originals are in {self.directory / 'originals'}"
            ) from None

    def _decode_file_record(self, item: dict[str, str]) -> tuple[Path, tuple[str | None, str]]:
        path = Path(os.path.normpath(self.root / item["path"]))
        if not path.is_relative_to(self.root):
            raise ValueError(f"{item['path']} is outside the project")
        if item["before"] is not None and not re.fullmatch("[0-9a-f]{64}", item["before"]):
            raise ValueError(f"{item['before']} is not a digest")
        return path, (item["before"], item["after"])

    def _remove_unused_originals(self) -> None:
        used = {before for entry in self.read_entries() for before, _ in entry.files.values()}
        for path in (self.directory / "originals").iterdir():
            if path.name not in used:
                path.unlink()


def select_journal(paths: Iterable[Path]) -> Journal:
    """Return the journal for a change to the absolute `paths`. It is at the project root, where `undo` searches."""
    common = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    start = Path.cwd() if common.is_relative_to(Path.cwd()) and Path.cwd().name else common
    for directory in (start, *start.parents):
        if (directory / ".git").exists() or (directory / "pyproject.toml").exists():
            return Journal(directory)
    return Journal(start)


def find_journals(paths: Iterable[Path]) -> list[Journal]:
    """Return every journal that may record one of the absolute `paths`."""
    directories = {
        directory for path in {p if p.is_dir() else p.parent for p in paths} for directory in (path, *path.parents)
    }
    return [
        Journal(directory)
        for directory in sorted(directories)
        if os.path.isdir(directory / JOURNAL_DIRECTORY / "journal")
    ]


def undo_latest_run(directory: Path, find_required: FindRequired) -> UndoResult:
    """Revert the latest `fix` that changed a file in `directory`."""
    journals = find_journals([directory])
    recovered = [journal for journal in journals if journal.recover_pending()]
    runs = [
        (entry.run, journal)
        for journal in journals
        for entry in journal.read_entries()
        if _has_file_in(entry, directory)
    ]
    if not runs:
        if recovered:
            return UndoResult()
        raise UsageError(f"nothing to undo in {directory}; if `fix` ran on another folder, name it: tfmigrate undo DIR")
    run, journal = max(runs, key=lambda item: item[0])
    return journal.undo_run(run, directory, find_required)


def load_originals(path: Path) -> dict[Path, bytes | None]:
    """Return the contents before the first `fix` of each file in the journals of `path`; None for a created file."""
    changes = [
        (entry, journal) for journal in find_journals([path, path.resolve()]) for entry in journal.read_entries()
    ]
    originals: dict[Path, bytes | None] = {}
    for entry, journal in sorted(changes, key=lambda item: item[0].run):
        for file, (before, after) in entry.files.items():
            if before != after and file not in originals:
                originals[file] = journal.read_original(before)
    return originals


def _has_file_in(entry: JournalEntry, directory: Path) -> bool:
    return any(path.is_relative_to(directory) for path in entry.files)


def _compute_digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()
