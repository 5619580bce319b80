"""Removed methods of variables and datasets, in eager TF1 code. The lift rewrites them in graph code."""

import ast
from collections.abc import Iterator

from tfmigrate.checks import Diagnostic, RuleContext, make_replacement
from tfmigrate.source.edits import Operand

_ITERATORS = {
    "make_one_shot_iterator": "one_shot_iterator",
    "make_initializable_iterator": "initializable_iterator",
}
_RUN_FIX_ADVICE = "`tfmigrate fix` rewrites it."


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1" or not any(name in context.file.text for name in (*_ITERATORS, "initialized_value")):
        return
    for call in context.file.find_nodes(ast.Call):
        match call:
            case ast.Call(func=ast.Attribute(value=variable, attr="initialized_value") as method, args=[]):
                fix = make_replacement(method, Operand(variable), ".read_value")
                yield Diagnostic(
                    call, "TFM601", "Variables have no `initialized_value` in TF2.", _RUN_FIX_ADVICE, fix, "eager"
                )
            case ast.Call(func=ast.Attribute(value=dataset, attr=name), args=[], keywords=[]) if name in _ITERATORS:
                fix = make_replacement(call, f"tf2_support.{_ITERATORS[name]}(", dataset, ")")
                yield Diagnostic(
                    call, "TFM204", f"Datasets have no `{name}` in TF2.", _RUN_FIX_ADVICE, fix, "eager", stateful=True
                )
