"""Infers which expressions are IndexedSlices: gradients of variables that are read only through a lookup."""

import ast
from dataclasses import dataclass
from functools import cached_property

from tfmigrate.checks import RuleContext
from tfmigrate.checks.local_values import (
    find_binders,
    find_enclosing,
    find_reads,
    get_argument,
    get_assigned_value,
    get_callee_name,
    get_position,
    get_statement,
    resolve_single_value,
)
from tfmigrate.checks.owners import VARIABLE_CONSTRUCTORS, infer_class, is_trainable, iter_weight_sources

_LOOKUPS = {"tf.gather", "tf.nn.embedding_lookup"}
_GRADIENT_FUNCTIONS = {"gradient", "gradients", "compute_gradients"}
_NO_GRADIENT = {"apply_gradients", "minimize", "watch", "run", "apply", "print", "len", "Checkpoint", "Saver"}
_SPARSITY_PRESERVING = {"tf.clip_by_norm": 0, "tf.clip_by_value": 0, "tf.scalar_mul": 1, "tf.math.scalar_mul": 1}
_EMBEDDING = "tf.keras.layers.Embedding"


@dataclass(frozen=True)
class SequenceOf:
    """A sequence in which at least one item has the sparsity `item`."""

    item: Sparsity


# True is IndexedSlices, a tuple is a sequence of known length, and False is anything else.
Sparsity = bool | SequenceOf | tuple["Sparsity", ...]


