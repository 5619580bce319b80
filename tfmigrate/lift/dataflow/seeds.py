"""Facts about random seeds.

In TF1 an op takes the seed of its graph when it is built, and has one random stream for each session. In TF2 the
global seed is read when the op is traced or executed, eager ops with equal seeds share a stream, and
`tf.random.set_seed` restarts every stream.
"""

import ast
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import Mark, SessionRun
from tfmigrate.analysis.interpreter.values import NONE, GraphNode, find_upstream_nodes, get_constant, is_none
from tfmigrate.lift.dataflow.graph import GraphAnalysis


def has_op_seed(node: GraphNode) -> bool:
    return not is_none(node.arguments.get("seed", NONE))


class Shuffle(NamedTuple):
    node: GraphNode
    is_restarted: bool  # its iterator's initializer runs more than once
    is_repeated: bool  # `Dataset.repeat` follows it


class SeedAnalysis:
    def __init__(self, graph: GraphAnalysis) -> None:
        self.graph = graph
        self.calls = graph.get_marks("call", "graph seed")  # of tf.set_random_seed
        self.random_ops = [node for node in graph.nodes if is_in_category(node.api, "draws")]
        self._resets = sorted(
            [*graph.trace.entry_indices, *(m.trace_index for m in graph.get_marks("call", "reset_default_graph"))]
        )

    @cached_property
    def runs_by_random_op(self) -> dict[GraphNode, list[SessionRun]]:
        runs_by_op = defaultdict(list)
        for run in self.graph.runs:
            for node in (node for node in self.random_ops if node in self.graph.needed[run]):
                runs_by_op[node].append(run)
        return dict(runs_by_op)

    def get_graph_seed(self, trace_index: int) -> Mark | None:
        """Return the call that had seeded the TF1 default graph at `trace_index`."""
        earlier = (call for call in reversed(self.calls) if call.trace_index < trace_index)
        return next((call for call in earlier if self.is_same_graph(call.trace_index, trace_index)), None)

    def get_global_seed(self, trace_index: int) -> Mark | None:
        """Return the call whose seed is TF2's global seed at `trace_index`."""
        starts = self.graph.trace.entry_indices
        start = starts[bisect_right(starts, trace_index) - 1]
        return next((call for call in reversed(self.calls) if start <= call.trace_index < trace_index), None)

    def is_seeded(self, node: GraphNode) -> bool:
        return has_op_seed(node) or self.get_graph_seed(node.trace_index) is not None

    def is_same_graph(self, first_time: int, second_time: int) -> bool:
        return self._get_default_graph(first_time) == self._get_default_graph(second_time)

    def _get_default_graph(self, trace_index: int) -> GraphNode | int:
        """Return the explicit `tf.Graph`, or the index of the global default graph."""
        blocks = (
            node for mark, node in reversed(self._graph_blocks) if mark.trace_index < trace_index < mark.execution.end
        )
        return next(blocks, None) or bisect_right(self._resets, trace_index)

    @cached_property
    def _graph_blocks(self) -> list[tuple[Mark, GraphNode]]:
        entered = ((mark, context) for mark in self.graph.get_marks("call", "with") for context in mark.values)
        graphs = ((mark, context.arguments.get("graph")) for mark, context in entered if isinstance(context, GraphNode))
        return [(mark, node) for mark, node in graphs if isinstance(node, GraphNode) and node.api == "Graph"]

    def find_shuffles(self) -> list[Shuffle]:
        """Return the seeded calls of `Dataset.shuffle` that reshuffle on each iteration."""
        graph = self.graph
        shuffles = [node for node in graph.nodes if node.api == "shuffle" and self.is_seeded(node)]
        repeated = find_upstream_nodes(node for node in graph.nodes if node.api == "repeat") if shuffles else set()
        return [
            Shuffle(node, sum(node in needed for needed in graph.needed.values()) > 1, node in repeated)
            for node in shuffles
            if get_constant(node.arguments.get("reshuffle_each_iteration")) is not False
        ]

    def has_seeded_initial_values(self) -> bool:
        """Return whether an initializer, or an op that no run needs, has a `seed` argument."""
        initializers = (
            call
            for call, callees in self.graph.trace.callees.items()
            if any("initializer" in getattr(callee, "name", "") for callee in callees)
        )
        seeds = (keyword.value for call in initializers for keyword in call.keywords if keyword.arg == "seed")
        has_seeded_initializer = any(not isinstance(seed, ast.Constant) or seed.value is not None for seed in seeds)
        return has_seeded_initializer or bool(self.find_initial_random_ops())

    def find_initial_random_ops(self) -> list[GraphNode]:
        """Return the ops with an op seed that only the initial values of variables need."""
        sources = self.graph.initial_value_ops
        return [
            node
            for node in self.random_ops
            if has_op_seed(node) and node in sources and node not in self.runs_by_random_op
        ]
