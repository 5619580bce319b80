"""Recurrent cells with TF1's gate order, forget bias, state layout and variable names, none of which Keras kept."""

from typing import Any, NamedTuple

import tensorflow as tf

from tfmigrate.support.changed_ops import dropout_keeping, xw_plus_b
from tfmigrate.support.initializers import constant_initializer, ones_initializer, zeros_initializer
from tfmigrate.support.layer_base import Layer, activation_function
from tfmigrate.support.scopes import get_variable, get_variable_scope, variable_scope
from tfmigrate.support.slim_normalization import standardize


class LSTMStateTuple(NamedTuple):
    c: Any
    h: Any

    @property
    def dtype(self) -> tf.DType:
        return self.c.dtype


def zero_batches(sizes: Any, batch_size: Any, dtype: Any) -> Any:
    """A batch of zeros for each size, an integer or a TensorShape, in a nest."""
    batch = batch_size[0] if tf.is_tensor(batch_size) and batch_size.shape.rank == 1 else batch_size

    def zeros(size: Any) -> tf.Tensor:
        return tf.zeros([batch, *tf.TensorShape(size).as_list()], dtype)

    return tf.nest.map_structure(zeros, sizes)


class RNNCell(Layer):
    """Maps inputs and a state to outputs and the next state.

    A subclass gives `state_size` and `output_size`, and overrides either `call` or `__call__`.
    """

    state_size: Any
    output_size: Any

    def __call__(self, inputs: Any, state: Any, scope: Any = None) -> Any:  # type: ignore[override]
        # Reopening the current scope means that cells of one class are not numbered, and so can share variables.
        with variable_scope(scope or get_variable_scope(), custom_getter=self._get_and_own) as opened:
            return super().__call__(inputs, state, scope=opened if scope else None)

    def zero_state(self, batch_size: Any, dtype: Any) -> Any:
        return zero_batches(self.state_size, batch_size, dtype)

    def get_initial_state(self, inputs: Any = None, batch_size: Any = None, dtype: Any = None) -> Any:
        if inputs is not None:
            batch_size, dtype = tf.shape(inputs)[0], inputs.dtype
        return self.zero_state(batch_size, dtype)

    def _get_and_own(self, getter: Any, *args: Any, **kwargs: Any) -> Any:
        variable = getter(*args, **kwargs)
        self._own(variable)
        return variable


