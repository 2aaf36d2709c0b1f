"""Sums, differences and products."""

import numpy as np

from ..elementwise import binary_kernels

binary_kernels({"Add": np.add, "Sub": np.subtract, "Mul": np.multiply})
