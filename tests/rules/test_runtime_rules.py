"""The rules that infer types across files."""

from tfmigrate import run

HELPER = "import numpy as np\ndef convert_rows(rows):\n    return np.array(rows)\n"
SCRIPT = "import tensorflow as tf\nfrom helper import convert_rows\nconvert_rows({})\ntf.Session().run(tf.zeros(1))\n"


def list_flagged_files(root):
    return [finding.path.name for finding in run.check(root).findings if finding.code == "TFM608"]


def test_cached_findings_of_a_shared_module_follow_its_callers(write, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    root = write({"helper.py": HELPER, "train.py": SCRIPT.format("[[1], [2]]"), "test.py": SCRIPT.format("[[3]]")})
    assert list_flagged_files(root) == []
    write({"train.py": SCRIPT.format("[[1], [2, 3]]")})
    assert list_flagged_files(root) == ["helper.py"]


def test_a_suppressed_site_is_not_rewritten_and_does_not_block_the_migration(write):
    line = 'print("%f" % tf.Session().run(tf.zeros(1)))  # tfmigrate: ignore[TFM608]\n'
    root = write({"main.py": f"import tensorflow as tf\n{line}"})
    assert {finding.code for finding in run.check(root, cache=False).findings} == {"TFM202"}
    assert [outcome.status for outcome in run.fix(root, cache=False).outcomes] == ["native"]
    assert ".item()" not in (root / "main.py").read_text()
