"""`with` and `try` statements, whose cleanup code runs however control leaves them."""

import ast
from collections.abc import Callable
from functools import partial

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.expressions import ExpressionInterpreter
from tfmigrate.analysis.interpreter.store import Arguments, MissingName, PathTerminated, StoreChanges
from tfmigrate.analysis.interpreter.trace import Write
from tfmigrate.analysis.interpreter.values import (
    Binding,
    Frame,
    GraphNode,
    HeapObject,
    UnknownPythonValue,
    Value,
    get_members,
    get_options,
    join_values,
)

_MISSING_NAME_EXCEPTIONS = {"AttributeError", "ImportError", "Exception", "BaseException", "ModuleNotFoundError"}
_MAY_RAISE = (ast.Call, ast.Raise, ast.Subscript, ast.alias, ast.BinOp, ast.Assert, ast.Delete, ast.Yield)


class CleanupBlockInterpreter(ExpressionInterpreter):
    def execute_with(self, statement: ast.With, item_index: int = 0) -> None:
        if item_index == len(statement.items):
            self.execute_block(statement.body)
            return
        item, depth = statement.items[item_index], len(self.contexts)
        manager = self.evaluate_expression(item.context_expr)

        def execute_body() -> None:
            entered = self._enter_context(manager)
            if item.optional_vars:
                self.assign_target(item.optional_vars, entered)
            body = partial(self.execute_with, statement, item_index + 1)
            self._execute_suppressed(body) if any(map(self._can_suppress, get_options(manager))) else body()

        try:
            self._execute_with_cleanup(execute_body, lambda: self.map_options(self._exit_context, manager))
        finally:
            for context in (context for context in self.contexts[depth:] if context in get_options(manager)):
                self._record_scope_boundary(context)
            del self.contexts[depth:]

    def _enter_context(self, manager: Value) -> Value:
        for option in get_options(manager):
            if isinstance(option, GraphNode):
                self.contexts.append(option)
                self._record_scope_boundary(option)
                self.record_mark("call", "with", option)
                self._reenter_suspended_contexts(option)
        return self.map_options(self._get_entered_value, manager)

    def _get_entered_value(self, manager: Value) -> Value:
        if isinstance(manager, GraphNode) and manager.kind == "context":
            arguments = manager.arguments
            return (
                join_values(get_members(arguments["yielded"]))
                if "yielded" in arguments
                else arguments.get(manager.api, manager)
            )
        enter = self.find_method(manager, "__enter__")
        return self.call_value(enter, Arguments([])) if enter else manager

    def _reenter_suspended_contexts(self, manager: GraphNode) -> None:
        """Reenter the `with` blocks around the `yield` of `manager`, which also enclose the managed body."""
        frame = self.suspended_frames.get(manager)
        for context in (context for _, contexts in (frame.suspensions if frame else ()) for context in contexts):
            self.contexts.append(context)
            if context.api == "tf.control_dependencies":
                self.record_mark("call", "with", context)

    def _exit_context(self, manager: Value) -> None:
        if isinstance(manager, GraphNode) and (frame := self.suspended_frames.get(manager)):
            paths = (partial(self._execute_continuation, frame, statement) for statement, _ in frame.suspensions)
            self.resume_frame(frame, partial(self.join_branches, *paths))
        elif method := self.find_method(manager, "__exit__"):
            self.call_value(method, Arguments([], variadic=UnknownPythonValue(self.execution)))
        elif isinstance(manager, UnknownPythonValue):
            manager.is_closed = True
            self.mutate_value(manager, self.execution.statement)

    def _execute_continuation(self, frame: Frame, statement: ast.AST) -> None:
        """Interpret what follows `statement` in the function of `frame`."""
        while statement is not frame.node and (parent := frame.file.get_parent(statement)):
            for block in (getattr(parent, name, []) for name in ("body", "orelse", "finalbody")):
                if statement in block:
                    self.execute_block(block[block.index(statement) + 1 :])
            if isinstance(parent, ast.Try) and statement in parent.body:
                handlers = (partial(self._execute_handler, handler, is_guarded=False) for handler in parent.handlers)
                endings = partial(self.join_branches, partial(self.execute_block, parent.orelse), *handlers)
                self._execute_with_cleanup(endings, partial(self.execute_block, parent.finalbody))
            statement = parent

    def _record_scope_boundary(self, context: GraphNode) -> None:
        if context.kind == "scope" or context.api in ("contextmanager", "graph"):
            self.record_mark(
                "name scope" if context.api == "tf.name_scope" else "scope", "cross", node=self.execution.statement
            )

    def _can_suppress(self, manager: Value) -> bool:
        if isinstance(manager, GraphNode):
            frame = self.suspended_frames.get(manager)
            return frame is not None and any(isinstance(node, ast.ExceptHandler) for node in ast.walk(frame.node))
        if isinstance(manager, UnknownPythonValue):
            return is_in_category(manager.origin, "suppresses exceptions")
        definition = getattr(getattr(self.find_method(manager, "__exit__"), "function", None), "node", None)
        returned = (node.value for node in ast.walk(definition or ast.Pass()) if isinstance(node, ast.Return))
        return any(value and getattr(value, "value", True) for value in returned)

    def _execute_suppressed(self, body: Callable[[], None]) -> None:
        """Interpret `body`, and continue from any point in it."""
        start = len(self.log)
        self.join_branches(body, lambda: self.merge_paths([{}, self._join_writes_since(start)], start))

    def _execute_with_cleanup(self, body: Callable[[], object], cleanup: Callable[[], object]) -> None:
        pending_paths = [self.frame.exits, *(jump_paths for _, _, jump_paths in self.jumps)]
        path_counts = [len(paths) for paths in pending_paths]
        suspension_count = len(self.frame.suspensions)
        termination = None
        try:
            body()
        except PathTerminated as error:
            termination = error
        if len(self.frame.suspensions) == suspension_count:  # a `yield` postpones the cleanup
            undo_index = len(self.undo_log)
            cleanup()
            previous = {(holder, name): binding for holder, name, binding in reversed(self.undo_log[undo_index:])}
            for path in (
                path for paths, count in zip(pending_paths, path_counts, strict=True) for path in paths[count:]
            ):
                for key, binding in self.get_changes_since(undo_index).items():
                    path[key] = binding if termination else _join_bindings(path.get(key, previous[key]), binding)
        if termination:
            raise termination

    def execute_try(self, statement: ast.Try) -> None:
        self._execute_with_cleanup(
            partial(self._execute_handled, statement), partial(self.execute_block, statement.finalbody)
        )

    def _execute_handled(self, statement: ast.Try) -> None:
        caught = {getattr(name, "id", "") for h in statement.handlers if h.type for name in ast.walk(h.type)}
        is_guard = bool(caught & _MISSING_NAME_EXCEPTIONS) or any(
            handler.type is None for handler in statement.handlers
        )
        undo_index, start, unbound_count = len(self.undo_log), len(self.log), len(self.unbound_reads)
        suspension_count, is_name_missing = len(self.frame.suspensions), False
        path_changes: list[StoreChanges] = []
        try:
            self._execute_guarded(statement.body, is_guarded=is_guard)
            self.execute_block(statement.orelse)
            path_changes.append(self.get_changes_since(undo_index))
        except MissingName:
            is_name_missing = True
        except PathTerminated:
            if len(self.frame.suspensions) > suspension_count:
                raise
        may_raise = not path_changes or len(self.unbound_reads) > unbound_count
        may_raise |= any(isinstance(node, _MAY_RAISE) for inner in statement.body for node in ast.walk(inner))
        interrupted = self._join_writes_since(start) if statement.handlers else {}
        for handler in statement.handlers if may_raise else ():
            self.rollback_store(undo_index)
            self.merge_paths([{}, interrupted], start)
            try:
                self._execute_handler(handler, is_guarded=is_guard and not is_name_missing)
                path_changes.append(self.get_changes_since(undo_index))
            except PathTerminated:
                pass
        if not path_changes:
            raise PathTerminated
        self.rollback_store(undo_index)
        self.merge_paths(path_changes, start)

    def _execute_handler(self, handler: ast.ExceptHandler, *, is_guarded: bool) -> None:
        if handler.name:
            self.write_cell(
                self.find_owner_frame(handler.name, is_write=True), handler.name, UnknownPythonValue(self.execution)
            )
        self._execute_guarded(handler.body, is_guarded=is_guarded)

    def _execute_guarded(self, block: list[ast.stmt], *, is_guarded: bool) -> None:
        self.guard_depth += is_guarded
        try:
            self.execute_block(block)
        finally:
            self.guard_depth -= is_guarded

    def _join_writes_since(self, start: int) -> StoreChanges:
        """Return every binding that a cell has had since log index `start`, as an exception may expose any of them."""
        writes: dict[tuple[HeapObject, str], list[Write]] = {}
        for record in self.log[start:]:
            if type(record) is Write and not _is_finished_call(record.location.heap_object, start):
                writes.setdefault(record.location, []).append(record)
        return {
            location: Binding(
                join_values(write.value for write in group), frozenset(write.execution for write in group)
            )
            for location, group in writes.items()
        }


def _is_finished_call(holder: HeapObject, start: int) -> bool:
    return isinstance(holder, Frame) and not holder.is_older_than(start)


def _join_bindings(first: Binding | None, second: Binding | None) -> Binding | None:
    if first is None or second is None:
        return first or second
    return Binding(
        join_values([first.value, second.value]),
        first.definitions | second.definitions,
        first.certain and second.certain,
    )
