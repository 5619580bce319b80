"""The static shape and dtype of TensorFlow's common ops, and the NumPy values that fetching them gives."""

import ast
import re
from dataclasses import replace

from tfmigrate.analysis.inference.calls import Call, transform_shape
from tfmigrate.analysis.inference.operations import apply_operator, convert_to_arrays, get_elements
from tfmigrate.analysis.inference.types import (
    EMPTY,
    VARYING,
    Array,
    Container,
    LibraryObject,
    Scalar,
    Shape,
    Type,
    Types,
    convert_to_length,
    join_types,
    make_list,
    make_tuple,
    make_types,
    select_types,
)

_UNARY = re.compile(
    r"abs|negative|square|r?sqrt|exp|log|log1p|sigmoid|tanh|sin|cos|sign|round|floor|ceil|\w*[er]lu6?|softplus|identity"
    r"|(log_)?softmax|dropout|clip_by_(value|norm)|stop_gradient|l2_normalize|batch_norm\w*|bias_add|Print|assign\w*"
    r"|(zeros|ones)_like|cumsum|check_numerics|placeholder_with_default"
)
_BINARY = re.compile(r"add|subtract|multiply|div|divide|truediv|pow|maximum|minimum|squared_difference|mod")
_COMPARISON = re.compile(r"(not_)?equal|(greater|less)(_equal)?|logical_(and|or)")
_FILLED = re.compile(r"zeros|ones|random_(normal|uniform)|truncated_normal")
_SCALAR_FLOAT = re.compile(r"tf\.(.*\.)?(losses\.\w+|l2_loss|global_norm|\w+_decay|sequence_loss|apply_regularization)")
_VARIABLE_LIST = re.compile(r"\w+_variables|get_collection|gradients")
_CASTS = {"to_float": "float32", "to_double": "float64", "to_int32": "int32", "to_int64": "int64"}

VARIABLE_LIST = make_list(make_types(Array(None, "float32", True), Array((VARYING,), "float32", True)))


def infer_fetch(types: Types) -> Types:
    """Return the type of `sess.run(types)`."""
    # A Python value cannot be fetched.
    return join_types(_fetch_type(item) for item in types if not isinstance(item, Scalar))


def _fetch_type(item: Type) -> Type:
    match item:
        case Container():
            return replace(item, items=tuple(map(infer_fetch, item.items)), rest=infer_fetch(item.rest))
        case Array():
            return Array(item.shape, item.dtype, is_fetched=True)
    return Array(is_fetched=True)


def infer_tensorflow_call(name: str, call: Call) -> Types:
    """`name` is the canonical spelling."""
    function = name.rpartition(".")[2]
    if function in ("Session", "InteractiveSession", "get_default_session", "MonitoredTrainingSession"):
        return make_types(LibraryObject("tf.Session"))
    if _SCALAR_FLOAT.fullmatch(name) and not call.find_argument(None, "reduction"):
        return _make_tensor((), "float32")
    if name.startswith("tf.metrics."):
        return make_tuple(_make_tensor((), "float32"), _make_tensor((), "float32"))
    if function == "clip_by_global_norm":
        return make_tuple(VARIABLE_LIST, _make_tensor((), "float32"))
    if function == "get_regularization_losses" or (
        function == "get_collection" and "loss" in ast.unparse(call.node).lower()
    ):
        return make_list(_make_tensor((), "float32"))
    if _VARIABLE_LIST.fullmatch(function):
        return VARIABLE_LIST
    if function in ("cond", "where"):
        branches = [call.find_argument(1, "true_fn", "x"), call.find_argument(2, "false_fn", "y")]
        results = [branch.body if isinstance(branch, ast.Lambda) else branch for branch in branches if branch]
        return join_types(*(_convert_to_tensors(call.infer(call.file, node)) for node in results)) or _make_tensor(
            None, ""
        )
    return _infer_source_op(function, call) or _infer_op(function, call)


