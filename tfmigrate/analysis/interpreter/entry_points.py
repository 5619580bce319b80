"""Traces a program from its entry points."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial

from tfmigrate.analysis.interpreter.statements import Interpreter
from tfmigrate.analysis.interpreter.store import Arguments, PathTerminated, TraceLimitExceeded
from tfmigrate.analysis.interpreter.syntax import get_parameter_names
from tfmigrate.analysis.interpreter.trace import Blocker, Trace
from tfmigrate.analysis.interpreter.values import (
    ClassValue,
    FunctionValue,
    GraphNode,
    PartialCall,
    StatementExecution,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
)
from tfmigrate.analysis.project import Program

_RECURSION_LIMIT = 6000


@dataclass(frozen=True)
class AnalysisOptions:
    """A program with the options of the interpreter."""

    program: Program
    vary_settings: bool = True  # analyze both branches on a module's constants
    synthetic_calls: bool = True  # also analyze code that no entry point calls
    forced_conditions: frozenset[ast.expr] = frozenset()  # both of their branches are analyzed
    excluded_callees: frozenset[ast.AST] = frozenset()


@lru_cache(maxsize=2)
def trace_program(options: AnalysisOptions) -> Trace:
    program, trace = options.program, Trace()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    for entry in program.entries:
        trace.entry_indices.append(len(trace.log))
        interpreter = Interpreter(program, trace, entry)
        interpreter.vary_settings, interpreter.forced_conditions = options.vary_settings, options.forced_conditions
        interpreter.execution.end = 0  # top-level statements have no parent
        try:
            interpreter.frame = interpreter.load_module(entry)
            with _open_root_execution(interpreter):
                interpreter.finish_program()
            for callee, definition in _iter_uncalled_callees(interpreter) if options.synthetic_calls else ():
                if definition not in options.excluded_callees:
                    _add_synthetic_call(interpreter, callee, definition)
        except TraceLimitExceeded, RecursionError:
            message = "the program is too large to follow"
            trace.blockers.append(Blocker(entry, entry.tree.body[0], message, "Migrate it in parts."))
        if trace.blockers:
            break
    trace.index_records()
    return trace


def _iter_uncalled_callees(interpreter: Interpreter) -> Iterator[tuple[Value, ast.AST]]:
    """Yield the uncalled functions, classes and model methods that use a session, which external code may call."""
    trace = interpreter.trace
    has_session = any(node.kind == "session" for node in trace.get_records(GraphNode, trace.entry_indices[-1]))
    for value in [binding.value for binding in interpreter.frame.cells.values()]:
        opens_session = (
            isinstance(value, ClassValue)
            and value.node
            and not has_session
            and _has_attribute_named(value.node, "Session")
        )
        uses_session = isinstance(value, FunctionValue) and _is_uncalled_session_user(trace, value)
        if isinstance(value, ClassValue | FunctionValue) and value.node and (opens_session or uses_session):
            yield value, value.node
    entry_instances = [
        instance for instance in trace.instances if instance.birth and instance.birth.start >= trace.entry_indices[-1]
    ]
    for instance in [instance for instance in entry_instances if find_graph_nodes(instance, fields=True)]:
        for name in sorted(instance.cls.get_method_names(), key=lambda name: name.startswith("_")):
            method = interpreter.find_method(instance, name)
            function = method.function if isinstance(method, PartialCall) else None
            if method and isinstance(function, FunctionValue) and _is_uncalled_session_user(trace, function):
                yield method, function.node


def _is_uncalled_session_user(trace: Trace, function: FunctionValue) -> bool:
    body = function.node.body
    unreached = isinstance(body, list) and body[0] not in trace.reached
    return unreached and _has_attribute_named(function.node, "run", "eval", "save", "restore", "Session")


def _has_attribute_named(node: ast.AST, *names: str) -> bool:
    return any(isinstance(descendant, ast.Attribute) and descendant.attr in names for descendant in ast.walk(node))


@contextmanager
def _open_root_execution(interpreter: Interpreter) -> Iterator[StatementExecution]:
    """Open a statement execution for code that runs after the entry point's last statement."""
    trace = interpreter.trace
    execution = interpreter.execution = StatementExecution(ast.Pass(), interpreter.frame, None, len(trace.log))
    trace.root_executions.append(execution)
    trace.log.append(execution)
    interpreter.site = execution.statement
    with suppress(PathTerminated):
        yield execution
    execution.end = len(trace.log)
    if execution.end == execution.start + 1:
        del trace.root_executions[-1], trace.log[-1]


def _add_synthetic_call(interpreter: Interpreter, callee: Value, definition: ast.AST) -> None:
    with _open_root_execution(interpreter) as execution:
        interpreter.trace.synthetic_calls[execution] = definition
        names = get_parameter_names(definition) if isinstance(definition, ast.FunctionDef) else []
        sessions: dict[str, Value] = {
            name: interpreter.create_node("session", api="get_default_session")
            for name in names
            if name in ("sess", "session")
        }
        interpreter.join_branches(
            partial(interpreter.call_value, callee, Arguments([], sessions, UnknownPythonValue(execution)))
        )
