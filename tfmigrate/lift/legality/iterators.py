"""Blocks the programs in which two sessions have different positions in one iterator at the same time."""

from collections.abc import Iterator

from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.lift.dataflow.graph import GraphAnalysis


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    for node in (node for node in graph.nodes if node.kind == "iterator"):
        if graph.has_interleaved_sessions([run for run in graph.runs if node in graph.needed[run]]):
            message = "two sessions take turns to read this iterator, and each has its own position in it"
            yield Blocker(node.frame.file, node.site, message, "Create one iterator for each session.", node.frame)
