"""Write to a JSON file every name that the running TensorFlow exports, and which of them are one object.

Runs under TensorFlow 1.15 (Python 3.7) and under current TensorFlow; generate_api.py calls it for both.
"""

import importlib
import inspect
import json
import re
import sys
import types

import tensorflow as tf

EXCLUDED_NAMES = {"absolute_import", "division", "print_function"}
EXCLUDED_MODULES = re.compile(
    r"tf\.(python|core|compiler|tools|examples|raw_ops|pywrap_tensorflow)$|.*\.(compat\.v[12]|python)$"
    r"|tf\.contrib\.(quantization|grid_rnn|specs|testing|tensor_forest|labeled_tensor|autograph|learn\.ops)$"
)
INTERNAL_MODULES = re.compile(r".*(\.api\.|pywrap|standard_ops|quantization|\.specs|autograph)")
MAX_DEPTH = 5


def iter_public_members(module):
    for name in dir(module):
        if not name.startswith("_") and name not in EXCLUDED_NAMES:
            try:
                yield name, getattr(module, name)
            except (AttributeError, ImportError):  # listed, but served by a package that is absent
                continue


def get_identity(name, value):
    """Return an identity key for `value`. Equal constants may be interned, so their key includes `name`."""
    is_constant = value is None or isinstance(value, (int, float, str, bytes, tuple))
    return f"{name}={value!r}" if is_constant else str(id(value))


def describe_value(name, value):
    kind = "module" if isinstance(value, types.ModuleType) else "callable" if callable(value) else "constant"
    record = {"id": get_identity(name, value), "kind": kind}
    if kind == "callable":
        try:
            parameters = inspect.signature(value).parameters.values()
        except (TypeError, ValueError):
            return record
        record["parameters"] = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
        record["open"] = any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in parameters)
    return record


def can_traverse(dotted, module):
    prefixes = "tensorflow.contrib" if dotted.startswith("tf.contrib") else ("tensorflow", "keras")
    is_tensorflow = module.__name__.replace("tensorflow_core", "tensorflow").startswith(prefixes)
    return (
        is_tensorflow
        and not EXCLUDED_MODULES.match(dotted)
        and dotted.count(".") < MAX_DEPTH - dotted.startswith("tf.contrib")
    )


def collect_symbols(root, keepalive):
    records, queue, seen = {}, [("tf", root)], {id(root)}
    for prefix, module in queue:
        for name, value in iter_public_members(module):
            dotted = prefix + "." + name
            keepalive.append(value)  # so that no id is used twice
            is_module = isinstance(value, types.ModuleType)
            if (
                is_module
                and dotted.count(".") > 2
                and dotted.startswith("tf.contrib")
                and not can_traverse(dotted, value)
            ):
                continue  # one of the package's own imports
            records[dotted] = describe_value(name, value)
            if is_module and can_traverse(dotted, value):
                if id(value) not in seen or not dotted.startswith("tf.contrib."):
                    queue.append((dotted, value))
                seen.add(id(value))
    return records


def find_private_names(public, v2):
    """Map each private name of an object in `public` to the identity of that object."""
    known = {record["id"]: record["id"] for record in public.values() if record["kind"] != "module"}
    for name, record in v2.items():  # math_ops.reduce_sum is TF2's, which takes a part of what tf.reduce_sum takes
        parameters = record.get("parameters")
        if (
            name.startswith("tf.reduce_")
            and parameters
            and public.get(name, {}).get("parameters", [])[: len(parameters)] == parameters
        ):
            known.setdefault(record["id"], public[name]["id"])
    identities = {}
    for path, module in sorted(sys.modules.items()):
        is_private = path.startswith(("tensorflow.python.", "tensorflow.contrib.", "tensorflow.core."))
        if is_private and module and not INTERNAL_MODULES.match(path):
            for name, value in list(vars(module).items()):
                if not name.startswith("_") and get_identity(name, value) in known:
                    identities["tf" + path[len("tensorflow") :] + "." + name] = known[get_identity(name, value)]
    return identities


def main():
    keepalive = []
    if tf.__version__.startswith("1."):
        importlib.import_module("tensorflow.contrib")
        public = collect_symbols(tf, keepalive)
        result = {"public": public, "private": find_private_names(public, collect_symbols(tf.compat.v2, keepalive))}
    else:
        result = {"public": collect_symbols(tf, keepalive), "v1": collect_symbols(tf.compat.v1, keepalive)}
    with open(sys.argv[1], "w") as output:
        json.dump(dict(result, version=tf.__version__), output)


if __name__ == "__main__":
    main()
