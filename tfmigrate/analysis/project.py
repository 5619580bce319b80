"""Partitions the input files and their related files into programs, each of which is migrated as a unit."""

import ast
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Literal

from tfmigrate.analysis.modules import Modules
from tfmigrate.analysis.name_resolution import NameResolver
from tfmigrate.analysis.version_detection import Dialect, Evidence, find_version_evidence, infer_dialect
from tfmigrate.findings import Finding
from tfmigrate.source.file import SourceFile

ImportGraph = Mapping[Path, set[Path]]

_TF1_EXECUTION = re.compile(rb"Session\(|placeholder\(|enable_eager_execution|tf\.contrib")


class Program:
    """The modules that use TensorFlow and are joined by imports, with the plain modules that only they import.

    `name`, `paths` and `dependencies` need no parsing. Files are parsed when first asked for.
    """

    def __init__(
        self,
        paths: list[Path],
        imports: ImportGraph,
        modules: Modules,
        edited: Mapping[Path, SourceFile] | None = None,
        caller_paths: Collection[Path] = (),
    ) -> None:
        self.paths = paths
        self.caller_paths = caller_paths  # for a shared module without TensorFlow: the TF1 programs that import it
        self.modules = modules
        self._imports = imports
        self._edited = edited or {}
        self.names = NameResolver(self.find_module)

    @cached_property
    def name(self) -> str:
        entries = self.entry_paths
        return os.path.relpath(entries[0] if len(entries) == 1 else os.path.commonpath(self.paths))

    @cached_property
    def imported_paths(self) -> set[Path]:
        return {module for path in self.paths for module in self._imports[path]}

    @cached_property
    def entry_paths(self) -> list[Path]:
        def is_script(path: Path) -> bool:
            get_summary = self.modules.get_summary
            return get_summary(path).has_main_guard and any(
                get_summary(p).uses_tensorflow for p in self.find_dependencies(path)
            )

        return [path for path in self.paths if path not in self.imported_paths or is_script(path)] or self.paths

    @cached_property
    def files(self) -> list[SourceFile]:
        return [file for file in map(self.get_source, self.paths) if isinstance(file, SourceFile)]

    @property
    def entries(self) -> Iterator[SourceFile]:
        """The entry files, parsed lazily."""
        return (file for file in map(self.get_source, self.entry_paths) if isinstance(file, SourceFile))

    @cached_property
    def unreadable(self) -> list[Finding]:
        return [finding for finding in map(self.get_source, self.paths) if isinstance(finding, Finding)]

    @cached_property
    def dialect(self) -> Dialect:
        """The dialect. Assign to it to override it, or to reuse one inferred from cached evidence."""
        return self.infer_dialect([find_version_evidence(self.names, file) for file in self.files])

    def infer_dialect(self, votes: Collection[Evidence]) -> Dialect:
        return infer_dialect(votes, self.names, lambda: self.files)

    @property
    def era(self) -> Literal["tf1", "tf2"]:
        return "tf2" if self.dialect in ("tf2", "mixed") else "tf1"

    @property
    def edited_paths(self) -> Collection[Path]:
        return self._edited.keys()

    def get_source(self, path: Path) -> SourceFile | Finding:
        return self._edited.get(path) or self.modules.get_source(path)

    def find_dependencies(self, *paths: Path) -> set[Path]:
        """Return `paths` and their transitive imports."""
        return _find_reachable(paths, self._imports)

    def find_dependents(self, *paths: Path) -> set[Path]:
        """Return `paths` and their transitive importers among the program's dependencies."""
        return _find_reachable(paths, self._importers)

    @cached_property
    def _importers(self) -> ImportGraph:
        return _reverse_graph({path: self._imports[path] for path in self.find_dependencies(*self.paths)})

    def find_external_entries(self, paths: set[Path]) -> set[Path]:
        """Return the entry points of other programs that import `paths`, such as a shared module without TensorFlow."""
        importers = _reverse_graph(self._imports)
        external = _find_reachable(paths, importers).difference(self.paths)
        return {path for path in external if not importers[path] or self.modules.get_summary(path).has_main_guard}

    def find_module(self, importer: SourceFile, dotted: str, level: int = 0) -> SourceFile | Path | None:
        """Return the file of the module `dotted`, the directory of a namespace package, or None if it is external."""
        chain = self.modules.locate_module(importer.path, dotted, level)
        if len(chain) != (len(dotted.split(".")) if dotted else 0) + bool(level) or not chain:
            return None
        module = self.get_source(chain[-1]) if chain[-1].suffix == ".py" else chain[-1]
        return None if isinstance(module, Finding) else module

    def get_qualified_name(self, file: SourceFile, expr: ast.expr) -> str | None:
        """Return the dotted name that `expr` resolves to, such as "tensorflow.nn.relu" or "builtins.len"."""
        symbol = self.names.resolve_expression(file, expr)
        return symbol.dotted if symbol else None

    def with_texts(self, texts: Mapping[SourceFile, str]) -> Program:
        """Return the program with some files rewritten. It keeps the dialect."""
        edited = {file.path: file.with_text(text) for file, text in texts.items()}
        program = Program(self.paths, self._imports, self.modules, {**self._edited, **edited}, self.caller_paths)
        program.dialect = self.dialect
        return program

    def include_related_modules(self) -> Program:
        """Return the program with `caller_paths` and every imported project module, for analysis across all of them."""
        paths = sorted(self.find_dependencies(*self.paths, *self.caller_paths))
        return self if paths == self.paths else Program(paths, self._imports, self.modules, self._edited)


