"""The precedence of an expression, and the precedence that its position requires."""

import ast
import re
from enum import IntEnum

from tfmigrate.source.lexical import strip_strings
from tfmigrate.source.parsed import parse


class Precedence(IntEnum):
    GENERATOR = 0
    NAMED = 1
    YIELD = 2
    TUPLE = 3
    CONDITIONAL = 4
    OR = 5
    AND = 6
    NOT = 7
    COMPARISON = 8
    BIT_OR = 9
    BIT_XOR = 10
    BIT_AND = 11
    SHIFT = 12
    SUM = 13
    PRODUCT = 14
    SIGN = 15
    POWER = 16
    AWAIT = 17
    INTEGER = 18  # `1.real` does not parse
    ATOM = 19


_KINDS: dict[Precedence, list[type]] = {
    Precedence.GENERATOR: [ast.GeneratorExp],
    Precedence.NAMED: [ast.NamedExpr],
    Precedence.YIELD: [ast.Yield, ast.YieldFrom],
    Precedence.TUPLE: [ast.Tuple],
    Precedence.CONDITIONAL: [ast.IfExp, ast.Lambda],
    Precedence.OR: [ast.Or],
    Precedence.AND: [ast.And],
    Precedence.NOT: [ast.Not],
    Precedence.COMPARISON: [ast.Compare],
    Precedence.BIT_OR: [ast.BitOr],
    Precedence.BIT_XOR: [ast.BitXor],
    Precedence.BIT_AND: [ast.BitAnd],
    Precedence.SHIFT: [ast.LShift, ast.RShift],
    Precedence.SUM: [ast.Add, ast.Sub],
    Precedence.PRODUCT: [ast.Mult, ast.MatMult, ast.Div, ast.FloorDiv, ast.Mod],
    Precedence.SIGN: [ast.UAdd, ast.USub, ast.Invert],
    Precedence.POWER: [ast.Pow],
    Precedence.AWAIT: [ast.Await],
}
_PRECEDENCES = {kind: precedence for precedence, kinds in _KINDS.items() for kind in kinds}


def get_node_precedence(node: ast.AST) -> Precedence:
    if isinstance(node, ast.Constant) and type(node.value) is int:
        return Precedence.INTEGER
    return _PRECEDENCES.get(type(getattr(node, "op", node)), Precedence.ATOM)


def get_text_precedence(text: str) -> Precedence:
    """Return the precedence of `text`. Text that is no expression, such as a slice or `*args`, counts as an atom."""
    if text.replace(".", "_").isidentifier() and text != "yield" and text[0] != ".":
        return Precedence.ATOM
    try:
        statement = parse(f"(\n{text}\n)").body[0]
    except SyntaxError:
        return Precedence.ATOM
    assert isinstance(statement, ast.Expr)
    return Precedence.ATOM if _is_enclosed(text) else get_node_precedence(statement.value)


def get_required_precedence(node: ast.expr, parent: ast.AST | None) -> Precedence:
    """Return the lowest precedence that can replace `node` without parentheses."""
    match parent:
        case ast.BinOp(op=ast.Pow()):
            return Precedence.AWAIT if node is parent.left else Precedence.SIGN
        case ast.BinOp():
            return Precedence(get_node_precedence(parent) + (node is parent.right))
        case ast.BoolOp() | ast.Compare() | ast.Await():
            return Precedence(get_node_precedence(parent) + 1)
        case ast.UnaryOp():
            return get_node_precedence(parent)
        case ast.Attribute():
            return Precedence.ATOM
        case ast.Call(func=head) | ast.Subscript(value=head) if node is head:
            return Precedence.INTEGER
        case ast.IfExp() if node is not parent.orelse:
            return Precedence.OR
        case ast.comprehension() if node is parent.target:
            return Precedence.TUPLE
        case ast.comprehension() | ast.FormattedValue() | ast.Interpolation():
            return Precedence.OR
        case ast.Starred():
            return Precedence.BIT_OR
        case ast.Dict() if (None, node) in zip(parent.keys, parent.values, strict=True):
            return Precedence.BIT_OR
        case ast.Expr() | ast.Assign() | ast.AugAssign():
            return Precedence.YIELD
        case ast.Return() | ast.For() | ast.AsyncFor() | ast.Subscript() | ast.Yield():
            return Precedence.TUPLE
    return Precedence.CONDITIONAL


def has_unbracketed_newline(text: str) -> bool:
    """Return whether `text` has a line break that is valid only inside enclosing brackets."""
    return "\n" in text and "\n" in _strip_bracket_contents(text).replace("\\\n", "")


def _is_enclosed(text: str) -> bool:
    return _strip_bracket_contents(text).strip() == "()"


def _strip_bracket_contents(text: str) -> str:
    """Return `text` with the contents of its strings and brackets removed."""
    tokens = []
    depth = 0
    for token in re.split(r"([][(){}])", strip_strings(text)):
        depth -= token in (")", "]", "}")
        if depth == 0:
            tokens.append(token)
        depth += token in ("(", "[", "{")
    return "".join(tokens)
