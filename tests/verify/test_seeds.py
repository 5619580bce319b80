"""A changed or lost seed is a difference; a seed that is kept is not."""

import pytest

GRAPH = """\
import tensorflow.compat.v1 as tf
tf.disable_eager_execution()
{}
print(tf.Session().run({}))
"""
EAGER = """\
import random, keras, numpy as np, tensorflow as tf
{}
print(np.array({}))
"""
NORMAL = "tf.random.normal([4])"
SEEDED_NORMAL = "tf.random.normal([4], seed=1)"
SHUFFLE = "tf.data.Dataset.range(9).shuffle(9, seed={}).batch(9)"
KERAS_NORMAL = "keras.initializers.RandomNormal(stddev=1.0, seed={})([4])"
OPERATION_SEED = GRAPH.format("", SEEDED_NORMAL)
GLOBAL_SEED = GRAPH.format("tf.set_random_seed(1)", NORMAL)
DATASET_SEED = GRAPH.format("", f"tf.data.make_one_shot_iterator({SHUFFLE.format(1)}).get_next()")

# The original, a correct migration, then wrong migrations.
CASES = {
    "operation": [
        OPERATION_SEED,
        EAGER.format("", SEEDED_NORMAL),
        EAGER.format("", "tf.random.normal([4], seed=2)"),
        EAGER.format("", NORMAL),
        EAGER.format("tf.random.set_seed(5)", SEEDED_NORMAL),
    ],
    "global": [
        GLOBAL_SEED,
        EAGER.format("tf.random.set_seed(1)", NORMAL),
        EAGER.format("tf.random.set_seed(2)", NORMAL),
        EAGER.format("", NORMAL),
    ],
    "global with Keras": [
        GLOBAL_SEED,
        EAGER.format("tf.random.set_seed(1); random.seed(1)", KERAS_NORMAL.format(None)),
        EAGER.format("tf.random.set_seed(1)", KERAS_NORMAL.format(None)),
    ],
    "dataset": [DATASET_SEED, *(EAGER.format("", f"next(iter({SHUFFLE.format(seed)}))") for seed in (1, 2))],
    "Keras": [EAGER.format("", KERAS_NORMAL.format(seed)) for seed in (1, "2 - 1", 2)],
    "stateless": [EAGER.format("", f"tf.random.stateless_normal([4], [{seed}, 0])") for seed in (1, "2 - 1", 2)],
    "NumPy": [EAGER.format(setup, "np.random.rand(4)") for setup in ("np.random.seed(0)", "np.random.seed(+0)", "")],
}


@pytest.mark.parametrize("case", CASES)
def test_only_the_same_seed_passes(verdict_of, case):
    original, correct, *wrong = CASES[case]
    statuses = [verdict_of(original, migrated).status for migrated in (correct, *wrong)]
    assert statuses == ["same", *["different"] * len(wrong)]


def test_wrong_global_seed_is_reported_with_both_values(verdict_of):
    (difference,) = verdict_of(GLOBAL_SEED, EAGER.format("", NORMAL)).differences
    assert (difference.values, [place.label for place in difference.locations]) == (
        ("1", "not set"),
        ["main.py:4", "main.py:3"],
    )


def test_ineffective_original_seed_is_ignored(verdict_of):
    original = GRAPH.format("tf.set_random_seed(1); tf.reset_default_graph()", NORMAL)
    assert verdict_of(original, EAGER.format("tf.random.set_seed(1)", NORMAL)).status == "same"


def test_unseeded_keras_draws_equal_the_frozen_draws(verdict_of):
    original = GRAPH.format("", "tf.nn.dropout(tf.random.normal([16]), rate=0.5)")
    migrated = EAGER.format(
        "keras.random.normal([1])", "keras.layers.Dropout(0.5)(keras.random.normal([16]), training=True)"
    )
    assert verdict_of(original, migrated).status == "same"
