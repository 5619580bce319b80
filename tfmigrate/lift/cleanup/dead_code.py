"""Eliminates the assignments, parameters, imports and blocks that only forwarded sessions and tensors."""

import ast
from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis.interpreter.syntax import get_call_argument, get_parameter_names
from tfmigrate.analysis.interpreter.trace import Location, Read, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    Frame,
    GraphNode,
    HeapObject,
    StatementExecution,
    Value,
    find_graph_nodes,
    get_options,
    is_none,
)
from tfmigrate.lift.cleanup.session_removal import SessionRemover
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.fragments import create_line
from tfmigrate.lift.planning.access_paths import AccessPathResolver
from tfmigrate.lift.planning.live_out import LiveOutAnalysis
from tfmigrate.lift.syntax import is_copy_statement, is_side_effect_free, iter_ancestors
from tfmigrate.source.file import SourceFile

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

Parameter = tuple[ast.FunctionDef, str]
CallArgument = tuple[SourceFile, ast.Call, int | str, ast.expr]


class DeadCodeEliminator:
    def __init__(
        self,
        resolver: AccessPathResolver,
        session_remover: SessionRemover,
        live_outs: LiveOutAnalysis,
        edits: LiftEdits,
        live_reads: list[Read],
    ) -> None:
        self.resolver, self.partition, self.trace = resolver, resolver.partition, resolver.partition.trace
        self.session_remover, self.live_outs, self.edits = session_remover, live_outs, edits
        self._writes: dict[ast.AST, list[Write]] = defaultdict(list)
        self._parameters: dict[Parameter, list[Write]] = defaultdict(list)
        for write in (w for w in self.trace.get_records(Write) if not self.partition.statement_at[w.trace_index]):
            if isinstance(write.node, ast.arg) and isinstance(write.frame.node, ast.FunctionDef):
                self._parameters[write.frame.node, write.node.arg].append(write)
            elif write.frame is write.execution.frame:
                self._writes[write.execution.statement].append(write)
        self._files = {event.statement: event.frame.file for event in self.trace.get_records(StatementExecution)}
        self._fold_session_conditions()
        self.dead_statements = {
            s for s in self._writes if isinstance(s, ast.stmt) and self._is_forwarding_statement(s)
        } - set(edits.removed_statements)
        self.dead_parameters = {
            key: passed for key in self._parameters if (passed := self._find_removable_arguments(key)) is not None
        }
        self._live_reads = [
            *live_reads,
            *(r for r in self.trace.get_records(Read) if r.execution.statement in live_outs.duplicated_statements),
        ]
        self._reads = [read for read in self.partition.residual_reads if read.location.name != CONTENT]
        self.live_definitions: set[tuple[Location, StatementExecution]] = set()
        while self._propagate_liveness():
            pass

    def _is_eliminated_value(self, value: Value, trace_index: int) -> bool:
        nodes = find_graph_nodes(value, trace_index)
        only_initializes = bool(nodes) and set(nodes) <= self.partition.graph.initializers
        return (
            self.session_remover.is_removed_value(value)
            or self.partition.is_trace_time(value, trace_index)
            or only_initializes
        )

    def _fold_session_conditions(self) -> None:
        """Fold each condition such as `if sess is None:`, which is constant once no caller passes a session."""
        for statement, file in self._files.items():
            if isinstance(statement, ast.If) and (outcomes := self.trace.condition_results.get(statement.test)) in (
                {True},
                {False},
            ):
                tests_session = any(node in self.session_remover.marks for node in ast.walk(statement.test))
                if (
                    tests_session
                    and is_side_effect_free(statement.test)
                    and sum(isinstance(n, ast.Name) for n in ast.walk(statement.test)) == 1
                ):
                    taken_branch = statement.body if outcomes == {True} else statement.orelse
                    self.edits.removed_nodes.update(
                        [statement.test, *(s for s in (*statement.body, *statement.orelse) if s not in taken_branch)]
                    )
                    self.edits.add_edit(file, partial(_keep_branch, statement, taken_branch))

    def _is_forwarding_statement(self, statement: ast.stmt) -> bool:
        writes = self._writes[statement]
        if any(write in graph_input.writes for write in writes for graph_input in self.partition.inputs.all_inputs):
            return False
        initializers = {node.site for node in self.partition.graph.initializers}
        pure_calls = {
            node for creation in (*self.session_remover.creation_sites, *initializers) for node in ast.walk(creation)
        }
        if not is_copy_statement(statement, pure_calls) or any(
            isinstance(w.value, GraphNode) and w.value.kind == "placeholder" and w.value.execution is w.execution
            for w in writes
        ):
            return False
        containers = (own_write.value for own_write in writes if isinstance(own_write.value, HeapObject))
        later = (
            write
            for container in containers
            for write in self.partition.writes_by_location.get(Location(container, CONTENT), ())
        )
        is_none_initialization = all(
            is_none(write.value)
            and any(
                self._is_eliminated_value(w.value, w.trace_index)
                for w in self.partition.writes_by_location[write.location]
            )
            for write in writes
        )
        return is_none_initialization or any(
            self._is_eliminated_value(write.value, write.trace_index) for write in (*writes, *later)
        )

    def _find_removable_arguments(self, key: Parameter) -> list[CallArgument] | None:
        """Return each caller's argument for the parameter `key` if it only forwards eliminated values, or else None."""
        function, name = key
        writes = self._parameters[key]
        values = [
            (option, write.trace_index)
            for write in writes
            for option in get_options(write.value)
            if not is_none(option)
        ]
        if not values or not all(self._is_eliminated_value(*value) for value in values):
            return None
        frames = [frame for frame in self.trace.frames if frame.node is function]
        if len(frames) != len(writes) or self._has_unreached_use(function, name):
            return None
        all_arguments: list[CallArgument] = []
        for frame in (frame for frame in frames if frame.birth not in self.trace.synthetic_calls):
            call = frame.call
            if not call or not frame.calling_frame or not self.resolver.is_called_directly(frame):
                return None
            siblings = {other.node for other in self.trace.frames if other.call is call and other.calling_frame}
            if any(name not in get_parameter_names(other) for other in siblings if isinstance(other, ast.FunctionDef)):
                return None
            if (arguments := _find_call_arguments(frame, call, function, name)) is None:
                return None
            all_arguments += arguments
        return all_arguments if not self._has_unknown_callers(function) else None

    def _has_unreached_use(self, function: ast.FunctionDef, name: str) -> bool:
        file = self._files[function]
        read = {read.node for read in self.trace.get_records(Read) if read.location.name == name}
        loads = (
            n for n in ast.walk(function) if isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Load)
        )
        return any(
            node not in read and self.edits.removed_nodes.isdisjoint(iter_ancestors(file, node)) for node in loads
        )

    def _has_unknown_callers(self, function: ast.FunctionDef) -> bool:
        owner = self._files[function].get_parent(function)
        name = owner.name if function.name == "__init__" and isinstance(owner, ast.ClassDef) else function.name
        calls = (
            call
            for file in set(self._files.values())
            for call in file.find_nodes(ast.Call)
            if call not in self.trace.callees
        )
        return any(name in (getattr(call.func, "id", None), getattr(call.func, "attr", None)) for call in calls)

    def is_removed(self, file: SourceFile, node: ast.AST | None) -> bool:
        return any(outer in self._removed_nodes for outer in iter_ancestors(file, node))

    def _propagate_liveness(self) -> bool:
        dropped_arguments = {expr for arguments in self.dead_parameters.values() for *_, expr in arguments}
        labelled = {live_out.expr for live_out in self.live_outs.labels}
        self._removed_nodes = {
            *self.edits.removed_nodes,
            *self.edits.removed_statements,
            *self.dead_statements,
            *dropped_arguments,
            *self.session_remover.creation_sites,
            *labelled,
        }
        self._removed_nodes |= self._find_empty_blocks()
        reads = [
            read for read in self._reads if not self.is_removed(read.frame.file, read.node or read.execution.statement)
        ]
        reads = [read for read in reads if not isinstance(read.execution.statement, ast.ImportFrom)]
        self.live_definitions = {
            (read.location, event) for read in (*reads, *self._live_reads) for event in read.binding.definitions
        }
        self.live_definitions |= {
            (location, write.execution)
            for location in self.resolver.used
            for write in self.partition.writes_by_location.get(location, ())
        }
        imported = [
            r for r in self._reads if isinstance(r.execution.statement, ast.ImportFrom) and self._is_import_needed(r)
        ]
        self.live_definitions |= {(read.location, event) for read in imported for event in read.binding.definitions}
        live_statements = {s for s in self.dead_statements if any(self._is_live(write) for write in self._writes[s])}
        live_parameters = {
            key
            for key in self.dead_parameters
            if any((w.location, w.execution) in self.live_definitions for w in self._parameters[key])
        }
        live_parameters |= {
            key
            for key, arguments in self.dead_parameters.items()
            if not all(self._is_droppable(expr) for *_, expr in arguments)
        }
        live_parameters |= {key for key in self.dead_parameters if self._has_live_override(key)}
        self.dead_statements -= live_statements
        self.dead_parameters = {
            key: arguments for key, arguments in self.dead_parameters.items() if key not in live_parameters
        }
        return bool(live_statements or live_parameters)

    def _has_live_override(self, key: Parameter) -> bool:
        """Return whether another method that the same call may reach keeps the parameter `key`."""
        calls = {call for _, call, _, _ in self.dead_parameters[key]}
        others = {
            frame.node for frame in self.trace.frames if frame.call in calls and isinstance(frame.node, ast.FunctionDef)
        }
        return any((other, key[1]) not in self.dead_parameters for other in others)

    def _is_droppable(self, expr: ast.expr) -> bool:
        return is_side_effect_free(
            expr, {node for creation in self.session_remover.creation_sites for node in ast.walk(creation)}
        )

    def _is_import_needed(self, read: Read) -> bool:
        writes = (write for write in self._writes[read.execution.statement] if write.value is read.value)
        return any((write.location, write.execution) in self.live_definitions for write in writes)

    def _is_live(self, write: Write) -> bool:
        heap_object, name = write.location
        if name != CONTENT:
            return (write.location, write.execution) in self.live_definitions
        return heap_object.birth is None or heap_object.birth.statement not in self.dead_statements

    def _find_empty_blocks(self) -> set[ast.AST]:
        """Return the blocks whose statements are all removed."""
        removed: set[ast.AST] = {*self.edits.removed_statements, *self.dead_statements}
        blocks = [s for s in self._files if isinstance(s, ast.If | ast.With | ast.Try | ast.For) and s not in removed]
        empty_blocks: set[ast.AST] = set()
        for block in sorted(blocks, key=lambda block: -block.col_offset * 10**6 - block.lineno):
            inner = [
                s
                for part in (block, *getattr(block, "handlers", ()))
                for s in ast.iter_child_nodes(part)
                if isinstance(s, ast.stmt)
            ]
            if all(s in removed and s not in self.edits.anchors for s in inner) and self._has_removable_header(block):
                removed.add(block)
                empty_blocks.add(block)
        return empty_blocks

    def _has_removable_header(self, block: ast.stmt) -> bool:
        if isinstance(block, ast.With):
            return all(
                item in self.session_remover.unwrapped_items
                or (not item.optional_vars and item.context_expr in self.trace.values)
                for item in block.items
            )
        return isinstance(block, ast.Try) or (isinstance(block, ast.If) and is_side_effect_free(block.test))

    def apply(self) -> None:
        edits = self.edits
        for statement in (*self.dead_statements, *self._find_empty_blocks()):
            assert isinstance(statement, ast.stmt)
            edits.removed_statements[statement] = self._files[statement]
        for node, (file, label) in self.session_remover.creation_sites.items():
            edits.replace_node(file, node, f'"{label}"')
        for live_out, label in self.live_outs.labels.items():
            if live_out.expr:
                edits.replace_node(live_out.read.frame.file, live_out.expr, f'"{label}"')
        for item, file in self.session_remover.unwrapped_items.items():
            self._unwrap_with_item(item, file)
        for (function, name), arguments in self.dead_parameters.items():
            file = self._files[function]
            edits.add_edit(file, partial(_drop_parameter, function, name))
            edits.removed_nodes.update(
                node for node in ast.walk(function.args) if isinstance(node, ast.arg) and node.arg == name
            )
            for caller, call, key, expr in set(arguments):
                edits.removed_nodes.add(expr)
                edits.add_edit(caller, partial(_drop_argument, call, key))
        edits.removed_nodes.update(
            self.session_remover.creation_sites, (live_out.expr for live_out in self.live_outs.labels if live_out.expr)
        )

    def _unwrap_with_item(self, item: ast.withitem, file: SourceFile) -> None:
        statement = file.get_parent(item)
        assert isinstance(statement, ast.With)
        if statement not in self.edits.removed_statements:
            self.edits.add_edit(file, lambda editor: editor.unwrap_with(statement, [item]))
        writes = [write for write in self._writes[statement] if write.node is item.optional_vars]
        if item.optional_vars and any(self._is_live(write) for write in writes):
            self.edits.insert_lines(
                file, statement, [create_line(f'{ast.unparse(item.optional_vars)} = "session"')], after=False
            )
        elif item.optional_vars:
            self.edits.removed_nodes.add(item.optional_vars)

    def find_dead_imports(self) -> dict[tuple[SourceFile, ast.ImportFrom], dict[ast.alias, bool]]:
        """Map each import of a moved or removed name to whether the importer still needs a label for it."""
        dead_imports: dict[tuple[SourceFile, ast.ImportFrom], dict[ast.alias, bool]] = defaultdict(dict)
        for read in self._reads:
            statement = read.execution.statement
            version = self.partition.get_version(read)
            is_removed = (version and version not in self.live_outs.exports) or any(
                e.statement in self.dead_statements for e in read.binding.definitions
            )
            if isinstance(statement, ast.ImportFrom) and is_removed:
                for alias in (alias for alias in statement.names if alias.name == read.location.name):
                    dead_imports[read.frame.file, statement][alias] = self._is_import_needed(read)
        return dead_imports


