"""The abstract types, and their least upper bound."""

import ast
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from tfmigrate.source.file import SourceFile

VARYING = -1  # a length that differs between evaluations of one expression
Length = int | None
Shape = tuple[Length, ...] | None
type Type = Scalar | Array | Container | Instance | Function | LibraryObject | Unknown
type Types = frozenset[Type]


class Site(NamedTuple):
    file: SourceFile
    node: ast.expr


@dataclass(frozen=True)
class Unknown:
    pass


@dataclass(frozen=True)
class Scalar:
    """A Python int, float, bool, str or None. `kind` is the name of its class."""

    kind: str
    value: object = None  # None if it is not constant
    is_varying: bool = False
    is_strided: bool = False  # derived from a range with a step, as the offset of a batch is


@dataclass(frozen=True)
class Array:
    """A NumPy array, a NumPy scalar (`shape == ()`) or a tensor."""

    shape: Shape = None
    dtype: str = ""
    is_tensor: bool = False
    is_fetched: bool = False  # computed from the result of a graph or model
    promotions: frozenset[Site] = frozenset()  # the operands that NumPy 1 widened to 64 bits, and NumPy 2 does not


@dataclass(frozen=True)
class Container:
    """A list, tuple, set, dict or iterator: the known `items`, and any number of items of the types in `rest`."""

    kind: str
    items: tuple[Types, ...] = ()
    rest: Types = frozenset()
    length: Length = None
    keys: tuple[object, ...] = ()  # of `items`, for a dict or a named tuple

    @property
    def elements(self) -> Types:
        return join_types(*self.items, self.rest)


@dataclass(frozen=True)
class Function:
    file: SourceFile
    definition: ast.FunctionDef | ast.Lambda


@dataclass(frozen=True)
class Instance:
    """One of the program's classes, or an instance of it."""

    file: SourceFile
    definition: ast.ClassDef


@dataclass(frozen=True)
class LibraryObject:
    class_name: str
    origin: ast.Call | None = None


EMPTY: Types = frozenset()
UNKNOWN: Types = frozenset({Unknown()})


def make_types(*types: Type) -> Types:
    return join_types(types)


def make_list(elements: Types, length: Length = None, kind: str = "list") -> Types:
    return make_types(Container(kind, rest=elements, length=length))


def make_tuple(*items: Types) -> Types:
    return make_types(Container("tuple", items, length=len(items)))


def select_types[Selected](types: Types, cls: type[Selected]) -> list[Selected]:
    return [item for item in types if isinstance(item, cls)]


def may_be_instance(types: Types, *class_names: str) -> bool:
    return any(item.class_name in class_names for item in select_types(types, LibraryObject))


def get_constant(types: Types) -> object:
    """Return the value if `types` is one constant, or else None."""
    first = next(iter(types), None)
    return first.value if len(types) == 1 and isinstance(first, Scalar) else None


def get_length(types: Types) -> Length:
    return join_lengths(map(_get_own_length, types))


def convert_to_length(types: Types) -> Length:
    """Return the length that an integer of these types stands for."""
    if any(scalar.is_varying for scalar in select_types(types, Scalar)):
        return VARYING
    value = get_constant(types)
    return value if isinstance(value, int) and value >= 0 else None


def join_types(*alternatives: Iterable[Type]) -> Types:
    """Return the union, with similar types merged so that it stays small."""
    merged: dict[Hashable, Type] = {}
    for types in alternatives:
        for item in types:
            key = _get_merge_key(item)
            merged[key] = _merge_types(merged[key], item) if key in merged and merged[key] != item else item
    return frozenset(merged.values())


def join_lengths(lengths: Iterable[Length]) -> Length:
    distinct = set(lengths)
    if VARYING in distinct or len(distinct - {None}) > 1:
        return VARYING
    return distinct.pop() if len(distinct) == 1 else None


def _get_own_length(item: Type) -> Length:
    match item:
        case Container(length=length) | Array(shape=(length, *_)):
            return length
        case Scalar(kind="str", value=text):
            return len(text) if isinstance(text, str) else VARYING
        case LibraryObject(class_name="deserialized"):
            return VARYING
    return None


def _get_merge_key(item: Type) -> Hashable:
    match item:
        case Scalar():
            return Scalar, item.kind
        case Array():
            return Array, item.is_tensor, item.dtype, None if item.shape is None else len(item.shape)
        case Container():
            return Container, item.kind
    return item


def _merge_types(left: Type, right: Type) -> Type:
    match left, right:
        case Scalar() as first, Scalar() as second:
            is_varying = first.is_varying or second.is_varying or None not in (first.value, second.value)
            return Scalar(first.kind, None, is_varying, first.is_strided or second.is_strided)
        case Array() as first, Array() as second:
            shape = first.shape and tuple(map(join_lengths, zip(first.shape, second.shape or (), strict=True)))
            promotions = first.promotions | second.promotions
            return replace(first, shape=shape, is_fetched=first.is_fetched or second.is_fetched, promotions=promotions)
        case Container() as first, Container() as second:
            length = join_lengths((first.length, second.length))
            if len(first.items) == len(second.items) and first.keys == second.keys:
                items = tuple(map(join_types, first.items, second.items, strict=True))
                return replace(first, items=items, rest=join_types(first.rest, second.rest), length=length)
            return Container(first.kind, rest=join_types(first.elements, second.elements), length=length)
    return left
