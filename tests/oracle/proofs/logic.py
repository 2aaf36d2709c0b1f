from hypothesis import strategies as st

from geops_catalog import Request

from ..elementwise import broadcast_shapes, same_as_tensorflow, values, with_tensorflow
from ..harness import Proof
from ..strategies import rarely, shapes, tensors
from ..tensorflow_calls import raw

BINARY = """Equal NotEqual Less LessEqual Greater GreaterEqual LogicalAnd LogicalOr
BitwiseAnd BitwiseOr BitwiseXor""".split()


@st.composite
def select(draw, dtype):
    shape = draw(shapes())
    condition = draw(shapes() if draw(rarely()) else st.sampled_from([shape, shape[:1], ()]))
    inputs = {
        "condition": draw(tensors(bool, condition)),
        "x1": draw(values(dtype, shape)),
        "x2": draw(values(dtype, shapes() if draw(rarely()) else shape)),
    }
    return Request("Select", inputs)


def broadcasting(op, *ports, mask):
    @st.composite
    def cases(draw, dtype):
        sizes = zip(ports, draw(broadcast_shapes(len(ports))), strict=True)
        return Request(op, {p: draw(values(bool if p == mask else dtype, s)) for p, s in sizes})

    return cases


def tf_select(tf, condition, x1, x2):
    return tf.raw_ops.Select(condition=condition, x=x1, y=x2)


def tf_masked_fill(tf, x, mask, value):
    return tf.raw_ops.SelectV2(condition=mask, t=value, e=x)


PROOFS = [
    *(same_as_tensorflow(op, "x1", "x2") for op in BINARY),
    *(same_as_tensorflow(op, "x") for op in ("LogicalNot", "Invert")),
    *(same_as_tensorflow(op, "x", "y") for op in ("LeftShift", "RightShift")),
    Proof("Select", select, with_tensorflow(tf_select)),
    Proof(
        "SelectV2",
        broadcasting("SelectV2", "condition", "then", "else", mask="condition"),
        raw("SelectV2"),
    ),
    Proof(
        "MaskedFill",
        broadcasting("MaskedFill", "x", "mask", "value", mask="mask"),
        with_tensorflow(tf_masked_fill),
    ),
]
