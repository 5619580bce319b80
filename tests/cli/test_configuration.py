import subprocess

import pytest


def write_configuration(work, text, directory="."):
    work.write(f"{directory}/pyproject.toml", f"[tool.tfmigrate]\n{text}\n")


@pytest.mark.parametrize(
    ("text", "arguments", "shown"),
    [
        ('ignore = ["TFM6"]', [], False),
        ('select = ["TFM2"]', [], False),
        ('select = ["TFM2"]', ["--extend-select", "TFM601"], True),
        ('select = ["TFM601"]\nignore = ["TFM6"]', [], True),
        ('ignore = ["TFM601"]', ["--select", "TFM6"], True),
        ('ignore = ["TFM601"]', ["--ignore", "TFM101"], False),
        ('ignore = ["TFM601"]', ["--isolated"], True),
        ('per-file-ignores = {"src/*" = ["TFM601"]}', [], False),
        ('per-file-ignores = {"tests/*" = ["TFM601"]}', [], True),
        ("", ["--per-file-ignores", "a.py:TFM6"], False),
        ('exclude = ["./src"]', [], False),
        ('exclude = ["src"]', ["src/a.py"], True),
        ('exclude = ["src"]', ["src/a.py", "--force-exclude"], False),
        ('exclude = ["src"]', ["--exclude", "other"], True),
        ('exclude = ["src"]', ["--extend-exclude", "other"], False),
    ],
)
def test_selection_and_exclusion(work, text, arguments, shown):
    work.write("src/a.py")
    write_configuration(work, text)
    assert work.reported_files(*arguments) == ["src/a.py"] * shown


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ('selct = ["TFM1"]', "did you mean `select`"),
        ("per_file_ignores = {}", "did you mean `per-file-ignores`"),
        ('ignore = ["TMF601"]', "did you mean `TFM601`"),
        ('ignore = "TFM601"', "expected a list"),
        ('era = "TF1"', "did you mean `tf1`"),
        ('bridge = "no"', "expected true or false"),
        ('helpers = ["missing.yaml"]', "missing.yaml does not exist"),
        ("select = [", "pyproject.toml"),
    ],
)
def test_invalid_configuration_is_error_with_hint(work, text, hint):
    work.write("a.py")
    write_configuration(work, text)
    result = work.run("check")
    assert result.exit_code == 2 and hint in result.stderr


def test_nearest_configuration_table_applies(work):
    for name in ("a.py", "inner/b.py", "other/c.py"):
        work.write(name)
    write_configuration(work, 'ignore = ["TFM601"]')
    write_configuration(work, "", "inner")
    work.write("other/pyproject.toml", "[tool.ruff]\n")
    assert work.reported_files() == ["inner/b.py"]
    assert work.reported_files("--config", "pyproject.toml") == []


def test_era_option_selects_call_semantics(work):
    work.write("a.py", "import tensorflow as tf\n\nx = tf.nn.dropout(1.0, 0.9)\n")
    assert work.reported() == []
    assert work.reported_files("--era", "tf1") == ["a.py"]


def test_environments_and_ignored_files_are_skipped(work):
    for name in ("a.py", "env/lib/b.py", ".ipynb_checkpoints/c.py", "out/d.py", "src/e_pb2.py", "src/kept_pb2.py"):
        work.write(name)
    work.write("env/pyvenv.cfg", "")
    work.write(".gitignore", "out/\n*_pb2.py\n\\\n")
    work.write("src/.gitignore", "!kept_pb2.py\n")
    assert work.reported_files() == ["a.py", "src/kept_pb2.py"]
    assert work.reported_files("src") == ["src/kept_pb2.py"]
    assert work.reported_files("out") == ["out/d.py"]
    assert work.reported_files("--no-respect-gitignore") == ["a.py", "out/d.py", "src/e_pb2.py", "src/kept_pb2.py"]


def test_symlink_cycles_and_duplicates_are_skipped(work):
    work.write("src/a.py")
    (work.root / "src/loop").symlink_to(work.root)
    (work.root / "alias.py").symlink_to("src/a.py")
    (work.root / "dangling.py").symlink_to("nowhere.py")
    assert work.reported_files() == ["src/a.py"]


def test_gitignore_does_not_apply_to_tracked_files(work):
    work.write(".gitignore", "models/\n*_gen.py\n")
    tracked = ["models/deep/net.py", "src/a_gen.py"]
    for name in (*tracked, "models/deep/untracked.py", "src/b_gen.py"):
        work.write(name)
    for arguments in (["init", "-q"], ["add", "--force", *tracked]):
        subprocess.run(["git", *arguments], check=True)
    assert work.reported_files() == tracked
    assert work.reported_files("src") == ["src/a_gen.py"]
