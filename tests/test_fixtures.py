"""Every fixture under tests/fixtures/ goes through the same checks."""

import re
from collections import Counter
from contextlib import chdir

import pytest

from tests.harness import cases
from tfmigrate import run
from tfmigrate.source.file import source_from_bytes
from tfmigrate.source.lexical import find_comments

NUMBER = re.compile(r"(?<![A-Za-z_])[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
NOT_NATIVE = re.compile(
    r"^[^#\n]*(compat\.v1|tensorflow\.python|tf_keras|tf_slim|import tfmigrate|from tfmigrate)", re.M
)


@pytest.fixture(scope="session")
def runner():
    with cases.Runner() as running:
        yield running


def count_comments(path, data):
    text = source_from_bytes(path, data).text
    return Counter(comment.group().strip() for comment in find_comments(text))


def assert_same_output(actual, expected):
    assert "".join(NUMBER.sub("#", actual).split()) == "".join(NUMBER.sub("#", expected).split())
    for new, old in zip(NUMBER.findall(actual), NUMBER.findall(expected), strict=True):
        decimals = len(old.partition(".")[2])
        last_digit = 1.01 * 10.0**-decimals if decimals > 1 and "e" not in old else 0
        assert float(new) == pytest.approx(float(old), rel=1e-3, abs=max(2e-5, last_digit)), actual


@pytest.mark.parametrize("case", cases.list_cases(), ids=lambda case: f"{case.parent.name}/{case.name}")
def test_fixture(case, tmp_path, runner, monkeypatch, pytestconfig):
    monkeypatch.setenv("TFMIGRATE_DEBUG", "1")
    migrated = cases.migrate_case(case, tmp_path)

    assert migrated.report == (case / "findings.txt").read_text(encoding="utf-8")
    expected = cases.read_user_files(case / "after")
    assert migrated.changed.keys() == expected.keys()
    for path, data in migrated.changed.items():
        assert data.decode("latin-1") == expected[path].decode("latin-1")
        compile(source_from_bytes(path, data).text, path, "exec")
        assert not count_comments(path, (case / "before" / path).read_bytes()) - count_comments(path, data)

    if migrated.report.endswith("# after fix: native\n"):
        for path in migrated.folder.rglob("*.py"):
            assert not NOT_NATIVE.search(path.read_text(errors="replace")), path

    with chdir(migrated.folder):
        assert not run.fix(migrated.folder, write=False, cache=False).changes

    if (case / "output.txt").exists() and not pytestconfig.getoption("text_only"):
        output = runner.output(migrated.folder, cases.has_frozen_randomness(case))
        assert_same_output(output, (case / "output.txt").read_text(encoding="utf-8"))
