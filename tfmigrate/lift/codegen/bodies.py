"""Generates the body of one function, for one instance or call."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tfmigrate.analysis.interpreter.syntax import SCOPES, find_local_names, iter_free_names
from tfmigrate.analysis.interpreter.trace import Location, Read, Write
from tfmigrate.analysis.interpreter.values import Frame
from tfmigrate.lift.codegen.captures import CaptureAnalysis
from tfmigrate.lift.errors import LiftError, create_lift_error
from tfmigrate.lift.fragments import Header, Line, SourceFragment, create_line
from tfmigrate.lift.naming import make_unique_name
from tfmigrate.lift.planning.access_paths import Scope
from tfmigrate.lift.planning.control_dependence import ControlDependence
from tfmigrate.lift.planning.run_slices import DefinitionScope
from tfmigrate.lift.planning.shared_functions import SharedFunctionInstance, get_moved_statements
from tfmigrate.lift.slicing.partition import AccessPath, MovedStatement, Use, VariableVersion
from tfmigrate.lift.syntax import get_name_hint, is_within, iter_ancestors


@dataclass
class LocalNames:
    """The local names of one function, which are the same for every instance or call that it serves."""

    reserved: set[str] = field(default_factory=set)
    names: dict[object, str] = field(default_factory=dict)
    is_final: bool = False  # a first pass only finds the names that must stay visible
    declared: dict[str, str] = field(default_factory=dict)  # "global" or "nonlocal", by name

    def get_or_allocate(self, key: object, preferred_name: str) -> str:
        if key not in self.names:
            used_names = self.reserved | set(self.names.values())
            self.names[key] = make_unique_name(
                f"{preferred_name}_value" if preferred_name in self.reserved else preferred_name, used_names
            )
        return self.names[key]


@dataclass
class CodegenContext:
    """The inputs of code generation that come from the earlier stages."""

    captures: CaptureAnalysis
    removed_nodes: set[ast.AST]
    get_last_use_index: Callable[[MovedStatement], int]
    get_control_dependences: Callable[[MovedStatement], list[ControlDependence]]
    callee_stores: set[Location] = field(default_factory=set)
    nonlocal_names: dict[Frame, set[str]] = field(default_factory=dict)  # names that only a `nonlocal` assigns


class BodyGenerator:
    def __init__(
        self,
        context: CodegenContext,
        definition_scope: DefinitionScope,
        scope: Scope,
        items: list[MovedStatement | SharedFunctionInstance],
        names: LocalNames,
    ) -> None:
        self.context, self.definition_scope, self.scope, self.items, self.names = (
            context,
            definition_scope,
            scope,
            items,
            names,
        )
        self.resolver, self.partition = context.captures.resolver, context.captures.partition
        self.index = {moved: index for index, item in enumerate(items) for moved in get_moved_statements(item)}
        self.parameters: dict[object, AccessPath] = {}  # the parameters' access paths, by name key
        self.python_arguments: dict[str, str] = {}  # the fetch's Python values, with the caller's expressions
        self.used_names: set[str] = set()
        self.get_instance_stores: Callable[[SharedFunctionInstance], set[Location]] = lambda _: set()
        self._local_names: dict[Location, str] = {}
        self._copies: dict[int, dict[str, str]] = {}

    def get_name_key(self, location: Location, node: ast.AST | None) -> object:
        heap_object, name = location
        if heap_object is self.definition_scope or (
            isinstance(heap_object, Frame) and self.resolver.get_frame_scope(heap_object) is self.definition_scope
        ):
            return getattr(heap_object, "node", "self"), name
        return "outside", ast.unparse(node) if isinstance(node, ast.expr) else (id(heap_object), name)

    def get_local_name(self, location: Location, node: ast.AST | None = None) -> str:
        if location not in self._local_names:
            self._local_names[location] = self.names.get_or_allocate(
                self.get_name_key(location, node), _suggest_local_name(location)
            )
        return self._local_names[location]

    def format_source(self, source: AccessPath, index: int, read: Read | None = None) -> str:
        """Return an expression for `source` that is valid at the item with `index`."""
        version = source.version
        if version.location in self.partition.pinned_locations and not version.input:
            return self.format_location(version.location, read) + source.suffix
        writer_indices = [self.index[moved] for moved in version.definitions if moved in self.index]
        name, suffix = (
            (self.get_local_name(version.location, read.node if read else None), source.suffix)
            if writer_indices
            else self._add_parameter(source, read)
        )
        is_alias = read is not None and read.location != version.location
        for item_index in range(max(writer_indices, default=-1) + 1, min(index + is_alias, len(self.items))):
            if version.location in self._get_stored_locations(item_index) and name == self._local_names.get(
                version.location
            ):
                copy = self.names.get_or_allocate(("earlier", name, item_index), f"earlier_{name}")
                self._copies.setdefault(item_index, {})[copy] = name
                name = copy
                break
        self.used_names.add(name)
        return name + suffix

    def _get_stored_locations(self, index: int) -> set[Location]:
        item = self.items[index]
        return (
            self.get_instance_stores(item)
            if isinstance(item, SharedFunctionInstance)
            else {write.location for write in item.stores}
        )

    def _add_parameter(self, source: AccessPath, read: Read | None) -> tuple[str, str]:
        """Return the parameter for a `source` that is defined outside the function, and the rest of its suffix."""
        version, node = source.version, read.node if read else None
        key = self.get_name_key(version.location, node)
        is_nonlocal = isinstance(key, tuple) and key[0] == "outside"
        parameter_source = source if is_nonlocal and node else AccessPath(version)
        parameter_key = next((key for key, other in self.parameters.items() if other == parameter_source), None)
        if parameter_key is None:
            definition_key = frozenset(moved.statement for moved in version.definitions) or (
                version.input and version.input.writes[0].node
            )
            parameter_key = (key, definition_key) if key in self.parameters else key
            self.parameters[parameter_key] = parameter_source
        preferred_name = (get_name_hint(node) if is_nonlocal and node else "") or _suggest_local_name(version.location)
        name = self.names.get_or_allocate(parameter_key, preferred_name)
        if (
            not parameter_source.suffix
            and parameter_key == key
            and (not is_nonlocal or read is None or read.location == version.location)
        ):
            self._local_names.setdefault(version.location, name)
        return name, source.suffix.removeprefix(parameter_source.suffix)

    def format_location(self, location: Location, read: Read | None) -> str:
        """Return an expression for `location` itself, for a value that other code reads from it."""
        heap_object, name = location
        trace_index = read.trace_index if read else max(moved.end for moved in self.index)
        if isinstance(heap_object, Frame) and heap_object in self.scope.get_visible_frames():
            self.names.reserved.add(name)
            self.names.declared[name] = "global" if heap_object.is_module else "nonlocal"
            self.context.nonlocal_names.setdefault(heap_object, set()).add(name)
            return name
        if path := self.resolver.find_path_to(self.scope, heap_object, trace_index):
            return self.reserve_root_name(f"{self.resolver.use_path(path)}.{name}")
        moved = next((moved for moved in self.index if moved.start <= trace_index <= moved.end), next(iter(self.index)))
        for use in (use for use in moved.uses if use.read.value is heap_object and use.read.node and not use.source):
            return f"{self._capture_value(use.read, moved) or ast.unparse(use.read.node or moved.node)}.{name}"
        message = f"code that this calls takes `{name}` from a place that is out of reach"
        raise create_lift_error(moved.event, message, "Pass it as an argument.", can_split=True)

    def reserve_root_name(self, expression: str) -> str:
        self.names.reserved.add(expression.partition(".")[0].partition("[")[0])
        return expression

    def _capture_value(self, read: Read, moved: MovedStatement, last_use_index: int | None = None) -> str | None:
        """Return the replacement for a `read` of a residual value, or None if the expression needs none."""
        captures = self.context.captures
        last_use_index = self.context.get_last_use_index(moved) if last_use_index is None else last_use_index
        is_by_reference = captures.can_capture_by_reference(read, self.scope, last_use_index)
        path = None if is_by_reference else captures.find_alias(read, self.scope, last_use_index)
        strategies = captures.access_strategies.setdefault(read.node or read, set())
        strategies.add(is_by_reference or path)
        if is_by_reference and (len(strategies) == 1 or read.frame is not moved.frame):
            captures.live_reads.append(read)
            self.names.reserved.update(
                [read.location.name] if read.location.heap_object in self.scope.get_visible_frames() else []
            )
            return None
        if path and len(strategies) == 1:
            return self.reserve_root_name(path)
        if isinstance(moved.node, ast.stmt):
            return self.reserve_root_name(captures.take_snapshot(read, moved, self.scope, last_use_index))
        assert read.node is not None
        captures.live_reads.append(read)
        name = self.names.get_or_allocate(("option", ast.unparse(read.node)), get_name_hint(read.node) or "option")
        self.python_arguments[name] = ast.unparse(read.node)
        return name

    def collect_overrides(
        self,
        moved: MovedStatement,
        index: int,
        regions: set[ast.AST] | None = None,
        start_index: int | None = None,
        discarded: Iterable[ast.AST] = (),
    ) -> dict[ast.AST, str]:
        overrides: dict[ast.AST, str] = {}
        file, skipped = moved.frame.file, self.context.removed_nodes.union(discarded)
        for use in (use for use in moved.uses if use.kind == "replace" and use.read.node):
            node = use.read.node
            assert node is not None
            is_replaced = is_within(file, file.get_parent(node), overrides) or is_within(file, node, skipped)
            if is_replaced or (regions is not None and not is_within(file, node, regions)):
                continue
            text = (
                self.format_source(use.source, index, use.read)
                if use.source
                else self._capture_use(use, moved, start_index)
            )
            if text is not None and overrides.setdefault(node, text) != text and (use.source or self.names.is_final):
                raise LiftError(
                    use.read.frame,
                    node,
                    "this stands for different tensors from time to time",
                    _DISTINCT_NAMES_ADVICE,
                    moved.event,
                )
            if text is not None and not (isinstance(node, ast.Name) and node.id == text):
                self.names.reserved.update(
                    _get_enclosing_bindings(moved, node) - {text}
                    if use.source is None
                    else _get_enclosing_bindings(moved, node)
                )
        for read in moved.closure_reads:
            if regions is None or is_within(file, read.node, regions):
                message = f"`{read.location.name}` belongs to a closure that is created while the graph is built"
                raise LiftError(read.frame, read.node or moved.node, message, "Pass the tensor as an argument.")
        for node, parts in moved.container_literals.items():
            if regions is None or is_within(file, node, regions):
                overrides[node] = "".join(
                    part if isinstance(part, str) else self.format_source(part, index) for part in parts
                )
        return overrides

    def _capture_use(self, use: Use, moved: MovedStatement, start_index: int | None) -> str | None:
        read, captures = use.read, self.context.captures
        if use.is_late_bound:
            root = next((other.read for other in moved.uses if other.read.node is _get_root(read.node)), read)
            if captures.is_in_scope(root, self.scope):
                captures.live_reads.append(read)
                self.reserve_root_name(root.location.name)
                return None
            if captures.is_stale(read, len(self.partition.trace.log)):
                message = f"a callback that runs with the graph reads `{read.location.name}`, which changes later"
                raise LiftError(
                    read.frame, read.node or moved.node, message, "Keep that value in an attribute of `self`."
                )
        if start_index is not None:  # a fetch is traced once, so its Python values must be equal on every run
            read = Read(
                read.node,
                read.location,
                read.binding,
                read.value,
                read.frame,
                read.execution,
                min(start_index, read.trace_index),
            )
        return self._capture_value(read, moved)

    def emit_statement(self, moved_statement: MovedStatement) -> list[Line]:
        index, file = self.index[moved_statement], moved_statement.frame.file
        self.context.captures.check_callee_reads(moved_statement, self.context.get_last_use_index(moved_statement))
        initializations = self.emit_assignments(moved_statement, index, ("seed", "carry"))
        callee_stores = self.emit_assignments(moved_statement, index, ("publish",))
        overrides = self.collect_overrides(moved_statement, index)
        overrides |= self._collect_store_overrides(moved_statement)
        for write in self.partition.trace.get_records(Write, moved_statement.start, moved_statement.end):
            if (
                write.location in moved_statement.shared_writes
                and write.location.heap_object is moved_statement.frame is write.frame
            ):
                self.format_location(write.location, None)
        headers = tuple(
            self._create_header(dependence, moved_statement)
            for dependence in self.context.get_control_dependences(moved_statement)
        )
        statements = [*(event.statement for event in moved_statement.local_functions), moved_statement.statement]
        self.names.reserved.update(helper.name for helper in statements[:-1] if isinstance(helper, ast.FunctionDef))
        fragments = (
            SourceFragment(file, s, frozenset(p for p in overrides.items() if is_within(file, p[0], {s})))
            for s in statements
        )
        return [
            *initializations,
            *(Line(body_line.parts, headers) for body_line in (*callee_stores, *map(create_line, fragments))),
        ]

    def emit_assignments(self, moved: MovedStatement, index: int, kinds: tuple[str, ...]) -> list[Line]:
        assignments: dict[str, str] = {}
        for use in (use for use in moved.uses if use.kind in kinds):
            read = use.read
            value = (
                self.format_source(use.source, index, read if use.kind != "publish" else None)
                if use.source
                else self._format_initial_value(read, moved)
            )
            if use.kind == "publish":
                self.context.callee_stores.add(read.location)
            target = (
                self.format_location(read.location, read)
                if use.kind == "publish"
                else self.get_local_name(read.location, read.node)
            )
            assignments.setdefault(target, value)
        return [create_line(f"{target} = {value}") for target, value in assignments.items() if target != value]

    def _format_initial_value(self, read: Read, moved: MovedStatement) -> str:
        """Return an expression for the value of `read.location` before any moved statement assigns it."""
        heap_object, name = read.location
        if captured := self._capture_value(read, moved):
            return captured
        return name if isinstance(heap_object, Frame) else self.format_location(read.location, read)

    def _collect_store_overrides(self, moved: MovedStatement) -> dict[ast.AST, str]:
        overrides: dict[ast.AST, str] = {}
        for write in moved.stores:
            name = self.get_local_name(write.location, write.node)
            if isinstance(write.node, ast.Name):
                overrides |= {
                    node: name for node in iter_free_names(moved.node) if node.id == write.node.id and _is_store(node)
                }
            elif isinstance(write.node, ast.Attribute):
                target_text = ast.unparse(write.node)
                attribute_stores = (
                    node for node in ast.walk(moved.node) if isinstance(node, ast.Attribute) and _is_store(node)
                )
                overrides |= {node: name for node in attribute_stores if ast.unparse(node) == target_text}
            elif name != write.location.name:
                raise create_lift_error(
                    moved.event, f"`{write.location.name}` means two things here", "Rename one of them."
                )
        # An assignment in a branch that is never taken would still hide the outer variable from the whole function.
        assigned = {write.node for write in self.partition.trace.get_records(Write, moved.start, moved.end)}
        for node in iter_free_names(moved.node):
            if _is_store(node) and node not in assigned and node not in overrides and node.id in self.names.reserved:
                overrides[node] = self.names.get_or_allocate(("unreached", node.id), node.id)
        return overrides

    def _create_header(self, dependence: ControlDependence, moved: MovedStatement) -> Header:
        header_statement = MovedStatement(
            dependence.event.statement,
            dependence.event,
            dependence.event.frame,
            dependence.event.start,
            dependence.event.start,
        )
        overrides: dict[ast.AST, str] = {}
        for read in reversed(dependence.get_header_reads(self.partition)):
            if self.partition.get_version(read) or self.partition.is_trace_time(read.value, read.trace_index):
                raise create_lift_error(
                    dependence.event, "this test looks at a tensor, and decides what is built", "Test a Python value."
                )
            if read.node and not is_within(read.frame.file, read.node, overrides):
                text = self._capture_value(read, header_statement, self.context.get_last_use_index(moved))
                overrides |= {read.node: text} if text and text != ast.unparse(read.node) else {}
        return Header(
            dependence.keyword,
            SourceFragment(dependence.event.frame.file, dependence.header, frozenset(overrides.items())),
        )

    def emit_copies(self, index: int) -> list[Line]:
        return [create_line(f"{copy} = {name}") for copy, name in self._copies.get(index, {}).items()]

    def may_be_unbound(self, version: VariableVersion, optional: set[ast.stmt]) -> bool:
        """Return whether the function may end without assigning `version`."""
        local_writers = [moved for moved in version.definitions if moved in self.index]
        first = min(local_writers, key=lambda moved: moved.start)
        if any(use.kind in ("seed", "carry") and use.read.location == version.location for use in first.uses):
            return False
        binding = version.location.heap_object.get_binding_at(version.location.name, first.end)
        return (
            all(moved.statement in optional for moved in local_writers)
            or not (binding and binding.certain)
            and len(local_writers) == 1
        )


_DISTINCT_NAMES_ADVICE = "Give each a name of its own."


def _suggest_local_name(location: Location) -> str:
    return location.name if isinstance(location.heap_object, Frame) else location.name.lstrip("_") or "value"


def _is_store(node: ast.Name | ast.Attribute) -> bool:
    return not isinstance(node.ctx, ast.Load)


def _get_enclosing_bindings(moved: MovedStatement, node: ast.AST) -> set[str]:
    """Return the names bound by the lambdas and comprehensions around `node`, which would shadow a new name."""
    scopes = []
    for outer in iter_ancestors(moved.frame.file, node):
        if outer is moved.frame.node:
            break
        scopes += [outer] if isinstance(outer, SCOPES) else []
    return {name for scope in scopes for name in find_local_names(scope)}


def _get_root(node: ast.expr | None) -> ast.expr | None:
    return _get_root(node.value) if isinstance(node, ast.Attribute) else node
