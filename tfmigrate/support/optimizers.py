"""TF1's optimizers. Keras's give other numbers, above all for sparse gradients.

Each runs the fused kernel that TF1 used. Where that kernel exists only for the CPU, and so cannot update a variable
on a GPU, the same formula is written with elementwise ops.
"""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from tfmigrate.support.optimizer_base import Optimizer


class _KernelOptimizer(Optimizer):
    """An optimizer whose update is tf.raw_ops.ResourceApply<kernel>, or ResourceSparseApply<kernel>."""

    _kernel: str
    _dense_gradient_parameter = "grad"

    def _numbers(self) -> dict[str, Any]:
        """The kernel's rates and factors: numbers, tensors, variables, or functions that give one."""
        raise NotImplementedError

    def _state(self, var: Any) -> dict[str, Any]:
        """The kernel's other arguments for this variable."""
        return {}

    def _handles(self, var: Any, **slot_names: str) -> dict[str, Any]:
        return {parameter: self.get_slot(var, name).handle for parameter, name in slot_names.items()}

    def _prepare(self) -> None:
        numbers = self._numbers().items()
        self._prepared = {name: tf.convert_to_tensor(self._call_if_callable(number)) for name, number in numbers}

    def _numbers_for(self, var: Any) -> dict[str, Any]:
        return {name: tf.cast(number, var.dtype) for name, number in self._prepared.items()}

    def _run_kernel(self, family: str, var: Any, **gradient: Any) -> Any:
        numbers = self._numbers_for(var)
        kernel = getattr(tf.raw_ops, family + self._kernel)
        return kernel(var=var.handle, use_locking=self._use_locking, **numbers, **self._state(var), **gradient)

    def _apply_dense(self, grad: Any, var: Any) -> Any:
        return self._run_kernel("ResourceApply", var, **{self._dense_gradient_parameter: grad})

    def _apply_sparse(self, grad: Any, var: Any) -> Any:
        return self._run_kernel("ResourceSparseApply", var, grad=grad.values, indices=grad.indices)


def _assign_rows(variable: Any, gradient: Any, values: Any) -> Any:
    """Assign `values` to the rows of `variable` that `gradient` covers: all of them if it is dense."""
    if isinstance(gradient, tf.IndexedSlices):
        return tf.raw_ops.ResourceScatterUpdate(resource=variable.handle, indices=gradient.indices, updates=values)
    return variable.assign(values, read_value=False)


def _read_rows(variable: Any, gradient: Any) -> Any:
    """Return the rows of `variable` that `gradient` covers: all of them if it is dense."""
    return tf.gather(variable, gradient.indices) if isinstance(gradient, tf.IndexedSlices) else variable.read_value()


def _shrink_towards_zero(values: Any, amount: Any) -> Any:
    return tf.sign(values) * tf.maximum(tf.abs(values) - amount, 0)


class GradientDescentOptimizer(_KernelOptimizer):
    _kernel, _dense_gradient_parameter = "GradientDescent", "delta"

    def __init__(self, learning_rate: Any, use_locking: bool = False, name: str = "GradientDescent") -> None:
        super().__init__(use_locking, name)
        self._learning_rate = learning_rate

    def _numbers(self) -> dict[str, Any]:
        return {"alpha": self._learning_rate}

    def _apply_sparse_duplicate_indices(self, grad: Any, var: Any) -> Any:
        steps = grad.values * tf.cast(self._prepared["alpha"], var.dtype)
        return tf.raw_ops.ResourceScatterSub(resource=var.handle, indices=grad.indices, updates=steps)


