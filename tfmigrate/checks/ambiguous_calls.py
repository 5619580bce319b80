"""Calls whose semantics differ between TF1 and TF2, in a program with conflicting evidence of its era."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from tfmigrate.analysis import api
from tfmigrate.analysis.version_detection import find_tf1_keywords
from tfmigrate.checks import Diagnostic, RuleContext, tf1_names
from tfmigrate.checks.arguments import bind_arguments

_DROP_RATE = re.compile(r"(?!.*keep)(.*(rate|drop).*|0(\.0)?)", re.IGNORECASE)
_ADVICE = "The program mixes TF1 and TF2 code. Pass `--era tf1` to rewrite this call, or `--era tf2` to keep it."


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if context.program.dialect != "mixed":
        return
    tf1_program = context.program.with_texts({})
    tf1_program.dialect = "tf1"
    calls = {
        node: (call, reference)
        for reference in context.references
        if api.is_current(reference.dotted) and (call := context.get_call(reference.node))
        for node in (reference.node, call)
    }
    for diagnostic in tf1_names.check(replace(context, program=tf1_program)):
        if diagnostic.code != "TFM602" or diagnostic.node not in calls:
            continue
        call, reference = calls[diagnostic.node]
        if find_tf1_keywords(call, reference.dotted):
            yield diagnostic
        elif not (reference.name == "tf.nn.dropout" and _has_drop_rate_argument(call)):
            yield Diagnostic(diagnostic.node, diagnostic.code, diagnostic.message, _ADVICE)


def _has_drop_rate_argument(call: ast.Call) -> bool:
    rate = bind_arguments(call, ("x", "rate")).get("rate")
    return rate is not None and _DROP_RATE.fullmatch(ast.unparse(rate.value)) is not None
