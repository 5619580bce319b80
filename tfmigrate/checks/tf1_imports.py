"""Imports and aliases of modules that native TF2 lacks. They are removed, and tf1_names.py qualifies their uses."""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.import_scan import strip_bridge_prefix
from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.version_guards import is_guarded
from tfmigrate.source.bindings import get_bound_name

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

Import = ast.Import | ast.ImportFrom


def check(context: RuleContext) -> Iterator[Diagnostic]:
    for statement in context.file.find_nodes(ast.Import, ast.ImportFrom):
        removed = {
            alias: name for alias in statement.names if (name := _resolve_removed_import(context, statement, alias))
        }
        if removed and not is_guarded(context, statement):
            fix = partial(
                remove_imported_names,
                statement=statement,
                names=list(removed),
                tensorflow=_get_replacement_import(removed),
            )
            yield _make_diagnostic(context, statement, list(removed), next(iter(removed.values())), fix)
    for node, dotted, _ in context.references:
        assignment = context.file.get_parent(node)
        if isinstance(assignment, ast.Assign) and is_alias_of_module(context, node) and _needs_rewrite(context, dotted):
            yield _make_diagnostic(
                context, assignment, assignment.targets, dotted, partial(_remove_statement, statement=assignment)
            )


def is_removed_symbol(dotted: str) -> bool:
    return api.is_tensorflow(dotted) and not api.is_current(dotted)


def is_alias_of_module(context: RuleContext, node: ast.expr) -> bool:
    """Return whether `node` is the value in `slim = tf.contrib.slim`, an alias whose uses can all be resolved."""
    statement = context.file.get_parent(node)
    return (
        isinstance(statement, ast.Assign)
        and all(isinstance(target, ast.Name) for target in statement.targets)
        and not isinstance(context.file.get_parent(statement), ast.ClassDef)
        and api.is_namespace(context.qualify_name(node) or "")
    )


def remove_imported_names(
    editor: Editor, statement: Import, names: list[ast.alias], tensorflow: str | None = None
) -> None:
    """Remove `names` from `statement`, and add the import statement `tensorflow` if it is not None."""
    kept_aliases = [alias for alias in statement.names if alias not in names]
    lines = [ast.unparse(type(statement)(**{**vars(statement), "names": kept_aliases}))] if kept_aliases else []
    lines += [tensorflow] if tensorflow else []
    if lines:
        editor.replace_statement(statement, "\n".join(lines))
    else:
        editor.remove_statement(statement)


def _remove_statement(editor: Editor, statement: ast.stmt) -> None:
    editor.remove_statement(statement)


def _get_replacement_import(removed: dict[ast.alias, str]) -> str | None:
    for alias, dotted in removed.items():
        if get_bound_name(alias) == "tf" and api.canonicalize_name(dotted) == "tf":
            return "import tensorflow as tf"
        if get_bound_name(alias) == "tensorflow":
            return "import tensorflow"
    return None


def _resolve_removed_import(context: RuleContext, statement: Import, alias: ast.alias) -> str | None:
    if alias.name == "*" or (isinstance(statement, ast.Import) and not alias.asname):
        module_name = (statement.module or "") if isinstance(statement, ast.ImportFrom) else alias.name
        dotted = "" if getattr(statement, "level", 0) else strip_bridge_prefix(module_name)
    else:
        symbol = context.program.names.resolve_binder(context.file, alias)
        if symbol is None or symbol.definition or (symbol.alias_of and not api.is_namespace(symbol.alias_of)):
            return None
        dotted = symbol.dotted
    return dotted if _needs_rewrite(context, dotted) else None


def _needs_rewrite(context: RuleContext, dotted: str) -> bool:
    if dotted.startswith("tfsnippet."):
        return replacements.find_support_replacement(api.canonicalize_name(dotted)) is not None
    if not is_removed_symbol(dotted):
        return False
    name = api.normalize_root(dotted)
    return context.era == "tf1" or api.is_compat_v1(name) or name.startswith(("tf.contrib", "tf.examples."))


def _make_diagnostic(
    context: RuleContext,
    statement: ast.stmt,
    binders: list[ast.alias] | list[ast.expr],
    dotted: str,
    fix: partial[None],
) -> Diagnostic:
    message = f"{api.normalize_root(dotted)} is not part of native TF2."
    if any(_is_ambiguous(context, binder) for binder in binders):
        advice = "Its name is also bound to something else. Give each its own name, then run `tfmigrate fix`."
        return Diagnostic(statement, "TFM603", message, advice, stage="native")
    return Diagnostic(statement, "TFM601", message, "`tfmigrate fix` rewrites what is used from it.", fix, "native")


def _is_ambiguous(context: RuleContext, binder: ast.AST) -> bool:
    names, file = context.program.names, context.file
    name = get_bound_name(binder) if isinstance(binder, ast.alias) else getattr(binder, "id", "")
    bindings = names.get_bindings(file)
    return len(bindings.get_binders(name)) > 1 and any(
        binder in (visible := bindings.find_visible_binders(name, use))
        and names.resolve_expression(file, use) is None
        and binder in names.filter_live_binders(file, visible, use)
        for use in bindings.reads.get(name, ())
    )
