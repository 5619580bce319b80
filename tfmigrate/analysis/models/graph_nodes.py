"""Creates graph nodes, and models their collections and scopes."""

import ast
import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.store import Arguments
from tfmigrate.analysis.interpreter.trace import Trace
from tfmigrate.analysis.interpreter.values import (
    NONE,
    RUNTIME_KINDS,
    Binding,
    ClassValue,
    Const,
    Effect,
    External,
    FunctionValue,
    GraphNode,
    HeapObject,
    Instance,
    PartialCall,
    SequenceValue,
    StatementExecution,
    UnknownPythonValue,
    Value,
    get_constant,
    get_contents,
    get_members,
    is_none,
    join_values,
    walk_value,
)
from tfmigrate.analysis.models.builtins import LibraryModels
from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile

TENSOR_KINDS = ("tensor", "placeholder", "variable")


class CollectionEntry(NamedTuple):
    key: str | None  # None when it is computed
    value: Value
    execution: StatementExecution
    scope: str | None


class GraphBuilder(LibraryModels):
    def __init__(self, program: Program, trace: Trace, entry: SourceFile) -> None:
        super().__init__(program, trace, entry)
        self.contexts: list[GraphNode] = []  # those of the `with` blocks that are open
        self.collection_entries: list[CollectionEntry] = []
        self.collections = HeapObject()
        self.callback_depth = 0
        self.flags = UnknownPythonValue()

    def create_node(self, kind: str, inputs: Iterable[Value] = (), api: str = "", effect: Effect = "") -> GraphNode:
        input_values = list(inputs)
        parents = [parent for parent in self.collect_nodes(input_values) if parent.kind not in RUNTIME_KINDS]
        parents += [
            member.base
            for v in input_values
            for member in walk_value(v)
            if isinstance(member, Instance) and member.base
        ]
        for value in input_values:
            if isinstance(value, UnknownPythonValue) and value.cells:
                self.collect_nodes([value])
        if kind in ("tensor", "op"):
            parents += self._get_control_inputs()
        node = GraphNode(kind, tuple(parents), self.site, self.frame, self.execution, len(self.log), api, effect)
        node.upstream_effects = node.upstream_effects.union(
            *(p.upstream_effects for p in parents if p.upstream_effects), (p for p in parents if p.effect)
        )
        node.in_callback = self.callback_depth > 0
        if enclosing := next((context for context in reversed(self.contexts) if context.kind == "scope"), None):
            node.scope, node.variable_scope = enclosing.scope, enclosing.variable_scope
        self.log.append(node)
        self.graph_activity += 1
        self.has_effects |= bool(effect) or kind == "op"
        return node

    def _get_control_inputs(self) -> list[GraphNode]:
        control_inputs: list[GraphNode] = []
        for context in self.contexts:
            if context.api == "tf.control_dependencies":
                is_cleared = is_none(context.arguments.get("control_inputs"))
                control_inputs = [] if is_cleared else [*control_inputs, *context.inputs]
        return control_inputs

    def create_arithmetic_node(self, operands: list[Value]) -> GraphNode:
        result = self.create_node("tensor", operands)
        tensors = [operand for operand in operands if isinstance(operand, GraphNode) and operand.kind in TENSOR_KINDS]
        result.is_dense = bool(result.inputs) and all(parent.is_dense for parent in result.inputs)
        result.dtype = next((tensor.dtype for tensor in tensors if tensor.dtype), "")
        ranks = [
            operand.rank if isinstance(operand, GraphNode) else infer_literal_rank(operand) for operand in operands
        ]
        result.rank = None if None in ranks else max(rank or 0 for rank in ranks)
        return result

    def index_node(self, node: GraphNode, index: Value | None) -> Value:
        part = self.create_node("tensor", [node, index or NONE])
        if node.is_dense:
            part.is_dense, part.dtype = True, node.dtype
            part.rank = node.rank - 1 if node.rank and isinstance(get_constant(index), int) else None
        else:
            part.container = node
        return part

    def infer_dtype_and_rank(self, node: GraphNode, named_args: dict[str, Value]) -> None:
        """Set the dtype and rank of `node`, where they follow directly from `named_args`."""
        name, first = node.api, next(iter(named_args.values()), NONE)
        node.arguments = named_args
        node.is_dense = not is_in_category(name, "structured")
        if isinstance(first, GraphNode) and is_in_category(name, "keeps shape and type"):
            node.dtype, node.rank, node.is_dense = first.dtype, first.rank, first.is_dense
        elif isinstance(first, GraphNode) and is_in_category(name, "keeps type"):
            node.dtype = first.dtype
        if name.startswith("tf.reduce_") and len(named_args) == 1:
            node.rank = 0
        elif name in ("tf.shape", "tf.size", "tf.rank") and len(named_args) == 1:
            node.dtype, node.rank = "int32", int(name == "tf.shape")
        elif name in ("tf.constant", "tf.convert_to_tensor", "tf.Variable", "tf.placeholder_with_default"):
            node.dtype, node.rank = (
                (first.dtype, first.rank)
                if isinstance(first, GraphNode)
                else (infer_literal_dtype(first), infer_literal_rank(first))
            )
        elif name in ("tf.equal", "tf.not_equal", "tf.less", "tf.greater", "tf.less_equal", "tf.greater_equal"):
            node.dtype, node.rank = "bool", self.create_arithmetic_node(list(named_args.values())[:2]).rank
        elif name in ("tf.cast", "tf.to_float") and isinstance(first, GraphNode):
            node.dtype, node.rank = "float32" if name == "tf.to_float" else "", first.rank
        if "shape" in named_args and name != "tf.broadcast_to":
            shape = get_contents(named_args["shape"]) if isinstance(named_args["shape"], SequenceValue) else None
            node.rank = len(get_members(shape)) if shape and not getattr(shape, "rest", None) else None
        if dtype := named_args.get("dtype"):
            text = dtype.name.rpartition(".")[2] if isinstance(dtype, External) else str(get_constant(dtype, ""))
            text = {"double": "float64", "half": "float16"}.get(text, text)
            node.dtype = (
                "float32"
                if text == "float" and isinstance(dtype, Const)
                else text * bool(re.search(r"\d|bool|string", text))
            )

    def invoke_callables(self, value: Value, sample: Value, visited: set[Value] | None = None) -> list[Value]:
        """Call each callable in `value` that TensorFlow would call, and return the results."""
        visited = set() if visited is None else visited
        results: list[Value] = []
        self.callback_depth += 1
        try:
            for callee in (callee for callee in _find_callables(value) if callee not in visited):
                visited.add(callee)
                if isinstance(callee, GraphNode):
                    results += [
                        r
                        for argument in callee.arguments.values()
                        for r in self.invoke_callables(argument, sample, visited)
                    ]
                elif isinstance(callee, Instance):
                    results += self.call_overrides(callee, sample, "__call__", "build", "call", "zero_state")
                    results += self.invoke_callables(callee.base, sample, visited) if callee.base else []
                else:
                    call = partial(self.call_value, callee, Arguments([], variadic=sample))
                    results.append(self.join_branches(call, lambda: None))
        finally:
            self.callback_depth -= 1
        return results

    def call_overrides(self, instance: Instance, sample: Value, *names: str) -> list[Value]:
        for size in ("state_size", "output_size"):
            self.find_method(instance, size)
        results = []
        for name in names:
            if method := self.find_method(instance, name):
                argument = UnknownPythonValue(self.execution, origin="shape") if name == "build" else sample
                results.append(self.call_value(method, Arguments([], variadic=argument)))
        return results

    def add_to_collection(self, key: Value | str, value: Value, scope: str | None) -> None:
        name = key if isinstance(key, str) else get_collection_key(key)
        self.collection_entries.append(CollectionEntry(name, value, self.execution, scope))

    def read_collection(self, key: str | None, prefix: Value | None = None) -> list[Value]:
        scope_prefix = get_constant(prefix)
        matches = [
            entry
            for entry in self.collection_entries
            if (key is None or entry.key in (key, None))
            and (not isinstance(scope_prefix, str) or entry.scope is None or can_match_scope(scope_prefix, entry.scope))
        ]
        for entry in matches:
            binding = Binding(entry.value, frozenset([entry.execution]))
            self.record_read(self.collections, key or "", binding, None, entry.value)
        return [entry.value for entry in matches]

    def create_variable_list(self, api: str, scope: Value | None = None) -> SequenceValue:
        variable = self.create_node("variable", api=api)
        variable.is_dense, variable.arguments = True, {"scope": scope or NONE}
        return self.create_sequence((), variable)

    def get_module_variables(self, *, is_lazy: bool) -> SequenceValue:
        """Return a module's variables. With `is_lazy` (Keras), they exist only after a call, as in training."""
        parent = self.frame.file.get_parent
        enclosing_list = parent(outer) if isinstance(outer := parent(self.site), ast.Starred) else None
        if is_lazy and getattr(parent(enclosing_list or self.site), "arg", "") != "var_list":
            self.report_blocker(
                "a Keras layer's variables are listed inside a TF1 graph", "Pass them straight to `var_list`."
            )
        return self.create_variable_list("tf.trainable_variables")

    def create_list_of(self, values: list[Value]) -> SequenceValue:
        return self.create_sequence((), join_values(values) if values else None)


