"""Makes a class of a function that creates placeholders and returns them with its tensors.

The functions that the lift writes for that graph then have an object to belong to.
"""

import ast
import keyword
from dataclasses import dataclass

from tfmigrate.analysis.interpreter.syntax import get_parameter_names, iter_free_names, iter_scope_nodes
from tfmigrate.analysis.interpreter.trace import Read, Write
from tfmigrate.analysis.interpreter.values import Frame, GraphNode, MappingValue, SequenceValue, Value, find_graph_nodes
from tfmigrate.analysis.project import Program
from tfmigrate.lift.dataflow.graph import TracedProgram
from tfmigrate.lift.idioms.methods import Renaming, as_method, can_be_method, stem_of, take_docstring
from tfmigrate.lift.idioms.signatures import direct_calls
from tfmigrate.lift.idioms.stock import only_assignment
from tfmigrate.lift.naming import count_bindings
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.source.edits import Operand
from tfmigrate.source.file import SourceFile


@dataclass
class _Builder:
    function: ast.FunctionDef
    file: SourceFile
    fields: dict[str, ast.expr]
    calls: dict[ast.Call, SourceFile]
    uses: dict[ast.expr, SourceFile]  # `result["field"]`
    variables: list[ast.Name]  # the targets that variables are assigned to


def with_builder_classes(traced: TracedProgram) -> Program:
    functions = {node.frame.node: node.frame.file for node in traced.graph.nodes if node.kind == "placeholder"}
    found = (_builder(traced, file, node) for node, file in functions.items() if isinstance(node, ast.FunctionDef))
    builders = [builder for builder in found if builder]
    if not builders:
        return traced.program
    refactoring = Refactoring(traced.program)
    renaming = Renaming(traced, refactoring)
    names = [renaming.class_for(builder.function, "Graph") for builder in builders]
    for builder, name in zip(builders, names, strict=True):
        _rewrite_callers(builder, name, refactoring)
    for builder, name in zip(builders, names, strict=True):
        _write_class(builder, name, refactoring)
    return refactoring.build_program()


def _ending(function: ast.FunctionDef) -> list[ast.stmt]:
    """The last statement, with the one before it if that only gives a name to what is returned."""
    match function.body[-2:]:
        case [ast.Assign([ast.Name(name)]), ast.Return(ast.Name(returned))] if name == returned:
            return function.body[-2:]
    return function.body[-1:]


def _returned(function: ast.FunctionDef) -> ast.expr | None:
    return getattr(_ending(function)[0], "value", None)


def _fields(returned: ast.expr | None, result: Value) -> dict[str, ast.expr]:
    pairs: list[tuple[object, ast.expr]] = []
    named = result.fields if isinstance(result, SequenceValue) else ()
    match returned:
        case ast.Dict(keys, values):
            pairs = [(getattr(key, "value", None), value) for key, value in zip(keys, values, strict=True)]
        case ast.Call(func, given, keywords) if ast.unparse(func) == "dict" or named:
            names = [*named, *[None] * len(given)]
            pairs = [*zip(names, given, strict=False), *((item.arg, item.value) for item in keywords)]
        case ast.Tuple(items) | ast.List(items):
            pairs = [(getattr(item, "id", None), item) for item in items]
    fields = {name: value for name, value in pairs if isinstance(name, str) and _is_attribute(name)}
    is_plain = not any(isinstance(value, ast.Starred) for value in fields.values())
    return fields if len(fields) == len(pairs) and is_plain else {}


def _is_attribute(name: str) -> bool:
    return name.isidentifier() and not name.startswith("__") and not keyword.iskeyword(name)


def _builder(traced: TracedProgram, file: SourceFile, function: ast.FunctionDef) -> _Builder | None:
    last, frames = function.body[-1], [frame for frame in traced.trace.frames if frame.node is function]
    if not isinstance(last, ast.Return) or [
        node for node in iter_scope_nodes(function) if isinstance(node, ast.Return)
    ] != [last]:
        return None
    if function not in file.tree.body or function.returns or not all(_only_builds(traced, frame) for frame in frames):
        return None
    fields, calls = _fields(_returned(function), frames[0].results[0]), direct_calls(traced, file, function)
    if not fields or not calls or not can_be_method(function):
        return None
    writes = (write for frame in frames for write in traced.trace.get_records(Write, frame.start, frame.end))
    targets = (
        w.node for w in writes if w.location.heap_object in frames and getattr(w.value, "kind", "") == "variable"
    )
    variables = [target for target in targets if isinstance(target, ast.Name)]
    if isinstance(_returned(function), ast.Tuple | ast.List):
        is_unpacked = all(_targets(where, call, len(fields)) for call, where in calls.items())
        return _Builder(function, file, fields, calls, {}, variables) if is_unpacked else None
    uses = _uses(traced, frames, fields)
    return None if uses is None else _Builder(function, file, fields, calls, uses, variables)


