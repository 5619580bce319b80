"""Blocks the programs that catch an error of `Session.run` which TF2 does not raise in the same way."""

from collections.abc import Iterator

from tfmigrate.analysis.api_categories import get_support_kind
from tfmigrate.analysis.interpreter.trace import Blocker, SessionRun
from tfmigrate.analysis.interpreter.values import GraphNode, find_graph_nodes, get_constant
from tfmigrate.lift.dataflow.fallible_ops import may_fail
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.dataflow.handlers import get_caught_exceptions, reads_exception

_GLOBAL_INITIALIZERS = ("tf.global_variables_initializer", "tf.initialize_all_variables")
_LOCAL_INITIALIZERS = ("tf.local_variables_initializer", "tf.initialize_local_variables")
_BASE_CLASSES = frozenset({"OpError", "Exception", "BaseException"})
_REMOVE_HANDLER_ADVICE = "Remove the handler, and check that condition before the run."


def find_blockers(graph: GraphAnalysis) -> Iterator[Blocker]:
    for run in graph.runs:
        if caught := get_caught_exceptions(run.execution):
            for error, advice in _find_caught_errors(graph, run, caught):
                yield Blocker(run.frame.file, run.call, f"a handler around this run {error}", advice, run.frame)


def _find_caught_errors(graph: GraphAnalysis, run: SessionRun, caught: set[str]) -> Iterator[tuple[str, str]]:
    """Yield the end of the message, and the advice, for each error that `caught` may include."""
    if _may_catch_uninitialized(graph, run, caught):
        yield (
            "catches `FailedPreconditionError`, and TF2 has no uninitialized variables",
            "Initialize or restore all variables before the run, and remove the handler.",
        )
    if "RuntimeError" in caught and _may_be_closed(graph, run):
        yield "catches the `RuntimeError` for a closed session or a finalized graph", _REMOVE_HANDLER_ADVICE
    if "TypeError" in caught and any(find_graph_nodes(entry.value, run.trace_index) for entry in graph.feeds[run]):
        yield "catches the `TypeError` for a tensor that is fed as a value", _REMOVE_HANDLER_ADVICE
    has_feed_error = graph.find_unfed_placeholders(run) or ("ValueError" in caught and graph.feeds[run])
    if has_feed_error and reads_exception(run.execution):
        yield "reads the message for a missing or invalid feed, which differs in TF2", "Test only the exception's type."
    if caught.isdisjoint({"InvalidArgumentError", "NotFoundError", "OpError"}):
        return
    if not graph.initializers.isdisjoint(graph.needed[run]) and any(map(may_fail, graph.initial_value_ops)):
        yield (
            "catches the errors of initial values, which TF2 raises when it creates the variable",
            _REMOVE_HANDLER_ADVICE,
        )
    if any(map(_is_accelerator_scope, graph.nodes)):
        advice = "Choose the device with `tf.config.list_physical_devices`."
        yield "may catch the error for a missing device, and TF2 falls back to the CPU instead", advice


def _is_accelerator_scope(node: GraphNode) -> bool:
    names = (str(get_constant(value, "")).lower() for value in node.arguments.values())
    return node.api == "tf.device" and not all("cpu" in name for name in names)


def _may_catch_uninitialized(graph: GraphAnalysis, run: SessionRun, caught: set[str]) -> bool:
    variables = [node for node in graph.needed[run] if node.kind == "variable"]
    if not variables or graph.initializers.issuperset(graph.fetched[run]):
        return False
    if "FailedPreconditionError" in caught:
        return True
    return not caught.isdisjoint(_BASE_CLASSES) and not all(_is_initialized(graph, run, node) for node in variables)


def _is_initialized(graph: GraphAnalysis, run: SessionRun, variable: GraphNode) -> bool:
    session = graph.get_run_session(run)
    start = session.trace_index if session else 0
    earlier = {
        node for other in graph.runs if start < other.trace_index < run.trace_index for node in graph.needed[other]
    }
    is_local = get_support_kind(variable.api) == "metric" or "local" in variable.api
    if not is_local and any(start < mark.trace_index < run.trace_index for mark in graph.get_marks("host", "restore")):
        return True
    names = _LOCAL_INITIALIZERS if is_local else _GLOBAL_INITIALIZERS
    return any(node.api in names or variable in node.inputs for node in earlier & graph.initializers)


def _may_be_closed(graph: GraphAnalysis, run: SessionRun) -> bool:
    """Return whether `Session.close` or `Graph.finalize` was called, or the session's `with` block has ended."""
    session = graph.get_run_session(run)
    start = session.trace_index if session else 0
    blocks = (mark.execution for mark in graph.get_marks("call", "with") if mark.values[0] is session)
    is_closed = any(start < mark.trace_index < run.trace_index for mark in graph.get_marks("call", "pointless"))
    return is_closed or any(block.end <= run.trace_index for block in blocks)
