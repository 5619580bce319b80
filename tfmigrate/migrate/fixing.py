"""`fix` for one program: it is migrated entirely to native code, or entirely bridged, or its TF1 code is unchanged."""

import ast
import os
from dataclasses import replace
from pathlib import Path

from tfmigrate import bridge
from tfmigrate.analysis.import_scan import BRIDGE_MODULE, CONTRIB_MODULE, SUPPORT_MODULE
from tfmigrate.analysis.project import Program
from tfmigrate.checks import Diagnostic
from tfmigrate.findings import Finding, Outcome, Status
from tfmigrate.migrate.checking import check_file, deduplicate_findings, filter_suppressed, list_runtime_findings
from tfmigrate.migrate.local_diagnostics import (
    BLOCKER,
    TF1_STAGES,
    ProgramDiagnostics,
    apply_era_setting,
    make_finding,
    report_disabled_rule,
)
from tfmigrate.migrate.location_mapping import remap_findings
from tfmigrate.migrate.name_conflicts import resolve_name_conflicts
from tfmigrate.migrate.native import MigrationAttempt, list_repairs, migrate_to_native
from tfmigrate.migrate.placement import find_import_directories
from tfmigrate.migrate.rewriting import ProgramEditor
from tfmigrate.migrate.support_imports import merge_support_imports
from tfmigrate.migrate.unfixed import record_unfixed_findings
from tfmigrate.settings import Settings
from tfmigrate.source.file import SourceFile
from tfmigrate.source.imports import update_imports

OUTSIDE_PATHS = "TFM291"
_MAX_PREPARE_PASSES = 4  # a guard can hide an old name, which can hide another guard
_MAX_LISTED_FILES = 8
_UNAFFECTED_BY_BRIDGE = ("TFM603", "TFM604", "TFM608", "TFM901")


def fix_program(program: Program, settings: Settings, input_paths: set[Path]) -> Outcome:
    apply_era_setting(program, settings)
    outcome = _Migration(program, settings).migrate_program()
    if conflicts := resolve_name_conflicts(program, outcome):
        outcome = _Migration(program, settings).make_unchanged_outcome(conflicts)
    outside_paths = sorted(path for path in outcome.originals if path not in input_paths and path.stem != BRIDGE_MODULE)
    if outside_paths:
        outcome = _Migration(program, settings).make_unchanged_outcome(
            [_report_outside_paths(program, input_paths, outside_paths)]
        )
    outcome.remaining = [item for item in outcome.remaining if item.path in input_paths or item in outcome.blockers]
    return outcome


def bridge_program(program: Program, settings: Settings) -> Outcome:
    """Bridge a TF1 `program` even if it could be native, so that the original runs on current TensorFlow."""
    apply_era_setting(program, settings)
    migration = _Migration(program, settings)
    prepared = migration.prepare_program().program
    return (
        migration.make_bridged_outcome(MigrationAttempt(prepared))
        if prepared.era == "tf1"
        else migration.make_unchanged_outcome([])
    )


