"""Exponentials and logarithms."""

import math

import numpy as np

from ...kernels.checks import as_stored, double
from ...kernels.elementwise import evaluate, from_parts, unary_kernels
from ...runtime import OpError, Tensor, Unsupported, dtype_name, kernel, require

_NATURAL = -1.0
_PLAIN = (_NATURAL, 1.0, 0.0)


def _log1p(x: Tensor) -> Tensor:
    if x.dtype.kind != "c":
        return np.log1p(x)
    # NumPy's complex log1p forms 1 + x, and so loses a small real part.
    x = double(x)
    modulus = np.log1p(x.real * (2 + x.real) + x.imag**2) / 2
    return np.where(abs(x) < 0.5, from_parts(modulus, np.angle(1 + x)), np.log1p(x))


unary_kernels({"Expm1": np.expm1, "Log1p": _log1p})


def _stored_base(base: float) -> float:
    stored = math.e if base == _NATURAL else as_stored(base)
    if not stored > 0:
        raise OpError(f"base must be positive, or -1 for e, got {base}")
    return stored


def _affine(x: Tensor, scale: float, shift: float) -> Tensor:
    return as_stored(scale) * double(x) + as_stored(shift)


@kernel("Exp")
def exp(x: Tensor, *, base: float, scale: float, shift: float) -> Tensor:
    if (base, scale, shift) == _PLAIN:
        return evaluate(np.exp, x.dtype, x=x)
    rate = math.log(_stored_base(base))
    if x.dtype.kind == "c" or x.dtype == np.float64:
        raise Unsupported(
            f"x is {dtype_name(x.dtype)}, for which base, scale and shift must keep their defaults"
        )
    return evaluate(lambda x: np.exp(rate * _affine(x, scale, shift)), x.dtype, x=x)


@kernel("Log")
def log(x: Tensor, *, base: float, scale: float, shift: float) -> Tensor:
    dtype = x.dtype
    if dtype.kind in "iub":
        x, dtype = double(x), np.dtype(np.float32)
    if (base, scale, shift) == _PLAIN:
        return evaluate(np.log, dtype, x=x)
    rate = math.log(_stored_base(base))
    require(rate, "base must not be 1, which has no logarithms")

    def formula(x: Tensor) -> Tensor:
        y = np.log(_affine(x, scale, shift))
        # Dividing a complex -inf as a whole would turn its angle into NaN.
        return from_parts(y.real / rate, y.imag / rate) if dtype.kind == "c" else y / rate

    return evaluate(formula, dtype, x=x)
