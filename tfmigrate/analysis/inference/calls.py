"""A call, as the library models see it, and the shape functions that NumPy and TensorFlow share."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, replace

from tfmigrate.analysis.inference.definitions import get_identifier
from tfmigrate.analysis.inference.operations import convert_to_arrays, is_integer
from tfmigrate.analysis.inference.types import (
    EMPTY,
    UNKNOWN,
    VARYING,
    Array,
    Container,
    Length,
    Shape,
    Types,
    convert_to_length,
    get_constant,
    join_types,
    select_types,
)
from tfmigrate.source.file import SourceFile

_DTYPE_ALIASES = {"float": "float64", "double": "float64", "int": "int64", "string": "str", "O": "object"}


@dataclass(frozen=True)
class Call:
    """For a method call, `receiver` is argument 0."""

    file: SourceFile
    node: ast.Call
    infer: Callable[[SourceFile, ast.expr], Types]
    receiver: Types | None = None

    def find_argument(self, index: int | None, *keywords: str) -> ast.expr | None:
        if index is not None and 0 <= (position := index - (self.receiver is not None)) < len(self.node.args):
            return self.node.args[position]
        return next((keyword.value for keyword in self.node.keywords if keyword.arg in keywords), None)

    def infer_argument(self, index: int | None, *keywords: str) -> Types:
        """Return EMPTY if the argument is not passed."""
        if index == 0 and self.receiver is not None:
            return self.receiver
        argument = self.find_argument(index, *keywords)
        return self.infer(self.file, argument) if argument else EMPTY

    def infer_positional(self) -> list[Types]:
        return [self.infer(self.file, argument) for argument in self.node.args]

    def infer_input(self) -> Types:
        """Return the first argument, whether it is passed by position or by keyword."""
        if self.receiver is None and not self.node.args:
            return self.infer(self.file, self.node.keywords[0].value) if self.node.keywords else UNKNOWN
        return self.infer_argument(0)

    def map_input(self, transform: Callable[[Array], Array]) -> Types:
        return join_types(map(transform, convert_to_arrays(self.infer_input())))

    def get_dtype(self, index: int | None, default: str) -> str:
        """Return the name of the `dtype` argument, `default` if there is none, or "" if it is not a literal."""
        argument = self.find_argument(index, "dtype")
        if argument is None:
            return default
        name = str(argument.value) if isinstance(argument, ast.Constant) else get_identifier(argument).rstrip("_")
        name = _DTYPE_ALIASES.get(name, name)
        return name if name.rstrip("0123456789") in ("float", "int", "uint", "bool", "str", "object") else ""

    def get_shape(self, index: int | None, *keywords: str) -> Shape:
        types = self.infer_argument(index, *keywords)
        containers = select_types(types, Container)
        if len(types) == 1 and containers and not containers[0].rest:
            return tuple(map(convert_to_length, containers[0].items))
        return (convert_to_length(types),) if types and all(map(is_integer, types)) else None

    def get_variadic_shape(self, index: int) -> Shape:
        """Return the shape for a function that takes either `(2, 3)` or `2, 3`."""
        lengths = self.infer_positional()
        return self.get_shape(index) if len(lengths) == 1 else tuple(map(convert_to_length, lengths))

    def reduce_shape(self, shape: Shape, default_axis: int | None = None) -> Shape:
        axis_types = self.infer_argument(1, "axis", "reduction_indices", "dimension", "squeeze_dims")
        keeps_rank = self.find_argument(None, "keepdims", "keep_dims") is not None
        if not axis_types and default_axis is None:
            return (shape and (1,) * len(shape)) if keeps_rank else ()
        lists = select_types(axis_types, Container)
        axes = [get_constant(item) for item in lists[0].items or [UNKNOWN]] if lists else [get_constant(axis_types)]
        if not axis_types:
            axes = [default_axis]
        if not shape or not all(isinstance(axis, int) for axis in axes):
            return None
        reduced = [index in axes or index - len(shape) in axes for index in range(len(shape))]
        pairs = zip(shape, reduced, strict=True)
        return tuple(1 if is_reduced else length for length, is_reduced in pairs if keeps_rank or not is_reduced)


def transform_shape(name: str, call: Call, array: Array) -> Array | None:
    """Model the functions that rearrange an array. Return None if `name` is not one of them."""
    shape = array.shape
    unknown_length: Length = VARYING if VARYING in (shape or ()) else None
    match name:
        case "reshape":
            shape = call.get_shape(1, "shape", "newshape") if call.receiver is None else call.get_variadic_shape(1)
            shape = shape and tuple(unknown_length if length is None else length for length in shape)
        case "flatten" | "ravel":
            shape = (unknown_length,)
        case "squeeze" if call.find_argument(1, "axis", "squeeze_dims"):
            shape = call.reduce_shape(shape)
        case "squeeze":  # if the result is used as a scalar, its unknown lengths were 1
            shape = tuple(length for length in shape or () if length not in (1, None))
        case "expand_dims":
            shape = None if shape is None else (unknown_length,) * (len(shape) + 1)
        case "transpose" | "swapaxes" | "tile" | "pad" | "delete" | "sort" | "roll" | "flip" | "slice":
            shape = shape and (unknown_length,) * len(shape)
        case "concatenate" | "concat":
            shape = (unknown_length,) * (len(shape) - 1) if shape else None
        case "stack":
            shape = shape and (unknown_length,) * len(shape)
        case "dot" | "matmul":
            others = [other.shape for other in convert_to_arrays(call.infer_argument(1, "b"))]
            other = others[0] if len(others) == 1 else None
            shape = (*shape[:-1], *other[1:][-1:]) if shape and other else None
            if shape is None and array.is_tensor:
                shape = None, None
        case _:
            return None
    return replace(array, shape=shape)
