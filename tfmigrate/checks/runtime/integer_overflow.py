"""NumPy 1 wrapped a Python integer that the target dtype cannot hold. NumPy 2 wraps only the items of an array."""

import ast
import re
from collections.abc import Iterator

from tfmigrate.analysis.inference.calls import Call
from tfmigrate.analysis.inference.operations import NARROW_INTEGERS
from tfmigrate.analysis.inference.types import Array, Container, Scalar, Types, select_types
from tfmigrate.checks import Diagnostic, make_replacement
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic, wrap_in_call

_MESSAGE = "NumPy no longer converts a Python integer that is out of bounds for {}."
_DTYPES = (*NARROW_INTEGERS, "uint32", "uint64")


def check_integer_conversions(typed: TypedFile) -> Iterator[Diagnostic]:
    for name, node in typed.find_calls("numpy.array", "numpy.asarray", "numpy.full"):
        call, index = Call(typed.file, node, typed.evaluator.infer_types), int(name == "numpy.full")
        values = call.find_argument(index, "object", "a", "fill_value")
        dtype, dtype_node = call.get_dtype(index + 1, ""), call.find_argument(index + 1, "dtype")
        if values and dtype_node and dtype in _DTYPES and _is_out_of_bounds(typed.infer_types(values), dtype):
            fix = wrap_in_call(values, "np.array")
            if not index and len(node.args) + len(node.keywords) == 2:
                fix = make_replacement(node, node.func, "(", values, ").astype(", dtype_node, ")")
            yield make_diagnostic(values, _MESSAGE.format(dtype), fix)
    for name, node in typed.find_calls(*(f"numpy.{dtype}" for dtype in _DTYPES)):
        dtype = name.removeprefix("numpy.")
        if node.args and _is_out_of_bounds(typed.infer_types(node.args[0]), dtype):
            yield make_diagnostic(node.args[0], _MESSAGE.format(dtype), wrap_in_call(node.args[0], "np.array"))
    for statement in typed.file.find_nodes(ast.Assign):
        match statement:
            case ast.Assign([ast.Subscript(value=target)], ast.UnaryOp() | ast.Constant() | ast.Name() as value):
                types = typed.infer_types(target)
                dtypes = {item.dtype if isinstance(item, Array) else "" for item in types}
                dtype = dtypes.pop() if len(dtypes) == 1 else ""
                if dtype in _DTYPES and _is_out_of_bounds(typed.infer_types(value), dtype):
                    fix = make_replacement(value, "np.array(", value, f").astype(np.{dtype})")
                    yield make_diagnostic(value, _MESSAGE.format(dtype), fix)


def _is_out_of_bounds(types: Types, dtype: str) -> bool:
    """Tell whether `types` has an integer constant, at any depth, that `dtype` cannot hold."""
    value_count = 2 ** int(re.sub(r"\D", "", dtype))
    minimum = 0 if dtype.startswith("u") else -value_count // 2
    constants = [scalar.value for scalar in select_types(types, Scalar) if isinstance(scalar.value, int)]
    nested = (items for container in select_types(types, Container) for items in (*container.items, container.rest))
    return any(not minimum <= constant < minimum + value_count for constant in constants) or any(
        _is_out_of_bounds(items, dtype) for items in nested
    )
