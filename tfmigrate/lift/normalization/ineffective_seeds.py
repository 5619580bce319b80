"""Removes each `tf.set_random_seed` after which its graph gets no random op. In TF2 it would affect other ops."""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import Blocker, Mark, Trace
from tfmigrate.analysis.interpreter.values import GraphNode
from tfmigrate.analysis.project import Program
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.dataflow.seeds import SeedAnalysis
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import is_side_effect_free


def remove_ineffective_seeds(program: Program, trace: Trace) -> Program | Blocker:
    if not any(mark.detail == "graph seed" for mark in trace.get_records(Mark)):
        return program
    try:
        seeds = SeedAnalysis(GraphAnalysis(trace))
    except LiftError:
        return program  # the lift reports it
    consumers = [node for node in seeds.graph.nodes if _may_use_seed(node)]
    effective = {
        call.node
        for call in seeds.calls
        if any(
            node.trace_index > call.trace_index and seeds.is_same_graph(call.trace_index, node.trace_index)
            for node in consumers
        )
    }
    ineffective = {call.node: call for call in seeds.calls if consumers and call.node not in effective}
    refactoring = Refactoring(program)
    for node, call in ineffective.items():
        statement = call.frame.file.get_parent(node)
        if not (isinstance(statement, ast.Expr) and is_side_effect_free(statement.value, [node])):
            message = "this `tf.set_random_seed` seeded no op in TF1, and would seed all of them in TF2"
            return Blocker(
                call.frame.file, node, message, "Remove it, or call it before building the graph.", call.frame
            )
        refactoring[call.frame.file].remove_statement(statement)
    return refactoring.build_program()


def _may_use_seed(node: GraphNode) -> bool:
    is_created_variable = node.kind == "variable" and not is_in_category(node.api, "queries")
    return is_created_variable or node.kind in ("dataset", "layer", "cell") or is_in_category(node.api, "draws")
