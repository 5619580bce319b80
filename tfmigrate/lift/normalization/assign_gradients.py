"""Stops the gradient at the result of an assignment. TF1's assign ops had none, and TF2's return the variable."""

import ast

from tfmigrate.analysis.interpreter.trace import Blocker, Trace
from tfmigrate.analysis.interpreter.values import NONE, GraphNode, find_graph_nodes, find_upstream_nodes, get_constant
from tfmigrate.analysis.models.gradients import is_differentiated, is_gradient
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring

_ASSIGNMENTS = ("tf.assign", "tf.scatter_", "tf.python.training.moving_averages.assign_moving_average")


def stop_assign_gradients(program: Program, trace: Trace) -> Program | Blocker:
    nodes = trace.get_records(GraphNode)
    if not any(map(_is_assignment, nodes)):
        return program
    control_inputs = {source for node in nodes if node.api == "tf.control_dependencies" for source in node.inputs}
    assignments: dict[ast.AST, GraphNode] = {}
    for gradient in filter(is_gradient, nodes):
        # The other inputs of `minimize` include the assignments that a custom optimizer makes.
        losses = find_graph_nodes(gradient.arguments.get("loss", NONE))
        for consumer in find_upstream_nodes(losses or [gradient]):
            for assignment in filter(_is_assignment, consumer.inputs):
                if _may_propagate_gradient(consumer, assignment, control_inputs) and _is_trained(assignment, gradient):
                    assignments[assignment.site] = assignment
    if not assignments or _has_reference(program, "enable_resource_variables"):
        return program
    refactoring = Refactoring(program)
    for call, assignment in sorted(assignments.items(), key=lambda item: item[1].trace_index):
        is_reassigned = any(_is_assignment(node) and _get_target(node) is assignment for node in nodes)
        has_resource_scope = any(node.kind == "scope" and "use_resource" in node.arguments for node in nodes)
        if is_reassigned or has_resource_scope or not isinstance(call, ast.Call):
            message = (
                f"the result of `{assignment.api}` is differentiated. It had no gradient in TF1, and has one in TF2"
            )
            advice = "Pass `trainable=False` to the variable, or wrap the result in `tf.stop_gradient`."
            return Blocker(assignment.frame.file, call, message, advice, assignment.frame)
        refactoring[assignment.frame.file].replace_expression(call, "tf.stop_gradient(", call, ")")
    return refactoring.build_program()


def _is_assignment(node: GraphNode) -> bool:
    return node.kind == "tensor" and bool(node.effect) and node.api.startswith(_ASSIGNMENTS)


def _get_target(assignment: GraphNode) -> GraphNode | None:
    return assignment.inputs[0] if assignment.inputs else None


def _is_trained(assignment: GraphNode, gradient: GraphNode) -> bool:
    """Return whether `assignment` may write to a reference variable that `gradient` is taken with respect to."""
    target = _get_target(assignment)
    if target is None or target.kind != "variable":
        return True
    return is_differentiated(target, gradient) and not get_constant(target.arguments.get("use_resource"))


def _may_propagate_gradient(consumer: GraphNode, assignment: GraphNode, control_inputs: set[GraphNode]) -> bool:
    """Return whether `consumer` may use the value of `assignment`, as opposed to only waiting for it."""
    if consumer.kind != "tensor" and not is_gradient(consumer) or consumer.api == "tf.stop_gradient":
        return False
    operands = (node for value in consumer.arguments.values() for node in find_graph_nodes(value, consumer.trace_index))
    if assignment not in control_inputs or assignment in operands:
        return True
    return consumer.inputs.count(assignment) > 1


def _has_reference(program: Program, name: str) -> bool:
    return any(use.name == f"tf.{name}" for file in program.files for use in program.names.find_references(file))
