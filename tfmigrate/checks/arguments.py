"""Adapts the arguments of a TF1 call to its replacement."""

import ast
import string
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from tfmigrate.analysis.import_scan import SUPPORT_MODULE
from tfmigrate.analysis.replacements import Replacement
from tfmigrate.analysis.tables import load_table
from tfmigrate.checks import Fix
from tfmigrate.source.edits import Operand, Part

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_RAW_OPS = "tf.raw_ops."


class RewriteNotApplicable(Exception):
    """The replacement does not support this call. The message gives the reason."""


class Argument(NamedTuple):
    key: int | str  # its position, or its keyword
    value: ast.expr


@dataclass
class ArgumentEdits:
    """Edits to one call's arguments, in the terms of `Editor.edit_call`."""

    rename: dict[str, str] = field(default_factory=dict)
    keywords: dict[int, str] = field(default_factory=dict)
    drop: list[int | str] = field(default_factory=list)
    append: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.rename or self.keywords or self.drop or self.append)

    def apply_edits(self, editor: Editor, call: ast.Call) -> None:
        if self:
            editor.edit_call(call, rename=self.rename, keywords=self.keywords, drop=self.drop, append=self.append)


def has_unpacking(call: ast.Call) -> bool:
    return any(isinstance(value, ast.Starred) for value in call.args) or any(not k.arg for k in call.keywords)


def bind_arguments(call: ast.Call, parameters: Sequence[str] | None) -> dict[str, Argument]:
    """Return the arguments of `call` by parameter name, except those that `*` and `**` unpack."""
    bound = {}
    for position, (name, value) in enumerate(zip(parameters or (), call.args, strict=False)):
        if isinstance(value, ast.Starred):
            break
        bound[name] = Argument(position, value)
    return bound | {keyword.arg: Argument(keyword.arg, keyword.value) for keyword in call.keywords if keyword.arg}


def is_constant(node: ast.expr, *values: object) -> bool:
    return isinstance(node, ast.Constant) and any(node.value is value for value in values)


def validate_arguments(replacement: Replacement, call: ast.Call) -> None:
    bound = bind_arguments(call, replacement.parameters)
    if replacement.positional is not None and len(call.args) > replacement.positional:
        raise RewriteNotApplicable(f"its native version takes only {replacement.positional} positional arguments")
    for name, (_, value) in bound.items():
        allowed = replacement.restrictions.get(name)
        is_allowed = allowed is None or (isinstance(value, ast.Constant) and value.value in allowed)
        if not is_allowed and name in replacement.only:
            raise RewriteNotApplicable(f"TF2 has only {name}={replacement.only[name][-1]!r}")
        if not is_allowed or not replacement.accepts_keyword(name):
            raise RewriteNotApplicable(f"its `{name}` argument has no native equivalent")
    for name in replacement.needs:
        if name not in bound:
            raise RewriteNotApplicable(f"TF2 has only {name}={replacement.only[name][-1]!r}")


def get_new_parameter_name(replacement: Replacement, parameter: str) -> str | None:
    """Return the name of `parameter` in `replacement`, or None if its argument is dropped."""
    if parameter in replacement.keywords:
        return replacement.keywords[parameter]
    if parameter in replacement.drop or parameter in replacement.only:
        return None
    if replacement.current is None or parameter in replacement.current:
        return parameter
    for name in load_table("keywords").get(parameter, ()):
        if name is None or name in replacement.current:
            return str(name) if name else None
    raise RewriteNotApplicable(f"TF2 has no `{parameter}` argument")


def adapt_arguments(replacement: Replacement, call: ast.Call) -> ArgumentEdits:
    """Return the edits that adapt `call` to `replacement`.

    Positional arguments stay positional up to the first whose index changed. The rest become keyword arguments.
    """
    edits, passed_names = ArgumentEdits(), set()
    is_positional = not (replacement.to or "").startswith(_RAW_OPS)
    for parameter, (key, value) in bind_arguments(call, replacement.parameters).items():
        is_current = replacement.current is None or parameter in replacement.current
        name = get_new_parameter_name(replacement, parameter) if is_current or not is_constant(value, None) else None
        if name in passed_names:
            raise RewriteNotApplicable(f"`{name}` is passed twice")
        passed_names.add(name or parameter)
        if name is None:
            edits.drop.append(key)
            is_positional = is_positional and isinstance(key, str)
        elif isinstance(key, str):
            edits.rename.update({key: name} if name != key else {})
        else:
            is_positional = is_positional and (
                replacement.current is None or list(replacement.current[key : key + 1]) == [name]
            )
            edits.keywords.update({} if is_positional else {key: name})
    added = {
        **{name: text for name, text in replacement.defaults.items() if name not in passed_names},
        **replacement.add,
    }
    edits.append = [f"{name}={text}" for name, text in added.items()]
    return edits


