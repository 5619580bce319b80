"""Python 2's arithmetic, for the places where the types of the operands are only known at run time."""

import decimal
from typing import Any

import numpy as np


def _is_integral(value: Any) -> bool:
    if isinstance(value, (np.ndarray, np.generic, list, tuple)):
        return bool(np.asarray(value).dtype.kind in "biu")
    if hasattr(value, "dtype"):  # a tensor, or a pandas series, which always divided exactly
        return bool(getattr(value.dtype, "is_integer", False))
    return hasattr(value, "__index__")


def classic_div(left: Any, right: Any) -> Any:
    """Python 2's `left / right`, which floors when both are integers, or arrays or tensors of integers."""
    return left // right if _is_integral(left) and _is_integral(right) else left / right


def classic_idiv(left: Any, right: Any) -> Any:
    """Python 2's `left /= right`, which changes an array in place."""
    if _is_integral(left) and _is_integral(right):
        left //= right
    else:
        left /= right
    return left


def classic_round(number: Any, ndigits: int = 0) -> float:
    """Python 2's `round`, which gives a float and rounds halves away from zero."""
    exact = decimal.Decimal(float(number))
    if not exact.is_finite():
        return float(number)
    context = decimal.Context(prec=decimal.MAX_PREC, rounding=decimal.ROUND_HALF_UP)
    return float(context.quantize(exact, decimal.Decimal(1).scaleb(-ndigits)))
