"""Finds the exceptions that the program catches around a statement, in its own function or in any caller."""

import ast
import builtins
from collections.abc import Iterator
from itertools import pairwise

from tfmigrate.analysis.interpreter.values import StatementExecution
from tfmigrate.lift.syntax import get_name_hint

_BASE_CLASSES = frozenset({"Exception", "BaseException"})
_CATCHING_CONTEXTS = ("suppress", "raises", "assertRaises")


def get_caught_exceptions(event: StatementExecution) -> set[str]:
    """Return the unqualified class names. A bare `except` counts as `BaseException`."""
    return {
        name for inner, outer in pairwise(event.iter_ancestors()) for name in _get_handled_names(outer.statement, inner)
    }


def catches_op_errors(event: StatementExecution) -> bool:
    """Return whether a `tf.errors.OpError`, other than the end of an input sequence, may be caught."""
    names = get_caught_exceptions(event) - {"OutOfRangeError"}
    return any(name in _BASE_CLASSES or not hasattr(builtins, name) for name in names)


def catches_argument_errors(event: StatementExecution) -> bool:
    """Return whether the `ValueError` or `TypeError` for an invalid shape or dtype may be caught."""
    return catches_op_errors(event) or not get_caught_exceptions(event).isdisjoint({"ValueError", "TypeError"})


def reads_exception(event: StatementExecution) -> bool:
    """Return whether a handler around `event` reads the exception's text or attributes."""
    handlers = (handler for outer in event.iter_ancestors() for handler in getattr(outer.statement, "handlers", ()))
    for handler in handlers:
        for node in ast.walk(handler):
            is_type_test = isinstance(node, ast.Call) and get_name_hint(node) in ("type", "isinstance")
            operands = () if is_type_test or isinstance(node, ast.Raise) else ast.iter_child_nodes(node)
            if any(isinstance(operand, ast.Name) and operand.id == handler.name for operand in operands):
                return True
    return False


def _get_handled_names(statement: ast.stmt, child: StatementExecution) -> Iterator[str]:
    types: list[ast.expr] = []
    if isinstance(statement, ast.Try) and child.statement in statement.body:
        types = [handler.type or ast.Name("BaseException") for handler in statement.handlers]
    elif isinstance(statement, ast.With):
        calls = (item.context_expr for item in statement.items if isinstance(item.context_expr, ast.Call))
        types = [
            argument for call in calls if get_name_hint(call).startswith(_CATCHING_CONTEXTS) for argument in call.args
        ]
    for expr in types:
        yield from map(get_name_hint, expr.elts if isinstance(expr, ast.Tuple) else [expr])
