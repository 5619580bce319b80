"""Record what TensorFlow 1.15 computes for tests/support/cases/state.py.

Run it with a Python that has TensorFlow 1.15: python -m tools.record_state
"""

import json
import os
from pathlib import Path

import tensorflow as tf

from tests.support.cases import state

SUPPORT_TESTS_DIRECTORY = Path(__file__).resolve().parent.parent / "tests" / "support"
CHECKPOINTED_CASE = "adam"


class Api:
    """TensorFlow 1.15, with the two forms of control dependency that the support code tells apart."""

    after = performed = staticmethod(tf.control_dependencies)

    def __getattr__(self, name):
        return getattr(tf, name)


def record_case(name, model):
    with tf.Graph().as_default(), tf.Session() as session:
        fetches = model(Api(), lambda function, *args, **kwargs: function(*args, **kwargs))
        session.run([tf.global_variables_initializer(), tf.local_variables_initializer()])
        saver = tf.train.Saver(max_to_keep=1) if name == CHECKPOINTED_CASE else None
        steps = []
        for step in range(1, state.STEPS + 1):
            steps.append(session.run(fetches))
            if saver and step <= 2:
                saver.save(session, "tf1_checkpoint/model", step, write_meta_graph=False)
            if saver and step == 2:
                single_file = tf.train.Saver(write_version=tf.train.SaverDef.V1)
                single_file.save(session, "./tf1_single_file.ckpt", write_meta_graph=False, write_state=False)
        variables = [[variable.name, session.run(variable)] for variable in tf.global_variables()]
        return state.as_data({"steps": steps, "variables": variables})


if __name__ == "__main__":
    os.chdir(str(SUPPORT_TESTS_DIRECTORY / "data"))
    lines = [json.dumps(name) + ": " + json.dumps(record_case(name, model)) for name, model in state.CASES.items()]
    fitted = tf.contrib.learn.preprocessing.VocabularyProcessor(4, min_frequency=1).fit(state.TEXTS)
    fitted.save("tf1_vocabulary.pickle")
    Path("state.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
