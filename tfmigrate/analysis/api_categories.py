"""Looks up the category of a function in rules/flow/ and the support tables."""

import fnmatch
import re
from functools import cache

from tfmigrate.analysis import api
from tfmigrate.analysis.catalogue import RULES_DIRECTORY
from tfmigrate.analysis.tables import Table, load_table


@cache
def _load_category_tables() -> list[Table]:
    return [Table(path) for path in sorted((RULES_DIRECTORY / "flow").glob("*.yaml"))]


@cache
def _load_patterns(category: str) -> list[tuple[str, str]]:
    """Return each glob pattern of `category` with its longest literal substring."""
    (patterns,) = (categories[category] for categories in _load_category_tables() if category in categories)
    return [(pattern, max(re.split(r"[*?]|\[.*?]", pattern), key=len)) for pattern in patterns]


@cache
def is_in_category(name: str, category: str) -> bool:
    # The substring test avoids compiling most patterns, which would dominate the start-up time.
    return any(literal in name and fnmatch.fnmatchcase(name, pattern) for pattern, literal in _load_patterns(category))


@cache
def _index_support_keys() -> dict[str, tuple[str, str]]:
    return {
        api.canonicalize_name(key): (name, key)
        for name in ("support_state", "support_layers")
        for key in load_table(name)
    }


@cache
def get_support_kind(name: str) -> str:
    """Return the kind of the support definition for the TF1 symbol `name`: "variables", "cell", "optimizer", etc."""
    if name not in _index_support_keys():
        owner = name.rpartition(".")[0]
        return "python" if owner in _index_support_keys() and get_support_kind(owner) == "python" else ""
    source, key = _index_support_keys()[name]
    return str(load_table(source)[key].get("makes", ""))
