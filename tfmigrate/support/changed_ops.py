"""Operations whose TF2 namesake has another meaning or other parameters, or is gone."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.tracing import with_own_randomness


def dropout_keeping(
    x: Any,
    keep_prob: Any = None,
    noise_shape: Any = None,
    seed: int | None = None,
    name: str | None = None,
    rate: Any = None,
) -> tf.Tensor:
    """Dropout by the share of values to keep; `tf.nn.dropout` takes the share to drop."""
    if (keep_prob is None) == (rate is None):
        raise ValueError("Pass exactly one of keep_prob and rate")
    return tf.nn.dropout(x, 1.0 - keep_prob if rate is None else rate, noise_shape, seed, name)


def softmax_cross_entropy_with_logits_v2(
    labels: Any, logits: Any, axis: int | None = None, name: str | None = None, dim: int | None = None
) -> tf.Tensor:
    axis = dim if axis is None else axis
    return tf.nn.softmax_cross_entropy_with_logits(labels, logits, -1 if axis is None else axis, name)


def softmax_cross_entropy_with_logits(
    *, labels: Any, logits: Any, dim: int = -1, name: str | None = None, axis: int | None = None
) -> tf.Tensor:
    """Cross-entropy that sends no gradient to the labels."""
    return softmax_cross_entropy_with_logits_v2(tf.stop_gradient(labels), logits, axis, name, dim)


def where_rows(condition: Any, x: Any = None, y: Any = None, name: str | None = None) -> tf.Tensor:
    """Like `tf.where`, except that a vector condition selects rows instead of columns."""
    if x is None and y is None:
        return tf.where(condition, name=name)
    return tf.raw_ops.Select(condition=condition, x=x, y=y, name=name)


def div(x: Any, y: Any, name: str | None = None) -> tf.Tensor:
    """Floors integers and divides everything else."""
    x = tf.convert_to_tensor(x)
    divide = tf.math.floordiv if x.dtype.is_integer else tf.realdiv
    return divide(x, tf.convert_to_tensor(y, x.dtype), name=name)


def xw_plus_b(x: Any, weights: Any, biases: Any, name: str | None = None) -> tf.Tensor:
    return tf.nn.bias_add(tf.matmul(x, weights), biases, name=name)


def relu_layer(x: Any, weights: Any, biases: Any, name: str | None = None) -> tf.Tensor:
    return tf.nn.relu(xw_plus_b(x, weights, biases), name=name)


def to_float(x: Any, name: str = "ToFloat") -> tf.Tensor:
    return tf.cast(x, tf.float32, name)


def to_double(x: Any, name: str = "ToDouble") -> tf.Tensor:
    return tf.cast(x, tf.float64, name)


def to_bfloat16(x: Any, name: str = "ToBFloat16") -> tf.Tensor:
    return tf.cast(x, tf.bfloat16, name)


def to_int32(x: Any, name: str = "ToInt32") -> tf.Tensor:
    return tf.cast(x, tf.int32, name)


def to_int64(x: Any, name: str = "ToInt64") -> tf.Tensor:
    return tf.cast(x, tf.int64, name)


def to_complex64(x: Any, name: str = "ToComplex64") -> tf.Tensor:
    return tf.cast(x, tf.complex64, name)


def to_complex128(x: Any, name: str = "ToComplex128") -> tf.Tensor:
    return tf.cast(x, tf.complex128, name)


def py_func(
    func: Callable[..., Any], inp: Sequence[Any], Tout: Any, stateful: bool = True, name: str | None = None
) -> Any:
    """Calls `func` on NumPy arrays; the result is a list exactly when `Tout` is one."""
    dtypes = [tf.as_dtype(dtype) for dtype in tf.nest.flatten(Tout or [])]

    def restore_precision(value: Any, dtype: tf.DType) -> Any:
        # NumPy 2 promotes scalars differently, so `func` may return another float type than under NumPy 1.
        is_float = isinstance(value, np.ndarray | np.generic) and value.dtype.kind == "f"
        return value.astype(dtype.as_numpy_dtype, copy=False) if is_float and dtype.is_floating else value

    def call_func(*arrays: Any) -> Any:
        values = func(*arrays)
        if isinstance(values, list | tuple):
            return list(map(restore_precision, values, dtypes)) if len(values) == len(dtypes) else values
        return restore_precision(values, dtypes[0]) if dtypes else values

    result = tf.numpy_function(call_func, [tf.convert_to_tensor(x) for x in inp], Tout, stateful, name)
    return tf.nest.flatten(result) if Tout and isinstance(Tout, list | tuple) else result


def _wrap_branch(branch: Any, strict: bool) -> Callable[[], Any]:
    def run_branch() -> Any:
        result = branch()
        return result[0] if not strict and isinstance(result, list | tuple) and len(result) == 1 else result

    return with_own_randomness(run_branch)


def cond(
    pred: Any,
    true_fn: Callable[[], Any] | None = None,
    false_fn: Callable[[], Any] | None = None,
    strict: bool = False,
    name: str | None = None,
    fn1: Callable[[], Any] | None = None,
    fn2: Callable[[], Any] | None = None,
) -> Any:
    """`tf.cond` that unwraps a one-element list or tuple unless `strict`."""
    return tf.cond(pred, _wrap_branch(true_fn or fn1, strict), _wrap_branch(false_fn or fn2, strict), name=name)


def case(
    pred_fn_pairs: Any, default: Any = None, exclusive: bool = False, strict: bool = False, name: str = "case"
) -> Any:
    """`tf.case` that unwraps a one-element list or tuple unless `strict`."""
    pairs = [(pred, _wrap_branch(branch, strict)) for pred, branch in pred_fn_pairs]
    return tf.case(pairs, default and _wrap_branch(default, strict), exclusive, strict, name)


def while_loop(
    cond: Callable[..., Any],
    body: Callable[..., Any],
    loop_vars: Any,
    shape_invariants: Any = None,
    parallel_iterations: int = 10,
    back_prop: bool = True,
    swap_memory: bool = False,
    name: str | None = None,
    maximum_iterations: Any = None,
    return_same_structure: bool = False,
) -> Any:
    """`tf.while_loop` that unwraps a single loop variable unless `return_same_structure`."""

    def run_body(*values: Any) -> Any:
        result = body(*values)
        return (
            result if isinstance(result, list | tuple) else tf.nest.pack_sequence_as(loop_vars, tf.nest.flatten(result))
        )

    result = tf.while_loop(
        cond,
        with_own_randomness(run_body),
        loop_vars,
        shape_invariants,
        parallel_iterations,
        True,
        swap_memory,
        maximum_iterations,
        name,
    )
    leaves = tf.nest.flatten(result)
    if not back_prop:
        leaves = [tf.stop_gradient(leaf) if isinstance(leaf, tf.Tensor) else leaf for leaf in leaves]
    result = tf.nest.pack_sequence_as(loop_vars, leaves)
    return result[0] if len(leaves) == 1 and not return_same_structure else result


def smart_cond(pred: Any, true_fn: Any = None, false_fn: Any = None, name: str | None = None) -> Any:
    """`cond` that traces only one branch when `pred` is known already."""
    known = tf.get_static_value(pred) if tf.is_tensor(pred) else pred
    if known is None or isinstance(pred, tf.Variable):
        return cond(pred, true_fn, false_fn, name=name)
    return true_fn() if known else false_fn()


def ctc_loss(
    labels: tf.SparseTensor,
    inputs: Any = None,
    sequence_length: Any = None,
    preprocess_collapse_repeated: bool = False,
    ctc_merge_repeated: bool = True,
    ignore_longer_outputs_than_inputs: bool = False,
    time_major: bool = True,
    logits: Any = None,
) -> tf.Tensor:
    """The CTC loss with the last class as the blank; `tf.nn.ctc_loss` takes the first."""
    inputs = logits if inputs is None else inputs
    return tf.raw_ops.CTCLoss(
        inputs=inputs if time_major else tf.transpose(inputs, [1, 0, 2]),
        labels_indices=labels.indices,
        labels_values=labels.values,
        sequence_length=sequence_length,
        preprocess_collapse_repeated=preprocess_collapse_repeated,
        ctc_merge_repeated=ctc_merge_repeated,
        ignore_longer_outputs_than_inputs=ignore_longer_outputs_than_inputs,
    )[0]
