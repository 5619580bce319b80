"""Scans a file's imports without parsing it, so that irrelevant files are cheap to skip."""

import ast
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tfmigrate.analysis.tables import load_table
from tfmigrate.source.notebook import read_code_cells

SUPPORT_MODULE = "tf2_support"
BRIDGE_MODULE = "tf1_bridge"
CONTRIB_MODULE = "tf1_contrib"
BRIDGED_ROOTS = {
    f"{BRIDGE_MODULE}.keras2": "keras",
    f"{BRIDGE_MODULE}.tfsnippet": "tfsnippet",
    BRIDGE_MODULE: "tensorflow",
}
GENERATED_FILE_NAMES = frozenset(f"{module}.py" for module in (SUPPORT_MODULE, BRIDGE_MODULE, CONTRIB_MODULE))
FRAMEWORKS = frozenset({"tensorflow", "keras", "tf_keras", "tf_slim", "tfsnippet", SUPPORT_MODULE, BRIDGE_MODULE})
# Replacements for Python 2 and old SciPy. Code of any era may use them, with or without TensorFlow.
VERSION_NEUTRAL_PREFIXES = (f"{SUPPORT_MODULE}.classic_", f"{SUPPORT_MODULE}.scipy_")

_SUPPORT_REFERENCE = re.compile(rf"{SUPPORT_MODULE}\.\w+")
_IMPORT = re.compile(r"import\b[ \t]*(\([^)]*\)|(?:[^\r\n#;\\]|\\\r?\n)*)")
_BEFORE_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:lazy[ \t]+)?(?:from[ \t]*(\.*)[ \t]*([\w.]*)[ \t]*)?$")
_DYNAMIC_IMPORT = re.compile(r"""(?:import_module|__import__)\(\s*(?:["']([\w.]+)["']\s*[,)])?""")
_NUMPY_ALIAS = re.compile(r" as(?:(?<=numpy as)|(?<=misc as)|(?<=ndimage as)) +(\w+)")
_COMMENT = re.compile(r"#.*")
_SESSION = re.compile(r"sess(?:ion)?\.run\(|feed_dict ?=")
_MAIN_GUARD = re.compile(r"""__name__\s*==\s*["']__main__["']""")
_PATH_EDIT = re.compile(r"sys\.path\.(?:append|insert|extend)\(|sys\.path ?\+?=")


@dataclass(frozen=True)
class ModuleSummary:
    imports: tuple[tuple[str, int], ...] = ()  # dotted name and relative level; `from a import b` gives "a.b"
    uses_tensorflow: bool = False  # imports it, or runs a session that is passed to it
    lacks_framework: bool = False  # imports nothing of TensorFlow itself
    may_use_old_numpy: bool = False  # or SciPy
    has_main_guard: bool = False
    edits_path: bool = False
    imports_by_computed_name: bool = False
    requests_keras_2: bool = False


def strip_bridge_prefix(dotted: str) -> str:
    """Return the original module that the bridge module `dotted` replaces. Return other names unchanged."""
    for bridged, original in BRIDGED_ROOTS.items():
        if f"{dotted}.".startswith(f"{bridged}."):
            return original + dotted.removeprefix(bridged)
    return dotted


def scan_module(path: Path, data: bytes) -> ModuleSummary:
    stream = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace")
    text = _extract_notebook_code(data) if path.suffix == ".ipynb" else stream.read()
    dynamic_imports = _DYNAMIC_IMPORT.findall(text) if "import_module" in text or "__import__" in text else []
    imports = (*_scan_imports(text), *((name, 0) for name in dynamic_imports if name))
    packages = {name.partition(".")[0] for name, level in imports if not level}
    if SUPPORT_MODULE in packages:
        support_names = _SUPPORT_REFERENCE.findall(" ".join((text, *(name for name, _ in imports))))
        if support_names and all(support_name.startswith(VERSION_NEUTRAL_PREFIXES) for support_name in support_names):
            packages.remove(SUPPORT_MODULE)
    runs_session = (".run(" in text or "feed_dict" in text) and _SESSION.search(text) is not None
    return ModuleSummary(
        imports=imports,
        uses_tensorflow=runs_session or not packages.isdisjoint(FRAMEWORKS),
        lacks_framework=packages.isdisjoint(FRAMEWORKS),
        may_use_old_numpy=not packages.isdisjoint({"numpy", "scipy"}) and _can_use_old_numpy(text, imports),
        has_main_guard=_MAIN_GUARD.search(text) is not None,
        edits_path=_PATH_EDIT.search(text) is not None,
        imports_by_computed_name="" in dynamic_imports,
        requests_keras_2="TF_USE_LEGACY_KERAS" in text,
    )


