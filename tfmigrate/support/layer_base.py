"""The base class of layers and recurrent cells: it names their variables as TF1 did."""

import copy
import functools
import inspect
import re
from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, add_regularization, add_to_collection
from tfmigrate.support.initializers import variance_scaling_initializer
from tfmigrate.support.random_streams import with_own_python_random
from tfmigrate.support.replay import remembered
from tfmigrate.support.scopes import get_variable, name_scope, unique_scope_name, variable_name, variable_scope
from tfmigrate.support.tracing import current_trace
from tfmigrate.support.tree import position


def activation_function(activation: Any) -> Any:
    if activation == "hard_sigmoid":  # Keras 3's has the slope 1/6
        return lambda x: tf.clip_by_value(0.2 * x + 0.5, 0.0, 1.0)
    return tf.keras.activations.get(activation) if isinstance(activation, str) else activation


def _get_named_initializer(name: str) -> Any:
    """Keras 3's random initializers ignore `tf.random.set_seed`, so those of the Glorot and He family are replaced."""
    initializer = with_own_python_random(tf.keras.initializers.get)(name)
    if isinstance(initializer, tf.keras.initializers.VarianceScaling):
        return variance_scaling_initializer(initializer.scale, initializer.mode, initializer.distribution)
    return initializer


def _default_layer_name(class_name: str) -> str:
    """BasicLSTMCell gives basic_lstm_cell, and Conv2DTranspose gives conv2d_transpose."""
    name = re.sub(r"(?<=.)(?=[A-Z][a-z0-9])|(?<=[a-z])(?=[A-Z])", "_", class_name).lower()
    return "private" + name if name.startswith("_") else name


