"""The abstract values of the interpreter."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.source.file import SourceFile

CONTENT = "<content>"  # the cell in which a container keeps its items
KERAS_LAYER = "tf.keras.layers.Layer"
TRACKING_BASES = ("tf.Module", KERAS_LAYER)
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Effect = Literal["", "update", "inline", "deferred"]


@dataclass(eq=False, repr=False)
class StatementExecution:
    """One execution of a statement. Its records, including those of nested statements, are `log[start:end]`."""

    statement: ast.stmt
    frame: Frame
    parent: StatementExecution | None
    start: int
    end: int = 1 << 60
    children: list[StatementExecution] = field(default_factory=list)
    is_decided: bool = False  # an `if` of which one branch is never taken

    def iter_ancestors(self) -> Iterator[StatementExecution]:
        """Yield this execution and then the executions that enclose it, innermost first."""
        execution: StatementExecution | None = self
        while execution:
            yield execution
            execution = execution.parent

    def contains_index(self, trace_index: int) -> bool:
        return self.start <= trace_index < self.end


class Value:
    pass


class Binding(NamedTuple):
    value: Value
    definitions: frozenset[StatementExecution]
    certain: bool = True  # bound on every path


@dataclass(eq=False, repr=False)
class Const(Value):
    value: object
    setting: bool = False  # a module-level or class-level constant, which the user may edit


@dataclass(eq=False, repr=False)
class External(Value):
    """A name that is defined outside the project, such as `tf.nn.relu` or `builtins.len`."""

    name: str


@dataclass(eq=False, repr=False)
class UnionValue(Value):
    """A union of abstract values."""

    options: tuple[Value, ...]
    path_dependent_effects: frozenset[GraphNode] = frozenset()  # created on every path, needed by only some options


@dataclass(eq=False, repr=False)
class HeapObject(Value):
    """An abstract object with mutable cells."""

    birth: StatementExecution | None = None
    cells: dict[str, Binding] = field(default_factory=dict)
    history: dict[str, list[tuple[int, Binding | None]]] = field(default_factory=dict)

    def get_binding_at(self, name: str, trace_index: int) -> Binding | None:
        return next(
            (binding for write_index, binding in reversed(self.history.get(name, ())) if write_index <= trace_index),
            None,
        )

    def is_older_than(self, trace_index: int) -> bool:
        """Return whether the object may have been allocated before `trace_index`."""
        return self.birth is None or self.birth.start < trace_index


@dataclass(eq=False, repr=False)
class UnknownPythonValue(HeapObject):
    """An unknown Python value that contains no graph node. `origin` is the external call that returned it, if known."""

    origin: str = ""
    views: tuple[HeapObject, ...] = ()  # the objects whose memory it may share
    owner: UnknownPythonValue | None = None  # the object that it is an attribute of
    attribute: str = ""  # its name in `owner`
    fields: dict[str, UnknownPythonValue] = field(default_factory=dict)  # the attributes that were read but never set
    is_closed: bool = False  # it is a resource that the program closes
    stored: tuple[HeapObject, ...] = ()  # the mutable objects that were stored in it
    callbacks: tuple[Value, ...] = ()  # the project's code that its methods may call

    def get_storage(self) -> tuple[HeapObject, ...]:
        return self.views or (self,)


@dataclass(eq=False, repr=False, kw_only=True)
class Frame(HeapObject):
    """One execution of a module, class body, function or comprehension."""

    file: SourceFile
    node: ast.AST
    closure: Frame | None = None
    function: FunctionValue | None = None
    receiver: Instance | None = None
    call: ast.Call | None = None
    site: ast.AST | None = None  # the caller's expression, also for an implicit call such as that of a property
    calling_frame: Frame | None = None
    bound_argument_count: int = 0  # the implicit leading arguments, such as `self`
    local_names: frozenset[str] = frozenset()
    start: int = 0
    end: int = 1 << 60
    results: list[Value] = field(default_factory=list)
    exits: list[dict[tuple[HeapObject, str], Binding | None]] = field(default_factory=list)
    undo_index: int = 0
    context_depth: int = 0  # how many TensorFlow contexts were open when it was called
    suspensions: list[tuple[ast.stmt, list[GraphNode]]] = field(default_factory=list)  # each `yield` and its contexts

    @property
    def is_module(self) -> bool:
        return isinstance(self.node, ast.Module)

    def is_older_than(self, trace_index: int) -> bool:
        return self.start < trace_index

    def get_visible_frames(self) -> list[Frame]:
        """Return the frames whose names are in scope in this frame, innermost first."""
        outer = self.closure.get_visible_frames() if self.closure else []
        return outer if isinstance(self.node, ast.ClassDef) else [self, *outer]

    @property
    def module(self) -> Frame:
        return self.closure.module if self.closure else self


@dataclass(eq=False, repr=False, kw_only=True)
class FunctionValue(HeapObject):
    node: Definition
    closure: Frame
    defaults: dict[str, Value]
    role: str = ""  # "staticmethod", "classmethod", "property" or "contextmanager"
    owner: ClassValue | None = None
    opens_scope: bool = False
    accessors: dict[str, FunctionValue] = field(default_factory=dict)  # a property's "setter" and "deleter"
    unknown_decorator: ast.expr | None = None
    cached_results: tuple[Value, ...] = ()  # the earlier results, which that decorator may return again


@dataclass(eq=False, repr=False, kw_only=True)
class ClassValue(HeapObject):
    node: ast.ClassDef | None
    body: Frame | None
    bases: list[Value]
    fields: tuple[str, ...] = ()  # of a named tuple

    def get_mro(self) -> list[ClassValue]:
        inherited = [cls for base in self.bases if isinstance(base, ClassValue) for cls in base.get_mro()]
        return [self, *(cls for index, cls in enumerate(inherited) if cls not in inherited[index + 1 :])]

    def get_external_bases(self) -> list[str]:
        bases = (base for cls in self.get_mro() for base in cls.bases)
        names = (base.name if isinstance(base, External) else "?" for base in bases if not isinstance(base, ClassValue))
        return [name for name in names if name not in ("builtins.object", "abc.ABC", *TRACKING_BASES)]

    def get_method_names(self) -> list[str]:
        cells = (cell for cls in self.get_mro() if cls.body for cell in cls.body.cells.items())
        return list(dict.fromkeys(n for n, (value, *_) in cells if isinstance(value, FunctionValue) and not value.role))

    def is_derived_from(self, *names: str) -> bool:
        return any(isinstance(base, External) and base.name in names for cls in self.get_mro() for base in cls.bases)


@dataclass(eq=False, repr=False, kw_only=True)
class Instance(HeapObject):
    cls: ClassValue
    base: GraphNode | None = None  # the TensorFlow object that a subclass of one also is
    # Its `__dict__`, and the state of its external bases.
    attribute_view: UnknownPythonValue = field(default_factory=UnknownPythonValue)
    start: int = 0

    def is_older_than(self, trace_index: int) -> bool:
        return self.start < trace_index


@dataclass(eq=False, repr=False)
class PartialCall(Value):
    """A partial application: a bound method or a `functools.partial`."""

    function: Value
    args: tuple[Value, ...]
    kwargs: dict[str, Value] = field(default_factory=dict)


@dataclass(eq=False, repr=False)
class ExternalMethod(Value):
    """A method that is defined outside the project."""

    receiver: Value
    name: str


@dataclass(eq=False, repr=False)
class SuperProxy(Value):
    start_class: ClassValue
    receiver: Value


@dataclass(eq=False, repr=False)
class ModuleValue(Value):
    """A module of the project. A namespace package has no frame."""

    frame: Frame | None
    dotted_name: str
    importer: SourceFile
    level: int = 0


@dataclass(eq=False, repr=False)
class SequenceContents(Value):
    """The `known` leading items of a sequence, followed by any number of `rest`."""

    known: tuple[Value, ...] = ()
    rest: Value | None = None


class MappingEntry(NamedTuple):
    key: Value
    value: Value
    certain: bool = True
    sites: frozenset[tuple[Frame, ast.expr, bool]] = frozenset()  # where the key is written, and if among several


@dataclass(eq=False, repr=False)
class MappingContents(Value):
    entries: tuple[MappingEntry, ...] = ()
    is_open: bool = False  # it may have further entries, none of which contains a graph node


class LazyEvaluation(NamedTuple):
    """The code of a generator. It is interpreted at `log[start:end]`, but runs when the generator is consumed."""

    start: int
    end: int
    evaluate: Callable[[], Value | None]


@dataclass(eq=False, repr=False)
class SequenceValue(HeapObject):
    kind: str = "list"
    fields: tuple[str, ...] = ()
    is_iterator: bool = False  # the first loop over it exhausts it
    lazy_evaluation: LazyEvaluation | None = None

    def is_older_than(self, trace_index: int) -> bool:
        return self.history[CONTENT][0][0] < trace_index


@dataclass(eq=False, repr=False)
class MappingValue(HeapObject):
    default: Value | None = None

    def is_older_than(self, trace_index: int) -> bool:
        return self.history[CONTENT][0][0] < trace_index


@dataclass(eq=False, repr=False)
class GraphNode(Value):
    """A tensor, op, variable, session or other TensorFlow object, with its input nodes."""

    kind: str
    inputs: tuple[GraphNode, ...]
    site: ast.AST
    frame: Frame
    execution: StatementExecution
    trace_index: int
    api: str = ""
    effect: Effect = ""
    arguments: dict[str, Value] = field(default_factory=dict)
    container: GraphNode | None = None  # the list or tuple of tensors that this was indexed from
    is_dense: bool = False  # certainly one dense tensor
    dtype: str = ""
    rank: int | None = None
    scope: str | None = ""  # None when it is computed at run time
    variable_scope: str | None = ""  # the same, without the name scopes
    upstream_effects: frozenset[GraphNode] = frozenset()  # its transitive inputs that have effects
    in_callback: bool = False  # created in a function that TensorFlow calls, such as a loop body

    @property
    def root(self) -> GraphNode:
        return self.container.root if self.container else self


NONE = Const(None)
RUNTIME_KINDS = frozenset({"session", "graph", "config", "writer", "saver", "scope", "context"})


def get_options(value: Value) -> tuple[Value, ...]:
    return value.options if isinstance(value, UnionValue) else (value,)


def get_constant(value: Value | None, default: object = None) -> object:
    return value.value if isinstance(value, Const) else default


def is_none(value: Value | None) -> bool:
    return isinstance(value, Const) and value.value is None


def is_same_value(left: Value, right: Value) -> bool:
    if isinstance(left, Const) and isinstance(right, Const):
        return type(left.value) is type(right.value) and left.value == right.value
    if isinstance(left, External) and isinstance(right, External):
        return left.name == right.name
    if isinstance(left, PartialCall) and isinstance(right, PartialCall):
        return left.function is right.function and left.args == right.args and left.kwargs == right.kwargs
    return left is right


def join_values(values: Iterable[Value]) -> Value:
    """Return an upper bound of `values`."""
    distinct = list(dict.fromkeys(values))
    if len(distinct) == 1:
        return distinct[0]
    if distinct and all(isinstance(value, SequenceContents) for value in distinct):
        return _join_items([value for value in distinct if isinstance(value, SequenceContents)])
    if distinct and all(isinstance(value, MappingContents) for value in distinct):
        return _join_entries([value for value in distinct if isinstance(value, MappingContents)])
    flattened = dict.fromkeys(option for value in distinct for option in get_options(value))
    deduplicated: list[Value] = []
    for option in flattened:
        if isinstance(option, Const | External | PartialCall) and not any(
            is_same_value(option, other) for other in deduplicated
        ):
            deduplicated.append(option)
    unknown = [option for option in flattened if isinstance(option, UnknownPythonValue)]
    literals = [option for option in deduplicated if isinstance(option, Const) and option.value is not None]
    if len(literals) > 1 or (literals and unknown):
        deduplicated = [option for option in deduplicated if option not in literals]
        unknown.append(UnknownPythonValue())
    if len(unknown) > 1:
        origins = {option.origin for option in unknown}
        stateful = (
            origin for origin in sorted(origins) if "random" in origin or not is_in_category(origin, "plain data")
        )
        shared_storage = tuple(dict.fromkeys(array for option in unknown for array in option.get_storage()))
        callbacks = tuple(dict.fromkeys(callback for option in unknown for callback in option.callbacks))
        origin = origins.pop() if len(origins) == 1 else next(stateful, "")
        unknown = [UnknownPythonValue(origin=origin, views=shared_storage, callbacks=callbacks)]
    joined = [
        *(o for o in flattened if not isinstance(o, Const | External | PartialCall | UnknownPythonValue)),
        *deduplicated,
        *unknown,
    ]
    for value in distinct:  # reusing the object lets a loop reach a fixed point
        if isinstance(value, UnionValue) and set(value.options) == set(joined):
            return value
    return UnknownPythonValue() if not joined else joined[0] if len(joined) == 1 else UnionValue(tuple(joined))


def _join_items(all_items: list[SequenceContents]) -> SequenceContents:
    min_length = min(len(items.known) for items in all_items)
    known = tuple(join_values(items.known[index] for items in all_items) for index in range(min_length))
    rest = [item for items in all_items for item in (*items.known[min_length:], items.rest) if item]
    return SequenceContents(known, join_values(rest) if rest else None)


def _join_entries(all_entries: list[MappingContents]) -> MappingContents:
    merged: list[tuple[MappingEntry, int]] = []
    for entries in all_entries:
        for entry in entries.entries:
            index = next(
                (index for index, (other, _) in enumerate(merged) if is_same_value(other.key, entry.key)), None
            )
            if index is None:
                merged.append((entry, entry.certain))
            else:
                other, count = merged[index]
                joined_entry = MappingEntry(
                    other.key, join_values([other.value, entry.value]), True, other.sites | entry.sites
                )
                merged[index] = joined_entry, count + entry.certain
    joined = tuple(entry._replace(certain=count >= len(all_entries)) for entry, count in merged)
    return MappingContents(joined, any(entries.is_open for entries in all_entries))


def get_contents(container: HeapObject, trace_index: int | None = None) -> Value:
    binding = container.cells.get(CONTENT) if trace_index is None else container.get_binding_at(CONTENT, trace_index)
    if binding is None and container.history.get(CONTENT):  # allocated on a path that was rolled back
        binding = next(bound for _, bound in reversed(container.history[CONTENT]) if bound)
    return binding.value if binding else SequenceContents()


def get_members(value: Value, trace_index: int | None = None) -> list[Value]:
    """Return the values that `value` directly contains, excluding the attributes of an object."""
    match value:
        case UnionValue():
            return list(value.options)
        case SequenceValue() | MappingValue():
            return get_members(get_contents(value, trace_index))
        case SequenceContents():
            return [*value.known, *([value.rest] if value.rest else [])]
        case MappingContents():
            return [part for entry in value.entries for part in (entry.key, entry.value)]
        case PartialCall():
            return [value.function, *value.args, *value.kwargs.values()]
        case ExternalMethod():
            return [value.receiver]
    return []


def walk_value(
    value: Value, trace_index: int | None = None, *, fields: bool = False, receivers: bool = True
) -> Iterator[Value]:
    """Yield `value` and each value that it contains, once. `receivers` includes the bound arguments of callables."""
    visited, pending = {value}, [value]
    while pending:
        current = pending.pop()
        yield current
        children = get_members(current, trace_index) if receivers or not isinstance(current, PartialCall) else []
        if fields and isinstance(current, Instance | UnknownPythonValue):
            children = [binding.value for binding in current.cells.values()]
        for member in reversed(children):
            if member not in visited:
                visited.add(member)
                pending.append(member)


def find_graph_nodes(value: Value, trace_index: int | None = None, *, fields: bool = False) -> list[GraphNode]:
    if isinstance(value, Const | External):
        return []
    return [member for member in walk_value(value, trace_index, fields=fields) if isinstance(member, GraphNode)]


def find_upstream_nodes(nodes: Iterable[GraphNode], stop: frozenset[GraphNode] = frozenset()) -> set[GraphNode]:
    """Return `nodes` and their transitive inputs, without visiting the inputs of the nodes in `stop`."""
    visited = set(nodes)
    pending = list(visited)
    while pending:
        node = pending.pop()
        if node not in stop:
            unvisited = [parent for parent in node.inputs if parent not in visited]
            visited.update(unvisited)
            pending += unvisited
    return visited
