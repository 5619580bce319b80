"""Compares the stdout and logs of two runs: words exactly and numbers within tolerance, ignoring whitespace."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple

from tfmigrate.verify.difference import Difference, Tolerances
from tfmigrate.verify.record import RunRecord

# Dates, times of day, addresses and temporary names differ between any two runs.
_VOLATILE = r"\d{4}-\d\d-\d\d|\d+:\d\d:\d\d(?:[.,]\d+)?|0x[0-9a-f]{6,}|\btmp\w{8}\b"
_TOKEN = re.compile(
    rf"(?P<volatile>{_VOLATILE})|(?P<number>[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{{1,3}}\b)?)|[^\W\d]\w*|\S", re.ASCII
)


class _Token(NamedTuple):
    text: str
    is_number: bool
    line: str
    offset: int  # of its line


def count_numbers(run: RunRecord) -> int:
    return sum(token.is_number for text in (run.printed, run.log) for token in _iter_tokens(text))


def find_text_differences(
    original: RunRecord, migrated: RunRecord, tolerances: Tolerances
) -> Iterator[Difference | None]:
    """Yield the first difference in standard output, and the first in the log messages."""
    yield _find_first_difference("printed text", "printed", "printed", original, migrated, tolerances)
    yield _find_first_difference("logged text", "log", "log_size", original, migrated, tolerances)


def _find_first_difference(
    subject: str, text_field: str, size_field: str, original: RunRecord, migrated: RunRecord, tolerances: Tolerances
) -> Difference | None:
    """Compare the `text_field` of both runs. `size_field` names the StepRecord field with that text's size so far."""
    is_truncated = bool(original.error or migrated.error)
    for old, new in zip_longest(
        _iter_tokens(getattr(original, text_field)), _iter_tokens(getattr(migrated, text_field))
    ):
        if old is None or new is None:
            if is_truncated:
                return None
        elif (
            old.text == new.text
            or old.is_number
            and new.is_number
            and _are_numbers_close(old.text, new.text, tolerances)
        ):
            continue
        run, token = (original, old) if old else (migrated, new)
        step = sum(getattr(step, size_field) <= token.offset for step in run.steps)
        return Difference(step, subject, (_format_token_line(old), _format_token_line(new)))
    return None


def _format_token_line(token: _Token | None) -> str:
    return token.line.strip() if token else "(nothing more)"


def _iter_tokens(text: bytes) -> Iterator[_Token]:
    offset = 0
    for raw in text.splitlines(keepends=True):
        line = raw.decode(errors="replace")
        for match in _TOKEN.finditer(line):
            yield _Token("" if match["volatile"] else match[0], bool(match["number"]), line, offset)
        offset += len(raw)


def _are_numbers_close(old: str, new: str, tolerances: Tolerances) -> bool:
    if old.lstrip("+-").isdigit() and new.lstrip("+-").isdigit():
        return Decimal(old) == Decimal(new)
    # Close numbers may differ by 1 in the last printed digit, provided that it is at least the second decimal.
    exponent = min(int(Decimal(text).as_tuple().exponent) for text in (old, new))
    tolerance = tolerances.atol + (1.001 * 10.0**exponent if exponent < -1 else 0)
    return math.isclose(float(old), float(new), rel_tol=tolerances.rtol, abs_tol=tolerance)
