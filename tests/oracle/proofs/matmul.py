from functools import partial

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request
from geops_catalog.tensors.arrays import is_float

from ..harness import Proof
from ..network import rarely_wrong, rounded, sizes, summands, wider
from ..strategies import shapes
from ..tensorflow_calls import eagerly, to_tf


@st.composite
def products(draw, op, dtype):
    batched = op.startswith("Batch")
    m, k, n = (draw(sizes(5)) for _ in range(3))
    batch = draw(shapes(max_size=3)) if batched else ()
    inputs, attrs = {}, {}
    for name, matrix in (("x1", (m, k)), ("x2", (k, n))):
        own = [draw(st.sampled_from([size, size, 1])) for size in batch]
        own = own[draw(st.integers(0, len(own))) :]
        flip = attrs[f"{'adj' if batched else 'transpose'}_{name}"] = draw(st.booleans())
        shape = (*own, *(matrix[::-1] if flip else matrix))
        inputs[name] = draw(summands(dtype, rarely_wrong(shape)))
    if op != "BatchMatMul" and draw(st.booleans()):
        choices = [dtype, np.dtype(np.float32)] if is_float(dtype) else [np.dtype(np.int32)]
        inputs["bias"] = draw(summands(draw(st.sampled_from(choices)), rarely_wrong((n,))))
    if dtype == np.int8:
        attrs["offset_x"] = draw(st.sampled_from([0, -128, 127, 5]))
    return Request(op, inputs, attrs)


def reference(request):
    import tensorflow as tf

    inputs, attrs = request.inputs, request.attrs

    def work():
        a = to_tf(wider(inputs["x1"])) - attrs.get("offset_x", 0)
        b = to_tf(wider(inputs["x2"]))
        if request.op.startswith("Batch"):
            y = tf.raw_ops.BatchMatMulV2(x=a, y=b, adj_x=attrs["adj_x1"], adj_y=attrs["adj_x2"])
        else:
            flips = {"transpose_a": attrs["transpose_x1"], "transpose_b": attrs["transpose_x2"]}
            y = tf.raw_ops.MatMul(a=a, b=b, **flips)
        if "bias" not in inputs:
            return y
        return y + tf.ensure_shape(to_tf(wider(inputs["bias"])), y.shape[-1:])

    dtype = inputs["x1"].dtype
    return rounded(eagerly(work), dtype if is_float(dtype) else np.int32)


PROOFS = [
    Proof(op, partial(products, op), reference)
    for op in ("MatMul", "MatMulV2", "BatchMatMul", "BatchMatMulV2")
]
