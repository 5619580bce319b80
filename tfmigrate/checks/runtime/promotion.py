"""NumPy 2 changed the promotion rules for scalars (NEP 50).

In NumPy 1, a 32-bit scalar and a Python number gave a 64-bit scalar, and a 64-bit scalar did not widen a 32-bit array.
Narrow scalar arithmetic is rewritten only where its result is accumulated, serialized or type-tested, or can overflow.
"""

import ast
import re
import struct
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis.inference.definitions import get_identifier
from tfmigrate.analysis.inference.operations import NARROW_INTEGERS, get_elements
from tfmigrate.analysis.inference.types import UNKNOWN, Array, Container, Site, Types, get_constant, select_types
from tfmigrate.checks import Diagnostic, Fix
from tfmigrate.checks.arguments import ArgumentEdits
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic, wrap_in_call
from tfmigrate.source.file import SourceFile

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_NARROW_SCALAR = "NumPy 1 computed this scalar in 64 bits, and NumPy 2 keeps the narrower type."
_WIDE_SCALAR = "In NumPy 2, this 64-bit scalar makes the float32 array float64."
_UNSERIALIZABLE = "This value may hold a scalar that was float64 in NumPy 1 and is float32 now, which json rejects."
_SERIALIZERS = [f"{module}.{name}" for module in ("json", "simplejson", "ujson") for name in ("dump", "dumps")]
_FLOAT_CONSUMERS = (*_SERIALIZERS, "builtins.isinstance", "builtins.type", "decimal.Decimal", "fractions.Fraction")
_SMALL_INTEGERS = ("int8", "uint8", "int16", "uint16")
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow)


def check_promotions(typed_files: list[TypedFile]) -> Iterator[tuple[SourceFile, Diagnostic]]:
    by_file = {typed.file: typed for typed in typed_files}
    sites = {site for typed in typed_files for site in _find_required_promotions(typed)}
    for file, node in sorted(sites, key=lambda site: (site.file.path, site.node.lineno, site.node.col_offset)):
        if fix := _widen_operand(by_file[file], node):
            yield file, make_diagnostic(node, _NARROW_SCALAR, fix)
    for typed in typed_files:
        for call in _find_untyped_serializations(typed):
            if any(site not in sites for other in typed_files for site in _list_float_promotions(other)):
                add_default = partial(ArgumentEdits(append=["default=float"]).apply_edits, call=call)
                yield typed.file, make_diagnostic(call, _UNSERIALIZABLE, add_default)
        for operation in typed.file.find_nodes(ast.BinOp):
            yield from ((typed.file, problem) for problem in _check_integer_range(typed, operation))
            if scalar := _find_widening_scalar(typed, operation, sites):
                # The rank is inferred, and unlike `float`, `np.float32` is correct for an array too.
                yield typed.file, make_diagnostic(scalar, _WIDE_SCALAR, wrap_in_call(scalar, "np.float32"))


def _find_untyped_serializations(typed: TypedFile) -> Iterator[ast.Call]:
    for _, call in typed.find_calls("json.dump", "json.dumps"):
        has_encoder = any(keyword.arg in ("default", "cls", None) for keyword in call.keywords)
        if call.args and not has_encoder and _contains_unknown(typed.infer_types(call.args[0])):
            yield call


def _contains_unknown(types: Types) -> bool:
    is_untyped = any(array.promotions and not array.dtype for array in select_types(types, Array))
    return (
        is_untyped
        or types >= UNKNOWN
        or any(_contains_unknown(item.elements) for item in select_types(types, Container))
    )


def _list_float_promotions(typed: TypedFile) -> Iterator[Site]:
    for operation in typed.file.find_nodes(ast.BinOp):
        for array in select_types(typed.infer_types(operation), Array):
            yield from array.promotions if array.is_fetched else ()


