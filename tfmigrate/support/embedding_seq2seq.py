"""The unrolled models of contrib.legacy_seq2seq that embed their symbols, with and without attention."""

import copy
import functools
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.attention import additive_context
from tfmigrate.support.cell_wrappers import EmbeddingWrapper, OutputProjectionWrapper, cell_linear
from tfmigrate.support.changed_ops import xw_plus_b
from tfmigrate.support.recurrent import static_rnn
from tfmigrate.support.scopes import get_variable, get_variable_scope, variable_scope
from tfmigrate.support.sequences import legacy_sequence_loss, rnn_decoder, sequence_loss_by_example

Decoded = tuple[list[Any], Any]


def _embedded(
    ids: Sequence[Any], shape: list[int], projection: Any, feed_previous: bool, update_embedding: bool
) -> tuple[list[Any], Any]:
    """A decoder's inputs, and the loop function that replaces them with its own best guesses, if asked for."""
    embedding = get_variable("embedding", shape)

    def embed_best(previous: tf.Tensor, _: int) -> tf.Tensor:
        inputs = tf.gather(
            embedding, tf.argmax(previous if projection is None else xw_plus_b(previous, *projection), 1)
        )
        return inputs if update_embedding else tf.stop_gradient(inputs)

    return [tf.gather(embedding, step) for step in ids], embed_best if feed_previous else None


def embedding_rnn_decoder(
    decoder_inputs: Sequence[Any],
    initial_state: Any,
    cell: Any,
    num_symbols: int,
    embedding_size: int,
    output_projection: Any = None,
    feed_previous: bool = False,
    update_embedding_for_previous: bool = True,
    scope: Any = None,
) -> Decoded:
    feeding = (output_projection, feed_previous, update_embedding_for_previous)
    with variable_scope(scope or "embedding_rnn_decoder"):
        inputs, loop_function = _embedded(decoder_inputs, [num_symbols, embedding_size], *feeding)
        return rnn_decoder(inputs, initial_state, cell, loop_function)


def attention_decoder(
    decoder_inputs: Sequence[Any],
    initial_state: Any,
    attention_states: tf.Tensor,
    cell: Any,
    output_size: int | None = None,
    num_heads: int = 1,
    loop_function: Callable[[Any, int], Any] | None = None,
    dtype: Any = None,
    scope: Any = None,
    initial_state_attention: bool = False,
) -> Decoded:
    """Like `rnn_decoder`, with each step also reading from `attention_states`."""
    size = attention_states.shape[2]
    outputs: list[Any] = []
    with variable_scope(scope or "attention_decoder", dtype=dtype) as opened:
        heads = [
            (
                tf.tensordot(attention_states, get_variable(f"AttnW_{head}", [1, 1, size, size])[0, 0], 1),
                get_variable(f"AttnV_{head}", [size]),
            )
            for head in range(num_heads)
        ]

        def read(query: Any, head: int, reuse: bool = False) -> tf.Tensor:
            with variable_scope(f"Attention_{head}", reuse=reuse):
                return additive_context(query, attention_states, *heads[head])

        state, nothing = initial_state, tf.zeros([tf.shape(decoder_inputs[0])[0], size], opened.dtype)
        contexts = [read(state, head) if initial_state_attention else nothing for head in range(num_heads)]
        for time, inputs in enumerate(decoder_inputs):
            if loop_function is not None and outputs:
                with variable_scope("loop_function", reuse=True):
                    inputs = loop_function(outputs[-1], time)
            output, state = cell(cell_linear([inputs, contexts], inputs.shape[1], True), state)
            contexts = [read(state, head, initial_state_attention) for head in range(num_heads)]
            with variable_scope("AttnOutputProjection"):
                outputs.append(cell_linear([output, contexts], output_size or cell.output_size, True))
            opened.reuse_variables()
    return outputs, state


def embedding_attention_decoder(
    decoder_inputs: Sequence[Any],
    initial_state: Any,
    attention_states: tf.Tensor,
    cell: Any,
    num_symbols: int,
    embedding_size: int,
    num_heads: int = 1,
    output_size: int | None = None,
    output_projection: Any = None,
    feed_previous: bool = False,
    update_embedding_for_previous: bool = True,
    dtype: Any = None,
    scope: Any = None,
    initial_state_attention: bool = False,
) -> Decoded:
    feeding = (output_projection, feed_previous, update_embedding_for_previous)
    with variable_scope(scope or "embedding_attention_decoder", dtype=dtype):
        inputs, loop_function = _embedded(decoder_inputs, [num_symbols, embedding_size], *feeding)
        model = (inputs, initial_state, attention_states, cell, output_size, num_heads, loop_function)
        return attention_decoder(*model, initial_state_attention=initial_state_attention)


