"""In pandas 1, `frame["column"]` was a view. With copy-on-write, a change to it no longer reaches `frame`."""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis.inference.types import LibraryObject, select_types
from tfmigrate.checks import Diagnostic, make_replacement
from tfmigrate.checks.arguments import is_constant
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_MESSAGE = "This changes a copy of the column now, and leaves the DataFrame unchanged."
_ELEMENTWISE_METHODS = ("fillna", "replace", "clip", "interpolate", "ffill", "bfill", "mask", "where")
_MASK_METHODS = ("isnull", "isna", "notnull", "notna", "isin")


def check_chained_assignments(typed: TypedFile) -> Iterator[Diagnostic]:
    for statement in typed.file.find_nodes(ast.Expr, ast.Assign):
        match statement:
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=column, attr=method), keywords=keywords) as call):
                is_in_place = any(item.arg == "inplace" and is_constant(item.value, True) for item in keywords)
                is_plain = all(item.arg not in (None, "method") for item in keywords)
                if is_in_place and is_plain and method in _ELEMENTWISE_METHODS and _is_column(typed, column):
                    yield make_diagnostic(call, _MESSAGE, partial(_assign_result, statement, call, column))
            case ast.Assign(targets=[ast.Subscript(value=ast.Subscript() as column, slice=mask) as target]):
                if _is_mask(mask) and _is_column(typed, column):
                    fix = make_replacement(target, column.value, ".loc[", mask, ", ", column.slice, "]")
                    yield make_diagnostic(target, _MESSAGE, fix)


def _is_column(typed: TypedFile, node: ast.expr) -> bool:
    match node:
        case ast.Subscript(value=ast.Name() | ast.Attribute() as frame, slice=ast.Constant() | ast.Name()):
            return any(
                item.class_name == "pandas.DataFrame" for item in select_types(typed.infer_types(frame), LibraryObject)
            )
    return False


def _is_mask(node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left=left, op=ast.BitAnd() | ast.BitOr(), right=right):
            return _is_mask(left) and _is_mask(right)
        case ast.UnaryOp(op=ast.Invert(), operand=operand):
            return _is_mask(operand)
        case ast.Call(func=ast.Attribute(attr=method)):
            return method in _MASK_METHODS
    return isinstance(node, ast.Compare)


def _assign_result(statement: ast.stmt, call: ast.Call, column: ast.expr, editor: Editor) -> None:
    arguments = [editor.render_node(argument) for argument in call.args]
    arguments += [f"{item.arg}={editor.render_node(item.value)}" for item in call.keywords if item.arg != "inplace"]
    text = f"{editor.render_node(column)} = {editor.render_node(call.func)}({', '.join(arguments)})"
    editor.replace_statement(statement, text)