class SparsityAnalysis:
    def __init__(self, context: RuleContext) -> None:
        self._context = context
        self._cache: dict[ast.AST, Sparsity] = {}

    def infer_sparsity(self, expr: ast.expr) -> Sparsity:
        if expr not in self._cache:
            self._cache[expr] = False  # breaks cycles
            self._cache[expr] = self._infer_expression(expr)
        return self._cache[expr]

    def is_scaling(self, operator: ast.operator, factor: ast.expr) -> bool:
        return isinstance(operator, ast.Mult | ast.Div) and self.is_number(factor)

    def is_number(self, expr: ast.expr) -> bool:
        """Return whether `expr` is a Python number. A tensor operand is safe, because it converts the gradient."""
        match resolve_single_value(self._context, expr):
            case ast.Constant(value=value):
                return type(value) in (int, float)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant() as operand):
                return self.is_number(operand)
            case ast.BinOp(left=left, right=right) as value if value not in self._context.iter_ancestors(expr):
                return self.is_number(left) and self.is_number(right)
            case value:
                return get_callee_name(self._context, value) in ("builtins.len", "builtins.float", "builtins.int")

    def _infer_expression(self, expr: ast.expr) -> Sparsity:
        match expr:
            case ast.Name():
                return self._infer_name(expr)
            case ast.Call():
                return self._infer_call(expr)
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return tuple(map(self.infer_sparsity, items))
            case ast.ListComp(elt=item) | ast.GeneratorExp(elt=item):
                return SequenceOf(self.infer_sparsity(item))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return self.infer_sparsity(operand) is True
            case ast.BinOp(left=left, op=operator, right=right):  # sparse once it has been fixed
                if self.infer_sparsity(left) is True:
                    return self.is_scaling(operator, right)
                return self.infer_sparsity(right) is True and isinstance(operator, ast.Mult) and self.is_number(left)
            case ast.Subscript(value=sequence, slice=ast.Constant(value=int(index))):
                sparsity = self.infer_sparsity(sequence)
                return sparsity[index] if isinstance(sparsity, tuple) and index < len(sparsity) else False
            case ast.Subscript(value=sequence, slice=ast.Name()):
                return _get_item_sparsity(self.infer_sparsity(sequence))
        return False

    def _infer_name(self, use: ast.Name) -> Sparsity:
        """Return the sparsity of the latest binding of `use`, if that binding dominates it."""
        context = self._context
        bindings = context.program.names.get_bindings(context.file)
        definitions = find_binders(context, use)
        if definitions and isinstance(bindings.find_scope(definitions[0]), ast.ListComp | ast.GeneratorExp):
            return self._infer_target(definitions[0])
        earlier = [binder for binder in definitions if _precedes_use(context, binder, use)]
        if not earlier:
            return False
        if (
            len(definitions) > 1
            and len({find_enclosing(context, node, ast.FunctionDef) for node in (earlier[-1], use)}) > 1
        ):
            return False
        statement = get_statement(context, earlier[-1])
        block = statement if isinstance(statement, ast.For) else context.file.get_parent(statement)
        while isinstance(block, ast.With):
            block = context.file.get_parent(block)
        if block is None or block not in context.iter_ancestors(use):
            return False
        return self._infer_target(earlier[-1])

    def _infer_target(self, target: ast.AST) -> Sparsity:
        match parent := self._context.file.get_parent(target):
            case ast.Assign(value=value):
                return self.infer_sparsity(value)
            case ast.AugAssign(target=ast.Name() as name, op=operator, value=factor):
                return self.is_scaling(operator, factor) and self.infer_sparsity(name) is True
            case ast.For(iter=sequence) | ast.comprehension(iter=sequence):
                return _get_item_sparsity(self.infer_sparsity(sequence))
            case ast.Tuple(elts=targets) | ast.List(elts=targets):
                sparsity = self._infer_target(parent)
                if isinstance(sparsity, tuple) and len(sparsity) == len(targets):
                    return next(item for item, name in zip(sparsity, targets, strict=True) if name is target)
        return False

    def _infer_call(self, call: ast.Call) -> Sparsity:
        name, method = get_callee_name(self._context, call), _get_short_callee_name(call)
        if method == "compute_gradients":
            sources = get_argument(call, "var_list", 1)
            return SequenceOf(
                (_get_item_sparsity(self._infer_gradient(sources)) if sources else self._has_sparse_variable, False)
            )
        if name == "tf.gradients" and (sources := get_argument(call, "xs", 1)):
            sparsity = self._infer_gradient(sources)
            return (True,) if sparsity is True else sparsity
        if method == "gradient" and not name and (sources := get_argument(call, "sources", 1)):
            return self._infer_gradient(sources)
        if not call.args or any(isinstance(argument, ast.Starred) for argument in call.args):
            return False
        if name in _SPARSITY_PRESERVING and len(call.args) > _SPARSITY_PRESERVING[name]:
            return self.infer_sparsity(call.args[_SPARSITY_PRESERVING[name]]) is True
        match name:
            case "builtins.zip":
                return SequenceOf(tuple(_get_item_sparsity(self.infer_sparsity(argument)) for argument in call.args))
            case "builtins.enumerate":
                return SequenceOf((False, _get_item_sparsity(self.infer_sparsity(call.args[0]))))
            case "builtins.list" | "builtins.tuple":
                return self.infer_sparsity(call.args[0])
            case "tf.clip_by_global_norm":
                return self.infer_sparsity(call.args[0]), False
        return False

    def _infer_gradient(self, sources: ast.expr) -> Sparsity:
        context = self._context
        match value := resolve_single_value(context, sources):
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return tuple(map(self._is_lookup_table, items))
            case ast.Attribute(value=model, attr="trainable_variables" | "trainable_weights"):
                return SequenceOf(self._has_sparse_weights(model))
            case ast.Call(args=[], keywords=[]) if get_callee_name(context, value) == "tf.trainable_variables":
                return SequenceOf(self._has_sparse_variable)
        return self._is_lookup_table(sources)

    @cached_property
    def _has_sparse_variable(self) -> bool:
        """Whether any trainable variable has a sparse gradient.

        False if the file has several losses, because the table may belong to another one.
        """
        context = self._context
        calls = context.file.find_nodes(ast.Call)
        if sum(_get_short_callee_name(call) in _GRADIENT_FUNCTIONS | {"minimize"} for call in calls) != 1:
            return False
        return any(
            self._is_lookup_table(call.args[0])
            for call in calls
            if call.args and get_callee_name(context, call) in _LOOKUPS
        )

    def _has_sparse_weights(self, model: ast.expr) -> bool:
        context = self._context
        text = context.file.text
        if ".embeddings" in text or ".trainable =" in text:  # tied to a dense use, or frozen
            return False
        if owner := infer_class(context, model):
            attributes = [item for part in owner.list_related_classes() for item in part.attributes.values()]
            if any(item.context.file is context.file and self._is_lookup_table(item.uses[0]) for item in attributes):
                return True
            layers = [(item.context, source.call) for item in attributes for source in item.weight_sources]
        else:
            constructor = resolve_single_value(context, model)
            if not isinstance(constructor, ast.Call):
                return False
            parts = (
                constructor.args[:1] if get_callee_name(context, constructor).endswith(".Sequential") else [constructor]
            )
            layers = [(context, source.call) for part in parts for source in iter_weight_sources(context, part, set())]
        return any(
            get_callee_name(layer_context, call) == _EMBEDDING and _is_unregularized_table(call)
            for layer_context, call in layers
        )

    def _is_lookup_table(self, variable: ast.expr) -> bool:
        context = self._context
        uses: list[ast.expr]
        if isinstance(variable, ast.Name):
            initializer, uses = resolve_single_value(context, variable), list(find_reads(context, variable))
        elif isinstance(variable, ast.Attribute):
            occurrences = [node for node in context.file.find_nodes(ast.Attribute) if node.attr == variable.attr]
            stores = [node for node in occurrences if isinstance(node.ctx, ast.Store)]
            initializer = (get_assigned_value(context, stores[0]) if len(stores) == 1 else None) or variable
            uses = [node for node in occurrences if node not in stores]
        else:
            return False
        creates_variable = (
            get_callee_name(context, initializer) in VARIABLE_CONSTRUCTORS
            or _get_short_callee_name(initializer) == "add_weight"
        )
        if not (isinstance(initializer, ast.Call) and creates_variable and _is_unregularized_table(initializer)):
            return False
        lookups = [use for use in uses if self._is_lookup(use)]
        return bool(lookups) and all(use in lookups or self._has_no_gradient(use) for use in uses)

    def _is_lookup(self, table: ast.expr) -> bool:
        call = self._context.file.get_parent(table)
        return (
            isinstance(call, ast.Call)
            and get_callee_name(self._context, call) in _LOOKUPS
            and call.args[:1] == [table]
            and len(call.args) <= 2
            and not any(item.arg in ("axis", "batch_dims", None) for item in call.keywords)
        )

    def _has_no_gradient(self, use: ast.expr) -> bool:
        for parent in self._context.iter_ancestors(use):
            if isinstance(parent, ast.Attribute):
                return parent.attr.startswith(("assign", "scatter_", "numpy", "shape", "dtype", "name", "eval"))
            if isinstance(parent, ast.Call) and _get_short_callee_name(parent) != "zip":
                return _get_short_callee_name(parent) in _GRADIENT_FUNCTIONS | _NO_GRADIENT
            if not isinstance(parent, ast.List | ast.Tuple | ast.keyword | ast.Call):
                is_element = isinstance(self._context.file.get_parent(use), ast.List | ast.Tuple)
                return is_element and isinstance(parent, ast.Assign | ast.For | ast.comprehension)
        return False


def _precedes_use(context: RuleContext, binder: ast.AST, use: ast.Name) -> bool:
    statement = get_statement(context, binder)
    is_same_statement = statement is get_statement(context, use)  # as in `g = g * 2`
    return get_position(binder) < get_position(use) and not is_same_statement


def _is_unregularized_table(call: ast.Call) -> bool:
    """Return whether `call` creates a trainable table without a regularizer, which would make its gradient dense."""
    return is_trainable(call) and not any("regularizer" in (item.arg or "") for item in call.keywords)


def _get_item_sparsity(sparsity: Sparsity) -> Sparsity:
    if isinstance(sparsity, tuple):
        return next((item for item in sparsity if item), False)
    return sparsity.item if isinstance(sparsity, SequenceOf) else False


def _get_short_callee_name(expr: ast.AST) -> str:
    match expr:
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)):
            return name
    return ""
