"""Computes the backward slice of each run: the moved statements that it needs, and the inputs that it feeds."""

import ast
from dataclasses import dataclass, field

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import Read, SessionRun
from tfmigrate.analysis.interpreter.values import (
    Frame,
    GraphNode,
    HeapObject,
    Instance,
    MappingContents,
    MappingEntry,
    MappingValue,
    SequenceContents,
    SequenceValue,
    StatementExecution,
    UnionValue,
    Value,
    find_graph_nodes,
    find_upstream_nodes,
    get_constant,
    get_contents,
    get_options,
    is_none,
    walk_value,
)
from tfmigrate.analysis.models.graph_nodes import can_match_scope
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.errors import HoistingRequired, LiftError, create_lift_error
from tfmigrate.lift.slicing.def_use import DefUseAnalysis
from tfmigrate.lift.slicing.partition import AccessPath, LiveOutUse, MovedStatement, Partition, Use, VariableVersion
from tfmigrate.lift.syntax import is_side_effect_free, is_within

DefinitionScope = Frame | Instance  # a generated function is local to a frame, or a method of an instance
_NAME_TENSORS_ADVICE = "Give each tensor a name of its own, and fetch it by that name."


@dataclass(eq=False)
class RunSlice:
    """The backward slice of one run, or of one point by which some variables must exist."""

    event: StatementExecution
    trace_index: int
    moved_statements: list[MovedStatement]
    run: SessionRun | None = None
    root: MovedStatement | None = None  # the fetch expression, unless the results are selected by label
    nodes: set[GraphNode] = field(default_factory=set)
    required_nodes: set[GraphNode] = field(default_factory=set)  # those of `nodes` that every Python path needs
    fed: dict[GraphInput, list[MappingEntry]] = field(default_factory=dict)
    results: dict[str, AccessPath] = field(default_factory=dict)  # by label, or by assignment target
    definition_scope: DefinitionScope | None = None
    graph_def_expr: ast.expr | None = None  # the expression that reads the GraphDef of this slice

    @property
    def frame(self) -> Frame:
        return self.run.frame if self.run else self.event.frame

    def get_inputs(self) -> list[GraphInput]:
        inputs = [
            graph_input
            for moved in (*self.moved_statements, *filter(None, [self.root]))
            for graph_input in moved.inputs
        ]
        inputs += [source.version.input for source in self.results.values() if source.version.input]
        return list(dict.fromkeys([*inputs, *(graph_input for graph_input in self.fed if graph_input.is_intermediate)]))

    def can_evaluate_in_place(self) -> bool:
        """Return whether the fetch can be evaluated eagerly at its original position, with no function."""
        assert self.run is not None
        specs = [
            graph_input for graph_input in self.get_inputs() if graph_input in self.fed or not graph_input.is_constant
        ]
        return self.root is not None and not (self.moved_statements or specs or self._find_gradient_nodes())

    def _find_gradient_nodes(self) -> set[GraphNode]:
        return {node for node in self.nodes if node.api in ("tf.gradients", "tf.hessians", "minimize")}


def forward_prior_values(partition: Partition) -> None:
    """Make each statement that assigns a location on only some paths forward that location's prior value."""
    merged = {
        source.version
        for moved in partition.moved_statements
        for source in moved.get_sources()
        if len(source.version.definitions) > 1
    }
    merged |= {
        live_out.source.version for live_out in partition.live_outs if len(live_out.source.version.definitions) > 1
    }
    for version in sorted(
        merged, key=lambda version: (version.location.name, sorted(moved.start for moved in version.definitions))
    ):
        writers = sorted(version.definitions, key=lambda moved: moved.start)
        for index, moved in enumerate(writers[1:], 1):
            write = next((write for write in moved.stores if write.location == version.location), None)
            if write and not any(use.kind == "carry" and use.read.location == version.location for use in moved.uses):
                earlier = VariableVersion(version.location, frozenset(writers[:index]))
                moved.uses.append(Use(partition.create_prior_read(moved, write), AccessPath(earlier), "carry"))
                moved.dependencies |= earlier.definitions


def link_shape_hints(partition: Partition) -> None:
    """Make each later use of `x` depend on `x.set_shape(...)`, which defines no variable."""
    for mark in partition.graph.get_marks("call", "set_shape"):
        hint = partition.statement_at[mark.trace_index]
        for moved in partition.moved_statements if hint else ():
            if hint and moved.start > hint.start and any(use.read.value in mark.values for use in moved.uses):
                moved.dependencies.add(hint)


