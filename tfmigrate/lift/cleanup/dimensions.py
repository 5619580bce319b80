"""Keeps the operators of `tf.Dimension` for the entries of a shape that may be unknown, which are `None` in TF2."""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.values import Frame
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.dimensions import DimensionAnalysis
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.syntax import get_name_hint
from tfmigrate.source.edits import Operand, Part

_DIMENSION_METHODS = ("assert_is_compatible_with", "is_compatible_with", "merge_with")
_USE_AS_LIST_ADVICE = "Use the entries of `.as_list()`, which are integers or None."


def rewrite_dimensions(graph: GraphAnalysis, edits: LiftEdits) -> None:
    dimensions = DimensionAnalysis(graph.trace)
    frames = {frame.file: frame for frame in graph.trace.frames}
    comparisons: dict[ast.Compare, Frame] = {}
    for expr in dimensions.values:
        frame = next(frame for file, frame in frames.items() if file.get_parent(expr) is not None)
        assert isinstance(expr, ast.expr)
        if isinstance(getattr(expr, "ctx", None), ast.Store):
            if dimensions.is_entry(expr) and dimensions.may_be_unknown(expr):
                message = f"`{ast.unparse(expr)}` may be an unknown dimension, which is None in TF2"
                raise LiftError(frame, expr, message, "Write this augmented assignment as a plain one.")
            continue
        if dimensions.is_dimension(expr):
            _rewrite_use(graph, dimensions, frame, expr, edits)
            continue
        match parent := frame.file.get_parent(expr):
            case ast.Compare(ops=[ast.Eq() | ast.NotEq()]) if dimensions.may_be_unknown(expr):
                comparisons[parent] = frame
            case ast.Call() if is_in_category(get_name_hint(parent), "reductions") and dimensions.may_be_unknown(expr):
                edits.replace_node(frame.file, expr, Operand(expr), ".dims")
    for test, frame in comparisons.items():
        callee = "not " * isinstance(test.ops[0], ast.NotEq) + "tf2_support.are_known_equal("
        edits.replace_node(frame.file, test, callee, test.left, ", ", test.comparators[0], ")")


def _rewrite_use(
    graph: GraphAnalysis, dimensions: DimensionAnalysis, frame: Frame, expr: ast.expr, edits: LiftEdits
) -> None:
    parent = frame.file.get_parent(expr)
    match parent:
        case ast.Attribute(attr=name) if name in _DIMENSION_METHODS and not isinstance(expr, ast.Subscript):
            edits.replace_node(frame.file, expr, "tf.TensorShape([", expr, "]).dims[0]")
        case ast.Call(ast.Name("isinstance" | "type"), [subject, *_]) if subject is expr:
            raise LiftError(
                frame, parent, "this tests the type of a `tf.Dimension`, which is `int` in TF2", _USE_AS_LIST_ADVICE
            )
        case _ if not dimensions.may_be_unknown(expr):
            return
        case ast.BoolOp(ast.Or(), [first, *_]) if first is expr:
            _replace_truth_test(graph, frame, expr, parent, expr, edits)
        case ast.BoolOp(values=[*_, last]) if last is expr and not _is_test(frame, parent):
            return
        case _ if _is_test(frame, expr) or isinstance(parent, ast.BoolOp | ast.UnaryOp):
            _replace_truth_test(graph, frame, expr, expr, "True", edits)
        case ast.Compare(ops=[ast.Is() | ast.IsNot()]):
            return
        case ast.Compare(ops=[ast.Eq()], comparators=[ast.Constant(int())]) if _is_test(frame, parent):
            return
        case ast.BinOp(ast.Constant(str())):
            return
        case ast.List() | ast.Tuple() if isinstance(frame.file.get_parent(parent), ast.Compare):
            edits.replace_node(frame.file, expr, "tf2_support.as_dimension(", expr, ")")
        case ast.BinOp() | ast.Compare() | ast.AugAssign() | ast.Call(ast.Name("max" | "min")):
            has_tensor_operand = any(operand in graph.trace.values for operand in ast.iter_child_nodes(parent))
            if not has_tensor_operand and not isinstance(expr, ast.BinOp):
                edits.replace_node(frame.file, expr, "tf2_support.as_dimension(", expr, ")")


def _replace_truth_test(
    graph: GraphAnalysis, frame: Frame, dimension: ast.expr, test: ast.expr, replacement: Part, edits: LiftEdits
) -> None:
    """Replace `test`, which depends on the truth value of `dimension`. In TF1 every dimension was true."""
    if any(getattr(value, "origin", "") != "dimension" for value in graph.trace.python_values.get(dimension, ())):
        raise LiftError(
            frame, dimension, "an unknown dimension was true in TF1, and is false in TF2", _USE_AS_LIST_ADVICE
        )
    edits.replace_node(frame.file, test, replacement)
    message = f"`{ast.unparse(dimension)}` is no longer tested: a dimension was true in TF1, even if unknown."
    edits.remarks.append(frame.file.create_finding(test, "TFM607", message))


def _is_test(frame: Frame, expr: ast.expr) -> bool:
    return getattr(frame.file.get_parent(expr), "test", None) is expr
