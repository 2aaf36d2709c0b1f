from dataclasses import replace
from functools import partial

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request

from ..harness import Difference, Proof
from ..network import as_format, from_nhwc, in_torch, rarely_wrong, rounded, sizes, summands, wider
from ..strategies import rarely, tensors
from ..tensorflow_calls import raw


@st.composite
def resizes(draw, op, dtype):
    order = draw(st.sampled_from(["NHWC", "NCHW"]))
    shape = (draw(sizes(2)), draw(sizes(7)), draw(sizes(14)), draw(sizes(4)))
    size = [draw(sizes(12)), draw(sizes(23))]
    if draw(rarely()):
        size = draw(st.sampled_from([shape[1:3], shape[1:3], [-1, 2], [2], [size]]))
    modes = draw(
        st.sampled_from([(False, False), (True, False), (False, True)] * 4 + [(True, True)])
    )
    attrs = dict(zip(("align_corners", "half_pixel_centers"), modes, strict=True))
    if op == "ResizeBilinearV2":
        attrs["dtype"] = draw(st.sampled_from(["float32", "float32", "float16"]))
    inputs = {"x": as_format(draw(tensors(dtype, shape)), order), "size": np.array(size, np.int32)}
    return Request(op, inputs, attrs, formats={} if order == "NHWC" else {"x": order})


def resize(request):
    order, x = request.formats.get("x", "NHWC"), request.inputs["x"]
    inputs = request.inputs | {"x": as_format(x, "NHWC", order)}
    result = raw(request.op.removesuffix("V2"), dtype=None)(replace(request, inputs=inputs))
    return from_nhwc(rounded(result, request.attrs.get("dtype", x.dtype)), order)


@st.composite
def samplings(draw, dtype):
    batch = draw(sizes(2))
    x = draw(summands(dtype, (batch, draw(sizes(3)), draw(sizes(5)), draw(sizes(5)))))
    shape = rarely_wrong((batch, draw(sizes(3)), draw(sizes(4)), 2))
    # Whole numbers over 4 fall on pixels and on ties; over 1, most points are outside.
    grid = draw(tensors(dtype, shape, extreme=False)) / dtype.type(draw(st.sampled_from([1, 2, 4])))
    attrs = {
        "interpolation_mode": draw(st.sampled_from(["bilinear", "nearest", "bicubic"] * 6 + ["x"])),
        "padding_mode": draw(st.sampled_from(["zeros", "border", "reflection"])),
        "align_corners": draw(st.booleans()),
    }
    return Request("GridSampler2D", {"x": x, "grid": grid}, attrs)


def grid_sample(request):
    import torch

    x, grid = (torch.from_numpy(wider(value).copy()) for value in request.inputs.values())
    result = in_torch(lambda: torch.nn.functional.grid_sample(x, grid, *request.attrs.values()))
    return rounded(result, request.inputs["x"].dtype)


NOT_FINITE = Difference(
    lambda request: not np.isfinite(request.inputs["grid"]).all(),
    Request(
        "GridSampler2D",
        {"x": np.ones((1, 1, 2, 2), np.float32), "grid": np.full((1, 1, 1, 2), np.nan, np.float32)},
        {"interpolation_mode": "bilinear", "padding_mode": "zeros", "align_corners": False},
    ),
)

PROOFS = [
    Proof("ResizeBilinearV2", partial(resizes, "ResizeBilinearV2"), resize),
    Proof("ResizeNearestNeighborV2", partial(resizes, "ResizeNearestNeighborV2"), resize),
    Proof("GridSampler2D", samplings, grid_sample, {"not_finite": NOT_FINITE}),
]
