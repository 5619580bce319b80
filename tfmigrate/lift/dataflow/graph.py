"""Analyzes the traced graph: what each run feeds and needs, and which nodes are evaluated on every run."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby

from tfmigrate.analysis.api_categories import get_support_kind, is_in_category
from tfmigrate.analysis.interpreter.trace import Mark, MarkKind, SessionRun, Trace
from tfmigrate.analysis.interpreter.values import (
    RUNTIME_KINDS,
    Const,
    Frame,
    GraphNode,
    MappingContents,
    MappingEntry,
    MappingValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    find_upstream_nodes,
    get_contents,
    get_options,
    is_none,
    join_values,
    walk_value,
)
from tfmigrate.analysis.project import Program
from tfmigrate.lift.dataflow.fallible_ops import find_fallible_ops
from tfmigrate.lift.errors import LiftError

_USE_VARIABLE_ADVICE = "Keep the tensor in a variable, and use that."


class GraphAnalysis:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.nodes = trace.get_records(GraphNode)
        self.runs = trace.get_records(SessionRun)
        self._marks: dict[str, list[Mark]] = defaultdict(list)
        for mark in trace.get_records(Mark):
            self._marks[mark.kind].append(mark)
        self.feeds = {run: _get_feed_entries(run) for run in self.runs}
        self.fetched = {run: _get_fetched_nodes(run) for run in self.runs}
        self.fed = {node.root for run in self.runs for node in self.get_fed_nodes(run)}
        self.needed = {run: self._find_needed_nodes(run) for run in self.runs}
        self.is_reinitialized = False  # the initializers run again, so variables must be able to resample their values
        # The runs of initializers that the migrated program performs.
        self.weight_initializations: list[SessionRun] = []
        self._sessions = [node for node in self.nodes if node.kind == "session" and "default" not in node.api]

    def get_marks(self, kind: MarkKind, *details: str) -> list[Mark]:
        return [mark for mark in self._marks[kind] if not details or mark.detail in details]

    def get_fed_nodes(self, run: SessionRun, *, only_definite: bool = False) -> list[GraphNode]:
        entries = (entry for entry in self.feeds[run] if entry.certain or not only_definite)
        return [node for entry in entries for node in find_graph_nodes(entry.key, run.trace_index)]

    def get_session(self, value: Value | None, trace_index: int) -> GraphNode | None:
        """Return the session that `value` holds, or else the last one that was opened before `trace_index`."""
        referenced = [node for node in find_graph_nodes(value) if node in self._sessions] if value else []
        return (
            referenced[0]
            if referenced
            else next((node for node in reversed(self._sessions) if node.trace_index < trace_index), None)
        )

    def get_run_session(self, run: SessionRun) -> GraphNode | None:
        return self.get_session(run.session, run.trace_index)

    def get_sessions(self, runs: list[SessionRun]) -> list[GraphNode]:
        """Return the distinct sessions of `runs`, in the order of their first use."""
        return list(dict.fromkeys(filter(None, map(self.get_run_session, runs))))

    def has_interleaved_sessions(self, runs: list[SessionRun]) -> bool:
        """Return whether `runs` go back to a session after using another."""
        session_order = [session for session, _ in groupby(runs, self.get_run_session)]
        return len(session_order) > len(set(session_order))

    def find_unfed_placeholders(self, run: SessionRun) -> set[GraphNode]:
        """Return the placeholders with no default that `run` may need and does not feed."""
        placeholders = {node for node in self.needed[run] if node.kind == "placeholder"}
        return {node for node in placeholders if node.api != "tf.placeholder_with_default"} - set(
            self.get_fed_nodes(run)
        )

    @cached_property
    def initial_value_ops(self) -> set[GraphNode]:
        return find_upstream_nodes(
            source for node in self.nodes if node.kind == "variable" for source in get_initial_sources(node)
        )

    def _find_needed_nodes(self, run: SessionRun) -> set[GraphNode]:
        cut = frozenset(node for node in self.get_fed_nodes(run, only_definite=True) if not node.container)
        needed = find_upstream_nodes(self.fetched[run], cut) - {node for node in cut if node.effect}
        return needed - {
            node for node in needed if node.api == "tf.Print" and self._is_only_differentiated(node, run, needed)
        }

    def _is_only_differentiated(self, node: GraphNode, run: SessionRun, needed: set[GraphNode]) -> bool:
        """Return whether `run` uses `node` only through its gradient, which does not need the value of `node`."""
        users = (user for user in self.consumers[node] if user in needed)
        return node not in self.fetched[run] and all(user.api in ("minimize", "tf.gradients") for user in users)

    @cached_property
    def initializers(self) -> set[GraphNode]:
        """The ops that only assign variables their initial values."""
        initializers: set[GraphNode] = set()
        for node in self.nodes:
            if is_in_category(node.api, "initializers") or (
                node.api == "tf.group" and _is_nonempty_subset(node.inputs, initializers)
            ):
                initializers.add(node)
        return initializers

    @cached_property
    def fed_constants(self) -> set[GraphNode]:
        """The constants that are fed. They remain in the host code, as the defaults of inputs."""
        varying = self._find_downstream(node for node in self.nodes if _is_varying(node))
        host_indices = [mark.trace_index for mark in self.get_marks("host")]

        def is_host_frame(frame: Frame) -> bool:
            return frame.is_module or any(frame.start <= trace_index < frame.end for trace_index in host_indices)

        return {node for node in self.fed if node not in varying and is_host_frame(node.frame)}

    @cached_property
    def per_run_nodes(self) -> set[GraphNode]:
        sources = [
            node for mark in self.get_marks("call", "gradients") for v in mark.values for node in find_graph_nodes(v)
        ]
        fallible = find_fallible_ops(self.nodes, self.needed)
        varying = self._find_downstream([*filter(_is_varying, self.nodes), *self.fed, *sources, *fallible])
        from_inputs = self._find_downstream(node for node in self.nodes if node.kind == "placeholder")
        required_nodes = [node for run in self.runs for node in self.fetched[run]]
        required_nodes += [
            node for node in self.nodes if (node in from_inputs and not node.container) or _has_effect(node)
        ]
        required_nodes += fallible
        if self.is_reinitialized:
            required_nodes += self.initial_value_ops
        per_run = {
            node for node in find_upstream_nodes(required_nodes) & varying if node.kind in ("tensor", "op")
        } - self.fed_constants
        per_run -= self.find_reset_ops(per_run) | self.unused_no_ops
        for node in self.nodes:  # a cell or an optimizer that depends on such a value is also created per run
            is_object = node.kind not in ("tensor", "op", "scipy", *RUNTIME_KINDS) or node.kind == "context"
            if is_object and any(part in per_run or _is_read_at_run_time(part, node) for part in node.inputs):
                per_run.add(node)
        return per_run

    @cached_property
    def unused_no_ops(self) -> set[GraphNode]:
        """Each `tf.no_op()` that is fetched instead of an update, and that None can replace."""
        used_sites = {
            node.site for node in self.nodes if node.api == "tf.no_op" and (node.inputs or self.consumers[node])
        }
        return {node for node in self.nodes if node.api == "tf.no_op" and node.site not in used_sites}

    def find_reset_ops(self, per_run_nodes: set[GraphNode]) -> set[GraphNode]:
        """Return the ops that reset variables or iterators and need no input. They execute outside any function."""
        reset_ops = set(self.initializers)
        for node in self.nodes:
            if node.kind == "op" and any(part.kind == "iterator" for part in node.inputs):
                datasets = [part.arguments["dataset"] for part in node.inputs if part.kind == "iterator"]
                ancestors = find_upstream_nodes([*node.inputs, *(d for d in datasets if isinstance(d, GraphNode))])
                if not any(part in per_run_nodes or part.kind in ("placeholder", "variable") for part in ancestors):
                    reset_ops.add(node)
            elif node.api == "tf.group" and _is_nonempty_subset(node.inputs, reset_ops):
                reset_ops.add(node)
        return reset_ops

    def _find_downstream(self, sources: Iterable[GraphNode]) -> set[GraphNode]:
        reached = set(sources)
        pending = list(reached)
        while pending:
            unvisited = [node for node in self.consumers[pending.pop()] if node not in reached]
            reached.update(unvisited)
            pending += unvisited
        return reached

    @cached_property
    def consumers(self) -> dict[GraphNode, list[GraphNode]]:
        consumers: dict[GraphNode, list[GraphNode]] = defaultdict(list)
        for node in self.nodes:
            for source in node.inputs:
                consumers[source].append(node)
        return consumers

    @cached_property
    def variable_names_observed(self) -> bool:
        """Whether the program reads the names or the list of its variables."""
        queries = [mark for mark in self.get_marks("query") if mark.detail != "initializer"]
        with_collections = any(node.kind == "variable" and "collections" in node.arguments for node in self.nodes)
        return bool(queries or self.get_marks("name") or self.is_reinitialized or with_collections)

    def check_conditions(self) -> None:
        """Raise `LiftError` for an unrepaired tensor condition, which tracing or a variable's value would decide."""
        for mark in self.get_marks("condition"):
            nodes = get_options(mark.values[0])
            is_tensor = all(isinstance(node, GraphNode) and node.is_dense and node.kind != "op" for node in nodes)
            if is_tensor and not self.trace.python_values.get(mark.node):
                advice = "Use tf.cond, with branches that only compute values."
                raise LiftError(mark.frame, mark.node, "a tensor is used as a Python bool", advice)

    def check_keras_layers(self) -> None:
        for mark in self.get_marks("call", "keras")[:1]:
            if self.variable_names_observed:
                message = "Keras keeps this layer's variables to itself, and the program lists or saves them"
                raise LiftError(mark.frame, mark.node, message, "Use the tf.layers function of the same name.")
            if any(node.dtype == "float64" for node in self.nodes):
                raise LiftError(
                    mark.frame, mark.node, "Keras 3 would compute this in float32", "Use float32 throughout."
                )

    @cached_property
    def feed_key_sites(self) -> dict[ast.expr, Frame]:
        """The expressions that are written as feed keys, with their frames."""
        sites = (site for entries in self.feeds.values() for entry in entries for site in entry.sites)
        return {expr: frame for frame, expr, _ in sites}


