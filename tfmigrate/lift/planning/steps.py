"""Merges the runs into step functions: one for all the runs with the same feeds and fetches."""

import ast
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tfmigrate.analysis.interpreter.trace import SessionRun
from tfmigrate.analysis.interpreter.values import Frame, Instance, StatementExecution
from tfmigrate.lift.dataflow.handlers import catches_argument_errors
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.planning import visibility
from tfmigrate.lift.planning.access_paths import AccessPathResolver, Scope, get_definition_node
from tfmigrate.lift.planning.feeds import FeedAnalysis
from tfmigrate.lift.planning.results import StepResult
from tfmigrate.lift.planning.run_slices import DefinitionScope, RunSlice, check_unfed_inputs, compute_run_slice
from tfmigrate.lift.slicing.partition import MovedStatement
from tfmigrate.lift.syntax import is_side_effect_free

InputKey = tuple[ast.AST | None, int]  # an input's source position, shared by all instances of a class
_SINGLE_SCOPE_ADVICE = "Build the model in one class, or in the function that runs it."


@dataclass(eq=False)
class StepFunction:
    slices: list[RunSlice]
    result: StepResult | None = None  # None if it only creates variables, or selects its results by label
    parameters: list[InputKey] = field(default_factory=list)
    early_calls: list[RunSlice] = field(default_factory=list)  # it is traced there to create the variables
    name: str = ""
    is_overridden: bool = False  # a base or sibling class has a step of the same name

    @property
    def main_slice(self) -> RunSlice:
        """The slice that includes all the others."""
        return max(self.slices, key=lambda run_slice: (len(run_slice.moved_statements), len(run_slice.get_inputs())))

    @property
    def is_creation_only(self) -> bool:
        return self.slices[0].run is None

    @property
    def selects_by_label(self) -> bool:
        return not self.is_creation_only and self.result is None


def get_inputs_by_key(run_slice: RunSlice) -> dict[InputKey, GraphInput]:
    inputs = sorted(
        {*run_slice.get_inputs(), *run_slice.fed}, key=lambda graph_input: graph_input.writes[0].trace_index
    )
    seen: Counter[ast.AST | None] = Counter()
    keyed = {}
    for graph_input in inputs:
        keyed[graph_input.writes[0].node, seen[graph_input.writes[0].node]] = graph_input
        seen[graph_input.writes[0].node] += 1
    return keyed


def get_defining_frame(resolver: AccessPathResolver, run_slice: RunSlice) -> Frame:
    """Return the frame that defines the step. For a method, that is a call of a method of the same class."""
    definition_scope = run_slice.definition_scope
    frames = [
        moved.frame for moved in run_slice.moved_statements if resolver.get_definition_scope(moved) is definition_scope
    ]
    frames = frames or [frame for frame in resolver.partition.trace.frames if frame.receiver is definition_scope]
    if not isinstance(definition_scope, Instance):
        return definition_scope or run_slice.frame
    mro = definition_scope.cls.get_mro()
    return min(frames, key=lambda frame: mro.index(frame.function.owner))  # type: ignore[union-attr,arg-type]


def get_step_scope(resolver: AccessPathResolver, run_slice: RunSlice) -> Scope:
    assert run_slice.definition_scope is not None
    return resolver.get_body_scope(run_slice.definition_scope, get_defining_frame(resolver, run_slice))


def get_prerequisites(run_slice: RunSlice, optional: set[ast.stmt]) -> list[tuple[StatementExecution, bool]]:
    specs = [
        (write.execution, len(graph_input.writes) == 1)
        for graph_input in get_inputs_by_key(run_slice).values()
        for write in graph_input.writes
    ]
    start_index = max((moved.end for moved in run_slice.moved_statements), default=0)
    # The function can capture the Python values that the fetch reads if it is defined after them.
    value_definitions = (
        event
        for use in (run_slice.root.uses if run_slice.root else ())
        if not use.source
        for event in use.read.binding.definitions
    )
    local_definitions = [
        e
        for e in value_definitions
        if e.frame is run_slice.definition_scope
        and e.start > start_index
        and e.end < run_slice.trace_index
        and not _is_in_loop(e, start_index)
    ]
    return [
        *specs,
        *(
            (event, True)
            for event in local_definitions
            if not event.parent or event.parent.contains_index(run_slice.trace_index)
        ),
        *((moved.event, moved.statement not in optional) for moved in run_slice.moved_statements),
    ]


def _is_in_loop(event: StatementExecution, start_index: int) -> bool:
    return any(
        isinstance(outer.statement, ast.For | ast.While) and outer.start >= start_index
        for outer in event.iter_ancestors()
    )


