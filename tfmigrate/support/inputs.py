"""Describing a function's inputs, and converting Python and NumPy values to them."""

from __future__ import annotations

import collections
import functools
import inspect
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.replay import current_pass
from tfmigrate.support.tracing import with_own_randomness

_MISSING_INPUT = "missing_input"  # the name of each op that stands for an input with no value

SparseTensorValue = collections.namedtuple("SparseTensorValue", ["indices", "values", "dense_shape"])


class OptionalSpec:
    """Describes an input that has a default value."""

    def __init__(self, default: Any, shape: Any, name: str | None = None) -> None:
        self.default = default if isinstance(default, tf.Variable) else tf.convert_to_tensor(default)
        self.shape, self.dtype, self.name = tf.TensorShape(shape), self.default.dtype, name

    def get_shape(self) -> Any:
        return self.shape


def sparse_spec(dtype: Any, shape: Any = None, name: str | None = None) -> Any:
    """Describes a sparse input."""
    return tf.SparseTensorSpec(tf.get_static_value(shape) if tf.is_tensor(shape) else shape, dtype)


def _type_spec(template: Any) -> Any:
    """The tf.TypeSpec that a leaf of a signature stands for, or None for a plain Python value."""
    if isinstance(template, (OptionalSpec, tf.TensorSpec, tf.Tensor, tf.Variable)):
        return tf.TensorSpec(template.shape, template.dtype)
    if isinstance(template, (tf.SparseTensor, tf.IndexedSlices)):
        return tf.type_spec_from_value(template)
    return template if isinstance(template, tf.TypeSpec) else None


def _fill(templates: Any, tensors: Sequence[Any]) -> Any:
    """Put `tensors` in the places of a nest that describe one."""
    remaining = iter(tensors)
    return tf.nest.map_structure(lambda leaf: leaf if _type_spec(leaf) is None else next(remaining), templates)


def _flat_specs(templates: Any) -> list[Any]:
    return [spec for spec in map(_type_spec, tf.nest.flatten(templates)) if spec is not None]


def _describe(value: Any) -> Any:
    parts = tf.nest.flatten(value, expand_composites=True) if tf.is_tensor(value) else []
    return (_type_spec(value) or value) if any(map(tf.is_symbolic_tensor, parts)) else value


def _traced(fn: Callable[..., Any], specs: Sequence[Any]) -> tuple[Any, Any]:
    results = []

    def trace(*tensors: Any) -> None:
        results.append(fn(*_fill(specs, tensors)))

    outer, current_pass.building = current_pass.building, True
    try:
        traced = tf.function(tf.autograph.experimental.do_not_convert(trace), autograph=False)
        return traced.get_concrete_function(*_flat_specs(specs)), results[-1]
    finally:
        current_pass.building = outer


def build(fn: Callable[..., Any], *specs: Any) -> Any:
    """Create `fn`'s variables by tracing it, without running it. Returns its result, with specs for the tensors."""
    return tf.nest.map_structure(_describe, _traced(fn, specs)[1])


def graph_def(fn: Callable[..., Any], *specs: Any) -> Any:
    """The graph of `fn`'s concrete function for these inputs."""
    return _traced(fn, specs)[0].graph.as_graph_def()


def _zeros_for(template: Any) -> Any:
    spec = _type_spec(template)
    if spec is None:
        return template
    sizes = [1 if size is None else size for size in spec.shape] if spec.shape.rank is not None else []
    if isinstance(spec, tf.SparseTensorSpec):
        rank = spec.shape.rank
        dense_shape = tf.constant(sizes, tf.int64)
        if not spec.shape.is_fully_defined():
            dense_shape = tf.raw_ops.PlaceholderWithDefault(input=dense_shape, shape=[rank])
        indices = tf.raw_ops.PlaceholderWithDefault(input=tf.zeros([0, len(sizes)], tf.int64), shape=[None, rank])
        values = tf.raw_ops.PlaceholderWithDefault(input=tf.zeros([0], spec.dtype), shape=[None], name=_MISSING_INPUT)
        zeros = tf.SparseTensor(indices, values, dense_shape)
        zeros.set_shape(spec.shape)
        return zeros
    # The only operation that hides a value and its known sizes from shape inference.
    return tf.raw_ops.PlaceholderWithDefault(input=tf.zeros(sizes, spec.dtype), shape=spec.shape, name=_MISSING_INPUT)


def unused(spec_nest: Any) -> Any:
    """Zeros with exactly the static shapes of the specs, for inputs that a step's results do not depend on."""
    return tf.nest.map_structure(_zeros_for, spec_nest)


def _default_for(template: Any) -> Any:
    if isinstance(template, OptionalSpec):
        return tf.raw_ops.PlaceholderWithDefault(input=template.default, shape=template.shape)
    return template if tf.is_tensor(template) else _zeros_for(template)


