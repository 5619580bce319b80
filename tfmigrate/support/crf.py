"""A linear-chain conditional random field. Scores have the shape [batch, time, tags]."""

from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.scopes import get_variable


def crf_sequence_score(inputs: Any, tag_indices: Any, sequence_lengths: Any, transition_params: Any) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    present = tf.sequence_mask(sequence_lengths, tf.shape(inputs)[1], inputs.dtype)
    tags = tf.cast(tag_indices, tf.int32) * tf.cast(present, tf.int32)
    unary = tf.gather(inputs, tags, batch_dims=2)
    pairs = tags[:, :-1] * tf.shape(transition_params)[0] + tags[:, 1:]
    binary = tf.gather(tf.reshape(transition_params, [-1]), pairs)
    return tf.reduce_sum(unary * present, 1) + tf.reduce_sum(binary * present[:, 1:], 1)


def _crf_forward(inputs: tf.Tensor, lengths: tf.Tensor, transitions: Any, combine: Any) -> tf.Tensor:
    """The score of ending in each tag, as [time, batch, tags]; it stays put past the end of a sequence."""
    steps = tf.transpose(inputs, [1, 0, 2])

    def advance(scores: tf.Tensor, step: tuple[tf.Tensor, tf.Tensor]) -> tf.Tensor:
        time, unary = step
        moved = unary + combine(scores[:, :, tf.newaxis] + transitions, 1)
        return tf.where(((time > 0) & (time < lengths))[:, tf.newaxis], moved, scores)

    return tf.scan(advance, (tf.range(tf.shape(steps)[0]), steps), steps[0])


def crf_log_norm(inputs: Any, sequence_lengths: Any, transition_params: Any) -> tf.Tensor:
    lengths = tf.cast(sequence_lengths, tf.int32)
    scores = _crf_forward(tf.convert_to_tensor(inputs), lengths, transition_params, tf.reduce_logsumexp)
    return tf.where(lengths > 0, tf.reduce_logsumexp(scores[-1], 1), 0)


def crf_log_likelihood(
    inputs: Any, tag_indices: Any, sequence_lengths: Any, transition_params: Any = None
) -> tuple[tf.Tensor, Any]:
    if transition_params is None:
        transition_params = get_variable("transitions", [inputs.shape[2]] * 2)
    score = crf_sequence_score(inputs, tag_indices, sequence_lengths, transition_params)
    return score - crf_log_norm(inputs, sequence_lengths, transition_params), transition_params


def crf_decode(potentials: Any, transition_params: Any, sequence_length: Any) -> tuple[tf.Tensor, tf.Tensor]:
    """The best tags of each sequence, zero past its end, and their score."""
    lengths = tf.maximum(tf.cast(sequence_length, tf.int32), 1)
    scores = _crf_forward(tf.convert_to_tensor(potentials), lengths, transition_params, tf.reduce_max)
    into_tag = tf.transpose(transition_params)

    def step_back(later_tags: tf.Tensor, step: tuple[tf.Tensor, tf.Tensor]) -> tf.Tensor:
        time, score = step
        onward = tf.where((time + 1 < lengths)[:, tf.newaxis], tf.gather(into_tag, later_tags), 0)
        return tf.where(time < lengths, tf.argmax(score + onward, 1, tf.int32), 0)

    times = tf.range(tf.shape(scores)[0])
    tags = tf.scan(step_back, (times, scores), tf.zeros_like(scores[0, :, 0], tf.int32), reverse=True)
    return tf.transpose(tags), tf.reduce_max(scores[-1], 1)


def viterbi_decode(score: Any, transition_params: Any) -> tuple[list[Any], Any]:
    """The best tags of one sequence and their score, in NumPy."""
    best, origins = score[0], []
    for unary in score[1:]:
        candidates = best[:, np.newaxis] + transition_params
        origins.append(candidates.argmax(0))
        best = (unary + candidates.max(0)).astype(score.dtype)
    tags = [best.argmax()]
    for origin in reversed(origins):
        tags.append(origin[tags[-1]])
    return [int(tag) for tag in reversed(tags)], best.max()
