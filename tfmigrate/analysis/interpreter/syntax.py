"""Syntactic queries on statements and functions."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from tfmigrate.analysis.interpreter.values import Definition

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
SCOPES = (*FUNCTIONS, ast.ClassDef, *COMPREHENSIONS)


def iter_scope_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Yield the nodes under `scope`, including nested scopes but not their descendants."""
    pending = list(ast.iter_child_nodes(scope))
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, SCOPES):
            pending += ast.iter_child_nodes(node)


def get_parameter_names(function: Definition) -> list[str]:
    signature = function.args
    parameters = [*signature.posonlyargs, *signature.args, signature.vararg, *signature.kwonlyargs, signature.kwarg]
    return [parameter.arg for parameter in parameters if parameter]


@lru_cache(maxsize=4096)
def find_local_names(scope: ast.AST) -> frozenset[str]:
    names = set(get_parameter_names(scope)) if isinstance(scope, FUNCTIONS) else set()
    declared: set[str] = set()
    for node in iter_scope_nodes(scope):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.ExceptHandler):
            names.add(node.name or "")
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Global | ast.Nonlocal):
            declared.update(node.names)
    return frozenset(names - declared)


@lru_cache(maxsize=4096)
def is_generator(function: ast.AST) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in iter_scope_nodes(function))


def iter_free_names(node: ast.AST, bound: frozenset[str] = frozenset()) -> Iterator[ast.Name]:
    """Yield the names under `node` that resolve to an enclosing scope."""
    if isinstance(node, ast.Name):
        if node.id not in bound:
            yield node
        return
    inner_bound = bound | find_local_names(node) if isinstance(node, SCOPES) else bound
    for child in ast.iter_child_nodes(node):
        if isinstance(node, COMPREHENSIONS) and child is node.generators[0]:
            yield from iter_free_names(node.generators[0].iter, bound)
            for test in node.generators[0].ifs:
                yield from iter_free_names(test, inner_bound)
        else:
            yield from iter_free_names(child, bound if isinstance(child, ast.arguments) else inner_bound)


def get_returned_attribute(function: Definition) -> str | None:
    """Return "x" for a method that is just `return self.x`."""
    if isinstance(function, ast.Lambda) or len(function.args.args) != 1:
        return None
    match function.body[bool(ast.get_docstring(function)) :]:
        case [ast.Return(ast.Attribute(ast.Name(owner), name))] if owner == function.args.args[0].arg:
            return name
    return None


def can_exit_block(statement: ast.stmt) -> bool:
    """Return whether control can jump out of `statement`, other than by an exception."""
    if isinstance(statement, SCOPES):
        return False
    jumps: tuple[type, ...] = (ast.Return, ast.Yield, ast.YieldFrom, ast.Global, ast.Nonlocal)
    if isinstance(statement, ast.For | ast.While):
        return any(isinstance(node, jumps) for node in iter_scope_nodes(statement))
    children = (child for child in ast.iter_child_nodes(statement) if isinstance(child, ast.stmt))
    return isinstance(statement, (*jumps, ast.Break, ast.Continue)) or any(map(can_exit_block, children))


def get_call_argument(call: ast.Call, position: int, *keywords: str) -> ast.expr | None:
    if 0 <= position < len(call.args) and not any(isinstance(arg, ast.Starred) for arg in call.args[: position + 1]):
        return call.args[position]
    return next((keyword.value for keyword in call.keywords if keyword.arg in keywords), None)
