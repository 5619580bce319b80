"""Write rules/api/generated/ from real TensorFlow 1.15 and the installed TensorFlow.

Usage: python tools/generate_api.py PYTHON_WITH_TF_1_15
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

TOOLS_DIRECTORY = Path(__file__).resolve().parent
OUTPUT_DIRECTORY = TOOLS_DIRECTORY.parent / "rules" / "api" / "generated"

# Prefixes that rank first and last among the aliases of one object. Ties are broken by depth, then by length.
PREFERRED = ("tf.app.flags", "tf.nn.rnn_cell.", "tf.contrib.framework.arg_scope", "tf.contrib.framework.add_arg_scope")
AVOIDED = ("tf.raw_ops.", "tf.keras.", "tf.contrib.", "tf.contrib.keras.", "tf.contrib.slim.", "tf.contrib.learn.")
TIE_BREAKERS = ("tf.nn.", "tf.train.", "tf.contrib.layers.", "tf.contrib.rnn.", "tf.contrib.framework.")
EXCLUDED_NAMES = re.compile(r"tf\.(experimental\.numpy|keras\.ops|dtensor|mlir)\.")


def inspect_environment(python):
    with tempfile.TemporaryDirectory() as directory:
        output_path = Path(directory, "api.json")
        subprocess.run([python, TOOLS_DIRECTORY / "inspect_tensorflow.py", output_path], check=True)
        return json.loads(output_path.read_text())


def select_canonical_name(names):
    def rank_name(name):
        avoided = max((i + 1 for i, prefix in enumerate(AVOIDED) if name.startswith(prefix)), default=0)
        return not name.startswith(PREFERRED), avoided, name.count("."), not name.startswith(TIE_BREAKERS), len(name)

    return min(sorted(names), key=rank_name)


def group_aliases(records):
    groups = defaultdict(list)
    for name, record in records.items():
        groups[record["id"]].append(name)
    return groups


def find_native_name(names, new, native):
    """Return the TF2 name of the object that compat.v1 exports under one of `names`, or None."""
    aliases = [alias for name in names if name in new["v1"] for alias in native.get(new["v1"][name]["id"], [])]
    aliases = [alias for alias in aliases if ".experimental.numpy." not in alias and "__" not in alias]
    base_name = select_canonical_name(names).rpartition(".")[2]
    return (
        select_canonical_name([alias for alias in aliases if alias.endswith("." + base_name)] or aliases)
        if aliases
        else None
    )


def build_symbol_entry(names, old, new, native):
    record = old["public"][names[0]]
    entry = {"kind": record["kind"]}
    if "parameters" in record:
        entry["parameters"] = record["parameters"]
    if record.get("open"):
        entry["open"] = True
    if native_name := find_native_name(names, new, native):
        entry["native"] = native_name
    elif same_names := [name for name in names if name in new["public"]]:
        entry["namesake"] = select_canonical_name(same_names)
    if v1_names := [name for name in names if name in new["v1"]]:
        entry["v1"] = select_canonical_name(v1_names)
    return entry


def get_fixed_parameters(record):
    return None if record.get("open") else record.get("parameters") or None


def write_table(name, description, versions, table):
    """Write `table` with one line for each entry and JSON values, so that it can be indexed without a YAML parser."""
    lines = [f"# {description}", f"# Written by tools/generate_api.py from TensorFlow {versions}. Do not edit."]
    lines += [f"{key}: {json.dumps(table[key])}" for key in sorted(table)]
    (OUTPUT_DIRECTORY / name).write_text("\n".join(lines) + "\n")


def generate_tables(old, new):
    native, groups = group_aliases(new["public"]), group_aliases(old["public"])
    canonical = {identity: select_canonical_name(names) for identity, names in groups.items()}
    symbols = {canonical[identity]: build_symbol_entry(names, old, new, native) for identity, names in groups.items()}
    aliases = {name: canonical[r["id"]] for name, r in old["public"].items() if name != canonical[r["id"]]}
    private = {name: canonical[identity] for name, identity in old["private"].items() if name not in old["public"]}
    current = {
        name: get_fixed_parameters(record) for name, record in new["public"].items() if not EXCLUDED_NAMES.match(name)
    }
    tf1_names = old["public"].keys() | new["v1"].keys()
    added = {name: r["kind"] for name, r in new["public"].items() if name not in tf1_names}
    added = {name: kind for name, kind in added.items() if name.rpartition(".")[0] not in added}
    versions = f"{old['version']} and {new['version']}"
    description = "Each TF 1.15 symbol: its parameters, its native twin or changed namesake, its compat.v1 name."
    write_table("symbols.yaml", description, versions, symbols)
    write_table("aliases.yaml", "Other public spellings of each symbol.", versions, aliases)
    write_table("private.yaml", "Private spellings of public symbols.", versions, private)
    write_table("current.yaml", "Each current name, with its parameters where they are fixed.", versions, current)
    write_table("added.yaml", "Names that only TensorFlow 2 has.", versions, added)


if __name__ == "__main__":
    generate_tables(inspect_environment(sys.argv[1]), inspect_environment(sys.executable))
