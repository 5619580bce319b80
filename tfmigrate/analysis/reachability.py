"""Name-based reachability, for decisions that are made without the flow analysis."""

import ast
import re
from collections.abc import Collection, Iterable

from tfmigrate.source.file import SourceFile

# The methods that a library calls on an instance of a subclass.
_HOOKS = re.compile(r"_.*|on_.*|.*_(step|state|config|run|session)|compute_.*|call|build|run|result|begin|end|test.*")


def find_uncalled_methods(files: Collection[SourceFile]) -> set[ast.AST]:
    """Return the methods whose name no attribute access mentions, and that do not override a library's hook."""
    mentioned = {node.attr for file in files for node in file.find_nodes(ast.Attribute)}
    return {
        method
        for file in files
        for owner in file.find_nodes(ast.ClassDef)
        for method in owner.body
        if isinstance(method, ast.FunctionDef) and method.name not in mentioned and not _HOOKS.fullmatch(method.name)
    }


def find_reachable_nodes(files: Iterable[SourceFile], excluded: Collection[ast.AST] = ()) -> set[ast.AST]:
    """Return the nodes that may run. A top-level function or class may run if reachable code mentions its name.

    The subtrees in `excluded` are skipped.
    """
    definitions: dict[str, list[ast.AST]] = {}
    worklist: list[ast.AST] = []
    for statement in (statement for file in files for statement in file.tree.body):
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            definitions.setdefault(statement.name, []).append(statement)
        else:
            worklist.append(statement)
    reachable: set[ast.AST] = set()
    for node in worklist:
        if node not in excluded:
            reachable.add(node)
            worklist += ast.iter_child_nodes(node)
            renamed = node.name if isinstance(node, ast.alias) and node.asname else None
            worklist += definitions.pop(getattr(node, "id", None) or getattr(node, "attr", None) or renamed or "", [])
    return reachable
