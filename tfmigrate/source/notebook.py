"""A Jupyter notebook as one Python text, in which a comment line opens each cell."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tfmigrate.source import magics
from tfmigrate.source.lexical import CELL_MARK

_CELL_HEADER = re.compile(rf"^{CELL_MARK}(\d+)\n", re.MULTILINE)
_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()
_PYTHON3_METADATA = {
    "kernelspec": {"display_name": "Python 3", "name": "python3"},
    "language_info": {"codemirror_mode": {"version": 3}, "pygments_lexer": "ipython3", "version": "3"},
}

type _Span = tuple[int, int]


class CellLocation(NamedTuple):
    cell: int  # from 1, counting cells of every type
    line: int
    source_line: str


def decode_notebook(data: bytes) -> str:
    masked = {number: magics.mask_magics(source) for number, source in read_code_cells(data).items()}
    return "".join(f"{CELL_MARK}{number}\n{text}\n" for number, text in masked.items() if text is not None)


def encode_notebook(data: bytes, text: str) -> bytes:
    """Return `data` with the source of each changed cell and a Python 2 kernel replaced, and no other change."""
    old, new = _split_cells(decode_notebook(data)), _split_cells(text)
    if list(old) != list(new) or not text.startswith(CELL_MARK) and text:
        raise ValueError("the rewrite did not keep the notebook's cells")
    document = data.decode()
    root = dict(_iter_json_members(document, document.index("{")))
    source_key = "source" if "cells" in root else "input"
    replacements = {}
    for number, cell_start in enumerate(_find_cell_offsets(document, root), 1):
        if old.get(number) != new.get(number):
            start, end = dict(_iter_json_members(document, cell_start))[source_key]
            replacements[start, end] = _encode_cell_source(document[start:end], magics.unmask_magics(new[number]))
    if has_python2_kernel(data):
        replacements |= _replace_values(document, root["metadata"][0], _PYTHON3_METADATA)
    for (start, end), replacement in sorted(replacements.items(), reverse=True):
        document = document[:start] + replacement + document[end:]
    return document.encode()


def has_python2_kernel(data: bytes) -> bool:
    """Return whether the notebook last ran on Python 2 or, if no run is recorded, selects that kernel."""
    match json.loads(data):
        case {"metadata": {"language_info": {"version": str(version)}}} if version:
            return version.partition(".")[0] == "2"
        case {"metadata": {"kernelspec": {"name": str(name)}}}:
            return name.startswith("python2")
    return False


def locate_line(lines: list[str], line: int) -> CellLocation:
    """Return the cell and the line within it for `line` of the notebook's text."""
    for start in range(min(line, len(lines)), 0, -1):
        if header := _CELL_HEADER.match(lines[start - 1] + "\n"):
            line = max(line, start + 1)
            return CellLocation(int(header[1]), line - start, magics.unmask_magics(lines[line - 1]).partition("\n")[0])
    return CellLocation(0, line, "")


def read_code_cells(data: bytes) -> dict[int, str]:
    """Return the source of each Python cell by its number."""
    notebook = json.loads(data)
    try:
        if notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python").lower()[:6] != "python":
            return {}
        is_format_4 = "cells" in notebook
        worksheets = [notebook] if is_format_4 else notebook["worksheets"]
        cells = [cell for worksheet in worksheets for cell in worksheet["cells"]]
        sources = {
            number: "".join(cell["source"]) if is_format_4 else _join_input_lines(cell["input"])
            for number, cell in enumerate(cells, 1)
            if cell["cell_type"] == "code" and (is_format_4 or cell.get("language", "python") == "python")
        }
        return {number: source.replace("\r\n", "\n").replace("\r", "\n") for number, source in sources.items()}
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError("it is not a notebook of format 3 or 4") from error


def _join_input_lines(lines: str | list[str]) -> str:
    """Join the `input` of a cell in format 3, whose early writers stored lines without their line ends."""
    has_line_ends = isinstance(lines, str) or any(line.endswith(("\n", "\r")) for line in lines)
    return ("" if has_line_ends else "\n").join(lines)


def _find_cell_offsets(document: str, root: dict[str | int, _Span]) -> Iterator[int]:
    """Yield the offset of each cell in `document`. `root` has the spans of the top-level members."""
    worksheets = [root]
    if "cells" not in root:
        worksheets = [
            dict(_iter_json_members(document, start))
            for _, (start, _) in _iter_json_members(document, root["worksheets"][0])
        ]
    for worksheet in worksheets:
        yield from (start for _, (start, _) in _iter_json_members(document, worksheet["cells"][0]))


def _replace_values(document: str, start: int, values: dict[str, Any]) -> dict[_Span, str]:
    """Return new JSON by span for the nested keys of `values` that exist in the object at offset `start`."""
    replacements: dict[_Span, str] = {}
    for key, span in _iter_json_members(document, start):
        match values.get(str(key)):
            case None:
                pass
            case dict(nested_values):
                if document[span[0]] == "{":
                    replacements |= _replace_values(document, span[0], nested_values)
            case value:
                replacements[span] = json.dumps(value)
    return replacements


def _split_cells(text: str) -> dict[int, str]:
    _, *fragments = _CELL_HEADER.split(text)
    return {int(number): cell.removesuffix("\n") for number, cell in zip(fragments[::2], fragments[1::2], strict=True)}


def _iter_json_members(document: str, start: int) -> Iterator[tuple[str | int, _Span]]:
    """Yield the key or index, and the span, of each value in the JSON object or array at offset `start`."""

    def skip_separators(position: int) -> int:
        gap = _BETWEEN_VALUES.match(document, position)
        return gap.end() if gap else position

    position, index = skip_separators(start + 1), 0
    while document[position] not in "]}":
        key: str | int = index
        if document[start] == "{":
            key, position = _DECODER.raw_decode(document, position)
            position = skip_separators(position)
        end = _DECODER.raw_decode(document, position)[1]
        yield key, (position, end)
        position, index = skip_separators(end), index + 1


def _encode_cell_source(old: str, source: str) -> str:
    """Return `source` as JSON, with the layout and escapes of `old`."""
    if "\r\n" in "".join(json.loads(old)):
        source = source.replace("\n", "\r\n")
    spans = [span for _, span in _iter_json_members(old, 0)] if old.startswith("[") else None
    if not spans:
        return json.dumps(source if spans is None else [source], ensure_ascii=old.isascii())
    encoded_lines = {json.loads(old[start:end]): old[start:end] for start, end in spans}
    lines = [
        encoded_lines.get(line) or json.dumps(line, ensure_ascii=old.isascii())
        for line in re.findall(r".*\n|.+", source)
    ]
    opening, closing = old[: spans[0][0]], old[spans[-1][1] :]
    separator = old[spans[0][1] : spans[1][0]] if len(spans) > 1 else "," + opening[1:]
    return opening + separator.join(lines) + closing if lines else "[]"
