"""Behaviour that NumPy, pandas and the standard library had when TensorFlow 1 was current."""

import collections
import html
import importlib.machinery
import importlib.util
import inspect
import math
import sys
import tokenize
from typing import Any

import numpy as np


def classic_array(values: Any, dtype: Any = None, **options: Any) -> Any:
    """NumPy 1's `np.array`: ragged `values` give an object array, and items of size 1 convert to a numeric `dtype`."""
    try:
        return np.array(values, dtype, **options)
    except ValueError:
        objects = np.array(values, object, **options)
    if dtype is None:
        return objects
    return np.array([np.asarray(item).item() for item in objects.flat], dtype).reshape(objects.shape)


def classic_asarray(values: Any, dtype: Any = None) -> Any:
    """NumPy 1's `np.asarray`, which accepts ragged `values`."""
    return np.asarray(values, dtype) if isinstance(values, np.ndarray) else classic_array(values, dtype)


def classic_asfarray(a: Any, dtype: Any = np.float64) -> Any:
    """NumPy 1's `np.asfarray`, which uses float64 if `dtype` is not a floating-point type."""
    return np.asarray(a, dtype if np.issubdtype(dtype, np.inexact) else np.float64)


def classic_itemset(array: Any, *args: Any) -> None:
    """NumPy 1's `array.itemset(*index, value)`. A single integer is an index into the flattened array."""
    *indices, value = args
    index = indices[0] if len(indices) == 1 else tuple(indices) or 0
    if isinstance(index, tuple) and len(index) != 1:
        array[index] = value
    else:
        array.flat[index] = value


def classic_append(data: Any, other: Any, ignore_index: bool = False, **options: Any) -> Any:
    """pandas 1's `data.append(other)`. For a DataFrame, a dict or a Series in `other` is one row."""
    import pandas as pd

    parts = list(other) if isinstance(other, (list, tuple)) else [other]
    if data.ndim == 2 and not all(isinstance(part, pd.DataFrame) for part in parts):
        parts = [pd.DataFrame([pd.Series(other)] if isinstance(other, dict) else parts)]
    return pd.concat([data, *parts], ignore_index=ignore_index, **options)


def classic_reduce(data: Any, method: str, *args: Any, **options: Any) -> Any:
    """pandas 1's `data.method(...)`, which skips the columns that the reduction `method` does not support."""
    import pandas as pd

    reduce = getattr(data, method)
    is_frame = isinstance(data, pd.DataFrame)
    if isinstance(data, pd.api.typing.DataFrameGroupBy):
        result = reduce(*args, numeric_only=True, **options)
        return result if len(result.columns) else reduce(*args, **options)
    if is_frame and method in ("corr", "cov", "quantile"):
        return reduce(*args, numeric_only=True, **options)
    if not is_frame:
        return reduce(*args, **options)
    if options.get("axis", args[0] if args else 0) in (1, "columns"):
        try:
            return reduce(*args, **options)
        except (TypeError, ValueError):
            return reduce(*args, numeric_only=True, **options)

    def is_supported(column: Any) -> bool:
        if column.dtype.kind in "biufc":
            return True
        try:
            getattr(column, method)()
        except (TypeError, ValueError):
            return False
        return column.dtype.kind != "M" or method not in ("mean", "median")

    supported = data.loc[:, [is_supported(column) for _, column in data.items()]]
    options.update(zip(("axis", "skipna"), args, strict=False))
    options["axis"] = 0  # None reduces both axes now
    return getattr(supported, method)(**options).infer_objects()


def classic_series(data: Any) -> Any:
    """The indexer for an integer key in pandas 1: by position for a Series with a non-numeric index, else `data`."""
    import pandas as pd

    label_types = ("integer", "mixed-integer", "floating", "boolean", "interval")
    is_positional = isinstance(data, pd.Series) and data.index.get_level_values(0).inferred_type not in label_types
    return data.iloc if is_positional else data


