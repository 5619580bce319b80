"""Keeps the variable of an `except` clause bound after the clause, as Python 2 did. Python 3 deletes it."""

import ast

from tfmigrate.source.bindings import Bindings
from tfmigrate.source.editor import Editor
from tfmigrate.source.parsed import SourceFile


def preserve_exception_variables(editor: Editor, bindings: Bindings) -> None:
    """Rewrite `except E as e:` to `except E as e_:` and `e = e_`, where `e` is also read outside such clauses."""
    for handler in editor.file.find_nodes(ast.ExceptHandler):
        if handler.name and any(
            handler in bindings.find_visible_binders(read.id, read)
            and not _is_in_handler_of_same_name(editor.file, read)
            for read in bindings.reads.get(handler.name, ())
        ):
            temporary_name = f"{handler.name}_"
            while bindings.get_binders(temporary_name) or temporary_name in bindings.reads:
                temporary_name += "_"
            editor.rename_exception_variable(handler, temporary_name)
            editor.insert_before(handler.body[0], f"{handler.name} = {temporary_name}")


def _is_in_handler_of_same_name(file: SourceFile, read: ast.Name) -> bool:
    node = file.get_parent(read)
    while node is not None and not (isinstance(node, ast.ExceptHandler) and node.name == read.id):
        node = file.get_parent(node)
    return node is not None
