"""Functions that make their variables at the first call and share them at the others."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from tfmigrate.support.replay import remembered
from tfmigrate.support.scopes import variable_scope
from tfmigrate.support.tree import VariableScope


class make_template:
    """Wrap a function so that all its calls share the variables that it gets with `get_variable`."""

    def __init__(
        self,
        name_: str,
        func_: Callable[..., Any],
        create_scope_now_: bool = False,
        unique_name_: str | None = None,
        custom_getter_: Any = None,
        **kwargs: Any,
    ) -> None:
        if name_ is None:
            raise ValueError("name cannot be None.")
        self.name, self.func = name_, functools.partial(func_, **kwargs)
        self._new_scope = functools.partial(variable_scope, unique_name_, name_, custom_getter=custom_getter_)
        self._called = False
        self.variable_scope: VariableScope | None = None
        if create_scope_now_:
            with self._new_scope(auxiliary_name_scope=False) as scope:
                self.variable_scope = scope

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        # A replayed call takes the same way as it first did, even though this object has been called since.
        has_scope, was_called = remembered(lambda: (self.variable_scope is not None, self._called))
        with variable_scope(self.variable_scope, reuse=was_called) if has_scope else self._new_scope() as scope:
            self.variable_scope, self._called = self.variable_scope or scope, True
            return self.func(*args, **kwargs)

    @property
    def variable_scope_name(self) -> str | None:
        return self.variable_scope.name + "/" if self.variable_scope else None

    @property
    def trainable_variables(self) -> list[Any]:
        return self.variable_scope.trainable_variables() if self.variable_scope else []

    @property
    def global_variables(self) -> list[Any]:
        return self.variable_scope.global_variables() if self.variable_scope else []

    @property
    def local_variables(self) -> list[Any]:
        return self.variable_scope.local_variables() if self.variable_scope else []

    @property
    def variables(self) -> list[Any]:
        return self.global_variables + self.local_variables

    @property
    def non_trainable_variables(self) -> list[Any]:
        trainable = {variable.ref() for variable in self.trainable_variables}
        return [variable for variable in self.global_variables if variable.ref() not in trainable]

    weights, trainable_weights, non_trainable_weights = variables, trainable_variables, non_trainable_variables
