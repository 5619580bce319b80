"""Removes sessions, graphs and their configuration from the calls into TensorFlow."""

import ast
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis import api
from tfmigrate.analysis.interpreter.expressions import is_runtime_object
from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark, Trace, Write
from tfmigrate.analysis.interpreter.values import RUNTIME_KINDS, External, ExternalMethod, GraphNode, Value, get_options
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.fragments import SourceFragment, create_line
from tfmigrate.lift.syntax import get_enclosing_statement, get_name_hint, is_within
from tfmigrate.lift.training.session_settings import get_assigned_field
from tfmigrate.source.edits import Operand
from tfmigrate.source.file import SourceFile

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_FORMATTING_FUNCTIONS = ("print", "pprint", "str", "repr", "format", "debug", "info", "warning")


class SessionRemover:
    """Removes the runtime objects. With multiple graphs, each graph remains as a variable scope tree."""

    def __init__(self, graph: GraphAnalysis, edits: LiftEdits, *, has_multiple_graphs: bool) -> None:
        self.graph, self.edits, self.has_multiple_graphs = graph, edits, has_multiple_graphs
        self.marks = {mark.node: mark for mark in graph.get_marks("call", "runtime")}
        self.creation_sites: dict[ast.expr, tuple[SourceFile, str]] = {}  # each with the label that replaces it
        self.unwrapped_items: dict[ast.withitem, SourceFile] = {}
        for run in graph.runs:
            assert isinstance(run.call.func, ast.Attribute)
            operands = [*run.call.args, *(keyword.value for keyword in run.call.keywords), run.call.func.value]
            edits.removed_nodes.update(part for part in operands if part in self.marks)
        self._remove_obsolete_calls()
        for mark in self.marks.values():
            _check_config_use(mark, graph.trace)
        for node, mark in self.marks.items():
            file = mark.frame.file
            if (
                isinstance(node, ast.expr)
                and not is_within(file, node, edits.removed_nodes)
                and not self._is_constructor_operand(file, node)
            ):
                self._rewrite_use(node, mark)

    def is_removed_value(self, value: Value) -> bool:
        return is_runtime_object(value) and not (self.has_multiple_graphs and _is_graph(value))

    def _is_constructor_operand(self, file: SourceFile, node: ast.expr) -> bool:
        """Return whether `node` is only an operand in the creation of another session, graph or configuration."""
        parent = file.get_parent(node)
        if isinstance(parent, ast.keyword | ast.Attribute) and parent not in self.marks:
            parent = file.get_parent(parent)
        if parent not in self.marks or isinstance(parent, ast.BoolOp | ast.IfExp):
            return False
        callees = self.graph.trace.callees.get(parent, ()) if isinstance(parent, ast.Call) else ()
        return all(map(_is_tensorflow, callees))

    def _remove_obsolete_calls(self) -> None:
        for mark in self.graph.get_marks("call", "pointless", "reset_default_graph"):
            file, statement = mark.frame.file, get_enclosing_statement(mark.frame.file, mark.node)
            assert isinstance(mark.node, ast.Call)
            self.edits.removed_nodes.add(mark.node)
            if mark.detail != "pointless" and self.has_multiple_graphs:
                self.edits.replace_node(file, mark.node, "tf2_support.reset_variables()")
            elif isinstance(statement, ast.Expr) and statement.value is mark.node:
                self.edits.removed_statements[statement] = file
            else:
                self.edits.replace_node(file, mark.node, "None")

    def _rewrite_use(self, node: ast.expr, mark: Mark) -> None:
        file, value = mark.frame.file, mark.values[0]
        parent = file.get_parent(node)
        call = file.get_parent(parent) if isinstance(parent, ast.keyword) and parent else parent
        if get_assigned_field(mark):
            self.edits.removed_statements[get_enclosing_statement(file, node)] = file
        elif isinstance(parent, ast.Attribute):
            self.edits.removed_nodes.add(node)  # its other uses have marks of their own
        elif isinstance(call, ast.Call) and all(map(_is_tensorflow, self.graph.trace.callees[call])):
            self.edits.removed_nodes.add(node)
            key = parent.arg if isinstance(parent, ast.keyword) and parent.arg else call.args.index(node)
            self.edits.add_edit(file, partial(_drop_argument, call, key))
        elif self.has_multiple_graphs and self._try_keep_graph(node, value, file):
            return
        elif isinstance(parent, ast.withitem):
            self.unwrapped_items[parent] = file
            statement = get_enclosing_statement(file, node)
            is_first_item = isinstance(statement, ast.With) and statement.items[0] is parent
            if is_first_item and node in self._find_calls_with_effects(node):
                self.edits.insert_lines(file, statement, [create_line(SourceFragment(file, node))], after=False)
            else:
                self._check_removable(node, mark)
                self.edits.removed_nodes.add(node)
        elif isinstance(node, ast.Call | ast.Attribute) and self._is_creation_site(node, mark):
            self._check_removable(node, mark)
            self.creation_sites[node] = (
                file,
                next((option.kind for option in get_options(value) if isinstance(option, GraphNode)), ""),
            )

    def _check_removable(self, node: ast.expr, mark: Mark) -> None:
        for call in self._find_calls_with_effects(node)[:1]:
            message = (
                f"`{ast.unparse(call.func)}` has side effects, and is called in an expression that TF2 has no use for"
            )
            raise LiftError(mark.frame, call, message, "Assign its result to a variable first.")

    def _find_calls_with_effects(self, node: ast.expr) -> list[ast.Call]:
        """Return the calls of project functions in `node` that do more than create a session or its settings."""
        trace, effectful_calls = self.graph.trace, []
        calls = {inner for inner in ast.walk(node) if isinstance(inner, ast.Call)}
        for frame in (frame for frame in trace.frames if frame.call in calls) if calls else ():
            is_impure = any(mark.kind == "impure" for mark in trace.get_records(Mark, frame.start, frame.end))
            builds_graph = any(
                created.kind not in RUNTIME_KINDS for created in trace.get_records(GraphNode, frame.start, frame.end)
            )
            allocations = (
                write.location.heap_object.birth
                for write in trace.get_records(Write, frame.start, frame.end)
                if write.location.heap_object is not write.frame
            )
            mutates = any(birth is None or birth.start < frame.start for birth in allocations)
            if frame.call and (is_impure or builds_graph or mutates):
                effectful_calls.append(frame.call)
        return effectful_calls

    def _is_creation_site(self, node: ast.expr, mark: Mark) -> bool:
        return any(isinstance(option, GraphNode) and option.site is node for option in get_options(mark.values[0]))

    def _try_keep_graph(self, node: ast.expr, value: Value, file: SourceFile) -> bool:
        if _is_graph(value):
            self._rewrite_as_scope(node, file)
            return True
        graph = get_call_argument(node, 1, "graph") if isinstance(node, ast.Call) else None
        if graph is None or graph not in self.marks:
            return False
        item = file.get_parent(node)
        if not isinstance(item, ast.withitem):
            return False
        self._rewrite_as_scope(graph, file)
        self.edits.removed_nodes.update(part for part in ast.iter_child_nodes(node) if graph not in ast.walk(part))
        self.edits.replace_node(file, node, Operand(graph), ".as_default()")
        return True

    def _rewrite_as_scope(self, node: ast.expr, file: SourceFile) -> None:
        for inner in (inner for inner in ast.walk(node) if isinstance(inner, ast.expr) and inner in self.marks):
            value = self.marks[inner].values[0]
            if isinstance(value, GraphNode) and value.site is inner and value.kind == "graph":
                if isinstance(inner, ast.Attribute):
                    raise LiftError(
                        value.frame,
                        inner,
                        "which of several graphs this is cannot be followed",
                        "Keep the graph in a variable.",
                    )
                self.edits.replace_node(
                    file, inner, "tf2_support.Scope()" if value.api == "Graph" else "tf2_support.current_root()"
                )


