"""Gives each seeded op the random stream that it had in TF1."""

import ast
from collections import Counter
from operator import methodcaller

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.syntax import COMPREHENSIONS, get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark, SessionRun, Write
from tfmigrate.analysis.interpreter.values import Const, External, GraphNode
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.dataflow.seeds import SeedAnalysis, has_op_seed
from tfmigrate.lift.errors import LiftError, create_lift_error
from tfmigrate.lift.fragments import create_line
from tfmigrate.lift.planning.steps import StepFunction, get_inputs_by_key
from tfmigrate.lift.syntax import get_enclosing_statement, is_side_effect_free, iter_ancestors

_RESTART_COMMENT = "# restarts the seeded ops, as a new session did"
_PARALLEL_ITERATIONS_INDEX = {"tf.map_fn": 3, "tf.scan": 3, "tf.foldl": 3, "tf.foldr": 3, "tf.while_loop": 4}
_REMOVE_SEED_ADVICE = "Remove its `seed` argument, and call `tf.set_random_seed` before building the graph."


def rewrite_seeds(graph: GraphAnalysis, steps: list[StepFunction], edits: LiftEdits) -> None:
    seeds = SeedAnalysis(graph)
    step_by_run = {run_slice.run: step for step in steps for run_slice in step.slices if run_slice.run}
    single_use_ops = seeds.find_initial_random_ops()
    for node, runs in seeds.runs_by_random_op.items():
        if has_op_seed(node) and runs[0] in step_by_run:
            _check_single_trace(graph, node, runs, step_by_run)
        elif has_op_seed(node):
            single_use_ops.append(node)  # the fetch expression builds it, and is evaluated eagerly
    _wrap_callees(single_use_ops, "tf2_support.with_new_stream", edits)
    _serialize_seeded_loops(seeds, edits)
    _check_reinitialization(seeds)
    for session in _find_restarting_sessions(seeds):
        file, seed = session.frame.file, _format_seed(graph, seeds.get_global_seed(session.trace_index), session)
        if any(
            isinstance(outer, (ast.Lambda, ast.IfExp, *COMPREHENSIONS)) for outer in iter_ancestors(file, session.site)
        ):
            message = "this session restarts the seeded ops, and is opened inside an expression"
            raise LiftError(session.frame, session.site, message, "Open it in a statement of its own.")
        restart = create_line(f"tf.random.set_seed({seed})  {_RESTART_COMMENT}")
        edits.insert_lines(file, get_enclosing_statement(file, session.site), [restart], after=False)
    for call, node in {
        shuffle.node.site: shuffle.node for shuffle in seeds.find_shuffles() if shuffle.is_restarted
    }.items():
        # In TF1, each run of the iterator's initializer restarted the shuffle's random stream.
        if not isinstance(call, ast.Call) or get_call_argument(call, 2, "reshuffle_each_iteration"):
            raise LiftError(node.frame, call, "each pass of this seeded shuffle had the same order", "Remove the seed.")
        edits.add_edit(node.frame.file, methodcaller("edit_call", call, append=["reshuffle_each_iteration=False"]))
    if _needs_keras_isolation(seeds):
        layers = [node for node in graph.nodes if node.kind == "layer" and is_in_category(node.api, "keras layers")]
        _wrap_callees(layers, "tf2_support.with_own_python_random", edits)


def _serialize_seeded_loops(seeds: SeedAnalysis, edits: LiftEdits) -> None:
    """Make a loop with an op seed in its body draw in iteration order, which parallel iterations do not in TF2."""
    draws = [node for node in seeds.random_ops if node.in_callback and has_op_seed(node)]
    loops = (node for node in seeds.graph.nodes if node.api in _PARALLEL_ITERATIONS_INDEX)
    seeded = {
        loop.site: loop for loop in loops if any(loop.execution.contains_index(draw.trace_index) for draw in draws)
    }
    for call, loop in seeded.items():
        if not isinstance(call, ast.Call):
            continue
        if count := get_call_argument(call, _PARALLEL_ITERATIONS_INDEX[loop.api], "parallel_iterations"):
            edits.replace_node(loop.frame.file, count, "1")
        else:
            edits.add_edit(loop.frame.file, methodcaller("edit_call", call, append=["parallel_iterations=1"]))


