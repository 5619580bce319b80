"""TFM606: Keras code that runs in both eras and computes differently. It is never rewritten."""

import ast
from collections.abc import Iterator

from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.local_values import get_argument, get_callee_name, is_false_literal

_GATE_DEFAULT = ("recurrent_activation", 2, "hard_sigmoid", "sigmoid")
_RESET_DEFAULT = ("reset_after", None, "False", "True")
# The parameter, its position, its default in TF 1.15 and its default in Keras 3.
_CHANGED_DEFAULTS: dict[str, list[tuple[str, int | None, str, str]]] = {
    "tf.keras.layers.LSTM": [_GATE_DEFAULT],
    "tf.keras.layers.LSTMCell": [_GATE_DEFAULT],
    "tf.keras.layers.GRU": [_GATE_DEFAULT, _RESET_DEFAULT],
    "tf.keras.layers.GRUCell": [_GATE_DEFAULT, _RESET_DEFAULT],
    "tf.keras.layers.ConvLSTM2D": [("recurrent_activation", 7, "hard_sigmoid", "sigmoid")],
    "tf.keras.regularizers.l1_l2": [("l1", 0, "0.01", "0"), ("l2", 1, "0.01", "0")],
}
_OLD_HARD_SIGMOID = "lambda x: tf.clip_by_value(0.2 * x + 0.5, 0.0, 1.0)"
_HARD_SIGMOID = (
    "hard_sigmoid had slope 0.2 in TF1, and has 1/6 now.",
    f"For TF1's numbers pass `{_OLD_HARD_SIGMOID}`.",
)
_NADAM = ("Nadam's momentum schedule differs from TF1's.", "Expect slightly different updates, and check the training.")
_CHANGED_IDENTIFIERS = {
    "hard_sigmoid": _HARD_SIGMOID,
    "nadam": _NADAM,
    "adagrad": (
        'The optimizer named "adagrad" started its accumulator at 0 in TF1, and starts it at 0.1 now.',
        "For TF1's numbers pass tf.keras.optimizers.Adagrad(initial_accumulator_value=0.0).",
    ),
}
_WITHOUT_BATCH_NORM = ("vgg", "preprocess_input", "decode_predictions")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.program.dialect == "tf2" or "keras" not in context.file.text:
        return
    # The standalone package had defaults of its own, which TF 1.15 does not determine.
    calls = {call: context.canonicalize_name(call.func) or "" for call in context.file.find_nodes(ast.Call)}
    calls = {call: name for call, name in calls.items() if name.startswith("tf.keras.")}
    for call, name in calls.items():
        yield from _check_call(call, name)
    if calls:
        yield from _check_identifiers(context)
    yield from _check_frozen_batch_norm(context)


def _check_call(call: ast.Call, name: str) -> Iterator[Diagnostic]:
    short_name = name.rpartition(".")[2]
    has_kwargs = any(item.arg is None for item in call.keywords)
    changed = [
        item
        for item in _CHANGED_DEFAULTS.get(name, ())
        if not has_kwargs and get_argument(call, item[0], item[1]) is None
    ]
    if changed:
        changes = ", and ".join(f"`{parameter}` from {old} to {new}" for parameter, _, old, new in changed)
        old = ", ".join(
            f"{key}={_OLD_HARD_SIGMOID if default == 'hard_sigmoid' else default}" for key, _, default, _ in changed
        )
        advice = f"State the value that you mean. For TF1's numbers: {old}."
        yield Diagnostic(call, "TFM606", f"{short_name}'s default changed: {changes}.", advice)
    if short_name.lower() in ("hard_sigmoid", "nadam"):
        yield Diagnostic(call, "TFM606", *_CHANGED_IDENTIFIERS[short_name.lower()])
    decay = get_argument(call, "decay") if name.startswith("tf.keras.optimizers.") else None
    if decay is not None and not (isinstance(decay, ast.Constant) and not decay.value):
        advice = "Pass tf.keras.optimizers.schedules.InverseTimeDecay(rate, 1, decay) as the learning rate."
        yield Diagnostic(decay, "TFM606", "Keras 3 ignores `decay`, so the learning rate stays constant.", advice)


def _check_identifiers(context: RuleContext) -> Iterator[Diagnostic]:
    has_compile = ".compile(" in context.file.text
    for node in context.file.find_nodes(ast.Constant):
        identifier = node.value.lower() if isinstance(node.value, str) else ""
        is_lookup_key = isinstance(context.file.get_parent(node), ast.Compare | ast.Dict | ast.Subscript)
        if identifier in _CHANGED_IDENTIFIERS and not is_lookup_key and (has_compile or identifier == "hard_sigmoid"):
            yield Diagnostic(node, "TFM606", *_CHANGED_IDENTIFIERS[identifier])


def _check_frozen_batch_norm(context: RuleContext) -> Iterator[Diagnostic]:
    calls = [call for call in context.file.find_nodes(ast.Call) if _has_batch_norm(get_callee_name(context, call))]
    frozen_nodes: list[ast.AST] = [call for call in calls if is_false_literal(get_argument(call, "trainable"))]
    for node in context.file.find_nodes(ast.Assign) if calls else ():
        if (
            is_false_literal(node.value)
            and isinstance(node.targets[0], ast.Attribute)
            and node.targets[0].attr == "trainable"
        ):
            frozen_nodes.append(node)
    for frozen_node in frozen_nodes:
        yield Diagnostic(
            frozen_node,
            "TFM606",
            "Frozen batch normalization used each batch's statistics in TF1's training, and uses the moving ones now.",
            "For fine-tuning the new behaviour is usually wanted: check the training, then suppress this finding.",
        )


def _has_batch_norm(name: str) -> bool:
    is_application = name.startswith("tf.keras.applications.") and not any(
        w in name.lower() for w in _WITHOUT_BATCH_NORM
    )
    return is_application or name == "tf.keras.layers.BatchNormalization"
