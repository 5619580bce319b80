"""Finds the loops over `as_graph_def().node` that give the same result on a concrete function's graph."""

import ast

from tfmigrate.analysis.interpreter.trace import Mark
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import LiftError

# Variables, inputs and constants are other ops in TF2, and every node has another name.
_SAME_OPS = ("Conv", "DepthwiseConv", "MatMul", "BiasAdd", "MaxPool", "AvgPool", "Relu", "Softmax", "Sigmoid", "Tanh")
_SAME_ATTRIBUTES = ("strides", "ksize", "padding", "dilations", "transpose_a", "transpose_b")


def find_graph_inspections(graph: GraphAnalysis) -> list[tuple[Mark, ast.expr]]:
    """Return each read of the graph's nodes, with the expression that gives the GraphDef."""
    inspections = []
    for mark in graph.get_marks("call", "node"):
        nodes, loop = mark.node, mark.frame.file.get_parent(mark.node)
        is_eager = any(n.api.startswith(("tf.nn.", "tf.matmul")) and n not in graph.per_run_nodes for n in graph.nodes)
        if not isinstance(nodes, ast.Attribute) or is_eager or not _is_layer_query(loop):
            message = "this reads parts of the graph that are different in TF2"
            raise LiftError(mark.frame, nodes, message, "Use the variables and the functions' signatures instead.")
        inspections.append((mark, nodes.value))
    return inspections


def _is_layer_query(loop: ast.AST | None) -> bool:
    match loop:
        case ast.For(target=ast.Name(name), body=[ast.If(test=test, orelse=[])]):
            members = {
                n.attr for n in ast.walk(loop) if isinstance(n, ast.Attribute) and getattr(n.value, "id", "") == name
            }
            return members <= {"op", "attr"} and _is_layer_filter(test)
    return False


def _is_layer_filter(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(op, values):
            return (any if isinstance(op, ast.And) else all)(map(_is_layer_filter, values))
        case ast.Compare(ast.Constant(word), [ast.In()], [ast.Attribute(attr="attr")]):
            return word in _SAME_ATTRIBUTES
        case ast.Compare(ast.Attribute(attr="op"), [ast.Eq() | ast.In()], [op_types]):
            words = getattr(op_types, "elts", [op_types])
            return all(isinstance(word, ast.Constant) and str(word.value).startswith(_SAME_OPS) for word in words)
    return False
