"""Findings and migrations are invariant under renaming and reformatting, and the source style is preserved."""

import ast
import codecs
import io
import random
import re
import tokenize

import pytest

from tests.harness import cases
from tfmigrate import run
from tfmigrate.source.lexical import get_indentation, split_code_lines

SEEDS = range(12)


def is_plain_script(case):
    """Return whether `case` is one rewritten Python 3 file that imports `tf` and has no configuration."""
    if [path.name for path in (case / "before").iterdir()] != ["main.py"] or not (case / "after/main.py").exists():
        return False
    text = (case / "before/main.py").read_bytes()
    return (
        b"import tensorflow as tf\n" in text
        and text.isascii()
        and b"TFM605" not in (case / "findings.txt").read_bytes()
    )


def choose_script(rng):
    case = rng.choice([case for case in cases.list_cases() if is_plain_script(case)])
    print(case)
    return (case / "before/main.py").read_text()


def run_migration(work, data):
    """Return the finding codes before and after `fix` with its status, and the migrated bytes."""
    path = work.write("main.py", data)
    actual = sorted(finding.code for finding in run.check(path, cache=False).findings)
    result = run.fix(path, write=False, cache=False)
    (outcome,) = result.outcomes
    return (actual, outcome.status, sorted(finding.code for finding in result.findings)), result.changes[path][1]


def rename_identifiers(text, names):
    lines = text.split("\n")
    nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name) and node.id in names]
    for node in sorted(nodes, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + names[node.id] + line[node.end_col_offset :]
    return "\n".join(lines)


def list_method_calls(data):
    return sorted(re.findall(r"\.(\w+)\(", ast.unparse(ast.parse(data))))


@pytest.mark.parametrize("seed", SEEDS)
def test_result_is_invariant_under_variable_renaming(work, seed):
    rng = random.Random(f"rename {seed}")
    text = choose_script(rng)
    tree = ast.parse(text)
    assigned = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    tokens = [token.string for token in tokenize.generate_tokens(io.StringIO(text).readline)]
    uses = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
    # A name that is also a parameter, a keyword or an attribute is not free to change.
    renamable = sorted(name for name in assigned if uses.count(name) == tokens.count(name))
    names = {name: f"{rng.choice(['item', 'my', 'z'])}_{number}" for number, name in enumerate(renamable)}
    (expected, before), (actual, after) = (
        run_migration(work, text),
        run_migration(work, rename_identifiers(text, names)),
    )
    assert actual == expected and len(list_method_calls(after)) == len(list_method_calls(before))


@pytest.mark.parametrize("seed", SEEDS)
def test_result_is_invariant_under_tensorflow_alias(work, seed):
    rng = random.Random(f"alias {seed}")
    text, alias = choose_script(rng), rng.choice(["tensorflow", "flow", "T"])
    aliased = (
        rename_identifiers(text, {"tf": alias})
        .replace(" as tf\n", f" as {alias}\n")
        .replace("flow as tensorflow", "flow")
    )
    (expected, before), (actual, after) = run_migration(work, text), run_migration(work, aliased)
    assert actual == expected and list_method_calls(after) == list_method_calls(before)


@pytest.mark.parametrize("seed", SEEDS)
def test_result_is_invariant_under_reformatting(work, seed):
    rng = random.Random(f"format {seed}")
    text = ast.unparse(ast.parse(choose_script(rng)))
    unit, newline, bom = rng.choice(["\t", "  "]), rng.choice(["\r\n", "\n", "\r"]), rng.choice([codecs.BOM_UTF8, b""])
    lines, comments = [], []
    for line in split_code_lines(text):
        indent = unit * (len(get_indentation(line)) // 4)
        if rng.random() < 0.2:
            comments.append(f"# note é{len(comments)}.")
            lines += ["", indent + comments[-1]]
        lines.append(indent + line.lstrip())
    expected, before = run_migration(work, text)
    actual, after = run_migration(work, bom + "\n".join(lines).replace("\n", newline).encode())

    result = after.decode("utf-8-sig")
    assert actual == expected
    if "TFM101" not in expected[0]:  # a branch with a comment becomes a function, and one without a lambda
        assert ast.dump(ast.parse(result.replace(newline, "\n"))) == ast.dump(ast.parse(before))
    assert after.startswith(codecs.BOM_UTF8) == bool(bom) and not result.endswith(newline)
    assert set(re.findall(r"\r\n|\r|\n", result)) == {newline} and all(comment in result for comment in comments)
    tokens = tokenize.generate_tokens(io.StringIO(result, None).readline)
    indents = {token.string for token in tokens if token.type == tokenize.INDENT}
    assert len(indents) < 2 or indents == {unit * depth for depth in range(1, len(indents) + 1)}


def test_analysis_terminates_on_import_cycles_and_recursion(work):
    work.write("a.py", "from b import *\nimport tensorflow as tf\n\n\ndef ping(x):\n    return pong(tf.log(x))\n")
    work.write("b.py", "from a import *\nimport a\n\n\ndef pong(x):\n    return a.ping(x) + a.ping(x + 1)\n")
    work.write("main.py", "from a import *\n\nx = tf.placeholder(tf.float32)\ntf.Session().run(ping(x), {x: 1})\n")
    assert "a.py:6:17: TFM601" in work.reported()
    assert work.run("fix").exit_code in (0, 1)
