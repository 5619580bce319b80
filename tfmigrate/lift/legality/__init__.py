"""Preconditions of the lift that depend on the graph alone.

Every module here defines `find_blockers(graph) -> Iterable[Problem]`, and is discovered by name.
"""

import importlib
import pkgutil

from tfmigrate.analysis.interpreter.trace import Blocker
from tfmigrate.lift.dataflow.graph import GraphAnalysis


def find_blockers(graph: GraphAnalysis) -> list[Blocker]:
    """Return the violations of all preconditions in `graph`."""
    modules = (importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return [blocker for module in modules for blocker in module.find_blockers(graph)]
