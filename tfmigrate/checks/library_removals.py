"""TFM604: modules, names and keywords that Python and the scientific libraries have removed since TensorFlow 1."""

import ast
import re
from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from tfmigrate.analysis.import_scan import SUPPORT_MODULE
from tfmigrate.analysis.tables import load_table
from tfmigrate.checks import Diagnostic, Fix, RuleContext, combine_fixes, make_replacement
from tfmigrate.checks.arguments import ArgumentEdits
from tfmigrate.checks.library_edits import (
    NO_REPLACEMENT_ADVICE,
    RUN_FIX_ADVICE,
    add_import,
    check_keywords,
    expand_template,
    get_replacement,
)
from tfmigrate.checks.version_guards import is_guarded
from tfmigrate.source.bindings import get_bound_name
from tfmigrate.source.edits import Operand

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_VERSION_TEST = re.compile(r"version|PY[23]|hasattr\(", re.IGNORECASE)
_IMPORT_ERRORS = re.compile(r"ImportError|ModuleNotFoundError|AttributeError")


class Removal(NamedTuple):
    name: str
    target: str | None = None  # a qualified name
    template: str | None = None  # for a call
    advice: str = NO_REPLACEMENT_ADVICE

    @property
    def is_importable(self) -> bool:
        return self.target is not None and not self.target.startswith(("builtins.", SUPPORT_MODULE))

    def make_diagnostic(self, node: ast.AST, fix: Fix | None) -> Diagnostic:
        advice = self.advice if fix is None else f"Use {self.target}." if self.is_importable else RUN_FIX_ADVICE
        return Diagnostic(node, "TFM604", f"{self.name} has been removed.", advice, fix, "prepare" if fix else "local")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    used_names = set()
    for reference in context.references:
        if reference.dotted.partition(".")[0] not in _list_packages() or _is_local(context, reference.node):
            continue
        chain = _list_attribute_chain(context, reference.node, reference.dotted)
        used_names.add(dotted := next(reversed(chain)))
        call = context.get_call(chain[dotted])
        if removal := find_removal(dotted):
            yield from _check_use(context, removal, chain)
        elif call and call.keywords and dotted not in load_table("numpy") and not is_guarded(context, call):
            yield from _check_call(context, call, dotted, chain)
    for statement in context.file.find_nodes(ast.Import, ast.ImportFrom):
        yield from _check_import(context, statement, used_names)


@cache
def find_removal(dotted: str) -> Removal | None:
    """Return the removal of `dotted` or of a module that contains it. The longest name that is listed decides."""
    generated, entry = load_table("libraries/generated/removed_names"), get_replacement(dotted)
    numpy_entry = load_table("numpy").get(dotted, {})
    is_listed = entry and dotted not in load_table("libraries/generated/removed_keywords")
    if is_listed or dotted in generated or (numpy_entry and "keyword" not in numpy_entry):
        advice = entry.get("advice") or numpy_entry.get("advice", NO_REPLACEMENT_ADVICE)
        return Removal(dotted, entry.get("to") or generated.get(dotted), entry.get("call"), advice)
    return find_removal(dotted.rpartition(".")[0]) if "." in dotted else None


@cache
def _list_packages() -> frozenset[str]:
    tables = ("generated/removed_names", "generated/removed_keywords", "replacements")
    return frozenset(name.partition(".")[0] for source in tables for name in load_table(f"libraries/{source}"))


def _is_local(context: RuleContext, node: ast.expr) -> bool:
    """Return whether `node` comes from a project module that shadows a library."""
    package = (context.qualify_name(node) or "").partition(".")[0]
    return context.program.find_module(context.file, package) is not None


def _list_attribute_chain(context: RuleContext, node: ast.expr, dotted: str) -> dict[str, ast.expr]:
    """Map the qualified name of each prefix of the attribute chain around `node` to its expression, shortest first."""
    while isinstance(node, ast.Attribute) and (prefix := context.qualify_name(node.value)):
        if f"{prefix}.{node.attr}" != dotted:
            break
        node, dotted = node.value, prefix
    chain = {dotted: node}
    while isinstance(parent := context.file.get_parent(node), ast.Attribute) and isinstance(parent.ctx, ast.Load):
        node, dotted = parent, f"{dotted}.{parent.attr}"
        chain[dotted] = node
    return chain


def _check_call(context: RuleContext, call: ast.Call, dotted: str, chain: dict[str, ast.expr]) -> Iterator[Diagnostic]:
    functions = get_replacement(dotted).get("functions", {})
    for problem in check_keywords(call, dotted):
        target = functions.get(ast.unparse(problem.node))
        if (
            target
            and isinstance(problem.node, ast.keyword)
            and (fix := _replace_name(context, call.func, target, chain))
        ):
            fix = combine_fixes(fix, partial(ArgumentEdits(drop=[str(problem.node.arg)]).apply_edits, call=call))
            yield Diagnostic(problem.node, "TFM604", problem.message, f"Use {target}.", fix, "prepare")
        else:
            yield problem


def _replace_cast(context: RuleContext, node: ast.expr) -> Fix | None:
    """Rewrite `np.cast[dtype](values)`."""
    subscript = context.file.get_parent(node)
    if not isinstance(subscript, ast.Subscript):
        return None
    if (call := context.get_call(subscript)) and len(call.args) == 1 and not call.keywords:
        return make_replacement(call, "np.asarray(", call.args[0], ").astype(", subscript.slice, ")")
    return None


