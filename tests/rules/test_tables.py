"""The tables under rules/ match their schemas, and their targets exist in the installed libraries."""

import ast
import importlib
import json
import re
import runpy
from pathlib import Path

import jsonschema
import numpy as np
import pytest

from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.catalogue import RULES_DIRECTORY, load_rules, parse_yaml
from tfmigrate.analysis.tables import Table, load_table
from tfmigrate.checks.arguments import get_new_parameter_name
from tfmigrate.support.bundle import bundle

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((RULES_DIRECTORY / "api" / "schema.json").read_text())


@pytest.fixture(scope="module")
def tf():
    return importlib.import_module("tensorflow")


def has_attribute_path(root, dotted):
    for part in dotted.split(".")[1:]:
        if not hasattr(root, part):
            return False
        root = getattr(root, part)
    return True


@pytest.mark.parametrize("path", sorted(RULES_DIRECTORY.rglob("*.yaml")), ids=lambda path: path.stem)
def test_table_matches_schema_and_yaml_parser(path):
    entries = parse_yaml(path.read_text(encoding="utf-8"))
    kind = "flow" if path.parent.name == "flow" else "support" if path.stem.startswith("support_") else path.stem
    jsonschema.validate(entries, {**SCHEMA, "additionalProperties": {"$ref": f"#/$defs/{kind}"}})
    if path.parent != RULES_DIRECTORY and kind != "flow":
        assert dict(Table(path)) == entries


def test_every_target_is_in_the_installed_tensorflow(tf):
    stock = filter(
        None,
        map(
            replacements.find_native_replacement,
            {*load_table("generated/symbols"), *load_table("native")} - {"tf.compat.v1"},
        ),
    )
    texts = {text for s in stock for text in (s.to, s.call, *s.add.values()) if text}
    names = {name for text in texts for name in re.findall(r"\btf(?:\.\w+)+", text)}
    assert len(names) > 1000
    assert [name for name in names if not has_attribute_path(tf, name) or ".compat.v1" in name] == []


def test_names_in_current_table_exist(tf):
    assert [name for name in load_table("generated/current") if not has_attribute_path(tf, name)] == []


def test_every_symbol_is_rewritten_or_has_advice():
    for name in load_table("generated/symbols"):
        assert (
            replacements.find_native_replacement(name)
            or replacements.find_support_replacement(name)
            or replacements.get_removal_advice(name)
        )


def test_first_parameter_of_each_function_is_mapped():
    for name in load_table("generated/symbols"):
        stock = replacements.find_native_replacement(name)
        if stock and stock.to and stock.parameters and name.islower() and not name.startswith("tf.keras"):
            first = next(p for p in stock.parameters if p not in ("_sentinel", "keyword_required"))
            assert get_new_parameter_name(stock, first) or first == "name", name


def test_native_table_references_existing_parameters():
    for name in load_table("native"):
        assert api.canonicalize_name(name) == name
        stock = replacements.find_native_replacement(name)
        assert {*stock.keywords, *stock.drop, *stock.only, *stock.unsupported} <= set(stock.parameters or ()), name
        if stock.current:
            assert {*stock.keywords.values(), *stock.add, *stock.defaults} <= set(stock.current), name


def test_pre_1_0_names_map_to_tf_1_15():
    assert [
        old for old, new in load_table("before_1_0").items() if not (api.is_tf1_symbol(new) or api.is_namespace(new))
    ] == []


def test_every_support_definition_can_be_bundled():
    names = {
        load_table(source)[name]["support"] for source in replacements.SUPPORT_TABLES for name in load_table(source)
    }
    compile(bundle(names | {"with_tf1_arguments"}), "tf2_support.py", "exec")


def test_numpy_replacements_exist():
    targets = (entry.get("to", "") for entry in load_table("numpy").values())
    assert [name for name in targets if "np." in name and not has_attribute_path(np, name)] == []


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("tensorflow.compat.v1.random.normal", "tf.random_normal"),
        ("tensorflow.contrib.rnn.LSTMCell", "tf.nn.rnn_cell.LSTMCell"),
        ("tensorflow.contrib.slim.conv2d", "tf.contrib.layers.conv2d"),
        ("tf_slim.arg_scope", "tf.contrib.framework.arg_scope"),
        ("tensorflow.python.ops.variable_scope.get_variable", "tf.get_variable"),
        ("tensorflow.python.platform.flags.FLAGS", "tf.app.flags.FLAGS"),
        ("tf.flags.DEFINE_string", "tf.app.flags.DEFINE_string"),
        ("tf.GraphKeys.UPDATE_OPS", "tf.GraphKeys.UPDATE_OPS"),
        ("tf.mul", "tf.multiply"),
        ("tfsnippet.global_reuse", "tfsnippet.utils.global_reuse"),
        ("numpy.float", "numpy.float"),
    ],
)
def test_canonical_name(spelling, name):
    assert api.canonicalize_name(spelling) == name


def test_every_code_in_use_is_in_the_catalogue():
    sources = [*(ROOT / "tfmigrate").rglob("*.py"), *(RULES_DIRECTORY / "api").glob("*.yaml")]
    assert {code for path in sources for code in re.findall(r"TFM\d{3}", path.read_text())} <= load_rules().keys()


def test_migrated_rule_examples_parse():
    for rule in load_rules().values():
        assert isinstance(ast.parse(rule.after), ast.Module)


def test_rule_reference_is_not_stale():
    generator = runpy.run_path(str(ROOT / "tools" / "generate_rule_docs.py"))
    assert generator["PAGE"].read_text(encoding="utf-8") == generator["page"](), "run tools/generate_rule_docs.py"
