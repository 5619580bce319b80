"""What is being traced right now, and how to step out of it."""

from __future__ import annotations

import contextlib
import functools
import threading
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import tensorflow as tf


def traced_graphs() -> list[Any]:
    """The graphs being traced, from the innermost branch or loop body to the tf.function; empty when eager."""
    graphs = []
    graph = None if tf.executing_eagerly() else tf.no_op().graph
    while graph is not None and graph.building_function:
        graphs.append(graph)
        graph = graph.outer_graph
    return graphs


def current_trace() -> Any:
    """The graph of the outermost tf.function being traced, or None when eager."""
    graphs = traced_graphs()
    return graphs[-1] if graphs else None


@functools.cache
def _variable_class() -> Any:
    with tf.Graph().as_default():
        return type(tf.Variable(0))


@contextlib.contextmanager
def eagerly() -> Iterator[None]:
    """Like tf.init_scope, but variables may be created during any trace, not only a function's first."""
    with tf.init_scope(), tf.variable_creator_scope(lambda _, **options: _variable_class()(**options)):
        yield


# A tf.function cannot return an operation, so an empty tensor of this shape stands for one.
_NO_RESULT_SHAPE = (0, 0, 0, 0, 0)


def no_result() -> Any:
    """What an action without a value returns: tf.group, tf.control_dependencies and tf.function all accept it."""
    return tf.constant([], tf.bool, _NO_RESULT_SHAPE)


def has_no_result(value: Any) -> bool:
    if isinstance(value, tf.Tensor) and value.dtype == tf.bool:
        return value.shape.rank is not None and tuple(value.shape) == _NO_RESULT_SHAPE
    return isinstance(value, tf.Operation)


class _Muting(threading.local):
    is_on = False


muting = _Muting()


@contextlib.contextmanager
def without_effects() -> Iterator[None]:
    """In this block, iterators give zeros and stay where they are, nothing prints and no statistics move."""
    before, muting.is_on = muting.is_on, True
    try:
        yield
    finally:
        muting.is_on = before


def with_own_randomness(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a branch, a loop body or a step, so that its random numbers differ from those of every other.

    After tf.random.set_seed, each traced graph numbers its random operations from zero: two dropout layers
    in two tf.conds would get the same mask.
    """

    def traced(*args: Any) -> Any:
        if graphs := traced_graphs():
            with tf.init_scope():  # drawn from the global seed, so that setting it again repeats the numbers
                draw = int(tf.random.uniform([], maxval=2**30, dtype=tf.int32))
            first_op_seed = draw ^ zlib.crc32(graphs[0].name.rstrip("0123456789").encode()) >> 2
            # The count is private. Changing the public `graph.seed` instead would also change seeded operations.
            tf.random.set_seed.__globals__.get("_graph_to_seed_dict", {})[graphs[0]] = first_op_seed
        return function(*args)

    return traced