def classic_dataset(dataset: Any) -> Any:
    """A view that reads variable-length UTF-8 strings as str, as h5py 2 did. Any other `dataset` is returned as is."""
    import h5py

    string_type = h5py.check_string_dtype(dataset.dtype) if isinstance(dataset, h5py.Dataset) else None
    is_text = string_type and string_type.length is None and string_type.encoding == "utf-8"
    return dataset.asstr() if is_text else dataset


class _MixedIndexer:
    def __init__(self, data: Any) -> None:
        self._data = data

    def __getitem__(self, key: Any) -> Any:
        return self._data.iloc[self._convert_key(key)]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._data.iloc[self._convert_key(key)] = value

    def _convert_key(self, key: Any) -> tuple[Any, ...]:
        keys = key if isinstance(key, tuple) else (key,)
        return tuple(map(self._convert_to_positions, self._data.axes, keys))

    @staticmethod
    def _convert_to_positions(axis: Any, key: Any) -> Any:
        import pandas as pd

        labels = [key.start, key.stop] if isinstance(key, slice) else np.ravel(key).tolist()
        if axis.dtype.kind not in "iuf" and all(label is None or type(label) is int for label in labels):
            return key
        return np.asarray(pd.Series(range(len(axis)), axis).loc[key]).tolist()


def classic_ix(data: Any) -> Any:
    """The `data.ix` indexer of pandas before 1.0: by label, or by position for integers on a non-numeric axis."""
    return _MixedIndexer(data)


def classic_load_source(name: str, pathname: str) -> Any:
    """Python 3.11's `imp.load_source`: execute the file at `pathname` as the module `name`."""
    loader = importlib.machinery.SourceFileLoader(name, pathname)
    spec = importlib.util.spec_from_file_location(name, pathname, loader=loader)
    assert spec is not None
    module = sys.modules.setdefault(name, importlib.util.module_from_spec(spec))
    module.__file__ = pathname
    exec(loader.source_to_code(loader.get_data(pathname), pathname), vars(module))
    return module


def classic_find_module(name: str, path: Any = None) -> Any:
    """Python 3.11's `imp.find_module`: return `(file, pathname, (suffix, mode, type))`, or raise ImportError."""
    if path is None and name in sys.builtin_module_names:
        return None, None, ("", "", 6)  # imp.C_BUILTIN
    spec = importlib.machinery.PathFinder.find_spec(name, path)
    if spec is None or spec.origin is None:
        raise ImportError(f"No module named {name!r}", name=name)
    if spec.submodule_search_locations:
        return None, spec.submodule_search_locations[0], ("", "", 5)  # imp.PKG_DIRECTORY
    if spec.origin.endswith(".py"):
        return tokenize.open(spec.origin), spec.origin, (".py", "r", 1)  # imp.PY_SOURCE
    return open(spec.origin, "rb"), spec.origin, (spec.origin.rpartition(name)[2], "rb", 3)  # imp.C_EXTENSION


def classic_escape(s: str, quote: bool = False) -> str:
    """Python 3.7's `cgi.escape`, which never escapes single quotes."""
    escaped = html.escape(s, quote=False)
    return escaped.replace('"', "&quot;") if quote else escaped


def classic_strtobool(val: str) -> int:
    """Python 3.11's `distutils.util.strtobool`, which returns 1 or 0."""
    if val.lower() in ("y", "yes", "t", "true", "on", "1"):
        return 1
    if val.lower() in ("n", "no", "f", "false", "off", "0"):
        return 0
    raise ValueError(f"invalid truth value {val.lower()!r}")


def classic_gcd(a: int, b: int) -> int:
    """Python 3.8's `fractions.gcd`, whose result has the sign of `b`, or of `a` if `b` is 0."""
    return -math.gcd(a, b) if (b or a) < 0 else math.gcd(a, b)


_ArgSpec = collections.namedtuple("_ArgSpec", "args varargs keywords defaults")


def classic_getargspec(func: Any) -> Any:
    """Python 3.10's `inspect.getargspec`."""
    return _ArgSpec(*inspect.getfullargspec(func)[:4])
