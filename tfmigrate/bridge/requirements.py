"""The dependencies of a bridged program, and the APIs that the bridge does not support."""

import ast
import re
from functools import cache
from pathlib import Path

from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.import_scan import BRIDGE_MODULE
from tfmigrate.analysis.manifest import (
    WHOLE_MODULE,
    append_manifest,
    compute_digest,
    decode_module,
    is_unedited_bridge,
    split_manifest,
)
from tfmigrate.analysis.name_resolution import Reference
from tfmigrate.analysis.project import Program
from tfmigrate.findings import Finding
from tfmigrate.source.file import SourceFile

RETIRED_STUB = b'"""The programs that needed this bridge are native now. Delete this file, and any tf1_contrib.py."""\n'
# The header of tf1_contrib.py. The appended support definitions use these imports, and so run in a graph.
CONTRIB_HEADER = b'''"""The parts of tf.contrib that tf1_bridge.py finds in no package. Written by tfmigrate."""

from tf1_bridge.basics import (
    Dense,
    LayerRNNCell,
    LSTMStateTuple,
    RNNCell,
    Saver,
    VariableScope,
    auto_reuse_variables,
    bidirectional_dynamic_rnn,
    constant_initializer,
    get_collection,
    get_variable,
    get_variable_scope,
    model_variable,
    name_scope,
    ones_initializer,
    random_uniform_initializer,
    root_variable_scope,
    static_bidirectional_rnn,
    static_rnn,
    variable_name,
    variable_scope,
    zeros_initializer,
)
'''

_BUNDLED_FILES = ("modules.py", "basics.py", "images.py", "training.py", "contents.py")
_IMPORT = re.compile(r"^(?:import|from) (?:.*\((?s:.*?)\)|.*)\n", re.MULTILINE)
_ESTIMATOR = re.compile(
    r"tf\.(estimator|contrib\.(learn|tpu|estimator))\.\w*(Estimator|Classifier|Regressor|Experiment|train_and_evaluate)$"
)
_NOT_BRIDGED = re.compile(
    r"tf\.estimator\.(?!ModeKeys)|tf\.contrib\.(?!(cluster_resolver|crf|data|distribute|distributions|eager|framework"
    r"|image\.(rotate|transform|translate)|keras|layers|learn\.(ModeKeys|datasets|preprocessing)|\w*seq2seq|lookup|losses"
    r"|metrics|nn|opt|rnn|signal|slim|stateless|summary|tensorboard|training|util)\b)"
)
_NEEDS_SLIM = re.compile(r"tf\.contrib\.(layers|slim|framework|losses|metrics|training\.(?!HParams))")
_NEEDS_KERAS_2 = re.compile(r"keras|tf\.(keras|layers|feature_column|nn\.\w*rnn|contrib\.(layers|slim|rnn|\w*seq2seq))")
_FROM_SUPPORT = re.compile(
    r"tfsnippet\.|tf\.(examples|contrib\.(training\.HParams|crf|distributions|learn|rnn|\w*seq2seq|layers\.embed_seq))"
)


@cache
def build_bridge_module() -> bytes:
    """Return tf1_bridge.py: the modules of bundled/, joined into one."""
    first, *others = ((Path(__file__).parent / "bundled" / name).read_text(encoding="utf-8") for name in _BUNDLED_FILES)
    docstring, _, start = first.partition('\n"""\n')
    lines = {line for text in (start, *others) for line in _IMPORT.findall(text) if "tfmigrate" not in line}
    imports = "".join(sorted(lines, key=lambda line: (line.startswith("from"), line)))
    bodies = [_IMPORT.sub("", text.partition('"""\n')[2]).lstrip() for text in others]
    head = f'{docstring}\n"""\n\n{imports}\n{_IMPORT.sub("", start).lstrip()}'
    code = "\n\n".join([head, *bodies])
    return append_manifest(code, {WHOLE_MODULE: compute_digest(code)}).encode()


