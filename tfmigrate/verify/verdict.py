"""Compares two runs and computes the verdict."""

from dataclasses import dataclass, replace
from typing import Literal

from tfmigrate.verify import numbers, stdout_comparison
from tfmigrate.verify.difference import Difference, Tolerances
from tfmigrate.verify.record import FINAL_STEP, RunRecord

Status = Literal["same", "different", "unverified"]


@dataclass
class Verdict:
    original: RunRecord
    migrated: RunRecord
    tolerances: Tolerances
    pairs: list[numbers.VariablePair]
    differences: list[Difference]  # earliest first
    step_result_count: int
    trained_variables: int
    printed_number_count: int

    @property
    def status(self) -> Status:
        if self.differences:
            return "different"
        has_data = self.step_result_count or self.trained_variables or self.printed_number_count
        return "same" if has_data and not (self.original.error or self.migrated.error) else "unverified"


def compare_runs(original: RunRecord, migrated: RunRecord, tolerances: Tolerances) -> Verdict:
    """Return the verdict on `original` and `migrated`. A run that failed is compared up to its error."""
    if original.error or migrated.error:  # the two did not end at the same point
        original, migrated = _drop_final_values(original), _drop_final_values(migrated)
    pairs = numbers.pair_variables(original, migrated, tolerances)
    # Within a step, its results are computed first, then variables change, and then the program prints.
    differences = [
        numbers.find_output_difference(original, migrated, tolerances),
        *numbers.iter_variable_differences(original, migrated, pairs),
        *stdout_comparison.find_text_differences(original, migrated, tolerances),
        _find_seed_difference(original, migrated),
        _find_step_count_difference(original, migrated),
    ]
    return Verdict(
        original,
        migrated,
        tolerances,
        pairs,
        sorted(filter(None, differences), key=lambda difference: difference.step),
        step_result_count=sum(1 for _ in numbers.iter_output_pairs(original, migrated)),
        trained_variables=sum(numbers.has_changed(pair.original) for pair in pairs),
        printed_number_count=stdout_comparison.count_numbers(original),
    )


def _drop_final_values(run: RunRecord) -> RunRecord:
    return replace(
        run,
        variables=[
            replace(variable, values={step: value for step, value in variable.values.items() if step != FINAL_STEP})
            for variable in run.variables
        ],
    )


def _find_seed_difference(original: RunRecord, migrated: RunRecord) -> Difference | None:
    """Frozen draws do not depend on the global seed, so the seeds are compared directly.

    The migrated program may seed what the original left unseeded, and may omit random operations that never ran.
    """
    old_seeds, new_seeds = original.global_seeds, migrated.global_seeds
    if original.error or migrated.error or not (old_seeds and new_seeds):
        return None
    missing: list[int | None] = [seed for seed in old_seeds if seed is not None and seed not in new_seeds]
    unexpected = [seed for seed in new_seeds if seed not in old_seeds and None not in old_seeds]
    if not (missing or unexpected):
        return None
    old_seed, new_seed = (missing or list(old_seeds))[0], (unexpected or list(new_seeds))[0]
    old_text, new_text = ("not set" if seed is None else str(seed) for seed in (old_seed, new_seed))
    locations = old_seeds[old_seed].location, new_seeds[new_seed].location
    return Difference(new_seeds[new_seed].step, "global seed of a random operation", (old_text, new_text), locations)


def _find_step_count_difference(original: RunRecord, migrated: RunRecord) -> Difference | None:
    shorter = min(original, migrated, key=lambda run: len(run.steps))
    if len(original.steps) == len(migrated.steps) or shorter.error:
        return None
    counts = str(len(original.steps)), str(len(migrated.steps))
    return Difference(len(shorter.steps) + 1, "the number of training steps", counts)
