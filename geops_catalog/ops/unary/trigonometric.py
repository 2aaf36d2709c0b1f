"""Circular and hyperbolic functions."""

import numpy as np

from ...kernels.elementwise import unary_kernels

unary_kernels({"Sin": np.sin, "Cos": np.cos, "Tan": np.tan, "Tanh": np.tanh})
