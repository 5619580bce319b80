"""Removed methods, attributes and method keywords of the classes of NumPy, SciPy, pandas and others."""

import ast
from collections.abc import Iterator
from functools import cache

from tfmigrate.analysis.inference.types import UNKNOWN, Array, Container, LibraryObject, Types, select_types
from tfmigrate.analysis.tables import load_table
from tfmigrate.checks import Diagnostic, Fix, make_replacement
from tfmigrate.checks.arguments import ArgumentEdits
from tfmigrate.checks.library_edits import (
    NO_REPLACEMENT_ADVICE,
    RUN_FIX_ADVICE,
    check_keywords,
    expand_template,
    get_replacement,
)
from tfmigrate.checks.runtime.context import TypedFile
from tfmigrate.source.edits import Operand

# Members that identify the class of a receiver of unknown type, if the program imports the library.
_DISTINCTIVE_MEMBERS = {
    "as_matrix": "pandas.DataFrame",
    "applymap": "pandas.DataFrame",
    "ix": "pandas.DataFrame",
    "get_feature_names": "sklearn.preprocessing.OneHotEncoder",
    "itemset": "numpy.ndarray",
    "ptp": "numpy.ndarray",
    "isAlive": "threading.Thread",
    "getchildren": "xml.etree.ElementTree.Element",
    "getiterator": "xml.etree.ElementTree.Element",
}
# The parameters that pandas accepts only as keywords now, starting at the given index.
_KEYWORD_ONLY = {"drop": (1, ("axis",)), "dropna": (0, ("axis", "how")), "any": (0, ("axis",)), "all": (0, ("axis",))}
_FILL_METHODS = {"ffill": "ffill", "pad": "ffill", "bfill": "bfill", "backfill": "bfill"}


def check_members(typed: TypedFile) -> Iterator[Diagnostic]:
    for node in typed.file.find_nodes(ast.Attribute):
        parent = typed.file.get_parent(node)
        call = parent if isinstance(parent, ast.Call) and parent.func is node else None
        is_candidate = node.attr in _list_removed_members() or (call and (call.keywords or node.attr in _KEYWORD_ONLY))
        if (
            not is_candidate
            or not isinstance(node.ctx, ast.Load)
            or node.attr == "tostring"
            or typed.qualify_name(node)
        ):
            continue
        if node.attr == "append" and isinstance(typed.file.get_parent(parent or node), ast.Expr):
            continue  # the result is unused, so the receiver is a list
        classes = _list_classes(typed, node)
        if removed := [name for name in classes if name in _list_removed_members().get(node.attr, ())]:
            yield _check_removed_member(typed, node, call, removed[0])
        elif classes and call:
            yield from _check_method_call(node, call, classes[0])


@cache
def _list_removed_members() -> dict[str, set[str]]:
    """Map the name of each removed member to its classes."""
    generated = load_table("libraries/generated/removed_members")
    owners = {*generated, *_DISTINCTIVE_MEMBERS.values(), "sklearn.feature_extraction.text.CountVectorizer"}
    names = [f"{owner}.{member}" for owner, members in generated.items() for member in members]
    names += [name for name in load_table("libraries/replacements") if name.rpartition(".")[0] in owners]
    classes: dict[str, set[str]] = {}
    for name in names:
        owner, _, member = name.rpartition(".")
        if name not in load_table("libraries/generated/removed_keywords"):
            classes.setdefault(member, set()).add(owner)
    return classes


def _list_classes(typed: TypedFile, node: ast.Attribute) -> list[str]:
    types = typed.infer_types(node.value)
    if (
        select_types(types, Container)
        or typed.evaluator.definitions.find_class_members(None, node.attr)
        and types >= UNKNOWN
    ):
        return []
    classes = {item.class_name for item in select_types(types, LibraryObject)} - {"deserialized"}
    classes |= {"numpy.ndarray" for item in select_types(types, Array) if not item.is_tensor}
    if not classes and (owner := _DISTINCTIVE_MEMBERS.get(node.attr)):
        library = owner.partition(".")[0]
        return [owner] if any(library in file.text for file in typed.evaluator.program.files) else []
    return sorted(classes)


def _check_removed_member(typed: TypedFile, node: ast.Attribute, call: ast.Call | None, owner: str) -> Diagnostic:
    entry = get_replacement(f"{owner}.{node.attr}")
    fix = None
    if (
        call
        and node.attr == "append"
        and call.args
        and _are_data_frames(typed.infer_types(node.value), typed.infer_types(call.args[0]))
    ):
        fix = _replace_with_concat(typed, node, call)
    if fix is None and "to" in entry:
        fix = expand_template(entry["to"], node, node.value)
    elif fix is None and call and "call" in entry:
        fix = expand_template(entry["call"], call, node.value)
    message = f"{owner}.{node.attr} has been removed."
    advice = RUN_FIX_ADVICE if fix else entry.get("advice", NO_REPLACEMENT_ADVICE)
    return Diagnostic(node, "TFM604", message, advice, fix, "prepare" if fix else "local")


def _are_data_frames(*operands: Types) -> bool:
    return all(getattr(item, "class_name", "") == "pandas.DataFrame" for types in operands for item in types)


def _replace_with_concat(typed: TypedFile, node: ast.Attribute, call: ast.Call) -> Fix | None:
    imports = (item for item in typed.file.tree.body if isinstance(item, ast.Import))
    names = [alias.asname or alias.name for item in imports for alias in item.names if alias.name == "pandas"]
    if not names or len(call.args) != 1 or not all(keyword.arg for keyword in call.keywords):
        return None
    keywords = [part for keyword in call.keywords for part in (f", {keyword.arg}=", keyword.value)]
    return make_replacement(call, f"{names[0]}.concat([", node.value, ", ", call.args[0], "]", *keywords, ")")


def _check_method_call(node: ast.Attribute, call: ast.Call, owner: str) -> Iterator[Diagnostic]:
    start, parameters = _KEYWORD_ONLY.get(node.attr, (0, ())) if owner.startswith("pandas.") else (0, ())
    if keywords := dict(zip(range(start, len(call.args)), parameters, strict=False)):
        message = f"{owner}.{node.attr} takes `{parameters[0]}` only as a keyword now."
        edits = ArgumentEdits(keywords=keywords)
        yield Diagnostic(
            call, "TFM604", message, RUN_FIX_ADVICE, lambda editor: edits.apply_edits(editor, call), "prepare"
        )
    method = next((keyword.value for keyword in call.keywords if keyword.arg == "method"), None)
    if node.attr == "fillna" and isinstance(method, ast.Constant) and method.value in _FILL_METHODS and not call.args:
        function = Operand(node.value), f".{_FILL_METHODS[str(method.value)]}"
        message = f"{owner}.fillna has no `method` any more."
        yield Diagnostic(
            call,
            "TFM604",
            message,
            RUN_FIX_ADVICE,
            lambda edit: edit.edit_call(call, func=function, drop=["method"]),
            "prepare",
        )
    else:
        yield from check_keywords(call, f"{owner}.{node.attr}")
