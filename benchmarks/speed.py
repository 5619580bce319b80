"""Times tfmigrate and tf_upgrade_v2 as whole processes, and prints Markdown tables. Needs Linux or macOS.

python -m benchmarks.speed [comparison] [scaling] [interfaces]
"""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.inputs import InputFactory
from tfmigrate.engine.workers import get_core_count
from tfmigrate.report.formats import FORMATS

TFMIGRATE = (sys.executable, "-m", "tfmigrate")
UPGRADE = (sys.executable, "-m", "tensorflow.tools.compatibility.tf_upgrade_v2_main")
ONE_FILE = "tensor2tensor/utils/avg_checkpoints.py"
EDITED_FILE_COUNT = 7
HOOKS = Path(__file__).parents[1] / ".pre-commit-hooks.yaml"

Row = Sequence[str]


class Measurement(NamedTuple):
    seconds: float
    mebibytes: float  # the peak of the largest process


def measure_command(directory: Path, *command: str, runs: int = 1, min_error_code: int = 2) -> Measurement:
    """Return the median of `runs` executions of `command`. Each `directory` has its own, initially empty cache."""
    # Allow cached bytecode, as an installed package has.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"TFMIGRATE_CACHE_DIR": f"{directory}.cache", "PRE_COMMIT_HOME": f"{directory}.pre-commit"}
    measurements = []
    for _ in range(runs):
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=directory, env=environment, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
            measurements.append(
                Measurement(
                    time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 1024)
                )
            )
            process.returncode = os.waitstatus_to_exitcode(status)
            if not 0 <= process.returncode < min_error_code:
                output.seek(0)
                output_tail = output.read()[-2000:].decode(errors="replace")
                sys.exit(f"{' '.join(command)} exited {process.returncode}:\n{output_tail}")
    return statistics.median_low(measurements)


def measure_tfmigrate(directory: Path, *arguments: str, runs: int = 1) -> Measurement:
    return measure_command(directory, *TFMIGRATE, *arguments, runs=runs)


def append_function(path: Path) -> None:
    with path.open("a") as file:
        file.write("\n\ndef newly_added(value):\n  return tf.log(value)\n")


