"""The classes that own weights: the contents of each attribute, and its mutations. Shared by the TFM50x rules."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from tfmigrate.checks import RuleContext
from tfmigrate.checks.local_values import (
    find_binders,
    find_enclosing,
    find_reads,
    get_argument,
    get_assigned_value,
    get_callee_name,
    get_method_call,
    get_normalized_name,
    is_false_literal,
    resolve_single_value,
)
from tfmigrate.source.file import SourceFile

# "keras" is Keras 3. "tf_keras" is Keras 2, which tracks as tf.Module does. "plain" tracks nothing.
TrackingKind = Literal["module", "keras", "tf_keras", "plain", "variable"]

VARIABLE_CONSTRUCTORS = ("tf.Variable", "tf.get_variable")
_KERAS_CLASS = re.compile(r"(tf\.keras|tf_keras)\.(?:(?:models\.)?(?:Model|Sequential)|Layer|layers\.[A-Z]\w*)$")
_HAS_WEIGHTS = re.compile(r"Dense|Conv|Embedding|Normalization|LSTM|GRU|RNN|Attention|PReLU|Bidirectional|Sequential")
_COPY_CONSTRUCTORS = {f"builtins.{name}" for name in ("list", "tuple", "set", "frozenset", "dict", "reversed")} | {
    "collections.deque",
    "collections.OrderedDict",
}
_INSERTION_METHODS = {"append", "appendleft", "add", "extend", "insert", "update", "setdefault"}


class WeightSource(NamedTuple):
    """A call that creates a variable, or an object with weights."""

    call: ast.Call
    kind: TrackingKind


class Insertion(NamedTuple):
    """A mutation that inserts `value` into an existing container."""

    container: ast.expr
    value: ast.expr
    operation: str  # the method's name, or "item" for `x[k] = value`
    is_nested: bool  # the target is a nested container


@dataclass(eq=False)
class Attribute:
    context: RuleContext
    name: str
    uses: list[ast.Attribute] = field(default_factory=list)  # every `self.name`

    @cached_property
    def assignments(self) -> list[tuple[ast.Attribute, ast.expr]]:
        return [(use, value) for use in self.uses if (value := get_assigned_value(self.context, use))]

    @cached_property
    def insertions(self) -> list[Insertion]:
        return [insertion for use in self.uses for insertion in iter_insertions(self.context, use)]

    @cached_property
    def weight_sources(self) -> list[WeightSource]:
        values = [value for _, value in self.assignments] + [insertion.value for insertion in self.insertions]
        values += [alias for target, _ in self.assignments for alias in get_chained_targets(self.context, target)]
        visited: set[ast.AST] = set()
        return [source for value in values for source in iter_weight_sources(self.context, value, visited)]

    @cached_property
    def uses_in_file(self) -> list[ast.Attribute]:
        """`uses`, and each `model.name` outside the class, but not another class's `self.name`."""
        others = (node for node in self.context.file.find_nodes(ast.Attribute) if node.attr == self.name)
        return self.uses + [node for node in others if not _is_self(node.value)]


@dataclass(eq=False)
class OwnerClass:
    context: RuleContext
    node: ast.ClassDef
    kind: TrackingKind

    @cached_property
    def methods(self) -> dict[str, ast.FunctionDef]:
        return {item.name: item for item in self.node.body if isinstance(item, ast.FunctionDef)}

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        attributes: dict[str, Attribute] = {}
        for node in (node for method in self.node.body for node in ast.walk(method)):
            is_instance_attribute = (
                isinstance(node, ast.Attribute) and _is_self(node.value) and node.attr not in self.methods
            )
            if (
                is_instance_attribute
                and isinstance(node, ast.Attribute)
                and find_enclosing(self.context, node, ast.ClassDef) is self.node
            ):
                attributes.setdefault(node.attr, Attribute(self.context, node.attr)).uses.append(node)
        return attributes

    def list_related_classes(self) -> list[OwnerClass]:
        """Return this class, and the project classes that it transitively inherits from or contains."""
        classes = [self]
        for owner in classes:
            weight = (
                weight.call.func for attribute in owner.attributes.values() for weight in attribute.weight_sources
            )
            for expr in (*owner.node.bases, *weight):
                if (related := resolve_class(owner.context, expr)) and all(
                    related.node is not other.node for other in classes
                ):
                    classes.append(related)
        return classes


