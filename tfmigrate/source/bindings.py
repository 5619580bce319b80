"""Finds the nodes that bind the name that an expression reads."""

import ast
from collections import defaultdict

from tfmigrate.source.parsed import SourceFile

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def get_bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


class Bindings:
    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._binders: dict[str, list[ast.AST]] = defaultdict(list)
        self.reads: dict[str, list[ast.Name]] = defaultdict(list)
        for name in file.find_nodes(ast.Name):
            if isinstance(name.ctx, ast.Load):
                self.reads[name.id].append(name)
            else:
                self._binders[name.id].append(name)
        for alias in file.find_nodes(ast.alias):
            self._binders[get_bound_name(alias)].append(alias)
        for parameter in file.find_nodes(ast.arg):
            self._binders[parameter.arg].append(parameter)
        for definition in file.find_nodes(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.ExceptHandler):
            self._binders[definition.name].append(definition)

    def get_binders(self, name: str) -> list[ast.AST]:
        """Return every node of the file that binds `name`, in any scope."""
        return self._binders.get(name, [])

    def find_visible_binders(self, name: str, node: ast.AST) -> list[ast.AST]:
        """Return the nodes that bind `name` in the scope to which a read at `node` resolves."""
        use_scope = scope = self.find_scope(node)
        while True:
            if scope is use_scope or not isinstance(scope, ast.ClassDef):
                binders = [
                    binder for binder in self.get_binders(name) if self._find_binding_scope(name, binder) is scope
                ]
                if binders or scope is self._file.tree:
                    return binders
            scope = self.find_scope(scope)

    def find_scope(self, node: ast.AST) -> ast.AST:
        is_parameter = isinstance(node, ast.arg)
        while (parent := self._file.get_parent(node)) is not None:
            if isinstance(parent, _COMPREHENSIONS):
                return parent
            if isinstance(parent, _SCOPES) and (is_parameter or isinstance(node, ast.stmt) or node is parent.body):
                return parent
            node = parent
        return node

    def _find_binding_scope(self, name: str, binder: ast.AST) -> ast.AST:
        scope = self.find_scope(binder)
        declarations = (declaration for declaration in self._file.find_nodes(ast.Global) if name in declaration.names)
        return self._file.tree if any(self.find_scope(declaration) is scope for declaration in declarations) else scope
