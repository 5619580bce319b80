"""Interprets statements and modules."""

import ast
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tfmigrate.analysis import api
from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.cleanup_blocks import CleanupBlockInterpreter
from tfmigrate.analysis.interpreter.external_calls import make_view
from tfmigrate.analysis.interpreter.objects import STARRED
from tfmigrate.analysis.interpreter.store import (
    Arguments,
    MissingName,
    PathTerminated,
    StoreChanges,
    TraceLimitExceeded,
)
from tfmigrate.analysis.interpreter.syntax import FUNCTIONS, find_local_names, get_parameter_names
from tfmigrate.analysis.interpreter.values import (
    ClassValue,
    Const,
    External,
    Frame,
    FunctionValue,
    GraphNode,
    MappingValue,
    ModuleValue,
    SequenceValue,
    StatementExecution,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_options,
)
from tfmigrate.source.file import SourceFile

_MAX_RECORDS = 1_500_000


class Interpreter(CleanupBlockInterpreter):
    def load_module(self, file: SourceFile) -> Frame:
        if file in self.modules:
            return self.modules[file]
        frame = self.modules[file] = Frame(None, file=file, node=file.tree, start=len(self.log))
        self.trace.frames.append(frame)
        saved_state, undo_index = (self.frame, self.guard_depth), len(self.undo_log)
        self.frame, self.guard_depth = frame, 0
        self.write_cell(frame, "__name__", Const("__main__" if file is self.entry else file.path.stem))
        with suppress(PathTerminated):
            self.execute_block(file.tree.body)
        self.frame, self.guard_depth = saved_state
        frame.end = len(self.log)
        del self.undo_log[undo_index:]  # a module is loaded once, whichever path imports it
        return frame

    def execute_block(self, block: list[ast.stmt]) -> None:
        for statement in block:
            if len(self.log) > _MAX_RECORDS:
                raise TraceLimitExceeded
            outer, outer_site = self.execution, self.site
            execution = StatementExecution(statement, self.frame, outer if outer.end else None, len(self.log))
            (execution.parent.children if execution.parent else self.trace.root_executions).append(execution)
            self.log.append(execution)
            self.last_statement_index = execution.start
            self.execution, self.site, was_reached = execution, statement, statement in self.trace.reached
            self.trace.reached.add(statement)
            try:
                self._execute_statement(statement)
            except MissingName:
                if not was_reached:
                    self.trace.reached.discard(statement)
                raise
            finally:
                execution.end = len(self.log)
                self.execution, self.site = outer, outer_site

    def _execute_statement(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Expr():
                self.evaluate_expression(statement.value)
            case ast.Assign():
                value = self.evaluate_expression(statement.value)
                for target in statement.targets:
                    self.assign_target(target, value)
            case ast.AnnAssign(value=ast.expr() as initializer):
                self.assign_target(statement.target, self.evaluate_expression(initializer))
            case ast.AugAssign():
                self._execute_augmented(statement)
            case ast.Return():
                self.return_from_frame(self.evaluate_expression(statement.value) if statement.value else Const(None))
            case ast.If():
                taken = self.evaluate_condition(statement.test)
                self.execution.is_decided = taken is not None
                blocks = [statement.body] * (taken is not False) + [statement.orelse] * (taken is not True)
                self.join_branches(*(partial(self.execute_block, block) for block in blocks))
            case ast.For() | ast.While():
                self._execute_loop(statement)
            case ast.With():
                self.execute_with(statement)
            case ast.Try():
                self.execute_try(statement)
            case ast.Break() | ast.Continue():
                undo_index, _, jump_paths = next(
                    jump for jump in reversed(self.jumps) if isinstance(statement, jump[1])
                )
                jump_paths.append(self.get_changes_since(undo_index))
                raise PathTerminated
            case ast.Raise():
                if statement.exc and _contains_run(statement.exc):
                    self.evaluate_expression(statement.exc)
                raise PathTerminated
            case ast.Assert():
                self.evaluate_condition(statement.test)
                if statement.msg and _contains_run(statement.msg):
                    self.join_branches(partial(self.evaluate_expression, statement.msg), lambda: None)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._bind_definition(statement, self.create_function(statement))
            case ast.ClassDef():
                self._bind_definition(statement, self._create_class(statement))
            case ast.Import() | ast.ImportFrom():
                self._execute_import(statement)
            case ast.Delete():
                for target in statement.targets:
                    self._delete_target(target)
            case ast.Pass() | ast.Global() | ast.Nonlocal() | ast.AnnAssign() | ast.TypeAlias():
                pass
            case _:
                self.report_blocker("this kind of statement cannot be followed", "Use `if`, `for`, `with` or `try`.")

    def _delete_target(self, target: ast.expr) -> None:
        match target:
            case ast.Tuple() | ast.List():
                for element in target.elts:
                    self._delete_target(element)
            case ast.Subscript():
                self.delete_item(self.evaluate_expression(target.value), self.evaluate_expression(target.slice))
            case _ if find_graph_nodes(self.evaluate_expression(target), fields=True):
                is_parameter = isinstance(self.frame.node, FUNCTIONS) and ast.unparse(target) in get_parameter_names(
                    self.frame.node
                )
                self.record_mark("call", "deleted parameter" if is_parameter else "deleted graph object", node=target)
            case ast.Attribute():
                self.delete_attribute(self.evaluate_expression(target.value), target.attr, target)
            case ast.Name():
                self.unbind_cell(self.find_owner_frame(target.id, is_write=True), target.id, target)

    def _execute_augmented(self, statement: ast.AugAssign) -> None:
        old, operand = self.evaluate_expression(statement.target), self.evaluate_expression(statement.value)
        if isinstance(old, SequenceValue) and old.kind == "list" and isinstance(statement.op, ast.Add):
            self.call_sequence_method(old, "extend", Arguments([operand]))
            return
        if isinstance(old, MappingValue):
            self.update_mapping(old, Arguments([operand]))
            return
        if result := self.call_overload(old, statement.op, operand, prefix="i"):
            self.assign_target(statement.target, result)
            return
        for option in get_options(old):
            if isinstance(option, SequenceValue) and option.kind != "tuple":
                self.call_sequence_method(option, "update", Arguments([operand]))
            elif isinstance(option, UnknownPythonValue) and not find_graph_nodes(operand):
                self.mutate_value(option)
        if any(isinstance(option, GraphNode) and option.kind == "variable" for option in get_options(old)):
            self.record_mark("call", "augmented variable")
        if not isinstance(old, SequenceValue) or old.kind == "tuple":
            self.assign_target(statement.target, make_view(self.evaluate_binary(old, statement.op, operand), old))

    def _execute_until_jump(self, jump: type[ast.stmt], body: partial[None]) -> None:
        """Interpret `body`, and continue from its end or from any `jump` statement in it."""
        undo_index, start, jump_paths = len(self.undo_log), len(self.log), list[StoreChanges]()
        self.jumps.append((undo_index, jump, jump_paths))
        try:
            body()
            if not jump_paths:
                return
            jump_paths.append(self.get_changes_since(undo_index))
        except PathTerminated:
            pass
        finally:
            self.jumps.pop()
        self.rollback_store(undo_index)
        self.merge_paths(jump_paths, start)

    def _execute_loop(self, loop: ast.For | ast.While) -> None:
        def execute_iteration(item: Value | None = None) -> None:
            if isinstance(loop, ast.For) and item:
                self.assign_target(loop.target, item)
            elif isinstance(loop, ast.While) and self.evaluate_condition(loop.test) is False:
                raise PathTerminated
            self._execute_until_jump(ast.Continue, partial(self.execute_block, loop.body))

        def execute_iterations() -> None:
            if isinstance(loop, ast.For):
                self.iterate_for_loop(self.evaluate_expression(loop.iter), execute_iteration)
            else:
                self.iterate_loop(execute_iteration)
            self.execute_block(loop.orelse)

        self._execute_until_jump(ast.Break, partial(execute_iterations))

    def _bind_definition(self, statement: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, value: Value) -> None:
        for decorator in reversed(statement.decorator_list):
            value = self._apply_decorator(value, decorator)
        self.write_cell(self.find_owner_frame(statement.name, is_write=True), statement.name, value, statement)

    def _apply_decorator(self, value: Value, expression: ast.expr) -> Value:
        if isinstance(expression, ast.Attribute) and expression.attr in ("setter", "deleter"):
            getter = self.evaluate_expression(expression.value)
            if isinstance(getter, FunctionValue) and isinstance(value, FunctionValue):
                return replace(getter, accessors=getter.accessors | {expression.attr: value})
        decorator = self.evaluate_expression(expression)
        name = decorator.name if isinstance(decorator, External) else getattr(decorator, "origin", "")
        if is_in_category(name, "transparent") or is_in_category(name, "transparent decorators"):
            return value
        if isinstance(decorator, GraphNode):
            self.report_blocker(f"`{ast.unparse(expression)}` is used as a decorator", "Use it in a `with` statement.")
            return value
        if not isinstance(decorator, UnknownPythonValue | External) or is_in_category(name, "modelled decorators"):
            decorated = self.call_value(decorator, Arguments([value]))
            if not isinstance(decorated, UnknownPythonValue):
                return decorated
        if not isinstance(value, FunctionValue):
            return value
        role = "property" if name.endswith("property") else value.role
        decorated = replace(value, role=role, unknown_decorator=expression)
        if not isinstance(self.frame.node, ast.ClassDef) and not is_in_category(name, "caching decorators"):
            self.decorated_functions.append(decorated)
        return decorated

    def finish_program(self) -> None:
        """Interpret the code that runs without a call in the project: registered functions and finalizers."""
        for function in self.decorated_functions:
            if not any(frame.node is function.node for frame in self.trace.frames):
                self.iterate_loop(partial(self.invoke_callback, function))
        for instance in list(self.trace.instances):
            if not instance.is_older_than(self.trace.entry_indices[-1]) and (
                finalizer := self.find_method(instance, "__del__")
            ):
                self.iterate_loop(partial(self.invoke_callback, finalizer))

    def _create_class(self, statement: ast.ClassDef) -> ClassValue:
        bases = [self.evaluate_expression(base) for base in statement.bases]
        outer_frame = self.frame
        body = Frame(
            self.execution,
            file=outer_frame.file,
            node=statement,
            closure=outer_frame,
            local_names=find_local_names(statement),
        )
        body.start = len(self.log)
        self.frame = body
        try:
            self.execute_block(statement.body)
        finally:
            self.frame = outer_frame
        cls = ClassValue(self.execution, node=statement, body=body, bases=bases)
        if any(isinstance(base, External) and base.name == "typing.NamedTuple" for base in bases):
            cls.fields = tuple(ast.unparse(line.target) for line in statement.body if isinstance(line, ast.AnnAssign))
        for execution in self.execution.children:
            for function in (w.value for w in self.log[execution.start : execution.end] if hasattr(w, "location")):  # type: ignore[attr-defined]
                for method in (function, *function.accessors.values()) if isinstance(function, FunctionValue) else ():
                    method.owner = method.owner or cls
        return cls

    def _execute_import(self, statement: ast.Import | ast.ImportFrom) -> None:
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                dotted_name = alias.name if alias.asname else alias.name.partition(".")[0]
                self._import_module(alias.name, 0)
                self.write_cell(
                    self.find_owner_frame(alias.asname or dotted_name, is_write=True),
                    alias.asname or dotted_name,
                    self._import_module(dotted_name, 0),
                    alias,
                )
                continue
            module = self._import_module(statement.module or "", statement.level)
            if alias.name != "*":
                name = alias.asname or alias.name
                self.write_cell(
                    self.find_owner_frame(name, is_write=True), name, self.get_attribute(module, alias.name), alias
                )
            elif isinstance(module, ModuleValue) and module.frame:
                for name in [name for name in module.frame.cells if not name.startswith("_")]:
                    self.write_cell(self.frame, name, self.get_attribute(module, name), alias)
            elif isinstance(module, External) and api.is_tensorflow(module.name):
                self.write_cell(self.frame, STARRED, Const(module.name))

    def _import_module(self, dotted_name: str, level: int) -> Value:
        parts = dotted_name.split(".")
        for length in range(1, len(parts)):
            self.import_project_module(".".join(parts[:length]), level)
        return self.import_project_module(dotted_name, level) or (
            UnknownPythonValue(self.execution) if level else self.resolve_external(dotted_name)
        )


def _contains_run(expression: ast.expr) -> bool:
    return any(isinstance(node, ast.Attribute) and node.attr in ("run", "eval") for node in ast.walk(expression))
