"""Record a fixture's after/ and findings.txt from what tfmigrate does now. Read the result before committing it.

With --tf1-python, also record output.txt by running before/main.py on real TensorFlow 1.15. A program that cannot run
there, because it is Python 2, predates 1.0 or is broken on purpose, needs an output.txt written by other means.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.harness import cases  # noqa: E402


def record_fixture(case, runner):
    with tempfile.TemporaryDirectory() as scratch:
        migrated = cases.migrate_case(case, Path(scratch).resolve())
        (case / "findings.txt").write_text(migrated.report, encoding="utf-8")
        if (case / "after").exists():
            shutil.rmtree(case / "after")
        for path, data in migrated.changed.items():
            (case / "after" / path).parent.mkdir(parents=True, exist_ok=True)
            (case / "after" / path).write_bytes(data)
        if runner and (case / "before" / "main.py").exists():
            try:
                original = shutil.copytree(case / "before", Path(scratch, "original"))
                output = runner.output(original, cases.has_frozen_randomness(case))
                (case / "output.txt").write_text(output, encoding="utf-8")
            except AssertionError as failure:
                print(f"{case} does not run on TF 1.15: {str(failure).splitlines()[-1]}", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="+", type=Path, help="folders that hold before/")
    parser.add_argument("--tf1-python", help="a Python with TensorFlow 1.15")
    arguments = parser.parse_args()
    with cases.Runner(arguments.tf1_python) as runner:
        for case in arguments.cases:
            if not (case / "before").is_dir():
                parser.error(f"{case} has no before/")
            record_fixture(case.resolve(), runner if arguments.tf1_python else None)


if __name__ == "__main__":
    main()
