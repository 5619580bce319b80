"""NumPy 1 converted an array of size 1 to a Python scalar wherever one was required. NumPy 2.5 raises instead.

Any other array failed in NumPy 1 too, so an array that reaches such a conversion in a working program has size 1.
"""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from tfmigrate.analysis.inference.definitions import get_identifier, walk_ancestors
from tfmigrate.analysis.inference.operations import get_elements, index_shape, is_integer
from tfmigrate.analysis.inference.types import (
    UNKNOWN,
    VARYING,
    Array,
    Container,
    Types,
    get_constant,
    join_types,
    select_types,
)
from tfmigrate.checks import Diagnostic, make_replacement
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic, wrap_in_call
from tfmigrate.source.edits import Operand

_MESSAGE = "Current NumPy does not convert an array of size 1 to a scalar."
_SPECIFIER = re.compile(r"%(?:\((?P<key>[^)]*)\))?[-+ #0]*(?P<width>[\d*]*(?:\.[\d*]*)?)[hlL]?(?P<type>.)", re.DOTALL)
_NUMERIC_FORMATS = "diueEfFgG"
_CONVERSIONS = ("builtins.float", "builtins.int", "builtins.complex")
_MATH_ON_ITERABLES = ("math.fsum", "math.prod", "math.dist", "math.sumprod")
_LOGGING_METHODS = ("debug", "info", "warn", "warning", "error", "critical", "fatal", "exception")


def check_scalar_conversions(typed: TypedFile) -> Iterator[Diagnostic]:
    for name, calls in typed.calls.items():
        if name in _CONVERSIONS or (name.startswith("math.") and name not in _MATH_ON_ITERABLES):
            for argument in (argument for call in calls for argument in call.args):
                yield from _check_scalar(typed, argument)
    for _, call in typed.find_calls("builtins.map"):
        if len(call.args) == 2 and typed.qualify_name(call.args[0]) in _CONVERSIONS:
            yield from _check_iterable(typed, call.args[1])
    for _, call in typed.find_calls("numpy.float64", "numpy.double"):  # it accepts larger arrays too
        if call.args and _has_size_one(typed.infer_types(call.args[0])):
            yield from _check_scalar(typed, call.args[0])
    for _, call in typed.find_calls("math.fsum"):
        yield from _check_iterable(typed, call.args[0]) if call.args else ()
    for operation in typed.file.find_nodes(ast.BinOp):
        if isinstance(operation.op, ast.Mod):
            operands = operation.right.elts if isinstance(operation.right, ast.Tuple) else operation.right
            yield from _check_format(typed, operation.left, operands)
    for call in typed.file.find_nodes(ast.Call):
        if get_identifier(call.func) in _LOGGING_METHODS and len(call.args) > 1:
            yield from _check_format(typed, call.args[0], call.args[1:])
        elif get_identifier(call.func) == "Value":  # tf.Summary.Value
            values = (keyword.value for keyword in call.keywords if keyword.arg == "simple_value")
            yield from (diagnostic for value in values for diagnostic in _check_scalar(typed, value))
    for statement in typed.file.find_nodes(ast.Assign, ast.AugAssign):
        yield from _check_item_assignment(typed, statement)


def _may_have_dimensions(types: Types) -> bool:
    """An array of unknown rank counts only if the value is fetched: loaded data is mostly indexed down to scalars."""
    for array in select_types(types, Array):
        if array.shape is None and array.is_fetched and not types >= UNKNOWN:
            return True
        if array.shape and all(length in (None, VARYING, 1) for length in array.shape):
            return True
    return False


def _has_size_one(types: Types) -> bool:
    return all(isinstance(item, Array) and item.shape and set(item.shape) == {1} for item in types)


def _check_scalar(typed: TypedFile, node: ast.expr, *, is_size_one: bool = True) -> Iterator[Diagnostic]:
    types = typed.infer_types(node)
    if isinstance(node, ast.Starred) or not _may_have_dimensions(types):
        return
    if (isinstance(node, ast.Call) and get_identifier(node.func) == "squeeze") or _is_tested_as_float(typed, node):
        return
    arrays = [array for array in select_types(types, Array) if not array.is_tensor]
    has_item = len(arrays) == len(types) and all(array.shape or array.dtype not in ("", "str") for array in arrays)
    fix = (
        make_replacement(node, Operand(node), ".item()")
        if has_item and is_size_one
        else wrap_in_call(node, "np.squeeze")
    )
    yield make_diagnostic(node, _MESSAGE, fix)


