"""Expands the input paths into the source files to process."""

import os
import subprocess
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tfmigrate.engine.configuration import Configuration
from tfmigrate.settings import DEFAULT_EXCLUDE, UsageError, compile_patterns

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

SUFFIXES = (".py", ".ipynb")

IgnoreSpecs = tuple[tuple[Path, "GitIgnoreSpec"], ...]  # each .gitignore with its directory, innermost first


class _GitIndex:
    """The source files that git tracks under `directory`. Git's ignore rules do not apply to them."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory

    @cached_property
    def paths(self) -> set[Path]:
        """The files and their parent directories. Empty outside a repository, and if git is not installed."""
        # A repository's fsmonitor setting names a command, which `ls-files` would run.
        command = ["git", "-c", "core.fsmonitor=", "ls-files", "-z", "--", *(f"*{suffix}" for suffix in SUFFIXES)]
        try:
            listing = subprocess.run(command, cwd=self._directory, capture_output=True).stdout
        except FileNotFoundError:
            return set()
        files = {self._directory / name for name in os.fsdecode(listing).split("\0") if name}
        return files.union(*((directory, *directory.parents) for directory in {file.parent for file in files}))


def make_absolute(path: str | os.PathLike[str]) -> Path:
    """Return the real path of `path`, except that a symlink to a file keeps its own name, under which it is
    imported.
    """
    path = Path(path)
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def find_files(paths: Iterable[Path], configuration: Configuration) -> list[Path]:
    """Return the source files under `paths`, sorted and deduplicated by real path.

    A path in `paths` is included even if it is excluded, unless `force-exclude` is set.
    """
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path} does not exist")
        if is_force_excluded(path, configuration):
            continue
        files.extend(
            _walk_directory(path, configuration, _load_inherited_ignores(path), _GitIndex(path))
            if path.is_dir()
            else [path]
        )
    links = {path for path in files if path.is_symlink()}
    by_target = {path: path for path in files if path not in links}
    for link in sorted(links):
        by_target.setdefault(link.resolve(), link)
    return sorted(by_target.values())


def is_force_excluded(path: Path, configuration: Configuration) -> bool:
    settings = configuration.get_file_settings(path)
    if not settings.force_exclude:
        return False
    root = settings.root or Path.cwd()
    directories = [directory for directory in path.parents if root in directory.parents]
    return settings.is_excluded(path, is_directory=path.is_dir()) or any(map(is_tool_directory, directories))


def is_tool_directory(directory: Path) -> bool:
    """Return whether `directory` belongs to a tool, or is a virtual or conda environment."""
    return directory.name in DEFAULT_EXCLUDE or any(
        os.path.exists(directory / marker) for marker in ("pyvenv.cfg", "conda-meta")
    )


def _walk_directory(
    directory: Path,
    configuration: Configuration,
    ignores: IgnoreSpecs,
    index: _GitIndex,
    *,
    in_ignored_directory: bool = False,
) -> Iterator[Path]:
    try:
        entries = list(os.scandir(directory))
    except OSError as error:
        raise UsageError(f"cannot list {directory}: {error.strerror}; exclude it or make it readable") from None
    settings = configuration.get_directory_settings(directory)
    ignores = _load_gitignore(directory) + ignores if settings.respect_gitignore else ()
    for entry in entries:
        is_directory = entry.is_dir(follow_symlinks=False)
        if not is_directory and not (entry.name.endswith(SUFFIXES) and os.path.isfile(entry)):
            continue
        path = directory / entry.name
        if settings.is_excluded(path, is_directory=is_directory) or (is_directory and is_tool_directory(path)):
            continue
        is_ignored = in_ignored_directory or _is_ignored(path, is_directory, ignores)
        if is_ignored and path not in index.paths:
            continue
        if not is_directory:
            yield path
        elif os.path.exists(path / ".git"):
            yield from _walk_directory(path, configuration, (), _GitIndex(path))
        else:
            yield from _walk_directory(path, configuration, ignores, index, in_ignored_directory=is_ignored)


def _load_inherited_ignores(directory: Path) -> IgnoreSpecs:
    """Load the .gitignore files in the ancestors of `directory`, up to its repository's root."""
    ignores: IgnoreSpecs = ()
    for ancestor in (directory, *directory.parents):
        if ancestor != directory:
            ignores += _load_gitignore(ancestor)
        if (ancestor / ".git").exists():
            # An ignored directory that is passed explicitly is searched.
            return () if _is_ignored(directory, True, ignores) else ignores
    return ()


def _load_gitignore(directory: Path) -> IgnoreSpecs:
    file = directory / ".gitignore"
    if not file.is_file():
        return ()
    lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return ((directory, compile_patterns(tuple(filter(_is_valid_pattern, lines)))),)


def _is_valid_pattern(line: str) -> bool:
    """Return whether `line` is a valid pattern. Git skips invalid lines."""
    try:
        compile_patterns((line,))
    except ValueError:
        return False
    return True


def _is_ignored(path: Path, is_directory: bool, ignores: IgnoreSpecs) -> bool:
    for directory, patterns in ignores:
        is_ignored = patterns.check_file(path.relative_to(directory).as_posix() + "/" * is_directory).include
        if is_ignored is not None:
            return is_ignored
    return False
