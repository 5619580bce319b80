"""Groups the moved statements by the steps that need them, so that each statement is emitted once."""

import ast
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tfmigrate.analysis.interpreter.trace import Location
from tfmigrate.analysis.interpreter.values import GraphNode, Instance
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.planning.access_paths import AccessPathResolver, get_definition_node
from tfmigrate.lift.planning.effects import EffectAnalysis, is_variable_read
from tfmigrate.lift.planning.run_slices import DefinitionScope, RunSlice
from tfmigrate.lift.planning.steps import StepFunction, get_defining_frame
from tfmigrate.lift.slicing.partition import MovedStatement


@dataclass(eq=False)
class SharedFunction:
    """A plain function of the statements that several steps share, or that no step needs."""

    key: object
    statements: list[ast.stmt] = field(default_factory=list)
    instances: dict[tuple[DefinitionScope, int], SharedFunctionInstance] = field(default_factory=dict)
    name: str = ""


@dataclass(eq=False)
class SharedFunctionInstance:
    """The statements of a shared function for one object, one call or one loop iteration."""

    function: SharedFunction
    definition_scope: DefinitionScope
    moved_statements: list[MovedStatement] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.moved_statements[0].start


class FunctionOutliner:
    def __init__(
        self,
        resolver: AccessPathResolver,
        steps: list[StepFunction],
        stateful_statements: set[ast.stmt],
        effects: EffectAnalysis,
    ) -> None:
        self.resolver, self.partition, self.stateful_statements, self.effects = (
            resolver,
            resolver.partition,
            stateful_statements,
            effects,
        )
        self.users: dict[ast.stmt, set[object]] = defaultdict(set)
        self.slices_by_statement: dict[MovedStatement, list[RunSlice]] = defaultdict(list)
        for step in steps:
            self._record_users(step)
        for moved in (moved for moved in self.partition.moved_statements if self._is_alias_assignment(moved)):
            self.users[moved.statement] = self.users[next(iter(moved.dependencies)).statement]
        self.shared_functions: list[SharedFunction] = []
        self.instance_of: dict[MovedStatement, SharedFunctionInstance] = {}
        self._inlined = {s for step in steps for s in self._find_inlined_statements(step)}
        self._split_points: set[ast.stmt] = set()  # for some object, these cannot join the preceding function
        while misplaced := self._form_shared_functions():
            self._split_points.add(misplaced)

    def _record_users(self, step: StepFunction) -> None:
        for run_slice in step.slices:
            early_calls = [
                call
                for call in step.early_calls
                if call.definition_scope is run_slice.definition_scope
                and call.trace_index > run_slice.moved_statements[-1].start
            ]
            for moved in run_slice.moved_statements:
                self.users[moved.statement].add(step)
                self.users[moved.statement].update(
                    [(step, "muted")] * ((run_slice, moved) in self.effects.suppressed_effects)
                )
                self.slices_by_statement[moved] += [run_slice, *early_calls]
            # The fed value splits the slice here.
            for graph_input in (graph_input for graph_input in run_slice.fed if graph_input.is_intermediate):
                for moved in self.partition.get_transitive_closure(
                    {u for w in graph_input.writes if (u := self.partition.statement_at[w.trace_index])}
                ):
                    self.users[moved.statement].add((step, graph_input.writes[0].node))

    def _is_alias_assignment(self, moved: MovedStatement) -> bool:
        """Return whether `moved` is a copy such as `self.output = net`, which joins the shared function
        defining `net`.
        """
        producer = (
            next(iter(moved.dependencies)) if len(moved.dependencies) == 1 and len(moved.get_sources()) == 1 else None
        )
        is_name = isinstance(moved.statement, ast.Assign) and isinstance(moved.statement.value, ast.Name)
        return bool(
            is_name
            and producer
            and producer.event.parent is moved.event.parent
            and len(self.users[producer.statement]) > 1
        )

    def _find_inlined_statements(self, step: StepFunction) -> set[ast.stmt]:
        inlined, elsewhere = set[ast.stmt](), set[ast.stmt]()
        for run_slice in step.slices:
            assert run_slice.definition_scope is not None
            definition_node = get_definition_node(
                run_slice.definition_scope, get_defining_frame(self.resolver, run_slice)
            )
            for moved in run_slice.moved_statements:
                definition_scope = self.resolver.get_definition_scope(moved)
                is_exclusive = all(
                    user is step or (isinstance(user, tuple) and user[0] is step)
                    for user in self.users[moved.statement]
                )
                is_same_scope = (
                    definition_scope is run_slice.definition_scope
                    and get_definition_node(definition_scope, moved.frame) is definition_node
                )
                (inlined if is_exclusive and is_same_scope else elsewhere).add(moved.statement)
        return inlined - elsewhere

    def _form_shared_functions(self) -> ast.stmt | None:
        """Form the shared functions. Stop at, and return, a statement that must start a new one."""
        self.shared_functions, self.instance_of = [], {}
        function_of: dict[ast.stmt, SharedFunction] = {}
        iterations: Counter[tuple[DefinitionScope, ast.stmt]] = Counter()
        seen: list[MovedStatement] = []
        for moved in self.partition.moved_statements:
            definition_scope, statement = self.resolver.get_definition_scope(moved), moved.statement
            iteration = iterations[definition_scope, statement]
            iterations[definition_scope, statement] += 1
            if iteration and isinstance(definition_scope, Instance):
                raise create_lift_error(
                    moved.event, "an object builds this part of its graph more than once", _BUILD_ONCE_ADVICE
                )
            if statement not in self._inlined:
                if statement not in function_of:
                    function_of[statement] = self._choose_shared_function(moved, definition_scope, iteration, seen)
                    function_of[statement].statements.append(statement)
                shared = function_of[statement]
                instance = shared.instances.setdefault(
                    (definition_scope, iteration), SharedFunctionInstance(shared, definition_scope)
                )
                if instance.moved_statements and not self._can_join(moved, instance, seen):
                    return statement
                self.instance_of[moved] = instance
                instance.moved_statements.append(moved)
            seen.append(moved)
        return None

    def _choose_shared_function(
        self, moved: MovedStatement, definition_scope: DefinitionScope, iteration: int, seen: list[MovedStatement]
    ) -> SharedFunction:
        loops = tuple(
            e.statement for e in list(moved.event.iter_ancestors())[1:] if isinstance(e.statement, ast.For | ast.While)
        )
        key = (
            get_definition_node(definition_scope, moved.frame),
            frozenset(self.users[moved.statement]),
            self.effects.has_eager_update(moved),
            loops,
        )
        shared = next((shared for shared in reversed(self.shared_functions) if shared.key == key), None)
        instance = shared.instances.get((definition_scope, iteration)) if shared else None
        if shared and instance and moved.statement not in self._split_points and self._can_join(moved, instance, seen):
            return shared
        self.shared_functions.append(SharedFunction(key))
        return self.shared_functions[-1]

    def _can_join(self, moved: MovedStatement, instance: SharedFunctionInstance, seen: list[MovedStatement]) -> bool:
        crossed = (
            other for other in seen if other.start > instance.start and self._get_position(other) > instance.start
        )
        first_use = min(
            (run_slice.trace_index for run_slice in self.slices_by_statement[instance.moved_statements[0]]),
            default=moved.end,
        )
        return first_use >= moved.start and not any(self._has_dependence(other, moved) for other in crossed)

    def _get_position(self, moved: MovedStatement) -> int:
        return self.instance_of[moved].start if moved in self.instance_of else moved.start

    def _has_dependence(self, earlier: MovedStatement, later: MovedStatement) -> bool:
        if earlier in later.dependencies or {earlier.statement, later.statement} <= self.stateful_statements:
            return True
        return bool(
            _get_accessed_locations(earlier) & _get_written_locations(later)
            or _get_written_locations(earlier) & _get_accessed_locations(later)
        )

    def schedule_items(self, run_slice: RunSlice) -> list[MovedStatement | SharedFunctionInstance]:
        """Return the items of `run_slice` in order. Updates go last if a result must read the old variable values."""
        items: list[MovedStatement | SharedFunctionInstance] = list(
            dict.fromkeys(self.instance_of.get(moved, moved) for moved in run_slice.moved_statements)
        )
        items.sort(key=lambda item: item.start)
        statements = Counter(
            (self.resolver.get_definition_scope(moved), moved.statement) for moved in run_slice.moved_statements
        )
        for moved in (
            moved
            for moved in run_slice.moved_statements
            if statements[self.resolver.get_definition_scope(moved), moved.statement] > 1
        ):
            raise create_lift_error(
                moved.event, "a loop that cannot move into a function adds to the graph", _SEPARATE_LOOPS_ADVICE
            )
        late: set[MovedStatement] = set()
        early: list[MovedStatement | SharedFunctionInstance] = []
        for item in items:
            moved_statements = get_moved_statements(item)
            if any(self.effects.has_eager_update(moved) or moved.dependencies & late for moved in moved_statements):
                late.update(moved_statements)
            else:
                early.append(item)
        start_index = min((moved.start for moved in late), default=run_slice.trace_index)
        overtaken = (moved for item in early for moved in get_moved_statements(item) if moved.start > start_index)
        nodes = (
            node for moved in overtaken for node in self.partition.trace.get_records(GraphNode, moved.start, moved.end)
        )
        if run_slice.run is None or not any(map(is_variable_read, nodes)):
            return items
        return [*early, *(item for item in items if item not in early)]


_BUILD_ONCE_ADVICE = "Build each part in a method of its own, or make one object for each."
_SEPARATE_LOOPS_ADVICE = "Keep placeholders and runs out of the loops that build the graph."


def get_moved_statements(item: MovedStatement | SharedFunctionInstance) -> list[MovedStatement]:
    return item.moved_statements if isinstance(item, SharedFunctionInstance) else [item]


def _get_written_locations(moved: MovedStatement) -> set[Location]:
    return moved.shared_writes | {write.location for write in moved.stores}


def _get_accessed_locations(moved: MovedStatement) -> set[Location]:
    return (
        _get_written_locations(moved) | moved.shared_reads | {source.version.location for source in moved.get_sources()}
    )
