"""Names the generated functions and inserts them into their modules, functions and classes."""

import ast
import re
from collections import Counter

from tfmigrate.analysis.interpreter.values import Frame, GraphNode, Instance, StatementExecution, find_graph_nodes
from tfmigrate.lift import naming
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.codegen.functions import FunctionGenerator, GeneratedFunction
from tfmigrate.lift.errors import create_lift_error
from tfmigrate.lift.fragments import Header, Line, create_line, format_call
from tfmigrate.lift.planning.access_paths import InsertionPoint, Scope, get_definition_node
from tfmigrate.lift.planning.effects import OPTIMIZER_STEPS
from tfmigrate.lift.planning.run_slices import DefinitionScope, RunSlice
from tfmigrate.lift.planning.shared_functions import SharedFunction
from tfmigrate.lift.planning.steps import StepFunction, get_defining_frame, get_inputs_by_key, get_prerequisites
from tfmigrate.lift.syntax import get_name_hint

_NO_INSERTION_POINT_MESSAGE = "there is no one place, after this is built and before it is run, for its function"
_BUILD_FIRST_ADVICE = "Build the whole graph before running any of it."


class NameAllocator:
    def __init__(self, binding_counts: Counter[str], attributes: set[str]) -> None:
        self.used_names = {word for word, count in binding_counts.items() if count > 0}
        self.attributes = attributes
        self._allocated: dict[object, set[str]] = {}

    def allocate_name(self, preferred_names: list[str], is_attribute: bool = False, namespace: object = None) -> str:
        """Return an unused name. `namespace` is the class of a method; each class may have its own `train_step`."""
        allocated = self._allocated.setdefault(namespace, set())
        used_names = (
            (self.attributes if is_attribute and namespace is None else self.used_names)
            | allocated
            | self._allocated.get(None, set())
        )
        name = next((name for name in preferred_names if name not in used_names), None) or naming.make_unique_name(
            preferred_names[0], used_names
        )
        allocated.add(name)
        return name


def name_functions(generator: FunctionGenerator, steps: list[StepFunction], allocator: NameAllocator) -> None:
    resolver = generator.resolver

    def get_root_class(definition_scope: DefinitionScope | None) -> object:
        roots = (
            [cls for cls in definition_scope.cls.get_mro() if cls.node]
            if isinstance(definition_scope, Instance)
            else []
        )
        return roots[-1].node if roots else None

    def name(step: StepFunction) -> None:
        calls = {run_slice.run.call for run_slice in step.slices if run_slice.run}
        is_method = isinstance(step.main_slice.definition_scope, Instance)
        same_call_steps = (
            o
            for o in steps
            if o.name
            and isinstance(o.main_slice.definition_scope, Instance)
            and any(d.run and d.run.call in calls for d in o.slices)
        )
        if is_method and (related := next(same_call_steps, None)):  # one call reaches both, so one overrides the other
            step.name, step.is_overridden, related.is_overridden = related.name, True, True
        else:
            step.name = allocator.allocate_name(
                _suggest_step_names(generator, step), namespace=get_root_class(step.main_slice.definition_scope)
            )

    for step in (step for step in steps if _has_updates(step)):
        name(step)
    for shared in generator.outliner.shared_functions:
        instance = next(iter(shared.instances.values()))
        outputs = [version.location.name.strip("_") for version in reversed(generator.get_outputs(instance))]
        last = instance.moved_statements[-1]
        names = outputs or [get_name_hint(write.node) for write in reversed(last.stores) if write.node]
        nodes = resolver.partition.trace.get_records(GraphNode, last.start, last.end)
        names = names or [_suggest_subject(last.statement)]
        is_training = any(node.api in OPTIMIZER_STEPS for node in nodes)
        verbs = ("apply", "run") if generator.outliner.effects.has_eager_update(last) else ("compute", "build")
        preferred_names = ["optimize"] * (
            is_training and len(names) == 1 and verbs[0] == "apply"
        ) + naming.suggest_value_names(names[:1], verbs)
        shared.name = allocator.allocate_name(preferred_names, namespace=get_root_class(instance.definition_scope))
    for step in (step for step in steps if not step.name):
        name(step)