class StepPlanner:
    """Finds each run's slice and definition scope. A run whose fetch varies selects its results by label."""

    def __init__(self, resolver: AccessPathResolver, runs: list[SessionRun]) -> None:
        self.resolver, self.partition = resolver, resolver.partition
        by_site: dict[ast.Call, list[SessionRun]] = defaultdict(list)
        for run in runs:
            by_site[run.call].append(run)
        self.slices_by_call: dict[ast.Call, list[RunSlice]] = {}
        for call, same_call in by_site.items():
            self.slices_by_call[call] = self._slice_by_expression(same_call) or self._slice_by_label(same_call)
        for run_slice in (run_slice for slices in self.slices_by_call.values() for run_slice in slices):
            check_unfed_inputs(self.partition, run_slice)

    def _slice_by_expression(self, runs: list[SessionRun]) -> list[RunSlice] | None:
        candidates = [compute_run_slice(self.partition, run, by_label=False) for run in runs]
        slices = [run_slice for run_slice in candidates if run_slice]
        if len(slices) < len(runs) or len({run_slice.can_evaluate_in_place() for run_slice in slices}) > 1:
            return None
        if slices[0].can_evaluate_in_place():
            return slices
        for run_slice in slices:
            run_slice.definition_scope = self.choose_definition_scope(run_slice)
        for cluster in _cluster_slices(slices):
            if len({_get_slice_identity(run_slice) for run_slice in cluster}) > 1:
                return None
            _share_feeds(cluster)
        signatures: dict[ast.AST, set[object]] = defaultdict(set)
        for run_slice in slices:
            signatures[self.get_definition_node(run_slice)].add(_get_fetch_signature(run_slice))
        return slices if all(len(seen) == 1 for seen in signatures.values()) else None

    def _slice_by_label(self, runs: list[SessionRun]) -> list[RunSlice]:
        slices = [run_slice for run in runs if (run_slice := compute_run_slice(self.partition, run, by_label=True))]
        for run_slice in slices:
            run_slice.definition_scope = self.choose_definition_scope(run_slice) if run_slice.moved_statements else None
        for run_slice in slices:
            run_slice.definition_scope = run_slice.definition_scope or next(
                (other.definition_scope for other in slices if other.definition_scope), run_slice.frame
            )
        for cluster in _cluster_slices(slices):
            moved_statements = self.partition.get_transitive_closure(
                {moved for run_slice in cluster for moved in run_slice.moved_statements}
            )
            results = {label: source for run_slice in cluster for label, source in run_slice.results.items()}
            if any(results[label] != source for run_slice in cluster for label, source in run_slice.results.items()):
                raise LiftError(
                    runs[0].frame, runs[0].fetch, "two tensors that may be fetched have one name", _SINGLE_SCOPE_ADVICE
                )
            _share_feeds(cluster)
            for run_slice in cluster:
                run_slice.moved_statements, run_slice.results = moved_statements, results
        labels_by_scope: dict[object, set[frozenset[str]]] = defaultdict(set)
        for run_slice in slices:
            labels_by_scope[run_slice.definition_scope].add(frozenset(run_slice.results))
        if any(len(label_sets) > 1 for label_sets in labels_by_scope.values()):
            message = f"`{ast.unparse(runs[0].fetch)}` may be a tensor that is built after this call's first run"
            raise LiftError(runs[0].frame, runs[0].fetch, message, "Build the whole graph before running any of it.")
        return slices

    def get_definition_node(self, run_slice: RunSlice) -> ast.AST:
        assert run_slice.definition_scope is not None
        return get_definition_node(run_slice.definition_scope, get_defining_frame(self.resolver, run_slice))

    def choose_definition_scope(self, run_slice: RunSlice) -> DefinitionScope:
        resolver = self.resolver
        candidates: list[DefinitionScope] = [
            resolver.get_definition_scope(moved) for moved in reversed(run_slice.moved_statements)
        ]
        holders = (graph_input.location.heap_object for graph_input in run_slice.get_inputs())
        candidates += [heap_object for heap_object in holders if isinstance(heap_object, Frame | Instance)]
        candidates += reversed([event.frame for event in run_slice.event.iter_ancestors()])
        ranked = []
        for index, definition_scope in enumerate(dict.fromkeys(candidates)):
            run_slice.definition_scope = definition_scope
            if (cost := self._get_placement_cost(run_slice)) is not None:
                ranked.append((cost, index, definition_scope))
            if cost == 0:
                break
        if not ranked:
            node = run_slice.run.call if run_slice.run else run_slice.event.statement
            raise LiftError(
                run_slice.frame,
                node,
                "no one place can see all the parts of the model that this needs",
                _SINGLE_SCOPE_ADVICE,
            )
        return min(ranked, key=lambda entry: entry[:2])[2]

    def _get_placement_cost(self, run_slice: RunSlice) -> int | None:
        """Return the cost of defining the step in `run_slice.definition_scope`, or None if that is impossible."""
        resolver, definition_scope = self.resolver, run_slice.definition_scope
        assert definition_scope is not None
        if isinstance(definition_scope, Frame):
            if not isinstance(definition_scope.node, ast.Module | ast.FunctionDef):
                return None
            if not resolver.find_insertion_point(
                definition_scope, get_prerequisites(run_slice, set()), run_slice.trace_index
            ):
                return None
        elif not any(
            frame.receiver is definition_scope for frame in self.partition.trace.frames
        ) or self.partition.get_allocator(definition_scope):
            return None
        if (
            visibility.get_visibility_cost(
                resolver, Scope(run_slice.frame), definition_scope, run_slice.trace_index, run_slice.event
            )
            is None
        ):
            return None
        scope = get_step_scope(resolver, run_slice)
        others = {resolver.get_definition_scope(moved) for moved in run_slice.moved_statements} - {definition_scope}
        costs = [visibility.get_visibility_cost(resolver, scope, other, run_slice.trace_index) for other in others]
        # A method should not depend on another object that happens to be a global.
        if isinstance(definition_scope, Instance):
            paths = (
                resolver.find_path_to(scope, other, run_slice.trace_index)
                for other in others
                if isinstance(other, Instance)
            )
            costs += [2 for path in paths if path and not path.text.startswith("self.")]
        costs.append(
            visibility.get_visibility_cost(
                resolver, Scope(run_slice.frame), definition_scope, run_slice.trace_index, run_slice.event
            )
        )
        unreachable = [
            graph_input
            for graph_input in run_slice.get_inputs()
            if not graph_input.is_intermediate
            and not resolver.find_spec_path(scope, graph_input, run_slice.trace_index)
        ]
        if (
            any(
                not _is_input_read_by_instance(resolver, definition_scope, run_slice.moved_statements, graph_input)
                for graph_input in unreachable
            )
            or None in costs
        ):
            return None
        # A function that is redefined on each call is also retraced.
        is_per_call = (
            isinstance(definition_scope, Frame)
            and not definition_scope.is_module
            and definition_scope not in map(resolver.get_definition_scope, run_slice.moved_statements)
        )
        definition = definition_scope.node if isinstance(definition_scope, Frame) else None
        is_redefined = is_per_call and sum(frame.node is definition for frame in self.partition.trace.frames) > 1
        return sum(cost or 0 for cost in costs) + 10 * is_redefined


