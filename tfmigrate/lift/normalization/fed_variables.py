"""Initializes to zeros each variable whose initial value is a placeholder, and assigns it after the initializer."""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Blocker, Mark, SessionRun, Trace, Write
from tfmigrate.analysis.interpreter.values import GraphNode, find_graph_nodes, find_upstream_nodes
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import is_side_effect_free


def rewrite_fed_variables(program: Program, trace: Trace) -> Program | Blocker:
    marks = [mark for mark in trace.get_records(Mark) if mark.detail == "fed start"]
    if not marks:
        return program
    refactoring, added = Refactoring(program), set[tuple[ast.AST, ast.AST]]()
    for mark in marks:
        call, editor = mark.node, refactoring[mark.frame.file]
        initial_value = get_call_argument(call, 0, "initial_value") if isinstance(call, ast.Call) else None
        writes = (
            write
            for write in trace.get_records(Write, mark.trace_index, mark.execution.end)
            if isinstance(write.value, GraphNode)
        )
        write = next((write for write in writes if getattr(write.value, "site", None) is call), None)
        runs = [
            run
            for run in trace.get_records(SessionRun, mark.trace_index)
            if mark.values[0] in find_graph_nodes(run.fed or run.fetched, run.trace_index)
        ]
        initializer_runs = [
            run
            for run in runs
            if any(is_in_category(n.api, "initializers") for n in find_upstream_nodes(find_graph_nodes(run.fetched)))
        ]
        if not (
            initial_value
            and is_side_effect_free(initial_value)
            and write
            and initializer_runs
            and all(_can_assign(run, write, trace) for run in initializer_runs)
        ):
            return Blocker(
                mark.frame.file, call, "a variable starts from a fed value", "Create it from a NumPy array instead."
            )
        source, target = editor.render_node(initial_value), ast.unparse(write.node or call)
        editor.replace_expression(initial_value, f"tf.zeros({source}.shape, {source}.dtype)")
        for run in (run for run in initializer_runs if (call, run.call) not in added):
            assert run.feed is not None
            added.add((call, run.call))
            assignment = (
                f"{editor.render_node(run.call.func)}({target}.assign({source}), {editor.render_node(run.feed)})"
            )
            editor.insert_after(run.execution.statement, assignment)
    return refactoring.build_program()


def _can_assign(run: SessionRun, write: Write, trace: Trace) -> bool:
    """Return whether the names in the statement of `write` have the same bindings at `run`."""
    earlier = trace.get_records(Write, write.trace_index + 1, run.trace_index)
    names = {node.id for node in ast.walk(write.execution.statement) if isinstance(node, ast.Name)}
    is_rebound = any(
        other.frame is write.frame and other.location.name in (*names, write.location.name) for other in earlier
    )
    is_statement = isinstance(run.execution.statement, ast.Expr) and run.fetch is not getattr(
        run.call.func, "value", None
    )
    return run.frame is write.frame and is_statement and not is_rebound and is_side_effect_free(run.feed or run.call)
