"""The batch, layer, instance and group normalization of slim and contrib."""

from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, add_to_collections
from tfmigrate.support.initializers import ones_initializer, zeros_initializer
from tfmigrate.support.layer_ops import channel_axis, in_channels_last, sizes_of
from tfmigrate.support.normalization import move_towards, normalize_batch, statistics_dtype
from tfmigrate.support.scopes import variable_scope
from tfmigrate.support.slim_layers import finish_layer
from tfmigrate.support.slim_scopes import add_arg_scope, collections_for, model_variable
from tfmigrate.support.tracing import muting
from tfmigrate.support.updates import later


def _norm_weights(
    wanted: dict[str, bool],
    shape: Any,
    dtype: tf.DType,
    trainable: bool,
    collections: Any,
    initializers: dict[str, Any] | None = None,
    regularizers: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """Creates the wanted variables, in order."""

    def create(role: str) -> Any:
        default = ones_initializer if role in ("gamma", "moving_variance") else zeros_initializer
        is_learned = role in ("beta", "gamma")
        return model_variable(
            role,
            shape=shape,
            dtype=dtype,
            initializer=(initializers or {}).get(role, default),
            regularizer=(regularizers or {}).get(role) if is_learned else None,
            trainable=trainable and is_learned,
            collections=collections_for(collections, role),
        )

    return {role: create(role) for role, is_wanted in wanted.items() if is_wanted}


@add_arg_scope
def batch_norm(
    inputs: Any,
    decay: Any = 0.999,
    center: bool = True,
    scale: bool = False,
    epsilon: float = 0.001,
    activation_fn: Any = None,
    param_initializers: dict[str, Any] | None = None,
    param_regularizers: dict[str, Any] | None = None,
    updates_collections: Any = GraphKeys.UPDATE_OPS,
    is_training: Any = True,
    reuse: Any = None,
    variables_collections: Any = None,
    outputs_collections: Any = None,
    trainable: bool = True,
    batch_weights: None = None,
    fused: bool | None = None,
    data_format: str = "NHWC",
    zero_debias_moving_mean: bool = False,
    scope: Any = None,
    renorm: bool = False,
    renorm_clipping: Any = None,
    renorm_decay: float = 0.99,
    adjustment: None = None,
) -> tf.Tensor:
    """With `updates_collections=None` the moving statistics change in this call; otherwise their updates are listed."""
    if batch_weights is not None or zero_debias_moving_mean or renorm or adjustment:
        raise NotImplementedError("batch_weights, zero_debias_moving_mean, renorm and adjustment are not supported")
    inputs = tf.convert_to_tensor(inputs)
    rank = inputs.shape.rank
    axis, fused = channel_axis(data_format) % rank, (fused is None or fused) and rank in (2, 4)
    # TF1 handed this case to tf.layers, which creates gamma first and leaves a frozen layer's statistics alone.
    like_layer = updates_collections == GraphKeys.UPDATE_OPS and not (fused and rank == 2)
    wanted = {"gamma": scale, "beta": center} if like_layer else {"beta": center, "gamma": scale}
    wanted.update(moving_mean=True, moving_variance=True)
    regularizers = param_regularizers if like_layer or fused else None
    with variable_scope(scope, "BatchNorm", reuse=reuse) as opened:
        shape, dtype = [inputs.shape[axis]], statistics_dtype(inputs.dtype)
        weights = _norm_weights(
            wanted, shape, dtype, trainable, variables_collections, param_initializers, regularizers
        )
        outputs, moves = normalize_batch(inputs, [axis], weights, epsilon, is_training, fused)
        for variable, value in moves if trainable or not like_layer else []:
            if updates_collections is not None:
                add_to_collections(updates_collections, later(move_towards, variable, value, decay, is_training))
            elif not muting.is_on:
                move_towards(variable, value, decay, is_training)
        return finish_layer(outputs, activation_fn, outputs_collections, opened)


def standardize(inputs: tf.Tensor, axes: Any, weights: dict[str, Any], epsilon: float) -> tf.Tensor:
    mean, variance = tf.nn.moments(inputs, list(axes), keepdims=True)
    outputs = tf.nn.batch_normalization(inputs, mean, variance, weights.get("beta"), weights.get("gamma"), epsilon)
    outputs.set_shape(inputs.shape)
    return outputs


@add_arg_scope
def layer_norm(
    inputs: Any,
    center: bool = True,
    scale: bool = True,
    activation_fn: Any = None,
    reuse: Any = None,
    variables_collections: Any = None,
    outputs_collections: Any = None,
    trainable: bool = True,
    begin_norm_axis: int = 1,
    begin_params_axis: int = -1,
    scope: Any = None,
) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    with variable_scope(scope, "LayerNorm", reuse=reuse) as opened:
        wanted, shape = {"beta": center, "gamma": scale}, inputs.shape[begin_params_axis:]
        weights = _norm_weights(wanted, shape, inputs.dtype, trainable, variables_collections)
        axes = range(inputs.shape.rank)[begin_norm_axis:]
        outputs = standardize(inputs, axes, weights, 1e-3 if inputs.dtype == tf.float16 else 1e-12)
        return finish_layer(outputs, activation_fn, outputs_collections, opened)


@add_arg_scope
def instance_norm(
    inputs: Any,
    center: bool = True,
    scale: bool = True,
    epsilon: float = 1e-6,
    activation_fn: Any = None,
    param_initializers: dict[str, Any] | None = None,
    reuse: Any = None,
    variables_collections: Any = None,
    outputs_collections: Any = None,
    trainable: bool = True,
    data_format: str = "NHWC",
    scope: Any = None,
) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    with variable_scope(scope, "InstanceNorm", reuse=reuse) as opened:
        wanted, shape = {"beta": center, "gamma": scale}, [inputs.shape[channel_axis(data_format)]]
        weights = _norm_weights(wanted, shape, inputs.dtype, trainable, variables_collections, param_initializers)
        axes = range(1, inputs.shape.rank - 1)
        outputs = in_channels_last(lambda x: standardize(x, axes, weights, epsilon), inputs, data_format)
        return finish_layer(outputs, activation_fn, outputs_collections, opened)


@add_arg_scope
def group_norm(
    inputs: Any,
    groups: int = 32,
    channels_axis: int = -1,
    reduction_axes: Any = (-3, -2),
    center: bool = True,
    scale: bool = True,
    epsilon: float = 1e-6,
    activation_fn: Any = None,
    param_initializers: dict[str, Any] | None = None,
    reuse: Any = None,
    variables_collections: Any = None,
    outputs_collections: Any = None,
    trainable: bool = True,
    scope: Any = None,
    mean_close_to_zero: bool = False,
) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    sizes = sizes_of(inputs)
    axis, *reduced = (given % len(sizes) for given in (channels_axis, *reduction_axes))
    split, trailing = [groups, sizes[axis] // groups], sizes[axis + 1 :]
    with variable_scope(scope, "GroupNorm", reuse=reuse) as opened:
        wanted = {"beta": center, "gamma": scale}
        weights = _norm_weights(
            wanted, [sizes[axis]], inputs.dtype, trainable, variables_collections, param_initializers
        )
        weights = {role: tf.reshape(weight, split + [1] * len(trailing)) for role, weight in weights.items()}
        axes = [axis + 1, *(other + (other > axis) for other in reduced)]
        outputs = standardize(tf.reshape(inputs, sizes[:axis] + split + trailing), axes, weights, epsilon)
        return finish_layer(tf.reshape(outputs, sizes), activation_fn, outputs_collections, opened)
