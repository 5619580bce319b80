"""Persistent JSON records. A record that is missing, corrupt or from another build of the tool loads as empty."""

import hashlib
import json
import os
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tfmigrate import __version__
from tfmigrate.analysis.catalogue import RULES_DIRECTORY

MAX_AGE_SECONDS = 30 * 24 * 3600


def hash_parts(*parts: str | bytes) -> str:
    joined = b"\0".join(part if isinstance(part, bytes) else part.encode(errors="surrogatepass") for part in parts)
    return hashlib.sha256(joined).hexdigest()[:32]


class Cache:
    """A record store outside the project, so `check` writes nothing there and a checkout cannot supply cached
    results.
    """

    def __init__(self) -> None:
        cache_home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        self._directory = Path(os.environ.get("TFMIGRATE_CACHE_DIR") or os.path.join(cache_home, "tfmigrate"))

    def load_record(self, name: str) -> dict[str, Any]:
        try:
            checksum, _, body = self._get_record_path(name).read_bytes().partition(b"\n")
        except OSError:
            return {}
        record: dict[str, Any] = json.loads(body) if checksum == hash_parts(_compute_build_id(), body).encode() else {}
        return record

    def store_record(self, name: str, record: dict[str, Any]) -> None:
        """Replace the record `name` atomically, so concurrent runs can share the cache. Ignore write errors."""
        path, body = self._get_record_path(name), json.dumps(record, separators=(",", ":")).encode()
        temporary_path = path.with_suffix(f".{os.getpid()}.record")
        with suppress(OSError):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # records quote the user's code
            temporary_path.write_bytes(hash_parts(_compute_build_id(), body).encode() + b"\n" + body)
            temporary_path.replace(path)
            for record_path in path.parent.glob("*.record"):
                if record_path.stat().st_mtime < time.time() - MAX_AGE_SECONDS:
                    record_path.unlink()

    def _get_record_path(self, name: str) -> Path:
        name_digest = hash_parts(name)
        return self._directory / name_digest[:2] / f"{name_digest}.record"


@cache
def _compute_build_id() -> str:
    """Return a digest that changes with the version, and with any edit to an editable install."""
    stamps = [__version__, sys.version]
    for root in (Path(__file__).parents[1], RULES_DIRECTORY):
        for directory, subdirectories, filenames in os.walk(root):
            subdirectories[:] = [name for name in subdirectories if name != "__pycache__"]
            for name in filenames:
                file_stat = os.stat(os.path.join(directory, name))
                stamps.append(f"{name} {file_stat.st_size} {file_stat.st_mtime_ns}")
    return hash_parts(*sorted(stamps))
