from hypothesis import strategies as st

from geops_catalog import Request

from ..harness import Proof
from ..strategies import rarely, shapes, tensors
from ..tensorflow_calls import raw


@st.composite
def list_diff(draw, dtype):
    shape = shapes() if draw(rarely()) else shapes(1, 1, max_size=8)
    inputs = {"x": draw(tensors(dtype, shape)), "y": draw(tensors(dtype, shape))}
    return Request("ListDiff", inputs, {"out_idx": draw(st.sampled_from(["int32", "int64"]))})


PROOFS = [Proof("ListDiff", list_diff, raw("ListDiff"))]
