"""Library calls that reject an argument type that they accepted, or whose default or result type changed."""

import ast
from collections.abc import Iterator
from functools import partial

from tfmigrate.analysis.inference.definitions import get_identifier
from tfmigrate.analysis.inference.operations import is_integer
from tfmigrate.analysis.inference.types import Array, Container, LibraryObject, Scalar, Types, select_types
from tfmigrate.checks import Diagnostic, Fix, combine_fixes, make_replacement
from tfmigrate.checks.arguments import ArgumentEdits, bind_arguments, is_constant
from tfmigrate.checks.library_edits import add_import
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic, wrap_in_call

_STACKING = [f"numpy.{name}" for name in ("stack", "vstack", "hstack", "dstack", "column_stack")]
_HDF5_WRITERS = ("create_dataset", "create_group", "require_dataset", "require_group", "resize")
_SPARSE_MATRICES = [f"networkx.{name}_matrix" for name in ("adjacency", "laplacian", "normalized_laplacian")]


def check_arguments(typed: TypedFile) -> Iterator[Diagnostic]:
    yield from _check_empty_comparisons(typed)
    for rule in (_check_standard_library, _check_numpy_calls, _check_numpy_indices, _check_hdf5_mode, _check_results):
        yield from rule(typed)


def _append_argument(call: ast.Call, argument: str) -> Fix:
    return partial(ArgumentEdits(append=[argument]).apply_edits, call=call)


def _has_container_kind(typed: TypedFile, node: ast.expr, *kinds: str) -> bool:
    return any(container.kind in kinds for container in select_types(typed.infer_types(node), Container))


def _check_standard_library(typed: TypedFile) -> Iterator[Diagnostic]:
    for _, call in typed.find_calls("random.sample"):
        if call.args and _has_container_kind(typed, call.args[0], "set", "dict view"):
            message = "random.sample no longer accepts a set or the keys of a dict."
            yield make_diagnostic(call.args[0], message, wrap_in_call(call.args[0], "tuple"))
    for name, call in typed.find_calls("random.randint", "random.randrange", "math.factorial"):
        for argument in call.args:
            types = typed.infer_types(argument)
            kinds = [item.kind for item in select_types(types, Scalar)] + [
                item.dtype for item in select_types(types, Array)
            ]
            if any("float" in kind for kind in kinds):
                yield make_diagnostic(argument, f"{name} no longer accepts a float.", wrap_in_call(argument, "int"))
    for _, call in typed.find_calls("random.seed"):
        types = typed.infer_types(call.args[0]) if call.args else frozenset()
        if types and all(map(is_integer, types)) and select_types(types, Array):
            message = "random.seed no longer accepts a NumPy integer."
            yield make_diagnostic(call.args[0], message, wrap_in_call(call.args[0], "int"))
    for _, call in typed.find_calls("builtins.open", "io.open"):
        mode = bind_arguments(call, ("file", "mode")).get("mode")
        if mode and isinstance(mode.value, ast.Constant) and "U" in (text := str(mode.value.value)):
            fix = make_replacement(mode.value, f'"r{text.replace("U", "").replace("r", "")}"')
            yield make_diagnostic(mode.value, 'open has no mode "U" any more.', fix)
    for name, call in typed.find_calls("json.load", "json.loads"):
        if any(keyword.arg == "encoding" for keyword in call.keywords):  # Python 3.7 ignored it
            fix = partial(ArgumentEdits(drop=["encoding"]).apply_edits, call=call)
            yield make_diagnostic(call, f"{name} has no `encoding` any more.", fix)


def _check_numpy_calls(typed: TypedFile) -> Iterator[Diagnostic]:
    for name, call in typed.find_calls(*_STACKING):
        if call.args and _has_container_kind(typed, call.args[0], "iterator", "dict view", "set"):
            message = f"{name} no longer accepts an iterable that is not a sequence."
            yield make_diagnostic(call.args[0], message, wrap_in_call(call.args[0], "list"))
    for _, call in typed.find_calls("numpy.sum"):
        if len(call.args) == 1 and not call.keywords and isinstance(call.args[0], ast.GeneratorExp):
            yield make_diagnostic(call, "numpy.sum no longer accepts a generator.", make_replacement(call.func, "sum"))
    for _, call in typed.find_calls("numpy.array"):
        for keyword in call.keywords:
            if keyword.arg == "copy" and is_constant(keyword.value, False):
                message = "numpy.array now raises if `copy=False` needs a copy."
                yield make_diagnostic(keyword, message, make_replacement(keyword.value, "None"))
    for _, call in typed.find_calls("numpy.load"):
        keywords = {keyword.arg for keyword in call.keywords}
        if len(call.args) < 3 and keywords.isdisjoint({"allow_pickle", None}) and _loads_objects(typed, call):
            message = "numpy.load needs `allow_pickle=True` for an array of objects."
            yield make_diagnostic(call, message, _append_argument(call, "allow_pickle=True"))


