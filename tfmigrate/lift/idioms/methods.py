"""The steps that turn a function into a class with that function as a method."""

import ast
import builtins
import re

from tfmigrate.analysis.interpreter.syntax import is_generator
from tfmigrate.lift.dataflow.graph import TracedProgram
from tfmigrate.lift.naming import count_bindings
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.source.editor import Editor
from tfmigrate.source.file import SourceFile

_VERB = re.compile(r"^(add|build|create|make|get|apply|define)_(?=[A-Za-z])")


def stem_of(function: ast.FunctionDef) -> str:
    """Its name as that of a thing."""
    return _VERB.sub("", function.name.strip("_"))


def can_be_method(function: ast.FunctionDef) -> bool:
    inside, signature = list(ast.walk(function)), function.args
    words = {getattr(node, field, None) or "" for node in inside for field in ("id", "arg", "attr")}
    return (
        not (signature.kwonlyargs or signature.posonlyargs or is_generator(function))
        and not any(isinstance(node, ast.Global | ast.Nonlocal | ast.ClassDef) for node in inside)
        and not any(word in ("self", "super", "locals") or word.startswith("__") for word in words)
    )


def take_docstring(editor: Editor, function: ast.FunctionDef) -> list[str]:
    if ast.get_docstring(function) is None:
        return []
    editor.remove_statement(function.body[0], comments=False)
    return [editor.render_node(function.body[0]).rstrip("\n")]


def as_method(editor: Editor, function: ast.FunctionDef, name: str) -> tuple[str, str]:
    """Return the comments above a function, and the function under another name and with `self`."""
    comments, rest = re.split(
        rf"(?m)^def\s+{function.name}\s*\(", editor.render_node(function).rstrip("\n"), maxsplit=1
    )
    rest = re.sub(r"\A([^\n]*:\n)\s*\n", r"\1", rest)
    first = "self" if rest.lstrip().startswith(")") else "self," if rest.startswith("\n") else "self, "
    return comments, f"def {name}({first}{rest}"


class Renaming:
    """Names the classes, and makes the imports of the functions follow."""

    def __init__(self, traced: TracedProgram, refactoring: Refactoring) -> None:
        self.traced, self.refactoring = traced, refactoring
        self.bound = count_bindings(traced.program.files)
        self._aliases: dict[ast.ImportFrom, list[ast.alias]] = {}

    def class_for(self, function: ast.FunctionDef, suffix: str) -> str:
        stem = "".join(word[:1].upper() + word[1:] for word in stem_of(function).split("_"))
        wanted = [name for name in (stem, stem + suffix) if not hasattr(builtins, name)]
        name, imports = (
            self.refactoring.allocate_name(wanted if stem.isidentifier() else [suffix]),
            _imports_of(self.traced, function),
        )
        if self.bound[function.name] == 1 + len(imports):
            self.refactoring.used_names.discard(function.name)  # free for an object
        for file, statement in imports:
            aliases = self._aliases.setdefault(statement, list(statement.names))
            aliases[:] = [ast.alias(name) if alias.name == function.name else alias for alias in aliases]
            code = ast.unparse(ast.ImportFrom(statement.module, aliases, statement.level))
            self.refactoring[file].replace_statement(statement, code)
        return name


def _imports_of(traced: TracedProgram, function: ast.FunctionDef) -> list[tuple[SourceFile, ast.ImportFrom]]:
    found = []
    for file in traced.program.files:
        for statement in file.find_nodes(ast.ImportFrom):
            symbols = (traced.program.names.resolve_binder(file, a) for a in statement.names if a.name == function.name)
            if any(symbol and symbol.definition and symbol.definition[1] is function for symbol in symbols):
                found.append((file, statement))
    return found