def _is_read_at_run_time(source: GraphNode, consumer: GraphNode) -> bool:
    """Return whether `consumer` reads `source` at run time, as a dataset reads a variable on each initialization."""
    return source.kind == "placeholder" or (source.kind, consumer.kind) == ("variable", "dataset")


def _is_nonempty_subset(nodes: tuple[GraphNode, ...], superset: set[GraphNode]) -> bool:
    return bool(nodes) and all(node in superset for node in nodes)


def is_summary(node: GraphNode) -> bool:
    return node.kind == "tensor" and (
        get_support_kind(node.api) == "summary" or node.api.startswith("tf.summary.merge")
    )


def _has_effect(node: GraphNode) -> bool:
    return bool(node.effect) or node.kind == "op" or is_summary(node) or node.api in ("tf.gradients", "tf.hessians")


def _is_varying(node: GraphNode) -> bool:
    return node.kind in ("placeholder", "variable") or _has_effect(node) or is_in_category(node.api, "random")


def get_initial_sources(variable: GraphNode) -> Iterator[GraphNode]:
    for key in ("initial_value", "initializer"):
        yield from find_graph_nodes(variable.arguments[key]) if key in variable.arguments else ()


def _get_fetched_nodes(run: SessionRun) -> list[GraphNode]:
    if any(
        isinstance(leaf, UnknownPythonValue) or (isinstance(leaf, Const) and leaf.value)
        for leaf in _get_fetch_leaves(run.fetched, run)
    ):
        raise LiftError(run.frame, run.fetch, "what is fetched here cannot be followed", _USE_VARIABLE_ADVICE)
    fetched = find_graph_nodes(run.fetched, run.trace_index)
    if any(node.kind not in ("tensor", "op", "variable", "placeholder") for node in fetched):
        raise LiftError(run.frame, run.fetch, "what is fetched here cannot be followed", _USE_VARIABLE_ADVICE)
    return fetched


