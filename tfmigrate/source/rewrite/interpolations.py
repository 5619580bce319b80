"""Replaces the expression in a field of an f-string or t-string."""

import ast

import libcst as cst

from tfmigrate.source.lexical import replace_strings_and_comments
from tfmigrate.source.rewrite.cst_mapping import FieldPath, get_descendant
from tfmigrate.source.rewrite.nodes import Spliced, render_cst

type Field = cst.FormattedStringExpression | cst.TemplatedStringExpression
type Literal = cst.FormattedString | cst.TemplatedString


def get_literal(string: cst.CSTNode, field_path: FieldPath) -> Literal:
    """Return the literal in the concatenation `string` that contains the field at `field_path`."""
    literal: Literal = get_descendant(string, field_path[: field_path.index("parts")])
    return literal


def replace_field_expression(text: str, literal: Literal, field: Field) -> cst.CSTNode:
    """Return `field`, which is part of `literal`, with `text` as its expression."""
    quote = literal.end
    old_text = render_cst(field.expression)
    if text == old_text:
        return field
    # Migrated code may run on Python 3.10, where a field cannot hold `quote` or, in single quotes, a line break.
    if isinstance(field, cst.FormattedStringExpression):
        if "\n" in text and "\n" not in old_text and len(quote) == 1:
            text = f"({ast.unparse(ast.parse(f'({text})'))})"
        if quote not in old_text:
            text = replace_strings_and_comments(text, lambda token: _avoid_quote(token, quote))
    new = field.with_changes(expression=cst.FormattedStringText(" " * text.startswith("{") + text), equal=None)
    if not field.equal:
        return new
    # `{x=}` prints its own source, which must stay what it was.
    shown = [field.whitespace_before_expression, field.expression, field.whitespace_after_expression, field.equal]
    label = _escape_text(render_cst(Spliced(shown)), literal)
    conversion = field.conversion or (None if field.format_spec else "r")
    return Spliced([cst.FormattedStringText(label), new.with_changes(conversion=conversion)])


def _escape_text(text: str, literal: Literal) -> str:
    """Return the source that gives `text` when it is placed inside `literal`."""
    escapes = {"\\": "\\\\", "\n": "\\n", literal.end[0]: "\\" + literal.end[0]}
    if "r" in literal.prefix and any(character in text for character in escapes):
        return f"{{{text!r}}}"  # a raw literal has no escapes
    return text.translate(str.maketrans(escapes | {"{": "{{", "}": "}}"}))


def _avoid_quote(token: str, quote: str) -> str:
    """Return the string literal `token` delimited by the other quote character, if that keeps its value."""
    other_quote = "'" if quote[0] == '"' else '"'
    if not token.startswith(quote) or other_quote in token or quote[0] in token.strip(quote[0]) or "\\" in token:
        return token
    return token.replace(quote[0], other_quote)
