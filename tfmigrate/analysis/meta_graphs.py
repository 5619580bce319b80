"""Finds the files of a project that use the `.meta` file of a checkpoint, whether or not they import its writer."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tfmigrate.analysis.modules import Modules
from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile

_READER = re.compile(r"import_(?:scoped_)?meta_graph|read_meta_graph_file|MetaGraphDef|input_meta_graph")
_SUFFIX = re.compile(rb"""\.meta\b|\*meta\b|["']meta\\?["']""")
_DIRECTORY_LISTING = re.compile(rb"listdir|scandir|iterdir|os\.walk|[gG]lob\b|ListDirectory|match_filenames")
_CHECKPOINT = re.compile(rb"ckpt|[cC]heckpoint|Saver")
_MAX_PROJECT_DEPTH = 2  # how far above a program the working directory may be and still count as its project


class MetaFileUses(NamedTuple):
    readers: tuple[Path, ...] = ()  # files of other programs that parse a meta graph
    needs_file: bool = False  # some code may test for, list or copy a `.meta` file


_scans: WeakKeyDictionary[Modules, dict[Path | None, MetaFileUses]] = WeakKeyDictionary()


def find_meta_file_uses(program: Program) -> MetaFileUses:
    """Return how the project around `program` uses `.meta` files. A program without a Saver writes none."""
    modules = program.modules
    if not any(b"Saver" in (modules.read_bytes(path) or b"") for path in program.paths):
        return MetaFileUses()
    scans = _scans.setdefault(modules, {})
    directories = {path.parent for path in program.paths}
    roots = {_get_project_root(modules, directory) for directory in directories}
    for root in roots - scans.keys():
        scans[root] = _scan_files(modules, {*modules.walk_files(root), *modules.find_possible_importers({root})})
    if None not in scans:
        scans[None] = _scan_files(
            modules, (path for path in modules.input_paths if not modules.find_repository(path.parent))
        )
    results = [scans[root] for root in roots] + [scans[None]] * (not all(map(modules.find_repository, directories)))
    readers = {path for uses in results for path in uses.readers}.difference(program.paths)
    return MetaFileUses(tuple(sorted(readers)), any(uses.needs_file for uses in results))


def _get_project_root(modules: Modules, directory: Path) -> Path:
    """Return the repository of `directory`. Without one, return a nearby working directory or the import root."""
    root = modules.find_import_root(directory)
    is_near = Path.cwd() in root.parents[:_MAX_PROJECT_DEPTH]
    return modules.find_repository(directory) or (Path.cwd() if is_near else root)


def _scan_files(modules: Modules, paths: Iterable[Path]) -> MetaFileUses:
    readers, needs_file = [], False
    for path in paths:
        data = modules.read_bytes(path) or b""
        if (b"meta_graph" in data or b"MetaGraphDef" in data) and _is_meta_graph_reader(modules, path):
            readers.append(path)
        if not needs_file:
            lists_checkpoints = _CHECKPOINT.search(data) and _DIRECTORY_LISTING.search(data)
            needs_file = bool(lists_checkpoints or _SUFFIX.search(data))
    return MetaFileUses(tuple(readers), needs_file)


def _is_meta_graph_reader(modules: Modules, path: Path) -> bool:
    """Return whether code in `path` names a reader. Comments and strings do not count in a file that parses."""
    if not _READER.search((modules.read_bytes(path) or b"").decode(errors="replace")):
        return False
    file = modules.get_source(path)
    if not isinstance(file, SourceFile):
        return True
    names = (
        *(node.attr for node in file.find_nodes(ast.Attribute)),
        *(node.id for node in file.find_nodes(ast.Name)),
        *(node.name for node in file.find_nodes(ast.alias)),
        *(node.arg or "" for node in file.find_nodes(ast.keyword)),
    )
    return any(map(_READER.fullmatch, names))
