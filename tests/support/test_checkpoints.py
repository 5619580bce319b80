"""Checkpoint retention and restoration in `Saver`, and vocabulary serialization."""

import os
from pathlib import Path

import pytest
import tensorflow as tf

from tests.support.cases.state import TEXTS
from tfmigrate.support.checkpoints import Saver
from tfmigrate.support.vocabulary import VocabularyProcessor

DATA = Path(__file__).parent / "data"


@pytest.mark.parametrize(("limit", "kept"), [(2, ["m-2", "m-3"]), (None, ["m-1", "m-2", "m-3"])])
def test_max_to_keep_deletes_oldest_checkpoints(tmp_path, limit, kept):
    step = tf.Variable(0, name="step")
    saver = Saver([step], max_to_keep=limit)
    for _ in range(3):
        saver.save(tmp_path / "m", step.assign_add(1))
    assert sorted({name.partition(".")[0] for name in os.listdir(tmp_path)}) == ["checkpoint", *kept]
    assert tf.train.latest_checkpoint(tmp_path) == str(tmp_path / "m-3")
    saver.restore(tmp_path / "m-2")
    assert step.numpy() == 2


def test_var_list_dict_overrides_variable_names(tmp_path):
    path = Saver({"old/w": tf.Variable([1.0, 2.0])}).save(tmp_path / "m")
    column = tf.Variable([[0.0], [0.0]])
    Saver({"old/w": column}, reshape=True).restore(path)
    assert column.numpy().tolist() == [[1], [2]]


def test_v1_single_file_checkpoint_is_restored():
    dense = tf.Variable([0.0, 0.0, 0.0], name="dense")
    Saver([dense]).restore(DATA / "tf1_single_file.ckpt")
    assert dense.numpy().tolist() == tf.train.load_variable(DATA / "tf1_checkpoint/model-2", "dense").tolist()


@pytest.mark.parametrize("path", [None, "absent"])
def test_missing_save_path_raises_value_error(path):
    with pytest.raises(ValueError, match="save_path"):
        Saver([tf.Variable(0.0)]).restore(path)


def test_duplicate_variable_names_raise_value_error():
    with pytest.raises(ValueError, match="same name"):
        Saver([tf.Variable(0.0), tf.Variable(1.0)])


def test_tf1_vocabulary_round_trips(tmp_path):
    VocabularyProcessor.restore(DATA / "tf1_vocabulary.pickle").save(tmp_path / "vocab")
    restored, fitted = VocabularyProcessor.restore(tmp_path / "vocab"), VocabularyProcessor(4, 1).fit(TEXTS)
    assert restored.vocabulary_._mapping == fitted.vocabulary_._mapping
    assert list(restored.reverse(restored.transform(["the new dog"]))) == ["the <UNK> dog <UNK>"]
