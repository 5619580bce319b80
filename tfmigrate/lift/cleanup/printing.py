"""Rewrites `tf.Print` as `tf.print` where it is a whole assignment, and as a pass-through helper elsewhere."""

import ast

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.values import GraphNode
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.planning.effects import EffectAnalysis


def rewrite_prints(effects: EffectAnalysis, edits: LiftEdits) -> None:
    by_site: dict[ast.AST, list[GraphNode]] = {}
    for node in (node for node in effects.graph.nodes if node.api == "tf.Print"):
        by_site.setdefault(node.site, []).append(node)
    for call, nodes in by_site.items():
        assert isinstance(call, ast.Call)
        file, input_value = nodes[0].frame.file, get_call_argument(call, 0, "input_")
        is_traced = any(effects.partition.statement_at[node.trace_index] in effects.needed_statements for node in nodes)
        is_suppressed = any(
            moved is effects.partition.statement_at[node.trace_index]
            for _, moved in effects.suppressed_effects
            for node in nodes
        )
        statement = file.get_parent(call)
        if input_value and is_traced and effects.dead_prints.issuperset(nodes):
            edits.replace_node(file, call, input_value)
        elif (
            isinstance(statement, ast.Assign)
            and len(statement.targets) == 1
            and all(map(_can_use_tf_print, nodes))
            and not is_suppressed
        ):
            edits.print_assignments[statement] = file
        else:
            edits.replace_node(file, call.func, "tf2_support.print_tensor")


def _can_use_tf_print(node: GraphNode) -> bool:
    """Return whether `tf.print` gives the same output as `node`, and the input needs no copy."""
    input_value, call = node.arguments.get("input_"), node.site
    has_literal_data = isinstance(call, ast.Call) and isinstance(
        get_call_argument(call, 1, "data"), ast.List | ast.Tuple
    )
    is_tensor = isinstance(input_value, GraphNode) and input_value.kind != "variable"
    return has_literal_data and is_tensor and node.arguments.keys() <= {"input_", "data", "message"}
