import ast
from pathlib import Path

import pytest

from tfmigrate.source.editor import Editor
from tfmigrate.source.file import source_from_bytes


class Edit(Editor):
    """An editor that finds nodes by how their code starts."""

    def __init__(self, text, name="example.py"):
        super().__init__(source_from_bytes(Path(name), text if isinstance(text, bytes) else text.encode()))

    def expr(self, code):
        return next(node for node in self.file.find_nodes(ast.expr) if ast.unparse(node) == code)

    def stmt(self, start):
        return next(node for node in self.file.find_nodes(ast.stmt) if ast.unparse(node).startswith(start))

    def written(self):
        return self.file.with_text(self.render_module()).encode_text()


@pytest.fixture
def edit():
    return Edit
