"""Calls a TF2 function with the arguments of its TF1 namesake."""

from collections.abc import Callable
from typing import Any


def with_tf1_arguments(
    function: Callable[..., Any], positions: str = "", /, **renamed: str | None
) -> Callable[..., Any]:
    """`renamed` gives a parameter's new name, or None to drop it. `positions` is TF1's order, where that changed."""

    def call(*args: Any, **kwargs: Any) -> Any:
        if names := positions.split():
            args, kwargs = (), dict(**dict(zip(names[: len(args)], args, strict=True)), **kwargs)
        passed = {
            renamed.get(old, old): value for old, value in kwargs.items() if value is not None or old not in renamed
        }
        return function(*args, **{name: value for name, value in passed.items() if name})

    return call
