"""Comparisons of two tensors."""

import numpy as np

from ...kernels.elementwise import BOOL, binary_kernels

binary_kernels(
    {
        "Equal": np.equal,
        "NotEqual": np.not_equal,
        "Less": np.less,
        "LessEqual": np.less_equal,
        "Greater": np.greater,
        "GreaterEqual": np.greater_equal,
    },
    result=BOOL,
)