def _check_config_use(mark: Mark, trace: Trace) -> None:
    """Raise `LiftError` for a read of a `ConfigProto` field or of its text, because the result has no such object."""
    node, parent = mark.node, mark.frame.file.get_parent(mark.node)
    is_config = any(isinstance(option, GraphNode) and option.kind == "config" for option in get_options(mark.values[0]))
    callee = get_name_hint(parent.func) if isinstance(parent, ast.Call) and parent.func is not node else ""
    if is_config and (callee in _FORMATTING_FUNCTIONS or isinstance(parent, ast.FormattedValue | ast.BinOp)):
        message = f"`{ast.unparse(node)}` is formatted as text, and TF2 has no ConfigProto"
        raise LiftError(mark.frame, node, message, "Print the individual values instead.")
    if not isinstance(node, ast.Attribute) or get_assigned_field(mark) or isinstance(parent, ast.Attribute):
        return
    owners = (option for value in trace.values.get(node.value, ()) for option in get_options(value))
    is_field = any(isinstance(owner, GraphNode) and owner.kind == "config" for owner in owners)
    if is_field and not node.attr.endswith("_options"):
        message = f"`{ast.unparse(node)}` reads a session setting, and TF2 has no ConfigProto"
        raise LiftError(mark.frame, node, message, "Keep the value in a variable of its own.")


def _is_graph(value: Value) -> bool:
    return any(isinstance(o, GraphNode) and "graph" in (o.kind, o.api) for o in get_options(value))


def _is_tensorflow(callee: Value) -> bool:
    if isinstance(callee, External):
        return api.is_tensorflow(callee.name) or callee.name.startswith("tfsnippet.")
    return isinstance(callee, ExternalMethod) and isinstance(callee.receiver, GraphNode)


def _drop_argument(call: ast.Call, key: int | str, editor: Editor) -> None:
    editor.edit_call(call, drop=[key])
