"""Each creation of state in a trace, and the calls that lead to it from code that runs once."""

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from tfmigrate.analysis import api
from tfmigrate.analysis.interpreter.trace import Mark, Trace
from tfmigrate.analysis.interpreter.values import External, Frame, GraphNode, StatementExecution
from tfmigrate.lift.idioms.layers import LAYERS
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.slicing.partition import MovedStatement

VARIABLES = ("tf.Variable", "tf.get_variable")


class Step(NamedTuple):
    """One execution of a call."""

    call: ast.Call
    frame: Frame
    event: StatementExecution
    callee: Frame | None = None


@dataclass(eq=False)
class Making:
    """One call of a function that creates or finds a variable, or applies a layer."""

    node: GraphNode
    call: ast.Call
    unit: MovedStatement | None
    steps: list[Step] = field(default_factory=list)  # outermost first; empty if the way here is not plain calls
    name: str | None = None  # under which TF1 shared it, if that has been worked out

    @property
    def is_layer(self) -> bool:
        return self.node.api in LAYERS

    @property
    def is_named(self) -> bool:
        """Whether variable scopes have a say in it."""
        return self.node.api == "tf.get_variable" or (self.is_layer and bool(LAYERS[self.node.api].weights))


def find_makings(lifting: LiftPipeline) -> tuple[list[Making], list[Mark]]:
    """Return those that have a stock form, and the marks of everything else that makes state."""
    found = []
    for node in lifting.graph.nodes:
        call = node.site
        is_result = bool(node.arguments) and (node.api in VARIABLES or node.api in LAYERS)
        if is_result and isinstance(call, ast.Call) and called(lifting.trace, call) == node.api:
            unit = lifting.partition.statement_at[node.trace_index]
            found.append(Making(node, call, unit, [] if node.in_callback else _steps(node, call, unit)))
    known = {(making.call, making.node.execution) for making in found}
    return found, [mark for mark in lifting.graph.get_marks("variables") if (mark.node, mark.execution) not in known]


def _steps(node: GraphNode, call: ast.Call, unit: MovedStatement | None) -> list[Step]:
    steps = [Step(call, node.frame, node.execution)]
    while unit and (frame := steps[0].frame) is not unit.frame:
        if not (frame.call and frame.calling_frame and frame.birth):
            return []
        steps.insert(0, Step(frame.call, frame.calling_frame, frame.birth, frame))
    return steps


def is_spelled_out(call: ast.Call) -> bool:
    return all(keyword.arg for keyword in call.keywords) and not any(isinstance(a, ast.Starred) for a in call.args)


def called(trace: Trace, call: ast.Call) -> str:
    """The library function that a call always calls, if its arguments are all spelled out."""
    names = {callee.name if isinstance(callee, External) else "" for callee in trace.callees.get(call, ())}
    return names.pop() if len(names) == 1 and is_spelled_out(call) else ""


def by_parameter(call: ast.Call, parameters: str | list[str]) -> dict[str, ast.expr]:
    """The arguments of a call to a TensorFlow function of this name, or to one with these parameters."""
    names = api.get_parameters(parameters) or () if isinstance(parameters, str) else parameters
    positional = {names[at] if at < len(names) else f"*{at}": given for at, given in enumerate(call.args)}
    return positional | {keyword.arg or "**": keyword.value for keyword in call.keywords}
