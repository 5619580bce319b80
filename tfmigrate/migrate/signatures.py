"""Lists the changed function signatures, for callers outside the project."""

import ast
from collections.abc import Iterator

from tfmigrate.analysis.interpreter.syntax import get_parameter_names
from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile


def list_signature_changes(before: Program, after: Program) -> list[str]:
    changes = []
    for old in before.files:
        new = after.get_source(old.path)
        if isinstance(new, SourceFile) and new.text != old.text:
            changes += [
                f"{old.path.name}: {change}"
                for change in _describe_changes(_collect_signatures(old), _collect_signatures(new))
            ]
    return changes


def _describe_changes(old: dict[str, list[str]], new: dict[str, list[str]]) -> Iterator[str]:
    for name, parameters in old.items():
        if name not in new:
            yield f"{name} is gone, or has become a class"
            continue
        yield from (f"{name} no longer takes `{parameter}`" for parameter in parameters if parameter not in new[name])
        yield from (f"{name} now takes `{parameter}`" for parameter in new[name] if parameter not in parameters)


def _collect_signatures(file: SourceFile) -> dict[str, list[str]]:
    """Return the parameter names of the top-level functions and the methods in `file`, by qualified name."""
    owners = [("", file.tree.body), *((f"{s.name}.", s.body) for s in file.tree.body if isinstance(s, ast.ClassDef))]
    functions = ((prefix, s) for prefix, body in owners for s in body if isinstance(s, ast.FunctionDef))
    return {prefix + function.name: get_parameter_names(function) for prefix, function in functions}