def _is_tested_as_float(typed: TypedFile, node: ast.expr) -> bool:
    """Tell whether `node` is in the body of `if isinstance(node, float)`."""
    test = f"isinstance({ast.unparse(node)}, float)"
    return any(
        isinstance(parent, ast.If) and child in parent.body and ast.unparse(parent.test) == test
        for child, parent in pairwise(walk_ancestors(typed.file, node))
    )


def _check_iterable(typed: TypedFile, node: ast.expr) -> Iterator[Diagnostic]:
    if _may_have_dimensions(get_elements(typed.infer_types(node))):
        yield make_diagnostic(node, _MESSAGE, make_replacement(node, "map(np.squeeze, ", node, ")"))


def _check_format(typed: TypedFile, template: ast.expr, operands: ast.expr | list[ast.expr]) -> Iterator[Diagnostic]:
    text = get_constant(typed.infer_types(template))
    if not isinstance(text, str):
        return
    specifiers = [match for match in _SPECIFIER.finditer(text) if match["type"] != "%"]
    formats = "".join("*" * match["width"].count("*") + match["type"] for match in specifiers)
    if isinstance(operands, ast.Dict):
        keys = {match["key"] for match in specifiers if match["type"] in _NUMERIC_FORMATS}
        for key, value in zip(operands.keys, operands.values, strict=True):
            yield from _check_scalar(typed, value) if isinstance(key, ast.Constant) and key.value in keys else ()
    elif isinstance(operands, list):
        for character, operand in zip(formats, operands, strict=True) if len(formats) == len(operands) else ():
            yield from _check_scalar(typed, operand) if character in _NUMERIC_FORMATS else ()
    elif tuples := [item for item in select_types(typed.infer_types(operands), Container) if item.kind == "tuple"]:
        yield from _check_format_tuple(operands, formats, tuples[0])
    elif len(formats) == 1 and formats in _NUMERIC_FORMATS:
        yield from _check_scalar(typed, operands)


def _check_format_tuple(node: ast.expr, formats: str, operands: Container) -> Iterator[Diagnostic]:
    """The items have no expressions of their own, so one conversion covers all of them."""
    items = [item for character, item in zip(formats, operands.items, strict=False) if character in _NUMERIC_FORMATS]
    is_numeric = set(formats) <= set(_NUMERIC_FORMATS)
    candidates = join_types(*items, operands.rest if is_numeric else ())
    if not _may_have_dimensions(join_types(array for array in select_types(candidates, Array) if array.shape)):
        return
    if is_numeric:
        yield make_diagnostic(node, _MESSAGE, make_replacement(node, "tuple(map(np.squeeze, ", node, "))"))
    else:
        yield Diagnostic(node, "TFM608", _MESSAGE, "Call .item() on the arrays that are formatted as numbers.")


def _check_item_assignment(typed: TypedFile, statement: ast.Assign | ast.AugAssign) -> Iterator[Diagnostic]:
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    pairs = [(targets[0], statement.value)] if len(targets) == 1 else []
    match statement:
        case ast.Assign(targets=[ast.Tuple(elts=elements)], value=ast.Tuple(elts=values)):
            pairs = list(zip(elements, values, strict=False))
    for target, value in pairs:
        if not isinstance(target, ast.Subscript):
            continue
        types = typed.infer_types(target.value)
        arrays = [array for array in select_types(types, Array) if array.dtype != "object"]
        if not arrays or select_types(types, Container):
            continue
        indices = typed.evaluator.infer_indices(typed.file, target)
        if any(array.shape is None for index in indices for array in select_types(index, Array) if array.is_fetched):
            continue
        shapes = {index_shape(array.shape, indices) for array in arrays}
        is_element = shapes == {()} and all(is_integer(item) for index in indices for item in index)
        if () in shapes:
            yield from _check_scalar(typed, value, is_size_one=is_element)
        elif None in shapes and any(
            array.shape and set(array.shape) == {1} for array in select_types(typed.infer_types(value), Array)
        ):
            yield from _check_scalar(typed, value, is_size_one=False)
