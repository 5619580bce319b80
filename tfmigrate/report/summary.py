"""The summary of `fix`: the native programs, the bridged ones, and those that need manual changes."""

from collections.abc import Iterable

from click import style

from tfmigrate.findings import Outcome
from tfmigrate.report.locations import format_count, format_headline, format_path
from tfmigrate.report.text import escape_controls
from tfmigrate.results import FixResult

HEADINGS = {
    "native": ("Native TensorFlow 2", "green"),
    "bridged": ("Bridged: runs on compat.v1, and goes native once its blockers are changed", "yellow"),
    "manual": ("Needs a person", "red"),
}
MAX_SHOWN_BLOCKERS = 3  # for each program; all of them are among the findings


def format_summary(result: FixResult, remaining_count: int) -> str:
    outcomes = result.outcomes
    lines = _format_section("Rolled back first, because an earlier fix was interrupted", result.recovered)
    for status, (heading, colour) in HEADINGS.items():
        programs = [line for outcome in outcomes if outcome.status == status for line in _format_program(outcome)]
        lines += _format_section(heading, programs, colour)
    upgraded = (format_path(path) for outcome in outcomes if outcome.status == "clean" for path in outcome.changes)
    lines += _format_section("Upgraded, except for code that you edited", upgraded)
    lines += _format_section("Repairs, and other changes to review", (r for o in outcomes for r in o.repairs))
    lines += _format_section(
        "Changed signatures: update any callers outside the project", (s for o in outcomes for s in o.signatures)
    )
    if packages := sorted({package for outcome in outcomes for package in outcome.packages}):
        lines += _format_section("The result needs", [f"pip install {' '.join(packages)}"])
    return "\n".join([*lines, _format_totals(result, remaining_count)])


def _format_section(heading: str, items: Iterable[str], colour: str | None = None) -> list[str]:
    lines = [f"  {escape_controls(item)}" for item in items]
    return [style(heading, fg=colour, bold=True), *lines, ""] if lines else []


def _format_program(outcome: Outcome) -> list[str]:
    changed_count = len(outcome.changes.keys() & outcome.paths)
    notes = [f"{format_count(changed_count, 'file')} rewritten" if changed_count else "not changed"]
    if outcome.remaining:
        notes.append(f"{format_count(len(outcome.remaining), 'finding')} left")
    lines = [f"{outcome.name} ({', '.join(notes)})"]
    lines += [f"  {format_headline(blocker)}" for blocker in outcome.blockers[:MAX_SHOWN_BLOCKERS]]
    if len(outcome.blockers) > MAX_SHOWN_BLOCKERS:
        lines.append(f"  and {format_count(len(outcome.blockers) - MAX_SHOWN_BLOCKERS, 'more blocker')}")
    return lines


def _format_totals(result: FixResult, remaining: int) -> str:
    native, bridged, manual = (sum(outcome.status == status for outcome in result.outcomes) for status in HEADINGS)
    if not (native or bridged or manual or remaining or result.failures):
        return f"Nothing to migrate in {format_count(len(result.files), 'file')}."
    programs = format_count(native + bridged + manual, "program")
    findings = format_count(remaining, "finding")
    return f"{programs}: {native} native, {bridged} bridged, {manual} for a person. {findings} left."
