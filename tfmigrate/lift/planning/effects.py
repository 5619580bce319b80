"""Decides which updates execute eagerly, and which are lazy until a step fetches them.

In TF1 an op ran only if a fetch needed it. In a tf.function every op runs, so an update that some step creates but does
not need is wrapped in `later` and executed with `perform`.
"""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark
from tfmigrate.analysis.interpreter.values import GraphNode, Value, find_graph_nodes, find_upstream_nodes
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.planning.run_slices import RunSlice
from tfmigrate.lift.slicing.partition import MovedStatement, Partition

OPTIMIZER_STEPS = ("minimize", "apply_gradients")
_GROUP_OPS = ("tf.group", "tf.no_op")
_SPLIT_ADVICE = "Build it in a statement of its own."


class EffectAnalysis:
    def __init__(self, partition: Partition, slices: list[RunSlice]) -> None:
        self.partition, self.graph = partition, partition.graph
        self._slices_by_statement: dict[MovedStatement | None, list[RunSlice]] = {}
        for run_slice in slices:
            for moved in run_slice.moved_statements:
                self._slices_by_statement.setdefault(moved, []).append(run_slice)
        self._all_slices = slices
        self.needed_statements = set(self._slices_by_statement)
        self.deferred: set[GraphNode] = set()  # updates whose call is wrapped in `later`
        self.lazy_updates: set[GraphNode] = set()  # everything that is an Update at run time
        self.control_blocks: dict[ast.AST, tuple[GraphNode, str]] = {}  # what each control_dependencies call becomes
        self.suppressed_effects: set[tuple[RunSlice, MovedStatement]] = set()
        self.dead_prints: set[GraphNode] = set()  # calls of tf.Print that never printed
        self.stateless_calls: dict[ast.AST, GraphNode] = {}  # pure py_func calls, which `stateful=False` makes prunable
        self._control_contexts = [
            (mark, context)
            for mark in self.graph.get_marks("call", "with")
            for context in mark.values
            if isinstance(context, GraphNode) and context.api == "tf.control_dependencies"
        ]
        self._path_dependent_effects = {
            node
            for node in self.graph.trace.path_dependent_effects
            if partition.statement_at[node.trace_index] in self._slices_by_statement
        }
        self._classify_updates()
        self._check_unpruned_ops()

    def has_lazy_updates(self, value: Value, trace_index: int) -> bool:
        return not self.lazy_updates.isdisjoint(find_graph_nodes(value, trace_index))

    def has_eager_update(self, moved: MovedStatement) -> bool:
        """Return whether tracing `moved` adds a variable update that is not lazy."""
        nodes = self.partition.trace.get_records(GraphNode, moved.start, moved.end)
        forces_updates = any(self.control_blocks.get(node.site, (node, ""))[1] == "performed" for node in nodes)
        return forces_updates or any(node.effect == "update" and node not in self.lazy_updates for node in nodes)

    def _is_unused_by_any_run(self, node: GraphNode) -> bool:
        """Return whether a run's slice contains the statement that creates `node` but may not fetch `node`."""
        moved = self.partition.statement_at[node.trace_index]
        inline = (d for d in self._all_slices if d.root and d.root.start <= node.trace_index < d.root.end)
        return any(
            node not in run_slice.required_nodes
            for run_slice in (self._slices_by_statement.get(moved, ()) if moved else inline)
        )

    def _classify_updates(self) -> None:
        effect_nodes = [node for node in self.graph.nodes if node.effect and not self._is_part_of_optimizer(node)]
        sites = {node.site for node in effect_nodes if node.effect == "update" and self._must_be_lazy(node)}
        while True:
            self.deferred = {node for node in effect_nodes if node.effect == "update" and node.site in sites}
            self._propagate_laziness()
            new_sites = {node.site for node in self._classify_control_blocks() if node.effect == "update"} - sites
            if not new_sites:
                break
            sites |= new_sites
        self._propagate_laziness()
        for node in effect_nodes:
            is_eager = node.effect == "inline" or (node.effect == "update" and node not in self.deferred)
            if node.api == "tf.Print" and not any(node in run_slice.nodes for run_slice in self._all_slices):
                self.dead_prints.add(node)
            elif (
                node.effect == "inline"
                and node.api != "tf.Print"
                and node in self._path_dependent_effects
                and not self._is_unused_by_any_run(node)
            ):
                raise self._create_error(node, "this would happen whether or not the program picks its result")
            elif is_eager and self._is_unused_by_any_run(node) and not self._try_suppress_effects(node, effect_nodes):
                raise self._create_error(node, "this would also happen on runs that did not ask for it")
        for node in self.lazy_updates:
            for user in self.graph.consumers[node]:
                takes_updates = user in self.lazy_updates or user.api == "tf.control_dependencies"
                if not takes_updates and not any(
                    mark.execution.contains_index(user.trace_index) for mark, _ in self._control_contexts
                ):
                    raise self._create_error(
                        user, "this computes with the result of an update that not every run needs"
                    )

    def _check_unpruned_ops(self) -> None:
        candidates = (node for node in self.graph.nodes if is_in_category(node.api, "fails when not pruned"))
        needed = {(node.execution, node.site) for run_slice in self._all_slices for node in run_slice.nodes}
        lookups = (
            node
            for node in filter(_is_lookup, self.graph.nodes)
            if (node.execution, node.site) not in needed or self._receives_unneeded_indices(node)
        )
        calls = {(node.execution, node.site): node for node in (*candidates, *lookups) if not node.in_callback}
        for node in filter(self._is_unused_by_any_run, calls.values()):
            if node.api == "tf.py_func" and not node.effect and _has_no_stateful_argument(node.site):
                self.stateless_calls[node.site] = node
            else:
                raise self._create_error(
                    node, f"`{node.api}` would also run, and may fail, on runs that do not need it"
                )

    def _receives_unneeded_indices(self, lookup: GraphNode) -> bool:
        """Return whether a run that builds `lookup` without needing it passes all the placeholders of its indices."""
        placeholders = {node for node in find_upstream_nodes([lookup]) if node.kind == "placeholder"}
        demands = (
            self._slices_by_statement.get(self.partition.statement_at[lookup.trace_index], ()) if placeholders else ()
        )
        return any(
            placeholders <= demand.nodes and all(node.site is not lookup.site for node in demand.nodes)
            for demand in demands
        )

    def _try_suppress_effects(self, node: GraphNode, effect_nodes: list[GraphNode]) -> bool:
        """Suppress the effects of the statement of `node` in each run that does not need it. Fail if a run
        needs some.
        """
        moved = self.partition.statement_at[node.trace_index]
        inline_effects = [
            other
            for other in effect_nodes
            if other.effect == "inline" and self.partition.statement_at[other.trace_index] is moved
        ]
        if (
            moved is None
            or node not in inline_effects
            or any("py_func" in other.api or "numpy_func" in other.api for other in inline_effects)
        ):
            return False
        non_users = [
            run_slice for run_slice in self._slices_by_statement[moved] if node not in run_slice.required_nodes
        ]
        self.suppressed_effects.update((run_slice, moved) for run_slice in non_users)
        return all(run_slice.nodes.isdisjoint(inline_effects) for run_slice in non_users)

    def _is_part_of_optimizer(self, node: GraphNode) -> bool:
        steps = (
            step for step in self.graph.nodes if step.api in OPTIMIZER_STEPS and step.trace_index > node.trace_index
        )
        return node.in_callback and any(
            step.execution.contains_index(node.trace_index) and not step.in_callback for step in steps
        )

    def _must_be_lazy(self, node: GraphNode) -> bool:
        if node.in_callback:
            return not self.graph.consumers[node]
        selected = self.graph.trace.selected_effects | self.graph.trace.path_dependent_effects
        if self._is_unused_by_any_run(node) or (node in selected and self.partition.statement_at[node.trace_index]):
            return True
        return any(node in find_upstream_nodes([other]) for other in selected) or self._has_later_stale_reader(node)

    def _has_later_stale_reader(self, update: GraphNode) -> bool:
        """Return whether the statement of `update` goes on to compute a result that must read the old
        variable values.
        """
        moved = self.partition.statement_at[update.trace_index]
        later = self.partition.trace.get_records(GraphNode, update.trace_index + 1, moved.end) if moved else []
        readers = [node for node in later if is_variable_read(node) and update not in find_upstream_nodes([node])]
        return any(
            not self.find_needed_values(run_slice).isdisjoint(readers)
            for run_slice in self._slices_by_statement.get(moved, ())
            if readers
        )

    def find_needed_values(self, run_slice: RunSlice) -> set[GraphNode]:
        fetched = self.graph.fetched[run_slice.run] if run_slice.run else []
        return find_upstream_nodes(node for node in fetched if node.kind == "tensor" and not node.effect)

    def _propagate_laziness(self) -> None:
        self.lazy_updates = {node for node in self.graph.nodes if node.effect == "deferred"} | self.deferred
        sites: set[ast.AST] = set()
        for _ in range(2):  # a call that returns an Update on one execution must return one on all
            for node in (node for node in self.graph.nodes if node.api in _GROUP_OPS):
                if node.site in sites or not self.lazy_updates.isdisjoint(node.inputs):
                    self.lazy_updates.add(node)
                    sites.add(node.site)

    def _classify_control_blocks(self) -> list[GraphNode]:
        """Return the nodes that must be lazy because their `tf.control_dependencies` block is lazy."""
        self.control_blocks.clear()
        dependent = [
            (mark, context) for mark, context in self._control_contexts if self.lazy_updates & set(context.inputs)
        ]
        selected = self.graph.trace.selected_effects
        lazy_sites = {
            context.site
            for mark, context in dependent
            if all(map(self._is_unused_by_any_run, self._get_block_nodes(mark, context)[-1:]))
            or selected.intersection(self._get_block_nodes(mark, context))
        }
        lazy_nodes = []
        for mark, context in dependent:
            self.control_blocks[context.site] = context, "after" if context.site in lazy_sites else "performed"
            block_nodes = self._get_block_nodes(mark, context) if context.site in lazy_sites else []
            lazy_nodes += block_nodes
            for node in block_nodes:
                users = self.graph.consumers[node]
                escapes = not users or any(user not in block_nodes for user in users)
                if node.kind == "tensor" and not node.effect and escapes:
                    raise self._create_error(node, "this waits for updates that not every run needs")
        return lazy_nodes

    def _get_block_nodes(self, mark: Mark, context: GraphNode) -> list[GraphNode]:
        created = self.partition.trace.get_records(GraphNode, mark.trace_index, mark.execution.end)
        return [node for node in created if node.kind in ("tensor", "op") and set(context.inputs) <= set(node.inputs)]

    def _create_error(self, node: GraphNode, message: str) -> LiftError:
        moved = self.partition.statement_at[node.trace_index]
        return LiftError(node.frame, node.site, message, _SPLIT_ADVICE, moved.event if moved else None)


def _is_lookup(node: GraphNode) -> bool:
    """Return whether `node` gathers from a variable, which is a stateful op that checks its indices."""
    return node.api in ("tf.gather", "tf.nn.embedding_lookup") and is_variable_read(node)


def _has_no_stateful_argument(call: ast.AST) -> bool:
    return isinstance(call, ast.Call) and get_call_argument(call, 3, "stateful") is None


def is_variable_read(node: GraphNode) -> bool:
    return node.kind == "tensor" and not node.effect and any(part.kind == "variable" for part in node.inputs)
