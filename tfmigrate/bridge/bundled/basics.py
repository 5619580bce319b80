"""What the pieces in tf1_contrib.py are built on: a graph's variables, scopes and cells in place of the native ones."""

import contextlib
from collections.abc import Iterator
from typing import Any

from tfmigrate.bridge.bundled.modules import _tf


@contextlib.contextmanager
def root_variable_scope(**kwargs: Any) -> Iterator[Any]:
    current = _tf.get_variable_scope()
    settings = {key: getattr(current, key) for key in ("initializer", "regularizer", "custom_getter", "dtype")}
    with _tf.variable_scope(_tf.VariableScope(current.reuse, **settings), **kwargs) as scope, _tf.name_scope(None):
        yield scope


@contextlib.contextmanager
def auto_reuse_variables(name_or_scope: Any, reopen_name_scope: bool = False, **kwargs: Any) -> Iterator[Any]:
    filled = _tf.get_collection_ref(("filled variable scopes",))  # a key that is no string is not exported
    with _tf.variable_scope(name_or_scope, auxiliary_name_scope=not reopen_name_scope, **kwargs) as scope:
        if scope.name in filled:
            scope.reuse_variables()
        with _tf.name_scope(scope.original_name_scope) if reopen_name_scope else contextlib.nullcontext():
            yield scope
        filled.append(scope.name)


def model_variable(*args: Any, **kwargs: Any) -> Any:
    keys = [_tf.GraphKeys.GLOBAL_VARIABLES, _tf.GraphKeys.MODEL_VARIABLES]
    return _tf.get_variable(*args, collections=keys, **kwargs)


def variable_name(variable: Any) -> Any:
    return variable.op.name


def create_session(lock_memory: Any = None, log_device_placement: bool = False, **options: Any) -> Any:
    options.setdefault("allow_soft_placement", True)
    return _tf.Session(config=_tf.ConfigProto(log_device_placement=log_device_placement, **options))


def get_default_session_or_error() -> Any:
    if (session := _tf.get_default_session()) is None:
        raise RuntimeError("No session is active")
    return session


def get_uninitialized_variables(variables: Any = None, name: str | None = None) -> list[Any]:
    variables = list(_tf.global_variables() if variables is None else variables)
    ready = get_default_session_or_error().run([_tf.is_variable_initialized(variable) for variable in variables])
    return [variable for variable, is_ready in zip(variables, ready, strict=True) if not is_ready]


def ensure_variables_initialized(variables: Any = None, name: str | None = None) -> None:
    get_default_session_or_error().run(_tf.variables_initializer(get_uninitialized_variables(variables)))


class _DefaultSessionSaver:
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._saver = _tf.train.Saver(*args, **kwargs)

    def save(self, *args: Any, **kwargs: Any) -> Any:
        return self._saver.save(get_default_session_or_error(), *args, **kwargs)

    def restore(self, path: str) -> None:
        self._saver.restore(get_default_session_or_error(), path)
