"""Streams a program's results as JSON lines, so that the completed steps of a killed run are preserved."""

from __future__ import annotations

import json
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any, NoReturn

import numpy as np
import tensorflow as tf

_SAMPLE_COUNT = 48
_BLOCK_COUNT = 16
_MAX_CONSECUTIVE_STEPS = 100


class Recorder:
    def __init__(self, job: dict[str, Any]) -> None:
        self._file = open(job["record"], "w", encoding="utf-8")  # noqa: SIM115  # open until the process ends
        self._log_descriptor = os.open(job["log"], os.O_WRONLY | os.O_APPEND)
        self._root = job["root"]
        self._excluded_prefixes = tuple(directory + os.sep for directory in job["excluded_directories"])
        self._generated_files = set(job["generated_files"])
        self._global_seeds: set[int | None] = set()
        self._step_limit = job["steps"]
        self._step_count = 0
        self._variables: list[Any] = []
        self._locations: dict[int, Any] = {}  # the creation site of each variable, by `id`
        self._reported_indices: set[int] = set()
        self._final_values: dict[int, list[float]] = {}
        self._sessions: list[Any] = []
        self._used_session = False
        self._thread_state = threading.local()
        self._write_event(event="start", tensorflow=tf.__version__)

    def is_project_file(self, path: str) -> bool:
        return path.startswith(self._root + os.sep) and not path.startswith(self._excluded_prefixes)

    def is_user_file(self, path: str) -> bool:
        """Return whether `path` is in the project and not generated."""
        if not path or path.startswith("<"):
            return False
        path = os.path.abspath(path)
        return self.is_project_file(path) and path not in self._generated_files

    def write_log_message(self, message: str) -> None:
        os.write(self._log_descriptor, f"{message}\n".encode(errors="replace"))

    def record_global_seed(self, seed: int | None) -> None:
        """Record the first random operation that depends on the global `seed`, which is None if it is not set."""
        if seed not in self._global_seeds:
            self._global_seeds.add(seed)
            location = self._find_user_location(traceback.walk_stack(sys._getframe()))
            self._write_event(event="seed", seed=None if seed is None else int(seed), place=location)

    def add_variable(self, variable: Any) -> None:
        if id(variable) not in self._locations and variable.dtype.is_floating:
            self._locations[id(variable)] = self._find_user_location(traceback.walk_stack(sys._getframe()))
            self._variables.append(variable)

    def is_suspended(self) -> bool:
        """Return whether this thread is executing a step or reading variables. Nested calls are not steps."""
        return getattr(self._thread_state, "busy", False)

    def record_call(self, call: Callable[[], Any], is_step: bool, session: Any = None) -> Any:
        if session is not None and session not in self._sessions:
            self._sessions.append(session)
            self._used_session = True
        if not is_step or self.is_suspended():
            return call()
        if self._step_count == self._step_limit:
            self.finish_run()
        self._read_variables(session, only_new=True)
        result = self._call_suspended(call)
        self._step_count += 1
        sys.stdout.flush()
        self._write_event(
            event="step",
            place=self._find_user_location(traceback.walk_stack(sys._getframe())),
            printed=os.fstat(1).st_size,
            log_size=os.fstat(self._log_descriptor).st_size,
            outputs=[[value.size, compute_sketch(value)] for value in _extract_float_arrays(result)],
            variables=self._read_variables(session) if _is_sampled(self._step_count) else {},
        )
        return result

    def close_session(self, session: Any) -> None:
        if session in self._sessions:
            self._final_values.update(self._read_variables(session))
            self._sessions.remove(session)

    def finish_run(self, error: str = "", frames: Iterable[tuple[FrameType, int]] = ()) -> NoReturn:
        """Write the "end" event and exit immediately, skipping the program's exit handlers and threads."""
        for session in list(self._sessions):
            self.close_session(session)
        self._final_values.update(self._read_variables(None))
        self._write_event(
            event="end",
            error=error,
            place=self._find_user_location(frames),
            variables=self._final_values,
            session=self._used_session,
        )
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)

    def _read_variables(self, session: Any, only_new: bool = False) -> dict[int, list[float]]:
        """Return sketches of the variables of `session`, or of the eager ones if it is None, by creation index."""
        selected = {
            n: variable for n, variable in enumerate(self._variables) if not (only_new and n in self._reported_indices)
        }
        if not selected:
            return {}
        values = self._call_suspended(
            lambda: _read_session_values(session, selected) if session else _read_eager_values(selected)
        )
        sketches = {index: compute_sketch(value) for index, value in values.items()}
        for index in sorted(sketches.keys() - self._reported_indices):
            variable = selected[index]
            self._reported_indices.add(index)
            self._write_event(
                event="variable",
                number=index,
                name=variable.name.rpartition(":")[0] or variable.name,
                shape=np.shape(values[index]),
                trainable=bool(variable.trainable),
                place=self._locations[id(variable)],
                first=sketches[index],
            )
        return sketches

    def _call_suspended(self, call: Callable[[], Any]) -> Any:
        was_suspended, self._thread_state.busy = self.is_suspended(), True
        try:
            return call()
        finally:
            self._thread_state.busy = was_suspended

    def _find_user_location(self, frames: Iterable[tuple[FrameType, int]]) -> tuple[str, int] | None:
        """Return the path and line of the innermost of `frames` that is in a user file."""
        for frame, line in frames:
            path = frame.f_code.co_filename
            if self.is_user_file(path) and os.path.isfile(path):
                return os.path.relpath(path, self._root), line
        return None

    def _write_event(self, **event: Any) -> None:
        self._file.write(json.dumps(event) + "\n")
        self._file.flush()


