"""The examples in the docs run unmodified."""

import re
import subprocess
import sys

import pytest

from tfmigrate.engine import configuration


def extract_code_blocks(path, language):
    return re.findall(rf"```{language}\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(("start", "schema"), [("# .github/", "github-workflows"), ("# .gitlab-ci", "gitlab-ci")])
def test_ci_examples_match_schemas(checkout, tmp_path, start, schema):
    examples = [block for block in extract_code_blocks(checkout / "docs/ci.md", "yaml") if block.startswith(start)]
    paths = [tmp_path / f"{number}.yml" for number in range(len(examples))]
    for path, example in zip(paths, examples, strict=True):
        path.write_text(example)
    assert paths and is_schema_valid(schema, *paths)


def test_github_action_matches_schema(checkout):
    assert is_schema_valid("github-actions", checkout / "action.yml")


def is_schema_valid(schema, *paths):
    return not subprocess.run([sys.executable, "-m", "check_jsonschema", "--builtin-schema", schema, *paths]).returncode


def test_settings_are_documented_and_example_is_valid(checkout, tmp_path):
    page = checkout / "docs/configuration.md"
    assert [key for key in configuration.KEY_PARSERS if f"`{key}`" not in page.read_text(encoding="utf-8")] == []
    (tmp_path / "pyproject.toml").write_text(extract_code_blocks(page, "toml")[0])
    assert configuration.Configuration().get_directory_settings(tmp_path).is_excluded(tmp_path / "a_pb2.py")


def test_python_api_example(checkout, tmp_path, monkeypatch, capsys):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/a.py").write_text("import tensorflow as tf\ntf.log(2.0)\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TFMIGRATE_CACHE_DIR", str(tmp_path / "cache"))
    exec(extract_code_blocks(checkout / "docs/python-api.md", "python")[0], {})
    finding_line, outcome_line = capsys.readouterr().out.splitlines()
    assert finding_line.startswith("a.py 2 TFM601") and outcome_line == "src/a.py native 0"


def test_internal_links_resolve(checkout):
    broken = []
    for page in [checkout / "README.md", *checkout.glob("docs/*.md")]:
        for name, anchor in re.findall(r"\]\((?!http)([\w./-]+)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
            target = page.parent / name
            if not target.exists() or anchor and anchor not in list_anchors(target):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
