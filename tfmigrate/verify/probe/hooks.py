"""Wraps the TensorFlow functions that create variables and execute computations."""

from __future__ import annotations

import functools
import sys
import traceback
from collections.abc import Callable, Iterable
from typing import Any

import tensorflow as tf
from tensorflow.python.client import session
from tensorflow.python.ops import resource_variable_ops, variables

from .determinism import IS_TF2
from .recorder import Recorder
from .steps import is_training_step


def watch_variables(recorder: Recorder) -> None:
    def init_variable(original: Callable[..., None], variable: Any, *args: Any, **kwargs: Any) -> None:
        original(variable, *args, **kwargs)
        if type(variable).__name__ != "_UnreadVariable" and not _is_called_by_optimizer():
            recorder.add_variable(variable)

    if IS_TF2:
        from tensorflow.python.ops.ref_variable import RefVariable
    else:
        RefVariable = variables.RefVariable
    for variable_class in (
        RefVariable,
        resource_variable_ops.BaseResourceVariable,
        resource_variable_ops.ResourceVariable,
    ):
        wrap_attribute(variable_class, "__init__", init_variable)


def watch_sessions(recorder: Recorder) -> None:
    cache: dict[Any, bool] = {}

    def is_training_run(graph: Any, fetches: Iterable[Any], feeds: Iterable[Any]) -> bool:
        key = graph, _resolve_operations(graph, fetches), _resolve_operations(graph, feeds)
        if key not in cache:
            # Slim models list their moving statistics here too, but TF2 uses `variable.trainable`.
            collection = graph.get_collection("trainable_variables")
            cache[key] = is_training_step(*key, {variable.op for variable in collection if variable.trainable})
        return cache[key]

    def run_session(
        original: Callable[..., Any], sess: Any, fetches: Any, feed_dict: Any = None, *args: Any, **kwargs: Any
    ) -> Any:
        call = functools.partial(original, sess, fetches, feed_dict, *args, **kwargs)
        if recorder.is_suspended():
            return call()
        return recorder.record_call(call, is_training_run(sess.graph, [fetches], list(feed_dict or ())), sess)

    def make_callable(original: Callable[..., Any], sess: Any, options: Any) -> Any:  # how TF1's Keras runs
        function = original(sess, options)
        is_step = is_training_run(sess.graph, [*options.fetch, *options.target], list(options.feed))
        return lambda *args, **kwargs: recorder.record_call(lambda: function(*args, **kwargs), is_step, sess)

    def close_session(original: Callable[..., None], sess: Any) -> None:
        recorder.close_session(sess)
        original(sess)

    wrap_attribute(session.BaseSession, "run", run_session)
    wrap_attribute(session.BaseSession, "_make_callable_from_options", make_callable)
    wrap_attribute(session.BaseSession, "close", close_session)


def watch_eager_calls(recorder: Recorder) -> None:
    if not IS_TF2:
        return
    import keras
    from tensorflow.python.eager.polymorphic_function.concrete_function import ConcreteFunction

    @functools.lru_cache(maxsize=1024)
    def is_training_graph(graph: Any) -> bool:
        captured = {id(outer): inner.op for outer, inner in graph.captures}
        fed = {tensor.op for tensor in graph.inputs} - set(captured.values())
        trainable = {captured.get(id(variable.handle)) for variable in graph.trainable_variables}
        return is_training_step(graph, graph.get_operations(), fed, trainable)

    def call_function(original: Callable[..., Any], function: Any, *args: Any, **kwargs: Any) -> Any:
        is_step = tf.executing_eagerly() and is_training_graph(function.graph)
        return recorder.record_call(lambda: original(function, *args, **kwargs), is_step)

    def apply_gradients(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        return recorder.record_call(lambda: original(*args, **kwargs), tf.executing_eagerly())

    wrap_attribute(ConcreteFunction, "_call_flat", call_function)
    wrap_attribute(keras.optimizers.Optimizer, "apply", apply_gradients)


def wrap_attribute(owner: Any, name: str, hook: Callable[..., Any]) -> None:
    original = getattr(owner, name)

    @functools.wraps(original)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return hook(original, *args, **kwargs)

    wrapper.autograph_info__ = None  # type: ignore[attr-defined]  # AutoGraph must not convert the hook
    setattr(owner, name, wrapper)


def _resolve_operations(graph: Any, elements: Iterable[Any]) -> frozenset[Any]:
    operations = set()
    for element in tf.nest.flatten(elements, expand_composites=False):
        for part in (element.values,) if isinstance(element, (tf.SparseTensor, tf.IndexedSlices)) else (element,):
            try:
                part = graph.as_graph_element(part)
            except (KeyError, TypeError, ValueError):  # `Session.run` raises its own error
                continue
            operations.add(getattr(part, "op", part))
    return frozenset(operations)


def _is_called_by_optimizer() -> bool:
    """Return whether an optimizer method is on the stack.

    Optimizer state differs in layout between the runs, so it is compared only through the trained weights.
    """
    for frame, _ in traceback.walk_stack(sys._getframe()):
        code = frame.f_code
        owner = frame.f_locals.get("self") if code.co_varnames[:1] == ("self",) else None
        if any(base.__name__ in ("Optimizer", "OptimizerV2", "_BaseOptimizer") for base in type(owner).__mro__):
            return True
    return False
