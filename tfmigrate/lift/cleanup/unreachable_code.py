"""Finds unreachable TF1 code, and dangling references to what the lift removed."""

import ast
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from tfmigrate.analysis import replacements
from tfmigrate.analysis.interpreter.syntax import SCOPES
from tfmigrate.analysis.interpreter.trace import Trace
from tfmigrate.analysis.project import Program
from tfmigrate.analysis.version_detection import UNMIGRATED_COMMENT
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.fragments import create_line
from tfmigrate.lift.syntax import get_enclosing_statement, iter_ancestors
from tfmigrate.source.file import SourceFile


class UnmigratedReference(NamedTuple):
    file: SourceFile
    node: ast.expr
    binder: ast.AST | None = None  # the removed binding of a dangling name


def find_unmigrated_references(
    program: Program, trace: Trace, edits: LiftEdits, renamed: set[ast.AST], retained_names: set[str]
) -> list[UnmigratedReference]:
    """Return the unmigrated references. `retained_names` are bound by generated code instead of moved statements."""
    removed_nodes = {*edits.removed_nodes, *edits.removed_statements, *edits.moved_nodes}
    references: list[UnmigratedReference] = []

    def is_removed(file: SourceFile, node: ast.AST) -> bool:
        return node in renamed or not removed_nodes.isdisjoint(iter_ancestors(file, node))

    stores = [
        (file, node)
        for file in program.files
        for node in file.find_nodes(ast.Attribute)
        if isinstance(node.ctx, ast.Store)
    ]
    removed_attributes = (
        {node.attr for f, node in stores if is_removed(f, node)}
        - {node.attr for f, node in stores if not is_removed(f, node)}
        - retained_names
    )
    for file in program.files:
        bindings = program.names.get_bindings(file)
        removed_names = {
            node.id for node in file.find_nodes(ast.Name) if isinstance(node.ctx, ast.Store) and is_removed(file, node)
        } - retained_names
        for name in (
            name
            for identifier in removed_names
            for name in bindings.reads.get(identifier, ())
            if not is_removed(file, name)
        ):
            binders = bindings.find_visible_binders(name.id, name)
            if binders and all(is_removed(file, binder) for binder in binders):
                references.append(UnmigratedReference(file, name, binders[0]))
        for node in _iter_graph_code(program, file, removed_attributes):
            if get_enclosing_statement(file, node) not in trace.reached and not is_removed(file, node):
                references.append(UnmigratedReference(file, node))
    return references


def _iter_graph_code(program: Program, file: SourceFile, removed_attributes: set[str]) -> Iterator[ast.expr]:
    yield from (use.node for use in program.names.find_references(file) if replacements.get_graph_rule(use.name))
    for node in file.find_nodes(ast.Attribute):
        of_self = isinstance(node.value, ast.Name) and node.value.id == "self"
        is_run = node.attr == "run" and "sess" in ast.unparse(node.value).lower()
        if is_run or (of_self and node.attr in removed_attributes and isinstance(node.ctx, ast.Load)):
            yield node
    yield from (
        call for call in file.find_nodes(ast.Call) if any(keyword.arg == "feed_dict" for keyword in call.keywords)
    )


def find_conditions_to_force(trace: Trace, unmigrated: list[UnmigratedReference]) -> frozenset[ast.expr]:
    """Return the decided conditions whose other branch would reach the `unmigrated` code."""
    enclosing = (
        outer
        for file, node, _ in unmigrated
        for outer in iter_ancestors(file, node)
        if isinstance(outer, ast.If | ast.IfExp)
    )
    return frozenset(outer.test for outer in enclosing if trace.condition_results.get(outer.test) in ({True}, {False}))


def annotate_unmigrated_code(unmigrated: list[UnmigratedReference], trace: Trace, edits: LiftEdits) -> None:
    """Insert a comment that `check` reports, and define every name that the `unmigrated` code reads."""
    for file, node, binder in unmigrated:
        outermost = [o for o in iter_ancestors(file, node) if isinstance(o, ast.stmt) and o not in trace.reached][-1]
        function = file.get_parent(outermost)
        is_uncalled = isinstance(function, ast.FunctionDef) and trace.reached.isdisjoint(function.body)
        edits.insert_lines(
            file,
            function if isinstance(function, ast.FunctionDef) and is_uncalled else outermost,
            [create_line(UNMIGRATED_COMMENT)],
            after=False,
        )
        if binder:
            enclosing = takewhile(lambda outer: not isinstance(outer, SCOPES), iter_ancestors(file, binder))
            statement = [outer for outer in enclosing if isinstance(outer, ast.stmt)][-1]
            edits.insert_lines(
                file,
                statement,
                [create_line(f"{ast.unparse(node)} = None  # for the TF1 code that is left")],
                after=False,
            )
