import ast
from graphlib import TopologicalSorter
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def iter_imported_names(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_source_package_has_no_import_cycle():
    graph = {
        ".".join(path.relative_to(CHECKOUT).with_suffix("").parts): set(iter_imported_names(path))
        for path in (CHECKOUT / "tfmigrate/source").rglob("*.py")
    }
    order = list(TopologicalSorter(graph).static_order())  # raises CycleError
    assert order.index("tfmigrate.source.parsed") < order.index("tfmigrate.source.file")
