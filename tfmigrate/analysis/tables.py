"""Reads the YAML under rules/."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tfmigrate.analysis.catalogue import RULES_DIRECTORY, parse_yaml

_NEXT_ENTRY = re.compile(r"\n(?=[^\s#])")


class Table(Mapping[str, Any]):
    """A YAML mapping with plain keys. Only the entries that are asked for are parsed, which keeps start-up short."""

    def __init__(self, path: Path) -> None:
        self._generated = path.parent.name == "generated"
        text = path.read_text(encoding="utf-8")
        entries = text.splitlines() if self._generated else _NEXT_ENTRY.split(text)
        self._texts = dict(entry.split(":", 1) for entry in entries if entry.strip() and entry[0] != "#")
        self._values: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        if key not in self._values:
            text = self._texts[key]
            self._values[key] = json.loads(text) if self._generated else parse_yaml(f"value:{text}")["value"]
        return self._values[key]

    def __contains__(self, key: object) -> bool:
        return key in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


@cache
def load_table(name: str) -> Table:
    return Table(RULES_DIRECTORY / "api" / f"{name}.yaml")
