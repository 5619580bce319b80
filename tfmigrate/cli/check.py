"""`tfmigrate check`."""

import sys
from pathlib import Path
from typing import Any

import click

from tfmigrate import run
from tfmigrate.cli.options import Options, OutputFile, add_shared_options
from tfmigrate.cli.terminal import show_progress_bar
from tfmigrate.report.baseline import Baseline
from tfmigrate.report.locations import format_count
from tfmigrate.settings import INTERNAL_ERROR


@click.command()
@add_shared_options
@click.option("--write-baseline", type=OutputFile(), help="Record today's findings in this file, for --baseline.")
def check(write_baseline: Path | None, **shared: Any) -> None:
    """Report TensorFlow 1 code, and change nothing.

    PATHS are Python files, notebooks and folders: by default the current folder, and `-` for standard input.
    """
    options = Options(**shared)
    arguments = options.build_run_arguments()  # which may wait for standard input
    with show_progress_bar(not options.quiet) as progress:
        result = run.check(**arguments, progress=progress)
    if write_baseline:
        Baseline(write_baseline).write_findings(result.findings, result.files)
        findings = [finding for finding in result.findings if finding.code == INTERNAL_ERROR]
        summary = f"Recorded {format_count(len(result.findings) - len(findings), 'finding')} in {write_baseline}."
    else:
        findings = options.apply_baseline(result.findings)
        summary = _format_summary(len(findings), len(result.findings) - len(findings), len(result.files))
    options.write_findings(findings)
    options.print_message(summary)
    sys.exit(options.get_exit_code(findings))


def _format_summary(new_count: int, baseline_count: int, file_count: int) -> str:
    if not file_count:
        return "No Python files or notebooks to check."
    findings_text = (
        format_count(new_count, "new finding" if baseline_count else "finding")
        if new_count or baseline_count
        else "no findings"
    )
    baseline = f", {baseline_count} in the baseline" if baseline_count else ""
    hint = " `tfmigrate fix --diff` shows the rewrite, and `tfmigrate rule CODE` explains a rule." if new_count else ""
    return f"Checked {format_count(file_count, 'file')}: {findings_text}{baseline}.{hint}"