def _find_required_promotions(typed: TypedFile) -> Iterator[Site]:
    for _, call in typed.find_calls(*_FLOAT_CONSUMERS, "time.sleep", "numpy.exp"):
        yield from _collect_promotions(typed.infer_types(call.args[0])) if call.args else ()
    for call in typed.file.find_nodes(ast.Call):
        if get_identifier(call.func) in ("encode", "jsonify") and call.args:  # json.JSONEncoder, Flask
            yield from _collect_promotions(typed.infer_types(call.args[0]))
    accumulators: list[ast.expr] = [statement.target for statement in typed.file.find_nodes(ast.AugAssign)]
    accumulators += [statement.value for statement in typed.file.find_nodes(ast.Assign) if _is_accumulation(statement)]
    for node in accumulators:
        arrays = select_types(typed.infer_types(node), Array)
        if all(array.shape == () for array in arrays):
            yield from (site for array in arrays if array.dtype for site in array.promotions)
    for node in (*typed.file.find_nodes(ast.BinOp), *(call for _, call in typed.find_calls("builtins.sum"))):
        for array in select_types(typed.infer_types(node), Array):
            if array.shape == ():
                yield from (site for site in array.promotions if _can_overflow(typed, site))
    for operation in typed.file.find_nodes(ast.BinOp):
        if isinstance(operation.op, ast.Mult):  # a product can overflow int32
            products = [array for array in select_types(typed.infer_types(operation), Array) if array.dtype == "int64"]
            yield from (
                site for array in products if array.shape == () and array.is_fetched for site in array.promotions
            )
    for comparison in typed.file.find_nodes(ast.Compare):
        if len(comparison.ops) == 1:
            yield from _find_inexact_comparison(typed, comparison)


def _collect_promotions(types: Types) -> Iterator[Site]:
    for item in types:
        if isinstance(item, Array):
            yield from item.promotions if item.dtype else ()  # else the operand may be an integer
        elif isinstance(item, Container):
            yield from _collect_promotions(item.elements)


def _is_accumulation(statement: ast.Assign) -> bool:
    """Match `total = total + value` and `average = 0.9 * average + 0.1 * value`."""
    name = get_identifier(statement.targets[0])
    return bool(name) and isinstance(statement.value, ast.BinOp) and _has_operand(statement.value, name)


def _has_operand(node: ast.expr, name: str) -> bool:
    if isinstance(node, ast.BinOp):
        return _has_operand(node.left, name) or _has_operand(node.right, name)
    return get_identifier(node) == name


def _can_overflow(typed: TypedFile, site: Site) -> bool:
    return site.file is typed.file and any(array.dtype in _SMALL_INTEGERS for array in _list_operands(typed, site.node))


def _find_inexact_comparison(typed: TypedFile, comparison: ast.Compare) -> Iterator[Site]:
    """NumPy 2 rounds the constant in `accuracy >= 0.9` to float32, which changes the result at the threshold."""
    threshold = get_constant(typed.infer_types(comparison.comparators[0]))
    is_continuous = re.search("loss|cost", get_identifier(comparison.left))  # so it never equals the threshold
    if not isinstance(threshold, float) or abs(threshold) > 1e38 or is_continuous:
        return
    (rounded,) = struct.unpack("f", struct.pack("f", threshold))
    affected = (ast.GtE, ast.Lt) if rounded < threshold else (ast.LtE, ast.Gt)
    if rounded != threshold and isinstance(comparison.ops[0], (*affected, ast.Eq, ast.NotEq)):
        arrays = select_types(typed.infer_types(comparison.left), Array)
        if any(array.dtype == "float32" for array in arrays) and all(array.shape == () for array in arrays):
            yield Site(typed.file, comparison.left)


