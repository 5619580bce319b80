"""Makes a TF1 program run on current TensorFlow by changing only its imports, to the bundled tf1_bridge.py."""

from tfmigrate.bridge.imports import apply_bridge, remove_bridge
from tfmigrate.bridge.requirements import (
    CONTRIB_HEADER,
    RETIRED_STUB,
    build_bridge_module,
    find_bridge_blockers,
    find_contrib_definitions,
    find_unsupported_uses,
    find_unused_bridges,
    is_outdated,
    is_retired,
    list_required_packages,
)

__all__ = [
    "CONTRIB_HEADER",
    "RETIRED_STUB",
    "apply_bridge",
    "find_bridge_blockers",
    "find_unsupported_uses",
    "is_outdated",
    "is_retired",
    "find_unused_bridges",
    "list_required_packages",
    "build_bridge_module",
    "find_contrib_definitions",
    "remove_bridge",
]