class MomentumOptimizer(_KernelOptimizer):
    _kernel = "Momentum"

    def __init__(
        self,
        learning_rate: Any,
        momentum: Any,
        use_locking: bool = False,
        name: str = "Momentum",
        use_nesterov: bool = False,
    ) -> None:
        super().__init__(use_locking, name)
        self._learning_rate, self._momentum, self._use_nesterov = learning_rate, momentum, use_nesterov

    def _create_slots(self, var_list: list[Any]) -> None:
        for var in var_list:
            self._zeros_slot(var, "momentum", self._name)

    def _numbers(self) -> dict[str, Any]:
        return {"lr": self._learning_rate, "momentum": self._momentum}

    def _state(self, var: Any) -> dict[str, Any]:
        return {**self._handles(var, accum="momentum"), "use_nesterov": self._use_nesterov}

    def _apply_sparse(self, grad: Any, var: Any) -> Any:
        numbers, slot = self._numbers_for(var), self.get_slot(var, "momentum")
        velocity = _read_rows(slot, grad) * numbers["momentum"] + grad.values
        _assign_rows(slot, grad, velocity)
        direction = grad.values + velocity * numbers["momentum"] if self._use_nesterov else velocity
        return _assign_rows(var, grad, _read_rows(var, grad) - numbers["lr"] * direction)


class AdamOptimizer(_KernelOptimizer):
    _kernel = "Adam"

    def __init__(
        self,
        learning_rate: Any = 0.001,
        beta1: Any = 0.9,
        beta2: Any = 0.999,
        epsilon: Any = 1e-8,
        use_locking: bool = False,
        name: str = "Adam",
    ) -> None:
        super().__init__(use_locking, name)
        self._lr, self._beta1, self._beta2, self._epsilon = learning_rate, beta1, beta2, epsilon

    def _get_beta_accumulators(self) -> tuple[Any, Any]:
        return self._get_non_slot_variable("beta1_power"), self._get_non_slot_variable("beta2_power")

    def _create_slots(self, var_list: list[Any]) -> None:
        self._create_non_slot_variable(self._beta1, "beta1_power")
        self._create_non_slot_variable(self._beta2, "beta2_power")
        for var in var_list:
            self._zeros_slot(var, "m", self._name)
            self._zeros_slot(var, "v", self._name)

    def _numbers(self) -> dict[str, Any]:
        rates = {"lr": self._lr, "beta1": self._beta1, "beta2": self._beta2, "epsilon": self._epsilon}
        return {**rates, **self._non_slot_dict}

    def _prepare(self) -> None:
        super()._prepare()
        rates = (self._prepared[name] for name in ("lr", "beta1", "beta2", "epsilon"))
        self._lr_t, self._beta1_t, self._beta2_t, self._epsilon_t = rates  # subclasses read these

    def _state(self, var: Any) -> dict[str, Any]:
        return self._handles(var, m="m", v="v")

    def _apply_sparse(self, grad: Any, var: Any) -> Any:
        # Rows without a gradient move too, on their momentum.
        dense = tf.math.unsorted_segment_sum(grad.values, grad.indices, tf.shape(var)[0])
        return self._run_kernel("ResourceApply", var, grad=dense)

    def _finish(self, update_ops: list[Any], name_scope: str) -> Any:
        for power, beta in zip(self._get_beta_accumulators(), (self._beta1_t, self._beta2_t), strict=True):
            power.assign(power * beta, read_value=False)
        return super()._finish(update_ops, name_scope)


