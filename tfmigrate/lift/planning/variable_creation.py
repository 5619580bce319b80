"""Finds the points by which variables must exist.

A function creates its variables when it is first traced. TF1 created them at the original statement, and a Saver, a
variable query or a scope can observe the difference. So the functions are traced before any such observer.
"""

import ast

from tfmigrate.analysis.interpreter.trace import Mark, Read, Write
from tfmigrate.analysis.interpreter.values import Frame, GraphNode, StatementExecution, get_constant
from tfmigrate.lift.dataflow.graph import is_summary
from tfmigrate.lift.dataflow.inspection import find_graph_inspections
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.planning.access_paths import AccessPathResolver, Scope
from tfmigrate.lift.planning.control_dependence import find_conditions
from tfmigrate.lift.planning.effects import EffectAnalysis
from tfmigrate.lift.planning.live_out import LiveOutAnalysis
from tfmigrate.lift.planning.run_slices import RunSlice
from tfmigrate.lift.planning.steps import StepFunction
from tfmigrate.lift.slicing.partition import AccessPath, MovedStatement, VariableVersion


class VariableCreationPlanner:
    def __init__(
        self,
        resolver: AccessPathResolver,
        live_outs: LiveOutAnalysis,
        dropped_events: set[StatementExecution],
        *,
        has_multiple_graphs: bool,
    ) -> None:
        self.resolver, self.partition, self.graph = resolver, resolver.partition, resolver.partition.graph
        self.exports = live_outs.exports
        self._dropped_events, self._has_multiple_graphs = dropped_events, has_multiple_graphs
        self._traits = {moved: self._find_traits(moved) for moved in self.partition.moved_statements}
        self.stateful_statements = {
            moved.statement for moved, traits in self._traits.items() if traits - {"exports", "slots"}
        }
        self.slices: list[RunSlice] = []
        self._is_order_observable = self.graph.variable_names_observed or has_multiple_graphs or self._has_reuse()
        self._pending: list[MovedStatement] = []
        self._last: MovedStatement | None = None
        self._scan_trace()

    def _find_traits(self, moved: MovedStatement) -> set[str]:
        traits = set()
        for record in self.partition.trace.log[moved.start : moved.end]:
            if isinstance(record, Mark) and record.kind == "slots":
                optimizer = record.values[0]
                traits |= (
                    {"slots", "state"}
                    if isinstance(optimizer, GraphNode) and self.partition.statement_at[optimizer.trace_index]
                    else {"slots"}
                )
            elif isinstance(record, Mark) and record.kind in ("variables", "query", "scope", "impure"):
                traits |= (
                    {"variables" if record.kind == "scope" else record.kind}
                    if record.detail != "initializer"
                    else set()
                )
            elif isinstance(record, GraphNode) and is_summary(record):
                traits.add("summary")
            elif isinstance(record, Mark) and (
                record.detail == "collect" or _is_counted_print(record) or record.kind == "name scope"
            ):
                traits |= {"state"} if record.detail != "cross" or self.graph.variable_names_observed else set()
        if moved.once_only_calls:
            traits.add("impure")
        if any(moved in producers for producers in self.exports.values()):
            traits.add("exports")
        return traits

    def _has_reuse(self) -> bool:
        has_reuse_argument = any(
            "reuse" in node.arguments and get_constant(node.arguments["reuse"], True) for node in self.graph.nodes
        )
        return (
            has_reuse_argument
            or bool(self.graph.get_marks("scope"))
            or any(t & {"impure", "exports"} for t in self._traits.values())
        )

    def _scan_trace(self) -> None:
        log, trace_index = self.partition.trace.log, 0
        runs = {run.trace_index for run in self.graph.runs if run.execution not in self._dropped_events}
        exported = {
            live_out.read.trace_index
            for live_out in self.partition.live_outs
            if live_out.source.version in self.exports
        }
        while trace_index < len(log):
            if moved := self.partition.statement_at[trace_index]:
                self._add_pending(moved)
                trace_index = moved.end
                continue
            record = log[trace_index]
            is_needed = (
                trace_index in runs or trace_index in exported or trace_index in self.partition.trace.entry_indices
            )
            if is_needed or (self._pending and self._can_observe_creation(record)):
                self._flush_pending()
            trace_index += 1
        self._flush_pending()

    def _can_observe_creation(self, record: object) -> bool:
        """Return whether `record`, from the residual code, depends on the pending statements having been traced."""
        if isinstance(record, Read | Write):
            is_impure = any("impure" in self._traits[moved] for moved in self._pending)
            return is_impure and self.partition.is_once_only_state_access(record)
        return isinstance(record, Mark) and self._is_observer_mark(record)

    def _needs_early_trace(self, moved: MovedStatement) -> bool:
        traits = self._traits[moved]
        in_scope = any(isinstance(event.statement, ast.With) for event in list(moved.event.iter_ancestors())[1:])
        is_named = self._is_order_observable and bool(traits & {"variables", "query"})
        is_saved = "slots" in traits and (bool(self.graph.get_marks("query", "all")) or self.graph.is_reinitialized)
        is_collected = "state" in traits and self.graph.variable_names_observed and "slots" not in traits
        return (
            is_named
            or is_saved
            or is_collected
            or bool(traits & {"impure", "exports"})
            or ("summary" in traits and in_scope and self._is_in_name_scope(moved))
        )

    def _is_in_name_scope(self, moved: MovedStatement) -> bool:
        marks = (mark for mark in (*self.graph.get_marks("name scope"), *self.graph.get_marks("scope", "cross")))
        return any(
            mark.execution.contains_index(moved.start) and not self.partition.statement_at[mark.trace_index]
            for mark in marks
        )

    def _add_pending(self, moved: MovedStatement) -> None:
        if self._pending and self._get_batch_key(moved) != self._get_batch_key(self._pending[0]):
            if not self._needs_early_trace(moved):
                return
            self._flush_pending()
        self._pending += [moved] * self._needs_early_trace(moved)
        self._last = moved

    def _get_batch_key(self, moved: MovedStatement) -> object:
        """Return a key that is equal for statements that always execute together, so one call creates their
        variables.
        """
        tests = tuple((dependence.event, dependence.keyword) for dependence in find_conditions(self.resolver, moved))
        loops = (e for e in moved.event.iter_ancestors() if isinstance(e.statement, ast.For | ast.While | ast.Try))
        iterations = tuple(
            sum(c.statement is e.statement and c.start < e.start for c in e.parent.children)
            for e in moved.event.iter_ancestors()
            if e.parent
        )
        has_locals = any(isinstance(version.location.heap_object, Frame) for version in self.exports)
        return (
            self.resolver.get_definition_scope(moved),
            tests,
            tuple(e for e in loops if e is not moved.event),
            sum(iterations),
            has_locals and moved.frame,
        )

    def _is_observer_mark(self, mark: Mark) -> bool:
        traits = set().union(*(self._traits[moved] for moved in self._pending))
        if mark.kind == "query":
            if mark.detail == "initializer":
                return mark.execution not in self._dropped_events
            return mark.detail == "all" or bool(traits - {"slots", "state"}) or "slots" not in traits
        if mark.kind == "scope":
            is_graph = isinstance(mark.node, ast.With) and not self._is_scope_entry(mark)
            return self._has_multiple_graphs or not is_graph
        if mark.kind == "name scope":
            return bool(traits & {"variables", "summary", "slots"})
        if mark.kind == "impure":
            return "impure" in traits
        return (mark.kind == "variables" and "variables" in traits) or (mark.kind, mark.detail) == ("host", "graph")

    def _is_scope_entry(self, mark: Mark) -> bool:
        entered = (m for m in self.graph.get_marks("call", "with") if m.execution is mark.execution)
        return any(isinstance(v, GraphNode) and v.api not in ("graph", "session") for m in entered for v in m.values)

    def _flush_pending(self) -> None:
        pending, last, self._pending = self._pending, self._last, []
        if not pending or last is None:
            return
        ready = {
            version: {moved for moved in producers if moved.start <= last.start}
            for version, producers in self.exports.items()
            if not producers.isdisjoint(pending) and all(moved.start <= last.start for moved in version.definitions)
        }
        moved_statements = self.partition.get_transitive_closure(set(pending).union(*ready.values()))
        run_slice = RunSlice(
            last.event, last.end - 1, moved_statements, definition_scope=self.resolver.get_definition_scope(last)
        )
        run_slice.results = {self._format_target(version, last): AccessPath(version) for version in ready}
        self.slices.append(run_slice)

    def _format_target(self, version: VariableVersion, last: MovedStatement) -> str:
        heap_object, name = version.location
        if heap_object is last.frame:
            return name
        path = self.resolver.find_path_to(Scope(last.frame), heap_object, last.end - 1)
        if path is None:
            raise create_lift_error(last.event, f"`{name}` is needed where it cannot be reached", "Return it.")
        return f"{self.resolver.use_path(path)}.{name}"

    def create_steps(self, run_steps: list[StepFunction], effects: EffectAnalysis) -> list[StepFunction]:
        """Return the functions that only create variables. Where one of `run_steps` can do that, assign it the job."""
        by_statement: dict[ast.stmt, list[RunSlice]] = {}
        for run_slice in self.slices:
            by_statement.setdefault(run_slice.event.statement, []).append(run_slice)
        creation_steps = []
        for mark, expr in find_graph_inspections(self.graph):
            moved_statements = [moved for moved in self.partition.moved_statements if moved.end <= mark.trace_index]
            creation_steps.append(
                StepFunction(
                    [
                        RunSlice(
                            mark.execution,
                            mark.trace_index,
                            moved_statements,
                            definition_scope=self.resolver.get_frame_scope(mark.frame),
                            graph_def_expr=expr,
                        )
                    ]
                )
            )
        for slices in by_statement.values():
            usable = (
                step
                for step in run_steps
                if all(self._can_create_variables(step, run_slice, effects) for run_slice in slices)
            )
            if step := next(usable, None):
                step.early_calls += slices
            else:
                creation_steps.append(StepFunction(slices))
        return creation_steps

    def _can_create_variables(self, step: StepFunction, creation: RunSlice, effects: EffectAnalysis) -> bool:
        superset = next(
            (
                run_slice
                for run_slice in step.slices
                if run_slice.definition_scope is creation.definition_scope
                and set(creation.moved_statements) <= set(run_slice.moved_statements)
            ),
            None,
        )
        if superset is None or creation.results or step.selects_by_label or superset.root is None:
            return False
        specs = (write for graph_input in superset.get_inputs() for write in graph_input.writes)
        nodes = (
            node
            for moved in creation.moved_statements
            for node in self.partition.trace.get_records(GraphNode, moved.start, moved.end)
        )
        is_too_early = any(moved.start > creation.trace_index for moved in superset.moved_statements) or any(
            write.trace_index > creation.trace_index for write in specs
        )
        is_simple = all(use.source for use in superset.root.uses) and not any(
            graph_input.is_intermediate for graph_input in superset.get_inputs()
        )
        return is_simple and not is_too_early and effects.deferred.isdisjoint(nodes)


def _is_counted_print(mark: Mark) -> bool:
    return mark.detail == "print" and any(
        isinstance(node, GraphNode) and "first_n" in node.arguments for node in mark.values
    )
