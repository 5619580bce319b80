"""Replaces a function that is passed to `tf.device` with the one device that it returns. TF2 accepts no function."""

import ast

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Blocker, Mark, Trace
from tfmigrate.analysis.interpreter.values import FunctionValue, Value
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import is_side_effect_free


def replace_device_functions(program: Program, trace: Trace) -> Program | Blocker:
    marks = [mark for mark in trace.get_records(Mark) if mark.detail == "device function"]
    if not marks:
        return program
    refactoring = Refactoring(program)
    for call, mark in {mark.node: mark for mark in marks}.items():
        same_call = [other for other in marks if other.node is call]
        devices = set().union(*(_get_devices(other.values[0]) for other in same_call))
        device_argument = get_call_argument(call, 0, "device_name_or_function") if isinstance(call, ast.Call) else None
        is_always_function = isinstance(call, ast.Call) and len(same_call) == len(trace.callees[call])
        is_replaceable = (
            is_always_function
            and device_argument
            and (isinstance(device_argument, ast.Lambda) or is_side_effect_free(device_argument))
        )
        if not (device_argument and is_replaceable) or len(devices) > 1 or None in devices:
            message = "`tf.device` gets a function that may choose a device for each op, and TF2 accepts only a name"
            return Blocker(mark.frame.file, call, message, "Use one `tf.device` block for each device.", mark.frame)
        refactoring[mark.frame.file].replace_expression(device_argument, f'"{devices.pop()}"')
    return refactoring.build_program()


def _get_devices(function: Value) -> set[str | None]:
    """Return the device names that `function` may return. None stands for any other result, or a side effect."""
    if not isinstance(function, FunctionValue):
        return {None}
    if isinstance(function.node, ast.Lambda):
        return _get_literals(function.node.body)
    return _get_returned_literals(function.node.body)


def _get_returned_literals(block: list[ast.stmt]) -> set[str | None]:
    match block:
        case [ast.Expr(ast.Constant()), *rest]:
            return _get_returned_literals(rest)
        case [ast.Return(ast.expr() as value), *_]:
            return _get_literals(value)
        case [ast.If(test, body, orelse), *rest] if is_side_effect_free(test):
            return _get_returned_literals([*body, *rest]) | _get_returned_literals([*orelse, *rest])
    return {None}


def _get_literals(expr: ast.expr) -> set[str | None]:
    match expr:
        case ast.Constant(str(name)):
            return {name}
        case ast.IfExp(test, body, orelse) if is_side_effect_free(test):
            return _get_literals(body) | _get_literals(orelse)
    return {None}
