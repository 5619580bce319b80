"""Helpers from the user's own libraries, which the `helpers` setting declares as equivalent to a known symbol."""

import ast
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.catalogue import parse_yaml
from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.tf1_imports import remove_imported_names
from tfmigrate.settings import UsageError
from tfmigrate.source.bindings import get_bound_name

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor


def check(context: RuleContext) -> Iterator[Diagnostic]:
    helpers = load_declared_helpers(context.settings.helpers)
    if not helpers:
        return
    rewritten: dict[ast.expr, str] = {}
    for node in context.file.find_nodes(ast.Name, ast.Attribute):
        symbol = (
            context.program.names.resolve_expression(context.file, node) if isinstance(node.ctx, ast.Load) else None
        )
        if symbol is None or symbol.dotted not in helpers or symbol.alias_of == symbol.dotted:
            continue
        entry, message = helpers[symbol.dotted], f"{symbol.dotted} is declared as a TF1 helper."
        if "like" in entry:
            rewritten[node] = entry["like"]
            advice = f"`tfmigrate fix` rewrites it like {entry['like']}."
            yield Diagnostic(node, "TFM405", message, advice, lambda editor: None, "declared")
        else:
            yield Diagnostic(node, "TFM405", message, entry["advice"], stage="native")
    if rewritten:
        fix = partial(_replace_helpers, context=context, uses=rewritten)
        yield Diagnostic(next(iter(rewritten)), "TFM405", "", fix=fix, stage="declared", silent=True)


@cache
def load_declared_helpers(paths: tuple[Path, ...]) -> dict[str, dict[str, str]]:
    """Return the entries of the users' files by dotted name. Raise `UsageError` if one is not as documented."""
    helpers = {}
    for path in paths:
        import yaml

        try:
            entries = parse_yaml(path.read_text(encoding="utf-8")) or {}
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise UsageError(f"{path} cannot be read: {error}") from error
        if not isinstance(entries, dict):
            raise UsageError(f"{path} must map dotted names to `like` or `advice`")
        for name, entry in entries.items():
            match entry:
                case {"advice": str(), **others} if not others:
                    helpers[str(name)] = entry
                case {"like": str(like), **others} if not others and _is_known_symbol(api.canonicalize_name(like)):
                    helpers[str(name)] = {"like": api.canonicalize_name(like)}
                case _:
                    raise UsageError(f"{path}: {name} needs `advice`, or `like` with a name of TF 1.15 or tfsnippet")
    return helpers


def _is_known_symbol(name: str) -> bool:
    return api.is_tf1_symbol(name) or bool(
        replacements.find_support_replacement(name) or replacements.get_graph_rule(name)
    )


def _replace_helpers(editor: Editor, context: RuleContext, uses: dict[ast.expr, str]) -> None:
    """Replace each helper in `uses` with its equivalent, and remove the imports that become unused."""
    for node, equivalent in uses.items():
        editor.replace_expression(node, equivalent)
    if any(equivalent.startswith("tfsnippet") for equivalent in uses.values()):
        first = next(
            s for s in context.file.tree.body if getattr(s, "module", "") != "__future__" and type(s) is not ast.Expr
        )
        editor.insert_before(first, "import tfsnippet")
    replaced_names = {name for node in uses for name in ast.walk(node) if isinstance(name, ast.Name)}
    reads = context.program.names.get_bindings(context.file).reads
    unused = {name.id for name in replaced_names if replaced_names.issuperset(reads[name.id])}
    for statement in context.file.find_nodes(ast.Import, ast.ImportFrom):
        if names := [alias for alias in statement.names if get_bound_name(alias) in unused]:
            remove_imported_names(editor, statement, names)
