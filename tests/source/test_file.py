import ast
from pathlib import Path

import pytest

from tfmigrate.source.file import MAX_CHARACTERS, MAX_DEPTH, Unreadable, read_source, source_from_bytes


def get_parse_finding(data):
    with pytest.raises(Unreadable) as raised:
        source_from_bytes(Path("example.py"), data)
    return raised.value.finding


@pytest.mark.parametrize("data", [b"x = (\n", b"x = '\xff'\n", b"x = 1\x00\n", b"# coding: none\n", b"# coding: hex\n"])
def test_invalid_python_is_a_finding(data):
    assert get_parse_finding(data).code == "TFM901"


def test_missing_file_is_a_finding(tmp_path):
    with pytest.raises(Unreadable, match="No such file"):
        read_source(tmp_path / "missing.py")


DEEP = {
    "sum": lambda depth: "x = a" + " + a" * depth,
    "or": lambda depth: "x = a" + " or a" * depth,
    "calls": lambda depth: "x = a" + "()" * depth,
    "signs": lambda depth: "x = " + "-" * depth + "a",
    "lambdas": lambda depth: "x = " + "lambda: " * depth + "a",
    "strings": lambda depth: "x = a, " + "'s' " * depth,
    "elifs": lambda depth: "if b: pass\n" + "elif b: pass\n" * depth + "else: a",
    "brackets": lambda depth: "x = " + "[" * (depth // 5) + "a" + "]" * (depth // 5),
    "parentheses": lambda depth: "x = " + "(" * (depth // 5) + "a" + ")" * (depth // 5),
}


@pytest.mark.parametrize("shape", DEEP)
def test_code_below_nesting_limit_is_editable(edit, shape):
    editor = edit(DEEP[shape](MAX_DEPTH - 10))
    editor.replace_expression(editor.expr("a"), "z")
    assert editor.render_module().count("z") == 1


@pytest.mark.parametrize("shape", DEEP)
@pytest.mark.parametrize("depth", [MAX_DEPTH * 3, 100_000])
def test_code_over_nesting_limit_is_a_finding(shape, depth):
    if shape == "strings":
        depth *= 3
    assert get_parse_finding(DEEP[shape](depth).encode()).code == "TFM902"


def test_file_over_size_limit_is_a_finding():
    assert get_parse_finding(b"x = 1\n" * (MAX_CHARACTERS // 6 + 1)).code == "TFM902"


def test_columns_count_characters(edit):
    editor = edit("s = 'é' + name\n")
    finding = editor.file.create_finding(editor.expr("name"), "TFM601", "message")
    assert (finding.line, finding.column, finding.end_column, finding.source_line) == (1, 11, 15, "s = 'é' + name")


def test_nodes_are_ordered_parent_first(edit):
    file = edit("f(a.b)\n").file
    call, name, attribute, _ = file.find_nodes(ast.Call, ast.Name, ast.Attribute)
    assert file.get_parent(name) is file.get_parent(attribute) is call
    assert file.get_parent(file.tree) is None


@pytest.mark.parametrize(
    ("text", "suppressed"),
    [
        ("f(x)  # tfmigrate: ignore[TFM101, TFM601]", True),
        ("f(x)  # tfmigrate: ignore", True),
        ("f(x)  # why  # NOQA: E501,TFM601", True),
        ("f(\n  x,\n)  # noqa: TFM601", True),
        ("f(x)  # tfmigrate: ignore[TFM101]", False),
        ("f(x)  # noqa", False),
        ("f(x, '# noqa: TFM601')", False),
        ("if x:\n  f()  # noqa: TFM601", False),
    ],
)
def test_suppression_comments(edit, text, suppressed):
    editor = edit(text)
    assert editor.file.is_suppressed(editor.expr("x"), "TFM601") is suppressed
    assert any(suppression.used_codes for suppression in editor.file.suppressions) is suppressed
