"""Where a program defines its variables, attributes and parameters, and where it mutates its containers."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tfmigrate.analysis.inference.types import Instance, Site
from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_ADDING_METHODS = ("append", "appendleft", "add", "insert", "extend", "update", "setdefault")
_LOOPS = (ast.For, ast.While)


class Mutation(NamedTuple):
    file: SourceFile
    variable: ast.Name | ast.Attribute
    depth: int  # the number of subscripts between the variable and the mutated container
    node: ast.Call | ast.Subscript  # a call such as `append`, or an assignment target


def walk_ancestors(file: SourceFile, node: ast.AST) -> Iterator[ast.AST]:
    while (parent := file.get_parent(node)) is not None:
        yield parent
        node = parent


def find_function(file: SourceFile, node: ast.AST) -> ast.AST | None:
    return next((ancestor for ancestor in walk_ancestors(file, node) if isinstance(ancestor, FUNCTIONS)), None)


def get_identifier(node: ast.AST) -> str:
    """Return the `name` of `name` or of `owner.name`, or the empty string."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def has_decorator(function: ast.AST, name: str) -> bool:
    return name in map(get_identifier, getattr(function, "decorator_list", ()))


class Definitions:
    def __init__(self, program: Program) -> None:
        self.program = program
        self._names = program.names

    def find_reaching_binders(self, file: SourceFile, use: ast.Name) -> list[ast.AST]:
        """Return the nearest binder that dominates `use`, and the binders that can execute between the two."""
        binders = self._names.get_bindings(file).find_visible_binders(use.id, use)
        function = find_function(file, use)
        if len(binders) < 2 or any(find_function(file, binder) is not function for binder in binders):
            return binders
        ancestors = list(walk_ancestors(file, use))
        position = use.lineno, use.col_offset
        positions = {binder: _get_binding_position(file, binder) for binder in binders}
        earlier = sorted((binder for binder in binders if positions[binder] <= position), key=positions.__getitem__)
        dominators = [index for index, binder in enumerate(earlier) if _is_dominator(file, binder, ancestors)]
        reaching = earlier[dominators[-1] :] if dominators else earlier
        loops = {node for node in ancestors if isinstance(node, _LOOPS)}
        if dominators:
            loops.difference_update(walk_ancestors(file, reaching[0]))
        later = (binder for binder in binders if loops and positions[binder] > position)
        return reaching + [binder for binder in later if not loops.isdisjoint(walk_ancestors(file, binder))] or binders

    def find_mutations(self, file: SourceFile, variable: ast.Name | ast.Attribute) -> list[Mutation]:
        candidates = self._mutations.get((type(variable), get_identifier(variable)), [])
        if isinstance(variable, ast.Attribute) or not candidates:
            return candidates
        visible = self._names.get_bindings(file).find_visible_binders
        binders = visible(variable.id, variable)
        return [item for item in candidates if item.file is file and visible(variable.id, item.variable) == binders]

    def find_arguments(self, file: SourceFile, parameter: ast.arg) -> list[Site | None]:
        """Return the argument or default for `parameter` in each call. None stands for one that is not visible."""
        signature, function = file.get_parent(parameter), find_function(file, parameter)
        if not isinstance(signature, ast.arguments) or not isinstance(function, ast.FunctionDef):
            return [None]
        positional = [*signature.posonlyargs, *signature.args]
        if parameter not in (*positional, *signature.kwonlyargs):
            return [None]
        defaults = dict(zip(reversed(positional), reversed(signature.defaults), strict=False))
        default = defaults.get(parameter)
        arguments: list[Site | None] = [None] if function.name in self._callback_names else []
        for caller, call, implicit_count in self._find_calls(file, function):
            passed = dict(zip((item.arg for item in positional[implicit_count:]), call.args, strict=False))
            passed |= {keyword.arg or "**": keyword.value for keyword in call.keywords}
            if "**" in passed or any(isinstance(argument, ast.Starred) for argument in call.args):
                arguments.append(None)
            elif parameter.arg in passed:
                arguments.append(Site(caller, passed[parameter.arg]))
            else:
                arguments.append(Site(file, default) if default else None)
        return arguments or [None]

    def find_extra_arguments(self, file: SourceFile, parameter: ast.arg) -> Iterator[Site]:
        """Yield the arguments that a `*args` or `**kwargs` parameter collects."""
        function = find_function(file, parameter)
        if not isinstance(function, ast.FunctionDef):
            return
        signature = function.args
        named = {item.arg for item in (*signature.args, *signature.kwonlyargs)}
        for caller, call, implicit_count in self._find_calls(file, function):
            if parameter is signature.vararg:
                yield from (Site(caller, value) for value in call.args[max(len(signature.args) - implicit_count, 0) :])
            else:
                yield from (Site(caller, item.value) for item in call.keywords if item.arg and item.arg not in named)

    def find_class_members(self, instance: Instance | None, name: str) -> list[tuple[SourceFile, ast.AST]]:
        """Return the methods, class attributes and attribute stores called `name`; of any class if None is given."""
        members = self._members.get(name, [])
        return [
            (file, node)
            for file, node, owner in members
            if instance is None or owner is None or self._is_related_class(instance, Instance(file, owner))
        ]

    def find_receiver_class(self, file: SourceFile, binder: ast.AST) -> ast.ClassDef | None:
        """Return the class if `binder` is the `self` parameter of one of its methods."""
        function = find_function(file, binder) if isinstance(binder, ast.arg) else None
        if isinstance(function, ast.FunctionDef) and function.args.args[:1] == [binder]:
            owner = file.get_parent(function)
            if isinstance(owner, ast.ClassDef) and not has_decorator(function, "staticmethod"):
                return owner
        return None

    def _is_related_class(self, first: Instance, second: Instance) -> bool:
        return first in self._list_superclasses(second) or second in self._list_superclasses(first)

    def _list_superclasses(self, instance: Instance) -> list[Instance]:
        classes = [instance]
        for current in classes:
            for base in current.definition.bases:
                symbol = self._names.resolve_expression(current.file, base)
                match symbol and symbol.definition:
                    case (SourceFile() as file, ast.ClassDef() as node) if Instance(file, node) not in classes:
                        classes.append(Instance(file, node))
        return classes

    def _find_calls(self, file: SourceFile, function: ast.FunctionDef) -> Iterator[tuple[SourceFile, ast.Call, int]]:
        """Yield each call, with the number of leading parameters that it passes implicitly."""
        owner = file.get_parent(function)
        target = owner if isinstance(owner, ast.ClassDef) and function.name == "__init__" else function
        is_method = isinstance(owner, ast.ClassDef) and target is function
        implicit_count = int(isinstance(owner, ast.ClassDef) and not has_decorator(function, "staticmethod"))
        for caller, call in self._calls.get(target.name, ()):
            symbol = self._names.resolve_expression(caller, call.func)
            is_resolved = symbol and symbol.definition and symbol.definition[1] is target
            may_dispatch = is_method and isinstance(call.func, ast.Attribute) and (symbol is None or symbol.definition)
            if is_resolved or may_dispatch:
                yield caller, call, implicit_count

    @cached_property
    def fed_values(self) -> dict[str, list[Site]]:
        """The values in dict literals, by the identifier of their key, as in `{model.inputs: batch}`."""
        values = defaultdict(list)
        for file in self.program.files:
            for literal in file.find_nodes(ast.Dict):
                for key, value in zip(literal.keys, literal.values, strict=True):
                    if key and (name := get_identifier(key)):
                        values[name].append(Site(file, value))
        return dict(values)

    @cached_property
    def _callback_names(self) -> set[str]:
        """The identifiers that are passed as arguments, so that a function of that name has callers out of sight."""
        calls = (call for sites in self._calls.values() for _, call in sites)
        return {get_identifier(node) for call in calls for node in (*call.args, *(k.value for k in call.keywords))}

    @cached_property
    def _calls(self) -> dict[str, list[tuple[SourceFile, ast.Call]]]:
        calls = defaultdict(list)
        for file in self.program.files:
            for call in file.find_nodes(ast.Call):
                calls[get_identifier(call.func)].append((file, call))
        return calls

    @cached_property
    def _members(self) -> dict[str, list[tuple[SourceFile, ast.AST, ast.ClassDef | None]]]:
        members: dict[str, list[tuple[SourceFile, ast.AST, ast.ClassDef | None]]] = defaultdict(list)
        for file in self.program.files:
            for store in (node for node in file.find_nodes(ast.Attribute) if isinstance(node.ctx, ast.Store)):
                classes = (node for node in walk_ancestors(file, store) if isinstance(node, ast.ClassDef))
                owner = next(classes, None) if get_identifier(store.value) == "self" else None
                members[store.attr].append((file, store, owner))
            for owner in file.find_nodes(ast.ClassDef):
                for statement in owner.body:
                    if isinstance(statement, ast.FunctionDef):
                        members[statement.name].append((file, statement, owner))
                    elif isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
                        members[statement.targets[0].id].append((file, statement.targets[0], owner))
        return members

    @cached_property
    def _mutations(self) -> dict[tuple[type, str], list[Mutation]]:
        mutations = defaultdict(list)
        for file in self.program.files:
            candidates: list[tuple[ast.expr, ast.Call | ast.Subscript]] = [
                (node.value, node) for node in file.find_nodes(ast.Subscript) if isinstance(node.ctx, ast.Store)
            ]
            for call in file.find_nodes(ast.Call):
                if isinstance(call.func, ast.Attribute) and call.func.attr in _ADDING_METHODS and call.args:
                    candidates.append((call.func.value, call))
            for variable, node in candidates:
                depth = 0
                while (container := _get_container(variable)) is not None:
                    variable, depth = container, depth + 1
                if isinstance(variable, ast.Name | ast.Attribute):
                    mutations[type(variable), get_identifier(variable)].append(Mutation(file, variable, depth, node))
        return {key: sorted(items, key=lambda mutation: mutation.depth) for key, items in mutations.items()}


