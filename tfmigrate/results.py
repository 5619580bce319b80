"""The return values of `check` and `fix`."""

from dataclasses import dataclass, field
from pathlib import Path

from tfmigrate.findings import Finding, Outcome


@dataclass
class CheckResult:
    files: list[Path]
    findings: list[Finding]  # sorted by file and line


@dataclass
class FixResult:
    files: list[Path]
    outcomes: list[Outcome] = field(default_factory=list)  # one for each program, except those in `failures`
    changes: dict[Path, tuple[bytes | None, bytes]] = field(default_factory=dict)  # before (None if new) and after
    failures: list[str] = field(default_factory=list)  # programs that could not be written, and why
    recovered: list[str] = field(default_factory=list)  # programs rolled back first, because an earlier fix was killed
    journal: Path | None = None  # the directory that contains .tfmigrate/, if anything was written

    @property
    def findings(self) -> list[Finding]:
        """The findings that remain after the fix."""
        return sorted({finding for outcome in self.outcomes for finding in outcome.remaining})
