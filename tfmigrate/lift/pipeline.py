"""Runs the stages of the lift on a traced program. Any stage may raise `LiftError`."""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import SessionRun, Trace
from tfmigrate.analysis.interpreter.values import Frame, GraphNode
from tfmigrate.analysis.project import Program
from tfmigrate.lift.cleanup import signatures, specs
from tfmigrate.lift.cleanup.dead_code import DeadCodeEliminator
from tfmigrate.lift.cleanup.dimensions import rewrite_dimensions
from tfmigrate.lift.cleanup.peephole import PeepholeRewriter
from tfmigrate.lift.cleanup.printing import rewrite_prints
from tfmigrate.lift.cleanup.seeds import rewrite_seeds
from tfmigrate.lift.cleanup.session_removal import SessionRemover
from tfmigrate.lift.cleanup.unreachable_code import find_unmigrated_references
from tfmigrate.lift.cleanup.variable_dtypes import rewrite_variable_dtypes
from tfmigrate.lift.codegen.bodies import CodegenContext
from tfmigrate.lift.codegen.build_calls import CreationCallGenerator
from tfmigrate.lift.codegen.call_sites import CallSiteRewriter
from tfmigrate.lift.codegen.captures import CaptureAnalysis
from tfmigrate.lift.codegen.definitions import DefinitionPlacer, NameAllocator, name_functions
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.codegen.functions import FunctionGenerator, GeneratedFunction
from tfmigrate.lift.codegen.training import TrainingRewriter
from tfmigrate.lift.dataflow.graph import TracedProgram
from tfmigrate.lift.dataflow.handlers import catches_argument_errors
from tfmigrate.lift.dataflow.inputs import InputAnalysis
from tfmigrate.lift.dataflow.sessions import SessionAnalysis
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.fragments import create_line
from tfmigrate.lift.naming import count_bindings
from tfmigrate.lift.planning import control_dependence, run_slices
from tfmigrate.lift.planning.access_paths import AccessPathResolver
from tfmigrate.lift.planning.effects import EffectAnalysis
from tfmigrate.lift.planning.feeds import FeedAnalysis
from tfmigrate.lift.planning.live_out import LiveOutAnalysis
from tfmigrate.lift.planning.results import plan_result
from tfmigrate.lift.planning.shared_functions import FunctionOutliner
from tfmigrate.lift.planning.steps import StepFunction, StepPlanner, get_inputs_by_key, merge_into_steps
from tfmigrate.lift.planning.variable_creation import VariableCreationPlanner
from tfmigrate.lift.planning.visibility import VisibilityPlan
from tfmigrate.lift.slicing.binding_time import BindingTimeAnalysis
from tfmigrate.lift.slicing.partition import MovedStatement
from tfmigrate.lift.training.rewrites import rewrite_training


