"""Searches for analysis options under which a program lifts, from the most general to the most literal."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tfmigrate.analysis.interpreter.entry_points import AnalysisOptions, trace_program
from tfmigrate.analysis.interpreter.trace import Blocker, Trace
from tfmigrate.analysis.interpreter.values import Frame, GraphNode, get_options
from tfmigrate.analysis.project import Program
from tfmigrate.findings import Finding
from tfmigrate.lift import legality
from tfmigrate.lift.cleanup.unreachable_code import annotate_unmigrated_code, find_conditions_to_force
from tfmigrate.lift.dataflow.graph import GraphAnalysis, TracedProgram
from tfmigrate.lift.errors import HoistingRequired, LiftError
from tfmigrate.lift.fragments import EditorsByFile
from tfmigrate.lift.normalization import hoisting
from tfmigrate.lift.normalization.object_layout import remove_graph_deletions, remove_slots
from tfmigrate.lift.normalization.passes import NORMALIZATIONS
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.syntax import get_enclosing_statement, iter_ancestors

BLOCKER_CODE = "TFM290"
_MAX_ATTEMPTS = 24


class LiftPlan:
    def __init__(
        self, analysis_options: AnalysisOptions, trace: Trace, lift_result: LiftPipeline | None, blockers: list[Blocker]
    ) -> None:
        self.analysis_options, self.program, self.trace, self.lift_result = (
            analysis_options,
            analysis_options.program,
            trace,
            lift_result,
        )
        self.blockers = list(dict.fromkeys(map(_create_blocker_finding, blockers)))

    def is_reached(self, node: ast.AST) -> bool:
        file = next(file for file in self.program.files if file.get_parent(node) is not None)
        return get_enclosing_statement(file, node) in self.trace.reached

    def _get_graph_nodes(self, expr: ast.expr) -> list[GraphNode]:
        alternatives = [option for value in self.trace.values.get(expr, ()) for option in get_options(value)]
        is_always_node = not self.trace.python_values.get(expr) and all(
            isinstance(option, GraphNode) for option in alternatives
        )
        return [option for option in alternatives if isinstance(option, GraphNode) and is_always_node]

    def get_rank(self, expr: ast.expr) -> int | None:
        ranks = {node.rank for node in self._get_graph_nodes(expr)}
        return ranks.pop() if len(ranks) == 1 else None

    def get_dtype_kind(self, expr: ast.expr) -> str | None:
        kinds = {
            next((kind for kind in ("int", "float") if kind in node.dtype), None)
            for node in self._get_graph_nodes(expr)
        }
        return kinds.pop() if len(kinds) == 1 else None

    def needs_scope_tree(self, name: str, call: ast.Call | None) -> bool:
        """Return whether the result of `call` must keep its TF1 name, or be reused by a later trace."""
        lift_result = self.lift_result
        if lift_result is None or call is None or lift_result.graph.variable_names_observed:
            return True
        if name == "tf.name_scope":
            return any(node.api.startswith("tf.summary.") for node in lift_result.graph.nodes)
        statement_at = lift_result.partition.statement_at
        return name != "tf.Variable" or any(
            statement_at[node.trace_index] or node.in_callback for node in self._get_graph_nodes(call)
        )

    @property
    def remarks(self) -> list[Finding]:
        return sorted(set(self.lift_result.edits.remarks)) if self.lift_result else []

    def apply(self, editors: EditorsByFile) -> None:
        assert self.lift_result is not None
        edits = self.lift_result.edits
        annotate_unmigrated_code(self.lift_result.unmigrated_references, self.trace, edits)
        edits.apply(editors)


def plan_lift(program: Program) -> LiftPlan:
    plan = _search_plans(AnalysisOptions(program))
    is_final = not plan.blockers or plan.trace.has_unconditional_blocker or not plan.trace.option_dependent_conditions
    return plan if is_final else _search_plans(AnalysisOptions(program, vary_settings=False))


def apply_refactorings(plan: LiftPlan) -> LiftPlan:
    """Lift the program again after each applicable refactoring, and keep the refactorings that still lift."""
    from tfmigrate.lift.idioms import REFACTORINGS  # late: `check` never needs them

    for refactor in REFACTORINGS:
        program = refactor(plan.lift_result) if plan.lift_result else plan.program
        if program is not plan.program:
            candidate = _search_plans(
                AnalysisOptions(program, plan.analysis_options.vary_settings, plan.analysis_options.synthetic_calls)
            )
            is_acceptable = (
                candidate.lift_result
                and plan.lift_result
                and len(candidate.lift_result.unmigrated_references) <= len(plan.lift_result.unmigrated_references)
            )
            plan = candidate if is_acceptable else plan
    return plan


def _search_plans(analysis_options: AnalysisOptions) -> LiftPlan:
    plan, fallback, tried_conditions = None, None, frozenset[ast.expr]()
    for _ in range(_MAX_ATTEMPTS):
        trace = trace_program(analysis_options)
        outcome = _try_lift(analysis_options.program, trace)
        if isinstance(outcome, Program):
            analysis_options = AnalysisOptions(
                outcome, analysis_options.vary_settings, analysis_options.synthetic_calls
            )
            continue
        plan = LiftPlan(
            analysis_options, trace, *((outcome, []) if isinstance(outcome, LiftPipeline) else (None, outcome))
        )
        if isinstance(outcome, LiftPipeline):
            if not outcome.unmigrated_references:
                return plan
            plan = _add_unmigrated_blockers(plan, outcome)
            new_conditions = find_conditions_to_force(trace, outcome.unmigrated_references) - tried_conditions
            tried_conditions |= new_conditions
            if not new_conditions:
                return plan
            fallback, analysis_options = (
                plan,
                replace(analysis_options, forced_conditions=analysis_options.forced_conditions | new_conditions),
            )
        elif (
            forced_conditions := analysis_options.forced_conditions
            - frozenset(_iter_forced_conditions(analysis_options, outcome))
        ) and forced_conditions != analysis_options.forced_conditions:
            analysis_options = replace(analysis_options, forced_conditions=forced_conditions)
        elif fallback and not fallback.blockers:
            return fallback
        elif trace.has_unconditional_blocker:
            return plan
        elif blocking_calls := frozenset(_iter_synthetic_callers(trace, outcome)):
            analysis_options = replace(
                analysis_options, excluded_callees=analysis_options.excluded_callees | blocking_calls
            )
        elif trace.synthetic_calls:
            analysis_options = replace(analysis_options, synthetic_calls=False)
        else:
            return fallback or plan
    assert plan is not None
    return fallback or plan


def _try_lift(program: Program, trace: Trace) -> LiftPipeline | Program | list[Blocker]:
    """Return the lift, or a normalized program to trace again, or the blockers."""
    if trace.blockers:
        return trace.blockers
    for normalize in (remove_slots, remove_graph_deletions, *NORMALIZATIONS):
        if (normalized := normalize(program, trace)) is not program:
            return normalized if isinstance(normalized, Program) else [normalized]
    try:
        if blockers := legality.find_blockers(GraphAnalysis(trace)):
            return blockers
    except LiftError as error:
        return _try_builder_classes(program, trace) or [error.blocker]
    statements_to_split: set[ast.stmt] = set()
    first_blocker: Blocker | None = None
    while True:
        try:
            return LiftPipeline(program, trace, statements_to_split)
        except HoistingRequired as request:
            result = hoisting.hoist_expressions(program, trace, request)
            return result if isinstance(result, Program) else [first_blocker or result]
        except LiftError as error:
            first_blocker = first_blocker or error.blocker
            if (
                error.event_to_split is None
                or error.event_to_split.statement in statements_to_split
                or not error.event_to_split.children
            ):
                return _try_builder_classes(program, trace) or [first_blocker]
            statements_to_split.add(error.event_to_split.statement)


def _try_builder_classes(program: Program, trace: Trace) -> Program | None:
    """Convert each function that builds several graphs to a class. Return None if there is no such function."""
    from tfmigrate.lift.idioms.builders import with_builder_classes

    with suppress(LiftError):
        refactored = with_builder_classes(TracedProgram(program, trace))
        return None if refactored is program else refactored
    return None


def _add_unmigrated_blockers(plan: LiftPlan, lift_result: LiftPipeline) -> LiftPlan:
    reached = [
        reference
        for reference in lift_result.unmigrated_references
        if get_enclosing_statement(reference.file, reference.node) in plan.trace.reached
    ]
    advice = "Pass it as an argument."
    blockers = [
        Blocker(file, node, f"what `{ast.unparse(node)}` holds here cannot be followed", advice)
        for file, node, _ in reached
    ]
    if not lift_result.graph.runs and not blockers:
        file, node, _ = lift_result.unmigrated_references[0]
        blockers = [
            Blocker(file, node, "no script in the project runs this graph code", "Add one that builds and runs it.")
        ]
    return LiftPlan(plan.analysis_options, plan.trace, None, blockers) if blockers else plan


def _iter_forced_conditions(analysis_options: AnalysisOptions, blockers: list[Blocker]) -> Iterator[ast.expr]:
    for blocker in blockers:
        callers = blocker.frame.birth.iter_ancestors() if blocker.frame and blocker.frame.birth else ()
        enclosing = (*iter_ancestors(blocker.file, blocker.node), *(event.statement for event in callers))
        tests = (outer.test for outer in enclosing if isinstance(outer, ast.If | ast.IfExp))
        yield from [test for test in tests if test in analysis_options.forced_conditions][:1]


def _iter_synthetic_callers(trace: Trace, blockers: list[Blocker]) -> Iterator[ast.AST]:
    for blocker in blockers:
        frame: Frame | None = blocker.frame
        events = frame.birth.iter_ancestors() if frame and frame.birth else ()
        yield from (trace.synthetic_calls[event] for event in events if event in trace.synthetic_calls)


def _create_blocker_finding(blocker: Blocker) -> Finding:
    message = f"{blocker.message[0].upper()}{blocker.message[1:]}."
    return blocker.file.create_finding(blocker.node, BLOCKER_CODE, message, blocker.advice)