def list_required_packages(program: Program) -> list[str]:
    names = {reference.name for _, reference in _list_references(program)}
    patterns = {"tf-keras": _NEEDS_KERAS_2, "tf-slim": _NEEDS_SLIM, "scipy": re.compile(r".*ScipyOptimizerInterface")}
    required = {package for package, pattern in patterns.items() if any(map(pattern.match, names))}
    return sorted(required | ({"tf-keras"} if find_contrib_definitions(program) else set()))


def find_contrib_definitions(program: Program) -> set[str]:
    """Return the support definitions that `program` needs in tf1_contrib.py."""
    return {piece for _, reference in _list_references(program) if (piece := get_contrib_definition(reference.name))}


def get_contrib_definition(name: str) -> str | None:
    replacement = replacements.find_support_replacement(name) if _FROM_SUPPORT.match(name) else None
    return replacement.to.split(".")[1] if replacement and replacement.to else None


def find_bridge_blockers(program: Program) -> list[Finding]:
    """Return the blockers if every entry point of `program` depends on an API that the bridge cannot run."""
    unsupported = [(file, r) for file, r in _list_references(program) if _is_unsupported(file, r)]
    paths = {file.path for file, _ in unsupported}
    if any(paths.isdisjoint(program.find_dependencies(entry)) for entry in program.entry_paths):
        return []
    message = "Current TensorFlow has nothing to run {} on, so this program was left as it is."
    return [
        file.create_finding(r.node, "TFM290", message.format(r.name), replacements.get_removal_advice(r.name))
        for file, r in unsupported
    ]


def find_unsupported_uses(program: Program) -> list[Finding]:
    """Return the uses of packages that the bridge does not provide. The rest of `program` runs."""
    message = "Current TensorFlow has nothing to run {} on, so the program stops if it gets here."
    return [
        file.create_finding(node, "TFM290", message.format(name), replacements.get_removal_advice(name))
        for file, (node, _, name) in _list_references(program)
        if _NOT_BRIDGED.match(name) and not get_contrib_definition(name)
    ]


def is_retired(directory: Path) -> bool:
    return (directory / f"{BRIDGE_MODULE}.py").read_bytes() == RETIRED_STUB


def is_outdated(path: Path) -> bool:
    """Return whether `path` is an unedited bridge that differs from the current one."""
    data = path.read_bytes()
    old, new = (
        split_manifest(decode_module(module))[1].digests.get(WHOLE_MODULE) for module in (data, build_bridge_module())
    )
    return old != new and is_unedited_bridge(data)


def find_unused_bridges(program: Program) -> list[Path]:
    """Return the copies of the bridge that only this program imports, except those that the user edited."""
    modules = program.modules

    def imports_bridge(path: Path) -> bool:
        return any(name.partition(".")[0] == BRIDGE_MODULE for name, _ in modules.get_summary(path).imports)

    if not any(map(imports_bridge, program.paths)):
        return []
    directories = {
        directory for path in program.entry_paths for directory in (path.parent, modules.find_import_root(path.parent))
    }
    other_importers = [
        path for path in modules.find_possible_importers(directories) - set(program.paths) if imports_bridge(path)
    ]
    unused = (
        directory
        for directory in directories
        if not any(directory in modules.get_search_path(path) for path in other_importers)
    )
    paths = (directory / f"{BRIDGE_MODULE}.py" for directory in unused)
    return sorted(path for path in paths if path.exists() and is_unedited_bridge(path.read_bytes()))


def _list_references(program: Program) -> list[tuple[SourceFile, Reference]]:
    return [(file, reference) for file in program.files for reference in program.names.find_references(file)]


def _is_unsupported(file: SourceFile, reference: Reference) -> bool:
    name = reference.name
    if name.startswith("tfsnippet"):
        return not (
            api.is_namespace(name) or replacements.find_support_replacement(name) or replacements.get_graph_rule(name)
        )
    return _ESTIMATOR.match(name) is not None and isinstance(file.get_parent(reference.node), ast.Call | ast.ClassDef)
