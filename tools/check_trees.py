"""Run `fix` on a copy of each directory and report violated invariants. The directories are not changed.

For each tree: `fix` has no internal error, every changed file compiles, no undefined name is new, a second `fix`
changes nothing, and every TensorFlow name that the installed TensorFlow lacks has a finding on its statement. Names are
found with `ast` and resolved in TensorFlow itself, independently of tfmigrate's analysis and tables.
"""

import argparse
import ast
import importlib
import shutil
import sys
import tempfile
import warnings
from collections import Counter
from contextlib import chdir
from functools import cache
from pathlib import Path
from types import ModuleType

import pyflakes.checker
import pyflakes.messages

from tfmigrate import run
from tfmigrate.settings import INTERNAL_ERROR
from tfmigrate.source.file import Unreadable, source_from_bytes

UNDEFINED = (pyflakes.messages.UndefinedName, pyflakes.messages.UndefinedLocal)


def try_parse(path, data):
    try:
        return source_from_bytes(path, data)
    except Unreadable:
        return None


def find_undefined_names(file):
    messages = pyflakes.checker.Checker(ast.parse(file.text), str(file.path)).messages
    return {message.message_args[0] for message in messages if isinstance(message, UNDEFINED)}


def can_compile(file):
    try:
        compile(file.text, file.path, "exec", dont_inherit=True)
    except SyntaxError:
        return False
    return True


def iter_rewrite_errors(changes):
    for path, (before, after) in changes.items():
        old, new = before and try_parse(path, before), try_parse(path, after)
        if new is None or new.python2 or (not can_compile(new) and (not old or can_compile(old))):
            yield f"{path}: does not compile"
        elif names := find_undefined_names(new) - (find_undefined_names(old) if old else set()):
            yield f"{path}: new undefined names: {', '.join(sorted(names))}"


def iter_tensorflow_imports(tree):
    """Yield each TensorFlow import in `tree`, with the name that it binds and its qualified name."""
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            if isinstance(node, ast.ImportFrom):
                name, dotted = alias.asname or alias.name, f"{'.' * node.level}{node.module}.{alias.name}"
            else:
                name = alias.asname or alias.name.partition(".")[0]
                dotted = alias.name if alias.asname else name
            if dotted.partition(".")[0] == "tensorflow" and name != "*":
                yield node, name, dotted


def iter_tensorflow_names(tree):
    imports = list(iter_tensorflow_imports(tree))
    assigned = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    bound = {name: dotted for _, name, dotted in imports if name not in assigned}
    yield from ((node, dotted) for node, _, dotted in imports)
    inner = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node not in inner and isinstance(node.ctx, ast.Load):
            root, _, rest = ast.unparse(node).partition(".")
            if root in bound and rest.replace(".", "").isidentifier() and is_defined(bound[root]):
                yield node, f"{bound[root]}.{rest}"


@cache
def is_defined(dotted):
    root, *parts = dotted.split(".")
    value = importlib.import_module(root)
    for part in parts:
        try:
            module_name = f"{value.__name__}.{part}"
            value = getattr(value, part) if hasattr(value, part) else importlib.import_module(module_name)
        except ImportError:
            return False
        if not isinstance(value, ModuleType | type):  # such as FLAGS, whose members are the user's
            break
    return True


def is_inside_try(file, node):
    """Return whether `node` is in a `try` statement, which may test whether the name exists."""
    while node is not None and not isinstance(node, ast.Try):
        node = file.get_parent(node)
    return node is not None


def iter_unreported_names(paths, findings):
    spans = {}
    for finding in findings:
        spans.setdefault((finding.path, finding.cell), []).append((finding.line, finding.end_line))
    for file in filter(None, (try_parse(path, path.read_bytes()) for path in paths)):
        for node, dotted in iter_tensorflow_names(file.tree) if "tensorflow" in file.text else ():
            if not is_defined(dotted) and not is_inside_try(file, node):
                location = file.create_finding(node, "", "")
                reported = spans.get((file.path, location.cell), ())
                if not any(start <= location.end_line and location.line <= end for start, end in reported):
                    yield f"{file.path}:{location.line}: {dotted} does not exist and has no finding"


def check_tree(directory, jobs):
    with chdir(directory):
        result = run.fix(directory, jobs=jobs, cache=False)
        problems = [*result.failures, *(f"{f.path}: {f.message}" for f in result.findings if f.code == INTERNAL_ERROR)]
        problems += iter_rewrite_errors(result.changes)
        second_result = run.fix(directory, write=False, jobs=jobs, cache=False)
        problems += [f"{path}: a second fix changes it" for path in second_result.changes]
        problems += iter_unreported_names(second_result.files, second_result.findings)
    statuses = Counter(outcome.status for outcome in result.outcomes if outcome.status != "clean")
    return f"{len(result.files)} files, {len(result.changes)} written, programs: {dict(statuses)}", problems


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--keep", type=Path, help="a new folder in which to keep the migrated copies")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")  # about the trees' own code
    failed = False
    with tempfile.TemporaryDirectory() as scratch:
        for directory in map(Path.resolve, arguments.folders):
            copy = (arguments.keep or Path(scratch)).resolve() / directory.name
            shutil.copytree(directory, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"))
            (copy / ".git").mkdir()  # marks the project root
            summary, problems = check_tree(copy, arguments.jobs)
            print(f"{directory.name}: {summary}, {len(problems)} problems", *problems, sep="\n  ", flush=True)
            failed = failed or bool(problems)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
