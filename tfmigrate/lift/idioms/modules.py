"""Lets a class that holds variables derive from tf.Module, so that a checkpoint can follow its objects."""

import ast
import re

from tfmigrate.analysis.interpreter.syntax import find_local_names
from tfmigrate.analysis.interpreter.trace import Write
from tfmigrate.analysis.interpreter.values import (
    ClassValue,
    Const,
    External,
    GraphNode,
    Instance,
    MappingValue,
    SequenceValue,
    UnionValue,
    Value,
    find_graph_nodes,
    walk_value,
)
from tfmigrate.analysis.project import Program
from tfmigrate.lift.idioms.classes import MODULE_ATTRIBUTES
from tfmigrate.lift.idioms.stock import has_tf
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.refactoring import Refactoring

_PRIVATE = ("_name", "_name_scope", "_scope_name", "_flatten")


def with_module_classes(lifting: LiftPipeline) -> Program:
    """Only where every variable is made once, outside the tree, and so nothing would be left untracked."""
    graph, by_class = lifting.graph, dict[ClassValue, list[Instance]]()
    made = graph.get_marks("variables")
    if graph.variable_names_observed or graph.get_marks("call", "keras") or any(m.detail != "plain" for m in made):
        return lifting.program
    if any(lifting.partition.statement_at[mark.trace_index] for mark in made):
        return lifting.program
    for instance in lifting.trace.instances:
        by_class.setdefault(instance.cls, []).append(instance)
    classes = [cls for cls, found in by_class.items() if _can_derive(lifting, cls) and _holds_plainly(lifting, found)]
    if not classes:
        return lifting.program
    refactoring = Refactoring(lifting.program)
    for node, file in {cls.node: cls.body.file for cls in classes if cls.node and cls.body}.items():
        editor, constructor = refactoring[file], _constructor(node)
        assert constructor is not None
        editor.insert_before(constructor.body[ast.get_docstring(constructor) is not None], "super().__init__()")
        if node.bases:
            editor.replace_expression(node.bases[0], "tf.Module")
        else:
            header = re.compile(rf"^(class\s+{node.name})\s*(\(\s*\))?", re.M)
            editor.replace_statement(node, header.sub(r"\1(tf.Module)", editor.render_node(node), count=1))
    return refactoring.build_program()


def _constructor(node: ast.ClassDef) -> ast.FunctionDef | None:
    return next((item for item in node.body if isinstance(item, ast.FunctionDef) and item.name == "__init__"), None)


def _can_derive(lifting: LiftPipeline, cls: ClassValue) -> bool:
    node, program = cls.node, lifting.program
    if not (node and cls.body and _constructor(node) and has_tf(program, cls.body.file)):
        return False
    if node.decorator_list or node.keywords or [ast.unparse(base) for base in node.bases] not in ([], ["object"]):
        return False
    # The lift may keep any local name on the object.
    words = {name for inner in ast.walk(node) if isinstance(inner, ast.FunctionDef) for name in find_local_names(inner)}
    words |= {
        target.attr
        for file in program.files
        for target in file.find_nodes(ast.Attribute)
        if isinstance(target.ctx, ast.Store)
    }
    special = {name for name in find_local_names(node) if name.startswith("__")} - {"__init__", "__call__"}
    bases = (base for file in program.files for other in file.find_nodes(ast.ClassDef) for base in other.bases)
    looks_inside = ("__dict__", "vars(", "pickle")
    return (
        (words | find_local_names(node)).isdisjoint({*MODULE_ATTRIBUTES, *_PRIVATE})
        and not special
        and re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", node.name) is not None
        and not any(ast.unparse(base).rpartition(".")[2] == node.name for base in bases)
        and not any(word in file.text for file in program.files for word in looks_inside)
        and "super(" not in ast.unparse(node)
    )


def _holds_plainly(lifting: LiftPipeline, instances: list[Instance]) -> bool:
    """tf.Module puts a wrapper around each list and dict that it is given."""
    writes = [write for write in lifting.trace.get_records(Write) if write.location.heap_object in instances]
    has_variables = any(node.kind == "variable" for write in writes for node in find_graph_nodes(write.value))
    inputs = (
        u.read.value
        for unit in lifting.partition.moved_statements
        if unit.frame.receiver in instances
        for u in unit.uses
    )
    return (
        has_variables
        and all(_is_plain(write.value, write) for write in writes)
        and not any(isinstance(inner, MappingValue) for value in inputs for inner in walk_value(value))
    )


def _is_plain(value: Value, write: Write) -> bool:
    if isinstance(value, SequenceValue):  # a list that is written out in the assignment has no other name
        inside = list(walk_value(value))[1:]
        return value.birth is write.execution and all(
            isinstance(item, GraphNode | Const | UnionValue) for item in inside
        )
    is_module = isinstance(value, Instance) and value.cls.is_derived_from("tf.Module")
    return is_module or isinstance(value, GraphNode | Const | External)
