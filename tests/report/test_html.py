import json
from html.parser import HTMLParser
from pathlib import Path

from click.testing import CliRunner

from tfmigrate.cli import main
from tfmigrate.findings import Finding, Outcome
from tfmigrate.report.html_diff import render_diff
from tfmigrate.report.html_plan import render_plan_page
from tfmigrate.results import FixResult

MARKUP = '</td><img src="x">'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def create_bridged_outcome(name, *messages):
    path = Path(name, "a.py")
    blockers = [Finding(path, 0, 1, 1, 1, 1, "TFM290", message, MARKUP, MARKUP) for message in messages]
    changes, originals = {path: f"b = '{MARKUP}'\n".encode()}, {path: b"a = 1\n"}
    return Outcome(name, [path], "bridged", changes, originals, {}, blockers, blockers, [MARKUP], [MARKUP])


def render_page(*outcomes):
    result = FixResult([], list(outcomes))
    return Page(render_plan_page(result.findings, result).decode())


def test_blockers_are_ranked_by_program_count():
    texts = render_page(
        create_bridged_outcome("one", "often", "often", "often", "shared"), create_bridged_outcome("two", "shared")
    ).texts
    assert texts.index("shared") < texts.index("often")
    assert (texts[texts.index("shared") - 1], texts[texts.index("often") - 1]) == ("2", "1")


def test_user_text_is_escaped():
    page = render_page(create_bridged_outcome(MARKUP, MARKUP))
    assert not page.tags & {"img", "script", "link"}
    assert f"b = '{MARKUP}'" in page.texts


def test_notebook_is_diffed_by_cell():
    before, after = (json.dumps({"cells": [{"cell_type": "code", "source": code}]}).encode() for code in "ab")
    assert Page(render_diff(Path("a.ipynb"), before, after)).texts == ["before", "after", "1:1", "a", "1:1", "b"]


def test_report_shows_diff_without_modifying_source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = "import tensorflow as tf\ny = tf.log(2.0)\n"
    Path("a.py").write_text(code)
    assert CliRunner().invoke(main, ["report", "--html", "a.py"]).exit_code == 2
    assert CliRunner().invoke(main, ["report", "--html", "out.html"]).exit_code == 0
    assert {"y = tf.log(2.0)", "y = tf.math.log(2.0)", "1 → 0"} <= set(Page(Path("out.html").read_text()).texts)
    assert Path("a.py").read_text() == code
