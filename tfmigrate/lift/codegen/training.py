"""Generates `minimize` with a gradient tape, and with a Keras optimizer where that matches TF1 numerically."""

import ast
from dataclasses import dataclass, replace

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark
from tfmigrate.analysis.interpreter.values import (
    Const,
    GraphNode,
    SequenceValue,
    UnionValue,
    UnknownPythonValue,
    find_graph_nodes,
    find_upstream_nodes,
    get_constant,
    get_members,
    get_options,
)
from tfmigrate.lift.codegen.bodies import LocalNames
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.fragments import Header, Line, SourceFragment
from tfmigrate.lift.planning.shared_functions import FunctionOutliner
from tfmigrate.lift.planning.steps import StepFunction
from tfmigrate.lift.slicing.partition import MovedStatement
from tfmigrate.source.edits import Part

# Each optimizer's Keras equivalent, with the Keras names of its parameters.
_KERAS_OPTIMIZERS = {
    "tf.train.GradientDescentOptimizer": ("SGD", {"learning_rate": "learning_rate"}),
    "tf.train.AdamOptimizer": (
        "Adam",
        {"learning_rate": "learning_rate", "beta1": "beta_1", "beta2": "beta_2", "epsilon": "epsilon"},
    ),
}


@dataclass
class TapedCall:
    call: ast.Call
    is_keras: bool = False


