"""Comparing tensors as TF1 did: by identity, where TF2 compares their values."""

from collections.abc import Iterable
from typing import Any

import tensorflow as tf


def identical(left: Any, right: Any) -> Any:
    """`left is right` if either is a tensor or a variable, and `left == right` if not."""
    return left is right if tf.is_tensor(left) or tf.is_tensor(right) else left == right


def is_among(item: Any, members: Iterable[Any]) -> bool:
    return any(identical(item, member) for member in members)
