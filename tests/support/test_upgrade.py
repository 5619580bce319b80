"""Upgrading a generated module from one version of the support library to the next."""

import ast

import pytest
from pyflakes.checker import Checker

from tfmigrate.analysis.manifest import compute_digest
from tfmigrate.support.bundle import UpgradeConflictError, bundle, piece_names
from tfmigrate.support.bundle.definitions import parse_library

VERSION_1 = """\
import math


def _scale(x):
    return math.floor(x) * 2


class _State:
    count = 1


def double(x):
    return _scale(x)


def get_count():
    return _State.count


def negate(x):
    return x


def discontinued(x):
    return _scale(x) + 1


class Counter:
    start = 0
"""

VERSION_2 = """\
import operator


def _scale(x, factor):
    return operator.mul(x, factor)


class _State:
    total = 1


def double(x):
    return _scale(x, 2)


def triple(x):
    return _scale(x, 3)


def get_count():
    return _State.total


def get_total():
    return _State.total


def negate(x, enabled=True):
    return -x if enabled else x


class _Base:
    start = 5


class Counter(_Base):
    pass
"""
OLD_LIBRARY, NEW_LIBRARY = (parse_library({"module.py": source}) for source in (VERSION_1, VERSION_2))


def generate_old_module(*names):
    return bundle(set(names), library=OLD_LIBRARY)


def upgrade_module(existing, *names):
    """Return the upgraded text and its globals. It must be lint-free, and unchanged by a second upgrade."""
    text = bundle(set(names), existing, library=NEW_LIBRARY)
    assert bundle(set(names), text, library=NEW_LIBRARY) == text
    assert [str(message) for message in Checker(ast.parse(text)).messages] == []
    namespace = {}
    exec(text, namespace)
    return text, namespace


def test_unedited_module_becomes_the_current_output():
    names = ("double", "negate", "get_count", "Counter")
    text, namespace = upgrade_module(generate_old_module(*names))
    assert text == bundle(set(names), library=NEW_LIBRARY)
    assert (namespace["negate"](2), namespace["Counter"].start) == (-2, 5)


@pytest.mark.parametrize("edited_line", ["return _scale(x) + 100", "return _scale(x)  # reviewed"])
def test_edited_definition_keeps_its_private_dependency(edited_line):
    existing = generate_old_module("double", "negate").replace("return _scale(x)", edited_line)
    text, namespace = upgrade_module(existing, "triple")
    assert edited_line in text
    assert (namespace["double"](1.5) % 100, namespace["triple"](1.5), namespace["negate"](1)) == (2, 4.5, -1)


def test_edited_private_definition_applies_only_to_existing_dependents():
    _, namespace = upgrade_module(generate_old_module("double").replace("* 2", "* 20"), "triple")
    assert (namespace["double"](1), namespace["triple"](1)) == (20, 3)


def test_deleting_an_edited_definition_completes_the_upgrade():
    edited = "def double(x):\n    return _scale(x) + 100\n"
    existing = generate_old_module("double").replace("return _scale(x)", "return _scale(x) + 100")
    text, namespace = upgrade_module(upgrade_module(existing, "triple")[0].replace(edited, ""), "double")
    assert text.count("def _scale") == 1 and namespace["double"](1.5) == 3


def test_discontinued_definition_keeps_working():
    _, namespace = upgrade_module(generate_old_module("discontinued", "double"))
    assert (namespace["discontinued"](1.5), namespace["double"](1.5)) == (3, 3)


def test_user_code_around_manifest_is_preserved():
    existing = generate_old_module("Counter").replace(
        "    start = 0\n", "    start = 0\n\n\nclass Mine(Counter): ...\n"
    )
    text, namespace = upgrade_module(existing + "\n\nSTART = Mine.start\n# final comment\n")
    assert namespace["START"] == 5 and "# final comment" in text


def test_private_class_is_never_duplicated():
    existing = generate_old_module("get_count").replace("return _State.count", "return _State.count + 1")
    assert upgrade_module(existing)[0] == existing
    with pytest.raises(UpgradeConflictError, match=r"`_State` is out of date.*\(get_count\)"):
        upgrade_module(existing, "get_total")


def test_edited_definition_without_a_current_parameter_is_a_conflict():
    existing = generate_old_module("negate").replace("return x", "return 0 - x")
    with pytest.raises(UpgradeConflictError, match="`negate` is out of date.*it was edited"):
        upgrade_module(existing, "negate")


def test_module_from_a_newer_version_is_not_downgraded(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tfmigrate.analysis.manifest.__version__", "99.0.0")
        existing = generate_old_module("double")
    assert upgrade_module(existing, "double")[0] == existing
    with pytest.raises(UpgradeConflictError, match="99.0.0"):
        upgrade_module(existing, "triple")


def test_digest_ignores_formatting_only():
    digest = compute_digest("def f(a, b):\n    return 'x', 0\n")
    assert digest == compute_digest('def f(\n  a,\n  b,\n):\n  return ("x", 0)\n') == "f4b873bf"
    assert digest != compute_digest("def f(a, b):\n    return 'x', 0.0\n")


def test_whole_library_is_unchanged_by_a_second_bundle():
    text = bundle(piece_names())
    assert bundle(set(), text) == text