class RMSPropOptimizer(_KernelOptimizer):
    def __init__(
        self,
        learning_rate: Any,
        decay: Any = 0.9,
        momentum: Any = 0.0,
        epsilon: Any = 1e-10,
        use_locking: bool = False,
        centered: bool = False,
        name: str = "RMSProp",
    ) -> None:
        super().__init__(use_locking, name)
        self._learning_rate, self._decay, self._momentum, self._epsilon = learning_rate, decay, momentum, epsilon
        self._centered, self._kernel = centered, "CenteredRMSProp" if centered else "RMSProp"

    def _create_slots(self, var_list: list[Any]) -> None:
        for var in var_list:
            self._filled_slot(var, 1, "rms", self._name)
            if self._centered:
                self._zeros_slot(var, "mg", self._name)
            self._zeros_slot(var, "momentum", self._name)

    def _numbers(self) -> dict[str, Any]:
        return {"lr": self._learning_rate, "rho": self._decay, "momentum": self._momentum, "epsilon": self._epsilon}

    def _state(self, var: Any) -> dict[str, Any]:
        return self._handles(var, ms="rms", mom="momentum", **({"mg": "mg"} if self._centered else {}))

    def _apply_sparse(self, grad: Any, var: Any) -> Any:
        numbers = self._numbers_for(var)

        def update_slot(name: str, decay: Any, increment: Any) -> Any:
            slot = self.get_slot(var, name)
            rows = _read_rows(slot, grad) * decay + increment
            _assign_rows(slot, grad, rows)
            return rows

        rho = numbers["rho"]
        variance = update_slot("rms", rho, tf.square(grad.values) * (1 - rho)) + numbers["epsilon"]
        if self._centered:
            variance -= tf.square(update_slot("mg", rho, grad.values * (1 - rho)))
        step = update_slot("momentum", numbers["momentum"], tf.math.rsqrt(variance) * numbers["lr"] * grad.values)
        return _assign_rows(var, grad, _read_rows(var, grad) - step)


class AdagradOptimizer(_KernelOptimizer):
    _kernel = "Adagrad"

    def __init__(
        self,
        learning_rate: Any,
        initial_accumulator_value: float = 0.1,
        use_locking: bool = False,
        name: str = "Adagrad",
    ) -> None:
        if initial_accumulator_value <= 0:
            raise ValueError(f"initial_accumulator_value must be positive: {initial_accumulator_value}")
        super().__init__(use_locking, name)
        self._learning_rate, self._initial_accumulator_value = learning_rate, initial_accumulator_value

    def _create_slots(self, var_list: list[Any]) -> None:
        for var in var_list:
            self._filled_slot(var, self._initial_accumulator_value, "accumulator", self._name)

    def _numbers(self) -> dict[str, Any]:
        return {"lr": self._learning_rate}

    def _state(self, var: Any) -> dict[str, Any]:
        return self._handles(var, accum="accumulator")


class AdadeltaOptimizer(_KernelOptimizer):
    _kernel = "Adadelta"

    def __init__(
        self,
        learning_rate: Any = 0.001,
        rho: Any = 0.95,
        epsilon: Any = 1e-8,
        use_locking: bool = False,
        name: str = "Adadelta",
    ) -> None:
        super().__init__(use_locking, name)
        self._lr, self._rho, self._epsilon = learning_rate, rho, epsilon

    def _create_slots(self, var_list: list[Any]) -> None:
        for var in var_list:
            self._zeros_slot(var, "accum", self._name)
            self._zeros_slot(var, "accum_update", self._name)

    def _numbers(self) -> dict[str, Any]:
        return {"lr": self._lr, "rho": self._rho, "epsilon": self._epsilon}

    def _state(self, var: Any) -> dict[str, Any]:
        return self._handles(var, accum="accum", accum_update="accum_update")


class FtrlOptimizer(_KernelOptimizer):
    def __init__(
        self,
        learning_rate: Any,
        learning_rate_power: float = -0.5,
        initial_accumulator_value: float = 0.1,
        l1_regularization_strength: float = 0.0,
        l2_regularization_strength: float = 0.0,
        use_locking: bool = False,
        name: str = "Ftrl",
        accum_name: str | None = None,
        linear_name: str | None = None,
        l2_shrinkage_regularization_strength: float = 0.0,
    ) -> None:
        super().__init__(use_locking, name)
        self._learning_rate, self._initial_accumulator_value = learning_rate, initial_accumulator_value
        self._accum_name, self._linear_name = accum_name or name, linear_name or name
        self._kernel = "Ftrl"
        self._factors = {
            "lr_power": learning_rate_power,
            "l1": l1_regularization_strength,
            "l2": l2_regularization_strength,
        }
        if l2_shrinkage_regularization_strength > 0:
            self._kernel, self._factors["l2_shrinkage"] = "FtrlV2", l2_shrinkage_regularization_strength

    def _create_slots(self, var_list: list[Any]) -> None:
        for var in var_list:
            self._filled_slot(var, self._initial_accumulator_value, "accum", self._accum_name)
            self._zeros_slot(var, "linear", self._linear_name)

    def _numbers(self) -> dict[str, Any]:
        return {"lr": self._learning_rate, **self._factors}

    def _state(self, var: Any) -> dict[str, Any]:
        return self._handles(var, accum="accum", linear="linear")