def _find_call_arguments(
    frame: Frame, call: ast.Call, function: ast.FunctionDef, name: str
) -> list[CallArgument] | None:
    """Return the argument of `call` for the parameter `name`, or None if it may be in `*args` or `**kwargs`."""
    assert frame.calling_frame is not None
    file = frame.calling_frame.file
    if keyword := next((keyword for keyword in call.keywords if keyword.arg == name), None):
        return [(file, call, name, keyword.value)]
    positional = [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]
    index = positional.index(name) - frame.bound_argument_count if name in positional else len(call.args)
    if index >= 0 and (expr := get_call_argument(call, index)):
        return [(file, call, index, expr)]
    unpacks = any(isinstance(arg, ast.Starred) for arg in call.args) or not all(entry.arg for entry in call.keywords)
    return None if unpacks or index < 0 else []


def _keep_branch(statement: ast.If, branch: list[ast.stmt], editor: Editor) -> None:
    editor.keep_branch(statement, branch) if branch else editor.remove_statement(statement)


def _drop_parameter(function: ast.FunctionDef, name: str, editor: Editor) -> None:
    editor.edit_parameters(function, drop=[name])


def _drop_argument(call: ast.Call, key: int | str, editor: Editor) -> None:
    editor.edit_call(call, drop=[key])
