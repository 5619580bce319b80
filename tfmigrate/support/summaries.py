"""Summaries as values: each function returns a serialized protocol buffer for a SummaryWriter."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any

import tensorflow as tf
from tensorflow.core.framework import summary_pb2
from tensorflow.core.util import event_pb2

from tfmigrate.support.collections_ import GraphKeys, add_to_collections, get_collection
from tfmigrate.support.scopes import name_scope

# For summaries made by hand.
Summary = summary_pb2.Summary
HistogramProto = summary_pb2.HistogramProto


def _summary(kernel: Any, name: str, collections: Any, family: str | None) -> Any:
    """Call `kernel` with the tag for `name`, which is unique and inside the current name scope."""
    prefix = "" if family is None else family + "/"
    with name_scope(re.sub(r"[^-/\w.]", "_", prefix + name.lstrip("/"))) as scope:
        summary = kernel(prefix + scope.rstrip("/"))
        add_to_collections([GraphKeys.SUMMARIES] if collections is None else collections, summary)
    return summary


def scalar_summary(name: str, tensor: Any, collections: Any = None, family: str | None = None) -> Any:
    return _summary(lambda tag: tf.raw_ops.ScalarSummary(tags=tag, values=tensor), name, collections, family)


def histogram_summary(name: str, values: Any, collections: Any = None, family: str | None = None) -> Any:
    return _summary(lambda tag: tf.raw_ops.HistogramSummary(tag=tag, values=values), name, collections, family)


def image_summary(
    name: str, tensor: Any, max_outputs: int = 3, collections: Any = None, family: str | None = None
) -> Any:
    def kernel(tag: str) -> Any:
        return tf.raw_ops.ImageSummary(tag=tag, tensor=tensor, max_images=max_outputs)

    return _summary(kernel, name, collections, family)


def audio_summary(
    name: str, tensor: Any, sample_rate: Any, max_outputs: int = 3, collections: Any = None, family: str | None = None
) -> Any:
    def kernel(tag: str) -> Any:
        rate = tf.cast(sample_rate, tf.float32)
        return tf.raw_ops.AudioSummaryV2(tag=tag, tensor=tensor, sample_rate=rate, max_outputs=max_outputs)

    return _summary(kernel, name, collections, family)


def text_summary(name: str, tensor: Any, collections: Any = None) -> Any:
    def kernel(tag: str) -> Any:
        metadata = summary_pb2.SummaryMetadata(plugin_data={"plugin_name": "text"}).SerializeToString()
        return tf.raw_ops.TensorSummaryV2(tag=tag, tensor=tensor, serialized_summary_metadata=metadata)

    return _summary(kernel, name, collections, None)


def merge_summaries(inputs: Any, collections: Any = None, name: str | None = None) -> Any:
    merged = tf.raw_ops.MergeSummary(inputs=list(inputs))
    add_to_collections(collections or [], merged)
    return merged


def merge_all_summaries(key: str = "summaries", scope: str | None = None, name: str | None = None) -> Any:
    """All the summaries of the current trace in one, or None if there are none."""
    summaries = get_collection(key, scope)
    return merge_summaries(summaries) if summaries else None


class SummaryWriter:
    """Writes summaries to an event file for TensorBoard."""

    def __init__(
        self,
        logdir: Any,
        graph: Any = None,
        max_queue: int = 10,
        flush_secs: float = 120,
        graph_def: Any = None,
        filename_suffix: str | None = None,
        session: None = None,
    ) -> None:
        self._logdir = os.fspath(logdir)
        self._options = (max_queue, int(flush_secs * 1000), filename_suffix)
        self._writer = None
        self.reopen()
        self.add_graph(graph)

    def __enter__(self) -> SummaryWriter:
        return self

    def __exit__(self, *error: Any) -> None:
        self.close()

    def get_logdir(self) -> Any:
        return self._logdir

    def reopen(self) -> Any:
        if self._writer is None:
            with tf.init_scope():
                self._writer = tf.summary.create_file_writer(self._logdir, *self._options)
        return self._writer

    def add_summary(self, summary: Any, global_step: Any = None) -> None:
        serialized = summary.SerializeToString() if hasattr(summary, "SerializeToString") else summary
        with self.reopen().as_default():
            tf.summary.experimental.write_raw_pb(serialized, step=0 if global_step is None else int(global_step))

    def add_graph(self, graph: Any, global_step: Any = None, graph_def: Any = None) -> None:
        """Writes the picture of a traced function's graph. A tree of variables has none."""
        if isinstance(graph, tf.Graph):
            with self.reopen().as_default():
                tf.summary.graph(graph)

    def flush(self) -> None:
        if self._writer is not None:
            self._writer.flush()

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
        self._writer = None


def summary_iterator(path: Any) -> Iterator[Any]:
    """The events in one file that a SummaryWriter wrote."""
    return map(event_pb2.Event.FromString, tf.data.TFRecordDataset(os.fspath(path)).as_numpy_iterator())
