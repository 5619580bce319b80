"""Adds the calls that trace a function early, so that its variables exist."""

import ast

from tfmigrate.lift.codegen.definitions import DefinitionPlacer
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.fragments import create_line
from tfmigrate.lift.planning.access_paths import Scope
from tfmigrate.lift.planning.run_slices import RunSlice
from tfmigrate.lift.planning.shared_functions import SharedFunctionInstance
from tfmigrate.lift.planning.steps import StepFunction, get_inputs_by_key


class CreationCallGenerator:
    def __init__(self, placement: DefinitionPlacer, steps: list[StepFunction]) -> None:
        self.placement, self.steps, self.edits, self.generator = placement, steps, placement.edits, placement.generator
        self.outliner, self.captures = self.generator.outliner, self.generator.context.captures
        self.direct_targets = {
            step: part for step in steps if step.is_creation_only and (part := self._find_only_callee(step))
        }

    def emit_calls(self) -> None:
        for step in self.steps:
            instance = self.direct_targets.get(step)
            specs = self._format_specs(step, instance) if step.is_creation_only else None
            for run_slice in step.slices if step.is_creation_only else step.early_calls:
                self.placement.add_creation_call(run_slice, instance.function.name if instance else step.name, specs)

    def _find_only_callee(self, step: StepFunction) -> SharedFunctionInstance | None:
        """Return the shared function instance if `step` would only call it, so that it can be traced directly."""
        instances = []
        for run_slice in step.slices:
            items = self.outliner.schedule_items(run_slice)
            instance = items[0] if len(items) == 1 else None
            if (
                not isinstance(instance, SharedFunctionInstance)
                or instance.definition_scope is not run_slice.definition_scope
            ):
                return None
            interface = self.generator.signatures[instance]
            exported = [source.version for source in run_slice.results.values()]
            if exported not in ([], interface.results) or not all(
                s and s.version.input and not s.suffix for s in interface.arguments
            ):
                return None
            instances.append(instance)
        return instances[0]

    def _format_specs(self, step: StepFunction, direct: SharedFunctionInstance | None) -> list[str]:
        """Return the specs of the parameters of `step`. An input that only some instances have is None for
        the others.
        """
        main = step.main_slice
        inputs = get_inputs_by_key(main)
        if any(not get_inputs_by_key(run_slice).keys() <= inputs.keys() for run_slice in step.slices):
            raise create_lift_error(
                main.event, "this builds different graphs for different objects", "Give each kind a class."
            )
        parameters = [inputs[key] for key in step.parameters]
        if direct:
            arguments = self.generator.signatures[self.outliner.instance_of[main.moved_statements[0]]].arguments
            parameters = [source.version.input for source in arguments if source and source.version.input]
        specs = [
            self.captures.resolve_spec(graph_input, main.moved_statements, Scope(main.frame), main.trace_index)
            for graph_input in parameters
        ]
        for key, graph_input in inputs.items():
            if graph_input in parameters and any(key not in get_inputs_by_key(run_slice) for run_slice in step.slices):
                self._add_none_default(main, specs[parameters.index(graph_input)])
        return specs

    def _add_none_default(self, run_slice: RunSlice, spec: str) -> None:
        owner = run_slice.frame.function.owner if run_slice.frame.function else None
        if not (owner and owner.node and (name := spec.removeprefix("self.")).isidentifier() and name != spec):
            raise create_lift_error(
                run_slice.event, "this builds different graphs for different objects", "Give each kind a class."
            )
        first = owner.node.body[bool(ast.get_docstring(owner.node))]
        self.edits.insert_lines(run_slice.frame.file, first, [create_line(f"{name} = None")], after=False)
