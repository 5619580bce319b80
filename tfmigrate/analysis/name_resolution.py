"""Resolves names through imports, aliases and star imports, across the project's modules."""

import ast
import builtins
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tfmigrate.analysis import api
from tfmigrate.analysis.import_scan import BRIDGE_MODULE, strip_bridge_prefix
from tfmigrate.source.bindings import Bindings
from tfmigrate.source.file import SourceFile

FindModule = Callable[[SourceFile, str, int], SourceFile | Path | None]
_MAX_ALIAS_DEPTH = 40  # of aliases; real code has two or three


class Symbol(NamedTuple):
    dotted: str
    alias_of: str | None = None  # the dotted name that `x = ...` stored, if the symbol was reached through such an x
    module: tuple[SourceFile, str, int] | None = None  # how a project module was imported: importer, name, level
    definition: tuple[SourceFile, ast.AST] | None = None  # the def or class, if the project has it


class Reference(NamedTuple):
    """A use of a member of TensorFlow, NumPy or another library, or of one of their modules as a value."""

    node: ast.Name | ast.Attribute
    dotted: str  # as imported, such as "tensorflow.compat.v1.log"
    name: str  # the canonical spelling


class _IndexedBindings(Bindings):
    """Sorts each name's binders into scopes once, so that a lookup does not grow with the file."""

    def __init__(self, file: SourceFile) -> None:
        super().__init__(file)
        self._globals = {name for statement in file.find_nodes(ast.Global) for name in statement.names}
        self._by_scope: dict[str, dict[ast.AST, list[ast.AST]]] = {}

    def find_visible_binders(self, name: str, node: ast.AST) -> list[ast.AST]:
        if name not in self._by_scope:
            self._by_scope[name] = {}
            for binder in self.get_binders(name):
                self._by_scope[name].setdefault(self._find_binding_scope(name, binder), []).append(binder)
        scopes, module_scope = self._by_scope[name], self._file.tree
        use_scope = scope = self.find_scope(node) if len(scopes) > (module_scope in scopes) else module_scope
        while scope is not module_scope and (
            scope not in scopes or (scope is not use_scope and isinstance(scope, ast.ClassDef))
        ):
            scope = self.find_scope(scope)
        return scopes.get(scope, [])

    def _find_binding_scope(self, name: str, binder: ast.AST) -> ast.AST:
        return super()._find_binding_scope(name, binder) if name in self._globals else self.find_scope(binder)


