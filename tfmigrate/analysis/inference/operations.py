"""Iteration, indexing, arithmetic and array conversion on abstract types."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from tfmigrate.analysis.inference.types import (
    EMPTY,
    UNKNOWN,
    VARYING,
    Array,
    Container,
    Length,
    LibraryObject,
    Scalar,
    Shape,
    Site,
    Type,
    Types,
    get_constant,
    join_lengths,
    join_types,
    make_list,
    make_types,
    select_types,
)

NUMBER_KINDS = ("int", "float", "bool")
NARROW_FLOATS = ("float16", "float32")
NARROW_INTEGERS = ("int8", "uint8", "int16", "uint16", "int32")
PANDAS_OBJECTS = make_types(LibraryObject("pandas.DataFrame"), LibraryObject("pandas.Series"))
_SCALAR_DTYPES = {"int": "int64", "float": "float64", "bool": "bool"}
_DTYPE_ORDER = ("bool", *NARROW_INTEGERS, "int64", *NARROW_FLOATS, "float64", "", "str", "object")


def is_integer(item: Type) -> bool:
    if isinstance(item, Array):
        return item.shape == () and "int" in item.dtype
    return isinstance(item, Scalar) and item.kind == "int"


def get_elements(types: Types) -> Types:
    """Return what iteration yields."""
    return join_types(*(UNKNOWN if _is_dict(item) else index_type(item, [make_types(Scalar("int"))]) for item in types))


def index_type(item: Type, indices: Sequence[Types]) -> Types:
    """Return the result of `item[indices]`. A slice is a Container of kind "slice", whose length is the result's."""
    key, slices = (
        get_constant(indices[0]),
        [part for part in select_types(indices[0], Container) if part.kind == "slice"],
    )
    match item:
        case Container() if slices:
            return make_list(
                item.elements, slices[0].length or (VARYING if item.length == VARYING else None), item.kind
            )
        case Container(kind="dict") if key in item.keys:
            return join_types(item.items[item.keys.index(key)], item.rest)
        case Container(items=items) if isinstance(key, int) and not item.rest and -len(items) <= key < len(items):
            return item.elements if item.kind == "dict" else items[key]
        case Container():
            return item.elements
        case Array(dtype="object"):
            return UNKNOWN
        case Array():
            return make_types(replace(item, shape=index_shape(item.shape, indices)))
        case Scalar(kind="str"):
            return make_types(Scalar("str"))
        case LibraryObject(class_name="pandas.DataFrame" | "pandas.Series"):
            return PANDAS_OBJECTS
        case LibraryObject(class_name="h5py.File" | "h5py.Dataset"):  # or a group
            return make_types(replace(item, class_name="h5py.Dataset"))
        case LibraryObject(class_name="scipy.sparse.csr_matrix" | "deserialized" | "xml.etree.ElementTree.Element"):
            return make_types(item)
    return UNKNOWN


def slice_items(item: Type, index: ast.expr) -> Types:
    """Apply a slice with literal bounds to a sequence of known items. Return EMPTY in any other case."""
    if not isinstance(index, ast.Slice) or not isinstance(item, Container) or item.rest or item.kind == "dict":
        return EMPTY
    try:
        bounds = [ast.literal_eval(bound) if bound else None for bound in (index.lower, index.upper, index.step)]
        items = item.items[slice(*bounds)]
    except ValueError, TypeError:
        return EMPTY
    return make_types(Container(item.kind, items, length=len(items)))


def index_shape(shape: Shape, indices: Sequence[Types]) -> Shape:
    """Return the shape after indexing. An index of unknown type counts as an integer."""
    if shape is None:
        return None
    remaining, result = list(shape), list[Length]()
    for index in indices:
        containers = select_types(index, Container)
        arrays = [array for array in select_types(index, Array) if array.shape]
        kinds = {scalar.kind for scalar in select_types(index, Scalar)}
        if kinds == {"NoneType"}:
            result.append(1)
            continue
        if not remaining or "ellipsis" in kinds or any(len(array.shape or ()) > 1 for array in arrays):
            return None
        length = remaining.pop(0)
        if containers:
            result.append(containers[0].length or (length if length == VARYING else None))
        elif arrays:
            result.append(VARYING if any(array.dtype == "bool" for array in arrays) else None)
    return *result, *remaining


def broadcast_shapes(left: Shape, right: Shape) -> Shape:
    if left is None or right is None:
        return None
    pairs = zip_longest(reversed(left), reversed(right), fillvalue=1)
    return tuple(reversed([second if first in (1, None) and second != 1 else first for first, second in pairs]))


def convert_to_arrays(types: Types) -> list[Array]:
    """Return the possible results of `np.asarray`. None is skipped: it is usually a variable's initial value."""
    return select_types(join_types(*(_convert_to_arrays(item) for item in types if item != Scalar("NoneType"))), Array)


