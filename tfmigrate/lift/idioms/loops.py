"""Splits a loop that both creates variables and computes with them into one loop for each."""

import ast

from tfmigrate.analysis.interpreter.syntax import iter_free_names, iter_scope_nodes
from tfmigrate.analysis.interpreter.trace import Mark, Read, Record, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    Instance,
    SequenceContents,
    SequenceValue,
    StatementExecution,
    get_contents,
)
from tfmigrate.analysis.project import Program
from tfmigrate.lift.idioms.makings import called
from tfmigrate.lift.idioms.sites import can_reorder, computes, is_there_already
from tfmigrate.lift.idioms.stock import only_assignment
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.slicing.partition import MovedStatement
from tfmigrate.lift.syntax import is_side_effect_free

_JUMPS = (ast.Break, ast.Continue, ast.Return, ast.Yield, ast.YieldFrom, ast.Lambda, ast.FunctionDef, ast.NamedExpr)


def with_split_loops(lifting: LiftPipeline) -> Program:
    by_loop: dict[ast.For, list[MovedStatement]] = {}
    making = {
        lifting.partition.statement_at[mark.trace_index] for mark in lifting.graph.get_marks("variables", "plain")
    }
    for unit in lifting.partition.moved_statements:
        if isinstance(unit.statement, ast.For):
            by_loop.setdefault(unit.statement, []).append(unit)
    loops = [_Loop(lifting, loop, units) for loop, units in by_loop.items() if not making.isdisjoint(units)]
    loops = [loop for loop in loops if not lifting.graph.is_reinitialized and loop.can_split()]
    if not loops:
        return lifting.program
    refactoring = Refactoring(lifting.program)
    for loop in loops:
        loop.split(refactoring)
    return refactoring.build_program()


def _names(node: ast.AST, context: type[ast.expr_context]) -> list[str]:
    found = sorted(iter_free_names(node), key=lambda name: (name.lineno, name.col_offset))
    return [name.id for name in found if isinstance(name.ctx, context)]


def _appended(statement: ast.stmt) -> tuple[ast.expr, ast.expr] | None:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner, "append"), [item], [])) if is_side_effect_free(owner):
            return owner, item
    return None


