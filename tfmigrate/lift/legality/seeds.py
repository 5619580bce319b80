"""Blocks the programs in which a seeded op would generate other numbers in TF2."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.trace import Blocker, Mark
from tfmigrate.analysis.interpreter.values import GraphNode
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.dataflow.seeds import SeedAnalysis, has_op_seed

_SEED_FIRST_ADVICE = "Call `tf.set_random_seed` once in each graph, before building its ops."


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    seeds = SeedAnalysis(graph)
    yield from _find_seed_assignments(graph)
    yield from _find_seeded_shuffles(seeds)
    yield from _find_reseeded_draws(seeds)
    for node in filter(seeds.is_seeded, seeds.random_ops):
        times = [run.trace_index for run in seeds.runs_by_random_op.get(node, ())]
        if has_op_seed(node) and node in graph.initial_value_ops:
            if times:
                message = f"`{node.api}` has an op seed, and both an initializer and a run draw from its stream"
                yield _create_blocker(node, message, "Give the variable a random op of its own.")
            times.append(node.trace_index)
        graph_seed = seeds.get_graph_seed(node.trace_index)
        if any(seeds.get_global_seed(trace_index) is not graph_seed for trace_index in times):
            message = f"`{node.api}` would use another graph seed in TF2 than the one that it was built with"
            yield _create_blocker(node, message, _SEED_FIRST_ADVICE)
    for node, runs in seeds.runs_by_random_op.items():
        if has_op_seed(node) or seeds.get_global_seed(runs[0].trace_index):
            message = f"this `tf.set_random_seed` would restart the random stream of `{node.api}`, which already ran"
            calls = (call for call in seeds.calls if runs[0].trace_index < call.trace_index < runs[-1].trace_index)
            yield from (Blocker(call.frame.file, call.node, message, _SEED_FIRST_ADVICE, call.frame) for call in calls)
        if seeds.is_seeded(node) and graph.has_interleaved_sessions(runs):
            message = f"two sessions take turns to run `{node.api}`, and each has its own random stream"
            yield _create_blocker(node, message, "Finish with one session before using the next.")


def _find_reseeded_draws(seeds: SeedAnalysis) -> Iterator[Blocker]:
    """An op that was built before the graph seed was set is unseeded in TF1, and repeats after each seed in TF2."""
    seeds_by_site: dict[ast.AST, set[Mark]] = {}
    for node, runs in seeds.runs_by_random_op.items():
        if not seeds.is_seeded(node):
            calls = seeds_by_site.setdefault(node.site, set())
            calls.update(filter(None, (seeds.get_global_seed(run.trace_index) for run in runs)))
            if len(calls) > 1:
                message = f"`{node.api}` is built before `tf.set_random_seed`, and would use that seed in TF2"
                yield _create_blocker(node, message, _SEED_FIRST_ADVICE)


def _create_blocker(node: GraphNode, message: str, advice: str) -> Blocker:
    return Blocker(node.frame.file, node.site, message, advice, node.frame)


def _find_seed_assignments(graph: GraphAnalysis) -> Iterator[Blocker]:
    for mark in filter(_is_seed_target, graph.get_marks("call", "runtime")):
        advice = "Call `tf.set_random_seed` inside `with graph.as_default():`."
        yield Blocker(mark.frame.file, mark.node, "the `seed` attribute of a graph is set", advice, mark.frame)


def _is_seed_target(mark: Mark) -> bool:
    parent = mark.frame.file.get_parent(mark.node)
    return isinstance(parent, ast.Attribute) and parent.attr == "seed"


def _find_seeded_shuffles(seeds: SeedAnalysis) -> Iterator[Blocker]:
    """A seeded `Dataset.shuffle` gives TF1's order only in its first pass, and only without `repeat` after it."""
    for node, is_restarted, is_repeated in seeds.find_shuffles():
        if (is_restarted or is_repeated) if has_op_seed(node) else (is_restarted and is_repeated):
            message = "`Dataset.shuffle` is seeded, and TF2 orders its later passes differently"
            yield _create_blocker(node, message, "Remove the seed, or pass `reshuffle_each_iteration=False`.")
