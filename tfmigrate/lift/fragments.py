"""Code fragments, which refer to source nodes until an editor renders them as text."""

import ast
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.lift.syntax import iter_ancestors
from tfmigrate.source.file import SourceFile

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

EditorsByFile = Mapping[SourceFile, "Editor"]
LINE_LENGTH = 100


@dataclass(frozen=True)
class SourceFragment:
    """A source statement or expression, with replacement text for some of its nodes."""

    file: SourceFile
    node: ast.stmt | ast.expr
    overrides: frozenset[tuple[ast.AST, str]] = frozenset()
    instead_of_target: str | None = None  # such as "return ", for the `name = ` that begins an assignment
    last_argument: str = ""  # appended to the arguments of the statement's call
    rewritten: tuple[str | ast.expr, ...] = ()  # replaces the statement's code and keeps its comments


class Header(NamedTuple):
    keyword: str
    text: str | SourceFragment


class Line(NamedTuple):
    parts: tuple[str | SourceFragment, ...]
    headers: tuple[Header, ...] = ()


def create_line(*parts: str | SourceFragment) -> Line:
    return Line(parts)


def merge_lines(first: list[Line], second: list[Line]) -> list[Line] | None:
    """Merge the lines of two instances that took different branches, or return None if they conflict."""
    longer, shorter = sorted((first, second), key=len, reverse=True)
    shorter_by_shape = {_strip_overrides(line): line for line in shorter}
    if not shorter_by_shape.keys() <= set(map(_strip_overrides, longer)):
        return None
    result = []
    for line in longer:
        parts = list(line.parts)
        for index, (part, other) in enumerate(
            zip(parts, shorter_by_shape.get(_strip_overrides(line), line).parts, strict=True)
        ):
            if isinstance(part, SourceFragment) and isinstance(other, SourceFragment):
                overrides = part.overrides | other.overrides
                if len(dict(overrides)) < len(overrides):
                    return None
                parts[index] = replace(part, overrides=overrides)
        result.append(Line(tuple(parts), line.headers))
    return result


def _strip_overrides(line: Line) -> Line:
    return Line(
        tuple(replace(p, overrides=frozenset()) if isinstance(p, SourceFragment) else p for p in line.parts),
        line.headers,
    )


def join_with_commas(items: Iterable[tuple[str | SourceFragment, ...]]) -> list[str | SourceFragment]:
    return [part for index, item in enumerate(items) for part in (", " * bool(index), *item)]


def format_call(callee: str, arguments: list[str], prefix: str = "", suffix: str = "", brackets: str = "()") -> str:
    """Format a call on one line if it fits in `LINE_LENGTH`, and otherwise with its arguments on separate lines."""
    text = f"{prefix}{callee}{brackets[0]}{', '.join(arguments)}{brackets[1]}{suffix}"
    if len(text) <= LINE_LENGTH - 8 or not arguments:
        return text
    start, bracket, keyword = callee.partition("(")
    keyword_argument = f"{keyword}{brackets[0]}{', '.join(arguments)}{brackets[1]}"
    if bracket and keyword and suffix == ")" and len(keyword_argument) <= LINE_LENGTH - 12:
        return f"{prefix}{start}(\n\t{keyword_argument}\n)"
    lines = [", ".join(arguments)] if len(", ".join(arguments)) <= LINE_LENGTH - 12 else [f"{a}," for a in arguments]
    return "\n".join([f"{prefix}{callee}{brackets[0]}", *(f"\t{row}" for row in lines), f"{brackets[1]}{suffix}"])


