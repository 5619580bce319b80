"""Renders the page of `verify --html`: the verdict, and plots that overlay both runs."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tfmigrate.report.html import Markup, render_page, render_tag
from tfmigrate.verify import numbers, summary
from tfmigrate.verify.record import FINAL_STEP
from tfmigrate.verify.verdict import Verdict

Point = tuple[int, float, float]  # a step, the original's value and the migrated program's

_MAX_PLOTS = 24
_MAX_POINTS = 600
_LEFT, _TOP, _WIDTH, _HEIGHT = 62, 8, 290, 150


def render_verdict_page(script: str, verdict: Verdict) -> bytes:
    legend = render_tag(
        "p", render_tag("b", "▬ original", class_="original"), "  ", render_tag("b", "— migrated", class_="migrated")
    )
    sections = {
        "What each step returned": list(_iter_result_plots(verdict)),
        "Variables": list(_iter_variable_plots(verdict)),
    }
    return render_page(
        f"Verification of {script}",
        render_tag("p", summary.format_headline(verdict), class_=f"verdict {verdict.status}"),
        (render_tag("p", line, class_="muted") for line in summary.format_run_summary(verdict)),
        (
            (render_tag("h3", heading), render_tag("pre", "\n".join(lines)))
            for heading, lines in summary.iter_detail_sections(verdict)
        ),
        (
            (render_tag("h2", name), legend, render_tag("div", plots, class_="plots"))
            for name, plots in sections.items()
            if plots
        ),
    )


def _iter_result_plots(verdict: Verdict) -> Iterator[Markup]:
    curves: dict[str, list[Point]] = defaultdict(list)
    for step, index, old, new in numbers.iter_output_pairs(verdict.original, verdict.migrated):
        location = verdict.original.steps[step - 1].location
        if old.size:
            name = f"result {index + 1}" + (f" of {location.label}" if location else "")
            curves[name + " (mean of a sample)" * (old.size > 1)].append((step, float(old.mean()), float(new.mean())))
    for name, points in list(curves.items())[:_MAX_PLOTS]:
        yield _render_plot(name, points, None)


def _iter_variable_plots(verdict: Verdict) -> Iterator[Markup]:
    trained = [pair for pair in verdict.pairs if numbers.has_changed(pair.original)]
    for pair in sorted(trained, key=lambda pair: math.inf if pair.divergence_step is None else pair.divergence_step)[
        :_MAX_PLOTS
    ]:
        old, new = pair.original, pair.migrated
        values = {0: (old.initial_value, new.initial_value)} | {
            n: (old.values[n], new.values[n]) for n in old.values if n in new.values
        }
        points = [
            (
                step,
                numbers.compute_distance(old.initial_value, before),
                numbers.compute_distance(old.initial_value, after),
            )
            for step, (before, after) in values.items()
            if step != FINAL_STEP
        ]
        yield _render_plot(f"{old.name} {list(old.shape)}: distance from the start", points, pair.divergence_step)


def _render_plot(caption: str, points: Sequence[Point], divergence_step: int | None) -> Markup:
    first, last = points[0][0], points[-1][0]
    points = points[:: math.ceil(len(points) / _MAX_POINTS)]
    finite = [value for _, *values in points for value in values if math.isfinite(value)] or [0.0]
    low, high = min(finite), max(finite)

    def scale_x(step: int) -> float:
        return round(_LEFT + _WIDTH * (step - first) / (last - first or 1), 1)

    def scale_y(value: float) -> float:
        return round(_TOP + _HEIGHT * (high - value) / (high - low or 1), 1)

    bottom = _TOP + _HEIGHT
    shapes = [
        render_tag("rect", x=_LEFT, y=_TOP, width=_WIDTH, height=_HEIGHT, class_="frame"),
        render_tag("text", f"{high:.4g}", x=_LEFT - 6, y=_TOP + 8, text_anchor="end"),
        render_tag("text", f"{low:.4g}", x=_LEFT - 6, y=bottom, text_anchor="end"),
        render_tag("text", f"step {first}", x=_LEFT, y=bottom + 15),
        render_tag("text", last, x=_LEFT + _WIDTH, y=bottom + 15, text_anchor="end"),
    ]
    for index, side in enumerate(summary.SIDES):
        line = [f"{scale_x(step)},{scale_y(values[index])}" for step, *values in points if math.isfinite(values[index])]
        shapes.append(render_tag("polyline", points=" ".join(line + line[-1:]), class_=side))  # renders a lone point
    if divergence_step is not None and divergence_step <= last:
        shapes.append(
            render_tag(
                "line", x1=scale_x(divergence_step), x2=scale_x(divergence_step), y1=_TOP, y2=bottom, class_="parting"
            )
        )
    svg = render_tag("svg", shapes, viewBox=f"0 0 {_LEFT + _WIDTH + 8} {bottom + 20}", role="img", aria_label=caption)
    return render_tag("figure", render_tag("figcaption", caption), svg)
