"""Exponential moving averages of variables and tensors."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import (
    GraphKeys,
    add_to_collection,
    global_variables,
    moving_average_variables,
    trainable_variables,
)
from tfmigrate.support.replay import remembered
from tfmigrate.support.scopes import create_slot, variable_name
from tfmigrate.support.tracing import no_result


def assign_moving_average(variable: Any, value: Any, decay: Any, zero_debias: bool = True, name: Any = None) -> Any:
    """Move `variable` towards `value`; `zero_debias` makes up for its having started at zero."""
    weight = tf.cast(1.0 - decay, variable.dtype)
    if not zero_debias:
        return tf.convert_to_tensor(variable.assign_sub((variable - value) * weight))
    if not hasattr(variable, "debiasing"):
        variable.debiasing = (
            create_slot(variable_name(variable), "biased", lambda: tf.zeros_like(variable)),
            create_slot(variable_name(variable), "local_step", lambda: tf.zeros([], variable.dtype)),
        )
    biased, steps = variable.debiasing
    average = biased.assign_sub((biased - value) * weight) / (1 - (1 - weight) ** steps.assign_add(1))
    return tf.convert_to_tensor(variable.assign(average))


class ExponentialMovingAverage:
    """Keeps an average of each variable or tensor that `apply` is given, in "<name>/ExponentialMovingAverage"."""

    def __init__(
        self, decay: Any, num_updates: Any = None, zero_debias: bool = False, name: str = "ExponentialMovingAverage"
    ) -> None:
        self._decay, self._num_updates, self._zero_debias, self.name = decay, num_updates, zero_debias, name
        self._averages: dict[Any, Any] = remembered(dict)

    def _new_average(self, value: Any) -> Any:
        if isinstance(value, tf.Variable):
            add_to_collection(GraphKeys.MOVING_AVERAGE_VARIABLES, value)
            return create_slot(variable_name(value), self.name, lambda: value.read_value())
        return remembered(lambda: create_slot(value.op.name, self.name, lambda: tf.zeros(value.shape, value.dtype)))

    def apply(self, var_list: Any = None) -> Any:
        """Update the averages now, creating those that are new."""
        values = trainable_variables() if var_list is None else list(var_list)
        for value in values:
            if not value.dtype.is_floating:
                raise TypeError(f"The variables must be half, float, or double: {value.name}")
            if value.ref() not in self._averages:
                self._averages[value.ref()] = self._new_average(value)
        decay = tf.convert_to_tensor(self._decay)
        if self._num_updates is not None:
            count = tf.cast(self._num_updates, tf.float32)
            decay = tf.minimum(decay, (1 + count) / (10 + count))
        for value in values:
            zero_debias = self._zero_debias and not isinstance(value, tf.Variable)
            assign_moving_average(self._averages[value.ref()], value, decay, zero_debias)
        return no_result()

    def average(self, var: Any) -> Any:
        """The variable that holds the average, or None."""
        if isinstance(var, tf.Variable):
            return self._averages.get(var.ref())
        return remembered(lambda: self._averages.get(var.ref()))  # a later trace has other tensors, and may not `apply`

    def average_name(self, var: Any) -> str:
        average = self.average(var)
        return f"{variable_name(var)}/{self.name}" if average is None else variable_name(average)

    def variables_to_restore(self, moving_avg_variables: Any = None) -> dict[str, Any]:
        """Checkpoint names for a Saver that loads the averages into the variables themselves."""
        if moving_avg_variables is None:
            moving_avg_variables = trainable_variables() + moving_average_variables()
        by_name = {self.average_name(variable): variable for variable in moving_avg_variables}
        averaged = {variable.ref() for variable in by_name.values()}
        for variable in global_variables():
            if variable.ref() not in averaged:
                by_name.setdefault(variable_name(variable), variable)
        return by_name
