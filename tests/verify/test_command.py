import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from tfmigrate.cli import main

TF1 = """\
import sys
import tensorflow as tf
x = tf.placeholder(tf.float32, [])
w = tf.Variable(1.0, name="w")
loss = tf.square(w - x)
train = tf.train.GradientDescentOptimizer(0.1).minimize(loss)
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    for step in range(4):
        sess.run(train, {x: float(sys.argv[2])})
open("written.txt", "w").close()
"""

MANUAL_MIGRATION = """\
import sys
import tensorflow as tf
w = tf.Variable(1.0)
optimizer = tf.keras.optimizers.SGD(0.2)
for step in range(4):
    with tf.GradientTape() as tape:
        loss = tf.square(w - float(sys.argv[2]))
    optimizer.apply_gradients([(tape.gradient(loss, w), w)])
"""


def run_cli(*arguments):
    return CliRunner().invoke(main, arguments)


def commit_script(code):
    Path("train.py").write_text(code)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm old"):
        subprocess.run(["git", *command.split()], check=True)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("train.py").write_text(TF1)


def test_verify_passes_after_fix_without_modifying_project(forked):
    assert run_cli("fix", ".").exit_code == 0
    result = run_cli("verify", "train.py", "--html", "out/page.html", "--", "--target", "3")
    assert result.exit_code == 0, result.output
    assert "through the bridge" in result.output
    assert "Compared 4 training steps" in result.output
    assert "Same results." in Path("out/page.html").read_text()
    assert not Path("written.txt").exists()


def test_incorrect_manual_migration_is_detected_against_commit(forked):
    commit_script(TF1)
    Path("train.py").write_text(MANUAL_MIGRATION)
    result = run_cli("verify", "train.py", "--against", "HEAD", "--", "--target", "3")
    assert result.exit_code == 1, result.output
    assert "variable w [], at step 1\n  original: 1.4\n    made at train.py:4: w = tf.Variable(" in result.output
    assert "step at train.py:10: sess.run(train" in result.output


def test_timeout_terminates_run():
    commit_script("while True: pass\n")
    Path("train.py").write_text("while 1: pass\n")
    result = run_cli("verify", "train.py", "--against", "HEAD", "--timeout", "0.2")
    assert (result.exit_code, result.output.count("still running after 0.2 s")) == (2, 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "nothing to compare"),
        (("--against", "HEAD"), "nothing to compare"),
        (("--against", "no-such-branch"), "needs a commit"),
        (("--tf1-python", "no/such/python"), "not a program"),
    ],
)
def test_usage_error_exits_2(options, message):
    commit_script(TF1)
    result = run_cli("verify", "train.py", *options)
    assert result.exit_code == 2
    assert message in result.output


def test_missing_tensorflow_prints_install_command(monkeypatch):
    monkeypatch.setattr("tfmigrate.cli.verify.find_spec", lambda name: None)
    result = run_cli("verify", "train.py")
    assert result.exit_code == 2
    assert "pip install '.[verify]'" in result.output


@pytest.mark.parametrize("target_name", ["src/train.py", "../shared/train.py"])
def test_symlinked_script_is_verified(forked, tmp_path, monkeypatch, target_name):
    project = tmp_path / "project"
    (project / ".git").mkdir(parents=True)
    (project / target_name).parent.mkdir()
    (project / target_name).write_text("import tensorflow as tf\nprint(tf.contrib.training.HParams(rate=0.1).rate)\n")
    (project / "run.py").symlink_to(target_name)
    monkeypatch.chdir(project)
    assert run_cli("fix", ".").exit_code == 0
    result = run_cli("verify", "run.py")
    assert result.exit_code == 0, result.output
