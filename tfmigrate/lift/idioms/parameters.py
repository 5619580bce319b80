"""Hands a function the placeholders and computed tensors that it reads as globals."""

import ast

from tfmigrate.analysis.interpreter.syntax import find_local_names, iter_scope_nodes
from tfmigrate.analysis.interpreter.trace import Read, Write
from tfmigrate.analysis.interpreter.values import Frame, GraphNode, get_options
from tfmigrate.analysis.project import Program
from tfmigrate.lift.idioms.signatures import direct_calls
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.source.file import SourceFile


def with_tensors_as_parameters(lifting: LiftPipeline) -> Program:
    pending: list[tuple[SourceFile, ast.FunctionDef, str]] = []
    for read in (
        use.read
        for unit in lifting.partition.moved_statements
        for use in unit.uses
        if use.source and use.read.frame is not unit.frame
    ):
        function, is_tensor = read.frame.node, all(isinstance(option, GraphNode) for option in get_options(read.value))
        if isinstance(function, ast.FunctionDef) and read.location.heap_object is read.frame.module and is_tensor:
            pending.append((read.frame.file, function, read.location.name))
    added: dict[tuple[SourceFile, ast.FunctionDef, str], list[ast.Call] | None] = {}
    for wanted in pending:
        if wanted not in added:
            file, function, name = wanted
            added[wanted] = calls = _calls_that_can_pass(lifting, file, function, name)
            callers = (lifting.program.names.get_bindings(file).find_scope(call) for call in calls or ())
            pending += [(file, caller, name) for caller in callers if isinstance(caller, ast.FunctionDef)]
    if not any(added.values()):
        return lifting.program
    refactoring = Refactoring(lifting.program)
    for (file, function, name), calls in added.items():
        if calls:
            has_defaults = bool(function.args.defaults or function.args.kwonlyargs)
            by_keyword = has_defaults or any(call.keywords for call in calls)
            refactoring[file].edit_parameters(function, append=[f"{name}=None" if has_defaults else name])
            for call in calls:
                refactoring[file].edit_call(call, append=[f"{name}={name}" if by_keyword else name])
    return refactoring.build_program()


def _calls_that_can_pass(
    lifting: LiftPipeline, file: SourceFile, function: ast.FunctionDef, name: str
) -> list[ast.Call] | None:
    calls, bindings = direct_calls(lifting, file, function), lifting.program.names.get_bindings(file)
    if not calls or function not in file.tree.body or name in find_local_names(function):
        return None
    if any(isinstance(node, ast.Global | ast.Yield | ast.YieldFrom) for node in iter_scope_nodes(function)):
        return None
    binders = bindings.find_visible_binders(name, function)
    if any(where is not file or bindings.find_visible_binders(name, call) != binders for call, where in calls.items()):
        return None
    frames = [frame for frame in lifting.trace.frames if frame.node is function]
    return list(calls) if all(_keeps_its_value(lifting, frame, name) for frame in frames) else None


def _keeps_its_value(lifting: LiftPipeline, frame: Frame, name: str) -> bool:
    """Whether the global is bound when a call begins, and is read only while it is still the same."""
    trace, place = lifting.trace, (frame.module, name)
    binding = frame.module.get_binding_at(name, frame.start)
    later = (read for read in trace.get_records(Read, frame.end) if read.location == place)
    return (
        lifting.partition.statement_at[frame.start] is not None
        and binding is not None
        and binding.certain
        and not any(write.location == place for write in trace.get_records(Write, frame.start, frame.end))
        and not any(_is_inside(read.frame, frame) for read in later)
    )


def _is_inside(inner: Frame | None, outer: Frame) -> bool:
    return inner is not None and (inner is outer or _is_inside(inner.closure, outer))
