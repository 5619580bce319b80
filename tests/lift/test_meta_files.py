"""A native Saver has no graph for the `.meta` file, so the rest of the project decides what happens to it."""

from contextlib import chdir

import pytest

from tfmigrate import run

TRAINER = """
import tensorflow as tf

w = tf.Variable(2.0, name="w")
saver = tf.train.Saver()
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    saver.save(sess, "./model"{arguments})
"""
READER = """
import tensorflow as tf

def load(sess, path):
    tf.train.import_meta_graph(path + ".meta").restore(sess, path)
"""


def write_project(root, arguments="", **sources):
    for name, source in {"training/main": TRAINER.format(arguments=arguments), **sources}.items():
        path = root / f"{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(source)
    return root / "training" / "main.py"


def get_trainer_outcome(paths, trainer):
    return next(outcome for outcome in run.fix(paths, write=False, cache=False).outcomes if trainer in outcome.paths)


@pytest.mark.parametrize("root_evidence", ["repository", "working directory", "given path"])
def test_reader_in_another_directory_bridges_the_trainer(tmp_path, root_evidence):
    trainer = write_project(tmp_path, **{"serving/load": READER})
    if root_evidence == "repository":
        (tmp_path / ".git").mkdir()
    paths = tmp_path if root_evidence == "given path" else trainer
    with chdir(tmp_path if root_evidence == "working directory" else trainer.parent):
        outcome = get_trainer_outcome(paths, trainer)
        findings = run.check(paths, cache=False).findings
    (blocker,) = outcome.blockers
    assert outcome.status == "bridged"
    assert "load.py reads one" in blocker.message
    assert blocker.message in [finding.message for finding in findings]


def test_adding_or_removing_reader_invalidates_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TFMIGRATE_CACHE_DIR", str(tmp_path / ".cache"))
    (tmp_path / ".git").mkdir()
    trainer, reader = write_project(tmp_path), tmp_path / "load.py"

    def has_blocker():
        return any(finding.code == "TFM290" for finding in run.check(trainer).findings)

    assert not has_blocker()
    reader.write_text(READER)
    assert has_blocker()
    reader.unlink()
    assert not has_blocker()


@pytest.mark.parametrize(
    ("arguments", "other_source"),
    [(", write_meta_graph=False", READER), ("", "# saver = tf.train.import_meta_graph(path)\n")],
    ids=["no meta graph is written", "the reader is a comment"],
)
def test_trainer_stays_native(tmp_path, arguments, other_source):
    (tmp_path / ".git").mkdir()
    trainer = write_project(tmp_path, arguments, load=other_source)
    assert get_trainer_outcome(trainer, trainer).status == "native"


@pytest.mark.parametrize(
    ("other_source", "expects_file"),
    [
        ("print('ready')", False),
        ("import os\nprint(os.path.exists('model.meta'))", True),
        ("import os\nprint(len(os.listdir('checkpoints')))", True),
    ],
)
def test_placeholder_is_written_only_if_code_may_need_it(tmp_path, migrate, execute, other_source, expects_file):
    (tmp_path / "status.py").write_text(other_source)
    (tmp_path / "main.py").write_text(TRAINER.format(arguments=""))
    run.fix(tmp_path / "main.py", cache=False)
    execute()
    assert (tmp_path / "model.index").exists()
    assert (tmp_path / "model.meta").exists() == expects_file
