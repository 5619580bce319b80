"""Renders a side-by-side diff of a file."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

from tfmigrate.report.html import Markup, render_tag
from tfmigrate.source import encoding, notebook

_CONTEXT_LINES = 3


def render_diff(path: Path, before: bytes, after: bytes) -> Markup:
    heading = (render_tag("th", class_="line") + render_tag("th", side) for side in ("before", "after"))
    return render_tag(
        "table",
        render_tag("tr", map(Markup, heading)),
        _render_rows(_number_lines(path, before), _number_lines(path, after)),
        class_="diff",
    )


def _number_lines(path: Path, data: bytes) -> list[tuple[str, str]]:
    """Return each line of `data` with its number, which in a notebook is CELL:LINE."""
    cells = notebook.read_code_cells(data) if path.suffix == ".ipynb" and data else {0: encoding.decode_source(data)}
    return [
        (f"{cell}:{number}" if cell else str(number), line)
        for cell, text in cells.items()
        if text
        for number, line in enumerate(text.removesuffix("\n").split("\n"), 1)
    ]


def _render_rows(old: list[tuple[str, str]], new: list[tuple[str, str]]) -> Iterator[Markup]:
    matcher = SequenceMatcher(None, [line for _, line in old], [line for _, line in new])
    for index, group in enumerate(matcher.get_grouped_opcodes(_CONTEXT_LINES)):
        if index:
            yield render_tag("tr", render_tag("th", "…", colspan=4))
        for change, old_start, old_end, start, end in group:
            kinds = ("", "") if change == "equal" else ("removed", "added")
            for pair in zip_longest(old[old_start:old_end], new[start:end]):
                yield render_tag("tr", map(_render_cells, pair, kinds, strict=False))


def _render_cells(numbered_line: tuple[str, str] | None, kind: str) -> list[Markup]:
    number, line = numbered_line or ("", "")
    return [
        render_tag("td", number, class_="line"),
        render_tag("td", line, class_=kind) if numbered_line and kind else render_tag("td", line),
    ]
