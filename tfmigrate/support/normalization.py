"""Batch normalization whose moving statistics change only when its updates are performed."""

from collections.abc import Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, add_to_collection
from tfmigrate.support.initializers import ones_initializer, zeros_initializer
from tfmigrate.support.layer_base import Layer
from tfmigrate.support.layer_ops import branch_on
from tfmigrate.support.updates import later


def fused_batch_norm(
    x: Any,
    scale: Any,
    offset: Any,
    mean: Any = None,
    variance: Any = None,
    epsilon: float = 0.001,
    data_format: str = "NHWC",
    is_training: bool = True,
    name: str | None = None,
) -> tuple[tf.Tensor, ...]:
    """The outputs, mean and variance. The batch variance has the factor n/(n-1), and epsilon has a lower limit."""
    statistics: dict[str, Any] = {"mean": [], "variance": []} if is_training else {"mean": mean, "variance": variance}
    options = {"epsilon": max(epsilon, 1.001e-5), "data_format": data_format, "is_training": is_training}
    return tuple(tf.raw_ops.FusedBatchNormV3(x=x, scale=scale, offset=offset, **statistics, **options)[:3])


def _fused_normalize(inputs: tf.Tensor, axis: int, gamma: Any, beta: Any, moving: Any, epsilon: float) -> Any:
    size = inputs.shape[axis]
    outputs, mean, variance = fused_batch_norm(
        inputs if inputs.shape.rank == 4 else tf.reshape(inputs, [-1, 1, 1, size]),
        tf.ones([size]) if gamma is None else gamma,
        tf.zeros([size]) if beta is None else beta,
        mean=moving and moving[0],
        variance=moving and moving[1],
        epsilon=epsilon,
        data_format="NCHW" if (inputs.shape.rank, axis) == (4, 1) else "NHWC",
        is_training=not moving,
    )
    return outputs if inputs.shape.rank == 4 else tf.reshape(outputs, [-1, size]), mean, variance


def _plain_normalize(inputs: tf.Tensor, axes: Sequence[int], gamma: Any, beta: Any, moving: Any, epsilon: Any) -> Any:
    others = [axis for axis in range(inputs.shape.rank) if axis not in axes]
    shape = [size if axis in axes else 1 for axis, size in enumerate(inputs.shape)]
    precise = tf.cast(inputs, statistics_dtype(inputs.dtype))
    mean, variance = moving or tf.nn.moments(precise, others, keepdims=len(axes) > 1)
    parts = [None if x is None else tf.cast(tf.reshape(x, shape), inputs.dtype) for x in (mean, variance, beta, gamma)]
    return tf.nn.batch_normalization(inputs, *parts, epsilon), mean, variance


def statistics_dtype(dtype: Any) -> tf.DType:
    return tf.float32 if dtype in (tf.float16, tf.bfloat16) else dtype


def move_towards(variable: tf.Variable, value: tf.Tensor, momentum: Any, training: Any) -> tf.Variable:
    step = tf.cast(1.0 - momentum, variable.dtype) * tf.cast(tf.cast(training, tf.bool), variable.dtype)
    return variable.assign_sub((variable - value) * step)


def normalize_batch(
    inputs: tf.Tensor, axes: Sequence[int], weights: dict[str, Any], epsilon: Any, training: Any, fused: bool
) -> tuple[tf.Tensor, list[tuple[tf.Variable, tf.Tensor]]]:
    """The outputs, and each moving statistic with the value it should move towards (none if never training)."""
    gamma, beta = weights.get("gamma"), weights.get("beta")
    moving = [weights["moving_mean"], weights["moving_variance"]]

    def normalize(statistics: Any) -> Any:
        if fused:
            return _fused_normalize(inputs, axes[0], gamma, beta, statistics, epsilon)
        return _plain_normalize(inputs, axes, gamma, beta, statistics, epsilon)

    def infer() -> Any:
        statistics = [tf.convert_to_tensor(variable) for variable in moving]
        return normalize(statistics)[0], *statistics

    outputs, *targets = branch_on(training, lambda: normalize(None), infer)
    outputs.set_shape(inputs.shape)
    return outputs, list(zip(moving, targets, strict=True)) if tf.is_tensor(training) or training else []


class BatchNormalization(Layer):
    """Adds the updates of its moving statistics to `GraphKeys.UPDATE_OPS`."""

    gamma: Any
    beta: Any
    moving_mean: tf.Variable
    moving_variance: tf.Variable

    def __init__(
        self,
        axis: int | list[int] = -1,
        momentum: Any = 0.99,
        epsilon: float = 1e-3,
        center: bool = True,
        scale: bool = True,
        beta_initializer: Any = zeros_initializer,
        gamma_initializer: Any = ones_initializer,
        moving_mean_initializer: Any = zeros_initializer,
        moving_variance_initializer: Any = ones_initializer,
        beta_regularizer: Any = None,
        gamma_regularizer: Any = None,
        beta_constraint: Any = None,
        gamma_constraint: Any = None,
        renorm: bool = False,
        renorm_clipping: Any = None,
        renorm_momentum: float = 0.99,
        fused: bool | None = None,
        trainable: bool = True,
        virtual_batch_size: None = None,
        adjustment: None = None,
        name: str | None = None,
        **kwargs: Any,
    ) -> None:
        if renorm or virtual_batch_size or adjustment:
            raise NotImplementedError("renorm, virtual_batch_size and adjustment are not supported")
        super().__init__(trainable, name, **kwargs)
        self.axis = [axis] if isinstance(axis, int) else list(axis)
        self.momentum, self.epsilon, self.fused = momentum, epsilon, fused is None or fused
        self._options = {  # the last arguments of add_weight, in the order of creation
            "gamma": (gamma_initializer, gamma_regularizer, True, gamma_constraint) if scale else None,
            "beta": (beta_initializer, beta_regularizer, True, beta_constraint) if center else None,
            "moving_mean": (moving_mean_initializer, None, False),
            "moving_variance": (moving_variance_initializer, None, False),
        }

    def build(self, input_shape: tf.TensorShape) -> None:
        input_shape = tf.TensorShape(input_shape)
        self.axis = [axis % input_shape.rank for axis in self.axis]
        self.fused = self.fused and input_shape.rank == 4 and self.axis in ([1], [3])
        shape = [size if axis in self.axis else 1 for axis, size in enumerate(input_shape)]
        shape = shape if len(self.axis) > 1 else [shape[self.axis[0]]]
        dtype = statistics_dtype(self._dtype)
        for name, options in self._options.items():
            setattr(self, name, options and self.add_weight(name, shape, dtype, *options))
        self.built = True  # also when the program itself calls `build`

    def call(self, inputs: tf.Tensor, training: Any = False) -> tf.Tensor:
        weights = {name: getattr(self, name) for name in self._options}
        outputs, moves = normalize_batch(inputs, self.axis, weights, self.epsilon, training, self.fused)
        for variable, value in moves if self.trainable else []:
            add_to_collection(GraphKeys.UPDATE_OPS, later(move_towards, variable, value, self.momentum, training))
        return outputs


def batch_normalization(
    inputs: Any, *args: Any, training: Any = False, name: Any = None, reuse: Any = None, **kwargs: Any
) -> tf.Tensor:
    """Applies a new `BatchNormalization`, which takes the other arguments."""
    return BatchNormalization(*args, _scope=name, _reuse=reuse, **kwargs)(inputs, training=training)