def _can_use_old_numpy(text: str, imports: Iterable[tuple[str, int]]) -> bool:
    if any(
        name in load_table("numpy") or name.startswith(("numpy", "scipy")) and name[-1] == "*" for name, _ in imports
    ):
        return True
    modules = ("numpy", "misc", "ndimage", "np", *_NUMPY_ALIAS.findall(text))
    return any(text.endswith(modules, 0, match.start()) for match in _compile_removed_pattern().finditer(text))


@cache
def _compile_removed_pattern() -> re.Pattern[str]:
    return re.compile(rf"\.(?:{'|'.join(name.rpartition('.')[2] for name in load_table('numpy'))})\b")


def _extract_notebook_code(data: bytes) -> str:
    try:
        return "\n".join(read_code_cells(data).values())
    except ValueError, RecursionError:
        return "import tensorflow"  # it may be relevant, so the full parser must report the error


def _scan_imports(text: str) -> list[tuple[str, int]]:
    imports = []
    for match in _IMPORT.finditer(text):
        start = match.start()
        prefix = _BEFORE_IMPORT.search(text[max(text.rfind("\n", 0, start) + 1, start - 300) : start])
        if prefix is None or "#" in prefix.string:
            continue
        dots, package = prefix[1] or "", prefix[2] or ""
        for item in _COMMENT.sub("", match[1]).strip("()").replace("\\", " ").split(","):
            if words := item.split():
                imports.append((f"{package}.{words[0]}" if package else words[0], len(dots)))
    return imports


def find_added_directories(path: Path, tree: ast.Module) -> list[Path]:
    """Return the directories that `tree` adds to `sys.path`, as far as they can be evaluated statically."""
    constants: dict[str, str | None] = {"__file__": str(path)}
    directories = []
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr)]
    for node in sorted(statements, key=lambda node: node.lineno):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            constants[node.targets[0].id] = _evaluate_path(node.value, constants, path.parent)
        elif _PATH_EDIT.match(ast.unparse(node)):
            values = node.value.args[-1:] if isinstance(node.value, ast.Call) else [node.value]
            lists = [part.elts for value in values for part in ast.walk(value) if isinstance(part, ast.List)]
            for value in [item for items in lists for item in items] or values:
                if (directory := _evaluate_path(value, constants, path.parent)) is not None:
                    directories.append((path.parent / directory).resolve())
    return directories


def _evaluate_path(node: ast.expr, constants: dict[str, str | None], directory: Path) -> str | None:
    def join_parts(parts: list[ast.expr], separator: str) -> str | None:
        values = [_evaluate_path(part, constants, directory) for part in parts]
        return None if None in values else separator.join(filter(None, values))

    match node:
        case ast.Constant(value=str(text)) if "\0" not in text:
            return text
        case ast.Name(id=name):
            return constants.get(name)
        case ast.BinOp(left=left, op=ast.Add() | ast.Div() as op, right=right):
            return join_parts([left, right], "/" if isinstance(op, ast.Div) else "")
        case ast.Attribute(attr="pardir" | "curdir" as name):
            return ".." if name == "pardir" else "."
        case ast.Attribute(value=operand, attr="parent"):
            return join_parts([operand, ast.Constant("..")], "/")
        case ast.Call(func=ast.Attribute(value=operand, attr="resolve" | "absolute"), args=[]):
            return _evaluate_path(operand, constants, directory)
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name), args=arguments):
            if name in ("getcwd", "cwd"):
                return str(directory)
            if name == "dirname":
                return join_parts([*arguments, ast.Constant("..")], "/")
            if name in ("join", "abspath", "realpath", "normpath", "str", "Path"):
                return join_parts(arguments, "/")
    return None