def compute_run_slice(partition: Partition, run: SessionRun, *, by_label: bool) -> RunSlice | None:
    """Return the slice of `run`, or None if `by_label` is false and the fetch can be resolved only by label."""
    graph = partition.graph
    run_slice = RunSlice(run.execution, run.trace_index, [], run, nodes=graph.needed[run])
    for entry in graph.feeds[run]:
        for graph_input in dict.fromkeys(
            partition.inputs.by_node[key.root] for key in find_graph_nodes(entry.key, run.trace_index)
        ):
            run_slice.fed.setdefault(graph_input, []).append(entry)
    run_slice.required_nodes = (
        run_slice.nodes & _find_required_nodes(run.fetched, run.trace_index) if by_label else run_slice.nodes
    )
    if by_label:
        run_slice.results = _collect_labelled_results(partition, run)
    elif (
        is_side_effect_free(run.fetch)
        and isinstance(run.fetched, GraphNode | HeapObject)
        and all(node.kind == "variable" for node in graph.fetched[run])
    ):
        # residual, and reads the variables.
        run_slice.root = MovedStatement(run.fetch, run.execution, run.frame, run.trace_index, run.trace_index)
    elif (root := _link_fetch(partition, run)) is None:
        return None
    else:
        run_slice.root = root
    dependencies = {
        moved for source in run_slice.results.values() for moved in partition.find_producers(source, run.trace_index)
    }
    fetched_values = (
        set(walk_value(run.fetched, run.trace_index))
        if by_label or (run_slice.root and run_slice.root.end < run.trace_index)
        else set()
    )
    container_reads = (
        read
        for read in partition.trace.get_records(Read, run.arguments_end, run.trace_index)
        if read.location.heap_object in fetched_values
    )
    dependencies |= {moved for read in container_reads for moved in partition.get_moved_writers(read)}
    run_slice.moved_statements = partition.get_transitive_closure(
        dependencies | (run_slice.root.dependencies if run_slice.root else set())
    )
    run_slice.fed = {
        f: e for f, e in run_slice.fed.items() if not f.is_intermediate or _is_fed_input_used(partition, f, run_slice)
    }
    if run_slice.root and run_slice.root.once_only_calls and not run_slice.can_evaluate_in_place():
        raise LiftError(run.frame, run.fetch, "this fetch has a side effect of its own", "Feed that value instead.")
    return run_slice


def _find_required_nodes(value: Value, trace_index: int) -> set[GraphNode]:
    contents = get_contents(value, trace_index) if isinstance(value, SequenceValue | MappingValue) else None
    if isinstance(value, UnionValue):
        return set.intersection(*(_find_required_nodes(option, trace_index) for option in value.options))
    parts = (
        contents.known
        if isinstance(contents, SequenceContents)
        else [e.value for e in contents.entries if e.certain]
        if isinstance(contents, MappingContents)
        else []
    )
    return (
        find_upstream_nodes([value])
        if isinstance(value, GraphNode)
        else set().union(*(_find_required_nodes(part, trace_index) for part in parts))
    )


def _link_fetch(partition: Partition, run: SessionRun) -> MovedStatement | None:
    span = run.spans[run.fetch]
    root = MovedStatement(run.fetch, run.execution, run.frame, span.start, span.end)
    def_use = DefUseAnalysis(partition, root)
    def_use.link_statement()
    # A callee reads tensors from an outer scope.
    if root.local_functions or any(use.kind == "publish" for use in root.uses):
        raise HoistingRequired({run.fetch: run.frame.file})
    is_conditional = (
        any(isinstance(node, ast.IfExp | ast.BoolOp) for node in ast.walk(run.fetch)) and root.get_sources()
    )
    if not (def_use.unresolved_reads or def_use.required_events or is_conditional):
        return root
    if partition.trace.get_records(GraphNode, span.start, span.end):
        raise LiftError(
            run.frame, run.fetch, "this fetch both chooses among tensors and builds new ones", _NAME_TENSORS_ADVICE
        )
    return None


def get_live_out_label(live_out: LiveOutUse) -> str:
    text = ast.unparse(live_out.expr) if live_out.expr else live_out.read.location.name
    return text.removeprefix("self.").replace("'", "").replace('"', "")


