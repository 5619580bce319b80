"""TF1 gave each `assign_moving_average` op its own debiasing state. The support code has one for each variable."""

from collections.abc import Iterator

from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.analysis.interpreter.values import GraphNode, get_constant
from tfmigrate.lift.dataflow.graph import GraphAnalysis


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    first_updates: dict[GraphNode, GraphNode] = {}
    for node in graph.nodes:
        if not (node.api.endswith(".assign_moving_average") and node.effect and node.inputs):
            continue
        is_debiased = get_constant(node.arguments.get("zero_debias"), True)
        if is_debiased and first_updates.setdefault(node.inputs[0], node).site is not node.site:
            message = "a second `assign_moving_average` with `zero_debias=True` updates the same variable"
            yield Blocker(node.frame.file, node.site, message, "Build one update op and reuse it.", node.frame)
