"""Python 3.7 forked child processes on Linux and macOS. Python 3.14 starts a new interpreter for them by default.

A new interpreter does not inherit the globals that the parent set, and executes an unguarded main module again.
"""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic
from tfmigrate.checks.library_edits import add_import
from tfmigrate.checks.runtime.context import TypedFile, make_diagnostic

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_PROCESS_CLASSES = {
    *(f"multiprocessing.{name}" for name in ("Pool", "Process", "Manager", "pool.Pool", "context.Process")),
    "concurrent.futures.ProcessPoolExecutor",
    "concurrent.futures.process.ProcessPoolExecutor",
}
_MESSAGE = "Python 3.14 does not fork child processes, so they no longer inherit the state of the program."


def check_start_method(typed: TypedFile) -> Iterator[Diagnostic]:
    file = typed.file
    if "Pool" not in file.text and "Process" not in file.text and "Manager" not in file.text:
        return
    program = typed.evaluator.program
    if program.dialect == "compat" and program.modules.find_import_root(file.path.parent) != file.path.parent:
        return  # a package on compat.v1 may support current Python, and must not set a process-wide default
    uses = (node for node in file.find_nodes(ast.Name, ast.Attribute) if typed.qualify_name(node) in _PROCESS_CLASSES)
    first = min(uses, key=lambda node: node.lineno, default=None)
    if first and not any("set_start_method(" in other.text for other in program.files):
        yield make_diagnostic(first, _MESSAGE, partial(_select_fork, use=first))


def _select_fork(editor: Editor, use: ast.expr) -> None:
    """Set the start method after the leading imports, before any queue or lock is created."""
    body = editor.file.tree.body
    imports = [item for item in body if isinstance(item, ast.Import | ast.ImportFrom) and item.lineno < use.lineno]
    aliases = [alias for item in imports if isinstance(item, ast.Import) for alias in item.names]
    module = next((alias.asname or alias.name for alias in aliases if alias.name == "multiprocessing"), None)
    if module is None:
        module = "multiprocessing"
        add_import(editor, module, use)
    code = (
        f'if "fork" in {module}.get_all_start_methods():\n{editor.indent}{module}.set_start_method("fork", force=True)'
    )
    if imports:
        editor.insert_after(imports[-1], f"\n{code}")
    else:
        editor.insert_before(next(item for item in body if (item.end_lineno or 0) >= use.lineno), code)
