"""contrib.seq2seq's decoding loop, its basic decoder, and the helpers that choose each step's input."""

from collections.abc import Callable
from typing import Any, NamedTuple

import tensorflow as tf

from tfmigrate.support.recurrent import in_one_trace, keep_shapes, rows_or, swap_time_and_batch
from tfmigrate.support.scopes import variable_scope
from tfmigrate.support.tracing import with_own_randomness


def embedding_function(embedding: Any) -> Callable[[Any], Any]:
    return embedding if callable(embedding) else lambda ids: tf.nn.embedding_lookup(embedding, ids)


class Helper:
    """Gives a decoder its inputs. Subclasses define `batch_size`, `initialize`, `sample` and `next_inputs`."""

    batch_size: Any
    sample_ids_shape = tf.TensorShape([])
    sample_ids_dtype = tf.int32

    def sample(self, time: Any, outputs: Any, state: Any = None, name: str | None = None) -> Any:
        return tf.argmax(outputs, -1, tf.int32)


class CustomHelper(Helper):
    def __init__(
        self,
        initialize_fn: Any,
        sample_fn: Any,
        next_inputs_fn: Any,
        sample_ids_shape: Any = None,
        sample_ids_dtype: Any = None,
    ) -> None:
        self._initialize_fn, self._sample_fn, self._next_inputs_fn = initialize_fn, sample_fn, next_inputs_fn
        self.sample_ids_shape = tf.TensorShape(sample_ids_shape or [])
        self.sample_ids_dtype = sample_ids_dtype or tf.int32

    def initialize(self, name: str | None = None) -> tuple[Any, Any]:
        finished, inputs = self._initialize_fn()
        self.batch_size = tf.size(finished)
        return finished, inputs

    def sample(self, time: Any, outputs: Any, state: Any = None, name: str | None = None) -> Any:
        return self._sample_fn(time=time, outputs=outputs, state=state)

    def next_inputs(self, time: Any, outputs: Any, state: Any, sample_ids: Any, name: str | None = None) -> Any:
        return self._next_inputs_fn(time=time, outputs=outputs, state=state, sample_ids=sample_ids)


class TrainingHelper(Helper):
    """Feeds the given inputs, whatever the decoder predicts."""

    def __init__(self, inputs: Any, sequence_length: Any, time_major: bool = False, name: str | None = None) -> None:
        self.inputs, self.sequence_length = tf.convert_to_tensor(inputs), tf.convert_to_tensor(sequence_length)
        self.batch_size = tf.size(sequence_length)
        steps = self.inputs if time_major else swap_time_and_batch(self.inputs)
        # The last step asks for an input too.
        steps = tf.pad(steps, [[0, 1]] + [[0, 0]] * (steps.shape.rank - 1))
        self._steps = tf.TensorArray(steps.dtype, tf.shape(steps)[0], clear_after_read=False).unstack(steps)

    def initialize(self, name: str | None = None) -> tuple[Any, Any]:
        return tf.equal(self.sequence_length, 0), self._steps.read(0)

    def next_inputs(self, time: Any, outputs: Any, state: Any, sample_ids: Any = None, name: str | None = None) -> Any:
        return time + 1 >= self.sequence_length, self._steps.read(time + 1), state


def _draw_classes(logits: tf.Tensor, seed: int | None) -> tf.Tensor:
    return tf.random.categorical(logits, 1, tf.int32, seed)[:, 0]


