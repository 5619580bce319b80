"""A one-shot iterator restarts in each new session. This makes it an initializable one that each session starts."""

import ast

from tfmigrate.analysis.interpreter.trace import Blocker, Trace
from tfmigrate.analysis.interpreter.values import GraphNode
from tfmigrate.analysis.project import Program
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.normalization.literal_names import find_reference
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_enclosing_statement, iter_ancestors


def restart_one_shot_iterators(program: Program, trace: Trace) -> Program | Blocker:
    iterators = [node for node in trace.get_records(GraphNode) if node.kind == "iterator" and "one_shot" in node.api]
    if not iterators:
        return program
    try:
        graph = GraphAnalysis(trace)
    except LiftError:
        return program  # the lift reports it
    readers = {node: graph.get_sessions([run for run in graph.runs if node in graph.needed[run]]) for node in iterators}
    shared = next((node for node in iterators if len(readers[node]) > 1), None)
    if shared is None:
        return program
    uses = [(node, session) for node in iterators if node.site is shared.site for session in readers[node]]
    result = _insert_initializers(program, graph, uses) or _name_iterator(program, shared, readers[shared])
    message = "this one-shot iterator restarts in each session, and a session's code has no name for it"
    advice = "Use `make_initializable_iterator`, and run its `initializer` in each session."
    return result or Blocker(shared.frame.file, shared.site, message, advice, shared.frame)


def _insert_initializers(
    program: Program, graph: GraphAnalysis, uses: list[tuple[GraphNode, GraphNode]]
) -> Program | None:
    """`uses` holds (iterator, session) pairs for one iterator call. Return None if a session cannot name it."""
    iterator = uses[0][0]
    references = {(s.site, find_reference(node, s.frame, s.trace_index)): s for node, s in uses}
    sites = {site for site, _ in references}
    same_sites = {node for node in graph.nodes if node.kind == "session" and node.site in sites}
    callee = iterator.site.func if isinstance(iterator.site, ast.Call) else None
    if len(references) > len(sites) or same_sites != {s for _, s in uses} or not isinstance(callee, ast.Attribute):
        return None
    refactoring = Refactoring(program)
    refactoring[iterator.frame.file].replace_expression(callee, callee.value, ".make_initializable_iterator")
    for (site, reference), session in references.items():
        editor, statement = refactoring[session.frame.file], get_enclosing_statement(session.frame.file, site)
        match reference, session.frame.file.get_parent(site), statement:
            case str(), ast.withitem(optional_vars=target), ast.With(body=[first, *_]):
                run = (
                    f"{editor.render_node(target)}.run({reference}.initializer)"
                    if target
                    else f"{reference}.initializer.run()"
                )
                editor.insert_before(first, run)
            case str(), ast.Assign(targets=[target]), _:
                editor.insert_after(statement, f"{editor.render_node(target)}.run({reference}.initializer)")
            case _:
                return None
    return refactoring.build_program()


def _name_iterator(program: Program, iterator: GraphNode, sessions: list[GraphNode]) -> Program | None:
    """Assign the iterator of `dataset.make_one_shot_iterator().get_next()` to a name that all `sessions` can read."""
    frame, call = iterator.frame, iterator.site
    operators = list(iter_ancestors(frame.file, call))[1:]
    operators = operators[: operators.index(get_enclosing_statement(frame.file, call))]
    is_chained = bool(operators) and all(isinstance(node, ast.Attribute | ast.Call) for node in operators)
    targets = getattr(frame.file.get_parent(call), "targets", ())
    is_hidden_local = any(getattr(target, "id", "") in frame.local_names for target in targets) and not all(
        frame in session.frame.get_visible_frames() for session in sessions
    )
    if not ((is_chained or is_hidden_local) and isinstance(call, ast.Call)):
        return None
    refactoring = Refactoring(program)
    name = refactoring.allocate_name(["iterator"])
    if not all(frame in session.frame.get_visible_frames() for session in sessions):
        if frame.receiver and "self" in frame.local_names and all(s.frame.receiver is frame.receiver for s in sessions):
            name = f"self.{name}"
        elif all(session.frame.module is frame.module for session in sessions):
            refactoring[frame.file].insert_before(get_enclosing_statement(frame.file, call), f"global {name}")
        else:
            return None
    refactoring.hoist_expression(frame.file, call, name)
    return refactoring.build_program()
