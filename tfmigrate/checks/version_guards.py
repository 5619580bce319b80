"""Code that branches on TensorFlow's version. In a TF1 program, only the branch that TF 1.15 took is kept."""

import ast
import re
from collections.abc import Iterator

from tfmigrate.analysis import api
from tfmigrate.analysis.versions import VERSION, VERSION_NAMES, evaluate_version_test, is_in_tf_1_15
from tfmigrate.checks import Diagnostic, Fix, RuleContext, make_replacement
from tfmigrate.source.edits import Operand

_VERSION_TEST = re.compile(r"PY[23]|hasattr\(|\bdir\(|version", re.IGNORECASE)
_MISSING_API_ERRORS = re.compile(r"\b(AttributeError|ImportError|ModuleNotFoundError|TypeError|(Base)?Exception)\b")
_Guard = ast.If | ast.IfExp | ast.Assert


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.program.dialect != "tf1":
        return
    folded_tests: set[ast.AST] = set()
    for guard in context.file.find_nodes(ast.If, ast.IfExp, ast.Assert) if _may_test_version(context) else ():
        if (value := evaluate_version_test(context.program.names, context.file, guard.test)) is not None:
            folded_tests.add(guard.test)
            if value or not isinstance(guard, ast.Assert):
                yield _make_diagnostic(guard.test, _fold_guard(guard, value))
    for try_statement in context.file.find_nodes(ast.Try):
        if (branch := _find_path_on_1_15(context, try_statement)) is not None:
            yield _make_diagnostic(try_statement, _keep_branch(try_statement, branch))
    for node, dotted, name in context.references:
        if name in VERSION_NAMES and _may_affect_behavior(context, node, folded_tests):
            yield _make_diagnostic(node, make_replacement(node, f'"{VERSION}"'))
        elif (
            api.is_tensorflow(dotted)
            and api.is_namespace(dotted)
            and folded_tests.isdisjoint(context.iter_ancestors(node))
        ):
            yield from _check_dynamic_lookup(context, node, dotted)


def is_guarded(context: RuleContext, node: ast.AST) -> bool:
    """Return whether `node` is TF2 code under a `try` or a version test, and so needs no change."""
    for ancestor in context.iter_ancestors(node) if context.era == "tf2" else ():
        if isinstance(ancestor, ast.Try) and any(map(_catches_missing_api, ancestor.handlers)):
            return True
        if isinstance(ancestor, ast.If | ast.IfExp) and _VERSION_TEST.search(ast.unparse(ancestor.test)):
            return True
    return False


def _may_test_version(context: RuleContext) -> bool:
    return any(
        name in VERSION_NAMES or (api.is_tensorflow(dotted) and api.is_namespace(dotted))
        for _, dotted, name in context.references
    )


def _make_diagnostic(node: ast.AST, fix: Fix) -> Diagnostic:
    message = "This chooses by TensorFlow's version, and may choose otherwise on TF2."
    return Diagnostic(node, "TFM601", message, "`tfmigrate fix` keeps what TF 1.15 chose.", fix, "prepare")


def _fold_guard(guard: _Guard, value: bool) -> Fix:
    if isinstance(guard, ast.IfExp):
        return make_replacement(guard, guard.body if value else guard.orelse)
    return _keep_branch(guard, [] if isinstance(guard, ast.Assert) else guard.body if value else guard.orelse)


def _keep_branch(statement: ast.stmt, branch: list[ast.stmt]) -> Fix:
    return lambda editor: editor.keep_branch(statement, branch) if branch else editor.remove_statement(statement)


def _may_affect_behavior(context: RuleContext, node: ast.expr, folded_tests: set[ast.AST]) -> bool:
    """Return whether the version `node` may affect behaviour. A version that is only displayed is not replaced."""
    for ancestor in context.iter_ancestors(node):
        if ancestor in folded_tests or isinstance(ancestor, ast.Expr | ast.Raise | ast.JoinedStr | ast.Dict):
            return False
        if isinstance(ancestor, ast.stmt):
            break
    return True


