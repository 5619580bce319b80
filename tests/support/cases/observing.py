"""How the small models of this folder are observed: on TF 1.15 by tools/record_model_cases.py, and by the tests.

A case takes the TensorFlow namespace and an `Inputs`, and returns a nest of tensors. The folder must run on Python 3.7.
"""

import importlib
import zlib

import numpy as np

MODULES = ("layers", "recurrent", "seq2seq", "operations")


def case(function):
    function.is_case = True
    return function


def model_cases():
    modules = [importlib.import_module(f"{__package__}.{name}") for name in MODULES]
    return {name: found for module in modules for name, found in vars(module).items() if hasattr(found, "is_case")}


def noise(label, shape):
    return np.random.RandomState(zlib.crc32(str(label).encode())).uniform(-1, 1, shape)


def fingerprint(value):
    """A value's dtype, shape and a few weighted means: short, yet it changes with any element or their order."""
    value = np.asarray(value)
    if value.dtype.kind in "OS":
        return [str(value.tolist()), 0.0, 0.0, 0.0]
    flat = value.ravel().real + 0.37 * value.ravel().imag if value.dtype.kind == "c" else value.ravel()
    flat = np.nan_to_num(flat.astype(np.float64), nan=71.0, posinf=113.0, neginf=-157.0)
    means = noise("fingerprint", (3, flat.size)).dot(flat) / np.sqrt(max(flat.size, 1))
    return [str(value.dtype) + str(list(value.shape))] + [float(format(mean, ".6g")) for mean in means]


def frozen_random_ops(tf):
    """Replacements for the functions of gen_random_ops whose draws depend on their shape alone."""

    def frozen(op):
        return lambda shape, dtype, **_: op(shape=shape, seed=[1, 2], dtype=dtype)

    def multinomial(logits, count, output_dtype=None, **_):
        return tf.raw_ops.StatelessMultinomial(logits=logits, num_samples=count, seed=[1, 2], output_dtype=output_dtype)

    return {
        "random_standard_normal": frozen(tf.raw_ops.StatelessRandomNormal),
        "random_uniform": frozen(tf.raw_ops.StatelessRandomUniform),
        "truncated_normal": frozen(tf.raw_ops.StatelessTruncatedNormal),
        "multinomial": multinomial,
    }


class Inputs:
    """Makes fixed inputs that look fed: their values and batch size are unknown while tracing."""

    def __init__(self, tf):
        self.tf, self.floats = tf, []

    def __call__(self, *shape, dtype="float32"):
        return self._create_float(shape, dtype, [None, *shape[1:]] if shape else [])

    def static(self, *shape, dtype="float32"):
        return self._create_float(shape, dtype, shape)

    def dynamic(self, *shape, dtype="float32"):
        return self._create_float(shape, dtype, [None] * len(shape))

    def unranked(self, *shape, dtype="float32"):
        return self._create_float(shape, dtype, None)

    def integers(self, limit, *shape, dtype="int32"):
        return self.fed(((noise(limit, shape) + 1) / 2 * limit).astype(dtype))

    def sparse(self, values=(1.0, -2.0, 3.0, 0.5)):
        return self.tf.SparseTensor([[0, 0], [0, 2], [2, 1], [2, 3]], self.tf.constant(values), [3, 4])

    def watch(self, value):
        """Feed `value`, and compare the gradient with respect to it."""
        self.floats.append(self.fed(value))
        return self.floats[-1]

    def _create_float(self, shape, dtype, static_shape):
        value = self.tf.constant(noise(len(self.floats), shape).astype(dtype))
        self.floats.append(self.tf.raw_ops.PlaceholderWithDefault(input=value, shape=static_shape))
        return self.floats[-1]

    def fed(self, value, known_rank=True):
        value = self.tf.constant(value)
        shape = [None] + value.shape.as_list()[1:] if len(value.shape) else []
        return self.tf.raw_ops.PlaceholderWithDefault(input=value, shape=shape if known_rank else None)


def _gradients(tf, results, sources):
    floats = [tf.cast(tf.reshape(leaf, [-1]), tf.float32) for leaf in results if leaf.dtype.is_floating]
    flat = tf.concat(floats + [[0.0]], 0)
    total = tf.reduce_sum(flat * tf.cos(tf.cast(tf.range(tf.size(flat)), tf.float32)))
    return [tf.convert_to_tensor(found) for found in tf.gradients(total, sources, unconnected_gradients="zero")]


def observe(tf, run_case):
    """Builds a case: a function that gives the tensors to compare, the facts known without running, and the updates."""
    x = Inputs(tf)
    outputs = [tf.convert_to_tensor(leaf) for leaf in tf.nest.flatten(run_case(tf, x), expand_composites=True)]
    losses = tf.get_collection("losses") + tf.get_collection("regularization_losses")
    sources = tf.get_collection("trainable_variables") + x.floats

    def tensors():
        return {"outputs": outputs, "losses": losses, "gradients": _gradients(tf, outputs + losses, sources)}

    keys = ("variables", "trainable_variables", "model_variables", "local_variables", "chosen")
    facts = {key: " ".join(variable.name for variable in tf.get_collection(key)) for key in keys}
    facts["static shapes"] = str([leaf.shape.as_list() if leaf.shape.rank is not None else None for leaf in outputs])
    facts["updates"] = len(tf.get_collection("update_ops"))
    return tensors, facts, tf.get_collection("update_ops")


def shifted(variable, value):
    """A variable's value moved apart from those that start equal to it."""
    return value + (0.3 * noise(variable.name, value.shape)).astype(value.dtype)
