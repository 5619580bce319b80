"""Redirects a program's imports to the bridge and back. Both directions preserve line numbers."""

import ast
import re
from collections.abc import Callable, Iterator

from tfmigrate.analysis import api
from tfmigrate.analysis.import_scan import BRIDGE_MODULE, BRIDGED_ROOTS, strip_bridge_prefix
from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile

_Edit = tuple[ast.stmt | ast.alias, str, str]  # from this node on, the first match of a pattern is replaced
_TF2_IMPORT = f"from {BRIDGE_MODULE} import tensorflow"


def apply_bridge(program: Program) -> Program:
    return _apply_edits(program, lambda file: _iter_bridge_edits(program, file))


def remove_bridge(program: Program) -> Program:
    texts = map(program.modules.read_bytes, program.paths)
    if not program.edited_paths and all(BRIDGE_MODULE.encode() not in (data or b"") for data in texts):
        return program  # with no file parsed
    return _apply_edits(program, lambda file: _iter_restore_edits(program, file))


def _iter_bridge_edits(program: Program, file: SourceFile) -> Iterator[_Edit]:
    plain_is_tf2 = program.dialect == "compat"
    for statement in file.find_nodes(ast.Import, ast.ImportFrom):
        if isinstance(statement, ast.ImportFrom):
            module = "" if statement.level else statement.module or ""
            names = [f"{module}.{alias.name}" for alias in statement.names]
            root = _get_bridged_root(program, file, module)
            if root and (not plain_is_tf2 or all(map(_is_tf1_in_compat, names))):
                yield statement, rf"\b{module.partition('.')[0]}\b", root
            continue
        for alias in statement.names:
            package, root = alias.name.partition(".")[0], _get_bridged_root(program, file, alias.name)
            if plain_is_tf2 and alias.name == "tensorflow" and len(statement.names) == 1:
                yield statement, r"import\s+tensorflow", _TF2_IMPORT
            elif root and (not plain_is_tf2 or (_is_tf1_in_compat(alias.name) and alias.asname)):
                new_name = root + alias.name.removeprefix(package)
                suffix = "" if alias.asname else f" as {package}" if package == alias.name else f", {root} as {package}"
                yield alias, re.escape(alias.name), new_name + suffix


def _is_tf1_in_compat(dotted: str) -> bool:
    return api.is_compat_v1(dotted) or not api.is_tensorflow(dotted)


def _get_bridged_root(program: Program, file: SourceFile, dotted: str) -> str | None:
    package = dotted.partition(".")[0]
    root = next((root for root, name in BRIDGED_ROOTS.items() if name == package), None)
    return root if root and program.find_module(file, package) is None else None


def _iter_restore_edits(program: Program, file: SourceFile) -> Iterator[_Edit]:
    # The user's own module.
    if BRIDGE_MODULE not in file.text or program.modules.locate_module(file.path, BRIDGE_MODULE):
        return
    for statement in file.find_nodes(ast.Import, ast.ImportFrom):
        if isinstance(statement, ast.ImportFrom):
            module = statement.module or ""
            if module == BRIDGE_MODULE and statement.names[0].name == "tensorflow":
                yield statement, _TF2_IMPORT, "import tensorflow"
            elif strip_bridge_prefix(module) != module:
                yield statement, re.escape(module), strip_bridge_prefix(module)
            continue
        for previous, alias in zip([None, *statement.names], statement.names, strict=False):
            original = strip_bridge_prefix(alias.name)
            if original == alias.name:
                continue
            if alias.asname != original:
                yield alias, re.escape(alias.name), original
            elif previous and not previous.asname and previous.name.startswith(f"{alias.name}."):
                yield previous, re.escape(f", {alias.name} as {original}"), ""
            else:
                yield alias, re.escape(f"{alias.name} as {original}"), original


def _apply_edits(program: Program, get_edits: Callable[[SourceFile], Iterator[_Edit]]) -> Program:
    texts = {}
    for file in program.files:
        lines = list(file.lines)
        for node, pattern, replacement in sorted(get_edits(file), key=lambda edit: -edit[0].col_offset):
            line = lines[node.lineno - 1].encode()
            start, rest = line[: node.col_offset].decode(), line[node.col_offset :].decode()
            lines[node.lineno - 1] = start + re.sub(pattern, replacement, rest, count=1)
        if lines != file.lines:
            texts[file] = "\n".join(lines)
    return program.with_texts(texts) if texts else program
