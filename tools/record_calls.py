"""Record what TensorFlow 1.15 computes for the call tables in tests/support/calls.

Run it with a Python that has TensorFlow 1.15: python -m tools.record_calls [TABLE.txt ...]
A call that TensorFlow 1.15 rejects is printed and left out. Calls that are recorded already are not run again.
"""

import json
import sys
from pathlib import Path

import tensorflow as tf
from tensorflow.python.ops import gen_random_ops

from tests.support.cases import call_tables, observing
from tools.record_model_cases import record


def record_table(path):
    output_path = path.with_suffix(".json")
    recorded = json.loads(output_path.read_text()) if output_path.exists() else {}
    calls = [call for call in call_tables.read_calls(path) if not call.endswith(call_tables.REFUSED)]
    functions = {}
    exec(call_tables.generate_module(calls), functions)
    for index, call in enumerate(calls):
        if call not in recorded:
            try:
                with tf.Graph().as_default():
                    observed = record(lambda _, inputs, index=index: functions[f"call_{index}"](inputs))
                recorded[call] = {key: value for key, value in observed.items() if value}
            except Exception as error:
                print(f"{call}\n    {type(error).__name__}: {str(error).splitlines()[:1]}")
    lines = [f"{json.dumps(call)}: {json.dumps(recorded[call])}" for call in calls if call in recorded]
    output_path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    vars(gen_random_ops).update(observing.frozen_random_ops(tf))
    for path in map(Path, sys.argv[1:] or sorted(call_tables.TABLE_DIRECTORY.glob("*.txt"))):
        record_table(path)


if __name__ == "__main__":
    main()
