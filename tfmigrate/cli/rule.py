"""`tfmigrate rule`."""

import textwrap

import click

from tfmigrate.analysis import catalogue
from tfmigrate.cli.options import complete_rules
from tfmigrate.engine.configuration import parse_rule_prefix


@click.command()
@click.argument("code", default="ALL", shell_complete=complete_rules)
def rule(code: str) -> None:
    """List the rules, or explain the one with this CODE or name."""
    rules = catalogue.load_rules()
    prefix = parse_rule_prefix(code)
    if prefix in rules:
        click.echo(_format_explanation(rules[prefix]))
        return
    matching_rules = [item for item in rules.values() if item.code.startswith(prefix)]
    width = max(len(item.name) for item in matching_rules)
    for item in matching_rules:
        click.echo(f"{click.style(item.code, bold=True)}  {item.name:<{width}}  {item.message}")


def _format_explanation(rule: catalogue.Rule) -> str:
    parts = [click.style(f"{rule.code} {rule.name}", bold=True), rule.message, _wrap_text(rule.why)]
    if rule.advice:
        parts.append(_wrap_text(f"What to do: {rule.advice}"))
    for title, example in (("Before", rule.before), ("After", rule.after)):
        if example:
            parts.append(f"{title}:\n\n{textwrap.indent(example.rstrip(), '    ')}")
    return "\n\n".join(parts)


def _wrap_text(text: str) -> str:
    return "\n".join(textwrap.fill(line, 120) for line in text.strip().splitlines())
