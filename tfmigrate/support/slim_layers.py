"""The layers of slim and contrib: ReLU and SAME padding by default, and variables named "weights" and "biases"."""

import functools
from collections.abc import Callable
from typing import Any

import tensorflow as tf

from tfmigrate.support.convolutions import Conv1D, Conv2D, Conv2DTranspose, Conv3D, SeparableConv2D
from tfmigrate.support.initializers import xavier_initializer, zeros_initializer
from tfmigrate.support.layer_ops import (
    channel_axis,
    dropout_if,
    flatten_batch,
    pool,
    sizes_of,
)
from tfmigrate.support.layers import Dense
from tfmigrate.support.scopes import name_scope, variable_scope
from tfmigrate.support.slim_scopes import (
    add_arg_scope,
    add_variable_once,
    collect_named_outputs,
    collections_for,
    model_collections,
    model_variable,
)

_XAVIER = xavier_initializer()


def slim_layer(name: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """`add_arg_scope`, under the name that `repeat_layer` and `stack_layers` put in variable names."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        layer = add_arg_scope(function)
        layer.__name__ = name
        return layer

    return decorate


def finish_layer(outputs: tf.Tensor, activation_fn: Any, outputs_collections: Any, scope: Any) -> tf.Tensor:
    outputs = outputs if activation_fn is None else activation_fn(outputs)
    return collect_named_outputs(outputs_collections, scope.name, outputs)


def _get_under_slim_name(getter: Any, name: str, collections: Any = None, **options: Any) -> Any:
    renamed = {
        "kernel": "weights",
        "bias": "biases",
        "depthwise_kernel": "depthwise_weights",
        "pointwise_kernel": "pointwise_weights",
    }
    scope, slash, last = name.rpartition("/")
    return getter(name=scope + slash + renamed.get(last, last), collections=model_collections(collections), **options)


def _apply_kernel_layer(
    make_layer: Callable[..., Any],
    default_name: str,
    inputs: Any,
    activation_fn: Any = tf.nn.relu,
    normalizer_fn: Any = None,
    normalizer_params: dict[str, Any] | None = None,
    weights_initializer: Any = _XAVIER,
    weights_regularizer: Any = None,
    biases_initializer: Any = zeros_initializer,
    biases_regularizer: Any = None,
    reuse: Any = None,
    variables_collections: Any = None,
    outputs_collections: Any = None,
    trainable: bool = True,
    scope: Any = None,
) -> tf.Tensor:
    """The parameters from `activation_fn` on are the last ones of every layer that has a kernel."""
    with variable_scope(scope, default_name, reuse=reuse, custom_getter=_get_under_slim_name) as opened:
        layer = make_layer(
            use_bias=not normalizer_fn and biases_initializer is not None,
            kernel_initializer=weights_initializer,
            bias_initializer=biases_initializer,
            kernel_regularizer=weights_regularizer,
            bias_regularizer=biases_regularizer,
            trainable=trainable,
            _scope=opened,
        )
        outputs = layer(tf.convert_to_tensor(inputs))
        for variable in layer.variables:
            for collection in collections_for(variables_collections, "biases" if variable is layer.bias else "weights"):
                add_variable_once(collection, variable)
        if normalizer_fn is not None:
            outputs = normalizer_fn(outputs, **(normalizer_params or {}))
        return finish_layer(outputs, activation_fn, outputs_collections, opened)


@add_arg_scope
def fully_connected(inputs: Any, num_outputs: int, *args: Any, **kwargs: Any) -> tf.Tensor:
    return _apply_kernel_layer(functools.partial(Dense, num_outputs), "fully_connected", inputs, *args, **kwargs)


slim_linear = functools.partial(fully_connected, activation_fn=None)
slim_relu = functools.partial(fully_connected, activation_fn=tf.nn.relu)
slim_relu6 = functools.partial(fully_connected, activation_fn=tf.nn.relu6)


def _slim_convolution(
    inputs: Any,
    num_outputs: int,
    kernel_size: Any,
    stride: Any = 1,
    padding: str = "SAME",
    data_format: str | None = None,
    rate: Any = 1,
    *args: Any,
    conv_dims: int | None = None,
    **kwargs: Any,
) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    kind = {3: Conv1D, 4: Conv2D, 5: Conv3D}[len(inputs.shape)]
    make_layer = functools.partial(kind, num_outputs, kernel_size, stride, padding, data_format, rate)
    return _apply_kernel_layer(make_layer, "Conv", inputs, *args, **kwargs)


slim_convolution = slim_layer("convolution")(_slim_convolution)
slim_conv1d = slim_layer("convolution1d")(_slim_convolution)
slim_conv2d = slim_layer("convolution2d")(_slim_convolution)
slim_conv3d = slim_layer("convolution3d")(_slim_convolution)


@slim_layer("convolution2d_transpose")
def slim_conv2d_transpose(
    inputs: Any,
    num_outputs: int,
    kernel_size: Any,
    stride: Any = 1,
    padding: str = "SAME",
    data_format: str = "NHWC",
    *args: Any,
    **kwargs: Any,
) -> tf.Tensor:
    make_layer = functools.partial(Conv2DTranspose, num_outputs, kernel_size, stride, padding, data_format)
    return _apply_kernel_layer(make_layer, "Conv2d_transpose", inputs, *args, **kwargs)


class _DepthwiseConv2D(SeparableConv2D):
    """The first half of a separable convolution."""

    def _add_kernels(self, channels: int) -> None:
        shape = [*self.kernel_size, channels, self.depth_multiplier]
        self.depthwise_kernel = self.add_weight("depthwise_kernel", shape, None, *self._depthwise)
        self.filters = channels * self.depth_multiplier

    def _convolve(self, inputs: tf.Tensor) -> tf.Tensor:
        strides = [1, *self.strides, 1]
        return tf.nn.depthwise_conv2d(
            inputs, self.depthwise_kernel, strides, self.padding.upper(), None, self.dilation_rate
        )


@slim_layer("separable_convolution2d")
def slim_separable_conv2d(
    inputs: Any,
    num_outputs: Any,
    kernel_size: Any,
    depth_multiplier: int = 1,
    stride: Any = 1,
    padding: str = "SAME",
    data_format: str = "NHWC",
    rate: Any = 1,
    *args: Any,
    pointwise_initializer: Any = None,
    **kwargs: Any,
) -> tf.Tensor:
    """With `num_outputs=None` the channels are not mixed."""

    def make_layer(kernel_initializer: Any, kernel_regularizer: Any, **options: Any) -> SeparableConv2D:
        kind = _DepthwiseConv2D if num_outputs is None else SeparableConv2D
        return kind(
            *(num_outputs, kernel_size, stride, padding, data_format, rate, depth_multiplier),
            depthwise_initializer=kernel_initializer,
            pointwise_initializer=pointwise_initializer or kernel_initializer,
            depthwise_regularizer=kernel_regularizer,
            pointwise_regularizer=kernel_regularizer,
            **options,
        )

    return _apply_kernel_layer(make_layer, "SeparableConv2d", inputs, *args, **kwargs)


def _slim_pool(kind: str, rank: int, default_name: str) -> Callable[..., tf.Tensor]:
    def layer(
        inputs: Any,
        kernel_size: Any,
        stride: Any = 2,
        padding: str = "VALID",
        data_format: str | None = None,
        outputs_collections: Any = None,
        scope: str | None = None,
    ) -> tf.Tensor:
        with name_scope(scope, default_name) as name:
            outputs = pool(kind, rank, inputs, kernel_size, stride, padding, data_format)
            return collect_named_outputs(outputs_collections, name, outputs)

    return add_arg_scope(layer)


max_pool2d = _slim_pool("max", 2, "MaxPool2D")
max_pool3d = _slim_pool("max", 3, "MaxPool3D")
avg_pool2d = _slim_pool("average", 2, "AvgPool2D")
avg_pool3d = _slim_pool("average", 3, "AvgPool3D")


@add_arg_scope
def slim_flatten(inputs: Any, outputs_collections: Any = None, scope: str | None = None) -> tf.Tensor:
    with name_scope(scope, "Flatten") as name:
        return collect_named_outputs(outputs_collections, name, flatten_batch(inputs))


@add_arg_scope
def slim_dropout(
    inputs: Any,
    keep_prob: Any = 0.5,
    noise_shape: Any = None,
    is_training: Any = True,
    outputs_collections: Any = None,
    scope: Any = None,
    seed: int | None = None,
) -> tf.Tensor:
    with variable_scope(scope, "Dropout") as opened:
        outputs = tf.identity(dropout_if(is_training, inputs, 1 - keep_prob, noise_shape, seed))
        return collect_named_outputs(outputs_collections, opened.name, outputs)


@add_arg_scope
def slim_softmax(logits: Any, scope: Any = None) -> tf.Tensor:
    with variable_scope(scope, "softmax"):
        return tf.nn.softmax(logits)


@slim_layer("bias_add")
def slim_bias_add(
    inputs: Any,
    activation_fn: Any = None,
    initializer: Any = zeros_initializer,
    regularizer: Any = None,
    reuse: Any = None,
    variables_collections: Any = None,
    outputs_collections: Any = None,
    trainable: bool = True,
    data_format: str = "NHWC",
    scope: Any = None,
) -> tf.Tensor:
    inputs = tf.convert_to_tensor(inputs)
    with variable_scope(scope, "BiasAdd", reuse=reuse) as opened:
        shape, collections = [inputs.shape[channel_axis(data_format)]], collections_for(variables_collections, "biases")
        biases = model_variable("biases", shape, inputs.dtype, initializer, regularizer, trainable, collections)
        return finish_layer(tf.nn.bias_add(inputs, biases, data_format), activation_fn, outputs_collections, opened)


@add_arg_scope
def one_hot_encoding(
    labels: Any,
    num_classes: Any,
    on_value: Any = 1.0,
    off_value: Any = 0.0,
    outputs_collections: Any = None,
    scope: str | None = None,
) -> tf.Tensor:
    with name_scope(scope, "OneHotEncoding") as name:
        return collect_named_outputs(outputs_collections, name, tf.one_hot(labels, num_classes, on_value, off_value))


@add_arg_scope
def maxout(inputs: Any, num_units: int, axis: int = -1, scope: Any = None) -> tf.Tensor:
    shape = sizes_of(tf.convert_to_tensor(inputs))
    group, shape[axis] = shape[axis] // num_units, num_units
    return tf.reduce_max(tf.reshape(inputs, [*shape, group]), -1)


@add_arg_scope
def unit_norm(inputs: Any, dim: int, epsilon: float = 1e-7, scope: Any = None) -> tf.Tensor:
    return inputs / tf.sqrt(epsilon + tf.reduce_sum(tf.square(inputs), dim, keepdims=True))


def embed_sequence(
    ids: Any,
    vocab_size: int | None = None,
    embed_dim: int | None = None,
    unique: bool = False,
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool = True,
    scope: Any = None,
    reuse: Any = None,
) -> tf.Tensor:
    with variable_scope(scope, "EmbedSequence", reuse=reuse):
        embeddings = model_variable(
            "embeddings", [vocab_size, embed_dim], initializer=initializer, regularizer=regularizer, trainable=trainable
        )
    if not unique:
        return tf.gather(embeddings, ids)
    distinct, places = tf.unique(tf.reshape(ids, [-1]))
    return tf.gather(tf.gather(embeddings, distinct), tf.reshape(places, tf.shape(ids)))
