"""The expected values are those of NumPy 1.18.5, pandas 0.25.3 and Python 3.7."""

import sys

import numpy as np
import pandas as pd
import pytest

from tfmigrate.support import old_libraries


@pytest.mark.parametrize(
    ("values", "shape", "dtype"),
    [
        ([[1, 2], [3, 4]], (2, 2), np.int64),
        ([[1, 2], [3]], (2,), object),
        ([[np.zeros(2), 1, "a"]], (1, 3), object),
        ([np.zeros((2, 2)), np.zeros((3, 2))], (2,), object),
    ],
)
def test_classic_array_shape_and_dtype(values, shape, dtype):
    array = old_libraries.classic_array(values)
    assert (array.shape, array.dtype) == (shape, dtype)


@pytest.mark.parametrize(("values", "dtype"), [([np.zeros((2, 2)), np.zeros((2, 3))], None), ([[1, 2], [3]], float)])
def test_classic_array_rejects_what_numpy_1_rejected(values, dtype):
    with pytest.raises(ValueError):
        old_libraries.classic_array(values, dtype)


def test_only_classic_array_copies():
    array = np.zeros(2)
    assert old_libraries.classic_asarray(array) is array
    assert not np.shares_memory(old_libraries.classic_array(array), array)


def test_classic_ix_uses_labels_on_an_integer_axis_and_positions_on_others():
    frame = pd.DataFrame({"a": [1, 2, 3], "b": [4, 5, 6]}, index=[2, 0, 1])
    indexer = old_libraries.classic_ix(frame)
    assert indexer[0, 1] == 5
    assert indexer[:0, "a"].tolist() == [1, 2]
    assert indexer[[1, 2], :1].to_numpy().tolist() == [[3], [1]]


def test_classic_append_adds_a_series_or_lists_as_rows():
    frame = pd.DataFrame([[1, 2]])
    assert old_libraries.classic_append(frame, pd.Series([3, 4], name=7)).index.tolist() == [0, 7]
    assert old_libraries.classic_append(frame, [[3, 4]]).to_numpy().tolist() == [[1, 2], [3, 4]]


def test_classic_load_source_executes_the_current_file_in_the_same_module(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "modules", dict(sys.modules))
    path = tmp_path / "settings.cfg"
    path.write_text("FIRST = 1")
    module = old_libraries.classic_load_source("loaded_settings", str(path))
    path.write_text("SECOND = 2")
    assert old_libraries.classic_load_source("loaded_settings", str(path)) is module
    assert (module.FIRST, module.SECOND) == (1, 2)


def test_classic_find_module_raises_for_a_missing_module(tmp_path):
    with pytest.raises(ImportError, match="missing"):
        old_libraries.classic_find_module("missing", [str(tmp_path)])
