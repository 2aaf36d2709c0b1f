import math
from dataclasses import replace

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request

from ..elementwise import (
    DOUBLES,
    HALVES,
    calls,
    same_as_tensorflow,
    stored,
    values,
    widened,
    with_pytorch,
    with_tensorflow,
)
from ..harness import Proof
from ..strategies import rarely, shapes

FACTORS = [1.0, 0.0, 0.2, -0.5, 1.702, 3.0]


def tf_leaky_relu(tf, x, negative_slope=0.0):
    return tf.raw_ops.LeakyRelu(features=x, alpha=negative_slope)


@st.composite
def prelu(draw, dtype):
    shape = draw(shapes(max_rank=4))
    channels = shape[1:2] or shape
    weight = draw(
        shapes(1, 1) if draw(rarely()) else st.sampled_from([channels, channels, (1,), ()])
    )
    return Request(
        "PRelu", {"x": draw(values(dtype, shape)), "weight": draw(values(dtype, weight))}
    )


def torch_prelu(torch, x, weight):
    return torch.prelu(x[None], weight)[0] if x.ndim == 1 else torch.prelu(x, weight)


def torch_elu(torch, x, alpha=1.0, scale=1.0, input_scale=1.0):
    return torch.ops.aten.elu(x, alpha, scale, input_scale)


def torch_hard_swish(torch, x):
    return torch.nn.functional.hardswish(x)


def torch_gelu(torch, x):
    return torch.nn.functional.gelu(x, approximate="tanh")


def torch_swish(torch, x, scale=1.0):
    return torch.nn.functional.silu(x) if scale == 1 else x * torch.sigmoid(scale * x)


def torch_fast_gelu(torch, x):
    return x * torch.sigmoid(1.702 * x)


def torch_mish(torch, x):
    return torch.nn.functional.mish(x)


@st.composite
def swi_glu(draw, dtype):
    shape = list(draw(shapes(1, 3)))
    dim = draw(st.integers(-4, 4) if draw(rarely()) else st.integers(-len(shape), len(shape) - 1))
    if not draw(rarely()):
        shape[dim % len(shape)] *= 2
    return Request("SwiGlu", {"x": draw(values(dtype, shape))}, {"dim": dim})


def torch_swi_glu(torch, x, dim):
    # glu(a, b) is a * sigmoid(b), and refuses an odd size.
    torch.nn.functional.glu(x, dim)
    gate, value = torch.tensor_split(x, 2, dim)
    return torch.nn.functional.silu(gate) * value


def onnx_hard_sigmoid(request):
    from onnx.helper import make_node
    from onnx.reference import ReferenceEvaluator

    attrs = stored({"alpha": 0.16666666, "beta": 0.5} | request.attrs)
    node = make_node("HardSigmoid", ["input_x"], ["y"], **attrs)
    return tuple(map(np.asarray, ReferenceEvaluator(node).run(None, dict(request.inputs))))


def over_axes(op, port, **flags):
    @st.composite
    def cases(draw, dtype):
        case = draw(calls(op, port, **flags)(dtype))
        x = case.inputs[port]
        if not x.ndim and not draw(rarely()):
            x = draw(values(dtype, shapes(1, 2, max_size=40)))
        attrs = dict(case.attrs)
        if draw(rarely()):
            attrs["axes"] = draw(st.lists(st.integers(-4, 4), min_size=1, max_size=3))
        elif x.ndim and not draw(rarely(3)):
            axes = draw(st.lists(st.integers(0, x.ndim - 1), min_size=1, unique=True))
            attrs["axes"] = [axis - x.ndim * draw(st.booleans()) for axis in axes]
        return replace(case, inputs={port: x}, attrs=attrs)

    return cases


def along_last(tf, op, x, axes):
    """TensorFlow normalises the last axis, so `axes` are moved there and merged."""
    axes = [axis + x.ndim if axis < 0 else axis for axis in axes]
    kept = [axis for axis in range(x.ndim) if axis not in axes]
    if sorted(kept + axes) != list(range(x.ndim)):
        raise ValueError("an axis is repeated or out of range")
    moved = tf.transpose(x if x.dtype == tf.float64 else tf.cast(x, tf.float32), kept + axes)
    rows = [math.prod(x.shape[axis] for axis in group) for group in (kept, axes)]
    y = tf.reshape(op(logits=tf.reshape(moved, rows)), moved.shape)
    return tf.transpose(y, np.argsort(kept + axes))


def tf_softmax(tf, x, axes=(-1,), half_to_float=False):
    dtype = tf.float32 if half_to_float and x.dtype == tf.float16 else x.dtype
    return tf.cast(along_last(tf, tf.raw_ops.Softmax, x, axes), dtype)


def tf_log_softmax(tf, x, axes=(-1,)):
    return tf.cast(along_last(tf, tf.raw_ops.LogSoftmax, x, axes), x.dtype)


def in_pytorch(op, formula, cases=None, **attrs):
    return Proof(op, cases or calls(op, "x", **attrs), widened(with_pytorch(formula), DOUBLES))


PROOFS = [
    same_as_tensorflow("Relu", "x"),
    same_as_tensorflow("Relu6", "x"),
    Proof(
        "LeakyRelu",
        calls("LeakyRelu", "x", negative_slope=FACTORS),
        widened(with_tensorflow(tf_leaky_relu), HALVES),
    ),
    in_pytorch("PRelu", torch_prelu, prelu),
    in_pytorch("Elu", torch_elu, alpha=FACTORS, scale=FACTORS, input_scale=FACTORS),
    same_as_tensorflow("Selu", "x", via=DOUBLES),
    in_pytorch("HardSwish", torch_hard_swish),
    Proof(
        "HardSigmoid",
        calls("HardSigmoid", "input_x", alpha=FACTORS, beta=FACTORS),
        widened(onnx_hard_sigmoid, HALVES),
    ),
    same_as_tensorflow("Sigmoid", "x", via=DOUBLES | {"complex64": "complex128"}),
    same_as_tensorflow("Softplus", "x", via=DOUBLES),
    in_pytorch("Gelu", torch_gelu),
    in_pytorch("FastGelu", torch_fast_gelu),
    in_pytorch("Swish", torch_swish, scale=FACTORS),
    in_pytorch("Mish", torch_mish),
    in_pytorch("SwiGlu", torch_swi_glu, swi_glu),
    Proof(
        "SoftmaxV2",
        over_axes("SoftmaxV2", "x", half_to_float=[False, True]),
        with_tensorflow(tf_softmax),
    ),
    Proof("LogSoftmaxV2", over_axes("LogSoftmaxV2", "logits"), with_tensorflow(tf_log_softmax)),
]
