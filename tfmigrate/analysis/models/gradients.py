"""Predicates on the nodes that compute gradients."""

from tfmigrate.analysis.interpreter.values import GraphNode, get_constant


def is_gradient(node: GraphNode) -> bool:
    """Return whether `node` differentiates its inputs."""
    return node.api in ("minimize", "tf.gradients", "tf.hessians") or is_train_op(node)


def is_differentiated(variable: GraphNode, gradient: GraphNode) -> bool:
    """Return whether `gradient` may be taken with respect to `variable`."""
    is_trainable = get_constant(variable.arguments.get("trainable"), True) is not False
    return is_trainable or variable in gradient.inputs


def is_train_op(node: GraphNode) -> bool:
    return node.api.endswith(("create_train_op", "optimize_loss")) and bool(node.effect)
