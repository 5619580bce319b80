"""Running model-building code many times while it creates its state only once."""

from __future__ import annotations

import collections
import functools
import inspect
import threading
from collections.abc import Callable
from typing import Any

import tensorflow as tf

from tfmigrate.support.tracing import eagerly
from tfmigrate.support.tree import at_position, position


class _Pass(threading.local):
    """The innermost recorded call that is running on this thread."""

    recording: Recording | None = None
    visits: collections.Counter[Any]
    replaying = False
    building = False


current_pass = _Pass()


class Recording:
    """What the first call of a function saw and made, for its later calls to find again."""

    def __init__(self) -> None:
        self.start: Any = None
        self.results: dict[Any, Any] = {}

    def run(self, function: Callable[[], Any]) -> Any:
        outer = dict(vars(current_pass))
        replaying = self.start is not None
        place = self.start.copy() if replaying else position()
        start = self.start if replaying else place.copy()
        current_pass.recording, current_pass.replaying = self, replaying
        current_pass.visits = collections.Counter()
        try:
            with at_position(place):
                result = tf.autograph.experimental.do_not_convert(lambda: function())()
        finally:
            vars(current_pass).clear()
            vars(current_pass).update(outer)
        self.start = start
        return result


def _call_site() -> tuple[Any, ...]:
    """The lines that lead from the recorded function to here. TensorFlow's own differ between traces."""
    lines = []
    frame = inspect.currentframe()
    while frame is not None and frame.f_code is not Recording.run.__code__:
        if not frame.f_globals.get("__name__", "").startswith("tensorflow."):
            lines.append((frame.f_code, frame.f_lineno))
        frame = frame.f_back
    return tuple(lines)


def remembered(compute: Callable[[], Any], label: Any = None) -> Any:
    """The result of `compute` when the first pass came this way.

    Results are matched by call site, label and count, not by order alone, so a later pass may skip
    code, as a layer that is already built does.
    """
    if current_pass.recording is None:
        return compute()
    site = (_call_site(), label)
    current_pass.visits[site] += 1
    key, results = (site, current_pass.visits[site]), current_pass.recording.results
    if key not in results:
        results[key] = compute()
    return results[key]


def once(fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call `fn`. Inside a reusable function, call it eagerly on the first pass and reuse the result afterwards."""
    if current_pass.recording is None:
        return fn(*args, **kwargs)

    def call_eagerly() -> Any:
        with eagerly():
            return fn(*args, **kwargs)

    return remembered(call_eagerly)


class _Recordings:
    """One owner's recordings by function, in an object that tf.Module does not look into."""

    def __init__(self) -> None:
        self.by_function: dict[Any, Recording] = {}


class reusable:
    """Decorate a function or method that creates variables: the first call makes them, later calls share them."""

    def __init__(self, function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function)
        self._function = function

    @tf.autograph.experimental.do_not_convert  # type: ignore[untyped-decorator]
    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._run(self, args, kwargs)

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        @functools.wraps(self._function)
        def method(this: Any, /, *args: Any, **kwargs: Any) -> Any:
            return self._run(this, (this, *args), kwargs)

        unconverted = tf.autograph.experimental.do_not_convert(method)
        return unconverted if instance is None else unconverted.__get__(instance)

    def _run(self, owner: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        recordings = vars(owner).setdefault("_recordings", _Recordings()).by_function
        # An owner that an outer reusable function makes anew on each pass takes over its predecessor's recording.
        recording = recordings.setdefault(self._function, remembered(Recording))
        return recording.run(lambda: self._function(*args, **kwargs))
