"""Makes the original runnable: converts it to Python 3, and bridges it unless TensorFlow 1 is available."""

from pathlib import Path

from tfmigrate.analysis.project import Program, Project
from tfmigrate.engine.output import Destination
from tfmigrate.findings import Outcome
from tfmigrate.migrate import bridge_program
from tfmigrate.migrate.name_conflicts import resolve_name_conflicts
from tfmigrate.results import FixResult
from tfmigrate.settings import Settings, UsageError
from tfmigrate.source.file import SourceFile
from tfmigrate.source.imports import SUPPORT, update_imports


def find_program(script: Path) -> Program:
    for program in Project([script], [script]).find_programs():
        if script in program.paths:
            return program
    raise UsageError(f"{script.name} is not a script that tfmigrate migrates")


def convert_to_python3(script: Path) -> dict[Path, bytes]:
    program = find_program(script)
    sources = map(program.get_source, program.find_dependencies(script))
    files = [file for file in sources if isinstance(file, SourceFile) and file.is_python2]
    outcome = Outcome(program.name, program.paths, "native", {file.path: file.encode_text() for file in files})
    if names := {name for file in files for name in update_imports(file, file.text)[1]}:
        outcome.support[script.resolve().with_name(f"{SUPPORT}.py")] = names
    return _render_outcome_files(outcome)


def render_bridged_files(script: Path, settings: Settings) -> dict[Path, bytes]:
    """Return the bridged files of `script`. All rules apply, regardless of `settings`: a partial bridge cannot run."""
    program = find_program(script)
    outcome = bridge_program(program, Settings(era=settings.era, helpers=settings.helpers))
    if resolve_name_conflicts(program, outcome):
        raise UsageError(
            "the original cannot run through the bridge, because a module of yours is named tf1_bridge, tf1_contrib "
            "or tf2_support; rename it, or pass --tf1-python"
        )
    return _render_outcome_files(outcome)


def _render_outcome_files(outcome: Outcome) -> dict[Path, bytes]:
    """Return the changed files of `outcome`, and the support modules that they import."""
    result = FixResult([])
    Destination().write_outcomes([outcome], result)
    if result.failures:
        raise UsageError(f"cannot prepare the original: {result.failures[0]}")
    return {path: after for path, (_, after) in result.changes.items()}
