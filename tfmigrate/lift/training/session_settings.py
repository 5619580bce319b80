"""Collects the fields that a program sets on the `tf.ConfigProto` of each session."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark, Read, Write
from tfmigrate.analysis.interpreter.values import NONE, Frame, GraphNode, StatementExecution, get_options
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.syntax import iter_ancestors


class Expression(NamedTuple):
    """An expression, with the execution of the statement that evaluates it."""

    node: ast.expr
    frame: Frame
    event: StatementExecution


class Condition(NamedTuple):
    test: Expression
    is_true: bool


@dataclass(eq=False)
class Setting:
    field: str  # the innermost name, such as "allow_growth"; "device_count GPU" for an entry of that map
    value: Expression
    conditions: tuple[Condition, ...]
    trace_index: int
    is_resolved: bool = True  # False if it is unknown under which conditions the session gets this value


@dataclass(eq=False)
class SessionSettings:
    session: GraphNode
    conditions: tuple[Condition, ...]
    settings: list[Setting]


def collect_session_settings(graph: GraphAnalysis) -> list[SessionSettings]:
    """Return the settings of every session that `graph` opens, in execution order."""
    sessions = []
    for session in (node for node in graph.nodes if node.kind == "session" and "default" not in node.api):
        configs = [o for o in get_options(session.arguments.get("config", NONE)) if isinstance(o, GraphNode)]
        is_resolved = are_exclusive([_get_node_conditions(config) for config in configs])
        settings = [setting for config in configs for setting in _collect_settings(graph, config, session.trace_index)]
        for setting in settings:
            setting.is_resolved &= is_resolved
        sessions.append(
            SessionSettings(session, _get_node_conditions(session), sorted(settings, key=lambda s: s.trace_index))
        )
    return sessions


def are_exclusive(alternatives: list[tuple[Condition, ...]]) -> bool:
    """Return whether at most one of the lists of conditions can hold."""
    return all(
        any(Condition(test, not is_true) in second for test, is_true in first)
        for first, second in combinations(alternatives, 2)
    )


def _get_node_conditions(node: GraphNode) -> tuple[Condition, ...]:
    return get_conditions(node.site, node.frame, node.execution)


def get_conditions(node: ast.AST, frame: Frame, event: StatementExecution) -> tuple[Condition, ...]:
    """Return the undecided tests that must hold for `event` to evaluate `node`, outermost first."""
    conditions = []
    for child, parent in pairwise(iter_ancestors(frame.file, node)):
        if isinstance(parent, ast.IfExp) and child is not parent.test:
            conditions.append(Condition(Expression(parent.test, frame, event), child is parent.body))
    for inner, outer in pairwise(event.iter_ancestors()):
        branch = outer.statement
        if isinstance(branch, ast.If) and inner.statement in (*branch.body, *branch.orelse) and not outer.is_decided:
            conditions.append(Condition(Expression(branch.test, outer.frame, outer), inner.statement in branch.body))
    return tuple(reversed(conditions))


def _collect_settings(graph: GraphAnalysis, config: GraphNode, end_time: int) -> Iterator[Setting]:
    marks = graph.get_marks("call", "runtime")
    for keyword in config.site.keywords if isinstance(config.site, ast.Call) else ():
        values = (mark.values[0] for mark in marks if mark.node is keyword.value and mark.execution is config.execution)
        nested = [option for value in values for option in get_options(value) if isinstance(option, GraphNode)]
        is_resolved = are_exclusive([_get_node_conditions(message) for message in nested])
        for setting in (
            setting for message in nested for setting in _collect_settings(graph, message, config.trace_index)
        ):
            setting.is_resolved &= is_resolved
            yield setting
        value = Expression(keyword.value, config.frame, config.execution)
        fields = _get_device_counts(graph, value) if keyword.arg == "device_count" else {keyword.arg or "**": value}
        for field, expression in fields.items() if not nested else ():
            yield Setting(field, expression, _get_node_conditions(config), config.trace_index)
    for mark in marks:
        if (
            mark.trace_index < end_time
            and config in get_options(mark.values[0])
            and (assigned := get_assigned_field(mark))
        ):
            statement = mark.execution.statement
            assert isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign) and statement.value
            value = Expression(statement.value, mark.frame, mark.execution)
            conditions = get_conditions(statement, mark.frame, mark.execution)
            yield Setting(assigned, value, conditions, mark.trace_index, not isinstance(statement, ast.AugAssign))


def get_assigned_field(mark: Mark) -> str | None:
    """Return the field that the statement of `mark` assigns, if `mark.node` is the message that holds the field."""
    if not isinstance(mark.execution.statement, ast.Assign | ast.AnnAssign | ast.AugAssign):
        return None
    match mark.frame.file.get_parent(mark.node):
        case ast.Attribute(attr=field, ctx=ast.Store()):
            return field
        case ast.Subscript(value=ast.Attribute(attr="device_count") as owner, slice=key, ctx=ast.Store()):
            if owner is mark.node:
                return f"device_count {key.value!s}" if isinstance(key, ast.Constant) else "device_count"
    return None


def _get_device_counts(graph: GraphAnalysis, value: Expression) -> dict[str, Expression]:
    match value.node:
        case ast.Dict(keys=keys, values=counts) if all(isinstance(key, ast.Constant) for key in keys):
            names = [key.value for key in keys if isinstance(key, ast.Constant)]
            return {f"device_count {name!s}": value._replace(node=n) for name, n in zip(names, counts, strict=True)}
        case ast.Call(func=ast.Name(id="dict"), args=[], keywords=keywords):
            return {f"device_count {keyword.arg}": value._replace(node=keyword.value) for keyword in keywords}
        case ast.Name():
            reads = graph.trace.get_records(Read, value.event.start, value.event.end)
            read = next((read for read in reads if read.node is value.node), None)
            if read and (source := find_definition(read)):
                writes = graph.trace.get_records(Write, source.event.end, read.trace_index)
                if not any(write.location.heap_object is read.value for write in writes):
                    return _get_device_counts(graph, source)
    return {"device_count": value}


def find_definition(read: Read) -> Expression | None:
    """Return the one expression that `read` gets its value from, by an assignment or as an argument."""
    heap_object, name = read.location
    if len(read.binding.definitions) != 1 or not isinstance(heap_object, Frame):
        return None
    (writer,) = read.binding.definitions
    statement = writer.statement
    if writer.frame is heap_object and isinstance(statement, ast.Assign):
        is_direct = any(isinstance(target, ast.Name) and target.id == name for target in statement.targets)
        return Expression(statement.value, heap_object, writer) if is_direct else None
    call, caller, function = heap_object.call, heap_object.calling_frame, heap_object.node
    if (
        not (call and caller and heap_object.birth and isinstance(function, ast.FunctionDef))
        or writer.frame is heap_object
    ):
        return None
    parameters = [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]
    index = parameters.index(name) - heap_object.bound_argument_count if name in parameters else -1
    argument_expr = get_call_argument(call, index, name)
    return Expression(argument_expr, caller, heap_object.birth) if argument_expr else None
