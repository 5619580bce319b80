"""Write docs/rules.md from rules/catalogue.yaml."""

from pathlib import Path

from tfmigrate.analysis.catalogue import load_rules

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rules.md"


def page():
    lines = ["# Rules", "", "<!-- Written by tools/generate_rule_docs.py from rules/catalogue.yaml. -->", ""]
    lines += ["`tfmigrate rule CODE` prints the same text.", "", "| Code | Name | Finds |", "|---|---|---|"]
    lines += [f"| [{r.code}](#{r.code.lower()}-{r.name}) | {r.name} | {r.message} |" for r in load_rules().values()]
    for rule in load_rules().values():
        lines += [
            "",
            f"## {rule.code} {rule.name}",
            "",
            rule.message,
            "",
            rule.why,
            "",
            f"**What to do:** {rule.advice}",
        ]
        for title, example in (("Before", rule.before), ("After", rule.after)):
            lines += ["", f"{title}:", "", "```python", example.rstrip(), "```"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
