import json

import pytest

from tfmigrate.source.file import Unreadable
from tfmigrate.source.imports import update_imports


def create_notebook(*sources, indent=1, **metadata):
    cells = [{"cell_type": "markdown", "source": ["caf\u00e9 old"]}]
    for source in sources:
        cells.append({"outputs": [{"text": ["old"]}], "source": source.splitlines(True), "cell_type": "code"})
    return json.dumps({"metadata": metadata, "cells": cells, "nbformat": 4}, indent=indent)


def get_cell_sources(data):
    return ["".join(cell["source"]) for cell in json.loads(data)["cells"][1:]]


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\nx = old",
        "%%time\nx = old\n",
        "\n%%capture out\nx = old",
        "%time x = old  # how long",
        "%timeit -n 3 -r1 f(old)",
        "x = %time f(old)",
        "files = !ls (*\nx = old",
        "!echo it's \\\n  long\nx = old",
        "if x:\n    !ls\n    %time y = old",
        "f?\npip install a==1\nx = old",
        "x = ('%d'\n% old)\ns = '''\n%time\n'''",
        "  # indented\n    \nx = old",
        "x = 1\nfrom __future__ import division\nx = old",
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_only_the_edited_name_changes(edit, cell, indent):
    first = "for i in y:\n  pass"
    editor = edit(create_notebook(first, cell, "%%bash\nold", indent=indent), "a.ipynb")
    compile(editor.file.text, "a.ipynb", "exec")
    editor.replace_expression(editor.expr("old"), "new")
    assert editor.written().decode() == create_notebook(first, cell.replace("old", "new"), "%%bash\nold", indent=indent)


def test_statements_move_between_cells(edit):
    editor = edit(create_notebook("a = 0", "%%time\n# why\nx = 1", "%time y = 2", "z = 3"), "a.ipynb")
    body = ""
    for name in "xy":
        body += editor.render_node(editor.stmt(name))
        editor.remove_statement(editor.stmt(name), comments=False)
    editor.insert_before(editor.stmt("z"), "def f():\n" + editor.indent_code(body))
    editor.insert_after(editor.stmt("a"), "b = 0\n")
    moved = "def f():\n    # why\n    x = 1\n    y = 2\n\n\nz = 3"
    assert get_cell_sources(editor.written()) == ["a = 0\nb = 0", "%%time\npass", "", moved]


def test_time_magic_statement_stays_on_one_line(edit):
    editor = edit(create_notebook("%time x = old"), "a.ipynb")
    editor.replace_expression(editor.expr("old"), "f(\n1)")
    assert get_cell_sources(editor.written()) == ["%time x = f(1)"]


def test_import_is_inserted_inside_cell(edit):
    file = edit(create_notebook("%%time\nx = old"), "a.ipynb").file
    text, _ = update_imports(file, file.text.replace("old", "np.e"))
    assert get_cell_sources(file.with_text(text).encode_text()) == ["%%time\nimport numpy as np\nx = np.e"]


def test_finding_location_is_cell_relative(edit):
    editor = edit(create_notebook("a = 0", "%%time\n%time x = old"), "a.ipynb")
    finding = editor.file.create_finding(editor.expr("old"), "TFM601", "message")
    assert (finding.cell, finding.line, finding.end_line, finding.source_line) == (3, 2, 2, "%time x = old")
    assert (finding.column, finding.end_column) == (11, 14)


def test_python_2_notebook_is_converted(edit):
    editor = edit(create_notebook("%pylab", "print 7 / 2, old"), "a.ipynb")
    assert get_cell_sources(editor.file.encode_text()) == ["%pylab", "print(7 // 2, old)"]
    finding = editor.file.create_finding(editor.expr("old"), "TFM601", "message")
    assert (finding.cell, finding.line, finding.source_line) == (3, 1, "print 7 / 2, old")


PYTHON2_METADATA = {
    "kernelspec": {"display_name": "Python 2", "language": "python", "name": "python2"},
    "language_info": {"codemirror_mode": {"name": "ipython", "version": 2}, "version": "2.7.12"},
}


@pytest.mark.parametrize(
    ("metadata", "expected"),
    [
        (PYTHON2_METADATA, "x = 7 // 2"),
        ({"kernelspec": {"name": "python2"}}, "x = 7 // 2"),
        (
            {"kernelspec": {"name": "tf"}, "language_info": {"codemirror_mode": "ipython", "version": "2.7"}},
            "x = 7 // 2",
        ),
        ({"kernelspec": {"name": "python2"}, "language_info": {"version": "3.6.2"}}, "x = 7 / 2"),
        ({}, "x = 7 / 2"),
    ],
)
def test_metadata_selects_python_version_until_conversion(edit, metadata, expected):
    data = edit(create_notebook("x = 7 / 2", **metadata), "a.ipynb").file.encode_text()
    assert get_cell_sources(data) == [expected]
    assert not edit(data, "a.ipynb").file.is_python2


def test_conversion_selects_the_python_3_kernel(edit):
    data = edit(create_notebook("x = 1", **PYTHON2_METADATA), "a.ipynb").file.encode_text()
    assert data.decode() == create_notebook(
        "x = 1",
        kernelspec={"display_name": "Python 3", "language": "python", "name": "python3"},
        language_info={"codemirror_mode": {"name": "ipython", "version": 3}, "version": "3"},
    )


@pytest.mark.parametrize("code", ["print(f'{x}')", "print(x, end='')", "y = a @ b", "def f(*, a): pass"])
def test_python_3_syntax_overrides_the_metadata(edit, code):
    file = edit(create_notebook("x = 7 / 2", code, **PYTHON2_METADATA), "a.ipynb").file
    assert not file.is_python2
    assert get_cell_sources(file.encode_text()) == ["x = 7 / 2", code]


def create_format_3_notebook(last_input):
    worksheets = [
        {"cells": [{"cell_type": "heading", "source": ["old"]}, {"cell_type": "code", "input": ["a = 1"]}]},
        {"cells": [{"cell_type": "code", "input": last_input, "language": "python", "outputs": []}]},
    ]
    return json.dumps({"metadata": {"name": ""}, "nbformat": 3, "worksheets": worksheets}, indent=1)


@pytest.mark.parametrize(
    ("old_input", "expected_input"),
    [
        (["b = 2\n", "x = old"], ["b = 2\n", "x = new"]),
        (["b = 2", "x = old"], ["b = 2\n", "x = new"]),
        ("b = 2\nx = old", "b = 2\nx = new"),
    ],
)
def test_format_3_layout_is_preserved(edit, old_input, expected_input):
    editor = edit(create_format_3_notebook(old_input), "a.ipynb")
    finding = editor.file.create_finding(editor.expr("old"), "TFM601", "message")
    assert (finding.cell, finding.line) == (3, 2)
    editor.replace_expression(editor.expr("old"), "new")
    assert editor.written().decode() == create_format_3_notebook(expected_input)


def test_non_python_notebook_has_empty_tree(edit):
    assert edit(create_notebook("x <- 1 +", kernelspec={"language": "R"}), "a.ipynb").file.tree.body == []


@pytest.mark.parametrize(
    ("text", "cell"), [("{", 0), ("[]", 0), ('{"cells": [1]}', 0), (create_notebook("a", "b b"), 3)]
)
def test_invalid_notebook_is_a_finding(edit, text, cell):
    with pytest.raises(Unreadable) as raised:
        edit(text, "a.ipynb")
    assert (raised.value.finding.code, raised.value.finding.cell) == ("TFM901", cell)
