"""Variable scopes, name scopes and the functions that create variables under them."""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import functools
import inspect
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, add_regularization, add_to_collections
from tfmigrate.support.initial_values import InitialValue
from tfmigrate.support.initializers import glorot_uniform_initializer
from tfmigrate.support.replay import current_pass, remembered
from tfmigrate.support.tracing import eagerly
from tfmigrate.support.tree import AUTO_REUSE as AUTO_REUSE
from tfmigrate.support.tree import VariableScope, position


def _claim_name(name: str) -> str:
    """A full name that nothing else has; one that ends in a slash is taken as it is."""
    if name.endswith("/"):
        return name[:-1]
    unique = position().unique_name(name)
    return str(remembered(lambda: unique, name))


def _in_name_scope(name: str) -> str:
    return name if name.endswith("/") else position().name_scope + name


@contextlib.contextmanager
def name_scope(name: str | None, default_name: str | None = None, values: Any = None) -> Iterator[str]:
    """Prefix the names of operations and of `new_variable`s. Opening "layer" twice gives "layer_1"."""
    name = default_name if name is None else name
    place = position()
    outer = place.name_scope
    place.name_scope = _claim_name(_in_name_scope(name)) + "/" if name else ""
    try:
        with tf.name_scope(place.name_scope):
            yield place.name_scope
    finally:
        place.name_scope = outer


def get_name_scope() -> str:
    return position().name_scope.removesuffix("/")


def get_variable_scope() -> VariableScope:
    return position().variable_scope


def _in_variable_scope(name: str) -> str:
    prefix = get_variable_scope().name
    return f"{prefix}/{name}" if prefix else name


def unique_scope_name(prefix: str) -> str:
    """`prefix`, or the first of prefix_1, prefix_2... not yet opened under the current variable scope."""
    name, count = prefix, 0
    while _in_variable_scope(name) in position().opened_scopes:
        count += 1
        name = f"{prefix}_{count}"
    return str(remembered(lambda: name, _in_variable_scope(prefix)))


def _chain_getters(inner: Any, outer: Any) -> Any:
    if inner is None or outer is None:
        return inner or outer
    return lambda getter, *args, **kwargs: inner(functools.partial(outer, getter), *args, **kwargs)


class variable_scope:
    """Prefix the names that `get_variable` uses, and say whether it creates variables or shares them."""

    def __init__(
        self,
        name_or_scope: Any,
        default_name: str | None = None,
        values: Any = None,
        initializer: Any = None,
        regularizer: Any = None,
        caching_device: Any = None,
        partitioner: Any = None,
        custom_getter: Any = None,
        reuse: Any = None,
        dtype: Any = None,
        use_resource: Any = None,
        constraint: Any = None,
        auxiliary_name_scope: bool = True,
    ) -> None:
        if name_or_scope is None and default_name is None:
            raise TypeError("If default_name is None then name_or_scope is required")
        if not isinstance(name_or_scope, (str, VariableScope, type(None))):
            raise TypeError("VariableScope: name_or_scope must be a string or VariableScope.")
        if name_or_scope is None and reuse:
            raise ValueError("reuse=True cannot be used without a name_or_scope")
        if partitioner is not None:
            raise NotImplementedError("Partitioned variables are not supported.")
        self._target: Any = name_or_scope
        self._default_name = default_name or ""
        self._custom_getter, self._opens_name_scope = custom_getter, auxiliary_name_scope
        settings = {"initializer": initializer, "regularizer": regularizer, "dtype": dtype, "reuse": reuse or None}
        self._settings = {key: value for key, value in settings.items() if value is not None}
        self._settings["constraint"] = constraint  # the only one that is not inherited
        self._entered: list[Any] = []

    def __enter__(self) -> VariableScope:
        self._entered.append(self._open())
        scope: VariableScope = self._entered[-1].__enter__()
        return scope

    def __exit__(self, *error: Any) -> None:
        self._entered.pop().__exit__(*error)

    @contextlib.contextmanager
    def _open(self) -> Iterator[VariableScope]:
        place, target = position(), self._target
        outer, is_object = place.variable_scope, isinstance(target, VariableScope)
        label = target.name.rpartition("/")[2] if is_object else self._default_name if target is None else target
        with name_scope(label) if label and self._opens_name_scope else contextlib.nullcontext():
            if is_object:
                scope = dataclasses.replace(target, **self._settings)
            else:
                name = _in_variable_scope(unique_scope_name(label) if target is None else target)
                scope = dataclasses.replace(outer, name=name, original_name_scope=place.name_scope, **self._settings)
            scope.custom_getter = _chain_getters(self._custom_getter, scope.custom_getter)
            place.opened_scopes.add(scope.name)
            opened_before = set(place.opened_scopes) if is_object else None
            place.variable_scope = scope
            try:
                yield scope
            finally:
                # Numbering restarts inside a scope that is opened again: that is how unnamed layers get shared.
                inside = scope.name + "/"
                place.opened_scopes = opened_before or {n for n in place.opened_scopes if not n.startswith(inside)}
                place.variable_scope = outer


