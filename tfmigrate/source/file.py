"""Reads a script or notebook into a `SourceFile`, and converts it if it is Python 2."""

from pathlib import Path

from tfmigrate.findings import Finding
from tfmigrate.source import encoding, notebook, python2, python_version
from tfmigrate.source.arithmetic import preserve_arithmetic
from tfmigrate.source.bindings import Bindings
from tfmigrate.source.editor import Editor
from tfmigrate.source.exception_variables import preserve_exception_variables
from tfmigrate.source.imports import update_imports
from tfmigrate.source.parsed import MAX_DEPTH, SourceFile, parse

__all__ = ["SourceFile", "Unreadable", "parse", "read_source", "source_from_bytes"]

MAX_CHARACTERS = 5_000_000


class Unreadable(Exception):
    """The file cannot be analysed; `finding` says why."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding

    def __str__(self) -> str:
        return f"{self.finding.path}:{self.finding.line}: {self.finding.message}"


def read_source(path: Path) -> SourceFile:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise _create_unreadable_error(path, f"cannot read this file: {error.strerror}") from error
    return source_from_bytes(path, data)


def source_from_bytes(path: Path, data: bytes) -> SourceFile:
    path = path.absolute()
    try:
        text = notebook.decode_notebook(data) if path.suffix == ".ipynb" else encoding.decode_source(data)
        if len(text) > MAX_CHARACTERS:
            raise _create_limit_error(path, f"this file has more than {MAX_CHARACTERS:,} characters of code")
        return _parse_source(path, data, text)
    except (RecursionError, MemoryError) as error:
        raise _create_limit_error(path, f"this file nests more than {MAX_DEPTH} levels deep") from error
    except (SyntaxError, ValueError, LookupError) as error:
        raise _create_unreadable_error(path, f"cannot read this file: {error}") from error


def _parse_source(path: Path, data: bytes, text: str) -> SourceFile:
    try:
        file = SourceFile(path, data, text)
    except SyntaxError as error:
        if error.msg.startswith("too many"):  # brackets or indents
            raise _create_limit_error(path, f"this file has {error.msg}") from error
        if converted := _convert_python2(path, data, text):
            return converted
        location = notebook.locate_line(text.split("\n"), error.lineno or 1)
        raise _create_unreadable_error(
            path, f"cannot parse this file: {error.msg}", location.line, location.cell
        ) from error
    if python_version.is_python2_source(file):
        return _convert_python2(path, data, text) or file
    return file


def _convert_python2(path: Path, data: bytes, text: str) -> SourceFile | None:
    converted = python2.convert_to_python3(text, path)
    if converted is None:
        return None
    try:
        file = SourceFile(path, data, converted)
    except SyntaxError:
        return None
    if python_version.has_python3_syntax(file):
        return None
    editor, bindings = Editor(file), Bindings(file)
    preserve_exception_variables(editor, bindings)
    preserve_arithmetic(editor, bindings, true_division=python2.has_future(text, "division"))
    return SourceFile(path, data, update_imports(file, editor.render_module())[0], python2_text=text)


def _create_unreadable_error(path: Path, message: str, line: int = 1, cell: int = 0) -> Unreadable:
    advice = "Repair the file or exclude it. It was left as it is."
    return Unreadable(Finding(path.absolute(), cell, line, 1, line, 1, "TFM901", message, advice))


def _create_limit_error(path: Path, message: str) -> Unreadable:
    return Unreadable(Finding(path, 0, 1, 1, 1, 1, "TFM902", message, "Split the code up, or exclude the file."))
