import ast
import textwrap

import numpy as np
import pytest

from tfmigrate.source.file import Unreadable
from tfmigrate.support import python2

HEAD = "print 'two'\n"


def get_last_line(editor):
    return editor.file.text.rstrip().split("\n")[-1].strip()


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("n = 2\nx = len(a) / n", "x = len(a) // n"),
        (
            "for i in xrange(3): x = (i + 1) * 2 / (a.shape[0] - 1)",
            "for i in range(3): x = (i + 1) * 2 // (a.shape[0] - 1)",
        ),
        ("n = 9\nn /= 2", "n //= 2"),
        ("x = a / 2.0", "x = a / 2.0"),
        ("total = 0.0\ntotal += a\nx = total / b", "x = total / b"),
        ("x = a / np.sqrt(b)", "x = a / np.sqrt(b)"),
        ("total = 0\ntotal += a\nx = total / 2", "x = classic_div(total, 2)"),
        ("n = 2\ndef f(n): return 1 / n", "def f(n): return classic_div(1, n)"),
        ("n = 2\ndef f():\n  global n\n  n = 0.5\nx = 1 / n", "x = classic_div(1, n)"),
        ("x = tf.shape(a)[0] / 2", "x = classic_div(tf.shape(a)[0], 2)"),
        ("x = 2 ** -1 / 2", "x = classic_div(2 ** -1, 2)"),
        ("a.b /= c / d", "a.b = classic_idiv(a.b, classic_div(c, d))"),
    ],
)
def test_classic_division_semantics_are_preserved(edit, code, expected):
    assert get_last_line(edit(HEAD + code)) == expected


def test_true_division_is_unchanged(edit):
    assert (
        get_last_line(edit("from __future__ import (absolute_import,\n  division)\n" + HEAD + "x = 1 / a"))
        == "x = 1 / a"
    )


def test_converted_program_matches_python_2_output(edit, capsys):
    source = textwrap.dedent("""\
        def half(value):
                result = value / 2
        \treturn result
        order = range(3)
        order.reverse()
        sizes, keys = {0: 7, 1: 7}, [0, 1]
        sizes[keys.pop()] /= half(4)
        print order, half(7), half(7.0),
        print sorted(sizes.iteritems()), round(2.5), map(half, [1])[0], 010
        """)
    text = edit(source).file.text.replace("tf2_support", python2.__name__)
    exec(text, {})
    assert capsys.readouterr().out == "[2, 1, 0] 3 3.5 [(0, 7), (1, 3)] 3.0 0 8\n"


def test_exception_variable_remains_bound_after_clause(edit, capsys):
    source = textwrap.dedent("""\
        def retry():
            for e_ in range(2):
                try:
                    {}["k"]
                except KeyError, e: pass  # checked below
            return e.args
        try:
            int("x")
        except ValueError, e:
            print(type(e).__name__)
        print(retry())
        """)
    text = edit(source).file.text
    assert "except ValueError as e:" in text and "# checked below" in text
    exec(text, {})
    assert capsys.readouterr().out == "ValueError\n('k',)\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("print('%d' % a.b)", "print('%d' % a.b)"),
        ("print (f(a, b))", "print (f(a, b))"),
        ("print(a, b)", "print((a, b))"),
        ("print (a) + b", "print((a) + b)"),
        ("print [a]", "print([a])"),
        ("print", "print()"),
    ],
)
def test_print_parentheses_are_added_only_if_required(edit, code, expected):
    assert get_last_line(edit(HEAD + code)) == expected


def test_classic_division_of_arrays_and_tensors():
    import tensorflow as tf

    assert python2.classic_div(np.array([7, -7]), 2).tolist() == [3, -4]
    assert python2.classic_div(7, np.float32(2)) == 3.5
    assert python2.classic_div(tf.constant(7), 2).numpy() == 3
    assert python2.classic_div(tf.constant(7.0), 2).numpy() == 3.5
    array = np.array([7.0])
    assert python2.classic_idiv(array, 2) is array
    assert array[0] == 3.5


