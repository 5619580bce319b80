"""Giving variables their initial values again. They have them from the start without this."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import global_variables, local_variables
from tfmigrate.support.tracing import no_result
from tfmigrate.support.updates import Update, group, later


def variables_initializer(var_list: Any, name: str = "init") -> Update:
    """An Update that sets these variables to newly drawn initial values."""
    variables = list(var_list)
    if unknown := [variable.name for variable in variables if not hasattr(variable, "initial")]:
        raise ValueError(f"Only new_variable and get_variable keep the initial value, so {unknown} cannot be reset.")

    def assign_all() -> None:
        for variable in variables:
            variable.initial.draws.clear()
        for variable in variables:
            variable.assign(variable.initial.take())

    def reset() -> Any:
        tf.py_function(assign_all, [], [])  # initializers are Python code, to be run at each call of a tf.function
        return no_result()

    return later(reset)


def global_variables_initializer() -> Update:
    return variables_initializer(global_variables())


def local_variables_initializer() -> Update:
    return variables_initializer(local_variables())


def tables_initializer(name: str = "init_all_tables") -> Update:
    """An Update with nothing left to do: TensorFlow 2 fills a table when it is created."""
    return group()
