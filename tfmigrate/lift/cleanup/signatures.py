"""Adds the parameters and imports that make the generated functions visible to their callers."""

import ast
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.lift.cleanup.dead_code import DeadCodeEliminator
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.planning.visibility import VisibilityPlan

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor


def thread_parameters(visibility: VisibilityPlan, edits: LiftEdits) -> None:
    arguments_by_call = {call: arguments for (_, call), arguments in visibility.arguments.items()}
    for (file, function), names in visibility.parameters.items():
        calls = {frame.call for frame in visibility.resolver.partition.trace.frames if frame.node is function}
        for name in names:
            is_always_passed = all(call in arguments_by_call and name in arguments_by_call[call] for call in calls)
            text = name if is_always_passed and not function.args.defaults else f"{name}=None"
            edits.add_edit(file, partial(_add_parameter, function, text))
    for (file, call), arguments in visibility.arguments.items():
        edits.add_edit(file, partial(_add_arguments, call, arguments))


def update_imports(visibility: VisibilityPlan, eliminator: DeadCodeEliminator, edits: LiftEdits) -> None:
    unneeded = eliminator.find_dead_imports()
    for file, statement in {*unneeded, *visibility.imports}:
        if any(alias.name == "*" for alias in statement.names):
            continue
        dropped = unneeded.get((file, statement), {})
        names = [ast.unparse(alias) for alias in statement.names if alias not in dropped]
        names += sorted(visibility.imports.get((file, statement), ()))
        module = "." * statement.level + (statement.module or "")
        lines = [f"from {module} import {', '.join(names)}" if names else f"import {module}"]
        lines += [f'{alias.asname or alias.name} = "{alias.name}"' for alias, needed in dropped.items() if needed]
        edits.add_edit(file, partial(_replace_statement, statement, "\n".join(lines)))


def _add_parameter(function: ast.FunctionDef, text: str, editor: Editor) -> None:
    editor.edit_parameters(function, append=[text])


def _add_arguments(call: ast.Call, arguments: dict[str, str], editor: Editor) -> None:
    editor.edit_call(call, append=[f"{name}={value}" for name, value in arguments.items()])


def _replace_statement(statement: ast.stmt, code: str, editor: Editor) -> None:
    editor.replace_statement(statement, code)
