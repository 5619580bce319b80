"""Keeps the gradient of a row lookup sparse or dense as in TF1, wherever an optimizer or clipping depends on it.

| Between the variable and the lookup       | TF 1.15            | TF2    | Result                         |
|-------------------------------------------|--------------------|--------|--------------------------------|
| an addition or a subtraction              | dense              | sparse | `densify_gradient`             |
| a conditional with uses in two branches   | sparse, every row  | sparse | `include_all_rows_in_gradient` |
| the result of a conditional               | either             | sparse | blocker                        |
| a static RNN with `sequence_length`      | either             | sparse | blocker                        |
| a loop                                    | sparse             | dense  | blocker                        |
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.values import (
    NONE,
    Frame,
    GraphNode,
    SequenceValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_members,
    is_none,
)
from tfmigrate.analysis.models.gradients import is_differentiated, is_gradient
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.training.gradient_uses import GradientUse

# Functions whose gradient with respect to `params`, the first argument, is sparse.
_ROW_LOOKUPS = ("tf.gather", "tf.gather_nd", "tf.nn.embedding_lookup", "tf.nn.embedding_lookup_sparse")
_OTHER_LOOKUPS = (
    *("tf.nn.nce_loss", "tf.nn.sampled_softmax_loss", "tf.sparse_read", "*.safe_embedding_lookup_sparse"),
    *("*.embed_sequence", "*.Embedding*", "*EmbeddingHelper", "*EmbeddingTrainingHelper", "*.embedding_*_seq2seq"),
    "*.embedding_*_decoder",
)
# Functions that pass a sparse gradient on to their inputs in both versions.
_SPARSITY_PRESERVING = frozenset(
    {
        *("tf.identity", "tf.identity_n", "tf.tuple", "tf.convert_to_tensor", "tf.ensure_shape", "tf.Print"),
        *("tf.concat", "tf.cast", "tf.to_float", "tf.to_double", "tf.negative", "tf.add_n", "tf.accumulate_n"),
        *("tf.nn.bias_add", "tf.value", "tf.read_value", "tf.make_template"),
    }
)
_DENSE_IN_TF1_ONLY = ("tf.add", "tf.subtract", "tf.mod", "tf.floormod", "tf.tensor_scatter_*add")
_NOT_DIFFERENTIABLE = frozenset(
    {"tf.stop_gradient", "tf.shape", "tf.size", "tf.rank", "tf.zeros_like", "tf.ones_like", "tf.argmax", "tf.argmin"}
)
_CONDITIONALS = ("tf.cond", "tf.case", "*.smart_cond")
_LOOPS = (
    "tf.while_loop",
    "tf.map_fn",
    "tf.scan",
    "tf.fold?",
    "*dynamic_rnn",
    "*.raw_rnn",
    "*.dynamic_decode",
    "*Helper",
)
_STATIC_RNNS = ("*.static_rnn", "*.static_bidirectional_rnn", "*.stack_bidirectional_rnn")
_CONSEQUENCE = "which changes the result of this program's optimizer or gradient clipping"


class _Callback(NamedTuple):
    """One function that one execution of a control flow op calls."""

    operation: GraphNode
    frame: Frame


@dataclass
class _GradientPath:
    """What the sparse gradient of a lookup reaches."""

    variables: set[GraphNode] = field(default_factory=set)
    additions: set[GraphNode] = field(default_factory=set)  # TF1 converted the gradient to a dense tensor here
    conditionals: set[GraphNode] = field(default_factory=set)


def preserve_gradient_sparsity(graph: GraphAnalysis, edits: LiftEdits) -> None:
    """Wrap the operands whose gradient has another representation in TF2. Raise `LiftError` if no wrapper is exact."""
    lookups = [node for node in graph.nodes if node.api in _ROW_LOOKUPS or _has_matching_api(node, _OTHER_LOOKUPS)]
    if lookups:
        _SparsityAnalysis(graph, lookups).rewrite_lookups(edits)


class _SparsityAnalysis:
    def __init__(self, graph: GraphAnalysis, lookups: list[GraphNode]) -> None:
        self._graph, self._lookups = graph, lookups
        self._operations: dict[ast.AST, list[GraphNode]] = defaultdict(list)
        for node in graph.nodes:
            if _has_matching_api(node, (*_CONDITIONALS, *_LOOPS, *_STATIC_RNNS)):
                self._operations[node.site].append(node)
        self._paths = {lookup: _trace_gradient(lookup) for lookup in lookups}

    def rewrite_lookups(self, edits: LiftEdits) -> None:
        additions: dict[ast.AST, GraphNode] = {}
        all_row_lookups: dict[ast.AST, GraphNode] = {}
        sparse_lookups: list[GraphNode] = []
        for use in (GradientUse(self._graph, node) for node in self._graph.nodes if is_gradient(node)):
            if not (use.depends_on_rows or use.depends_on_duplicates):
                continue
            lookups = [lookup for lookup in self._lookups if lookup in use.sources and self._is_trained(lookup, use)]
            in_branches = [lookup for lookup in lookups if self._needs_all_rows(lookup, use)]
            updated_fully = {variable for lookup in in_branches for variable in self._paths[lookup].variables}
            all_row_lookups |= {lookup.site: lookup for lookup in in_branches}
            for lookup in lookups:
                path = self._paths[lookup]
                self._check_control_flow(lookup, use)
                additions |= {node.site: node for node in path.additions}
                if use.depends_on_rows and not path.variables <= updated_fully:
                    sparse_lookups.append(lookup)
        for lookup in (lookup for lookup in sparse_lookups if lookup.site in all_row_lookups):
            raise _create_branch_error(lookup)
        for site, addition in sorted(additions.items(), key=lambda item: item[1].trace_index):
            if not isinstance(site, ast.expr):
                message = f"the gradient of `{ast.unparse(site)}` was dense in TF1 and is sparse in TF2, {_CONSEQUENCE}"
                raise LiftError(addition.frame, site, message, "Write it as `x = x + y`.")
            edits.replace_node(addition.frame.file, site, "tf2_support.densify_gradient(", site, ")")
        for site, lookup in all_row_lookups.items():
            params = get_call_argument(site, 0, "params") if isinstance(site, ast.Call) else None
            is_single_tensor = isinstance(lookup.arguments.get("params"), GraphNode)
            if params is None or not is_single_tensor or params not in self._graph.trace.values:
                raise _create_branch_error(lookup)
            edits.replace_node(lookup.frame.file, params, "tf2_support.include_all_rows_in_gradient(", params, ")")

    def _is_trained(self, lookup: GraphNode, use: GradientUse) -> bool:
        path = self._paths[lookup]
        creates_table = _has_matching_api(lookup, ("*.Embedding*",))
        return creates_table or bool(path.additions) or any(is_differentiated(v, use.node) for v in path.variables)

    def _check_control_flow(self, lookup: GraphNode, use: GradientUse) -> None:
        path = self._paths[lookup]
        for conditional in sorted(path.conditionals, key=lambda node: node.trace_index):
            message = (
                f"`{lookup.api}` reads rows of a variable that `{conditional.api}` returns. "
                f"Its gradient has other rows in TF2, {_CONSEQUENCE}"
            )
            raise LiftError(
                lookup.frame, lookup.site, message, f"Apply `{conditional.api}` to the rows after the lookup."
            )
        if use.depends_on_rows and find_graph_nodes(lookup.arguments.get("feed_previous", NONE)):
            message = f"a tensor as `feed_previous` gave every embedding row a gradient in TF1, {_CONSEQUENCE}"
            raise LiftError(lookup.frame, lookup.site, message, "Pass a Python bool.")
        if use.depends_on_rows and self._is_in_masked_static_rnn(lookup, use):
            message = (
                f"`{lookup.api}` is inside a static RNN with `sequence_length`. "
                f"A step after the longest sequence gave every row a gradient in TF1, {_CONSEQUENCE}"
            )
            raise LiftError(lookup.frame, lookup.site, message, "Look up the rows before the RNN.")
        loops = [
            callback.operation
            for callback in self._get_callbacks(lookup)
            if _has_matching_api(callback.operation, _LOOPS)
        ]
        if lookup.kind == "cell" or lookup.api.endswith("Helper"):
            loops += [
                node
                for node in self._find_object_users(lookup)
                if _has_matching_api(node, _LOOPS) and node in use.sources
            ]
        if loops and (path.variables or not path.additions):
            message = (
                f"the gradient of `{lookup.api}` inside `{loops[-1].api}` was sparse in TF1 and is dense in TF2, "
                f"{_CONSEQUENCE}"
            )
            advice = "Look up the rows before the loop, or use Adam, Adagrad or gradient descent without clipping."
            raise LiftError(lookup.frame, lookup.site, message, advice)

    def _is_in_masked_static_rnn(self, lookup: GraphNode, use: GradientUse) -> bool:
        """Return whether a static RNN with `sequence_length`, whose steps were conditionals in TF1, runs `lookup`."""
        sites = {callback.operation.site for callback in self._get_callbacks(lookup)}
        if lookup.kind == "cell":
            sites |= {node.site for node in self._find_object_users(lookup)}
        rnns = (node for node in use.sources if node.site in sites and _has_matching_api(node, _STATIC_RNNS))
        return any(not is_none(node.arguments.get("sequence_length", NONE)) for node in rnns)

    def _find_object_users(self, source: GraphNode) -> Iterator[GraphNode]:
        """Yield the consumers of a cell or decoding helper, including those of the objects that wrap it."""
        for consumer in set(self._graph.consumers[source]):
            yield consumer
            if consumer.kind == "cell" or consumer.api.endswith(("Helper", "Decoder")):
                yield from self._find_object_users(consumer)

    def _needs_all_rows(self, lookup: GraphNode, use: GradientUse) -> bool:
        """Return whether the variable of `lookup` is also used in another branch of a conditional around it."""
        variables = self._paths[lookup].variables
        for operation, _ in self._get_callbacks(lookup):
            if not _has_matching_api(operation, _CONDITIONALS):
                continue
            # For each branch and each of its results: the nodes that use the variable, and the variables they read.
            branches = [
                [
                    self._find_uses(result, frame, variables)
                    for value in frame.results
                    for result in _flatten_value(value)
                ]
                for frame in self._get_branches(operation)
            ]
            if sum(map(any, branches)) < 2:
                continue
            uses = {node: read for results in branches for result_uses in results for node, read in result_uses.items()}
            is_dense = any(node not in self._paths or not self._paths[node].variables for node in uses)
            is_shared = all({*map(_get_identity, read)} & {*map(_get_identity, variables)} for read in uses.values())
            # A result that only one branch computes from the variable may be the only one that is differentiated.
            is_aligned = all(sum(map(bool, results)) != 1 for results in zip_longest(*branches))
            if (is_dense and use.depends_on_duplicates) or (use.depends_on_rows and not (is_shared and is_aligned)):
                raise _create_branch_error(lookup)
            if use.depends_on_rows:
                return True
        return False

    def _get_branches(self, operation: GraphNode) -> list[Frame]:
        """Return the frame of each branch. A function that is passed for several branches has only one, repeated."""
        later = [node for node in self._operations[operation.site] if node.trace_index > operation.trace_index][:1]
        passed = [option for node in later for value in node.arguments.values() for option in _flatten_value(value)]
        frames = (frame for frame in self._graph.trace.frames if frame.call is operation.site)
        return [
            frame
            for frame in frames
            if later and operation.trace_index <= frame.start <= later[0].trace_index
            for _ in range(max(1, sum(value is frame.function for value in passed)))
        ]

    def _find_uses(self, result: Value, branch: Frame, variables: set[GraphNode]) -> dict[GraphNode, set[GraphNode]]:
        """Return the nodes through which the gradient of `result` leaves `branch` for one of `variables`."""
        uses: dict[GraphNode, set[GraphNode]] = {}
        pending = find_graph_nodes(result)
        seen = set(pending)
        for node in (node for node in pending if node.api not in _NOT_DIFFERENTIABLE):
            is_outside = node.trace_index < branch.start or node.kind == "variable"
            read = _trace_inputs([node] if is_outside else node.inputs).variables
            if any(_may_be_same(source, variable) for source in read for variable in variables):
                uses[node] = read
            if not is_outside and node not in uses:
                unseen = {
                    source for source in node.inputs if source.trace_index >= branch.start and source.kind != "variable"
                }
                pending += unseen - seen
                seen |= unseen
        return uses

    def _get_callbacks(self, node: GraphNode) -> Iterator[_Callback]:
        """Yield the branches and loop bodies that were executing when `node` was created, innermost first."""
        frame: Frame | None = node.frame if node.in_callback else None
        while frame:
            earlier = (
                [op for op in self._operations.get(frame.call, ()) if op.trace_index <= frame.start]
                if frame.call
                else []
            )
            if earlier:
                yield _Callback(earlier[-1], frame)
            frame = frame.calling_frame or (frame.closure if frame.function is None else None)


def _trace_gradient(lookup: GraphNode) -> _GradientPath:
    if lookup.api not in _ROW_LOOKUPS:
        return _trace_inputs(lookup.inputs)
    is_first_axis = get_constant(lookup.arguments.get("axis"), 0) in (0, None)
    if not is_first_axis or get_constant(lookup.arguments.get("batch_dims"), 0):
        return _GradientPath()
    return _trace_inputs(find_graph_nodes(lookup.arguments.get("params", NONE), lookup.trace_index))


def _trace_inputs(nodes: Iterable[GraphNode]) -> _GradientPath:
    path = _GradientPath()
    # Each state is a node, with the first addition and the first conditional between the lookup and that node.
    pending: list[tuple[GraphNode, GraphNode | None, GraphNode | None]] = [(node, None, None) for node in nodes]
    seen = set(pending)
    for node, addition, conditional in pending:
        if node.kind == "variable":
            (path.additions if addition else path.variables).add(addition or node)
            path.conditionals.update([conditional] if conditional and not addition else [])
            continue
        if _is_dense_in_tf1_only(node):
            addition = addition or node
        elif _is_conditional(node):
            conditional = conditional or node
        elif not (node.container or node.api in _SPARSITY_PRESERVING or isinstance(node.site, ast.UnaryOp)):
            continue
        unseen = {(source, addition, conditional) for source in node.inputs} - seen
        seen |= unseen
        pending += unseen
    return path


def _is_conditional(node: GraphNode) -> bool:
    is_switched_dropout = node.api.endswith("layers.dropout") and any(
        find_graph_nodes(node.arguments.get(name, NONE)) for name in ("training", "is_training")
    )
    return is_switched_dropout or _has_matching_api(node, _CONDITIONALS)


def _is_dense_in_tf1_only(node: GraphNode) -> bool:
    if node.api or node.container:
        return _has_matching_api(node, _DENSE_IN_TF1_ONLY)
    if isinstance(node.site, ast.BinOp | ast.AugAssign):
        return isinstance(node.site.op, ast.Add | ast.Sub | ast.Mod)
    return isinstance(node.site, ast.Call) and ast.unparse(node.site.func) == "sum"


def _get_identity(variable: GraphNode) -> GraphNode | str:
    """Return the full name of a variable from `tf.get_variable` if that is known, and otherwise the node."""
    name = get_constant(variable.arguments.get("name"))
    is_known = variable.api == "tf.get_variable" and isinstance(name, str) and variable.variable_scope is not None
    return f"{variable.variable_scope}{name}" if is_known else variable


def _may_be_same(first: GraphNode, second: GraphNode) -> bool:
    """Return whether two variable nodes may be one variable, as `tf.get_variable` with reuse returns."""
    identities = _get_identity(first), _get_identity(second)
    if "tf.Variable" in (first.api, second.api) or all(isinstance(identity, str) for identity in identities):
        return identities[0] == identities[1]
    names = {get_constant(variable.arguments.get("name")) for variable in (first, second)}
    return len(names) == 1 or None in names


def _flatten_value(value: Value) -> list[Value]:
    """Return the leaves of `value`, keeping repetitions."""
    return (
        [leaf for member in get_members(value) for leaf in _flatten_value(member)]
        if isinstance(value, SequenceValue)
        else [value]
    )


def _has_matching_api(node: GraphNode, patterns: tuple[str, ...]) -> bool:
    return _matches_name(node.api, patterns)


@cache
def _matches_name(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _create_branch_error(lookup: GraphNode) -> LiftError:
    message = (
        f"the variable that `{lookup.api}` reads is used in several branches of a conditional. "
        f"Its gradient had every row in TF1, {_CONSEQUENCE}"
    )
    return LiftError(lookup.frame, lookup.site, message, "Look up the rows once, before the conditional.")
