"""Keras initializers in TF1 code. Those of Keras 3 take no dtype, and draw the same values every time they are used."""

import ast
import re
from collections.abc import Iterator
from functools import partial

from tfmigrate.analysis import api
from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.arguments import ArgumentEdits, bind_arguments, has_unpacking

_RANDOM_INITIALIZER = re.compile(r"normal|uniform|orthogonal|scaling", re.IGNORECASE)


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1" or context.flow:  # the lift substitutes TF1's initializers
        return
    for node, dotted, name in context.references:
        call = context.get_call(node)
        if not call or not is_keras_initializer(dotted) or has_unpacking(call):
            continue
        arguments = bind_arguments(call, api.get_parameters(name))
        edits = ArgumentEdits(drop=[arguments["dtype"].key] if "dtype" in arguments else [])
        message = "Keras 3's initializers take no `dtype`."
        if _RANDOM_INITIALIZER.search(name) and "seed" not in arguments and not _is_used_by_one_layer(context, call):
            edits.append.append("seed=tf.keras.random.SeedGenerator()")
            message = "In Keras 3, the weights that share this initializer start with the same values."
        if edits:
            fix = partial(edits.apply_edits, call=call)
            yield Diagnostic(call, "TFM602", message, "`tfmigrate fix` rewrites it.", fix, "native")


def is_keras_initializer(dotted: str) -> bool:
    return api.is_tensorflow(dotted) and ".keras.initializers." in dotted


def _is_used_by_one_layer(context: RuleContext, initializer: ast.Call) -> bool:
    argument = context.file.get_parent(initializer)
    consumer = context.file.get_parent(argument) if isinstance(argument, ast.keyword) else argument
    if not isinstance(consumer, ast.Call):
        return False
    adds_weight = isinstance(consumer.func, ast.Attribute) and consumer.func.attr == "add_weight"
    return (
        adds_weight
        or consumer.func is initializer
        or (context.canonicalize_name(consumer.func) or "").startswith("tf.keras.")
    )
