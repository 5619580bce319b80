"""What a program's variable scopes do: whether they share or configure anything, and which names they give."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tfmigrate.analysis.interpreter.trace import Mark
from tfmigrate.analysis.interpreter.values import Const, GraphNode, StatementExecution, Value, get_constant, is_none
from tfmigrate.lift.dataflow.graph import is_summary
from tfmigrate.lift.idioms.makings import Making, called, is_spelled_out
from tfmigrate.lift.pipeline import LiftPipeline

_SCOPES = ("tf.variable_scope", "tf.name_scope")
_PLAIN_ARGUMENTS = {"name_or_scope", "reuse"}
_ONCE = (ast.With, ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Import, ast.ImportFrom)


def is_reuse_call(statement: ast.AST | None) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(attr="reuse_variables"))):
            return True
    return False


def _may_reuse(node: GraphNode) -> bool:
    flags = [node.arguments[key] for key in ("reuse", "_reuse") if key in node.arguments]
    return any(not isinstance(flag, Const) or flag.value or flag.setting for flag in flags)


class Scoping:
    def __init__(self, lifting: LiftPipeline, makings: list[Making], others: list[Mark]) -> None:
        self.lifting, self.graph, self.makings, self.others = lifting, lifting.graph, makings, others
        self.entered: dict[StatementExecution, list[GraphNode]] = defaultdict(list)
        for mark in self.graph.get_marks("call", "with"):
            self.entered[mark.execution] += [value for value in mark.values if isinstance(value, GraphNode)]
        self.reuse_marks = [mark for mark in self.graph.get_marks("scope") if mark.detail != "cross"]
        self.shares = bool(self.reuse_marks) or any(map(_may_reuse, self.graph.nodes))

    @cached_property
    def is_understood(self) -> bool:
        """Whether `with` statements and `reuse_variables()` are all that happens to scopes."""
        graph = self.graph
        scopes = [node for node in graph.nodes if node.kind == "scope"]
        reads = (value for mark in graph.get_marks("shape", "read") for value in mark.values)
        hidden = ("contextmanager", "tf.make_template", "tf.contrib.framework.arg_scope")
        calls = [*(mark.node for mark in self.others), *(node.site for node in scopes)]
        return (
            all(is_reuse_call(mark.execution.statement) and not mark.detail for mark in self.reuse_marks)
            and not any(value in scopes for value in reads)
            and not any(node.api in hidden or node.api.startswith("tfsnippet.") for node in graph.nodes)
            and not any(frame.function and frame.function.opens_scope for frame in graph.trace.frames)
            and not graph.get_marks("call", "by name")
            and all(is_spelled_out(call) for call in calls if isinstance(call, ast.Call))
        )

    @cached_property
    def is_observed(self) -> bool:
        """Whether the names of ops show, as the tags of summaries or in a collection that is filtered by scope."""
        filters = (
            call
            for call in self.lifting.trace.callees
            if called(self.lifting.trace, call).endswith(("get_collection", "get_collection_ref", "get_losses"))
            and "VARIABLES" not in ast.unparse(call)
            and len(call.args) + len(call.keywords) > ("collection" in called(self.lifting.trace, call))
        )
        return any(map(is_summary, self.graph.nodes)) or any(filters)

    def is_scope_block(self, statement: ast.AST) -> bool:
        headers = [item.context_expr for item in statement.items] if isinstance(statement, ast.With) else [None]
        return all(isinstance(call, ast.Call) and called(self.lifting.trace, call) in _SCOPES for call in headers)

    def around(self, event: StatementExecution) -> list[GraphNode]:
        """The variable scopes that are open, outermost first."""
        outward = (node for outer in event.iter_ancestors() for node in reversed(self.entered.get(outer, ())))
        return [node for node in outward if node.api == "tf.variable_scope"][::-1]

    def is_plain(self, scope: GraphNode) -> bool:
        """It hands no initializer, regularizer or the like to what is made in it."""
        is_text = not isinstance(scope.arguments.get("name_or_scope"), GraphNode)
        return is_text and scope.arguments.keys() <= _PLAIN_ARGUMENTS and not is_none(_label(scope))

    def give_names(self) -> bool:
        """Work out the name of everything that scopes can share. Tell whether that was possible."""
        named = [making for making in self.makings if making.is_named]
        blocks = [event for event, nodes in self.entered.items() if any(n.api == "tf.variable_scope" for n in nodes)]
        events = [*(making.node.execution for making in named), *blocks]
        if not all(map(_runs_once, events)) or not self._has_one_graph(events):
            return False
        if any(self.around(mark.execution) for mark in self.graph.get_marks("slots")):
            return False
        timeline: list[tuple[int, int, StatementExecution | Making]] = [
            (making.node.trace_index, 1, making) for making in named
        ]
        timeline += [(time, order, block) for block in blocks for time, order in ((block.start, 1), (block.end, 0))]
        opened: set[str] = set()
        for _, order, item in sorted(timeline, key=lambda entry: entry[:2]):
            labels = [
                get_constant(_label(s))
                for s in self.around(item if isinstance(item, StatementExecution) else item.node.execution)
            ]
            if not all(isinstance(label, str) and label and "/" not in label for label in labels):
                return False
            prefix = "".join(f"{label}/" for label in labels)
            if isinstance(item, Making):
                item.name = _name_of(item, prefix, opened)
                opened.add(item.name or "")
            elif order:
                opened.add(prefix[:-1])
            else:  # numbering starts again in a scope that is opened again
                opened = {name for name in opened if not name.startswith(prefix)}
        return all(making.name for making in named)

    def _has_one_graph(self, events: list[StatementExecution]) -> bool:
        trace, first = self.lifting.trace, min((event.start for event in events), default=0)
        is_reset = any(mark.trace_index > first for mark in self.graph.get_marks("call", "reset_default_graph"))
        if len(trace.entry_indices) > 1 or is_reset or any(len(nodes) > 1 for nodes in self._scope_lists()):
            return False
        blocks = [event for event, nodes in self.entered.items() if any(node.api == "graph" for node in nodes)]
        graphs = self.graph.get_marks("call", "Graph")
        return not graphs or (len(graphs) == 1 and any(all(b.contains_index(e.start) for e in events) for b in blocks))

    def _scope_lists(self) -> Iterator[list[GraphNode]]:
        return ([node for node in nodes if node.api == "tf.variable_scope"] for nodes in self.entered.values())


def _label(scope: GraphNode) -> Value | None:
    return scope.arguments.get("name_or_scope")


def _runs_once(event: StatementExecution) -> bool:
    return all(isinstance(outer.statement, _ONCE) or outer.is_decided for outer in event.iter_ancestors())


def _name_of(making: Making, prefix: str, opened: set[str]) -> str | None:
    arguments = making.node.arguments
    given = arguments.get("name") or arguments.get("scope")
    if given and not is_none(given):
        label = get_constant(given)
        return prefix + label if isinstance(label, str) and label and "/" not in label else None
    if _may_reuse(making.node):
        return None
    name = stem = prefix + making.node.api.rpartition(".")[2]
    count = 0
    while name in opened:
        count += 1
        name = f"{stem}_{count}"
    return name
