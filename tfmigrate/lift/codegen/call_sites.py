"""Rewrites each run as a call of its step function, or as the fetched value if no function is needed."""

import ast
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis.interpreter.trace import SessionRun
from tfmigrate.analysis.interpreter.values import SequenceValue, UnknownPythonValue, get_constant, walk_value
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.codegen.functions import GeneratedFunction
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.dataflow.text_feeds import may_hold_text
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.fragments import LINE_LENGTH
from tfmigrate.lift.planning.access_paths import Scope
from tfmigrate.lift.planning.feeds import FeedAnalysis
from tfmigrate.lift.planning.results import StepResult, is_dense
from tfmigrate.lift.planning.run_slices import RunSlice
from tfmigrate.lift.planning.steps import StepFunction, get_inputs_by_key
from tfmigrate.lift.planning.visibility import VisibilityPlan
from tfmigrate.lift.syntax import is_side_effect_free
from tfmigrate.source.edits import Operand, Part

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

Argument = tuple[Part, ...]


class CallSiteRewriter:
    def __init__(self, visibility: VisibilityPlan, feeds: FeedAnalysis, edits: LiftEdits) -> None:
        self.visibility, self.resolver, self.feeds, self.edits = visibility, visibility.resolver, feeds, edits
        self._replacements: dict[ast.Call, list[Part]] = {}

    def needs_conversions(self, step: StepFunction) -> bool:
        """Return whether the arguments of `step` need conversions that a plain tf.function does not make."""
        trace = self.resolver.partition.trace
        for run_slice in step.slices:
            inputs = get_inputs_by_key(run_slice)
            for graph_input in (inputs[key] for key in step.parameters):
                is_always_fed = bool(run_slice.fed.get(graph_input)) and all(
                    entry.certain for entry in run_slice.fed[graph_input]
                )
                values = (entry.value for entry in run_slice.fed.get(graph_input, ()))
                is_direct = run_slice.run in self.feeds.literal_feeds or (
                    graph_input.dtype.startswith("float")
                    and not any(may_hold_text(trace, v, run_slice.trace_index) for v in values)
                )
                if not (graph_input.has_tensor_spec and is_always_fed and is_direct):
                    return True
        return False

    def rewrite_as_call(
        self,
        step: StepFunction,
        function: GeneratedFunction,
        run_slice: RunSlice,
        result: StepResult | None,
        alias: str,
        *,
        is_typed: bool,
    ) -> None:
        run = run_slice.run
        assert run is not None and run_slice.definition_scope is not None
        preferred_names = [node.id for node in ast.walk(run.call) if isinstance(node, ast.Name)]
        callee = self.visibility.resolve_function(
            Scope(run.frame),
            run_slice.definition_scope,
            step.name,
            run.trace_index,
            run.execution,
            preferred_names,
            alias,
        )
        inputs = get_inputs_by_key(run_slice)
        parameter_names = dict(zip((inputs[key] for key in step.parameters), function.parameters, strict=True))
        if run in self.feeds.literal_feeds:
            arguments = self._convert_literal_feed(run, parameter_names, is_typed=is_typed)
        else:
            arguments = self._convert_dict_feed(run, run_slice, parameter_names)
        arguments += [(f"{name}=", text or run.fetch) for name, text in function.python_arguments.items()]
        self._convert_result(run, _format_step_call(run, callee, arguments), result)

    def _convert_literal_feed(
        self, run: SessionRun, parameter_names: dict[GraphInput, str], *, is_typed: bool
    ) -> list[Argument]:
        arguments: list[Argument] = []
        order, by_keyword = list(parameter_names), False
        for graph_input, parts in self.feeds.literal_feeds[run].items():
            if graph_input not in parameter_names:
                self.edits.removed_nodes.update(parts.values())
                continue
            value: Argument = (parts[""],) if "" in parts else _format_dict(parts)
            if not is_typed and any(
                self._may_need_cast(execution, graph_input, parts[""]) for execution in self._get_runs_of_call(run)
            ):
                value = ("np.asarray(", *value, ")")
            is_literal = isinstance(parts.get(""), ast.Constant) and len(parameter_names) > 1
            by_keyword |= is_literal or order[len(arguments)] is not graph_input
            arguments.append((f"{parameter_names[graph_input]}=", *value) if by_keyword else value)
        return arguments

    def _get_runs_of_call(self, run: SessionRun) -> list[SessionRun]:
        return [other for other in self.resolver.partition.graph.runs if other.call is run.call]

    def _may_need_cast(self, run: SessionRun, graph_input: GraphInput, expr: ast.expr) -> bool:
        """Return whether `expr` may need a cast. A tf.function casts arrays, but not strings, or floats to integers."""
        if graph_input.dtype == "string":
            return False
        if graph_input.dtype.startswith("float"):
            return may_hold_text(self.resolver.partition.trace, run.spans[expr].value, run.trace_index)
        expected_type = bool if graph_input.dtype == "bool" else int
        leaves = [
            leaf for leaf in walk_value(run.spans[expr].value, run.trace_index) if not isinstance(leaf, SequenceValue)
        ]
        is_array = isinstance(value := run.spans[expr].value, UnknownPythonValue) and value.origin.startswith("numpy.")
        return not is_array and not all(type(get_constant(leaf)) is expected_type for leaf in leaves)

    def _convert_dict_feed(
        self, run: SessionRun, run_slice: RunSlice, parameter_names: dict[GraphInput, str]
    ) -> list[Argument]:
        feeds, feed = self.feeds, run.feed
        if feed is None:
            message = f"`{ast.unparse(run.fetch)}` may be a variable or a tensor, whose `eval` methods differ"
            raise LiftError(run.frame, run.call, message, "Use `session.run(fetches, feed_dict)`.")
        if not parameter_names and is_side_effect_free(feed):
            self.edits.removed_nodes.add(feed)
            return []
        if feeds.uses_identity_keys:
            keys = [self._format_feed_key(run, graph_input) for graph_input in parameter_names]
        else:
            keys = [f'"{feeds.get_input_label(graph_input)}"' for graph_input in parameter_names]
            call_feeds = [self.resolver.partition.graph.feeds[other] for other in self._get_runs_of_call(run)]
            is_invariant = len(set(map(len, call_feeds))) == 1 and all(
                e.certain for entries in call_feeds for e in entries
            )
            certain = is_invariant and all(run_slice.fed.get(graph_input) for graph_input in parameter_names)
            exact = len(parameter_names) == len(call_feeds[0])
            if certain and exact and keys == [f'"{name}"' for name in parameter_names.values()]:
                return [("**", Operand(feed))]
            if certain and isinstance(feed, ast.Name | ast.Attribute):
                return [(Operand(feed), f"[{key}]") for key in keys]
        return [(f"*tf2_support.select([{', '.join(keys)}], ", feed, ")")]

    def _format_feed_key(self, run: SessionRun, graph_input: GraphInput) -> str:
        path = self.resolver.find_spec_path(Scope(run.frame), graph_input, run.trace_index)
        if path is None:
            raise LiftError(
                run.frame,
                run.call,
                f"`{graph_input.name}` is out of reach from this run",
                "Write the feed in the call.",
            )
        return self.resolver.use_path(path)

    def rewrite_in_place(self, run: SessionRun, result: StepResult) -> None:
        """Rewrite `run`, whose fetch needs no input and no moved statement, as an eager TF2 expression."""
        if run.feed is not None and not is_side_effect_free(run.feed):
            raise LiftError(run.frame, run.feed, "this feed is computed, and nothing needs it", "Remove it.")
        self.edits.removed_nodes.update(filter(None, [run.feed]))
        fetch, file = run.fetch, run.frame.file
        value: list[Part] = ["tf2_support.perform(", fetch, ")"] if result.lazy_exprs else [fetch]
        flat = isinstance(fetch, ast.List | ast.Tuple) and all(self._is_single_tensor(run, item) for item in fetch.elts)
        if isinstance(file.get_parent(run.call), ast.Expr):
            if not result.lazy_exprs and is_side_effect_free(fetch):
                self.edits.removed_statements[run.execution.statement] = file
        elif result.lazy_exprs or not (flat or self._is_single_tensor(run, fetch)):
            value = ["tf2_support.to_numpy(", *value, ")"]
        elif isinstance(fetch, ast.List | ast.Tuple) and run.call not in self._replacements:
            for item in fetch.elts:
                self.edits.replace_node(file, item, item, ".numpy()")
        elif not flat:
            value = [fetch, ".numpy()"]
        self._record_replacement(run, value)

    def _is_single_tensor(self, run: SessionRun, expr: ast.expr) -> bool:
        return expr in run.spans and is_dense(run.spans[expr].value)

    def _convert_result(self, run: SessionRun, parts: list[Part], result: StepResult | None) -> None:
        file, parent = run.frame.file, run.frame.file.get_parent(run.call)
        is_first = run.call not in self._replacements
        if result is None:
            parts = parts if isinstance(parent, ast.Expr) else ["tf2_support.to_numpy(", *parts, ")"]
        elif result.shape == "nothing":
            if isinstance(parent, ast.Assign) and is_first:
                self.edits.add_edit(file, partial(_drop_targets, parent), late=True)
        elif not result.is_dense or result.lazy_exprs & set(result.returned):
            parts = ["tf2_support.to_numpy(", *parts, ")"]
        elif len(result.returned) == 1:
            parts = [*parts, ".numpy()"]
        else:
            parts = ["[value.numpy() for value in ", *parts, "]"]
        if result and result.shape == "unpacked" and isinstance(parent, ast.Assign) and is_first:
            keeps_all = 1 < len(result.targets) == len(getattr(parent.targets[0], "elts", ()))
            if not keeps_all:
                self.edits.add_edit(file, partial(_replace_targets, parent, result.targets), late=True)
        self._record_replacement(run, parts)

    def _record_replacement(self, run: SessionRun, parts: list[Part]) -> None:
        if run.call not in self._replacements:
            self.edits.replace_node(run.frame.file, run.call, *parts)
        if self._replacements.setdefault(run.call, parts) != parts:
            message = "this runs different models from time to time"
            raise LiftError(run.frame, run.call, message, "Make it a method of the model's class.")

    def rewrite_feed_keys(self) -> None:
        for key, (frame, is_key_list) in self.feeds.keys.items():
            if not self.feeds.uses_identity_keys:
                self.edits.replace_node(frame.file, key, f'"{self.feeds.get_key_label(key)}"')
            elif is_key_list:
                self.edits.replace_node(frame.file, key, "map(tf2_support.input_key, ", key, ")")
            else:
                self.edits.replace_node(frame.file, key, "tf2_support.input_key(", key, ")")


