"""The shapes and dtypes that NumPy's functions and methods return."""

import ast
import re
from dataclasses import replace

from tfmigrate.analysis.inference.calls import Call, transform_shape
from tfmigrate.analysis.inference.operations import NARROW_INTEGERS, apply_operator, convert_to_arrays, get_elements
from tfmigrate.analysis.inference.types import (
    UNKNOWN,
    VARYING,
    Array,
    LibraryObject,
    Scalar,
    Types,
    convert_to_length,
    get_length,
    join_types,
    make_list,
    make_tuple,
    make_types,
    select_types,
)

REDUCTIONS = re.compile(r"(nan)?(sum|prod|mean|std|var|a?max|a?min|argmax|argmin|median)|average|any|all|count_nonzero")
_FLOAT_RESULT = re.compile(r"(nan)?(mean|std|var|median)|average|sqrt|exp|log(2|10|1p)?|tanh?|sin|cos|floor|ceil|norm")
_SAME_SHAPE = re.compile(r"abs|absolute|square|sign|clip|a?round|rint|copy|negative|nan_to_num|cumsum")
_BINARY = re.compile(r"add|subtract|multiply|divide|power|maximum|minimum|mod")
_SCALAR_TYPE = re.compile(r"(float|u?int)\d+")
# For each random distribution, the index of its `size` parameter.
_SIZE_INDICES = {"normal": 2, "uniform": 2, "randint": 2, "binomial": 2, "choice": 1, "poisson": 1, "exponential": 1}
_SIZE_INDICES |= dict.fromkeys(("random", "random_sample", "standard_normal"), 0)


def infer_numpy_call(name: str, call: Call) -> Types:
    """`name` has no "numpy." prefix. It is also used for the methods of arrays."""
    function = name.rpartition(".")[2]
    if name.startswith("random."):
        return infer_random_call(function, call)
    match function:
        case "zeros" | "ones" | "empty" | "full":
            dtype = call.get_dtype(2, "") if function == "full" else call.get_dtype(1, "float64")
            return make_types(Array(call.get_shape(0, "shape"), dtype))
        case "arange" | "linspace":
            is_varying = any(convert_to_length(bound) == VARYING for bound in call.infer_positional())
            has_float = any(
                item.kind == "float" for types in call.infer_positional() for item in select_types(types, Scalar)
            )
            dtype = call.get_dtype(None, "float64" if has_float or function == "linspace" else "int64")
            length = convert_to_length(call.infer_argument(0)) if len(call.node.args) == 1 else None
            return make_types(Array((VARYING if is_varying else length,), dtype))
        case "eye" | "identity":
            return make_types(Array((None, None), call.get_dtype(None, "float64")))
        case "array" | "asarray" | "asanyarray" | "astype" | "zeros_like" | "ones_like" | "empty_like":
            if call.find_argument(1, "dtype") is None:
                return call.map_input(lambda array: array)
            return call.map_input(lambda array: Array(array.shape, call.get_dtype(1, ""), False, array.is_fetched))
        case "where" | "nonzero" if len(call.node.args) <= 1:
            return make_list(make_types(Array((VARYING,), "int64")), kind="tuple")
        case "flatnonzero" | "unique" | "argwhere" if not call.node.keywords:
            return make_types(Array((VARYING, None) if function == "argwhere" else (VARYING,)))
        case "split" | "array_split":
            is_even = function == "split" and select_types(call.infer_argument(1), Scalar)
            arrays = convert_to_arrays(call.infer_input())
            shapes = [(None if is_even else VARYING, *(array.shape or (None,))[1:]) for array in arrays]
            return make_list(
                join_types(replace(array, shape=shape) for array, shape in zip(arrays, shapes, strict=True))
            )
        case "searchsorted":
            return join_types(Array(array.shape, "int64") for array in convert_to_arrays(call.infer_argument(1, "v")))
        case "polyfit":
            return make_types(Array((None,), "float64"))
        case "lstsq":
            return make_tuple(make_types(Array()), make_types(Array((1,), "float64")), UNKNOWN, UNKNOWN)
        case "item":
            return join_types(
                *(_convert_to_python(replace(array, shape=())) for array in select_types(call.infer_input(), Array))
            )
        case "tolist":
            return join_types(*map(_convert_to_python, select_types(call.infer_input(), Array)))
        case "load" | "loadtxt" | "genfromtxt":
            return make_types(Array(dtype=call.get_dtype(None, "")))
        case _ if _SCALAR_TYPE.fullmatch(function):
            is_number = not select_types(call.infer_input(), Array) and call.infer_input() <= UNKNOWN
            return call.map_input(
                lambda array: Array(() if is_number else array.shape, function, False, array.is_fetched)
            )
        case _ if _BINARY.fullmatch(function):
            left = join_types(convert_to_arrays(call.infer_input()))
            return apply_operator(ast.Add(), left, call.infer_argument(1), (None, None))
    inputs = call.infer_input()
    if _FLOAT_RESULT.fullmatch(function) and inputs == UNKNOWN and not REDUCTIONS.fullmatch(function):
        return join_types(make_types(Array((), "float64")), UNKNOWN)  # as in `np.sqrt(config.width)`
    return join_types(*(_transform_array(function, call, array) for array in convert_to_arrays(inputs)))