def _convert_to_arrays(item: Type) -> list[Array]:
    match item:
        case Array():
            return [item]
        case Scalar(kind=kind):
            return [Array((), _SCALAR_DTYPES.get(kind, "str" if kind == "str" else "object"))]
        case Container(kind="list" | "tuple" | "deque") if rows := convert_to_arrays(item.elements):
            known = [row.shape for row in rows if row.shape is not None]
            shape = None
            if known and len(set(map(len, known))) == 1:
                shape = item.length, *map(join_lengths, zip(*known, strict=True))
            dtype = promote_dtypes(*(row.dtype for row in rows))
            promotions = frozenset().union(*(row.promotions for row in rows))
            is_fetched = any(row.is_fetched for row in rows)
            return [Array(shape, dtype, any(row.is_tensor for row in rows), is_fetched, promotions)]
    return [Array()]


def promote_dtypes(*dtypes: str) -> str:
    widest = max((dtype if dtype in _DTYPE_ORDER else "" for dtype in dtypes), key=_DTYPE_ORDER.index)
    return "float64" if widest in NARROW_FLOATS and {"int32", "int64"} & set(dtypes) else widest


def apply_operator(operator: ast.operator, left: Types, right: Types, sites: Sequence[Site | None]) -> Types:
    """Return the type of a binary operation. `sites` has, for each operand, the expression to widen if it is narrow."""
    return join_types(*(_apply_operator(operator, first, second, sites) for first in left for second in right))


def _apply_operator(operator: ast.operator, left: Type, right: Type, sites: Sequence[Site | None]) -> Types:
    match left, right:
        case Scalar(kind="str"), _:
            return make_types(Scalar("str"))
        case (LibraryObject() as result, _) | (_, LibraryObject() as result):
            return make_types(result)
        case (Array(), _) | (_, Array()) if isinstance(operator, ast.MatMult):
            return make_types(replace(_apply_to_arrays(operator, left, right, sites), shape=None))
        case (Array(), _) | (_, Array()):
            return make_types(_apply_to_arrays(operator, left, right, sites))
        case Container() as first, Container() as second:
            if not first.rest and not second.rest and isinstance(operator, ast.Add):
                items = first.items + second.items
                return make_types(Container(first.kind, items, length=len(items)))
            length = VARYING if VARYING in (first.length, second.length) else None
            return make_list(join_types(first.elements, second.elements), length, first.kind)
        case (Container() as repeated, other) | (other, Container() as repeated):
            is_varying = repeated.length == VARYING or (isinstance(other, Scalar) and other.is_varying)
            count = other.value if isinstance(other, Scalar) and repeated.length == 1 else None
            length = VARYING if is_varying else count if isinstance(count, int) and count >= 0 else None
            elements = repeated.elements if isinstance(operator, ast.Mult) else join_types(repeated.elements, UNKNOWN)
            return make_list(elements, length, repeated.kind)
    scalars = [item for item in (left, right) if isinstance(item, Scalar)]
    is_float = isinstance(operator, ast.Div) or any(scalar.kind == "float" for scalar in scalars)
    if not scalars or not (len(scalars) == 2 or is_float or scalars[0].is_varying):
        return UNKNOWN
    is_varying = any(scalar.is_varying for scalar in scalars)
    is_strided = any(scalar.is_strided for scalar in scalars) or (is_varying and isinstance(operator, ast.Mult))
    result_types = make_types(Scalar("float" if is_float else "int", None, is_varying, is_strided))
    return result_types if len(scalars) == 2 else join_types(result_types, UNKNOWN)


def _apply_to_arrays(operator: ast.operator, left: Type, right: Type, sites: Sequence[Site | None]) -> Array:
    """An operand of unknown type counts as a Python number."""
    operands = [_convert_to_arrays(item)[0] if isinstance(item, Array | Container) else None for item in (left, right)]
    arrays = [operand for operand in operands if operand]
    shape = broadcast_shapes(arrays[0].shape, arrays[-1].shape)
    if tensors := [array for array in arrays if array.is_tensor]:
        dtype = tensors[0].dtype or tensors[-1].dtype
        return Array(shape, "float64" if "int" in dtype and isinstance(operator, ast.Div) else dtype, is_tensor=True)
    kinds = [item.kind for item in (left, right) if isinstance(item, Scalar)]
    has_float = "float" in kinds or isinstance(operator, ast.Div) or any("float" in array.dtype for array in arrays)
    # In NumPy 1, a scalar does not change the dtype of an array.
    dtype = promote_dtypes(*(array.dtype for array in [item for item in arrays if item.shape != ()] or arrays))
    if has_float and ("int" in dtype or dtype == "bool"):
        dtype = "float64"
    promotions = frozenset() if shape else arrays[0].promotions | arrays[-1].promotions
    if len(arrays) == 1 and not shape and (shape == () or arrays[0].is_fetched):
        site = sites[operands[0] is None]
        if site and dtype in (*NARROW_FLOATS, *NARROW_INTEGERS, ""):
            promotions |= {site}
            if shape == () and dtype:
                dtype = "float64" if has_float else "int64"
    return Array(shape, dtype, False, any(array.is_fetched for array in arrays), promotions)


def _is_dict(item: Type) -> bool:
    return isinstance(item, Container) and item.kind == "dict"
