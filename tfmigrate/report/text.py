"""The human-readable formats. They always contain colour codes, which `click.echo` strips if colour is disabled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from click import style

from tfmigrate.analysis import catalogue
from tfmigrate.findings import Finding
from tfmigrate.report.locations import format_location

SOURCE_WIDTH = 160  # of a longer line, only the part around the finding is shown
_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

# Styled once, because `style` is slow and a run may have thousands of findings.
_HEADLINE = f"{style('{}', bold=True)}: {style('{}', fg='red', bold=True)} {{}}"
_SOURCE = f"{style('{:>5} |', fg='blue')} {{}}"
_CARETS = f"{style('      |', fg='blue')} {{}}{style('{}', fg='red')}"
_HELP = f"      {style('help:', fg='cyan', bold=True)} {{}}"


def escape_controls(text: str) -> str:
    """Escape the control characters in `text`, so that it can neither control a terminal nor break a format."""
    return text if text.isprintable() else _CONTROL.sub(lambda match: ascii(match.group())[1:-1], text)


def format_concise(findings: Sequence[Finding]) -> str:
    return "".join(_format_headline(finding) + "\n" for finding in findings)


def format_full(findings: Sequence[Finding]) -> str:
    lines = []
    for finding in findings:
        lines.append(_format_headline(finding))
        if finding.source_line.strip():
            lines.extend(_format_excerpt(finding))
        if finding.advice:
            lines.append(_HELP.format(escape_controls(finding.advice)))
        lines.append("")
    return "".join(line + "\n" for line in lines)


def format_statistics(findings: Sequence[Finding]) -> str:
    return "".join(
        f"{count:>6}  {style(code, fg='red', bold=True)}  {catalogue.load_rules()[code].name}\n"
        for code, count in Counter(sorted(finding.code for finding in findings)).most_common()
    )


def _format_headline(finding: Finding) -> str:
    return _HEADLINE.format(escape_controls(format_location(finding)), finding.code, escape_controls(finding.message))


def _format_excerpt(finding: Finding) -> list[str]:
    line = finding.source_line.rstrip()
    start = finding.column - 1
    end = finding.end_column - 1 if finding.end_line == finding.line else len(line)
    left = max(0, start - SOURCE_WIDTH // 2) if len(line) > SOURCE_WIDTH else 0
    right = left + SOURCE_WIDTH
    indent = _get_display_width(line[left:start])
    carets = "^" * max(1, _get_display_width(line[left : min(end, right)]) - indent)
    excerpt = escape_controls(line[left:right]).expandtabs(4)
    return [_SOURCE.format(finding.line, excerpt), _CARETS.format(" " * indent, carets)]


def _get_display_width(text: str) -> int:
    text = escape_controls(text).expandtabs(4)
    return len(text) + (0 if text.isascii() else sum(unicodedata.east_asian_width(char) in "WF" for char in text))
