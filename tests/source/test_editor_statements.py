import pytest


def test_moved_statement_preserves_comments_and_strings(edit):
    editor = edit('if a:\n\tb = 1\n\n\t# why\n\tx = f("""one\n two""",\n\t\t3) + \\\n\t\t4  # tail\nz = 1\n')
    moved = editor.stmt("x =")
    assert editor.render_node(moved) == '# why\nx = f("""one\n two""",\n\t3) + \\\n\t4  # tail\n'
    editor.remove_statement(moved, comments=False)
    editor.insert_before(editor.stmt("z"), "def g():\n" + editor.indent_code(editor.render_node(moved)))
    assert editor.render_module() == (
        'if a:\n\tb = 1\n\n\ndef g():\n\t# why\n\tx = f("""one\n two""",\n\t\t3) + \\\n\t\t4  # tail\n\n\nz = 1\n'
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("if a:\n  # why\n  x = 1  # tail\n", "if a:\n  # why\n  # tail\n  pass\n"),
        ("a = 1\n\nx = 1\nb = 1\n", "a = 1\n\nb = 1\n"),
        ("a = 1\n\nx = 1\n\nb = 1\n", "a = 1\n\nb = 1\n"),
        ("def f():\n    x = 1\n\n    b = 1\n", "def f():\n    b = 1\n"),
        ("a = 1; x = 1; b = 1\n", "a = 1\nb = 1\n"),
        ("if a: x = 1\n", "if a:\n    pass\n"),
        ("#!/usr/bin/env python\nx = 1\nb = 1\n", "#!/usr/bin/env python\nb = 1\n"),
        ("x = 1\n", ""),
    ],
)
def test_remove_statement(edit, source, expected):
    editor = edit(source)
    editor.remove_statement(editor.stmt("x"))
    assert editor.render_module() == expected


def test_insertion_order_is_preserved_at_removed_statement(edit):
    editor = edit("for i in a: x = 1  # loop\n")
    statement = editor.stmt("x")
    editor.insert_after(statement, "c = 3\n")
    editor.insert_before(statement, "a = 1\n")
    editor.insert_before(statement, "b = 2\n")
    editor.remove_statement(statement)
    assert editor.render_module() == "for i in a:\n    a = 1\n    b = 2\n    # loop\n    c = 3\n"


def test_replaced_statement_does_not_duplicate_comments(edit):
    editor = edit("a = 0\n# lead\nx = 1  # tail\n# other\ny = 2  # end\n")
    editor.replace_statement(editor.stmt("x"), "x = 2\n")
    editor.replace_statement(editor.stmt("y"), "if a:\n" + editor.indent_code(editor.render_node(editor.stmt("y"))))
    assert editor.render_module() == "a = 0\n# lead\nx = 2  # tail\nif a:\n    # other\n    y = 2  # end\n"


def test_unwrapping_dedents_the_body_with_its_edits(edit):
    editor = edit(
        "a = 0\nwith s() as t:  # open\n    x = f(1,\n          2)\n    def g():\n        pass\n    # done\nb = 1\n"
    )
    editor.unwrap_with(editor.stmt("with"))
    editor.replace_expression(editor.expr("1"), "one")
    assert editor.render_module() == "a = 0\n# open\nx = f(one,\n      2)\ndef g():\n    pass\n# done\nb = 1\n"


def test_unwrap_subset_of_with_items(edit):
    editor = edit("with a as b, c, d: pass\n")
    statement = editor.stmt("with")
    editor.unwrap_with(statement, statement.items[2:])
    editor.unwrap_with(statement, statement.items[:1])
    assert editor.render_module() == "with c: pass\n"


def test_keep_branch_of_if(edit):
    editor = edit("if a:\n    x = 1\nelif b:\n    x = 2\nelse:  # rest\n    x = 3\n")
    editor.keep_branch(editor.stmt("if a"), editor.stmt("if a").orelse)
    assert editor.render_module() == "if b:\n    x = 2\nelse:  # rest\n    x = 3\n"


def test_keep_branch_of_try(edit):
    editor = edit("try:\n    import a\nexcept ImportError:  # old\n    a = None\nelse:\n    b = 1\n")
    statement = editor.stmt("try")
    editor.keep_branch(statement, statement.body + statement.orelse)
    assert editor.render_module() == "# old\nimport a\nb = 1\n"


def test_insert_before_elif_creates_else_block(edit):
    editor = edit("if a:\n  x = 1\nelif b:\n  x = 2\n")
    editor.insert_before(editor.stmt("if b"), "b = f()\n")
    assert editor.render_module() == "if a:\n  x = 1\nelse:\n  b = f()\n  if b:\n    x = 2\n"


def test_new_definitions_get_blank_lines(edit):
    editor = edit("class A:\n  x = 1\ny = 2\n")
    editor.append_to_class(editor.stmt("class"), "@d\ndef f(self):\n  pass\ndef g(self):\n  pass\n")
    editor.insert_after(editor.stmt("y"), "class B:\n  pass\nz = 3\n")
    assert editor.render_module() == (
        "class A:\n  x = 1\n\n  @d\n  def f(self):\n    pass\n\n  def g(self):\n    pass\n"
        "y = 2\n\n\nclass B:\n  pass\n\n\nz = 3\n"
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"if a:\r\n\tx = 1\r\n", b"if a:\r\n\tx = 1\r\n\tnew()\r\n"),
        (b"if a:\r  x = 1\r", b"if a:\r  x = 1\r  new()\r"),
        (b"a = 1\nx = 1\r\nb = 1\r\n", b"a = 1\nx = 1\r\nnew()\r\nb = 1\r\n"),
        (b"\xef\xbb\xbfx = '\xc3\xa9'", b"\xef\xbb\xbfx = '\xc3\xa9'\nnew()"),
        (b"# coding: latin-1\nx = '\xe9'\n", b"# coding: latin-1\nx = '\xe9'\nnew()\n"),
        (b"a = 1\n\x0c\nx = 1\n\x0cb = 1\n", b"a = 1\n\x0c\nx = 1\nnew()\n\x0cb = 1\n"),
        (b"x = 1\ntry: a\nexcept E : b\n  \n# end", b"x = 1\nnew()\ntry: a\nexcept E : b\n  \n# end"),
    ],
)
def test_encoding_newlines_and_indentation_are_preserved(edit, before, after):
    editor = edit(before)
    assert editor.written() == before
    editor.insert_after(editor.stmt("x"), "new()\n")
    assert editor.written() == after
