"""Migrate seeded random TF1 programs, and compare each result with the original under compat.v1."""

import argparse
import os
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")

PROGRAMS_PER_WORKER = 250  # TensorFlow keeps traced functions alive, so a worker's memory grows


def compare_seed(seed: int, output_directory: Path | None) -> tuple[str, str]:
    from tests.generated.comparison import compare_program
    from tests.generated.generator import generate_program

    source = generate_program(seed)
    with tempfile.TemporaryDirectory() as directory:
        verdict = compare_program(source, Path(directory).resolve())
        if output_directory and verdict.status != "native":
            shutil.copytree(directory, output_directory / str(seed), ignore=shutil.ignore_patterns(".*"))
            (output_directory / str(seed) / "original.txt").write_text(source)
    return verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=int, default=0, help="first seed")
    parser.add_argument("--count", type=int, default=3000, help="number of programs")
    parser.add_argument("--jobs", type=int, help="number of worker processes")
    parser.add_argument("--keep", type=Path, help="new directory for the programs that are bridged or different")
    arguments = parser.parse_args()
    seeds = range(arguments.start, arguments.start + arguments.count)
    counts: Counter[str] = Counter()
    with ProcessPoolExecutor(arguments.jobs, max_tasks_per_child=PROGRAMS_PER_WORKER) as pool:
        verdicts = pool.map(partial(compare_seed, output_directory=arguments.keep), seeds)
        for seed, (status, detail) in zip(seeds, verdicts, strict=True):
            counts[status] += 1
            if status != "native":
                print(seed, status, " ".join(detail.split())[:300], flush=True)
    print(f"{len(seeds)} programs: " + ", ".join(f"{counts[s]} {s}" for s in ("native", "bridged", "different")))
    return int(counts["different"] > 0)


if __name__ == "__main__":
    sys.exit(main())