def _wrap_callees(nodes: list[GraphNode], wrapper: str, edits: LiftEdits) -> None:
    for call, node in {node.site: node for node in nodes}.items():
        if not isinstance(call, ast.Call):
            raise LiftError(node.frame, call, f"`{node.api}` is not called directly", "Call it by its name.")
        edits.replace_node(node.frame.file, call.func, f"{wrapper}(", call.func, ")")


def _check_single_trace(
    graph: GraphAnalysis, node: GraphNode, runs: list[SessionRun], step_by_run: dict[SessionRun, StepFunction]
) -> None:
    """Each trace of a tf.function has its own stream, so one trace must serve all the runs of a session."""
    for session in {graph.get_run_session(run) for run in runs}:
        session_runs = [run for run in runs if graph.get_run_session(run) is session]
        steps = {step_by_run.get(run) for run in session_runs}
        slices = [run_slice for step in steps if step for run_slice in step.slices if run_slice.run in session_runs]
        fed = {
            frozenset(key for key, graph_input in get_inputs_by_key(d).items() if d.fed.get(graph_input))
            for d in slices
        }
        is_selected_by_label = len(session_runs) > 1 and any(step and step.selects_by_label for step in steps)
        if len(steps) > 1 or len(fed) > 1 or is_selected_by_label:
            message = f"`{node.api}` has an op seed, and different runs would each restart its random stream"
            raise LiftError(node.frame, node.site, message, _REMOVE_SEED_ADVICE)
    span = runs[0].spans[runs[0].fetch]
    if span.start <= node.trace_index < span.end:
        message = f"`{node.api}` has an op seed, and each run builds it again and so restarts its random stream"
        raise LiftError(node.frame, node.site, message, "Build it once, before the run.")


def _check_reinitialization(seeds: SeedAnalysis) -> None:
    graph = seeds.graph
    if not graph.is_reinitialized or not seeds.has_seeded_initial_values():
        return
    counts = Counter[object]()
    for run in graph.weight_initializations:
        counts[graph.get_run_session(run)] += 1
        if counts[graph.get_run_session(run)] > 1:
            message = "one session runs initializers twice, and an initial value with an op seed would repeat in TF2"
            raise create_lift_error(
                run.execution, message, "Open a new session for each initialization, or remove the `seed`."
            )


def _find_restarting_sessions(seeds: SeedAnalysis) -> list[GraphNode]:
    """Return one session for each call site at which the seeded ops must restart."""
    graph = seeds.graph
    seeded_runs = (runs for node, runs in seeds.runs_by_random_op.items() if seeds.is_seeded(node))
    sessions = [session for runs in seeded_runs for session in graph.get_sessions(runs)[1:]]
    if graph.is_reinitialized:
        for call in seeds.calls:
            runs = [run for run in graph.weight_initializations if seeds.get_global_seed(run.trace_index) is call]
            initializing = graph.get_sessions(runs)
            sessions += initializing if len(initializing) > 1 else []
    return list({session.site: session for session in sessions}.values())


def _format_seed(graph: GraphAnalysis, call: Mark | None, session: GraphNode) -> str:
    """Return an expression that gives the seed of `call` at the statement that opens `session`."""
    if call is None:
        return "None"
    expr = get_call_argument(call.node, 0, "seed") if isinstance(call.node, ast.Call) else None
    if expr and is_side_effect_free(expr) and call.frame in session.frame.get_visible_frames():
        names = {getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(expr)}
        if not any(
            write.location.name in names
            for write in graph.trace.get_records(Write, call.trace_index, session.trace_index)
        ):
            return ast.unparse(expr)
    if isinstance(seed := call.values[0], Const):
        return repr(seed.value)
    message = "this session restarts the seeded ops, and the graph seed is not available here"
    raise LiftError(session.frame, session.site, message, "Keep the seed in a module constant.")


def _needs_keras_isolation(seeds: SeedAnalysis) -> bool:
    """Keras 3 takes its initializers' seeds from Python's `random`. TF1 took them from the graph seed."""
    callees = (callee for call_callees in seeds.graph.trace.callees.values() for callee in call_callees)
    used = {callee.name for callee in callees if isinstance(callee, External) and callee.name.startswith("random.")}
    seeding = used & {"random.seed", "random.setstate"}
    return bool(used - seeding) if seeding else bool(seeds.calls)
