"""Runs `check` or `fix` on many programs: resolves their settings, schedules them on worker processes, and isolates
their errors.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from tfmigrate import migrate
from tfmigrate.analysis.import_scan import BRIDGE_MODULE
from tfmigrate.analysis.project import Program, Project
from tfmigrate.engine import workers
from tfmigrate.engine.cache import Cache
from tfmigrate.engine.configuration import Configuration
from tfmigrate.engine.discovery import find_files, is_force_excluded, make_absolute
from tfmigrate.engine.incremental import CacheEntry, CacheKeys, IncrementalChecker, get_cached_findings
from tfmigrate.findings import Finding, Outcome
from tfmigrate.settings import INTERNAL_ERROR, is_debug_enabled
from tfmigrate.source.file import SourceFile, Unreadable, source_from_bytes

ProgressCallback = Callable[[int, int], None]

MIN_PARALLEL_FILES = 4  # below this, starting processes costs more than it saves


class Batch:
    def __init__(
        self,
        paths: Sequence[Path],
        contents: Mapping[Path, bytes],
        configuration: Configuration,
        jobs: int | None,
        cache: bool,
        progress: ProgressCallback | None,
    ) -> None:
        self._configuration = configuration
        self._jobs = jobs or workers.get_core_count()
        self._cache = Cache() if cache else None
        self._progress = progress
        self._done_count = self._total_count = 0
        self._contents = {
            path: data
            for name, data in contents.items()
            if not is_force_excluded(path := make_absolute(name), configuration)
        }
        self.files = sorted({*find_files(paths, configuration), *self._contents})
        self._input_paths = set(self.files)
        self._explicit_paths = self._input_paths.intersection([*paths, *self._contents])

    def check_programs(self) -> list[Finding]:
        programs, all_findings = self._load_programs()
        stale_entries = []
        for entry in (self._load_cache_entry("check", program) for program in programs):
            if (cached_findings := get_cached_findings(entry)) is None:
                stale_entries.append(entry)
            else:
                all_findings += cached_findings
                self._advance_progress(_count_files(entry))
        # A larger program would leave the other cores idle.
        max_file_count = sum(map(_count_files, stale_entries)) / max(self._jobs, 2)
        for findings in self._map_entries(
            self._check_program, [entry for entry in stale_entries if _count_files(entry) <= max_file_count]
        ):
            all_findings += findings
        for entry in (entry for entry in stale_entries if _count_files(entry) > max_file_count):
            all_findings += self._check_program(entry, use_all_workers=True)
        return self._filter_findings(all_findings)

    def fix_programs(self) -> list[Outcome]:
        programs, unreadable = self._load_programs()
        outcomes = [Outcome(finding.path.name, [finding.path], "manual", remaining=[finding]) for finding in unreadable]
        outcomes += self._map_entries(
            self._fix_program, [self._load_cache_entry("fix", program) for program in programs]
        )
        _keep_required_bridges(outcomes)
        return outcomes

    def _load_programs(self) -> tuple[list[Program], list[Finding]]:
        sources: dict[Path, SourceFile] = {}
        unreadable: dict[Path, Finding] = {}
        for path, data in self._contents.items():
            try:
                sources[path] = source_from_bytes(path, data)
            except Unreadable as error:
                unreadable[path] = error.finding
        project = Project(self._input_paths - unreadable.keys(), self._explicit_paths, sources)
        self._cache_keys = CacheKeys(project.modules)
        programs = project.find_programs()
        self._total_count = sum(len(program.paths) for program in programs)
        self._advance_progress(0)
        return programs, list(unreadable.values())

    def _load_cache_entry(self, purpose: str, program: Program) -> CacheEntry:
        return CacheEntry(
            purpose, program, self._configuration.get_file_settings(program.paths[0]), self._cache_keys, self._cache
        )

    def _advance_progress(self, file_count: int) -> None:
        self._done_count += file_count
        if self._progress:
            self._progress(self._done_count, self._total_count)

    def _map_entries[Result](self, function: Callable[[CacheEntry], Result], entries: list[CacheEntry]) -> list[Result]:
        """Apply `function` to `entries` in parallel, and return the results in the order of `entries`."""
        largest_first = sorted(entries, key=lambda entry: -_count_files(entry))
        jobs = self._jobs if sum(map(_count_files, entries)) >= MIN_PARALLEL_FILES else 1
        results: dict[CacheEntry, Result] = {}
        for index, result in workers.run_tasks([partial(function, entry) for entry in largest_first], jobs):
            results[largest_first[index]] = result
            self._advance_progress(_count_files(largest_first[index]))
        return [results[entry] for entry in entries]

    def _check_program(self, entry: CacheEntry, *, use_all_workers: bool = False) -> list[Finding]:
        """Return the findings of `entry.program`. With `use_all_workers`, check its files in parallel and report their
        progress.
        """
        try:
            return IncrementalChecker(entry).check_program(
                *((self._jobs, self._advance_progress) if use_all_workers else (1, lambda file_count: None))
            )
        except Exception as error:
            return [self._report_internal_error(entry.program, error)]

    def _fix_program(self, entry: CacheEntry) -> Outcome:
        program = entry.program
        if entry.is_current:
            return Outcome(program.name, program.paths, "clean")
        try:
            outcome = migrate.fix_program(program, entry.settings, self._input_paths)
        except Exception as error:
            return Outcome(
                program.name, program.paths, "manual", remaining=[self._report_internal_error(program, error)]
            )
        if outcome.status == "clean":
            entry.save_record()
        return outcome

    def _report_internal_error(self, program: Program, error: Exception) -> Finding:
        if is_debug_enabled():
            raise error
        path = next(path for path in program.paths if path in self._input_paths)
        message = f"internal error in the program {program.name}, which was left as it is: {error!r}"
        advice = "This is a bug in tfmigrate. Set TFMIGRATE_DEBUG=1 for the traceback."
        return Finding(path, 0, 1, 1, 1, 1, INTERNAL_ERROR, message, advice)

    def _filter_findings(self, findings: Iterable[Finding]) -> list[Finding]:
        by_file: dict[Path, set[Finding]] = defaultdict(set)
        for finding in findings:
            by_file[finding.path].add(finding)
        enabled_findings = []
        for path in filter(by_file.__contains__, self.files):
            settings = self._configuration.get_file_settings(path)
            enabled_codes = {
                code
                for code in {file_finding.code for file_finding in by_file[path]}
                if settings.is_enabled(code, path)
            }
            enabled_findings += sorted(
                file_finding for file_finding in by_file[path] if file_finding.code in enabled_codes
            )
        return enabled_findings


def _keep_required_bridges(outcomes: list[Outcome]) -> None:
    """Cancel a native program's retirement of a bridge module that another program in `outcomes` starts to use."""
    bridged_directories = {
        directory for item in outcomes if item.status == "bridged" for path in item.paths for directory in path.parents
    }
    for outcome in (item for item in outcomes if item.status == "native"):
        for path in [
            path for path in outcome.changes if path.stem == BRIDGE_MODULE and path.parent in bridged_directories
        ]:
            del outcome.changes[path]


def _count_files(entry: CacheEntry) -> int:
    return len(entry.program.paths)
