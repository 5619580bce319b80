"""The exceptions that stop the lift: a failed precondition, and a request to hoist expressions and retry."""

import ast
from dataclasses import dataclass, field

from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.analysis.interpreter.values import Frame, StatementExecution
from tfmigrate.source.file import SourceFile


class LiftError(Exception):
    """A precondition of the lift fails. The lift may succeed if the statement of `event_to_split` is split."""

    def __init__(
        self, frame: Frame, node: ast.AST, message: str, advice: str, event_to_split: StatementExecution | None = None
    ) -> None:
        super().__init__(message)
        self.blocker = Blocker(frame.file, node, message, advice, frame)
        self.event_to_split = event_to_split


def create_lift_error(event: StatementExecution, message: str, advice: str, *, can_split: bool = False) -> LiftError:
    return LiftError(event.frame, event.statement, message, advice, event if can_split else None)


@dataclass
class HoistingRequired(Exception):
    """The lift can continue only after `expressions` are hoisted into temporaries."""

    expressions: dict[ast.expr, SourceFile] = field(default_factory=dict)
    is_exact: bool = False  # otherwise, the largest enclosing expression that builds the graph is hoisted
