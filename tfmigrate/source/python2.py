"""Converts Python 2 text to Python 3 with fissix."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from tfmigrate.source.lexical import get_indentation, split_code_lines

# The fixers that keep a program's behaviour; the rest of fissix's are matters of style.
_FIXERS = """apply basestring dict except exec execfile filter funcattrs getcwdu has_key imports imports2 input
intern itertools itertools_imports long map metaclass methodattrs ne next nonzero numliterals paren raise
raw_input reduce reload renames repr standarderror sys_exc throw tuple_params types unicode urllib xrange xreadlines
zip"""


def has_future(text: str, feature: str) -> bool:
    imports = re.finditer(
        r"""(?:^|^__magic__\(')from __future__ import (\([^)]*|(?:\\\n|[^\n#])*)""", text, re.MULTILINE
    )
    return any(feature in match[1] for match in imports)


def convert_to_python3(text: str, path: Path) -> str | None:
    """Return `text` converted to Python 3, or None if it is not valid Python 2."""
    from fissix.pgen2.parse import ParseError
    from fissix.pgen2.tokenize import TokenError

    lines = split_code_lines(text)
    indents = "".join(get_indentation(line)[:1] for line in lines if line.strip())
    if "\t" in indents and (" " in indents or any(" \t" in get_indentation(line) for line in lines)):
        lines = [get_indentation(line).expandtabs(8) + line.lstrip(" \t") for line in lines]
    if lines[0].startswith("#!"):
        lines[0] = re.sub(r"python2[.\d]*", "python3", lines[0])
    tool = _create_refactoring_tool(has_future(text, "print_function"), _is_in_library(path))
    try:
        return str(tool.refactor_string("\n".join(lines) + "\n", str(path))).removesuffix("\n")
    except ParseError, TokenError, IndentationError:
        return None


def _is_in_library(path: Path) -> bool:
    """Return whether `path` is in a package without scripts. Next to a script, `from . import sibling` would fail."""
    directory = path.parent
    return (directory / "__init__.py").is_file() and not any(
        b"__main__" in sibling.read_bytes() for sibling in directory.glob("*.py") if sibling.is_file()
    )


@cache
def _create_refactoring_tool(print_function: bool, relative_imports: bool) -> Any:
    from fissix.refactor import RefactoringTool

    names = _FIXERS.split() + ["import"] * relative_imports
    modules = [*(f"fissix.fixes.fix_{name}" for name in names), "tfmigrate.source.fix_print"]
    return RefactoringTool(modules, {"print_function": print_function})
