"""Builds the edits that the tables in rules/api/libraries/ describe."""

import ast
import string
import sys
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from tfmigrate.analysis.tables import load_table
from tfmigrate.checks import Diagnostic, Fix, make_replacement
from tfmigrate.checks.arguments import ArgumentEdits
from tfmigrate.source.edits import Operand, Part

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

RUN_FIX_ADVICE = "`tfmigrate fix` rewrites it."
NO_REPLACEMENT_ADVICE = "It has no exact replacement. See the library's release notes."

_added_imports: WeakKeyDictionary[Editor, set[str]] = WeakKeyDictionary()


def get_replacement(dotted: str) -> dict[str, Any]:
    return dict(load_table("libraries/replacements").get(dotted, {}))


def expand_template(template: str, node: ast.expr, receiver: ast.expr | None) -> Fix | None:
    """Return the edit that replaces `node`, or None if `template` does not fit its arguments."""
    arguments, keywords = (node.args, node.keywords) if isinstance(node, ast.Call) else ([], [])
    fields = [(text, name) for text, name, _, _ in string.Formatter().parse(template)]
    names = {name for _, name in fields if name}
    if any(isinstance(argument, ast.Starred) for argument in arguments) or ("self" in names and receiver is None):
        return None
    if "arguments" not in names and (keywords or len(arguments) != sum(map(str.isdigit, names))):
        return None
    parts: list[Part] = []
    for text, name in fields:
        parts.append(text.removesuffix(", ") if name == "arguments" and not (arguments or keywords) else text)
        if name == "self" and receiver:
            parts.append(Operand(receiver))
        elif name == "arguments":
            labelled = [("", value) for value in arguments]
            labelled += [(f"{keyword.arg}=" if keyword.arg else "**", keyword.value) for keyword in keywords]
            for index, (label, value) in enumerate(labelled):
                parts += [", " * bool(index) + label, value]
        elif name:
            parts.append(arguments[int(name)])
    return make_replacement(node, *filter(None, parts))


def check_keywords(call: ast.Call, dotted: str) -> Iterator[Diagnostic]:
    """Report the keywords of `call` that the function or method `dotted` no longer accepts."""
    removed = load_table("libraries/generated/removed_keywords").get(dotted, ())
    for keyword in call.keywords:
        if keyword.arg is None or keyword.arg not in removed:
            continue
        entry, edits = get_replacement(dotted), ArgumentEdits()
        replacements = entry.get("keywords", {})
        if (argument := replacements.get(ast.unparse(keyword))) is not None:
            edits = ArgumentEdits(drop=[keyword.arg], append=[argument] if argument else [])
        elif keyword.arg in replacements:
            edits = ArgumentEdits(rename={keyword.arg: replacements[keyword.arg]})
        message = f"{dotted} has no `{keyword.arg}` any more."
        if edits:
            yield Diagnostic(
                keyword, "TFM604", message, RUN_FIX_ADVICE, partial(edits.apply_edits, call=call), "prepare"
            )
        else:
            yield Diagnostic(keyword, "TFM604", message, entry.get("advice", NO_REPLACEMENT_ADVICE))


def add_import(editor: Editor, module: str, use: ast.AST) -> None:
    """Import `module` among the top-level imports above `use`, unless one of those already does."""
    while (parent := editor.file.get_parent(use)) is not None and parent is not editor.file.tree:
        use = parent
    assert isinstance(use, ast.stmt)
    body = editor.file.tree.body
    imports = [item for item in body[: body.index(use)] if isinstance(item, ast.Import | ast.ImportFrom)]
    names = [alias.name for item in imports if isinstance(item, ast.Import) for alias in item.names if not alias.asname]
    added = _added_imports.setdefault(editor, set())
    if module not in (*names, *added):
        added.add(module)
        is_standard = module.partition(".")[0] in sys.stdlib_module_names
        regular = [item for item in imports if getattr(item, "module", None) != "__future__"]
        if regular and is_standard:
            editor.insert_before(regular[0], f"import {module}")
        elif imports:
            editor.insert_after(imports[-1], f"import {module}")
        else:
            editor.insert_before(use, f"import {module}")
