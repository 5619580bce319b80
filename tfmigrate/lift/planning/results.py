"""Determines what a step returns, from its run's fetch and the caller's use of the result."""

import ast
from dataclasses import dataclass, field
from typing import Literal

from tfmigrate.analysis.interpreter.trace import SessionRun
from tfmigrate.analysis.interpreter.values import GraphNode, Value, find_graph_nodes, get_options
from tfmigrate.lift.dataflow.handlers import catches_op_errors
from tfmigrate.lift.planning.effects import EffectAnalysis
from tfmigrate.lift.syntax import is_side_effect_free, iter_ancestors


@dataclass
class StepResult:
    # nothing: the caller ignores it. value: the fetch unchanged. unpacked: the caller assigns each to a name.
    shape: Literal["nothing", "value", "unpacked"]
    effect_exprs: list[ast.expr] = field(default_factory=list)  # evaluated for their effect only
    returned: list[ast.expr] = field(default_factory=list)
    discarded_ops: list[ast.expr] = field(default_factory=list)  # ops in `returned`, which become None
    targets: list[ast.expr] = field(default_factory=list)
    lazy_exprs: set[ast.expr] = field(default_factory=set)  # the expressions that need `perform`
    is_dense: bool = False  # each returned expression is one plain tensor

    def get_emitted_exprs(self) -> list[ast.expr]:
        return [*self.effect_exprs, *self.returned]


def plan_result(run: SessionRun, effects: EffectAnalysis) -> StepResult:
    file, fetch = run.frame.file, run.fetch
    parent = file.get_parent(run.call)
    target = parent.targets[0] if isinstance(parent, ast.Assign) and len(parent.targets) == 1 else None
    elements = _get_elements(fetch)
    returned = [fetch]
    result = StepResult("value")
    has_tensors = not _is_op(_get_value(run, fetch), run)
    if has_tensors and catches_op_errors(run.execution):
        pass  # a tensor that is not returned is pruned, and so would not raise
    elif isinstance(parent, ast.Expr) or (target and _is_op(_get_value(run, fetch), run) and _is_unread(run, target)):
        result.shape, returned = "nothing", []
    elif elements and (names := _get_elements(target)) and len(names) == len(elements):
        pairs = zip(elements, names, strict=True)
        used_pairs = [
            (e, name)
            for e, name in pairs
            if not (_is_unread(run, name) and (_is_op_expression(run, e) or is_underscore_name(name)))
        ]
        result.shape = "unpacked" if used_pairs else "nothing"
        returned, result.targets = [element for element, _ in used_pairs], [name for _, name in used_pairs]
    result.returned = returned
    omitted = [] if returned == [fetch] else [element for element in elements or [fetch] if element not in returned]
    result.lazy_exprs = {
        e for e in (*omitted, *returned) if effects.has_lazy_updates(_get_value(run, e), run.trace_index)
    }
    result.effect_exprs = [
        element for element in omitted if element in result.lazy_exprs or not is_side_effect_free(element)
    ]
    for expr in (expr for expr in returned if expr not in result.lazy_exprs):
        leaves = _get_elements(expr) or (expr.values if isinstance(expr, ast.Dict) else [expr])
        ops = [
            leaf
            for leaf in leaves
            if any(node.kind == "op" for node in find_graph_nodes(_get_value(run, leaf), run.trace_index))
        ]
        if all(isinstance(_get_value(run, leaf), GraphNode) and is_side_effect_free(leaf) for leaf in ops):
            result.discarded_ops += ops
        else:
            result.lazy_exprs.add(expr)
    result.is_dense = all(is_dense(_get_value(run, expr)) for expr in returned)
    return result


def is_dense(value: Value) -> bool:
    return all(
        isinstance(option, GraphNode) and option.is_dense and option.kind != "op" for option in get_options(value)
    )


def is_underscore_name(target: ast.expr) -> bool:
    return isinstance(target, ast.Name) and not target.id.strip("_")


def _get_elements(expr: ast.expr | None) -> list[ast.expr]:
    is_literal = isinstance(expr, ast.List | ast.Tuple) and not any(isinstance(item, ast.Starred) for item in expr.elts)
    return list(expr.elts) if is_literal and isinstance(expr, ast.List | ast.Tuple) else []


def _get_value(run: SessionRun, expr: ast.expr) -> Value:
    return run.spans[expr].value


def _is_op(value: Value, run: SessionRun) -> bool:
    return all(node.kind == "op" for node in find_graph_nodes(value, run.trace_index))


def _is_op_expression(run: SessionRun, expr: ast.expr) -> bool:
    return _is_op(_get_value(run, expr), run)


def _is_unread(run: SessionRun, target: ast.expr) -> bool:
    if not isinstance(target, ast.Name):
        return False
    file = run.frame.file
    scope = next(node for node in iter_ancestors(file, target) if isinstance(node, ast.FunctionDef | ast.Module))
    reads = (name for name in file.find_nodes(ast.Name) if name.id == target.id and isinstance(name.ctx, ast.Load))
    return not any(scope in iter_ancestors(file, name) for name in reads)