def _copy_if_mutable(value: Any) -> Any:
    """Return a copy of an array or a list, so that a later change to `value` does not affect reinitialization."""
    if type(value) is list:
        return [_copy_if_mutable(item) for item in value]
    return value.copy() if isinstance(value, np.ndarray) else value


def _create_variable(
    name: str, source: Any, dtype: Any, trainable: bool | None, collections: Any, constraint: Any, shape: Any = None
) -> Any:
    place = position()
    if name in place.store.named and current_pass.replaying:
        return place.store.named[name]
    initial = InitialValue(_copy_if_mutable(source), dtype, place.store.draws)
    with eagerly():
        # The final slash keeps enclosing name scopes out of the name.
        variable = tf.Variable(initial.pending, trainable, name=name + "/", constraint=constraint, shape=shape)
        variable.initial = initial
        place.store.named[name] = variable
        place.root.add(name, variable)
        keys = [GraphKeys.GLOBAL_VARIABLES] if collections is None else list(collections)
        add_to_collections(keys + [GraphKeys.TRAINABLE_VARIABLES] * bool(variable.trainable), variable)
    return variable


def new_variable(
    initial_value: Any = None,
    trainable: bool | None = None,
    collections: Any = None,
    validate_shape: bool = True,
    caching_device: Any = None,
    name: str | None = None,
    variable_def: Any = None,
    dtype: Any = None,
    expected_shape: Any = None,
    import_scope: Any = None,
    constraint: Any = None,
    use_resource: Any = None,
    synchronization: Any = tf.VariableSynchronization.AUTO,
    aggregation: Any = tf.VariableAggregation.NONE,
    shape: Any = None,
) -> Any:
    """A tf.Variable with a unique name in the tree. A reusable function gets the same one on every call."""
    if variable_def is not None:
        raise NotImplementedError("Variables cannot be made from a variable_def.")
    if initial_value is None:
        raise ValueError("initial_value must be specified.")
    if trainable is None:
        trainable = synchronization != tf.VariableSynchronization.ON_READ
    shape = shape if validate_shape else tf.TensorShape(None)
    full_name = _claim_name(_in_name_scope(name or "Variable"))
    return _create_variable(full_name, initial_value, dtype, trainable, collections, constraint, shape)


def create_slot(owner_name: str, name: str, initial_value: Any) -> Any:
    """An untrained variable that accompanies another: "w/Adam", or "w/Adam_1" if that is taken."""
    place, scope = position(), get_variable_scope()
    wanted = _in_variable_scope(unique_scope_name(f"{owner_name}/{name}"))
    place.opened_scopes.add(wanted)
    shared = place.store.shared
    if wanted not in shared or scope.reuse is not AUTO_REUSE:
        shared[wanted] = _create_variable(_claim_name(wanted), initial_value, None, False, None, None)
        if scope.regularizer:
            add_regularization(wanted, functools.partial(scope.regularizer, shared[wanted]))
    return shared[wanted]


def _reseeded(initializer: Any) -> Any:
    """An unseeded Keras initializer repeats its values, so each draw needs a copy with another seed."""
    if getattr(initializer, "_init_seed", 0) is not None:
        return initializer
    twin = copy.copy(initializer)
    twin.seed = int(tf.random.uniform([], 1, 2**31 - 1, tf.int32))
    return twin


def _initial_source(name: str, initializer: Any, shape: Any, dtype: Any) -> tuple[Any, Any]:
    """What gives a variable its initial value, and the dtype that the value must have, if any."""
    if initializer is None:
        initializer = glorot_uniform_initializer() if dtype.is_floating else tf.zeros
    if not callable(initializer):
        return initializer, None
    if inspect.isclass(initializer):
        initializer = initializer()
    if hasattr(initializer, "value"):  # a constant initializer
        initializer = copy.copy(initializer)
        initializer.value = _copy_if_mutable(initializer.value)
    parameters = inspect.signature(initializer).parameters
    if shape.is_fully_defined():
        extra = {"partition_info": None} if "partition_info" in parameters else {}
        return lambda: _reseeded(initializer)(shape.as_list(), dtype=dtype, **extra), dtype
    if any(parameter.default is parameter.empty for parameter in parameters.values()):
        raise ValueError(f"Shape of a new variable ({name}) must be fully defined, but instead was {shape}.")
    return initializer, None


