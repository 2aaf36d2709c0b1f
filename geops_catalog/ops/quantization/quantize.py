"""Conversion of floats to narrow integers."""

import numpy as np

from ...kernels.checks import require_choice, widen
from ...runtime import DType, Tensor, kernel

_ROUNDINGS = {"Round": np.rint, "Floor": np.floor, "Ceil": np.ceil, "Trunc": np.trunc}


@kernel("AscendQuant")
def ascend_quant(
    x: Tensor, *, scale: float, offset: float, sqrt_mode: bool, round_mode: str, dst_type: DType
) -> Tensor:
    require_choice(round_mode, "round_mode", _ROUNDINGS)
    scaled = widen(x) * np.float32(scale)
    if sqrt_mode:
        scaled *= np.float32(scale)
    whole = _ROUNDINGS[round_mode](scaled + np.float32(offset))
    limits = np.iinfo(dst_type)
    return np.clip(np.nan_to_num(whole), limits.min, limits.max).astype(dst_type)