class LiftPipeline(TracedProgram):
    def __init__(self, program: Program, trace: Trace, statements_to_split: set[ast.stmt]) -> None:
        super().__init__(program, trace)
        self.edits = LiftEdits()
        self._partition_statements(statements_to_split)
        self._plan_steps()
        self._assign_names()
        self._generate_code()
        self._run_cleanup()

    def _partition_statements(self, statements_to_split: set[ast.stmt]) -> None:
        self.sessions = SessionAnalysis(self.graph)
        self.graph.check_conditions()
        self.graph.check_keras_layers()
        self.partition = BindingTimeAnalysis(
            self.graph, InputAnalysis(self.graph), statements_to_split
        ).partition_statements()
        run_slices.forward_prior_values(self.partition)
        run_slices.link_shape_hints(self.partition)
        self.resolver = AccessPathResolver(self.partition)
        self.session_remover = SessionRemover(
            self.graph, self.edits, has_multiple_graphs=self.sessions.has_multiple_graphs
        )
        self._removed_before_codegen = set(self.edits.removed_nodes)
        for run in self.sessions.dropped_runs:
            if isinstance(run.frame.file.get_parent(run.call), ast.Expr):
                self.edits.removed_statements[run.execution.statement] = run.frame.file
            elif run.call not in self.edits.removed_nodes:
                self.edits.removed_nodes.add(run.call)
                self.edits.replace_node(run.frame.file, run.call, "None")

    def _plan_steps(self) -> None:
        runs = [run for run in self.graph.runs if run not in self.sessions.dropped_runs]
        self.planner = StepPlanner(self.resolver, runs)
        self.slices = [run_slice for same_call in self.planner.slices_by_call.values() for run_slice in same_call]
        self.effects = EffectAnalysis(self.partition, self.slices)
        self.feeds = FeedAnalysis(self.partition)
        self.results = {
            call: plan_result(slices_at_call[-1].run, self.effects)
            for call, slices_at_call in self.planner.slices_by_call.items()
            if slices_at_call[-1].root and slices_at_call[-1].run
        }
        run_steps = merge_into_steps(self.planner, self.feeds, self.results)
        for run_slice in (run_slice for run_slice in self.slices if run_slice.definition_scope and run_slice.root):
            self.edits.moved_nodes[run_slice.root.node] = run_slice.frame.file  # type: ignore[union-attr]
        self.edits.removed_nodes.update(
            self.edits.moved_nodes, *(self._get_feed_keys(run) for run in self.feeds.literal_feeds)
        )
        self.edits.removed_nodes.update(() if self.feeds.uses_identity_keys else self.feeds.keys)
        labels = {label for run_slice in self.slices for label in run_slice.results}
        self.live_outs = LiveOutAnalysis(
            self.partition, self.feeds, {*self.edits.removed_nodes, *self.edits.removed_statements}, labels
        )
        self.resolver.exported = {version.location for version in self.live_outs.exports}
        dropped_events = {run.execution for run in self.sessions.dropped_runs}
        creation_planner = VariableCreationPlanner(
            self.resolver, self.live_outs, dropped_events, has_multiple_graphs=self.session_remover.has_multiple_graphs
        )
        self.steps = [*run_steps, *creation_planner.create_steps(run_steps, self.effects)]
        for step in (step for step in self.steps if step.is_creation_only):
            step.parameters = list(get_inputs_by_key(step.main_slice))
        self.optional_statements = control_dependence.find_optional_statements(self.resolver) | _find_instance_specific(
            self.steps
        )
        self.outliner = FunctionOutliner(self.resolver, self.steps, creation_planner.stateful_statements, self.effects)
        for moved in self.partition.moved_statements:
            for statement in (moved.statement, *(event.statement for event in moved.local_functions)):
                self.edits.moved_nodes[statement] = moved.frame.file

    def _get_feed_keys(self, run: SessionRun) -> list[ast.expr]:
        return list(filter(None, run.feed.keys)) if isinstance(run.feed, ast.Dict) else []

    def _assign_names(self) -> None:
        binding_counts = count_bindings(self.program.files)
        attributes = {node.attr for file in self.program.files for node in file.find_nodes(ast.Attribute)}
        attributes |= {node.name for file in self.program.files for node in file.find_nodes(ast.FunctionDef)}
        updating = [
            moved
            for moved in self.partition.moved_statements
            if self.effects.has_eager_update(moved) and not self._has_readers(moved)
        ]
        binding_counts.subtract(
            {write.node: write.location.name for moved in updating for write in moved.stores}.values()
        )
        self.allocator = NameAllocator(binding_counts, attributes)
        specs.choose_spec_names(self.resolver, self.allocator)
        self.captures = CaptureAnalysis(self.resolver, self.allocator.allocate_name)
        context = CodegenContext(
            self.captures, self._removed_before_codegen, self._get_last_use_index, self._get_control_dependences
        )
        self.visibility = VisibilityPlan(self.resolver)
        self.training_rewriter = TrainingRewriter(self.outliner, self.steps, self.optional_statements)
        self.generator = FunctionGenerator(
            context, self.outliner, self.visibility, self.optional_statements, self.training_rewriter
        )
        self.generator.find_outputs(self.steps)
        name_functions(self.generator, self.steps, self.allocator)

    def _has_readers(self, moved: MovedStatement) -> bool:
        return any(moved in version.definitions for version in self.live_outs.exports) or any(
            moved in other.dependencies for other in self.partition.moved_statements
        )

    def _get_last_use_index(self, moved: MovedStatement) -> int:
        if isinstance(moved.node, ast.expr):
            step = next(step for step in self.steps if any(run_slice.root is moved for run_slice in step.slices))
            root_slice = next(run_slice for run_slice in step.slices if run_slice.root is moved)
            return max(
                d.trace_index
                for d in step.slices
                if d.definition_scope is root_slice.definition_scope
                and d.moved_statements == root_slice.moved_statements
            )
        return max((run_slice.trace_index for run_slice in self.outliner.slices_by_statement[moved]), default=moved.end)

    def _get_control_dependences(self, moved: MovedStatement) -> list[control_dependence.ControlDependence]:
        dependences = [
            control_dependence.require_repeatable(dependence)
            for dependence in control_dependence.find_conditions(self.resolver, moved)
            if self._needs_guard(dependence, moved)
        ]
        for dependence in control_dependence.find_enclosing_contexts(self.partition, moved):
            inner = (other for other in self.partition.moved_statements if dependence.event.contains_index(other.start))
            if "device" in ast.unparse(dependence.header) or self.outliner.stateful_statements.isdisjoint(
                u.statement for u in inner
            ):
                dependences.append(dependence)
        return sorted(dependences, key=lambda dependence: dependence.event.start)

    def _needs_guard(self, dependence: control_dependence.ControlDependence, moved: MovedStatement) -> bool:
        """Return whether a function that contains `moved` may run when the condition of `dependence` excluded it."""
        uses = self.outliner.slices_by_statement[moved]
        is_dominated = all(dependence.event.contains_index(run_slice.trace_index) for run_slice in uses) and isinstance(
            self.resolver.get_definition_scope(moved), Frame
        )
        return moved.statement in self.optional_statements and not (uses and is_dominated)

    def _generate_code(self) -> None:
        placement = DefinitionPlacer(self.generator, self.steps, self.edits)
        self.functions = {
            group: self.generator.generate_shared_function(group) for group in self.outliner.shared_functions
        }
        step_code = {
            step: self.generator.generate_step_function(step, placement.definition_indices) for step in self.steps
        }
        call_rewriter = CallSiteRewriter(self.visibility, self.feeds, self.edits)
        is_typed = {
            step: self._needs_typed_function(step, function, call_rewriter) for step, function in step_code.items()
        }
        aliases: dict[ast.Call, str] = {}
        for step in (step for step in self.steps if not step.is_creation_only):
            for run_slice in step.slices:
                assert run_slice.run is not None
                alias = aliases.setdefault(run_slice.run.call, step.name)
                call_rewriter.rewrite_as_call(
                    step,
                    step_code[step],
                    run_slice,
                    self.results.get(run_slice.run.call),
                    alias,
                    is_typed=is_typed[step],
                )
        for run_slice in (
            run_slice for run_slice in self.slices if run_slice.definition_scope is None and run_slice.run
        ):
            call_rewriter.rewrite_in_place(run_slice.run, self.results[run_slice.run.call])  # type: ignore[union-attr,arg-type]
        call_rewriter.rewrite_feed_keys()
        for group, function in self.functions.items():
            placement.add_shared_function(group, function)
        creation_calls = CreationCallGenerator(placement, self.steps)
        for step in (step for step in self.steps if step not in creation_calls.direct_targets):
            placement.add_step(step, step_code[step], is_typed=is_typed[step])
        creation_calls.emit_calls()

    def _needs_typed_function(
        self, step: StepFunction, function: GeneratedFunction, call_rewriter: CallSiteRewriter
    ) -> bool:
        if step.is_creation_only:
            return False
        # With a global seed, plain tf.functions would all generate the same numbers.
        has_random_ops = any(_uses_random_stream(node) for run_slice in step.slices for node in run_slice.nodes)
        runs = [run_slice.run for run_slice in step.slices if run_slice.run]
        # Only `typed_function` raises TF1's exceptions for a missing or invalid argument.
        may_raise = any(
            catches_argument_errors(run.execution) or self.graph.find_unfed_placeholders(run) for run in runs
        )
        return (
            bool(function.python_arguments)
            or (may_raise and any(run_slice.get_inputs() for run_slice in step.slices))
            or step.is_overridden
            or call_rewriter.needs_conversions(step)
            or (has_random_ops and self._has_reference("tf.set_random_seed"))
        )

    def _has_reference(self, name: str) -> bool:
        return any(use.name == name for file in self.program.files for use in self.program.names.find_references(file))

    def _run_cleanup(self) -> None:
        edits = self.edits
        specs.rewrite_placeholders(self.resolver, edits)
        renamed = specs.rename_specs(self.resolver, edits)
        peephole = PeepholeRewriter(self.effects, edits)
        rewrite_dimensions(self.graph, edits)
        rewrite_seeds(self.graph, self.steps, edits)
        if not self._has_reference("tf.enable_resource_variables"):
            rewrite_variable_dtypes(self.graph, edits)
        if self._has_reference("tf.set_random_seed"):
            peephole.separate_random_streams()
        self.training_rewriter.rewrite_optimizers(edits)
        rewrite_training(self.program, self.graph, edits)
        rewrite_prints(self.effects, edits)
        for insertions, after in ((self.captures.snapshots_before, False), (self.captures.snapshots_after, True)):
            for (file, statement), lines in insertions.items():
                edits.insert_lines(file, statement, [*map(create_line, lines)], after=after)
        self._remove_moved_code()
        eliminator = DeadCodeEliminator(
            self.resolver, self.session_remover, self.live_outs, edits, self.captures.live_reads
        )
        eliminator.apply()
        self._check_callee_stores(eliminator)
        signatures.thread_parameters(self.visibility, edits)
        signatures.update_imports(self.visibility, eliminator, edits)
        retained_names = {
            location.name
            for location in (
                *self.generator.context.callee_stores,
                *self.resolver.exported,
                *self.partition.pinned_locations,
            )
        }
        self.unmigrated_references = find_unmigrated_references(
            self.program, self.trace, edits, renamed, retained_names
        )

    def _remove_moved_code(self) -> None:
        still_read = {event.statement for read in self.partition.residual_reads for event in read.binding.definitions}
        helpers = {event.statement for moved in self.partition.moved_statements for event in moved.local_functions}
        still_read |= {
            e.statement
            for moved in self.partition.moved_statements
            for read in moved.callee_reads
            for e in read.binding.definitions
        }
        still_read |= {
            e.statement
            for u in self.partition.moved_statements
            for use in u.uses
            if not use.source
            for e in use.read.binding.definitions
        }
        for node, file in self.edits.moved_nodes.items():
            if (
                isinstance(node, ast.stmt)
                and node not in self.live_outs.duplicated_statements
                and not (node in helpers and node in still_read)
            ):
                self.edits.removed_statements[node] = file
        fields = {
            w.location.name
            for moved in self.partition.moved_statements
            for w in moved.stores
            if not isinstance(w.location.heap_object, Frame)
        }
        fields -= {location.name for location in (*self.resolver.exported, *self.generator.context.callee_stores)}
        for getter, (file, field) in self.trace.getters.items():
            if field in fields:
                self.edits.removed_statements[getter] = file

    def _check_callee_stores(self, eliminator: DeadCodeEliminator) -> None:
        """Raise `LiftError` if a location receives tensors during tracing and must also hold an input's spec."""
        for location, event in eliminator.live_definitions:
            if location in self.generator.context.callee_stores and (location, event) not in self.resolver.renamed:
                is_only_read_by_moved = all(
                    self.partition.statement_at[r.trace_index]
                    for r in self.captures.live_reads
                    if r.location == location
                )
                is_read = any(
                    r.location == location and not eliminator.is_removed(r.frame.file, r.node)
                    for r in self.partition.residual_reads
                )
                if (
                    (location in self.resolver.used or is_read or not is_only_read_by_moved)
                    and not self.partition.statement_at[event.start]
                    and self.feeds.uses_identity_keys
                ):
                    raise create_lift_error(
                        event, "called code and a feed both take a placeholder from here", "Pass it as an argument."
                    )


def _uses_random_stream(node: GraphNode) -> bool:
    """Return whether `node` is a random op, or a Keras layer, which samples its weights in its first trace."""
    has_initializer = is_in_category(node.api, "keras layers") and any("initializer" in name for name in node.arguments)
    return has_initializer or is_in_category(node.api, "random")


def _find_instance_specific(steps: list[StepFunction]) -> set[ast.stmt]:
    """Return the statements that a step needs for only some instances. They keep their enclosing condition."""
    statements: set[ast.stmt] = set()
    for step in steps:
        main_statements = {moved.statement for moved in step.main_slice.moved_statements}
        for run_slice in step.slices:
            slice_statements = {moved.statement for moved in run_slice.moved_statements}
            if not slice_statements <= main_statements:
                raise create_lift_error(
                    run_slice.event, "this runs different graphs for different objects", "Give each kind a class."
                )
            statements |= main_statements - slice_statements
    return statements
