"""NumPy 1.18 converted a ragged sequence to an array of objects. Current NumPy needs `dtype=object` for that."""

import ast
from collections.abc import Iterator
from functools import partial

from tfmigrate.analysis.inference.numpy_models import REDUCTIONS
from tfmigrate.analysis.inference.operations import convert_to_arrays
from tfmigrate.analysis.inference.types import (
    UNKNOWN,
    VARYING,
    Array,
    Container,
    LibraryObject,
    Scalar,
    Types,
    select_types,
)
from tfmigrate.checks import Diagnostic, make_replacement
from tfmigrate.checks.arguments import ArgumentEdits, bind_arguments
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic, wrap_in_call

_MESSAGE = "Current NumPy rejects ragged sequences, and this one may be ragged."
_SEQUENCES = ("list", "tuple", "deque")
_CONSTRUCTORS = {"array": "classic_array", "asarray": "classic_asarray", "asanyarray": "classic_asarray"}
# The positional arguments that each function converts to an array.
_CONVERTED_ARGUMENTS = {"save": slice(1, 2), "savez": slice(1, None), "savez_compressed": slice(1, None)}
_CONVERTED_ARGUMENTS |= {"append": slice(2), "random.choice": slice(1), "random.permutation": slice(1)}
_CONVERTED_ARGUMENTS |= dict.fromkeys(
    ("shape", "size", "ndim", "delete", "take", "array_split", "split", "reshape", "transpose", "squeeze", "copy"),
    slice(1),
)
_CONVERTED_ARGUMENTS |= dict.fromkeys(("ravel", "roll", "flip", "unique", "sort", "expand_dims", "cumsum"), slice(1))
_CONVERTED_ARGUMENTS |= dict.fromkeys(("add", "subtract", "multiply", "divide"), slice(2))
_STACKING = ("concatenate", "hstack", "vstack", "stack", "column_stack")


def check_array_conversions(typed: TypedFile) -> Iterator[Diagnostic]:
    for name, calls in typed.calls.items():
        for call in calls:
            function = name.removeprefix("numpy.") if name.startswith("numpy.") else _get_random_method(typed, call)
            if function in _CONSTRUCTORS:
                yield from _check_constructor(typed, call, function)
            elif function:
                for argument in _list_converted_arguments(function, call):
                    if _may_be_ragged(typed.infer_types(argument), is_numeric=bool(REDUCTIONS.match(function))):
                        yield make_diagnostic(argument, _MESSAGE, wrap_in_call(argument, "tf2_support.classic_asarray"))


def _get_random_method(typed: TypedFile, call: ast.Call) -> str:
    match call.func:
        case ast.Attribute(value=receiver, attr="choice" | "permutation" as method):
            if LibraryObject("numpy.random.RandomState") in typed.infer_types(receiver):
                return f"random.{method}"
    return ""


def _list_converted_arguments(function: str, call: ast.Call) -> list[ast.expr]:
    if function in _STACKING and call.args and isinstance(call.args[0], ast.List | ast.Tuple):
        return [element for element in call.args[0].elts if not isinstance(element, ast.Starred)]
    arguments = call.args[_CONVERTED_ARGUMENTS.get(function, slice(1 if REDUCTIONS.fullmatch(function) else 0))]
    if function.startswith("save") and function in _CONVERTED_ARGUMENTS:
        arguments += [item.value for item in call.keywords if item.arg not in (None, "file", "allow_pickle")]
    return arguments


def _check_constructor(typed: TypedFile, call: ast.Call, function: str) -> Iterator[Diagnostic]:
    arguments = {name: argument.value for name, argument in bind_arguments(call, ("object", "dtype")).items()}
    types = typed.infer_types(arguments["object"]) if "object" in arguments else UNKNOWN
    dtype = arguments.get("dtype")
    if dtype is not None:
        is_object = ast.unparse(dtype).strip("'_").endswith(("object", "O"))
        is_changed = not is_object and _mixes_scalars_and_arrays(types)
    elif _is_ragged(types):
        yield make_diagnostic(call, _MESSAGE, partial(ArgumentEdits(append=["dtype=object"]).apply_edits, call=call))
        return
    else:
        is_changed = _may_be_ragged(types)
    if is_changed and all(keyword.arg in ("dtype", "ndmin") for keyword in call.keywords):
        yield make_diagnostic(call, _MESSAGE, make_replacement(call.func, f"tf2_support.{_CONSTRUCTORS[function]}"))


def _list_sequences(types: Types) -> list[Container]:
    return [item for item in select_types(types, Container) if item.kind in _SEQUENCES]


def _list_ranks(types: Types) -> set[int]:
    return {len(array.shape) for array in convert_to_arrays(types) if array.shape is not None}


def _is_ragged(types: Types) -> bool:
    """Return whether each alternative has items that differ in rank or in a known length."""
    if len(types) != 1 or not (sequences := _list_sequences(types)):
        return False
    (sequence,) = sequences
    rows = [row for item in sequence.items if len(item) == 1 for row in convert_to_arrays(item)]
    shapes = [row.shape for row in rows if row.shape is not None and not row.is_tensor]
    lengths = {shape[0] for shape in shapes if shape} - {None, VARYING}
    return len(set(map(len, shapes))) > 1 or len(lengths) > 1 or any(map(_is_ragged, sequence.items))


def _may_be_ragged(types: Types, *, is_numeric: bool = False) -> bool:
    if not is_numeric and any(item.class_name == "deserialized" for item in select_types(types, LibraryObject)):
        return True
    for sequence in _list_sequences(types):
        elements = sequence.elements
        rows = convert_to_arrays(elements)
        if any(row.is_tensor for row in rows):
            continue
        if len(sequence.items) == 1 and not sequence.rest:
            return _may_be_ragged(elements, is_numeric=is_numeric)
        has_none = any(item == {Scalar("NoneType")} for item in sequence.items)
        if len(_list_ranks(elements) | ({0} if has_none else set())) > 1 or any(
            VARYING in (row.shape or ()) for row in rows
        ):
            return True
        if any(row.length == VARYING or _is_record(row) for row in _list_sequences(elements)):
            return True
        if _may_be_ragged(elements, is_numeric=is_numeric):
            return True
    return False


def _is_record(row: Container) -> bool:
    """Match a literal such as `(state, action, reward)`, whose fields of unknown type may differ in rank."""
    has_unknown_field = any(item >= UNKNOWN or Array() in item for item in row.items)
    has_sequence_field = any(_list_sequences(item) or max(_list_ranks(item), default=0) for item in row.items)
    return has_unknown_field and len(row.items) >= (2 if has_sequence_field else 3)


def _mixes_scalars_and_arrays(types: Types) -> bool:
    rows = [sequence.elements for sequence in _list_sequences(types)]
    return any((len(ranks := _list_ranks(row)) > 1 and 0 in ranks) or _mixes_scalars_and_arrays(row) for row in rows)
