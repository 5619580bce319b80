"""Every `ast` node type of the running Python passes through the editor."""

import ast
import sys

import pytest

from tfmigrate.source.editor import Operand
from tfmigrate.source.lexical import find_comments

# Each `old` is a position where any expression is valid.
SAMPLES = [
    "x = old + old - old * old / old // old % old @ old ** old << old >> old | old ^ old & old",
    "x = -old, +old, ~old, not old, old and old and old or old",
    "x = old < old <= old > old >= old == old != old is old is not old in old not in old",
    "x = old if old else (y := old), lambda a=old, /, b=old, *c, d=old, **e: old",
    "x = [old, *old], {old, *old}, {old: old, **old}, (old,), (), None, ..., 1j, b'a' b'b'",
    "x = [old for a in old if old if old for b, *c in old], {old for a in old}, {old: old for a in old}",
    "old(old, *old, a=old, *old, **old)(old for a in old)",
    "x = old.a[old:old:old, old, ::old, *old][old][old:]",
    "x = y[old] = old.a, *z = old; old.a += old; y: old = old; z: old",
    "del x, old.a, (old[old], y)",
    "assert old, old",
    "import a.b as c, d; from ..e import (f as g, h); from i import *",
    "type X[T: old = old, *U = *old, **P = old] = old",
    "x = f'{old}{old!r:>{old}.{old}}' 'text' f'{old:{old:{old}}}{{}}'",
    'x = f"{old["#k"]} {f"{old}"} {old!r }"',
    'x = f"""{old  # in a field\n}\n# text {old}"""',
    "x = t'a{old}{old!s:{old}}'",
    "x = (t'{old}'  # between\n     rt'\\d{f'{old}'}' t'')",
    "if old:\n    old\nelif old: old\nelse:\n    if old: pass",
    "while old:\n    break\nelse:\n    old",
    "for old.a in old, *old:\n    continue\nelse:\n    old",
    "with old as old.a, old:\n    old\nwith (old as a, old as b,): old",
    "try:\n    raise old from old\nexcept old as e:\n    raise\nexcept:\n    old\nelse:\n    old\nfinally:\n    old",
    "try:\n    old\nexcept old.A, old.B:\n    old",
    "try:\n    old\nexcept* old as e:\n    old\nexcept* old.A, old.B:\n    old\nelse: old\nfinally: old",
    "@old\nclass A[T: (old, old)](old, *old, a=old, **old):\n    'docstring'\n    x = old",
    """\
@old
@old.a(old)
def f[T: old](a: old = old, /, b=old, *c: *old, d: old = old, e, **g: old) -> old:
    global x
    def inner():
        nonlocal a
        a = yield old
        yield
        yield from old
    return old, *old""",
    """\
@old
async def f[T]() -> old:
    async with old as a:  # comment
        async for b in old:
            await old
        else: old
    return [await old async for c in old]""",
    """\
match old, old:
    case 1 | -1 + 2j | 'a' 'b' | a.b | None | True if old:
        old
    case [a, *b] | (a, [*b]):
        old
    # comment
    case {'a': 1, b.c: _, **d} as e:
        old
    case A.B(a, b=C(), c=None) if old: old
    case _:
        old""",
]
if sys.version_info >= (3, 15):
    SAMPLES += [
        "lazy import a.b as c; lazy from d import e; old",
        "x = {**old for a in old}, [*old for a in old], {*old for a in old}, old(*old for a in old)",
        "match old:\n    case +1: old",
    ]

# `ast.parse` returns these only in other modes, or no longer at all.
UNREACHABLE_TYPES = {"Expression", "FunctionType", "Interactive", "TypeIgnore"}
UNREACHABLE_TYPES |= {"AugLoad", "AugStore", "ExtSlice", "Index", "Param", "Suite"}

parametrize_samples = pytest.mark.parametrize("text", [f"{sample}\n" for sample in SAMPLES], ids=range(len(SAMPLES)))


def dump_tree(text):
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Interpolation):
            node.str = ""  # the source text of the field, which depends on parentheses
    return ast.dump(tree)


def list_comments(text):
    return sorted(match[0] for match in find_comments(text))


def test_samples_cover_every_node_type_and_field():
    """Fails when a Python release adds a node type or a field: add a sample that uses it."""
    node_types = {value for value in vars(ast).values() if isinstance(value, type) and issubclass(value, ast.AST)}
    leaf_types = {kind for kind in node_types if not kind.__subclasses__() and kind.__name__ not in UNREACHABLE_TYPES}
    nodes = [node for sample in SAMPLES for node in ast.walk(ast.parse(sample))]
    assert {type(node) for node in nodes} == leaf_types
    fields = {(kind, name) for kind in leaf_types for name in kind._fields}
    used_fields = {(type(node), name) for node in nodes for name, value in ast.iter_fields(node) if value}
    assert {name for _, name in fields - used_fields} == {"kind", "type_comment", "type_ignores"}


@parametrize_samples
def test_every_expression_maps_to_its_own_source(edit, text):
    editor = edit(text)
    for node in editor.file.find_nodes(ast.expr):
        parent = editor.file.get_parent(node)
        is_string_part = isinstance(parent, ast.JoinedStr | ast.TemplateStr)
        if not is_string_part and getattr(parent, "format_spec", None) is not node:
            expected = ast.unparse(ast.Subscript(ast.Name("x"), node))  # where a slice or `*a` is valid too
            assert dump_tree(f"x[{editor.render_node(node)}]") == dump_tree(expected)


@parametrize_samples
def test_renaming_changes_only_that_name(edit, text):
    editor = edit(text)
    names = [node for node in editor.file.find_nodes(ast.Name) if node.id == "old"]
    names.sort(key=lambda node: (node.lineno, node.col_offset))
    expected = text
    for index, node in enumerate(names):
        editor.replace_expression(node, f"new{index}")
        expected = expected.replace("old", f"new{index}", 1)
    if "!r }" in text:
        expected = expected.replace("!r }", "!r}")  # libcst drops this space from an edited line
    assert editor.render_module() == expected


@parametrize_samples
@pytest.mark.parametrize("replacement", ["a if b else c", "lambda: {1}", "{1} | a", "f(\n'a', \"b\")"])
def test_replacements_preserve_precedence(edit, text, replacement):
    editor = edit(text)
    for node in editor.file.find_nodes(ast.Name):
        if node.id == "old":
            editor.replace_expression(node, replacement)
    assert dump_tree(editor.render_module()) == dump_tree(text.replace("old", f"({replacement})"))
    assert list_comments(editor.render_module()) == list_comments(text)


@parametrize_samples
def test_every_statement_can_be_moved(edit, text):
    editor = edit(text)
    for statement in reversed(editor.file.find_nodes(ast.stmt)):
        editor.insert_after(statement, editor.render_node(statement))
        editor.remove_statement(statement, comments=False)
    assert dump_tree(editor.render_module()) == dump_tree(text)
    assert list_comments(editor.render_module()) == list_comments(text)


@pytest.mark.parametrize("literal", ['f"{old["k"]=}"', 'rf"{old["k"] = }"', "f'{old[\n'k']=:>4}'"])
def test_self_documenting_field_prints_original_source(edit, literal):
    editor = edit(literal)
    editor.replace_expression(editor.expr("old"), Operand(editor.expr("old")), ".copy()")
    assert ".copy()" in editor.render_module()
    assert eval(editor.render_module(), {"old": {"k": 1}}) == eval(literal, {"old": {"k": 1}})
