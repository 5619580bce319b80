"""Rewrites Python control flow on tensors, which TF1 could not run, as TensorFlow control flow."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.entry_points import AnalysisOptions, trace_program
from tfmigrate.analysis.interpreter.trace import Mark, Trace
from tfmigrate.analysis.interpreter.values import GraphNode, get_options
from tfmigrate.analysis.project import Program
from tfmigrate.findings import Finding
from tfmigrate.lift.normalization.branches import ControlFlowRewriter, RewriteNotApplicable
from tfmigrate.lift.normalization.numpy_reductions import rewrite_numpy_reductions
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import iter_ancestors
from tfmigrate.source.file import SourceFile

CODE = "TFM101"
_MAX_ITERATIONS = 8  # each rewrites one level of nesting
_ALWAYS_TRUE_MESSAGE = "A variable was always true in TF1, but TF2 tests its value."


def find_tensor_conditions(trace: Trace) -> dict[ast.expr, SourceFile]:
    """Return the expressions that are always one tensor and are used as a bool."""
    return _find_conditions(trace, ("tensor", "placeholder"))


def _find_conditions(trace: Trace, kinds: tuple[str, ...]) -> dict[ast.expr, SourceFile]:
    marks = (mark for mark in trace.get_records(Mark) if mark.kind == "condition")
    return {
        mark.node: mark.frame.file
        for mark in marks
        if isinstance(mark.node, ast.expr)
        and all(
            isinstance(node, GraphNode) and node.kind in kinds and node.is_dense for node in get_options(mark.values[0])
        )
    }


def _iter_constructs(trace: Trace) -> Iterator[tuple[SourceFile, ast.AST]]:
    """Yield each `if`, loop or other construct that has a tensor condition, once and in source order."""
    files_by_construct: dict[ast.AST, SourceFile] = {}
    for test, file in find_tensor_conditions(trace).items():
        top = test
        while isinstance(outer := file.get_parent(top), ast.BoolOp | ast.UnaryOp):
            top = outer
        files_by_construct[outer if outer and getattr(outer, "test", None) is top else top] = file
    for construct in sorted(
        files_by_construct, key=lambda node: (getattr(node, "lineno", 0), getattr(node, "col_offset", 0))
    ):
        yield files_by_construct[construct], construct


def collect_repair_findings(program: Program) -> list[Finding]:
    trace = trace_program(AnalysisOptions(program))
    advice = "Use tf.cond, tf.while_loop or tf.logical_and. `tfmigrate fix` does where the branches only compute."
    findings = [
        file.create_finding(getattr(construct, "test", construct), CODE, "A tensor is used as a Python bool.", advice)
        for file, construct in _iter_constructs(trace)
    ]
    variables = _find_conditions(trace, ("variable",)).items()
    return findings + [
        file.create_finding(test, CODE, _ALWAYS_TRUE_MESSAGE, "Test `is not None`.") for test, file in variables
    ]


def repair_program(program: Program) -> tuple[Program, list[Finding]]:
    """Return `program` with all possible repairs, and its findings if any condition was repaired."""
    findings = collect_repair_findings(program)
    repaired = program = rewrite_numpy_reductions(program, trace_program(AnalysisOptions(program)))
    for _ in range(_MAX_ITERATIONS if findings else 0):
        before, repaired = repaired, _repair_outermost_constructs(repaired)
        if repaired is before:
            break
    return repaired, findings if repaired is not program else []


def _repair_outermost_constructs(program: Program) -> Program:
    trace, refactoring = trace_program(AnalysisOptions(program)), Refactoring(program)
    rewritten: set[ast.AST] = set()
    for file, construct in _iter_constructs(trace):
        if rewritten.isdisjoint(iter_ancestors(file, construct)):
            try:
                rewritten.update(
                    ControlFlowRewriter(refactoring, trace, file, set(find_tensor_conditions(trace))).rewrite_construct(
                        construct
                    )
                )
            except RewriteNotApplicable:
                continue
    for test, file in _find_conditions(trace, ("variable",)).items():
        is_value = isinstance(outer := file.get_parent(test), ast.BoolOp) and not hasattr(
            file.get_parent(outer), "test"
        )
        if not is_value and rewritten.isdisjoint(iter_ancestors(file, test)) and not trace.python_values.get(test):
            refactoring[file].replace_expression(test, test, " is not None")
    return refactoring.build_program()
