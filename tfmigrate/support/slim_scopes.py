"""slim's default arguments, model variables and named outputs."""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import (
    GraphKeys,
    add_to_collection,
    add_to_collections,
    get_collection,
    get_collection_ref,
)
from tfmigrate.support.scopes import get_variable, variable_scope
from tfmigrate.support.tree import position


def add_arg_scope(func: Callable[..., Any]) -> Callable[..., Any]:
    """Lets `arg_scope` give default keyword arguments to `func`."""

    @functools.wraps(func)
    def with_defaults(*args: Any, **kwargs: Any) -> Any:
        return func(*args, **{**position().layer_defaults.get(with_defaults, {}), **kwargs})

    vars(with_defaults)["arg_scope_key"] = with_defaults
    return with_defaults


@contextlib.contextmanager
def arg_scope(list_ops_or_scope: Any, **kwargs: Any) -> Iterator[dict[Any, Any]]:
    """Gives default arguments to a list of functions, or goes back to the defaults that another block yielded."""
    place = position()
    outer = place.layer_defaults
    if isinstance(list_ops_or_scope, dict):
        if kwargs:
            raise ValueError("A reused arg_scope takes no further defaults")
        defaults = dict(list_ops_or_scope)
    else:
        defaults = dict(outer)
        for func in list_ops_or_scope:
            if not hasattr(func, "arg_scope_key"):
                raise ValueError(f"{func!r} is not decorated with @add_arg_scope")
            defaults[func.arg_scope_key] = {**defaults.get(func.arg_scope_key, {}), **kwargs}
    place.layer_defaults = defaults
    try:
        yield defaults
    finally:
        place.layer_defaults = outer


@add_arg_scope
def slim_variable(
    name: str,
    shape: Any = None,
    dtype: Any = None,
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool = True,
    collections: Any = None,
    caching_device: Any = None,
    device: Any = None,
    **options: Any,
) -> Any:
    with tf.device(device) if isinstance(device, str) and device else contextlib.nullcontext():
        return get_variable(name, shape, dtype, initializer, regularizer, trainable, collections, **options)


def model_collections(collections: Any) -> list[str]:
    return [*(collections or []), GraphKeys.GLOBAL_VARIABLES, GraphKeys.MODEL_VARIABLES]


@add_arg_scope
def model_variable(
    name: str,
    shape: Any = None,
    dtype: Any = tf.float32,
    initializer: Any = None,
    regularizer: Any = None,
    trainable: bool = True,
    collections: Any = None,
    **options: Any,
) -> Any:
    """A variable that is also listed in `GraphKeys.MODEL_VARIABLES`."""
    options.update(shape=shape, dtype=dtype, initializer=initializer, regularizer=regularizer, trainable=trainable)
    return slim_variable(name, collections=model_collections(collections), **options)


def collections_for(variables_collections: Any, role: str) -> list[str]:
    """A layer's `variables_collections` is one list, or a list for each role such as "weights"."""
    is_by_role = isinstance(variables_collections, dict)
    return list((variables_collections.get(role) if is_by_role else variables_collections) or [])


def add_variable_once(collection: str, variable: Any) -> None:
    if not any(variable is member for member in get_collection(collection)):
        add_to_collection(collection, variable)


def add_model_variable(var: Any) -> None:
    add_variable_once(GraphKeys.MODEL_VARIABLES, var)


def collect_named_outputs(collections: Any, alias: str, outputs: tf.Tensor) -> tf.Tensor:
    if collections:
        outputs.aliases = [*getattr(outputs, "aliases", []), alias.removesuffix("/")]
        add_to_collections(collections, outputs)
    return outputs


def convert_collection_to_dict(collection: str, clear_collection: bool = False) -> dict[str, tf.Tensor]:
    """The outputs that layers put in `collection`, by the names of their scopes."""
    named = {alias: outputs for outputs in get_collection(collection) for alias in outputs.aliases}
    if clear_collection:
        get_collection_ref(collection).clear()
    return named


def _chain_layers(inputs: Any, layer: Any, arguments: Sequence[Any], default_name: str, kwargs: dict[str, Any]) -> Any:
    scope = kwargs.pop("scope", None)
    prefix = scope or getattr(getattr(layer, "func", layer), "__name__", default_name.lower())
    with variable_scope(scope, default_name):
        for number, args in enumerate(arguments, 1):
            inputs = layer(inputs, *args, scope=f"{prefix}_{number}", **kwargs)
    return inputs


def repeat_layer(inputs: Any, repetitions: int, layer: Any, *args: Any, **kwargs: Any) -> Any:
    """Applies `layer` several times, in scopes numbered from 1."""
    return _chain_layers(inputs, layer, [args] * repetitions, "Repeat", kwargs)


def stack_layers(inputs: Any, layer: Any, stack_args: Sequence[Any], **kwargs: Any) -> Any:
    """Applies `layer` once for each item of `stack_args`, in scopes numbered from 1."""
    arguments = [args if isinstance(args, list | tuple) else [args] for args in stack_args]
    return _chain_layers(inputs, layer, arguments, "Stack", kwargs)
