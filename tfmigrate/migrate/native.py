"""One attempt to make a TF1 program native."""

from dataclasses import dataclass, field

from tfmigrate.analysis.project import Program
from tfmigrate.analysis.reachability import find_reachable_nodes
from tfmigrate.checks import Diagnostic
from tfmigrate.findings import Finding
from tfmigrate.migrate.checking import filter_suppressed
from tfmigrate.migrate.local_diagnostics import (
    ProgramDiagnostics,
    check_size_limit,
    make_blocker,
    make_finding,
    report_disabled_rule,
)
from tfmigrate.migrate.location_mapping import remap_findings
from tfmigrate.migrate.rewriting import ProgramEditor
from tfmigrate.migrate.signatures import list_signature_changes
from tfmigrate.source.file import SourceFile


@dataclass
class MigrationAttempt:
    program: Program  # native if there are no blockers; otherwise still TF1, with its tensor conditions repaired
    blockers: list[Finding] = field(default_factory=list)
    repairs: list[Finding] = field(default_factory=list)
    signatures: list[str] = field(default_factory=list)
    has_disabled_rules: bool = False  # the blockers are disabled rules, so no file may change


def migrate_to_native(diagnostics: ProgramDiagnostics) -> MigrationAttempt:
    if not any(diagnostics.iter_stages("declared")):
        return _lift_program(diagnostics) if diagnostics.needs_lift else _apply_local_fixes(diagnostics)
    attempt = migrate_to_native(
        ProgramDiagnostics(
            ProgramEditor(diagnostics.program, diagnostics.iter_stages("declared")).build_program(),
            diagnostics.settings,
        )
    )
    if attempt.blockers:
        return MigrationAttempt(
            diagnostics.program,
            remap_findings(attempt.blockers, attempt.program, diagnostics.program),
            has_disabled_rules=attempt.has_disabled_rules,
        )
    return attempt


def list_repairs(diagnostics: list[tuple[SourceFile, Diagnostic]]) -> list[Finding]:
    return [make_finding(file, diagnostic) for file, diagnostic in diagnostics if diagnostic.repair and diagnostic.fix]


def _apply_local_fixes(diagnostics: ProgramDiagnostics) -> MigrationAttempt:
    """Migrate a program that needs no lift: it is already eager, uses only Keras, or is a library of plain ops."""
    if unfixable := diagnostics.list_unfixable():
        reachable = find_reachable_nodes(diagnostics.program.files)
        if blockers := [
            make_blocker(file, diagnostic) for file, diagnostic in unfixable if diagnostic.node in reachable
        ]:
            return MigrationAttempt(diagnostics.program, blockers)
    enabled = diagnostics.list_enabled("native", "eager", "local")
    return MigrationAttempt(ProgramEditor(diagnostics.program, enabled).build_program(), repairs=list_repairs(enabled))


def _lift_program(diagnostics: ProgramDiagnostics) -> MigrationAttempt:
    if blockers := check_size_limit(diagnostics.program):
        return MigrationAttempt(diagnostics.program, blockers)
    from tfmigrate import lift

    repaired, repairs = lift.repair_program(diagnostics.program)
    plan = lift.apply_refactorings(lift.plan_lift(repaired))
    for program, findings in ((diagnostics.program, repairs), (repaired, lift.collect_graph_findings(repaired))):
        conditions = [item for item in findings if item.code.startswith("TFM1")]
        if suppressed := set(conditions).difference(filter_suppressed(program, conditions, diagnostics.settings)):
            return MigrationAttempt(program, [report_disabled_rule(min(suppressed))], has_disabled_rules=True)
    planned = ProgramDiagnostics(plan.program, diagnostics.settings, plan)
    unfixable = [(file, p) for file, p in planned.list_unfixable() if p.stage == "native"]
    blockers = [*plan.blockers, *(make_blocker(file, p) for file, p in unfixable if plan.is_reached(p.node))]
    if blockers:
        return MigrationAttempt(repaired, remap_findings(blockers, plan.program, repaired), repairs)
    enabled = planned.list_enabled("native", "local")
    editors = ProgramEditor(plan.program, enabled)
    plan.apply(editors)
    result = editors.build_program()
    repairs += [*list_repairs(enabled), *remap_findings(plan.remarks, plan.program, diagnostics.program)]
    return MigrationAttempt(result, [], repairs, list_signature_changes(diagnostics.program, result))
