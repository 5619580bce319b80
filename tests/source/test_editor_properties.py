"""Random no-op edits preserve the AST and the comments of real modules."""

import ast
import importlib.util
import random
from pathlib import Path

import pytest

from tfmigrate.source.editor import Editor, Operand
from tfmigrate.source.file import parse, read_source
from tfmigrate.source.lexical import find_lost_comments


@pytest.fixture(scope="module", params=["dataclasses", "fractions", "textwrap", "asyncio.timeouts"])
def file(request):
    return read_source(Path(importlib.util.find_spec(request.param).origin))


class MarkerRemover(ast.NodeTransformer):
    def visit_Call(self, node):
        self.generic_visit(node)
        node.keywords = [keyword for keyword in node.keywords if keyword.arg != "MARK"]
        return node.args[0] if getattr(node.func, "id", "") == "MARK" else node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        return node.left if getattr(node.right, "id", "") == "MARK" else node


def sample_expressions(file, rng):
    kinds = (ast.Name, ast.Attribute, ast.Call, ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Lambda, ast.List)
    values = [
        node for node in file.find_nodes(*kinds) if not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
    ]
    patterns = {node for pattern in file.find_nodes(ast.pattern) for node in ast.walk(pattern)}  # these hold no calls
    return [node for node in values if node not in patterns and rng.random() < 0.3]


def assert_same_program(file, text):
    assert ast.dump(MarkerRemover().visit(parse(text))) == ast.dump(file.tree)
    assert find_lost_comments(file.text, text) == find_lost_comments(text, file.text) == []


def test_identity_replacement_preserves_bytes(file):
    editor = Editor(file)
    for node in sample_expressions(file, random.Random(0)):
        editor.replace_expression(node, node)
    assert editor.has_edits
    assert editor.render_module() == file.text


def test_wrapped_expressions_preserve_precedence(file):
    editor, rng = Editor(file), random.Random(1)
    for node in sample_expressions(file, rng):
        forms = [("MARK(", node, ")"), ("MARK(", editor.render_node(node), ")"), (Operand(node), " + MARK")]
        editor.replace_expression(node, *rng.choice(forms))
        if isinstance(node, ast.Call):
            editor.edit_call(node, append=["MARK=1"])
    assert_same_program(file, editor.render_module())


def test_removing_and_reinserting_statements_preserves_ast(file):
    editor, rng = Editor(file), random.Random(2)
    for statement in reversed(file.find_nodes(ast.stmt)):
        if rng.random() < 0.1:
            editor.replace_statement(statement, editor.render_node(statement))
        elif rng.random() < 0.1:
            editor.insert_after(statement, editor.render_node(statement))
            editor.remove_statement(statement, comments=False)
    assert_same_program(file, editor.render_module())