def find_owner_classes(context: RuleContext) -> list[OwnerClass]:
    """Return the file's subclasses of tf.Module and of Keras's layers and models."""
    classes = (_get_owner_class(context, node) for node in context.file.find_nodes(ast.ClassDef) if node.bases)
    return [owner for owner in classes if owner and owner.kind != "plain"]


def resolve_class(context: RuleContext, expr: ast.expr) -> OwnerClass | None:
    file, node = context.find_definition(expr) or (context.file, None)
    return _get_owner_class(_get_file_context(context, file), node) if isinstance(node, ast.ClassDef) else None


def infer_class(context: RuleContext, expr: ast.expr) -> OwnerClass | None:
    """Return the class of `expr`, if it is `self` or a name whose only assignment is a constructor call."""
    if _is_self(expr):
        node = find_enclosing(context, expr, ast.ClassDef)
        return _get_owner_class(context, node) if node else None
    value = resolve_single_value(context, expr)
    return resolve_class(context, value.func) if isinstance(value, ast.Call) else None


def get_chained_targets(context: RuleContext, target: ast.expr) -> list[ast.Name]:
    """Return the names assigned together with `target`: the `xs` of `self.xs = xs = []`."""
    statement = context.file.get_parent(target)
    return [item for item in statement.targets if isinstance(item, ast.Name)] if type(statement) is ast.Assign else []


def iter_insertions(context: RuleContext, container: ast.expr) -> Iterator[Insertion]:
    node = container
    while True:
        parent, is_nested = context.file.get_parent(node), node is not container
        if isinstance(parent, ast.AugAssign) and parent.target is node and isinstance(parent.op, ast.Add):
            yield Insertion(container, parent.value, "extend", is_nested)
        if isinstance(parent, ast.Subscript) and parent.value is node:
            if value := get_assigned_value(context, parent):
                yield Insertion(container, value, "item", is_nested)
            node = parent
            continue
        method = get_method_call(context, node)
        if not method or method[0] not in _INSERTION_METHODS or not method[1].args:
            return
        yield Insertion(container, method[1].args[-1], method[0], is_nested)
        node = method[1]


def iter_weight_sources(context: RuleContext, expr: ast.expr, visited: set[ast.AST]) -> Iterator[WeightSource]:
    """Yield the calls that create the weights that `expr` is or contains."""
    if expr in visited:
        return
    visited.add(expr)
    if isinstance(expr, ast.Call) and (kind := _get_created_kind(context, expr)):
        yield WeightSource(expr, kind)
        return
    for part in _get_contained_values(context, expr):
        yield from iter_weight_sources(context, part, visited)


def is_trainable(call: ast.Call) -> bool:
    return not is_false_literal(get_argument(call, "trainable")) and not any(map(is_false_literal, call.args[1:2]))


def uses_keras_2(context: RuleContext) -> bool:
    """Return whether the program selects Keras 2, whose layers track tf.Variable and subclass tf.Module."""
    program = context.program
    return any(
        program.modules.get_summary(path).requests_keras_2 for path in program.find_dependencies(context.file.path)
    )


