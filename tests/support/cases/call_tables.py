"""Reads the call tables in tests/support/calls. It must run on Python 3.7.

Each line of a table is TF1 code: statements separated by `; `, the last of which is the expression to compare. `x` is
an `Inputs`. A line that ends in `# refused` must be reported instead of rewritten.
"""

from pathlib import Path

TABLE_DIRECTORY = Path(__file__).resolve().parents[1] / "calls"
REFUSED = "  # refused"
_HEADER = "import functools\nimport numpy as np\nimport tensorflow as tf\nimport tensorflow.contrib.slim as slim\n"


def read_calls(path):
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


def generate_module(calls):
    """Return the source of a module that defines `call_0(x)`, `call_1(x)` and so on."""
    functions = []
    for index, call in enumerate(calls):
        *statements, result = call.split("; ")
        functions.append("\n    ".join([f"def call_{index}(x):", *statements, f"return {result}"]))
    return _HEADER + "\n\n".join(functions) + "\n"
