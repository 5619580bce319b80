"""Hyperparameters, flags and the MNIST reader."""

import gzip
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf

from tfmigrate.support.hyperparameters import HParams
from tfmigrate.support.mnist import read_data_sets

# The labels of five batches of three, as TF 1.15's reader served labels 3 to 9 with seed 4.
BATCHES = [[7, 9, 6], [3, 4, 8], [5, 8, 7], [5, 3, 4], [6, 9, 9]]


def create_hparams():
    return HParams(rate=0.1, sizes=[1, 2], name="a", train=True, depth=3)


def test_hparams_overrides_keep_their_types():
    hparams = create_hparams().parse("sizes=[4, 5 6],train=false, name=b c").parse_json('{"rate": 1}')
    assert hparams.to_json() == '{"rate": 1.0, "sizes": [4, 5, 6], "name": "b c", "train": false, "depth": 3}'
    hparams.del_hparam("depth")
    assert hparams.get("depth", 7) == 7
    assert str(hparams) == "rate=1.0,sizes=[4, 5, 6],name=b c,train=False"


@pytest.mark.parametrize("text", ["other=1", "depth=1.5", "depth=[1]", "sizes=1", "depth=1,depth=2", "depth"])
def test_hparams_reject_bad_text(text):
    with pytest.raises(ValueError):
        create_hparams().parse(text)


@pytest.mark.parametrize("values", [{"depth": 1.5}, {"depth": True}, {"train": 1}, {"name": 1}, {"rate": "1"}])
def test_hparams_reject_values_of_another_type(values):
    with pytest.raises(ValueError, match="cannot be"):
        create_hparams().override_from_dict(values)


def run_with_flags(code, *arguments):
    """absl's flags are global, so each program gets a process."""
    start = "from tfmigrate.support.command_line import flags, run_app\n"
    start += "flags.DEFINE_integer(flag_name='steps', default_value=1, docstring='How many.')\n"
    command = [sys.executable, "-c", start + code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])


def test_flags_are_parsed_on_first_access():
    code = "print(flags.FLAGS.steps); flags.FLAGS.steps = 7; print(flags.FLAGS.__flags['steps'].value)"
    assert run_with_flags(code, "--steps=5").stdout == "5\n7\n"


def test_run_app_passes_unknown_flags_to_main_and_exits_with_its_result():
    code = "def main(argv): print(flags.FLAGS.steps, argv[1:]); return 3\nrun_app()"
    result = run_with_flags(code, "--steps=5", "--other=1")
    assert (result.stdout, result.returncode) == ("5 ['--other=1']\n", 3)


def create_digits(count):
    labels = np.arange(count, dtype=np.uint8)
    return np.broadcast_to(labels[:, None, None] * 25, (count, 28, 28)), labels


@pytest.fixture
def idx_folder(tmp_path):
    for part, count in (("train", 10), ("t10k", 4)):
        for kind, array in zip(("images-idx3", "labels-idx1"), create_digits(count), strict=True):
            header = bytes([0, 0, 8, array.ndim]) + np.array(array.shape, ">u4").tobytes()
            (tmp_path / f"{part}-{kind}-ubyte.gz").write_bytes(gzip.compress(header + array.tobytes()))
    return tmp_path


def test_mnist_batch_order_matches_tf1(idx_folder):
    train = read_data_sets(idx_folder, validation_size=3, seed=4).train
    batches = [train.next_batch(3) for _ in range(5)]
    assert [labels.tolist() for _, labels in batches] == BATCHES
    assert train.epochs_completed == 2
    for images, labels in batches:
        assert (images.shape, images.dtype) == ((3, 784), np.float32)
        np.testing.assert_allclose(images[:, 0], labels * 25 / 255, rtol=1e-6)


def test_mnist_uses_global_seed(idx_folder):
    tf.random.set_seed(4)
    train = read_data_sets(idx_folder, validation_size=3).train
    tf.random.set_seed(None)
    assert train.next_batch(3)[1].tolist() == BATCHES[0]


def test_mnist_falls_back_to_keras(tmp_path, monkeypatch):
    monkeypatch.setattr(tf.keras.datasets.mnist, "load_data", lambda: (create_digits(10), create_digits(4)))
    splits = read_data_sets(tmp_path / "absent", one_hot=True, dtype=tf.uint8, reshape=False, validation_size=3)
    assert [split.images.shape for split in splits] == [(7, 28, 28, 1), (3, 28, 28, 1), (4, 28, 28, 1)]
    assert splits.validation.next_batch(2, shuffle=False)[1].tolist() == np.eye(10)[:2].tolist()


def test_mnist_rejects_a_file_that_is_not_idx(idx_folder):
    (idx_folder / "t10k-labels-idx1-ubyte.gz").write_bytes(gzip.compress(b"<html>"))
    with pytest.raises(ValueError, match="not an idx file"):
        read_data_sets(idx_folder, validation_size=3)
