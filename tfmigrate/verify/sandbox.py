"""Chooses how the operating system keeps a verified program from changing files outside its copy."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from tfmigrate.settings import UsageError

# "overlay" redirects writes outside the copy. "landlock" and "seatbelt" (macOS) deny them.
SandboxKind = Literal["overlay", "landlock", "seatbelt", "none"]

_KINDS_BY_PLATFORM: dict[str, tuple[SandboxKind, ...]] = {"linux": ("overlay", "landlock"), "darwin": ("seatbelt",)}
_SEATBELT_PROFILE = (
    '(version 1) (allow default) (deny file-write*) (allow file-write* (subpath (param "SCRATCH")) (subpath "/dev"))'
)
_DENIED_WRITE = re.compile(
    "Read-only file system|Permission denied|Operation not permitted|cross-device link|Value too large for defined"
    "|(?:readonly|unable to open) database",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sandbox:
    kind: SandboxKind
    scratch: Path  # the only directory whose real contents the program can change
    project: Path
    copy: Path  # of `project`, inside `scratch`
    excluded_directories: Sequence[Path] = ()  # in `project`, and not copied
    symlink_targets: Sequence[Path] = ()  # outside `project`

    @property
    def visible_root(self) -> Path:
        """The path at which the program sees `copy`."""
        return self.project if self.kind == "overlay" else self.copy

    def write_specification(self) -> Path:
        """Write the input of launcher.py, and return its path."""
        write_targets = [self.project, Path.home().resolve(), Path("/var/tmp"), *self.symlink_targets]
        path = self.scratch / "sandbox.json"
        path.write_text(json.dumps(vars(self) | {"write_targets": write_targets}, default=str), encoding="utf-8")
        return path

    def wrap_command(self, command: Sequence[str]) -> list[str]:
        match self.kind:
            case "none":
                return list(command)
            case "seatbelt":
                return ["/usr/bin/sandbox-exec", "-D", f"SCRATCH={self.scratch}", "-p", _SEATBELT_PROFILE, *command]
        launcher = Path(__file__).with_name("launcher.py")
        return [sys.executable, "-I", "-S", "-B", str(launcher), str(self.write_specification()), *command]

    def explain_failure(self, output: str) -> str:
        """Return a line to append to a program's error if `output` shows a write that the sandbox may have denied."""
        if self.kind == "none" or not _DENIED_WRITE.search(output):
            return ""
        return (
            "\nverify denies a write outside its copy of the project if it cannot redirect it. "
            "Use a relative path inside --root, or pass --no-sandbox to change the real files."
        )


@cache
def select_sandbox_kind() -> SandboxKind:
    """Return the first kind that starts on this system. Containers and some distributions forbid mount namespaces."""
    for kind in _KINDS_BY_PLATFORM.get(sys.platform, ()):
        if is_available(kind):
            return kind
    raise UsageError(
        "verify cannot keep the program from changing real files on this system. It needs macOS, Linux 5.12 with "
        "user namespaces, or Linux 6.2 with Landlock. In a disposable environment, pass --no-sandbox."
    )


def is_available(kind: SandboxKind) -> bool:
    with tempfile.TemporaryDirectory(prefix="tfmigrate-") as temporary:
        scratch = Path(temporary).resolve()
        command = Sandbox(kind, scratch, scratch, scratch).wrap_command([sys.executable, "-I", "-S", "-c", ""])
        return subprocess.run(command, capture_output=True).returncode == 0
