"""Working out a variable's initial value, also from tensors that are only being traced."""

from __future__ import annotations

import inspect
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.tracing import eagerly


def _run_operation(op: Any, inputs: list[Any]) -> list[Any]:
    kernel = getattr(tf.raw_ops, op.type)
    arguments = {name: op.get_attr(name) for name in inspect.signature(kernel).parameters if name in op.node_def.attr}
    remaining = iter(inputs)
    for argument in op.op_def.input_arg:
        if argument.number_attr:
            arguments[argument.name] = list(itertools.islice(remaining, op.get_attr(argument.number_attr)))
        elif argument.type_list_attr:
            arguments[argument.name] = [next(remaining) for _ in op.get_attr(argument.type_list_attr)]
        else:
            arguments[argument.name] = next(remaining)
    return list(tf.nest.flatten(kernel(**arguments)))


def _evaluate(tensor: Any, draws: dict[Any, Any], computed: dict[Any, Any]) -> Any:
    """Run the operations behind a traced tensor. Variables made from one random tensor share its entry in `draws`."""
    if not tf.is_symbolic_tensor(tensor):
        return tensor
    op = tensor.op
    if op.type == "Const" or (op.type == "Shape" and op.inputs[0].shape.is_fully_defined()):
        return tf.constant(tf.get_static_value(tensor), tensor.dtype)
    if op.type == "Placeholder":
        for outer, inner in op.graph.captures:
            if inner is tensor:
                return _evaluate(outer, draws, computed)
        raise ValueError(f"A variable's initial value cannot depend on the function input {op.name!r}.")
    results = draws if "seed" in op.node_def.attr else computed
    if op not in results:
        results[op] = _run_operation(op, [_evaluate(source, draws, computed) for source in op.inputs])
    return results[op][tensor.value_index]


def evaluate_eagerly(value: Any) -> Any:
    """Return the value of a traced tensor that depends on no input. Any other value is returned unchanged."""
    return _evaluate(value, {}, {})


def _numpy_random_state() -> tuple[Any, ...]:
    state: Any = np.random.get_state()
    return (state[1][0], *state[2:])


class InitialValue:
    """A variable's first value, and the way to draw another when the initializers are run again."""

    def __init__(self, source: Any, dtype: Any, draws: dict[Any, Any]) -> None:
        self._source, self._dtype, self.draws = source, dtype, draws
        before = _numpy_random_state()
        self.pending = self._draw()
        if _numpy_random_state() != before:
            self._source = self.pending  # NumPy's numbers were constants in TF1, and its stream must not move again

    def _call_traced(self, source: Callable[[], Any]) -> Any:
        try:
            with eagerly():
                return source()
        except TypeError:
            if tf.executing_eagerly():
                raise
            return source()  # it uses a tensor of the current trace

    def _draw(self) -> Any:
        value = self._call_traced(self._source) if callable(self._source) else self._source
        leaves = tf.nest.flatten(value) if isinstance(value, (list, tuple)) else [value]
        if any(map(tf.is_symbolic_tensor, leaves)):
            self._source = value = tf.convert_to_tensor(value, self._dtype)
        elif not any(map(tf.is_tensor, leaves)):
            self._source = value
        with eagerly():
            return tf.convert_to_tensor(_evaluate(value, self.draws, {}), self._dtype)

    def take(self) -> Any:
        """Evaluate the initial value again, with new random draws and the current values of other variables."""
        self.pending = None
        return self._draw()
