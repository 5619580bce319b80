"""Finds where it is observable that TF1 had one copy of the variables for each session, and TF2 has one in all."""

import ast
from bisect import bisect_right
from typing import NamedTuple

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import Mark, SessionRun
from tfmigrate.analysis.interpreter.values import (
    NONE,
    FunctionValue,
    GraphNode,
    StatementExecution,
    Value,
    find_graph_nodes,
    find_upstream_nodes,
    get_constant,
    is_none,
)
from tfmigrate.lift.dataflow.graph import GraphAnalysis, get_initial_sources
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.syntax import is_side_effect_free


class _Access(NamedTuple):
    """A run, a save, a restore or a `Variable.load`."""

    trace_index: int
    event: StatementExecution
    session: GraphNode | None
    variables: frozenset[GraphNode] | None  # None stands for any of them
    restores_all: bool = False


class SessionAnalysis:
    def __init__(self, graph: GraphAnalysis) -> None:
        self.graph = graph
        resets = [mark.trace_index for mark in graph.get_marks("call", "reset_default_graph")]
        self._epochs = sorted([*graph.trace.entry_indices, *resets])
        self._shares_by_name = any(
            "reuse" in node.arguments and get_constant(node.arguments["reuse"], True) for node in graph.nodes
        ) or any(not mark.detail for mark in graph.get_marks("scope"))
        self._accesses = sorted(self._find_accesses(), key=lambda access: access.trace_index)
        reinitializations = [run for run in graph.runs if self._has_initializer(run) and self._is_reset_observable(run)]
        reinitializations += [
            run for run in graph.runs if self._has_initializer(run) and not self.is_initializer_only(run)
        ]
        graph.is_reinitialized = any(self._has_weight_initializer(run) for run in reinitializations)
        if graph.is_reinitialized:
            graph.weight_initializations = [run for run in graph.runs if self._has_weight_initializer(run)]
        if graph.get_marks("call", "graph seed"):  # each session must sample the initial values in the same way
            reinitializations += graph.weight_initializations
        retained_calls = {run.call for run in reinitializations} | {
            run.call for run in graph.runs if not self.is_initializer_only(run)
        }
        self.dropped_runs = {run for run in graph.runs if run.call not in retained_calls}
        self._check_interleaving()

    def is_initializer_only(self, run: SessionRun) -> bool:
        """Return whether `run` can be replaced by its result, which is None for each initializer."""
        fetched, span = self.graph.fetched[run], run.spans[run.fetch]
        marks = self.graph.trace.get_records(Mark, span.start, span.end)
        is_pure = is_side_effect_free(run.feed or ast.Constant(None)) and not any(
            m.kind in ("impure", "variables") for m in marks
        )
        is_ignored = isinstance(run.frame.file.get_parent(run.call), ast.Expr)
        is_replaceable = is_ignored or isinstance(run.fetched, GraphNode)
        return bool(fetched) and set(fetched) <= self.graph.initializers and is_pure and is_replaceable

    @property
    def has_multiple_graphs(self) -> bool:
        """Whether variables are created in more than one graph, so that each graph needs its own scope tree."""
        creation_indices = [mark.trace_index for mark in self.graph.get_marks("variables")]
        starts = self.graph.trace.entry_indices
        graphs = [mark.trace_index for mark in self.graph.get_marks("call", "Graph", "reset_default_graph")]
        entries = [bisect_right(starts, trace_index) for trace_index in graphs]
        after_variables = any(
            starts[entry - 1] <= trace_index < graph_index
            for graph_index, entry in zip(graphs, entries, strict=True)
            for trace_index in creation_indices
        )
        explicit = [bisect_right(starts, mark.trace_index) for mark in self.graph.get_marks("call", "Graph")]
        return bool(creation_indices) and (after_variables or len(explicit) > len(set(explicit)))

    def _has_initializer(self, run: SessionRun) -> bool:
        return not self.graph.initializers.isdisjoint(self.graph.needed[run])

    def _has_weight_initializer(self, run: SessionRun) -> bool:
        kinds = (node.api for node in self.graph.needed[run] if is_in_category(node.api, "initializers"))
        return any("local" not in kind and "tables" not in kind for kind in kinds)

    def _find_accesses(self) -> list[_Access]:
        accesses = []
        for run in self.graph.runs:
            variables = [node for node in self.graph.needed[run] if node.kind == "variable"]
            if variables and not self.is_initializer_only(run):
                unlisted = frozenset(node for node in variables if not _is_query_result(node))
                known = unlisted if unlisted and not self._shares_by_name else None
                accesses.append(_Access(run.trace_index, run.execution, self.graph.get_run_session(run), known))
        for mark in self.graph.get_marks("host", "save", "restore"):
            saver, *arguments = mark.values
            saves_all = isinstance(saver, GraphNode) and all(
                is_none(v) for k, v in saver.arguments.items() if k == "var_list"
            )
            session = self.graph.get_session(arguments[0] if arguments else None, mark.trace_index)
            accesses.append(
                _Access(mark.trace_index, mark.execution, session, None, saves_all and mark.detail == "restore")
            )
        for mark in self.graph.get_marks("call", "load"):
            accesses.append(
                _Access(mark.trace_index, mark.execution, self.graph.get_session(None, mark.trace_index), None)
            )
        return accesses

    def _split_accesses(self, trace_index: int) -> tuple[list[_Access], list[_Access]]:
        epoch = bisect_right(self._epochs, trace_index)
        same_epoch = [access for access in self._accesses if bisect_right(self._epochs, access.trace_index) == epoch]
        return [access for access in same_epoch if access.trace_index < trace_index], [
            access for access in same_epoch if access.trace_index > trace_index
        ]

    def _is_reset_observable(self, run: SessionRun) -> bool:
        """Return whether the initializer in `run` resets a variable that is used both before and after it."""
        before, after = self._split_accesses(run.trace_index)
        if after and after[0].restores_all and after[0].event.parent is run.execution.parent:
            return False
        if self._has_outdated_initial_value(run):
            return True
        session = self.graph.get_run_session(run)
        targets = {node for node in find_upstream_nodes(self.graph.fetched[run]) if node.kind == "variable"}
        if targets and not any(map(_is_query_result, targets)):
            return any(access.variables is None or access.variables & targets for access in before)
        after = [access for access in after if access.session is session]
        return any(self._may_share_variables(early, late) for early in before for late in after)

    def _has_outdated_initial_value(self, run: SessionRun) -> bool:
        """Return whether `run` initializes a variable from others that may have changed since it was created."""
        graph = self.graph
        start = self._epochs[bisect_right(self._epochs, run.trace_index) - 1]
        initializers = graph.initializers & graph.needed[run]
        lists = [find_graph_nodes(node.arguments.get("var_list", NONE)) or node.inputs for node in initializers]
        targets = {variable for variables in lists for variable in variables}
        is_explicit = all(lists) and not any(map(_is_query_result, targets))
        candidates = targets if is_explicit else graph.trace.get_records(GraphNode, start, run.trace_index)
        created = min(
            (node.trace_index for node in candidates if _is_dependent_variable(node)), default=run.trace_index
        )
        updates = (other for other in graph.runs if any(n.effect for n in graph.needed[other] - graph.initializers))
        changes: list[SessionRun | Mark] = [
            *updates,
            *graph.get_marks("host", "restore"),
            *graph.get_marks("call", "load"),
        ]
        return any(created < change.trace_index < run.trace_index for change in changes)

    def _may_share_variables(self, first: _Access, second: _Access) -> bool:
        if _get_explicit_graph(first.session) is not _get_explicit_graph(second.session):
            return False
        if first.variables is None or second.variables is None:
            return _get_session_owner(first.session) is _get_session_owner(second.session)
        return bool(first.variables & second.variables)

    def _check_interleaving(self) -> None:
        for access in self._accesses:
            before, after = self._split_accesses(access.trace_index)
            resumed = {other.session for other in before} & {other.session for other in after} - {access.session}
            if any(other.session in resumed and self._may_share_variables(access, other) for other in after):
                message = "two sessions hold different values of the same variables at once"
                raise create_lift_error(access.event, message, "Finish with one session before using the next.")


def _is_query_result(variable: GraphNode) -> bool:
    """Return whether `variable` represents any element of a variable list that the program queried."""
    return is_in_category(variable.api, "queries") or variable.api in ("tf.get_collection", "compute_gradients")


def _is_dependent_variable(node: GraphNode) -> bool:
    """Return whether `node` is a variable whose initial value may read another variable."""
    if node.kind != "variable":
        return False
    is_callable = isinstance(node.arguments.get("initial_value"), FunctionValue)
    return is_callable or any(source.kind == "variable" for source in find_upstream_nodes(get_initial_sources(node)))


def _get_explicit_graph(session: GraphNode | None) -> Value | None:
    graph = session.arguments.get("graph") if session else None
    return graph if isinstance(graph, GraphNode) and graph.api == "Graph" else None


def _get_session_owner(session: GraphNode | None) -> object:
    """Return the instance whose constructor opened `session`, which holds that instance's own variables."""
    frame = session.frame if session else None
    return frame.receiver if frame and getattr(frame.node, "name", "") == "__init__" else None
