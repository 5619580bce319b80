"""One file, with the types that are inferred from its whole program."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tfmigrate.analysis.inference.evaluator import Evaluator
from tfmigrate.analysis.inference.types import Types
from tfmigrate.checks import Diagnostic, Fix, make_replacement
from tfmigrate.checks.library_edits import RUN_FIX_ADVICE
from tfmigrate.source.file import SourceFile


class TypedFile:
    def __init__(self, evaluator: Evaluator, file: SourceFile) -> None:
        self.evaluator = evaluator
        self.file = file

    def infer_types(self, node: ast.expr) -> Types:
        return self.evaluator.infer_types(self.file, node)

    def qualify_name(self, node: ast.expr) -> str:
        return self.evaluator.program.get_qualified_name(self.file, node) or ""

    def find_calls(self, *names: str) -> Iterator[tuple[str, ast.Call]]:
        return ((name, call) for name in names for call in self.calls.get(name, ()))

    @cached_property
    def calls(self) -> dict[str, list[ast.Call]]:
        """The calls without `*arguments`, by the qualified name of the function."""
        calls = defaultdict(list)
        for call in self.file.find_nodes(ast.Call):
            if not any(isinstance(argument, ast.Starred) for argument in call.args):
                calls[self.qualify_name(call.func)].append(call)
        return dict(calls)


def make_diagnostic(node: ast.AST, message: str, fix: Fix) -> Diagnostic:
    return Diagnostic(node, "TFM608", message, RUN_FIX_ADVICE, fix, "prepare")


def wrap_in_call(node: ast.expr, function: str) -> Fix:
    if isinstance(node, ast.GeneratorExp):  # it is already parenthesized
        return make_replacement(node, function, node)
    return make_replacement(node, f"{function}(", node, ")")