def _embed_and_encode(ids: Sequence[Any], cell: Any, num_symbols: int, embedding_size: int) -> Decoded:
    encoder = EmbeddingWrapper(copy.deepcopy(cell), num_symbols, embedding_size)
    return static_rnn(encoder, ids, dtype=get_variable_scope().dtype)


def _decode_either_way(decode: Callable[..., Decoded], feed_previous: Any) -> Any:
    """`feed_previous` may be a tensor; fed-back guesses then leave the embedding untrained."""
    if isinstance(feed_previous, bool):
        return decode(feed_previous=feed_previous)

    def branch(feeds: bool) -> Decoded:
        with variable_scope(get_variable_scope(), reuse=not feeds):
            return decode(feed_previous=feeds, update_embedding_for_previous=False)

    return tf.cond(feed_previous, lambda: branch(True), lambda: branch(False))


def embedding_rnn_seq2seq(
    encoder_inputs: Sequence[Any],
    decoder_inputs: Sequence[Any],
    cell: Any,
    num_encoder_symbols: int,
    num_decoder_symbols: int,
    embedding_size: int,
    output_projection: Any = None,
    feed_previous: Any = False,
    dtype: Any = None,
    scope: Any = None,
) -> Any:
    with variable_scope(scope or "embedding_rnn_seq2seq", dtype=dtype):
        _, state = _embed_and_encode(encoder_inputs, cell, num_encoder_symbols, embedding_size)
        if output_projection is None:
            cell = OutputProjectionWrapper(cell, num_decoder_symbols)
        model = (decoder_inputs, state, cell, num_decoder_symbols, embedding_size, output_projection)
        return _decode_either_way(functools.partial(embedding_rnn_decoder, *model), feed_previous)


def embedding_attention_seq2seq(
    encoder_inputs: Sequence[Any],
    decoder_inputs: Sequence[Any],
    cell: Any,
    num_encoder_symbols: int,
    num_decoder_symbols: int,
    embedding_size: int,
    num_heads: int = 1,
    output_projection: Any = None,
    feed_previous: Any = False,
    dtype: Any = None,
    scope: Any = None,
    initial_state_attention: bool = False,
) -> Any:
    with variable_scope(scope or "embedding_attention_seq2seq", dtype=dtype):
        memory, state = _embed_and_encode(encoder_inputs, cell, num_encoder_symbols, embedding_size)
        if output_projection is None:
            cell = OutputProjectionWrapper(cell, num_decoder_symbols)
        decode = functools.partial(
            embedding_attention_decoder,
            *(decoder_inputs, state, tf.stack(memory, 1), cell, num_decoder_symbols, embedding_size, num_heads),
            output_projection=output_projection,
            initial_state_attention=initial_state_attention,
        )
        return _decode_either_way(decode, feed_previous)


def model_with_buckets(
    encoder_inputs: Sequence[Any],
    decoder_inputs: Sequence[Any],
    targets: Sequence[Any],
    weights: Sequence[Any],
    buckets: Sequence[tuple[int, int]],
    seq2seq: Callable[[Any, Any], Decoded],
    softmax_loss_function: Callable[..., Any] | None = None,
    per_example_loss: bool = False,
    name: str | None = None,
) -> tuple[list[Any], list[Any]]:
    """The outputs and the loss of one shared model for each pair of lengths in `buckets`."""
    if len(encoder_inputs) < buckets[-1][0] or min(len(targets), len(weights)) < buckets[-1][1]:
        raise ValueError(f"The inputs, targets and weights must be as long as the last bucket, {buckets[-1]}")
    loss_of = sequence_loss_by_example if per_example_loss else legacy_sequence_loss
    outputs: list[Any] = []
    losses = []
    for source, target in buckets:
        with variable_scope(get_variable_scope(), reuse=bool(outputs)):
            outputs.append(seq2seq(encoder_inputs[:source], decoder_inputs[:target])[0])
            losses.append(
                loss_of(outputs[-1], targets[:target], weights[:target], softmax_loss_function=softmax_loss_function)
            )
    return outputs, losses
