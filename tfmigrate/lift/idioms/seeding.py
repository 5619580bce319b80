"""Keras takes the seeds of its initializers from Python's `random`, and ignores TensorFlow's global seed."""

import ast

from tfmigrate.analysis.interpreter.values import External, get_constant
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import iter_ancestors
from tfmigrate.source.file import SourceFile

_WHY = "# Keras draws its initial weights from this seed"


class Seeding:
    def __init__(self, lifting: LiftPipeline) -> None:
        self.lifting, names = lifting, lifting.program.names
        self.seeds = [
            (file, file.get_parent(use.node))
            for file in lifting.program.files
            for use in names.find_references(file)
            if use.name == "tf.set_random_seed"
        ]

    def allows_keras(self) -> bool:
        """Whether a seeded program can stay repeatable, and its own use of `random` undisturbed."""
        callees = (callee for found in self.lifting.trace.callees.values() for callee in found)
        used = {callee.name for callee in callees if isinstance(callee, External) and callee.name.startswith("random.")}
        if self.seeds:
            return not used and all(self._can_follow(file, call) for file, call in self.seeds)
        return used.isdisjoint({"random.seed", "random.setstate"})

    def _can_follow(self, file: SourceFile, call: ast.AST | None) -> bool:
        bindings = self.lifting.program.names.get_bindings(file)
        if not (isinstance(call, ast.Call) and len(call.args) == 1 and isinstance(file.get_parent(call), ast.Expr)):
            return False
        seed = call.args[0]
        values = (
            [seed.value]
            if isinstance(seed, ast.Constant)
            else map(get_constant, self.lifting.trace.python_values.get(seed, ()))
        )
        is_free = not bindings.get_binders("random") and not bindings.get_binders("*")
        return is_free and {type(value) for value in values} == {int} and _first_import(file, call) is not None

    def apply(self, refactoring: Refactoring) -> None:
        for file, call in self.seeds:
            statement = file.get_parent(call) if call else None
            assert isinstance(call, ast.Call) and isinstance(statement, ast.Expr)
            refactoring[file].insert_after(statement, f"random.seed({ast.unparse(call.args[0])})  {_WHY}")
        for file, call in dict(reversed(self.seeds)).items():
            first = _first_import(file, call)
            assert first is not None
            refactoring[file].insert_before(first, "import random")


def _first_import(file: SourceFile, use: ast.AST | None) -> ast.stmt | None:
    *_, outermost, _ = iter_ancestors(file, use)
    earlier = file.tree.body[: next(at for at, statement in enumerate(file.tree.body) if statement is outermost)]
    imports = (statement for statement in earlier if isinstance(statement, ast.Import | ast.ImportFrom))
    return next((statement for statement in imports if getattr(statement, "module", "") != "__future__"), None)
