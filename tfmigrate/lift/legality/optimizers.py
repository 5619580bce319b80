"""Optimizer arguments and subclasses that rely on more than the support optimizers implement."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.analysis.interpreter.values import External, FunctionValue, GraphNode, Instance, PartialCall, get_options
from tfmigrate.lift.dataflow.graph import GraphAnalysis

_UNCALLED_HOOKS = ("_apply_sparse_shared", "_decay_weights_op", "_decay_weights_sparse_op")


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    for node in (node for node in graph.nodes if node.kind == "optimizer"):
        for name, value in node.arguments.items():
            if any(_is_callable_object(option) for option in get_options(value)):
                message = f"`{name}` is a callable object, which TF1 called once while it built the graph"
                yield Blocker(node.frame.file, node.site, message, "Pass the result of calling it.", node.frame)
    yield from _find_attribute_assignments(graph)
    for instance in graph.trace.instances:
        if instance.base and instance.base.kind == "optimizer":
            yield from _find_uncalled_overrides(instance, instance.base)


def _find_attribute_assignments(graph: GraphAnalysis) -> Iterator[Blocker]:
    for file in dict.fromkeys(frame.file for frame in graph.trace.frames):
        for target in (node for node in file.find_nodes(ast.Attribute) if isinstance(node.ctx, ast.Store)):
            owners = (option for value in graph.trace.values.get(target.value, ()) for option in get_options(value))
            if any(isinstance(owner, GraphNode) and owner.kind == "optimizer" for owner in owners):
                message = f"assigning `{ast.unparse(target)}` left existing train ops unchanged in TF1, but not in TF2"
                yield Blocker(file, target, message, "Remove the assignment, or feed the value through a placeholder.")


def _is_callable_object(value: object) -> bool:
    """Return whether `value` is a callable that may have state, and whose call the trace does not follow."""
    if isinstance(value, PartialCall):
        return not isinstance(value.function, PartialCall | FunctionValue)
    if isinstance(value, External):
        return "random" in value.name
    return isinstance(value, Instance) and any(cls.body and "__call__" in cls.body.cells for cls in value.cls.get_mro())


def _find_uncalled_overrides(instance: Instance, base: GraphNode) -> Iterator[Blocker]:
    for body in (cls.body for cls in instance.cls.get_mro() if cls.body):
        for name in (name for name in _UNCALLED_HOOKS if name in body.cells and base.api != "tf.train.Optimizer"):
            message = f"this class overrides `{name}`, which the TF2 version of {base.api} does not call"
            yield Blocker(body.file, body.node, message, "Override `_apply_dense` and `_apply_sparse` instead.")
