"""Convolution layers with the parameters, variable names and kernel layouts of `tf.layers`."""

from typing import Any

import tensorflow as tf

from tfmigrate.support.initializers import zeros_initializer
from tfmigrate.support.layer_ops import channel_axis, in_channels_last, per_axis, sizes_of
from tfmigrate.support.layers import KernelLayer


class _Conv(KernelLayer):
    """Takes the parameters below, then those of `KernelLayer`."""

    rank: int

    def __init__(
        self,
        filters: int,
        kernel_size: Any,
        strides: Any = 1,
        padding: str = "valid",
        data_format: str | None = "channels_last",
        dilation_rate: Any = 1,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.filters, self.padding, self.data_format = int(filters or 0), padding.lower(), data_format
        self.kernel_size = tuple(per_axis(kernel_size, self.rank))
        self.strides = tuple(per_axis(strides, self.rank))
        self.dilation_rate = tuple(per_axis(dilation_rate, self.rank))

    def build(self, input_shape: tf.TensorShape) -> None:
        self._add_kernels(tf.TensorShape(input_shape).with_rank(self.rank + 2)[channel_axis(self.data_format)])
        self._add_bias(self.filters)

    def call(self, inputs: tf.Tensor) -> tf.Tensor:
        return self._activated(in_channels_last(lambda x: self._biased(self._convolve(x)), inputs, self.data_format))

    def _add_kernels(self, channels: int) -> None:
        self._add_kernel([*self.kernel_size, channels, self.filters])

    def _convolve(self, inputs: tf.Tensor) -> tf.Tensor:
        padding = self.padding.upper()
        if padding == "CAUSAL" and self.rank == 1:
            reach = self.dilation_rate[0] * (self.kernel_size[0] - 1)
            inputs, padding = tf.pad(inputs, [[0, 0], [reach, 0], [0, 0]]), "VALID"
        return tf.nn.convolution(inputs, self.kernel, self.strides, padding, dilations=self.dilation_rate)


class _ConvTranspose(_Conv):
    def __init__(
        self,
        filters: int,
        kernel_size: Any,
        strides: Any = 1,
        padding: str = "valid",
        data_format: str | None = "channels_last",
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(filters, kernel_size, strides, padding, data_format, 1, *args, **kwargs)

    def _add_kernels(self, channels: int) -> None:
        self._add_kernel([*self.kernel_size, self.filters, channels])

    def _convolve(self, inputs: tf.Tensor) -> tf.Tensor:
        batch, *sizes, _ = sizes_of(inputs)
        grown = [
            size * stride + (max(window - stride, 0) if self.padding == "valid" else 0)
            for size, stride, window in zip(sizes, self.strides, self.kernel_size, strict=True)
        ]
        shape = [batch, *grown, self.filters]
        outputs = tf.nn.conv_transpose(inputs, self.kernel, tf.stack(shape), self.strides, self.padding.upper())
        outputs.set_shape([None if tf.is_tensor(size) else size for size in shape])
        return outputs


class SeparableConv2D(_Conv):
    """A convolution of each channel by itself, then a 1x1 convolution that mixes the channels."""

    rank = 2

    def __init__(
        self,
        filters: int,
        kernel_size: Any,
        strides: Any = 1,
        padding: str = "valid",
        data_format: str | None = "channels_last",
        dilation_rate: Any = 1,
        depth_multiplier: int = 1,
        activation: Any = None,
        use_bias: bool = True,
        depthwise_initializer: Any = None,
        pointwise_initializer: Any = None,
        bias_initializer: Any = zeros_initializer,
        depthwise_regularizer: Any = None,
        pointwise_regularizer: Any = None,
        *,
        depthwise_constraint: Any = None,
        pointwise_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        geometry = (kernel_size, strides, padding, data_format, dilation_rate)
        super().__init__(filters, *geometry, activation, use_bias, bias_initializer=bias_initializer, **kwargs)
        self.depth_multiplier = depth_multiplier
        self._depthwise = (depthwise_initializer, depthwise_regularizer, True, depthwise_constraint)
        self._pointwise = (pointwise_initializer, pointwise_regularizer, True, pointwise_constraint)

    def _add_kernels(self, channels: int) -> None:
        depthwise_shape = [*self.kernel_size, channels, self.depth_multiplier]
        pointwise_shape = [1, 1, channels * self.depth_multiplier, self.filters]
        self.depthwise_kernel = self.add_weight("depthwise_kernel", depthwise_shape, None, *self._depthwise)
        self.pointwise_kernel = self.add_weight("pointwise_kernel", pointwise_shape, None, *self._pointwise)

    def _convolve(self, inputs: tf.Tensor) -> tf.Tensor:
        kernels = (self.depthwise_kernel, self.pointwise_kernel)
        strides = [1, *self.strides, 1]
        return tf.nn.separable_conv2d(inputs, *kernels, strides, self.padding.upper(), dilations=self.dilation_rate)


def separable_conv2d(inputs: Any, *args: Any, name: Any = None, reuse: Any = None, **kwargs: Any) -> tf.Tensor:
    """Applies a new `SeparableConv2D`, which takes the other arguments."""
    return SeparableConv2D(*args, _scope=name, _reuse=reuse, **kwargs)(inputs)


class Conv1D(_Conv):
    rank = 1


def conv1d(inputs: Any, *args: Any, name: Any = None, reuse: Any = None, **kwargs: Any) -> tf.Tensor:
    """Applies a new `Conv1D`, which takes the other arguments."""
    return Conv1D(*args, _scope=name, _reuse=reuse, **kwargs)(inputs)


class Conv2D(_Conv):
    rank = 2


def conv2d(inputs: Any, *args: Any, name: Any = None, reuse: Any = None, **kwargs: Any) -> tf.Tensor:
    """Applies a new `Conv2D`, which takes the other arguments."""
    return Conv2D(*args, _scope=name, _reuse=reuse, **kwargs)(inputs)


class Conv3D(_Conv):
    rank = 3


def conv3d(inputs: Any, *args: Any, name: Any = None, reuse: Any = None, **kwargs: Any) -> tf.Tensor:
    """Applies a new `Conv3D`, which takes the other arguments."""
    return Conv3D(*args, _scope=name, _reuse=reuse, **kwargs)(inputs)


class Conv2DTranspose(_ConvTranspose):
    rank = 2


def conv2d_transpose(inputs: Any, *args: Any, name: Any = None, reuse: Any = None, **kwargs: Any) -> tf.Tensor:
    """Applies a new `Conv2DTranspose`, which takes the other arguments."""
    return Conv2DTranspose(*args, _scope=name, _reuse=reuse, **kwargs)(inputs)


class Conv3DTranspose(_ConvTranspose):
    rank = 3


def conv3d_transpose(inputs: Any, *args: Any, name: Any = None, reuse: Any = None, **kwargs: Any) -> tf.Tensor:
    """Applies a new `Conv3DTranspose`, which takes the other arguments."""
    return Conv3DTranspose(*args, _scope=name, _reuse=reuse, **kwargs)(inputs)
