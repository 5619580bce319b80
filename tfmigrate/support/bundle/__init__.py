"""Copies the support definitions that a program uses, with their dependencies, into one stand-alone module."""

from collections.abc import Mapping, Sequence

from tfmigrate.analysis.manifest import append_manifest, split_manifest
from tfmigrate.support.bundle.definitions import Definition, load_library, parse_definitions, sort_by_module
from tfmigrate.support.bundle.imports import POSTPONED_ANNOTATIONS, add_imports, parse_imports, remove_imports
from tfmigrate.support.bundle.upgrade import UpgradeConflictError, UpgradePlan, UpgradePlanner

__all__ = ["HEADER", "UpgradeConflictError", "bundle", "piece_names"]

HEADER = (
    '"""TensorFlow 2 helpers that give TensorFlow 1\'s results, written by tfmigrate. This file is yours to edit."""\n'
)


def piece_names() -> set[str]:
    """Every name that `bundle` can supply."""
    return set(load_library())


def bundle(
    names: set[str], existing: str = "", *, header: str = HEADER, library: Mapping[str, Definition] | None = None
) -> str:
    """Return `existing` with `names` added and its unedited definitions upgraded.

    `header` starts a new module, and its imports take the place of the definitions with the same names.
    Raises UpgradeConflictError if `names` need the current version of a definition that has to be kept.
    """
    library = library or load_library()
    code, manifest = split_manifest(existing if existing.strip() else header)
    code = code.rstrip("\n") + "\n"
    if header != HEADER:
        code = add_imports(
            code, {origin for item in parse_definitions(header) for origin in parse_imports(item.statement).values()}
        )
    statements = list(parse_definitions(code))
    imported = {name for item in statements for name in parse_imports(item.statement)}
    missing = names - imported - {name for item in statements for name in item.names}
    if manifest.is_from_newer_version:
        if missing:
            raise UpgradeConflictError(
                f"tfmigrate {manifest.version} generated it; install that version or a later one"
            )
        return existing
    if unknown := missing - library.keys():
        raise KeyError(f"There is no support code for {', '.join(sorted(unknown))}.")

    plan = UpgradePlanner(statements, manifest.digests, imported, library).create_plan(names)
    copies = [item.rename(plan.aliases) for item in sort_by_module({library[name] for name in plan.copied}, library)]
    digests = {name: item.digest for item in copies for name in item.names}
    obsolete = [
        item
        for item in statements
        if any(name not in plan.kept and digests.get(name) != item.digest for name in item.names)
    ]
    retained = [item for item in statements if item not in obsolete]
    retained_names = {name for item in retained for name in item.names}
    added = [item for item in copies if not item.names <= retained_names]
    if not added and not obsolete:
        return existing or code

    if obsolete:
        trailing_comments = code[sum(len(item.text) for item in statements) :]
        code = _join_statements(_sort_statements(statements, retained, added, plan, library)) + trailing_comments
    imports = {POSTPONED_ANNOTATIONS}.union(*(item.imports for item in added))
    code = "\n\n".join([add_imports(code, imports), *(item.text for item in added if not obsolete)])
    if obsolete:
        used = {name for item in (*retained, *added) for name in item.references}
        code = remove_imports(code, {name for item in obsolete for name in item.references} - used - library.keys())
    digests |= {name: manifest.digests[name] for name in plan.kept & manifest.digests.keys()}
    return append_manifest(code, digests)


def _sort_statements(
    statements: Sequence[Definition],
    retained: Sequence[Definition],
    added: Sequence[Definition],
    plan: UpgradePlan,
    library: Mapping[str, Definition],
) -> list[Definition]:
    """Return what preceded the first support definition, then those in library order, then the user's other code."""
    originals = {alias: name for name, alias in plan.aliases.items()}
    sources = {
        item: library[name]
        for item in (*statements, *added)
        for name in (originals.get(name, name) for name in item.names)
        if name in library
    }
    rank = {source: index for index, source in enumerate(sort_by_module(set(sources.values()), library))}
    first_index = next((index for index, item in enumerate(statements) if item in sources), 0)
    prologue = set(statements[:first_index])
    items = sorted(
        [*retained, *added],
        key=lambda item: -1 if item in prologue else rank[sources[item]] if item in sources else len(rank),
    )
    providers = {name: item for item in reversed(items) for name in (*item.names, *parse_imports(item.statement))}
    ordered: list[Definition] = []
    visited: set[Definition] = set()

    def add_statement(item: Definition) -> None:
        if item not in visited:
            visited.add(item)
            for name in sorted(item.import_time_references & providers.keys()):
                add_statement(providers[name])
            ordered.append(item)

    for item in items:
        add_statement(item)
    return ordered


def _join_statements(statements: Sequence[Definition]) -> str:
    """A statement from the existing module starts with its own blank lines."""
    texts = ("\n\n" + item.text if item.module else item.text for item in statements)
    return "".join(texts).lstrip("\n")
