"""The findings that require the trace: session runs, ops that never run, iterators and comparisons of tensors."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.entry_points import AnalysisOptions, trace_program
from tfmigrate.analysis.interpreter.trace import Mark, SessionRun, Trace
from tfmigrate.analysis.interpreter.values import GraphNode, find_graph_nodes, find_upstream_nodes
from tfmigrate.analysis.project import Program
from tfmigrate.findings import Finding

_RUN_FIX = "`tfmigrate fix` rewrites it."
_FINDINGS_BY_MARK = {
    ("identity", "=="): ("TFM102", "TF1 compared tensors by identity, and TF2 compares their values."),
    ("identity", "in"): ("TFM102", "TF1 searched for a tensor by identity, and TF2 compares values."),
    ("identity", "dtype"): ("TFM102", "A TF1 variable's dtype ended in `_ref`, and so equalled no other."),
    ("call", "dataset"): ("TFM204", "This is part of TF1's graph iterators."),
    ("call", "graph_def"): ("TFM204", "TF2 has no default graph to read."),
    ("call", "node"): ("TFM204", "TF2 has no default graph to read."),
}


def collect_graph_findings(program: Program) -> list[Finding]:
    trace = trace_program(AnalysisOptions(program))
    findings = [
        run.frame.file.create_finding(
            run.call, "TFM202", "This runs part of a graph.", "Call a tf.function. " + _RUN_FIX
        )
        for run in trace.get_records(SessionRun)
    ]
    for mark in trace.get_records(Mark):
        if code_and_message := _FINDINGS_BY_MARK.get((mark.kind, mark.detail)):
            findings.append(mark.frame.file.create_finding(mark.node, *code_and_message, _RUN_FIX))
    advice = "Fetch it, or remove it. `tfmigrate fix` keeps it from running."
    findings += [
        node.frame.file.create_finding(node.site, "TFM203", "This op is built but never run.", advice)
        for node in _iter_unexecuted_updates(trace)
    ]
    return sorted(set(findings))


def _iter_unexecuted_updates(trace: Trace) -> Iterator[GraphNode]:
    """Yield the updates that no run needs and whose result is discarded. TF2 would execute them."""
    needed = find_upstream_nodes(
        node for run in trace.get_records(SessionRun) for node in find_graph_nodes(run.fetched, run.trace_index)
    )
    for node in trace.get_records(GraphNode):
        is_discarded = isinstance(node.frame.file.get_parent(node.site), ast.Expr)
        if (node.effect == "update" or node.api == "tf.Print") and is_discarded and node not in needed:
            yield node
