"""Masks the IPython syntax in a notebook cell as plain Python, line for line, and restores it."""

import ast
import re
import textwrap
from collections.abc import Iterator

from tfmigrate.source.lexical import CELL_MARK, find_comments, get_indentation, split_code_lines, strip_strings

_PYTHON_CELL = re.compile(r"%%(time|timeit|capture|prun|debug)\b")
_TIMED = re.compile(
    r"(?P<target>[\w.,\s]+=\s*)?(?P<magic>%(?:time|timeit|prun)\s+(?:-[nrpl]\s*\d+\s+|-[oqtc]\s+)*)(?P<code>\S.*)",
    re.DOTALL,
)
_OPAQUE = re.compile(
    r"(?P<target>[\w.,\s]+=\s*)?(?P<magic>[%!].*)"
    r"|\?.*|[\w.*]+\?\??\s*"
    r"|(?:cat|cd|conda|cp|ls|mkdir|mv|pip|rm) +(?:[\w~/'\"]|\.\.|-\w)[^=(]*(?:==\S*)?"
    r"|from __future__ import [^(]*",  # IPython allows it in any cell, and `compile` only at the top
    re.DOTALL,
)
_TEXT_MARK = "#<tfmigrate:text>"
_TIMED_MARK = "#<tfmigrate:timed>"
_MASKED_CALL = re.compile(r"""__magic__\(('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")\s*\)""")
_MASKED_TIMED = re.compile(rf"(?: {{2}})?{_TIMED_MARK}(?P<indent>\d+)(?P<assigned>=?)(?P<magic>.*)\|$")


def mask_magics(source: str) -> str | None:
    """Return `source` as plain Python, or None for a cell that is not Python, such as one under `%%bash`."""
    is_indented = all(line[:1].isspace() for line in source.split("\n") if line)  # which IPython allows
    lines = (textwrap.dedent(source) if is_indented else source).split("\n")
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    head = []
    if lines[first].startswith("%%"):
        if not _PYTHON_CELL.match(lines[first]):
            return None
        head = [f"{CELL_MARK}|{line}" for line in lines[: first + 1]]
    # libcst would take an indented line here for the end of a block in the cell before.
    while len(head) < len(lines) and lines[len(head)].strip()[:1] in ("", "#"):
        line = lines[len(head)]
        head.append(_TEXT_MARK + line if line[:1].isspace() else line)
    body = _iter_logical_lines("\n".join(lines[len(head) :])) if len(head) < len(lines) else ()
    return "\n".join([*head, *map(_mask_line, body)])


def unmask_magics(text: str) -> str:
    lines = [line for masked in _iter_logical_lines(text) for line in _unmask_line(masked)]
    if lines and _PYTHON_CELL.match(lines[-1]):
        lines.append("pass")  # a cell magic rejects an empty body
    return "\n".join(lines)


def _iter_logical_lines(text: str) -> Iterator[str]:
    pending: list[str] = []
    depth = 0
    for line in split_code_lines(text):
        pending.append(line)
        code = strip_strings(line)
        if not _OPAQUE.fullmatch(pending[0].lstrip()):
            depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
        if depth <= 0 and not code.endswith("\\"):
            yield "\n".join(pending)
            pending, depth = [], 0
    if pending:
        yield "\n".join(pending)


def _mask_line(line: str) -> str:
    indent = get_indentation(line)
    code = line[len(indent) :]
    if timed := _TIMED.fullmatch(code):
        target = timed["target"] or ""
        return f"{indent}{target}{timed['code']}  {_TIMED_MARK}{len(indent)}{'=' * bool(target)}{timed['magic']}|"
    if opaque := _OPAQUE.fullmatch(code):
        target = opaque["target"] or ""
        return f"{indent}{target}__magic__({code[len(target) :]!r}" + "\n" * code.count("\n") + ")"
    return line


def _unmask_line(line: str) -> list[str]:
    timed = _MASKED_TIMED.search(line)
    if not timed:
        line = line.lstrip() if _TEXT_MARK in line else line
        line = line.removeprefix(f"{CELL_MARK}|").removeprefix(_TEXT_MARK)
        return [_MASKED_CALL.sub(lambda call: ast.literal_eval(call[1]), line)]
    indent = get_indentation(line)
    code = line[len(indent) : timed.start()]
    if not strip_strings(code).strip():  # the timed statement was removed
        return [indent + code] if code else []
    if len(indent) > int(timed["indent"]):  # inside a function, the magic would hide its assignments
        return [indent + code]
    comments = []
    if "\n" in code.replace("\\\n", ""):  # a line magic takes one line
        comments = [indent + comment[0] for comment in find_comments(code)]
        code = ast.unparse(ast.parse(code))
    target = re.match(r"[\w.,\s]+=\s*" if timed["assigned"] else "", code)
    offset = target.end() if target else 0
    return [*comments, indent + code[:offset] + timed["magic"] + code[offset:]]