def defaults(spec_nest: Any) -> Any:
    """The values that these inputs have when none are given."""
    return tf.nest.map_structure(_default_for, spec_nest)


def _pair_leaves(template: Any, value: Any) -> Iterator[tuple[Any, Any]]:
    """Each leaf of `template` with its part of `value`, in tf.nest's order. Lists and arrays may stand for tuples."""
    if not tf.nest.is_nested(template):
        yield template, value
    elif isinstance(template, Mapping):
        for key in sorted(template):
            yield from _pair_leaves(template[key], None if value is None else value.get(key))
    else:
        for part, given in zip(template, [None] * len(template) if value is None else value, strict=True):
            yield from _pair_leaves(part, given)


def _as_dense(value: Any, dtype: Any) -> Any:
    if tf.is_symbolic_tensor(value) or (isinstance(value, tf.Tensor) and value.dtype == dtype):
        return value
    return tf.constant(np.asarray(value, dtype.as_numpy_dtype), dtype)


def _as_input(value: Any, spec: Any) -> Any:
    if isinstance(spec, tf.SparseTensorSpec):
        parts = (value.indices, value.values, value.dense_shape) if hasattr(value, "dense_shape") else value
        tensor = tf.SparseTensor(*map(_as_dense, parts, (tf.int64, spec.dtype, tf.int64)))
    else:
        tensor = _as_dense(value, spec.dtype)
    if not spec.shape.is_compatible_with(tensor.shape):
        raise ValueError(f"Cannot pass a value of shape {tensor.shape} for an input of shape {spec.shape}.")
    return tensor


# In a signature, stands for a value that replaces a tensor which the function would otherwise compute.
ANY_VALUE = "any value"


def _template_for(value: Any) -> Any:
    """Describes a value by its nest of arrays. A list of numbers is one array."""
    if isinstance(value, (tuple, list)) and any(tf.nest.is_nested(p) or np.ndim(p) for p in value):
        return tuple(map(_template_for, value))
    if isinstance(value, Mapping):
        return {key: _template_for(part) for key, part in value.items()}
    return None if value is None else tf.TensorSpec([None] * np.ndim(value), np.asarray(value).dtype)


def substitute(computed: Any, given: Any) -> Any:
    """`given`, with the types and shapes of `computed`. Where nothing is given, the computed value stays."""

    def one(tensor: Any, value: Any) -> Any:
        if value is None:
            return tensor
        return tf.ensure_shape(tf.cast(tf.convert_to_tensor(value), tensor.dtype), tensor.shape)

    given = tf.unstack(given, len(computed)) if tf.is_tensor(given) and tf.nest.is_nested(computed) else given
    return tf.nest.pack_sequence_as(computed, [one(*pair) for pair in _pair_leaves(computed, given)])


def _trace_key(value: Any) -> Any:
    """Equal for two Python arguments only if one trace serves both."""
    if isinstance(value, Mapping):
        return tuple((key, _trace_key(part)) for key, part in value.items())
    if isinstance(value, (tuple, list)):
        return type(value), *map(_trace_key, value)
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    return value.ref() if tf.is_tensor(value) else (type(value), value) if isinstance(value, Hashable) else object()


def _find_needed_inputs(node: Any, output_index: int, functions: dict[str, Any]) -> set[int]:
    """Return the indices of the inputs that one output of the NodeDef `node` depends on."""
    if node.op in ("If", "StatelessIf"):
        branches = (functions[node.attr[name].func.name] for name in ("then_branch", "else_branch"))
        return {0} | {i + 1 for branch in branches for i in _find_needed_arguments(branch, {output_index}, functions)}
    if node.op in ("While", "StatelessWhile"):
        condition, body = (functions[node.attr[name].func.name] for name in ("cond", "body"))
        needed = {output_index} | _find_needed_arguments(condition, {0}, functions)
        while added := _find_needed_arguments(body, needed, functions) - needed:
            needed |= added
        return needed
    return {index for index, name in enumerate(node.input) if not name.startswith("^")}


def _find_needed_arguments(function: Any, output_indices: set[int], functions: dict[str, Any]) -> set[int]:
    """Return the indices of the arguments that the given outputs of the FunctionDef `function` depend on."""
    nodes = {node.name: node for node in function.node_def}
    pending = [function.ret[function.signature.output_arg[index].name] for index in output_indices]
    visited = set()
    while pending:
        name = pending.pop()
        if name not in visited and ":" in name:
            node_name, _, index = name.split(":")
            node = nodes[node_name]
            pending += [node.input[i] for i in _find_needed_inputs(node, int(index), functions)]
        visited.add(name)
    return {index for index, argument in enumerate(function.signature.input_arg) if argument.name in visited}


