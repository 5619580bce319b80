"""Finds each gradient computation, and whether its consumers distinguish `IndexedSlices` from a dense tensor."""

import ast
from dataclasses import dataclass
from functools import cached_property

from tfmigrate.analysis.interpreter.values import (
    NONE,
    External,
    GraphNode,
    Value,
    find_upstream_nodes,
    get_constant,
    get_options,
)
from tfmigrate.analysis.models.gradients import is_train_op
from tfmigrate.lift.dataflow.graph import GraphAnalysis

# These update a row that is absent from a sparse gradient as they update a row whose gradient is zero.
_ROW_INDEPENDENT_OPTIMIZERS = frozenset(
    {
        *("tf.train.GradientDescentOptimizer", "tf.train.AdamOptimizer", "tf.train.AdagradOptimizer"),
        *("SGD", "Adam", "Adagrad"),  # the names that `optimize_loss` accepts
    }
)


@dataclass(eq=False)
class GradientUse:
    graph: GraphAnalysis
    node: GraphNode

    @cached_property
    def sources(self) -> set[GraphNode]:
        return find_upstream_nodes([self.node])

    @cached_property
    def depends_on_rows(self) -> bool:
        """Whether a row that is absent from the gradient has another effect than a row of zeros."""
        updates = (node for node in self._consumers if node.api in ("minimize", "apply_gradients") or is_train_op(node))
        optimizers = (option for node in updates for option in get_options(node.arguments.get("optimizer", NONE)))
        return self._is_inspected or not all(map(self._is_row_independent, optimizers))

    @cached_property
    def depends_on_duplicates(self) -> bool:
        """Whether the gradient is clipped or measured, which happens before slices of the same row are summed."""
        if is_train_op(self.node):
            return any("clip" in name and get_constant(value, True) for name, value in self.node.arguments.items())
        return self._is_inspected or any("clip" in node.api or "global_norm" in node.api for node in self._consumers)

    @cached_property
    def _consumers(self) -> set[GraphNode]:
        """The gradient node and its transitive consumers, up to the updates that apply it."""
        reached, pending = {self.node}, [self.node]
        for node in pending:
            if not node.effect:
                unseen = set(self.graph.consumers[node]) - reached
                reached |= unseen
                pending += unseen
        return reached

    @cached_property
    def _is_inspected(self) -> bool:
        is_fetched = any(self.node in nodes for nodes in self.graph.fetched.values())
        is_result = not self.node.effect and (is_fetched or not self.graph.consumers[self.node])
        attributes = {node.site.attr for node in self._consumers if isinstance(node.site, ast.Attribute)}
        return is_result or not attributes.isdisjoint({"values", "indices"}) or self._is_type_tested()

    def _is_type_tested(self) -> bool:
        trace = self.graph.trace
        tests = (call for call in trace.callees if getattr(call.func, "id", "") in ("isinstance", "type"))
        tested = (value for call in tests for operand in call.args[:1] for value in trace.values.get(operand, ()))
        return any(self.node in get_options(value) for value in tested)

    def _is_row_independent(self, optimizer: Value) -> bool:
        if isinstance(optimizer, GraphNode):
            is_subclassed = any(instance.base is optimizer for instance in self.graph.trace.instances)
            return optimizer.api in _ROW_INDEPENDENT_OPTIMIZERS and not is_subclassed
        name = optimizer.name if isinstance(optimizer, External) else get_constant(optimizer)
        return name in _ROW_INDEPENDENT_OPTIMIZERS
