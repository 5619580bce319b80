"""Imports respect the layer order."""

import ast
import graphlib
import re

# A module may import from its own line and those above it.
LAYERS = [
    ["findings", "settings", "results"],
    ["source"],
    ["analysis"],
    ["checks", "support"],
    ["lift", "bridge"],
    ["migrate", "generated"],
    ["engine"],
    ["run"],
    ["report", "verify"],
    ["cli", "__main__"],
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names}


def iter_imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = ((prefix + alias.name).split(".") for alias in node.names)
            yield from (name[1] for name in names if name[0] == "tfmigrate" and name[1:] and name[1] in LEVELS)


def list_modules(checkout):
    package = checkout / "tfmigrate"
    paths = sorted(set(package.rglob("*.py")) - {package / "__init__.py"})
    return [(path.relative_to(package).parts[0].removesuffix(".py"), path) for path in paths]


def test_every_module_has_a_layer(checkout):
    assert {part for part, _ in list_modules(checkout)} == set(LEVELS)


def test_modules_do_not_import_higher_layers(checkout):
    upward = [
        f"{path.relative_to(checkout)} imports {imported}"
        for part, path in list_modules(checkout)
        for imported in iter_imported_packages(path)
        if LEVELS[imported] > LEVELS[part]
    ]
    assert upward == []


LIFT_STAGES = [
    "dataflow",
    "legality",
    "normalization",
    "slicing",
    "planning",
    "codegen",
    "training",
    "cleanup",
    "pipeline",
    "idioms",
    "search",
]


def test_lift_passes_do_not_import_later_passes(checkout):
    lift = checkout / "tfmigrate" / "lift"
    for path in set(lift.rglob("*.py")) - {lift / "__init__.py"}:
        stage = path.relative_to(lift).parts[0].removesuffix(".py")
        later = LIFT_STAGES[LIFT_STAGES.index(stage) + 1 :] if stage in LIFT_STAGES else LIFT_STAGES
        assert not [name for name in later if re.search(rf"from tfmigrate\.lift\.{name}\b", path.read_text())], path


def test_import_graph_is_acyclic(checkout):
    paths = {
        ".".join(path.relative_to(checkout).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (checkout / "tfmigrate").rglob("*.py")
    }
    dependencies = {
        module: {
            submodule if (submodule := f"{node.module}.{alias.name}") in paths else node.module
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.ImportFrom) and node.module in paths
            for alias in node.names
        }
        for module, path in paths.items()
    }
    assert set(graphlib.TopologicalSorter(dependencies).static_order()) == set(paths)