class Layer(tf.Module):  # type: ignore[misc]
    """Takes a variable scope and runs `build` on its first call; every call then runs `call` in that scope."""

    def __init__(
        self,
        trainable: bool = True,
        name: str | None = None,
        dtype: Any = None,
        *,
        activity_regularizer: Any = None,
        input_shape: Any = None,
        _scope: Any = None,
        _reuse: Any = None,
    ) -> None:
        super().__init__("layer")
        self._name = name or _default_layer_name(type(self).__name__)
        self.trainable, self.activity_regularizer, self.built = trainable, activity_regularizer, False
        self._dtype, self._reuse = dtype, _reuse
        self._weights: list[Any] = []
        self._weight_penalties: list[Any] = []
        self._activity_penalties: list[tuple[Any, tf.Tensor]] = []  # each with the trace that computed it
        self._scope: Any = None
        if _scope:
            self._take_scope(_scope)

    def build(self, input_shape: Any) -> None:
        """Subclasses create their variables here, with `add_weight`."""

    def call(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError

    def __call__(self, inputs: Any, *args: Any, scope: Any = None, **kwargs: Any) -> Any:
        inputs = tf.nest.map_structure(lambda x: tf.constant(x) if isinstance(x, np.ndarray) else x, inputs)
        self._take_scope(scope)
        with self._reopened_scope() as opened, name_scope(opened.original_name_scope):
            if not self.built:
                self._dtype = self._dtype or getattr(tf.nest.flatten(inputs)[0], "dtype", None)
                self.build(tf.nest.map_structure(lambda x: getattr(x, "shape", None), inputs))
                self.built = True
            if "scope" in inspect.signature(self.call).parameters:
                kwargs["scope"] = opened
            outputs = self.call(inputs, *args, **kwargs)
            if self.activity_regularizer:
                penalty = self.activity_regularizer(outputs)
                penalty /= tf.cast(tf.shape(outputs)[0], penalty.dtype)
                add_to_collection(GraphKeys.REGULARIZATION_LOSSES, penalty)
                trace = current_trace()
                earlier = [item for item in self._activity_penalties if trace is not None and item[0] is trace]
                self._activity_penalties = [*earlier, (trace, penalty)]
        return outputs

    def apply(self, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        return self(inputs, *args, **kwargs)

    def add_weight(
        self,
        name: str,
        shape: Any,
        dtype: Any = None,
        initializer: Any = None,
        regularizer: Any = None,
        trainable: bool | None = None,
        constraint: Any = None,
        use_resource: bool | None = None,
        synchronization: Any = None,
        aggregation: Any = None,
        partitioner: None = None,
    ) -> Any:
        if isinstance(initializer, str):
            initializer = _get_named_initializer(initializer)
        if isinstance(regularizer, str):
            regularizer = tf.keras.regularizers.get(regularizer)
        trainable = self.trainable and (trainable is None or trainable)
        self._take_scope(None)
        existing = position().store.shared
        count = len(existing)
        self._dtype = self._dtype or dtype or tf.float32
        with self._reopened_scope():
            dtype = dtype or self._dtype
            variable = get_variable(name, shape, dtype, initializer, trainable=trainable, constraint=constraint)
        # Only the layer that creates a variable regularizes it, on top of its scope's regularizer.
        if regularizer and remembered(lambda: len(existing) > count, variable.name):
            self._weight_penalties.append(functools.partial(regularizer, variable))
            add_regularization(f"{variable_name(variable)}/layer", self._weight_penalties[-1])
        self._own(variable)
        return variable

    add_variable = add_weight

    def count_params(self) -> int:
        return sum(variable.shape.num_elements() for variable in self.variables)

    @property
    def losses(self) -> list[tf.Tensor]:
        """The activity penalties of the calls in this trace, then the penalties of this layer's own variables."""
        penalties = [penalty for trace, penalty in self._activity_penalties if trace is current_trace()]
        penalties += [compute_penalty() for compute_penalty in self._weight_penalties]
        return [penalty for penalty in penalties if penalty is not None]

    @property
    def dtype(self) -> str | None:
        return None if self._dtype is None else str(tf.as_dtype(self._dtype).name)

    @property
    def scope_name(self) -> str:
        return str(self._scope.name)

    @property
    def trainable_variables(self) -> list[Any]:
        return [variable for variable in self._owned() if variable.trainable and self.trainable]

    @property
    def non_trainable_variables(self) -> list[Any]:
        return [variable for variable in self._owned() if not (variable.trainable and self.trainable)]

    @property
    def variables(self) -> list[Any]:
        return [*self.trainable_variables, *self.non_trainable_variables]

    weights, trainable_weights, non_trainable_weights = variables, trainable_variables, non_trainable_variables

    def __deepcopy__(self, memo: dict[int, Any]) -> "Layer":
        """A copy of a layer that was called shares its variables; a copy of one that was not makes its own."""
        twin = memo[id(self)] = object.__new__(type(self))
        for key, value in vars(self).items():
            if not key.startswith("_self_"):  # tf.Module's own bookkeeping
                holds_layers = any(isinstance(leaf, Layer) for leaf in tf.nest.flatten(value))
                setattr(twin, key, copy.deepcopy(value, memo) if holds_layers else value)
        twin._weights, twin._weight_penalties = list(self._weights), list(self._weight_penalties)
        # What counts is the first pass: by a later one, the original may have been called.
        if remembered(lambda: self._scope is None):
            twin._scope, twin._weights, twin._weight_penalties, twin.built = None, [], [], False
        return twin

    def _owned(self) -> list[Any]:
        return self._weights

    def _own(self, variable: Any) -> None:
        if isinstance(variable, tf.Variable) and not any(variable is known for known in self._weights):
            self._weights.append(variable)

    def _take_scope(self, scope: Any) -> None:
        # A layer that has its scope asks too, so that the layers after it get the answers of the first pass.
        numbered = remembered(lambda: None if self._scope or scope or self._reuse else unique_scope_name(self._name))
        if self._scope is None:
            with variable_scope(scope or numbered or self._name) as self._scope:
                pass

    def _reopened_scope(self) -> variable_scope:
        return variable_scope(self._scope, reuse=self.built or self._reuse, auxiliary_name_scope=False)