def _collect_labelled_results(partition: Partition, run: SessionRun) -> dict[str, AccessPath]:
    results: dict[str, AccessPath] = {}
    covered: set[GraphNode] = set()
    other_fetches = {other.fetch for other in partition.graph.runs} - {run.fetch}
    fetched_values = set(walk_value(run.fetched, run.trace_index))
    for live_out in partition.live_outs:
        read, value = live_out.read, live_out.value
        may_be_fetched = read.trace_index < run.trace_index and fetched_values.issuperset(
            o for o in get_options(value) if not is_none(o)
        )
        if (
            may_be_fetched
            and partition.is_trace_time(value, run.trace_index)
            and not is_within(read.frame.file, live_out.expr, other_fetches)
            and not partition.is_overwritten(live_out, run.trace_index)
        ):
            covered.update(find_graph_nodes(value, run.trace_index))
            if results.setdefault(get_live_out_label(live_out), live_out.source) != live_out.source:
                raise LiftError(
                    run.frame, run.fetch, "two tensors that may be fetched have one name", _NAME_TENSORS_ADVICE
                )
    required_nodes = {node for node in partition.graph.fetched[run] if partition.is_trace_time(node, run.trace_index)}
    if not required_nodes <= covered:
        raise LiftError(run.frame, run.fetch, "which tensor is fetched here cannot be followed", _NAME_TENSORS_ADVICE)
    return results


def _is_fed_input_used(partition: Partition, intermediate: GraphInput, run_slice: RunSlice) -> bool:
    """Return whether `run_slice` uses the fed tensor `intermediate`. All uses must follow its defining statement."""
    producer = partition.statement_at[intermediate.writes[0].trace_index]
    if producer is None or producer not in run_slice.moved_statements:
        return False
    fed_nodes = {node for node in run_slice.nodes if node.root in intermediate.nodes}
    users = [node for node in run_slice.nodes - fed_nodes if not fed_nodes.isdisjoint(node.inputs)]
    if intermediate.is_nest and len(intermediate.writes) > 1 or any(node.trace_index < producer.end for node in users):
        message = "a tensor is fed in the middle of the code that builds it"
        raise create_lift_error(producer.event, message, "Make it a placeholder_with_default.", can_split=True)
    gradients = (
        node
        for node in run_slice.nodes - fed_nodes
        if node.api in ("tf.gradients", "minimize") and fed_nodes & find_upstream_nodes([node])
    )
    stops = frozenset(node for node in partition.graph.nodes if node.api == "tf.stop_gradient")
    upstream_variables = {node for node in find_upstream_nodes(fed_nodes, stops) if node.kind == "variable"}
    if any(_may_train(gradient, upstream_variables) for gradient in gradients):
        message = "a run feeds a tensor and also trains the variables behind it"
        raise create_lift_error(run_slice.event, message, "Choose between the two values with tf.where.")
    return True


def _may_train(gradient: GraphNode, variables: set[GraphNode]) -> bool:
    var_list = gradient.arguments.get("var_list")
    if var_list is None:
        return bool(variables)
    for source in find_graph_nodes(var_list):
        prefix = get_constant(source.arguments.get("scope"))
        if source.kind != "variable":  # the gradient with respect to a tensor stops there
            continue
        if isinstance(prefix, str):
            scopes = {scope for variable in variables for scope in (variable.scope, variable.variable_scope)}
            if any(scope is None or can_match_scope(prefix, scope) for scope in scopes):
                return True
        elif variables and (source in variables or source.api != "tf.Variable"):
            return True
    return False


def check_unfed_inputs(partition: Partition, run_slice: RunSlice) -> None:
    """Raise `LiftError` if an op that the run does not need would execute on the zeros that replace unfed inputs."""
    fed_nodes = set(partition.graph.get_fed_nodes(run_slice.run)) if run_slice.run else set()
    unfed = {
        node
        for graph_input in run_slice.get_inputs()
        for node in graph_input.nodes
        if node.api != "tf.placeholder_with_default"
    }
    unfed = {node for node in unfed - fed_nodes if node.kind == "placeholder"}
    for moved in run_slice.moved_statements if unfed else ():
        for node in partition.trace.get_records(GraphNode, moved.start, moved.end):
            if (
                node not in run_slice.nodes
                and is_in_category(node.api, "reads while running")
                and unfed & find_upstream_nodes([node])
            ):
                message = "this builds several results at once, and a run feeds the inputs of only some"
                raise create_lift_error(moved.event, message, "Build them in separate statements.", can_split=True)
