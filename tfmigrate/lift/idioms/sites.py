"""The calls that make state in the middle of a computation, and whether each can be made ahead of it."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from tfmigrate.analysis.api_categories import get_support_kind
from tfmigrate.analysis.interpreter.syntax import COMPREHENSIONS, find_local_names, get_parameter_names, iter_free_names
from tfmigrate.analysis.interpreter.trace import Mark, Read, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    KERAS_LAYER,
    Const,
    External,
    Frame,
    FunctionValue,
    GraphNode,
    HeapObject,
    MappingValue,
    StatementExecution,
    Value,
    find_graph_nodes,
    get_options,
)
from tfmigrate.lift.dataflow.graph import is_summary
from tfmigrate.lift.idioms.layers import has_known_rank, is_float32
from tfmigrate.lift.idioms.makings import Making, Step, by_parameter, is_spelled_out
from tfmigrate.lift.idioms.methods import can_be_method
from tfmigrate.lift.idioms.scoping import Scoping
from tfmigrate.lift.idioms.signatures import direct_calls
from tfmigrate.lift.idioms.stock import Stock, only_assignment
from tfmigrate.lift.idioms.unscoping import Unscoping
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.syntax import get_enclosing_statement, is_within, iter_ancestors
from tfmigrate.source.file import SourceFile

# A factory is a function that only makes variables. A helper also computes with them.
Kind = Literal["variable", "layer", "factory", "helper"]
_SOMETIMES = (ast.Lambda, ast.IfExp, ast.BoolOp, ast.NamedExpr, ast.withitem, *COMPREHENSIONS)
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return)


@dataclass(eq=False)
class Site:
    call: ast.Call
    file: SourceFile
    kind: Kind
    runs: dict[Step, list[Making]] = field(default_factory=dict)
    stock: Stock | None = None
    helper: Helper | None = None
    anchor: ast.stmt | None = None  # outside a helper: the statement before which it is made
    leader: Site | None = None  # the earlier call whose variables this one found
    name: str = ""

    @property
    def statement(self) -> ast.stmt:
        return get_enclosing_statement(self.file, self.call)

    @property
    def makings(self) -> list[Making]:
        return [making for makings in self.runs.values() for making in makings]

    @property
    def arguments(self) -> dict[str, ast.expr]:
        """Those that a helper gets, by parameter."""
        assert self.helper is not None
        return by_parameter(self.call, self.helper.parameters)

    def early(self) -> list[ast.expr]:
        """The expressions that are evaluated when the state is made."""
        if self.helper:
            return [expr for name, expr in self.arguments.items() if name in self.helper.early]
        return [part for part in self.stock.parts if not isinstance(part, str)] if self.stock else [self.call]

    def late(self) -> list[ast.expr]:
        """The expressions that stay where the call is."""
        if self.helper:
            return [expr for name, expr in self.arguments.items() if name in self.helper.late]
        return [self.stock.inputs] if self.stock and self.stock.inputs else []


def is_unconditional(site: Site, scoping: Scoping, limit: ast.AST) -> bool:
    """Whether only scopes and plain operations stand between the call and a statement or function around it."""
    for outer in iter_ancestors(site.file, site.call):
        if outer is limit and isinstance(outer, ast.FunctionDef):
            break
        is_block = isinstance(outer, ast.stmt) and not isinstance(outer, _SIMPLE)
        if isinstance(outer, _SOMETIMES) or (is_block and not scoping.is_scope_block(outer)):
            return False
        if outer is limit:
            break
    return is_spelled_out(site.call) or site.kind == "factory"


def _is_born_in(holder: HeapObject, start: int) -> bool:
    return holder.birth is not None and holder.birth.start >= start


def can_reorder(lifting: LiftPipeline, start: int, event: StatementExecution, *, in_order: bool = False) -> bool:
    """Whether making a statement's state at time `start` leaves everything else as it was.

    `in_order` is for a caller that itself takes care of the names which are assigned on the way.
    """
    records = lifting.trace.log[start : event.end]
    if any(isinstance(record, Mark) and record.kind == "impure" for record in records):
        return False
    # Run eagerly, two draws with one seed would continue a stream where TF1 started it again.
    if any(isinstance(record, GraphNode) and "seed" in record.arguments for record in records):
        return False
    changed = {
        write.location
        for write in records
        if isinstance(write, Write)
        and not find_graph_nodes(write.value)
        and write.location.heap_object.birth is not write.execution
        if not (isinstance(write.location.heap_object, Frame) and _is_born_in(write.location.heap_object, start))
    }
    read = {read.location for read in lifting.trace.get_records(Read, event.start, event.end)}
    names = {location for location in changed if in_order and location.heap_object is event.frame}
    return (changed - names).isdisjoint(read) and all(location.name != CONTENT for location in changed)


def is_there_already(lifting: LiftPipeline, read: Read) -> bool:
    return not lifting.partition.get_moved_writers(read) and not lifting.partition.is_trace_time(
        read.value, read.trace_index
    )


def reads_lasting_values(
    lifting: LiftPipeline, event: StatementExecution, code: Iterable[ast.AST], own: Frame | None
) -> bool:
    """Whether parts of a statement need nothing that a run computes, leaving aside the names of one frame."""
    inside = {node for part in code for node in ast.walk(part)}
    reads = (read for read in lifting.trace.get_records(Read, event.start, event.end) if read.node in inside)
    outer = (
        read
        for read in reads
        if read.location.heap_object is not own and not _is_born_in(read.location.heap_object, event.start)
    )
    return all(is_there_already(lifting, read) for read in outer)


def computes(lifting: LiftPipeline, start: int, end: int) -> bool:
    return not lifting.graph.per_run_nodes.isdisjoint(lifting.trace.get_records(GraphNode, start, end))


def stands_alone(lifting: LiftPipeline, scoping: Scoping, frame: Frame) -> bool:
    """Whether a call of a factory depends only on its arguments and lasting values, and leaves only its result."""
    harmless = ("with",) if scoping.is_observed else ("with", "cross")
    for record in lifting.trace.log[frame.start : frame.end]:
        if isinstance(record, Read | Write):
            is_own = record.location.heap_object is frame or _is_born_in(record.location.heap_object, frame.start)
            is_own |= (
                isinstance(record, Read) and record.location.name == CONTENT and not find_graph_nodes(record.value)
            )
            if not is_own and (isinstance(record, Write) or not is_there_already(lifting, record)):
                return False
        elif isinstance(record, Mark) and record.kind != "variables" and record.detail not in harmless:
            return False
    return True


def given_value(frame: Frame, parameter: str) -> Value:
    binding = frame.history[parameter][0][1]
    assert binding is not None
    return binding.value


class Helper:
    def __init__(self, lifting: LiftPipeline, function: ast.FunctionDef, frames: list[Frame]) -> None:
        self.lifting, self.function, self.frames, self.file = lifting, function, frames, frames[0].file
        self.parameters = get_parameter_names(function)
        self.sites: list[Site] = []  # in its body, in the order in which they run
        self.callers: list[Site] = []
        self.early: list[str] = []  # the parameters of the constructor
        self.late: list[str] = []  # those of the call
        self.state: dict[str, ast.Assign] = {}  # the statements that move whole, by the name that they bind
        self.kept_reads: list[ast.Name] = []  # of local names, in the code that stays
        self.reads = [
            name
            for statement in function.body
            for name in iter_free_names(statement)
            if name.id in find_local_names(function) and isinstance(name.ctx, ast.Load)
        ]
        self.class_name = ""
        self.base = "tf.Module"  # "" if neither TensorFlow's nor Keras's class could track all that it holds

    @property
    def is_keras(self) -> bool:
        return self.base == KERAS_LAYER

    def divide(self, scoping: Scoping, unscoping: Unscoping) -> bool:
        """Those that it calls are divided already. Tell whether this one can be."""
        if not self._can_be_class() or not all(self._is_always_made(site, scoping) for site in self.sites):
            return False
        for site in self.sites:
            name = self.sole_target(site) if site.kind in ("variable", "factory") and not site.leader else None
            if name and isinstance(site.statement, ast.Assign):
                self.state[name] = site.statement
        early = [expr for site in self.sites if not site.leader for expr in site.early()]
        needed: set[str] = set()
        while wanted := {read.id for read in self.reads if is_within(self.file, read, early)} - needed:
            needed |= wanted
            for name in wanted - {*self.parameters, *self.state}:
                if not (statement := self._constant_statement(name, scoping)):
                    return False
                self.state[name] = statement
                early.append(statement.value)
        gone = {*self.state.values(), *unscoping.gone_from(self.function)}
        self.kept_reads = [read for read in self.reads if self._is_kept(read, gone)]
        self.early = [name for name in self.parameters if name in needed or self._is_setting(name, scoping)]
        unused = {read.id for read in self.reads} - {read.id for read in self.kept_reads}
        self.late = [
            name
            for name in self.parameters
            if name not in self.early and (name not in unused or self._is_rebound(name))
        ]
        if any(making.is_layer for site in self.sites for making in site.makings):
            self.base = KERAS_LAYER if self._suits_keras() else ""
        return self._has_plain_settings(early)

    def sole_target(self, site: Site) -> str | None:
        match site.statement:
            case ast.Assign([ast.Name() as target], value) if value is site.call:
                return target.id if only_assignment(self.lifting.program, self.file, target) else None
        return None

    def _is_kept(self, read: ast.Name, gone: set[ast.AST]) -> bool:
        around = [site for site in self.sites if is_within(self.file, read, [site.call])]
        return not is_within(self.file, read, gone) and all(is_within(self.file, read, site.late()) for site in around)

    def _can_be_class(self) -> bool:
        function, trace = self.function, self.lifting.trace
        calls = direct_calls(self.lifting, self.file, function)
        made = {(making.call, making.node.execution) for site in self.sites for making in site.makings}
        marks = [mark for frame in self.frames for mark in trace.get_records(Mark, frame.start, frame.end)]
        births = [frame.function.birth for frame in self.frames if frame.function]
        return (
            calls is not None
            and calls.keys() == {site.call for site in self.callers}
            and all(len(site.runs) == len(self.frames) for site in self.sites)
            and sum(frame.node is function for frame in trace.frames) == len(self.frames)
            and can_be_method(function)
            and not any(birth and self.lifting.partition.statement_at[birth.start] for birth in births)
            and all((m.node, m.execution) in made for m in marks if m.kind in ("variables", "slots"))
        )

    def _is_always_made(self, site: Site, scoping: Scoping) -> bool:
        earlier = (node for node in ast.walk(self.function) if isinstance(node, ast.Return))
        return is_unconditional(site, scoping, self.function) and not any(
            node.lineno < site.statement.lineno for node in earlier
        )

    def _events(self, statement: ast.stmt) -> Iterator[StatementExecution]:
        for frame in self.frames:
            events = self.lifting.trace.get_records(StatementExecution, frame.start, frame.end)
            yield from (event for event in events if event.statement is statement)

    def _constant_statement(self, name: str, scoping: Scoping) -> ast.Assign | None:
        """The one assignment of a name, if it can run in the constructor."""
        use = next(read for read in self.reads if read.id == name)
        statement = only_assignment(self.lifting.program, self.file, use)
        if not statement or any(site.statement is statement for site in self.sites):
            return None
        block = self.file.get_parent(statement)
        while isinstance(block, ast.With) and scoping.is_scope_block(block):
            block = self.file.get_parent(block)
        for event in self._events(statement):
            writes = self.lifting.trace.get_records(Write, event.start, event.end)
            holds_graph = not isinstance(writes[-1].value, GraphNode) and find_graph_nodes(
                writes[-1].value, fields=True
            )
            marks = self.lifting.trace.get_records(Mark, event.start, event.end)
            if holds_graph or marks or computes(self.lifting, event.start, event.end):
                return None
            if not reads_lasting_values(self.lifting, event, [statement], event.frame):
                return None
        return statement if block is self.function else None

    def _is_rebound(self, name: str) -> bool:
        return (
            len(self.lifting.program.names.get_bindings(self.file).find_visible_binders(name, self.function.body[0]))
            > 1
        )

    def _is_setting(self, name: str, scoping: Scoping) -> bool:
        """Whether callers give a parameter a literal or a TensorFlow function, which then belongs to the object."""
        values = [given_value(frame, name) for frame in self.frames]
        given = [site.arguments.get(name) for site in self.callers]
        is_shared = any(site.leader for site in self.callers)
        return (
            any(read.id == name for read in self.kept_reads)
            and not (self._is_rebound(name) or scoping.shares or is_shared)
            and all(isinstance(value, Const | External) for value in values)
            and all(
                expr is None or isinstance(expr, ast.Constant) or ast.unparse(expr).startswith("tf.") for expr in given
            )
        )

    def _has_plain_settings(self, early: list[ast.expr]) -> bool:
        values = [given_value(frame, name) for frame in self.frames for name in self.early]
        steps = (step for site in self.sites for step in site.runs)
        return (
            not any(map(self._is_rebound, self.early))
            and not any(find_graph_nodes(value, fields=True) or isinstance(value, MappingValue) for value in values)
            and not any(isinstance(value, FunctionValue) and not value.closure.is_module for value in values)
            and all(reads_lasting_values(self.lifting, step.event, early, step.frame) for step in steps)
        )

    def _suits_keras(self) -> bool:
        """Keras tracks only its own layers, casts what it is given, and traces `call` once more to build it."""
        records = [record for frame in self.frames for record in self.lifting.trace.log[frame.start : frame.end]]
        nodes = [record for record in records if isinstance(record, GraphNode)]
        given = [o for frame in self.frames for name in self.late for o in get_options(given_value(frame, name))]
        own = {frame for frame in self.lifting.trace.frames if any(f.start <= frame.start < f.end for f in self.frames)}
        writes = (record.location.heap_object for record in records if isinstance(record, Write))
        return (
            all(making.is_layer for site in self.sites for making in site.makings)
            and all(site.helper.is_keras for site in self.sites if site.helper)
            and {"training", "mask"}.isdisjoint(self.late)
            and bool(self.late)
            and all(self.takes_tensor(self.late[0], frame) for frame in self.frames)
            and all(isinstance(value, Const) or _is_taken_as_is(value) for value in given)
            and not any(node.effect or is_summary(node) or get_support_kind(node.api) == "loss" for node in nodes)
            and not any(isinstance(r, Mark) and r.kind == "call" and r.detail != "with" for r in records)
            and all(holder in own or (holder.birth and holder.birth.frame in own) for holder in writes)
            and all(_is_tensors(result) for frame in self.frames for result in frame.results)
        )

    def takes_tensor(self, name: str, frame: Frame) -> bool:
        return all(isinstance(option, GraphNode) for option in get_options(given_value(frame, name)))


def _is_taken_as_is(value: Value) -> bool:
    if not isinstance(value, GraphNode) or value.kind == "variable" or "sparse" in value.api.lower():
        return False
    return has_known_rank(value) and (value.dtype.startswith(("int", "bool")) or is_float32(value))


def _is_tensors(result: Value) -> bool:
    nodes = find_graph_nodes(result)
    return bool(nodes) and all(map(has_known_rank, nodes)) and not isinstance(result, MappingValue)
