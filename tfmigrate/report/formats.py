"""The output formats, by the name that `--output-format` takes."""

from collections.abc import Callable, Sequence

from tfmigrate.findings import Finding
from tfmigrate.report import machine, text

Formatter = Callable[[Sequence[Finding]], str]

TEXT_FORMATS: dict[str, Formatter] = {"full": text.format_full, "concise": text.format_concise}
FORMATS: dict[str, Formatter] = TEXT_FORMATS | {
    "json": machine.format_json,
    "github": machine.format_github,
    "gitlab": machine.format_gitlab,
    "sarif": machine.format_sarif,
    "junit": machine.format_junit,
}
STATISTICS_FORMATS: dict[str, Formatter] = {
    "full": text.format_statistics,
    "concise": text.format_statistics,
    "json": machine.format_json_statistics,
}
