"""Decides whether an attribute or method of a TensorFlow object has a model.

rules/flow/members.yaml lists the modelled members of each node kind. For an object that becomes an instance of a
class in `support/`, that class must also define the member.
"""

import ast
import re
from functools import cache
from pathlib import Path

from tfmigrate.analysis import replacements
from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.values import GraphNode

_SUPPORT_DIRECTORY = Path(__file__).resolve().parents[2] / "support"
_SUPPORT_KINDS = ("cell", "layer", "optimizer", "distribution", "average", "scipy", "object")
_CLASS_STATEMENT = re.compile(r"^class (\w+)", re.MULTILINE)
_MODULE_MEMBERS = frozenset({"name"})  # inherited from tf.Module


def is_modelled_member(node: GraphNode, name: str) -> bool:
    if name == "__call__" or node.kind == "config":
        return True
    if is_in_category(node.api, "keras layers") and node.kind == "layer":
        return is_in_category(name, "keras layer members")
    if node.kind in ("tensor", "placeholder"):
        return _is_tensor_member(node, name)
    kind = "layer" if node.kind == "cell" else node.kind
    if kind == "layer" and name == "name":  # TF1 numbered the default names in each graph
        return "name" in node.arguments
    return is_in_category(name, f"{kind} members") and is_implemented_member(node, name)


def is_implemented_member(node: GraphNode, name: str) -> bool:
    """Return False if `node` becomes an instance of a support class that does not define `name`."""
    members = _get_support_members(node.api) if node.kind in _SUPPORT_KINDS else None
    return members is None or name in members or name == "__init__"


def is_variable_slice(node: GraphNode) -> bool:
    return not node.api and isinstance(node.site, ast.Subscript) and node.inputs[0].kind == "variable"


def _is_tensor_member(node: GraphNode, name: str) -> bool:
    if (members := _get_support_members(node.api)) is not None:
        return name in members and (
            is_in_category(name, "structure methods") or is_in_category(name, "structure fields")
        )
    if is_in_category(name, "tensor members") or (name == "assign" and is_variable_slice(node)):
        return True
    if "LinearOperator" in node.api:
        return is_in_category(name, "linear operator members")
    return not node.is_dense and (is_in_category(name, "structure methods") or is_in_category(name, "structure fields"))


@cache
def _get_support_members(api_name: str) -> frozenset[str] | None:
    """Return the members of the support class that replaces `api_name`, or None if no class does."""
    replacement = replacements.find_support_replacement(api_name)
    class_name = (replacement.to or "").rpartition(".")[2] if replacement else ""
    is_class = class_name[:1].isupper() or api_name == "tf.make_template"
    return _get_class_members(class_name) if is_class and class_name in _index_support_classes() else None


@cache
def _index_support_classes() -> dict[str, Path]:
    paths = _SUPPORT_DIRECTORY.glob("*.py")
    return {name: path for path in paths for name in _CLASS_STATEMENT.findall(path.read_text(encoding="utf-8"))}


@cache
def _parse_classes(path: Path) -> dict[str, ast.ClassDef]:
    return {node.name: node for node in ast.parse(path.read_bytes()).body if isinstance(node, ast.ClassDef)}


@cache
def _get_class_members(class_name: str) -> frozenset[str]:
    definition = _parse_classes(_index_support_classes()[class_name])[class_name]
    members: set[str] = set()
    for statement in definition.body:
        is_method = isinstance(statement, ast.FunctionDef)
        members.update([statement.name] if isinstance(statement, ast.FunctionDef) else ())
        for node in ast.walk(statement):
            match node:
                case ast.Attribute(value=ast.Name("self"), ctx=ast.Store()):
                    members.add(node.attr)
                case ast.Name(ctx=ast.Store()) if not is_method:
                    members.add(node.id)
    for base in map(ast.unparse, definition.bases):
        if base in _index_support_classes():
            members |= _get_class_members(base)
        elif base == "NamedTuple":
            members |= {"_replace", "_asdict"}
        elif base == "tf.Module":
            members |= _MODULE_MEMBERS
    return frozenset(members)
