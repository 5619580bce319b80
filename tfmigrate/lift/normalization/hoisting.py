"""Semantics-preserving rewrites of the TF1 program that give the lift whole statements to move."""

import ast

from tfmigrate.analysis.interpreter.syntax import COMPREHENSIONS, get_call_argument
from tfmigrate.analysis.interpreter.trace import Blocker, Mark, Trace
from tfmigrate.analysis.project import Program
from tfmigrate.lift.errors import HoistingRequired
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_enclosing_statement, get_name_hint, iter_ancestors
from tfmigrate.source.file import SourceFile

_CONDITIONAL_NODES = (ast.Lambda, ast.IfExp, ast.BoolOp, ast.While, *COMPREHENSIONS)


def hoist_expressions(program: Program, trace: Trace, request: HoistingRequired) -> Program | Blocker:
    """Assign each expression in `request` to a temporary in a statement of its own."""
    marks = [mark for mark in trace.get_records(Mark) if mark.kind == "host"]
    calls = {event.frame.call for mark in marks for event in mark.execution.iter_ancestors()}
    host_nodes = {node for node in (*(mark.node for mark in marks), *calls) if node}
    targets = {
        target: file
        for expr, file in request.expressions.items()
        for target in ([expr] if request.is_exact else _find_hoist_targets(file, expr, trace, host_nodes))
    }
    refactoring = Refactoring(program)
    for expr, file in sorted(targets.items(), key=lambda item: (item[0].lineno, item[0].col_offset)):
        ancestors = list(iter_ancestors(file, expr))[1:]
        statement = get_enclosing_statement(file, expr)
        inner = ancestors[: ancestors.index(statement) + 1]
        is_hoisted = (
            isinstance(statement, ast.Assign) and statement.value is expr and isinstance(statement.targets[0], ast.Name)
        )
        if is_hoisted or (not request.is_exact and any(isinstance(outer, _CONDITIONAL_NODES) for outer in inner)):
            advice = "Build the graph in statements of their own, before the code that runs it."
            return Blocker(file, expr, "this builds part of the graph and also drives it", advice)
        if not any(outer in targets for outer in ancestors):
            names = _get_python_value_names(file, expr) if request.is_exact else _get_graph_value_names(file, expr)
            refactoring.hoist_expression(file, expr, refactoring.allocate_name(names))
    return refactoring.build_program()


def _find_hoist_targets(file: SourceFile, expr: ast.expr, trace: Trace, host_nodes: set[ast.AST]) -> list[ast.expr]:
    if nested := [node for node in ast.walk(expr) if node in host_nodes and node is not expr]:
        return [_expand_to_comprehension(file, node, expr) for node in nested if isinstance(node, ast.expr)]
    if expr in host_nodes:
        return [_expand_to_comprehension(file, expr, None)]
    largest = expr
    for outer in list(iter_ancestors(file, expr))[1:]:
        if isinstance(outer, ast.stmt) or not host_nodes.isdisjoint(ast.walk(outer)):
            break
        if isinstance(outer, ast.expr) and (outer in trace.values or isinstance(outer, (ast.Call, *COMPREHENSIONS))):
            largest = outer
    return [largest]


def _expand_to_comprehension(file: SourceFile, expr: ast.expr, limit: ast.expr | None) -> ast.expr:
    for outer in list(iter_ancestors(file, expr))[1:]:
        if outer is limit or isinstance(outer, ast.stmt):
            break
        expr = outer if isinstance(outer, COMPREHENSIONS) else expr
    return expr


def _get_graph_value_names(file: SourceFile, expr: ast.expr) -> list[str]:
    parent = file.get_parent(expr)
    label = get_call_argument(expr, -1, "name") if isinstance(expr, ast.Call) else None
    names = [str(label.value)] if isinstance(label, ast.Constant) else []
    if isinstance(parent, ast.keyword):
        names.append(parent.arg or "")
    elif isinstance(parent, ast.Dict) and expr in parent.values:
        names.append(str(getattr(parent.keys[parent.values.index(expr)], "value", "")))
    elif isinstance(parent, ast.Return):
        names.append("result")
    return [*names, f"{get_name_hint(expr) or 'graph'}_result".replace("placeholder_result", "given")]


def _get_python_value_names(file: SourceFile, expr: ast.expr) -> list[str]:
    """Return names for the result of `expr`, from the parameter, key or tensor that it is for."""
    parent, statement = file.get_parent(expr), get_enclosing_statement(file, expr)
    names = [parent.arg] if isinstance(parent, ast.keyword) and parent.arg not in (None, "value") else []
    keys = (node.slice for node in ast.walk(expr) if isinstance(node, ast.Subscript))
    names += [key.value.lower() for key in keys if isinstance(key, ast.Constant) and isinstance(key.value, str)]
    target = get_name_hint(statement.targets[0]) if isinstance(statement, ast.Assign) else ""
    kind = "sample" if "rand" in ast.unparse(expr) else "value"
    return [*filter(None, names), f"{target or get_name_hint(expr) or 'input'}_{kind}"]


def expand_augmented_variables(program: Program, trace: Trace) -> Program:
    """Expand `variable += 1`, which bound the name to a new tensor in TF1 and is an error in TF2."""
    marks = {mark.node: mark.frame.file for mark in trace.get_records(Mark) if mark.detail == "augmented variable"}
    if not marks:
        return program
    refactoring = Refactoring(program)
    for statement, file in marks.items():
        assert isinstance(statement, ast.AugAssign)
        target, value = refactoring[file].render_node(statement.target), refactoring[file].render_node(statement.value)
        operator = ast.unparse(ast.BinOp(ast.Name("a"), statement.op, ast.Name("b")))[1:-1]
        is_atom = isinstance(statement.value, ast.Name | ast.Attribute | ast.Constant | ast.Call | ast.Subscript)
        refactoring[file].replace_statement(
            statement, f"{target} = {target}{operator}{value if is_atom else f'({value})'}"
        )
    return refactoring.build_program()
