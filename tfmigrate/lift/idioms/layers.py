"""The TF1 layer functions that a Keras layer reproduces, and the conditions under which it does."""

from typing import NamedTuple

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.values import (
    External,
    GraphNode,
    SequenceValue,
    UnknownPythonValue,
    find_graph_nodes,
    get_constant,
    get_members,
    get_options,
)


class Layer(NamedTuple):
    keras: str
    sizes: tuple[str, ...] = ()  # the parameters that both take by position
    settings: tuple[str, ...] = ()
    weights: tuple[str, ...] = ()  # TF1's names for its variables


# Not `trainable`: a tape still watches the weights of a frozen Keras layer.
_TRAINED = ("activation", "use_bias", "kernel_initializer", "bias_initializer")
_KERNEL = ("kernel", "bias")
LAYERS = {
    "tf.layers.dense": Layer("Dense", ("units",), _TRAINED, _KERNEL),
    "tf.contrib.layers.fully_connected": Layer("Dense", ("units",), _TRAINED, ("weights", "biases")),
    "tf.layers.flatten": Layer("Flatten"),
    "tf.contrib.layers.flatten": Layer("Flatten"),
}
for _rank in (1, 2):
    LAYERS[f"tf.layers.conv{_rank}d"] = Layer(
        f"Conv{_rank}D", ("filters", "kernel_size"), ("strides", "padding", *_TRAINED), _KERNEL
    )
    for _kind in ("max", "average"):
        LAYERS[f"tf.layers.{_kind}_pooling{_rank}d"] = Layer(
            f"{_kind.title()}Pooling{_rank}D", ("pool_size", "strides"), ("padding",)
        )

# contrib's names for the parameters
RENAMED = {
    "num_outputs": "units",
    "activation_fn": "activation",
    "weights_initializer": "kernel_initializer",
    "biases_initializer": "bias_initializer",
    "scope": "name",
}

_SAME_FLOATS = ("tf.nn.", "tf.layers.", "tf.contrib.layers.", "tf.concat", "tf.stack", "tf.unstack", "tf.split")
_FLOAT32_BY_DEFAULT = ("tf.random_normal", "tf.truncated_normal", "tf.random_uniform", "tf.zeros", "tf.ones")


def is_float32(tensor: GraphNode) -> bool:
    """Keras casts other floats. These ops cannot mix floats, so one float32 source behind them settles it."""
    seen, pending = {tensor}, [tensor]
    while pending:
        node = pending.pop()
        if node.dtype == "float32" or _has_default_type(node):
            return True
        if node.dtype or "dtype" in node.arguments:
            continue
        if node.api == "tf.Variable":
            sources = find_graph_nodes(node.arguments["initial_value"]) if "initial_value" in node.arguments else []
        elif node.api in ("tf.gather", "tf.nn.embedding_lookup"):
            sources = list(node.inputs[:1])
        else:
            sources = list(node.inputs) if _is_regular(node) else []
        pending += [source for source in sources if source not in seen]
        seen.update(sources)
    return False


def has_known_rank(tensor: GraphNode) -> bool:
    """Keras refuses a tensor that lacks one."""
    seen, pending = {tensor}, [tensor]
    while pending:
        node = pending.pop()
        if node.rank is not None or node.api in LAYERS or node.kind == "variable":
            continue
        if not (node.inputs and _is_regular(node)) or node.api in ("tf.squeeze", "tf.reshape"):
            return False
        sources = node.inputs[:1] if "dropout" in node.api else node.inputs
        pending += [source for source in sources if source not in seen]
        seen.update(sources)
    return True


def _is_regular(node: GraphNode) -> bool:
    """Whether the type and rank of an op's result follow from those of its inputs."""
    keeps = is_in_category(node.api, "keeps type") or is_in_category(node.api, "keeps shape and type")
    return keeps or not node.api or node.api.startswith(_SAME_FLOATS)


def _has_default_type(node: GraphNode) -> bool:
    given = node.arguments.keys()
    if not given or "dtype" in given:
        return False
    if node.api == "tf.one_hot":
        return given.isdisjoint({"on_value", "off_value"})
    return node.api in _FLOAT32_BY_DEFAULT or (node.api == "tf.get_variable" and "shape" in given)


def suits_keras(node: GraphNode) -> bool:
    """Whether the values that a layer function got mean the same to Keras, which is stricter about types."""
    for key, value in node.arguments.items():
        name = RENAMED.get(key, key)
        for option in get_options(value):
            known = get_constant(option, option)
            if name == "inputs":
                fits = isinstance(option, GraphNode) and is_float32(option)
            elif name == "activation":
                fits = known is None or (isinstance(option, External) and option.name.startswith("tf."))
            elif name in ("kernel_size", "strides", "pool_size"):
                sizes = get_members(option) if isinstance(option, SequenceValue) else [option]
                fits = all(type(get_constant(size)) is int for size in sizes)
            elif name == "padding":
                fits = str(known).lower() in ("same", "valid")
            elif name == "use_bias":
                fits = isinstance(known, bool)
            else:
                fits = not find_graph_nodes(option) and (
                    name != "units" or isinstance(known, int | float | UnknownPythonValue)
                )
            if not fits:
                return False
    return True
