"""Decides what `Saver.save` does about the `.meta` file, for which a native program has no graph."""

import ast
import os
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark, Trace
from tfmigrate.analysis.interpreter.values import GraphNode, get_constant
from tfmigrate.analysis.meta_graphs import find_meta_file_uses
from tfmigrate.analysis.project import Program
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import LiftError

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_WRITE_META_GRAPH_INDEX = 5


def omit_meta_files(program: Program, graph: GraphAnalysis, edits: LiftEdits) -> None:
    """Pass `write_meta_graph=False` unless the project needs the file. Raise `LiftError` if it needs the contents."""
    saves = {mark.node: mark for mark in graph.get_marks("host", "save") if _writes_meta_file(mark, graph.trace)}
    if not saves:
        return
    uses = find_meta_file_uses(program)
    for call, mark in saves.items():
        if uses.readers:
            reader = os.path.relpath(uses.readers[0], mark.frame.file.path.parent)
            message = f"this call writes a `.meta` graph, which a native program cannot, and {reader} reads one"
            advice = (
                f"In {reader}, call the code that builds the model and restore it with a Saver. "
                "If it does not read this checkpoint, pass `write_meta_graph=False` here."
            )
            raise LiftError(mark.frame, call, message, advice)
        if not uses.needs_file and isinstance(call, ast.Call) and _is_direct_save(call, mark):
            flag = get_call_argument(call, _WRITE_META_GRAPH_INDEX, "write_meta_graph")
            if flag is None:
                edits.add_edit(mark.frame.file, partial(_append_argument, call))
            elif isinstance(flag, ast.Constant):
                edits.replace_node(mark.frame.file, flag, "False")


def _writes_meta_file(mark: Mark, trace: Trace) -> bool:
    saver = mark.values[0]
    if isinstance(saver, GraphNode) and saver.api == "VariableSaver":
        return bool(get_constant(saver.arguments.get("save_meta"), True))
    call = mark.node
    flag = get_call_argument(call, _WRITE_META_GRAPH_INDEX, "write_meta_graph") if isinstance(call, ast.Call) else None
    if isinstance(flag, ast.Constant):
        return bool(flag.value)
    values = trace.python_values.get(flag) if flag else None
    return not values or any(get_constant(value, True) or getattr(value, "setting", False) for value in values)


def _is_direct_save(call: ast.Call, mark: Mark) -> bool:
    """Return whether `call` is `saver.save(...)` on a `tf.train.Saver`, with no unpacked arguments."""
    saver = mark.values[0]
    unpacks = any(isinstance(operand, ast.Starred) for operand in call.args) or not all(
        operand.arg for operand in call.keywords
    )
    is_method_call = isinstance(call.func, ast.Attribute) and call.func.attr == "save"
    return is_method_call and isinstance(saver, GraphNode) and saver.api == "Saver" and not unpacks


def _append_argument(call: ast.Call, editor: Editor) -> None:
    editor.edit_call(call, append=["write_meta_graph=False"])
