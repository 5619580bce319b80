"""Strings, comments and indentation in Python text that need not be a whole module.

The text may be a fragment, Python 2 or IPython, all of which `tokenize` rejects. So a regular expression finds comments
and plain strings, and `tokenize` reads each f-string and t-string, whose fields may hold any quote or a comment.
"""

import re
import tokenize
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

_COMMENT = re.compile(r"#[^\n]*")
_STRING_OR_COMMENT = re.compile(
    rf"{_COMMENT.pattern}"
    r'|"""(?:[^"\\]++|\\.|"(?!""))*+"""'
    r"|'''(?:[^'\\]++|\\.|'(?!''))*+'''"
    r'|"(?:[^"\\\n]++|\\.)*+"'
    r"|'(?:[^'\\\n]++|\\.)*+'"
    r"|\"|'",  # an unterminated string, or an f-string with a line break in a field
    re.DOTALL,
)
_INTERPOLATION_PREFIX = re.compile(r"\b(?:[ft]r?|r[ft])\Z", re.IGNORECASE)
_LINE = re.compile(r".*\n|.+")

# Opens each cell in the text of a notebook. No edit moves or drops such a line.
CELL_MARK = "#<tfmigrate:cell>"


class Span(NamedTuple):
    """A comment, or a string literal without its prefix."""

    start: int
    end: int
    comment_offsets: tuple[int, ...] = ()  # the comment's own, or those of the comments in the literal's fields


def find_strings_and_comments(text: str) -> Iterator[Span]:
    """Yield the comments and the outermost string literals of `text`, in order."""
    offset = 0
    while match := _STRING_OR_COMMENT.search(text, offset):
        start, offset = match.span()
        if text[start] == "#":
            yield Span(start, offset, (start,))
            continue
        prefix = _INTERPOLATION_PREFIX.search(text, max(start - 2, 0), start)
        if prefix and (span := _tokenize_interpolated_string(text, prefix)):
            yield span
            offset = span.end
        elif offset - start > 1:
            yield Span(start, offset)


def find_comments(text: str) -> Iterator[re.Match[str]]:
    spans = find_strings_and_comments(text) if "#" in text else ()
    return filter(None, (_COMMENT.match(text, offset) for span in spans for offset in span.comment_offsets))


def find_lost_comments(old: str, new: str) -> list[str]:
    """Return the comments of `old`, in order, that `new` does not have."""
    new_counts = Counter(match[0].rstrip() for match in find_comments(new))
    lost = []
    for match in find_comments(old):
        comment = match[0].rstrip()
        new_counts[comment] -= 1
        if new_counts[comment] < 0:
            lost.append(comment)
    return lost


def split_code_lines(text: str) -> list[str]:
    """Split `text` at the line ends outside strings, so that each line may be indented freely."""
    lines = [""]
    offset = 0
    multiline_strings = [span for span in find_strings_and_comments(text) if "\n" in text[span.start : span.end]]
    for span in [*multiline_strings, Span(len(text), len(text))]:
        first, *rest = text[offset : span.start].split("\n")
        lines[-1] += first
        lines += rest
        lines[-1] += text[span.start : span.end]
        offset = span.end
    return lines


def indent_lines(text: str, indent: str) -> str:
    return "\n".join(indent + line if line.strip() else line for line in split_code_lines(text))


def get_indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def strip_strings(text: str) -> str:
    """Return `text` with each comment dropped and each string emptied, which leaves only real brackets."""
    return replace_strings_and_comments(text, lambda token: "" if token[0] == "#" else '""')


def replace_strings_and_comments(text: str, get_replacement: Callable[[str], str]) -> str:
    fragments = []
    offset = 0
    for span in find_strings_and_comments(text):
        fragments += [text[offset : span.start], get_replacement(text[span.start : span.end])]
        offset = span.end
    return "".join(fragments) + text[offset:]


def _tokenize_interpolated_string(text: str, prefix: re.Match[str]) -> Span | None:
    """Return the span of the f-string or t-string that starts with `prefix`, or None if it is malformed."""
    line_offsets = []

    def iter_lines() -> Iterator[str]:
        for line in _LINE.finditer(text, prefix.start()):
            line_offsets.append(line.start())
            yield line[0]

    comment_offsets = []
    depth = 0
    with warnings.catch_warnings(action="ignore"), suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(iter_lines().__next__):
            depth += token.type in (tokenize.FSTRING_START, tokenize.TSTRING_START)
            depth -= token.type in (tokenize.FSTRING_END, tokenize.TSTRING_END)
            if token.type == tokenize.COMMENT:
                comment_offsets.append(line_offsets[token.start[0] - 1] + token.start[1])
            elif depth == 0:
                return Span(prefix.end(), line_offsets[token.end[0] - 1] + token.end[1], tuple(comment_offsets))
    return None
