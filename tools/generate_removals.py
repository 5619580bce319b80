"""Write rules/api/libraries/generated/ by comparing the libraries of a TF 1.15 environment with the installed ones.

Usage: python tools/generate_removals.py PYTHON_WITH_TF_1_15

Both environments need every library in inspect_libraries.LIBRARIES.
"""

import argparse
import importlib
import json
import subprocess
import sys
import tempfile
import warnings
from collections import defaultdict
from functools import cache
from pathlib import Path

import inspect_libraries
from inspect_libraries import LIBRARIES, list_parameters, resolve_name

OUTPUT_DIRECTORY = Path(__file__).resolve().parents[1] / "rules" / "api" / "libraries" / "generated"
# The names in these modules depend on the platform and on build options, not on the version.
PLATFORM_MODULES = ("os", "posix", "socket", "signal", "errno", "ssl", "curses", "readline", "select", "termios", "dbm")


def inspect_old_environment(python):
    with tempfile.TemporaryDirectory() as directory:
        output_path = Path(directory, "api.json")
        subprocess.run([python, "-I", inspect_libraries.__file__, output_path], check=True)
        return json.loads(output_path.read_text())


@cache
def get_status(dotted):
    """Return "current", "deprecated" or "removed" for a name in the installed libraries."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            resolve_name(dotted)
        except LookupError:
            return "removed"
    parent = dotted.rpartition(".")[0]
    return "deprecated" if caught or (parent and get_status(parent) == "deprecated") else "current"


def is_comparable(dotted):
    """Exclude a standard module that still exists, but that this build of Python lacks or configures differently."""
    root = dotted.partition(".")[0]
    return root not in PLATFORM_MODULES and not (root in sys.stdlib_module_names and get_status(root) == "removed")


def find_removed_names(records):
    """Map each removed name to another name of the same object that still exists, or to None."""
    aliases = defaultdict(list)
    for name, record in records.items():
        aliases["identity", record["identity"]].append(name)
        aliases[name.rpartition(".")[2], record["wrapped"]].append(name)
    removed = {}
    for name, record in records.items():
        parent, _, member = name.rpartition(".")
        if not is_comparable(name) or get_status(name) != "removed":
            continue
        candidates = aliases["identity", record["identity"]] + aliases[member, record["wrapped"]]
        current = [other for other in candidates if record["identity"] and get_status(other) == "current"]
        if current:
            removed[name] = min(current, key=lambda other, name=name: rank_alias(name, other))
        elif not parent or get_status(parent) != "removed":
            removed[name] = None
    return removed


def rank_alias(name, alias):
    is_renamed = alias.rpartition(".")[2] != name.rpartition(".")[2]
    is_other_library = alias.partition(".")[0] not in ("builtins", name.partition(".")[0])
    return is_renamed, alias.count("."), is_other_library, len(alias), alias


def find_removed_keywords(signatures):
    removed = {}
    for name, old in signatures.items():
        if old and is_comparable(name) and get_status(name) != "removed":
            new = list_parameters(resolve_name(name))
            if new is not None and (missing := [keyword for keyword in old if keyword not in (*new, "self")]):
                removed[name] = missing
    return removed


def write_table(name, entries):
    lines = [f"{key}: {json.dumps(value)}\n" for key, value in sorted(entries.items())]
    header = "# Written by tools/generate_removals.py. Do not edit.\n"
    (OUTPUT_DIRECTORY / f"{name}.yaml").write_text(header + "".join(lines), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="a Python with TensorFlow 1.15")
    old = inspect_old_environment(parser.parse_args().python)
    for library in LIBRARIES:
        importlib.import_module(library)  # a missing library must fail here, and not be listed as removed
    warnings.simplefilter("ignore")
    signatures = {name: record["parameters"] for name, record in old["names"].items()}
    removed_members = {}
    for name, members in old["members"].items():
        signatures |= {f"{name}.{member}": parameters for member, parameters in members.items()}
        removed_members[name] = [member for member in members if not hasattr(resolve_name(name), member)]
    OUTPUT_DIRECTORY.mkdir(parents=True, exist_ok=True)
    write_table("removed_names", find_removed_names(old["names"]))
    write_table("removed_members", removed_members)
    write_table("removed_keywords", find_removed_keywords(signatures))


if __name__ == "__main__":
    main()
