"""Removes declarations that only limit an object's attributes or lifetime, and that moved code would violate."""

import ast

from tfmigrate.analysis.interpreter.trace import Mark, Trace
from tfmigrate.analysis.interpreter.values import find_graph_nodes
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_enclosing_statement
from tfmigrate.source.file import SourceFile


def remove_slots(program: Program, trace: Trace) -> Program:
    """Remove `__slots__` from the classes that hold tensors, because their objects get new attributes."""
    refactoring = Refactoring(program)
    bodies = {
        cls.body
        for instance in trace.instances
        if find_graph_nodes(instance, fields=True)
        for cls in instance.cls.get_mro()
    }
    for body in bodies:
        for event in body.cells["__slots__"].definitions if body and "__slots__" in body.cells else ():
            refactoring[event.frame.file].remove_statement(event.statement)
    return refactoring.build_program()


def remove_graph_deletions(program: Program, trace: Trace) -> Program:
    """Remove each `del` of a tensor or a model, which only released a reference to the graph."""
    targets: dict[tuple[SourceFile, ast.stmt], set[ast.AST]] = {}
    for mark in trace.get_records(Mark):
        if mark.detail == "deleted graph object":
            targets.setdefault((mark.frame.file, get_enclosing_statement(mark.frame.file, mark.node)), set()).add(
                mark.node
            )
    if not targets:
        return program
    refactoring = Refactoring(program)
    for (file, statement), removed in targets.items():
        assert isinstance(statement, ast.Delete)
        elements = (element for target in statement.targets for element in getattr(target, "elts", [target]))
        if remaining := [refactoring[file].render_node(element) for element in elements if element not in removed]:
            refactoring[file].replace_statement(statement, f"del {', '.join(remaining)}")
        else:
            refactoring[file].remove_statement(statement)
    return refactoring.build_program()
