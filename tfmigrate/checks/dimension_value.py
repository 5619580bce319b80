"""`.value` on the dimensions of a shape, which are plain integers in TF2."""

import ast
from collections.abc import Iterator
from itertools import islice

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.version_detection import find_version_evidence
from tfmigrate.checks import Diagnostic, RuleContext, Stage, make_replacement
from tfmigrate.checks.version_guards import is_guarded
from tfmigrate.source.edits import Operand

_DIMENSION_METHODS = ("assert_is_compatible_with", "is_compatible_with", "merge_with")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1" and "get_shape" not in context.file.text:
        return
    for node in context.file.find_nodes(ast.Attribute):
        if node.attr == "value" and isinstance(node.ctx, ast.Load) and _is_dimension(context, node.value):
            message = "A shape's entries are plain integers in TF2, and have no `.value`."
            if not is_guarded(context, node):
                stage: Stage = "native" if context.era == "tf1" else "local"
                yield Diagnostic(node, "TFM607", message, "Drop `.value`.", make_replacement(node, node.value), stage)
        elif node.attr == "value" and not context.get_call(node) and _is_computed_dimension(context, node.value, set()):
            message = "Arithmetic on a shape's entries gives a plain integer in TF2, which has no `.value`."
            if isinstance(node.ctx, ast.Load) and not is_guarded(context, node):
                fix = make_replacement(node, "tf.compat.dimension_value(", node.value, ")")
                stage = "native" if context.era == "tf1" else "local"
                yield Diagnostic(node, "TFM607", message, "Use tf.compat.dimension_value.", fix, stage)
        elif (
            node.attr in _DIMENSION_METHODS
            and isinstance(node.value, ast.Subscript)
            and _is_dimension(context, node.value)
        ):
            shape, message = (
                node.value.value,
                f"A shape's entries are plain integers in TF2, and have no `{node.attr}`.",
            )
            if context.era == "tf1":
                fix = make_replacement(shape, Operand(shape), ".dims")
                yield Diagnostic(node, "TFM607", message, "Take the entry from `shape.dims`.", fix, "native")
    yield from _check_none_comparisons(context)


def _check_none_comparisons(context: RuleContext) -> Iterator[Diagnostic]:
    for test in (
        context.file.find_nodes(ast.Compare) if context.era == "tf1" and "get_shape" in context.file.text else ()
    ):
        match test:
            case ast.Compare(
                left=ast.Subscript(value=ast.Call(func=ast.Attribute(attr="get_shape"))),
                ops=[ast.Is() | ast.IsNot()],
                comparators=[ast.Constant(value=None)],
                # And not what `fix` wrote.
            ) if find_version_evidence(context.program.names, context.file) in ("tf1", "compat"):
                message = "A shape's entry was never None in TF1, and is None in TF2 if it is unknown."
                advice = "Test its `.value` if you meant that, or drop the branch that never ran."
                yield Diagnostic(test, "TFM607", message, advice, stage="native")


def _is_dimension(context: RuleContext, node: ast.expr) -> bool:
    if isinstance(node, ast.Subscript):
        return not isinstance(node.slice, ast.Slice) and _is_shape(context, node.value)
    if not isinstance(node, ast.Name):
        return False
    binders = context.program.names.get_bindings(context.file).find_visible_binders(node.id, node)
    return bool(binders) and all(_is_dimension_binding(context, binder) for binder in binders)


def _is_computed_dimension(context: RuleContext, node: ast.expr, visited: set[ast.AST]) -> bool:
    """Return whether `node` may be computed from a shape's dimensions. `visited` stops the recursion at cycles."""
    if node in visited:
        return False
    visited.add(node)
    sources = _get_sources(context, node)
    return _is_dimension(context, node) or any(
        _is_computed_dimension(context, source, visited) or (isinstance(node, ast.Call) and _is_shape(context, source))
        for source in sources
    )


def _get_sources(context: RuleContext, node: ast.expr) -> list[ast.expr]:
    """Return the expressions in this file from which the value of `node` is computed."""
    match node:
        case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
            return [left, right]
        case ast.ListComp(elt) | ast.GeneratorExp(elt) | ast.Subscript(elt):
            return [elt]
        case ast.List(items) | ast.Tuple(items):
            return items
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args) if is_in_category(name, "reductions"):
            return args
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            functions = (function for function in context.file.find_nodes(ast.FunctionDef) if function.name == name)
            returns = (child for function in functions for child in ast.walk(function) if isinstance(child, ast.Return))
            return [statement.value for statement in returns if statement.value]
        case ast.Name(name):
            targets: list[ast.AST] = [
                *context.program.names.get_bindings(context.file).find_visible_binders(name, node)
            ]
        case ast.Attribute(attr=name):
            targets = [other for other in context.file.find_nodes(ast.Attribute) if other.attr == name]
        case _:
            return []
    statements = (
        context.file.get_parent(target) for target in targets if type(getattr(target, "ctx", None)) is ast.Store
    )
    return [statement.value for statement in statements if isinstance(statement, ast.Assign | ast.AugAssign)]


def _is_dimension_binding(context: RuleContext, binder: ast.AST) -> bool:
    parent = context.file.get_parent(binder)
    match context.file.get_parent(parent) if isinstance(parent, ast.Tuple) else None, parent:
        case (
            ast.For(iter=ast.Call(func=ast.Name(id="enumerate"), args=[shape, *_]))
            | ast.comprehension(iter=ast.Call(func=ast.Name(id="enumerate"), args=[shape, *_])),
            _,
        ):
            return _is_shape(context, shape)
        case (ast.Assign(value=shape), _) | (None, ast.For(iter=shape) | ast.comprehension(iter=shape)):
            return _is_shape(context, shape)
        case None, ast.Assign(value=ast.Subscript() as dimension):
            return _is_dimension(context, dimension)
        case None, ast.arguments() as parameters:
            match list(islice(context.iter_ancestors(parameters), 2)):
                case ast.Lambda(), ast.Call(func=ast.Name(id="map"), args=[_, shape]):
                    return _is_shape(context, shape)
    return False


def _is_shape(context: RuleContext, node: ast.expr | None, resolve_names: bool = True) -> bool:
    match node:
        case ast.Call(func=ast.Attribute(attr="get_shape")):
            return True
        case ast.Attribute(attr="shape"):
            return context.era == "tf1"
        case ast.Subscript(value=shape, slice=ast.Slice()):
            return _is_shape(context, shape, resolve_names)
        case ast.Call(func=ast.Attribute(value=shape, attr="with_rank" | "with_rank_at_least" | "merge_with")):
            return _is_shape(context, shape, resolve_names)
        case ast.Name(id=name) | ast.Attribute(attr=name) if resolve_names:
            values = context.find_assigned_values(node)
            if None in values and name.lower().endswith("shape"):  # such as the parameter of a layer's `build`
                return context.era == "tf1"
            return all(_is_shape(context, value, resolve_names=False) for value in values)
    return False
