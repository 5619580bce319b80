"""Makes a generated function visible at its call sites."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from tfmigrate.analysis.interpreter.values import Frame, Instance, StatementExecution
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.planning.access_paths import AccessPathResolver, Scope
from tfmigrate.lift.planning.run_slices import DefinitionScope
from tfmigrate.source.file import SourceFile


def get_visibility_cost(
    resolver: AccessPathResolver,
    scope: Scope,
    definition_scope: DefinitionScope,
    trace_index: int,
    caller: StatementExecution | None = None,
) -> int | None:
    """Return the cost of calling a function of `definition_scope` from `scope`, or None if that is impossible.

    It is 0 for a visible function, 1 for one that is passed or imported, and 3 for one that becomes global.
    """
    if definition_scope in scope.get_visible_frames() or resolver.find_path_to(scope, definition_scope, trace_index):
        return 0
    if isinstance(definition_scope, Instance):
        return 1 if _find_call_chain(resolver, scope, definition_scope, trace_index, caller) else None
    if (definition_scope.is_module and resolver.find_import(scope, definition_scope)) or _find_call_chain(
        resolver, scope, definition_scope, trace_index, caller
    ):
        return 1
    is_reentered = any(
        frame.node is definition_scope.node and definition_scope.start < frame.start < trace_index
        for frame in resolver.partition.trace.frames
    )
    return (
        None
        if is_reentered
        or definition_scope.is_module
        or get_visibility_cost(resolver, scope, definition_scope.module, trace_index) is None
        else 3
    )


def _find_call_chain(
    resolver: AccessPathResolver,
    scope: Scope,
    definition_scope: DefinitionScope,
    trace_index: int,
    caller: StatementExecution | None,
) -> list[Frame]:
    """Return the calls, innermost first, through which a function must be passed as an argument."""
    chain: list[Frame] = []
    frame = scope.frame if caller else None
    while frame and frame.closure:
        if isinstance(frame.node, ast.FunctionDef):
            if not resolver.is_called_directly(frame) or not frame.calling_frame:
                return []
            chain.append(frame)
            outer = Scope(frame.calling_frame)
            if definition_scope in outer.get_visible_frames() or resolver.find_path_to(
                outer, definition_scope, frame.start
            ):
                return chain
        frame = frame.calling_frame if isinstance(frame.node, ast.FunctionDef) else frame.closure
    return []


class VisibilityPlan:
    def __init__(self, resolver: AccessPathResolver) -> None:
        self.resolver = resolver
        self.imports: dict[tuple[SourceFile, ast.ImportFrom], set[str]] = defaultdict(set)
        self.globals: set[str] = set()
        self.parameters: dict[tuple[SourceFile, ast.FunctionDef], dict[str, None]] = defaultdict(dict)
        self.arguments: dict[tuple[SourceFile, ast.Call], dict[str, str]] = defaultdict(dict)

    def resolve_function(
        self,
        scope: Scope,
        definition_scope: DefinitionScope,
        name: str,
        trace_index: int,
        caller: StatementExecution | None = None,
        preferred_names: Iterable[str] = (),
        alias: str = "",
    ) -> str:
        """Return an expression for the function `name` of `definition_scope`. As a parameter, it is called `alias`."""
        resolver = self.resolver
        if definition_scope in scope.get_visible_frames():
            return name
        if path := resolver.find_path_to(scope, definition_scope, trace_index, preferred_names):
            return f"{resolver.use_path(path)}.{name}"
        if (
            isinstance(definition_scope, Frame)
            and definition_scope.is_module
            and (statement := resolver.find_import(scope, definition_scope))
        ):
            self.imports[scope.frame.file, statement].add(name)
            return name
        if chain := _find_call_chain(resolver, scope, definition_scope, trace_index, caller):
            self._thread_parameters(chain, definition_scope, name, alias or name)
            return alias or name
        if (
            isinstance(definition_scope, Frame)
            and get_visibility_cost(resolver, scope, definition_scope, trace_index) is not None
        ):
            self.globals.add(name)
            return self.resolve_function(scope, definition_scope.module, name, trace_index)
        node = caller.statement if caller else scope.frame.node
        raise LiftError(scope.frame, node, "part of the model is out of reach from here", "Keep it on one object.")

    def _thread_parameters(self, chain: list[Frame], definition_scope: DefinitionScope, name: str, alias: str) -> None:
        for frame in chain:
            assert isinstance(frame.node, ast.FunctionDef) and frame.call and frame.calling_frame
            value = (
                self.resolve_function(Scope(frame.calling_frame), definition_scope, name, frame.start)
                if frame is chain[-1]
                else alias
            )
            self.parameters[frame.file, frame.node][alias] = None
            if self.arguments[frame.calling_frame.file, frame.call].setdefault(alias, value) != value:
                message = "this call runs different models from time to time"
                raise LiftError(
                    frame.calling_frame, frame.call, message, "Keep each model on an object, and pass that."
                )
