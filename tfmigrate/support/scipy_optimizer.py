"""Training with SciPy's minimizers, such as L-BFGS."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import scipy.optimize

from tfmigrate.support.collections_ import trainable_variables
from tfmigrate.support.variable_lists import setting_for


class ScipyOptimizerInterface:
    """Trains variables with scipy.optimize.minimize, which gets any other keyword arguments."""

    def __init__(self, var_list: Any = None, var_to_bounds: Any = None, **optimizer_kwargs: Any) -> None:
        self.variables = trainable_variables() if var_list is None else list(var_list)
        self._var_to_bounds = var_to_bounds
        self.optimizer_kwargs = optimizer_kwargs

    def _pack(self, values: Any) -> Any:
        parts = []
        for value, variable in zip(values, self.variables, strict=True):
            dense = np.zeros(variable.shape) if hasattr(value, "indices") else np.asarray(value, np.float64)
            if hasattr(value, "indices"):
                np.add.at(dense, value.indices, value.values)
            parts.append(dense.ravel())
        return np.concatenate(parts)

    def _unpack(self, packed: Any) -> None:
        ends = np.cumsum([variable.shape.num_elements() for variable in self.variables])
        for variable, part in zip(self.variables, np.split(packed, ends[:-1]), strict=True):
            variable.assign(part.reshape(variable.shape).astype(variable.dtype.as_numpy_dtype))

    def _bounds(self) -> list[tuple[float, float]]:
        bounds: list[tuple[float, float]] = []
        for variable in self.variables:
            limits = setting_for(variable, self._var_to_bounds, (-np.inf, np.inf))
            low, high = (np.broadcast_to(limit, variable.shape).flat for limit in limits)
            bounds += zip(low, high, strict=True)
        return bounds

    def minimize(self, evaluate: Callable[[], Any], step_callback: Any = None, loss_callback: Any = None) -> None:
        """`evaluate` returns the loss, its gradients for `variables`, and the arguments for `loss_callback`."""

        def objective(packed: Any) -> tuple[float, Any]:
            self._unpack(packed)
            loss, gradients, fetches = evaluate()
            if loss_callback is not None:
                loss_callback(*fetches)
            return float(np.asarray(loss).item()), self._pack(gradients)

        bounds = None if self._var_to_bounds is None else self._bounds()
        options = {"method": "L-BFGS-B", **self.optimizer_kwargs}
        start = self._pack(self.variables)
        result = scipy.optimize.minimize(objective, start, jac=True, callback=step_callback, bounds=bounds, **options)
        self._unpack(result.x)