class _Migration:
    def __init__(self, original: Program, settings: Settings) -> None:
        self.original = original
        self.settings = settings

    def migrate_program(self) -> Outcome:
        if blockers := self._find_source_blockers():
            return self.make_unchanged_outcome(blockers)
        diagnostics = self.prepare_program()
        if diagnostics.program.era == "tf2":
            return self._migrate_tf2_program(diagnostics)
        if rule_blockers := self._find_disabled_rule_blockers(diagnostics):
            return self.make_unchanged_outcome(rule_blockers if self._list_local_findings(self.original) else [])
        attempt = migrate_to_native(diagnostics)
        if not attempt.blockers:
            attempt.program = merge_support_imports(attempt.program)
            return self._make_native_outcome(attempt, diagnostics)
        bridge_blockers = bridge.find_bridge_blockers(attempt.program)
        if self.settings.bridge and not bridge_blockers and not attempt.has_disabled_rules:
            return self.make_bridged_outcome(attempt)
        return self.make_unchanged_outcome(
            remap_findings([*attempt.blockers, *bridge_blockers], attempt.program, self.original)
        )

    def prepare_program(self) -> ProgramDiagnostics:
        """Return the diagnostics of the program normalized to plain TF 1.15, or for a TF2 program, to current NumPy."""
        diagnostics = ProgramDiagnostics(bridge.remove_bridge(self.original), self.settings)
        for _ in range(_MAX_PREPARE_PASSES):
            program = ProgramEditor(diagnostics.program, diagnostics.list_enabled("prepare")).build_program()
            if program is diagnostics.program:
                break
            diagnostics = ProgramDiagnostics(program, self.settings)
        return diagnostics

    def make_unchanged_outcome(self, blockers: list[Finding]) -> Outcome:
        blockers = filter_suppressed(self.original, blockers, self.settings)
        remaining = deduplicate_findings(
            [*_exclude_duplicates(blockers, self._list_local_findings(self.original)), *blockers]
        )
        status: Status = "manual" if remaining else "clean"
        return Outcome(
            self.original.name,
            self.original.paths,
            status,
            remaining=remaining,
            blockers=deduplicate_findings(blockers),
        )

    def make_bridged_outcome(self, attempt: MigrationAttempt) -> Outcome:
        # Of the local repairs, only this one is about code that fails in a graph too.
        sparse_repairs = [
            (f, p)
            for f, p in ProgramDiagnostics(attempt.program, self.settings).list_enabled("local")
            if p.code == "TFM504"
        ]
        program = bridge.apply_bridge(ProgramEditor(attempt.program, sparse_repairs).build_program())
        attempt.repairs += list_repairs(sparse_repairs)
        outcome = self._make_changed_outcome(program, "bridged", attempt)
        blockers = [*remap_findings(attempt.blockers, attempt.program, program), *bridge.find_unsupported_uses(program)]
        outcome.blockers = deduplicate_findings(filter_suppressed(program, blockers, self.settings))
        unfixable = [item for item in self._list_local_findings(program) if item.code in _UNAFFECTED_BY_BRIDGE]
        outcome.remaining = deduplicate_findings([*_exclude_duplicates(outcome.blockers, unfixable), *outcome.blockers])
        outcome.packages += bridge.list_required_packages(attempt.program)
        definitions = bridge.find_contrib_definitions(attempt.program)
        for directory in find_import_directories(
            program, {file.path for file in program.files if BRIDGE_MODULE in file.text}
        ):
            path = directory / f"{BRIDGE_MODULE}.py"
            if not path.exists() or bridge.is_retired(directory) or bridge.is_outdated(path):
                self._replace_file(outcome, path, bridge.build_bridge_module())
            if definitions:
                outcome.support[directory / f"{CONTRIB_MODULE}.py"] = definitions
        return outcome

    def _migrate_tf2_program(self, diagnostics: ProgramDiagnostics) -> Outcome:
        """Fix a TF2 program. Its remaining TF1 code is rewritten only if none of it needs a manual change."""
        tf1_diagnostics = [diagnostic for _, diagnostic in diagnostics.iter_stages(*TF1_STAGES)]
        is_fixable = all(p.fix and not p.stateful for p in tf1_diagnostics) and not diagnostics.list_suppressed(
            *TF1_STAGES
        )
        selected = diagnostics.list_enabled("local", "native") if is_fixable else diagnostics.list_enabled("local")
        attempt = MigrationAttempt(
            ProgramEditor(diagnostics.program, selected).build_program(), repairs=list_repairs(selected)
        )
        return self._make_native_outcome(attempt, diagnostics)

    def _make_native_outcome(self, attempt: MigrationAttempt, diagnostics: ProgramDiagnostics) -> Outcome:
        outcome = self._make_changed_outcome(attempt.program, "native", attempt)
        if not outcome.changes:
            return self.make_unchanged_outcome([])
        result = attempt.program.with_texts({file: file.text for file in attempt.program.files if file.is_python2})
        if self.settings.era == "auto":
            del result.dialect  # infer it again, as the next run will
        elif self.original.era == "tf1":
            result.dialect = "tf2"
        if (commented := record_unfixed_findings(diagnostics, result)) is not result:
            result, outcome = commented, self._make_changed_outcome(commented, "native", attempt)
        outcome.remaining = deduplicate_findings(self._list_local_findings(result))
        for path in bridge.find_unused_bridges(self.original):
            self._replace_file(outcome, path, bridge.RETIRED_STUB)
        return outcome

    def _make_changed_outcome(self, program: Program, status: Status, attempt: MigrationAttempt) -> Outcome:
        outcome = Outcome(self.original.name, self.original.paths, status, signatures=attempt.signatures)
        for path in sorted({*program.paths, *program.edited_paths}):
            before, after = self.original.get_source(path), program.get_source(path)
            if not (isinstance(before, SourceFile) and isinstance(after, SourceFile)):
                continue
            if after.text != before.text or before.is_python2:
                outcome.changes[path], outcome.originals[path] = after.encode_text(), before.data
        outcome.support = _find_support_files(program)
        if any(name.startswith("scipy_") for names in outcome.support.values() for name in names):
            outcome.packages.append("pillow")
        outcome.repairs = [f"{os.path.relpath(item.path)}:{item.line}: {item.message}" for item in attempt.repairs]
        return outcome

    def _replace_file(self, outcome: Outcome, path: Path, data: bytes) -> None:
        outcome.changes[path] = data
        if path.exists():
            outcome.originals[path] = path.read_bytes()

    def _list_local_findings(self, program: Program) -> list[Finding]:
        findings = [item for path in program.paths for item in check_file(program, path, self.settings).findings]
        return findings + list_runtime_findings(program, self.settings)

    def _find_source_blockers(self) -> list[Finding]:
        program = self.original
        message = "This file cannot be read, and the program that imports it cannot be migrated without it."
        blockers = [
            replace(item, code=BLOCKER, message=message)
            for item in program.unreadable
            if item.path in program.imported_paths and item.path in program.paths and program.era == "tf1"
        ]
        message = "This file is Python 2, and TFM605 is turned off, so its program is left as it is."
        python2_files = [f for f in program.files if f.is_python2 and not self.settings.is_enabled("TFM605", f.path)]
        return blockers + [file.create_finding(file.tree, BLOCKER, message, "Select TFM605.") for file in python2_files]

    def _find_disabled_rule_blockers(self, diagnostics: ProgramDiagnostics) -> list[Finding]:
        """Return a blocker if a disabled rule would leave the program partially migrated."""
        is_independent = not diagnostics.needs_lift and not any(
            _removes_binding(diagnostic) for _, diagnostic in diagnostics.iter_stages("native")
        )
        for file, diagnostic in diagnostics.list_suppressed(*TF1_STAGES, "prepare"):
            is_required = (diagnostic.fix or diagnostic.stage == "graph") and diagnostic.code not in (
                "TFM604",
                "TFM608",
            )
            # A skipped rename raises at run time, and a suppression comment applies only to its own line.
            is_safe_to_skip = is_independent and (
                diagnostic.code == "TFM601" or self.settings.is_enabled(diagnostic.code, file.path)
            )
            if is_required and not is_safe_to_skip:
                return remap_findings(
                    [report_disabled_rule(make_finding(file, diagnostic))], diagnostics.program, self.original
                )
        return []


