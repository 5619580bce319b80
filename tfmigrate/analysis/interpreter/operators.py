"""Arithmetic, comparison and membership operators."""

import ast
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.calls import CallInterpreter
from tfmigrate.analysis.interpreter.store import Arguments
from tfmigrate.analysis.interpreter.values import (
    Const,
    GraphNode,
    Instance,
    MappingValue,
    SequenceValue,
    UnionValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_members,
    get_options,
    is_none,
    join_values,
)
from tfmigrate.analysis.models.containers import concatenate_items
from tfmigrate.analysis.models.graph_nodes import TENSOR_KINDS

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mod: operator.mod,
    ast.Div: operator.truediv,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, container: item in container,
    ast.NotIn: lambda item, container: item not in container,
}
_METHOD_STEMS: dict[type, str] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv", ast.Mod: "mod"},
    **{ast.Pow: "pow", ast.MatMult: "matmul", ast.LShift: "lshift", ast.RShift: "rshift", ast.BitOr: "or"},
    **{ast.BitAnd: "and", ast.BitXor: "xor", ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert", ast.Eq: "eq"},
    **{ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"},
}


class OperatorModels(CallInterpreter):
    def call_overload(self, receiver: Value, op: ast.AST, *operands: Value, prefix: str = "") -> Value | None:
        """Call the project's own method for `op`, if there is one. `prefix` is "r" or "i" for those variants."""
        method = self.find_method(receiver, f"__{prefix}{_METHOD_STEMS.get(type(op))}__")
        return self.call_value(method, Arguments(list(operands))) if method else None

    def evaluate_binary(self, left: Value, op: ast.operator, right: Value) -> Value:
        if isinstance(op, ast.Mod) and isinstance(get_constant(left), str):
            if isinstance(left, Const) and isinstance(right, Const):
                return self.fold_constant(lambda: left.value % right.value, left, right)  # type: ignore[operator]
            values = get_members(right) if isinstance(right, SequenceValue) else [right]
            return self.call_unknown("text", Arguments(values), is_pure=True)
        if isinstance(left, Const) and isinstance(right, Const) and type(op) in _OPERATORS:
            return self.fold_constant(partial(_OPERATORS[type(op)], left.value, right.value), left, right)
        operands = [*get_options(left), *get_options(right)]
        if isinstance(left, UnionValue) and any(isinstance(operand, Instance) for operand in operands):
            return self.map_options(lambda option: self.evaluate_binary(option, op, right), left)
        if result := self.call_overload(left, op, right) or self.call_overload(right, op, left, prefix="r"):
            return result
        if any(isinstance(operand, GraphNode) for operand in operands):
            return self.create_arithmetic_node([left, right])
        if isinstance(op, ast.Add) and any(isinstance(operand, SequenceValue) for operand in operands):
            contents = concatenate_items(self.iterate_value(left), self.iterate_value(right))
            return (
                self.create_sequence(contents.known, contents.rest)
                if find_graph_nodes(contents) or _has_no_numpy_operand(operands)
                else UnknownPythonValue(self.execution)
            )
        repeated = next((operand for operand in (left, right) if isinstance(operand, SequenceValue)), None)
        if repeated and isinstance(op, ast.Mult):
            return self.create_sequence((), join_values(get_members(self.read_items(repeated))))
        if isinstance(left, MappingValue) and isinstance(op, ast.BitOr):
            self.update_mapping(union := self.create_mapping(), Arguments([left]))
            self.update_mapping(union, Arguments([right]))
            return union
        if isinstance(left, SequenceValue) and left.kind == "set":
            return self.call_sequence_method(left, "union", Arguments([right]))
        if self.collect_nodes([left, right]):
            return self.create_arithmetic_node([left, right])
        origins = {operand.origin for operand in operands if isinstance(operand, UnknownPythonValue)}
        if "dimension" in origins:
            self.record_mark("shape", "arithmetic", left, right)
        propagated = origins & {"dimension", "tensor name"} or {
            o for o in origins if o.startswith("numpy.") and "random" not in o
        }
        may_be_array = not all(is_in_category(origin, "scalars") for origin in origins)
        return UnknownPythonValue(
            self.execution, origin=min(propagated, default="array arithmetic" if may_be_array else "")
        )

    def evaluate_comparison(self, left: Value, right: Value, op: ast.cmpop) -> Value:
        operands = [*get_options(left), *get_options(right)]
        if result := self.call_overload(left, op, right):
            return result
        is_negated = isinstance(op, ast.IsNot | ast.NotEq | ast.NotIn)
        tensors = [operand for operand in operands if isinstance(operand, GraphNode) and operand.kind in TENSOR_KINDS]
        if isinstance(op, ast.Eq | ast.NotEq) and tensors:
            self.record_mark("identity", "==", left, right)
        if [getattr(operand, "origin", "") for operand in operands].count("variable dtype") == 1:
            self.record_mark("identity", "dtype", left, right)
        if isinstance(op, ast.Is | ast.IsNot | ast.Eq | ast.NotEq) and (is_none(left) or is_none(right)):
            results = {self._is_none(option) for option in get_options(right if is_none(left) else left)}
            return (
                Const(results.pop() != is_negated)
                if results in ({True}, {False})
                else UnknownPythonValue(self.execution)
            )
        if isinstance(op, ast.In | ast.NotIn):
            return self._evaluate_membership(left, right, is_negated)
        if isinstance(left, Const) and isinstance(right, Const) and type(op) in _OPERATORS:
            return self.fold_constant(partial(_OPERATORS[type(op)], left.value, right.value), left, right)
        if isinstance(op, ast.Eq | ast.NotEq) and {type(left), type(right)} == {GraphNode, Const}:
            return Const(is_negated)
        if tensors and isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
            node = self.create_arithmetic_node([left, right])
            node.dtype = "bool"
            return node
        return UnknownPythonValue(self.execution)

    def _is_none(self, value: Value) -> bool | None:
        if isinstance(value, UnknownPythonValue) and value.origin == "dimension":
            self.record_mark("shape", "is None", value)
        is_unknown = isinstance(value, UnknownPythonValue) or (
            isinstance(value, GraphNode) and value.api in ("tf.gradients", "tf.summary.merge_all")
        )
        return None if is_unknown or self.is_variable_setting(value) else is_none(value)

    def _evaluate_membership(self, item: Value, container: Value, is_negated: bool) -> Value:
        if method := self.find_method(container, "__contains__"):
            self.call_value(method, Arguments([item]))
            return UnknownPythonValue(self.execution)
        items = get_members(container) if isinstance(container, SequenceValue) else []
        if (
            isinstance(container, SequenceValue)
            and container.kind == "dir"
            and isinstance(name := get_constant(item), str)
        ):
            result = self.evaluate_hasattr(items[0], name)
            return Const(result.value != is_negated) if isinstance(result, Const) else result
        if isinstance(item, GraphNode | UnionValue) and find_graph_nodes(item):
            self.record_mark("identity", "keys" if isinstance(container, MappingValue) else "in", container)
        elif isinstance(container, MappingValue):
            self.read_entries(container)
        elif isinstance(item, Const) and isinstance(container, Const):
            return self.fold_constant(lambda: (item.value in container.value) != is_negated, item, container)  # type: ignore[operator]
        elif isinstance(container, SequenceValue) and not self.read_items(container).rest:
            if all(isinstance(member, Const) for member in (item, *items)):
                return self.fold_constant(
                    lambda: (get_constant(item) in map(get_constant, items)) != is_negated, item, *items
                )
            self.collect_nodes(items)
        return UnknownPythonValue(self.execution)


def _has_no_numpy_operand(operands: list[Value]) -> bool:
    return not any(
        isinstance(operand, UnknownPythonValue) and operand.origin.startswith("numpy.") for operand in operands
    )
