"""Changes of state that are described in one place and carried out in another."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import tensorflow as tf

from tfmigrate.support.replay import Recording, current_pass, remembered
from tfmigrate.support.tracing import has_no_result, no_result, traced_graphs
from tfmigrate.support.tree import at_position, position


class _Prerequisites(threading.local):
    updates: tuple[Any, ...] = ()


_prerequisites = _Prerequisites()


@contextlib.contextmanager
def after(updates: Any) -> Iterator[None]:
    """Make each Update created in this block perform `updates` first. None lifts the outer blocks' demands."""
    outer = _prerequisites.updates
    _prerequisites.updates = () if updates is None else (*outer, *_leaves(updates))
    try:
        yield
    finally:
        _prerequisites.updates = outer


def _leaves(nest: Any) -> list[Any]:
    return list(tf.nest.flatten(list(nest) if isinstance(nest, (set, Iterator)) else nest))


class Update:
    """A call that happens only when asked for, and then at most once per trace."""

    belongs_to_trace = True  # collections drop it with the tensors it refers to

    def __init__(self, function: Callable[[], Any]) -> None:
        self._function = function
        self._first = _prerequisites.updates
        self._recording = remembered(Recording)
        self._position = position()
        self._scopes = (self._position.variable_scope, self._position.name_scope)
        self._made_in = traced_graphs()[:1]
        self._results: dict[Any, Any] = {}
        if current_pass.building and self._recording.start is None:
            self()  # any variables it needs are created here, in the program's order

    @tf.autograph.experimental.do_not_convert  # type: ignore[untyped-decorator]
    def __call__(self) -> Any:
        graphs = traced_graphs()
        if not graphs:
            return self._run()
        for graph in graphs:
            if graph in self._results:
                return self._results[graph]
        # Made outside a branch or loop, it happens there, even if only the branch asks for it.
        graph = self._made_in[0] if self._made_in and self._made_in[0] in graphs else graphs[0]
        with contextlib.nullcontext() if graph is graphs[0] else graph.as_default():
            self._results[graph] = self._run()
        return self._results[graph]

    def _run(self) -> Any:
        place = self._position
        outer = (place.variable_scope, place.name_scope)
        place.variable_scope, place.name_scope = self._scopes
        try:
            with at_position(place), after(None), performed(self._first):
                result = self._recording.run(self._function)
                # An assignment returns its variable; read it before anything else changes it.
                return tf.convert_to_tensor(result) if isinstance(result, tf.Variable) else result
        finally:
            place.variable_scope, place.name_scope = outer


def _results_of(nest: Any) -> Any:
    if not any(isinstance(leaf, Update) for leaf in tf.nest.flatten(nest)):
        return nest
    return tf.nest.map_structure(lambda leaf: _results_of(leaf()) if isinstance(leaf, Update) else leaf, nest)


def later(fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Update:
    """An Update that calls `fn`. Updates among the arguments are performed first and stand for their results."""
    return Update(lambda: fn(*map(_results_of, args), **{name: _results_of(value) for name, value in kwargs.items()}))


def perform(nest: Any) -> Any:
    """Carry out every Update in a nest, and return the nest with their results (None where there is no value)."""
    return tf.nest.map_structure(lambda leaf: None if has_no_result(leaf) else leaf, _results_of(nest))


def pick(names: Any, results: Mapping[str, Any]) -> Any:
    """The nest `names` with the result of each name in its place. Only the Updates that it names are performed."""
    return perform(tf.nest.map_structure(lambda leaf: results[leaf] if isinstance(leaf, str) else leaf, names))


def _perform_all(updates: Any) -> Any:
    with performed(updates):
        return no_result()


def group(*updates: Any, name: str | None = None) -> Update:
    """One Update that performs all of these."""
    return Update(functools.partial(_perform_all, [_leaves(nest) for nest in updates]))


@contextlib.contextmanager
def performed(updates: Any) -> Iterator[None]:
    """Perform `updates` now, and make the operations in this block wait for them."""
    results = tf.nest.flatten(_results_of(_leaves(updates)), expand_composites=True)
    waited_for = [result for result in results if isinstance(result, (tf.Tensor, tf.Operation))]
    with tf.control_dependencies(None if updates is None else waited_for):
        yield
