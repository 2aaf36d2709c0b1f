"""The larger and the smaller of two values."""

import numpy as np

from ...kernels.elementwise import binary_kernels, evaluate
from ...runtime import Tensor, kernel


def _maximum(x1: Tensor, x2: Tensor) -> Tensor:
    y = np.maximum(x1, x2)
    # Processors disagree on which of two zeros to pick. Their sum is -0.0 only if both are.
    return y if y.all() else np.where((x1 == 0) & (x2 == 0), x1 + x2, y)


def _minimum(x1: Tensor, x2: Tensor) -> Tensor:
    y = np.minimum(x1, x2)
    return y if y.all() else np.where((x1 == 0) & (x2 == 0), -(-x1 - x2), y)


binary_kernels({"Maximum": _maximum, "Minimum": _minimum})


@kernel("ClipByValue")
def clip_by_value(x: Tensor, clip_value_min: Tensor, clip_value_max: Tensor) -> Tensor:
    return evaluate(
        lambda x, low, high: _maximum(_minimum(x, high), low),
        x.dtype,
        x=x,
        clip_value_min=clip_value_min,
        clip_value_max=clip_value_max,
    )
