"""The variable-sharing and shape helpers of tfsnippet.utils."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import os
import re
from collections.abc import Callable, Iterator
from typing import Any

import tensorflow as tf

from tfmigrate.support.checkpoints import Saver
from tfmigrate.support.collections_ import get_collection
from tfmigrate.support.replay import remembered
from tfmigrate.support.scopes import get_variable_scope, name_scope, variable_name, variable_scope
from tfmigrate.support.tree import VariableScope, position


@contextlib.contextmanager
def reopen_variable_scope(var_scope: VariableScope, **kwargs: Any) -> Iterator[VariableScope]:
    """Enter a variable scope together with the name scope that it first had."""
    if not isinstance(var_scope, VariableScope):
        raise TypeError("`var_scope` must be a variable scope.")
    with variable_scope(var_scope, auxiliary_name_scope=False, **kwargs) as scope:  # noqa: SIM117
        with name_scope(var_scope.original_name_scope):
            yield scope


def root_variable_scope(**kwargs: Any) -> Any:
    """Leave all enclosing scopes' names behind, keeping their settings."""
    return reopen_variable_scope(dataclasses.replace(get_variable_scope(), name="", original_name_scope=""), **kwargs)


@contextlib.contextmanager
def auto_reuse_variables(name_or_scope: Any, reopen_name_scope: bool = False, **kwargs: Any) -> Iterator[VariableScope]:
    """A variable scope that creates variables when first opened, and shares them after that."""
    if not name_or_scope:
        raise ValueError("`name_or_scope` cannot be empty.")
    filled = position().store.filled_scopes
    with (reopen_variable_scope if reopen_name_scope else variable_scope)(name_or_scope, **kwargs) as scope:
        if remembered(lambda: scope.name in filled, scope.name):
            scope.reuse_variables()
        yield scope
        filled.add(scope.name)


def _sharing_decorator(outer_scope: Callable[..., Any], method: Any, scope: str | None) -> Any:
    if method is None or isinstance(method, str):
        return lambda function: _sharing_decorator(outer_scope, function, method or scope)

    @functools.wraps(method)
    def shared(*args: Any, **kwargs: Any) -> Any:
        with outer_scope(*args), auto_reuse_variables(scope or method.__name__):
            return method(*args, **kwargs)

    return shared


def instance_reuse(method: Any = None, scope: str | None = None) -> Any:
    """Decorate a method, so that its calls on one object share variables under that object's `variable_scope`."""
    return _sharing_decorator(lambda self, *_: reopen_variable_scope(self.variable_scope), method, scope)


def global_reuse(method: Any = None, scope: str | None = None) -> Any:
    """Decorate a function, so that all its calls share variables, from whichever scope they come."""
    return _sharing_decorator(lambda *_: root_variable_scope(), method, scope)


def get_variables_as_dict(scope: Any = None, collection: str = "variables") -> dict[str, Any]:
    """The variables under a scope, by their names within it."""
    name = scope.name if isinstance(scope, VariableScope) else scope
    prefix = name.removesuffix("/") + "/" if name else ""
    return {variable_name(variable)[len(prefix) :]: variable for variable in get_collection(collection, prefix)}


class VarScopeObject:
    """An object with its own variable scope, by default named after its class."""

    def __init__(self, name: str | None = None, scope: Any = None) -> None:
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", type(self).__name__)
        self._name = name or None
        with variable_scope(scope or None, default_name=name or words.lower().lstrip("_")) as opened:
            self._variable_scope = opened

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.variable_scope.name!r})"

    @property
    def name(self) -> str | None:
        return self._name

    @property
    def variable_scope(self) -> VariableScope:
        return self._variable_scope

    def get_variables_as_dict(
        self, sub_scope: str | None = None, collection: str = "variables", strip_sub_scope: bool = True
    ) -> dict[str, Any]:
        inner = sub_scope.strip("/") + "/" if sub_scope else ""
        found = get_variables_as_dict(f"{self.variable_scope.name}/{inner}".lstrip("/"), collection)
        return found if strip_sub_scope else {inner + name: variable for name, variable in found.items()}


class VariableSaver(VarScopeObject):
    """Keeps the latest versions of some variables in a folder."""

    def __init__(
        self,
        variables: Any,
        save_dir: str,
        max_versions: int = 2,
        filename: str = "variables.dat",
        latest_file: str = "latest",
        save_meta: bool = True,
        name: str | None = None,
        scope: Any = None,
    ) -> None:
        if max_versions < 2:
            raise ValueError("At least 2 versions should be kept")
        super().__init__(name, scope)
        self.variables = variables if isinstance(variables, dict) else list(variables)
        self.save_dir, self.filename, self.latest_file = os.path.abspath(save_dir), filename, latest_file
        self.max_versions, self.save_meta = max_versions, save_meta
        self._saver = Saver(self.variables, max_to_keep=max_versions)

    def get_latest_file(self) -> Any:
        return tf.train.latest_checkpoint(self.save_dir, self.latest_file)

    def save(self, global_step: Any = None) -> None:
        os.makedirs(self.save_dir, exist_ok=True)
        path = os.path.join(self.save_dir, self.filename)
        self._saver.save(path, global_step, self.latest_file, write_meta_graph=self.save_meta)

    def restore(self, ignore_non_exist: bool = False) -> None:
        if path := self.get_latest_file():
            self._saver.restore(path)
        elif not ignore_non_exist:
            raise OSError(f"Checkpoint file does not exist in directory {self.save_dir}")


def get_uninitialized_variables(variables: Any = None, name: str | None = None) -> list[Any]:
    """Always empty: in TensorFlow 2 a variable has its value from the start."""
    return []


def ensure_variables_initialized(variables: Any = None, name: str | None = None) -> None:
    """Nothing is left to do: in TensorFlow 2 a variable has its value from the start."""


def int_shape(tensor: Any) -> tuple[int | None, ...] | None:
    return None if tensor.shape.rank is None else tuple(tensor.shape.as_list())


def get_batch_size(tensor: Any, axis: int = 0, name: str | None = None) -> Any:
    """The size along `axis`: an int if it is known, and a tensor if not."""
    tensor = tf.convert_to_tensor(tensor)
    size = None if tensor.shape.rank is None else tensor.shape.as_list()[axis]
    return tf.shape(tensor)[axis] if size is None else size


def flatten_front(x: Any, k: int, name: str | None = None) -> tuple[Any, Any, Any]:
    """Merge the leading dimensions to leave `k`. Also returns their static and actual sizes, for `unflatten_front`."""
    x = tf.convert_to_tensor(x)
    if not 1 <= k <= (x.shape.rank or 0):
        raise ValueError(f"`k` is {k}, but must be between 1 and the known rank of `x`.")
    if x.shape.rank == k:
        return x, None, None
    merged = x.shape.rank - k + 1
    static_front = tuple(x.shape.as_list()[:merged])
    flat = tf.reshape(x, [-1, *(get_batch_size(x, axis) for axis in range(merged, x.shape.rank))])
    return flat, static_front, tf.shape(x)[:merged] if None in static_front else static_front


def unflatten_front(x: Any, static_front_shape: Any, front_shape: Any, name: str | None = None) -> Any:
    x = tf.convert_to_tensor(x)
    if static_front_shape is None and front_shape is None:
        return x
    whole = tf.reshape(x, tf.concat([front_shape, tf.shape(x)[1:]], 0))
    return tf.ensure_shape(whole, [*static_front_shape, *x.shape[1:]])
