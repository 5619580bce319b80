"""h5py 2 read a dataset of variable-length UTF-8 strings as str. h5py 3 reads it as bytes."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.inference.calls import Call
from tfmigrate.analysis.inference.definitions import get_identifier
from tfmigrate.analysis.inference.types import Scalar, Types, get_constant, may_be_instance, select_types
from tfmigrate.checks import Diagnostic
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic, wrap_in_call

_WRAPPER = "tf2_support.classic_dataset"
_STRING_METHODS = ("split", "strip", "startswith", "endswith", "replace", "encode", "format", "lower", "upper")


def check_string_reads(typed: TypedFile) -> Iterator[Diagnostic]:
    reads = [
        (dataset, result)
        for dataset, result in _list_reads(typed)
        if may_be_instance(typed.infer_types(dataset), "h5py.Dataset") and not _is_wrapped(dataset)
    ]
    string_keys = set(_list_string_keys(typed)) if reads else set()
    for dataset, result in reads:
        key = _get_base_name(typed.infer_types(dataset.slice)) if isinstance(dataset, ast.Subscript) else None
        may_be_written = bool(string_keys) and (key is None or not string_keys.isdisjoint({key, None}))
        if may_be_written or _is_used_as_string(typed, result):
            message = "h5py reads variable-length strings as bytes now."
            yield make_diagnostic(dataset, message, wrap_in_call(dataset, _WRAPPER))


def _is_string(types: Types) -> bool:
    return any(scalar.kind == "str" for scalar in select_types(types, Scalar))


def _is_wrapped(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and get_identifier(node.func) == "classic_dataset"


def _get_base_name(types: Types) -> str | None:
    path = get_constant(types)
    return path.rpartition("/")[2] if isinstance(path, str) else None


def _list_reads(typed: TypedFile) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yield the operand and the result of each expression that would read a dataset. `.value` becomes `[()]` first."""
    for node in typed.file.find_nodes(ast.Subscript):
        if isinstance(node.ctx, ast.Load) and not _is_string(typed.infer_types(node.slice)):
            yield node.value, node
    for _, call in typed.find_calls("numpy.array", "numpy.asarray", "builtins.list"):
        if call.args:
            yield call.args[0], call
    for loop in typed.file.find_nodes(ast.For, ast.comprehension):
        yield loop.iter, loop.target


def _list_string_keys(typed: TypedFile) -> Iterator[str | None]:
    """Yield the name of each dataset of strings that the program writes, or None if the name is not constant."""
    infer = typed.evaluator.infer_types
    for file in typed.evaluator.program.files:
        if "special_dtype" in file.text or "string_dtype" in file.text:
            yield None
        for node in file.find_nodes(ast.Assign, ast.Call):
            match node:
                case ast.Assign(targets=[ast.Subscript(value=group, slice=key)], value=value):
                    is_group = may_be_instance(infer(file, group), "h5py.File", "h5py.Dataset")
                    if is_group and get_identifier(group) != "attrs" and _is_string(infer(file, value)):
                        yield _get_base_name(infer(file, key))
                case ast.Call(func=ast.Attribute(attr="create_dataset")):
                    call = Call(file, node, infer)
                    if _is_string(call.infer_argument(3, "data")):
                        yield _get_base_name(call.infer_argument(0, "name"))


def _is_used_as_string(typed: TypedFile, node: ast.expr) -> bool:
    match typed.file.get_parent(node):
        case ast.Attribute(attr=method):
            return method in _STRING_METHODS
        case ast.BinOp(left, ast.Add(), right) | ast.Compare(left, _, [right]):
            return _is_string(typed.infer_types(left) | typed.infer_types(right))
    return False
