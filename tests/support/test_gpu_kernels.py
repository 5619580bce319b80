"""Checks the support code against TensorFlow's kernel registry. That needs a CUDA build, but no GPU."""

import re
from pathlib import Path

import pytest
import tensorflow as tf
from tensorflow.python.framework import kernels

from tests.support.cases.state import CASES, CONTRIB_OPTIMIZERS, OPTIMIZERS
from tests.support.test_state_recorded import Api, support  # noqa: F401
from tfmigrate import support as support_package

pytestmark = pytest.mark.skipif(not tf.test.is_built_with_cuda(), reason="this build registers no GPU kernels")

# TF1 ran these on the CPU too. None takes a variable's handle, so TensorFlow can copy their inputs to the CPU.
CPU_ONLY_OPS = {
    *("AudioSummaryV2", "HistogramSummary", "ImageSummary", "MergeSummary", "ScalarSummary", "TensorSummaryV2"),
    *("RestoreV2", "SaveSlices", "SaveV2", "CTCLoss", "ResizeArea", "ResizeBicubic", "StringSplit"),
}


def has_gpu_kernel(op_type):
    registered = kernels.get_registered_kernels_for_op(op_type).kernel
    return any(kernel.device_type in ("GPU", "DEFAULT") for kernel in registered)


def test_raw_ops_have_gpu_kernels():
    sources = (path.read_text() for path in Path(support_package.__file__).parent.glob("*.py"))
    op_types = {name for source in sources for name in re.findall(r"tf\.raw_ops\.(\w+)\(", source)}
    assert {op_type for op_type in op_types if not has_gpu_kernel(op_type)} <= CPU_ONLY_OPS
    assert "ResourceScatterUpdate" in op_types


@pytest.mark.parametrize("case", [*OPTIMIZERS, *CONTRIB_OPTIMIZERS])
def test_dense_and_sparse_updates_have_gpu_kernels(support, case):  # noqa: F811
    with support.Scope().as_default():
        model = support.reusable(lambda: CASES[case](Api(support), support.later))
        support.build(model)
        graph = tf.function(lambda: support.perform(model()), autograph=False).get_concrete_function().graph
    op_types = {op.type for op in graph.get_operations()}
    assert any(op_type.startswith("Resource") and op_type != "ResourceGather" for op_type in op_types)
    assert [op_type for op_type in op_types if not has_gpu_kernel(op_type)] == []
