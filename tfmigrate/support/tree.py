"""The tracked tree that holds variables under their TF1 names, and the position in it."""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import enum
import threading
from collections.abc import Iterator
from typing import Any

import tensorflow as tf


class _Reuse(enum.Enum):
    AUTO_REUSE = 1


# Share a variable if it exists, and create it if not.
AUTO_REUSE = _Reuse.AUTO_REUSE


@dataclasses.dataclass(eq=False)
class VariableScope:
    """A name prefix, with the defaults that variables made under it inherit."""

    reuse: Any
    name: str = ""
    initializer: Any = None
    regularizer: Any = None
    caching_device: Any = None
    partitioner: Any = None
    custom_getter: Any = None
    original_name_scope: str = ""
    dtype: Any = tf.float32
    use_resource: Any = None
    constraint: Any = None

    def reuse_variables(self) -> None:
        self.reuse = True

    def set_initializer(self, initializer: Any) -> None:
        self.initializer = initializer

    def set_regularizer(self, regularizer: Any) -> None:
        self.regularizer = regularizer

    def set_custom_getter(self, custom_getter: Any) -> None:
        self.custom_getter = custom_getter

    def set_dtype(self, dtype: Any) -> None:
        self.dtype = dtype

    def set_caching_device(self, caching_device: Any) -> None:
        self.caching_device = caching_device

    def set_use_resource(self, use_resource: Any) -> None:
        self.use_resource = use_resource

    def get_collection(self, name: str) -> list[Any]:
        return [entry.lasting for entry in position().store.lasting_entries(name, self.name + "/")]

    def trainable_variables(self) -> list[Any]:
        return self.get_collection("trainable_variables")

    def global_variables(self) -> list[Any]:
        return self.get_collection("variables")

    def local_variables(self) -> list[Any]:
        return self.get_collection("local_variables")


class ScopeNode(tf.Module):  # type: ignore[misc]
    """One level of the tree: "net/w" is `root.children["net"].own["w"]`."""

    def __init__(self) -> None:
        super().__init__()
        self.children: dict[str, ScopeNode] = {}
        self.own: dict[str, Any] = {}

    def add(self, name: str, variable: Any) -> None:
        first, slash, rest = name.partition("/")
        if not slash:
            self.own[name] = variable
            return
        if first not in self.children:
            self.children[first] = ScopeNode()
        self.children[first].add(rest, variable)


class _Store:
    """A tree's look-up tables, kept apart so that tf.Module does not track them."""

    def __init__(self) -> None:
        self.named: dict[str, Any] = {}
        self.shared: dict[str, Any] = {}  # what get_variable made, by the name it was asked for
        self.collections: dict[Any, dict[Any, Any]] = {}
        self.filled_scopes: set[str] = set()  # those that auto_reuse_variables has been through
        self.draws: dict[Any, Any] = {}  # the random numbers behind the current initial values

    def lasting_entries(self, key: Any, prefix: str = "") -> list[Any]:
        entries = self.collections.get(key, {}).values()
        return [entry for entry in entries if entry.lasts and (entry.name or "").startswith(prefix)]


@dataclasses.dataclass
class _Position:
    """Everything that decides the name of the next variable."""

    root: Scope
    store: _Store
    variable_scope: VariableScope
    name_scope: str = ""
    opened_scopes: set[str] = dataclasses.field(default_factory=set)
    used_names: dict[str, int] = dataclasses.field(default_factory=dict)
    layer_defaults: dict[Any, Any] = dataclasses.field(default_factory=dict)

    def copy(self) -> _Position:
        changing = ("variable_scope", "opened_scopes", "used_names", "layer_defaults")
        return dataclasses.replace(self, **{field: copy.copy(getattr(self, field)) for field in changing})

    def unique_name(self, name: str) -> str:
        """Claim `name`, or else the first free one of name_1, name_2...; case does not count."""
        count = self.used_names.get(name.lower(), 0)
        self.used_names[name.lower()] = count + 1
        if not count:
            return name
        while f"{name.lower()}_{count}" in self.used_names:
            count += 1
        self.used_names[f"{name.lower()}_{count}"] = 1
        return f"{name}_{count}"


class _Current(threading.local):
    position: _Position | None = None
    default_root: Scope | None = None  # set on the class, so that all threads share it


_current = _Current()


@contextlib.contextmanager
def at_position(place: _Position) -> Iterator[None]:
    before, _current.position = _current.position, place
    try:
        yield
    finally:
        _current.position = before


class Scope(ScopeNode):
    """The root of a tree of variables. Separate roots keep separate models' names and collections apart."""

    def __init__(self) -> None:
        super().__init__()
        self.position = _Position(self, _Store(), VariableScope(reuse=False))

    @contextlib.contextmanager
    def as_default(self) -> Iterator[Scope]:
        with at_position(self.position):
            yield self


def position() -> _Position:
    if _current.position is not None:
        return _current.position
    if _Current.default_root is None:
        _Current.default_root = Scope()
    return _Current.default_root.position


def current_root() -> Scope:
    """The tree that new variables go into."""
    return position().root


def reset_variables() -> None:
    """Start a new, empty tree."""
    _Current.default_root = None
