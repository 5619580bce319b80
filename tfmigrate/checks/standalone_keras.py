"""Symbols of the standalone `keras` package that Keras 3 removed. The bridge provides them."""

import ast
import re
from collections.abc import Iterator

from tfmigrate.analysis import api
from tfmigrate.checks import Diagnostic, RuleContext

# tf.keras keeps these from Keras 2, and `keras` does not.
_ONLY_IN_TENSORFLOW = re.compile(
    r"keras\.(preprocessing\.(text|\w+\.\w+Generator)"
    r"|backend\.(?!(backend|clear_session|get_uid|is_keras_tensor|(set_)?(epsilon|floatx|image_data_format))$))"
)


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1" or "keras" not in context.file.text:
        return
    for node, dotted in _iter_keras_references(context):
        if _is_removed(dotted):
            advice = "Import it from its current place, such as tensorflow.keras.layers or tensorflow.keras.backend."
            yield Diagnostic(node, "TFM603", f"Keras 3 has no {dotted}.", advice, stage="native")


def _iter_keras_references(context: RuleContext) -> Iterator[tuple[ast.AST, str]]:
    """Yield the imports, and the members of modules that do exist."""
    for alias in context.file.find_nodes(ast.alias):
        symbol = context.program.names.resolve_binder(context.file, alias)
        if symbol and symbol.dotted.startswith("keras."):
            yield alias, symbol.dotted.removesuffix(".*")
    for node in context.file.find_nodes(ast.Attribute):
        module = context.qualify_name(node.value) or ""
        if f"{module}.".startswith("keras.") and api.is_namespace(f"tf.{module}") and not _is_removed(module):
            yield node, f"{module}.{node.attr}"


def _is_removed(dotted: str) -> bool:
    return not dotted.endswith("__") and (not api.is_current(f"tf.{dotted}") or bool(_ONLY_IN_TENSORFLOW.match(dotted)))
