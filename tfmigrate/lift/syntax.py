"""Syntactic queries about an expression and its enclosing statement."""

import ast
from collections.abc import Container, Iterator

from tfmigrate.source.file import SourceFile

_SIDE_EFFECT_FREE_NODES = (
    *(ast.Name, ast.Attribute, ast.Constant, ast.Subscript, ast.Tuple, ast.List, ast.Dict, ast.keyword, ast.IfExp),
    *(ast.BoolOp, ast.Compare, ast.UnaryOp, ast.BinOp, ast.Slice),
    *(ast.expr_context, ast.boolop, ast.cmpop, ast.unaryop, ast.operator),
)
_INSERTION_METHODS = ("append", "extend", "update")


def iter_ancestors(file: SourceFile, node: ast.AST | None) -> Iterator[ast.AST]:
    """Yield `node` and its ancestors, innermost first."""
    while node is not None:
        yield node
        node = file.get_parent(node)


def is_within(file: SourceFile, node: ast.AST | None, regions: Container[ast.AST]) -> bool:
    return any(outer in regions for outer in iter_ancestors(file, node))


def get_enclosing_statement(file: SourceFile, node: ast.AST) -> ast.stmt:
    return next(outer for outer in iter_ancestors(file, node) if isinstance(outer, ast.stmt))


def get_enclosing_block(file: SourceFile, statement: ast.stmt) -> list[ast.stmt]:
    parent = file.get_parent(statement)
    blocks = (getattr(parent, name, []) for name in ("body", "orelse", "finalbody"))
    return next(block for block in blocks if statement in block)


def is_side_effect_free(expr: ast.AST, pure_calls: Container[ast.AST] = ()) -> bool:
    """Return whether `expr` only reads values, builds containers and makes the calls in `pure_calls`."""
    return all(
        isinstance(node, _SIDE_EFFECT_FREE_NODES)
        or node in pure_calls
        or _is_call_of(node, "dict", "list", "tuple", "len")
        for node in ast.walk(expr)
    )


def is_copy_statement(statement: ast.stmt, pure_calls: Container[ast.AST] = ()) -> bool:
    match statement:
        case ast.Assign(value=value) | ast.AugAssign(value=value) | ast.AnnAssign(value=ast.expr() as value):
            return is_side_effect_free(value, pure_calls)
        case ast.Expr(ast.Call(ast.Attribute(owner, name), args, keywords)) if name in _INSERTION_METHODS:
            return all(is_side_effect_free(part) for part in (owner, *args, *keywords))
    return False


def _is_call_of(node: ast.AST, *names: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names


def is_constant_access(file: SourceFile, node: ast.AST, parent: ast.AST | None) -> bool:
    """Return whether `parent` reads an attribute or a literal subscript of `node`."""
    if isinstance(parent, ast.Attribute):
        grandparent = file.get_parent(parent)
        return isinstance(parent.ctx, ast.Load) and not (
            isinstance(grandparent, ast.Call) and grandparent.func is parent
        )
    if not (isinstance(parent, ast.Subscript) and parent.value is node and isinstance(parent.ctx, ast.Load)):
        return False
    return isinstance(parent.slice.operand if isinstance(parent.slice, ast.UnaryOp) else parent.slice, ast.Constant)


def get_name_hint(expr: ast.AST) -> str:
    """Return the identifier that best describes the value of `expr`, or "" if there is none."""
    match expr:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.Subscript(slice=ast.Constant(value=str(name))):
            return name.strip("_") if name.isidentifier() else ""
        case ast.Subscript(value=inner) | ast.Call(func=inner) | ast.Starred(value=inner):
            return get_name_hint(inner)
    return ""
