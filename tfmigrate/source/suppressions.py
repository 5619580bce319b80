"""`tfmigrate: ignore[CODE]` and `noqa: CODE` comments."""

import re
from dataclasses import dataclass, field

from tfmigrate.source.lexical import find_comments

_DIRECTIVE = re.compile(
    r"#\s*(?:tfmigrate:\s*ignore\b(?:\[(?P<own>[^\]]*)\])?|(?i:noqa):\s*(?P<shared>[A-Z]+\d+(?:[,\s]+[A-Z]+\d+)*))"
)


@dataclass
class Suppression:
    """Positions are in the file's `text` and count from 1. No codes means every code."""

    line: int
    column: int
    end_column: int
    codes: tuple[str, ...]
    used_codes: set[str] = field(default_factory=set)

    def matches_code(self, code: str) -> bool:
        return not self.codes or code in self.codes


def find_suppressions(text: str) -> list[Suppression]:
    if not _DIRECTIVE.search(text):
        return []
    suppressions = []
    line, offset = 1, 0
    for comment in find_comments(text):
        for match in _DIRECTIVE.finditer(text, *comment.span()):
            codes = tuple((match["own"] or match["shared"] or "").replace(",", " ").split())
            if match["shared"]:
                codes = tuple(code for code in codes if code.startswith("TFM"))
                if not codes:  # meant for another linter
                    continue
            line += text.count("\n", offset, match.start())
            offset = match.start()
            line_start = text.rfind("\n", 0, offset)
            suppressions.append(Suppression(line, offset - line_start, match.end() - line_start, codes))
    return suppressions