def _find_callables(value: Value) -> list[Value]:
    if isinstance(value, FunctionValue | PartialCall) or (isinstance(value, Instance) and value.base):
        return [value]
    if isinstance(value, GraphNode):
        return [value] if value.kind in ("cell", "layer") else []
    return (
        []
        if isinstance(value, ClassValue)
        else [callee for member in get_members(value) for callee in _find_callables(member)]
    )


def can_match_scope(pattern: str, scope: str) -> bool:
    return re.escape(pattern) != pattern or scope.startswith(pattern) or pattern.startswith(scope)


def get_collection_key(key: Value) -> str | None:
    if isinstance(key, External) and ".GraphKeys." in key.name:
        return key.name.rpartition(".")[2].lower().removeprefix("global_")
    text = get_constant(key)
    return text if isinstance(text, str) else None


def infer_literal_rank(value: Value) -> int | None:
    if isinstance(value, SequenceValue) and (items := get_members(value)):
        rank = infer_literal_rank(items[0])
        return None if rank is None else rank + 1
    return 0 if isinstance(get_constant(value), int | float) else None


def infer_literal_dtype(value: Value) -> str:
    kinds = {type(get_constant(leaf)) for leaf in walk_value(value) if not isinstance(leaf, SequenceValue)}
    return "int32" if kinds == {int} else "bool" if kinds == {bool} else "float32" * (kinds - {int} == {float})
