"""tf2_support.py and tf1_bridge.py: recognition, upgrades and `undo`. data/unversioned is the output of 0.1.0."""

import runpy
import shutil
import sys

import pytest

from tfmigrate import bridge
from tfmigrate.analysis.manifest import is_generated, is_unedited_bridge
from tfmigrate.support import bundle
from tfmigrate.support.bundle.definitions import parse_library

USES_REGULARIZER = "import tensorflow as tf\n\nprint(tf.contrib.layers.l2_regularizer(0.1))\n"
NEEDS_BRIDGE = "import tensorflow as tf\n\nprint(tf.Session().run(tf.contrib.image.rotate(1, 2)))\n"
NEXT_LIBRARY = """\
import tensorflow as tf


def _scaled_regularizer(penalty, *, scale):
    return lambda weights: scale * penalty(weights)


def l2_regularizer(scale, scope=None):
    return _scaled_regularizer(tf.nn.l2_loss, scale=scale)


def l1_regularizer(scale, scope=None):
    return _scaled_regularizer(lambda weights: tf.norm(weights, 1), scale=scale)
"""


@pytest.fixture
def unversioned(work, data):
    shutil.copytree(data / "unversioned", work.root, dirs_exist_ok=True)
    return work


@pytest.fixture
def next_version(monkeypatch):
    monkeypatch.setattr(bundle, "load_library", lambda: parse_library({"regularizers.py": NEXT_LIBRARY}))
    monkeypatch.setattr(bridge.requirements, "compute_digest", lambda code: "00000000")
    monkeypatch.setattr(bridge.requirements, "build_bridge_module", bridge.requirements.build_bridge_module.__wrapped__)
    monkeypatch.setattr(bridge, "build_bridge_module", bridge.requirements.build_bridge_module)


def run_script(work, name, capsys, monkeypatch):
    monkeypatch.syspath_prepend(work.root)
    capsys.readouterr()
    try:
        runpy.run_path(str(work.root / name))
    finally:
        sys.modules.pop("tf2_support", None)
    return capsys.readouterr().out


@pytest.mark.parametrize("name", ["tf2_support.py", "tf1_bridge.py"])
def test_unversioned_module_is_recognized_with_or_without_its_docstring(data, name):
    path = data / "unversioned" / name
    assert is_generated(path, path.read_bytes())
    assert is_generated(path, path.read_bytes().split(b'"""', 2)[2])
    assert not is_generated(path, b"def l2_regularizer(scale):\n    return scale\n")


def test_unversioned_modules_are_upgraded_and_undo_restores_them(unversioned, next_version, capsys, monkeypatch):
    work, before = unversioned, unversioned.snapshot()
    assert is_unedited_bridge(before["tf1_bridge.py"]) and work.reported_files() == ["bridged.py"]
    assert "you edited\n  tf2_support.py\n" in work.run("fix").stdout
    assert (
        "(penalty, *, scale)" in work.read("tf2_support.py")
        and work.read("tf1_bridge.py") == bridge.build_bridge_module().decode()
    )
    assert run_script(work, "native.py", capsys, monkeypatch) == "2.5\n"
    assert work.run("fix", "--diff").stdout == ""
    assert work.run("undo").exit_code == 0 and work.snapshot() == before


def test_edits_to_unversioned_modules_are_kept(unversioned, next_version, capsys, monkeypatch):
    work = unversioned
    work.write("tf2_support.py", work.read("tf2_support.py").replace("(scale, tf.nn", "(2 * scale, tf.nn"))
    edited_bridge = work.write("tf1_bridge.py", work.read("tf1_bridge.py") + "MINE = 1\n").read_bytes()
    work.write("new.py", "import tensorflow as tf\nprint(float(tf.contrib.layers.l1_regularizer(0.5)([1.0, 3.0])))\n")
    work.run("fix")
    assert [run_script(work, name, capsys, monkeypatch) for name in ("native.py", "new.py")] == ["5.0\n", "2.0\n"]
    work.write("bridged.py", work.old.replace("tensorflow", "tf1_bridge"))
    work.run("fix")
    assert (work.read("bridged.py"), work.snapshot()["tf1_bridge.py"]) == (work.new, edited_bridge)


def test_upgrade_keeps_crlf_line_endings(unversioned, next_version):
    unversioned.write("tf2_support.py", unversioned.read("tf2_support.py").replace("\n", "\r\n"))
    unversioned.run("fix")
    text = unversioned.read("tf2_support.py")
    assert "(penalty, *, scale)" in text and text.count("\n") == text.count("\r\n")


@pytest.mark.parametrize(("source", "module"), [(USES_REGULARIZER, "tf2_support"), (NEEDS_BRIDGE, "tf1_bridge")])
def test_undo_keeps_a_module_that_a_newer_file_imports(work, source, module):
    work.write("a.py", source)
    work.run("fix")
    work.write("newer.py", work.read("a.py"))
    generated = work.read(f"{module}.py")
    result = work.run("undo")
    assert result.exit_code == 0 and f"Kept {module}.py, which newer.py needs" in result.stdout
    assert (work.read("a.py"), work.read(f"{module}.py")) == (source, generated)


def test_undo_keeps_a_definition_that_a_newer_file_imports(work):
    work.write("a.py", work.needs_support), work.run("fix")
    work.write("b.py", USES_REGULARIZER), work.run("fix")
    work.write("newer.py", "from tf2_support import l2_regularizer\n")
    assert [work.run("undo").exit_code for _ in range(2)] == [0, 0]
    assert (work.read("a.py"), work.read("b.py")) == (work.needs_support, USES_REGULARIZER)
    assert "def l2_regularizer" in work.read("tf2_support.py")


def test_undo_ignores_the_importers_of_another_copy(work):
    work.write("other/a.py", work.needs_support), work.run("fix")
    work.write("b.py", work.needs_support)
    before = work.snapshot()
    work.run("fix")
    assert work.run("undo").exit_code == 0 and work.snapshot() == before


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (USES_REGULARIZER, "tf2_support.py"),
        (USES_REGULARIZER, "tf2_support/__init__.py"),
        (NEEDS_BRIDGE, "tf1_bridge.py"),
        ("import tf1_bridge\n" + NEEDS_BRIDGE, "tf1_bridge.py"),
        ("import tf2_support\n" + USES_REGULARIZER + "print(tf2_support.l2_regularizer(1))\n", "tf2_support.py"),
    ],
)
def test_user_module_with_a_required_name_blocks_the_migration(work, source, name):
    work.write("a.py", source), work.write(name, "def l2_regularizer(scale):\n    return scale\n")
    before = work.snapshot()
    result = work.run("fix")
    assert result.exit_code == 1 and f"{name} is a module of yours" in result.stdout
    assert work.snapshot() == before


@pytest.mark.parametrize("module", ["tf2_support", "tf1_bridge"])
def test_user_module_with_a_reserved_name_is_checked_and_migrated(work, module):
    source = "import tensorflow as tf\n\n\ndef dense(x):\n    return tf.log(x)\n"
    script = f"import {module}\n\nprint({module}.dense(2.0))\n"
    work.write(f"{module}.py", source), work.write("a.py", script)
    assert work.reported_files() == [f"{module}.py"]
    assert work.run("fix").exit_code == 0
    assert work.snapshot() == {
        "a.py": script.encode(),
        f"{module}.py": source.replace("tf.log", "tf.math.log").encode(),
    }