def _is_sum(typed: TypedFile, node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and len(node.args) == 1 and typed.qualify_name(node.func) == "builtins.sum"


def _list_operands(typed: TypedFile, node: ast.expr) -> list[Array]:
    """Return the NumPy values whose type the conversion at `node` must widen."""
    if isinstance(node, ast.Call) and _is_sum(typed, node):
        return select_types(get_elements(typed.infer_types(node.args[0])), Array)
    arrays = select_types(typed.infer_types(node), Array)
    if not arrays and isinstance(statement := typed.file.get_parent(node), ast.AugAssign):
        return select_types(typed.evaluator.infer_operands(typed.file, statement)[0], Array)
    return arrays


def _widen_operand(typed: TypedFile, node: ast.expr) -> Fix | None:
    arrays = _list_operands(typed, node)
    if not arrays or any(array.is_tensor or array.shape for array in arrays):
        return None
    if typed.infer_types(node) >= UNKNOWN and select_types(typed.infer_types(node), Array):
        return None  # the conversion could change the other values
    is_integer = all(array.dtype in (*NARROW_INTEGERS, "int64") for array in arrays)
    if is_integer and not select_types(typed.infer_types(node), Array):
        return None  # the right operand of an augmented assignment, which may be a float
    conversion = "np.int64" if is_integer else "np.float64"
    if isinstance(node, ast.Call) and _is_sum(typed, node):
        return partial(_add_start_argument, call=node, start=f"{conversion}(0)")
    return wrap_in_call(node, conversion)


def _add_start_argument(editor: Editor, call: ast.Call, start: str) -> None:
    if isinstance(call.args[0], ast.GeneratorExp):
        editor.replace_expression(call, call.func, "(", call.args[0], f", {start})")
    else:
        ArgumentEdits(append=[start]).apply_edits(editor, call)


def _check_integer_range(typed: TypedFile, operation: ast.BinOp) -> Iterator[Diagnostic]:
    """NumPy 1 widened a small-integer array to hold a Python integer, and NumPy 2 raises OverflowError."""
    if isinstance(operation.op, ast.Div):
        return
    for array_node, number_node in ((operation.left, operation.right), (operation.right, operation.left)):
        number, types = get_constant(typed.infer_types(number_node)), typed.infer_types(array_node)
        dtypes = {array.dtype for array in select_types(types, Array) if array.shape != () and not array.is_tensor}
        if type(number) is not int or len(types) != 1 or not dtypes.intersection(_SMALL_INTEGERS):
            continue
        (dtype,) = dtypes
        prefix = "uint" if dtype.startswith("u") and number >= 0 else "int"
        candidates = (f"{prefix}{bit_count}" for bit_count in (8, 16, 32, 64))
        narrowest = next((name for name in candidates if _is_in_range(number, name)), None)
        if narrowest and not _is_in_range(number, dtype):
            message = f"{number} is out of range for this {dtype} array, which NumPy 2 does not widen."
            yield make_diagnostic(number_node, message, wrap_in_call(number_node, f"np.{narrowest}"))


def _is_in_range(number: int, dtype: str) -> bool:
    size = 1 << int(dtype.partition("int")[2])
    return 0 <= number < size if dtype.startswith("u") else -size // 2 <= number < size // 2


def _find_widening_scalar(typed: TypedFile, operation: ast.BinOp, widened: set[Site]) -> ast.expr | None:
    if not isinstance(operation.op, _ARITHMETIC):
        return None
    for array_node, scalar_node in ((operation.left, operation.right), (operation.right, operation.left)):
        arrays, scalars = (
            select_types(typed.infer_types(array_node), Array),
            select_types(typed.infer_types(scalar_node), Array),
        )
        if not arrays or not scalars or any(array.is_tensor for array in (*arrays, *scalars)):
            continue
        is_narrow = all(item.dtype == "float32" and item.shape != () for item in arrays)
        is_wide = all(
            item.shape == ()
            and item.dtype in ("float64", "int64")
            and (not item.promotions or item.promotions & widened)
            for item in scalars
        )
        if is_narrow and is_wide:
            return scalar_node
    return None
