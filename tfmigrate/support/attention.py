"""Cells that attend: to a memory, as in contrib.seq2seq, or to their own last outputs, as in contrib.rnn."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import tensorflow as tf

from tfmigrate.support.cell_wrappers import cell_linear
from tfmigrate.support.cells import RNNCell, zero_batches
from tfmigrate.support.initializers import constant_initializer, ones_initializer, zeros_initializer
from tfmigrate.support.layer_ops import sizes_of
from tfmigrate.support.layers import Dense
from tfmigrate.support.scopes import get_variable, variable_scope


def hardmax(logits: Any, name: str | None = None) -> tf.Tensor:
    logits = tf.convert_to_tensor(logits)
    return tf.one_hot(tf.argmax(logits, -1), sizes_of(logits)[-1], dtype=logits.dtype)


def weighted_over_time(weights: tf.Tensor, memory: tf.Tensor) -> tf.Tensor:
    return tf.matmul(weights[:, tf.newaxis], memory)[:, 0]


class _Attention:
    """Called with a query, gives a weight to each step of `memory`. Subclasses give the scores."""

    def __init__(
        self,
        num_units: int,
        memory: Any,
        memory_sequence_length: Any,
        probability_fn: Any = None,
        score_mask_value: Any = None,
        dtype: Any = None,
        custom_key_value_fn: Any = None,
        name: str | None = None,
    ) -> None:
        self._num_units, self.dtype, self._probabilities = num_units, dtype or tf.float32, probability_fn
        self._masked_score = -math.inf if score_mask_value is None else score_mask_value
        self.values, self._mask = tf.convert_to_tensor(memory), None
        if memory_sequence_length is not None:
            self._mask = tf.sequence_mask(memory_sequence_length, tf.shape(self.values)[1])
            self.values *= tf.cast(self._mask, self.values.dtype)[..., tf.newaxis]
        self.memory_layer = Dense(num_units, use_bias=False, name="memory_layer", dtype=self.dtype)
        self.query_layer = Dense(num_units, use_bias=False, name="query_layer", dtype=self.dtype)
        self.keys = self.memory_layer(self.values)
        if custom_key_value_fn is not None:
            self.keys, self.values = custom_key_value_fn(self.keys, self.values)
        self.batch_size, self.alignments_size = sizes_of(self.keys)[:2]
        self.state_size = self.alignments_size

    def initial_alignments(self, batch_size: Any, dtype: Any) -> tf.Tensor:
        return tf.zeros([batch_size, self.alignments_size], dtype)

    initial_state = initial_alignments

    def __call__(self, query: tf.Tensor, state: Any) -> tuple[tf.Tensor, tf.Tensor]:
        scores = self._scores(query)
        if self._mask is not None:
            scores = tf.where(self._mask, scores, tf.cast(self._masked_score, scores.dtype))
        alignments = (self._probabilities or tf.nn.softmax)(scores)
        return alignments, alignments

    def _scores(self, query: tf.Tensor) -> tf.Tensor:
        raise NotImplementedError


class LuongAttention(_Attention):
    """Takes the parameters below, then those of `_Attention` from `probability_fn` on."""

    def __init__(
        self,
        num_units: int,
        memory: Any,
        memory_sequence_length: Any = None,
        scale: bool = False,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_units, memory, memory_sequence_length, *args, **kwargs)
        self._scale = scale

    def _scores(self, query: tf.Tensor) -> tf.Tensor:
        scores = tf.matmul(query[:, tf.newaxis], self.keys, transpose_b=True)[:, 0]
        with variable_scope(None, "luong_attention"):
            return scores * get_variable("attention_g", [], query.dtype, ones_initializer) if self._scale else scores


class BahdanauAttention(_Attention):
    """Takes the parameters below, then those of `_Attention` from `probability_fn` on."""

    def __init__(
        self,
        num_units: int,
        memory: Any,
        memory_sequence_length: Any = None,
        normalize: bool = False,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_units, memory, memory_sequence_length, *args, **kwargs)
        self._normalize = normalize

    def _scores(self, query: tf.Tensor) -> tf.Tensor:
        with variable_scope(None, "bahdanau_attention"):
            hidden = self.keys + self.query_layer(query)[:, tf.newaxis]
            direction = get_variable("attention_v", [self._num_units], query.dtype)
            if self._normalize:
                gain = get_variable("attention_g", [], query.dtype, constant_initializer(self._num_units**-0.5))
                hidden += get_variable("attention_b", [self._num_units], query.dtype, zeros_initializer)
                direction = gain * direction * tf.math.rsqrt(tf.reduce_sum(tf.square(direction)))
        return tf.reduce_sum(direction * tf.tanh(hidden), 2)


class AttentionWrapperState(NamedTuple):
    cell_state: Any
    attention: Any
    time: Any
    alignments: Any
    alignment_history: Any
    attention_state: Any

    def clone(self, **kwargs: Any) -> Any:
        """A copy with some fields replaced. They take on the sizes that are known of the old ones."""

        def shaped_like(old: Any, new: Any) -> Any:
            return tf.ensure_shape(new, old.shape) if isinstance(old, tf.Tensor) else new

        return tf.nest.map_structure(shaped_like, self, self._replace(**kwargs))


def _attend(mechanism: Any, query: tf.Tensor, state: Any, layer: Any) -> tuple[tf.Tensor, tf.Tensor, Any]:
    alignments, state = mechanism(query, state=state)
    context = weighted_over_time(alignments, mechanism.values)
    return context if layer is None else layer(tf.concat([query, context], 1)), alignments, state


def _one_or_several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


class AttentionWrapper(RNNCell):
    """Queries one or several attention mechanisms with a cell's output, and feeds the result to its next step."""

    def __init__(
        self,
        cell: Any,
        attention_mechanism: Any,
        attention_layer_size: Any = None,
        alignment_history: bool = False,
        cell_input_fn: Any = None,
        output_attention: bool = True,
        initial_cell_state: Any = None,
        name: str | None = None,
        attention_layer: Any = None,
        attention_fn: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(name=name, dtype=dtype)
        self._cell, self._initial_cell_state = cell, initial_cell_state
        self._mechanisms = _one_or_several(attention_mechanism)
        self._is_multi = isinstance(attention_mechanism, list | tuple)
        self._keeps_history, self._output_attention = alignment_history, output_attention
        self._cell_input_fn = cell_input_fn or (lambda inputs, attention: tf.concat([inputs, attention], -1))
        self._attention_fn = attention_fn or _attend
        if attention_layer_size is not None:
            sizes = _one_or_several(attention_layer_size)
            attention_layer = [Dense(size, use_bias=False, name="attention_layer") for size in sizes]
        self._layers = [None] * len(self._mechanisms) if attention_layer is None else _one_or_several(attention_layer)
        self._attention_size = sum(
            mechanism.values.shape[-1] if layer is None else layer.units
            for mechanism, layer in zip(self._mechanisms, self._layers, strict=True)
        )

    @property
    def output_size(self) -> Any:
        return self._attention_size if self._output_attention else self._cell.output_size

    @property
    def state_size(self) -> Any:
        sizes = self._packed([mechanism.alignments_size for mechanism in self._mechanisms])
        history = sizes if self._keeps_history else self._packed([()] * len(self._mechanisms))
        time = tf.TensorShape([])
        return AttentionWrapperState(self._cell.state_size, self._attention_size, time, sizes, history, sizes)

    def _packed(self, values: Sequence[Any]) -> Any:
        return tuple(values) if self._is_multi else values[0]

    def zero_state(self, batch_size: Any, dtype: Any) -> AttentionWrapperState:
        given = self._initial_cell_state
        attention = zero_batches(self._attention_size, batch_size, dtype)
        batch_size = sizes_of(attention)[0]
        alignments = [mechanism.initial_alignments(batch_size, dtype) for mechanism in self._mechanisms]
        histories = [
            tf.TensorArray(dtype, 0, dynamic_size=True, element_shape=first.shape) if self._keeps_history else ()
            for first in alignments
        ]
        states = [mechanism.initial_state(batch_size, dtype) for mechanism in self._mechanisms]
        cell_state = self._cell.zero_state(batch_size, dtype) if given is None else given
        per_mechanism = map(self._packed, (alignments, histories, states))
        return AttentionWrapperState(cell_state, attention, tf.constant(0), *per_mechanism)

    def call(self, inputs: Any, state: AttentionWrapperState) -> Any:
        output, cell_state = self._cell(self._cell_input_fn(inputs, state.attention), state.cell_state)
        histories, states = (x if self._is_multi else [x] for x in (state.alignment_history, state.attention_state))
        parts = zip(self._mechanisms, states, self._layers, strict=True)
        results = [self._attention_fn(mechanism, output, own, layer) for mechanism, own, layer in parts]
        attentions, alignments, states = zip(*results, strict=True)
        if self._keeps_history:
            histories = [history.write(state.time, new) for history, new in zip(histories, alignments, strict=True)]
        attention = tf.concat(list(attentions), 1)
        per_mechanism = map(self._packed, (alignments, histories, states))
        state = AttentionWrapperState(cell_state, attention, state.time + 1, *per_mechanism)
        return attention if self._output_attention else output, state


def additive_context(query: Any, memory: tf.Tensor, keys: tf.Tensor, direction: Any) -> tf.Tensor:
    """The attention of the older models. It maps `query` with a "kernel" and a "bias" in the current scope."""
    hidden = keys + cell_linear(query, direction.shape[0], True)[:, tf.newaxis]
    return weighted_over_time(tf.nn.softmax(tf.reduce_sum(direction * tf.tanh(hidden), 2)), memory)


class AttentionCellWrapper(RNNCell):
    """Attends to its own last `attn_length` outputs."""

    def __init__(
        self,
        cell: Any,
        attn_length: int,
        attn_size: int | None = None,
        attn_vec_size: int | None = None,
        input_size: int | None = None,
        state_is_tuple: bool = True,
        reuse: Any = None,
    ) -> None:
        super().__init__(_reuse=reuse)
        self._cell, self._length, self._input_size, self._state_is_tuple = cell, attn_length, input_size, state_is_tuple
        self.output_size = attn_size or cell.output_size
        self._key_size = attn_vec_size or self.output_size
        self._sizes = (cell.state_size, self.output_size, self.output_size * attn_length)
        self.state_size = self._sizes if state_is_tuple else sum(self._sizes)

    def call(self, inputs: tf.Tensor, state: Any) -> Any:
        state, context, recent = state if self._state_is_tuple else tf.split(state, list(self._sizes), axis=1)
        output, state = self._cell(cell_linear([inputs, context], self._input_size or inputs.shape[1], True), state)
        memory = tf.reshape(recent, [-1, self._length, self.output_size])
        with variable_scope("attention"):
            keys = tf.tensordot(memory, get_variable("attn_w", [1, 1, self.output_size, self._key_size])[0, 0], 1)
            context = additive_context(state, memory, keys, get_variable("attn_v", [self._key_size]))
        with variable_scope("attn_output_projection"):
            output = cell_linear([output, context], self.output_size, True)
        state = (state, context, tf.concat([recent[:, self.output_size :], output], 1))
        return output, state if self._state_is_tuple else tf.concat(list(state), 1)