class NameResolver:
    """Resolves names statically. An ambiguous name resolves to None."""

    def __init__(self, find_module: FindModule) -> None:
        self._find_module = find_module
        self._bindings: dict[SourceFile, Bindings] = {}
        self._bound: dict[ast.AST, Symbol | None] = {}
        self._resolved: dict[ast.AST, Symbol | None] = {}
        self._starred: dict[tuple[SourceFile, str], Symbol | None] = {}
        self._references: dict[SourceFile, list[Reference]] = {}
        self._is_plain_variable: dict[ast.AST, bool] = {}  # by its first binder: is a name never an import or alias?
        self._depth = 0

    def get_bindings(self, file: SourceFile) -> Bindings:
        if file not in self._bindings:
            self._bindings[file] = _IndexedBindings(file)
        return self._bindings[file]

    def resolve_expression(self, file: SourceFile, expr: ast.AST) -> Symbol | None:
        attributes = []
        while isinstance(expr, ast.Attribute):
            attributes.append(expr.attr)
            expr = expr.value
        if not isinstance(expr, ast.Name):
            return None
        if expr not in self._resolved:
            self._resolved[expr] = self._resolve_name(file, expr)
        symbol = self._resolved[expr]
        while symbol and attributes:
            symbol = self.resolve_attribute(symbol, attributes.pop())
        return symbol

    def find_references(self, file: SourceFile) -> list[Reference]:
        """Return the file's uses of libraries. Of `f = tf.log; f(x)`, only `tf.log` is one: f is the user's name."""
        if file not in self._references:
            references = self._references[file] = []
            for use in self._find_import_candidates(file):
                node: ast.Name | ast.Attribute = use
                symbol = self.resolve_expression(file, use)
                while symbol and (symbol.module or api.is_namespace(symbol.dotted)):
                    if not isinstance(parent := file.get_parent(node), ast.Attribute):
                        break
                    node, symbol = parent, self.resolve_attribute(symbol, parent.attr)
                if symbol and not symbol.definition and (not symbol.alias_of or api.is_namespace(symbol.alias_of)):
                    references.append(Reference(node, symbol.dotted, api.canonicalize_name(symbol.dotted)))
        return self._references[file]

    def _find_import_candidates(self, file: SourceFile) -> list[ast.Name]:
        """Return the uses in `file` that may refer to an import. This cheap filter excludes most local variables."""
        bindings = self.get_bindings(file)
        has_star_import = bool(bindings.get_binders("*"))
        return [
            use
            for name, uses in bindings.reads.items()
            if has_star_import or any(self._can_be_import(file, binder) for binder in bindings.get_binders(name))
            for use in uses
        ]

    def resolve_attribute(self, owner: Symbol, name: str) -> Symbol | None:
        dotted = f"{owner.dotted}.{name}"
        if dotted == "tensorflow.tensorflow":  # the bridge exports TensorFlow 2 itself under this name
            return owner
        if owner.module is None:
            return Symbol(dotted, owner.alias_of)
        importer, path, level = owner.module
        module = self._find_module(importer, path, level)
        if isinstance(module, SourceFile) and (symbol := self.resolve_export(module, name)):
            return symbol._replace(dotted=dotted) if symbol.definition else symbol
        submodule = f"{path}.{name}" if path else name
        return Symbol(
            dotted, module=(importer, submodule, level) if self._find_module(importer, submodule, level) else None
        )

    def resolve_export(self, file: SourceFile, name: str) -> Symbol | None:
        """Return the symbol that another module gets when it imports `name` from `file`."""
        binders = self.get_bindings(file).find_visible_binders(name, file.tree)
        return self._resolve_common_symbol(file, binders, None) if binders else self._resolve_star_import(file, name)

    def resolve_binder(self, file: SourceFile, binder: ast.AST) -> Symbol | None:
        """Return the symbol that the import, assignment or definition `binder` binds."""
        if binder not in self._bound and self._depth < _MAX_ALIAS_DEPTH:
            self._bound[binder] = None  # ends import cycles
            self._depth += 1
            self._bound[binder] = self._compute_binder_symbol(file, binder)
            self._depth -= 1
        return self._bound.get(binder)

    def _resolve_name(self, file: SourceFile, use: ast.Name) -> Symbol | None:
        bindings = self.get_bindings(file)
        binders = bindings.find_visible_binders(use.id, use)
        parent = file.get_parent(_find_statement(file, binders[0])) if binders else None
        in_class = isinstance(parent, ast.ClassDef) and bindings.find_scope(use) is parent
        if parent and in_class and not any(_is_bound_before(file, binder, use) for binder in binders):
            binders = bindings.find_visible_binders(use.id, parent)  # as in `layers = layers`
        if binders:
            return self._resolve_common_symbol(file, binders, use)
        return self._resolve_star_import(file, use.id) or (
            Symbol(f"builtins.{use.id}") if hasattr(builtins, use.id) else None
        )

    def _resolve_common_symbol(self, file: SourceFile, binders: list[ast.AST], use: ast.Name | None) -> Symbol | None:
        if len(binders) == 1:
            return self.resolve_binder(file, binders[0])
        if binders[0] not in self._is_plain_variable:
            self._is_plain_variable[binders[0]] = not any(self._can_be_import(file, binder) for binder in binders)
        if self._is_plain_variable[binders[0]]:
            return None
        symbols = [self.resolve_binder(file, binder) for binder in self.filter_live_binders(file, binders, use)]
        known = [symbol for symbol in symbols if symbol]
        if len(known) < len(symbols) or len({api.canonicalize_name(symbol.dotted) for symbol in known}) != 1:
            return None
        return max(known, key=lambda symbol: len(symbol.dotted))  # compat.v1 is more specific than its fallback

    def _can_be_import(self, file: SourceFile, binder: ast.AST) -> bool:
        root = _get_aliased_expression(file, binder)
        while isinstance(root, ast.Attribute):
            root = root.value
        if not isinstance(root, ast.Name):
            return isinstance(binder, ast.alias)
        sources = self.get_bindings(file).find_visible_binders(root.id, root)
        return not sources or any(not isinstance(b, ast.arg) and not _is_computed(file, b) for b in sources)

    def filter_live_binders(self, file: SourceFile, binders: list[ast.AST], use: ast.Name | None) -> list[ast.AST]:
        """Return `binders` without those that a later unconditional one kills, or the `x = None` of a failed import."""
        bindings, binders = self.get_bindings(file), sorted(binders, key=_get_position)
        scope = bindings.find_scope(binders[0])
        if any(bindings.find_scope(binder) is not scope for binder in binders):
            return binders
        if use and bindings.find_scope(use) is scope and not _is_in_loop(file, use):
            binders = [binder for binder in binders if _is_bound_before(file, binder, use)]
        unconditional = [
            i for i, binder in enumerate(binders) if file.get_parent(_find_statement(file, binder)) is scope
        ]
        is_in_loop = use is not None and bindings.find_scope(use) is scope and _is_in_loop(file, use)
        binders = binders if is_in_loop else binders[max(unconditional, default=0) :]
        return [binder for binder in binders if not _is_fallback_none(file, binder)]

    def _compute_binder_symbol(self, file: SourceFile, binder: ast.AST) -> Symbol | None:
        if isinstance(binder, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            return Symbol(f"{file.path.stem}.{binder.name}", definition=(file, binder))
        if isinstance(binder, ast.alias):
            statement = file.get_parent(binder)
            if isinstance(statement, ast.ImportFrom):
                return self.resolve_attribute(
                    self._resolve_module(file, statement.module or "", statement.level), binder.name
                )
            return self._resolve_module(file, binder.name if binder.asname else binder.name.partition(".")[0], 0)
        value = _get_aliased_expression(file, binder)
        symbol = self.resolve_expression(file, value) if value else None
        if symbol is None or (symbol.alias_of and not api.is_namespace(symbol.alias_of)):
            return symbol
        return symbol._replace(alias_of=symbol.dotted)

    def _resolve_module(self, file: SourceFile, dotted: str, level: int) -> Symbol:
        if not level and strip_bridge_prefix(dotted) != dotted and self._find_module(file, BRIDGE_MODULE, 0) is None:
            return Symbol(strip_bridge_prefix(dotted))
        is_local = level > 0 or self._find_module(file, dotted, level) is not None
        return Symbol(
            "." * level + dotted if dotted else "." * (level - 1), module=(file, dotted, level) if is_local else None
        )

    def _resolve_star_import(self, file: SourceFile, name: str) -> Symbol | None:
        if (file, name) not in self._starred:
            self._starred[file, name] = None  # ends import cycles
            for statement in map(file.get_parent, reversed(self.get_bindings(file).get_binders("*"))):
                assert isinstance(statement, ast.ImportFrom)
                dotted = f"{self._resolve_module(file, statement.module or '', statement.level).dotted}.{name}"
                module = self._find_module(file, statement.module or "", statement.level)
                if isinstance(module, SourceFile):
                    symbol = None if name.startswith("_") else self.resolve_export(module, name)
                    if symbol is None and self.get_bindings(module).find_visible_binders(name, module.tree):
                        break
                else:
                    symbol = Symbol(dotted) if not statement.level and api.is_tf1_symbol(dotted) else None
                if symbol:
                    self._starred[file, name] = symbol
                    break
        return self._starred[file, name]


def _get_aliased_expression(file: SourceFile, binder: ast.AST) -> ast.expr | None:
    """Return the `a.b` of `name = a.b`."""
    statement = file.get_parent(binder)
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Name | ast.Attribute):
        return statement.value
    return None


def _is_computed(file: SourceFile, binder: ast.AST) -> bool:
    return isinstance(binder, ast.Name) and _get_aliased_expression(file, binder) is None


def _is_fallback_none(file: SourceFile, binder: ast.AST) -> bool:
    match statement := file.get_parent(binder):
        case ast.Assign(value=ast.Constant(value=None)):
            return isinstance(file.get_parent(statement), ast.ExceptHandler)
    return False


def _is_in_loop(file: SourceFile, node: ast.AST) -> bool:
    parent = file.get_parent(node)
    while parent is not None and not isinstance(parent, ast.For | ast.While):
        parent = file.get_parent(parent)
    return parent is not None


def _find_statement(file: SourceFile, node: ast.AST | None) -> ast.AST:
    while node is not None and not isinstance(node, ast.stmt):
        node = file.get_parent(node)
    return node or file.tree


def _get_position(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def _is_bound_before(file: SourceFile, binder: ast.AST, use: ast.AST) -> bool:
    statement = _find_statement(file, binder)
    if isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign):  # binds after its value is evaluated
        return (statement.end_lineno or 0, statement.end_col_offset or 0) <= _get_position(use)
    return _get_position(binder) <= _get_position(use)
