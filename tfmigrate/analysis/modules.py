"""Indexes the Python files near the input files, and resolves imports to files."""

import os
from collections.abc import Iterator
from pathlib import Path

from tfmigrate.analysis.import_scan import (
    BRIDGE_MODULE,
    FRAMEWORKS,
    GENERATED_FILE_NAMES,
    SUPPORT_MODULE,
    ModuleSummary,
    find_added_directories,
    scan_module,
)
from tfmigrate.analysis.manifest import is_generated
from tfmigrate.findings import Finding
from tfmigrate.source.file import SourceFile, Unreadable, read_source, source_from_bytes

_REPOSITORY_MARKERS = frozenset({".git", ".hg", "pyproject.toml", "setup.py", "setup.cfg"})
_EXTERNAL_DIRECTORIES = frozenset({"site-packages", "dist-packages", "node_modules", "__pycache__", "build", "dist"})
_NEVER_LOCAL = FRAMEWORKS - {"tfsnippet", SUPPORT_MODULE, BRIDGE_MODULE} | {"numpy", "scipy", "os", "sys", "__future__"}
_LEVELS_WITHOUT_REPOSITORY = 2


class Modules:
    """Reads each directory and file at most once. `sources` override files on disk, for example with standard input."""

    def __init__(self, sources: dict[Path, SourceFile] | None = None) -> None:
        self.input_paths: set[Path] = set()  # the files of this run; Project sets it
        self._generated: dict[Path, bool] = {}
        self._sources: dict[Path, SourceFile | Finding] = dict(sources or {})
        self._data: dict[Path, bytes | None] = {path: file.data for path, file in (sources or {}).items()}
        self._summaries: dict[Path, ModuleSummary] = {}
        self._imported: dict[Path, set[Path]] = {}
        self._members: dict[tuple[Path, str], tuple[Path | None, Path | None]] = {}
        self._paths: dict[Path, Path] = {}
        self._import_roots: dict[Path, Path] = {}
        self._listings: dict[Path, tuple[frozenset[str], frozenset[str]]] = {}
        self._symlinks: set[Path] = set()
        self._repositories: dict[Path, Path | None] = {}
        self._roots: dict[Path, tuple[Path, ...]] = {}
        self._located: dict[tuple[tuple[Path, ...], str], tuple[Path, ...]] = {}
        self._inherited: dict[Path, tuple[Path, ...]] = {}

    def intern_path(self, path: Path) -> Path:
        """Return the interned object for `path`. Sets compare identical objects many times faster."""
        return self._paths.setdefault(path, path)

    def read_bytes(self, path: Path) -> bytes | None:
        """Return the file's bytes as they were when first read, or None if it cannot be read."""
        if path not in self._data:
            try:
                self._data[path] = path.read_bytes()
            except OSError:
                self._data[path] = None
        return self._data[path]

    def get_source(self, path: Path) -> SourceFile | Finding:
        """Return the parsed file at `path`, or the finding that explains why it is unreadable."""
        if path not in self._sources:
            try:
                data = self.read_bytes(path)
                self._sources[path] = read_source(path) if data is None else source_from_bytes(path, data)
            except Unreadable as error:
                self._sources[path] = error.finding
        return self._sources[path]

    def get_summary(self, path: Path) -> ModuleSummary:
        if path not in self._summaries:
            data = self.read_bytes(path)  # an unreadable file may use TensorFlow, so it is reported
            self._summaries[path] = ModuleSummary(uses_tensorflow=True) if data is None else scan_module(path, data)
        return self._summaries[path]

    def is_generated(self, path: Path) -> bool:
        """Return whether `fix` wrote the file. A user's module of the same name is analysed like any other."""
        if path.name not in GENERATED_FILE_NAMES:
            return False
        if path not in self._generated:
            self._generated[path] = is_generated(path, self.read_bytes(path))
        return self._generated[path]

    def find_repository(self, directory: Path) -> Path | None:
        if directory not in self._repositories:
            if any(not names.isdisjoint(_REPOSITORY_MARKERS) for names in self._list_directory(directory)):
                self._repositories[directory] = directory
            else:
                is_outermost = (
                    directory == directory.parent
                    or directory.name in _EXTERNAL_DIRECTORIES
                    or directory.name.startswith(".")
                )
                self._repositories[directory] = None if is_outermost else self.find_repository(directory.parent)
        return self._repositories[directory]

    def find_import_root(self, directory: Path) -> Path:
        """Return the parent of the outermost package that contains `directory`, or `directory` if it is no package."""
        if directory not in self._import_roots:
            in_package = "__init__.py" in self._list_directory(directory)[0] and directory != directory.parent
            self._import_roots[directory] = (
                self.find_import_root(directory.parent) if in_package else self.intern_path(directory)
            )
        return self._import_roots[directory]

    def find_possible_importers(self, directories: set[Path]) -> set[Path]:
        """Return the files that could import one in `directories`: those of its repository, or else of nearby
        directories.
        """
        trees, shallow = set(), set()
        for directory in directories:
            root = self.find_import_root(directory)
            if repository := self.find_repository(directory):
                trees.add(repository)
            elif root != directory:
                trees.add(root / directory.relative_to(root).parts[0])
            shallow |= {directory} if repository else {root, root.parent}
        paths = {path for tree in trees for path in self.walk_files(tree)}
        paths |= {path for directory in shallow for path in self.list_files(directory)}
        return paths - {link for link in paths & self._symlinks if link.resolve() in paths}

    def list_files(self, directory: Path) -> list[Path]:
        paths = (
            self.intern_path(directory / name)
            for name in self._list_directory(directory)[0]
            if name.endswith((".py", ".ipynb"))
        )
        return [path for path in paths if not self.is_generated(path)]

    def find_imported_paths(self, importer: Path) -> set[Path]:
        """Return the project files that `importer` imports, with their parent packages."""
        if importer not in self._imported:
            chains = (
                self.locate_module(importer, dotted, level) for dotted, level in self.get_summary(importer).imports
            )
            self._imported[importer] = {path for path in set().union(*chains) if path.suffix == ".py"} - {importer}
        return self._imported[importer].copy()

    def inherit_search_path(self, module: Path, importer: Path) -> bool:
        """Extend the search path of `module` with the `sys.path` of `importer`. Return whether it changed."""
        known = self.get_search_path(module)
        directory = self.intern_path(importer.parent)
        script_directory = (directory,) if self.find_import_root(directory) is directory else ()
        candidates = (*script_directory, *self._find_added_directories(importer), *self._inherited.get(importer, ()))
        extra = tuple(other for other in dict.fromkeys(candidates) if other not in known)
        if extra:
            self._inherited[module] = (*self._inherited.get(module, ()), *extra)
            del self._roots[module]
            self._imported.pop(module, None)
        return bool(extra)

    def locate_module(self, importer: Path, dotted: str, level: int = 0) -> tuple[Path, ...]:
        """Return the file or namespace directory of each prefix of `dotted` that is a project module."""
        if level:
            package = importer.parents[min(level, len(importer.parents)) - 1]
            return (self._get_package_path(package), *self._resolve_parts(package, dotted.split(".") if dotted else []))
        if dotted.partition(".")[0] in _NEVER_LOCAL:
            return ()
        roots = self.get_search_path(importer)
        if f"{dotted.partition('.')[0]}.py" == importer.name:  # `import x` in x.py means another x
            roots = tuple(root for root in roots if root != importer.parent)
        key = (roots, dotted)
        if key not in self._located:
            chains = [chain for root in roots if (chain := self._resolve_parts(root, dotted.split(".")))]
            file_chains = [chain for chain in chains if any(path.suffix == ".py" for path in chain)]
            chain = max(file_chains or chains, key=len, default=())
            is_reserved = f"{dotted.partition('.')[0]}.py" in GENERATED_FILE_NAMES
            self._located[key] = () if is_reserved and (not file_chains or self.is_generated(chain[0])) else chain
        return self._located[key]

    def get_search_path(self, importer: Path) -> tuple[Path, ...]:
        if importer not in self._roots:
            directory = importer.parent
            root, repository = self.find_import_root(directory), self.find_repository(directory)
            ancestors = [p for p in root.parents if p.is_relative_to(repository)] if repository else []
            nearby = ancestors if repository else root.parents[:_LEVELS_WITHOUT_REPOSITORY]
            # For a symlinked script, Python puts the directory of the link's target on `sys.path`.
            target = [importer.resolve().parent] if importer in self._symlinks else []
            roots = (
                *self._find_added_directories(importer),
                directory,
                *target,
                root,
                *self._inherited.get(importer, ()),
                *nearby,
            )
            self._roots[importer] = tuple(dict.fromkeys(map(self.intern_path, roots)))
        return self._roots[importer]

    def _find_added_directories(self, importer: Path) -> list[Path]:
        file = self.get_source(importer) if self.get_summary(importer).edits_path else None
        return find_added_directories(importer, file.tree) if isinstance(file, SourceFile) else []

    def _resolve_parts(self, directory: Path, parts: list[str]) -> tuple[Path, ...]:
        chain: list[Path] = []
        for part in parts:
            module, subdirectory = self._find_submodule(directory, part)
            chain += [module] if module else []
            if subdirectory is None:
                break
            directory = subdirectory
        return tuple(chain)

    def _find_submodule(self, directory: Path, name: str) -> tuple[Path | None, Path | None]:
        """Return the module or package `name` in `directory`, and the package's directory if it is a package."""
        if (result := self._members.get((directory, name))) is None:
            files, directories = self._list_directory(directory)
            subdirectory = self.intern_path(directory / name) if name in directories else None
            result = subdirectory and self._get_package_path(subdirectory), subdirectory
            if f"{name}.py" in files and result[0] is subdirectory:  # a module shadows a namespace package
                result = self.intern_path(directory / f"{name}.py"), None
            self._members[directory, name] = result
        return result

    def _get_package_path(self, directory: Path) -> Path:
        return self.intern_path(
            directory / "__init__.py" if "__init__.py" in self._list_directory(directory)[0] else directory
        )

    def walk_files(self, root: Path) -> Iterator[Path]:
        directories = [root]
        for directory in directories:
            files, subdirectories = self._list_directory(directory)
            if "pyvenv.cfg" not in files and "conda-meta" not in subdirectories:
                yield from self.list_files(directory)
                candidates = (
                    directory / name for name in subdirectories - _EXTERNAL_DIRECTORIES if not name.startswith(".")
                )
                directories += [path for path in candidates if not path.is_symlink()]

    def _list_directory(self, directory: Path) -> tuple[frozenset[str], frozenset[str]]:
        if directory not in self._listings:
            try:
                entries = list(os.scandir(directory))
                files = frozenset(entry.name for entry in entries if entry.is_file())
                self._symlinks.update(directory / entry.name for entry in entries if entry.is_symlink())
                self._listings[directory] = files, frozenset(entry.name for entry in entries if entry.is_dir())
            except OSError:
                self._listings[directory] = frozenset(), frozenset()
        return self._listings[directory]