class ScheduledEmbeddingTrainingHelper(TrainingHelper):
    """Feeds a sample of the prediction with `sampling_probability`. The sample id is -1 where it does not."""

    def __init__(
        self,
        inputs: Any,
        sequence_length: Any,
        embedding: Any,
        sampling_probability: Any,
        time_major: bool = False,
        seed: int | None = None,
        scheduling_seed: int | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(inputs, sequence_length, time_major)
        self._embedding_fn, self._probability = embedding_function(embedding), sampling_probability
        self._seed, self._scheduling_seed = seed, scheduling_seed

    def sample(self, time: Any, outputs: Any, state: Any = None, name: str | None = None) -> Any:
        chances = tf.random.uniform([self.batch_size], seed=self._scheduling_seed)
        return tf.where(chances < self._probability, _draw_classes(outputs, self._seed), -1)

    def next_inputs(self, time: Any, outputs: Any, state: Any, sample_ids: Any = None, name: str | None = None) -> Any:
        finished, given, state = super().next_inputs(time, outputs, state)
        # Only the sampled rows are looked up, so that a sparse optimizer leaves the others alone.
        rows = tf.where((sample_ids >= 0) & ~tf.reduce_all(finished))
        sampled = self._embedding_fn(tf.gather_nd(sample_ids, rows))
        return finished, tf.tensor_scatter_nd_update(given, rows, sampled), state


class InferenceHelper(Helper):
    """Feeds each step's sample to the next step, until `end_fn` says that a sequence has ended."""

    def __init__(
        self,
        sample_fn: Any,
        sample_shape: Any,
        sample_dtype: Any,
        start_inputs: Any,
        end_fn: Any,
        next_inputs_fn: Any = None,
    ) -> None:
        self._sample_fn, self._end_fn, self._next_inputs_fn = sample_fn, end_fn, next_inputs_fn or tf.identity
        self.sample_ids_shape, self.sample_ids_dtype = tf.TensorShape(sample_shape), sample_dtype
        self._start_inputs = tf.convert_to_tensor(start_inputs)
        self.batch_size = tf.shape(self._start_inputs)[0]

    def initialize(self, name: str | None = None) -> tuple[Any, Any]:
        return tf.zeros([self.batch_size], tf.bool), self._start_inputs

    def sample(self, time: Any, outputs: Any, state: Any = None, name: str | None = None) -> Any:
        return self._sample_fn(outputs)

    def next_inputs(self, time: Any, outputs: Any, state: Any, sample_ids: Any, name: str | None = None) -> Any:
        return self._end_fn(sample_ids), self._next_inputs_fn(sample_ids), state


class GreedyEmbeddingHelper(InferenceHelper):
    def __init__(self, embedding: Any, start_tokens: Any, end_token: Any) -> None:
        self._embedding_fn = embed = embedding_function(embedding)
        self._start_tokens, self._end_token = tf.convert_to_tensor(start_tokens, tf.int32), end_token
        start = embed(self._start_tokens)
        super().__init__(self._choose, [], tf.int32, start, lambda ids: tf.equal(ids, end_token), embed)

    def _choose(self, logits: tf.Tensor) -> tf.Tensor:
        return tf.argmax(logits, -1, tf.int32)


class SampleEmbeddingHelper(GreedyEmbeddingHelper):
    def __init__(
        self,
        embedding: Any,
        start_tokens: Any,
        end_token: Any,
        softmax_temperature: Any = None,
        seed: int | None = None,
    ) -> None:
        super().__init__(embedding, start_tokens, end_token)
        self._temperature, self._seed = 1.0 if softmax_temperature is None else softmax_temperature, seed

    def _choose(self, logits: tf.Tensor) -> tf.Tensor:
        return _draw_classes(logits / self._temperature, self._seed)


class Decoder:
    """What `dynamic_decode` runs. Subclasses define `output_dtype`, `initialize` and `step`."""

    tracks_own_finished = False

    def finalize(self, outputs: Any, final_state: Any, sequence_lengths: Any) -> tuple[Any, Any]:
        return outputs, final_state


def compute_output_size(cell: Any, output_layer: Any) -> Any:
    """The size of one example's output after `cell` and, if there is one, `output_layer`."""
    if output_layer is None:
        return cell.output_size
    return tf.nest.map_structure(
        lambda size: output_layer.compute_output_shape([None, *tf.TensorShape(size).as_list()])[1:], cell.output_size
    )


class BasicDecoderOutput(NamedTuple):
    rnn_output: Any
    sample_id: Any


class BasicDecoder(Decoder):
    def __init__(self, cell: Any, helper: Any, initial_state: Any, output_layer: Any = None) -> None:
        self._cell, self._helper, self._initial_state, self._output_layer = cell, helper, initial_state, output_layer

    @property
    def batch_size(self) -> Any:
        return self._helper.batch_size

    @property
    def output_size(self) -> Any:
        return BasicDecoderOutput(compute_output_size(self._cell, self._output_layer), self._helper.sample_ids_shape)

    @property
    def output_dtype(self) -> Any:
        dtype = tf.nest.flatten(self._initial_state)[0].dtype
        dtypes = tf.nest.map_structure(lambda _: dtype, self._cell.output_size)
        return BasicDecoderOutput(dtypes, self._helper.sample_ids_dtype)

    def initialize(self, name: str | None = None) -> Any:
        return *self._helper.initialize(), self._initial_state

    def step(self, time: Any, inputs: Any, state: Any, name: str | None = None) -> Any:
        outputs, state = self._cell(inputs, state)
        if self._output_layer is not None:
            outputs = self._output_layer(outputs)
        ids = self._helper.sample(time=time, outputs=outputs, state=state)
        finished, inputs, state = self._helper.next_inputs(time=time, outputs=outputs, state=state, sample_ids=ids)
        return BasicDecoderOutput(outputs, ids), state, inputs, finished


def _decode(decoder: Any, impute_finished: bool, **options: Any) -> tuple[Any, Any, Any]:
    finished, inputs, state = decoder.initialize()
    dtypes = decoder.output_dtype
    arrays = [tf.TensorArray(dtype, 0, dynamic_size=True, infer_shape=False) for dtype in tf.nest.flatten(dtypes)]
    step_shapes: list[tf.TensorShape] = []

    @with_own_randomness
    def step(time: Any, finished: Any, lengths: Any, inputs: Any, state: Any, arrays: Any) -> Any:
        output, next_state, next_inputs, ended = decoder.step(time, inputs, state)
        if impute_finished:
            output = rows_or(~finished, output, tf.nest.map_structure(tf.zeros_like, output))
            next_state = rows_or(~finished, next_state, state)
        leaves = tf.nest.flatten(output)
        step_shapes[:] = [leaf.shape for leaf in leaves]
        arrays = [array.write(time, leaf) for array, leaf in zip(arrays, leaves, strict=True)]
        ended = ended if decoder.tracks_own_finished else tf.logical_or(ended, finished)
        carried = (ended, tf.where(finished, lengths, time + 1), next_inputs, next_state)
        return time + 1, *keep_shapes(carried, (finished, lengths, inputs, state)), arrays

    start = (0, finished, tf.zeros_like(finished, tf.int32), inputs, state, arrays)
    _, _, lengths, _, state, arrays = tf.while_loop(lambda _, done, *rest: ~tf.reduce_all(done), step, start, **options)
    outputs = [tf.ensure_shape(array.stack(), [None] + shape) for array, shape in zip(arrays, step_shapes, strict=True)]
    return *decoder.finalize(tf.nest.pack_sequence_as(dtypes, outputs), state, lengths), lengths


def dynamic_decode(
    decoder: Any,
    output_time_major: bool = False,
    impute_finished: bool = False,
    maximum_iterations: Any = None,
    parallel_iterations: int = 32,
    swap_memory: bool = False,
    scope: Any = None,
) -> tuple[Any, Any, Any]:
    """Steps `decoder` until every sequence has ended. Returns the outputs, the last state and the lengths."""
    options = {"parallel_iterations": parallel_iterations, "swap_memory": swap_memory}
    with variable_scope(scope, "decoder"):
        outputs, state, lengths = in_one_trace(
            lambda: _decode(decoder, impute_finished, maximum_iterations=maximum_iterations, **options)
        )
    return outputs if output_time_major else swap_time_and_batch(outputs), state, lengths
