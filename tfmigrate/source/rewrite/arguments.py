"""Changes the arguments of a call or the parameters of a function, keeping their layout."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import libcst as cst

from tfmigrate.source.edits import CallEdit, ParametersEdit, Part
from tfmigrate.source.rewrite.nodes import Piece, Spliced, parenthesize_node, render_cst

_KEYWORD = re.compile(r"\*\*|\w+\s*=(?!=)")
_NO_SPACE = cst.SimpleWhitespace("")
_SPACE = cst.SimpleWhitespace(" ")


class _Entry(NamedTuple):
    """An argument or parameter, and what follows it in the source. A new one has no `space`."""

    node: Any
    comma: Sequence[Piece] = ()
    space: Any = None


def apply_call_edit(
    call: cst.Call, func: cst.CSTNode, edit: CallEdit, join: Callable[[Sequence[Part]], cst.CSTNode]
) -> Spliced:
    old = [_create_entry(argument, "whitespace_after_arg") for argument in call.args]
    entries = [_Entry(join(parts)) for parts in edit.prepend]
    position = -1
    for entry in old:
        argument = entry.node
        position += not argument.keyword and argument.star != "**"
        key = argument.keyword.value if argument.keyword else argument.star if argument.star == "**" else position
        if key in edit.drop or edit.names.get(key) in edit.drop:
            continue
        if isinstance(argument.value, cst.GeneratorExp) and not argument.value.lpar:
            argument = argument.with_changes(value=parenthesize_node(argument.value))
        if key in edit.names:
            equal = argument.equal if argument.keyword else cst.AssignEqual(_NO_SPACE, _NO_SPACE)
            argument = argument.with_changes(keyword=cst.Name(edit.names[key]), equal=equal)
        entries.append(entry._replace(node=argument))
    for parts in edit.append:
        new = _Entry(join(parts))
        keywords = (index for index, entry in enumerate(entries) if _is_keyword(entry))
        entries.insert(len(entries) if _is_keyword(new) else next(keywords, len(entries)), new)
    pieces = _format_entries(call.whitespace_before_args, old, entries)
    return Spliced([func, call.whitespace_after_func, "(", *pieces, ")"], call.lpar, call.rpar)


def apply_parameters_edit(function: cst.FunctionDef, edit: ParametersEdit) -> cst.FunctionDef:
    parameters = function.params
    nodes = [
        *parameters.posonly_params,
        parameters.posonly_ind,
        *parameters.params,
        parameters.star_arg,
        *parameters.kwonly_params,
    ]
    old = [
        _create_entry(node, "whitespace_after_param" if isinstance(node, cst.Param) else "whitespace_after")
        for node in [*nodes, parameters.star_kwarg]
        if isinstance(node, cst.CSTNode)
    ]
    entries = [entry for entry in old if not (isinstance(entry.node, cst.Param) and entry.node.name.value in edit.drop)]
    end = len(entries) - bool(entries and getattr(entries[-1].node, "star", "") == "**")
    entries[end:end] = [_Entry(Spliced([text])) for text in edit.append]
    # A bare `*` needs a parameter after it, and a `/` one before it.
    if end and not edit.append and render_cst(entries[end - 1].node) == "*":
        del entries[end - 1]
    if entries and render_cst(entries[0].node) == "/":
        del entries[0]
    pieces = _format_entries(function.whitespace_before_params, old, entries)
    return function.with_changes(whitespace_before_params=_NO_SPACE, params=Spliced(pieces))


def _is_keyword(entry: _Entry) -> bool:
    return bool(_KEYWORD.match(render_cst(entry.node)))


def _create_entry(node: Any, space_field: str) -> _Entry:
    space = getattr(node, space_field, _NO_SPACE)
    if isinstance(node, cst.ParamStar | cst.ParamSlash):
        bare = Spliced(["*" if isinstance(node, cst.ParamStar) else "/"])
    else:
        bare = node.with_changes(comma=cst.MaybeSentinel.DEFAULT, **{space_field: _NO_SPACE})
    if not isinstance(node.comma, cst.Comma):
        return _Entry(bare, (), space)
    return _Entry(bare, (node.comma.whitespace_before, ","), node.comma.whitespace_after if space.empty else space)


def _format_entries(opening: Any, old: list[_Entry], entries: list[_Entry]) -> list[Piece]:
    """Return the pieces between the brackets. New entries get one line each if the `old` entries had."""
    if not entries:
        return []
    last = old[-1] if old else _Entry(None, (), _NO_SPACE)
    gaps = [entry.space for entry in old[:-1]] or [opening]
    one_per_line = all(isinstance(gap, cst.ParenthesizedWhitespace) for gap in gaps)
    default_gap = (
        cst.ParenthesizedWhitespace(indent=gaps[-1].indent, last_line=gaps[-1].last_line) if one_per_line else _SPACE
    )
    closing = last.space
    pieces: list[Piece] = [opening]
    for entry in entries[:-1]:
        if entry.space is None:
            pieces += [entry.node, ",", default_gap]
        elif entry.space is not last.space or entry.comma is not last.comma:
            pieces += [entry.node, *entry.comma, entry.space]
        elif one_per_line and isinstance(closing, cst.ParenthesizedWhitespace):
            # A comment after the last entry stays beside it.
            pieces += [entry.node, ",", default_gap.with_changes(first_line=closing.first_line)]
            closing = closing.with_changes(first_line=cst.TrailingWhitespace())
        else:
            pieces += [entry.node, ",", default_gap]
    return [*pieces, entries[-1].node, *last.comma, closing]
