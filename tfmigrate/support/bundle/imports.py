"""The import statements of a generated module."""

import ast
import sys

# (module, name) for `from module import name`, and ("", module) for `import module`.
Import = tuple[str, str]

POSTPONED_ANNOTATIONS = ("__future__", "annotations")


def parse_imports(statement: ast.stmt) -> dict[str, Import]:
    """Return the imports of a statement by the name that each binds."""
    if not isinstance(statement, ast.Import | ast.ImportFrom):
        return {}
    module = statement.module or "" if isinstance(statement, ast.ImportFrom) else ""
    return {alias.asname or alias.name.partition(".")[0]: (module, ast.unparse(alias)) for alias in statement.names}


def add_imports(text: str, imports: set[Import]) -> str:
    """Add the `imports` that `text` lacks: `__future__` below its docstring, the rest below its leading imports."""
    body = ast.parse(text).body
    missing = imports - {origin for statement in body for origin in parse_imports(statement).values()}
    has_docstring = bool(body) and isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant)
    top = end = body[0].end_lineno or 0 if has_docstring else 0
    for statement in body[has_docstring:]:
        if not parse_imports(statement):
            break
        end = statement.end_lineno or 0
    lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")]
    future, rest = (
        _format_imports(missing & {POSTPONED_ANNOTATIONS}),
        _format_imports(missing - {POSTPONED_ANNOTATIONS}),
    )
    lines.insert(end, "\n" + rest if rest and end == top else rest)
    lines.insert(top, "\n" + future if future else "")
    return "".join(lines)


def remove_imports(text: str, names: set[str]) -> str:
    """Remove the top-level imports that bind `names`, except on lines with a comment or a second statement."""
    lines = text.split("\n")
    for statement in reversed(ast.parse(text).body):
        imports, span = parse_imports(statement), slice(statement.lineno - 1, statement.end_lineno)
        if imports.keys() & names and {"#", ";"}.isdisjoint("".join(lines[span])):
            lines[span] = _format_imports({imports[name] for name in imports.keys() - names}).splitlines()
    return "\n".join(lines)


def _format_imports(imports: set[Import]) -> str:
    """Sort and group the imports as isort does."""
    groups: dict[int, list[str]] = {}
    statements = [(name, f"import {name}\n") for module, name in sorted(imports) if not module]
    for source in sorted({module for module, _ in imports if module}):
        names = sorted(name for module, name in imports if module == source)
        statements.append((source, f"from {source} import {', '.join(names)}\n"))
    for module, line in statements:
        package = module.split()[0].partition(".")[0]
        group = 0 if package == "__future__" else 1 if package in sys.stdlib_module_names else 2
        groups.setdefault(group, []).append(line)
    return "\n".join("".join(lines) for _, lines in sorted(groups.items()))
