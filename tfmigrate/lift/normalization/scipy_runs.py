"""Makes explicit the session run inside contrib's SciPy interface, so that it is lifted like any other."""

import ast

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Blocker, Mark, Trace
from tfmigrate.analysis.interpreter.values import FunctionValue, GraphNode
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_name_hint, is_side_effect_free

_ADVICE = "Assign the optimizer to a name, call `minimize` on that name, and keep the feed in a variable."


def expand_scipy_runs(program: Program, trace: Trace) -> Program | Blocker:
    """Remove the loss from the optimizer, and pass `minimize` a function that evaluates the loss and its gradients."""
    marks = trace.get_records(Mark)
    constructors = {m.node: m for m in marks if m.detail == "scipy" and _get_loss_argument(m.node) is not None}
    if not constructors:
        return program
    refactoring, loss_names = Refactoring(program), dict[ast.AST, str]()
    for call, mark in constructors.items():
        editor, statement, loss = refactoring[mark.frame.file], mark.execution.statement, _get_loss_argument(call)
        target = statement.targets[0] if isinstance(statement, ast.Assign) and statement.value is call else None
        if not (isinstance(target, ast.Name | ast.Attribute) and isinstance(call, ast.Call) and loss):
            return Blocker(mark.frame.file, call, "this optimizer cannot be followed", _ADVICE)
        loss_names[call] = refactoring.allocate_name([f"{get_name_hint(target)}_loss"])
        editor.insert_before(
            statement, f"{_format_sibling_name(target, loss_names[call])} = {editor.render_node(loss)}"
        )
        editor.edit_call(call, drop=[0 if call.args else "loss"], keywords={1: "var_list"} if call.args[1:] else {})
    for call, mark in {m.node: m for m in marks if m.detail == "scipy run"}.items():
        assert isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)
        optimizer, receiver, editor = mark.values[0], call.func.value, refactoring[mark.frame.file]
        session, feed, fetches = (
            get_call_argument(call, index, name) for index, name in enumerate(("session", "feed_dict", "fetches"))
        )
        name = loss_names.get(optimizer.site) if isinstance(optimizer, GraphNode) else None
        is_named = name == f"{get_name_hint(receiver)}_loss" and not any(
            isinstance(value, FunctionValue) for value in mark.values
        )
        if not name or not is_named or call.args[3:] or (feed and not is_side_effect_free(feed)):
            return Blocker(mark.frame.file, call, "this optimizer cannot be followed", _ADVICE)
        loss_text = _format_sibling_name(receiver, name)
        gradients = f'tf.gradients({loss_text}, {editor.render_node(receiver)}.variables, unconnected_gradients="zero")'
        fetch_list = f"[{loss_text}, {gradients}, {editor.render_node(fetches) if fetches else '[]'}]"
        runner = editor.render_node(session) if session else "tf.get_default_session()"
        evaluation = f"lambda: {runner}.run({fetch_list}{f', {editor.render_node(feed)}' if feed else ''})"
        dropped_arguments: list[int | str] = [
            *range(len(call.args)),
            *(k.arg for k in call.keywords if k.arg and "callback" not in k.arg),
        ]
        editor.edit_call(call, drop=dropped_arguments, prepend=[evaluation])
    return refactoring.build_program()


def _get_loss_argument(call: ast.AST) -> ast.expr | None:
    return get_call_argument(call, 0, "loss") if isinstance(call, ast.Call) else None


def _format_sibling_name(reference: ast.expr, name: str) -> str:
    return f"{ast.unparse(reference.value)}.{name}" if isinstance(reference, ast.Attribute) else name
