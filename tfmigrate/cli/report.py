"""`tfmigrate report`."""

import sys
from pathlib import Path

import click

from tfmigrate import run
from tfmigrate.cli.options import FILE, OutputFile, write_output
from tfmigrate.cli.terminal import show_progress_bar
from tfmigrate.engine.configuration import Configuration
from tfmigrate.report.html_plan import render_plan_page
from tfmigrate.settings import INTERNAL_ERROR


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(readable=False))
@click.option("--html", type=OutputFile(), required=True, help="The page to write.")
@click.option("--config", type=FILE, help="Read the settings from this file.")
@click.option("-j", "--jobs", type=click.IntRange(min=1), help="Processes to use (one for each core).")
def report(paths: tuple[str, ...], html: Path, config: Path | None, jobs: int | None) -> None:
    """Write one page that shows what `fix` would do and what would be left. No code changes."""
    paths = paths or (".",)
    configuration = Configuration(file=config)
    with show_progress_bar() as progress:
        check_result = run.check(paths, configuration=configuration, jobs=jobs, progress=progress)
        fix_result = run.fix(paths, write=False, configuration=configuration, jobs=jobs, progress=progress)
    write_output(html, render_plan_page(check_result.findings, fix_result))
    click.echo(f"Wrote {html}.")
    if fix_result.failures or any(finding.code == INTERNAL_ERROR for finding in fix_result.findings):
        click.echo("Error: some programs could not be planned; the page names them.", err=True)
        sys.exit(2)
