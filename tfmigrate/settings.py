"""The user's settings. `config.py` reads them from pyproject.toml."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

DEFAULT_EXCLUDE = (
    ".eggs",
    ".git",
    ".hg",
    ".ipynb_checkpoints",
    ".mypy_cache",
    ".nox",
    ".svn",
    ".tfmigrate",
    ".tox",
    ".venv",
    "__pycache__",
    "__pypackages__",
    "node_modules",
    "site-packages",
)

INTERNAL_ERROR = "TFM904"
# A file that was not checked must not pass because other rules were selected.
ALWAYS_SELECTED = ("TFM901", "TFM902", INTERNAL_ERROR)


class UsageError(Exception):
    """An invalid argument or setting. The message says how to correct it."""


@dataclass(frozen=True)
class Settings:
    """Rules are named by code or by a prefix of one. Patterns have .gitignore's syntax and start from `root`."""

    era: Literal["auto", "tf1", "tf2"] = "auto"
    bridge: bool = True
    helpers: tuple[Path, ...] = ()
    select: tuple[str, ...] = ("TFM",)
    ignore: tuple[str, ...] = ()
    per_file_ignores: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a pattern, and the rules it disables
    exclude: tuple[str, ...] = ()
    force_exclude: bool = False
    respect_gitignore: bool = True
    root: Path | None = None  # None is the working directory

    def is_enabled(self, code: str, path: Path) -> bool:
        """Return whether the rule `code` is enabled for `path`.

        The longer of the matching `select` and `ignore` prefixes decides, and `ignore` wins a tie.
        """
        select_length = max(_get_match_length(code, self.select), code in ALWAYS_SELECTED)
        if select_length <= _get_match_length(code, self.ignore):
            return False
        return not any(
            code.startswith(codes) and self._matches_patterns((pattern,), path)
            for pattern, codes in self.per_file_ignores
        )

    def is_excluded(self, path: Path, *, is_directory: bool = False) -> bool:
        return (
            path.name in DEFAULT_EXCLUDE
            or bool(self.exclude)
            and self._matches_patterns(self.exclude, path, is_directory)
        )

    def _matches_patterns(self, patterns: tuple[str, ...], path: Path, is_directory: bool = False) -> bool:
        root = self.root or Path.cwd()
        name = path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
        return compile_patterns(patterns).match_file(name + "/" * is_directory)


def is_debug_enabled() -> bool:
    """Return whether an internal error should propagate with its traceback instead of becoming a finding."""
    return os.environ.get("TFMIGRATE_DEBUG", "0") not in ("", "0")


@cache
def compile_patterns(patterns: tuple[str, ...]) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec  # slow to import, and most runs on named files need no pattern

    return GitIgnoreSpec.from_lines(patterns)


def _get_match_length(code: str, prefixes: tuple[str, ...]) -> int:
    return max((len(prefix) for prefix in prefixes if code.startswith(prefix)), default=0)
