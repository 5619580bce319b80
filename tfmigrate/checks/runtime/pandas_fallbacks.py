"""pandas 1 skipped the columns that a reduction could not handle, and took `series[0]` as a position if needed."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.inference.definitions import get_identifier
from tfmigrate.analysis.inference.operations import is_integer
from tfmigrate.analysis.inference.types import UNKNOWN, Container, Types, may_be_instance
from tfmigrate.checks import Diagnostic
from tfmigrate.checks.library_edits import expand_template
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic, wrap_in_call

_REDUCTIONS = ("mean", "median", "std", "var", "sem", "skew", "kurt", "quantile", "corr", "cov")


def check_reductions(typed: TypedFile) -> Iterator[Diagnostic]:
    for call in typed.file.find_nodes(ast.Call):
        match call.func:
            case ast.Attribute(value=ast.Subscript(slice=ast.Constant(value=str()))):
                continue  # one column
            case ast.Attribute(value=data, attr=method) if method in _REDUCTIONS or _is_group_sum(call.func):
                is_explicit = any(keyword.arg == "numeric_only" for keyword in call.keywords)
                if is_explicit or not may_be_instance(typed.infer_types(data), "pandas.DataFrame"):
                    continue
                template = f'tf2_support.classic_reduce({{self}}, "{method}", {{arguments}})'
                if fix := expand_template(template, call, data):
                    yield make_diagnostic(call, f"pandas's `{method}` no longer skips text columns.", fix)


def check_positional_keys(typed: TypedFile) -> Iterator[Diagnostic]:
    for node in typed.file.find_nodes(ast.Subscript):
        match node.value:
            case ast.Attribute(attr="loc" | "iloc" | "ix"):
                continue
            case ast.Call(func=function) if get_identifier(function) in ("classic_series", "classic_ix"):
                continue
        is_series = may_be_instance(typed.infer_types(node.value), "pandas.Series")
        if is_series and not isinstance(node.ctx, ast.Del) and _is_integer_key(typed.infer_types(node.slice)):
            message = "An integer key of a Series is always a label now, even if the index has no integers."
            yield make_diagnostic(node, message, wrap_in_call(node.value, "tf2_support.classic_series"))


def _is_group_sum(function: ast.expr) -> bool:
    match function:
        case ast.Attribute(value=ast.Call(func=ast.Attribute(attr="groupby")), attr="sum" | "prod"):
            return True
    return False


def _is_integer_key(types: Types) -> bool:
    """Tell whether the key is an integer or a list of integers."""
    items = (item.elements if isinstance(item, Container) and item.kind == "list" else {item} for item in types)
    return bool(types) and all(all(map(is_integer, elements or UNKNOWN)) for elements in items)
