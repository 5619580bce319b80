"""Parses the support library, and a project's generated module, into top-level definitions."""

import ast
import functools
import symtable
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from tfmigrate.analysis.manifest import compute_digest
from tfmigrate.support.bundle.imports import Import, parse_imports

_OWN_PACKAGE = "tfmigrate.support"


@dataclass(frozen=True, eq=False)
class Definition:
    """One top-level statement, with the comments above it. `names` is empty if it defines nothing."""

    text: str
    statement: ast.stmt
    names: frozenset[str]
    module: str = ""
    imports: frozenset[Import] = frozenset()

    @functools.cached_property
    def digest(self) -> str:
        return compute_digest(self.text)

    @functools.cached_property
    def references(self) -> set[str]:
        """The global names that it reads."""
        return _find_global_reads(symtable.symtable(self.text, self.module, "exec"), include_functions=True)

    @property
    def import_time_references(self) -> set[str]:
        """The global names that it reads outside function bodies, such as base classes and decorators."""
        return _find_global_reads(symtable.symtable(self.text, self.module, "exec"), include_functions=False)

    def rename(self, new_names: Mapping[str, str]) -> "Definition":
        """Return the definition with its own name and its references replaced. The keys are private names."""
        if new_names.keys().isdisjoint(self.names | self.references):
            return self
        lines = self.text.encode().split(b"\n")
        tree = ast.parse(self.text)
        uses = [(node.lineno, node.col_offset, node.id) for node in ast.walk(tree) if isinstance(node, ast.Name)]
        if isinstance(function := tree.body[0], ast.FunctionDef):
            uses.append((function.lineno, len("def "), function.name))
        for line_number, column, name in sorted(uses, reverse=True):
            line = lines[line_number - 1]
            lines[line_number - 1] = line[:column] + new_names.get(name, name).encode() + line[column + len(name) :]
        names = frozenset(new_names.get(name, name) for name in self.names)
        return replace(self, text=b"\n".join(lines).decode(), names=names)


def parse_definitions(source: str, module: str = "") -> Iterator[Definition]:
    """The texts of the results are consecutive slices of `source`, blank lines included."""
    lines, start = source.split("\n"), 0
    for statement in ast.parse(source).body:
        text = "".join(f"{line}\n" for line in lines[start : statement.end_lineno])
        start = statement.end_lineno or 0
        yield Definition(text, statement, frozenset(_find_defined_names(statement)), module)


@functools.cache
def load_library() -> dict[str, Definition]:
    """Return the definitions in tfmigrate/support/ by name."""
    return parse_library(
        {path.name: path.read_text("utf-8") for path in sorted(Path(__file__).parents[1].glob("*.py"))}
    )


def parse_library(sources: Mapping[str, str]) -> dict[str, Definition]:
    library: dict[str, Definition] = {}
    for module, source in sources.items():
        definitions = list(parse_definitions(source, module))
        imported = {name: origin for item in definitions for name, origin in parse_imports(item.statement).items()}
        external = {name: origin for name, origin in imported.items() if not origin[0].startswith(_OWN_PACKAGE)}
        for item in (item for item in definitions if item.names):
            imports = frozenset(external[name] for name in item.references & external.keys())
            library |= dict.fromkeys(item.names, replace(item, text=item.text.lstrip("\n"), imports=imports))
    return library


def find_dependencies(definition: Definition, library: Mapping[str, Definition]) -> set[str]:
    """Return the names in `library` that one of its definitions refers to."""
    imported = {alias.split()[-1].partition(".")[0] for _, alias in definition.imports}
    return (definition.references & library.keys()) - imported


def sort_by_module(definitions: Iterable[Definition], library: Mapping[str, Definition]) -> list[Definition]:
    """A module's definitions stay together and in source order, after the modules that they depend on."""
    by_module: dict[str, list[Definition]] = {}
    for definition in sorted(definitions, key=lambda item: (item.module, item.statement.lineno)):
        by_module.setdefault(definition.module, []).append(definition)
    ordered: list[Definition] = []

    def add_module(module: str) -> None:
        members = by_module.pop(module, [])
        for other in sorted({library[name].module for item in members for name in find_dependencies(item, library)}):
            add_module(other)
        ordered.extend(members)

    for module in list(by_module):
        add_module(module)
    return ordered


def _find_defined_names(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    stored = (node for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    return {node.id for node in stored} if isinstance(statement, ast.Assign | ast.AnnAssign) else set()


def _find_global_reads(table: symtable.SymbolTable, *, include_functions: bool) -> set[str]:
    names = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced()}
    children = (child for child in table.get_children() if include_functions or isinstance(child, symtable.Class))
    return names.union(*(_find_global_reads(child, include_functions=include_functions) for child in children))