def _check_use(context: RuleContext, removal: Removal, chain: dict[str, ast.expr]) -> Iterator[Diagnostic]:
    root_name, root = next(iter(chain.items()))
    node = chain.get(removal.name, root)
    imported = find_removal(root_name)
    if "to" in load_table("numpy").get(removal.name, {}) or is_guarded(context, node) or _is_fallback(context, node):
        return
    if imported and (imported.is_importable or _has_guarded_import(context, root)):
        return  # the import is rewritten, or is correct as it is
    fix = None
    if removal.name == "numpy.cast":
        fix = _replace_cast(context, node)
    elif removal.template and (call := context.get_call(node)):
        fix = expand_template(removal.template, call, node.value if isinstance(node, ast.Attribute) else None)
    elif removal.target and removal.name in chain:
        fix = _replace_name(context, node, removal.target, chain)
    if fix or not _is_version_dependent(context, node):
        yield removal.make_diagnostic(node, fix)


def _replace_name(context: RuleContext, node: ast.expr, target: str, chain: dict[str, ast.expr]) -> Fix | None:
    for name, prefix in reversed(chain.items()):
        if target.startswith(f"{name}.") and not find_removal(name):
            return make_replacement(node, Operand(prefix), target.removeprefix(name))
    if target.startswith(("numpy.", SUPPORT_MODULE)):
        return make_replacement(node, re.sub(r"^numpy\.", "np.", target))
    spelling = target.removeprefix("builtins.")
    package = spelling.partition(".")[0]
    binders = context.program.names.get_bindings(context.file).find_visible_binders(package, node)
    if not all(isinstance(binder, ast.alias) and binder.name.partition(".")[0] == package for binder in binders):
        return None
    if spelling != target:
        return make_replacement(node, spelling)
    module = target.rpartition(".")[0] or target
    return combine_fixes(make_replacement(node, target), partial(add_import, module=module, use=node))


def _check_import(
    context: RuleContext, statement: ast.Import | ast.ImportFrom, used_names: set[str]
) -> Iterator[Diagnostic]:
    prefix = f"{statement.module}." if isinstance(statement, ast.ImportFrom) else ""
    replacements: dict[ast.alias, str] = {}
    removals = {}
    for alias in statement.names if not getattr(statement, "level", 0) else ():
        dotted = prefix + alias.name
        package = dotted.partition(".")[0]
        removal = find_removal(dotted) if package in _list_packages() else None
        if not removal or context.program.find_module(context.file, package) or _is_guarded_import(context, statement):
            continue
        is_used = any(f"{name}.".startswith(f"{dotted}.") for name in used_names)
        if is_used and "to" in load_table("numpy").get(dotted, {}):
            continue  # its uses are rewritten first
        binds_package = not prefix and not alias.asname and "." in dotted
        if removal.target and removal.is_importable and not binds_package:
            replacements[alias] = _format_import(removal.target + dotted.removeprefix(removal.name), alias)
        elif not is_used and alias.name != "*":
            is_needed = binds_package and package in context.program.names.get_bindings(context.file).reads
            replacements[alias] = f"import {package}" if is_needed else ""
        elif alias.name != "*":
            continue  # its uses are reported
        removals[alias] = removal
    fix = partial(_rewrite_import, statement=statement, replacements=replacements)
    for alias, removal in removals.items():
        yield removal.make_diagnostic(alias, fix if alias in replacements else None)


def _format_import(target: str, alias: ast.alias) -> str:
    module, _, name = target.rpartition(".")
    renaming = f" as {get_bound_name(alias)}" if name not in (get_bound_name(alias), "*") else ""
    return f"from {module} import {name}{renaming}" if module else f"import {name}{renaming}"


def _rewrite_import(editor: Editor, statement: ast.Import | ast.ImportFrom, replacements: dict[ast.alias, str]) -> None:
    kept_aliases = [alias for alias in statement.names if alias not in replacements]
    lines = [ast.unparse(type(statement)(**{**vars(statement), "names": kept_aliases}))] if kept_aliases else []
    for line in filter(None, replacements.values()):
        head, _, names = line.partition(" import ")
        if lines and lines[-1].startswith(f"{head} import "):
            lines[-1] += f", {names}"
        else:
            lines.append(line)
    if lines:
        editor.replace_statement(statement, "\n".join(lines))
    else:
        editor.remove_statement(statement)


def _has_guarded_import(context: RuleContext, root: ast.expr) -> bool:
    binders = context.program.names.get_bindings(context.file).find_visible_binders(getattr(root, "id", ""), root)
    return any(_is_guarded_import(context, binder) for binder in binders)


def _is_guarded_import(context: RuleContext, node: ast.AST) -> bool:
    return is_guarded(context, node) or _is_fallback(context, node) or _is_version_dependent(context, node)


def _is_fallback(context: RuleContext, node: ast.AST) -> bool:
    """Return whether `node` is in a handler for import errors, where multi-version code uses the old name."""
    handlers = (ancestor for ancestor in context.iter_ancestors(node) if isinstance(ancestor, ast.ExceptHandler))
    return any(handler.type is None or _IMPORT_ERRORS.search(ast.unparse(handler.type)) for handler in handlers)


def _is_version_dependent(context: RuleContext, node: ast.AST) -> bool:
    for ancestor in context.iter_ancestors(node):
        if isinstance(ancestor, ast.If | ast.IfExp) and _VERSION_TEST.search(ast.unparse(ancestor.test)):
            return True
        handlers = ancestor.handlers if isinstance(ancestor, ast.Try) else []
        if any(handler.type and _IMPORT_ERRORS.search(ast.unparse(handler.type)) for handler in handlers):
            return True
    return False
