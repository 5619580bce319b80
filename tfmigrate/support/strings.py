"""String splitting with TF1's sparse results."""

from typing import Any

import tensorflow as tf


def string_split(
    source: Any,
    sep: Any = None,
    skip_empty: bool = True,
    delimiter: Any = None,
    result_type: str = "SparseTensor",
    name: str | None = None,
) -> tf.SparseTensor:
    """Splits at each character of `sep`, or into bytes if it is empty."""
    sep = next(given for given in (sep, delimiter, " ") if given is not None)
    return tf.SparseTensor(*tf.raw_ops.StringSplit(input=source, delimiter=sep, skip_empty=skip_empty, name=name))


def strings_split(
    input: Any = None,
    sep: Any = None,
    maxsplit: int = -1,
    result_type: str = "SparseTensor",
    source: Any = None,
    name: str | None = None,
) -> tf.SparseTensor:
    return tf.strings.split(source if input is None else input, sep, maxsplit, name).to_sparse()