def _infer_source_op(function: str, call: Call) -> Types:
    match function:
        case "placeholder":
            return _make_tensor(call.get_shape(1, "shape"), _get_dtype(call, 0, ""))
        case "get_variable" if call.find_argument(1, "shape"):
            return _make_tensor(call.get_shape(1, "shape"), _get_dtype(call, 2, "float32"))
        case "constant" if call.find_argument(2, "shape"):
            return _make_tensor(call.get_shape(2, "shape"), _get_dtype(call, 1, ""))
        case "constant" | "convert_to_tensor" | "Variable" | "get_variable":
            value = call.infer_argument(3, "initializer") if function == "get_variable" else call.infer_input()
            dtype = _get_dtype(call, None if "ariable" in function else 1, "default")
            tensors = select_types(_convert_to_tensors(value), Array)
            return join_types(tensor if dtype == "default" else replace(tensor, dtype=dtype) for tensor in tensors)
        case "get_or_create_global_step" | "get_global_step" | "create_global_step":
            return _make_tensor((), "int64")
        case "size" | "rank":
            return _make_tensor((), "int32")
        case "shape" | "range":
            return _make_tensor((None,), "int32" if function == "shape" else "")
        case _ if _FILLED.fullmatch(function):
            dtype_index = 1 if function in ("zeros", "ones") else 3
            return _make_tensor(call.get_shape(0, "shape"), _get_dtype(call, dtype_index, "float32"))
    return EMPTY


def _infer_op(function: str, call: Call) -> Types:
    if _BINARY.fullmatch(function) or _COMPARISON.fullmatch(function):
        left, right = _convert_to_tensors(call.infer_input()), call.infer_argument(1, "y")
        result = select_types(apply_operator(ast.Add(), left, right, (None, None)), Array)
        return join_types(
            replace(tensor, dtype="bool") if _COMPARISON.fullmatch(function) else tensor for tensor in result
        )
    inputs = call.infer_argument(None, "logits") or call.infer_input()
    if function == "add_n":
        terms = [term for term in convert_to_arrays(get_elements(inputs)) if term.shape not in (None, (VARYING,))]
        inputs = join_types(terms) or _make_tensor((), "float32")  # a list of unknown tensors is a list of losses
    return join_types(
        _transform_tensor(function, call, tensor) for tensor in select_types(_convert_to_tensors(inputs), Array)
    )


def _transform_tensor(function: str, call: Call, tensor: Array) -> Array:
    shape, dtype = tensor.shape, tensor.dtype
    if _UNARY.fullmatch(function) or function in ("add_n", "sigmoid_cross_entropy_with_logits"):
        return tensor
    if function == "cast" or function in _CASTS:
        dtype = _CASTS.get(function) or _get_dtype(call, 1, "")
    elif function.startswith("reduce_") or function == "norm":
        shape = call.reduce_shape(shape)
        dtype = dtype or ("float32" if function == "reduce_mean" else "")
    elif function in ("argmax", "argmin", "count_nonzero"):
        shape, dtype = call.reduce_shape(shape, None if function == "count_nonzero" else 0), "int64"
    elif function in ("dense", "fully_connected"):
        shape = *(shape or (None, None))[:-1], convert_to_length(call.infer_argument(1, "units", "num_outputs"))
    elif "softmax_cross_entropy" in function:
        shape = shape[:-1] if shape else None
    elif transformed := transform_shape("matmul" if function == "xw_plus_b" else function, call, tensor):
        return transformed
    else:
        shape = None
        dtype = dtype if re.search(r"conv|pool|embedding_lookup|flatten", function) else ""
    return Array(shape, dtype, is_tensor=True)


def _convert_to_tensors(types: Types) -> Types:
    """Python numbers become 32-bit tensors, and arrays keep their dtype."""
    tensors = []
    for item in types:
        for array in convert_to_arrays(make_types(item)):
            dtype = array.dtype if isinstance(item, Array) or array.is_tensor else array.dtype.replace("64", "32")
            tensors.append(Array(array.shape, dtype, is_tensor=True))
    return join_types(tensors)


def _make_tensor(shape: Shape, dtype: str) -> Types:
    return make_types(Array(shape, dtype, is_tensor=True))


def _get_dtype(call: Call, index: int | None, default: str) -> str:
    """Unlike NumPy, TensorFlow reads "float" as float32."""
    argument = call.find_argument(index, "dtype")
    return "float32" if argument and ast.unparse(argument).strip("'") == "float" else call.get_dtype(index, default)
