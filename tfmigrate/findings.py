"""The reported results: findings, and the outcome of migrating one program."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, order=True)
class Finding:
    """Lines and columns count characters from 1, within the cell for a notebook; the end column is exclusive."""

    path: Path
    cell: int  # 0 outside notebooks
    line: int
    column: int
    end_line: int
    end_column: int
    code: str
    message: str
    advice: str = ""
    source_line: str = ""


Status = Literal["clean", "native", "bridged", "manual"]


@dataclass
class Outcome:
    """The result of `fix` for one program, before anything is written."""

    name: str
    paths: list[Path]
    status: Status
    changes: dict[Path, bytes] = field(default_factory=dict)
    originals: dict[Path, bytes] = field(default_factory=dict)  # the original contents of each changed file
    support: dict[Path, set[str]] = field(default_factory=dict)  # support file, and the names it must define
    remaining: list[Finding] = field(default_factory=list)
    blockers: list[Finding] = field(default_factory=list)  # those of `remaining` that block a native migration
    repairs: list[str] = field(default_factory=list)
    signatures: list[str] = field(default_factory=list)  # changed, for callers outside the project
    packages: list[str] = field(default_factory=list)  # required by the result, besides TensorFlow
