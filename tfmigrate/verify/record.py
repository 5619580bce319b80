"""Parses the probe's event log into the record of one run."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Sketch = NDArray[np.float64]  # a summary of an array, of bounded size
FINAL_STEP = 10**18  # the step number under which final values are kept


@dataclass(frozen=True)
class SourceLocation:
    label: str  # such as "train.py:12"
    source_line: str


@dataclass(eq=False)
class VariableRecord:
    name: str
    shape: tuple[int, ...]
    trainable: bool
    location: SourceLocation | None
    initial_value: Sketch
    values: dict[int, Sketch] = field(default_factory=dict)  # after each sampled step, and at FINAL_STEP

    @property
    def size(self) -> int:
        return int(np.prod(self.shape))


@dataclass
class StepRecord:
    location: SourceLocation | None
    outputs: list[tuple[int, Sketch]]  # the size and sketch of each float array that it returned
    printed: int  # bytes on standard output so far
    log_size: int = 0  # bytes of log messages so far


@dataclass(frozen=True)
class SeedUse:
    """The first random operation that depended on a global seed."""

    step: int
    location: SourceLocation | None


@dataclass
class RunRecord:
    printed: bytes = b""
    stderr: str = ""
    tensorflow_version: str = ""  # empty if the probe did not start
    steps: list[StepRecord] = field(default_factory=list)
    variables: list[VariableRecord] = field(default_factory=list)  # in order of creation
    error: str = ""
    error_location: SourceLocation | None = None
    used_session: bool = False
    log: bytes = b""  # the messages that the program's own code logged
    global_seeds: dict[int | None, SeedUse] = field(default_factory=dict)  # the key None: no global seed was set


def read_run(lines: Iterable[str], locate: Callable[[str, int], SourceLocation], default_error: str) -> RunRecord:
    """Parse the JSON events in `lines`. `default_error` is the run's error if there is no "end" event."""

    def get_location(event: dict[str, Any]) -> SourceLocation | None:
        return locate(*event["place"]) if event["place"] else None

    run = RunRecord(error=default_error)
    variables: dict[int, VariableRecord] = {}
    for event in (json.loads(line) for line in lines if line.endswith("\n")):
        match event["event"]:
            case "start":
                run.tensorflow_version = event["tensorflow"]
            case "variable":
                variables[event["number"]] = VariableRecord(
                    event["name"],
                    tuple(event["shape"]),
                    event["trainable"],
                    get_location(event),
                    np.array(event["first"]),
                )
            case "step":
                outputs = [(size, np.array(sketch)) for size, sketch in event["outputs"]]
                run.steps.append(StepRecord(get_location(event), outputs, event["printed"], event["log_size"]))
            case "seed":
                run.global_seeds[event["seed"]] = SeedUse(len(run.steps), get_location(event))
            case "end":
                run.error, run.error_location, run.used_session = event["error"], get_location(event), event["session"]
        for number, sketch in event.get("variables", {}).items():
            variables[int(number)].values[FINAL_STEP if event["event"] == "end" else len(run.steps)] = np.array(sketch)
    run.variables = [variables[number] for number in sorted(variables)]
    return run
