"""Finding variables by name, and the global step."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Mapping
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, get_collection
from tfmigrate.support.replay import remembered
from tfmigrate.support.scopes import get_variable, variable_name
from tfmigrate.support.tree import VariableScope, position


def get_variables(scope: Any = None, suffix: str | None = None, collection: str = "variables") -> list[Any]:
    """The variables whose names start with `scope` and end with `suffix`."""
    pattern = scope.name if isinstance(scope, VariableScope) else scope
    if suffix is not None:
        pattern = f"{pattern or ''}.*{suffix}" + ("" if ":" in suffix else ":")
    return get_collection(collection, pattern)


def get_model_variables(scope: Any = None, suffix: str | None = None) -> list[Any]:
    return get_variables(scope, suffix, GraphKeys.MODEL_VARIABLES)


def get_local_variables(scope: Any = None, suffix: str | None = None) -> list[Any]:
    return get_variables(scope, suffix, GraphKeys.LOCAL_VARIABLES)


def get_trainable_variables(scope: Any = None, suffix: str | None = None) -> list[Any]:
    return get_variables(scope, suffix, GraphKeys.TRAINABLE_VARIABLES)


def get_variables_by_suffix(suffix: str, scope: Any = None) -> list[Any]:
    return get_variables(scope, suffix)


def get_variables_by_name(given_name: str, scope: Any = None) -> list[Any]:
    return get_variables(scope, f"/{given_name}:|^{given_name}:")


def get_unique_variable(var_op_name: str) -> Any:
    for variable in get_variables():
        if variable_name(variable) == var_op_name:
            return variable
    raise ValueError(f"Couldn't find variable {var_op_name}")


def get_variables_to_restore(include: Any = None, exclude: Any = None) -> list[Any]:
    """The variables under the scopes in `include` (by default all) that are under none in `exclude`."""
    if isinstance(include, str) or isinstance(exclude, str):
        raise TypeError("include and exclude must be lists of scopes.")
    excluded = {variable.ref() for scope in exclude or [] for variable in get_variables(scope)}
    included = [variable for scope in ([None] if include is None else include) for variable in get_variables(scope)]
    return [variable for variable in included if variable.ref() not in excluded]


def filter_variables(
    var_list: Any, include_patterns: Any = None, exclude_patterns: Any = None, reg_search: bool = True
) -> list[Any]:
    def matches(variable: Any, patterns: Any) -> bool:
        return any((re.search if reg_search else re.match)(pattern, variable.name) for pattern in patterns)

    included = [variable for variable in var_list if include_patterns is None or matches(variable, include_patterns)]
    return [variable for variable in included if not matches(variable, exclude_patterns or [])]


def setting_for(variable: Any, settings: Mapping[Any, Any] | None, default: Any = None) -> Any:
    """A variable's value in a dictionary whose keys are names, or references such as `variable.ref()`."""
    for key, value in (settings or {}).items():
        if key in (variable.name, variable_name(variable)) if isinstance(key, str) else key.deref() is variable:
            return value
    return default


def get_global_step(graph: Any = None) -> Any:
    """The variable that counts training steps, or None."""
    store = (position() if graph is None else graph.position).store
    marked = [entry.lasting for entry in store.lasting_entries(GraphKeys.GLOBAL_STEP)]
    return remembered(lambda: marked[0] if marked else store.named.get("global_step"))


def create_global_step(graph: Any = None) -> Any:
    if get_global_step(graph) is not None:
        raise ValueError('"global_step" already exists.')
    keys = [GraphKeys.GLOBAL_VARIABLES, GraphKeys.GLOBAL_STEP]
    with contextlib.nullcontext() if graph is None else graph.as_default():
        return get_variable("global_step", [], tf.int64, tf.zeros, trainable=False, collections=keys)


def get_or_create_global_step(graph: Any = None) -> Any:
    step = get_global_step(graph)
    return create_global_step(graph) if step is None else step


def analyze_vars(variables: Any, print_info: bool = False) -> tuple[int, int]:
    """The number of elements and of bytes in `variables`; `print_info` also lists them."""
    lines = ["---------", "Variables: name (type shape) [size]", "---------"]
    elements = size = 0
    for variable in variables:
        count, shape = variable.shape.num_elements(), "x".join(map(str, variable.shape))
        # TF1's variables had reference types, and its list shows them.
        kind = variable.dtype.name + "_ref"
        lines.append(f"{variable.name} ({kind} {shape}) [{count}, bytes: {count * variable.dtype.size}]")
        elements, size = elements + count, size + count * variable.dtype.size
    if print_info:
        print(*lines, f"Total size of variables: {elements}", f"Total bytes of variables: {size}", sep="\n")
    return elements, size
