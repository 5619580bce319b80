"""Checkpoints that store each variable under its name, as TF1 wrote them."""

from __future__ import annotations

import glob
import json
import math
import os
from collections.abc import Mapping
from time import time as seconds_now
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import global_variables
from tfmigrate.support.initial_values import InitialValue
from tfmigrate.support.replay import remembered
from tfmigrate.support.scopes import variable_name
from tfmigrate.support.tracing import eagerly
from tfmigrate.support.tree import position


def checkpoint_exists(checkpoint_prefix: Any) -> bool:
    prefix = os.fspath(checkpoint_prefix)
    return bool(tf.io.gfile.glob(prefix + ".index") or tf.io.gfile.glob(prefix))


def NewCheckpointReader(filepattern: Any) -> Any:
    return tf.train.load_checkpoint(os.fspath(filepattern))


def _read_checkpoint(path: str, targets: list[tuple[str, Any]], reshape: bool = False) -> list[Any]:
    """The saved value for each (name, variable), after checking that every one fits."""
    names, dtypes = [name for name, _ in targets], [variable.dtype for _, variable in targets]
    saved = tf.raw_ops.RestoreV2(prefix=path, tensor_names=names, shape_and_slices=[""] * len(names), dtypes=dtypes)
    values = []
    for (name, variable), value in zip(targets, saved, strict=True):
        values.append(tf.reshape(value, variable.shape) if reshape else value)
        if not variable.shape.is_compatible_with(values[-1].shape):
            message = f"{name} has shape {value.shape} in {path}, but the variable has shape {variable.shape}."
            raise tf.errors.InvalidArgumentError(None, None, message)
    return values


def _variables_by_name(var_list: Any) -> dict[str, Any]:
    if isinstance(var_list, Mapping):
        return dict(var_list)
    by_name: dict[str, Any] = {}
    for variable in tf.nest.flatten(list(var_list)):
        if by_name.setdefault(variable_name(variable), variable) is not variable:
            raise ValueError(f"At least two variables have the same name: {variable_name(variable)}")
    return by_name


CHECKPOINT_FORMAT_V1 = 1  # a single file
CHECKPOINT_FORMAT_V2 = 2  # an index and data files
_META_FILE_PLACEHOLDER = "This is not a meta graph. TensorFlow 2 wrote this checkpoint, and it has only variables.\n"


