"""Finds the code as it was before the migration."""

import subprocess
from pathlib import Path

from tfmigrate.engine.discovery import SUFFIXES
from tfmigrate.settings import UsageError
from tfmigrate.source.journal import load_originals


def read_original_files(script: Path, root: Path, against: str | None) -> dict[Path, bytes | None]:
    """Return the original contents of each changed file under `root` by relative path, or None for a new file."""
    if against is not None:
        return _read_files_at_commit(root, against)
    saved = load_originals(script)
    return {path.relative_to(root): data for path, data in saved.items() if path.is_relative_to(root)}


def _read_files_at_commit(root: Path, ref: str) -> dict[Path, bytes | None]:
    commit = _run_git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}").decode().strip()
    listing = _run_git(
        root, "diff", "--name-only", "-z", "--relative", "--no-renames", "--diff-filter=DMT", commit, "--"
    )
    names = [name for name in listing.decode(errors="surrogateescape").split("\0") if name.endswith(SUFFIXES)]
    return {Path(name): _run_git(root, "cat-file", "blob", f"{commit}:./{name}") for name in names}


def _run_git(directory: Path, *arguments: str) -> bytes:
    result = subprocess.run(["git", *arguments], cwd=directory, capture_output=True)
    if result.returncode:
        raise UsageError(
            f"--against needs a commit of this repository: {result.stderr.decode(errors='replace').strip()}"
        )
    return result.stdout
