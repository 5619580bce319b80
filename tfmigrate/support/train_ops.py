"""Whole training steps, as slim and contrib.layers put them together."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import GraphKeys, get_collection
from tfmigrate.support.optimizer_base import Optimizer
from tfmigrate.support.optimizers import (
    AdagradOptimizer,
    AdamOptimizer,
    FtrlOptimizer,
    GradientDescentOptimizer,
    MomentumOptimizer,
    RMSPropOptimizer,
)
from tfmigrate.support.scopes import get_variable, name_scope, variable_name, variable_scope
from tfmigrate.support.summaries import histogram_summary, scalar_summary
from tfmigrate.support.updates import performed
from tfmigrate.support.variable_lists import get_global_step, get_or_create_global_step


def _gradient_values(gradient: Any) -> Any:
    return gradient.values if isinstance(gradient, tf.IndexedSlices) else gradient


def _change_values(gradient: Any, change: Callable[[Any], Any]) -> Any:
    """Change a gradient's numbers, keeping it sparse if it is."""
    if isinstance(gradient, tf.IndexedSlices):
        return tf.IndexedSlices(change(gradient.values), gradient.indices, gradient.dense_shape)
    return None if gradient is None else change(gradient)


def _scale_gradients(grads_and_vars: Any, multipliers: Any, get_name: Callable[[Any], str]) -> list[tuple[Any, Any]]:
    """Multiply each gradient by the entry of `multipliers` under `variable.ref()` or `get_name(variable)`."""

    def multiply(variable: Any, values: Any) -> Any:
        return values * tf.cast(multipliers.get(variable.ref(), multipliers.get(get_name(variable), 1)), values.dtype)

    return [(_change_values(grad, functools.partial(multiply, var)), var) for grad, var in grads_and_vars]


def multiply_gradients(grads_and_vars: Any, gradient_multipliers: Any) -> list[tuple[Any, Any]]:
    return _scale_gradients(grads_and_vars, gradient_multipliers, variable_name)


def clip_gradient_norms(gradients_to_variables: Any, max_norm: Any) -> list[tuple[Any, Any]]:
    """Clip each gradient by its own norm."""
    clip = functools.partial(tf.clip_by_norm, clip_norm=max_norm)
    return [(_change_values(gradient, clip), variable) for gradient, variable in gradients_to_variables]


def _after_updates(loss: Any, update_ops: Any) -> Any:
    with performed(get_collection(GraphKeys.UPDATE_OPS) if update_ops is None else update_ops):
        return tf.identity(loss)


def create_train_op(
    total_loss: Any,
    optimizer: Optimizer,
    global_step: Any = "default",
    update_ops: Any = None,
    variables_to_train: Any = None,
    clip_gradient_norm: float = 0,
    summarize_gradients: bool = False,
    gate_gradients: int = 1,
    aggregation_method: Any = None,
    colocate_gradients_with_ops: bool = False,
    gradient_multipliers: Any = None,
    check_numerics: bool = True,
) -> Any:
    """Perform the UPDATE_OPS, take one step, and return the loss from before it."""
    if isinstance(global_step, str):
        global_step = get_or_create_global_step()
    total_loss = _after_updates(total_loss, update_ops)
    pairs = optimizer.compute_gradients(total_loss, variables_to_train, gate_gradients, aggregation_method)
    if gradient_multipliers:
        pairs = multiply_gradients(pairs, gradient_multipliers)
    if clip_gradient_norm > 0:
        pairs = clip_gradient_norms(pairs, clip_gradient_norm)
    if summarize_gradients:
        with name_scope("summarize_grads"):
            for gradient, variable in pairs:
                if gradient is not None:
                    histogram_summary(f"{variable_name(variable)}_gradient", _gradient_values(gradient))
                    scalar_summary(f"{variable_name(variable)}_gradient_norm", tf.linalg.global_norm([gradient]))
    optimizer.apply_gradients(pairs, global_step=global_step)
    return tf.debugging.check_numerics(total_loss, "LossTensor is inf or nan") if check_numerics else total_loss