def rewrite_as_method(replacement: Replacement, call: ast.Call) -> Fix:
    """Turn `tf.assign(v, x)` into `v.assign(x)`."""
    receiver, *parameters = replacement.parameters or ()
    bound = bind_arguments(call, replacement.parameters)
    if receiver not in bound:
        raise RewriteNotApplicable("its variable is missing")
    kept_names = [name for name in parameters if name not in (*replacement.only, "use_locking", "name")]
    drop = [argument.key for name, argument in bound.items() if name not in kept_names]
    rename = {old: new for old, new in replacement.keywords.items() if old in bound and bound[old].key == old}
    func = (Operand(bound[receiver].value), f".{replacement.method}")
    return lambda editor: editor.edit_call(call, func=func, drop=drop, rename=rename)


def rewrite_from_template(replacement: Replacement, call: ast.Call) -> Fix:
    bound = bind_arguments(call, replacement.parameters)
    parts: list[Part] = []
    fields = list(string.Formatter().parse(replacement.call or ""))
    for (text, name, _, _), next_text in zip(fields, [*(next_field[0] for next_field in fields[1:]), ""], strict=True):
        parts.append(text)
        if name and name not in bound:
            raise RewriteNotApplicable(f"its `{name}` argument is missing")
        if name:
            parts.append(Operand(bound[name].value) if next_text.startswith((".", " *")) else bound[name].value)
    for name in bound.keys() - {name for _, name, _, _ in fields}:
        if None not in load_table("keywords").get(name, ()) and not is_constant(bound[name].value, None):
            raise RewriteNotApplicable(f"TF2 has no `{name}` argument")
    return lambda editor: editor.replace_expression(call, *filter(None, parts))


def compare_signatures(replacement: Replacement) -> tuple[dict[str, str | None], bool]:
    """Return the renamed keywords, and whether a commonly positional parameter changed its index."""
    renames: dict[str, str | None] = {}
    names = []
    for parameter in replacement.parameters or ():
        try:
            names.append(name := get_new_parameter_name(replacement, parameter))
        except RewriteNotApplicable:
            names.append(name := parameter)  # passing it raises
        renames.update({parameter: name} if name != parameter else {})
    positional_count = (
        (replacement.parameters or ()).index("name") if "name" in (replacement.parameters or ()) else len(names)
    )
    is_reordered = replacement.current is not None and names[:positional_count] != list(
        replacement.current[:positional_count]
    )
    return renames, (is_reordered and names[0] != "_sentinel") or (replacement.to or "").startswith(_RAW_OPS)


def format_adapter(replacement: Replacement) -> str:
    """Return an expression for a function that takes TF1's arguments and calls `replacement`."""
    if replacement.method:
        return f"lambda ref, *args, name=None, **kwargs: ref.{replacement.method}(*args, **kwargs)"
    if replacement.call:
        names = {name: name for _, name, _, _ in string.Formatter().parse(replacement.call) if name}
        ordered = [name for name in replacement.parameters or () if name in names]
        return f"lambda {', '.join(ordered)}: {replacement.call.format(**names)}"
    if replacement.only or replacement.unsupported or replacement.defaults or replacement.remove:
        raise RewriteNotApplicable("its arguments cannot be seen here")
    function = replacement.to
    if replacement.add:
        function = f"functools.partial({function}, {', '.join(f'{k}={v}' for k, v in replacement.add.items())})"
    keyword_map, _ = compare_signatures(replacement)
    parameters, current = list(replacement.parameters or ()), list(replacement.current or ())
    has_same_order = [keyword_map.get(name, name) for name in parameters[: len(current)]] == current[: len(parameters)]
    positions = [] if has_same_order and not str(function).startswith(_RAW_OPS) else [f'"{" ".join(parameters)}"']
    renames = (f'{old}="{new}"' if new else f"{old}=None" for old, new in keyword_map.items())
    return f"{SUPPORT_MODULE}.with_tf1_arguments({', '.join((str(function), *positions, *renames))})"
