"""Formats a verdict as text, for the terminal and for the HTML page."""

from collections.abc import Iterator

from tfmigrate.report.locations import format_count
from tfmigrate.verify.difference import Difference
from tfmigrate.verify.record import FINAL_STEP, RunRecord, SourceLocation
from tfmigrate.verify.verdict import Verdict

SIDES = ("original", "migrated")
_MAX_STDERR_LINES = 12


def format_headline(verdict: Verdict) -> str:
    if verdict.status == "same":
        return "Same results."
    if verdict.status == "different":
        return f"Different results, first {_format_step(verdict.differences[0])}."
    failed_sides = [side for side, run in _list_labeled_runs(verdict) if run.error]
    if failed_sides:
        return f"Could not verify: the {' and the '.join(failed_sides)} program did not finish."
    return "Could not verify: there is nothing to compare. The program trained nothing and printed or logged no number."


def format_run_summary(verdict: Verdict) -> list[str]:
    """Return lines that state the TensorFlow version of each run, and the counts of compared values."""
    original, migrated = verdict.original, verdict.migrated
    bridge_note = "through the bridge, " * (not original.tensorflow_version.startswith("1."))
    lines = [
        f"The original ran {bridge_note}on {_format_version(original)}; "
        f"the migrated program on {_format_version(migrated)}.",
        f"Compared {format_count(min(len(original.steps), len(migrated.steps)), 'training step')}, "
        f"{format_count(verdict.step_result_count, 'step result')}, "
        f"{format_count(verdict.trained_variables, 'trained variable')} "
        f"and {format_count(verdict.printed_number_count, 'printed or logged number')}.",
    ]
    if bridge_note and migrated.used_session:
        lines.append("The migrated program is bridged too, so only --tf1-python can test the bridge itself.")
    return lines


def iter_detail_sections(verdict: Verdict) -> Iterator[tuple[str, list[str]]]:
    """Yield a heading and its lines for the first difference of each kind, and for the error of each run."""
    seen_kinds = set()
    for difference in verdict.differences:
        kind = difference.subject.split()[0]
        if kind not in seen_kinds:
            seen_kinds.add(kind)
            yield f"{difference.subject}, {_format_step(difference)}", list(_iter_difference_lines(verdict, difference))
    for side, run in _list_labeled_runs(verdict):
        if run.error:
            context = (
                [_format_location("at", run.error_location)]
                if run.error_location
                else run.stderr.splitlines()[-_MAX_STDERR_LINES:]
            )
            yield f"the {side} program stopped", [*run.error.strip().splitlines()[-_MAX_STDERR_LINES:], *context]


def _iter_difference_lines(verdict: Verdict, difference: Difference) -> Iterator[str]:
    for (side, run), value, location in zip(
        _list_labeled_runs(verdict), difference.values, difference.locations, strict=True
    ):
        yield f"{side}: {value}"
        if location:
            yield "  " + _format_location("made at", location)
        if 0 < difference.step <= len(run.steps) and (step_location := run.steps[difference.step - 1].location):
            yield "  " + _format_location("step at", step_location)


def _list_labeled_runs(verdict: Verdict) -> list[tuple[str, RunRecord]]:
    return list(zip(SIDES, (verdict.original, verdict.migrated), strict=True))


def _format_location(label: str, location: SourceLocation) -> str:
    return f"{label} {location.label}: {location.source_line}"


def _format_version(run: RunRecord) -> str:
    return (
        f"TensorFlow {run.tensorflow_version}" if run.tensorflow_version else "a Python where TensorFlow did not start"
    )


def _format_step(difference: Difference) -> str:
    if difference.step == FINAL_STEP:
        return "at the end"
    return f"at step {difference.step}" if difference.step else "before any training step"
