"""The abstract store: cells that can be written, rolled back, and merged at control-flow joins."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from tfmigrate.analysis.interpreter.aliasing import get_storage
from tfmigrate.analysis.interpreter.fixed_point import Summarizer
from tfmigrate.analysis.interpreter.trace import Blocker, Location, Mark, MarkKind, Read, Span, Trace, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    Binding,
    Const,
    Frame,
    FunctionValue,
    GraphNode,
    HeapObject,
    MappingContents,
    MappingEntry,
    MappingValue,
    SequenceContents,
    SequenceValue,
    StatementExecution,
    UnionValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_contents,
    get_members,
    get_options,
    join_values,
    walk_value,
)
from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile

StoreChanges = dict[tuple[HeapObject, str], Binding | None]
MAX_LOOP_PASSES = 16


class PathTerminated(Exception):
    """The current path terminates with a `return`, `raise`, `break` or `continue`."""


class MissingName(PathTerminated):
    """A guarded use of a name that TF 1.15 did not have."""


class TraceLimitExceeded(Exception):
    pass


@dataclass
class Arguments:
    args: list[Value]
    kwargs: dict[str, Value] = field(default_factory=dict)
    variadic: Value | None = None  # what `*args` or `**kwargs` of unknown length may add
    bound_count: int = 0  # the number of implicit leading `args`, such as `self`

    def get_values(self) -> list[Value]:
        return [*self.args, *self.kwargs.values(), *([self.variadic] if self.variadic else [])]

    def get_value(self, position: int, name: str = "") -> Value | None:
        return self.args[position] if 0 <= position < len(self.args) else self.kwargs.get(name)

    def prepend_args(self, *leading_args: Value) -> Arguments:
        return Arguments([*leading_args, *self.args], self.kwargs, self.variadic, self.bound_count + len(leading_args))


@dataclass
class RecursionSummary:
    """The calls of a recursive function that are not unrolled."""

    arguments: list[Arguments] = field(default_factory=list)
    results: list[Value] = field(default_factory=list)


class Store(ABC):
    def __init__(self, program: Program, trace: Trace, entry: SourceFile) -> None:
        self.program, self.trace, self.log, self.entry = program, trace, trace.log, entry
        self.vary_settings = False
        self.forced_conditions: frozenset[ast.expr] = frozenset()
        self.modules: dict[SourceFile, Frame] = {}
        self.frame = Frame(file=entry, node=entry.tree)
        self.execution = StatementExecution(ast.Pass(), self.frame, None, 0)
        self.site: ast.AST = entry.tree  # the expression being evaluated
        self.undo_log: list[tuple[HeapObject, str, Binding | None]] = []
        self.spans: dict[ast.AST, Span] | None = None
        self.graph_activity = 0  # counts nodes and runs
        self.setting_test_count = 0  # counts the undecided tests on a setting
        self.is_later_pass = False
        self.has_effects = False  # some op has been created
        self.guard_depth = 0  # depth of `try` blocks that catch a missing name
        self.summarizer = Summarizer()
        self.unbound_reads: list[tuple[HeapObject, str]] = []
        self.last_statement_index = 0  # the log index at which the latest statement began
        self.jumps: list[tuple[int, type[ast.stmt], list[StoreChanges]]] = []  # the targets of `break` and `continue`
        self.call_stack: list[ast.AST] = []
        self.unrolled_counts: dict[ast.AST, int] = {}
        self.recursion_summaries: dict[ast.AST, RecursionSummary] = {}
        self.active_callbacks: set[Value] = set()
        # Those whose decorator may have registered them with a library.
        self.decorated_functions: list[FunctionValue] = []
        self.suspended_frames: dict[GraphNode, Frame] = {}  # the generator of each `contextmanager` object
        self.process_state = UnknownPythonValue(origin="os.environ")  # its attributes are `os.environ` and `sys.argv`
        self.external_attributes = UnknownPythonValue()  # what the project assigns to other packages, by qualified name
        self.external_reads: set[str] = set()

    @abstractmethod
    def call_value(self, function: Value, arguments: Arguments) -> Value: ...

    @abstractmethod
    def evaluate_expression(self, node: ast.expr) -> Value: ...

    @abstractmethod
    def assign_target(self, target: ast.expr, value: Value) -> None: ...

    @abstractmethod
    def execute_block(self, block: list[ast.stmt]) -> None: ...

    def record_mark(self, kind: MarkKind, detail: str = "", *values: Value, node: ast.AST | None = None) -> None:
        self.log.append(Mark(kind, node or self.site, self.frame, self.execution, len(self.log), detail, values))

    def report_blocker(self, message: str, advice: str, *, is_unconditional: bool = False) -> None:
        """Record a blocker at the current site. `is_unconditional` means that it depends only on reachability."""
        enclosing = [event.statement for event in self.execution.iter_ancestors()]
        tests = (statement.test for statement in enclosing if isinstance(statement, ast.If))
        if (
            is_unconditional
            and self.trace.option_dependent_conditions.isdisjoint(tests)
            and not isinstance(enclosing[-1], ast.Pass)
        ):
            self.trace.has_unconditional_blocker = True
        self.trace.blockers.append(Blocker(self.frame.file, self.site, message, advice, self.frame))

    def record_read(
        self, heap_object: HeapObject, name: str, binding: Binding, node: ast.expr | None, value: Value
    ) -> Value:
        self.log.append(
            Read(node, Location(heap_object, name), binding, value, self.frame, self.execution, len(self.log))
        )
        return value

    def read_cell(self, heap_object: HeapObject, name: str, node: ast.expr | None = None) -> Value | None:
        binding = heap_object.cells.get(name)
        if binding is None:
            self.unbound_reads.append((heap_object, name))
        return binding and self.record_read(heap_object, name, binding, node, binding.value)

    def write_cell(
        self, holder: HeapObject, name: str, value: Value, node: ast.AST | None = None, *, add: bool = False
    ) -> None:
        """Bind the cell `name` to `value`. `add` keeps the previous definitions, as a partial update does."""
        previous = holder.cells.get(name)
        definitions = frozenset([self.execution]) | (previous.definitions if add and previous else frozenset())
        self.log.append(Write(node, Location(holder, name), value, self.frame, self.execution, len(self.log)))
        self._set_binding(holder, name, Binding(value, definitions))

    def mutate_value(self, value: Value, call: ast.AST | None = None) -> None:
        """Record an arbitrary in-place change of `value`. `call` is the external call that makes it, if any."""
        for holder in dict.fromkeys(holder for option in get_options(value) for holder in get_storage(option)):
            self.invalidate_contents(holder, call)

    def invalidate_contents(self, holder: HeapObject, call: ast.AST | None = None) -> None:
        """Discard the known order, length and keys of the contents of `holder`."""
        contents: Value = UnknownPythonValue()
        if isinstance(holder, SequenceValue):
            if holder.kind == "tuple":
                return
            contents = SequenceContents((), join_values([*get_members(holder), contents]))
        elif isinstance(holder, MappingValue) and isinstance(entries := get_contents(holder), MappingContents):
            weakened = (
                e._replace(value=join_values([e.value, UnknownPythonValue()]), certain=False) for e in entries.entries
            )
            contents = MappingContents(tuple(weakened), is_open=True)
        self.write_cell(holder, CONTENT, contents, call, add=True)

    def unbind_cell(self, holder: HeapObject, name: str, node: ast.AST | None) -> None:
        self.log.append(
            Write(node, Location(holder, name), UnknownPythonValue(), self.frame, self.execution, len(self.log))
        )
        self._set_binding(holder, name, None)

    def _set_binding(self, holder: HeapObject, name: str, binding: Binding | None, *, undoable: bool = True) -> None:
        if undoable:
            self.undo_log.append((holder, name, holder.cells.get(name)))
        holder.history.setdefault(name, []).append((len(self.log), binding))
        if binding:
            holder.cells[name] = binding
        else:
            holder.cells.pop(name, None)

    def create_sequence(
        self, known: Iterable[Value] = (), rest: Value | None = None, kind: str = "list"
    ) -> SequenceValue:
        sequence = SequenceValue(self.execution, kind=kind)
        self._set_binding(
            sequence,
            CONTENT,
            Binding(SequenceContents(tuple(known), rest), frozenset([self.execution])),
            undoable=False,
        )
        return sequence

    def create_mapping(self, entries: Iterable[MappingEntry] = (), *, is_open: bool = False) -> MappingValue:
        mapping = MappingValue(self.execution)
        self._set_binding(
            mapping,
            CONTENT,
            Binding(MappingContents(tuple(entries), is_open), frozenset([self.execution])),
            undoable=False,
        )
        return mapping

    def read_items(self, sequence: SequenceValue) -> SequenceContents:
        contents = self.read_cell(sequence, CONTENT)
        return contents if isinstance(contents, SequenceContents) else SequenceContents()

    def read_entries(self, mapping: MappingValue) -> MappingContents:
        contents = self.read_cell(mapping, CONTENT)
        return contents if isinstance(contents, MappingContents) else MappingContents()

    def collect_nodes(self, values: Iterable[Value]) -> list[GraphNode]:
        """Return the graph nodes in `values`, and record a read of each container that is traversed."""
        nodes: dict[GraphNode, None] = {}
        for value in values:
            for member in walk_value(value):
                if isinstance(member, GraphNode):
                    nodes[member] = None
                elif isinstance(member, UnionValue):
                    self.trace.path_dependent_effects |= member.path_dependent_effects
                elif isinstance(member, HeapObject) and CONTENT in member.cells:
                    self.read_cell(member, CONTENT)
        return list(nodes)

    def get_changes_since(self, undo_index: int) -> StoreChanges:
        return {(holder, name): holder.cells.get(name) for holder, name, _ in self.undo_log[undo_index:]}

    def rollback_store(self, undo_index: int) -> None:
        self.log.append(None)  # gives the rollback its own trace index in `history`
        while len(self.undo_log) > undo_index:
            self._set_binding(*self.undo_log.pop(), undoable=False)

    def merge_paths(self, paths: list[StoreChanges], start: int) -> None:
        """Merge the changes of `paths`, each of which began in the current state at trace index `start`."""
        if not paths:
            raise PathTerminated
        for holder, name in dict.fromkeys(key for path in paths for key in path):
            final_bindings = [path.get((holder, name), holder.cells.get(name)) for path in paths]
            if holder.birth and holder.birth.start >= start:  # it exists only on the paths that allocated it
                final_bindings = [path[holder, name] for path in paths if (holder, name) in path]
            bindings = list(dict.fromkeys(binding for binding in final_bindings if binding))
            if not bindings:
                self._set_binding(holder, name, None)
                continue
            definitions = frozenset().union(*(binding.definitions for binding in bindings))
            is_certain = all(binding and binding.certain for binding in final_bindings)
            self._set_binding(
                holder,
                name,
                Binding(self.join_path_values([binding.value for binding in bindings], start), definitions, is_certain),
            )

    def join_path_values(self, values: list[Value], start: int) -> Value:
        """Join the `values` of paths that began at `start`, and record the earlier effects that only some need."""
        joined = join_values(values)
        if (
            not self.has_effects
            or len(values) < 2
            or all(isinstance(value, Const | UnknownPythonValue) for value in values)
        ):
            return joined
        self.trace.selected_effects |= _find_path_dependent_effects(
            [find_effect_nodes(value) for value in values], start
        )
        if isinstance(joined, UnionValue):
            tensors = [[option for option in get_options(value) if isinstance(option, GraphNode)] for value in values]
            upstream_effects = [
                set().union(
                    *(node.upstream_effects | {node} if node.effect else node.upstream_effects for node in nodes)
                )
                for nodes in tensors
                if nodes
            ]
            joined.path_dependent_effects = joined.path_dependent_effects.union(
                _find_path_dependent_effects(upstream_effects, start),
                *(v.path_dependent_effects for v in values if isinstance(v, UnionValue)),
            )
        return joined

    def join_branches(self, *paths: Callable[[], Value | None]) -> Value:
        """Interpret each of `paths` from the current state, merge their states, and join their results."""
        if len(paths) == 1:
            return paths[0]() or join_values([])
        undo_index, start = len(self.undo_log), len(self.log)
        path_changes, results = [], []
        for path in paths:
            try:
                result = path()
            except PathTerminated:
                pass
            else:
                path_changes.append(self.get_changes_since(undo_index))
                results += [result] if result else []
            self.rollback_store(undo_index)
        self.merge_paths(path_changes, start)
        return self.join_path_values(results, start)

    def map_options(self, function: Callable[[Value], Value | None], value: Value) -> Value:
        """Apply `function` to each option of `value` on a separate path, and join the results."""
        return self.join_branches(*(partial(function, option) for option in get_options(value)))

    def iterate_loop(self, body: Callable[[], Value | None]) -> None:
        """Interpret `body`, which runs any number of times, until the state reaches a fixed point.

        A body that uses the graph gets at least two passes, so that the log shows one iteration after another.
        Inside a later pass of an outer loop, the first of them has already been made.
        """
        for pass_index in range(self.is_later_pass, MAX_LOOP_PASSES):
            activity, was_later_pass = self.graph_activity, self.is_later_pass
            undo_index, start, unbound_count = len(self.undo_log), len(self.log), len(self.unbound_reads)
            self.is_later_pass = bool(pass_index)
            try:
                self.join_branches(body, lambda: None)
            finally:
                self.is_later_pass = was_later_pass
            has_enough_passes = pass_index or activity == self.graph_activity
            if self.trace.has_unconditional_blocker or (
                has_enough_passes and self._is_stable(undo_index, start, unbound_count)
            ):
                return
        self.report_blocker(
            f"the values in this loop still change after {MAX_LOOP_PASSES} iterations of the analysis",
            "Keep the values that are passed from one iteration to the next in a list.",
        )

    def _is_stable(self, undo_index: int, start: int, unbound_count: int) -> bool:
        """Return whether the pass that began at log index `start` added nothing to a cell that it had read."""
        entry_bindings = {(holder, name): binding for holder, name, binding in reversed(self.undo_log[undo_index:])}
        unbound = set(self.unbound_reads[unbound_count:])
        exposed = {
            record.location
            for record in self.log[start:]
            if type(record) is Read and record.location in entry_bindings
            if any(definition.start < start for definition in record.binding.definitions)
        }
        for (holder, name), before in entry_bindings.items():
            after = holder.cells.get(name)
            if after is None or not holder.is_older_than(start):
                continue
            if before is None:
                if (holder, name) in unbound:
                    return False
            elif (holder, name) in exposed and not self.summarizer.is_upper_bound(before.value, after.value):
                return False
        return True


def _find_path_dependent_effects(effects: list[set[GraphNode]], start: int) -> set[GraphNode]:
    return {
        node
        for node in set().union(*effects)
        if node.trace_index < start and not all(node in path_effects for path_effects in effects)
    }


def find_effect_nodes(value: Value) -> set[GraphNode]:
    return {node for node in find_graph_nodes(value) if node.kind == "op" or node.effect}
