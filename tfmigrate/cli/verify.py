"""`tfmigrate verify`."""

import platform
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tfmigrate.cli.options import OutputFile, write_output
from tfmigrate.cli.terminal import configure_terminal
from tfmigrate.engine.discovery import make_absolute
from tfmigrate.report.locations import format_path
from tfmigrate.report.text import escape_controls
from tfmigrate.settings import UsageError

if TYPE_CHECKING:
    from tfmigrate.verify.verdict import Verdict

EXIT_CODES = {"same": 0, "different": 1, "unverified": 2}
COLOURS = {"same": "green", "different": "red", "unverified": "yellow"}
TOLERANCE = click.FloatRange(min=0, max=float("inf"), max_open=True)


@click.command(context_settings={"show_default": True})
@click.argument("script", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("arguments", nargs=-1, metavar="[-- ARGS]")
@click.option("--steps", type=click.IntRange(min=1), help="Stop both sides after this many training steps.")
@click.option("--against", metavar="GIT_REF", help="Take the original from this commit, not from what `fix` saved.")
@click.option("--tf1-python", metavar="PATH", help="Run the original on this Python, which has TensorFlow 1.")
@click.option("--root", type=click.Path(exists=True, file_okay=False, path_type=Path), help="The folder to copy.")
@click.option("--rtol", type=TOLERANCE, default=2e-3, help="Relative tolerance of printed and returned numbers.")
@click.option("--atol", type=TOLERANCE, default=2e-5, help="Absolute tolerance of every number.")
@click.option("--weight-rtol", type=TOLERANCE, default=0.02, help="Tolerance of a variable, against how far it moved.")
@click.option("--timeout", type=click.FloatRange(min=0, min_open=True), default=600, help="Seconds for each side.")
@click.option("--no-sandbox", is_flag=True, help="Let the program change real files outside its copy.")
@click.option("--html", type=OutputFile(), help="Write a page with both runs' curves.")
def verify(
    script: Path,
    arguments: tuple[str, ...],
    steps: int | None,
    against: str | None,
    tf1_python: str | None,
    root: Path | None,
    rtol: float,
    atol: float,
    weight_rtol: float,
    timeout: float,
    no_sandbox: bool,
    html: Path | None,
) -> None:
    """Run SCRIPT before and after its migration, and compare the results.

    This runs your code, twice, each time in a temporary copy of the project with unseeded randomness frozen.
    Writes outside that copy are redirected or denied.
    Exits 0 for the same results, 1 for different ones, and 2 if it could not tell.
    """
    configure_terminal("auto")
    if find_spec("tensorflow") is None:
        raise UsageError(
            f"verify needs TensorFlow, which {sys.executable} (Python {platform.python_version()}) lacks.\n"
            "TensorFlow has no build for Python 3.15. In a clone of tfmigrate, install the `verify` extra on 3.14:\n"
            "  uv tool install --python 3.14 '.[verify]'\n"
            "or, in an environment with Python 3.14 and your project's packages:\n"
            "  pip install '.[verify]'"
        )
    # These need NumPy, which comes with TensorFlow.
    from tfmigrate.verify import page, runner
    from tfmigrate.verify.difference import Tolerances

    request = runner.VerifyRequest(
        script=make_absolute(script),
        arguments=arguments,
        root=root and root.resolve(),
        against=against,
        tf1_python=tf1_python and _find_interpreter(tf1_python),
        steps=steps,
        timeout=timeout,
        tolerances=Tolerances(rtol, atol, weight_rtol),
        use_sandbox=not no_sandbox,
    )
    verdict = runner.verify_script(request)
    _print_verdict(verdict)
    if html:
        write_output(html, page.render_verdict_page(format_path(request.script), verdict))
    sys.exit(EXIT_CODES[verdict.status])


def _find_interpreter(name: str) -> str:
    executable = shutil.which(name)
    if executable is None:
        raise UsageError(f"--tf1-python: {name} is not a program that can be run")
    return str(Path(executable).absolute())  # not resolved: a virtual environment's Python is a link


def _print_verdict(verdict: Verdict) -> None:
    from tfmigrate.verify import summary

    click.secho(summary.format_headline(verdict), fg=COLOURS[verdict.status], bold=True)
    click.echo("\n".join(summary.format_run_summary(verdict)))
    for heading, lines in summary.iter_detail_sections(verdict):
        click.secho(f"\n{escape_controls(heading)}", bold=True)
        click.echo("\n".join(f"  {escape_controls(line)}" for line in lines))