@pytest.mark.parametrize(("number", "digits", "expected"), [(0.5, 0, 1), (-2.5, 0, -3), (2.675, 2, 2.67), (25, -1, 30)])
def test_classic_round(number, digits, expected):
    assert python2.classic_round(number, digits) == expected


def test_finding_location_refers_to_original_source(edit):
    file = edit("import tensorflow as tf\nx = a / b\nprint 'log', tf.log(x)\n").file
    assert file.is_python2
    finding = file.create_finding(file.find_nodes(ast.Attribute)[-1], "TFM601", "message")
    assert finding.line == 3
    assert finding.source_line[finding.column - 1 : finding.end_column - 1] == "tf.log"


def test_invalid_python_3_is_not_parsed_as_python_2(edit):
    with pytest.raises(Unreadable, match="cannot parse"):
        edit("x = f'{1 / 2}'\nprint x\n")


def test_ambiguous_file_is_python_3(edit):
    file = edit("x = 7 / 2\n").file
    assert (file.is_python2, file.text) == (False, "x = 7 / 2\n")


@pytest.mark.parametrize(
    ("head", "clause", "body", "expected"),
    [
        ("", "ValueError, e", "pass", "ValueError as e"),
        ("for e in epochs: pass", "ValueError, e", "pass", "ValueError as e"),
        ("from ops import *", "ValueError, reason", "log(reason)", "ValueError as reason"),
        ("", "ValueError, reason", "pass", "ValueError as reason"),
        ("", "(KeyError, ValueError), error", "log(error)", "(KeyError, ValueError) as error"),
        ("", "Exception, E", "log(E)", "Exception as E"),
        ("import errno", "IOError, (errno, msg)", "log(msg)", "IOError as "),
    ],
)
def test_except_with_a_comma_and_a_variable_is_python_2(edit, head, clause, body, expected):
    file = edit(f"{head}\ntry:\n    x = 7 / 2\nexcept {clause}:\n    {body}\n").file
    assert file.is_python2
    assert f"    x = 7 // 2\nexcept {expected}" in file.text


@pytest.mark.parametrize(
    ("head", "clause"),
    [
        ("", "KeyError, ValueError"),
        ("", "A, B"),
        ("", "KeyError, tf.errors.OutOfRangeError"),
        ("", "KeyError, ValueError, e"),
        ("", "(KeyError, e)"),
        ("", "((KeyError), e)"),
        ("", "(KeyError, OSError), (ValueError, TypeError)"),
        ("class failure(Exception): pass", "KeyError, failure"),
        ("from socket import error", "KeyError, error"),
        ("from socket import *", "KeyError, timeout"),
        ("retryable = (OSError, EOFError)", "KeyError, retryable"),
        ("e: type = OSError", "KeyError, e"),
    ],
)
def test_except_with_several_types_is_python_3(edit, head, clause):
    text = f"{head}\ntry:\n    x = 7 / 2\nexcept {clause}:\n    pass\n"
    file = edit(text).file
    assert (file.is_python2, file.text) == (False, text)


@pytest.mark.parametrize(
    ("head", "python2"),
    [
        ("", True),
        ("from six.moves import xrange\n", False),
        ("xrange = range\n", False),
        ("def xrange(n): pass\n", False),
        ("from compat import *\n", False),
    ],
)
def test_undefined_xrange_implies_python_2(edit, head, python2):
    assert edit(head + "x = xrange(7 / 2)\n").file.is_python2 is python2


@pytest.mark.parametrize(("sibling", "expected"), [("", "from . import other"), ("'__main__'", "import other")])
def test_implicit_relative_import_is_converted_only_in_library(edit, tmp_path, sibling, expected):
    (tmp_path / "__init__.py").touch()
    (tmp_path / "other.py").write_text(sibling)
    assert get_last_line(edit(HEAD + "import other", tmp_path / "a.py")) == expected