class AdagradDAOptimizer(_KernelOptimizer):
    def __init__(
        self,
        learning_rate: Any,
        global_step: Any,
        initial_gradient_squared_accumulator_value: float = 0.1,
        l1_regularization_strength: Any = 0.0,
        l2_regularization_strength: Any = 0.0,
        use_locking: bool = False,
        name: str = "AdagradDA",
    ) -> None:
        super().__init__(use_locking, name)
        self._learning_rate, self._global_step = learning_rate, global_step
        self._initial_value = initial_gradient_squared_accumulator_value
        self._strengths = {"l1": l1_regularization_strength, "l2": l2_regularization_strength}

    def _create_slots(self, var_list: list[Any]) -> None:
        for var in var_list:
            self._zeros_slot(var, "gradient_accumulator", self._name)
            self._filled_slot(var, self._initial_value, "gradient_squared_accumulator", self._name)

    def _numbers(self) -> dict[str, Any]:
        return {"lr": self._learning_rate, **self._strengths}

    def _apply_dense(self, grad: Any, var: Any) -> Any:
        numbers, values = self._numbers_for(var), grad.values if isinstance(grad, tf.IndexedSlices) else grad
        sums = []
        for name, increment in (("gradient_accumulator", values), ("gradient_squared_accumulator", tf.square(values))):
            sums.append(_read_rows(self.get_slot(var, name), grad) + increment)
            _assign_rows(self.get_slot(var, name), grad, sums[-1])
        step = tf.cast(self._global_step + 1, var.dtype)
        numerator = -numbers["lr"] * _shrink_towards_zero(sums[0], step * numbers["l1"])
        return _assign_rows(var, grad, numerator / (numbers["l2"] * step * numbers["lr"] + tf.sqrt(sums[1])))

    _apply_sparse = _apply_dense


class ProximalGradientDescentOptimizer(_KernelOptimizer):
    def __init__(
        self,
        learning_rate: Any,
        l1_regularization_strength: Any = 0.0,
        l2_regularization_strength: Any = 0.0,
        use_locking: bool = False,
        name: str = "ProximalGradientDescent",
    ) -> None:
        super().__init__(use_locking, name)
        self._learning_rate = learning_rate
        self._strengths = {"l1": l1_regularization_strength, "l2": l2_regularization_strength}

    def _numbers(self) -> dict[str, Any]:
        return {"lr": self._learning_rate, **self._strengths}

    def _apply_dense(self, grad: Any, var: Any) -> Any:
        numbers, values = self._numbers_for(var), grad.values if isinstance(grad, tf.IndexedSlices) else grad
        shrunk = _shrink_towards_zero(_read_rows(var, grad) - numbers["lr"] * values, numbers["lr"] * numbers["l1"])
        return _assign_rows(var, grad, shrunk / (1 + numbers["l2"] * numbers["lr"]))

    _apply_sparse = _apply_dense


class ProximalAdagradOptimizer(AdagradOptimizer):
    _kernel = "ProximalAdagrad"

    def __init__(
        self,
        learning_rate: Any,
        initial_accumulator_value: float = 0.1,
        l1_regularization_strength: Any = 0.0,
        l2_regularization_strength: Any = 0.0,
        use_locking: bool = False,
        name: str = "ProximalAdagrad",
    ) -> None:
        super().__init__(learning_rate, initial_accumulator_value, use_locking, name)
        self._strengths = {"l1": l1_regularization_strength, "l2": l2_regularization_strength}

    def _numbers(self) -> dict[str, Any]:
        return {**super()._numbers(), **self._strengths}
