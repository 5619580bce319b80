"""Chooses the directories of the generated modules, so that each entry point imports exactly one copy."""

import ast
from pathlib import Path

from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile


def find_import_directories(program: Program, importers: set[Path]) -> set[Path]:
    """Return a directory on the `sys.path` of each entry point that depends on one of `importers`."""
    if not importers:
        return set()
    entries = program.find_external_entries(importers) or program.find_dependents(*importers).intersection(
        program.entry_paths
    )
    return {_get_import_directory(program, path) for path in entries or importers}


def _get_import_directory(program: Program, entry: Path) -> Path:
    if entry.suffix == ".py":  # Python resolves a symlinked script before it sets `sys.path[0]`
        entry = entry.resolve()
    root = program.modules.find_import_root(entry.parent)
    if root == entry.parent:
        return root
    package = entry.relative_to(root).parts[0]
    summary = program.modules.get_summary(entry)
    imports_its_package = any(level or name.partition(".")[0] == package for name, level in summary.imports)
    has_siblings = any(path.parent == entry.parent for path in program.modules.find_imported_paths(entry))
    file = program.get_source(entry)
    is_script = summary.has_main_guard or has_siblings or (isinstance(file, SourceFile) and _has_top_level_block(file))
    return entry.parent if is_script and not imports_its_package else root


def _has_top_level_block(file: SourceFile) -> bool:
    return any(isinstance(statement, ast.For | ast.While | ast.With) for statement in file.tree.body)
