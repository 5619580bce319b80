"""Replaces each lookup of a tensor by its literal name with a Python name for that tensor."""

import ast

from tfmigrate.analysis.interpreter.trace import Blocker, Mark, Trace
from tfmigrate.analysis.interpreter.values import Frame, GraphNode, Value
from tfmigrate.analysis.project import Program
from tfmigrate.lift.refactoring import Refactoring


def replace_name_lookups(program: Program, trace: Trace) -> Program | Blocker:
    marks = [mark for mark in trace.get_records(Mark) if mark.detail == "by name"]
    if not marks:
        return program
    refactoring, names = Refactoring(program), dict[ast.AST, str]()
    for mark in {mark.node: mark for mark in marks}.values():
        node = mark.values[0]
        assert isinstance(node, GraphNode) and isinstance(mark.node, ast.expr) and isinstance(node.site, ast.expr)
        references = {
            find_reference(other.values[0], other.frame, other.trace_index)
            for other in marks
            if other.node is mark.node
        }
        name = references.pop() if len(references) == 1 else None
        if name is None and node.frame not in mark.frame.get_visible_frames():
            message = "this finds by name a tensor that another function made"
            return Blocker(mark.frame.file, mark.node, message, "Return the tensor from there, and use that.")
        if name is None and node.site not in names:
            label = str(getattr(node.arguments["name"], "value", ""))
            names[node.site] = refactoring.allocate_name([label, "named_tensor"])
            _assign_to_name(refactoring, node.frame, node.site, names[node.site])
        refactoring[mark.frame.file].replace_expression(mark.node, name or names[node.site])
    return refactoring.build_program()


def find_reference(value: Value, frame: Frame, trace_index: int) -> str | None:
    """Return a name or an attribute of `self` that holds `value` in `frame` at `trace_index`."""
    receiver = frame.receiver if "self" in frame.local_names else None
    namespaces = [("", frame), ("self.", receiver), ("", frame.module)]
    for prefix, heap_object in namespaces:
        for name in heap_object.history if heap_object else ():
            binding = heap_object.get_binding_at(name, trace_index) if heap_object else None
            is_shadowed = heap_object is frame.module and name in frame.local_names
            if binding and binding.value is value and not is_shadowed:
                return prefix + name
    return None


def _assign_to_name(refactoring: Refactoring, frame: Frame, call: ast.expr, name: str) -> None:
    editor, statement = refactoring[frame.file], frame.file.get_parent(call)
    if isinstance(statement, ast.Expr):
        editor.replace_statement(statement, f"{name} = {editor.render_node(call)}")
    else:
        refactoring.hoist_expression(frame.file, call, name)
