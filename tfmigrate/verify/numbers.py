"""Pairs the variables and the step results of two runs, and finds their first divergence."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tfmigrate.verify.difference import Difference, Tolerances
from tfmigrate.verify.record import FINAL_STEP, RunRecord, Sketch, VariableRecord

_FLOAT32_RTOL = 1e-5  # rounding error accumulated over many operations


@dataclass
class VariablePair:
    original: VariableRecord
    migrated: VariableRecord
    divergence_step: int | None


def compute_distance(old: Sketch, new: Sketch) -> float:
    """Return the L2 distance of `old` and `new`. Matching infinities and NaNs count as 0, unmatched ones as
    infinite.
    """
    return float(np.linalg.norm(_compute_abs_errors(old, new)))


def has_changed(variable: VariableRecord) -> bool:
    return any(compute_distance(variable.initial_value, value) > 0 for value in variable.values.values())


def pair_variables(original: RunRecord, migrated: RunRecord, tolerances: Tolerances) -> list[VariablePair]:
    """Pair variables of equal size by the number of steps in which they agree, since a migration may rename them."""
    by_size: dict[int, list[VariableRecord]] = defaultdict(list)
    for variable in migrated.variables:
        by_size[variable.size].append(variable)
    is_changed = {variable: has_changed(variable) for variable in (*original.variables, *migrated.variables)}
    candidates = [
        VariablePair(old, new, _find_divergence_step(old, new, tolerances))
        for old in original.variables
        for new in by_size[old.size]
        if is_changed[old] or old.trainable and new.trainable
    ]

    def rank_pair(pair: VariablePair) -> tuple[object, ...]:
        old, new = pair.original, pair.migrated
        agreement = math.inf if pair.divergence_step is None else pair.divergence_step
        return not is_changed[old], -agreement, old.name != new.name, old.trainable != new.trainable

    pairs = []
    paired: set[VariableRecord] = set()
    for pair in sorted(candidates, key=rank_pair):  # ties keep the order of creation
        if paired.isdisjoint((pair.original, pair.migrated)):
            paired.update((pair.original, pair.migrated))
            pairs.append(pair)
    return sorted(pairs, key=lambda pair: original.variables.index(pair.original))


def iter_variable_differences(
    original: RunRecord, migrated: RunRecord, pairs: list[VariablePair]
) -> Iterator[Difference]:
    for pair in pairs:
        old, new, step = pair.original, pair.migrated, pair.divergence_step
        if step is not None:
            values = (
                _format_max_difference(old.values[step], new.values[step])
                if step
                else _format_max_difference(old.initial_value, new.initial_value)
            )
            yield Difference(step, _format_variable(old), values, (old.location, new.location))
    paired = {variable for pair in pairs for variable in (pair.original, pair.migrated)}
    for old in original.variables:
        if old not in paired and has_changed(old) and not migrated.error:
            yield Difference(
                _find_first_update_step(old),
                _format_variable(old),
                ("trained", "no such variable"),
                (old.location, None),
            )
    for new in migrated.variables:
        if new not in paired and new.trainable and has_changed(new) and not original.error:
            yield Difference(
                _find_first_update_step(new),
                _format_variable(new),
                ("no such variable", "trained"),
                (None, new.location),
            )


def iter_output_pairs(original: RunRecord, migrated: RunRecord) -> Iterator[tuple[int, int, Sketch, Sketch]]:
    """Yield the step number, the index among the original's results, and both values.

    A migrated step may return fewer results or reorder them, so results of equal size are paired by distance.
    """
    for step_number, (old_step, new_step) in enumerate(zip(original.steps, migrated.steps, strict=False), 1):
        candidates = sorted(
            (compute_distance(old, new), old_index, new_index)
            for old_index, (size, old) in enumerate(old_step.outputs)
            for new_index, (new_size, new) in enumerate(new_step.outputs)
            if size == new_size
        )
        while candidates:
            _, old_index, new_index = candidates[0]
            yield step_number, old_index, old_step.outputs[old_index][1], new_step.outputs[new_index][1]
            candidates = [rest for rest in candidates if rest[1] != old_index and rest[2] != new_index]


def find_output_difference(original: RunRecord, migrated: RunRecord, tolerances: Tolerances) -> Difference | None:
    for step, index, old, new in iter_output_pairs(original, migrated):
        if compute_distance(old, new) > tolerances.rtol * _compute_finite_norm(old) + tolerances.atol * math.sqrt(
            old.size
        ):
            return Difference(step, f"result {index + 1} of the step", _format_max_difference(old, new))
    return None


def compute_max_distance(variable: VariableRecord, step: int, tolerances: Tolerances) -> float:
    """Return the maximum distance between the original `variable` and its migrated counterpart at `step`."""
    value = variable.values[step] if step else variable.initial_value
    rounding_error = _FLOAT32_RTOL * _compute_finite_norm(value) + tolerances.atol * math.sqrt(value.size)
    with np.errstate(invalid="ignore"):
        return tolerances.weight_rtol * _compute_finite_norm(value - variable.initial_value) + rounding_error


def _find_divergence_step(old: VariableRecord, new: VariableRecord, tolerances: Tolerances) -> int | None:
    common_steps = [step for step in old.values if step in new.values]
    step = next(
        (
            n
            for n in common_steps
            if compute_distance(old.values[n], new.values[n]) > compute_max_distance(old, n, tolerances)
        ),
        None,
    )
    if (
        step is not None
        and step == common_steps[0]
        and compute_distance(old.initial_value, new.initial_value) > compute_max_distance(old, 0, tolerances)
    ):
        return 0 if step != FINAL_STEP else FINAL_STEP
    return step


def _find_first_update_step(variable: VariableRecord) -> int:
    return next(step for step, value in variable.values.items() if compute_distance(variable.initial_value, value) > 0)


def _format_variable(variable: VariableRecord) -> str:
    return f"variable {variable.name} {list(variable.shape)}"


def _format_max_difference(old: Sketch, new: Sketch) -> tuple[str, str]:
    index = int(np.argmax(_compute_abs_errors(old, new)))
    return f"{old[index]:.7g}", f"{new[index]:.7g}"


def _compute_abs_errors(old: Sketch, new: Sketch) -> Sketch:
    with np.errstate(invalid="ignore"):
        errors = np.nan_to_num(np.abs(old - new), nan=np.inf, posinf=np.inf)
    return np.where((old == new) | np.isnan(old) & np.isnan(new), 0.0, errors)


def _compute_finite_norm(values: Sketch) -> float:
    return float(np.linalg.norm(values[np.isfinite(values)]))