def _check_shareable(name: str, variable: Any, shape: Any, dtype: Any) -> None:
    for what, wanted, found in (("shape", shape, variable.shape), ("dtype", dtype, variable.dtype)):
        if not wanted.is_compatible_with(found):
            raise ValueError(f"Trying to share variable {name}, but specified {what} {wanted} and found {found}.")


def _get_or_create(
    name: str,
    shape: Any = None,
    dtype: Any = tf.float32,
    initializer: Any = None,
    regularizer: Callable[[Any], Any] | None = None,
    reuse: Any = None,
    trainable: bool | None = None,
    collections: Any = None,
    constraint: Any = None,
    **_placement: Any,
) -> Any:
    if shape is not None and initializer is not None and not callable(initializer):
        raise ValueError("If initializer is a constant, do not specify shape.")
    shape, dtype = tf.TensorShape(shape), tf.as_dtype(dtype)
    shared = position().store.shared
    is_creator = remembered(lambda: name not in shared, name)
    if name not in shared:
        if reuse is not None and reuse is not AUTO_REUSE and reuse:
            raise ValueError(f"Variable {name} does not exist, or was not created with get_variable().")
        source, source_dtype = _initial_source(name, initializer, shape, dtype)
        shared[name] = _create_variable(_claim_name(name), source, source_dtype, trainable, collections, constraint)
    elif not is_creator:
        if reuse is False and not current_pass.replaying:
            raise ValueError(f"Variable {name} already exists, disallowed. Did you mean to set reuse=True?")
        _check_shareable(name, shared[name], shape, dtype)
    if is_creator and regularizer:
        add_regularization(name, functools.partial(regularizer, shared[name]))
    return shared[name]


def get_variable(
    name: str,
    shape: Any = None,
    dtype: Any = None,
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool | None = None,
    collections: Any = None,
    caching_device: Any = None,
    partitioner: Any = None,
    validate_shape: bool = True,
    use_resource: Any = None,
    custom_getter: Any = None,
    constraint: Any = None,
    synchronization: Any = tf.VariableSynchronization.AUTO,
    aggregation: Any = tf.VariableAggregation.NONE,
) -> Any:
    """Create the variable of this name in the current variable scope, or share it if the scope says to reuse."""
    if partitioner is not None:
        raise NotImplementedError("Partitioned variables are not supported.")
    scope = get_variable_scope()
    options = {
        "name": _in_variable_scope(name),
        "shape": shape,
        "dtype": scope.dtype if dtype is None else dtype,
        "initializer": scope.initializer if initializer is None else initializer,
        "regularizer": scope.regularizer if regularizer is None else regularizer,
        "reuse": scope.reuse,
        "trainable": synchronization != tf.VariableSynchronization.ON_READ if trainable is None else trainable,
        "collections": collections,
        "caching_device": caching_device,
        "partitioner": None,
        "validate_shape": validate_shape,
        "use_resource": use_resource,
        "synchronization": synchronization,
        "aggregation": aggregation,
    }
    if constraint := constraint or scope.constraint:
        options["constraint"] = constraint
    getter = custom_getter or scope.custom_getter
    return getter(getter=_get_or_create, **options) if getter else _get_or_create(**options)


def get_local_variable(
    name: str,
    shape: Any = None,
    dtype: Any = None,
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool = False,
    collections: Any = None,
    *args: Any,
    **kwargs: Any,
) -> Any:
    """A variable that is neither trained nor saved."""
    keys = [*(collections or []), GraphKeys.LOCAL_VARIABLES]
    return get_variable(name, shape, dtype, initializer, regularizer, False, keys, *args, **kwargs)


def local_variable(
    initial_value: Any, validate_shape: bool = True, name: str | None = None, use_resource: Any = None
) -> Any:
    return new_variable(initial_value, False, [GraphKeys.LOCAL_VARIABLES], validate_shape, name=name)


def no_regularizer(_: Any) -> None:
    """Keeps a variable from inheriting its scope's regularizer."""


def variable_name(variable: Any) -> str:
    """The name without ":0", as checkpoints have it."""
    return str(variable.name).removesuffix(":0")
