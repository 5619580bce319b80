"""Numeric tolerances, and the record of a difference between two runs."""

from dataclasses import dataclass

from tfmigrate.verify.record import SourceLocation


@dataclass(frozen=True)
class Tolerances:
    rtol: float  # for printed and returned numbers, relative to the original's
    atol: float
    weight_rtol: float  # for a variable, relative to its distance from its initial value


@dataclass(frozen=True)
class Difference:
    step: int  # the last training step at or before the difference: 0 before the first, FINAL_STEP at the end
    subject: str
    values: tuple[str, str]  # the original's, then the migrated program's
    locations: tuple[SourceLocation | None, SourceLocation | None] = (None, None)