class Project:
    """The programs that contain the files in `paths`.

    Nearby files are searched for importers, so a program is the same whichever of its files are passed. A file that is
    unrelated to TensorFlow and old NumPy is excluded unless it is in `named`. `sources` override files on disk.
    """

    def __init__(
        self, paths: Iterable[Path], named: Collection[Path] = (), sources: dict[Path, SourceFile] | None = None
    ) -> None:
        self.modules = Modules(sources)
        self.input_paths = {
            self.modules.intern_path(Path(os.path.abspath(p))) for p in paths if not self.modules.is_generated(p)
        }
        self.modules.input_paths = self.input_paths
        self._named = {Path(os.path.abspath(path)) for path in named}

    def find_programs(self) -> list[Program]:
        get_summary = self.modules.get_summary
        candidates = self.input_paths | self.modules.find_possible_importers({path.parent for path in self.input_paths})
        imports = self._build_import_graph(candidates)
        # Then a `session.run` is not TensorFlow's.
        is_plain = all(get_summary(path).lacks_framework for path in imports)
        tensorflow_paths = _find_reachable(
            (p for p in imports if get_summary(p).uses_tensorflow and not is_plain), _reverse_graph(imports)
        )
        self._link_computed_imports(imports, tensorflow_paths)

        groups = _find_components(tensorflow_paths, imports)
        helpers = [_find_reachable(group, imports) - group for group in groups]
        user_counts: dict[Path, int] = defaultdict(int)
        for path in (path for helper_paths in helpers for path in helper_paths):
            user_counts[path] += 1
        callers: dict[Path, set[Path]] = defaultdict(set)
        for group, helper_paths in zip(groups, helpers, strict=True):
            shared = [path for path in helper_paths if user_counts[path] > 1]
            if shared and any(_TF1_EXECUTION.search(self.modules.read_bytes(path) or b"") for path in group):
                for path in shared:
                    callers[path] |= group
        groups = [
            group | {p for p in helper_paths if user_counts[p] == 1}
            for group, helper_paths in zip(groups, helpers, strict=True)
        ]

        directories = {path.parent for path in tensorflow_paths}
        trees = {path.parent for path in tensorflow_paths & self.input_paths}
        for path in self.input_paths.difference(*groups):
            is_nearby = (
                path in user_counts or path.parent in directories or not trees.isdisjoint(path.parents if trees else ())
            )
            if is_nearby or get_summary(path).may_use_old_numpy or path in self._named:
                groups.append({path})
        selected = sorted(sorted(group) for group in groups if not group.isdisjoint(self.input_paths))
        return [Program(paths, imports, self.modules, caller_paths=callers.get(paths[0], ())) for paths in selected]

    def _build_import_graph(self, start: set[Path]) -> dict[Path, set[Path]]:
        imports: dict[Path, set[Path]] = {}
        queue = sorted(start)
        queued = set(queue)
        for path in queue:
            imports[path] = self.modules.find_imported_paths(path)
            for module in sorted(imports[path]):
                if self.modules.inherit_search_path(module, path) and module in imports or module not in queued:
                    queue.append(module)
                    queued.add(module)
        return imports

    def _link_computed_imports(self, imports: dict[Path, set[Path]], tensorflow_paths: set[Path]) -> None:
        """A module chosen at run time may be any library module near the importer that nothing else imports."""
        get_summary = self.modules.get_summary
        imported = set().union(*imports.values())
        unimported = [p for p in tensorflow_paths - imported if p.suffix == ".py" and not get_summary(p).has_main_guard]
        for path in tensorflow_paths:
            if get_summary(path).imports_by_computed_name:
                added = [p for p in self.modules.get_search_path(path) if not path.is_relative_to(p)]
                imports[path] |= {p for p in unimported if p.parent in added or path.parent in p.parents[1:]}


def _find_reachable(start: Iterable[Path], graph: ImportGraph) -> set[Path]:
    queue = list(start)
    visited = set(queue)
    for path in queue:
        unvisited = graph.get(path, set()) - visited
        visited |= unvisited
        queue += unvisited
    return visited


def _reverse_graph(graph: ImportGraph) -> dict[Path, set[Path]]:
    result: dict[Path, set[Path]] = defaultdict(set)
    for importer, modules in graph.items():
        for module in modules:
            result[module].add(importer)
    return result


def _find_components(paths: set[Path], imports: ImportGraph) -> list[set[Path]]:
    importers = _reverse_graph(imports)
    neighbors = {path: (imports[path] | importers[path]) & paths for path in paths}
    groups, remaining = [], set(paths)
    while remaining:
        groups.append(_find_reachable([remaining.pop()], neighbors))
        remaining -= groups[-1]
    return groups
