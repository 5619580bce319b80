"""`tfmigrate undo`."""

import sys
from pathlib import Path

import click

from tfmigrate import run
from tfmigrate.report.locations import format_path
from tfmigrate.report.text import escape_controls


@click.command()
@click.argument("folder", default=".", type=click.Path(exists=True, path_type=Path))
def undo(folder: Path) -> None:
    """Restore what the latest `fix` changed in FOLDER.

    A program with a file that was edited since is left as it is. Run it again to take back the fix before.
    """
    result = run.undo(folder)
    for verb, paths in (("Restored", result.restored), ("Removed", result.removed)):
        for path in paths:
            click.echo(f"{verb} {escape_controls(format_path(path))}")
    for path, importer in result.kept.items():
        click.echo(escape_controls(f"Kept {format_path(path)}, which {format_path(importer)} needs"))
    for reason in result.refused:
        click.echo(f"Not undone: {escape_controls(reason)}", err=True)
    if not (result.restored or result.removed or result.refused):
        click.echo("The files are back as they were before the fix.")
    sys.exit(int(bool(result.refused)))
