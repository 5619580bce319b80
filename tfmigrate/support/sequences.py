"""Decoders and losses for sequence models, from contrib's seq2seq and legacy_seq2seq."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.recurrent import static_rnn
from tfmigrate.support.scopes import variable_scope


def rnn_decoder(
    decoder_inputs: Sequence[Any],
    initial_state: Any,
    cell: Any,
    loop_function: Callable[[Any, int], Any] | None = None,
    scope: Any = None,
) -> tuple[list[Any], Any]:
    """Unrolls `cell`. After the first step, `loop_function` makes each input from the previous output."""
    outputs: list[Any] = []
    state = initial_state
    with variable_scope(scope or "rnn_decoder") as opened:
        for time, inputs in enumerate(decoder_inputs):
            if loop_function is not None and outputs:
                with variable_scope("loop_function", reuse=True):
                    inputs = loop_function(outputs[-1], time)
            output, state = cell(inputs, state)
            outputs.append(output)
            opened.reuse_variables()
    return outputs, state


def basic_rnn_seq2seq(
    encoder_inputs: Sequence[Any], decoder_inputs: Sequence[Any], cell: Any, dtype: Any = tf.float32, scope: Any = None
) -> tuple[list[Any], Any]:
    """Encodes with a copy of `cell`, then decodes with `cell`."""
    with variable_scope(scope or "basic_rnn_seq2seq"):
        _, state = static_rnn(copy.deepcopy(cell), encoder_inputs, dtype=dtype)
        return rnn_decoder(decoder_inputs, state, cell)


def tied_rnn_seq2seq(
    encoder_inputs: Sequence[Any],
    decoder_inputs: Sequence[Any],
    cell: Any,
    loop_function: Callable[[Any, int], Any] | None = None,
    dtype: Any = tf.float32,
    scope: Any = None,
) -> tuple[list[Any], Any]:
    """Encodes and decodes with the same variables."""
    scope = scope or "tied_rnn_seq2seq"
    with variable_scope("combined_tied_rnn_seq2seq") as opened:
        _, state = static_rnn(cell, encoder_inputs, dtype=dtype, scope=scope)
        opened.reuse_variables()
        return rnn_decoder(decoder_inputs, state, cell, loop_function, scope)


def sequence_loss_by_example(
    logits: Sequence[Any],
    targets: Sequence[Any],
    weights: Sequence[Any],
    average_across_timesteps: bool = True,
    softmax_loss_function: Callable[..., Any] | None = None,
    name: str | None = None,
) -> tf.Tensor:
    """The weighted cross-entropy of each sequence, from lists with one item for each time step."""
    loss_of = softmax_loss_function or _sparse_cross_entropy
    steps = zip(logits, targets, weights, strict=True)
    total = tf.add_n([loss_of(labels=target, logits=logit) * weight for logit, target, weight in steps])
    return total / (tf.add_n(weights) + 1e-12) if average_across_timesteps else total


def _sparse_cross_entropy(labels: Any, logits: Any) -> tf.Tensor:
    return tf.nn.sparse_softmax_cross_entropy_with_logits(tf.reshape(labels, [-1]), logits)


def legacy_sequence_loss(
    logits: Sequence[Any],
    targets: Sequence[Any],
    weights: Sequence[Any],
    average_across_timesteps: bool = True,
    average_across_batch: bool = True,
    softmax_loss_function: Callable[..., Any] | None = None,
    name: str | None = None,
) -> tf.Tensor:
    losses = sequence_loss_by_example(logits, targets, weights, average_across_timesteps, softmax_loss_function)
    total = tf.reduce_sum(losses)
    return total / tf.cast(tf.shape(targets[0])[0], total.dtype) if average_across_batch else total


def sequence_loss(
    logits: Any,
    targets: Any,
    weights: Any,
    average_across_timesteps: bool = True,
    average_across_batch: bool = True,
    sum_over_timesteps: bool = False,
    sum_over_batch: bool = False,
    softmax_loss_function: Callable[..., Any] | None = None,
    name: str | None = None,
) -> tf.Tensor:
    """The weighted cross-entropy of [batch, time, classes] logits.

    An average divides by the sum of the weights, and a "sum" by the number of weights that are not zero.
    """
    if (average_across_timesteps and sum_over_timesteps) or (average_across_batch and sum_over_batch):
        raise ValueError("An axis cannot be both averaged and summed")
    loss_of = softmax_loss_function or _sparse_cross_entropy
    flat = loss_of(labels=tf.reshape(targets, [-1]), logits=tf.reshape(logits, [-1, tf.shape(logits)[2]]))
    losses = tf.reshape(flat * tf.reshape(weights, [-1]), tf.shape(logits)[:2])
    averaged = [0] * average_across_batch + [1] * average_across_timesteps
    summed = [0] * sum_over_batch + [1] * sum_over_timesteps
    if averaged:
        return tf.math.divide_no_nan(tf.reduce_sum(losses, averaged), tf.reduce_sum(weights, averaged))
    if summed:
        count = tf.math.count_nonzero(weights, summed, dtype=losses.dtype)
        return tf.math.divide_no_nan(tf.reduce_sum(losses, summed), count)
    return losses
