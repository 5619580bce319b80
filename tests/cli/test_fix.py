import subprocess

NEEDS_OTHER_SUPPORT = "import tensorflow as tf\n\nprint(tf.contrib.layers.l2_regularizer(0.1))\n"
NEEDS_A_GRAPH = """\
import tensorflow as tf

with tf.Session() as sess:
    tf.train.import_meta_graph("model.meta").restore(sess, "model")
    print(sess.run(input() + ":0"))
"""


def test_fix_rewrites_prints_summary_and_is_idempotent(work):
    work.write("a.py")
    result = work.run("fix")
    assert result.exit_code == 0 and work.read("a.py") == work.new
    assert "Native TensorFlow 2\n  a.py (1 file rewritten)" in result.stdout
    assert "Nothing to migrate" in work.run("fix", "--exit-non-zero-on-fix").stdout
    work.write("b.py")
    assert work.run("fix", "--exit-non-zero-on-fix").exit_code == 1


def test_support_module_is_shared_and_extended(work):
    work.write("a.py", work.needs_support)
    work.run("fix")
    work.write("tf2_support.py", work.read("tf2_support.py") + "\n\nMINE = 1\n")
    work.write("b.py", NEEDS_OTHER_SUPPORT), work.write("c.py", work.needs_support)
    assert work.run("fix").exit_code == 0
    support = work.read("tf2_support.py")
    assert [support.count(text) for text in ("class HParams", "def l2_regularizer", "MINE = 1")] == [1, 1, 1]


def test_diff_writes_nothing_and_matches_fix(work):
    work.write("a b.py", "# coding: latin-1\r\n# é\r\nimport tensorflow as tf\r\ntf.log(2.0)".encode("latin-1"))
    work.write("b.py", work.needs_support), work.write("c.py", NEEDS_OTHER_SUPPORT)
    before = work.snapshot()
    result = work.run("fix", "--diff")
    assert result.exit_code == 1 and work.snapshot() == before
    work.run("fix")
    fixed = work.snapshot()
    work.run("undo")
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=result.stdout_bytes, check=True)
    assert work.snapshot() == fixed != before


def test_out_writes_full_copy_and_preserves_original(work, tmp_path):
    outside = tmp_path / "outside.py"
    outside.write_text(work.old)
    work.write("src/a.py", work.needs_support), work.write("src/data/x.csv", "1,2\n")
    (work.root / "src/link.py").symlink_to(outside)
    before = work.snapshot()
    assert work.run("fix", "src", "--out", "src/copy").exit_code == 0
    after = work.snapshot()
    assert {name: after[name] for name in before} == before
    assert sorted(after.keys() - before) == [
        f"src/copy/{n}" for n in ("a.py", "data/x.csv", "link.py", "tf2_support.py")
    ]
    assert work.read("src/copy/link.py") == work.new
    assert "not empty" in work.run("fix", "src", "--out", "src/copy").stderr


def test_fix_reads_stdin_and_writes_stdout(work):
    assert work.run("fix", "-", input=work.old).stdout == work.new
    assert work.run("fix", "-", input="def (").stdout == "def ("
    result = work.run("fix", "-", input=work.needs_support)
    assert (result.exit_code, result.stdout) == (2, work.needs_support)
    assert "tf2_support.py" in result.stderr and work.snapshot() == {}


def test_graph_dependent_program_is_bridged_unless_disabled(work):
    work.write("a.py", NEEDS_A_GRAPH)
    result = work.run("fix", "--no-bridge")
    assert result.exit_code == 1 and "Needs a person" in result.stdout
    assert work.snapshot() == {"a.py": NEEDS_A_GRAPH.encode()}
    result = work.run("fix")
    assert result.exit_code == 1 and "Bridged" in result.stdout and work.read("a.py") != NEEDS_A_GRAPH


def test_fix_and_undo_preserve_modes_and_symlinks(work, tmp_path):
    script, target = work.write("a.py"), tmp_path / "target.py"
    script.chmod(0o750)
    target.write_text(work.old)
    (work.root / "link.py").symlink_to(target)
    for command, text in (("fix", work.new), ("undo", work.old)):
        assert work.run(command).exit_code == 0
        assert script.stat().st_mode & 0o777 == 0o750 and (work.root / "link.py").is_symlink()
        assert script.read_text() == target.read_text() == text


def test_program_over_size_limit_is_bridged_with_message(work):
    work.write("a.py", "import tensorflow as tf\nprint(tf.Session().run(tf.constant(1)))\n" + "\n" * 100_000)
    assert "a.py:1:1: TFM290" in work.reported()
    result = work.run("fix")
    assert result.exit_code == 1 and "Bridged" in result.stdout and "more than 100,000 lines" in result.stdout