class Saver:
    """Saves and restores variables by name: by default, all the global ones that exist when it is made."""

    def __init__(
        self,
        var_list: Any = None,
        reshape: bool = False,
        sharded: bool = False,
        max_to_keep: int | None = 5,
        keep_checkpoint_every_n_hours: float = 10000.0,
        name: str | None = None,
        restore_sequentially: bool = False,
        saver_def: Any = None,
        builder: Any = None,
        defer_build: bool = False,
        allow_empty: bool = False,
        write_version: int = CHECKPOINT_FORMAT_V2,
        pad_step_number: bool = False,
        save_relative_paths: bool = False,
        filename: Any = None,
    ) -> None:
        if saver_def is not None or builder is not None or defer_build:
            raise NotImplementedError("saver_def, builder and defer_build are not supported.")
        self._variables = _variables_by_name(global_variables() if var_list is None else var_list)
        if not self._variables and not allow_empty:
            raise ValueError("No variables to save")
        self._reshape, self._max_to_keep, self._relative_paths = reshape, max_to_keep, save_relative_paths
        self._write_version, self._sharded = write_version, sharded
        self._step_digits = 8 if pad_step_number else 1
        self._keeping_interval = keep_checkpoint_every_n_hours * 3600
        self._next_keeping_time = seconds_now() + self._keeping_interval
        self._saved_at: dict[str, float] = {}

    @property
    def last_checkpoints(self) -> list[str]:
        return list(self._saved_at)

    def set_last_checkpoints(self, last_checkpoints: list[str]) -> None:
        self._saved_at = dict.fromkeys(last_checkpoints, math.inf)

    def set_last_checkpoints_with_time(self, last_checkpoints_with_time: Any) -> None:
        self._saved_at = dict(last_checkpoints_with_time)

    def recover_last_checkpoints(self, checkpoint_paths: Any) -> None:
        files = {path: tf.io.gfile.glob(path + ".index") or tf.io.gfile.glob(path) for path in checkpoint_paths}
        self._saved_at = {path: tf.io.gfile.stat(found[0]).mtime_nsec / 1e9 for path, found in files.items() if found}

    def save(
        self,
        save_path: Any,
        global_step: Any = None,
        latest_filename: str | None = None,
        meta_graph_suffix: str = "meta",
        write_meta_graph: bool = True,
        write_state: bool = True,
        strip_default_attrs: bool = False,
        save_debug_info: bool = False,
    ) -> str | None:
        """Write a checkpoint, delete the oldest if there are too many, and return the path to restore from."""
        path = os.fspath(save_path)
        folder = os.path.dirname(path)
        state_file = os.path.join(folder, latest_filename or "checkpoint")
        if global_step is not None:
            path += f"-{int(global_step):0{self._step_digits}d}"
        if path == state_file:
            raise ValueError(f"'latest_filename' collides with 'save_path': {path!r}")
        if not self._variables:
            return None
        try:
            restore_path = self._write_variables(path)
        except (tf.errors.FailedPreconditionError, tf.errors.NotFoundError) as error:
            if tf.io.gfile.isdir(folder):
                raise
            raise ValueError(f"The parent directory of save_path={save_path!r} does not exist.") from error
        if write_meta_graph and not tf.io.gfile.exists(f"{path}.{meta_graph_suffix}"):
            # For programs that test for this file to decide whether they can resume.
            tf.io.write_file(f"{path}.{meta_graph_suffix}", _META_FILE_PLACEHOLDER)
        if write_state:
            self._record(restore_path, state_file, meta_graph_suffix)
        return restore_path

    def _write_variables(self, prefix: str) -> str:
        """Write the variables in the format of `write_version`, and return the path that `restore` takes."""
        names, values = list(self._variables), [tf.convert_to_tensor(value) for value in self._variables.values()]
        slices = [""] * len(names)
        with tf.device("CPU:0"):
            if self._write_version == CHECKPOINT_FORMAT_V2:
                tf.raw_ops.SaveV2(prefix=prefix, tensor_names=names, shape_and_slices=slices, tensors=values)
                return prefix
            filename = prefix + "-00000-of-00001" * self._sharded
            tf.raw_ops.SaveSlices(filename=filename, tensor_names=names, shapes_and_slices=slices, data=values)
            return prefix + "-?????-of-00001" * self._sharded

    def _record(self, path: str, state_file: str, meta_graph_suffix: str) -> None:
        if self._max_to_keep:
            self._saved_at.pop(path, None)
            self._saved_at[path] = seconds_now()
        oldest = self.last_checkpoints[0] if self._max_to_keep and len(self._saved_at) > self._max_to_keep else None
        self._write_state(state_file, [kept for kept in self.last_checkpoints or [path] if kept != oldest])
        if oldest is None:
            return
        if self._saved_at.pop(oldest) > self._next_keeping_time:
            self._next_keeping_time += self._keeping_interval
            return
        prefix = glob.escape(oldest.removesuffix("-?????-of-00001"))
        suffixes = (
            [".index", ".data-?????-of-?????"]
            if self._write_version == CHECKPOINT_FORMAT_V2
            else ["", "-?????-of-00001"]
        )
        for file in tf.io.gfile.glob([prefix + suffix for suffix in (*suffixes, f".{meta_graph_suffix}")]):
            tf.io.gfile.remove(file)

    def _write_state(self, state_file: str, paths: list[str]) -> None:
        """Write the file that tf.train.latest_checkpoint reads."""
        folder = os.path.dirname(state_file) or "."
        relative = [self._relative_paths or not os.path.isabs(path) for path in paths]
        listed = [os.path.relpath(path, folder) if short else path for path, short in zip(paths, relative, strict=True)]
        fields = [("model_checkpoint_path", listed[-1]), *(("all_model_checkpoint_paths", path) for path in listed)]
        text = "".join(f"{field}: {json.dumps(path, ensure_ascii=False)}\n" for field, path in fields)
        tf.io.write_file(state_file + ".tmp", text)
        tf.io.gfile.rename(state_file + ".tmp", state_file, overwrite=True)

    def restore(self, save_path: Any) -> None:
        """Load every variable, or none: one that is missing or does not fit is an error."""
        if not self._variables:
            return
        if save_path is None:
            raise ValueError("Can't load save_path when it is None.")
        if not checkpoint_exists(save_path):
            raise ValueError(f"The passed save_path is not a valid checkpoint: {save_path}")
        values = _read_checkpoint(os.fspath(save_path), list(self._variables.items()), self._reshape)
        for variable, value in zip(self._variables.values(), values, strict=True):
            variable.assign(value)


def _assignment_targets(saved_name: str, target: Any) -> list[tuple[str, Any]]:
    shared = position().store.shared
    if not isinstance(target, str) or target in shared:
        return [(saved_name, shared[target] if isinstance(target, str) else target)]
    if not saved_name.endswith("/"):
        raise ValueError(f"{target!r} is not a variable. To map whole scopes, write 'scope/': 'other_scope/'.")
    prefix, saved_prefix = target[: target.rfind("/") + 1].lstrip("/"), saved_name.lstrip("/")
    under = [name for name in sorted(shared) if name.startswith(prefix)]
    return [((saved_prefix + name.removeprefix(prefix)).removesuffix("/"), shared[name]) for name in under]


def init_from_checkpoint(ckpt_dir_or_file: Any, assignment_map: Mapping[str, Any]) -> None:
    """Take initial values from a checkpoint. The map goes from saved names or scopes to variables, names or scopes."""

    def load() -> None:
        path = os.fspath(ckpt_dir_or_file)
        saved = {name for name, _ in tf.train.list_variables(path)}
        targets = [pair for item in assignment_map.items() for pair in _assignment_targets(*item)]
        if missing := [name for name, _ in targets if name not in saved]:
            raise ValueError(f"Tensors {missing} are not found in checkpoint {path}")
        prefix = tf.train.latest_checkpoint(path) if tf.io.gfile.isdir(path) else path
        with eagerly():
            for (_, variable), value in zip(targets, _read_checkpoint(prefix, targets), strict=True):
                variable.assign(value)
                variable.initial = InitialValue(value, None, {})

    if assignment_map:
        remembered(load)