class LayerRNNCell(RNNCell):
    """A cell that creates its variables in `build`. Unnamed ones are numbered, as other layers are."""

    def __call__(self, inputs: Any, state: Any, scope: Any = None, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        return Layer.__call__(self, inputs, state, *args, scope=scope, **kwargs)


class BasicRNNCell(LayerRNNCell):
    def __init__(
        self,
        num_units: int,
        activation: Any = None,
        reuse: Any = None,
        name: str | None = None,
        dtype: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(name=name, dtype=dtype, _reuse=reuse, **kwargs)
        self._num_units, self._activation = int(num_units), activation_function(activation) or tf.tanh

    @property
    def state_size(self) -> Any:
        return self._num_units

    @property
    def output_size(self) -> Any:
        return self._num_units

    def build(self, input_shape: tf.TensorShape) -> None:
        self._kernel = self.add_weight("kernel", [input_shape[-1] + self._num_units, self._num_units])
        self._bias = self.add_weight("bias", [self._num_units], initializer=zeros_initializer)

    def call(self, inputs: tf.Tensor, state: Any) -> Any:
        output = self._activation(xw_plus_b(tf.concat([inputs, state], 1), self._kernel, self._bias))
        return output, output


class GRUCell(BasicRNNCell):
    def __init__(
        self,
        num_units: int,
        activation: Any = None,
        reuse: Any = None,
        kernel_initializer: Any = None,
        bias_initializer: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(num_units, activation, reuse, *args, **kwargs)
        self._kernel_initializer, self._bias_initializer = kernel_initializer, bias_initializer

    def build(self, input_shape: tf.TensorShape) -> None:
        def affine(name: str, size: int, default_bias: Any) -> tuple[Any, Any]:
            shape = [input_shape[-1] + self._num_units, size]
            kernel = self.add_weight(f"{name}/kernel", shape, initializer=self._kernel_initializer)
            return kernel, self.add_weight(f"{name}/bias", [size], initializer=self._bias_initializer or default_bias)

        self._gate_kernel, self._gate_bias = affine("gates", 2 * self._num_units, ones_initializer)
        self._candidate_kernel, self._candidate_bias = affine("candidate", self._num_units, zeros_initializer)

    def call(self, inputs: tf.Tensor, state: Any) -> Any:
        gates = tf.sigmoid(xw_plus_b(tf.concat([inputs, state], 1), self._gate_kernel, self._gate_bias))
        reset, update = tf.split(gates, 2, axis=1)
        candidate = xw_plus_b(tf.concat([inputs, reset * state], 1), self._candidate_kernel, self._candidate_bias)
        output = update * state + (1 - update) * self._activation(candidate)
        return output, output


class LSTMCell(BasicRNNCell):
    """The kernel's columns are the input gate, the candidate, the forget gate and the output gate."""

    _peephole_order = "fio"

    def __init__(
        self,
        num_units: int,
        use_peepholes: bool = False,
        cell_clip: Any = None,
        initializer: Any = None,
        num_proj: int | None = None,
        proj_clip: Any = None,
        num_unit_shards: None = None,
        num_proj_shards: None = None,
        forget_bias: Any = 1.0,
        state_is_tuple: bool = True,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        if num_unit_shards or num_proj_shards:
            raise NotImplementedError("Sharded variables are not supported")
        super().__init__(num_units, *args, **kwargs)
        self._use_peepholes, self._cell_clip, self._initializer = bool(use_peepholes), cell_clip, initializer
        self._num_proj, self._proj_clip = num_proj, proj_clip
        self._forget_bias, self._state_is_tuple = forget_bias, state_is_tuple

    @property
    def state_size(self) -> Any:
        sizes = LSTMStateTuple(self._num_units, self._num_proj or self._num_units)
        return sizes if self._state_is_tuple else sum(sizes)

    @property
    def output_size(self) -> Any:
        return self._num_proj or self._num_units

    def build(self, input_shape: tf.TensorShape) -> None:
        def weight(name: str, *shape: int) -> Any:
            return self.add_weight(name, shape, initializer=self._initializer)

        units = self._num_units
        self._kernel = weight("kernel", input_shape[-1] + (self._num_proj or units), 4 * units)
        self._bias = self.add_weight("bias", [4 * units], initializer=zeros_initializer)
        self._peepholes = {gate: weight(f"w_{gate}_diag", units) for gate in self._peephole_order * self._use_peepholes}
        if self._num_proj:
            self._proj_kernel = weight("projection/kernel", units, self._num_proj)

    def call(self, inputs: tf.Tensor, state: Any) -> Any:
        c, h = state if self._state_is_tuple else (state[:, : self._num_units], state[:, self._num_units :])
        i, j, f, o = tf.split(xw_plus_b(tf.concat([inputs, h], 1), self._kernel, self._bias), 4, axis=1)
        c = self._gate("f", f + self._forget_bias, c) * c + self._gate("i", i, c) * self._activation(j)
        c = self._clip_cell(c)
        h = self._gate("o", o, c) * self._activation(c)
        if self._num_proj:
            h = _clip_magnitude(tf.matmul(h, self._proj_kernel), self._proj_clip)
        return h, LSTMStateTuple(c, h) if self._state_is_tuple else tf.concat([c, h], 1)

    def _gate(self, name: str, logits: tf.Tensor, c: tf.Tensor) -> tf.Tensor:
        return tf.sigmoid(logits + self._peepholes[name] * c if self._use_peepholes else logits)

    def _clip_cell(self, c: tf.Tensor) -> tf.Tensor:
        return _clip_magnitude(c, self._cell_clip)


def _clip_magnitude(values: tf.Tensor, limit: Any) -> tf.Tensor:
    return values if limit is None else tf.clip_by_value(values, -limit, limit)


class BasicLSTMCell(LSTMCell):
    def __init__(
        self,
        num_units: int,
        forget_bias: Any = 1.0,
        state_is_tuple: bool = True,
        activation: Any = None,
        reuse: Any = None,
        name: str | None = None,
        dtype: Any = None,
        **kwargs: Any,
    ) -> None:
        kwargs.update(activation=activation, reuse=reuse, name=name, dtype=dtype)
        super().__init__(num_units, forget_bias=forget_bias, state_is_tuple=state_is_tuple, **kwargs)


class LSTMBlockCell(LSTMCell):
    _peephole_order = "ifo"

    def __init__(
        self,
        num_units: int,
        forget_bias: float = 1.0,
        cell_clip: float | None = None,
        use_peephole: bool = False,
        dtype: Any = None,
        reuse: Any = None,
        name: str = "lstm_cell",
    ) -> None:
        limit = cell_clip if cell_clip and cell_clip > 0 else None
        super().__init__(num_units, use_peephole, limit, forget_bias=forget_bias, reuse=reuse, name=name, dtype=dtype)

    def _clip_cell(self, c: tf.Tensor) -> tf.Tensor:
        if self._cell_clip is None:
            return c
        # The gradient of TF1's fused kernel ignored the clipping.
        return tf.stop_gradient(super()._clip_cell(c)) + (c - tf.stop_gradient(c))


class LayerNormBasicLSTMCell(RNNCell):
    def __init__(
        self,
        num_units: int,
        forget_bias: Any = 1.0,
        input_size: int | None = None,
        activation: Any = tf.tanh,
        layer_norm: bool = True,
        norm_gain: float = 1.0,
        norm_shift: float = 0.0,
        dropout_keep_prob: Any = 1.0,
        dropout_prob_seed: int | None = None,
        reuse: Any = None,
    ) -> None:
        super().__init__(_reuse=reuse)
        self.state_size, self.output_size = LSTMStateTuple(num_units, num_units), num_units
        self._forget_bias, self._activation, self._layer_norm = forget_bias, activation, layer_norm
        self._norm_starts = {"gamma": norm_gain, "beta": norm_shift}
        self._keep_prob, self._seed = dropout_keep_prob, dropout_prob_seed

    def call(self, inputs: tf.Tensor, state: Any) -> Any:
        c, h = state
        joined = tf.concat([inputs, h], 1)
        gates = tf.matmul(joined, get_variable("kernel", [joined.shape[-1], 4 * self.output_size], joined.dtype))
        if not self._layer_norm:
            gates += get_variable("bias", [4 * self.output_size], joined.dtype)
        i, j, f, o = map(self._norm, tf.split(gates, 4, axis=1), ("input", "transform", "forget", "output"))
        candidate = dropout_keeping(self._activation(j), self._keep_prob, seed=self._seed)
        c = self._norm(c * tf.sigmoid(f + self._forget_bias) + tf.sigmoid(i) * candidate, "state")
        h = self._activation(c) * tf.sigmoid(o)
        return h, LSTMStateTuple(c, h)

    def _norm(self, values: tf.Tensor, scope: str) -> tf.Tensor:
        if not self._layer_norm:
            return values
        weights = {
            role: get_variable(f"{scope}/{role}", [self.output_size], values.dtype, constant_initializer(start))
            for role, start in self._norm_starts.items()
        }
        return standardize(values, [1], weights, 1e-12)


class NASCell(LayerRNNCell):
    """The cell of Zoph and Le, "Neural Architecture Search with Reinforcement Learning"."""

    def __init__(
        self, num_units: int, num_proj: int | None = None, use_bias: bool = False, reuse: Any = None, **kwargs: Any
    ) -> None:
        super().__init__(_reuse=reuse, **kwargs)
        self._num_units, self._num_proj, self._use_bias = num_units, num_proj, use_bias
        self.output_size = num_proj or num_units
        self.state_size = LSTMStateTuple(num_units, self.output_size)

    def build(self, input_shape: tf.TensorShape) -> None:
        width = 8 * self._num_units
        self.recurrent_kernel = self.add_weight("recurrent_kernel", [self.output_size, width])
        self.kernel = self.add_weight("kernel", [input_shape[-1], width])
        self.bias = self.add_weight("bias", [width], initializer=zeros_initializer) if self._use_bias else 0
        if self._num_proj:
            self.projection_weights = self.add_weight("projection_weights", [self._num_units, self._num_proj])

    def call(self, inputs: tf.Tensor, state: Any) -> Any:
        c, h = state
        x = tf.split(tf.matmul(inputs, self.kernel), 8, axis=1)
        m = tf.split(tf.matmul(h, self.recurrent_kernel) + self.bias, 8, axis=1)
        first = tf.tanh(tf.sigmoid(x[0] + m[0]) * tf.nn.relu(x[1] + m[1]))
        second = tf.tanh(tf.sigmoid(x[2] + m[2]) + tf.nn.relu(x[3] * m[3]))
        third = tf.tanh(tf.tanh(x[4] + m[4]) * tf.sigmoid(x[5] + m[5]))
        fourth = tf.sigmoid(tf.tanh(x[6] + m[6]) + tf.sigmoid(x[7] + m[7]))
        c = tf.tanh(first + c) * second
        h = tf.tanh(c * tf.tanh(third + fourth))
        if self._num_proj:
            h = tf.matmul(h, self.projection_weights)
        return h, LSTMStateTuple(c, h)


class ConvLSTMCell(RNNCell):
    """An LSTM over images or volumes, whose gates are convolutions."""

    def __init__(
        self,
        conv_ndims: int,
        input_shape: list[int],
        output_channels: int,
        kernel_shape: list[int],
        use_bias: bool = True,
        skip_connection: bool = False,
        forget_bias: float = 1.0,
        initializers: Any = None,
        name: str = "conv_lstm_cell",
    ) -> None:
        super().__init__(name=name)
        self._kernel_shape, self._use_bias, self._forget_bias = kernel_shape, use_bias, forget_bias
        self._channels, self._skips = output_channels, skip_connection
        area = tf.TensorShape(input_shape).with_rank(conv_ndims + 1)[:-1]
        self.state_size = LSTMStateTuple(area + [output_channels], area + [output_channels])
        self.output_size = area + [output_channels + input_shape[-1] * skip_connection]

    def call(self, inputs: tf.Tensor, state: Any) -> Any:
        c, h = state
        joined, width = tf.concat([inputs, h], -1), 4 * self._channels
        kernel = get_variable("kernel", [*self._kernel_shape, joined.shape[-1], width], joined.dtype)
        gates = tf.nn.convolution(joined, kernel, padding="SAME")
        if self._use_bias:
            gates += get_variable("biases", [width], joined.dtype, zeros_initializer)
        i, j, f, o = tf.split(gates, 4, axis=-1)
        c = tf.sigmoid(f + self._forget_bias) * c + tf.sigmoid(i) * tf.tanh(j)
        h = tf.tanh(c) * tf.sigmoid(o)
        h = tf.concat([h, inputs], -1) if self._skips else h
        return h, LSTMStateTuple(c, h)


def Conv2DLSTMCell(name: str = "conv_2d_lstm_cell", **kwargs: Any) -> ConvLSTMCell:
    return ConvLSTMCell(2, name=name, **kwargs)
