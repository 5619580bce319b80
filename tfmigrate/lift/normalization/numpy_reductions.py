"""Rewrites NumPy reductions of a list of tensors, which NumPy 1.18 computed with the tensors' own operators."""

import ast

from tfmigrate.analysis.interpreter.trace import Mark, Trace
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring


def rewrite_numpy_reductions(program: Program, trace: Trace) -> Program:
    """Current NumPy converts each tensor to an array, which fails in a graph and in a tf.function."""
    marks = {mark.node: mark for mark in trace.get_records(Mark) if mark.detail.startswith("tensor list numpy.")}
    if not marks:
        return program
    refactoring = Refactoring(program)
    for call, mark in marks.items():
        assert isinstance(call, ast.Call)
        opening = "sum(" if mark.detail.endswith("sum") else "functools.reduce(tf.multiply, "
        refactoring[mark.frame.file].replace_expression(call, opening, call.args[0], ")")
    return refactoring.build_program()
