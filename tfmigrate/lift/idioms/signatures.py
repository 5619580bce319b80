"""Whether all the callers of a function are known, so that it may be changed."""

import ast

from tfmigrate.analysis.interpreter.values import FunctionValue
from tfmigrate.lift.dataflow.graph import TracedProgram
from tfmigrate.lift.idioms.makings import is_spelled_out
from tfmigrate.source.file import SourceFile


def direct_calls(
    traced: TracedProgram, home: SourceFile, function: ast.FunctionDef
) -> dict[ast.Call, SourceFile] | None:
    """Return its calls, if it is a plain function and its name is used for nothing but calls that the trace saw."""
    names, signature = traced.program.names, function.args
    if (
        function.decorator_list
        or signature.vararg
        or signature.kwarg
        or isinstance(home.get_parent(function), ast.ClassDef)
    ):
        return None
    if names.get_bindings(home).find_visible_binders(function.name, function) != [function] or "__all__" in home.text:
        return None
    calls = {}
    for file in traced.program.files:
        if any(alias.name == function.name and alias.asname for alias in file.find_nodes(ast.alias)):
            return None
        attributes = (node for node in file.find_nodes(ast.Attribute) if node.attr == function.name)
        for use in (*names.get_bindings(file).reads.get(function.name, ()), *attributes):
            symbol, call = names.resolve_expression(file, use), file.get_parent(use)
            if not (symbol and symbol.definition and symbol.definition[1] is function):
                continue
            if not (isinstance(call, ast.Call) and call.func is use and is_spelled_out(call)):
                return None
            callees = traced.trace.callees.get(call, ())
            if not callees or not all(
                isinstance(callee, FunctionValue) and callee.node is function for callee in callees
            ):
                return None
            calls[call] = file
    seen = {frame.call for frame in traced.trace.frames if frame.node is function}
    return calls if seen == calls.keys() else None
