"""Evidence of whether a file was written for Python 2 or Python 3."""

import ast
import builtins
import re

from tfmigrate.source import notebook
from tfmigrate.source.bindings import Bindings
from tfmigrate.source.lexical import strip_strings
from tfmigrate.source.parsed import SourceFile

_REMOVED_BUILTIN = re.compile(r"(?<![\w.])(xrange|raw_input)\b(\()?")
_COMPATIBILITY_CHECK = re.compile(r"NameError|version_info|PY[23]|import \*")
_USUAL_EXCEPTION_VARIABLES = frozenset({"_", "e", "err", "ex", "exc", "msg"})
_PYTHON3_NODES = (
    ast.AnnAssign,
    ast.AsyncFunctionDef,
    ast.JoinedStr,
    ast.Match,
    ast.NamedExpr,
    ast.Nonlocal,
    ast.TemplateStr,
    ast.TryStar,
    ast.TypeAlias,
    ast.YieldFrom,
    ast.type_param,
)


def is_python2_source(file: SourceFile) -> bool:
    """Return whether `file` ran on Python 2, although it also parses as Python 3."""
    return (
        _has_removed_builtin_call(file.text)
        or any(_has_python2_target(file, handler) for handler in file.find_nodes(ast.ExceptHandler))
        or (file.is_notebook and notebook.has_python2_kernel(file.data))
    )


def has_python3_syntax(file: SourceFile) -> bool:
    """Return whether `file` has Python 3 syntax. fissix alone would accept such a file with one `print x` as
    Python 2.
    """
    return (
        bool(file.find_nodes(*_PYTHON3_NODES))
        or any(parameter.annotation for parameter in file.find_nodes(ast.arg))
        or any(function.returns or function.args.kwonlyargs for function in file.find_nodes(ast.FunctionDef))
        or any(isinstance(operation.op, ast.MatMult) for operation in file.find_nodes(ast.BinOp))
    )


def _has_removed_builtin_call(text: str) -> bool:
    if "xrange(" not in text and "raw_input(" not in text:
        return False
    code = strip_strings(text)
    calls = [match[2] and not code.endswith("def ", 0, match.start()) for match in _REMOVED_BUILTIN.finditer(code)]
    return bool(calls) and all(calls) and not _COMPATIBILITY_CHECK.search(code)


def _has_python2_target(file: SourceFile, handler: ast.ExceptHandler) -> bool:
    """Return whether `handler` is Python 2's `except E, e:`, which Python 3.14 parses as two exception types."""
    match handler.type:
        case ast.Tuple(elts=[_, target]) as types if not _is_parenthesized(file, types):
            names = target.elts if isinstance(target, ast.Tuple | ast.List) else [target]
            bindings = Bindings(file)
            return any(isinstance(name, ast.Name) and _is_variable(name, handler, bindings) for name in names)
    return False


def _is_parenthesized(file: SourceFile, types: ast.Tuple) -> bool:
    """Return whether a parenthesis encloses the comma after the first element of `types`."""
    second = types.elts[1]
    lines = [line.encode() for line in file.lines[types.lineno - 1 : second.lineno]]
    lines[-1] = lines[-1][: second.col_offset]
    lines[0] = lines[0][types.col_offset :]
    before_comma = strip_strings(b"\n".join(lines).decode()).rpartition(",")[0]
    return before_comma.count("(") > before_comma.count(")")


def _is_variable(name: ast.Name, handler: ast.ExceptHandler, bindings: Bindings) -> bool:
    """Return whether `name` receives the exception in `handler`, as opposed to naming an exception class."""
    if name.id in _USUAL_EXCEPTION_VARIABLES:
        return True
    binders = bindings.find_visible_binders(name.id, name)
    if isinstance(getattr(builtins, name.id, None), type) and name.id[0].isupper():
        return False
    if any(isinstance(binder, ast.ClassDef | ast.alias) for binder in binders):
        return False
    body_nodes = {node for statement in handler.body for node in ast.walk(statement)}
    is_undefined = not binders and not bindings.get_binders("*")
    return not body_nodes.isdisjoint(bindings.reads[name.id]) or (is_undefined and name.id.islower())
