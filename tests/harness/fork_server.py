"""Imports TensorFlow once, then runs main.py in a fork for each request on standard input.

A request is one JSON line: `[directory, freeze_randomness]`.

It runs under TensorFlow 1.15 (Python 3.7) too, to record what a fixture printed there.
"""

import json
import os
import runpy
import signal
import sys
import traceback
from pathlib import Path

DETERMINISM = Path(__file__).resolve().parents[2] / "tfmigrate" / "verify" / "probe" / "determinism.py"
TIMEOUT_SECONDS = 300


def run_script(directory, freeze_randomness, determinism):
    for descriptor, name in enumerate(["stdout", "stderr"], 1):
        os.dup2(os.open(f"{directory}.{name}", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), descriptor)
    signal.alarm(TIMEOUT_SECONDS)
    os.chdir(directory)
    sys.path[0], sys.argv = directory, ["main.py"]
    if freeze_randomness:
        determinism["freeze_tensorflow_randomness"]()
        determinism["freeze_python_randomness"]()
    try:
        runpy.run_path("main.py", run_name="__main__")
    except SystemExit as stop:
        return 1 if stop.code else 0
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 0


def main():
    import numpy

    determinism = runpy.run_path(str(DETERMINISM))
    if numpy.__version__ >= "2":
        numpy.set_printoptions(legacy="1.25")
    for line in sys.stdin:
        if os.fork() == 0:
            os._exit(run_script(*json.loads(line), determinism))
        print(os.wait()[1], flush=True)


if __name__ == "__main__":
    main()