class TrainingRewriter:
    def __init__(self, outliner: FunctionOutliner, steps: list[StepFunction], optional: set[ast.stmt]) -> None:
        self.outliner, self.partition, self.graph = outliner, outliner.partition, outliner.partition.graph
        updates_by_step = {step: self._find_single_minimize(step, optional) for step in steps if step.result}
        updates = [node for nodes in updates_by_step.values() for node in nodes]
        self.taped_calls = {
            node.execution.statement: TapedCall(node.site) for node in updates if isinstance(node.site, ast.Call)
        }
        self._keras_optimizers: dict[ast.AST, GraphNode] = {}
        optimizers = [node for node in self.graph.nodes if node.kind == "optimizer"]
        for optimizer in optimizers:
            same_call = [other for other in optimizers if other.site is optimizer.site]
            users = [user for execution in same_call for user in self.graph.consumers[execution]]
            if len({user.site for user in users}) == 1 and all(
                self._can_use_keras(user, updates_by_step) for user in users
            ):
                self._keras_optimizers[optimizer.site] = optimizer
                self.taped_calls[users[0].execution.statement].is_keras = True

    def _find_single_minimize(self, step: StepFunction, optional: set[ast.stmt]) -> list[GraphNode]:
        """Return the one `minimize` of each run of `step`, or [] if a gradient tape cannot replace it."""
        minimize_nodes = []
        for run_slice in step.slices:
            regions = [*run_slice.moved_statements, *filter(None, [run_slice.root])]
            marks = [m for moved in regions for m in self.partition.trace.get_records(Mark, moved.start, moved.end)]
            gradients = [mark for mark in marks if mark.detail == "gradients"]
            updates = [node for node in run_slice.nodes if node.api == "minimize"]
            moved = self.partition.statement_at[updates[0].trace_index] if len(updates) == len(gradients) == 1 else None
            if moved is None or not self._can_use_tape(updates[0], moved) or moved.statement in optional:
                return []
            minimize_nodes += updates
        return minimize_nodes

    def _can_use_tape(self, update: GraphNode, moved: MovedStatement) -> bool:
        call, optimizer = update.site, update.arguments["optimizer"]
        if not isinstance(call, ast.Call) or getattr(moved.statement, "value", None) is not call:
            return False
        if moved in self.outliner.instance_of or update in self.outliner.effects.lazy_updates or moved.local_functions:
            return False
        created = [
            node
            for node in self.partition.trace.get_records(GraphNode, moved.start, moved.end)
            if node.kind != "variable"
        ]
        is_builtin = isinstance(optimizer, GraphNode) and optimizer.api != "tf.train.Optimizer"
        keywords = {keyword.arg for keyword in call.keywords}
        # A tape does not watch frozen variables, which TF1 trained if they were listed.
        frozen = (
            n for n in find_upstream_nodes(find_graph_nodes(update.arguments["loss"])) if "trainable" in n.arguments
        )
        lists_frozen = "var_list" in keywords and any(
            get_constant(node.arguments["trainable"]) is not True for node in frozen
        )
        is_supported = len(call.args) <= 2 and keywords <= {"loss", "global_step", "var_list", "name"}
        is_tensor = all(isinstance(loss, GraphNode) for loss in get_options(update.arguments["loss"]))  # not a callable
        return (
            is_builtin
            and is_tensor
            and is_supported
            and not lists_frozen
            and all(node.kind != "tensor" for node in created)
        )

    def _can_use_keras(self, update: GraphNode, updates_by_step: dict[StepFunction, list[GraphNode]]) -> bool:
        step = next((step for step, nodes in updates_by_step.items() if update in nodes), None)
        optimizer = update.arguments.get("optimizer")
        if (
            step is None
            or not isinstance(optimizer, GraphNode)
            or optimizer.api not in _KERAS_OPTIMIZERS
            or optimizer.inputs
        ):
            return False
        call, kind = optimizer.site, optimizer.api
        is_direct = isinstance(call, ast.Call) and len(call.args) + len(call.keywords) == len(optimizer.arguments)
        callees = self.graph.trace.callees.get(call, ()) if isinstance(call, ast.Call) else ()
        is_direct &= all(getattr(callee, "name", "") == kind for callee in callees)
        is_sparse = any(is_in_category(node.api, "sparse gradients") for node in find_upstream_nodes([update]))
        is_saved = bool(self.graph.get_marks("query", "all")) or self.graph.is_reinitialized
        var_list = update.arguments.get("var_list")
        is_flat = var_list is None or (
            isinstance(var_list, SequenceValue)
            and all(isinstance(m, GraphNode | UnionValue) for m in get_members(var_list))
        )
        counter = update.arguments["global_step"]
        is_counter = isinstance(counter, GraphNode) and counter.api != "tf.train.get_global_step"  # which may give None
        is_counted = (
            is_counter or get_call_argument(update.site, 1, "global_step") is None
            if isinstance(update.site, ast.Call)
            else False
        )
        # TF1 rounded Adam's settings otherwise.
        is_double = any(node.dtype == "float64" for node in find_upstream_nodes([update]))
        has_consumers = bool(self.graph.consumers[update]) or bool(step.result and step.result.lazy_exprs)
        has_consumers |= self._is_aliased(update, step)
        settings = (option for value in optimizer.arguments.values() for option in get_options(value))
        return (
            is_direct
            and all(isinstance(setting, Const | UnknownPythonValue) for setting in settings)  # not a callable
            and is_flat
            and is_counted
            and optimizer.arguments.keys() <= _KERAS_OPTIMIZERS[kind][1].keys()
            and not self.partition.statement_at[optimizer.trace_index]
            and not (is_saved or has_consumers or ((is_sparse or is_double) and "Adam" in kind))
        )

    def _is_aliased(self, update: GraphNode, step: StepFunction) -> bool:
        """Return whether another statement of `step` reads the name that `update` is assigned to."""
        owner = self.partition.statement_at[update.trace_index]
        uses = (
            use for demand in step.slices for unit in demand.moved_statements if unit is not owner for use in unit.uses
        )
        return any(use.source and owner in use.source.version.definitions for use in uses)

    def emit_with_tape(
        self, preceding: list[Line], minimize: MovedStatement, statement_lines: list[Line], names: LocalNames
    ) -> list[Line]:
        """Return the lines of a step up to and including the statement `minimize`."""
        taped, tape, (*prepared, last) = (
            self.taped_calls[minimize.statement],
            names.get_or_allocate("tape", "tape"),
            statement_lines,
        )
        fragment, call = last.parts[0], taped.call
        assert isinstance(fragment, SourceFragment) and isinstance(call.func, ast.Attribute)
        header = Header("with", f"tf.GradientTape() as {tape}")
        recorded = [Line(body_line.parts, (header, *body_line.headers)) for body_line in preceding]
        if not taped.is_keras:
            return [*recorded, *prepared, Line((replace(fragment, last_argument=f"tape={tape}"),), last.headers)]
        loss, counter, var_list = (
            get_call_argument(call, 0, "loss"),
            get_call_argument(call, 1, "global_step"),
            get_call_argument(call, 2, "var_list"),
        )
        assert loss is not None
        is_named = isinstance(var_list, ast.Name | ast.Attribute) and not ast.unparse(var_list).endswith("_variables")
        variables: str | ast.expr = (
            var_list if var_list and is_named else names.get_or_allocate("variables", "variables")
        )
        parts: list[str | ast.expr] = (
            [] if is_named else [variables, " = ", var_list or f"{tape}.watched_variables()", "\n"]
        )
        parts += [
            call.func.value,
            f".apply_gradients(zip({tape}.gradient(",
            loss,
            ", ",
            variables,
            "), ",
            variables,
            "))",
        ]
        parts += ["\n", counter, ".assign_add(1)"] if counter else []
        return [*recorded, *prepared, Line((replace(fragment, rewritten=tuple(parts)),), last.headers)]

    def rewrite_optimizers(self, edits: LiftEdits) -> None:
        for call, optimizer in self._keras_optimizers.items():
            assert isinstance(call, ast.Call)
            keras_name, names = _KERAS_OPTIMIZERS[optimizer.api]
            arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
            parts: list[Part] = []
            for (name, value), expr in zip(optimizer.arguments.items(), arguments, strict=True):
                is_float = isinstance(value, Const) and type(value.value) is float  # Keras takes no other kind of rate
                keyword = "" if name == "learning_rate" and not parts else f"{names[name]}="
                parts += [", " * bool(parts) + keyword, *([expr] if is_float else ["float(", expr, ")"])]
            if "epsilon" in names and "epsilon" not in optimizer.arguments:
                parts += [", " * bool(parts) + "epsilon=1e-8"]
            edits.replace_node(optimizer.frame.file, call, f"tf.keras.optimizers.{keras_name}(", *parts, ")")