def _choose_optimizer(optimizer: Any, rate: Any) -> Any:
    by_name: dict[str, Any] = {
        "Adagrad": AdagradOptimizer,
        "Adam": AdamOptimizer,
        "Ftrl": FtrlOptimizer,
        "Momentum": functools.partial(MomentumOptimizer, momentum=0.9),
        "RMSProp": RMSPropOptimizer,
        "SGD": GradientDescentOptimizer,
    }
    if isinstance(optimizer, Optimizer):
        return optimizer
    if isinstance(optimizer, str) and (optimizer not in by_name or rate is None):
        raise ValueError(f"An optimizer given by name needs a learning rate, and must be one of {sorted(by_name)}.")
    make = by_name.get(optimizer, optimizer)
    if rate is None:
        return make()
    return make(learning_rate=rate) if isinstance(make, type) else make(rate)


def _summarize_each_gradient(pairs: list[tuple[Any, Any]], summaries: Any) -> None:
    for gradient, variable in pairs:
        label = variable.name.replace(":", "_")
        if gradient is not None and "gradients" in summaries:
            histogram_summary(f"gradients/{label}", _gradient_values(gradient))
        if gradient is not None and "gradient_norm" in summaries:
            scalar_summary(f"gradient_norm/{label}", tf.linalg.global_norm([gradient]))


def _add_noise(gradient: Any, scale: Any) -> Any:
    if gradient is None:
        return None
    dense = tf.convert_to_tensor(gradient)
    return dense + tf.random.truncated_normal(tf.shape(dense)) * scale


def optimize_loss(
    loss: Any,
    global_step: Any,
    learning_rate: Any,
    optimizer: Any,
    gradient_noise_scale: Any = None,
    gradient_multipliers: Any = None,
    clip_gradients: Any = None,
    learning_rate_decay_fn: Any = None,
    update_ops: Any = None,
    variables: Any = None,
    name: str | None = None,
    summaries: Any = None,
    colocate_gradients_with_ops: bool = False,
    increment_global_step: bool = True,
) -> Any:
    """Perform the UPDATE_OPS, take one step with the named optimizer, and return the loss from before it."""
    global_step = get_global_step() if global_step is None else global_step
    summaries = ["loss", "learning_rate", "global_gradient_norm"] if summaries is None else summaries
    shows_norm = "global_gradient_norm" in summaries or "gradient_norm" in summaries
    with variable_scope(name, "OptimizeLoss"):
        loss, rate = _after_updates(loss, update_ops), learning_rate
        if isinstance(rate, float):
            rate = get_variable("learning_rate", initializer=float(rate), trainable=False)
        if rate is not None and learning_rate_decay_fn is not None:
            rate = learning_rate_decay_fn(rate, global_step)
            if "learning_rate" in summaries:
                scalar_summary("learning_rate", rate)
        optimizer = _choose_optimizer(optimizer, rate)
        pairs = optimizer.compute_gradients(loss, variables)
        if gradient_noise_scale is not None:
            pairs = [(_add_noise(gradient, gradient_noise_scale), variable) for gradient, variable in pairs]
        if gradient_multipliers is not None:
            pairs = _scale_gradients(pairs, gradient_multipliers, lambda variable: variable.name)
        gradients, trained = zip(*pairs, strict=True)
        if shows_norm:
            scalar_summary("global_norm/gradient_norm", tf.linalg.global_norm(gradients))
        if callable(clip_gradients):
            pairs = list(clip_gradients(pairs))
        elif clip_gradients is not None:
            pairs = list(zip(tf.clip_by_global_norm(gradients, clip_gradients)[0], trained, strict=True))
        if "loss" in summaries:
            scalar_summary("loss", loss)
        _summarize_each_gradient(pairs, summaries)
        if clip_gradients is not None and shows_norm:
            scalar_summary("global_norm/clipped_gradient_norm", tf.linalg.global_norm([grad for grad, _ in pairs]))
        optimizer.apply_gradients(pairs, global_step if increment_global_step else None, name="train")
        return loss
