"""Truth-table ops on bool tensors."""

import numpy as np

from ...kernels.elementwise import binary_kernels, unary_kernels

unary_kernels({"LogicalNot": np.logical_not})
binary_kernels({"LogicalAnd": np.logical_and, "LogicalOr": np.logical_or})