def _starts_list(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and isinstance(statement.value, ast.List) and not statement.value.elts


def _bare(target: ast.expr) -> str:
    return ast.unparse(target)[1:-1] if isinstance(target, ast.Tuple) else ast.unparse(target)


class _Loop:
    def __init__(self, lifting: LiftPipeline, loop: ast.For, units: list[MovedStatement]) -> None:
        self.lifting, self.loop, self.units, self.file = lifting, loop, units, units[0].frame.file
        self.events: dict[ast.stmt, list[StatementExecution]] = {}
        for event in (
            event for unit in units for event in lifting.trace.get_records(StatementExecution, unit.start, unit.end)
        ):
            self.events.setdefault(event.statement, []).append(event)
        self.body = self._flat(loop.body)
        self.targets = _names(loop.target, ast.Store)
        self.state = self._state()
        self.rest = [statement for statement in self.body if statement not in self.state]

    def _flat(self, block: list[ast.stmt]) -> list[ast.stmt]:
        """A name scope stands for its header and its body, unless it decides the names of variables that matter."""
        found: list[ast.stmt] = []
        for statement in block:
            found.append(statement)
            if isinstance(statement, ast.With) and not self.lifting.graph.variable_names_observed:
                calls = [item.context_expr for item in statement.items]
                if all(isinstance(c, ast.Call) and called(self.lifting.trace, c) == "tf.name_scope" for c in calls):
                    found += self._flat(statement.body)
        return found

    def _own_names(self, statement: ast.stmt, context: type[ast.expr_context]) -> list[str]:
        is_opened = isinstance(statement, ast.With) and statement.body[0] in self.body
        parts = statement.items if isinstance(statement, ast.With) and is_opened else [statement]
        return [name for part in parts for name in _names(part, context)]

    def _records(self, statement: ast.stmt, kind: type[Record]) -> list[Record]:
        events = self.events.get(statement, ())
        return [record for event in events for record in self.lifting.trace.get_records(kind, event.start, event.end)]

    def _state(self) -> list[ast.stmt]:
        """The statements that create variables, those that they need, and those that put the variables in lists."""
        simple = [s for s in self.body if isinstance(s, ast.Assign) or _appended(s)]
        chosen = {s for s in simple if any(mark.kind == "variables" for mark in self._records(s, Mark))}
        made = {name for statement in chosen for name in _names(statement, ast.Store)}
        chosen |= {s for s in simple if (pair := _appended(s)) and getattr(pair[1], "id", "") in made}
        while True:
            needed = {name for statement in chosen for name in _names(statement, ast.Load)}
            more = {s for s in self.body if s not in chosen and not needed.isdisjoint(self._own_names(s, ast.Store))}
            if not more:
                return [statement for statement in self.body if statement in chosen]
            chosen |= more

    def can_split(self) -> bool:
        loop, lifting = self.loop, self.lifting
        if loop.orelse or not self.state or any(isinstance(node, _JUMPS) for node in iter_scope_nodes(loop)):
            return False
        marks = [mark for unit in self.units for mark in lifting.trace.get_records(Mark, unit.start, unit.end)]
        in_state = {mark for statement in self.state for mark in self._records(statement, Mark)}
        stays = [mark for mark in marks if mark.kind in ("variables", "slots", "query") and mark not in in_state]
        early = [name for statement in self.state for name in _names(statement, ast.Store)]
        late = {name for statement in self.rest for name in self._own_names(statement, ast.Store)}
        lists = {
            write.location
            for statement in self.state
            for write in self._records(statement, Write)
            if write.location.name == CONTENT
        }
        reads = (read for s in self.rest if not isinstance(s, ast.With) for read in self._records(s, Read))
        return (
            not stays
            and bool(self._passed_on())
            and all(mark.kind == "variables" and mark.detail == "plain" for mark in in_state)
            and all(map(self._can_run_early, self.state))
            and all(can_reorder(lifting, unit.start, unit.event, in_order=True) for unit in self.units)
            and all(self._has_lasting_header(unit) for unit in self.units)
            and late.isdisjoint([*early, *self.targets])
            and all(self._is_settled(name, early) for name in self._passed_on())
            and not any(read.location in lists or self._is_hidden(read, early) for read in reads)
            and not any(isinstance(s, ast.With) and set(s.body) <= set(self.state) for s in self.rest)
        )

    def _is_hidden(self, read: Read, early: list[str]) -> bool:
        """Whether a function that the loop calls reads one of its names, which `_passed_on` does not see."""
        is_ours = any(read.location.heap_object is unit.frame for unit in self.units)
        is_called = isinstance(read.frame.node, ast.FunctionDef) and read.frame is not read.location.heap_object
        return is_ours and is_called and read.location.name in (*early, *self.targets)

    def _can_run_early(self, statement: ast.stmt) -> bool:
        is_named = isinstance(statement, ast.Assign) and all(isinstance(t, ast.Name) for t in statement.targets)
        events = self.events.get(statement, [])
        if not (is_named or _appended(statement)) or any(computes(self.lifting, e.start, e.end) for e in events):
            return False
        own = {self.loop, *self.state}
        for read in self._records(statement, Read):
            moved = (event for event in read.binding.definitions if self.lifting.partition.statement_at[event.start])
            writers = [event for event in moved if not _starts_list(event.statement)]
            is_own = all(
                any(outer.statement in self.state for outer in e.iter_ancestors()) or e.statement in own
                for e in writers
            )
            if not is_own or self.lifting.partition.is_trace_time(read.value, read.trace_index):
                return False
        return bool(events)

    def _has_lasting_header(self, unit: MovedStatement) -> bool:
        reads = (
            read for read in self.lifting.trace.get_records(Read, unit.start, unit.end) if read.execution is unit.event
        )
        inside = set(ast.walk(self.loop.iter))
        return all(is_there_already(self.lifting, read) for read in reads if read.node in inside)

    def _passed_on(self) -> list[str]:
        """The names that the second loop takes from the first."""
        bound = [*self.targets, *(name for statement in self.state for name in _names(statement, ast.Store))]
        read = {name for statement in self.rest for name in self._own_names(statement, ast.Load)}
        return [name for name in dict.fromkeys(bound) if name in read]

    def _is_settled(self, name: str, early: list[str]) -> bool:
        """Whether a name has its last value of the round wherever the second loop reads it."""
        if name in self.targets or early.count(name) != 1:
            return name not in early
        binder = next(at for at, s in enumerate(self.body) if s in self.state and name in _names(s, ast.Store))
        return not any(name in self._own_names(s, ast.Load) for s in self.body[:binder] if s in self.rest)

    def _own_list(self, name: str) -> ast.expr | None:
        """A list that ends up holding just this name's value from each round."""
        for at, statement in enumerate(self.state):
            pair = _appended(statement)
            if not pair or getattr(pair[1], "id", "") != name:
                continue
            lists = {write.location.heap_object for write in self._records(statement, Write)}
            writes = [w for w in self.lifting.trace.get_records(Write) if w.location.heap_object in lists]
            starts = (
                get_contents(held, held.birth.end) for held in lists if isinstance(held, SequenceValue) and held.birth
            )
            is_empty = [isinstance(items, SequenceContents) and not items.known and not items.rest for items in starts]
            is_bound = not any(name in _names(later, ast.Store) for later in self.state[at:])
            is_fresh = len(lists) == len(self.units) and all(self._is_made_beside(held.birth) for held in lists)
            if (
                is_bound
                and is_fresh
                and is_empty
                and all(is_empty)
                and all(w.execution.statement is statement for w in writes)
            ):
                return pair[0]
        return None

    def _is_made_beside(self, birth: StatementExecution | None) -> bool:
        return birth is not None and any(birth.parent is unit.event.parent for unit in self.units)

    def _can_repeat(self, source: ast.expr) -> bool:
        """Whether going through it again gives the same items, as an iterator would not."""
        match source:
            case ast.Call(ast.Name("range"), arguments, []):
                return all(map(is_side_effect_free, arguments))
            case ast.Call(ast.Name("zip" | "enumerate"), arguments, []):
                return all(map(self._can_repeat, arguments))
            case ast.Name():
                assignment = only_assignment(self.lifting.program, self.file, source)
                return assignment is not None and isinstance(assignment.value, ast.List | ast.Tuple)
        return isinstance(source, ast.List | ast.Tuple) and is_side_effect_free(source)

    def split(self, refactoring: Refactoring) -> None:
        editor, loop, unit = refactoring[self.file], self.loop, self.units[0]
        on_self = (
            isinstance(self.lifting.resolver.get_definition_scope(unit), Instance) and "self" in unit.frame.local_names
        )
        rebound = {name for statement in self.body for name in _names(statement, ast.Store)}
        passed, columns = self._passed_on(), {}
        if (
            set(passed) & set(self.targets)
            and self._can_repeat(loop.iter)
            and rebound.isdisjoint(_names(loop.iter, ast.Load))
        ):
            target = ast.unparse(loop.target)
            columns[target] = editor.render_node(loop.iter)
            passed = [name for name in passed if name not in self.targets]
        before, body = [], [editor.render_node(statement).rstrip("\n") for statement in self.state]
        for name in passed:
            if (own := self._own_list(name)) and rebound.isdisjoint(_names(own, ast.Load)):
                columns[name] = editor.render_node(own)
            else:
                columns[name] = "self." * on_self + refactoring.allocate_name([f"{name}_list"])
                before.append(f"{columns[name]} = []")
                body.append(f"{columns[name]}.append({name})")
        header = f"for {_bare(loop.target)} in {editor.render_node(loop.iter)}:"
        editor.insert_before(loop, "\n".join([*before, header, editor.indent_code("\n".join(body))]))
        for statement in self.state:
            editor.remove_statement(statement, comments=False)
        editor.replace_expression(loop.target, ", ".join(columns))
        sources = ", ".join(columns.values())
        editor.replace_expression(loop.iter, f"zip({sources})" if len(columns) > 1 else sources)
