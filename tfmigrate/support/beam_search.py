"""contrib.seq2seq's beam search."""

from typing import Any, NamedTuple

import tensorflow as tf

from tfmigrate.support.decoding import Decoder, embedding_function
from tfmigrate.support.layer_ops import sizes_of


class BeamSearchDecoderState(NamedTuple):
    cell_state: Any
    log_probs: Any
    finished: Any
    lengths: Any
    accumulated_attention_probs: Any = ()


class BeamSearchDecoderOutput(NamedTuple):
    scores: Any
    predicted_ids: Any
    parent_ids: Any


class FinalBeamSearchDecoderOutput(NamedTuple):
    predicted_ids: Any
    beam_search_decoder_output: Any


def tile_batch(t: Any, multiplier: int, name: str | None = None) -> Any:
    """Repeats each example `multiplier` times, once for each beam."""
    return tf.nest.map_structure(lambda leaf: tf.repeat(leaf, multiplier, axis=0), t)


def _map_batches(function: Any, nest: Any) -> Any:
    """Applies `function` to the tensors that have a batch axis."""

    def apply(leaf: Any) -> Any:
        return leaf if isinstance(leaf, tf.TensorArray) or leaf.shape.rank == 0 else function(leaf)

    return tf.nest.map_structure(apply, nest)


def _beam_paths(parent_ids: tf.Tensor, lengths: tf.Tensor) -> tf.Tensor:
    """For each step, example and final beam, the beam that it then ran through. `lengths` has one for each example."""
    own = tf.zeros_like(parent_ids[0]) + tf.range(tf.shape(parent_ids)[2])

    def back(later: Any, step: Any) -> Any:
        time, parents = step
        return later[1], tf.where(time < lengths[:, tf.newaxis], tf.gather(parents, later[1], batch_dims=1), own)

    return tf.scan(back, (tf.range(tf.shape(parent_ids)[0]), parent_ids), (own, own), reverse=True)[0]


def gather_tree(
    step_ids: Any, parent_ids: Any, max_sequence_lengths: Any, end_token: Any, name: str | None = None
) -> tf.Tensor:
    """The whole sequence of each final beam, filled with `end_token` after its end. Time is the first axis."""
    ids = tf.gather(step_ids, _beam_paths(parent_ids, max_sequence_lengths), batch_dims=2)
    ended = tf.cumsum(tf.cast(tf.equal(ids, end_token), tf.int32)) > 0
    too_late = tf.range(tf.shape(ids)[0])[:, tf.newaxis] >= max_sequence_lengths
    return tf.where(ended | too_late[..., tf.newaxis], end_token, ids)