def _get_container(node: ast.expr) -> ast.expr | None:
    """Return the `x` of `x[key]` or of `x.setdefault(key, default)`."""
    match node:
        case ast.Subscript(value=container) | ast.Call(func=ast.Attribute(value=container, attr="setdefault")):
            return container
    return None


def _get_binding_position(file: SourceFile, binder: ast.AST) -> tuple[int, int]:
    """Return the position from which the name has its new value."""
    for node in (binder, *walk_ancestors(file, binder)):
        if isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign):
            return node.end_lineno or 0, node.end_col_offset or 0
        if isinstance(node, ast.For):
            return node.iter.end_lineno or 0, node.iter.end_col_offset or 0
        if isinstance(node, ast.stmt):
            return node.lineno, node.col_offset
    return 0, 0


def _is_dominator(file: SourceFile, binder: ast.AST, use_ancestors: list[ast.AST]) -> bool:
    statement = next(node for node in (binder, *walk_ancestors(file, binder)) if isinstance(node, ast.stmt))
    if statement in use_ancestors:
        return True
    if isinstance(statement, ast.For):
        return False
    while isinstance(parent := file.get_parent(statement), ast.With) and parent not in use_ancestors:
        statement = parent
    blocks = (getattr(parent, field, ()) for field in ("body", "orelse", "finalbody"))
    return any(statement in block and not set(block).isdisjoint(use_ancestors) for block in blocks)
