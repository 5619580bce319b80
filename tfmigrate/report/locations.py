"""Formats the locations of findings, and computes fingerprints that are stable when lines move."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tfmigrate.findings import Finding


def format_path(path: Path) -> str:
    """Return `path` relative to the working directory if it is inside it, and otherwise unchanged."""
    return _make_relative(path, os.getcwd())


def format_location(finding: Finding) -> str:
    cell = f"cell {finding.cell}:" if finding.cell else ""
    return f"{format_path(finding.path)}:{cell}{finding.line}:{finding.column}"


def format_headline(finding: Finding) -> str:
    return f"{format_location(finding)}: {finding.code} {finding.message}"


def append_advice(text: str, finding: Finding) -> str:
    return f"{text}\n{finding.advice}" if finding.advice else text


def format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def get_source_key(finding: Finding) -> str:
    """Return the source line of `finding` without whitespace."""
    return "".join(finding.source_line.split())


def compute_fingerprints(findings: Sequence[Finding]) -> list[str]:
    """Return a unique fingerprint for each of `findings`, which does not change when lines are inserted above it."""
    occurrences: Counter[tuple[str, str, str]] = Counter()
    result = []
    for finding in findings:
        key = (finding.code, format_path(finding.path), get_source_key(finding))
        occurrences[key] += 1
        result.append(hashlib.sha256(json.dumps([*key, occurrences[key]]).encode()).hexdigest()[:32])
    return result


@cache
def _make_relative(path: Path, directory: str) -> str:
    return (path.relative_to(directory) if path.is_relative_to(directory) else path).as_posix()
