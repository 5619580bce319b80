"""The page of `tfmigrate report`: the planned changes, and the remaining manual work."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tfmigrate.analysis import catalogue
from tfmigrate.findings import Finding, Outcome
from tfmigrate.report.html import Content, Markup, render_page, render_table, render_tag
from tfmigrate.report.html_diff import render_diff
from tfmigrate.report.locations import format_count, format_location, format_path
from tfmigrate.results import FixResult

_STATUSES = {"native": "would go native", "bridged": "would be bridged", "manual": "would need a person"}


def render_plan_page(findings: Sequence[Finding], result: FixResult) -> bytes:
    """Render the page from the `findings` of the original code and the `result` of a dry run of `fix`."""
    programs = [outcome for status in reversed(_STATUSES) for outcome in result.outcomes if outcome.status == status]
    cards = [
        render_tag("div", render_tag("b", sum(o.status == status for o in programs), class_=status), label)
        for status, label in _STATUSES.items()
    ]
    cards.append(
        render_tag(
            "div", render_tag("b", f"{len(findings)} → {len(result.findings)}"), "findings, before and after fix"
        )
    )
    scope = f"{format_count(len(programs), 'program')} to migrate in {format_count(len(result.files), 'file')}."
    return render_page(
        "TensorFlow 2 migration report",
        render_tag("p", scope, " Nothing has been changed.", class_="muted"),
        render_tag("div", cards, class_="cards"),
        (render_tag("p", failure, class_="manual") for failure in result.failures),
        _render_section("Blockers, by the programs that they hold back", _render_blockers(programs)),
        render_tag(
            "div",
            _render_section("Findings by rule", _render_rule_counts(findings, result.findings)),
            _render_section("Findings by folder", _render_directory_counts(findings, result.findings)),
            class_="columns",
        ),
        _render_section("Programs", [_render_program(outcome) for outcome in programs]),
    )


def _render_section(heading: str, content: Content) -> Content:
    return render_tag("section", render_tag("h2", heading), content) if content else ()


def _render_blockers(programs: list[Outcome]) -> Content:
    by_message: dict[str, dict[str, list[Finding]]] = defaultdict(lambda: defaultdict(list))
    for outcome in programs:
        for blocker in outcome.blockers:
            by_message[blocker.message][outcome.name].append(blocker)
    rows = []
    for message, by_program in sorted(by_message.items(), key=lambda item: (-len(item[1]), item[0])):
        blockers = [blocker for group in by_program.values() for blocker in group]
        locations = (
            render_tag("p", render_tag("code", format_location(blocker), "  ", blocker.source_line.strip()))
            for blocker in blockers
        )
        details = render_tag(
            "details", render_tag("summary", format_count(len(blockers), "place"), class_="muted"), locations
        )
        rows.append((len(by_program), [message, details], blockers[0].advice))
    return render_table(["Programs", "Blocker", "What to change"], rows) if rows else ()


def _render_rule_counts(before: Sequence[Finding], after: Sequence[Finding]) -> Content:
    def format_rule(finding: Finding) -> str:
        return f"{finding.code} {catalogue.load_rules()[finding.code].name}"

    return _render_counts("Rule", Counter(map(format_rule, before)), Counter(map(format_rule, after)))


def _render_directory_counts(before: Sequence[Finding], after: Sequence[Finding]) -> Content:
    return _render_counts(
        "Folder", *(Counter(format_path(finding.path.parent) for finding in findings) for findings in (before, after))
    )


def _render_counts(heading: str, before: Counter[str], after: Counter[str]) -> Content:
    max_count = max(before.values(), default=1)
    rows = [
        (
            name,
            before[name],
            after[name],
            render_tag("span", class_="bar", style=f"width: {8 * before[name] / max_count:.2f}rem"),
        )
        for name in sorted({*before, *after}, key=lambda name: (-before[name], name))
    ]
    return render_table([heading, "Now", "After fix", ""], rows) if rows else ()


def _render_program(outcome: Outcome) -> Markup:
    counts = (
        f" · {format_count(len(outcome.changes), 'file')} to change, "
        f"{format_count(len(outcome.remaining), 'finding')} left"
    )
    status = render_tag("span", _STATUSES[outcome.status], class_=outcome.status)
    summary = render_tag(
        "summary", render_tag("b", outcome.name), " ", status, render_tag("span", counts, class_="muted")
    )
    return render_tag("details", summary, _render_program_details(outcome), class_="program")


def _render_program_details(outcome: Outcome) -> Iterator[Content]:
    notes = {
        "Repairs": outcome.repairs,
        "Changed signatures": outcome.signatures,
        "Packages that the result needs": outcome.packages,
        "Support code": [f"{format_path(path)}: {', '.join(sorted(names))}" for path, names in outcome.support.items()],
    }
    for heading, items in notes.items():
        if items:
            yield render_tag("h3", heading), render_tag("ul", (render_tag("li", item) for item in items))
    if outcome.remaining:
        rows = (
            (render_tag("code", format_location(finding)), finding.code, finding.message, finding.advice)
            for finding in sorted(outcome.remaining)
        )
        yield render_tag("h3", "Left to do"), render_table(["Place", "Rule", "Finding", "What to change"], rows)
    for path, after in sorted(outcome.changes.items()):
        if path in outcome.originals:
            yield render_tag("h3", format_path(path)), render_diff(path, outcome.originals[path], after)
        else:
            yield render_tag("h3", f"{format_path(path)} (new, written by tfmigrate)")
