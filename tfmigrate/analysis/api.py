"""The API of TensorFlow 1.15: the canonical name of each symbol, and its parameters."""

import re
from functools import cache
from typing import Any

from tfmigrate.analysis.tables import load_table

_ROOTS = {"tensorflow": "tf", "tensorflow_core": "tf", "tf": "tf", "tf_slim": "tf.contrib.slim"}
_OTHER_NAMESPACES = re.compile(
    r"(numpy|scipy(\.misc|\.ndimage)?|tfsnippet(\.utils(\.(reuse|scope|session))?|\.scaffold)?)$"
)
_UNLISTED_NAMESPACES = frozenset({"tf.models.rnn", "tf.examples.tutorials.mnist.input_data"})
_ALWAYS_CURRENT = ("tf.raw_ops.", "tf.compat.v2", "tf.experimental.numpy.", "tf.keras.ops.", "tf.dtensor.", "tf.__")
_TFSNIPPET_MODULES = re.compile(r"^tfsnippet\.(utils\.((reuse|scope|session)\.)?|scaffold\.)?")
_PRIVATE = ("tf.python.", "tf.contrib.", "tf.core.")


def is_tensorflow(dotted: str) -> bool:
    return dotted.partition(".")[0] in _ROOTS


def normalize_root(dotted: str) -> str:
    """Return `dotted` with its root package normalized to "tf"."""
    root, dot, rest = dotted.partition(".")
    return _ROOTS.get(root, root) + dot + rest


def is_compat_v1(dotted: str) -> bool:
    return f"{normalize_root(dotted)}.".startswith("tf.compat.v1.")


@cache
def canonicalize_name(dotted: str) -> str:
    """Resolve a compat.v1, private, contrib or other alias to the most common name. Return other names unchanged."""
    if dotted.startswith("tfsnippet.") and not _OTHER_NAMESPACES.match(dotted):
        return "tfsnippet.utils." + _TFSNIPPET_MODULES.sub("", dotted)  # it exports most names in several places
    if not is_tensorflow(dotted):
        return dotted
    name = "tf"
    for part in normalize_root(dotted).split(".")[1:]:
        name = f"{name}.{part}"
        name = "tf" if name == "tf.compat.v1" else _resolve_alias(name)
    return name


def _resolve_alias(name: str) -> str:
    for source in ("spellings", "before_1_0", "generated/aliases"):
        if name in load_table(source):
            return str(load_table(source)[name])
    if name.startswith(_PRIVATE) and name.count(".") > 2 and name not in load_table("generated/symbols"):
        return str(load_table("generated/private").get(name, name))
    return name


def get_symbol(name: str) -> dict[str, Any]:
    """Return the generated record of the canonical `name`. It is empty if TF 1.15 had no such public symbol."""
    return dict(load_table("generated/symbols").get(name, {}))


def get_parameters(name: str) -> tuple[str, ...] | None:
    names = get_symbol(canonicalize_name(name)).get("parameters")
    return None if names is None else tuple(names)


def is_tf1_symbol(name: str) -> bool:
    return is_tensorflow(name) and canonicalize_name(name) in load_table("generated/symbols")


@cache
def is_namespace(dotted: str) -> bool:
    """Return whether `dotted` names a module, as opposed to a member of one."""
    name = canonicalize_name(dotted)
    if not is_tensorflow(name):
        return _OTHER_NAMESPACES.match(name) is not None
    if record := get_symbol(name):
        return bool(record["kind"] == "module")
    if name in load_table("generated/added"):
        return bool(load_table("generated/added")[name] == "module")
    if is_private(name) and name.count(".") <= 3 and name.islower():
        return True
    return any(f"{known}.".startswith(f"{name}.") for known in _UNLISTED_NAMESPACES) or (
        f"{name}.".startswith(_PRIVATE) and name in _list_private_modules()
    )


@cache
def _list_private_modules() -> frozenset[str]:
    modules = {name.rpartition(".")[0] for name in (*load_table("generated/private"), *load_table("spellings"))}
    packages = {module.rsplit(".", depth)[0] for module in modules for depth in range(module.count("."))}
    return frozenset(name for name in packages if name not in load_table("generated/private"))


def is_pre_1_0(dotted: str) -> bool:
    parts = normalize_root(dotted).replace("tf.compat.v1", "tf").split(".")
    return any(".".join(parts[:end]) in load_table("before_1_0") for end in range(2, len(parts) + 1))


def is_current(dotted: str) -> bool:
    """Return whether current TensorFlow has exactly the name `dotted`, outside compat.v1."""
    name = normalize_root(dotted)
    if is_compat_v1(name):
        return False
    return name in load_table("generated/current") or name == "tf" or name.startswith(_ALWAYS_CURRENT)


def get_current_parameters(name: str) -> tuple[str, ...] | None:
    names = load_table("generated/current").get(name)
    return tuple(names) if names else None


def is_private(dotted: str) -> bool:
    return f"{normalize_root(dotted)}.".startswith(("tf.python.", "tf.core."))
