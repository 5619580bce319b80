"""The variants of Adam and momentum in contrib.opt."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from tfmigrate.support.optimizer_base import Optimizer
from tfmigrate.support.optimizers import AdamOptimizer, MomentumOptimizer


class LazyAdamOptimizer(AdamOptimizer):
    """Adam that leaves the rows without a gradient, and their averages, as they are."""

    def _apply_sparse(self, grad: Any, var: Any) -> Any:
        numbers = self._numbers_for(var)
        mean, square = (
            self._average_rows(self.get_slot(var, slot), grad.indices, values, numbers[beta])
            for slot, values, beta in (("m", grad.values, "beta1"), ("v", tf.square(grad.values), "beta2"))
        )
        rate = numbers["lr"] * tf.sqrt(1 - numbers["beta2_power"]) / (1 - numbers["beta1_power"])
        steps = rate * self._direction(mean, grad.values, numbers["beta1"]) / (tf.sqrt(square) + numbers["epsilon"])
        return var.scatter_sub(tf.IndexedSlices(steps, grad.indices))

    def _average_rows(self, average: Any, rows: Any, values: Any, beta: Any) -> Any:
        moved = beta * tf.gather(average, rows) + (1 - beta) * values
        average.scatter_update(tf.IndexedSlices(moved, rows))
        return moved

    def _direction(self, mean: Any, gradient: Any, beta: Any) -> Any:
        return mean


class NadamOptimizer(LazyAdamOptimizer):
    """Adam with Nesterov momentum. Rows without a gradient stay, but their averages decay."""

    def _state(self, var: Any) -> dict[str, Any]:
        return {**super()._state(var), "use_nesterov": True}

    def _average_rows(self, average: Any, rows: Any, values: Any, beta: Any) -> Any:
        return tf.gather(
            average.assign(tf.tensor_scatter_nd_add(beta * average, rows[:, None], (1 - beta) * values)), rows
        )

    def _direction(self, mean: Any, gradient: Any, beta: Any) -> Any:
        return beta * mean + (1 - beta) * gradient


class DecoupledWeightDecayExtension(Optimizer):
    """Shrinks the variables by `weight_decay`, whatever the learning rate, before the next base class updates them."""

    def __init__(self, weight_decay: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._weight_decay = weight_decay

    def minimize(self, *args: Any, decay_var_list: Any = None, **kwargs: Any) -> Any:
        """As in TF 1.15, this decays every variable: only `apply_gradients` heeds `decay_var_list`."""
        return super().minimize(*args, **kwargs)

    def apply_gradients(self, *args: Any, decay_var_list: Any = None, **kwargs: Any) -> Any:
        self._decayed = {variable.ref() for variable in decay_var_list or []}
        return super().apply_gradients(*args, **kwargs)

    def _decay_of(self, var: Any) -> Any:
        decay = self._call_if_callable(self._weight_decay) if not self._decayed or var.ref() in self._decayed else 0
        return tf.convert_to_tensor(decay, var.dtype)

    def _apply_dense(self, grad: Any, var: Any) -> Any:
        var.assign_sub(self._decay_of(var) * var)
        return super()._apply_dense(grad, var)

    def _apply_sparse(self, grad: Any, var: Any) -> Any:
        var.scatter_sub(tf.IndexedSlices(self._decay_of(var) * tf.gather(var, grad.indices), grad.indices))
        return super()._apply_sparse(grad, var)


class AdamWOptimizer(DecoupledWeightDecayExtension, AdamOptimizer):
    """Takes `weight_decay`, then the parameters of `AdamOptimizer`."""

    def __init__(self, *args: Any, name: str = "AdamW", **kwargs: Any) -> None:
        super().__init__(*args, name=name, **kwargs)


class MomentumWOptimizer(DecoupledWeightDecayExtension, MomentumOptimizer):
    """Takes `weight_decay`, then the parameters of `MomentumOptimizer`."""

    def __init__(self, *args: Any, name: str = "MomentumW", **kwargs: Any) -> None:
        super().__init__(*args, name=name, **kwargs)