def compute_sketch(value: Any) -> list[float]:
    """Return all elements of a small `value`. For a large one, return evenly spaced samples, then block sums."""
    flat = np.asarray(value, np.float64).ravel()
    if flat.size > _SAMPLE_COUNT + _BLOCK_COUNT:
        sums = [block.sum() / np.sqrt(block.size) for block in np.array_split(flat, _BLOCK_COUNT)]
        flat = np.concatenate([flat[np.linspace(0, flat.size - 1, _SAMPLE_COUNT).astype(int)], sums])
    return [float(number) for number in flat]


def _is_sampled(step: int) -> bool:
    """Return whether `step` is early or has at most two significant digits, which keeps the record short."""
    return step <= _MAX_CONSECUTIVE_STEPS or len(str(step).rstrip("0")) <= 2


def _extract_float_arrays(result: Any) -> list[Any]:
    values = (value for value in tf.nest.flatten(result) if not isinstance(value, tf.Variable))
    arrays = (value.numpy() if isinstance(value, tf.Tensor) else value for value in values)
    return [array for array in arrays if isinstance(array, (np.ndarray, np.generic)) and array.dtype.kind == "f"]


def _read_eager_values(variables: dict[int, Any]) -> dict[int, Any]:
    with tf.init_scope():
        if not tf.executing_eagerly():
            return {}
        return {
            n: variable.numpy()
            for n, variable in variables.items()
            if hasattr(getattr(variable, "_handle", None), "numpy")
        }


def _read_session_values(session: Any, variables: dict[int, Any]) -> dict[int, Any]:
    graph = session.graph
    # Local variables hold the running sums of metrics, which a migration may keep in another form.
    collected_ids = {
        id(variable) for key in ("variables", "trainable_variables") for variable in graph.get_collection(key)
    }
    selected = {index: variable for index, variable in variables.items() if id(variable) in collected_ids}
    return _read_initialized(session, selected)


def _read_initialized(session: Any, variables: dict[int, Any]) -> dict[int, Any]:
    try:
        return dict(session.run(variables)) if variables else {}
    except tf.errors.OpError:
        if len(variables) == 1:
            return {}
    items = list(variables.items())
    half = len(items) // 2
    return {**_read_initialized(session, dict(items[:half])), **_read_initialized(session, dict(items[half:]))}
