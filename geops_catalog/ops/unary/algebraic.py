"""Signs, squares, roots and reciprocals."""

import numpy as np

from ...kernels.checks import double
from ...kernels.elementwise import multiply, unary_kernels

unary_kernels(
    {
        "Abs": np.abs,
        "Neg": np.negative,
        "Sign": np.sign,
        "Square": lambda x: multiply(x, x),
        "Sqrt": np.sqrt,
        "Rsqrt": lambda x: 1 / np.sqrt(double(x)),
        "Reciprocal": lambda x: 1 / x,
    }
)
