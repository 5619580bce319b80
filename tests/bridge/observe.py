"""Prints, as JSON, what the models in tests/support/cases compute through the bridge in the working directory."""

import importlib
import json
import sys
import traceback


def main():
    # The recorder was written for TF 1.15, so it gets the bridge for its `tf`.
    bridge = importlib.import_module("tf1_bridge")
    recorder = importlib.import_module("tools.record_model_cases")
    recorder.tf = bridge
    vars(recorder.gen_random_ops).update(recorder.observing.frozen_random_ops(bridge))
    bridge.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})  # each graph runs only once
    results = {}
    for name, run_case in recorder.observing.model_cases().items():
        with bridge.Graph().as_default():
            try:
                results[name] = recorder.record(run_case)
            except Exception:
                results[name] = traceback.format_exc()
    json.dump(results, sys.stdout)


if __name__ == "__main__":
    main()
