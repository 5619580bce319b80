"""Runs TensorFlow 1 code on current TensorFlow, through `tf.compat.v1`. Written by tfmigrate.

`import tf1_bridge as tf` stands for `import tensorflow as tf`, and `tf1_bridge.contrib` for `tensorflow.contrib`.
Once a program's blockers are gone, `tfmigrate fix` makes it native, and it needs this file no more.
"""

import importlib
import importlib.abc
import importlib.machinery
import os
import sys
import types
from collections.abc import Callable, Sequence
from typing import Any

# TF1's layers and cells exist only in Keras 2, and TensorFlow chooses its Keras as it is imported.
os.environ["TF_USE_LEGACY_KERAS"] = "1"

tensorflow: Any = importlib.import_module("tensorflow")
_tf = tensorflow.compat.v1
_tf.disable_v2_behavior()


def _is_dimension_true(dimension: Any) -> bool:
    """Every `Dimension` was true in TF1. TensorFlow's and Keras's own code now expects None and 0 to be false."""
    package = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
    return package not in ("tensorflow", "tf_keras", "keras", "tf_slim") or bool(dimension.value)


def _defer_to_other_operand(operator: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Wrap a `Dimension` operator so that, as in TF1, a tensor or array operand computes the result."""

    def apply_operator(dimension: Any, other: Any) -> Any:
        try:
            other = _tf.Dimension(other)
        except (TypeError, ValueError, NotImplementedError):
            return NotImplemented
        return operator(dimension, other)

    return apply_operator


_tf.Dimension.__bool__ = _is_dimension_true
_tf.Dimension.__add__ = _defer_to_other_operand(_tf.Dimension.__add__)
_tf.Dimension.__sub__ = _defer_to_other_operand(_tf.Dimension.__sub__)

_Source = Callable[[], Any]


class _Module(types.ModuleType):
    """A TF1 module: each name comes from the first of its sources that has it. Sources load when first needed."""

    def __init__(self, name: str, *sources: _Source) -> None:
        super().__init__(name)
        self.__path__: list[str] = []
        self._sources = sources

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [name for source in self._sources for name in dir(source()) if not name.startswith("_")]
        if not name.startswith("__"):
            for source in self._sources:
                if (member := _member(source(), name)) is not _MISSING:
                    return member
        raise AttributeError(f"current TensorFlow has nothing for {self.__name__}.{name}; see `tfmigrate check`")


_MISSING = object()


def _member(owner: Any, name: str) -> Any:
    member = getattr(owner, name, _MISSING)
    if member is _MISSING and not isinstance(owner, _Module) and hasattr(owner, "__path__"):
        return _optional(f"{owner.__name__}.{name}") or _MISSING
    return member


def _optional(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None


def _imported(module: str) -> _Source:
    return lambda: importlib.import_module(module)


def _of(*objects: Any, **members: Any) -> _Source:
    """A source that holds these functions and classes under their own names, and these members."""
    return lambda: types.SimpleNamespace(**{item.__name__: item for item in objects}, **members)


class _Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Lets `import` and `from` reach whatever attribute access reaches."""

    def __init__(self, root: _Module) -> None:
        self._root = root

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> Any:
        first, *parts = name.split(".")
        if first != __name__:
            return None
        found: Any = self._root
        for part in parts:
            if (found := _member(found, part)) is _MISSING:
                return None
        return importlib.machinery.ModuleSpec(name, self, loader_state=found, is_package=True)

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> types.ModuleType:
        return _Module(spec.name, lambda: spec.loader_state)

    def exec_module(self, module: types.ModuleType) -> None:
        pass


def _install(root: _Module) -> None:
    sys.meta_path.insert(0, _Importer(root))
