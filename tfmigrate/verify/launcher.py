"""`python launcher.py SPECIFICATION COMMAND...` runs COMMAND so that Linux keeps its writes in a scratch directory.

The kernel enforces this, so it covers native code and child processes. The script imports only the standard library.
"""

import contextlib
import ctypes
import json
import os
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_MS_BIND, _MS_REC, _MS_PRIVATE = 0x1000, 0x4000, 0x40000
_AT_FDCWD, _AT_RECURSIVE = -100, 0x8000
_MOUNT_ATTR_RDONLY = 1
_PR_SET_NO_NEW_PRIVS = 38
# These system call numbers are the same on every architecture that TensorFlow supports.
_SYS_MOUNT_SETATTR = 442
_SYS_LANDLOCK_CREATE_RULESET, _SYS_LANDLOCK_ADD_RULE, _SYS_LANDLOCK_RESTRICT_SELF = 444, 445, 446
_LANDLOCK_RULE_PATH_BENEATH = 1
_LANDLOCK_WRITE_FILE = 1 << 1
_LANDLOCK_ALL_WRITES = _LANDLOCK_WRITE_FILE | 0x7FF0  # bits 4 to 14: remove, create, rename and truncate

# Kernel interfaces and sockets do not work through an overlay.
_NOT_OVERLAID = {Path("/dev"), Path("/proc"), Path("/run"), Path("/sys")}
_SHARED_MEMORY = Path("/dev/shm")  # multiprocessing creates its semaphores here


def enter_sandbox(specification: dict[str, Any]) -> None:
    """Restrict the calling process, which must have a single thread. Raises OSError if the kernel refuses."""
    scratch = Path(specification["scratch"])
    if specification["kind"] == "landlock":
        _deny_writes_outside(scratch)
        return
    _enter_mount_namespace()
    _redirect_writes(scratch, [Path(path) for path in specification["write_targets"]])
    _mount_copy(Path(specification["copy"]), Path(specification["project"]), specification["excluded_directories"])


def _enter_mount_namespace() -> None:
    user_id, group_id = os.geteuid(), os.getegid()
    os.unshare(os.CLONE_NEWNS | (os.CLONE_NEWUSER if user_id else 0))
    if user_id:
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user_id} {user_id} 1")
        Path("/proc/self/gid_map").write_text(f"{group_id} {group_id} 1")
    _mount("none", Path("/"), _MS_REC | _MS_PRIVATE)  # no later mount is visible outside this namespace


def _redirect_writes(scratch: Path, write_targets: list[Path]) -> None:
    """Make every mount read-only, then cover as much as possible with overlays that store changes in `scratch`."""
    directories = [*_find_overlay_roots(Path("/"), _list_mount_parents()), _SHARED_MEMORY]
    _mount(scratch, scratch, _MS_BIND)
    _call_kernel(_SYS_MOUNT_SETATTR, _AT_FDCWD, b"/", _AT_RECURSIVE, struct.pack("4Q", _MOUNT_ATTR_RDONLY, 0, 0, 0), 32)
    _call_kernel(_SYS_MOUNT_SETATTR, _AT_FDCWD, bytes(scratch), 0, struct.pack("4Q", 0, _MOUNT_ATTR_RDONLY, 0, 0), 32)
    with _open_directory(scratch) as writable:
        for index, directory in enumerate(directories):
            with contextlib.suppress(OSError):  # the directory stays read-only
                _mount_overlay(directory, writable / "overlays" / str(index), write_targets)
        _mount(writable, scratch, _MS_BIND)


def _mount_overlay(directory: Path, storage: Path, write_targets: list[Path]) -> None:
    upper, work = storage / "upper", storage / "work"
    work.mkdir(parents=True)
    upper.mkdir()
    # In a user namespace, overlayfs cannot copy up a parent directory that another user owns.
    for target in write_targets:
        if target.is_relative_to(directory) and target.is_dir():
            (upper / target.relative_to(directory)).mkdir(parents=True, exist_ok=True)
    with _open_directory(directory) as lower:
        _mount(
            "overlay", directory, 0, "overlay", f"lowerdir={lower},upperdir={upper},workdir={work},userxattr,volatile"
        )


def _mount_copy(copy: Path, project: Path, excluded_directories: list[str]) -> None:
    """Mount `copy` at `project`. The directories that were not copied, such as a virtual environment, stay visible."""
    with contextlib.ExitStack() as stack:
        sources = {Path(path): stack.enter_context(_open_directory(Path(path))) for path in excluded_directories}
        _mount(copy, project, _MS_BIND)
        for path, source in sources.items():
            path.mkdir(exist_ok=True)
            _mount(source, path, _MS_BIND | _MS_REC)


def _list_mount_parents() -> set[Path]:
    fields = (line.split()[4] for line in Path("/proc/self/mountinfo").read_bytes().splitlines())
    mount_points = (re.sub(rb"\\([0-7]{3})", lambda match: bytes([int(match[1], 8)]), field) for field in fields)
    return {parent for mount_point in mount_points for parent in Path(os.fsdecode(mount_point)).parents}


def _find_overlay_roots(directory: Path, mount_parents: set[Path]) -> Iterator[Path]:
    """Yield the outermost directories with no mount point below them: an overlay would hide it."""
    if directory in _NOT_OVERLAID:
        return
    if directory not in mount_parents:
        yield directory
        return
    with contextlib.suppress(OSError), os.scandir(directory) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _find_overlay_roots(Path(entry), mount_parents)


def _deny_writes_outside(scratch: Path) -> None:
    ruleset = _call_kernel(_SYS_LANDLOCK_CREATE_RULESET, struct.pack("Q", _LANDLOCK_ALL_WRITES), 8, 0)
    access_masks = {
        scratch: _LANDLOCK_ALL_WRITES,
        _SHARED_MEMORY: _LANDLOCK_ALL_WRITES,
        Path("/dev"): _LANDLOCK_WRITE_FILE,
    }
    for directory, access in access_masks.items():
        with _open_directory(directory) as path:
            rule = struct.pack("=Qi", access, int(path.name))
            _call_kernel(_SYS_LANDLOCK_ADD_RULE, ruleset, _LANDLOCK_RULE_PATH_BENEATH, rule, 0)
    _call_libc("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _call_kernel(_SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


@contextlib.contextmanager
def _open_directory(directory: Path) -> Iterator[Path]:
    """Yield /proc/self/fd/N, which refers to `directory` even after a mount covers it, and needs no escaping."""
    descriptor = os.open(directory, os.O_PATH)
    try:
        yield Path(f"/proc/self/fd/{descriptor}")
    finally:
        os.close(descriptor)


def _mount(source: str | Path, target: Path, flags: int, file_system: str = "", options: str = "") -> None:
    _call_libc("mount", os.fsencode(source), bytes(target), file_system.encode(), flags, options.encode())


def _call_kernel(number: int, *arguments: int | bytes) -> int:
    return _call_libc("syscall", number, *arguments)


def _call_libc(name: str, *arguments: int | bytes) -> int:
    function = getattr(ctypes.CDLL(None, use_errno=True), name)
    result: int = function(*(ctypes.c_long(value) if isinstance(value, int) else value for value in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{name}{arguments[:2]}: {os.strerror(ctypes.get_errno())}")
    return result


if __name__ == "__main__":
    try:
        enter_sandbox(json.loads(Path(sys.argv[1]).read_bytes()))
    except OSError as error:
        sys.exit(f"could not start the sandbox: {error}")
    os.execv(sys.argv[2], sys.argv[2:])