def _get_fetch_leaves(value: Value, run: SessionRun) -> list[Value]:
    reachable = list(walk_value(value, run.trace_index))
    contents = (get_contents(inner, run.trace_index) for inner in reachable if isinstance(inner, MappingValue))
    keys = {entry.key for entries in contents if isinstance(entries, MappingContents) for entry in entries.entries}
    return [inner for inner in reachable if inner not in keys]


def _get_feed_entries(run: SessionRun) -> list[MappingEntry]:
    if run.fed is None or run.feed is None:
        return []
    contents = [
        MappingContents() if is_none(option) else _get_mapping_contents(option, run) for option in get_options(run.fed)
    ]
    merged = join_values(contents)
    assert isinstance(merged, MappingContents)
    for entry in merged.entries:
        keys = find_graph_nodes(entry.key, run.trace_index)
        if not keys or merged.is_open:
            raise LiftError(run.frame, run.feed, "what is fed here cannot be followed", _USE_VARIABLE_ADVICE)
        if any(key.kind == "variable" for key in keys):
            raise LiftError(run.frame, run.feed, "a variable is fed", "Make it a placeholder_with_default.")
    return list(merged.entries)


def _get_mapping_contents(value: Value, run: SessionRun) -> MappingContents:
    contents = get_contents(value, run.trace_index) if isinstance(value, MappingValue) else None
    if not isinstance(contents, MappingContents) or (contents.is_open and not contents.entries):
        raise LiftError(run.frame, run.feed or run.call, "what is fed here cannot be followed", "Use a plain dict.")
    return contents


class TracedProgram:
    """A program with its trace and its graph analysis."""

    def __init__(self, program: Program, trace: Trace) -> None:
        self.program, self.trace, self.graph = program, trace, GraphAnalysis(trace)
