"""Peephole rewrites that depend on the abstract value of an expression."""

import ast
from collections.abc import Callable
from itertools import pairwise
from operator import methodcaller

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark, Trace
from tfmigrate.analysis.interpreter.values import (
    External,
    GraphNode,
    MappingContents,
    MappingValue,
    find_graph_nodes,
    get_contents,
    get_options,
    is_none,
)
from tfmigrate.analysis.models.graph_nodes import TENSOR_KINDS
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.planning.effects import EffectAnalysis
from tfmigrate.lift.syntax import get_enclosing_statement
from tfmigrate.source.edits import Operand, Part

_CALLBACKS = {
    "tf.cond": {1: "true_fn", 2: "false_fn"},
    "tf.while_loop": {1: "body"},
    **{f"tf.{name}": {0: "fn"} for name in ("map_fn", "scan", "foldl", "foldr")},
}
_REWRITE_MANUALLY_ADVICE = "Rewrite it by hand, then run `tfmigrate fix` again."


class PeepholeRewriter:
    def __init__(self, effects: EffectAnalysis, edits: LiftEdits) -> None:
        self.effects, self.graph, self.partition, self.edits = effects, effects.graph, effects.partition, edits
        handlers: dict[tuple[str, str], Callable[[Mark, ast.AST], None]] = {
            ("call", "computed default"): self._rewrite_computed_default,
            ("call", "dataset"): self._rewrite_dataset_member,
            ("call", "global step"): self._rewrite_global_step,
            ("call", "graph function"): self._rewrite_graph_function,
            ("call", "initialized_value"): self._rewrite_initialized_value,
            ("call", "load"): self._rewrite_load,
            ("call", "op"): self._rewrite_op_attribute,
            ("call", "variable initializer"): self._rewrite_variable_initializer,
            ("identity", "=="): self._rewrite_equality,
            ("identity", "in"): self._rewrite_membership,
            ("identity", "keys"): self._check_dict_lookup,
            ("identity", "set"): self._check_hashing,
            ("shape", "get_shape"): self._rewrite_get_shape,
            ("shape", "is None"): self._reject_none_comparison,
            ("shape", "text"): self._rewrite_shape_text,
            ("shape", "value"): self._rewrite_dimension_value,
        }
        self._rewritten: set[tuple[ast.AST, str]] = set()
        for mark in self.graph.trace.get_records(Mark):
            if handler := handlers.get((mark.kind, mark.detail)):
                handler(mark, mark.node)
        self._rewrite_updates()

    def _replace_once(self, mark: Mark, node: ast.AST, *parts: Part) -> None:
        if isinstance(node, ast.expr) and (node, mark.detail) not in self._rewritten:
            self._rewritten.add((node, mark.detail))
            self.edits.replace_node(mark.frame.file, node, *parts)

    def _rewrite_updates(self) -> None:
        effects, edits = self.effects, self.edits
        for node in effects.deferred:
            if not isinstance(node.site, ast.Call):
                raise LiftError(
                    node.frame,
                    node.site,
                    "this update cannot be put off until a run needs it",
                    _REWRITE_MANUALLY_ADVICE,
                )
            edits.wrapped_calls[node.site] = node.frame.file, "tf2_support.later"
        for node in {node.site: node for node in self.graph.unused_no_ops}.values():
            assert isinstance(node.site, ast.expr)
            edits.replace_node(node.frame.file, node.site, "None")
        groups = {node.site: (node, "group") for node in effects.lazy_updates if node.api in ("tf.group", "tf.no_op")}
        for call, (node, name) in (groups | effects.control_blocks).items():
            assert isinstance(call, ast.Call)
            edits.replace_node(node.frame.file, call.func, f"tf2_support.{name}")
        for call, node in effects.stateless_calls.items():
            assert isinstance(call, ast.Call)
            edits.add_edit(node.frame.file, methodcaller("edit_call", call, append=["stateful=False"]))
        for moved in self.partition.moved_statements:
            for frame, call in moved.once_only_calls:
                caller = frame.calling_frame if frame.call is call and frame.calling_frame else frame
                edits.wrapped_calls[call] = caller.file, "tf2_support.once"

    def separate_random_streams(self) -> None:
        """Give each branch and loop body its own stream. With a global seed, all would generate the same numbers."""
        random_ops = {node for node in self.graph.nodes if node.in_callback and is_in_category(node.api, "random")}
        users = {
            n.site: n
            for n in self.graph.nodes
            if n.api in _CALLBACKS and any(n.execution.contains_index(d.trace_index) for d in random_ops)
        }
        for call, node in users.items():
            for index, name in _CALLBACKS[node.api].items():
                if isinstance(call, ast.Call) and (function := get_call_argument(call, index, name)):
                    self.edits.replace_node(
                        node.frame.file, function, "tf2_support.with_own_randomness(", function, ")"
                    )

    def _rewrite_computed_default(self, mark: Mark, call: ast.AST) -> None:
        assert isinstance(call, ast.Call)
        default, shape = get_call_argument(call, 0, "input"), get_call_argument(call, 1, "shape")
        if default is None or shape is None:
            raise LiftError(mark.frame, call, "this placeholder's arguments cannot be followed", "Write them out.")
        self._replace_once(mark, call, "tf.raw_ops.PlaceholderWithDefault(input=", default, ", shape=", shape, ")")

    def _rewrite_dataset_member(self, mark: Mark, node: ast.AST) -> None:
        member = node.func if isinstance(node, ast.Call) else node
        assert isinstance(member, ast.Attribute)
        self._replace_once(mark, node, f"tf2_support.{member.attr.removeprefix('make_')}(", member.value, ")")

    def _rewrite_global_step(self, mark: Mark, call: ast.AST) -> None:
        step = get_call_argument(call, 1, "global_step_tensor") if isinstance(call, ast.Call) else None
        if step is None:
            raise LiftError(mark.frame, call, "the global step cannot be followed", "Use `sess.run(step)`.")
        self._replace_once(mark, call, "int(", step, ")")

    def _rewrite_graph_function(self, mark: Mark, call: ast.AST) -> None:
        assert isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)
        self._replace_once(mark, call.func, f"tf2_support.{call.func.attr}")

    def _rewrite_initialized_value(self, mark: Mark, call: ast.AST) -> None:
        assert isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)
        if self._has_global_reinitialization():
            raise LiftError(
                mark.frame, call, "what this gives when the initializers run again is a race", "Use a constant."
            )
        self._replace_once(mark, call, "tf.identity(", call.func.value, ")")

    def _has_global_reinitialization(self) -> bool:
        """Return whether a session runs the global initializer after it has run another."""
        runs = self.graph.weight_initializations
        repeated = (run for earlier, run in pairwise(runs) if len(self.graph.get_sessions([earlier, run])) < 2)
        return any("global" in node.api or "_all_" in node.api for run in repeated for node in self.graph.needed[run])

    def _rewrite_load(self, mark: Mark, call: ast.AST) -> None:
        assert isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)
        self._replace_once(mark, call.func, call.func.value, ".assign")

    def _rewrite_op_attribute(self, mark: Mark, node: ast.AST) -> None:
        owner, parent = mark.values[0], mark.frame.file.get_parent(node)
        assert isinstance(node, ast.Attribute) and isinstance(owner, GraphNode)
        if isinstance(parent, ast.Attribute) and parent.attr == "name":
            if owner.kind == "variable":
                self._replace_once(mark, parent, "tf2_support.variable_name(", node.value, ")")
            elif owner not in self.graph.per_run_nodes:
                raise LiftError(
                    mark.frame,
                    parent,
                    "this reads the name of an op that TF2 does not make",
                    "Use a label of your own.",
                )
        elif isinstance(parent, ast.Attribute) and parent.attr != "run":
            raise LiftError(mark.frame, parent, "this looks inside the graph", _REWRITE_MANUALLY_ADVICE)
        else:
            self._replace_once(mark, node, node.value)

    def _rewrite_variable_initializer(self, mark: Mark, node: ast.AST) -> None:
        assert isinstance(node, ast.Attribute)
        self._replace_once(mark, node, "tf2_support.variables_initializer([", node.value, "])")

    def _rewrite_equality(self, mark: Mark, test: ast.AST) -> None:
        if not isinstance(test, ast.Compare) or len(test.ops) > 1:
            raise LiftError(mark.frame, test, "tensors are compared in a chain", "Compare two at a time.")
        left, right, negated = test.left, test.comparators[0], isinstance(test.ops[0], ast.NotEq)
        sides = [
            side for other in self.graph.get_marks("identity", "==") if other.node is test for side in other.values
        ]
        is_never_python_value = not any(self.graph.trace.python_values.get(side) for side in (left, right))
        if any(map(is_none, mark.values)) or (
            is_never_python_value and all(isinstance(side, GraphNode) for side in sides)
        ):
            self._replace_once(mark, test, Operand(left), " is not " if negated else " is ", Operand(right))
        else:
            self._replace_once(mark, test, "not " * negated + "tf2_support.identical(", left, ", ", right, ")")

    def _rewrite_membership(self, mark: Mark, test: ast.AST) -> None:
        if not isinstance(test, ast.Compare) or len(test.ops) > 1:
            raise LiftError(mark.frame, test, "tensors are compared in a chain", "Compare two at a time.")
        start = "not " * isinstance(test.ops[0], ast.NotIn)
        self._replace_once(mark, test, f"{start}tf2_support.is_among(", test.left, ", ", test.comparators[0], ")")

    def _check_dict_lookup(self, mark: Mark, node: ast.AST) -> None:
        contents = get_contents(mark.values[0], mark.trace_index) if isinstance(mark.values[0], MappingValue) else None
        has_tensors = isinstance(contents, MappingContents) and any(
            find_graph_nodes(entry.key) for entry in contents.entries
        )
        is_lookup = isinstance(node, ast.Compare) or getattr(getattr(node, "func", None), "attr", "") in (
            "get",
            "pop",
            "setdefault",
        )
        if has_tensors and is_lookup:
            raise LiftError(mark.frame, node, "a tensor is looked up in a dict", "Keep a flag beside the feed.")

    def _check_hashing(self, mark: Mark, node: ast.AST) -> None:
        if any(
            member.kind in TENSOR_KINDS for value in mark.values for member in find_graph_nodes(value, mark.trace_index)
        ):
            raise LiftError(
                mark.frame, node, "tensors or variables are hashed or searched for", "Use their names, or `.ref()`."
            )

    def _rewrite_get_shape(self, mark: Mark, call: ast.AST) -> None:
        """Rewrite `get_shape()` as `.shape` in residual code, because a spec has no `get_shape`."""
        if (
            not self.partition.statement_at[mark.trace_index]
            and isinstance(call, ast.Call)
            and isinstance(call.func, ast.Attribute)
        ):
            self._replace_once(mark, call, call.func.value, ".shape")

    def _reject_none_comparison(self, mark: Mark, node: ast.AST) -> None:
        message = "TF1 never found a dimension to be None, but TF2 does"
        raise LiftError(mark.frame, node, message, "Test `.value`, or the entries of `.as_list()`.")

    def _rewrite_dimension_value(self, mark: Mark, node: ast.AST) -> None:
        assert isinstance(node, ast.Attribute)
        source = self.graph.trace.shapes.get(mark.values[0], [node.value])[0]
        allocation = getattr(mark.values[0], "birth", None)
        origin = (
            getattr(allocation.statement, "iter", allocation.statement)
            if allocation and isinstance(source, ast.Name)
            else source
        )
        is_computed = isinstance(source, ast.BinOp) or any(getattr(n, "attr", "") == "dims" for n in ast.walk(origin))
        self._replace_once(
            mark, node, *(("tf.compat.dimension_value(", node.value, ")") if is_computed else (node.value,))
        )

    def _rewrite_shape_text(self, mark: Mark, node: ast.AST) -> None:
        file, trace = mark.frame.file, self.graph.trace
        descendants = set(ast.walk(node))
        if isinstance(get_enclosing_statement(file, node), ast.Raise | ast.Assert) or _is_numeric_call(trace, node):
            return
        for expr in (expr for expr in trace.shapes.get(mark.values[0], ()) if expr in descendants and expr is not node):
            owners = [value for part in ast.walk(expr) for value in trace.values.get(part, ())]
            is_known = bool(owners) and all(
                isinstance(o, GraphNode) and o.kind == "variable" for v in owners for o in get_options(v)
            )
            if not is_known and not _is_formatted_as_number(file.get_parent(expr), node):
                self._replace_once(mark, expr, "tf2_support.shape_text(", expr, ")")


def _is_numeric_call(trace: Trace, node: ast.AST) -> bool:
    """Return whether `node` calls a pure library function, such as `max` or `np.prod`, that makes no text."""
    callees = trace.callees.get(node, ()) if isinstance(node, ast.Call) else ()
    names = [callee.name for callee in callees if isinstance(callee, External)]
    return any(is_in_category(name, "pure") and not is_in_category(name, "prints") for name in names)


def _is_formatted_as_number(parent: ast.AST | None, node: ast.AST) -> bool:
    """Return whether a numeric format such as `%d` is applied, so that the size was known and must remain a number."""
    if isinstance(parent, ast.FormattedValue):
        return parent.format_spec is not None
    template = node.left if isinstance(node, ast.BinOp) else getattr(getattr(node, "func", None), "value", None)
    text = template.value if isinstance(template, ast.Constant) else ""
    return isinstance(text, str) and any(code in text for code in ("%d", "%i", "d}", "%f", "f}"))
