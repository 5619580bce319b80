"""The program's log messages are compared. Their formatting, and TensorFlow's own messages, are not."""

import pytest

PROGRAM = """\
import logging, sys, absl.logging, tensorflow as tf
logging.basicConfig(stream=sys.stdout, level="INFO", force=True, format="%(msecs)f %(process)d %(lineno)d %(message)s")
absl.logging.set_verbosity("info")
print("step", 1)
{}("loss %.3f", {})
"""


@pytest.mark.parametrize(
    "function", ["logging.getLogger('train').info", "absl.logging.info", "tf.compat.v1.logging.info"]
)
def test_logged_result_is_compared(verdict_of, function):
    original = PROGRAM.format(function, 0.5)
    assert verdict_of(original, "\n" + PROGRAM.format("tf.get_logger().info", 0.5)).status == "same"
    (difference,) = verdict_of(original, PROGRAM.format("tf.get_logger().info", 0.7)).differences
    assert (difference.subject, difference.values) == ("logged text", ("loss 0.500", "loss 0.700"))


def test_tensorflow_messages_are_not_compared(verdict_of):
    program = PROGRAM.format("logging.info", 0.5)
    verdict = verdict_of(program + "tf.compat.v1.div(1, 2)\ntf.compat.v1.disable_resource_variables()\n", program)
    assert verdict.status == "same" and "deprecated" in verdict.original.stderr
