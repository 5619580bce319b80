"""The local rules. Each module here that defines `check(context) -> Iterable[Diagnostic]` is discovered and run."""

import ast
import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal, Protocol

from tfmigrate.analysis import api
from tfmigrate.analysis.name_resolution import Reference
from tfmigrate.analysis.project import Program
from tfmigrate.settings import Settings
from tfmigrate.source.edits import Part
from tfmigrate.source.file import SourceFile

if TYPE_CHECKING:
    from tfmigrate.analysis.interpreter.trace import Trace
    from tfmigrate.source.editor import Editor

Fix = Callable[["Editor"], None]

# The effect of a diagnostic on its program's migration:
#   local    independent. Its fix is applied in every result except a bridged one, and it is never a blocker.
#   native   TF1 code. A native result needs it fixed, so without a fix it is a blocker wherever it is reached.
#   graph    TF1 graph code that the lift rewrites. It has no fix of its own.
#   eager    like native, but the lift has its own fix, so this one applies only to programs that need no lift.
#   prepare  is fixed first, in a pass of its own, and for a bridged result too.
#   declared is fixed next, and only for a native result.
Stage = Literal["local", "native", "graph", "eager", "prepare", "declared"]


@dataclass(frozen=True)
class Diagnostic:
    node: ast.AST
    code: str
    message: str
    advice: str = ""
    fix: Fix | None = None
    stage: Stage = "local"
    repair: bool = False  # the fix changes the program's behaviour, so the summary lists it
    stateful: bool = False  # the code creates or mutates graph state, so its program needs the lift
    silent: bool = False  # an edit that accompanies other diagnostics and is not reported


@dataclass(frozen=True)
class RuleContext:
    """One file of a program. Diagnostics may depend on it, on its imports, on the era and on the settings."""

    program: Program
    file: SourceFile
    settings: Settings
    is_fixing: bool = False  # a fix, unlike a finding, may depend on the whole program
    flow: FlowFacts | None = None  # available only during a lift

    @property
    def era(self) -> Literal["tf1", "tf2"]:
        return self.program.era

    @property
    def references(self) -> list[Reference]:
        return self.program.names.find_references(self.file)

    def qualify_name(self, expr: ast.expr) -> str | None:
        """Return the dotted name as imported: "tensorflow.keras.Model", "keras.Model", "builtins.type"."""
        return self.program.get_qualified_name(self.file, expr)

    def canonicalize_name(self, expr: ast.expr) -> str | None:
        """Return the dotted name of `expr`, with TensorFlow's names in their canonical form: "tf.keras.Model"."""
        dotted = self.qualify_name(expr)
        return api.canonicalize_name(dotted) if dotted else None

    def find_definition(self, expr: ast.expr) -> tuple[SourceFile, ast.AST] | None:
        """Return the project function or class that `expr` refers to."""
        symbol = self.program.names.resolve_expression(self.file, expr)
        return symbol.definition if symbol else None

    def get_call(self, callee: ast.AST) -> ast.Call | None:
        """Return the call whose function is `callee`, if any."""
        parent = self.file.get_parent(callee)
        return parent if isinstance(parent, ast.Call) and parent.func is callee else None

    def find_assigned_values(self, node: ast.expr) -> list[ast.expr | None]:
        """Return the values that this file assigns to `node`, with None for an unknown value.

        An expression other than a name or an attribute is its own value.
        """
        if isinstance(node, ast.Name):
            binders = self.program.names.get_bindings(self.file).find_visible_binders(node.id, node)
        elif isinstance(node, ast.Attribute):
            binders = [
                other
                for other in self.file.find_nodes(ast.Attribute)
                if other.attr == node.attr and type(other.ctx) is ast.Store
            ]
        else:
            return [node]
        parents = map(self.file.get_parent, binders)
        return [parent.value if isinstance(parent, ast.Assign) else None for parent in parents] or [None]

    def iter_ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while (parent := self.file.get_parent(node)) is not None:
            yield parent
            node = parent


def make_replacement(node: ast.expr, *parts: Part) -> Fix:
    return lambda editor: editor.replace_expression(node, *parts)


def combine_fixes(*fixes: Fix | None) -> Fix:
    def apply_fixes(editor: Editor) -> None:
        for partial_fix in filter(None, fixes):
            partial_fix(editor)

    return apply_fixes


class FlowFacts(Protocol):
    trace: Trace

    def get_rank(self, expr: ast.expr) -> int | None: ...

    def get_dtype_kind(self, expr: ast.expr) -> str | None: ...

    def needs_scope_tree(self, name: str, call: ast.Call | None) -> bool: ...


def find_diagnostics(context: RuleContext) -> list[Diagnostic]:
    return [diagnostic for check in _load_checks() for diagnostic in check(context)]


@cache
def _load_checks() -> list[Callable[[RuleContext], Iterable[Diagnostic]]]:
    modules = (importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return [module.check for module in modules if hasattr(module, "check")]
