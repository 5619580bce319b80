"""Maps the locations of findings from one version of a program to another."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache

from tfmigrate.analysis.project import Program
from tfmigrate.findings import Finding
from tfmigrate.source.file import SourceFile


def remap_findings(findings: Iterable[Finding], old: Program, new: Program) -> list[Finding]:
    get_line_map = cache(_build_line_map)
    result = []
    for item in findings:
        before, after = old.get_source(item.path), new.get_source(item.path)
        if isinstance(before, SourceFile) and isinstance(after, SourceFile) and before.text != after.text:
            line = get_line_map(before, after).get((item.cell, item.line), 1)
            text = after.lines[line - 1]
            shift = len(text) - len(text.lstrip()) - len(item.source_line) + len(item.source_line.lstrip())
            is_unchanged = text.strip() == item.source_line.strip()
            start = item.column + shift if is_unchanged else len(text) - len(text.lstrip()) + 1
            end = item.end_column + shift if is_unchanged and item.end_line == item.line else len(text) + 1
            item = after.create_finding_at((line, start), (line, end), item.code, item.message, item.advice)
        result.append(item)
    return result


def _build_line_map(before: SourceFile, after: SourceFile) -> dict[tuple[int, int], int]:
    """Map each old cell and line to a line of the new text."""
    matcher = SequenceMatcher(None, [line.strip() for line in before.lines], [line.strip() for line in after.lines])
    lines = {}
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for offset, old in enumerate(range(old_start, old_end)):
            location = before.create_finding_at((old + 1, 1), (old + 1, 1), "", "")
            lines[location.cell, location.line] = max(min(new_start + offset, new_end - 1), 0) + 1
    return lines
