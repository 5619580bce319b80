"""Baselines: recorded findings pass, even if their lines have moved, and new ones fail."""

import json
import os
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from tfmigrate.findings import Finding
from tfmigrate.report.locations import get_source_key
from tfmigrate.settings import INTERNAL_ERROR, UsageError
from tfmigrate.source import transaction

FORMAT_VERSION = 1

FindingKey = tuple[str, str, str]  # the path relative to the baseline, the code, and the line without whitespace


class Baseline:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def filter_new_findings(self, findings: Sequence[Finding]) -> list[Finding]:
        """Return the `findings` that are not in the baseline. An additional copy of a recorded line is new."""
        counts = self._read_counts()
        new_findings = []
        for finding in findings:
            key = self._make_key(finding)
            counts[key] -= 1
            if counts[key] < 0:
                new_findings.append(finding)
        return new_findings

    def write_findings(self, findings: Sequence[Finding], checked_paths: Collection[Path]) -> None:
        """Record the `findings` of `checked_paths`, and keep the entries of other files that still exist."""
        names = {_get_relative_path(path, self.path.parent) for path in checked_paths}
        old_counts = self._read_counts() if self.path.is_file() and self.path.stat().st_size else Counter()
        counts = Counter(self._make_key(finding) for finding in findings if finding.code != INTERNAL_ERROR)
        for key, count in old_counts.items():
            if key[0] not in names and (self.path.parent / key[0]).exists():
                counts[key] = count
        entries = ",".join(
            "\n  " + json.dumps({"path": path, "code": code, "source": source, "count": count})
            for (path, code, source), count in sorted(counts.items())
        )
        contents = {self.path: f'{{"format": {FORMAT_VERSION}, "findings": [{entries}\n]}}\n'.encode()}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with transaction.stage_files(contents):
            transaction.swap_files(contents)

    def _make_key(self, finding: Finding) -> FindingKey:
        return _get_relative_path(finding.path, self.path.parent), finding.code, get_source_key(finding)

    def _read_counts(self) -> Counter[FindingKey]:
        counts: Counter[FindingKey] = Counter()
        try:
            record = json.loads(self.path.read_bytes())
            if record["format"] != FORMAT_VERSION:
                raise UsageError(
                    f"{self.path} has format {record['format']!r}; this tfmigrate reads format {FORMAT_VERSION}"
                )
            for item in record["findings"]:
                counts[str(item["path"]), item["code"], item["source"]] += item["count"]
        except FileNotFoundError:
            raise UsageError(f"the baseline {self.path} does not exist; make it with --write-baseline") from None
        except (ValueError, KeyError, TypeError) as error:
            raise UsageError(f"{self.path} is not a tfmigrate baseline ({type(error).__name__}: {error})") from None
        return counts


@cache
def _get_relative_path(path: Path, directory: Path) -> str:
    return Path(os.path.relpath(path, directory)).as_posix()
