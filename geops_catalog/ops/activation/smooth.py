"""The sigmoid and softplus, and the activations that gate their input with one."""

import math

import numpy as np

from ...kernels.checks import as_axis, as_stored, double, require_min_rank
from ...kernels.elementwise import evaluate, unary_kernels
from ...runtime import OpError, Tensor, kernel


def _sigmoid(x: Tensor) -> Tensor:
    x = double(x)
    y = 1 / (1 + np.exp(-x))
    # A real exponential that overflows still gives 0; a complex one gives NaN.
    return np.where(x.real < 0, np.exp(x) / (1 + np.exp(x)), y) if x.dtype.kind == "c" else y


def _softplus(x: Tensor) -> Tensor:
    return np.maximum(x, 0) + np.log1p(np.exp(-abs(double(x))))


def _swish(x: Tensor, scale: float) -> Tensor:
    return x * _sigmoid(scale * double(x))


def _gelu(x: Tensor) -> Tensor:
    # (1 + tanh(u)) / 2 is sigmoid(2u), which keeps its digits where tanh(u) nears -1.
    x = double(x)
    return x * _sigmoid(2 * math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))


unary_kernels(
    {
        "Sigmoid": _sigmoid,
        "Softplus": _softplus,
        "Gelu": _gelu,
        "FastGelu": lambda x: _swish(x, 1.702),
        "Mish": lambda x: x * np.tanh(_softplus(x)),
    }
)


@kernel("Swish")
def swish(x: Tensor, *, scale: float) -> Tensor:
    return evaluate(lambda x: _swish(x, as_stored(scale)), x.dtype, x=x)


@kernel("SwiGlu")
def swi_glu(x: Tensor, *, dim: int) -> Tensor:
    require_min_rank(x, "x", 1)
    axis = as_axis(dim, x.ndim, "dim")
    if x.shape[axis] % 2:
        raise OpError(f"x must have an even size on axis {axis}, got {x.shape[axis]}")
    gate, value = np.split(x, 2, axis)
    return evaluate(lambda gate, value: _swish(gate, 1) * value, x.dtype, gate=gate, value=value)
