"""Rewrites the uses of a variable's dtype, which was `float32_ref` in TF1 and is `float32` in TF2."""

import ast

from tfmigrate.analysis.interpreter.trace import Mark, Read
from tfmigrate.analysis.interpreter.values import Const, UnknownPythonValue, walk_value
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import LiftError
from tfmigrate.source.edits import Operand

_SUFFIX = "_ref"
_USE_BASE_DTYPE_ADVICE = "Compare `.dtype.base_dtype`."
_REFERENCE_ATTRIBUTES = ("_is_ref_dtype", "_as_ref", "as_datatype_enum")


def rewrite_variable_dtypes(graph: GraphAnalysis, edits: LiftEdits) -> None:
    for mark in {mark.node: mark for mark in graph.get_marks("identity", "dtype")}.values():
        _rewrite_comparison(graph, mark, edits)
    _check_dictionary_keys(graph)
    reads = (read for read in graph.trace.get_records(Read) if _is_variable_dtype(read.location.heap_object))
    for node, read in {read.node: read for read in reads}.items():
        if not isinstance(node, ast.Attribute) or node.attr not in ("name", *_REFERENCE_ATTRIBUTES):
            continue
        if node.attr != "name" or not _is_variable_dtype_expr(graph, node.value):
            message = f"`{node.attr}` of a variable's dtype depends on the `_ref` suffix that it had in TF1"
            raise LiftError(read.frame, node, message, "Use `.dtype.base_dtype`.")
        edits.replace_node(read.frame.file, node, Operand(node.value), f'.name + "{_SUFFIX}"')


def _check_dictionary_keys(graph: GraphAnalysis) -> None:
    for frame in {frame.file: frame for frame in graph.trace.frames}.values():
        lookups = (call for call in frame.file.find_nodes(ast.Call) if getattr(call.func, "attr", "") == "get")
        keys = [
            *(node.slice for node in frame.file.find_nodes(ast.Subscript)),
            *(a for c in lookups for a in c.args[:1]),
        ]
        for key in (key for key in keys if _is_variable_dtype_expr(graph, key)):
            message = "a variable's dtype, which ended in `_ref` in TF1, is used as a key"
            raise LiftError(frame, key, message, "Use `.dtype.base_dtype`.")


def _is_variable_dtype(value: object) -> bool:
    return isinstance(value, UnknownPythonValue) and value.origin == "variable dtype"


def _is_variable_dtype_expr(graph: GraphAnalysis, expr: ast.expr) -> bool:
    """Return whether `expr` always gives the dtype of a variable."""
    values = graph.trace.python_values.get(expr, ())
    return bool(values) and all(map(_is_variable_dtype, values))


def _rewrite_comparison(graph: GraphAnalysis, mark: Mark, edits: LiftEdits) -> None:
    test, file = mark.node, mark.frame.file
    sides = [test.left, *test.comparators] if isinstance(test, ast.Compare) else []
    others = [side for side in sides if not _is_variable_dtype_expr(graph, side)]
    message = "this compares a variable's dtype, which ended in `_ref` in TF1"
    if not (isinstance(test, ast.Compare) and len(sides) == 2 and len(others) == 1):
        raise LiftError(mark.frame, test, message, _USE_BASE_DTYPE_ADVICE)
    names = getattr(others[0], "elts", others)
    if names and all(isinstance(name, ast.Constant) and str(name.value).endswith(_SUFFIX) for name in names):
        for name in names:
            edits.replace_node(file, name, f'"{name.value.removesuffix(_SUFFIX)}"')
        return
    operands = (value for other in graph.get_marks("identity", "dtype") if other.node is test for value in other.values)
    if any(_may_name_reference_dtype(value) for operand in operands for value in walk_value(operand)):
        raise LiftError(mark.frame, test, message, _USE_BASE_DTYPE_ADVICE)
    answer = isinstance(test.ops[0], ast.NotEq | ast.NotIn | ast.IsNot)
    edits.replace_node(file, test, str(answer))
    message = f"`{ast.unparse(test)}` is now `{answer}`, as it always was: a variable's dtype ended in `_ref`."
    edits.remarks.append(file.create_finding(test, "TFM102", message))


def _may_name_reference_dtype(value: object) -> bool:
    if isinstance(value, Const):
        return str(value.value).endswith(_SUFFIX)
    return isinstance(value, UnknownPythonValue) and not _is_variable_dtype(value)