def _check_dynamic_lookup(context: RuleContext, module: ast.expr, dotted: str) -> Iterator[Diagnostic]:
    """Fold `getattr(tf, "name", default)` and `hasattr(tf, "name")` to their results on TF 1.15."""
    match call := context.file.get_parent(module):
        case ast.Call(func=ast.Name(id="getattr"), args=[receiver, ast.Constant(value=str(name)), *default]):
            if receiver is module and name.isidentifier() and is_in_tf_1_15(f"{dotted}.{name}"):
                yield _make_diagnostic(call, make_replacement(call, Operand(module), f".{name}"))
            elif receiver is module and default:
                yield _make_diagnostic(call, make_replacement(call, default[0]))
        case ast.Call(func=ast.Name(id="hasattr")):
            if (value := evaluate_version_test(context.program.names, context.file, call)) is not None:
                yield _make_diagnostic(call, make_replacement(call, str(value)))


def _catches_missing_api(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or _MISSING_API_ERRORS.search(ast.unparse(handler.type)) is not None


def _find_path_on_1_15(context: RuleContext, try_statement: ast.Try) -> list[ast.stmt] | None:
    if (
        len(try_statement.handlers) != 1
        or try_statement.finalbody
        or not _catches_missing_api(handler := try_statement.handlers[0])
    ):
        return None
    validity = [_is_valid_on_1_15(context, statement) for statement in try_statement.body]
    if False in validity:
        uses_error = handler.name and any(getattr(node, "id", None) == handler.name for node in ast.walk(handler))
        reraises = any(isinstance(node, ast.Raise) for node in ast.walk(handler))
        executed = try_statement.body[: validity.index(False)]
        is_simple = isinstance(
            try_statement.body[len(executed)], ast.Assign | ast.Return | ast.Expr | ast.Import | ast.ImportFrom
        )
        if uses_error or reraises or not is_simple:
            return None
        return executed + [statement for statement in handler.body if not isinstance(statement, ast.Pass)]
    is_legacy_fallback = any(_is_valid_on_1_15(context, statement) is False for statement in handler.body)
    if (all(validity) and all(map(_is_import_or_alias, try_statement.body))) or (any(validity) and is_legacy_fallback):
        return try_statement.body + try_statement.orelse
    return None


def _is_import_or_alias(statement: ast.stmt) -> bool:
    is_alias = isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Attribute)
    return is_alias or isinstance(statement, ast.Import | ast.ImportFrom)


def _is_valid_on_1_15(context: RuleContext, statement: ast.stmt) -> bool | None:
    """Return whether `statement` succeeds on TF 1.15.

    Return None if it does not use TensorFlow's public API, or only imports TensorFlow.
    """
    names, nodes = context.program.names, set(ast.walk(statement))
    symbols = (
        names.resolve_binder(context.file, node) for node in nodes if isinstance(node, ast.alias) and node.name != "*"
    )
    used = [(symbol.dotted, None) for symbol in symbols if symbol and "." in symbol.dotted]
    calls = [
        (reference.dotted, context.get_call(reference.node))
        for reference in context.references
        if reference.node in nodes
    ]
    results = [_is_accepted_on_1_15(dotted, call) for dotted, call in (*used, *calls) if api.is_tensorflow(dotted)]
    return False if False in results else True if results and None not in results else None


def _is_accepted_on_1_15(dotted: str, call: ast.Call | None) -> bool | None:
    if not is_in_tf_1_15(dotted):
        is_unlisted = api.is_private(dotted) or api.normalize_root(dotted).startswith(("tf.contrib.", "tf.examples"))
        return None if is_unlisted and not api.is_pre_1_0(dotted) else False
    parameters = api.get_parameters(dotted)
    if call is None or not parameters or api.get_symbol(api.canonicalize_name(dotted)).get("open"):
        return True
    return not (call.args and parameters[0] == "_sentinel") and all(k.arg in (None, *parameters) for k in call.keywords)
