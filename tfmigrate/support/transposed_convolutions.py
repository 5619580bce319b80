"""Transposed convolutions whose static shape includes the batch size in `output_shape`."""

from typing import Any

import tensorflow as tf

from tfmigrate.support.layer_ops import infer_static_shape


def _set_output_shape(outputs: tf.Tensor, output_shape: Any) -> tf.Tensor:
    outputs.set_shape(infer_static_shape(output_shape))
    return outputs


def conv_transpose(
    input: Any,
    filters: Any,
    output_shape: Any,
    strides: Any,
    padding: str = "SAME",
    data_format: str | None = None,
    dilations: Any = None,
    name: str | None = None,
) -> tf.Tensor:
    """`tf.nn.conv_transpose` with the static shape `output_shape`."""
    outputs = tf.nn.conv_transpose(input, filters, output_shape, strides, padding, data_format, dilations, name)
    return _set_output_shape(outputs, output_shape)


def conv1d_transpose_op(
    input: Any,
    filters: Any,
    output_shape: Any,
    strides: Any,
    padding: str = "SAME",
    data_format: str | None = "NWC",
    dilations: Any = None,
    name: str | None = None,
) -> tf.Tensor:
    """`tf.nn.conv1d_transpose` with the static shape `output_shape`."""
    outputs = tf.nn.conv1d_transpose(input, filters, output_shape, strides, padding, data_format, dilations, name)
    return _set_output_shape(outputs, output_shape)


def atrous_conv2d_transpose(
    value: Any, filters: Any, output_shape: Any, rate: int, padding: str, name: str | None = None
) -> tf.Tensor:
    """`tf.nn.atrous_conv2d_transpose` with the static shape `output_shape`."""
    outputs = tf.nn.atrous_conv2d_transpose(value, filters, output_shape, rate, padding, name)
    return _set_output_shape(outputs, output_shape)


def conv2d_backprop_input(
    input_sizes: Any,
    filter: Any = None,
    out_backprop: Any = None,
    strides: Any = None,
    padding: Any = None,
    use_cudnn_on_gpu: bool = True,
    data_format: str = "NHWC",
    dilations: Any = None,
    name: str | None = None,
    filters: Any = None,
) -> tf.Tensor:
    """The gradient of `tf.nn.conv2d` with respect to its input, with the static shape `input_sizes`."""
    filter = filters if filter is None else filter
    outputs = tf.nn.conv2d_transpose(out_backprop, filter, input_sizes, strides, padding, data_format, dilations, name)
    return _set_output_shape(outputs, input_sizes)
