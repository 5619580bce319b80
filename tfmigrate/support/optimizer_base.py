"""The base class of the optimizers, with their slot variables."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import tensorflow as tf

from tfmigrate.support.collections_ import trainable_variables
from tfmigrate.support.replay import remembered
from tfmigrate.support.scopes import create_slot, name_scope, new_variable, variable_name
from tfmigrate.support.tracing import current_trace, no_result


def default_var_list(tape: Any = None) -> list[Any]:
    """The tree's trainable variables, and the plain tf.Variables that the tape or the current trace has read."""
    trace = current_trace()
    if tape is not None:
        read = list(tape.watched_variables())
    elif trace is not None:
        by_handle = {id(variable.handle): variable for variable in trace._watched_variables}
        read = [by_handle[id(handle)] for handle in trace.external_captures if id(handle) in by_handle]
    else:
        read = []
    return trainable_variables() + [v for v in read if v.trainable and not hasattr(v, "initial")]


def _storage(variable: Any) -> Any:
    """The tf.Variable itself, also where Keras wraps it."""
    return variable if isinstance(variable, (tf.Variable, tf.Tensor)) else variable.value


class Optimizer:
    """Computes gradients and applies them at once. Subclasses say how, in `_create_slots` and `_apply_dense`."""

    GATE_NONE, GATE_OP, GATE_GRAPH = range(3)

    def __init__(self, use_locking: bool, name: str) -> None:
        self._use_locking, self._name = use_locking, name
        # A reusable function makes a new optimizer on every pass; all of them have the same state.
        self._slots: dict[str, dict[Any, Any]] = remembered(dict)
        self._non_slot_dict: dict[str, Any] = remembered(dict)

    def get_name(self) -> str:
        return self._name

    @tf.autograph.experimental.do_not_convert  # type: ignore[untyped-decorator]
    def minimize(
        self,
        loss: Any,
        global_step: Any = None,
        var_list: Any = None,
        gate_gradients: int = GATE_OP,
        aggregation_method: Any = None,
        colocate_gradients_with_ops: bool = False,
        name: str | None = None,
        grad_loss: Any = None,
        tape: Any = None,
    ) -> Any:
        """Take one step. Without a `tape`, this must be inside the tf.function that computed `loss`."""
        options = {"gate_gradients": gate_gradients, "aggregation_method": aggregation_method, "grad_loss": grad_loss}
        if tape is not None:
            options["tape"] = tape
        return self.apply_gradients(
            self.compute_gradients(loss, var_list, **options), global_step=global_step, name=name
        )

    @tf.autograph.experimental.do_not_convert  # type: ignore[untyped-decorator]
    def compute_gradients(
        self,
        loss: Any,
        var_list: Any = None,
        gate_gradients: int = GATE_OP,
        aggregation_method: Any = None,
        colocate_gradients_with_ops: bool = False,
        grad_loss: Any = None,
        tape: Any = None,
    ) -> list[tuple[Any, Any]]:
        """Pairs of gradient and variable; the gradient is None where `loss` does not depend on the variable."""
        variables = None if var_list is None else [_storage(variable) for variable in tf.nest.flatten(var_list)]
        if callable(loss):
            with tf.GradientTape() as tape:
                tape.watch(variables or [])
                loss = loss()
        if variables is None:
            variables = default_var_list(tape)
        if not variables:
            raise ValueError("No variables to optimize.")
        if tape is not None:
            gradients = tape.gradient(loss, variables, grad_loss)
        else:
            gate = gate_gradients != self.GATE_NONE
            gradients = tf.gradients(
                loss, variables, grad_loss, gate_gradients=gate, aggregation_method=aggregation_method
            )
        return list(zip(gradients, variables, strict=True))

    @tf.autograph.experimental.do_not_convert  # type: ignore[untyped-decorator]
    def apply_gradients(self, grads_and_vars: Iterable[Any], global_step: Any = None, name: str | None = None) -> Any:
        """Update the variables that have a gradient, then add one to `global_step`."""
        pairs = [(gradient, _storage(variable)) for gradient, variable in grads_and_vars if gradient is not None]
        if not pairs:
            raise ValueError("No gradients provided for any variable.")
        self._create_slots([variable for _, variable in pairs])
        with name_scope(name, self._name):
            self._prepare()
            finished = self._finish([self._update(gradient, variable) for gradient, variable in pairs], "update")
            with tf.control_dependencies([finished] if isinstance(finished, (tf.Operation, tf.Tensor)) else []):
                if global_step is not None:
                    global_step.assign_add(1, read_value=False)
                return no_result()

    def _update(self, gradient: Any, variable: Any) -> Any:
        if isinstance(gradient, tf.IndexedSlices):
            update = self._apply_sparse_duplicate_indices(gradient, variable)
        else:
            update = self._apply_dense(tf.convert_to_tensor(gradient), variable)
        return update if variable.constraint is None else variable.assign(variable.constraint(variable))

    def get_slot(self, var: Any, name: str) -> Any:
        return self._slots.get(name, {}).get(var.ref())

    def get_slot_names(self) -> list[str]:
        return sorted(self._slots)

    def variables(self) -> list[Any]:
        slots = [slot for by_variable in self._slots.values() for slot in by_variable.values()]
        return sorted([*self._non_slot_dict.values(), *slots], key=lambda variable: variable.name)

    def _create_slots(self, var_list: list[Any]) -> None:
        """Make the state that these variables need, if it is not there yet."""

    def _prepare(self) -> None:
        """Compute what all the updates of one step share."""

    def _apply_dense(self, grad: Any, var: Any) -> Any:
        return self._resource_apply_dense(grad, var)

    def _apply_sparse_duplicate_indices(self, grad: Any, var: Any) -> Any:
        rows, places = tf.unique(grad.indices)
        summed = tf.math.unsorted_segment_sum(grad.values, places, tf.size(rows))
        return self._apply_sparse(tf.IndexedSlices(summed, rows, grad.dense_shape), var)

    def _apply_sparse(self, grad: Any, var: Any) -> Any:
        return self._resource_apply_sparse(grad.values, var, grad.indices)

    def _resource_apply_dense(self, grad: Any, handle: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} does not say how to apply a dense gradient.")

    def _resource_apply_sparse(self, grad: Any, handle: Any, indices: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} does not say how to apply a sparse gradient.")

    def _finish(self, update_ops: list[Any], name_scope: str) -> Any:
        return tf.group(*[update for update in update_ops if update is not None])

    def _get_or_make_slot(self, var: Any, val: Any, slot_name: str, op_name: str) -> Any:
        by_variable = self._slots.setdefault(slot_name, {})
        if var.ref() not in by_variable:
            by_variable[var.ref()] = create_slot(variable_name(var), op_name, val)
        return by_variable[var.ref()]

    def _get_or_make_slot_with_initializer(
        self, var: Any, initializer: Any, shape: Any, dtype: Any, slot_name: str, op_name: str
    ) -> Any:
        return self._get_or_make_slot(var, lambda: initializer(list(shape), dtype=dtype), slot_name, op_name)

    def _filled_slot(self, var: Any, value: float, slot_name: str, op_name: str) -> Any:
        def filled() -> tf.Tensor:
            # A variable that the present trace has made has its static shape, but no value yet.
            return tf.fill(var.shape if var.shape.is_fully_defined() else tf.shape(var), tf.constant(value, var.dtype))

        return self._get_or_make_slot(var, filled, slot_name, op_name)

    def _zeros_slot(self, var: Any, slot_name: str, op_name: str) -> Any:
        return self._filled_slot(var, 0, slot_name, op_name)

    def _create_non_slot_variable(self, initial_value: Any, name: str, colocate_with: Any = None) -> Any:
        if name not in self._non_slot_dict:
            self._non_slot_dict[name] = new_variable(initial_value, trainable=False, name=name)
        return self._non_slot_dict[name]

    def _get_non_slot_variable(self, name: str, graph: Any = None) -> Any:
        return self._non_slot_dict.get(name)

    def _call_if_callable(self, param: Any) -> Any:
        return param() if callable(param) else param