def infer_random_call(function: str, call: Call) -> Types:
    if function in ("RandomState", "default_rng"):
        return make_types(LibraryObject("numpy.random.RandomState"))
    if function == "permutation":
        return call.map_input(lambda array: array if array.shape != () else Array((None,), "int64"))
    is_integer = function in ("randint", "binomial", "poisson")
    dtype = call.get_dtype(None, "int64" if is_integer else "" if function == "choice" else "float64")
    if function in ("rand", "randn") and call.node.args:
        is_starred = isinstance(call.node.args[0], ast.Starred)
        return make_types(Array(None if is_starred else tuple(map(convert_to_length, call.infer_positional())), dtype))
    if function not in ("rand", "randn", *_SIZE_INDICES):
        return UNKNOWN
    if call.find_argument(_SIZE_INDICES.get(function), "size"):
        return make_types(Array(call.get_shape(_SIZE_INDICES[function], "size") or (None,), dtype))
    if function == "choice":
        return join_types(UNKNOWN, make_types(Scalar("int", is_varying=True)))
    parameters = [
        array for types in call.infer_positional() for array in select_types(types, Array) if array.shape != ()
    ]
    results = join_types(replace(array, dtype=dtype) for array in parameters)
    return results or make_types(Scalar("int" if is_integer else "float", is_varying=True))


def _transform_array(function: str, call: Call, array: Array) -> Types:
    dtype = array.dtype
    if _FLOAT_RESULT.fullmatch(function) and ("int" in dtype or dtype == "bool"):
        dtype = "float64"
    if REDUCTIONS.fullmatch(function) or function == "norm":
        if "arg" in function or (dtype in ("bool", *NARROW_INTEGERS) and function in ("sum", "prod")):
            dtype = "int64"
        return make_types(replace(array, shape=call.reduce_shape(array.shape), dtype=call.get_dtype(None, dtype)))
    if _FLOAT_RESULT.fullmatch(function) or _SAME_SHAPE.fullmatch(function):
        return make_types(replace(array, dtype=dtype))
    if function == "argsort":
        return make_types(replace(array, dtype="int64"))
    if function in ("vstack", "hstack", "column_stack", "append"):
        rows = get_elements(make_types(array)) if function == "hstack" else make_types(array)
        is_varying = get_length(rows) == VARYING
        shape = (None, None) if function in ("vstack", "column_stack") else (VARYING,) if is_varying else None
        return make_types(replace(array, shape=shape))
    transformed = transform_shape(function, call, array)
    return make_types(transformed) if transformed else UNKNOWN


def _convert_to_python(array: Array) -> Types:
    kind = "float" if "float" in array.dtype else "int" if "int" in array.dtype else None
    types = make_types(Scalar(kind)) if kind and array.shape is not None else UNKNOWN
    for length in reversed(array.shape or ()):
        types = make_list(types, length)
    return types
