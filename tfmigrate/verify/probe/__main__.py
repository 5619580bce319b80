"""Takes the path of a JSON job file: the script, its arguments and directories, the step limit, and output paths."""

from __future__ import annotations

import builtins
import json
import os
import runpy
import sys
import traceback
from typing import Any

from .determinism import freeze_clock
from .hooks import watch_eager_calls, watch_sessions, watch_variables
from .log_capture import capture_log_messages
from .recorder import Recorder
from .seeds import freeze_unseeded_randomness


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        job = json.load(file)
    recorder = Recorder(job)
    watch_variables(recorder)
    watch_sessions(recorder)
    watch_eager_calls(recorder)
    capture_log_messages(recorder)
    freeze_unseeded_randomness(recorder)
    freeze_clock(recorder.is_project_file)
    _run_script(job, recorder)


def _run_script(job: dict[str, Any], recorder: Recorder) -> None:
    """Run the script of `job` as `python SCRIPT` would."""
    os.chdir(job["folder"])
    sys.path[:1] = job["script_directories"]
    sys.argv = [job["script"], *job["arguments"]]
    if job["script"].endswith(".ipynb"):  # the file contains the notebook's masked source
        builtins.__dict__.update(__magic__=lambda _: None, display=print)
    try:
        runpy.run_path(job["script"], run_name="__main__")
    except SystemExit as system_exit:
        recorder.finish_run(f"it exited with {system_exit.code!r}" if system_exit.code else "")
    except Exception as error:
        traceback.print_exc()
        recorder.finish_run(f"{type(error).__name__}: {error}", reversed(list(traceback.walk_tb(error.__traceback__))))
    recorder.finish_run()


if __name__ == "__main__":
    main()
