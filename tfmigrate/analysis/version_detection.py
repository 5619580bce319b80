"""Detects the TensorFlow API version of a program. Several names exist in both TF1 and TF2 with different semantics."""

import ast
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal

from tfmigrate.analysis import api
from tfmigrate.analysis.import_scan import SUPPORT_MODULE, VERSION_NEUTRAL_PREFIXES
from tfmigrate.analysis.name_resolution import NameResolver, Reference
from tfmigrate.analysis.reachability import find_reachable_nodes, find_uncalled_methods
from tfmigrate.analysis.tables import load_table
from tfmigrate.source.file import SourceFile

# "compat" is TF1 code that spells all that is TF1 with compat.v1, so its other names have their TF2 meaning.
# "mixed" has TF1 names but shows no sign of having run as TF1. It is treated as TF2, and ambiguous calls are reported.
Dialect = Literal["tf1", "compat", "mixed", "tf2"]
Evidence = Literal["migrated", "tf2", "tf1", "compat", "eager", "none"]

UNMIGRATED_COMMENT = "# TODO(tfmigrate): no entry point reaches this, so it is still TF1 graph code."

_EVIDENCE_PRIORITY: tuple[Evidence, ...] = ("migrated", "tf2", "tf1", "compat", "eager", "none")
_EAGER = ("tf.GradientTape", "tf.Module", "tf.keras.Model", "tf.keras.layers.Layer")
# Early TF2 releases still had these, so they are no evidence.
_AMBIGUOUS_NAMESPACES = (
    "tf.keras",
    "tf.estimator",
    "tf.python",
    "tf.core",
    "tf.config",
    "tf.lite",
    "tf.data.experimental",
)
_GRAPH_ONLY = frozenset(
    {"tf.placeholder", "tf.placeholder_with_default", "tf.get_variable", "tf.variable_scope"}
    | {"tf.disable_v2_behavior", "tf.disable_eager_execution", "tf.train.MonitoredTrainingSession"}
)
_TF1_KEYWORDS = frozenset({"keep_prob", "keep_dims", "reduction_indices", "squeeze_dims", "dimension", "dim"})
_SESSIONS = ("tf.Session", "tf.InteractiveSession")
_MODE_SWITCHES = ("tf.enable_eager_execution", "tf.enable_v2_behavior", "tf.disable_eager_execution", "tf.disable_v2")
_GRAPH_EXECUTION = (*_SESSIONS, "tf.train.Monitored", "tf.train.Supervisor", "tf.estimator", "tf.contrib", "tfsnippet")
_NOT_OPS = ("tf.Graph", "tf.config", "tf.io.gfile", "tf.get_logger", "tf.device", "tf.test", "tf.random.set_seed")
# With TF1 names in more files than this, they are not stale names, and a cached check need not parse the program.
_MAX_FILES_WITH_STALE_NAMES = 5


def find_version_evidence(names: NameResolver, file: SourceFile) -> Evidence:
    """Return the strongest evidence of the API version in `file`."""
    kinds = {_classify_reference(file, reference) for reference in names.find_references(file)}
    kinds |= {"migrated"} if UNMIGRATED_COMMENT in file.text else set()
    return next((kind for kind in _EVIDENCE_PRIORITY if kind in kinds), "none")


def decide_dialect(votes: Iterable[Evidence]) -> Dialect:
    counts = Counter(votes)
    if counts["migrated"]:  # whatever TF1 code is left in it, its live code is TF2
        return "tf2"
    if counts["tf1"] > counts["tf2"]:
        return "tf1"
    return "compat" if counts["compat"] > counts["tf2"] + counts["eager"] else "tf2"


def infer_dialect(
    votes: Collection[Evidence], names: NameResolver, load_files: Callable[[], list[SourceFile]]
) -> Dialect:
    """Check the majority of `votes` against the reachable code. `load_files` is called only if that can change it."""
    dialect = decide_dialect(votes)
    if dialect == "tf2" or sum(vote in ("tf1", "compat") for vote in votes) > _MAX_FILES_WITH_STALE_NAMES:
        return dialect
    if dialect == "tf1":
        return "mixed" if _has_only_stale_names(names, load_files()) else "tf1"
    return "tf2" if _has_graphs_in_eager_code(names, load_files()) else "compat"