def _only_builds(traced: TracedProgram, frame: Frame) -> bool:
    if len(frame.results) != 1 or not isinstance(frame.results[0], SequenceValue | MappingValue):
        return False
    returned, made = find_graph_nodes(frame.results[0]), traced.trace.get_records(GraphNode, frame.start, frame.end)
    return (
        any(node.kind == "placeholder" for node in returned)
        and any(node in traced.graph.per_run_nodes and node.frame is frame for node in made)
        and not any(frame.start <= run.trace_index < frame.end for run in traced.graph.runs)
    )


def _targets(file: SourceFile, call: ast.Call, count: int) -> list[ast.expr]:
    match file.get_parent(call):
        case ast.Assign([ast.Tuple(items) | ast.List(items)]) if len(items) == count:
            return [] if any(isinstance(item, ast.Starred) for item in items) else items
    return []


def _uses(traced: TracedProgram, frames: list[Frame], fields: dict[str, ast.expr]) -> dict[ast.expr, SourceFile] | None:
    """Return the subscripts to rewrite, if taking a named field is all that is done with the results."""
    results = {frame.results[0]: frame.end for frame in frames}
    if any(
        write.trace_index >= results.get(write.location.heap_object, 1 << 60)
        for write in traced.trace.get_records(Write)
    ):
        return None
    reads = traced.trace.get_records(Read)
    ours = [read for read in reads if read.trace_index >= results.get(read.location.heap_object, 1 << 60)]
    uses: dict[ast.expr, SourceFile] = {}
    for read in ours:
        match read.node:
            case ast.Subscript(slice=ast.Constant(str(key))) if key in fields:
                uses[read.node] = read.frame.file
            case ast.Attribute(attr=name) if name in fields:
                pass
            case _:
                return None
    # A subscript that the trace did not reach may be meant for the same dict.
    subscripts = (node for file in traced.program.files for node in file.find_nodes(ast.Subscript))
    named = {node for node in subscripts if isinstance(node.slice, ast.Constant) and node.slice.value in fields}
    owners = {ast.unparse(node.value) for node in uses if isinstance(node, ast.Subscript)}
    is_missed = any(node not in uses and ast.unparse(node.value) in owners for node in named)
    return None if is_missed or any(r.node in uses and r.location.heap_object not in results for r in reads) else uses


def _rewrite_callers(builder: _Builder, name: str, refactoring: Refactoring) -> None:
    program = refactoring.program
    for use, file in builder.uses.items():
        assert isinstance(use, ast.Subscript) and isinstance(use.slice, ast.Constant)
        refactoring[file].replace_expression(use, Operand(use.value), f".{use.slice.value!s}")
    for call, file in builder.calls.items():
        editor, statement = refactoring[file], file.get_parent(call)
        editor.edit_call(call, func=[call.func.value, f".{name}"] if isinstance(call.func, ast.Attribute) else name)
        if not isinstance(_returned(builder.function), ast.Tuple | ast.List):
            continue
        assert isinstance(statement, ast.Assign)
        owner = refactoring.allocate_name([stem_of(builder.function), "model"])
        elsewhere = count_bindings(other for other in program.files if other is not file)
        editor.replace_expression(statement.targets[0], owner)
        bindings = program.names.get_bindings(file)
        for target, field in zip(_targets(file, call, len(builder.fields)), builder.fields, strict=True):
            if (
                isinstance(target, ast.Name)
                and bindings.find_visible_binders(target.id, target) == [target]
                and target.id not in elsewhere
            ):
                for read in bindings.reads.get(target.id, ()):
                    if bindings.find_visible_binders(target.id, read) == [target]:
                        editor.replace_expression(read, f"{owner}.{field}")
            elif ast.unparse(target) != "_":
                editor.insert_after(statement, f"{ast.unparse(target)} = {owner}.{field}")


def _write_class(builder: _Builder, name: str, refactoring: Refactoring) -> None:
    function, editor = builder.function, refactoring[builder.file]
    ending = _ending(function)
    renamed: dict[str, str] = {}
    for field, expr in builder.fields.items():
        is_local = isinstance(expr, ast.Name) and expr.id not in (*renamed, *get_parameter_names(function))
        binder = only_assignment(refactoring.program, builder.file, expr) if isinstance(expr, ast.Name) else None
        if is_local and binder in set(iter_scope_nodes(function)):
            renamed[ast.unparse(expr)] = field
    for target in builder.variables:
        if target.id not in (*renamed, *builder.fields) and only_assignment(refactoring.program, builder.file, target):
            renamed[target.id] = target.id
    for use in (use for statement in function.body for use in iter_free_names(statement) if use.id in renamed):
        editor.replace_expression(use, f"self.{renamed[use.id]}")
    for field, expr in builder.fields.items():
        if field not in renamed.values():
            editor.insert_before(ending[0], f"self.{field} = {editor.render_node(expr)}")
    for statement in ending:
        editor.remove_statement(statement)
    docstring = take_docstring(editor, function)
    comments, method = as_method(editor, function, "__init__")
    editor.replace_statement(
        function, f"{comments}class {name}:\n" + editor.indent_code("\n\n".join([*docstring, method]))
    )
