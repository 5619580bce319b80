import ast

import pytest

from tfmigrate.source.editor import Operand


@pytest.mark.parametrize(
    ("source", "new", "expected"),
    [
        ("y = x * 2", "a + b", "y = (a + b) * 2"),
        ("y = 2 - x", "a - b", "y = 2 - (a - b)"),
        ("y = x - 2", "a - b", "y = a - b - 2"),
        ("y = x ** 2", "-a", "y = (-a) ** 2"),
        ("y = x.real", "1", "y = (1).real"),
        ("y = (x) * 2", "a + b", "y = (a + b) * 2"),
        ("y = x * 2", "(a) + (b)", "y = ((a) + (b)) * 2"),
        ("f(x)", "a, b", "f((a, b))"),
        ("f(x)", "(a, b)", "f((a, b))"),
        ("x = f()", "a, b", "a, b = f()"),
        ("y = [i for i in x]", "a if b else c", "y = [i for i in (a if b else c)]"),
        ("y = {**x}", "a or b", "y = {**(a or b)}"),
        ("y = f(*x)", "g(a)", "y = f(*g(a))"),
        ("y = a[1:x, ...]", "n", "y = a[1:n, ...]"),
        ("y = x", "a +\nb", "y = (a +\nb)"),
        ("y = a and b and x", "c", "y = a and b and c"),
        ("del a, x", "b.c", "del a, b.c"),
        ('y = f"{x:>{w}}"', 'g("a")', "y = f\"{g('a'):>{w}}\""),
        ("y = 'a' f'{w:{x}}'", "n", "y = 'a' f'{w:{n}}'"),
        ("y = f'{x}'", "{1: 2}[1]", "y = f'{ {1: 2}[1]}'"),
        ("y = f'{x=}'", "z", "y = f'x={z!r}'"),
        ("match a:\n  case 1 if x: pass", "z", "match a:\n  case 1 if z: pass"),
    ],
)
def test_replacement_is_adapted_to_syntactic_context(edit, source, new, expected):
    editor = edit(source)
    editor.replace_expression(editor.expr("x"), new)
    assert editor.render_module() == expected


def test_replacement_is_separated_from_keywords(edit):
    editor = edit("def f(): return[1]if(a+b)else c\n")
    editor.replace_expression(editor.expr("[1]"), "one")
    editor.replace_expression(editor.expr("a + b"), "both")
    assert editor.render_module() == "def f(): return one if both else c\n"


def test_nested_edits_compose_in_any_order(edit):
    editor = edit("y = old(old2(a + b))\n")
    outer, inner = editor.expr("old(old2(a + b))"), editor.expr("old2(a + b)")
    editor.replace_expression(outer, Operand(inner), " * 2")
    editor.replace_expression(inner, inner.args[0], " - 1")
    editor.replace_expression(editor.expr("a"), "c")
    editor.replace_expression(outer, outer, ".numpy()")
    assert editor.render_module() == "y = ((c + b - 1) * 2).numpy()\n"


def test_last_replacement_takes_precedence(edit):
    editor = edit("y = x\n")
    editor.replace_expression(editor.expr("x"), "a")
    editor.replace_expression(editor.expr("x"), "b")
    assert editor.render_module() == "y = b\n"


def test_starred_arguments_and_slices_can_be_moved_and_replaced(edit):
    editor = edit("f(*a, b[1:2, 3])\n[*c, d]\n")
    call = editor.file.find_nodes(ast.Call)[0]
    editor.replace_expression(call, "g(h[", call.args[1].slice, "], ", call.args[0], ")")
    editor.replace_expression(editor.expr("*c"), "e")
    assert editor.render_module() == "g(h[1:2, 3], *a)\n[e, d]\n"


def test_comments_in_a_replaced_expression_move_above_the_statement(edit):
    editor = edit("if a:\n    # lead\n    y = f(1,  # one\n          2)  # tail\n")
    editor.replace_expression(editor.expr("f(1, 2)"), "z")
    assert editor.render_module() == "if a:\n    # lead\n    # one\n    y = z  # tail\n"


def test_overrides_apply_to_one_rendering(edit):
    editor = edit("y = f(x) + 1\n")
    assert editor.render_node(editor.expr("f(x) + 1"), {editor.expr("f(x)"): "a or b"}) == "(a or b) + 1"
    assert not editor.has_edits
    assert editor.render_node(editor.stmt("y")) == "y = f(x) + 1\n"


@pytest.mark.parametrize(
    ("source", "change", "expected"),
    [
        ("f(a, b)", {"func": "g.h"}, "g.h(a, b)"),
        ("f(a, b, c=1)", {"keywords": {1: "k"}, "rename": {"c": "d"}}, "f(a, k=b, d=1)"),
        ("f(a, b, c=1)", {"drop": [0, "c"]}, "f(b)"),
        ("f(a)", {"drop": [0]}, "f()"),
        ("f()", {"append": ["k=1"], "prepend": ["a"]}, "f(a, k=1)"),
        ("f(a, k=1, **kw)", {"append": ["b", "j=2"]}, "f(a, b, k=1, **kw, j=2)"),
        ("f(i for i in a)", {"append": ["k=1"]}, "f((i for i in a), k=1)"),
        ("f(a,  # A\n  b)", {"drop": [1]}, "# A\nf(a)"),
        ("f(\n  a,  # A\n  b,  # B\n)", {"append": ["c"]}, "f(\n  a,  # A\n  b,  # B\n  c,\n)"),
        ("f(a,\n  b)", {"append": ["c"]}, "f(a,\n  b,\n  c)"),
        ("f(a,\n  b, c)", {"drop": [1]}, "f(a,\n  c)"),
    ],
)
def test_edit_call_preserves_layout(edit, source, change, expected):
    editor = edit(source)
    editor.edit_call(editor.file.find_nodes(ast.Call)[0], **change)
    assert editor.render_module() == expected


@pytest.mark.parametrize(
    ("parameters", "change", "expected"),
    [
        ("self, sess, x=1", {"drop": ["sess"]}, "self, x=1"),
        ("sess", {"drop": ["sess"]}, ""),
        ("a, *, sess=None", {"drop": ["sess"]}, "a"),
        ("sess, /, a", {"drop": ["sess"]}, "a"),
        ("a: int, **kw", {"append": ["b=None"]}, "a: int, b=None, **kw"),
    ],
)
def test_edit_parameters(edit, parameters, change, expected):
    editor = edit(f"def f({parameters}):\n    pass\n")
    editor.edit_parameters(editor.stmt("def"), **change)
    assert editor.render_module() == f"def f({expected}):\n    pass\n"


def test_node_of_another_file_raises_value_error(edit):
    with pytest.raises(ValueError, match="not a node of"):
        edit("x\n").replace_expression(edit("x\n").expr("x"), "y")