def sample_tensorflow_files(root: Path, count: int) -> list[Path]:
    """Return `count` evenly spaced paths among the sorted files under `root` that import TensorFlow."""
    paths = [path for path in sorted(root.rglob("*.py")) if b"import tensorflow as tf" in path.read_bytes()]
    return [paths[(2 * index + 1) * len(paths) // (2 * count)] for index in range(count)]


def comparison(inputs: InputFactory) -> Iterator[Row]:
    def format_row(label: str, measured: Measurement, baseline: Measurement, target: str) -> Row:
        return (
            label,
            _format_seconds(measured),
            _format_seconds(baseline),
            f"{baseline.seconds / measured.seconds:.1f}x",
            target,
        )

    yield "Work on tensor2tensor", "tfmigrate", "tf_upgrade_v2", "Ratio", "Aim"
    tree, single_root, scratch = (
        inputs.copy_package("tensor2tensor"),
        inputs.create_repository(),
        inputs.create_repository(),
    )
    file = str(shutil.copy(tree / ONE_FILE, single_root))
    baseline = measure_command(scratch, *UPGRADE, "--infile", file, "--outfile", "out.py", runs=3, min_error_code=1)
    yield format_row(
        "`check` on one file, no cache",
        measure_tfmigrate(single_root, "check", "--no-cache", file, runs=9),
        baseline,
        "20x",
    )

    baseline = measure_command(
        scratch, *UPGRADE, "--intree", str(tree / "tensor2tensor"), "--outtree", "out", min_error_code=1
    )
    cold = measure_tfmigrate(tree, "check")
    yield format_row("`check` on the tree, cold", cold, baseline, "4x")
    yield format_row("`check` on the tree, nothing edited", measure_tfmigrate(tree, "check", runs=3), baseline, "")
    after_edits = []
    for path in sample_tensorflow_files(tree, EDITED_FILE_COUNT):
        append_function(path)
        after_edits.append(measure_tfmigrate(tree, "check"))
    label = f"`check` on the tree after editing one file, median of {EDITED_FILE_COUNT} files"
    yield format_row(label, statistics.median_low(after_edits), baseline, "10x")
    yield format_row("The slowest of those", max(after_edits), baseline, "")
    yield format_row(
        "`fix` on the tree, cold", measure_tfmigrate(inputs.copy_package("tensor2tensor"), "fix"), baseline, "2x"
    )
    memory = (f"{cost.mebibytes:.0f} MiB" for cost in (cold, baseline))
    yield "Peak memory of any process, cold `check`", *memory, f"{baseline.mebibytes / cold.mebibytes:.1f}x", "2x"


def scaling(inputs: InputFactory) -> Iterator[Row]:
    yield "Generated training code, no cache", "Command", "Small", "Ten times as large", "Ratio (aim: 12x at most)"
    for label, generate, size in (
        ("{} and {} scripts", inputs.generate_scripts, 30),
        ("One program of {} and {} modules", inputs.generate_modules, 30),
        ("One script of {} and {} layers, 9 lines each", inputs.generate_long_script, 50),
    ):
        roots = generate(size), generate(10 * size)
        for command in ("check", "fix --diff"):
            small, large = (measure_tfmigrate(root, *command.split(), "--no-cache") for root in roots)
            ratio = f"{large.seconds / small.seconds:.1f}x"
            yield label.format(size, 10 * size), f"`{command}`", _format_seconds(small), _format_seconds(large), ratio


def interfaces(inputs: InputFactory) -> Iterator[Row]:
    def measure_row(code: str, directory: Path, command: str, cache: str = "none") -> Row:
        measurement = measure_tfmigrate(directory, *command.split(), *["--no-cache"] * (cache == "none"))
        return code, f"`{command}`", cache, _format_seconds(measurement)

    yield "Code", "Command", "Cache", "Time"
    for name in ("stable-baselines", "tensorlayer"):
        root = inputs.copy_package(name)
        yield measure_row(_format_package_size(name, root), root, "check", "empty")
        yield measure_row("", root, "fix --diff")
        yield measure_row("", root, "report --html report.html", "from `check`")
    for name in FORMATS:
        yield measure_row("", root, f"check --output-format {name}", "warm")
    staged = sample_tensorflow_files(root, 3)
    yield measure_row("", root, f"check {staged[0].relative_to(root)}")
    yield "", "the hook through `pre-commit`, 3 files edited", "warm", _format_seconds(_measure_hook(root, staged))
    root = inputs.generate_notebooks("stable-baselines")
    yield measure_row(f"stable-baselines as {len(list(root.glob('*.ipynb')))} notebooks", root, "check")
    yield measure_row("", root, "fix --diff")
    root = inputs.copy_package("django")
    yield measure_row(_format_package_size("Django, with no TensorFlow", root), root, "check")


def _measure_hook(root: Path, edited: Iterable[Path]) -> Measurement:
    """Measure the published pre-commit hook. It runs from this environment, so installation is not timed."""
    hook = yaml.safe_load(HOOKS.read_text())[0]
    hook |= {"language": "system", "entry": hook["entry"].replace("tfmigrate", " ".join(TFMIGRATE), 1)}
    (root / ".pre-commit-config.yaml").write_text(yaml.safe_dump({"repos": [{"repo": "local", "hooks": [hook]}]}))
    for path in edited:
        append_function(path)
    subprocess.run(["git", "add", ".pre-commit-config.yaml", *edited], cwd=root, check=True)
    return measure_command(root, sys.executable, "-m", "pre_commit", "run")


def _format_package_size(name: str, root: Path) -> str:
    paths = list(root.rglob("*.py"))
    lines = sum(path.read_bytes().count(b"\n") for path in paths)
    return f"{name} ({len(paths):,} files, {lines:,} lines)"


def _format_seconds(measurement: Measurement) -> str:
    return f"{measurement.seconds:.2f} s"


TABLES = {table.__name__: table for table in (comparison, scaling, interfaces)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)} (all)")
    names = parser.parse_args().tables or list(TABLES)
    if unknown := set(names) - set(TABLES):
        parser.error(f"no such table: {', '.join(unknown)}")
    machine = f"{get_core_count()} cores ({platform.system()} {platform.machine()}), Python {platform.python_version()}"
    print(f"Measured on {machine}, TensorFlow {version('tensorflow')}.")
    with tempfile.TemporaryDirectory() as directory:
        inputs = InputFactory(Path(directory).resolve())
        measure_tfmigrate(inputs.generate_scripts(1), "fix")  # compiles the bytecode
        for name in names:
            for number, row in enumerate(TABLES[name](inputs)):
                line = f"| {' | '.join(row)} |"
                print(line if number else f"\n{line}\n{'|---' * len(row)}|", flush=True)


if __name__ == "__main__":
    main()
