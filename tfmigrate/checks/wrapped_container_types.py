"""TFM502: `type(self.xs) is list` is false, because the owner wraps the lists and dicts assigned to it."""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.local_values import get_callee_name
from tfmigrate.checks.owners import infer_class

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_WRAPPED = {"builtins.list", "builtins.dict"}
_NEVER_WRAPPED = (ast.Constant, ast.Tuple, ast.JoinedStr, ast.Lambda)


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if "type(" not in context.file.text:
        return
    for node in context.file.find_nodes(ast.Compare):
        match node:
            case ast.Compare(left=ast.Call(args=[ast.Attribute() as value]) as call, ops=[op], comparators=[types]):
                is_membership = isinstance(op, ast.In | ast.NotIn)
                names = {
                    context.canonicalize_name(item)
                    for item in (getattr(types, "elts", []) if is_membership else [types])
                }
                if (
                    get_callee_name(context, call) == "builtins.type"
                    and names & _WRAPPED
                    and _is_wrapped(context, value)
                ):
                    yield Diagnostic(
                        node,
                        "TFM502",
                        f"`{ast.unparse(value)}` is wrapped for tracking, so its type is never list or dict.",
                        "Use isinstance.",
                        partial(_use_isinstance, node, value),
                        repair=True,
                    )


def _is_wrapped(context: RuleContext, value: ast.Attribute) -> bool:
    owner = infer_class(context, value.value)
    attribute = owner.attributes.get(value.attr) if owner and owner.kind != "plain" else None
    return attribute is not None and any(not isinstance(item, _NEVER_WRAPPED) for _, item in attribute.assignments)


def _use_isinstance(node: ast.Compare, value: ast.expr, editor: Editor) -> None:
    negation = "not " if isinstance(node.ops[0], ast.IsNot | ast.NotEq | ast.NotIn) else ""
    types = node.comparators[0]
    if isinstance(types, ast.List | ast.Set | ast.Tuple):
        editor.replace_expression(node, f"{negation}isinstance(", value, f", {ast.unparse(ast.Tuple(types.elts))})")
    else:
        editor.replace_expression(node, f"{negation}isinstance(", value, ", ", types, ")")
