"""Makes randomness and clocks deterministic, independently of the order in which operations are created."""

from __future__ import annotations

import functools
import itertools
import random
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.python.data.ops import dataset_ops
from tensorflow.python.ops import gen_random_ops
from tensorflow.python.ops import gen_stateless_random_ops as stateless

IS_TF2 = not tf.__version__.startswith("1.")

_SEED = [17, 29]
_TICK_SECONDS = 0.01


def freeze_stateful_operations(seed: Sequence[int]) -> list[str]:
    """Make each draw depend only on its distribution and its shape. Return the replaced names of `gen_random_ops`."""

    def wrap_float_op(op: Any) -> Callable[..., Any]:
        return lambda shape, dtype=tf.float32, *_, **__: op(shape, seed, dtype)

    def draw_integers(shape: Any, minval: Any, maxval: Any, *_: Any, **__: Any) -> Any:
        return stateless.stateless_random_uniform_int(shape, seed, minval, maxval)

    def draw_categorical(logits: Any, num_samples: Any, output_dtype: Any = tf.int64, **_: Any) -> Any:
        return stateless.stateless_multinomial(logits, num_samples, seed, output_dtype)

    replacements = {
        "random_standard_normal": wrap_float_op(stateless.stateless_random_normal),
        "random_uniform": wrap_float_op(stateless.stateless_random_uniform),
        "truncated_normal": wrap_float_op(stateless.stateless_truncated_normal),
        "random_uniform_int": draw_integers,
        "multinomial": draw_categorical,
        "random_shuffle": lambda value, *_, **__: tf.reverse(value, [0]),
    }
    vars(gen_random_ops).update(replacements)
    return list(replacements)


def freeze_tensorflow_randomness() -> None:
    """Freeze every draw, seeded or not. The test fixtures are recorded this way."""

    def ignore_key(draw: Callable[..., Any]) -> Callable[..., Any]:
        return lambda shape, *_, **options: draw(shape, **options)

    freeze_stateful_operations(_SEED)
    dataset_ops.DatasetV2.shuffle = lambda dataset, *_, **__: dataset
    if IS_TF2:  # Keras draws through these, with seeds of its own
        from tensorflow.python.ops import gen_stateless_random_ops_v2 as keyed_ops

        keyed_ops.stateless_random_normal_v2 = ignore_key(gen_random_ops.random_standard_normal)
        keyed_ops.stateless_random_uniform_v2 = ignore_key(gen_random_ops.random_uniform)
        keyed_ops.stateless_truncated_normal_v2 = ignore_key(gen_random_ops.truncated_normal)
        keyed_ops.stateless_random_uniform_int_v2 = ignore_key(gen_random_ops.random_uniform_int)


def freeze_python_randomness(default_seed: int = 0, library_randint: Callable[[int, int], int] | None = None) -> None:
    """Seed Python and NumPy with `default_seed`, also when the program reseeds them from system entropy."""
    for module, name in ((random, "seed"), (np.random, "seed"), (np.random, "default_rng")):
        if hasattr(module, name):
            setattr(module, name, _with_default_seed(getattr(module, name), default_seed))
    random.seed()
    np.random.seed()
    # Keras takes its seeds from Python's generator, which would shift the program's own draws on one side only.
    user_randint, keras_randint = random.randint, library_randint or random.Random(0).randint

    def randint(a: int, b: int) -> int:
        package = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        return keras_randint(a, b) if package in ("keras", "tf_keras", "tensorflow") else user_randint(a, b)

    random.randint = randint
    if not np.__version__.startswith("1."):
        np.set_printoptions(legacy="1.25")  # the scalar format of NumPy 1


def freeze_clock(is_project_file: Callable[[str], bool]) -> None:
    """Make clocks advance by one tick for each call from a project file, so that printed durations are equal."""
    ticks = itertools.count()

    def read_clock(clock: Callable[[], float]) -> float:
        is_project_caller = is_project_file(sys._getframe(1).f_code.co_filename)
        return 1.5e9 + next(ticks) * _TICK_SECONDS if is_project_caller else clock()

    for name in ("time", "clock", "monotonic", "perf_counter", "process_time"):
        if hasattr(time, name):  # a partial, like a builtin, does not become a method as a class attribute
            setattr(time, name, functools.partial(read_clock, getattr(time, name)))


def _with_default_seed(function: Callable[..., Any], default_seed: int) -> Callable[..., Any]:
    def call_with_seed(seed: Any = None, *rest: Any, **options: Any) -> Any:
        seed = options.pop("a", seed)
        return function(default_seed if seed is None else seed, *rest, **options)

    return call_with_seed
