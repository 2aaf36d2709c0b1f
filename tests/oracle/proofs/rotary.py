import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request

from ..harness import Proof
from ..network import rarely_wrong, sizes
from ..results import Refused, nearest
from ..strategies import rarely, shapes, tensors


@st.composite
def rotations(draw, dtype):
    shape = (*draw(shapes(max_size=3)), 2 * draw(sizes()) + draw(rarely(16)))
    angles = (*(draw(st.sampled_from([size, 1])) for size in shape[:-1]), shape[-1])
    angles = draw(rarely_wrong(angles))
    inputs = {"x": shape, "r1": angles, "r2": rarely_wrong(angles)}
    return Request("RotaryMul", {name: draw(tensors(dtype, s)) for name, s in inputs.items()})


def rotate(request):
    x, r1, r2 = request.inputs.values()
    if r1.shape != r2.shape or r1.ndim != x.ndim or r1.shape[-1] != x.shape[-1] or x.shape[-1] % 2:
        return Refused()
    try:
        r1, r2 = np.broadcast_to(r1, x.shape), np.broadcast_to(r2, x.shape)
    except ValueError:
        return Refused()
    y, half = np.zeros(x.shape), x.shape[-1] // 2
    for row in np.ndindex(x.shape[:-1]):
        for i, j in zip(range(half), range(half, 2 * half), strict=True):
            a, b = float(x[row][i]), float(x[row][j])
            y[row][i] = a * float(r1[row][i]) - b * float(r2[row][i])
            y[row][j] = b * float(r1[row][j]) + a * float(r2[row][j])
    return (nearest(y, x.dtype),)


PROOFS = [Proof("RotaryMul", rotations, rotate)]
