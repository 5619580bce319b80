import json

import pytest


def test_baseline_matches_moved_findings_but_not_new_ones(work):
    work.write("a.py")
    assert work.run("check", "--write-baseline", "known.json").exit_code == 0
    moved = "import tensorflow as tf\n\n\ndef main():\n    print( tf.log(2.0) )\n"
    work.write("a.py", moved)
    assert work.reported("--baseline", "known.json") == []
    work.write("a.py", moved + "print(tf.log(2.0))\nprint(tf.log(3.0))\n")
    assert work.reported("--baseline", "known.json") == ["a.py:6:7: TFM601", "a.py:7:7: TFM601"]


def test_baseline_is_independent_of_working_directory(work, monkeypatch):
    work.write("src/a.py")
    work.run("check", "--write-baseline", "known.json")
    monkeypatch.chdir("src")
    assert work.reported("--baseline", "../known.json") == []


def test_partial_write_preserves_entries_of_other_files(work):
    work.write("a.py"), work.write("b.py"), work.write("gone.py")
    work.run("check", "--write-baseline", "known.json")
    work.write("a.py", work.new)
    (work.root / "gone.py").unlink()
    work.run("check", "a.py", "--write-baseline", "known.json")
    assert [item["path"] for item in json.loads(work.read("known.json"))["findings"]] == ["b.py"]


def test_baseline_format_1_is_supported(work, data):
    work.write("a.py"), work.write("b.py")
    work.write("known.json", (data / "baseline-1.json").read_bytes())
    assert work.reported("--baseline", "known.json") == ["b.py:3:7: TFM601"]


@pytest.mark.parametrize(("text", "words"), [('{"format": 2}', "format 2"), ("[1]", "not a tfmigrate"), ("x", "not a")])
@pytest.mark.parametrize("arguments", [("check", "--baseline"), ("check", "--write-baseline"), ("fix", "--baseline")])
def test_invalid_baseline_is_error_and_modifies_nothing(work, text, words, arguments):
    work.write("a.py"), work.write("known.json", text)
    before = work.snapshot()
    result = work.run(*arguments, "known.json")
    assert result.exit_code == 2 and words in result.stderr
    assert work.snapshot() == before
