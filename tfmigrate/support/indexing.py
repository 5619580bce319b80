"""Constants and lookups whose TF2 namesakes treat some arguments differently."""

from typing import Any

import tensorflow as tf


def create_constant(
    value: Any, dtype: Any = None, shape: Any = None, name: str = "Const", verify_shape: bool = False
) -> tf.Tensor:
    """Converts `value` as a TF1 graph did: its last element fills `shape`, and a list of floats is float32."""
    proto = tf.make_tensor_proto(value, dtype, shape, verify_shape)
    return tf.constant(tf.make_ndarray(proto), proto.dtype, name=name)


def batch_gather(params: Any, indices: Any, name: str | None = None) -> tf.Tensor:
    """Gathers along the last axis of `indices`; its other axes are batch axes. The gradient is dense."""
    params, indices = tf.convert_to_tensor(params), tf.convert_to_tensor(indices)
    axis = indices.shape.rank - 1
    shape = tf.shape(params, indices.dtype)
    offsets = tf.range(tf.reduce_prod(shape[:axis])) * shape[axis]
    rows = tf.reshape(params, tf.concat([[tf.reduce_prod(shape[: axis + 1])], shape[axis + 1 :]], 0))
    outputs = tf.gather(rows, indices + tf.reshape(offsets, shape[:axis])[..., tf.newaxis], name=name)
    outputs.set_shape(
        indices.shape[:axis].merge_with(params.shape[:axis]) + indices.shape[axis:] + params.shape[axis + 1 :]
    )
    return outputs


def embedding_lookup(
    params: Any,
    ids: Any,
    partition_strategy: str = "mod",
    name: str | None = None,
    validate_indices: bool = True,
    max_norm: Any = None,
) -> tf.Tensor:
    """With "mod", id `i` is in shard `i % len(params)`. `tf.nn.embedding_lookup` has only "div"."""
    if not isinstance(params, list) or len(params) == 1 or partition_strategy == "div":
        return tf.nn.embedding_lookup(params, ids, max_norm, name)
    ids, shard_count = tf.convert_to_tensor(ids), len(params)
    flat_ids = tf.reshape(ids, [-1])
    shard_indices = tf.cast(flat_ids % shard_count, tf.int32)
    row_indices = tf.dynamic_partition(flat_ids // shard_count, shard_indices, shard_count)
    output_indices = tf.dynamic_partition(tf.range(tf.size(flat_ids)), shard_indices, shard_count)
    parts = [tf.nn.embedding_lookup([shard], rows, max_norm) for shard, rows in zip(params, row_indices, strict=True)]
    flat = tf.dynamic_stitch(output_indices, parts)
    outputs = tf.reshape(flat, tf.concat([tf.shape(ids), tf.shape(flat)[1:]], 0), name)
    outputs.set_shape(ids.shape + parts[0].shape[1:])
    return outputs
