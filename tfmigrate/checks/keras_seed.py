"""TF1's graph seed also seeded Keras. Keras 3 draws its seeds from Python's `random` instead."""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.library_edits import add_import

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_MESSAGE = "Keras 3 ignores TensorFlow's global seed, so runs are no longer repeatable."


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.era != "tf1" or context.flow or "set_random_seed" not in context.file.text:
        return
    program = context.program
    sources = b"\n".join(
        program.modules.read_bytes(path) or b"" for path in program.find_dependencies(context.file.path)
    )
    if b"keras" not in sources or b"Session(" in sources:
        return  # in a program with a session, the lift adds the seed
    files = program.files if context.is_fixing else [context.file]
    callees = {
        program.get_qualified_name(file, call.func) or "" for file in files for call in file.find_nodes(ast.Call)
    }
    if "random.seed" in callees:
        return
    draws_from_random = any(callee.startswith("random.") for callee in callees)  # a new seed would change its draws
    for node, _, name in context.references:
        if name != "tf.set_random_seed" or not (call := context.get_call(node)):
            continue
        statement = context.file.get_parent(call)
        seeds = [*call.args, *(keyword.value for keyword in call.keywords)]
        binders = program.names.get_bindings(context.file).find_visible_binders("random", call)
        is_module = all(_is_random_import(context, binder) for binder in binders)
        is_repeatable = len(seeds) == 1 and isinstance(seeds[0], ast.Constant | ast.Name | ast.Attribute)
        if isinstance(statement, ast.Expr) and is_module and is_repeatable and not draws_from_random:
            fix = partial(_add_python_seed, statement=statement, seed=seeds[0])
            yield Diagnostic(statement, "TFM606", _MESSAGE, fix=fix, stage="eager", silent=True)
        else:
            yield Diagnostic(call, "TFM606", _MESSAGE, "Also call Python's random.seed.")


def _is_random_import(context: RuleContext, binder: ast.AST) -> bool:
    return isinstance(context.file.get_parent(binder), ast.Import) and getattr(binder, "name", "") == "random"


def _add_python_seed(editor: Editor, statement: ast.stmt, seed: ast.expr) -> None:
    add_import(editor, "random", statement)
    editor.insert_after(
        statement, f"random.seed({ast.unparse(seed)})  # Keras draws its initial weights from this seed"
    )
