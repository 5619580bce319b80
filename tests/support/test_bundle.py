"""Copying support code into a user's project."""

import ast
import builtins
import collections
import re
import symtable
import sys
import types
from pathlib import Path

import pytest
from pyflakes.checker import Checker

from tests.support.tables import SUPPORT_NAMES
from tfmigrate.analysis.manifest import split_manifest
from tfmigrate.support.bundle import bundle, piece_names

ROOT = Path(__file__).parents[2]


def find_referenced_globals(table):
    own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced()}
    return own.union(*map(find_referenced_globals, table.get_children()))


def assert_self_contained(text, names, monkeypatch):
    module = types.ModuleType("tf2_support")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(text, vars(module))
    expected_names = names | find_referenced_globals(symtable.symtable(text, "tf2_support.py", "exec"))
    assert expected_names - vars(module).keys() - vars(builtins).keys() == set(), names


def test_every_definition_bundle_is_self_contained(monkeypatch):
    for name in sorted(set(SUPPORT_NAMES.values())):
        assert_self_contained(bundle({name}), {name}, monkeypatch)


def test_full_bundle_is_native_and_lint_free(monkeypatch):
    text = bundle(piece_names())
    assert_self_contained(text, piece_names(), monkeypatch)
    assert [str(message) for message in Checker(ast.parse(text)).messages] == []
    assert not re.search(r"compat\.v1|tensorflow\.python|tf_keras|tf_slim|(from|import) tfmigrate", text)


@pytest.mark.parametrize("name", ["max_pooling2d", "dropout", "xavier_initializer", "exponential_decay", "HParams"])
def test_stateless_definition_excludes_scope_class(name):
    assert "class Scope" not in bundle({name})


def test_top_level_names_are_unique_across_modules():
    sources = [path.read_text() for path in ROOT.glob("tfmigrate/support/*.py")]
    names = [
        name for source in sources for name in re.findall(r"^(?:def |class |(?=\w+(?::.*)? = ))(\w+)", source, re.M)
    ]
    assert [name for name, count in collections.Counter(names).items() if count > 1] == []


def test_bundle_contains_only_dependencies_with_comments():
    text = bundle({"AdamOptimizer"})
    assert "# Rows without a gradient" in text
    assert not re.search(r"(class|def) (RMSPropOptimizer|Saver|get_variable|Update|reusable)\b", text)


def test_extending_bundle_preserves_user_edits(monkeypatch):
    edited = bundle({"shape_text"}).replace('"<unknown>"', '"any"  # ours') + "\n\nMINE = 1"
    text = bundle({"shape_text", "Saver"}, edited)
    lines = iter(text.splitlines())
    assert all(line in lines for line in split_manifest(edited)[0].splitlines())
    assert text.count("def shape_text") == 1
    assert_self_contained(text, {"shape_text", "Saver", "MINE"}, monkeypatch)
    assert bundle({"Saver"}, text) == text


@pytest.mark.parametrize("existing", ["MINE = 1\n", "# Ours.\nimport os\n\nMINE = os.sep\n", '"""Ours."""\nMINE = 1\n'])
def test_bundle_extends_user_written_file(existing, monkeypatch):
    assert_self_contained(bundle({"Scope"}, existing), {"Scope", "MINE"}, monkeypatch)


def test_unknown_name_raises_key_error():
    with pytest.raises(KeyError, match="no_such_piece"):
        bundle({"no_such_piece"})