def _is_input_read_by_instance(
    resolver: AccessPathResolver,
    definition_scope: DefinitionScope,
    moved_statements: list[MovedStatement],
    graph_input: GraphInput,
) -> bool:
    """Return whether `definition_scope` is an instance that receives `graph_input`, and so can store its spec."""
    uses = (
        use
        for moved in moved_statements
        if resolver.get_definition_scope(moved) is definition_scope
        for use in moved.uses
    )
    whole_uses = (
        use for use in uses if use.source and use.source.version.input is graph_input and not use.source.suffix
    )
    return isinstance(definition_scope, Instance) and any(use.kind == "replace" for use in whole_uses)


def _cluster_slices(slices: list[RunSlice]) -> list[list[RunSlice]]:
    """Group `slices` by the function definition that serves them. A rebuilt graph starts a new cluster."""
    clusters_by_scope: dict[DefinitionScope | None, list[list[RunSlice]]] = defaultdict(list)
    for run_slice in slices:
        same_scope = clusters_by_scope[run_slice.definition_scope]
        if same_scope and all(moved.start < same_scope[-1][0].trace_index for moved in run_slice.moved_statements):
            same_scope[-1].append(run_slice)
        else:
            same_scope.append([run_slice])
    return [cluster for clusters in clusters_by_scope.values() for cluster in clusters]


def _share_feeds(cluster: list[RunSlice]) -> None:
    for graph_input in {graph_input for run_slice in cluster for graph_input in run_slice.fed}:
        for run_slice in cluster:
            run_slice.fed.setdefault(graph_input, [])


def _get_slice_identity(run_slice: RunSlice) -> object:
    return tuple(run_slice.moved_statements), tuple(run_slice.root.get_sources() if run_slice.root else ())


def _get_fetch_signature(run_slice: RunSlice) -> object:
    assert run_slice.root is not None
    sources = tuple((source.version.location.name, source.suffix) for source in run_slice.root.get_sources())
    return sources, tuple(map(len, run_slice.root.container_literals.values()))


