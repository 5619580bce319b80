"""Converts each run's feed to arguments.

A dict literal in the call becomes plain arguments. Any other feed remains a dict: its keys become the inputs' names if
every key always refers to one input, and `input_key`s otherwise.
"""

import ast
from collections import defaultdict

from tfmigrate.analysis.interpreter.trace import Read, SessionRun, Write
from tfmigrate.analysis.interpreter.values import (
    Frame,
    MappingContents,
    MappingEntry,
    MappingValue,
    Value,
    find_graph_nodes,
    get_contents,
)
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.slicing.partition import Partition

FeedArguments = dict[GraphInput, dict[str, ast.expr]]  # for each input, its value ("") or those of its items
_KEY_BY_NAME_ADVICE = "Key it by the variable's name, or keep a list of pairs."


class FeedAnalysis:
    def __init__(self, partition: Partition) -> None:
        self.partition, self.graph = partition, partition.graph
        arguments = {run: self._parse_literal_feed(run) for run in self.graph.runs}
        shapes: dict[ast.Call, set[object]] = defaultdict(set)
        for run, run_arguments in arguments.items():
            shapes[run.call].add(
                run_arguments
                and tuple((i.writes[0].node, *parts) for i, parts in run_arguments.items())
                or run_arguments is None
            )
        self.literal_feeds = {
            run: run_arguments
            for run, run_arguments in arguments.items()
            if run_arguments is not None and len(shapes[run.call]) == 1
        }
        self.keys: dict[ast.expr, tuple[Frame, bool]] = {}  # of the remaining dicts; True for a list of keys
        self._inputs_by_key: dict[ast.expr, set[GraphInput | None]] = defaultdict(set)
        for run in (run for run in self.graph.runs if run not in self.literal_feeds):
            for entry in self.graph.feeds[run]:
                self._record_entry(entry, run)
        self._record_lookups()
        self.labels = self._assign_labels()
        self.uses_identity_keys = (
            any(self.get_key_label(key) is None for key in self.keys) or self._has_label_collision()
        )
        self._check_other_dicts()

    def _resolve_key(self, key: Value) -> tuple[GraphInput, str] | None:
        inputs = self.partition.inputs
        intermediate = next(
            (i for i in inputs.all_inputs if i.is_intermediate and any(write.value is key for write in i.writes)), None
        )
        return (intermediate, "") if intermediate else inputs.get_access_path(key)

    def _parse_literal_feed(self, run: SessionRun) -> FeedArguments | None:
        if run.feed is None or (isinstance(run.feed, ast.Constant) and run.feed.value is None):
            return {}
        if not isinstance(run.feed, ast.Dict) or len(run.feed.keys) != len(self.graph.feeds[run]):
            return None
        arguments: FeedArguments = {}
        for key, value, entry in zip(run.feed.keys, run.feed.values, self.graph.feeds[run], strict=True):
            path = self._resolve_key(entry.key) if key else None
            if path is None or (path[1] and (not path[1].startswith("['") or path[1].count("[") > 1)):
                return None
            arguments.setdefault(path[0], {})[path[1][2:-2]] = value
        return arguments if all("" not in parts or len(parts) == 1 for parts in arguments.values()) else None

    def _record_entry(self, entry: MappingEntry, run: SessionRun) -> None:
        if not entry.sites:
            raise LiftError(
                run.frame, run.feed or run.call, "the keys of this feed cannot be followed", "Use a dict literal."
            )
        path = self._resolve_key(entry.key)
        for frame, key, is_key_list in entry.sites:
            self.keys[key] = frame, is_key_list
            self._inputs_by_key[key].add(path[0] if path and not path[1] and not is_key_list else None)

    def _record_lookups(self) -> None:
        """Record the key of each read of the form `feed[x]`."""
        for read in self.partition.trace.get_records(Read):
            if isinstance(read.node, ast.Subscript) and self._is_feed(read.location.heap_object, read.trace_index):
                key = read.node.slice
                self.keys[key] = read.frame, False
                for path in map(self._resolve_key, self.partition.trace.values.get(key, ())):
                    self._inputs_by_key[key].add(path[0] if path and not path[1] else None)

    def _is_feed(self, heap_object: Value, trace_index: int) -> bool:
        contents = get_contents(heap_object, trace_index) if isinstance(heap_object, MappingValue) else None
        return isinstance(contents, MappingContents) and any(
            site[1] in self.keys for e in contents.entries for site in e.sites
        )

    def _assign_labels(self) -> dict[ast.AST | None, str]:
        labels: dict[ast.AST | None, str] = {}
        for graph_input in self.partition.inputs.all_inputs:
            if graph_input.writes[0].node not in labels:
                used_labels = set(labels.values())
                names = (graph_input.name + f"_{count}" * bool(count) for count in range(len(used_labels) + 1))
                labels[graph_input.writes[0].node] = next(name for name in names if name not in used_labels)
        return labels

    def get_input_label(self, graph_input: GraphInput) -> str:
        return self.labels[graph_input.writes[0].node]

    def get_key_label(self, key: ast.expr) -> str | None:
        names = {self.get_input_label(graph_input) if graph_input else None for graph_input in self._inputs_by_key[key]}
        return names.pop() if len(names) == 1 else None

    def _has_label_collision(self) -> bool:
        """Return whether one feed has two inputs with the same label, as two instances of one class do."""
        by_run = (
            {self._resolve_key(e.key) for e in self.graph.feeds[r]}
            for r in self.graph.runs
            if r not in self.literal_feeds
        )
        return any(len({self.get_input_label(path[0]) for path in paths if path}) < len(paths) for paths in by_run)

    def _check_other_dicts(self) -> None:
        for write in self.partition.trace.get_records(Write):
            for entry in write.value.entries if isinstance(write.value, MappingContents) else ():
                known = any(key in self.graph.feed_key_sites or key in self.keys for _, key, _ in entry.sites)
                if find_graph_nodes(entry.key) and not known:
                    message = "tensors or variables are the keys of a dict that is never fed"
                    raise LiftError(write.frame, write.execution.statement, message, _KEY_BY_NAME_ADVICE)
