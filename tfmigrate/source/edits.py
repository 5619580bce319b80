"""The edits that an `Editor` has recorded, as plain data."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Operand:
    """An operand of an operator or attribute access, which is parenthesized if its precedence requires it."""

    expr: ast.expr


Part = str | ast.expr | Operand
Parts = Part | Sequence[Part]


@dataclass
class CallEdit:
    func: Sequence[Part] | None = None
    names: dict[int | str, str] = field(default_factory=dict)  # the new keyword, by position or old keyword
    drop: set[int | str] = field(default_factory=set)
    prepend: list[Sequence[Part]] = field(default_factory=list)
    append: list[Sequence[Part]] = field(default_factory=list)


@dataclass
class ParametersEdit:
    drop: set[str] = field(default_factory=set)
    append: list[str] = field(default_factory=list)


@dataclass
class StatementEdit:
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    replacement: str | list[ast.stmt] | None = None  # new code, or statements from inside this one
    removed: bool = False
    keeps_comments: bool = True


@dataclass
class RecordedEdits:
    # Oldest first. Where a replacement names its own node, it means the one before it.
    replacements: dict[ast.AST, list[Sequence[Part]]] = field(default_factory=dict)
    calls: dict[ast.AST, CallEdit] = field(default_factory=dict)
    parameters: dict[ast.AST, ParametersEdit] = field(default_factory=dict)
    dropped_items: dict[ast.AST, set[ast.withitem]] = field(default_factory=dict)
    exception_variables: dict[ast.AST, str] = field(default_factory=dict)  # the new name, by `except` clause
    statements: dict[ast.AST, StatementEdit] = field(default_factory=dict)
    edited_nodes: set[ast.AST] = field(default_factory=set)  # including their ancestors
