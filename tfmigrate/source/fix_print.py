"""Replaces fissix's `print` fixer, which turns `print(a + b)` into `print((a + b))`. fissix loads it by name."""

from typing import Any

from fissix.fixes import fix_print
from fissix.pygram import python_symbols as symbols


class FixPrint(fix_print.FixPrint):  # type: ignore[misc]  # fissix has no annotations
    def transform(self, node: Any, results: dict[str, Any]) -> Any:
        match [] if "bare" in results else node.children[1:]:
            case [operand] if operand.type == symbols.atom and operand.children[0].value == "(":
                if operand.children[1].type not in (symbols.testlist_gexp, symbols.yield_expr):
                    return None  # one parenthesized value, which prints the same as a call
        return super().transform(node, results)
