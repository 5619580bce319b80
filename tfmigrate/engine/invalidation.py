"""Finds the files that an edit invalidates.

A file's local findings depend on another module only through the top-level statements that it references by name. An
edit therefore propagates from the names that it rebinds to the statements that use them, and most importers stay valid.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tfmigrate.analysis.project import Program
from tfmigrate.engine.cache import hash_parts
from tfmigrate.findings import Finding
from tfmigrate.source.bindings import get_bound_name
from tfmigrate.source.file import SourceFile

FileSummary = list[list[str]]  # for each top-level statement: its digest, and then the names that it binds

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_ATTRIBUTE = re.compile(rb"\.(?<!\bself\.)[\s\\]*(\w+)")


def summarize_file(file: SourceFile | Finding) -> FileSummary | None:
    if isinstance(file, Finding):
        return None
    rows, occurrences = [], Counter[str]()
    for statement in file.tree.body:
        text = _get_statement_text(file, statement)
        occurrences[text] += 1
        rows.append([hash_parts(text, str(occurrences[text])), *sorted(_find_bound_names(file, statement))])
    return rows


def find_invalidated_files(program: Program, edited: Mapping[Path, FileSummary | None]) -> set[Path]:
    """Return the files whose findings `edited` may change.

    `edited` maps each edited file to its previous summary, or to None if anything about the file may have changed.
    """
    rebound = {
        path: old_summary and _find_rebound_names(old_summary, summarize_file(program.get_source(path)))
        for path, old_summary in edited.items()
    }
    invalidated = {
        *edited,
        *program.find_dependents(*(path for path, names in rebound.items() if not isinstance(names, set))),
    }
    changed_by_file = {path: names for path, names in rebound.items() if isinstance(names, set) and names}
    mentions = {path: _scan_external_names(program, path) for path in program.find_dependents(*changed_by_file)}
    changed: set[str] = set().union(*changed_by_file.values())
    newly_changed, pending_paths = set(changed), set(changed_by_file)
    while newly_changed:
        pending_paths |= {path for path, names in mentions.items() if not newly_changed.isdisjoint(names)}
        for path in pending_paths:
            file = program.get_source(path)
            if isinstance(file, SourceFile) and _propagate_changes(
                program, file, changed, changed_by_file.setdefault(path, set())
            ):
                invalidated.add(path)
        newly_changed, pending_paths = set().union(*changed_by_file.values()) - changed, set()
        changed |= newly_changed
    return invalidated


def _find_rebound_names(old: FileSummary, new: FileSummary | None) -> set[str] | None:
    """Return the names bound by the statements that differ, or None if the edit can affect other names too."""
    if new is None:
        return None
    common_digests = {row[0] for row in old} & {row[0] for row in new}
    # reordered.
    if [row for row in old if row[0] in common_digests] != [row for row in new if row[0] in common_digests]:
        return None
    names = {name for key, *bound_names in (*old, *new) if key not in common_digests for name in bound_names}
    return names if all(name.isascii() and name not in ("*", "__all__") for name in names) else None


def _scan_external_names(program: Program, path: Path) -> set[str]:
    """Return every name that `path` may read from another module, without parsing it."""
    data = program.modules.read_bytes(path) or b""
    imported = {dotted.rpartition(".")[2] for dotted, _ in program.modules.get_summary(path).imports}
    if path.suffix == ".ipynb" and isinstance(file := program.get_source(path), SourceFile):
        data = file.text.encode(errors="replace")
    words = re.findall(rb"\w+", data) if "*" in imported else _ATTRIBUTE.findall(data)
    return imported | {word.decode() for word in set(words)}


def _propagate_changes(program: Program, file: SourceFile, changed: set[str], local_changed: set[str]) -> bool:
    """Return whether a statement of `file` uses a name in `local_changed`, or another module's name in `changed`.

    Add the names that those statements bind to `local_changed`.
    """
    bindings = program.names.get_bindings(file)

    def iter_global_reads(names: Iterable[str]) -> Iterator[ast.AST]:
        for name in names:
            global_binders = bindings.find_visible_binders(name, file.tree)
            for use in bindings.reads.get(name, ()):
                if bindings.find_visible_binders(name, use) == global_binders or isinstance(
                    bindings.find_scope(use), ast.ClassDef
                ):
                    yield use

    attributes = (node for node in file.find_nodes(ast.Attribute) if node.attr in changed)
    uses: list[ast.AST] = [node for node in attributes if program.names.resolve_expression(file, node.value)]
    uses += [alias for alias in file.find_nodes(ast.alias) if alias.name in changed]
    uses += iter_global_reads(local_changed | changed if bindings.get_binders("*") else local_changed)
    visited = set()
    for use in uses:
        statement = _get_top_level_statement(file, use)
        if statement not in visited:
            visited.add(statement)
            new_names = _find_bound_names(file, statement) - local_changed
            local_changed |= new_names
            uses += iter_global_reads(new_names)
    return bool(uses)


def _find_bound_names(file: SourceFile, statement: ast.AST) -> set[str]:
    if isinstance(statement, _DEFINITIONS):
        declared = (node for node in file.find_nodes(ast.Global) if _get_top_level_statement(file, node) is statement)
        return {statement.name, *(name for node in declared for name in node.names)}
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.Attribute(attr=name, ctx=ast.Store()):
                names.add(name)
            case ast.alias():
                names.add(get_bound_name(node))
            case ast.AST(name=str(name)):  # type: ignore[misc]  # a definition, or what `except` or `case` captures
                names.add(name)
    return names


def _get_top_level_statement(file: SourceFile, node: ast.AST) -> ast.AST:
    while (parent := file.get_parent(node)) is not None and parent is not file.tree:
        node = parent
    return node


def _get_statement_text(file: SourceFile, statement: ast.stmt) -> str:
    first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
    return f"{statement.col_offset} " + "\n".join(file.lines[first - 1 : statement.end_lineno])
