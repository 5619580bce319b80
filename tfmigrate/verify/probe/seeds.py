"""Freezes only the TensorFlow draws that have no seed of their own, so that a wrong seed changes the results.

An operation with a seed draws its real numbers. One without is frozen, and the global seed in effect is recorded.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any

from tensorflow.python.data.ops import dataset_ops
from tensorflow.python.framework import random_seed
from tensorflow.python.ops import gen_random_ops

from .determinism import IS_TF2, freeze_python_randomness, freeze_stateful_operations
from .hooks import wrap_attribute
from .recorder import Recorder

_DEFAULT_SEED = 914_207_563  # not a seed that a program chooses, so a lost `seed(0)` is a difference
_UNSEEDED = (_DEFAULT_SEED, 0)  # Keras expands its seed n to [n, 0], so its frozen draws equal TensorFlow's
_KERAS_SEED_RANGE = (1, 10**9)


def freeze_unseeded_randomness(recorder: Recorder) -> None:
    real_operations, real_shuffle = dict(vars(gen_random_ops)), dataset_ops.DatasetV2.shuffle
    real_get_seed = random_seed.get_seed
    is_python_seeded = False

    def get_seed(op_seed: Any) -> Any:
        if op_seed is not None:
            return real_get_seed(op_seed)
        recorder.record_global_seed(real_get_seed(None)[0])
        return _UNSEEDED

    def shuffle_dataset(dataset: Any, buffer_size: Any, seed: Any = None, *args: Any, **kwargs: Any) -> Any:
        if seed is not None:
            return real_shuffle(dataset, buffer_size, seed, *args, **kwargs)
        get_seed(None)
        return dataset

    def seed_python(original: Callable[..., None], a: Any = None, *args: Any, **kwargs: Any) -> None:
        nonlocal is_python_seeded
        is_python_seeded = a is not None
        original(a, *args, **kwargs)

    def create_library_seed(low: int, high: int) -> int:
        if (low, high) != _KERAS_SEED_RANGE:
            return library_generator.randint(low, high)
        # Keras ignores TensorFlow's global seed: its draws repeat only if Python's generator is seeded.
        recorder.record_global_seed(real_get_seed(None)[0] if is_python_seeded else None)
        return _DEFAULT_SEED

    library_generator = random.Random(0)
    for name in freeze_stateful_operations(_UNSEEDED):
        setattr(gen_random_ops, name, _dispatch_on_seed(real_operations[name], getattr(gen_random_ops, name)))
    random_seed.get_seed = get_seed
    dataset_ops.DatasetV2.shuffle = shuffle_dataset
    freeze_python_randomness(_DEFAULT_SEED, create_library_seed)
    wrap_attribute(random, "seed", seed_python)
    if IS_TF2:
        _freeze_unseeded_keras_objects()


def _dispatch_on_seed(real: Callable[..., Any], frozen: Callable[..., Any]) -> Callable[..., Any]:
    def draw(*args: Any, **kwargs: Any) -> Any:
        is_seeded = (kwargs.get("seed", 0), kwargs.get("seed2", 0)) not in (_UNSEEDED, (0, 0))
        return (real if is_seeded else frozen)(*args, **kwargs)

    return draw


def _freeze_unseeded_keras_objects() -> None:
    import keras
    from keras.src.initializers.random_initializers import RandomInitializer

    def get_next_seed(original: Callable[..., Any], generator: Any, *args: Any, **kwargs: Any) -> Any:
        return generator.state.value * 1 if generator._initial_seed is None else original(generator, *args, **kwargs)

    def get_initializer_seed(initializer: Any) -> Any:  # tf2_support.py reseeds an unseeded initializer for each draw
        return _DEFAULT_SEED if initializer._init_seed is None else vars(initializer)["seed"]

    wrap_attribute(keras.random.SeedGenerator, "next", get_next_seed)
    RandomInitializer.seed = property(
        get_initializer_seed, lambda initializer, seed: vars(initializer).update(seed=seed)
    )
