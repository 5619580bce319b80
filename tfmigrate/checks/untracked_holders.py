"""TFM501: weights inside an object that their owner does not track, and layers created on every call."""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.local_values import find_binders, get_callee_name
from tfmigrate.checks.owners import (
    Attribute,
    OwnerClass,
    find_owner_classes,
    infer_class,
    is_trainable,
    iter_weight_sources,
    resolve_class,
    uses_keras_2,
)

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_WEIGHT_LISTS = {"variables", "trainable_variables", "weights", "trainable_weights"}
_PROPERTY_TEMPLATE = '''\
@property
def {name}(self):
\t"""With those of the Keras layers, which tf.Module does not track."""
\tlayers = self._flatten(predicate=lambda value: isinstance(value, tf.keras.layers.Layer))
\tfound = [*super().{name}, *(v.value for layer in layers for v in layer.{name})]
\treturn tuple({{id(v): v for v in found}}.values())
'''


def check(context: RuleContext) -> Iterator[Diagnostic]:
    classes = find_owner_classes(context)
    for owner in classes:
        yield from _check_untracked_objects(context, owner)
        yield from _check_layers_in_call(context, owner)
    if "variables" in context.file.text:
        yield from _check_layers_in_modules(context)


def _check_untracked_objects(context: RuleContext, owner: OwnerClass) -> Iterator[Diagnostic]:
    if not _WEIGHT_LISTS.isdisjoint(owner.methods):
        return
    for attribute in owner.attributes.values():
        for call, kind in attribute.weight_sources:
            if kind != "plain" and (kind, owner.kind) != ("module", "keras"):
                continue
            inner = resolve_class(context, call.func)
            if (
                not inner
                or not _has_trainable_weights(inner)
                or _is_collected_manually(attribute)
                or uses_keras_2(context)
            ):
                continue
            base = "tf.Module" if owner.kind == "module" else "tf.keras.layers.Layer"
            description = "a plain class" if kind == "plain" else "a tf.Module"
            yield Diagnostic(
                call,
                "TFM501",
                f"{inner.node.name} is {description}, so {owner.node.name} does not track the weights inside it.",
                f"Make {inner.node.name} a subclass of {base}.",
            )


def _check_layers_in_call(context: RuleContext, owner: OwnerClass) -> Iterator[Diagnostic]:
    method = owner.methods.get("__call__" if owner.kind == "module" else "call")
    for node in ast.walk(method) if method else ():
        match node:
            case ast.Call(func=ast.Call() as layer) if ".layers." in get_callee_name(context, layer):
                if any(iter_weight_sources(context, layer, set())):
                    message = "This layer is made anew on every call, so its weights are never trained."
                    yield Diagnostic(layer, "TFM501", message, "Create it in __init__ and keep it on self.")


def _check_layers_in_modules(context: RuleContext) -> Iterator[Diagnostic]:
    """Report Keras layers in a tf.Module where its variables are read, because only that result is wrong."""
    reported = set()
    for use in context.file.find_nodes(ast.Attribute):
        owner = infer_class(context, use.value) if use.attr in ("variables", "trainable_variables") else None
        if owner is None or owner.kind != "module" or (owner.node, use.attr) in reported:
            continue
        parts = [part for part in owner.list_related_classes() if part.kind == "module"]
        attributes = [item for part in parts for item in part.attributes.values()]
        layers = [item for item in attributes if any(source.kind == "keras" for source in item.weight_sources)]
        if not layers or any(use.attr in part.methods for part in parts) or uses_keras_2(context):
            continue
        if any(map(_is_collected_manually, layers)):
            continue
        reported.add((owner.node, use.attr))
        yield Diagnostic(
            use,
            "TFM501",
            f"A tf.Module does not track Keras 3 layers, so `{use.attr}` lacks the weights of `self.{layers[0].name}`.",
            f"Give {owner.node.name} a `{use.attr}` property that adds them, or make it a Keras layer.",
            partial(_add_property, owner, use.attr) if owner.context.file is context.file else None,
            repair=True,
        )


def _add_property(owner: OwnerClass, name: str, editor: Editor) -> None:
    editor.append_to_class(owner.node, _PROPERTY_TEMPLATE.format(name=name).replace("\t", editor.indent))


def _has_trainable_weights(owner: OwnerClass) -> bool:
    return any(
        is_trainable(source.call) for attribute in owner.attributes.values() for source in attribute.weight_sources
    )


def _is_collected_manually(attribute: Attribute) -> bool:
    """Return whether the file reads a list of weights from `attribute`, or from a loop variable."""
    context = attribute.context
    lists = (node for node in context.file.find_nodes(ast.Attribute) if node.attr in _WEIGHT_LISTS)
    for node in lists:
        if isinstance(node.value, ast.Attribute):
            if node.value.attr == attribute.name:
                return True
        elif _is_loop_variable(context, node.value):
            return True
    return False


def _is_loop_variable(context: RuleContext, expr: ast.expr) -> bool:
    definitions = find_binders(context, expr) if isinstance(expr, ast.Name) else []
    return any(isinstance(context.file.get_parent(binder), ast.For | ast.comprehension) for binder in definitions)
