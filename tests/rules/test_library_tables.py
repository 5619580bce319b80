"""The tables in rules/api/libraries/ agree with the installed libraries."""

import pkgutil

import pytest

from tfmigrate.analysis.import_scan import SUPPORT_MODULE
from tfmigrate.analysis.tables import load_table
from tfmigrate.support.bundle import piece_names


def is_defined(dotted):
    try:
        pkgutil.resolve_name(dotted)
    except ImportError, AttributeError:
        return False
    return True


@pytest.mark.filterwarnings("ignore")
def test_every_target_is_defined():
    targets = {entry["to"] for entry in load_table("libraries/replacements").values() if "to" in entry}
    targets |= set(filter(None, load_table("libraries/generated/removed_names").values()))
    helpers = {target for target in targets if target.startswith(SUPPORT_MODULE) and "{" not in target}
    assert {helper.partition(".")[2] for helper in helpers} <= piece_names()
    assert [target for target in sorted(targets - helpers) if "{" not in target and not is_defined(target)] == []


def test_every_rewritten_keyword_has_been_removed():
    removed = load_table("libraries/generated/removed_keywords")
    for name, entry in load_table("libraries/replacements").items():
        assert {keyword.partition("=")[0] for keyword in entry.get("keywords", ())} <= set(removed.get(name, ())), name
