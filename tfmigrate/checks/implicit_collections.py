"""Reads of the collections that TF1 populated implicitly, and that the support code leaves empty."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.checks import Diagnostic, RuleContext

# What TF1 added under each key.
_IMPLICIT_COLLECTIONS = {
    "train_op": "the result of every `minimize` and `apply_gradients`",
    "cond_context": "the context of every `tf.cond` branch",
    "while_context": "the context of every `tf.while_loop`",
    "iterators": "every dataset iterator",
}


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1":
        return
    for node, key in _find_keys(context):
        if key in _IMPLICIT_COLLECTIONS:
            message = f'TF1 added {_IMPLICIT_COLLECTIONS[key]} to the collection "{key}", and TF2 does not.'
            advice = "Keep the value in a variable, or in a collection with a key of your own."
            yield Diagnostic(node, "TFM204", message, advice, stage="native")


def _find_keys(context: RuleContext) -> Iterator[tuple[ast.AST, str]]:
    """Yield the collection keys that the file may read: `tf.GraphKeys` constants and literal arguments."""
    file = context.file
    for attribute in file.find_nodes(ast.Attribute) if "GraphKeys" in file.text else ():
        is_key = attribute.attr.isupper() and context.canonicalize_name(attribute.value) == "tf.GraphKeys"
        if is_key and _get_callee_name(file.get_parent(attribute)) != "add_to_collection":
            yield attribute, attribute.attr.lower()
    for call in file.find_nodes(ast.Call) if "get_collection" in file.text else ():
        is_read = _get_callee_name(call) in ("get_collection", "get_collection_ref")
        if is_read and (key := get_call_argument(call, 0, "key", "name")):
            literals = (value for value in context.find_assigned_values(key) if isinstance(value, ast.Constant))
            yield from ((call, str(literal.value)) for literal in literals)


def _get_callee_name(node: ast.AST | None) -> str:
    callee = node.func if isinstance(node, ast.Call) else None
    return getattr(callee, "attr", getattr(callee, "id", ""))