def _get_contained_values(context: RuleContext, expr: ast.expr) -> list[ast.expr]:
    match expr:
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items) | ast.Dict(values=items):
            return items
        case ast.ListComp(elt=item) | ast.SetComp(elt=item) | ast.GeneratorExp(elt=item):
            return [item]
        case ast.DictComp(key=key, value=item):
            return [item or key]  # `{**key for ...}` has no value
        case ast.IfExp(body=first, orelse=second):
            return [first, second]
        case ast.BinOp(left=ast.List() | ast.ListComp() as first, op=ast.Add(), right=second):
            return [first, second]
        case ast.Name() if find_enclosing(context, expr, ast.FunctionDef):
            local_binders = [
                binder for binder in find_binders(context, expr) if find_enclosing(context, binder, ast.FunctionDef)
            ]
            values = [value for binder in local_binders if (value := get_assigned_value(context, binder))]
            inserted = (
                (insertion.value for use in find_reads(context, expr) for insertion in iter_insertions(context, use))
                if values
                else ()
            )
            return [*values, *inserted]
        case ast.Call() if get_callee_name(context, expr) in _COPY_CONSTRUCTORS:
            return [*expr.args[:1], *(item.value for item in expr.keywords)]
        case ast.Call(func=function) if factory := _find_factory(context, function):
            return [node.value for node in ast.walk(factory) if isinstance(node, ast.Return) and node.value]
    return []


def _find_factory(context: RuleContext, function: ast.expr) -> ast.FunctionDef | None:
    if isinstance(function, ast.Attribute) and _is_self(function.value):
        owner = infer_class(context, function.value)
        return owner.methods.get(function.attr) if owner else None
    file, node = context.find_definition(function) or (None, None)
    return node if file is context.file and isinstance(node, ast.FunctionDef) else None


def _get_created_kind(context: RuleContext, call: ast.Call) -> TrackingKind | None:
    name = get_callee_name(context, call)
    if name in VARIABLE_CONSTRUCTORS:
        return "variable"
    if _KERAS_CLASS.match(name):
        return _get_library_kind(name) if _HAS_WEIGHTS.search(name) else None
    owner = resolve_class(context, call.func)
    return owner.kind if owner and _creates_weights(owner) else None


def _creates_weights(owner: OwnerClass) -> bool:
    """Return whether `owner` creates weights, directly or through one level of helper classes."""
    calls = [node for node in ast.walk(owner.node) if isinstance(node, ast.Call)]
    for call in calls:
        name = get_callee_name(owner.context, call)
        if name in VARIABLE_CONSTRUCTORS or (_KERAS_CLASS.match(name) and _HAS_WEIGHTS.search(name)):
            return True
        if isinstance(call.func, ast.Attribute) and call.func.attr == "add_weight":
            return True
        if (inner := resolve_class(owner.context, call.func)) and inner.kind != "plain":
            return True
    return False


def _get_library_kind(name: str) -> TrackingKind | None:
    if name == "tf.Module":
        return "module"
    if _KERAS_CLASS.match(name):
        return "tf_keras" if name.startswith("tf_keras") else "keras"
    return None


@lru_cache(maxsize=256)
def _get_owner_class(context: RuleContext, node: ast.ClassDef) -> OwnerClass | None:
    kind = _infer_tracking_kind(context, node, ())
    return OwnerClass(context, node, kind) if kind else None


def _infer_tracking_kind(
    context: RuleContext, node: ast.ClassDef, subclasses: tuple[ast.AST, ...]
) -> TrackingKind | None:
    """Return how the class `node` tracks weights, or None if a base is unknown or it overrides `__setattr__`."""
    if node in subclasses or any(
        isinstance(item, ast.FunctionDef) and item.name == "__setattr__" for item in node.body
    ):
        return None
    kinds: list[TrackingKind | None] = []
    for base in node.bases:
        file, definition = context.find_definition(base) or (context.file, None)
        if isinstance(definition, ast.ClassDef):
            kinds.append(_infer_tracking_kind(_get_file_context(context, file), definition, (*subclasses, node)))
        else:
            name = get_normalized_name(context, base)
            kinds.append("plain" if name in ("builtins.object", "abc.ABC") else _get_library_kind(name))
    tracking_kinds = {kind for kind in kinds if kind not in (None, "plain")}
    if len(tracking_kinds) == 1:
        return tracking_kinds.pop()
    return None if tracking_kinds or None in kinds else "plain"


def _get_file_context(context: RuleContext, file: SourceFile) -> RuleContext:
    return context if file is context.file else RuleContext(context.program, file, context.settings)


def _is_self(expr: ast.expr) -> bool:
    return isinstance(expr, ast.Name) and expr.id == "self"
