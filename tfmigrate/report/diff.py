"""What `fix` would change, as a patch that `git apply` and `patch -p1` accept."""

import difflib
import io
import os
from collections.abc import Iterator
from pathlib import Path

from tfmigrate.report.locations import format_path

NO_NEWLINE = b"\n\\ No newline at end of file\n"


def iter_patch_lines(path: Path, before: bytes | None, after: bytes) -> Iterator[bytes]:
    """Yield the unified diff of `path` as bytes, which preserves the file's encoding and line endings."""
    name = os.fsencode(format_path(path).lstrip("/"))
    if b" " in name:
        name += b"\t"
    old_name = b"/dev/null" if before is None else b"a/" + name
    old, new = io.BytesIO(before or b"").readlines(), io.BytesIO(after).readlines()
    for line in difflib.diff_bytes(difflib.unified_diff, old, new, old_name, b"b/" + name):
        yield line if line.endswith(b"\n") else line + NO_NEWLINE
