"""Decides from its operations whether a call is a training step.

Initialising, restoring and copying variables are not: a migration turns those calls into plain statements.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

_OPTIMIZER = re.compile(r"(Resource)?(Sparse)?Apply")
_WRITE = re.compile(r"Assign|(Resource)?Scatter(?!Nd$)")
_GRADIENT = re.compile(r"(^|/)(gradients(_\d+)?|gradient_tape)/")
_LEAF_OP_TYPES = ("Placeholder", "Const")


def is_training_step(graph: Any, roots: Iterable[Any], fed: Collection[Any], trainable: Collection[Any]) -> bool:
    """Return whether running `roots` updates variables from gradients, or computes trainable ones from fed data.

    `fed` and `trainable` are the operations that produce the fed tensors and the trainable variables.
    """
    operations = _find_required_ops(roots, fed)
    nodes = list(_iter_op_names_and_types(graph, operations))
    if any(_OPTIMIZER.match(op_type) for _, op_type in nodes):
        return True
    if any(_WRITE.match(op_type) for _, op_type in nodes) and any(_GRADIENT.search(name) for name, _ in nodes):
        return True
    writes = (op for op in operations if _WRITE.match(op.type) and op.inputs[0].op in trainable)
    values = [op.inputs[-1].op for op in writes if op.inputs[-1].op.type not in _LEAF_OP_TYPES]
    sources = _find_required_ops(values, fed)
    return not sources.isdisjoint(fed) and not any(op.type.startswith("Restore") for op in sources)


def _find_required_ops(roots: Iterable[Any], fed: Collection[Any]) -> set[Any]:
    queue = list(roots)
    seen = set(queue)
    for op in queue:
        if op not in fed:
            unvisited = {*(tensor.op for tensor in op.inputs), *op.control_inputs} - seen
            seen |= unvisited
            queue += unvisited
    return seen


def _iter_op_names_and_types(graph: Any, operations: Iterable[Any]) -> Iterator[tuple[str, str]]:
    """Yield the name and type of each of `operations`, and of those in the branches, loops and functions they call."""
    queue = [op.node_def for op in operations if op.type != "Const"]
    seen: set[str] = set()
    for node in queue:
        yield node.name, node.op
        functions = [function for value in node.attr.values() for function in (value.func, *value.list.func)]
        for name in {node.op, *(function.name for function in functions)} - seen:
            seen.add(name)
            function = graph._get_function(name)
            if function is not None:
                queue += (getattr(function, "cached_definition", None) or function.definition).node_def
