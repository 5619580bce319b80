"""Moves the call in `with create_session() as sess:` to a statement of its own, which outlives the `with` block."""

import ast

from tfmigrate.analysis.interpreter.trace import Blocker, Trace
from tfmigrate.analysis.interpreter.values import FunctionValue, GraphNode, PartialCall, get_options
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring


def hoist_session_factories(program: Program, trace: Trace) -> Program | Blocker:
    refactoring = Refactoring(program)
    blocks = [(file, statement) for file in program.files for statement in file.find_nodes(ast.With)]
    for file, statement in blocks:
        for index, item in enumerate(statement.items):
            if (call := _find_factory_call(trace, item.context_expr)) is None:
                continue
            earlier = statement.items[:index]
            if any(
                other.optional_vars or not _may_evaluate_to_node(trace, other.context_expr, "context")
                for other in earlier
            ):
                message = "this call opens a session after another context in the same `with` statement"
                return Blocker(file, call, message, "Give it a `with` statement of its own.")
            refactoring.hoist_expression(file, call, refactoring.allocate_name(["session"]))
    return refactoring.build_program()


def _find_factory_call(trace: Trace, context: ast.expr) -> ast.Call | None:
    """Return the call of a project's function that gives the session in `context`."""
    match context:
        case ast.Call(ast.Attribute(session, "as_default")):
            return _find_factory_call(trace, session)
        case ast.Call() if _may_evaluate_to_node(trace, context, "session"):
            return (
                context
                if any(isinstance(callee, FunctionValue | PartialCall) for callee in trace.callees[context])
                else None
            )
    return None


def _may_evaluate_to_node(trace: Trace, expr: ast.expr, kind: str) -> bool:
    results = (option for value in trace.values.get(expr, ()) for option in get_options(value))
    return any(isinstance(result, GraphNode) and result.kind == kind for result in results)
