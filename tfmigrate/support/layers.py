"""Dense, dropout, flatten and pooling layers with the parameters and variable names of `tf.layers`."""

import functools
from typing import Any

import tensorflow as tf

from tfmigrate.support.initializers import zeros_initializer
from tfmigrate.support.layer_base import Layer, activation_function
from tfmigrate.support.layer_ops import dropout_if, flatten_batch, pool


class KernelLayer(Layer):
    """A linear map, then a bias and an activation. Subclasses give the kernel's shape and the map."""

    def __init__(
        self,
        activation: Any = None,
        use_bias: bool = True,
        kernel_initializer: Any = None,
        bias_initializer: Any = zeros_initializer,
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        activity_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        trainable: bool = True,
        name: str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(trainable, name, activity_regularizer=activity_regularizer, **kwargs)
        self.activation, self.use_bias = activation_function(activation), use_bias
        self._kernel_options = {
            "initializer": kernel_initializer,
            "regularizer": kernel_regularizer,
            "constraint": kernel_constraint,
        }
        self._bias_options = {
            "initializer": bias_initializer,
            "regularizer": bias_regularizer,
            "constraint": bias_constraint,
        }

    def _add_kernel(self, shape: list[int]) -> None:
        self.kernel = self.add_weight("kernel", shape, **self._kernel_options)

    def _add_bias(self, size: int) -> None:
        self.bias = self.add_weight("bias", [size], **self._bias_options) if self.use_bias else None
        self.built = True  # also when the program itself calls `build`

    def _biased(self, outputs: tf.Tensor) -> tf.Tensor:
        return outputs if self.bias is None else tf.nn.bias_add(outputs, self.bias)

    def _activated(self, outputs: tf.Tensor) -> tf.Tensor:
        return outputs if self.activation is None else self.activation(outputs)


class Dense(KernelLayer):
    """Takes `units`, then the parameters of `KernelLayer`."""

    def __init__(self, units: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.units = int(units)

    def build(self, input_shape: tf.TensorShape) -> None:
        self._add_kernel([input_shape[-1], self.units])
        self._add_bias(self.units)

    def compute_output_shape(self, input_shape: Any) -> tf.TensorShape:
        return tf.TensorShape(input_shape)[:-1] + [self.units]

    def call(self, inputs: tf.Tensor) -> tf.Tensor:
        inputs = tf.cast(inputs, self.dtype)
        if inputs.shape.rank == 2:
            return self._activated(self._biased(tf.matmul(inputs, self.kernel)))
        outputs = tf.tensordot(inputs, self.kernel, 1)
        outputs.set_shape([*inputs.shape[:-1], self.units])
        return self._activated(self._biased(outputs))


def dense(inputs: Any, *args: Any, name: Any = None, reuse: Any = None, **kwargs: Any) -> tf.Tensor:
    """Applies a new `Dense`, which takes the other arguments."""
    return Dense(*args, _scope=name, _reuse=reuse, **kwargs)(inputs)


class Dropout(Layer):
    def __init__(
        self, rate: Any = 0.5, noise_shape: Any = None, seed: int | None = None, name: str | None = None, **kwargs: Any
    ) -> None:
        super().__init__(name=name, **kwargs)
        self.rate, self.noise_shape, self.seed = rate, noise_shape, seed

    def call(self, inputs: tf.Tensor, training: Any = False) -> tf.Tensor:
        return dropout_if(training, inputs, self.rate, self.noise_shape, self.seed)


def dropout(
    inputs: Any,
    rate: Any = 0.5,
    noise_shape: Any = None,
    seed: int | None = None,
    training: Any = False,
    name: str | None = None,
) -> tf.Tensor:
    return dropout_if(training, inputs, rate, noise_shape, seed)


class Flatten(Layer):
    def __init__(self, data_format: str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.data_format = data_format

    def call(self, inputs: tf.Tensor) -> tf.Tensor:
        return flatten_batch(inputs, self.data_format)


def flatten(inputs: Any, name: str | None = None, data_format: str = "channels_last") -> tf.Tensor:
    return flatten_batch(inputs, data_format)


def _pooling(
    kind: str,
    rank: int,
    inputs: Any,
    pool_size: Any,
    strides: Any,
    padding: str = "valid",
    data_format: str = "channels_last",
    name: str | None = None,
) -> tf.Tensor:
    return pool(kind, rank, inputs, pool_size, strides, padding, data_format)


class _Pooling(Layer):
    kind: str
    rank: int

    def __init__(
        self,
        pool_size: Any,
        strides: Any,
        padding: str = "valid",
        data_format: str = "channels_last",
        name: str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(name=name, **kwargs)
        self.pool_size, self.strides, self.padding, self.data_format = pool_size, strides, padding, data_format

    def call(self, inputs: tf.Tensor) -> tf.Tensor:
        return pool(self.kind, self.rank, inputs, self.pool_size, self.strides, self.padding, self.data_format)


class MaxPooling1D(_Pooling):
    kind, rank = "max", 1


max_pooling1d = functools.partial(_pooling, "max", 1)


class MaxPooling2D(_Pooling):
    kind, rank = "max", 2


max_pooling2d = functools.partial(_pooling, "max", 2)


class MaxPooling3D(_Pooling):
    kind, rank = "max", 3


max_pooling3d = functools.partial(_pooling, "max", 3)


class AveragePooling1D(_Pooling):
    kind, rank = "average", 1


average_pooling1d = functools.partial(_pooling, "average", 1)


class AveragePooling2D(_Pooling):
    kind, rank = "average", 2


average_pooling2d = functools.partial(_pooling, "average", 2)


class AveragePooling3D(_Pooling):
    kind, rank = "average", 3


average_pooling3d = functools.partial(_pooling, "average", 3)
