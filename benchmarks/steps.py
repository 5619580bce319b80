"""Times a migrated training step against the original under compat.v1, on the installed TensorFlow."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tfmigrate import run
from tfmigrate.settings import Settings
from tfmigrate.verify.runnable import render_bridged_files

MODELS = Path(__file__).with_name("models")
ROUND_COUNT = 3


def prepare_scripts(model: Path, scratch: Path) -> tuple[Path, Path]:
    scripts = []
    for side in ("original", "migrated"):
        (scratch / side / ".git").mkdir(parents=True)  # marks the project root
        scripts.append(Path(shutil.copy(model, scratch / side)))
    original, migrated = scripts
    for path, data in render_bridged_files(original, Settings()).items():
        path.write_bytes(data)
    statuses = [outcome.status for outcome in run.fix(migrated, cache=False).outcomes]
    if statuses != ["native"]:
        sys.exit(f"{model.name} did not go native")
    return original, migrated


def measure_step_ms(script: Path) -> float:
    result = subprocess.run([sys.executable, script], cwd=script.parent, capture_output=True, text=True, check=True)
    return 1000 * float(result.stdout.split()[-1])


def main() -> None:
    print("| Model | `compat.v1` | Migrated | Ratio |\n|---|---|---|---|")
    for model in sorted(MODELS.glob("*.py")):
        with tempfile.TemporaryDirectory() as scratch:
            scripts = prepare_scripts(model, Path(scratch).resolve())
            rounds = [[measure_step_ms(script) for script in scripts] for _ in range(ROUND_COUNT)]
        before, after = map(median, zip(*rounds, strict=True))
        print(f"| {model.stem} | {before:.2f} ms | {after:.2f} ms | {after / before:.2f} |", flush=True)


if __name__ == "__main__":
    main()
