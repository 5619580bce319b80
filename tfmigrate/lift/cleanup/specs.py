"""Rewrites each placeholder as the spec of an input."""

import ast
from collections import Counter

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Read, Write
from tfmigrate.analysis.interpreter.values import GraphNode, Instance
from tfmigrate.lift.codegen.definitions import NameAllocator
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.inputs import GraphInput
from tfmigrate.lift.errors import LiftError
from tfmigrate.lift.planning.access_paths import AccessPathResolver
from tfmigrate.lift.syntax import is_within
from tfmigrate.source.edits import Operand, Part


def rewrite_placeholders(resolver: AccessPathResolver, edits: LiftEdits) -> None:
    nodes = {node.site: node for node in resolver.partition.graph.nodes if node.kind == "placeholder"}
    labels = Counter(
        ast.dump(name) for call in nodes if isinstance(call, ast.Call) and (name := get_call_argument(call, 2, "name"))
    )
    for call, node in nodes.items():
        if (
            not isinstance(call, ast.Call)
            or any(isinstance(a, ast.Starred) for a in call.args)
            or not all(k.arg for k in call.keywords)
        ):
            raise LiftError(node.frame, call, "this placeholder's arguments cannot be followed", "Write them out.")
        edits.replace_node(node.frame.file, call, *_format_spec(call, node, labels))


def _format_spec(call: ast.Call, node: GraphNode, labels: Counter[str]) -> list[Part]:
    first, shape, name = (
        get_call_argument(call, 0, "dtype", "input"),
        get_call_argument(call, 1, "shape"),
        get_call_argument(call, 2, "name"),
    )
    if first is None:
        raise LiftError(node.frame, call, "this placeholder's arguments cannot be followed", "Write them out.")
    # A signature needs distinct names.
    keeps_name = isinstance(name, ast.Constant) and str(name.value).isidentifier() and labels[ast.dump(name)] == 1
    name_parts: list[Part] = [", name=", name] if keeps_name and name else []
    if node.api == "tf.placeholder":
        return ["tf.TensorSpec(", shape or "None", ", ", first, *name_parts, ")"]
    constructor = "sparse_spec" if node.api == "tf.sparse_placeholder" else "OptionalSpec"
    shape_parts: list[Part] = [", ", shape] if shape else []
    return [f"tf2_support.{constructor}(", first, *shape_parts, ")"]


def choose_spec_names(resolver: AccessPathResolver, allocator: NameAllocator) -> None:
    """Name the spec of the input `x` as `x_spec`, since `x` is a parameter. An imported input keeps its name."""
    partition, names = resolver.partition, dict[ast.AST | None, str]()
    for graph_input in partition.inputs.all_inputs:
        if graph_input.is_intermediate or graph_input.is_constant or not _can_rename(resolver, graph_input):
            continue
        if graph_input.writes[0].node not in names:
            heap_object = graph_input.location.heap_object
            preferred_name = graph_input.location.name + ("_specs" if graph_input.is_nest else "_spec")
            namespace = (
                heap_object.cls.node if isinstance(heap_object, Instance) else getattr(heap_object, "node", None)
            )
            names[graph_input.writes[0].node] = allocator.allocate_name([preferred_name], namespace=namespace)
        resolver.renamed |= {
            (graph_input.location, write.execution): names[graph_input.writes[0].node] for write in graph_input.writes
        }


def _can_rename(resolver: AccessPathResolver, graph_input: GraphInput) -> bool:
    definitions = {write.execution for write in graph_input.writes}
    reads = (
        r
        for r in resolver.partition.residual_reads
        if r.location == graph_input.location and definitions & r.binding.definitions
    )
    return all(
        read.binding.definitions <= definitions and not isinstance(read.execution.statement, ast.ImportFrom)
        for read in reads
    )


def rename_specs(resolver: AccessPathResolver, edits: LiftEdits) -> set[ast.AST]:
    """Apply the spec names, and return the renamed nodes."""
    renamed: dict[ast.AST, str] = {}
    for record in resolver.partition.trace.log:
        if isinstance(record, Read | Write) and not resolver.partition.statement_at[record.trace_index]:
            events = record.binding.definitions if isinstance(record, Read) else [record.execution]
            name = next(filter(None, (resolver.renamed.get((record.location, event)) for event in events)), None)
            node = record.node
            if (
                name
                and isinstance(node, ast.Name | ast.Attribute)
                and node not in renamed
                and not is_within(record.frame.file, node, edits.removed_nodes)
            ):
                if getattr(node, "id", None) == record.location.name:
                    edits.replace_node(record.frame.file, node, name)
                elif isinstance(node, ast.Attribute) and node.attr == record.location.name:
                    edits.replace_node(record.frame.file, node, Operand(node.value), f".{name}")
                renamed[node] = name
    fields = {
        location.name: name
        for (location, _), name in resolver.renamed.items()
        if isinstance(location.heap_object, Instance)
    }
    for getter, (file, field) in resolver.partition.trace.getters.items():
        if (
            field in fields
            and isinstance(last := getter.body[-1], ast.Return)
            and isinstance(last.value, ast.Attribute)
        ):
            edits.replace_node(file, last.value, Operand(last.value.value), f".{fields[field]}")
            renamed[last.value] = fields[field]
    return set(renamed)
