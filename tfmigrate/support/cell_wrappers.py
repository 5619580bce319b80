"""Cells that are made of other cells."""

import itertools
import math
import numbers
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.cells import LSTMStateTuple, RNNCell
from tfmigrate.support.changed_ops import dropout_keeping
from tfmigrate.support.initializers import (
    constant_initializer,
    derived_seed,
    random_uniform_initializer,
    zeros_initializer,
)
from tfmigrate.support.scopes import get_variable, get_variable_scope, variable_scope
from tfmigrate.support.tracing import current_trace


class MultiRNNCell(RNNCell):
    """A stack of cells, each fed the output of the one before."""

    def __init__(self, cells: Sequence[Any], state_is_tuple: bool = True) -> None:
        if not cells:
            raise ValueError("MultiRNNCell needs at least one cell")
        super().__init__()
        self._cells, self._state_is_tuple = list(cells), state_is_tuple

    @property
    def state_size(self) -> Any:
        sizes = tuple(cell.state_size for cell in self._cells)
        return sizes if self._state_is_tuple else sum(sizes)

    @property
    def output_size(self) -> Any:
        return self._cells[-1].output_size

    def zero_state(self, batch_size: Any, dtype: Any) -> Any:
        if self._state_is_tuple:
            return tuple(cell.zero_state(batch_size, dtype) for cell in self._cells)
        return super().zero_state(batch_size, dtype)

    def call(self, inputs: Any, state: Any) -> Any:
        states = state if self._state_is_tuple else tf.split(state, [cell.state_size for cell in self._cells], axis=1)
        next_states = []
        for index, cell in enumerate(self._cells):
            with variable_scope(f"cell_{index}"):
                inputs, next_state = cell(inputs, states[index])
            next_states.append(next_state)
        return inputs, tuple(next_states) if self._state_is_tuple else tf.concat(next_states, 1)

    def _owned(self) -> list[Any]:
        return [variable for cell in self._cells for variable in cell.variables]