class FragmentPrinter:
    def __init__(
        self,
        editors: EditorsByFile,
        wrapped_calls: Mapping[ast.Call, tuple[SourceFile, str]],
        print_assignments: Mapping[ast.Assign, SourceFile],
    ) -> None:
        self.editors, self.wrapped_calls, self.print_assignments = editors, wrapped_calls, print_assignments

    def render_block(self, file: SourceFile, lines: Iterable[Line]) -> str:
        indent, rendered_lines, open_headers = self.editors[file].indent_code, [], list[Header]()
        for parts, headers in lines:
            common_depth = next(
                (index for index, pair in enumerate(zip(open_headers, headers, strict=False)) if pair[0] != pair[1]),
                None,
            )
            common_depth = min(len(open_headers), len(headers)) if common_depth is None else common_depth
            pending = [
                (depth, self._render_header(file, header, open_headers[depth:][:1]))
                for depth, header in enumerate(headers)
            ]
            for depth, text in [
                *pending[common_depth:],
                (len(headers), "".join(self.render_fragment(file, part) for part in parts)),
            ]:
                for _ in range(depth):
                    text = indent(text)
                rendered_lines.append(text.rstrip("\n"))
            open_headers = list(headers)
        return "\n".join(rendered_lines)

    def _render_header(self, file: SourceFile, header: Header, previous: list[Header]) -> str:
        if header.keyword == "if not" and previous == [Header("if", header.text)]:
            return "else:"
        text = self.render_fragment(file, header.text)
        if header.keyword != "if not" or not isinstance(header.text, SourceFragment):
            return f"{header.keyword} {text}:"
        test = header.text.node
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return f"if {text.removeprefix('not').strip()}:"
        return f"if not {text}:" if isinstance(test, ast.Name | ast.Attribute) else f"if not ({text}):"

    def render_fragment(self, file: SourceFile, part: str | SourceFragment) -> str:
        if isinstance(part, str):
            return re.sub(r"(?<=\n)\t", self.editors[file].indent, part)
        editor, overrides = self.editors[part.file], dict(part.overrides)
        calls = [node for node in ast.walk(part.node) if isinstance(node, ast.Call) and node in self.wrapped_calls]
        for call in reversed(calls):
            overrides[call] = wrap_call(self.wrapped_calls[call][1], editor.render_node(call, overrides))
        for statement in (
            node for node in ast.walk(part.node) if isinstance(node, ast.Assign) and node in self.print_assignments
        ):
            overrides[statement] = _format_print(statement, editor, overrides)
        if part.rewritten:
            overrides[part.node] = "".join(
                p if isinstance(p, str) else editor.render_node(p, overrides) for p in part.rewritten
            )
        if part.last_argument and isinstance(statement_call := getattr(part.node, "value", None), ast.Call):
            call_text = editor.render_node(statement_call, overrides)
            overrides[statement_call] = f"{call_text[:-1].rstrip().removesuffix(',')}, {part.last_argument})"
        text = editor.render_node(part.node, overrides).rstrip("\n")
        if part.instead_of_target is not None:
            text = re.sub(r"^(?!#)\w+\s*=\s*", part.instead_of_target, text, count=1, flags=re.M)
        return text

    def wrap_residual_calls(self, moved_nodes: set[ast.AST]) -> None:
        """Wrap the calls that are outside `moved_nodes`, innermost first."""
        ancestors = {call: list(iter_ancestors(file, call)) for call, (file, _) in self.wrapped_calls.items()}
        for call in sorted(ancestors, key=lambda call: -len(ancestors[call])):
            if moved_nodes.isdisjoint(ancestors[call]):
                file, wrapper = self.wrapped_calls[call]
                self.editors[file].replace_expression(call, wrap_call(wrapper, self.editors[file].render_node(call)))
        for statement, file in self.print_assignments.items():
            if moved_nodes.isdisjoint(iter_ancestors(file, statement)):
                self.editors[file].replace_statement(statement, _format_print(statement, self.editors[file], {}))


def _format_print(statement: ast.Assign, editor: Editor, overrides: Mapping[ast.AST, str]) -> str:
    call = statement.value
    assert isinstance(call, ast.Call)
    input_expr, data, message = (
        get_call_argument(call, 0, "input_"),
        get_call_argument(call, 1, "data"),
        get_call_argument(call, 2, "message"),
    )
    assert input_expr is not None and isinstance(data, ast.List | ast.Tuple)
    arguments = [editor.render_node(item, overrides) for item in filter(None, [message, *data.elts])]
    if isinstance(message, ast.Constant):  # tf.print puts a space after it
        arguments[0] = re.sub(r" (['\"])$", r"\1", arguments[0])
    target, value = editor.render_node(statement.targets[0], overrides), editor.render_node(input_expr, overrides)
    return f"tf.print({', '.join(arguments)})" + f"\n{target} = {value}" * (target != value)


def wrap_call(wrapper: str, text: str) -> str:
    """Rewrite the `text` of a call `f(a, b)` as `wrapper(f, a, b)`."""
    call = ast.parse(source := f"({text})", mode="eval").body
    callee = ast.get_source_segment(source, call.func) if isinstance(call, ast.Call) else None
    if not (isinstance(call, ast.Call) and callee and text.startswith(callee)):
        return f"{wrapper}(lambda: {text})"
    arguments = text[len(callee) :].lstrip()[1:-1]
    if len(call.args) == 1 and isinstance(call.args[0], ast.GeneratorExp) and not call.keywords:
        arguments = f"[{arguments}]"
    separator = "" if not arguments.strip() else "," if arguments.startswith("\n") else ", "
    return f"{wrapper}({callee}{separator}{arguments})"