def _format_dict(parts: dict[str, ast.expr]) -> Argument:
    entries = [(", " * bool(index) + f'"{key}": ', value) for index, (key, value) in enumerate(parts.items())]
    return "{", *(part for entry in entries for part in entry), "}"


def _format_step_call(run: SessionRun, callee: str, arguments: list[Argument]) -> list[Part]:
    widths = [sum(map(_get_width, argument)) for argument in arguments]
    was_split = run.call.lineno != run.call.end_lineno
    fits = run.call.col_offset + len(callee) + sum(widths) + 2 * len(widths) <= LINE_LENGTH - 10
    separator = ", " if fits or not was_split or sum(widths) < LINE_LENGTH - 30 else ",\n    "
    argument_parts = [part for index, argument in enumerate(arguments) for part in (separator * bool(index), *argument)]
    return (
        [f"{callee}(", *argument_parts, ")"] if fits or not was_split else [f"{callee}(\n    ", *argument_parts, "\n)"]
    )


def _drop_targets(statement: ast.Assign, editor: Editor) -> None:
    editor.replace_statement(statement, editor.render_node(statement.value))


def _replace_targets(statement: ast.Assign, targets: list[ast.expr], editor: Editor) -> None:
    editor.replace_statement(
        statement, f"{', '.join(map(editor.render_node, targets))} = {editor.render_node(statement.value)}"
    )


def _get_width(part: Part) -> int:
    return len(part if isinstance(part, str) else ast.unparse(part.expr if isinstance(part, Operand) else part))