def merge_into_steps(
    planner: StepPlanner, feeds: FeedAnalysis, results: dict[ast.Call, StepResult]
) -> list[StepFunction]:
    steps: list[StepFunction] = []
    for call, slices in planner.slices_by_call.items():
        by_definition: dict[ast.AST, list[RunSlice]] = defaultdict(list)
        for run_slice in (run_slice for run_slice in slices if run_slice.definition_scope):
            by_definition[planner.get_definition_node(run_slice)].append(run_slice)
        for same_definition in by_definition.values():
            step = StepFunction(same_definition, results.get(call), _get_parameters(same_definition, feeds))
            equivalent = next((other for other in steps if _are_equivalent(other, step)), None)
            if equivalent is None:
                steps.append(step)
                continue
            if (
                step.result
                and equivalent.result
                and equivalent.result.shape == "nothing"
                and step.result.shape != "nothing"
            ):
                equivalent.slices[:0], equivalent.result = same_definition, step.result
            else:
                equivalent.slices += same_definition
            equivalent.parameters = list(dict.fromkeys([*equivalent.parameters, *step.parameters]))
    return steps


def _get_parameters(slices: list[RunSlice], feeds: FeedAnalysis) -> list[InputKey]:
    keys: dict[InputKey, None] = {}
    for run_slice in slices:
        assert run_slice.run is not None
        key_of = {graph_input: key for key, graph_input in get_inputs_by_key(run_slice).items()}
        literal_feed = feeds.literal_feeds.get(run_slice.run, {})
        evaluated = {
            graph_input
            for graph_input, parts in literal_feed.items()
            if not all(map(is_side_effect_free, parts.values()))
        }
        if catches_argument_errors(run_slice.event):  # TF1 validated a fed value even if the run did not need it
            evaluated |= set(run_slice.fed)
        keys |= {
            key_of[graph_input]: None
            for graph_input in run_slice.fed
            if graph_input in run_slice.get_inputs() or graph_input in evaluated
        }
    return list(keys)


def _are_equivalent(first: StepFunction, second: StepFunction) -> bool:
    if not (first.result and second.result) or _get_statements(first.main_slice) != _get_statements(second.main_slice):
        return False
    shared = (
        (a, b)
        for a in first.slices
        for b in second.slices
        if a.definition_scope is b.definition_scope and a.moved_statements == b.moved_statements
    )
    a, b = next(shared, (None, None))
    if not (a and b and a.root and b.root) or {n for n in a.nodes if n.effect} != {n for n in b.nodes if n.effect}:
        return False
    inputs = get_inputs_by_key(a) | get_inputs_by_key(b)
    unshared_inputs = [inputs.get(key) for key in set(first.parameters) ^ set(second.parameters)]
    if not all(
        graph_input and graph_input.has_default and not graph_input.is_intermediate and graph_input in a.get_inputs()
        for graph_input in unshared_inputs
    ):
        return False
    ignored = [root for root, result in ((a.root, first.result), (b.root, second.result)) if result.shape == "nothing"]
    if any(is_side_effect_free(root.node) and _has_only_sources(root) for root in ignored):
        return (
            first.result.shape != "nothing"
            or second.result.shape != "nothing"
            or _count_effect_exprs(first) == _count_effect_exprs(second)
        )
    is_plain = all(is_side_effect_free(root.node) and _has_only_sources(root) for root in (a.root, b.root))
    same_results = _get_result_signature(a, first.result) == _get_result_signature(b, second.result)
    return same_results and (is_plain or (a.frame is b.frame and _has_same_fetch(a, b)))


def _count_effect_exprs(step: StepFunction) -> int:
    return len(step.result.effect_exprs) if step.result else 0


def _has_same_fetch(a: RunSlice, b: RunSlice) -> bool:
    assert a.root and b.root
    bindings = ([use.read.binding.definitions for use in root.uses] for root in (a.root, b.root))
    return ast.dump(a.root.node) == ast.dump(b.root.node) and next(bindings) == next(bindings)


def _has_only_sources(root: MovedStatement) -> bool:
    return all(use.source for use in root.uses)


def _get_statements(run_slice: RunSlice) -> list[ast.stmt]:
    return [moved.statement for moved in run_slice.moved_statements]


def _get_result_signature(run_slice: RunSlice, result: StepResult) -> object:
    """Return a comparable representation of the expressions that `result` returns."""
    assert run_slice.run and run_slice.root
    sources = {use.read.node: use.source for use in run_slice.root.uses}

    def get_signature(expr: ast.expr) -> object:
        if isinstance(expr, ast.List | ast.Tuple):
            return type(expr), *map(get_signature, expr.elts)
        return sources.get(expr) or (ast.dump(expr), tuple(run_slice.root.get_sources() if run_slice.root else ()))

    return tuple(map(get_signature, result.returned))
