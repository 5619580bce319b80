"""Finds the inputs: each placeholder, nest of placeholders or fed tensor, with the location that names it."""

import ast
from dataclasses import dataclass, field

from tfmigrate.analysis.interpreter.trace import Location, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    Const,
    Frame,
    GraphNode,
    Instance,
    MappingContents,
    MappingValue,
    SequenceContents,
    SequenceValue,
    UnionValue,
    UnknownPythonValue,
    Value,
    get_contents,
    get_options,
)
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.errors import HoistingRequired


@dataclass(eq=False)
class GraphInput:
    location: Location
    writes: list[Write]
    nodes: set[GraphNode] = field(default_factory=set)
    is_nest: bool = False
    is_intermediate: bool = False  # a tensor that is computed unless it is fed

    @property
    def name(self) -> str:
        return self.location.name.lstrip("_") or "value"

    @property
    def has_default(self) -> bool:
        return any(node.api != "tf.placeholder" and node.api != "tf.sparse_placeholder" for node in self.nodes)

    @property
    def is_constant(self) -> bool:
        """Whether the input is an ordinary tensor, which is its own default."""
        return not self.is_intermediate and all(node.kind != "placeholder" for node in self.nodes)

    @property
    def has_tensor_spec(self) -> bool:
        """Whether a `tf.TensorSpec` always describes the input."""
        dense = all(node.api == "tf.placeholder" for node in self.nodes)
        return dense and not self.is_nest and all(isinstance(write.value, GraphNode) for write in self.writes)

    @property
    def dtype(self) -> str:
        kinds = {node.dtype for node in self.nodes}
        return kinds.pop() if len(kinds) == 1 else ""


class InputAnalysis:
    def __init__(self, graph: GraphAnalysis) -> None:
        self._graph = graph
        self.by_node: dict[GraphNode, GraphInput] = {}
        self._paths: dict[Value, tuple[GraphInput, str] | None] = {}
        self._source_nodes = {node for node in graph.nodes if node.kind == "placeholder"} | graph.fed_constants
        self._find_inputs()
        self.all_inputs = list(dict.fromkeys(self.by_node.values()))

    def _find_inputs(self) -> None:
        input_nodes = self._source_nodes | self._graph.fed
        writes = [write for write in self._graph.trace.get_records(Write) if _is_name_binding(write)]
        by_location: dict[Location, list[GraphInput]] = {}
        for write in sorted(
            (w for w in writes if not isinstance(w.value, Const | UnknownPythonValue)), key=self._is_temporary_binding
        ):
            nodes = _find_contained_nodes(write.value)
            is_nest = any(isinstance(option, SequenceValue | MappingValue) for option in get_options(write.value))
            if not nodes or not nodes <= input_nodes or not nodes.isdisjoint(self.by_node):
                continue
            is_intermediate = not nodes <= self._source_nodes
            siblings = by_location.setdefault(write.location, [])
            graph_input = next((other for other in siblings if _are_exclusive_writes(other.writes[0], write)), None)
            if graph_input is None:
                siblings.append(graph_input := GraphInput(write.location, [], is_intermediate=is_intermediate))
            graph_input.writes.append(write)
            graph_input.nodes |= nodes
            graph_input.is_nest |= is_nest
            self.by_node |= dict.fromkeys(nodes, graph_input)
        for write in writes:  # `y = None` in the branch that makes no placeholder
            for graph_input in by_location.get(write.location, ()):
                if isinstance(write.value, Const) and _are_exclusive_writes(graph_input.writes[0], write):
                    graph_input.writes.append(write)
        unnamed = [node for node in input_nodes if node not in self.by_node and isinstance(node.site, ast.expr)]
        if unnamed:
            raise HoistingRequired({node.site: node.frame.file for node in unnamed if isinstance(node.site, ast.expr)})

    def _is_temporary_binding(self, write: Write) -> bool:
        """Return whether `write` is local to a function that evaluates no per-run node, and so only returns
        the input.
        """
        frame = write.location.heap_object
        if not isinstance(frame, Frame) or frame.is_module:
            return False
        return not any(
            node in self._graph.per_run_nodes
            for node in self._graph.trace.get_records(GraphNode, frame.start, frame.end)
        )

    def get_access_path(self, value: Value) -> tuple[GraphInput, str] | None:
        """Return the input that `value` is, or is a constant item of, and the subscripts that lead to that item."""
        if value not in self._paths:
            self._paths[value] = self._find_access_path(value)
        return self._paths[value]

    def _find_access_path(self, value: Value) -> tuple[GraphInput, str] | None:
        alternatives = [option for option in get_options(value) if not isinstance(option, Const)]
        owners = {self.by_node.get(node) for option in alternatives for node in _find_contained_nodes(option)}
        graph_input = owners.pop() if len(owners) == 1 else None
        if graph_input is None or graph_input.is_intermediate:
            return None
        if all(any(option in get_options(write.value) for write in graph_input.writes) for option in alternatives):
            return graph_input, ""
        suffix = _find_subscripts(graph_input.writes[0].value, value) if len(graph_input.writes) == 1 else None
        return None if suffix is None else (graph_input, suffix)


def _is_name_binding(write: Write) -> bool:
    heap_object, name = write.location
    in_statement = (
        not isinstance(heap_object, Frame) or heap_object.is_module or isinstance(heap_object.node, ast.FunctionDef)
    )
    return (
        name != CONTENT
        and in_statement
        and isinstance(write.node, ast.Name | ast.Attribute)
        and (isinstance(heap_object, Frame | Instance))
    )


def _are_exclusive_writes(first: Write, second: Write) -> bool:
    """Return whether `first` and `second` are in different branches of one `if`."""
    shared = next(
        (event for event in first.execution.iter_ancestors() if event.contains_index(second.trace_index)), None
    )
    if shared is None or not isinstance(shared.statement, ast.If):
        return False
    branches = (next(c for c in shared.children if c.contains_index(w.trace_index)).statement for w in (first, second))
    return len({statement in shared.statement.body for statement in branches}) == 2


def _find_contained_nodes(value: Value) -> set[GraphNode]:
    """Return the nodes in `value` at the end of the trace, excluding dict keys."""
    nodes: set[GraphNode] = set()
    seen, pending = {value}, [value]
    while pending:
        current = pending.pop()
        nodes |= {current} if isinstance(current, GraphNode) else set()
        parts = [part for _, part in _get_children(current) if part not in seen]
        seen.update(parts)
        pending += parts
    return nodes


def _get_children(value: Value) -> list[tuple[str | None, Value]]:
    contents = get_contents(value) if isinstance(value, SequenceValue | MappingValue) else None
    if isinstance(contents, SequenceContents):
        return [
            *((f"[{index}]", item) for index, item in enumerate(contents.known)),
            *([(None, contents.rest)] if contents.rest else []),
        ]
    if isinstance(contents, MappingContents):
        return [(f"[{e.key.value!r}]" if isinstance(e.key, Const) else None, e.value) for e in contents.entries]
    return [(None, option) for option in value.options] if isinstance(value, UnionValue) else []


def _find_subscripts(container: Value, item: Value, depth: int = 4) -> str | None:
    if container is item:
        return ""
    for step, inner in _get_children(container) if depth else ():
        if step and (rest := _find_subscripts(inner, item, depth - 1)) is not None:
            return step + rest
    return None
