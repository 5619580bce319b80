"""Blocks a lambda that is created in a loop, reads a variable of that loop, and is called after its iteration.

Python gives it the last value of the variable. AutoGraph turns the loop body into a function, which gives it the value
of its own iteration.
"""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.syntax import SCOPES, get_call_argument, iter_free_names
from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.analysis.interpreter.values import NONE, Frame, FunctionValue, GraphNode, get_options
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.syntax import is_within, iter_ancestors

_CALLBACK_OPS = ("tf.py_func", "tf.py_function", "tf.numpy_function")


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    reported: set[ast.AST] = set()
    for frame, function, is_deferred in _iter_lambda_calls(graph):
        for loop in _iter_enclosing_loops(frame, function):
            if function in reported or not (is_deferred or _is_called_outside(frame, loop)):
                continue
            assigned = {name.id for name in iter_free_names(loop) if isinstance(name.ctx, ast.Store)}
            if name := next((name.id for name in iter_free_names(function) if name.id in assigned), None):
                reported.add(function)
                message = f"this lambda is called after the loop, so it reads the last value of `{name}`"
                advice = f"Bind the value with a default argument, as in `lambda {name}={name}: ...`."
                yield Blocker(frame.file, function, message, advice, frame)


def _iter_lambda_calls(graph: GraphAnalysis) -> Iterator[tuple[Frame, ast.Lambda, bool]]:
    """Yield each lambda that builds or is part of the graph, its frame, and whether it runs only with the graph."""
    for node in graph.nodes:
        if node.api in _CALLBACK_OPS:
            yield from ((frame, function, True) for frame, function in _iter_callbacks(node))
    for frame in graph.trace.frames:
        if isinstance(frame.node, ast.Lambda) and graph.trace.get_records(GraphNode, frame.start, frame.end):
            yield frame, frame.node, False


def _iter_callbacks(node: GraphNode) -> Iterator[tuple[Frame, ast.Lambda]]:
    if isinstance(node.site, ast.Call) and isinstance(function := get_call_argument(node.site, 0, "func"), ast.Lambda):
        yield node.frame, function
    for value in get_options(node.arguments.get("func", NONE)):
        if isinstance(value, FunctionValue) and isinstance(value.node, ast.Lambda):
            yield value.closure, value.node


def _iter_enclosing_loops(frame: Frame, function: ast.Lambda) -> Iterator[ast.For | ast.While]:
    for ancestor in iter_ancestors(frame.file, frame.file.get_parent(function)):
        if isinstance(ancestor, SCOPES) and isinstance(ancestor, ast.stmt):
            return
        if isinstance(ancestor, ast.For | ast.While):
            yield ancestor


def _is_called_outside(frame: Frame, loop: ast.stmt) -> bool:
    """Return whether no call in the stack of `frame` is inside `loop`."""
    while caller := frame.calling_frame:
        if is_within(caller.file, frame.call or frame.site, {loop}):
            return False
        frame = caller
    return True
