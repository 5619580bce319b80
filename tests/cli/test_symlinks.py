"""Symlinked scripts, and symlinks in the copy that `--out` writes."""

from importlib.machinery import PathFinder

import pytest


def can_import_support(script):
    """Python searches the directory of the resolved script."""
    return PathFinder.find_spec("tf2_support", [str(script.resolve().parent)]) is not None


def test_out_redirects_symlinks_into_the_copy(work, tmp_path):
    work.write("src/a.py"), work.write("src/data/x.csv", "1\n")
    (tmp_path / "external").mkdir()
    targets = {
        "absolute_directory": work.root / "src/data",
        "absolute_file": work.root / "src/a.py",
        "dangling": work.root / "src/missing",
        "through_parent": "../src/data",
        "cycle": work.root / "src",
    }
    for name, target in (targets | {"external": tmp_path / "external"}).items():
        (work.root / "src" / name).symlink_to(target)
    copy = tmp_path.resolve() / "copy"
    assert work.run("fix", "src", "--out", copy).exit_code == 0
    assert [str((copy / name).readlink()) for name in targets] == ["data", "a.py", "missing", "data", "."]
    assert (copy / "external").resolve() == (tmp_path / "external").resolve()
    assert ((copy / "absolute_file").read_text(), work.read("src/a.py")) == (work.new, work.old)


@pytest.mark.parametrize("target_name", ["src/train.py", "../shared/train.py"])
@pytest.mark.parametrize("argument", [".", "run.py"])
def test_symlinked_script_can_import_its_support_module(work, target_name, argument):
    target, link = work.write(target_name, work.needs_support), work.root / "run.py"
    link.symlink_to(target)
    assert work.run("fix", argument).exit_code == 0
    assert link.is_symlink() and "tf2_support" in link.read_text() and can_import_support(link)
    assert work.run("undo").exit_code == 0
    assert target.read_text() == work.needs_support and not target.with_name("tf2_support.py").exists()


def test_symlinked_script_can_import_its_support_module_in_the_copy(work, tmp_path):
    target = work.write("src/train.py", work.needs_support)
    (work.root / "bin").mkdir()
    (work.root / "bin/run.py").symlink_to(target)
    before = work.snapshot()
    assert work.run("fix", "bin", "--out", tmp_path / "copy").exit_code == 0
    (script,) = (tmp_path / "copy").rglob("run.py")
    assert "tf2_support" in script.read_text() and can_import_support(script) and work.snapshot() == before


def test_symlinked_script_is_migrated_with_the_modules_beside_its_target(work):
    work.write("src/model.py")
    (work.root / "run.py").symlink_to(work.write("src/train.py", "import model\n" + work.old))
    assert "TFM291" in work.run("fix", "run.py").stdout
    assert work.run("fix").exit_code == 0
    assert (work.read("run.py"), work.read("src/model.py")) == ("import model\n" + work.new, work.new)
