"""Decides whether a fed value may hold strings or None, which `Session.run` converted to numbers."""

import ast
import re
from functools import lru_cache

from tfmigrate.analysis.interpreter.trace import Trace
from tfmigrate.analysis.interpreter.values import Const, External, UnknownPythonValue, Value, walk_value
from tfmigrate.source.file import SourceFile

_TEXT_FUNCTIONS = ("csv.", "re.", "configparser.", "fileinput.", "json.load", "builtins.input", "xml.")
_TEXT_METHODS = ("split", "rsplit", "splitlines", "readline", "readlines", "partition", "strip", "rstrip")
_SEQUENCE_BUILDERS = ("list", "tuple", "sorted", "reversed", "zip", "append", "extend", "insert")
_NUMERIC_STRING = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*", re.IGNORECASE)


def may_hold_text(trace: Trace, value: Value, trace_index: int) -> bool:
    leaves = list(walk_value(value, trace_index))
    if any(isinstance(leaf, Const) and not isinstance(leaf.value, int | float) for leaf in leaves):
        return True
    is_unknown = any(
        isinstance(leaf, UnknownPythonValue) and not leaf.origin.startswith(("numpy.", "tf.")) for leaf in leaves
    )
    return is_unknown and _has_text_source(trace)


@lru_cache(maxsize=1)
def _has_text_source(trace: Trace) -> bool:
    """Return whether the program has any source of numeric strings."""
    for call, callees in trace.callees.items():
        functions = [callee.name for callee in callees if isinstance(callee, External)]
        if any(name.startswith(_TEXT_FUNCTIONS) for name in functions):
            return True
        if not functions and isinstance(call.func, ast.Attribute) and call.func.attr in _TEXT_METHODS:
            return True
    return any(map(_has_text_literals, {frame.file for frame in trace.frames}))


def _has_text_literals(file: SourceFile) -> bool:
    items = [item for display in file.find_nodes(ast.List, ast.Tuple) for item in display.elts]
    arguments = [argument for call in file.find_nodes(ast.Call) if _builds_sequence(call) for argument in call.args]
    assigned = [
        node.value for node in file.find_nodes(ast.Assign) if isinstance(node.targets[0], ast.Name | ast.Attribute)
    ]
    comprehensions = list(file.find_nodes(ast.ListComp, ast.GeneratorExp))
    iterables = [loop.iter for loop in (*file.find_nodes(ast.For), *(g for c in comprehensions for g in c.generators))]
    literals = (*items, *arguments, *assigned, *iterables)
    strings = (item.value for item in literals if isinstance(item, ast.Constant) and isinstance(item.value, str))
    elements = (*(comprehension.elt for comprehension in comprehensions), *arguments, *iterables)
    is_formatted = "map(str," in file.text or any(map(_is_formatting, elements))
    return is_formatted or "sys.argv[" in file.text or any(map(_NUMERIC_STRING.fullmatch, strings))


def _builds_sequence(call: ast.Call) -> bool:
    return getattr(call.func, "id", getattr(call.func, "attr", "")) in _SEQUENCE_BUILDERS


def _is_formatting(expr: ast.expr) -> bool:
    match expr:
        case (
            ast.JoinedStr() | ast.BinOp(ast.Constant(str())) | ast.Call(ast.Name("str") | ast.Attribute(attr="format"))
        ):
            return True
    return False
