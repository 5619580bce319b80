"""A verified program changes nothing outside its copy of the project."""

import subprocess
import sys
from pathlib import Path

import pytest

from tfmigrate.settings import UsageError
from tfmigrate.verify import sandbox
from tfmigrate.verify.workspace import Command, Workspace

# Each runs in the project. OUTSIDE is a directory beside it, and `data` is a symlink to that directory.
WRITES = {
    "absolute path": "open(OUTSIDE + '/file', 'w').write('new')",
    "absolute path into the project": "open(PROJECT + '/file', 'w').write('new')",
    "symlinked directory": "open('data/file', 'a').write('new')",
    "parent directory": "open('data/../outside/file', 'w').write('new')",
    "home directory": "open(os.path.expanduser('~/file'), 'w').write('new')",
    "delete": "shutil.rmtree(OUTSIDE)",
    "rename": "os.rename('data/file', 'data/renamed')",
    "truncate": "os.truncate('data/file', 0)",
    "memory map": "file = open('data/file', 'r+b'); mmap.mmap(file.fileno(), 0)[:] = b'new'",
    "sqlite": "sqlite3.connect(OUTSIDE + '/runs.db').execute('create table runs (loss)')",
    "child process": "subprocess.run('echo new > data/file && mkdir data/logs', shell=True, check=True)",
}

TENSORFLOW_WRITES = """\
import sys, h5py
import tensorflow.compat.v1 as tf
tf.disable_eager_execution()
directory = sys.argv[1]
print(tf.io.gfile.listdir(directory))
weight = tf.Variable(1.5)
saver = tf.train.Saver()
with tf.Session() as sess:
    sess.run(weight.initializer)
    saver.save(sess, directory + "/model")
    sess.run(weight.assign(0.0))
    saver.restore(sess, tf.train.latest_checkpoint("../outside"))
    sess.run(tf.io.write_file("data/file", "new"))
    print(sess.run(weight), open(directory + "/file").read())
    tf.summary.FileWriter(directory + "/logs", sess.graph).close()
tf.io.TFRecordWriter("../outside/records").close()
tf.io.gfile.rename(directory + "/file", directory + "/renamed")
h5py.File(directory + "/weights.h5", "w").close()
tf.io.gfile.rmtree(directory)
"""


@pytest.fixture
def root(tmp_path, monkeypatch):
    root = tmp_path.resolve() / "real files, with: separators"
    for name in ("project", "outside"):
        (root / name).mkdir(parents=True)
        (root / name / "file").write_text("old")
    (root / "project/data").symlink_to(root / "outside")
    monkeypatch.setenv("HOME", str(root / "outside"))
    return root


def create_workspace(root, kind):
    if not sandbox.is_available(kind):
        pytest.skip(f"the {kind} sandbox is not available")
    return Workspace(root / "project", root.with_name("scratch"), kind)


def read_tree(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def run_python(workspace, root, statement):
    code = (
        "import mmap, multiprocessing, os, shutil, sqlite3, subprocess, sys\n"
        f"ROOT, PROJECT, OUTSIDE = sys.argv[1:]\nos.chdir(ROOT)\n{statement}"
    )
    arguments = map(str, (workspace.sandbox.visible_root, root / "project", root / "outside"))
    command = workspace.sandbox.wrap_command([sys.executable, "-I", "-S", "-B", "-c", code, *arguments])
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("kind", ["overlay", "seatbelt" if sys.platform == "darwin" else "landlock"])
@pytest.mark.parametrize("write", WRITES)
def test_write_outside_the_copy_is_redirected_or_denied(root, kind, write):
    workspace, before = create_workspace(root, kind), read_tree(root)
    result = run_python(
        workspace, root, f"open('local', 'w').close(); multiprocessing.get_context('fork').Lock(); {WRITES[write]}"
    )
    assert read_tree(root) == before and (workspace.root / "local").exists()
    if kind == "overlay":
        assert result.returncode == 0, result.stderr
    else:
        assert result.returncode == 1 and "--no-sandbox" in workspace.sandbox.explain_failure(result.stderr)


def test_write_without_a_sandbox_changes_the_real_file(root):
    run_python(create_workspace(root, "none"), root, WRITES["symlinked directory"])
    assert (root / "outside/file").read_text() == "oldnew"


def test_virtual_environment_in_the_project_is_readable_and_protected(root):
    (root / "project/.venv").mkdir()
    (root / "project/.venv/file").write_text("old")
    statement = "print(open('.venv/file').read()); os.remove('.venv/file')"
    assert run_python(create_workspace(root, "overlay"), root, statement).stdout == "old\n"
    assert (root / "project/.venv/file").read_text() == "old"


def test_tensorflow_reads_back_its_redirected_writes(forked, root):
    (root / "project/main.py").write_text(TENSORFLOW_WRITES)
    before = read_tree(root)
    command = Command(Path("main.py"), Path(), [str(root / "outside")], None, 60)
    run = create_workspace(root, "overlay").run(sys.executable, command)
    assert (run.error, run.printed) == ("", b"['file']\n1.5 new\n")
    assert read_tree(root) == before


def test_denied_tensorflow_write_is_explained(forked, root):
    (root / "project/main.py").write_text(TENSORFLOW_WRITES)
    before = read_tree(root)
    command = Command(Path("main.py"), Path(), [str(root / "outside")], None, 60)
    assert "verify denies a write" in create_workspace(root, "landlock").run(sys.executable, command).error
    assert read_tree(root) == before


def test_system_without_a_sandbox_is_a_usage_error(monkeypatch):
    monkeypatch.setattr(sandbox, "is_available", lambda kind: False)
    with pytest.raises(UsageError, match="--no-sandbox"):
        sandbox.select_sandbox_kind.__wrapped__()
