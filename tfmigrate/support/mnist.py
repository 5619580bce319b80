"""The MNIST reader of the TF1 tutorials: the same splits, scaling and order of batches."""

import gzip
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf


class MnistSplit:
    """Images with their labels, served in batches and shuffled at the start of each epoch."""

    def __init__(self, images: Any, labels: Any) -> None:
        self.images, self.labels = images, labels
        self.num_examples = len(images)
        self.epochs_completed = 0
        self._position = 0

    def next_batch(self, batch_size: int, fake_data: bool = False, shuffle: bool = True) -> tuple[Any, Any]:
        if fake_data:
            raise NotImplementedError("fake_data is not supported")
        if shuffle and self.epochs_completed == 0 and self._position == 0:
            self._shuffle()
        images, labels = self._take(batch_size)
        if len(images) == batch_size:
            return images, labels
        self.epochs_completed += 1
        self._position = 0
        if shuffle:
            self._shuffle()
        more_images, more_labels = self._take(batch_size - len(images))
        return np.concatenate([images, more_images]), np.concatenate([labels, more_labels])

    def _take(self, count: int) -> tuple[Any, Any]:
        rows = slice(self._position, self._position + count)
        self._position += count
        return self.images[rows], self.labels[rows]

    def _shuffle(self) -> None:
        order = np.random.permutation(self.num_examples)
        self.images, self.labels = self.images[order], self.labels[order]


class MnistSplits(NamedTuple):
    train: MnistSplit
    validation: MnistSplit
    test: MnistSplit


def _read_idx(path: Path) -> Any:
    data = gzip.decompress(path.read_bytes())
    if data[:3] != b"\0\0\x08":
        raise ValueError(f"{path} is not an idx file of bytes")
    rank = data[3]
    return np.frombuffer(data, np.uint8, offset=4 + 4 * rank).reshape(np.frombuffer(data, ">u4", rank, 4))


def _load_mnist(folder: Path, source_url: str | None) -> list[Any]:
    """Training images and labels, then test images and labels."""
    names = [f"{part}-{kind}-ubyte.gz" for part in ("train", "t10k") for kind in ("images-idx3", "labels-idx1")]
    missing = [name for name in names if not (folder / name).exists()]
    if missing and not source_url:
        return [array for pair in tf.keras.datasets.mnist.load_data() for array in pair]
    for name in missing:
        folder.mkdir(parents=True, exist_ok=True)
        tf.keras.utils.get_file(name, f"{source_url}{name}", cache_dir=str(folder), cache_subdir=".")
    return [_read_idx(folder / name) for name in names]


def read_data_sets(
    train_dir: str,
    fake_data: bool = False,
    one_hot: bool = False,
    dtype: tf.DType = tf.float32,
    reshape: bool = True,
    validation_size: int = 5000,
    seed: int | None = None,
    source_url: str | None = None,
) -> MnistSplits:
    """Reads the four idx files in `train_dir`. If any is missing, uses `source_url` or else Keras's copy of MNIST."""
    if fake_data:
        raise NotImplementedError("fake_data is not supported")
    if tf.as_dtype(dtype) not in (tf.uint8, tf.float32):
        raise TypeError(f"Images are uint8 or float32, not {dtype!r}")
    train_images, train_labels, test_images, test_labels = _load_mnist(Path(train_dir), source_url)
    if not 0 <= validation_size <= len(train_images):
        raise ValueError(f"validation_size must be between 0 and {len(train_images)}, not {validation_size}")
    if seed is None:  # a graph is the public place to read what tf.random.set_seed was given
        seed = tf.function(lambda: None, autograph=False).get_concrete_function().graph.seed
    if seed is not None:
        np.random.seed(seed)

    def split(images: Any, labels: Any) -> MnistSplit:
        count, rows, columns = images.shape
        images = images.reshape((count, rows * columns) if reshape else (count, rows, columns, 1))
        if tf.as_dtype(dtype) == tf.float32:
            images = images.astype(np.float32) * (1 / 255)
        return MnistSplit(images, np.eye(10)[labels] if one_hot else labels)

    return MnistSplits(
        split(train_images[validation_size:], train_labels[validation_size:]),
        split(train_images[:validation_size], train_labels[:validation_size]),
        split(test_images, test_labels),
    )
