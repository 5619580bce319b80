"""The functions of TF1's `nest` module that `tf.nest` lacks."""

from collections.abc import Callable, Mapping
from typing import Any

import tensorflow as tf


def flatten_up_to(shallow_tree: Any, input_tree: Any) -> list[Any]:
    """The parts of `input_tree` that stand where `shallow_tree` has its leaves."""
    if not tf.nest.is_nested(shallow_tree):
        return [input_tree]
    if len(shallow_tree) != len(input_tree):
        raise ValueError(f"Structures of length {len(shallow_tree)} and {len(input_tree)} do not match")
    keys = sorted(shallow_tree) if isinstance(shallow_tree, Mapping) else range(len(shallow_tree))
    return [part for key in keys for part in flatten_up_to(shallow_tree[key], input_tree[key])]


def map_structure_up_to(shallow_tree: Any, func: Callable[..., Any], *inputs: Any) -> Any:
    results = map(func, *(flatten_up_to(shallow_tree, tree) for tree in inputs))
    return tf.nest.pack_sequence_as(shallow_tree, list(results))
