"""The default rule passes honest devices, and fails faulty ones.

A device here computes in float32, in another order than the reference, and rounds its result.
"""

import ml_dtypes
import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import geops_catalog as geops

TERMS = 4096


def total(terms, fault):
    """Sums the last axis in blocks of 16, from the end."""
    terms = terms[..., :-1] if fault == "dropped term" else terms
    blocks = np.add.reduceat(terms, np.arange(0, terms.shape[-1], 16), axis=-1)
    return np.cumsum(blocks[..., ::-1], axis=-1)[..., -1]


def padded(x, fault, stale):
    """A row that is padded to a whole block must be padded with something that adds nothing."""
    return np.pad(x, [(0, 0), (0, 15)], constant_values=stale) if fault == "wrong padding" else x


def mat_mul(x1, x2, fault):
    return total(padded(x1, fault, 1)[:, None] * padded(x2.T, fault, 1), fault)


def conv2d(x, filter, fault):
    pads = (0, 2) if fault == "wrong padding" else (1, 1)
    windows = sliding_window_view(np.pad(x[0], [pads, pads, (0, 0)]), (3, 3), (0, 1))
    rows = windows.transpose(0, 1, 3, 4, 2).reshape(6, 6, 1, -1)
    return total(rows * filter.reshape(-1, 8).T, fault)[None]


def softmax(x, fault):
    top = x.max(axis=1, keepdims=True)
    return np.exp(x - top) / total(np.exp(padded(x, fault, 4) - top), fault)[:, None]


def layer_norm(x, gamma, beta, fault):
    centred = x - total(padded(x, fault, 4), fault)[:, None] / x.shape[1]
    return rms_norm(centred, gamma, fault, 1e-7) + beta


def rms_norm(x, gamma, fault, epsilon=1e-6):
    squares = total(padded(x, fault, 4) ** 2, fault)[:, None]
    return x / np.sqrt(squares / x.shape[1] + np.float32(epsilon)) * gamma


def reduce_sum(x, fault):
    return total(padded(x, fault, 1), fault)


def cumsum(x, fault):
    x = x * (np.arange(x.shape[1]) != 0) if fault == "dropped term" else x
    return np.cumsum(x, axis=1) + np.float32(15 * (fault == "wrong padding"))


CONVOLUTION = {"strides": [1] * 4, "pads": [1] * 4, "data_format": "NHWC"}
LAST_AXIS = {"begin_norm_axis": 1, "begin_params_axis": 1, "epsilon": 1e-7}
# op: the device, the shapes of its random inputs, its other inputs, its attributes
DEVICES = {
    "MatMulV2": (mat_mul, {"x1": (4, TERMS), "x2": (TERMS, 32)}, {}, {}),
    "Conv2D": (conv2d, {"x": (1, 6, 6, 64), "filter": (3, 3, 64, 8)}, {}, CONVOLUTION),
    "SoftmaxV2": (softmax, {"x": (8, TERMS)}, {}, {}),
    "LayerNorm": (layer_norm, {"x": (8, 1024), "gamma": (1024,), "beta": (1024,)}, {}, LAST_AXIS),
    "RmsNorm": (rms_norm, {"x": (8, 1024), "gamma": (1024,)}, {}, {"epsilon": 1e-6}),
    "ReduceSum": (reduce_sum, {"x": (64, TERMS)}, {"axes": [1]}, {}),
    "Cumsum": (cumsum, {"x": (8, TERMS)}, {"axis": 1}, {}),
}


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32])
@pytest.mark.parametrize("op", DEVICES)
def test_honest_devices_pass_and_faulty_ones_fail(op, dtype):
    device, shapes, others, attrs = DEVICES[op]
    for seed in range(10):
        rng = np.random.default_rng(seed)
        inputs = {name: rng.normal(size=shape).astype(dtype) for name, shape in shapes.items()}
        if op in ("SoftmaxV2", "LayerNorm", "RmsNorm"):
            # A term of average size is under bfloat16's last place, where no rule could see it.
            inputs["x"][0, -1] = 12
        golden = geops.run(op, inputs | others, attrs)["y"]
        wide = {name: x.astype(np.float32) for name, x in inputs.items()}
        honest = device(**wide, fault="")
        assert honest.dtype == np.float32
        geops.assert_close(honest.astype(dtype), golden)
        one_bad = honest.copy()
        one_bad.flat[rng.integers(honest.size)] += abs(honest).max() / 4
        faulty = {fault: device(**wide, fault=fault) for fault in ("dropped term", "wrong padding")}
        faulty |= {"scale": honest * 1.05, "one element": one_bad, "zeros": honest * 0}
        for fault, y in faulty.items():
            with np.errstate(over="ignore"):
                assert not geops.compare(y.astype(dtype), golden), (fault, seed)
