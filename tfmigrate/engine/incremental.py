"""Checks one program incrementally: only the invalidated files, in parallel if the program is large."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from tfmigrate import migrate
from tfmigrate.analysis.meta_graphs import find_meta_file_uses
from tfmigrate.analysis.modules import Modules
from tfmigrate.analysis.name_resolution import NameResolver
from tfmigrate.analysis.project import Program
from tfmigrate.analysis.version_detection import Evidence, find_version_evidence
from tfmigrate.engine import invalidation, workers
from tfmigrate.engine.cache import Cache, hash_parts
from tfmigrate.findings import Finding
from tfmigrate.migrate import FileReport
from tfmigrate.settings import Settings
from tfmigrate.source.file import SourceFile

FILES_PER_TASK = 16

_intern_path = cache(Path)


class CacheKeys:
    """Digests of the inputs of a result. Each is computed once in a run, from the same bytes that are analyzed."""

    def __init__(self, modules: Modules) -> None:
        self._modules = modules
        self.get_file_key = cache(self._compute_file_key)
        self.get_settings_key = cache(self._compute_settings_key)

    def _compute_file_key(self, path: Path) -> str:
        """Return two digests: of the links between `path` and the rest of the project, and of its contents."""
        modules = self._modules
        members = modules.list_files(path.parent) if path.name == "__init__.py" else []
        linked_paths = sorted(map(str, [*modules.find_imported_paths(path), *members]))
        module_summary = replace(modules.get_summary(path), imports=())
        summary_digest = hash_parts(str(path), repr(module_summary), *linked_paths)
        return f"{summary_digest} {hash_parts(modules.read_bytes(path) or b'')}"

    def _compute_settings_key(self, settings: Settings) -> str:
        return hash_parts(repr(settings), os.getcwd(), *(path.read_bytes() for path in settings.helpers))


class CacheEntry:
    """The cached record of one program. It is empty if `cache` is None."""

    def __init__(
        self, purpose: str, program: Program, settings: Settings, keys: CacheKeys, cache: Cache | None
    ) -> None:
        self.program = program
        self.settings = settings
        self.cache = cache
        self.keys = keys
        self._name = f"{purpose} {program.paths[0]} {keys.get_settings_key(settings)}"
        self.record = cache.load_record(self._name) if cache else {}

    @cached_property
    def input_paths(self) -> set[Path]:
        return self.program.find_dependencies(*self.program.paths, *self.program.caller_paths)

    @cached_property
    def key(self) -> str:
        files = "".join(sorted(map(self.keys.get_file_key, self.input_paths)))
        return hash_parts(*map(str, self.program.paths), files, repr(find_meta_file_uses(self.program)))

    @property
    def is_current(self) -> bool:
        return bool(self.record) and self.record["key"] == self.key

    def save_record(self, **record: Any) -> None:
        if self.cache:
            self.cache.store_record(self._name, {"key": self.key, **record})


def get_cached_findings(entry: CacheEntry) -> list[Finding] | None:
    return _decode_findings(entry.record["findings"]) if entry.is_current else None


class IncrementalChecker:
    def __init__(self, cache_entry: CacheEntry) -> None:
        self._cache_entry = cache_entry
        self._program = cache_entry.program
        # Modules that were read through a file that does not import them.
        self._implicit_dependencies: set[Path] = set(map(_intern_path, cache_entry.record.get("strays", ())))
        if cache_entry.cache:
            self._get_dependencies = cache(self._program.find_dependencies)
            self._program.names = NameResolver(self._find_module)

    def check_program(self, jobs: int, on_progress: Callable[[int], None]) -> list[Finding]:
        """Return the program's findings. Call `on_progress` with the file count of each completed batch."""
        cache_entry, program, settings = self._cache_entry, self._program, self._cache_entry.settings
        evidence = {path: self._get_evidence(path) for path in program.paths} if settings.era == "auto" else {}
        program.dialect = program.infer_dialect(evidence.values()) if settings.era == "auto" else settings.era
        records = self._valid_records if cache_entry.record.get("dialect") == program.dialect else {}
        reports = {path: _decode_report(record["report"]) for path, record in records.items()}
        on_progress(len(reports))

        stale_paths = [path for path in program.paths if path not in reports]
        chunks = [stale_paths[start : start + FILES_PER_TASK] for start in range(0, len(stale_paths), FILES_PER_TASK)]
        for _, (chunk_reports, implicit_paths) in workers.run_tasks(
            [partial(self._check_files, chunk) for chunk in chunks], jobs
        ):
            reports |= chunk_reports
            self._implicit_dependencies |= implicit_paths
            on_progress(len(chunk_reports))

        findings = migrate.finish_check(program, settings, [reports[path] for path in program.paths])
        if cache_entry.cache and self._implicit_dependencies <= cache_entry.input_paths:
            files = {
                str(path): records.get(path) or self._make_file_record(path, evidence.get(path), reports[path])
                for path in program.paths
                if len(program.paths) > 1
            }
            cache_entry.save_record(
                dialect=program.dialect,
                inputs={str(path): cache_entry.keys.get_file_key(path) for path in cache_entry.input_paths}
                if files
                else {},
                files=files,
                strays=sorted(map(str, self._implicit_dependencies)),
                findings=_encode_findings(findings),
            )
        return findings

    @cached_property
    def _valid_records(self) -> dict[Path, Any]:
        """The cached records of the files that no edit since the last run invalidates."""
        cache_entry = self._cache_entry
        records, old_keys = cache_entry.record.get("files"), cache_entry.record.get("inputs", {})
        if not records:
            return {}
        edited: dict[Path, invalidation.FileSummary | None] = {}
        for path in cache_entry.input_paths:
            old_key, new_key = old_keys.get(str(path), ""), cache_entry.keys.get_file_key(path)
            if old_key != new_key:
                has_same_links = old_key.partition(" ")[0] == new_key.partition(" ")[0]
                edited[path] = records.get(str(path), {}).get("summary") if has_same_links else None
        stale = invalidation.find_invalidated_files(self._program, edited)
        if not (self._implicit_dependencies <= cache_entry.input_paths - self._program.find_dependents(*edited)):
            self._implicit_dependencies.clear()
            return {}
        return {path: records[str(path)] for path in self._program.paths if path not in stale and str(path) in records}

    def _make_file_record(self, path: Path, evidence: Evidence | None, report: FileReport) -> dict[str, Any]:
        summary = invalidation.summarize_file(self._program.get_source(path))
        return {"evidence": evidence, "summary": summary, "report": _encode_report(report)}

    def _get_evidence(self, path: Path) -> Evidence:
        if path in self._valid_records:
            cached_evidence: Evidence = self._valid_records[path]["evidence"]
            return cached_evidence
        file = self._program.get_source(path)
        return find_version_evidence(self._program.names, file) if isinstance(file, SourceFile) else "none"

    def _check_files(self, paths: list[Path]) -> tuple[dict[Path, FileReport], set[Path]]:
        return {
            path: migrate.check_file(self._program, path, self._cache_entry.settings) for path in paths
        }, self._implicit_dependencies

    def _find_module(self, importer: SourceFile, dotted: str, level: int) -> SourceFile | Path | None:
        """Resolve `dotted`, and record it as an implicit dependency if `importer` does not depend on it.

        `package.module` works without an import if another file imported it, and the import graph has no edge for that.
        """
        for path in self._program.modules.locate_module(importer.path, dotted, level)[-1:]:
            if path.suffix == ".py" and path not in self._get_dependencies(importer.path):
                self._implicit_dependencies.add(path)
        return self._program.find_module(importer, dotted, level)


def _encode_findings(findings: Iterable[Finding]) -> list[list[Any]]:
    return [[str(finding.path), *list(vars(finding).values())[1:]] for finding in findings]


def _decode_findings(rows: Iterable[list[Any]]) -> list[Finding]:
    return [Finding(_intern_path(path), *rest) for path, *rest in rows]


def _encode_report(report: FileReport) -> dict[str, Any]:
    return {name: _encode_findings(value) if isinstance(value, list) else value for name, value in vars(report).items()}


def _decode_report(fields: dict[str, Any]) -> FileReport:
    values: dict[str, Any] = {
        name: _decode_findings(item) if isinstance(item, list) else item for name, item in fields.items()
    }
    return FileReport(**values)
