"""Replaces several files together: everything that can fail happens before the first file changes."""

import os
import shutil
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

Contents = Mapping[Path, bytes | None]  # None: the file does not exist


class WriteError(Exception):
    """The files could not be replaced, and are unchanged."""


def read_if_present(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def write_and_sync(path: Path, data: bytes) -> None:
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def get_staging_path(path: Path) -> Path:
    """Return a path next to the resolved `path`, so that a symlink is preserved and the rename stays on one file
    system.
    """
    target = path.resolve()
    return target.with_name(f".{target.name}.tfmigrate-new")


@contextmanager
def stage_files(contents: Contents) -> Iterator[None]:
    """Write `contents` to staging files for `swap_files`, and remove the remaining ones on exit."""
    try:
        for path, data in contents.items():
            _require_writable(path)
            if data is not None:
                _stage_file(path, data)
        yield
    finally:
        discard_staged(contents)


def discard_staged(contents: Contents) -> None:
    for path in contents:
        with suppress(OSError):
            get_staging_path(path).unlink()


def require_unchanged(expected: Contents) -> None:
    for path, data in expected.items():
        if read_if_present(path) != data:
            raise WriteError(f"{path} was edited while tfmigrate was working on it")


def swap_files(contents: Contents) -> None:
    for path, data in contents.items():
        if data is None:
            path.unlink(missing_ok=True)
        else:
            os.replace(get_staging_path(path), path.resolve())


@contextmanager
def defer_signals() -> Iterator[None]:
    """Block SIGINT, SIGTERM and SIGHUP until the `with` block ends."""
    if sys.platform == "win32":
        yield
        return
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


def _require_writable(path: Path) -> None:
    # A rename would bypass the file's own permissions.
    if path.exists() and not os.access(path, os.W_OK):
        raise WriteError(f"{path} is read-only")


def _stage_file(path: Path, data: bytes) -> None:
    staging = get_staging_path(path)
    staging.unlink(missing_ok=True)
    staging.touch(0o600 if path.exists() else 0o666)
    write_and_sync(staging, data)
    if path.exists():
        if sys.platform != "win32":
            with suppress(PermissionError):  # only root may change the owner, and only root needs to
                os.chown(staging, path.stat().st_uid, path.stat().st_gid)
        shutil.copymode(path, staging)
