"""Ops on the diagonals of matrices."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...kernels.checks import as_int, require_min_rank
from ...runtime import OpError, Tensor, kernel


def _diagonals(count: Tensor, name: str, size: int, what: str) -> int:
    wanted = as_int(count, name)
    if wanted > size:
        raise OpError(f"{name} must be negative or at most the {size} {what} of x, got {wanted}")
    return size if wanted < 0 else wanted


@kernel("MatrixBandPart")
def matrix_band_part(x: Tensor, num_lower: Tensor, num_upper: Tensor) -> Tensor:
    require_min_rank(x, "x", 2)
    rows, columns = x.shape[-2:]
    lower = _diagonals(num_lower, "num_lower", rows, "rows")
    upper = _diagonals(num_upper, "num_upper", columns, "columns")
    if not x.size:
        return x
    # Masking the bits, not the numbers, clears a NaN too, and is quicker than np.where.
    bits = x[..., None].view(f"u{min(x.itemsize, 8)}")
    # One flag for each diagonal, from the bottom left; each row sees them shifted by one.
    kept = np.zeros(rows + columns - 1, bits.dtype)
    kept[max(rows - 1 - lower, 0) : rows + upper] = 1
    mask = sliding_window_view(kept, columns)[::-1, :, None]
    y: Tensor = np.multiply(bits, mask, order="C").view(x.dtype)
    return y.reshape(x.shape)