def _find_support_files(program: Program) -> dict[Path, set[str]]:
    names = {file.path: update_imports(file, file.text)[1] for file in program.files}
    directories = find_import_directories(program, {path for path in names if names[path]})
    return {directory / f"{SUPPORT_MODULE}.py": set().union(*names.values()) for directory in directories}


def _removes_binding(diagnostic: Diagnostic) -> bool:
    return isinstance(diagnostic.node, ast.Import | ast.ImportFrom | ast.Assign)


def _exclude_duplicates(blockers: list[Finding], findings: list[Finding]) -> list[Finding]:
    """Return `findings` without those that one of `blockers` reports with the same message, or for the same removed
    name.
    """
    messages = {(item.path, item.cell, item.line, item.message) for item in blockers}
    locations = {(item.path, item.cell, item.line, item.column) for item in blockers}
    return [
        item
        for item in findings
        if (item.path, item.cell, item.line, item.message) not in messages
        and (item.code != "TFM603" or (item.path, item.cell, item.line, item.column) not in locations)
    ]


def _report_outside_paths(program: Program, input_paths: set[Path], outside_paths: list[Path]) -> Finding:
    names = ", ".join(map(os.path.relpath, outside_paths[:_MAX_LISTED_FILES]))
    suffix = f" and {len(outside_paths) - _MAX_LISTED_FILES} more" if len(outside_paths) > _MAX_LISTED_FILES else ""
    message = f"This program's migration also changes {names}{suffix}, outside the given paths."
    path = next(path for path in program.paths if path in input_paths)
    return Finding(path, 0, 1, 1, 1, 1, OUTSIDE_PATHS, message, "Pass those files too. Nothing was changed.")