class BeamSearchDecoder(Decoder):
    """`initial_state`, and the memory of any attention, must have been through `tile_batch`."""

    tracks_own_finished = True

    def __init__(
        self,
        cell: Any,
        embedding: Any,
        start_tokens: Any,
        end_token: Any,
        initial_state: Any,
        beam_width: int,
        output_layer: Any = None,
        length_penalty_weight: Any = 0.0,
        coverage_penalty_weight: float = 0.0,
        reorder_tensor_arrays: bool = True,
    ) -> None:
        if coverage_penalty_weight:
            raise NotImplementedError("coverage_penalty_weight is not supported")
        self._cell, self._embedding_fn, self._output_layer = cell, embedding_function(embedding), output_layer
        self._start_tokens, self._end_token = tf.convert_to_tensor(start_tokens, tf.int32), end_token
        self._beam_width, self._length_penalty_weight = beam_width, length_penalty_weight
        self._reorders = reorder_tensor_arrays
        self.batch_size = tf.size(self._start_tokens)
        self._initial_state = self._split_beams(initial_state)
        self.output_dtype = BeamSearchDecoderOutput(tf.nest.flatten(initial_state)[0].dtype, tf.int32, tf.int32)

    @property
    def output_size(self) -> Any:
        return BeamSearchDecoderOutput(*[tf.TensorShape([self._beam_width])] * 3)

    def _split_beams(self, nest: Any) -> Any:
        return _map_batches(lambda x: tf.reshape(x, [self.batch_size, self._beam_width, *sizes_of(x)[1:]]), nest)

    def _merge_beams(self, nest: Any) -> Any:
        return _map_batches(lambda x: tf.reshape(x, [self.batch_size * self._beam_width, *sizes_of(x)[2:]]), nest)

    def initialize(self, name: str | None = None) -> Any:
        tokens = tf.tile(self._start_tokens[:, tf.newaxis], [1, self._beam_width])
        # All beams start equal, so only the first takes part in the first step.
        finished = tf.zeros_like(tokens) + tf.range(self._beam_width) > 0
        log_probs = tf.cast(tf.where(finished, -float("inf"), 0.0), self.output_dtype.scores)
        state = BeamSearchDecoderState(self._initial_state, log_probs, finished, tf.zeros_like(tokens, tf.int64))
        return finished, self._embedding_fn(tokens), state

    def _continuations(self, logits: tf.Tensor, state: BeamSearchDecoderState) -> tuple[tf.Tensor, tf.Tensor]:
        """The log probability and the score of each beam followed by each word. A finished beam can only end again."""
        is_end = tf.equal(tf.range(sizes_of(logits)[-1]), self._end_token)
        finished = state.finished[..., tf.newaxis]
        only_end = tf.where(is_end, tf.zeros([], logits.dtype), logits.dtype.min)
        log_probs = state.log_probs[..., tf.newaxis] + tf.where(finished, only_end, tf.nn.log_softmax(logits))
        lengths = tf.cast(state.lengths[..., tf.newaxis], tf.float32) + tf.cast(~finished & ~is_end, tf.float32)
        penalty = (5 + lengths) ** self._length_penalty_weight / 6.0**self._length_penalty_weight
        return log_probs, log_probs / tf.cast(penalty, logits.dtype)

    def step(self, time: Any, inputs: Any, state: BeamSearchDecoderState, name: str | None = None) -> Any:
        logits, cell_state = self._split_beams(self._cell(*self._merge_beams((inputs, state.cell_state))))
        if self._output_layer is not None:
            logits = self._output_layer(logits)
        words = sizes_of(logits)[-1]
        log_probs, scores = (tf.reshape(x, [self.batch_size, -1]) for x in self._continuations(logits, state))
        scores, best = tf.math.top_k(scores, self._beam_width)
        ids, parents = best % words, best // words
        cell_state, finished, lengths = _map_batches(
            lambda x: tf.gather(x, parents, batch_dims=1), (cell_state, state.finished, state.lengths)
        )
        lengths += tf.cast(~finished, tf.int64)
        finished |= tf.equal(ids, self._end_token)
        state = BeamSearchDecoderState(cell_state, tf.gather(log_probs, best, batch_dims=1), finished, lengths)
        return BeamSearchDecoderOutput(scores, ids, parents), state, self._embedding_fn(ids), finished

    def finalize(self, outputs: Any, final_state: Any, sequence_lengths: Any) -> tuple[Any, Any]:
        longest = tf.cast(tf.reduce_max(final_state.lengths, 1), tf.int32)

        def follow_beams(history: Any) -> Any:
            if not isinstance(history, tf.TensorArray):
                return history
            steps, paths = history.stack(), _beam_paths(outputs.parent_ids, longest)
            running = tf.transpose(tf.sequence_mask(final_state.lengths, tf.shape(paths)[0]), [2, 0, 1])
            by_beam = tf.reshape(steps, [*sizes_of(paths), -1])
            followed = tf.gather(by_beam, tf.where(running, paths, tf.range(self._beam_width)), batch_dims=2)
            return tf.reshape(followed, tf.shape(steps))

        if self._reorders:
            final_state = final_state._replace(cell_state=tf.nest.map_structure(follow_beams, final_state.cell_state))
        ids = gather_tree(outputs.predicted_ids, outputs.parent_ids, longest, self._end_token)
        return FinalBeamSearchDecoderOutput(ids, outputs), final_state
