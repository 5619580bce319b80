"""Keeps a migration from treating a user's tf2_support.py, tf1_bridge.py or tf1_contrib.py as the generated one."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from tfmigrate.analysis.import_scan import BRIDGE_MODULE, CONTRIB_MODULE, SUPPORT_MODULE
from tfmigrate.analysis.manifest import is_generated
from tfmigrate.analysis.project import Program
from tfmigrate.findings import Finding, Outcome
from tfmigrate.migrate.local_diagnostics import BLOCKER
from tfmigrate.migrate.placement import find_import_directories


def resolve_name_conflicts(program: Program, outcome: Outcome) -> list[Finding]:
    """Return a blocker for each user module that `outcome` would overwrite, or import in place of a generated one.

    Support names that the program already took from a user module are removed from `outcome.support`.
    """
    if not outcome.changes:
        return []
    required = [path for path in outcome.support if path.stem == CONTRIB_MODULE]
    if outcome.status == "bridged":
        users = {path for path in program.paths if BRIDGE_MODULE.encode() in _get_new_data(program, outcome, path)}
        required += [directory / f"{BRIDGE_MODULE}.py" for directory in find_import_directories(program, users)]
    for path, names in list(outcome.support.items()):
        if path.stem == SUPPORT_MODULE and any(_find_user_modules(program, path)):
            if any(_has_new_reference(program, outcome, name) for name in names):
                required.append(path)
            else:
                del outcome.support[path]
    conflicts = {module: path.name for path in required for module in _find_user_modules(program, path)}
    return [
        Finding(
            program.entry_paths[0],
            *(0, 1, 1, 1, 1),
            BLOCKER,
            f"This program's migration needs a generated {name}, but {os.path.relpath(module)} is a module of yours.",
            "Rename that module and its imports, then run `tfmigrate fix` again. Nothing was changed.",
        )
        for module, name in sorted(conflicts.items())
    ]


def _find_user_modules(program: Program, destination: Path) -> Iterator[Path]:
    """Yield the user's modules that an import of the generated module at `destination` could resolve to."""
    for path in (destination, destination.with_suffix("") / "__init__.py"):
        if os.path.lexists(path) and not is_generated(path, program.modules.read_bytes(path)):
            yield path
    for importer in program.paths:
        yield from (path for path in program.modules.locate_module(importer, destination.stem) if path.suffix == ".py")


def _has_new_reference(program: Program, outcome: Outcome, name: str) -> bool:
    """Return whether a rewrite added a use of the support definition `name`."""
    pattern = re.compile(rf"(?:(?<![\w.])|(?<={SUPPORT_MODULE}\.)){name}\b".encode())
    return any(
        len(pattern.findall(data)) > len(pattern.findall(outcome.originals.get(path, b"")))
        for path, data in outcome.changes.items()
    )


def _get_new_data(program: Program, outcome: Outcome, path: Path) -> bytes:
    return outcome.changes.get(path) or program.modules.read_bytes(path) or b""
