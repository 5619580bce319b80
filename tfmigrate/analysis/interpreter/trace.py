"""The ordered log of the abstract interpretation of each of a program's entry points."""

import ast
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from tfmigrate.analysis.interpreter.values import (
    Binding,
    Frame,
    GraphNode,
    HeapObject,
    Instance,
    StatementExecution,
    Value,
)
from tfmigrate.source.file import SourceFile

Record = TypeVar("Record")
MarkKind = Literal[
    "variables",  # creates or looks up variables
    "slots",  # an optimizer creates its own variables
    "query",  # lists variables; the detail is "all" when that includes an optimizer's
    "name",  # reads the name of a variable
    "scope",  # enters, leaves or changes a variable scope
    "name scope",
    "host",  # must stay in the host code that runs the graph
    "impure",  # a Python call that must not be repeated
    "shape",  # reads a static shape; the detail says how
    "condition",  # uses a tensor as a Python bool
    "identity",  # compares or hashes a tensor
    "call",  # a call that the lift rewrites; the detail names it
]


class Location(NamedTuple):
    heap_object: HeapObject
    name: str


@dataclass(eq=False, repr=False)
class Read:
    node: ast.expr | None
    location: Location
    binding: Binding
    value: Value  # of `node`: for a subscript, the item
    frame: Frame
    execution: StatementExecution
    trace_index: int


@dataclass(eq=False, repr=False)
class Write:
    node: ast.AST | None
    location: Location
    value: Value
    frame: Frame
    execution: StatementExecution
    trace_index: int


@dataclass(eq=False, repr=False)
class Mark:
    kind: MarkKind
    node: ast.AST
    frame: Frame
    execution: StatementExecution
    trace_index: int
    detail: str = ""
    values: tuple[Value, ...] = ()


class Span(NamedTuple):
    """One evaluation of an expression."""

    start: int
    end: int
    value: Value


@dataclass(eq=False, repr=False)
class SessionRun:
    """One execution of `sess.run`, `.eval` or `op.run`."""

    call: ast.Call
    fetch: ast.expr
    fetched: Value
    feed: ast.expr | None
    fed: Value | None
    session: Value | None
    spans: dict[ast.AST, Span]
    frame: Frame
    execution: StatementExecution
    trace_index: int

    @property
    def arguments_end(self) -> int:
        """The index after the arguments. From there to `trace_index`, the run reads its container arguments."""
        return max(self.spans[part].end for part in (self.fetch, self.feed) if part in self.spans and part)


class RunTimeCallback(NamedTuple):
    """Python code that an op calls on each run. Its records are not in the log."""

    site: ast.AST
    frame: Frame
    trace_index: int
    definitions: frozenset[ast.AST]  # the functions that it runs
    reads: list[Read]
    writes: list[Write]


class Blocker(NamedTuple):
    """A reason why a program cannot be lifted, with advice for the user."""

    file: SourceFile
    node: ast.AST
    message: str
    advice: str
    frame: Frame | None = None


@dataclass(eq=False, repr=False)
class Trace:
    entry_indices: list[int] = field(default_factory=list)  # the trace index at which each entry point begins
    log: list[object] = field(default_factory=list)
    root_executions: list[StatementExecution] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    instances: list[Instance] = field(default_factory=list)
    reached: set[ast.AST] = field(default_factory=set)
    blockers: list[Blocker] = field(default_factory=list)
    selected_effects: set[GraphNode] = field(default_factory=set)  # ops that Python selects among at run time
    path_dependent_effects: set[GraphNode] = field(default_factory=set)  # upstream of only some alternatives
    getters: dict[ast.FunctionDef, tuple[SourceFile, str]] = field(default_factory=dict)
    values: dict[ast.AST, list[Value]] = field(default_factory=dict)  # of expressions that may be a node
    python_values: dict[ast.AST, list[Value]] = field(default_factory=dict)  # the other values of names and attributes
    condition_results: dict[ast.AST, set[bool | None]] = field(default_factory=dict)  # of each condition
    callees: dict[ast.Call, list[Value]] = field(default_factory=dict)
    shapes: dict[Value, list[ast.expr]] = field(default_factory=dict)  # where each static shape or size is written
    run_time_callbacks: list[RunTimeCallback] = field(default_factory=list)
    option_dependent_conditions: set[ast.expr] = field(default_factory=set)  # decided under other options
    has_unconditional_blocker: bool = False  # no other analysis options would avoid its blockers
    synthetic_calls: dict[StatementExecution, ast.AST] = field(default_factory=dict)  # to the callee

    _by_kind: dict[type, tuple[list[int], list[Any]]] = field(default_factory=dict)

    def index_records(self) -> None:
        """Index the completed log by record type."""
        for trace_index, record in enumerate(self.log):
            indices, records = self._by_kind.get(type(record)) or self._by_kind.setdefault(type(record), ([], []))
            indices.append(trace_index)
            records.append(record)

    def get_records(self, record_type: type[Record], start: int = 0, end: int | None = None) -> list[Record]:
        if not self._by_kind:
            return [record for record in self.log[start:end] if type(record) is record_type]
        indices, records = self._by_kind.get(record_type, ([], []))
        return records[bisect_left(indices, start) : None if end is None else bisect_left(indices, end)]
