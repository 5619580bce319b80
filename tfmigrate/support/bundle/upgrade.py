"""Decides which definitions of a generated module are kept, and which are copied from the support library.

A public definition stays compatible from one version to the next. A private one (`_name`) need not, so kept code keeps
the private definitions that it refers to, and copied code never refers to an outdated one.
"""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from tfmigrate.support.bundle.definitions import Definition, find_dependencies


class UpgradeConflictError(Exception):
    """A requested definition needs the current version of one that cannot be upgraded."""


@dataclass(frozen=True)
class UpgradePlan:
    kept: set[str]
    copied: set[str]  # names in the library
    aliases: dict[str, str]  # the new name of each copied private definition whose old version is kept


class UpgradePlanner:
    """`digests` is the module's manifest, and `imported` are the names that its imports bind."""

    def __init__(
        self,
        existing: Sequence[Definition],
        digests: Mapping[str, str],
        imported: set[str],
        library: Mapping[str, Definition],
    ) -> None:
        self._imported, self._library = imported, library
        self._existing = {name: item for item in existing for name in item.names}
        self._references: dict[str, set[str]] = {name: set() for name in self._existing}
        self._edited: set[str] = set()
        self._pinned: set[str] = set()
        for item in existing:
            references = item.references & self._existing.keys()
            self._edited |= {name for name in item.names if item.digest != digests.get(name)}
            for name in item.names:
                self._references[name] |= references
            if not item.names:
                self._pinned |= set(filter(_is_private, references))
        self._outdated = {
            name for name in self._existing.keys() & library.keys() if digests.get(name) != library[name].digest
        }
        # Upgrading a dependent of an outdated, edited definition would either bypass the edit or break on it.
        self._pinned |= _find_reachable(self._edited & self._outdated, self._find_dependents) | self._edited
        self._pinned |= {name for name in self._existing if name not in library and not _is_private(name)}

    def create_plan(self, requested: set[str]) -> UpgradePlan:
        public = {name for name in self._existing if not _is_private(name)}
        while True:
            kept = _find_reachable(self._pinned, lambda name: filter(_is_private, self._references[name]))
            stale = self._find_stale(kept)
            blocked = {name for name in public - kept if self._find_conflicts({name}, kept, stale)}
            if not blocked:
                break
            self._pinned |= blocked
        if conflicts := self._find_conflicts(requested, kept, stale):
            raise UpgradeConflictError(self._describe_conflict(min(conflicts)))
        needed = self._find_needed(requested | public - kept, kept, stale)
        aliases = {name: f"{name}_{self._library[name].digest[:4]}" for name in needed & stale if _is_private(name)}
        copied = needed - kept | {name for name, alias in aliases.items() if alias not in kept}
        return UpgradePlan(kept, copied, aliases)

    def _find_stale(self, kept: set[str]) -> set[str]:
        """Return the kept definitions that are outdated, and their unedited dependents among `kept`."""
        unedited = kept - self._edited
        return _find_reachable(kept & self._outdated, lambda name: self._find_dependents(name) & unedited)

    def _find_dependents(self, name: str) -> set[str]:
        return {dependent for dependent, references in self._references.items() if name in references}

    def _find_needed(self, names: set[str], kept: set[str], stale: set[str]) -> set[str]:
        """Return `names` with the dependencies of all that would be copied from the library."""

        def find_edges(name: str) -> set[str]:
            is_copied = name not in kept or (name in stale and _is_private(name))
            if not is_copied or name not in self._library:
                return set()
            return find_dependencies(self._library[name], self._library) - self._imported

        return _find_reachable(names - self._imported, find_edges)

    def _find_conflicts(self, names: set[str], kept: set[str], stale: set[str]) -> set[str]:
        needed = self._find_needed(names, kept, stale) if stale else set()
        return {name for name in needed & stale if not self._is_usable(name, stale)}

    def _is_usable(self, name: str, stale: set[str]) -> bool:
        """Return whether current code can refer to a stale definition, or to a second copy of it."""
        if name not in self._library:
            return False
        current = self._library[name].statement
        if _is_private(name):  # a second copy of a class or variable would split its identity or state
            return isinstance(current, ast.FunctionDef) or (name.isupper() and isinstance(current, ast.Assign))
        if name in self._edited:
            return _list_interface(current) <= _list_interface(self._existing[name].statement)
        unedited = _find_reachable({name}, lambda other: self._references[other] & stale - self._edited)
        return unedited.isdisjoint(self._outdated)

    def _describe_conflict(self, name: str) -> str:
        if name in self._edited:
            cause = "it was edited"
        else:
            related = _find_reachable({name}, self._find_dependents) | _find_reachable(
                {name}, self._references.__getitem__
            )
            custom = sorted(self._edited & related or self._edited or self._existing.keys() - self._library.keys())
            cause = f"edited or discontinued definitions need its old version ({', '.join(custom)})"
        return (
            f"`{name}` is out of date and cannot be upgraded, because {cause}. Delete the edited definitions, "
            "run `tfmigrate fix` again, and reapply the edits"
        )


def _is_private(name: str) -> bool:
    return name.startswith("_")


def _list_interface(statement: ast.stmt) -> set[str]:
    """Return the parameters of a function, or the base classes, methods and method parameters of a class."""
    if isinstance(statement, ast.ClassDef):
        members = {
            f"{member.name}.{item}"
            for member in statement.body
            if isinstance(member, ast.FunctionDef)
            for item in _list_interface(member)
        }
        return members | {ast.unparse(base) for base in statement.bases}
    if isinstance(statement, ast.FunctionDef):
        positional = [*statement.args.posonlyargs, *statement.args.args]
        names = {node.arg for node in ast.walk(statement.args) if isinstance(node, ast.arg)}
        return {"", *names, *(f"{index}:{parameter.arg}" for index, parameter in enumerate(positional))}
    return set()


def _find_reachable(start: Iterable[str], find_edges: Callable[[str], Iterable[str]]) -> set[str]:
    queue = list(start)
    visited = set(queue)
    for name in queue:
        unvisited = set(find_edges(name)) - visited
        visited |= unvisited
        queue += unvisited
    return visited