def _suggest_subject(statement: ast.stmt) -> str:
    """Return a name hint for a `statement` that assigns nothing: the name of its scope, or its callee."""
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
    if any("summary" in ast.unparse(call.func).lower() for call in calls):
        return "summaries"
    label = calls[0].args[0] if isinstance(statement, ast.With) and calls and calls[0].args else None
    if isinstance(label, ast.Constant) and str(label.value).isidentifier():
        return str(label.value)
    return re.sub("^(add|build|create|compute|make)_", "", get_name_hint(calls[0])) if calls else ""


def _has_updates(step: StepFunction) -> bool:
    updates = (node for run_slice in step.slices for node in run_slice.nodes if node.effect in ("update", "deferred"))
    return any(not node.in_callback for node in updates)


def _suggest_step_names(generator: FunctionGenerator, step: StepFunction) -> list[str]:
    run = step.main_slice.run
    if run is None:
        return ["build_model" if step.main_slice.graph_def_expr else "create_variables"]
    if step.selects_by_label:
        return ["run_step" if _has_updates(step) else "compute_fetches"]
    fetch = run.fetch
    leaves = (
        fetch.elts
        if isinstance(fetch, ast.List | ast.Tuple)
        else fetch.values
        if isinstance(fetch, ast.Dict)
        else [fetch]
    )
    if not _has_updates(step):
        return naming.suggest_value_names([get_name_hint(leaf) for leaf in leaves], ("compute", "evaluate"))
    update_exprs = [
        leaf
        for leaf in leaves
        if leaf in run.spans and any(n.kind == "op" or n.effect for n in find_graph_nodes(run.spans[leaf].value))
    ]
    is_training = any(node.api in OPTIMIZER_STEPS for node in step.main_slice.nodes)
    return naming.suggest_update_names(
        get_name_hint(update_exprs[0]) if len(update_exprs) == 1 else "", is_training=is_training
    )


