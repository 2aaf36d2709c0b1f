from dataclasses import replace
from functools import partial

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request

from ..harness import Proof
from ..network import in_torch, rarely_wrong, rounded, sizes, summands, to_torch, wider
from ..results import Anything, Refused, nearest
from ..strategies import rarely, shapes, tensors
from ..tensorflow_calls import eagerly, raw, to_tf

FLOAT32 = np.dtype(np.float32)


def epsilons(name):
    return st.sampled_from([{}, {name: 1e-5}, {name: 0.5}])


@st.composite
def rms_norms(draw, op, dtype):
    shape = draw(shapes(1, 4))
    params = draw(rarely_wrong(shape[-draw(st.integers(1, len(shape))) :], 8))
    inputs = {n: draw(tensors(dtype, shape)) for n in (["x"] if op == "RmsNorm" else ["x1", "x2"])}
    inputs["gamma"] = draw(tensors(draw(st.sampled_from([dtype, FLOAT32])), params))
    return Request(op, inputs, draw(epsilons("epsilon")))


def rms_norm(request):
    import torch

    x, gamma = to_torch(request.inputs["x"]), to_torch(request.inputs["gamma"])
    epsilon = request.attrs.get("epsilon", 1e-6)

    def work():
        y = torch.nn.functional.rms_norm(x, gamma.shape, gamma, epsilon)
        return y, torch.rsqrt(x.square().mean(list(range(-gamma.ndim, 0)), True) + epsilon)

    return rounded(in_torch(work), request.inputs["x"].dtype, FLOAT32)


def add_rms_norm(request):
    x1, x2, gamma = request.inputs.values()
    x = nearest((to_torch(x1) + to_torch(x2)).numpy(), x1.dtype)
    result = rms_norm(replace(request, inputs={"x": x, "gamma": gamma}))
    return result if isinstance(result, Refused) else (*result, x)


@st.composite
def layer_norms(draw, dtype):
    shape = draw(shapes(1, 4))
    axes = st.integers(-len(shape), len(shape) - 1)
    attrs = {"begin_norm_axis": draw(axes), "begin_params_axis": draw(axes)}
    params = shape[attrs["begin_params_axis"] :]
    if draw(rarely()):
        params = tuple(draw(st.sampled_from([size, 1])) for size in shape)
    if draw(rarely(16)):
        attrs["begin_norm_axis"] = draw(st.sampled_from([len(shape), -len(shape) - 1]))
    params_dtype = draw(st.sampled_from([dtype, FLOAT32]))
    inputs = {name: draw(tensors(params_dtype, params)) for name in ("gamma", "beta")}
    inputs["x"] = draw(summands(dtype, shape))
    return Request("LayerNorm", inputs, attrs | draw(epsilons("epsilon")))


def moments(x, axes):
    """The mean, and the variance with divisor n."""
    return x.mean(axes, keepdim=True), x.var(axes, correction=0, keepdim=True)


def layer_norm(request):
    import torch

    x, gamma, beta = (to_torch(request.inputs[name]) for name in ("x", "gamma", "beta"))
    first = request.attrs["begin_norm_axis"]

    def work():
        x.size(first)
        normed = x.shape[first:]
        y = torch.nn.functional.layer_norm(x, normed, eps=request.attrs.get("epsilon", 1e-7))
        return y * gamma + beta, *moments(x, list(range(-len(normed), 0)))

    return rounded(in_torch(work), request.inputs["x"].dtype, *[request.inputs["gamma"].dtype] * 2)


@st.composite
def group_norms(draw, dtype):
    groups, width = draw(sizes(3, 1)), draw(sizes(3, 1))
    shape = (draw(sizes(3)), groups * width, *draw(shapes(min_size=1)))
    inputs = {"x": draw(summands(dtype, shape))}
    for name in ("gamma", "beta"):
        inputs[name] = draw(tensors(dtype, rarely_wrong(shape[1:2]), extreme=False))
    attrs = {
        "num_groups": draw(st.sampled_from([groups] * 10 + [-1, 5])),
        "data_format": draw(st.sampled_from(["NHWC", "NCHW"])),
        "is_training": draw(st.booleans()),
    }
    return Request("GroupNorm", inputs, attrs | draw(epsilons("eps")))


def group_norm(request):
    import torch

    x, gamma, beta = map(to_torch, request.inputs.values())
    groups = request.attrs["num_groups"]

    def work():
        y = torch.group_norm(x, groups, gamma, beta, request.attrs.get("eps", 1e-4))
        rows = x.reshape(len(x) * groups, x.shape[1:].numel() // groups)
        return y, *(item.flatten() for item in moments(rows, [1]))

    return rounded(in_torch(work), *[request.inputs["x"].dtype] * 3)


@st.composite
def batch_norms(draw, dtype):
    data_format = draw(st.sampled_from(["NHWC", "NCHW"]))
    shape = draw(shapes(4, 4, min_size=1))
    channels = (shape[data_format.index("C")],)
    attrs = {
        "data_format": data_format,
        "is_training": draw(st.booleans()),
        "exponential_avg_factor": draw(st.sampled_from([1.0, 1.0, 0.25])),
    }
    inputs = {"x": draw(summands(dtype, shape[1:] if draw(rarely(24)) else shape))}
    unused = attrs["is_training"] and attrs["exponential_avg_factor"] == 1
    for name in ("scale", "offset"):
        inputs[name] = draw(tensors(FLOAT32, rarely_wrong(channels, 24), extreme=False))
    if not draw(rarely(2 if unused else 12)):
        inputs["mean"] = draw(tensors(FLOAT32, channels, extreme=False))
        inputs["variance"] = np.abs(draw(tensors(FLOAT32, channels, extreme=False)))
    return Request("BatchNorm", inputs, attrs | draw(epsilons("epsilon")))


def batch_norm(request):
    import tensorflow as tf

    inputs = dict.fromkeys(("mean", "variance"), np.zeros(0, FLOAT32)) | request.inputs
    arguments = {name: to_tf(wider(value)) for name, value in inputs.items()}
    result = eagerly(lambda: tf.raw_ops.FusedBatchNormV3(**arguments, **request.attrs))
    if not isinstance(result, tuple):
        return result
    saved = result[3:5] if request.attrs["is_training"] else (Anything(), Anything())
    return nearest(result[0], inputs["x"].dtype), *result[1:3], *saved, Anything()


@st.composite
def cross_entropies(draw, dtype):
    shape = (draw(sizes()), draw(sizes(6)))
    others = st.sampled_from([shape] * 5 + [shape[1:], (shape[0], 1), (), (2, *shape), (7,)])
    features, labels = (draw(summands(dtype, others)) for _ in range(2))
    if draw(st.booleans()):
        labels = np.abs(labels) / dtype.type(8)
    inputs = {"features": features, "labels": np.asarray(labels)}
    return Request("SoftmaxCrossEntropyWithLogits", inputs)


def cross_entropy(request):
    wide = {name: value.astype(np.float64) for name, value in request.inputs.items()}
    result = raw(request.op)(replace(request, inputs=wide))
    return rounded(result, *[request.inputs["features"].dtype] * 2)


PROOFS = [
    Proof("RmsNorm", partial(rms_norms, "RmsNorm"), rms_norm),
    Proof("AddRmsNorm", partial(rms_norms, "AddRmsNorm"), add_rms_norm),
    Proof("LayerNorm", layer_norms, layer_norm),
    Proof("GroupNorm", group_norms, group_norm),
    Proof("BatchNorm", batch_norms, batch_norm),
    Proof("SoftmaxCrossEntropyWithLogits", cross_entropies, cross_entropy),
]
