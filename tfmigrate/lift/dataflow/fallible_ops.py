"""Finds the ops that must not execute where they are built, because they may raise there or exhaust memory."""

import ast
import math

from tfmigrate.analysis.api_categories import get_support_kind, is_in_category
from tfmigrate.analysis.interpreter.trace import SessionRun
from tfmigrate.analysis.interpreter.values import (
    GraphNode,
    UnionValue,
    find_graph_nodes,
    find_upstream_nodes,
    get_constant,
    walk_value,
)
from tfmigrate.lift.dataflow.handlers import catches_argument_errors, catches_op_errors

_MAX_EAGER_ELEMENTS = 10**7


def find_fallible_ops(nodes: list[GraphNode], needed: dict[SessionRun, set[GraphNode]]) -> set[GraphNode]:
    """Return the ops that may fail, unless TF1 certainly executed them too, and with no exception handler."""
    initial_values = [
        source
        for node in nodes
        if node.kind not in ("tensor", "op", "context")
        for source in (
            *node.inputs,
            *(argument_node for value in node.arguments.values() for argument_node in find_graph_nodes(value)),
        )
    ]
    guarded = set().union(*(ops for run, ops in needed.items() if catches_op_errors(run.execution)))
    certain = set().union(*(ops for run, ops in needed.items() if _is_unconditional(run))) - guarded
    executed_calls = {(node.execution, node.site) for node in certain | find_upstream_nodes(initial_values)}
    candidates = (node for node in nodes if node.kind == "tensor" and not node.in_callback and not node.container)
    return {
        node
        for node in candidates
        if (node.execution, node.site) not in executed_calls
        and (may_fail(node) or (node in guarded and node.inputs))
        or _has_guarded_shape_check(node)
    }


def _is_unconditional(run: SessionRun) -> bool:
    branches = (
        event
        for event in run.execution.iter_ancestors()
        if isinstance(event.statement, ast.If) and not event.is_decided
    )
    return not any(branches) and not any(
        isinstance(value, UnionValue) for value in walk_value(run.fetched, run.trace_index)
    )


def may_fail(node: GraphNode) -> bool:
    if not node.api:
        is_division = isinstance(getattr(node.site, "op", None), ast.FloorDiv | ast.Mod)
        is_indexed_by_tensor = isinstance(node.site, ast.Subscript) and len(node.inputs) > 1
        return is_division or is_indexed_by_tensor
    if get_support_kind(node.api) or any(source.kind in ("cell", "layer") for source in node.inputs):
        return False
    return not is_in_category(node.api, "cannot fail") or _count_elements(node) > _MAX_EAGER_ELEMENTS


def _count_elements(node: GraphNode) -> int:
    """Return the product of the literal sizes in the `shape` or `dims` argument."""
    shape = node.arguments.get("shape") or node.arguments.get("dims")
    sizes = [get_constant(value) for value in walk_value(shape)] if shape else []
    return math.prod(size for size in sizes if isinstance(size, int))


def _has_guarded_shape_check(node: GraphNode) -> bool:
    """Return whether a handler catches the op's `ValueError`, which eager execution makes an `InvalidArgumentError`."""
    is_caught = bool(node.inputs) and catches_argument_errors(node.execution)
    return is_caught and not catches_op_errors(node.execution) and not get_support_kind(node.api)
