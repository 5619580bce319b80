"""Finds the files that would break if `undo` removed a generated module or restored an older version of it."""

import re
from pathlib import Path

from tfmigrate.analysis.import_scan import BRIDGE_MODULE, CONTRIB_MODULE, GENERATED_FILE_NAMES
from tfmigrate.analysis.manifest import decode_module
from tfmigrate.analysis.modules import Modules
from tfmigrate.bridge import RETIRED_STUB
from tfmigrate.source.transaction import Contents, read_if_present

_DEFINITION = re.compile(r"^(?:def |class )?(\w+)", re.MULTILINE)
_ATTRIBUTE = re.compile(r"\.(\w+)")


def find_required_modules(originals: Contents) -> dict[Path, Path]:
    """Map each generated module that must not be restored from `originals` to a file outside them that needs it."""
    modules, required = Modules(), {}
    restored_paths = {path.resolve() for path in originals}
    for path, original in originals.items():
        if path.name not in GENERATED_FILE_NAMES or not modules.is_generated(path):
            continue
        lost_names = _list_definitions(read_if_present(path)) - _list_definitions(original)
        for importer in sorted(_find_importers(modules, path)):
            if importer.resolve() in restored_paths:
                continue
            used_names = {name.rpartition(".")[2] for name, _ in modules.get_summary(importer).imports}
            used_names.update(_ATTRIBUTE.findall(decode_module(modules.read_bytes(importer) or b"")))
            if original in (None, RETIRED_STUB) or used_names & lost_names or (lost_names and "*" in used_names):
                required[path] = importer
                break
    return required


def _find_importers(modules: Modules, path: Path) -> set[Path]:
    """Return the files that import `path`. Programs import tf1_contrib.py through its sibling tf1_bridge.py."""
    name = BRIDGE_MODULE if path.stem == CONTRIB_MODULE else path.stem

    def is_importer_of_path(importer: Path) -> bool:
        if not any(name in dotted.split(".") for dotted, _ in modules.get_summary(importer).imports):
            return False
        directories = (
            directory for directory in modules.get_search_path(importer) if (directory / f"{name}.py").exists()
        )
        return next(directories, path.parent) == path.parent

    return set(
        filter(is_importer_of_path, {*modules.find_possible_importers({path.parent}), *modules.walk_files(path.parent)})
    )


def _list_definitions(data: bytes | None) -> set[str]:
    return set(_DEFINITION.findall(decode_module(data or b"")))