def find_tf1_keywords(call: ast.AST | None, dotted: str) -> set[str]:
    """Return the keywords of a call to `dotted` that only TF1 accepts."""
    keywords = {keyword.arg for keyword in call.keywords if keyword.arg} if isinstance(call, ast.Call) else set()
    return (keywords & _TF1_KEYWORDS).difference(api.get_current_parameters(api.normalize_root(dotted)) or ())


def _has_only_stale_names(names: NameResolver, files: list[SourceFile]) -> bool:
    """Return whether the program relies on default eager execution, or runs TensorFlow without reaching a TF1 name."""
    reachable = find_reachable_nodes(files, excluded=find_uncalled_methods(files) | _find_dual_mode_functions(files))
    references = [(file, reference) for file in files for reference in names.find_references(file)]
    live = [(file, reference) for file, reference in references if reference.node in reachable]
    if any(reference.name.startswith((*_MODE_SWITCHES, *_GRAPH_EXECUTION)) for _, reference in live):
        return False
    if _has_eager_value_reads(names, files, reachable):
        return True
    if any(_classify_reference(file, reference) == "tf1" for file, reference in live):
        return False
    is_graph_library = any(reference.name in _GRAPH_ONLY for _, reference in references)
    return not is_graph_library and any(_is_op_call(file, reference) for file, reference in live)


def _find_dual_mode_functions(files: list[SourceFile]) -> set[ast.AST]:
    """Return the functions that test `tf.executing_eagerly()`. They run in either era, so they are no evidence."""
    functions = (
        node for file in files if "executing_eagerly" in file.text for node in file.find_nodes(ast.FunctionDef)
    )
    return {function for function in functions if "executing_eagerly()" in ast.unparse(function)}


def _has_graphs_in_eager_code(names: NameResolver, files: list[SourceFile]) -> bool:
    """Return whether a compat.v1 program leaves eager execution enabled, and relies on it outside its graphs."""
    references = [(file, reference) for file in files for reference in names.find_references(file)]
    if any(reference.name.startswith(_MODE_SWITCHES) for _, reference in references):
        return False
    blocks = {block for file in files for block in file.find_nodes(ast.With) if _is_default_graph_block(block)}
    outside = find_reachable_nodes(files, excluded=blocks)
    has_callbacks = any(reference.name == "tf.py_function" for _, reference in references)  # eager in TF1 too
    if not has_callbacks and _has_eager_value_reads(names, files, outside):
        return True
    graph_blocks = [block for block in blocks if any(".as_default()" in ast.unparse(item) for item in block.items)]
    sessions = [file.get_parent(reference.node) for file, reference in references if reference.name in _SESSIONS]
    if not sessions or not all(_has_explicit_graph(call, graph_blocks) for call in sessions):
        return False
    if any(reference.name == "tf.get_default_graph" for _, reference in references):
        return False
    return any(reference.node in outside and _is_op_call(file, reference) for file, reference in references)


def _has_eager_value_reads(names: NameResolver, files: Sequence[SourceFile], reachable: set[ast.AST]) -> bool:
    for file in files:
        if any(item.name == "tf.GradientTape" and item.node in reachable for item in names.find_references(file)):
            return True
        live = (item for item in names.find_references(file) if item.node in reachable)
        if any(_is_converted_to_number(file, item) or _iterates_dataset(file, item) for item in live):
            return True
        for node in file.find_nodes(ast.Attribute) if ".numpy()" in file.text and "torch" not in file.text else ():
            if node.attr == "numpy" and node in reachable:
                return True
    return False


