"""Derives the names of generated code from the identifiers in the source."""

import ast
import keyword
import re
from collections import Counter
from collections.abc import Container, Iterable

from tfmigrate.source.file import SourceFile

_GENERIC_OP = re.compile(
    r"(train(ing|er)?|op|opt|optim|optimi[sz]e|optimi[sz]er|step|solver|update|apply|minimize)(_?(ops?|step))?"
)
_VERBS = ("train", "update", "assign", "set", "replace", "sync", "copy", "clip", "reset", "apply", "increment", "bump")


def count_bindings(files: Iterable[SourceFile]) -> Counter[str]:
    """Count the bindings of each identifier. One that is only read counts once, so that it is never reused."""
    binding_counts: Counter[str] = Counter()
    referenced = set()
    for file in files:
        for node in file.find_nodes(ast.Name, ast.Attribute):
            identifier = node.id if isinstance(node, ast.Name) else node.attr
            referenced.add(identifier)
            binding_counts[identifier] += not isinstance(node.ctx, ast.Load)
        binding_counts.update(
            node.name for node in file.find_nodes(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
        )
        binding_counts.update(node.arg for node in file.find_nodes(ast.arg))
        binding_counts.update(node.asname or node.name for node in file.find_nodes(ast.alias))
    return Counter({identifier: binding_counts[identifier] or 1 for identifier in referenced | set(binding_counts)})


def make_unique_name(preferred_name: str, used_names: Container[str]) -> str:
    name, count = preferred_name, 0
    while name in used_names or keyword.iskeyword(name):
        count += 1
        name = f"{preferred_name}_{count}"
    return name


def suggest_update_names(name: str, *, is_training: bool) -> list[str]:
    """Return names for a function that executes the op called `name`, best first."""
    if not name or _GENERIC_OP.fullmatch(name.lower()) and (is_training or name == "train"):
        return ["train_step", f"{name}_step".replace("step_step", "step")] if is_training else ["update_step"]
    stem = name.removesuffix("_op").removesuffix("_ops")
    if stem.startswith(_VERBS) or stem.endswith("step"):
        return [stem, f"{stem}_step", f"run_{stem}"]
    return [f"{stem}_step"] if is_training else [f"run_{stem}"]


def suggest_value_names(names: list[str], verbs: tuple[str, ...]) -> list[str]:
    words = list(dict.fromkeys(filter(None, names))) or ["result"]
    subjects = ["_and_".join(words)] if len(words) == 2 else [words[0], "_and_".join(words[:2])]
    return [f"{verb}_{subject}" for subject in subjects for verb in verbs]
