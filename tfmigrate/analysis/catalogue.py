"""The rule catalogue: each rule's code and documentation."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE_DIR = Path(__file__).resolve().parents[1]
# Wheel or checkout.
RULES_DIRECTORY = _PACKAGE_DIR / "rules" if (_PACKAGE_DIR / "rules").is_dir() else _PACKAGE_DIR.parent / "rules"


@dataclass(frozen=True)
class Rule:
    code: str
    name: str
    message: str
    why: str
    advice: str
    before: str
    after: str


def parse_yaml(text: str) -> Any:
    import yaml  # lazy import: many runs never need it

    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def load_rules() -> dict[str, Rule]:
    entries = parse_yaml((RULES_DIRECTORY / "catalogue.yaml").read_text(encoding="utf-8"))
    return {code: Rule(code=code, **entry) for code, entry in entries.items()}
