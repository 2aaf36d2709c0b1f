import ctypes
import math

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request

from ..harness import Proof
from ..results import Refused
from ..strategies import shapes, tensors

ROUNDINGS = {"Round": round, "Floor": math.floor, "Ceil": math.ceil, "Trunc": math.trunc}


@st.composite
def quantizations(draw, dtype):
    attrs = {
        "scale": draw(st.sampled_from([0.5, 1.0, 0.1, 7.3, 50.0, -2.5, 0.0])),
        "offset": draw(st.sampled_from([0.0, 0.5, -128.0, 3.0, 0.3])),
        "sqrt_mode": draw(st.booleans()),
        "round_mode": draw(st.sampled_from([*ROUNDINGS] * 4 + ["round"])),
    }
    return Request("AscendQuant", {"x": draw(tensors(dtype, shapes(max_size=6)))}, attrs)


def single(value):
    return ctypes.c_float(value).value


def quantize(request):
    x, attrs = request.inputs["x"], request.attrs
    if attrs["round_mode"] not in ROUNDINGS:
        return Refused()
    y = np.zeros(x.shape, np.int8)
    for index in np.ndindex(x.shape):
        value = float(x[index])
        for _ in range(1 + attrs["sqrt_mode"]):
            value = single(value * single(attrs["scale"]))
        value = single(value + single(attrs["offset"]))
        if not math.isnan(value):
            y[index] = ROUNDINGS[attrs["round_mode"]](min(max(value, -128), 127))
    return (y,)


PROOFS = [Proof("AscendQuant", quantizations, quantize)]
