"""Blocks a constant of `tf.OptimizerOptions` that would remain in the code after its `tf.ConfigProto` is removed."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.syntax import get_name_hint, iter_ancestors


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    for file in dict.fromkeys(frame.file for frame in graph.trace.frames):
        for node in file.find_nodes(ast.Attribute) if "OptimizerOptions" in file.text else ():
            is_constant = (
                isinstance(node.value, ast.Name | ast.Attribute) and get_name_hint(node.value) == "OptimizerOptions"
            )
            if is_constant and not any(map(_sets_optimizer_option, iter_ancestors(file, node))):
                message = f"`{ast.unparse(node)}` is used outside a ConfigProto, and TF2 has no such constant"
                yield Blocker(file, node, message, "Assign it directly to the field of `optimizer_options`.")


def _sets_optimizer_option(node: ast.AST) -> bool:
    match node:
        case ast.Assign(targets=[ast.Attribute(value=ast.Attribute(attr="optimizer_options"))]):
            return True
    return isinstance(node, ast.Call) and get_name_hint(node) == "OptimizerOptions"
