"""Runs the rules of this package."""

from tfmigrate.analysis.inference.evaluator import Evaluator
from tfmigrate.analysis.project import Program
from tfmigrate.checks import Diagnostic
from tfmigrate.checks.runtime import changed_arguments, promotion, ragged_arrays, removed_members, size_one_arrays
from tfmigrate.checks.runtime.chained_assignment import check_chained_assignments
from tfmigrate.checks.runtime.context import TypedFile
from tfmigrate.checks.runtime.hdf5_strings import check_string_reads
from tfmigrate.checks.runtime.integer_overflow import check_integer_conversions
from tfmigrate.checks.runtime.pandas_fallbacks import check_positional_keys, check_reductions
from tfmigrate.checks.runtime.start_method import check_start_method
from tfmigrate.source.file import SourceFile

_FILE_RULES = (
    size_one_arrays.check_scalar_conversions,
    ragged_arrays.check_array_conversions,
    removed_members.check_members,
    changed_arguments.check_arguments,
    check_start_method,
    check_chained_assignments,
    check_integer_conversions,
    check_positional_keys,
    check_reductions,
    check_string_reads,
)


def find_runtime_changes(scope: Program, files: list[SourceFile]) -> list[tuple[SourceFile, Diagnostic]]:
    """Return the diagnostics in `files`, with types inferred from all of `scope`."""
    evaluator = Evaluator(scope)
    typed_files = [TypedFile(evaluator, file) for file in scope.files]
    diagnostics = [(file, diagnostic) for file, diagnostic in promotion.check_promotions(typed_files) if file in files]
    for typed in typed_files:
        if typed.file in files:
            diagnostics += [(typed.file, diagnostic) for rule in _FILE_RULES for diagnostic in rule(typed)]
    return diagnostics
