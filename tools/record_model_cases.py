"""Record what TensorFlow 1.15 computes for the models in tests/support/cases.

Run it with a Python that has TensorFlow 1.15: python -m tools.record_model_cases
"""

import json
from pathlib import Path

import tensorflow as tf
from tensorflow.python.ops import gen_random_ops

from tests.support.cases import observing

OUTPUT_PATH = Path(__file__).resolve().parents[1] / "tests/support/data/models.json"
UNOPTIMIZED = tf.compat.v1.ConfigProto(graph_options={"rewrite_options": {"disable_meta_optimizer": True}})


def record(run_case):
    tensors, facts, updates = observing.observe(tf, run_case)
    variables = tf.global_variables()
    with tf.Session(config=UNOPTIMIZED) as session:
        session.run([tf.global_variables_initializer(), tf.local_variables_initializer()])
        values = {"initial values": session.run(variables)}
        for variable in variables:
            variable.load(observing.shifted(variable, session.run(variable)), session)
        for _ in range(2):
            results = session.run(updates)
        values["metric updates"] = results if tf.local_variables() else []
        values.update(session.run(tensors()))
        values["final values"] = session.run(variables)
    return {**facts, **{key: [observing.fingerprint(value) for value in arrays] for key, arrays in values.items()}}


def main():
    vars(gen_random_ops).update(observing.frozen_random_ops(tf))
    blocks = []
    for name, run_case in observing.model_cases().items():
        with tf.Graph().as_default():
            lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in record(run_case).items()]
        blocks.append(f' "{name}": {{\n' + ",\n".join(lines) + "\n }")
    OUTPUT_PATH.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


if __name__ == "__main__":
    main()
