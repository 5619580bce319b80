"""Finds the statement before which TensorFlow can still be configured, and evaluates expressions there."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis import api
from tfmigrate.analysis.interpreter.trace import Mark, Read, Trace, Write
from tfmigrate.analysis.interpreter.values import Const, External, Frame, GraphNode, StatementExecution
from tfmigrate.lift.syntax import get_enclosing_block, get_enclosing_statement, get_name_hint
from tfmigrate.lift.training.session_settings import Expression, find_definition

# Calls that leave the devices uninitialized. Every other call into TensorFlow or Keras may initialize them.
_PASSIVE_CALLS = (
    *("tf.app.", "tf.flags.", "tf.logging.", "tf.get_logger", "tf.gfile.", "tf.io.gfile.", "tf.disable_"),
    *("tf.ConfigProto", "tf.GPUOptions", "tf.GraphOptions", "tf.OptimizerOptions", "tf.reset_default_graph"),
)
_PURE_FUNCTIONS = frozenset({"int", "str", "bool", "len", "min", "max", "cpu_count", "getenv", "get", "join", "format"})
_PURE_EXPRESSIONS = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Tuple, ast.List, ast.BinOp, ast.UnaryOp, ast.BoolOp),
    *(ast.Compare, ast.IfExp, ast.JoinedStr, ast.FormattedValue, ast.Call),
)


def find_startup_event(trace: Trace, sessions: list[GraphNode], start: int, end: int) -> StatementExecution:
    """Return the last statement of an entry point that runs once, before TensorFlow starts and before `sessions`."""
    first_time = min(_find_tensorflow_uses(trace, start, end), default=sessions[0].trace_index)
    events = trace.get_records(StatementExecution)
    innermost = [
        event for event in trace.get_records(StatementExecution, start, end) if event.contains_index(first_time)
    ][-1]
    outermost, *nested = reversed(list(innermost.iter_ancestors()))
    startup = outermost
    for event in nested:
        is_repeated = isinstance(startup.statement, ast.For | ast.While)
        is_repeated |= sum(other.statement is event.statement for other in events) > 1
        if is_repeated or event.frame.file is not outermost.frame.file or _may_be_removed(trace, event, startup):
            break
        block = get_enclosing_block(event.frame.file, event.statement)
        siblings = [other for other in startup.children if other.frame is event.frame and other.statement in block]
        if not all(any(sibling.contains_index(session.trace_index) for sibling in siblings) for session in sessions):
            break
        startup = event
    return startup


def _may_be_removed(trace: Trace, event: StatementExecution, parent: StatementExecution) -> bool:
    """Return whether `event` is in a call that only helps to create a session, which the lift may remove."""
    call = event.frame.call
    if event.frame is parent.frame or call is None or call is getattr(parent.statement, "value", None):
        return False
    marks = trace.get_records(Mark, parent.start, parent.end)
    return any(mark.detail == "runtime" and call in ast.walk(mark.node) for mark in marks)


def _find_tensorflow_uses(trace: Trace, start: int, end: int) -> Iterator[int]:
    yield from [node.trace_index for node in trace.get_records(GraphNode, start, end) if node.kind != "config"][:1]
    names = {
        call: name
        for call, callees in trace.callees.items()
        for name in (api.canonicalize_name(callee.name) for callee in callees if isinstance(callee, External))
        if name.startswith(("tf.", "keras.", "tf_keras.")) and not name.startswith(_PASSIVE_CALLS)
    }
    events = trace.get_records(StatementExecution, start, end)
    files = {event.frame.file for event in events}
    statements = {
        get_enclosing_statement(file, call) for file in files for call in file.find_nodes(ast.Call) if call in names
    }
    yield from [event.start for event in events if event.statement in statements][:1]


def relocate_expression(trace: Trace, expression: Expression, target: StatementExecution) -> ast.expr | None:
    """Return an expression that has the value of `expression` just before `target`, or None if there is none."""
    node, event = expression.node, expression.event
    if not isinstance(node, _PURE_EXPRESSIONS) or (isinstance(node, ast.Call) and not _is_pure_call(node)):
        return None
    read = next((read for read in trace.get_records(Read, event.start, event.end) if read.node is node), None)
    if read and not _is_available(trace, read, target):
        if isinstance(read.value, Const):
            return ast.Constant(read.value.value)  # type: ignore[arg-type]
        definition = find_definition(read)
        return relocate_expression(trace, definition, target) if definition else None
    if isinstance(node, ast.Attribute) and _defines_flags(trace, target.start, event.start):
        return None
    fields: dict[str, object] = {}
    for name, field in ast.iter_fields(node):
        children = field if isinstance(field, list) else [field]
        relocated = [
            relocate_expression(trace, expression._replace(node=child), target)
            if isinstance(child, ast.expr)
            else child
            for child in children
        ]
        if any(new is None and old is not None for new, old in zip(relocated, children, strict=True)):
            return None
        fields[name] = relocated if isinstance(field, list) else relocated[0]
    return type(node)(**fields)  # type: ignore[arg-type]


def _is_pure_call(call: ast.Call) -> bool:
    return get_name_hint(call.func) in _PURE_FUNCTIONS and not call.keywords


def _is_available(trace: Trace, read: Read, target: StatementExecution) -> bool:
    """Return whether the same read, made just before `target`, gives the same value."""
    heap_object, name = read.location
    if isinstance(read.value, External) and api.is_tensorflow(read.value.name):
        return False
    if isinstance(read.node, ast.Name):
        scopes = (frame for frame in target.frame.get_visible_frames() if name in frame.local_names or frame.is_module)
        if not isinstance(heap_object, Frame) or next(scopes) is not heap_object:
            return False
    binding = heap_object.get_binding_at(name, target.start)
    writes = trace.get_records(Write, *sorted((target.start, read.trace_index)))
    is_mutated = any(write.location.heap_object is read.value for write in writes)
    return (binding.definitions if binding else frozenset()) == read.binding.definitions and not is_mutated


def _defines_flags(trace: Trace, start: int, end: int) -> bool:
    """Return whether a command line flag is defined or parsed between the two times."""
    for event in trace.get_records(StatementExecution, start, end):
        call = getattr(event.statement, "value", None)
        callee = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
        if "DEFINE_" in callee or callee.endswith(("app.run", "FLAGS")):
            return True
    return False
