"""Activations that switch formula at a threshold."""

import numpy as np

from ...kernels.axis_orders import format_of
from ...kernels.checks import as_stored, double, shape_of
from ...kernels.elementwise import evaluate, unary_kernels
from ...runtime import Formats, OpError, Tensor, Unsupported, kernel

_SELU_ALPHA = 1.6732632423543772848
_SELU_SCALE = 1.0507009873554804934
_CHANNEL_AXES = {"ND": 1, "NCL": 1, "NCHW": 1, "NCDHW": 1, "NHWC": -1, "NDHWC": -1}


def _leaky(x: Tensor, slope: Tensor | float) -> Tensor:
    return np.where(x > 0, x, x * slope)


def _elu(x: Tensor, alpha: float, scale: float, input_scale: float) -> Tensor:
    x = double(x)
    return scale * np.where(x > 0, x, alpha * np.expm1(input_scale * x))


unary_kernels(
    {
        # With two bounds, clip is plain C: quicker than maximum, and alike on every processor.
        "Relu": lambda x: x.clip(0, np.inf if x.dtype.kind == "f" else None),
        "Relu6": lambda x: x.clip(0, 6),
        "HardSwish": lambda x: x * (np.clip(double(x) + 3, 0, 6) / 6),
        "Selu": lambda x: _elu(x, _SELU_ALPHA, _SELU_SCALE, 1),
    }
)


@kernel("LeakyRelu")
def leaky_relu(x: Tensor, *, negative_slope: float) -> Tensor:
    return evaluate(lambda x: _leaky(x, as_stored(negative_slope)), x.dtype, x=x)


@kernel("PRelu")
def prelu(x: Tensor, weight: Tensor, *, formats: Formats) -> Tensor:
    for port in formats:
        format_of(formats, port, tuple(_CHANNEL_AXES), "ND")
    if weight.ndim > 1:
        raise Unsupported(
            f"weight has shape {shape_of(weight)}, but the kernel covers only a scalar or a vector"
        )
    axis = _CHANNEL_AXES[formats.get("x", "ND")] % x.ndim if x.ndim else 0
    channels = x.shape[axis] if x.ndim else 1
    if weight.size not in (1, channels):
        raise OpError(
            f"weight must have one value, or one for each of the {channels} channels on axis "
            f"{axis} of x, got {weight.size}"
        )
    shape = [weight.size if position == axis else 1 for position in range(x.ndim)]
    return evaluate(_leaky, x.dtype, x=x, weight=weight.reshape(shape))


@kernel("Elu")
def elu(x: Tensor, *, alpha: float, scale: float, input_scale: float) -> Tensor:
    alpha, scale, input_scale = map(as_stored, (alpha, scale, input_scale))
    return evaluate(lambda x: _elu(x, alpha, scale, input_scale), x.dtype, x=x)


@kernel("HardSigmoid")
def hard_sigmoid(input_x: Tensor, *, alpha: float, beta: float) -> Tensor:
    alpha, beta = as_stored(alpha), as_stored(beta)
    return evaluate(lambda x: np.clip(alpha * x + beta, 0, 1), input_x.dtype, x=input_x)
