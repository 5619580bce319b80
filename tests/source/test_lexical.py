import io
import tokenize

import pytest

from tfmigrate.source.lexical import find_comments, split_code_lines, strip_strings


@pytest.mark.parametrize(
    "literal",
    [
        'f"{d["#k"]}"',
        't"{d["#k"]}"',
        'Rf"\\{d["#k"]}"',
        "fR'{d['#(']:#x}'",
        'f"{f"{d["#"]}#"}"',
        'f"{{#}}"',
        'f"é{x  # field\n}#"',
        'f"""#{x  # first\n + y  # second\n}\n#"""',
        '"{#"',
        'rb"{"',
    ],
)
def test_comments_and_strings_agree_with_tokenize(literal):
    text = f"x = ({literal} if'#'else 0)  # trailing\ny = 1\n"
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    expected = [token.string for token in tokens if token.type == tokenize.COMMENT]
    assert [match[0] for match in find_comments(text)] == expected
    assert strip_strings(text).endswith('"" if""else 0)  \ny = 1\n')
    assert split_code_lines(text)[1:] == ["y = 1", ""]


@pytest.mark.parametrize("code", ["print 010, `x`, ur'#'", "!echo it's", '!tar f"{"', "!echo f'{$x"])
def test_comment_after_invalid_python_3_is_found(code):
    assert [match[0] for match in find_comments(f"{code}\n# comment\n")] == ["# comment"]
