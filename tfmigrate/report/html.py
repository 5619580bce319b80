"""Builds self-contained HTML pages. Every string is escaped unless it is `Markup`."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

# The Content Security Policy prevents injected markup from running scripts or loading resources.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class Markup(str):
    """Text that is already HTML."""


Content = str | int | Iterable["Content"]


def render_content(content: Content) -> Markup:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str | int):
        return Markup(escape(str(content)))
    return Markup("".join(map(render_content, content)))


def render_tag(name: str, *content: Content, **attributes: str | float) -> Markup:
    """Render the element `name`. Underscores in `attributes` become hyphens, except a trailing one, as in `class_`."""
    attribute_text = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    return Markup(f"<{name}{attribute_text}>{render_content(content)}</{name}>")


def render_table(headings: Sequence[str], rows: Iterable[Sequence[Content]]) -> Markup:
    body = (
        render_tag(
            "tr",
            (
                render_tag("td", cell, class_="number") if isinstance(cell, int) else render_tag("td", cell)
                for cell in row
            ),
        )
        for row in rows
    )
    return render_tag(
        "table", render_tag("tr", (render_tag("th", heading) for heading in headings)), body, class_="list"
    )


def render_page(title: str, *body: Content) -> bytes:
    head = Markup(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    )
    style = Markup(Path(__file__).with_name("page.css").read_text(encoding="utf-8"))
    document = render_tag(
        "html",
        render_tag("head", head, render_tag("title", title), render_tag("style", style)),
        render_tag("body", render_tag("h1", title), body),
        lang="en",
    )
    return f"<!DOCTYPE html>\n{document}\n".encode(errors="backslashreplace")