class DefinitionPlacer:
    """Chooses the insertion point of every function before code generation, and then inserts the definitions."""

    def __init__(self, generator: FunctionGenerator, steps: list[StepFunction], edits: LiftEdits) -> None:
        self.generator, self.resolver, self.edits = generator, generator.resolver, edits
        self.insertion_points: dict[StepFunction | SharedFunction, InsertionPoint | None] = {}
        self.definition_indices: dict[RunSlice, int] = {}  # where in the trace each slice's function is defined
        for step in steps:
            self._place_step(step)
        for shared in generator.outliner.shared_functions:
            self._place_shared_function(shared)
        self._bound: set[tuple[ast.AST, str]] = set()

    def _place_step(self, step: StepFunction) -> None:
        points: list[InsertionPoint] = []
        for run_slice in step.slices:
            same_scope = [
                other
                for other in (*step.slices, *step.early_calls)
                if other.definition_scope is run_slice.definition_scope
            ]
            first_use = min(
                other.trace_index
                for other in same_scope
                if other.trace_index >= max((u.end - 1 for u in run_slice.moved_statements), default=0)
            )
            prerequisites = get_prerequisites(run_slice, self.generator.optional_statements)
            frame = (
                run_slice.definition_scope
                if isinstance(run_slice.definition_scope, Frame)
                else run_slice.moved_statements[-1].frame
                if run_slice.moved_statements
                else None
            )
            point = self.resolver.find_insertion_point(frame, prerequisites, first_use) if frame else None
            if point is None and isinstance(run_slice.definition_scope, Frame):
                raise create_lift_error(run_slice.event, _NO_INSERTION_POINT_MESSAGE, _BUILD_FIRST_ADVICE)
            is_in_scope = (
                point is not None and self.resolver.get_frame_scope(point.event.frame) is run_slice.definition_scope
            )
            points += [point] if point and is_in_scope else []
            allocation_end = (
                run_slice.definition_scope.birth.end
                if isinstance(run_slice.definition_scope, Instance) and run_slice.definition_scope.birth
                else run_slice.trace_index
            )
            self.definition_indices[run_slice] = (
                (point.event.end if point.after else point.event.start)
                if point and is_in_scope
                else min(allocation_end, first_use)
            )
        is_unanimous = len(points) == len(step.slices) and len({(s.event.statement, s.after) for s in points}) == 1
        if not is_unanimous and isinstance(step.main_slice.definition_scope, Frame):
            points = [self._choose_common_point(points, step.slices[0].event)]
        self.insertion_points[step] = (
            points[0] if is_unanimous or isinstance(step.main_slice.definition_scope, Frame) else None
        )

    def _choose_common_point(self, points: list[InsertionPoint], event: StatementExecution) -> InsertionPoint:
        """Return the earliest of `points`, which is valid for all because they differ only in how far they sank."""
        if len({point.event.frame.file.get_parent(point.event.statement) for point in points}) > 1:
            raise create_lift_error(event, _NO_INSERTION_POINT_MESSAGE, _BUILD_FIRST_ADVICE)
        return min(points, key=lambda point: (point.event.statement.lineno, point.after))

    def _place_shared_function(self, shared: SharedFunction) -> None:
        points = []
        for instance in (
            instance for instance in shared.instances.values() if isinstance(instance.definition_scope, Frame)
        ):
            assert isinstance(instance.definition_scope, Frame)
            uses = [
                run_slice.trace_index
                for moved in instance.moved_statements
                for run_slice in self.generator.outliner.slices_by_statement[moved]
            ]
            prerequisites = [
                (moved.event, moved.statement not in self.generator.optional_statements and bool(uses))
                for moved in instance.moved_statements
            ]
            point = self.resolver.find_insertion_point(
                instance.definition_scope, prerequisites, min(uses, default=len(self.resolver.partition.trace.log))
            )
            if point is None:
                raise create_lift_error(
                    instance.moved_statements[-1].event, _NO_INSERTION_POINT_MESSAGE, _BUILD_FIRST_ADVICE
                )
            points.append(point)
        self.insertion_points[shared] = self._choose_common_point(points, points[0].event) if points else None

    def add_shared_function(self, shared: SharedFunction, function: GeneratedFunction) -> None:
        instance = next(iter(shared.instances.values()))
        decorators = ["@tf2_support.reusable"] * function.is_stateful
        unused = not any(
            self.generator.outliner.slices_by_statement[moved]
            for other in shared.instances.values()
            for moved in other.moved_statements
        )
        comment = ["# Nothing ran this in TF1, and nothing calls it."] * unused
        self._emit_definition(
            shared, instance.definition_scope, instance.moved_statements[0].frame, [*comment, *decorators], function
        )

    def add_step(self, step: StepFunction, function: GeneratedFunction, *, is_typed: bool) -> None:
        run_slice, point = step.main_slice, self.insertion_points[step]
        assert run_slice.definition_scope is not None
        decorators = ["@tf2_support.reusable"] * (function.is_stateful and not step.is_creation_only)
        is_method = isinstance(run_slice.definition_scope, Instance)
        if step.is_creation_only:
            pass
        elif not function.specs and not is_typed:
            decorators.insert(0, "@tf.function")
        elif not is_method:
            opening = "@tf2_support.typed_function(" if is_typed else "@tf.function(input_signature="
            decorators.insert(0, format_call(opening, function.specs, suffix=")", brackets="[]"))
        elif (
            not is_typed
            and point
            and self._has_specs(step, point)
            and all(s.startswith("self.") for s in function.specs)
        ):
            arguments = [f"self.{step.name}", f"input_signature=[{', '.join(function.specs)}]"]
            self._insert_lines(point, [create_line(format_call("tf.function", arguments, f"self.{step.name} = "))])
        else:
            decorators.insert(
                0, format_call("@tf2_support.typed_function(lambda self: ", function.specs, suffix=")", brackets="[]")
            )
        self._emit_definition(
            step, run_slice.definition_scope, get_defining_frame(self.resolver, run_slice), decorators, function
        )

    def _has_specs(self, step: StepFunction, point: InsertionPoint) -> bool:
        """Return whether the method that builds the graph can create the tf.function at `point`."""
        node, run_slice = point.event.frame.node, step.main_slice
        named_self = isinstance(node, ast.FunctionDef) and node.args.args[0].arg == "self"
        scope = self.resolver.get_body_scope(run_slice.definition_scope or point.event.frame, point.event.frame)
        specs = (
            self.resolver.find_spec_path(scope, graph_input, self.definition_indices[run_slice])
            for graph_input in get_inputs_by_key(run_slice).values()
        )
        return (
            named_self
            and all(specs)
            and not self.generator.optional_statements.intersection(u.statement for u in run_slice.moved_statements)
        )

    def _emit_definition(
        self,
        planned: StepFunction | SharedFunction,
        definition_scope: DefinitionScope,
        frame: Frame,
        decorators: list[str],
        function: GeneratedFunction,
    ) -> None:
        options = ["*", *function.python_arguments] * bool(function.python_arguments)
        parameters = ["self"] * isinstance(definition_scope, Instance) + function.parameters + options
        opening = Header("def", format_call(planned.name, parameters))
        lines = [
            *map(create_line, decorators),
            *(Line(body_line.parts, (opening, *body_line.headers)) for body_line in function.lines),
        ]
        if isinstance(definition_scope, Instance):
            cls = get_definition_node(definition_scope, frame)
            assert isinstance(cls, ast.ClassDef)
            self.edits.insert_lines(frame.file, cls.body[-1], lines, after=True)
            return
        point = self.insertion_points[planned]
        assert point is not None
        if planned.name in self.generator.visibility.globals:
            self._insert_lines(point, [create_line(f"global {planned.name}")])
        for name in (
            sorted(self.generator.context.nonlocal_names.get(definition_scope, ()))
            if not definition_scope.is_module
            else ()
        ):
            if (definition_scope.node, name) not in self._bound and not self._is_bound(definition_scope, name):
                self._insert_lines(point, [create_line(f"{name} = None")])
            self._bound.add((definition_scope.node, name))
        self._insert_lines(point, lines)

    def _is_bound(self, frame: Frame, name: str) -> bool:
        return any(
            parameter.arg == name
            for parameter in ast.walk(getattr(frame.node, "args", frame.node))
            if isinstance(parameter, ast.arg)
        )

    def _insert_lines(self, point: InsertionPoint, lines: list[Line]) -> None:
        self.edits.insert_lines(point.event.frame.file, point.event.statement, lines, after=point.after)

    def add_creation_call(self, run_slice: RunSlice, name: str, specs: list[str] | None) -> None:
        """Insert the call that creates the variables of `run_slice`. `specs` is None for a step that is only traced."""
        assert run_slice.definition_scope is not None
        callee = self.generator.visibility.resolve_function(
            Scope(run_slice.frame), run_slice.definition_scope, name, run_slice.trace_index
        )
        if run_slice.graph_def_expr:
            self.edits.replace_node(
                run_slice.frame.file,
                run_slice.graph_def_expr,
                f"tf2_support.graph_def({', '.join([callee, *(specs or ())])})",
            )
            return
        pinned = self.resolver.partition.pinned_locations
        targets = [target for target, source in run_slice.results.items() if source.version.location not in pinned]
        if specs is None:
            text = f"{callee}.get_concrete_function()  # builds the model, and so creates its variables"
        else:
            text = format_call("tf2_support.build", [callee, *specs], f"{', '.join(targets)} = " if targets else "")
        self._insert_lines(InsertionPoint(run_slice.event), [create_line(text)])
