"""The machine-readable formats: JSON, GitHub annotations, GitLab Code Quality, SARIF and JUnit."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

from tfmigrate import __version__
from tfmigrate.analysis import catalogue
from tfmigrate.findings import Finding
from tfmigrate.report.locations import (
    append_advice,
    compute_fingerprints,
    format_count,
    format_headline,
    format_location,
    format_path,
)
from tfmigrate.report.text import escape_controls

SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
SARIF_TEXT_LIMIT = 1024  # GitHub's, on a rule's descriptions


def format_json(findings: Sequence[Finding]) -> str:
    return _dump_json(
        [
            {
                "code": finding.code,
                "name": catalogue.load_rules()[finding.code].name,
                "message": finding.message,
                "advice": finding.advice,
                "filename": format_path(finding.path),
                "cell": finding.cell or None,
                "location": {"row": finding.line, "column": finding.column},
                "end_location": {"row": finding.end_line, "column": finding.end_column},
                "source_line": finding.source_line,
            }
            for finding in findings
        ]
    )


def format_json_statistics(findings: Sequence[Finding]) -> str:
    counts = Counter(sorted(finding.code for finding in findings)).most_common()
    return _dump_json(
        [{"code": code, "name": catalogue.load_rules()[code].name, "count": count} for code, count in counts]
    )


def format_github(findings: Sequence[Finding]) -> str:
    lines = []
    for finding in findings:
        line, column, end_line, end_column = _get_file_span(finding)
        properties = {"title": f"tfmigrate ({finding.code})", "file": format_path(finding.path)}
        properties |= {"line": str(line), "endLine": str(end_line)}
        if line == end_line:
            properties |= {"col": str(column), "endColumn": str(end_column)}
        property_text = ",".join(
            f"{name}={_escape_annotation(value).replace(':', '%3A').replace(',', '%2C')}"
            for name, value in properties.items()
        )
        lines.append(
            f"::error {property_text}::{_escape_annotation(append_advice(format_headline(finding), finding))}\n"
        )
    if findings:  # GitHub shows only the first ten
        lines.append(f"tfmigrate: {format_count(len(findings), 'finding')}\n")
    return "".join(lines)


def format_gitlab(findings: Sequence[Finding]) -> str:
    items = []
    for finding, fingerprint in zip(findings, compute_fingerprints(findings), strict=True):
        line, _, end_line, _ = _get_file_span(finding)
        items.append(
            {
                "description": f"{finding.code} {_format_file_message(finding)}",
                "check_name": finding.code,
                "fingerprint": fingerprint,
                "severity": "major",
                "location": {"path": format_path(finding.path), "lines": {"begin": line, "end": end_line}},
            }
        )
    return _dump_json(items)


def format_sarif(findings: Sequence[Finding]) -> str:
    rules = [_make_sarif_rule(code) for code in sorted({finding.code for finding in findings})]
    run = {
        "tool": {"driver": {"name": "tfmigrate", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_make_sarif_result, findings, compute_fingerprints(findings), strict=False)),
    }
    return _dump_json({"$schema": SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


def format_junit(findings: Sequence[Finding]) -> str:
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    def make_totals(failures: int) -> dict[str, str]:
        return {"tests": str(max(failures, 1)), "failures": str(failures), "errors": "0"}

    root = Element("testsuites", make_totals(len(findings)), name="tfmigrate")
    for path, grouped in groupby(findings, key=lambda finding: escape_controls(format_path(finding.path))):
        group = list(grouped)
        suite = SubElement(root, "testsuite", make_totals(len(group)), name=path)
        for finding in group:
            case = SubElement(
                suite, "testcase", name=escape_controls(f"{finding.code} at {format_location(finding)}"), classname=path
            )
            failure = SubElement(case, "failure", message=escape_controls(finding.message), type=finding.code)
            failure.text = "\n".join(
                escape_controls(text) for text in (format_headline(finding), finding.advice) if text
            )
    if not findings:  # CI servers reject a report with no tests
        suite = SubElement(root, "testsuite", make_totals(0), name="tfmigrate")
        SubElement(suite, "testcase", name="no findings", classname="tfmigrate")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="us-ascii").decode()}\n'


def _make_sarif_rule(code: str) -> dict[str, object]:
    rule = catalogue.load_rules()[code]
    return {
        "id": code,
        "name": rule.name,
        "shortDescription": {"text": rule.name.replace("-", " ").capitalize()},
        "fullDescription": {"text": rule.why.strip()[:SARIF_TEXT_LIMIT]},
        "help": {"text": f"{rule.why.strip()}\n\n{rule.advice}".strip()},
    }


def _make_sarif_result(finding: Finding, fingerprint: str) -> dict[str, object]:
    path = format_path(finding.path)
    uri = finding.path.as_uri() if path == finding.path.as_posix() else quote(path, errors="surrogateescape")
    region = dict(zip(("startLine", "startColumn", "endLine", "endColumn"), _get_file_span(finding), strict=True))
    return {
        "ruleId": finding.code,
        "level": "error",
        "message": {"text": append_advice(_format_file_message(finding), finding)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    }


def _get_file_span(finding: Finding) -> tuple[int, int, int, int]:
    """Return the span of `finding`, or the start of the file for a notebook, whose cell lines are not file lines."""
    return (1, 1, 1, 1) if finding.cell else (finding.line, finding.column, finding.end_line, finding.end_column)


def _format_file_message(finding: Finding) -> str:
    return f"cell {finding.cell}, line {finding.line}: {finding.message}" if finding.cell else finding.message


def _escape_annotation(text: str) -> str:
    return escape_controls(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _dump_json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"
