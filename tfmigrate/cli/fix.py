"""`tfmigrate fix`."""

import sys
from pathlib import Path
from typing import Any

import click

from tfmigrate import run
from tfmigrate.cli.options import Options, add_shared_options
from tfmigrate.cli.terminal import show_progress_bar
from tfmigrate.engine.discovery import make_absolute
from tfmigrate.report.diff import iter_patch_lines
from tfmigrate.report.locations import format_count, format_path
from tfmigrate.report.summary import format_summary
from tfmigrate.results import FixResult
from tfmigrate.settings import UsageError

DIFF_COLOURS = {b"+": b"\x1b[32m", b"-": b"\x1b[31m", b"@": b"\x1b[36m"}


@click.command()
@click.option("--diff", is_flag=True, help="Show the rewrite as a patch, and write nothing.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Write a migrated copy to a new folder.")
@click.option("--bridge/--no-bridge", default=None, help="Run what cannot go native on compat.v1 (on), or leave it.")
@click.option("--exit-non-zero-on-fix", is_flag=True, help="Exit 1 if a file changed, even with nothing left to do.")
@add_shared_options
def fix(diff: bool, out: Path | None, exit_non_zero_on_fix: bool, **shared: Any) -> None:
    """Rewrite TensorFlow 1 code to TensorFlow 2, in place.

    Each program changes whole or not at all. The originals are saved, and `tfmigrate undo` restores them.
    """
    options = Options(**shared)
    if out and (diff or options.reads_stdin):
        raise UsageError("--out cannot be combined with --diff or standard input")
    options.apply_baseline([])  # a bad baseline must stop the run before any file changes
    code_on_stdout = diff or options.reads_stdin
    arguments = options.build_run_arguments()
    with show_progress_bar(not options.quiet) as progress:
        result = run.fix(**arguments, progress=progress, write=not code_on_stdout, out=out)
    if diff:
        _show_diff(result)
    elif options.reads_stdin:
        _echo_source(result, options.stdin)

    findings = options.apply_baseline(result.findings)
    options.write_findings(findings, err=code_on_stdout)
    options.print_message(format_summary(result, len(findings)) + _format_footer(result, diff, out), err=code_on_stdout)
    for failure in result.failures:
        click.echo(f"Error: {failure}", err=True)
    changed = bool(result.changes) and (diff or exit_non_zero_on_fix) and not options.exit_zero
    sys.exit(2 if result.failures else options.get_exit_code(findings) or int(changed))


def _format_footer(result: FixResult, diff: bool, out: Path | None) -> str:
    files_text = format_count(len(result.changes), "file")
    if out:
        return f"\nWrote the copy to {out}, with {files_text} changed."
    if not result.changes:
        return ""
    if result.journal is None:
        return f"\nWould change {files_text}." if diff else ""
    directory = "" if Path.cwd().is_relative_to(result.journal) else f" {format_path(result.journal)}"
    undo_command = f"tfmigrate undo{directory}"
    return f"\nChanged {files_text}. `tfmigrate verify SCRIPT` compares before and after; `{undo_command}` goes back."


def _show_diff(result: FixResult) -> None:
    color = click.get_current_context().color
    colours = DIFF_COLOURS if (sys.stdout.isatty() if color is None else color) else {}
    for path, (before, after) in sorted(result.changes.items()):
        lines = iter_patch_lines(path, before, after)
        styled_lines = (colours[line[:1]] + line[:-1] + b"\x1b[0m\n" if line[:1] in colours else line for line in lines)
        click.echo(b"".join(styled_lines), nl=False)


def _echo_source(result: FixResult, stdin: dict[Path, bytes]) -> None:
    """Write the whole file to stdout, even if unchanged, because an editor replaces its buffer with the output."""
    ((name, data),) = stdin.items()
    other_paths = sorted(result.changes.keys() - {make_absolute(name)})
    click.echo(result.changes[make_absolute(name)][1] if result.changes and not other_paths else data, nl=False)
    if other_paths:
        raise UsageError(
            f"the rewrite also needs {format_path(other_paths[0])}; save the code and run `fix` on the file"
        )
