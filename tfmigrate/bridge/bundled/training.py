"""contrib's optimizers, and the gradients that changed."""

import functools
import importlib
from collections.abc import Callable, Sequence
from typing import Any

from tfmigrate.bridge.bundled.modules import _tf


class _ScipyOptimizerInterface:
    """Minimizes a loss with `scipy.optimize.minimize`, over all its variables packed into one vector."""

    def __init__(self, loss: Any, var_list: Sequence[Any] | None = None, **options: Any) -> None:
        self._loss, self._options = loss, {"method": "L-BFGS-B", **options}
        self._variables = list(_tf.trainable_variables() if var_list is None else var_list)
        pairs = zip(self._variables, _tf.gradients(loss, self._variables), strict=True)
        self._gradient = self._packed([_tf.zeros_like(v) if gradient is None else gradient for v, gradient in pairs])
        self._vector = self._packed(self._variables)
        self._new_vector = _tf.placeholder(self._vector.dtype, self._vector.shape)
        parts = _tf.split(self._new_vector, [v.shape.num_elements() for v in self._variables])
        self._values = [_tf.reshape(part, v.shape) for v, part in zip(self._variables, parts, strict=True)]
        self._assign = [v.assign(value) for v, value in zip(self._variables, self._values, strict=True)]

    @staticmethod
    def _packed(tensors: Sequence[Any]) -> Any:
        return _tf.concat([_tf.reshape(tensor, [-1]) for tensor in tensors], 0)

    def minimize(
        self,
        session: Any = None,
        feed_dict: Any = None,
        fetches: Sequence[Any] | None = None,
        step_callback: Callable[..., Any] | None = None,
        loss_callback: Callable[..., Any] | None = None,
    ) -> None:
        session = session or _tf.get_default_session()

        def evaluate(vector: Any) -> Any:
            session.run(self._assign, {self._new_vector: vector})
            loss, gradient, *fetched = session.run([self._loss, self._gradient, *(fetches or ())], feed_dict)
            if loss_callback:
                loss_callback(*fetched)
            return loss, gradient.astype("float64")

        minimize = importlib.import_module("scipy.optimize").minimize
        start = session.run(self._vector).astype("float64")
        result = minimize(evaluate, start, jac=True, callback=step_callback, **self._options)
        session.run(self._assign, {self._new_vector: result.x})


def _with_decoupled_weight_decay(base: Any, default_name: str | None = None) -> Any:
    class Decaying(base):  # type: ignore[misc]
        """Shrinks each dense variable, or the rows in a sparse gradient, and then takes the base's step."""

        def __init__(self, weight_decay: Any, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._weight_decay = weight_decay
            self._name = kwargs.get("name") or default_name or self.get_name()

        def minimize(self, *args: Any, decay_var_list: Any = None, **kwargs: Any) -> Any:
            """As in TF 1.15, this decays every variable: only `apply_gradients` heeds `decay_var_list`."""
            return super().minimize(*args, **kwargs)

        def apply_gradients(self, *args: Any, decay_var_list: Any = None, **kwargs: Any) -> Any:
            self._decayed = set(decay_var_list or ())
            return super().apply_gradients(*args, **kwargs)

        def _after_decay(self, var: Any, rows: Any = None) -> Any:
            if self._decayed and var not in self._decayed:
                return _tf.control_dependencies([])
            decay = self._call_if_callable(self._weight_decay)
            if rows is None:
                return _tf.control_dependencies([var.assign_sub(decay * var)])
            return _tf.control_dependencies([_tf.scatter_sub(var, rows, decay * _tf.gather(var, rows))])

        def _apply_dense(self, grad: Any, var: Any) -> Any:
            with self._after_decay(var):
                return super()._apply_dense(grad, var)

        def _resource_apply_dense(self, grad: Any, var: Any) -> Any:
            with self._after_decay(var):
                return super()._resource_apply_dense(grad, var)

        def _apply_sparse(self, grad: Any, var: Any) -> Any:
            with self._after_decay(var, grad.indices):
                return super()._apply_sparse(grad, var)

        def _resource_apply_sparse(self, grad: Any, var: Any, indices: Any) -> Any:
            with self._after_decay(var, indices):
                return super()._resource_apply_sparse(grad, var, indices)

    return Decaying


class _LazyAdamOptimizer(_tf.train.AdamOptimizer):  # type: ignore[misc]
    """Leaves the rows without a gradient, and their averages, as they are."""

    def _apply_sparse_shared(self, grad: Any, var: Any, indices: Any, scatter_add: Any) -> Any:
        return scatter_add(var, indices, -self._step(grad, var, indices))

    def _step(self, grad: Any, var: Any, rows: Any) -> Any:
        numbers = (self._lr_t, self._beta1_t, self._beta2_t, self._epsilon_t, *self._get_beta_accumulators())
        rate, beta1, beta2, epsilon, power1, power2 = (_tf.cast(number, var.dtype.base_dtype) for number in numbers)
        mean = self._average(self.get_slot(var, "m"), rows, grad, beta1)
        square = self._average(self.get_slot(var, "v"), rows, grad * grad, beta2)
        direction = self._direction(mean, grad, beta1) / (_tf.sqrt(square) + epsilon)
        return rate * _tf.sqrt(1 - power2) / (1 - power1) * direction

    def _average(self, slot: Any, rows: Any, values: Any, beta: Any) -> Any:
        return _tf.gather(_tf.scatter_update(slot, rows, beta * _tf.gather(slot, rows) + (1 - beta) * values), rows)

    def _direction(self, mean: Any, grad: Any, beta: Any) -> Any:
        return mean


class _NadamOptimizer(_LazyAdamOptimizer):
    """Adam with Nesterov momentum. Rows without a gradient stay, but their averages decay."""

    def _apply_dense(self, grad: Any, var: Any) -> Any:
        return var.assign_sub(self._step(grad, var, None))

    _resource_apply_dense = _apply_dense

    def _average(self, slot: Any, rows: Any, values: Any, beta: Any) -> Any:
        if rows is None:
            return slot.assign(beta * slot + (1 - beta) * values)
        return _tf.gather(slot.assign(_tf.tensor_scatter_nd_add(beta * slot, rows[:, None], (1 - beta) * values)), rows)

    def _direction(self, mean: Any, grad: Any, beta: Any) -> Any:
        return beta * mean + (1 - beta) * grad


def _densify_incoming_gradients(*op_types: str) -> None:
    """Make the gradient functions of `op_types` return dense tensors, as they did in TF1.

    They now pass `IndexedSlices` on, so an optimizer with momentum would update fewer rows of `table + offset`.
    """

    def compute_gradient(original: Any, op: Any, gradient: Any) -> Any:
        return original(op, _tf.convert_to_tensor(gradient) if isinstance(gradient, _tf.IndexedSlices) else gradient)

    registry = importlib.import_module("tensorflow.python.framework.ops")._gradient_registry._registry
    for op_type in op_types:
        registry[op_type]["type"] = functools.partial(compute_gradient, registry[op_type]["type"])


_densify_incoming_gradients("Add", "AddV2", "Sub", "FloorMod", "TensorScatterAdd")
