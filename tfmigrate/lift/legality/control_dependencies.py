"""Blocks the programs in which it is unknown whether a `tf.control_dependencies` block creates an op."""

from collections.abc import Iterator

from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.analysis.interpreter.values import GraphNode
from tfmigrate.lift.dataflow.graph import GraphAnalysis


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    for mark in graph.get_marks("call", "with"):
        context = mark.values[0]
        if not (
            isinstance(context, GraphNode) and context.api == "tf.control_dependencies" and context.upstream_effects
        ):
            continue
        block = set(graph.trace.get_records(GraphNode, mark.trace_index, mark.execution.end))
        for node in sorted(filter(_may_create_no_op, block), key=lambda node: node.trace_index):
            is_isolated = block.isdisjoint([*node.inputs, *graph.consumers[node]])
            if is_isolated and any(node in needed for needed in graph.needed.values()):
                message = "whether this expression creates an op, and so runs the control dependencies, is unknown"
                advice = "Wrap it in `tf.identity`, or move it out of the `tf.control_dependencies` block."
                yield Blocker(node.frame.file, node.site, message, advice, node.frame)


def _may_create_no_op(node: GraphNode) -> bool:
    """An item of a tuple is no op, and nor is a cast to the input's own dtype."""
    source = next(iter(node.arguments.values()), None)
    is_cast = node.api == "tf.cast" or node.api.startswith("tf.to_")
    return node.container is not None or (
        is_cast and isinstance(source, GraphNode) and not (source.dtype and node.dtype)
    )