def _is_converted_to_number(file: SourceFile, reference: Reference) -> bool:
    """Match `float(tf.reduce_sum(x))`, which raises for a symbolic tensor."""
    match file.get_parent(file.get_parent(reference.node) or file.tree):
        case ast.Call(func=ast.Name(id="float" | "int")):
            return _is_op_call(file, reference) and not reference.name.startswith(("tf.keras", "tf.compat"))
    return False


def _iterates_dataset(file: SourceFile, reference: Reference) -> bool:
    """Match `for x in tf.data.Dataset.range(3).batch(2)`, which raises in graph mode."""
    node: ast.AST = reference.node
    while isinstance(parent := file.get_parent(node), ast.Attribute | ast.Call):
        node = parent
    return reference.name.startswith("tf.data.") and isinstance(parent, ast.For | ast.comprehension)


def _is_op_call(file: SourceFile, reference: Reference) -> bool:
    call = file.get_parent(reference.node)
    is_called = isinstance(call, ast.Call) and call.func is reference.node
    return (
        is_called and api.is_current(reference.dotted) and not api.normalize_root(reference.dotted).startswith(_NOT_OPS)
    )


def _is_default_graph_block(block: ast.With) -> bool:
    return any(word in ast.unparse(item) for item in block.items for word in (".as_default()", "Session("))


def _has_explicit_graph(session: ast.AST | None, graph_blocks: list[ast.With]) -> bool:
    if not isinstance(session, ast.Call):
        return False
    has_argument = len(session.args) > 1 or any(keyword.arg == "graph" for keyword in session.keywords)
    return has_argument or any(session in ast.walk(statement) for block in graph_blocks for statement in block.body)


def _classify_reference(file: SourceFile, reference: Reference) -> Evidence:
    node, dotted, name = reference
    if dotted.partition(".")[0] == SUPPORT_MODULE:
        member = file.get_parent(node)
        support_name = (
            f"{dotted}.{member.attr}" if dotted == SUPPORT_MODULE and isinstance(member, ast.Attribute) else dotted
        )
        return "none" if support_name.startswith(VERSION_NEUTRAL_PREFIXES) else "migrated"
    if not api.is_tensorflow(dotted):
        return "tf1" if dotted.startswith("tfsnippet.") else "none"
    call = file.get_parent(node)
    keywords = {keyword.arg for keyword in call.keywords} if isinstance(call, ast.Call) and call.func is node else set()
    if name == "tf.function":
        return "migrated" if keywords & {"input_signature", "autograph"} else "tf2"
    if api.is_compat_v1(dotted) or dotted.startswith("tf_slim"):
        return "compat" if _is_graph_construction(file, reference) else "none"
    if api.normalize_root(dotted) in load_table("generated/added") or name == "tf.random.set_seed":
        return "tf2"
    if name in _EAGER:
        return "eager"
    if api.normalize_root(dotted).startswith(_AMBIGUOUS_NAMESPACES):
        return "none"
    is_removed = name.startswith(("tf.contrib", "tf.examples.")) or (
        api.is_tf1_symbol(name) and not api.is_current(dotted)
    )
    old_keywords = keywords and find_tf1_keywords(call, dotted)
    return "tf1" if is_removed or old_keywords or _has_keep_probability(name, call) else "none"


def _is_graph_construction(file: SourceFile, reference: Reference) -> bool:
    """Return whether `reference` indicates TF1 code on compat.v1, as opposed to TF2 code that uses one of its names."""
    source = ast.unparse(reference.node)
    if source.startswith("tf.") and "compat" not in source:  # as after `import tensorflow.compat.v1 as tf`
        return True
    if reference.name in _SESSIONS:  # TF2 scripts open one just to configure the GPU
        return ".run(" in file.text or ".eval(" in file.text
    return reference.name in _GRAPH_ONLY or reference.name.startswith(("tf.layers.", "tf.contrib."))


def _has_keep_probability(name: str, call: ast.AST | None) -> bool:
    match call:
        case ast.Call(args=[_, ast.Name(id=word) | ast.Attribute(attr=word), *_]) if name == "tf.nn.dropout":
            return "keep" in word.lower()
    return False
