"""`check` for one program. The work is split so that a caller can cache it by file and spread it over processes."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tfmigrate.analysis.project import Program
from tfmigrate.bridge import remove_bridge
from tfmigrate.checks import RuleContext, find_diagnostics
from tfmigrate.findings import Finding
from tfmigrate.migrate.local_diagnostics import (
    apply_era_setting,
    check_size_limit,
    enables_eager_mode,
    find_runtime_diagnostics,
    is_suppressed,
    make_finding,
    needs_lift,
)
from tfmigrate.migrate.location_mapping import remap_findings
from tfmigrate.settings import Settings
from tfmigrate.source.file import SourceFile

UNUSED_SUPPRESSION = "TFM903"


@dataclass(frozen=True)
class FileReport:
    """The local results of one file.

    They depend only on the file, the dialect, the settings and, for each imported module, its summary and the top-level
    statements that the file references by name. The cache relies on that.
    """

    findings: list[Finding]
    unused_suppressions: list[Finding]  # suppressions that match no local diagnostic
    graph: bool = False
    stateful: bool = False
    eager: bool = False


def check_program(program: Program, settings: Settings) -> list[Finding]:
    apply_era_setting(program, settings)
    return finish_check(program, settings, [check_file(program, path, settings) for path in program.paths])


def check_file(program: Program, path: Path, settings: Settings) -> FileReport:
    file = program.get_source(path)
    if isinstance(file, Finding):
        return FileReport([file], [])
    diagnostics = find_diagnostics(RuleContext(program, file, settings))
    return FileReport(
        findings=[make_finding(file, p) for p in diagnostics if not p.silent and not is_suppressed(file, p, settings)],
        unused_suppressions=_find_unused_suppressions(file, settings),
        graph=any(diagnostic.stage == "graph" for diagnostic in diagnostics),
        stateful=any(diagnostic.stateful for diagnostic in diagnostics),
        eager=enables_eager_mode(program, file),
    )


def finish_check(program: Program, settings: Settings, reports: list[FileReport]) -> list[Finding]:
    """Merge `reports`, and add the whole-program findings. Files are parsed only for a TF1 program."""
    graph, stateful, eager = (any(getattr(r, flag) for r in reports) for flag in ("graph", "stateful", "eager"))
    findings = [item for report in reports for item in report.findings]
    unused = [item for report in reports for item in report.unused_suppressions]
    findings += list_runtime_findings(program, settings)
    if needs_lift(program, graph=graph, stateful=stateful, eager=eager):
        findings += filter_suppressed(program, _list_flow_findings(remove_bridge(program)), settings)
    if program.era == "tf1" or program.caller_paths:
        unused_files = (program.get_source(path) for path in {item.path for item in unused})
        still_unused = {
            item for f in unused_files if isinstance(f, SourceFile) for item in _find_unused_suppressions(f, settings)
        }
        unused = [item for item in unused if item in still_unused]
    return deduplicate_findings([*findings, *unused])


def list_runtime_findings(program: Program, settings: Settings) -> list[Finding]:
    diagnostics = find_runtime_diagnostics(program, settings)
    return [
        make_finding(file, diagnostic)
        for file, diagnostic in diagnostics
        if not is_suppressed(file, diagnostic, settings)
    ]


def filter_suppressed(program: Program, findings: Iterable[Finding], settings: Settings) -> list[Finding]:
    """Return the `findings` that are neither deselected nor suppressed."""
    nodes: dict[Path, dict[tuple[int, int, int], ast.AST]] = {}
    enabled_findings = []
    for item in findings:
        file = program.get_source(item.path)
        if isinstance(file, SourceFile) and file.suppressions:
            if item.path not in nodes:
                nodes[item.path] = {
                    _get_location(file.create_finding(n, "", "")): n for n in file.find_nodes(ast.stmt, ast.expr)
                }
            node = nodes[item.path].get(_get_location(item))
            if node and file.is_suppressed(node, item.code):
                continue
        if settings.is_enabled(item.code, item.path):
            enabled_findings.append(item)
    return enabled_findings


def deduplicate_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Return the last finding of each rule at each location, sorted."""
    return sorted({(item.path, _get_location(item), item.code): item for item in findings}.values())


def _get_location(item: Finding) -> tuple[int, int, int]:
    return item.cell, item.line, item.column


def _list_flow_findings(program: Program) -> list[Finding]:
    if blockers := check_size_limit(program):
        return blockers
    from tfmigrate import lift  # lazy import: TF2 projects never need it

    findings = [*lift.collect_repair_findings(program), *lift.collect_graph_findings(program)]
    plan = lift.plan_lift(lift.repair_program(program)[0])
    return [*findings, *remap_findings(plan.blockers, plan.program, program)]


def _find_unused_suppressions(file: SourceFile, settings: Settings) -> list[Finding]:
    def list_unused_codes(codes: tuple[str, ...], used: set[str]) -> list[str]:
        return [code for code in codes if code not in used and settings.is_enabled(code, file.path)]

    findings = []
    selects_all_rules = settings.select == Settings().select and not settings.ignore
    for comment in file.suppressions if settings.is_enabled(UNUSED_SUPPRESSION, file.path) else ():
        codes = list_unused_codes(comment.codes, comment.used_codes)
        if UNUSED_SUPPRESSION not in comment.codes and (
            codes or (selects_all_rules and not comment.codes and not comment.used_codes)
        ):
            message = f"This suppression hides no {', '.join(codes) + ' ' if codes else ''}finding."
            span = (comment.line, comment.column), (comment.line, comment.end_column)
            findings.append(file.create_finding_at(*span, UNUSED_SUPPRESSION, message, "Remove it."))
    return findings
