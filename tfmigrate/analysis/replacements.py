"""Maps each TF1 symbol to its replacement, from the generated and the manually maintained tables."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from tfmigrate.analysis import api
from tfmigrate.analysis.import_scan import SUPPORT_MODULE
from tfmigrate.analysis.tables import load_table

SUPPORT_TABLES = ("support_layers", "support_state")
_STATELESS = (None, "python", "constant", "distribution")
# The keywords that `Layer` implements, of those that TF1's layers and cells took through **kwargs.
_LAYER_KEYWORDS = ("trainable", "name", "dtype", "activity_regularizer", "input_shape", "_scope", "_reuse")


@dataclass(frozen=True)
class Replacement:
    """A native replacement for a symbol. rules/api/schema.json describes the fields."""

    to: str | None = None
    call: str | None = None
    method: str | None = None
    remove: bool = False
    keywords: Mapping[str, str] = field(default_factory=dict)
    drop: Sequence[str] = ()
    add: Mapping[str, str] = field(default_factory=dict)
    defaults: Mapping[str, str] = field(default_factory=dict)
    only: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    needs: Sequence[str] = ()
    unsupported: Sequence[str] = ()
    parameters: Sequence[str] | None = None
    current: Sequence[str] | None = None
    makes: str | None = None
    extra: Sequence[str] | None = None
    positional: int | None = None

    @property
    def restrictions(self) -> dict[str, Sequence[Any]]:
        """The parameters that are implemented for only some constant values, with those values."""
        return {**dict.fromkeys(self.unsupported, (None, False)), **self.only}

    def accepts_keyword(self, keyword: str) -> bool:
        return self.extra is None or keyword in self.extra or keyword in (self.parameters or ())

    @property
    def stateful(self) -> bool:
        return self.makes not in _STATELESS


@cache
def find_native_replacement(name: str) -> Replacement | None:
    """Return the replacement for the canonical `name` in TensorFlow's own API."""
    record = api.get_symbol(name)
    if name in load_table("native"):
        entry = dict(load_table("native")[name])
    elif name in _index_support_entries():
        return None
    elif "native" in record or ("namesake" in record and name not in load_table("removed")):
        entry = {"to": record.get("native") or record["namesake"]}
    else:
        return None
    entry.setdefault("parameters", record.get("parameters"))
    entry.setdefault("current", api.get_current_parameters(entry.get("to", "")))
    return Replacement(**entry)


@cache
def find_support_replacement(name: str) -> Replacement | None:
    """Return the support definition with the same parameters as `name`, or the member of one that is a module."""
    entries = _index_support_entries()
    owner, _, member = name.rpartition(".")
    if name not in entries and (
        owner not in entries or "native" in api.get_symbol(name) or name in load_table("native")
    ):
        return None
    source, key = entries.get(name) or entries[owner]
    entry = load_table(source)[key]
    is_open_layer = entry.get("makes") == "cell" and api.get_symbol(name).get("open")
    return Replacement(
        to=f"{SUPPORT_MODULE}.{entry['support']}" + ("" if name in entries else f".{member}"),
        unsupported=entry.get("unsupported", ()),
        only=entry.get("only", {}),
        parameters=entry.get("parameters") or api.get_parameters(name),
        extra=entry.get("extra", _LAYER_KEYWORDS if is_open_layer else None),
        positional=entry.get("positional"),
        makes="state" if source == "support_state" and "makes" in entry else entry.get("makes"),
    )


def is_listed(name: str) -> bool:
    return name in _index_support_entries() or name in load_table("native")


def get_graph_rule(name: str) -> str | None:
    """Return the rule code for `name` if the lift rewrites it."""
    return str(load_table("graph")[name]) if name in load_table("graph") else None


def get_family_code(name: str) -> str:
    return next((code for code, pattern in load_table("families").items() if re.match(pattern, name)), "TFM602")


def get_removal_advice(name: str) -> str:
    removed = load_table("removed")
    return str(removed[max((key for key in removed if name.startswith(key)), key=len)])


@cache
def _index_support_entries() -> dict[str, tuple[str, str]]:
    return {api.canonicalize_name(key): (source, key) for source in SUPPORT_TABLES for key in load_table(source)}
