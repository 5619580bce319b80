"""Running a cell over a sequence: in a loop, unrolled, and in both directions."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.layer_ops import sizes_of
from tfmigrate.support.scopes import variable_scope
from tfmigrate.support.tracing import with_own_randomness


def _first_state(cell: Any, initial_state: Any, batch_size: Any, dtype: Any) -> Any:
    if initial_state is None and dtype is None:
        raise ValueError("Without an initial_state, dtype is required")
    return cell.zero_state(batch_size, dtype) if initial_state is None else initial_state


def rows_or(wanted: tf.Tensor, new: Any, old: Any) -> Any:
    """The `wanted` rows of each batch in the nest `new`, and the other rows from `old`."""

    def choose(new: Any, old: Any) -> Any:
        if isinstance(new, tf.TensorArray) or new.shape.rank == 0:
            return new
        return tf.raw_ops.Select(condition=wanted, x=new, y=old)

    pairs = zip(tf.nest.flatten(new), tf.nest.flatten(old), strict=True)
    return tf.nest.pack_sequence_as(old, [choose(*pair) for pair in pairs])


def keep_shapes(new: Any, old: Any) -> Any:
    """`new`, knowing the sizes that were known of `old`, as a loop demands of its variables."""
    for leaf, before in zip(tf.nest.flatten(new), tf.nest.flatten(old), strict=True):
        if isinstance(leaf, tf.Tensor):
            leaf.set_shape(before.shape)
    return new


def in_one_trace(loop: Callable[[], Any]) -> Any:
    """Traces a loop even in eager code: a cell that calls get_variable expects to be called once."""
    return tf.function(lambda: loop(), autograph=False)() if tf.executing_eagerly() else loop()


def _step_unfinished(cell: Any, inputs: Any, state: Any, time: Any, lengths: Any) -> Any:
    """One step. A sequence that has ended gives zeros and keeps its state."""
    output, next_state = cell(inputs, state)
    if lengths is None:
        return output, next_state
    return rows_or(time < lengths, (output, next_state), (tf.nest.map_structure(tf.zeros_like, output), state))


def swap_time_and_batch(sequences: Any) -> Any:
    def swap(leaf: tf.Tensor) -> tf.Tensor:
        return tf.transpose(leaf, [1, 0, *range(2, leaf.shape.rank)])

    return tf.nest.map_structure(swap, sequences)


def _loop_over_time(cell: Any, inputs: Any, state: Any, lengths: Any, dtype: Any, **options: Any) -> tuple[Any, Any]:
    first = tf.nest.flatten(inputs)[0]
    steps = sizes_of(first)[0]
    sources = tf.nest.map_structure(lambda leaf: tf.TensorArray(leaf.dtype, steps).unstack(leaf), inputs)
    shapes = [tf.TensorShape(size) for size in tf.nest.flatten(cell.output_size)]
    results = [tf.TensorArray(dtype, steps, element_shape=first.shape[1:2] + shape) for shape in shapes]

    @with_own_randomness
    def step(time: tf.Tensor, results: list[Any], state: Any) -> Any:
        current = tf.nest.map_structure(lambda source: source.read(time), sources)
        output, next_state = _step_unfinished(cell, current, state, time, lengths)
        results = [result.write(time, leaf) for result, leaf in zip(results, tf.nest.flatten(output), strict=True)]
        return time + 1, results, keep_shapes(next_state, state)

    # Steps after the longest sequence are skipped; stacking fills them with zeros.
    end = steps if lengths is None else tf.clip_by_value(tf.reduce_max(lengths), 1, steps)
    _, results, state = tf.while_loop(lambda time, *_: time < end, step, (0, results, state), **options)
    outputs = [result.stack() for result in results]
    for output, shape in zip(outputs, shapes, strict=True):
        output.set_shape(first.shape[:2] + shape)
    return tf.nest.pack_sequence_as(cell.output_size, outputs), state


def dynamic_rnn(
    cell: Any,
    inputs: Any,
    sequence_length: Any = None,
    initial_state: Any = None,
    dtype: Any = None,
    parallel_iterations: int | None = None,
    swap_memory: bool = False,
    time_major: bool = False,
    scope: Any = None,
) -> tuple[Any, Any]:
    """The outputs of `cell` at every time step, zero past `sequence_length`, and its last state."""
    inputs = tf.nest.map_structure(tf.convert_to_tensor, inputs)
    inputs = inputs if time_major else swap_time_and_batch(inputs)
    lengths = None if sequence_length is None else tf.cast(sequence_length, tf.int32)
    with variable_scope(scope or "rnn"):
        state = _first_state(cell, initial_state, sizes_of(tf.nest.flatten(inputs)[0])[1], dtype)
        loop = functools.partial(
            _loop_over_time,
            *(cell, inputs, state, lengths, dtype or tf.nest.flatten(state)[0].dtype),
            parallel_iterations=parallel_iterations or 32,
            swap_memory=swap_memory,
        )
        outputs, state = in_one_trace(loop)
    return outputs if time_major else swap_time_and_batch(outputs), state


def static_rnn(
    cell: Any,
    inputs: Sequence[Any],
    initial_state: Any = None,
    dtype: Any = None,
    sequence_length: Any = None,
    scope: Any = None,
) -> tuple[list[Any], Any]:
    """Like `dynamic_rnn`, from a list with one input for each time step to a list of outputs."""
    if not isinstance(inputs, list | tuple) or not inputs:
        raise TypeError("inputs must be a list with one item for each time step")
    lengths = None if sequence_length is None else tf.cast(sequence_length, tf.int32)
    outputs = []
    with variable_scope(scope or "rnn") as opened:
        state = _first_state(cell, initial_state, sizes_of(tf.nest.flatten(inputs)[0])[0], dtype)
        for time, current in enumerate(inputs):
            output, state = _step_unfinished(cell, current, state, time, lengths)
            outputs.append(output)
            opened.reuse_variables()
    return outputs, state


def _reverse_time(sequences: Any, lengths: Any, time_axis: int) -> Any:
    def reverse(leaf: tf.Tensor) -> tf.Tensor:
        if lengths is None:
            return tf.reverse(leaf, [time_axis])
        return tf.reverse_sequence(leaf, lengths, seq_axis=time_axis, batch_axis=1 - time_axis)

    return tf.nest.map_structure(reverse, sequences)


def bidirectional_dynamic_rnn(
    cell_fw: Any,
    cell_bw: Any,
    inputs: Any,
    sequence_length: Any = None,
    initial_state_fw: Any = None,
    initial_state_bw: Any = None,
    dtype: Any = None,
    parallel_iterations: int | None = None,
    swap_memory: bool = False,
    time_major: bool = False,
    scope: Any = None,
) -> tuple[tuple[Any, Any], tuple[Any, Any]]:
    options = (dtype, parallel_iterations, swap_memory, time_major)
    reverse = functools.partial(_reverse_time, lengths=sequence_length, time_axis=0 if time_major else 1)
    with variable_scope(scope or "bidirectional_rnn"):
        forward, state_fw = dynamic_rnn(cell_fw, inputs, sequence_length, initial_state_fw, *options, "fw")
        backward, state_bw = dynamic_rnn(cell_bw, reverse(inputs), sequence_length, initial_state_bw, *options, "bw")
    return (forward, reverse(backward)), (state_fw, state_bw)


def _reverse_steps(steps: Sequence[Any], lengths: Any) -> list[Any]:
    if lengths is None:
        return list(reversed(steps))
    stacked = _reverse_time(tf.nest.map_structure(lambda *leaves: tf.stack(leaves), *steps), lengths, 0)
    columns = [tf.unstack(leaf) for leaf in tf.nest.flatten(stacked)]
    return [tf.nest.pack_sequence_as(steps[0], leaves) for leaves in zip(*columns, strict=True)]


def static_bidirectional_rnn(
    cell_fw: Any,
    cell_bw: Any,
    inputs: Sequence[Any],
    initial_state_fw: Any = None,
    initial_state_bw: Any = None,
    dtype: Any = None,
    sequence_length: Any = None,
    scope: Any = None,
) -> tuple[list[Any], Any, Any]:
    reversed_inputs = _reverse_steps(inputs, sequence_length)
    with variable_scope(scope or "bidirectional_rnn"):
        forward, state_fw = static_rnn(cell_fw, inputs, initial_state_fw, dtype, sequence_length, "fw")
        backward, state_bw = static_rnn(cell_bw, reversed_inputs, initial_state_bw, dtype, sequence_length, "bw")
    backward = _reverse_steps(backward, sequence_length)
    return tf.nest.map_structure(lambda *both: tf.concat(both, 1), forward, backward), state_fw, state_bw


def _stack_bidirectional(run: Any, cells: Any, inputs: Any, initial_states: Any, scope: Any) -> tuple[Any, Any, Any]:
    """`cells` and `initial_states` are pairs of lists: forward, then backward."""
    starts = [states or [None] * len(cells[0]) for states in initial_states]
    final_states = []
    with variable_scope(scope or "stack_bidirectional_rnn"):
        for index, (cell_fw, cell_bw, start_fw, start_bw) in enumerate(zip(*cells, *starts, strict=True)):
            with variable_scope(f"cell_{index}") as opened:
                inputs, *states = run(cell_fw, cell_bw, inputs, start_fw, start_bw, opened)
            final_states.append(states)
    states_fw, states_bw = zip(*final_states, strict=True)
    return inputs, states_fw, states_bw


def stack_bidirectional_rnn(
    cells_fw: Sequence[Any],
    cells_bw: Sequence[Any],
    inputs: Sequence[Any],
    initial_states_fw: Any = None,
    initial_states_bw: Any = None,
    dtype: Any = None,
    sequence_length: Any = None,
    scope: Any = None,
) -> tuple[Any, Any, Any]:
    def run(cell_fw: Any, cell_bw: Any, steps: Any, start_fw: Any, start_bw: Any, opened: Any) -> Any:
        return static_bidirectional_rnn(cell_fw, cell_bw, steps, start_fw, start_bw, dtype, sequence_length, opened)

    return _stack_bidirectional(run, (cells_fw, cells_bw), inputs, (initial_states_fw, initial_states_bw), scope)


def stack_bidirectional_dynamic_rnn(
    cells_fw: Sequence[Any],
    cells_bw: Sequence[Any],
    inputs: Any,
    initial_states_fw: Any = None,
    initial_states_bw: Any = None,
    dtype: Any = None,
    sequence_length: Any = None,
    parallel_iterations: int | None = None,
    time_major: bool = False,
    scope: Any = None,
    swap_memory: bool = False,
) -> tuple[Any, Any, Any]:
    def run(cell_fw: Any, cell_bw: Any, steps: Any, start_fw: Any, start_bw: Any, _: Any) -> Any:
        options = (sequence_length, start_fw, start_bw, dtype, parallel_iterations, swap_memory, time_major)
        outputs, states = bidirectional_dynamic_rnn(cell_fw, cell_bw, steps, *options)
        return tf.concat(outputs, 2), *states

    return _stack_bidirectional(run, (cells_fw, cells_bw), inputs, (initial_states_fw, initial_states_bw), scope)