def _check_missing_inputs(graph: Any) -> None:
    """Raise InvalidArgumentError if a result or an update in `graph` depends on an input with no value."""
    operations = graph.get_operations()
    if not any(_MISSING_INPUT in op.name for op in operations):
        return
    functions = {function.signature.name: function for function in graph.as_graph_def().library.function}
    update_types = ("Assign", "Apply", "Scatter", "MakeIterator")
    updates = [(op, 0) for op in operations if any(part in op.type for part in update_types)]
    pending, visited = [*updates, *((output.op, output.value_index) for output in graph.outputs)], set()
    while pending:
        op, output_index = pending.pop()
        if _MISSING_INPUT in op.name:
            message = f"{graph.name} needs a value for an input of shape {op.outputs[0].shape}."
            raise tf.errors.InvalidArgumentError(None, None, message)
        if (op, output_index) not in visited:
            visited.add((op, output_index))
            inputs = (op.inputs[index] for index in _find_needed_inputs(op.node_def, output_index, functions))
            pending += [(tensor.op, tensor.value_index) for tensor in inputs]


class _TypedFunction:
    def __init__(self, function: Callable[..., Any], signature: Any) -> None:
        functools.update_wrapper(self, function, updated=())
        self._function, self.signature = function, signature
        self._parameters = inspect.signature(function)
        self._traces: dict[Any, Any] = {}  # one for each choice of inputs to leave out, and of Python arguments

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        key = f"_typed_{self._function.__qualname__}"
        if key not in vars(instance):
            signature = self.signature(instance) if callable(self.signature) else self.signature
            vars(instance)[key] = _TypedFunction(self._function.__get__(instance), signature)
        return vars(instance)[key]

    def _trace(self, signature: list[Any], given: tuple[Any, ...], options: Mapping[str, Any]) -> Any:
        def call(*tensors: Any) -> Any:
            remaining = iter(tensors)
            leaves = zip(tf.nest.flatten(signature), given, strict=True)
            filled = [_default_for(leaf) if spec is None else next(remaining) for leaf, spec in leaves]
            return self._function(*tf.nest.pack_sequence_as(signature, filled), **options)

        key = given, _trace_key(options)
        if key not in self._traces:
            step = with_own_randomness(call)
            step.__name__ = getattr(self._function, "__name__", "step")
            traced = tf.function(tf.autograph.experimental.do_not_convert(step), autograph=False)
            concrete = traced.get_concrete_function(*(spec for spec in given if spec is not None))
            _check_missing_inputs(concrete.graph)
            self._traces[key] = concrete
        return self._traces[key]

    def get_concrete_function(self) -> Any:
        return self._trace(self.signature, tuple(map(_type_spec, tf.nest.flatten(self.signature))), {})

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        if options or len(args) != len(self.signature):
            named = self._parameters.bind_partial(*args, **options).arguments
            args = tuple(named.pop(name, None) for name in list(self._parameters.parameters)[: len(self.signature)])
            options = dict(named)
        pairs = zip(self.signature, args, strict=True)
        signature = [_template_for(value) if template is ANY_VALUE else template for template, value in pairs]
        leaves = [(value, None if value is None else _type_spec(leaf)) for leaf, value in _pair_leaves(signature, args)]
        traced = self._trace(signature, tuple(spec for _, spec in leaves), options)
        return traced(*[_as_input(value, spec) for value, spec in leaves if spec is not None])


def typed_function(signature: Any) -> Callable[[Callable[..., Any]], Any]:
    """Like tf.function(input_signature=...), but casts its arguments, and gives one that is None its default.

    For a method, `signature` may be a function of `self`. Keyword-only parameters take Python values.
    """
    return functools.partial(_TypedFunction, signature=signature)


class input_key:
    """A dictionary key for an input, or a nest of them, that goes by identity: equal specs are different inputs."""

    def __init__(self, template: Any) -> None:
        self.template: Any = template.template if isinstance(template, input_key) else template
        self._identity = tuple(map(id, tf.nest.flatten(self.template)))

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, input_key) and self._identity == other._identity


def select(wanted: Sequence[Any], values: Mapping[Any, Any] | None) -> list[Any]:
    """What a dictionary has for each of these names or nests of inputs, and None where it has nothing."""
    if unknown := [key for key in values or {} if not isinstance(key, (str, input_key))]:
        raise TypeError(f"A key must be a name or an input_key, not {unknown[0]!r}.")
    keyed = ((key, value) for key, value in (values or {}).items() if isinstance(key, input_key))
    found = {id(leaf): part for key, value in keyed for leaf, part in _pair_leaves(key.template, value)}

    def value_of(leaf: Any) -> Any:
        return (values or {}).get(leaf) if isinstance(leaf, str) else found.get(id(leaf))

    return [tf.nest.map_structure(value_of, each) for each in wanted]