def _loads_objects(typed: TypedFile, call: ast.Call) -> bool:
    """`encoding` applies only to pickles, and `.item()` is how a saved dict is unwrapped."""
    unwraps = get_identifier(typed.file.get_parent(call) or call) == "item"
    return unwraps or any(keyword.arg == "encoding" for keyword in call.keywords)


def _check_numpy_indices(typed: TypedFile) -> Iterator[Diagnostic]:
    for node in typed.file.find_nodes(ast.Subscript) if "slice(" in typed.file.text else ():
        lists = [item for item in select_types(typed.infer_types(node.slice), Container) if item.kind == "list"]
        if any(
            element.class_name == "slice" for item in lists for element in select_types(item.elements, LibraryObject)
        ):
            message = "NumPy no longer accepts a list of slices as an index."
            yield make_diagnostic(node.slice, message, wrap_in_call(node.slice, "tuple"))


def _check_empty_comparisons(typed: TypedFile) -> Iterator[Diagnostic]:
    """In NumPy 1, `array == []` was false. `array != []` was true, unless the last dimension broadcast."""
    for node in typed.file.find_nodes(ast.Compare):
        match node:
            case ast.Compare(ast.Name() | ast.Attribute() as left, [ast.Eq() | ast.NotEq() as op], [ast.List([])]):
                arrays = [array for array in select_types(typed.infer_types(left), Array) if not array.is_tensor]
                message = "Comparing an array with an empty list raises now, because the shapes do not broadcast."
                name = ast.unparse(left)
                if arrays and isinstance(op, ast.Eq):
                    yield make_diagnostic(
                        node, message, make_replacement(node, f"isinstance({name}, list) and not {name}")
                    )
                elif any(array.shape and array.shape[-1] == 1 for array in arrays):
                    yield Diagnostic(node, "TFM608", message, f"Test `len({name})` instead.")
                elif arrays:
                    yield make_diagnostic(node, message, make_replacement(node, f"len({name}) > 0"))


def _check_hdf5_mode(typed: TypedFile) -> Iterator[Diagnostic]:
    for _, call in typed.find_calls("h5py.File"):
        if len(call.args) == 1 and all(keyword.arg not in ("mode", None) for keyword in call.keywords):
            origins = (
                item.origin for node in _list_written_objects(typed) for item in select_types(node, LibraryObject)
            )
            if call in origins:
                message = "h5py.File opens a file read-only by default now, and this one is written."
                yield make_diagnostic(call, message, _append_argument(call, 'mode="a"'))


def _list_written_objects(typed: TypedFile) -> Iterator[Types]:
    for file in typed.evaluator.program.files:
        nodes = [node for node in file.find_nodes(ast.Subscript) if not isinstance(node.ctx, ast.Load)]
        receivers = [node.value for node in nodes]
        receivers += [node.value for node in file.find_nodes(ast.Attribute) if node.attr in _HDF5_WRITERS]
        yield from (typed.evaluator.infer_types(file, receiver) for receiver in receivers)


def _check_results(typed: TypedFile) -> Iterator[Diagnostic]:
    for _, call in typed.find_calls("builtins.round"):
        types, parent = typed.infer_types(call.args[0]) if len(call.args) == 1 else (), typed.file.get_parent(call)
        is_converted = isinstance(parent, ast.Call) and get_identifier(parent.func) == "int"
        is_float = all(isinstance(item, Array) and "float" in item.dtype and item.is_fetched for item in types)
        if types and is_float and not call.keywords and not is_converted:
            message = "round returned a float for a NumPy scalar, and returns an int now."
            yield make_diagnostic(call, message, make_replacement(call.func, "np.round"))
    for _, call in typed.find_calls("pandas.get_dummies"):
        if all(keyword.arg not in ("dtype", None) for keyword in call.keywords):
            message = "pandas.get_dummies returned uint8 columns, and returns bool columns now."
            yield make_diagnostic(call, message, _append_argument(call, 'dtype="uint8"'))
    for _, call in typed.find_calls("scipy.stats.mode"):
        if call.args and all(keyword.arg not in ("keepdims", None) for keyword in call.keywords):
            axis, fix = bind_arguments(call, ("a", "axis")).get("axis"), _append_argument(call, "keepdims=True")
            if axis and is_constant(axis.value, None):  # the result had rank 1
                fix = combine_fixes(wrap_in_call(call.args[0], "np.ravel"), fix)
            yield make_diagnostic(call, "scipy.stats.mode kept the reduced axis, and removes it now.", fix)
    for name, call in typed.find_calls(*_SPARSE_MATRICES):
        parent = typed.file.get_parent(call)
        if not (isinstance(parent, ast.Call) and typed.qualify_name(parent.func).startswith("scipy.sparse.")):
            message = f"{name} returned a sparse matrix, and returns a sparse array now, for which `*` is elementwise."
            fix = combine_fixes(
                wrap_in_call(call, "scipy.sparse.csr_matrix"), partial(add_import, module="scipy.sparse", use=call)
            )
            yield make_diagnostic(call, message, fix)
