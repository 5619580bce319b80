"""Statically evaluates a test of TensorFlow's version or members as on TF 1.15."""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any

from tfmigrate.analysis import api
from tfmigrate.analysis.name_resolution import NameResolver
from tfmigrate.source.file import SourceFile

VERSION = "1.15.5"
VERSION_NAMES = ("tf.__version__", "tf.VERSION", "tf.version.VERSION")

_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, container: item in container,
    ast.NotIn: lambda item, container: item not in container,
}
_BUILTINS: dict[str, Callable[..., Any]] = {"int": int, "float": float, "str": str, "tuple": tuple, "list": list}
_STRING_METHODS = ("split", "rsplit", "partition", "startswith", "join", "replace")
_VERSION_PARSERS = ("LooseVersion", "StrictVersion", "Version", "parse", "parse_version")
_MAX_DEPTH = 20


class _NotEvaluable(Exception):
    pass


class _ModuleMembers:
    """The result of `dir` for a TensorFlow module."""

    def __init__(self, dotted: str) -> None:
        self.dotted = dotted

    def __contains__(self, name: str) -> bool:
        return is_in_tf_1_15(f"{self.dotted}.{name}")


def is_in_tf_1_15(dotted: str) -> bool:
    name = api.normalize_root(dotted)
    is_always_present = (
        name in VERSION_NAMES or name.startswith(("tf.compat.v2", "tf.raw_ops.")) or api.canonicalize_name(name) == "tf"
    )
    return is_always_present or (api.is_tf1_symbol(name) and not api.is_pre_1_0(name))


def evaluate_version_test(names: NameResolver, file: SourceFile, test: ast.expr) -> bool | None:
    """Return the result of `test` on TF 1.15, or None if it is not about TensorFlow or cannot be evaluated."""
    evaluator = _Evaluator(names, file)
    try:
        result = bool(evaluator.evaluate_node(test, {}, 0))
    except _NotEvaluable, TypeError, ValueError, IndexError:
        return None
    return result if evaluator.depends_on_tensorflow else None


class _Evaluator:
    def __init__(self, names: NameResolver, file: SourceFile) -> None:
        self.names, self.file = names, file
        self.depends_on_tensorflow = False

    def evaluate_node(self, node: ast.expr | None, variables: dict[str, Any], depth: int) -> Any:
        def evaluate_child(child: ast.expr | None) -> Any:
            return self.evaluate_node(child, variables, depth + 1)

        if depth > _MAX_DEPTH:
            raise _NotEvaluable
        match node:
            case None:
                return None
            case ast.Constant(value=value):
                return value
            case ast.Tuple(elts=items):
                return tuple(map(evaluate_child, items))
            case ast.List(elts=items):
                return list(map(evaluate_child, items))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return not evaluate_child(operand)
            case ast.BoolOp(op=op, values=values):
                return (all if isinstance(op, ast.And) else any)(map(evaluate_child, values))
            case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _COMPARISONS:
                return _COMPARISONS[type(op)](evaluate_child(left), evaluate_child(right))
            case ast.Subscript(value=sequence, slice=index):
                return evaluate_child(sequence)[evaluate_child(index)]
            case ast.Slice(lower=lower, upper=upper, step=None):
                return slice(evaluate_child(lower), evaluate_child(upper))
            case ast.ListComp(elt=item, generators=[loop]) | ast.GeneratorExp(elt=item, generators=[loop]):
                if isinstance(loop.target, ast.Name) and not loop.ifs:
                    return [
                        self.evaluate_node(item, {**variables, loop.target.id: element}, depth + 1)
                        for element in evaluate_child(loop.iter)
                    ]
            case ast.Call(keywords=[]):
                return self._evaluate_call(node, evaluate_child)
            case ast.Name() | ast.Attribute():
                return self._evaluate_name(node, variables, evaluate_child)
        raise _NotEvaluable

    def _evaluate_name(
        self, node: ast.Name | ast.Attribute, variables: dict[str, Any], evaluate_child: Callable[[ast.expr], Any]
    ) -> Any:
        if isinstance(node, ast.Name) and node.id in variables:
            return variables[node.id]
        if api.canonicalize_name(self._get_dotted_name(node)) in VERSION_NAMES:
            self.depends_on_tensorflow = True
            return VERSION
        binders = (
            self.names.get_bindings(self.file).find_visible_binders(node.id, node) if isinstance(node, ast.Name) else []
        )
        if len(binders) == 1 and isinstance(statement := self.file.get_parent(binders[0]), ast.Assign):
            return evaluate_child(statement.value)
        raise _NotEvaluable

    def _evaluate_call(self, call: ast.Call, evaluate_child: Callable[[ast.expr], Any]) -> Any:
        package, _, function = self._get_dotted_name(call.func).rpartition(".")
        subject = self._get_dotted_name(call.args[0]) if call.args else ""
        if package == "builtins" and function in ("dir", "hasattr") and api.is_tensorflow(subject):
            if not api.is_namespace(subject) or api.is_private(subject):
                raise _NotEvaluable
            self.depends_on_tensorflow = True
            return (
                _ModuleMembers(subject)
                if function == "dir"
                else evaluate_child(call.args[1]) in _ModuleMembers(subject)
            )
        if package == "builtins" and function == "map" and subject == "builtins.int":
            return list(map(int, evaluate_child(call.args[1])))
        if package == "builtins" and function in _BUILTINS:
            return _BUILTINS[function](*map(evaluate_child, call.args))
        if function in _VERSION_PARSERS and package.startswith(("distutils", "packaging", "pkg_resources")):
            return (*map(int, re.findall(r"\d+", evaluate_child(call.args[0]))), 0, 0)[:3]
        if isinstance(call.func, ast.Attribute) and call.func.attr in _STRING_METHODS:
            return getattr(str, call.func.attr)(evaluate_child(call.func.value), *map(evaluate_child, call.args))
        raise _NotEvaluable

    def _get_dotted_name(self, node: ast.expr) -> str:
        symbol = self.names.resolve_expression(self.file, node)
        return symbol.dotted if symbol else ""
