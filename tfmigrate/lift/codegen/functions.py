"""Generates the shared functions and the step functions."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field, replace

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.trace import Location
from tfmigrate.analysis.interpreter.values import Instance
from tfmigrate.lift.codegen.bodies import BodyGenerator, CodegenContext, LocalNames
from tfmigrate.lift.codegen.training import TrainingRewriter
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.fragments import (
    Header,
    Line,
    SourceFragment,
    create_line,
    format_call,
    join_with_commas,
    merge_lines,
)
from tfmigrate.lift.planning.run_slices import RunSlice
from tfmigrate.lift.planning.shared_functions import (
    FunctionOutliner,
    SharedFunction,
    SharedFunctionInstance,
    get_moved_statements,
)
from tfmigrate.lift.planning.steps import StepFunction, get_inputs_by_key, get_step_scope
from tfmigrate.lift.planning.visibility import VisibilityPlan
from tfmigrate.lift.slicing.partition import AccessPath, MovedStatement, VariableVersion
from tfmigrate.lift.syntax import get_name_hint, is_within

_SUPPRESS_EFFECTS_HEADER = Header("with", "tf2_support.without_effects()")
_GRAPHS_DIFFER_MESSAGE = "this builds different graphs for different objects or calls"
_SEPARATE_MODELS_ADVICE = "Give each kind of model a class or function of its own."


@dataclass
class GeneratedFunction:
    parameters: list[str]
    lines: list[Line]
    is_stateful: bool
    specs: list[str] = field(default_factory=list)  # of a step's parameters
    python_arguments: dict[str, str] = field(default_factory=dict)  # a step's, with the caller's expressions


@dataclass
class InstanceSignature:
    """The arguments and results of one instance of a shared function, in the order of that function."""

    arguments: list[AccessPath | None]
    results: list[VariableVersion | None]


class FunctionGenerator:
    def __init__(
        self,
        context: CodegenContext,
        outliner: FunctionOutliner,
        visibility: VisibilityPlan,
        optional: set[ast.stmt],
        training: TrainingRewriter,
    ) -> None:
        self.context, self.outliner, self.visibility, self.optional_statements = context, outliner, visibility, optional
        self.resolver, self.partition = outliner.resolver, outliner.partition
        self.training_rewriter = training
        self.signatures: dict[SharedFunctionInstance, InstanceSignature] = {}
        self._outputs: dict[SharedFunctionInstance, dict[VariableVersion, None]] = defaultdict(dict)

    def find_outputs(self, steps: list[StepFunction]) -> None:
        instance_of = self.outliner.instance_of
        readers: list[tuple[SharedFunctionInstance | None, AccessPath]] = [
            (instance_of.get(moved), source)
            for moved in self.partition.moved_statements
            for source in moved.get_sources()
        ]
        readers += [
            (None, source)
            for step in steps
            for run_slice in step.slices
            for source in get_result_sources(step, run_slice)
        ]
        for reader, source in readers:
            version = source.version
            for instance in {instance_of[moved] for moved in version.definitions if moved in instance_of} - {reader}:
                later = any(moved.start > instance.moved_statements[-1].start for moved in version.definitions)
                if version.location not in self.partition.pinned_locations:
                    writers = frozenset(
                        u for u in version.definitions if not later or u.start <= instance.moved_statements[-1].start
                    )
                    self._outputs[instance][VariableVersion(version.location, writers)] = None
        for shared in self.outliner.shared_functions:  # a function that nothing calls returns its last assignment
            for instance in shared.instances.values():
                last = instance.moved_statements[-1]
                if (
                    not self._outputs[instance]
                    and not self.outliner.slices_by_statement[last]
                    and not self.outliner.effects.has_eager_update(last)
                ):
                    self._outputs[instance] = {
                        VariableVersion(write.location, frozenset([last])): None for write in last.stores[-1:]
                    }
        for instance, versions in self._outputs.items():
            stored_at = {
                write.location: write.trace_index for moved in instance.moved_statements for write in moved.stores
            }
            ordered = sorted(versions, key=lambda version: stored_at.get(version.location, 0))
            self._outputs[instance] = dict.fromkeys(ordered)

    def get_outputs(self, instance: SharedFunctionInstance) -> list[VariableVersion]:
        return list(self._outputs[instance])

    def generate_shared_function(self, shared: SharedFunction) -> GeneratedFunction:
        names = LocalNames({"self"})
        self._emit_shared_function(shared, names)
        return self._emit_shared_function(shared, LocalNames(names.reserved, is_final=True))

    def _emit_shared_function(self, shared: SharedFunction, names: LocalNames) -> GeneratedFunction:
        by_statement: dict[ast.stmt, list[Line]] = {}
        bodies: dict[SharedFunctionInstance, BodyGenerator] = {}
        results: dict[SharedFunctionInstance, dict[str, VariableVersion]] = {}
        unbound: dict[str, None] = {}
        for instance in shared.instances.values():
            scope = self.resolver.get_body_scope(instance.definition_scope, instance.moved_statements[0].frame)
            body = bodies[instance] = BodyGenerator(
                self.context, instance.definition_scope, scope, [*instance.moved_statements], names
            )
            statement_lines = [body.emit_statement(moved) for moved in instance.moved_statements]
            results[instance] = {
                body.format_source(AccessPath(version), len(statement_lines)): version
                for version in self.get_outputs(instance)
            }
            if len({version.location for version in results[instance].values()}) < len(results[instance]):
                raise create_lift_error(
                    instance.moved_statements[-1].event, "two values of one name are both needed later", "Rename one."
                )
            unbound |= {
                name: None
                for name, version in results[instance].items()
                if body.may_be_unbound(version, self.optional_statements)
            }
            for index, (moved, lines) in enumerate(zip(instance.moved_statements, statement_lines, strict=True)):
                lines = [*body.emit_copies(index), *lines]
                merged_lines = merge_lines(by_statement.get(moved.statement, lines), lines)
                if merged_lines is None and names.is_final:
                    raise create_lift_error(moved.event, _GRAPHS_DIFFER_MESSAGE, _SEPARATE_MODELS_ADVICE)
                by_statement[moved.statement] = merged_lines or lines
        keys = list(
            dict.fromkeys(
                key
                for body in bodies.values()
                for key in sorted(body.parameters, key=lambda k: _get_definition_index(body.parameters[k]))
            )
        )
        returned = list(dict.fromkeys(name for instance_results in results.values() for name in instance_results))
        for instance, body in bodies.items():
            stored = {
                body.get_local_name(w.location, w.node): VariableVersion(w.location, frozenset([u]))
                for u in instance.moved_statements
                for w in u.stores
            }
            outputs = [results[instance].get(name) or stored.get(name) for name in returned]
            self.signatures[instance] = InstanceSignature([body.parameters.get(key) for key in keys], outputs)
        parameters = [names.names[key] for key in keys]
        lines = [create_line(f"{name} = None") for name in unbound if name not in parameters]
        lines += [body_line for statement in shared.statements for body_line in by_statement[statement]]
        lines = _finish_body(lines, [(name,) for name in returned], set(returned), names)
        return GeneratedFunction(parameters, lines, not self.outliner.stateful_statements.isdisjoint(shared.statements))

    def generate_step_function(self, step: StepFunction, definition_indices: dict[RunSlice, int]) -> GeneratedFunction:
        names = LocalNames({"self"})
        for run_slice in step.slices:
            self._emit_step(step, run_slice, names, definition_indices[run_slice])
        names = LocalNames(names.reserved, is_final=True)
        main = step.main_slice
        function = self._emit_step(step, main, names, definition_indices[main])
        for run_slice in step.slices:
            same_call = run_slice.run is None or main.run is None or run_slice.run.call is main.run.call
            is_same_size = (len(run_slice.moved_statements), len(run_slice.get_inputs())) == (
                len(main.moved_statements),
                len(main.get_inputs()),
            )
            if run_slice is not main and same_call and is_same_size:
                other = self._emit_step(
                    step, run_slice, LocalNames(names.reserved, is_final=True), definition_indices[run_slice]
                )
                function.python_arguments |= other.python_arguments
                merged_lines = merge_lines(function.lines, other.lines)
                if merged_lines is None or other.specs != function.specs or len(other.lines) != len(function.lines):
                    raise create_lift_error(run_slice.event, _GRAPHS_DIFFER_MESSAGE, _SEPARATE_MODELS_ADVICE)
                function.lines = merged_lines
        return function

    def _emit_step(
        self, step: StepFunction, run_slice: RunSlice, names: LocalNames, definition_index: int
    ) -> GeneratedFunction:
        assert run_slice.definition_scope is not None
        items = self.outliner.schedule_items(run_slice)
        body = BodyGenerator(
            self.context, run_slice.definition_scope, get_step_scope(self.resolver, run_slice), items, names
        )
        body.get_instance_stores = lambda instance: {
            version.location for version in self.signatures[instance].results if version
        }
        inputs = get_inputs_by_key(run_slice)
        parameters = [inputs[key] for key in step.parameters if key in inputs]
        if len(parameters) < len(step.parameters) and not (
            step.is_creation_only and isinstance(run_slice.definition_scope, Instance)
        ):
            raise create_lift_error(run_slice.event, _GRAPHS_DIFFER_MESSAGE, _SEPARATE_MODELS_ADVICE)
        name_of = {
            graph_input: self._get_input_name(body, graph_input)
            for graph_input in [*parameters, *run_slice.get_inputs()]
        }
        body.used_names.clear()
        calls = {
            index: self._format_arguments(body, item, index) if isinstance(item, SharedFunctionInstance) else None
            for index, item in enumerate(items)
        }
        statement_lines = {
            index: body.emit_statement(item) for index, item in enumerate(items) if isinstance(item, MovedStatement)
        }
        effect_lines, returned = self._emit_results(step, run_slice, body, definition_index)
        lines = [
            create_line(
                f"{name} = tf2_support.{_get_default_helper(graph_input)}"
                f"({self._format_spec(body, graph_input, run_slice)})"
            )
            for graph_input, name in name_of.items()
            if graph_input not in parameters and name in body.used_names
        ]
        unbound = {
            s.version
            for s in get_result_sources(step, run_slice)
            if s.version.definitions
            and all(u in body.index and u not in self.outliner.instance_of for u in s.version.definitions)
        }
        lines += sorted(
            create_line(f"{body.get_local_name(version.location)} = None")
            for version in unbound
            if body.may_be_unbound(version, self.optional_statements) and step.selects_by_label
        )
        for index, item in enumerate(items):
            lines += body.emit_copies(index)
            item_lines = (
                [self._emit_shared_call(body, item, calls[index] or [], run_slice)]
                if isinstance(item, SharedFunctionInstance)
                else statement_lines[index]
            )
            is_suppressed = (run_slice, get_moved_statements(item)[0]) in self.outliner.effects.suppressed_effects
            item_lines = (
                [Line(body_line.parts, (_SUPPRESS_EFFECTS_HEADER, *body_line.headers)) for body_line in item_lines]
                if is_suppressed
                else item_lines
            )
            if isinstance(item, MovedStatement) and item.statement in self.training_rewriter.taped_calls:
                lines = self.training_rewriter.emit_with_tape(lines, item, item_lines, names)
            else:
                lines += item_lines
            lines += self._emit_substitutions(body, item, name_of)
        lines = _finish_body([*lines, *effect_lines], returned, body.used_names, names)
        stateful = any(
            isinstance(item, MovedStatement) and item.statement in self.outliner.stateful_statements for item in items
        )
        stateful |= bool(
            run_slice.root
            and any(
                is_in_category(n.api, "variables") or n.kind == "variable"
                for n in run_slice.nodes
                if run_slice.root.start <= n.trace_index < run_slice.root.end
            )
        )
        specs = [
            "tf2_support.ANY_VALUE" if graph_input.is_intermediate else self._format_spec(body, graph_input, run_slice)
            for graph_input in parameters
        ]
        options = body.python_arguments | ({"fetches": ""} if step.selects_by_label else {})
        return GeneratedFunction([name_of[graph_input] for graph_input in parameters], lines, stateful, specs, options)

    def _get_input_name(self, body: BodyGenerator, graph_input: GraphInput) -> str:
        if graph_input.is_intermediate:
            return body.names.get_or_allocate(("fed", graph_input.writes[0].node), f"fed_{graph_input.name}")
        return body.format_source(AccessPath(VariableVersion(graph_input.location, input=graph_input)), 0)

    def _format_spec(self, body: BodyGenerator, graph_input: GraphInput, run_slice: RunSlice) -> str:
        return body.reserve_root_name(
            self.context.captures.resolve_spec(
                graph_input, run_slice.moved_statements, body.scope, run_slice.trace_index
            )
        )

    def _format_arguments(self, body: BodyGenerator, instance: SharedFunctionInstance, index: int) -> list[str]:
        return [
            body.format_source(source, index) if source else "None" for source in self.signatures[instance].arguments
        ]

    def _emit_shared_call(
        self, body: BodyGenerator, instance: SharedFunctionInstance, arguments: list[str], run_slice: RunSlice
    ) -> Line:
        callee = body.reserve_root_name(
            self.visibility.resolve_function(
                body.scope, instance.definition_scope, instance.function.name, run_slice.trace_index
            )
        )
        targets = [
            body.get_local_name(version.location) if version else "_" for version in self.signatures[instance].results
        ]
        targets = [name if name in body.used_names else "_" for name in targets]
        return create_line(format_call(callee, arguments, f"{', '.join(targets)} = " if set(targets) - {"_"} else ""))

    def _emit_substitutions(
        self, body: BodyGenerator, item: MovedStatement | SharedFunctionInstance, name_of: dict[GraphInput, str]
    ) -> list[Line]:
        moved_statements = item.moved_statements if isinstance(item, SharedFunctionInstance) else [item]
        fed = {
            write.value: name
            for graph_input, name in name_of.items()
            if graph_input.is_intermediate
            for write in graph_input.writes
        }
        substitutions: dict[Location, str] = {}
        for graph_input in (graph_input for graph_input in name_of if graph_input.is_intermediate):
            producer = self.partition.statement_at[graph_input.writes[0].trace_index]
            if producer in moved_statements:
                substitutions |= {write.location: fed[write.value] for write in producer.stores if write.value in fed}
                substitutions.setdefault(graph_input.location, name_of[graph_input])
        names = {
            body.format_source(AccessPath(VariableVersion(location, frozenset(moved_statements))), 0): value
            for location, value in substitutions.items()
        }
        return [create_line(f"{name} = tf2_support.substitute({name}, {value})") for name, value in names.items()]

    def _emit_results(
        self, step: StepFunction, run_slice: RunSlice, body: BodyGenerator, definition_index: int
    ) -> tuple[list[Line], list[tuple[str | SourceFragment, ...]]]:
        end, root, result = len(body.items), run_slice.root, step.result
        if root is None or result is None:
            sources = {
                label: s for label, s in run_slice.results.items() if step.selects_by_label or not self._is_pinned(s)
            }
            texts = {label: body.format_source(source, end) for label, source in sources.items()}
            if not step.selects_by_label:
                return [], [(text,) for text in texts.values()]
            entries = [f'"{label}": {text}' for label, text in texts.items()]
            body.names.reserved.add("fetches")
            return [], [(format_call("tf2_support.pick(fetches, ", entries, suffix=")", brackets="{}"),)]
        if not all(is_within(root.frame.file, expr, {root.node}) for expr in result.get_emitted_exprs()):
            return [], []  # another run of the same step says what is returned
        self.context.captures.check_callee_reads(root, run_slice.trace_index)
        regions = set[ast.AST](result.get_emitted_exprs())
        overrides = body.collect_overrides(root, end, regions, definition_index, result.discarded_ops) | dict.fromkeys(
            result.discarded_ops, "None"
        )
        changed = frozenset(overrides.items())

        def format_result(expr: ast.expr) -> tuple[str | SourceFragment, ...]:
            text = (
                overrides[expr]
                if overrides.get(expr, "").isidentifier()
                else SourceFragment(root.frame.file, expr, changed)
            )
            return ("tf2_support.perform(", text, ")") if expr in result.lazy_exprs else (text,)

        callee_stores = body.emit_assignments(root, end, ("publish",))
        return [*callee_stores, *(Line(format_result(expr)) for expr in result.effect_exprs)], [
            *map(format_result, result.returned)
        ]

    def _is_pinned(self, source: AccessPath) -> bool:
        return source.version.location in self.partition.pinned_locations


def get_result_sources(step: StepFunction, run_slice: RunSlice) -> list[AccessPath]:
    root, result = run_slice.root, step.result
    if root is None or result is None or run_slice.run is None:
        return list(run_slice.results.values())
    file, regions = root.frame.file, set(result.get_emitted_exprs())

    def is_emitted(node: ast.AST | None) -> bool:
        return is_within(file, node, regions) and not is_within(file, node, result.discarded_ops)

    sources = [use.source for use in root.uses if use.source and (use.kind == "publish" or is_emitted(use.read.node))]
    return sources + [
        part
        for node, parts in root.container_literals.items()
        if is_emitted(node)
        for part in parts
        if isinstance(part, AccessPath)
    ]


def _get_default_helper(unfed_input: GraphInput) -> str:
    return "defaults" if unfed_input.has_default else "unused"


def _get_definition_index(source: AccessPath) -> int:
    version = source.version
    return version.input.writes[0].trace_index if version.input else min(moved.start for moved in version.definitions)


def _finish_body(
    lines: list[Line], returned: list[tuple[str | SourceFragment, ...]], used_names: set[str], names: LocalNames
) -> list[Line]:
    """Add the declarations and the `return`, and inline a last assignment to a name that is only returned."""
    declared = [create_line(f"{kind} {name}") for name, kind in sorted(names.declared.items())]
    last = lines[-1] if lines else create_line("")
    target = _get_assigned_name(last)
    if target and target not in names.declared and not last.headers and (returned == [(target,)] or not returned):
        start, first = "return " if returned else "", last.parts[0]
        shortened = (
            replace(first, instead_of_target=start)
            if isinstance(first, SourceFragment)
            else start + first.partition(" = ")[2]
        )
        return [*declared, *lines[:-1], Line((shortened, *last.parts[1:]))]
    ending = (
        [create_line("return ", *join_with_commas(returned))] if returned else [] if lines else [create_line("pass")]
    )
    return [*declared, *map(lambda body_line: _drop_unused_target(body_line, used_names, lines), lines), *ending]


def _drop_unused_target(body_line: Line, used_names: set[str], lines: list[Line]) -> Line:
    """Drop the target of `train_op = optimizer.minimize(loss)` if nothing reads it."""
    first, target = body_line.parts[0], _get_assigned_name(body_line)
    value = first.node.value if isinstance(first, SourceFragment) and isinstance(first.node, ast.Assign) else None
    is_step = isinstance(value, ast.Call) and getattr(value.func, "attr", "") in ("minimize", "apply_gradients")
    others = (
        part for other in lines if other is not body_line for part in other.parts if isinstance(part, SourceFragment)
    )
    if (
        not (target and is_step and isinstance(first, SourceFragment))
        or target in used_names
        or any(_has_name(o, target) for o in others)
    ):
        return body_line
    return Line((replace(first, instead_of_target=""),), body_line.headers)


def _has_name(fragment: SourceFragment, name: str) -> bool:
    return any(text == name for _, text in fragment.overrides) or any(
        getattr(n, "id", "") == name for n in ast.walk(fragment.node)
    )


def _get_assigned_name(body_line: Line) -> str:
    first = body_line.parts[0]
    if isinstance(first, str):
        name, equals, _ = first.partition(" = ")
        return name if equals and name.isidentifier() else ""
    if (
        isinstance(first.node, ast.Assign)
        and not first.rewritten
        and len(first.node.targets) == 1
        and get_name_hint(first.node.value) != "Print"
    ):
        target = first.node.targets[0]
        name = dict(first.overrides).get(target) or getattr(target, "id", "")
        return name if name.isidentifier() else ""
    return ""
