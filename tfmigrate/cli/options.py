"""The options that `check` and `fix` share."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from tfmigrate.analysis import catalogue
from tfmigrate.cli.terminal import configure_terminal
from tfmigrate.engine.configuration import ERAS, Configuration
from tfmigrate.engine.discovery import SUFFIXES
from tfmigrate.findings import Finding
from tfmigrate.report.baseline import Baseline
from tfmigrate.report.formats import FORMATS, STATISTICS_FORMATS, TEXT_FORMATS
from tfmigrate.settings import INTERNAL_ERROR, UsageError

FILE = click.Path(dir_okay=False, path_type=Path)


class OutputFile(click.Path):
    """An output path. Source files are rejected, so that a mistyped command cannot overwrite one."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False, readable=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if Path(value).suffix in SUFFIXES:
            self.fail(f"it takes the file to write, and {value} is code", param, ctx)
        return super().convert(value, param, ctx)


def write_output(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def complete_rules(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
    prefix, comma, last = incomplete.rpartition(",")
    return [
        CompletionItem(prefix + comma + code, help=rule.name)
        for code, rule in catalogue.load_rules().items()
        if code.startswith(last.upper())
    ]


def _make_rules_option[Command: Callable[..., None]](name: str, help: str) -> Callable[[Command], Command]:
    return click.option(name, metavar="RULES", multiple=True, shell_complete=complete_rules, help=help)


def add_shared_options[Command: Callable[..., None]](command: Command) -> Command:
    """Add the shared options to `command`, which receives them as keyword arguments for `Options`."""
    decorators: list[Callable[[Command], Command]] = [
        click.argument("paths", nargs=-1, type=click.Path(allow_dash=True, readable=False)),
        _make_rules_option("--select", "Only these rules: codes, prefixes or names, split by commas."),
        _make_rules_option("--extend-select", "These rules as well as the configured ones."),
        _make_rules_option("--ignore", "Not these rules."),
        click.option("--per-file-ignores", metavar="PATTERN:RULE", multiple=True, help="Not this rule in these files."),
        click.option("--exclude", metavar="PATTERNS", multiple=True, help="Skip these, in place of the configured."),
        click.option("--extend-exclude", metavar="PATTERNS", multiple=True, help="Skip these as well."),
        click.option("--force-exclude/--no-force-exclude", default=None, help="Skip excluded files even if named."),
        click.option("--respect-gitignore/--no-respect-gitignore", default=None, help="Skip what git ignores (on)."),
        click.option("--era", type=click.Choice(ERAS), help="The TensorFlow that the code was written for (auto)."),
        click.option("--config", type=FILE, help="Use this file's [tool.tfmigrate] for every file."),
        click.option("--isolated", is_flag=True, help="Read no configuration file."),
        click.option("--stdin-filename", type=FILE, help="Read standard input, as if it were this file."),
        click.option(
            "--output-format",
            type=click.Choice(list(FORMATS)),
            default="full",
            envvar="TFMIGRATE_OUTPUT_FORMAT",
            help="How findings are written (full).",
        ),
        click.option("-o", "--output-file", type=OutputFile(), help="Write the findings to this file."),
        click.option("--statistics", is_flag=True, help="Count the findings of each rule."),
        click.option("--baseline", type=FILE, help="Pass the findings that this file knows."),
        click.option("--exit-zero", is_flag=True, help="Exit 0 even if findings remain."),
        click.option("--color", type=click.Choice(["auto", "always", "never"]), default="auto", help="(auto)"),
        click.option("-q", "--quiet", is_flag=True, help="Write only the findings."),
        click.option("-j", "--jobs", type=click.IntRange(min=1), help="Processes to use (one for each core)."),
        click.option("--no-cache", is_flag=True, envvar="TFMIGRATE_NO_CACHE", help="Neither read nor write the cache."),
    ]
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


@dataclass
class Options:
    paths: tuple[str, ...]
    select: tuple[str, ...]
    extend_select: tuple[str, ...]
    ignore: tuple[str, ...]
    per_file_ignores: tuple[str, ...]
    exclude: tuple[str, ...]
    extend_exclude: tuple[str, ...]
    force_exclude: bool | None
    respect_gitignore: bool | None
    era: str | None
    config: Path | None
    isolated: bool
    stdin_filename: Path | None
    output_format: str
    output_file: Path | None
    statistics: bool
    baseline: Path | None
    exit_zero: bool
    color: str
    quiet: bool
    jobs: int | None
    no_cache: bool
    bridge: bool | None = None

    def __post_init__(self) -> None:
        configure_terminal(self.color)
        if self.statistics and self.output_format not in STATISTICS_FORMATS:
            raise UsageError(f"--statistics works with these output formats: {', '.join(STATISTICS_FORMATS)}")
        if self.config and self.isolated:
            raise UsageError("--config and --isolated contradict each other")
        if self.reads_stdin and set(self.paths) - {"-"}:
            raise UsageError("give either paths or standard input, not both")

    @property
    def reads_stdin(self) -> bool:
        return "-" in self.paths or self.stdin_filename is not None

    @cached_property
    def stdin(self) -> dict[Path, bytes]:
        return {self.stdin_filename or Path("<stdin>.py"): sys.stdin.buffer.read()} if self.reads_stdin else {}

    def build_run_arguments(self) -> dict[str, Any]:
        """Return the keyword arguments that `run.check` and `run.fix` share."""
        return {
            "paths": [] if self.reads_stdin else self.paths or ["."],
            "contents": self.stdin,
            "configuration": Configuration(self._build_overrides(), file=self.config, isolated=self.isolated),
            "jobs": self.jobs,
            "cache": not self.no_cache,
        }

    def apply_baseline(self, findings: Sequence[Finding]) -> list[Finding]:
        if self.baseline is None:
            return list(findings)
        return Baseline(self.baseline).filter_new_findings(findings)

    def write_findings(self, findings: Sequence[Finding], *, err: bool = False) -> None:
        text = (STATISTICS_FORMATS if self.statistics else FORMATS)[self.output_format](findings)
        if self.output_file is None:
            click.echo(text, nl=False, err=err)
        else:
            write_output(self.output_file, click.unstyle(text).encode())

    def print_message(self, text: str, *, err: bool = False) -> None:
        """Print `text` unless `quiet` is set. Use stderr if `err` is set or the output format is machine-readable."""
        if not self.quiet:
            click.echo(text, err=err or self.output_format not in TEXT_FORMATS)

    def get_exit_code(self, findings: Sequence[Finding]) -> int:
        if any(finding.code == INTERNAL_ERROR for finding in findings):
            return 2
        return int(bool(findings) and not self.exit_zero)

    def _build_overrides(self) -> dict[str, object]:
        per_file: dict[str, list[str]] = {}
        for item in _split_commas(self.per_file_ignores):
            pattern, colon, rule = item.rpartition(":")
            if not colon:
                raise UsageError(f"--per-file-ignores takes PATTERN:RULE, not `{item}`")
            per_file.setdefault(pattern, []).append(rule)
        values: dict[str, object] = {
            "select": _split_commas(self.select),
            "extend-select": _split_commas(self.extend_select),
            "ignore" if self.select else "extend-ignore": _split_commas(self.ignore),
            "extend-per-file-ignores": per_file,
            "exclude": _split_commas(self.exclude),
            "extend-exclude": _split_commas(self.extend_exclude),
            "force-exclude": self.force_exclude,
            "respect-gitignore": self.respect_gitignore,
            "era": self.era,
            "bridge": self.bridge,
        }
        overrides = {key: value for key, value in values.items() if value or value is False}
        # As in ruff, --select resets the configured `ignore`.
        return {"ignore": []} | overrides if self.select else overrides


def _split_commas(values: Sequence[str]) -> list[str]:
    return [item.strip() for value in values for item in value.split(",") if item.strip()]
