"""Numerical functions that SciPy had when TensorFlow 1 was current."""

import fractions
import math
from typing import Any

import numpy as np


def classic_simps(y: Any, x: Any = None, dx: float = 1.0, axis: int = -1, even: str = "avg") -> Any:
    """`scipy.integrate.simps`. For an even sample count, `even` selects the end that uses the trapezoidal rule."""
    from scipy import integrate

    y = np.moveaxis(y, axis, -1)
    if x is not None:
        x = np.moveaxis(x, axis, -1) if np.ndim(x) > 1 else np.asarray(x)

    def integrate_range(rule: Any, start: int | None, stop: int | None) -> Any:
        return rule(y[..., start:stop], x=None if x is None else x[..., start:stop], dx=dx)

    if y.shape[-1] % 2:
        return integrate_range(integrate.simpson, None, None)
    first = integrate_range(integrate.simpson, None, -1) + integrate_range(integrate.trapezoid, -2, None)
    last = integrate_range(integrate.simpson, 1, None) + integrate_range(integrate.trapezoid, None, 2)
    results = {"first": first, "last": last, "avg": (first + last) / 2}
    if even not in results:
        raise ValueError(f"even must be 'avg', 'first' or 'last', not {even!r}")
    return results[even]


def classic_itemfreq(a: Any) -> Any:
    """`scipy.stats.itemfreq`: one row of `(value, count)` for each distinct value in `a`."""
    return np.transpose(np.unique(a, return_counts=True))


def classic_derivative(func: Any, x0: Any, dx: float = 1.0, n: int = 1, args: Any = (), order: int = 3) -> Any:
    """`scipy.misc.derivative`: the `n`-th derivative of `func` at `x0`, by central differences of `order` points."""
    if order <= n or order % 2 == 0:
        raise ValueError(f"order must be odd and greater than n={n}, not {order}")
    offsets = range(-(order // 2), order // 2 + 1)
    total = 0.0
    for offset in offsets:
        # The weight is the n-th derivative at 0 of the Lagrange basis polynomial, in exact arithmetic.
        coefficients: Any = [fractions.Fraction(1)]
        for other in offsets:
            if other != offset:
                factor = [fractions.Fraction(-other, offset - other), fractions.Fraction(1, offset - other)]
                coefficients = np.convolve(coefficients, np.array(factor, object))
        weight, value = float(coefficients[n] * math.factorial(n)), func(x0 + offset * dx, *args)
        # In NumPy 1, the float64 weight widened a scalar but not an array.
        total = total + (weight if np.ndim(value) else np.float64(weight)) * value
    return total / math.prod([dx] * n)