class _CellWrapper(RNNCell):
    """Has the sizes and the zero state of the cell inside it."""

    def __init__(self, cell: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.cell = self.wrapped_cell = self._cell = cell

    @property
    def state_size(self) -> Any:
        return self.cell.state_size

    @property
    def output_size(self) -> Any:
        return self.cell.output_size

    def zero_state(self, batch_size: Any, dtype: Any) -> Any:
        return self.cell.zero_state(batch_size, dtype)


class DropoutWrapper(_CellWrapper):
    """Drops a cell's inputs, outputs and state, except an LSTM's memory `c`.

    With `variational_recurrent`, one call of a tf.function uses the same masks for all examples and time steps.
    """

    def __init__(
        self,
        cell: Any,
        input_keep_prob: Any = 1.0,
        output_keep_prob: Any = 1.0,
        state_keep_prob: Any = 1.0,
        variational_recurrent: bool = False,
        input_size: Any = None,
        dtype: Any = None,
        seed: int | None = None,
        dropout_state_filter_visitor: None = None,
        **kwargs: Any,
    ) -> None:
        if dropout_state_filter_visitor is not None:
            raise NotImplementedError("dropout_state_filter_visitor is not supported")
        super().__init__(cell, dtype=dtype, **kwargs)
        self._keep_probs = {"input": input_keep_prob, "output": output_keep_prob, "state": state_keep_prob}
        self._variational, self._seed = variational_recurrent, seed
        self._noise: dict[str, tf.Tensor] = {}

    def __call__(self, inputs: Any, state: Any, scope: Any = None) -> Any:  # type: ignore[override]
        output, state = self.cell(self._drop("input", inputs), state, scope=scope)
        state = self._drop("state", state)
        return self._drop("output", output), state

    def _drop(self, part: str, values: Any) -> Any:
        keep_prob = self._keep_probs[part]
        if isinstance(keep_prob, numbers.Real) and keep_prob == 1:
            return values
        memories = _lstm_memories(values) if part == "state" else itertools.repeat(False)
        leaves = [
            leaf if is_memory or isinstance(leaf, tf.TensorArray) else self._drop_leaf(f"{part}_{i}", leaf, keep_prob)
            for i, (leaf, is_memory) in enumerate(zip(tf.nest.flatten(values), memories, strict=False))
        ]
        return tf.nest.pack_sequence_as(values, leaves)

    def _drop_leaf(self, label: str, values: tf.Tensor, keep_prob: Any) -> tf.Tensor:
        seed = derived_seed(self._seed, label)
        if not self._variational:
            return dropout_keeping(values, keep_prob, seed=seed)
        trace = current_trace()
        if trace is None:
            raise NotImplementedError("variational_recurrent works only inside a tf.function")
        key = f"{label} in {id(trace)}"
        if key not in self._noise:
            with trace.as_default():  # outside the loop over time
                self._noise[key] = tf.random.uniform([1, *values.shape[1:]], dtype=values.dtype, seed=seed)
        return values / keep_prob * tf.floor(keep_prob + self._noise[key])


def _lstm_memories(state: Any) -> list[bool]:
    """For each leaf of a state, whether it is the `c` of an LSTMStateTuple."""
    if isinstance(state, LSTMStateTuple):
        return [True, False]
    if not tf.nest.is_nested(state):
        return [False]
    parts = [state[key] for key in sorted(state)] if isinstance(state, dict) else state
    return [is_memory for part in parts for is_memory in _lstm_memories(part)]


class ResidualWrapper(_CellWrapper):
    def __init__(self, cell: Any, residual_fn: Callable[[Any, Any], Any] | None = None, **kwargs: Any) -> None:
        super().__init__(cell, **kwargs)
        self._residual_fn = residual_fn or (lambda inputs, outputs: tf.nest.map_structure(tf.add, inputs, outputs))

    def __call__(self, inputs: Any, state: Any, scope: Any = None) -> Any:  # type: ignore[override]
        outputs, state = self.cell(inputs, state, scope=scope)
        return self._residual_fn(inputs, outputs), state


class HighwayWrapper(_CellWrapper):
    """Mixes a cell's input into its output through a learned gate."""

    def __init__(self, cell: Any, couple_carry_transform_gates: bool = True, carry_bias_init: float = 1.0) -> None:
        super().__init__(cell)
        self._coupled, self._carry_bias = couple_carry_transform_gates, carry_bias_init

    def __call__(self, inputs: Any, state: Any, scope: Any = None) -> Any:  # type: ignore[override]
        def gate(name: str, bias: float) -> tf.Tensor:
            size = inputs.shape[1]
            product = tf.matmul(inputs, get_variable(f"{name}_w", [size, size]))
            return tf.sigmoid(product + get_variable(f"{name}_b", [size], initializer=constant_initializer(bias)))

        outputs, state = self.cell(inputs, state, scope=scope)
        carry = gate("carry", self._carry_bias)
        return inputs * carry + outputs * (1 - carry if self._coupled else gate("transform", -self._carry_bias)), state


class DeviceWrapper(_CellWrapper):
    def __init__(self, cell: Any, device: str, **kwargs: Any) -> None:
        super().__init__(cell, **kwargs)
        self._device = device

    def __call__(self, inputs: Any, state: Any, scope: Any = None) -> Any:  # type: ignore[override]
        with tf.device(self._device):
            return self.cell(inputs, state, scope=scope)


def cell_linear(
    args: Any, output_size: int, bias: bool, bias_initializer: Any = None, kernel_initializer: Any = None
) -> tf.Tensor:
    """A linear map of one or more matrices side by side, with "kernel" and "bias" in the current scope."""
    joined = tf.concat(tf.nest.flatten(args), 1)
    outputs = tf.matmul(
        joined, get_variable("kernel", [joined.shape[1], output_size], joined.dtype, kernel_initializer)
    )
    if not bias:
        return outputs
    return outputs + get_variable("bias", [output_size], joined.dtype, bias_initializer or zeros_initializer)


class InputProjectionWrapper(_CellWrapper):
    def __init__(
        self, cell: Any, num_proj: int, activation: Any = None, input_size: int | None = None, reuse: Any = None
    ) -> None:
        super().__init__(cell, _reuse=reuse)
        self._num_proj, self._activation = num_proj, activation or tf.identity

    def call(self, inputs: Any, state: Any) -> Any:
        return self.cell(self._activation(cell_linear(inputs, self._num_proj, True)), state)


class OutputProjectionWrapper(_CellWrapper):
    def __init__(self, cell: Any, output_size: int, activation: Any = None, reuse: Any = None) -> None:
        super().__init__(cell, _reuse=reuse)
        self._output_size, self._activation = output_size, activation or tf.identity

    @property
    def output_size(self) -> Any:
        return self._output_size

    def call(self, inputs: Any, state: Any) -> Any:
        output, state = self.cell(inputs, state)
        return self._activation(cell_linear(output, self._output_size, True)), state


class EmbeddingWrapper(_CellWrapper):
    def __init__(
        self, cell: Any, embedding_classes: int, embedding_size: int, initializer: Any = None, reuse: Any = None
    ) -> None:
        super().__init__(cell, _reuse=reuse)
        self._shape, self._initializer = [embedding_classes, embedding_size], initializer

    def call(self, inputs: Any, state: Any) -> Any:
        unit_variance = random_uniform_initializer(-math.sqrt(3), math.sqrt(3))
        initializer = self._initializer or get_variable_scope().initializer or unit_variance
        embedding = get_variable("embedding", self._shape, tf.nest.flatten(state)[0].dtype, initializer)
        return self.cell(tf.gather(embedding, tf.reshape(inputs, [-1])), state)
