from dataclasses import replace

import numpy as np
from hypothesis import strategies as st

from ..elementwise import (
    HALVES,
    calls,
    complex_limits,
    is_zero,
    same_as_tensorflow,
    widened,
    with_pytorch,
    with_tensorflow,
    witness,
)
from ..harness import Difference, Proof

INF, HUGE = np.inf, float(np.finfo(np.float32).max)
AFFINE = {"base": [-1.0, 2.0, 10.0, 0.3], "scale": [1.0, -0.5, 3.1], "shift": [0.0, 1.0, -0.7]}


def unary(op, via=None, **differences):
    return same_as_tensorflow(op, "x", via=via, **differences)


def limits(op, value, singular=None):
    return complex_limits(witness(op, "complex64", x=[value] * 9), singular)


def on_branch_cut(x):
    """Zero, or the negative real axis as reached from below."""
    return (x == 0) | ((x.real < 0) & (x.imag == 0) & np.signbit(x.imag))


def exp(dtype):
    takes_attrs = dtype.kind != "c" and dtype != np.float64
    return calls("Exp", "x", **AFFINE)(dtype) if takes_attrs else calls("Exp", "x")(dtype)


def tf_exp(tf, x, base=-1.0, scale=1.0, shift=0.0):
    if (base, scale, shift) == (-1, 1, 0):
        return tf.raw_ops.Exp(x=x)
    exponent = scale * tf.cast(x, tf.float64) + shift
    y = tf.exp(exponent) if base == -1 else tf.pow(tf.constant(base, tf.float64), exponent)
    return tf.cast(y, x.dtype)


def log(dtype):
    return calls("Log", "x")(dtype) | calls("Log", "x", **AFFINE)(dtype)


def tf_log(tf, x, base=-1.0, scale=1.0, shift=0.0):
    inexact = x.dtype.is_floating or x.dtype.is_complex
    if inexact and (base, scale, shift) == (-1, 1, 0):
        return tf.raw_ops.Log(x=x)
    wide = tf.complex128 if x.dtype.is_complex else tf.float64
    y = tf.math.log(scale * tf.cast(x, wide) + shift)
    rate = 1.0 if base == -1 else tf.math.log(tf.constant(base, tf.float64))
    y = tf.complex(tf.math.real(y) / rate, tf.math.imag(y) / rate) if wide.is_complex else y / rate
    return tf.cast(y, x.dtype if inexact else tf.float32)


@st.composite
def round_(draw, dtype):
    decimals = [0, 0, 1, 2, 5] + [-1, -3] * (dtype.kind != "i")
    case = draw(calls("Round", "x")(dtype))
    return replace(case, attrs={"decimals": draw(st.sampled_from(decimals))})


def torch_round(torch, x, decimals):
    return torch.round(x, decimals=decimals) if x.is_floating_point() else torch.round(x)


PROOFS = [
    *map(unary, ["Abs", "Neg", "Square", "Floor", "Ceil", "IsNan", "IsInf", "IsFinite"]),
    *map(unary, ["ZerosLike", "OnesLike", "Erfc", "Sin", "Cos", "Tan", "Tanh"]),
    unary("Rint", via=HALVES),
    unary(
        "Erf",
        huge_double=Difference(
            lambda case: (
                (abs(case.inputs["x"].astype(float)) > 1e150).any()
                and case.inputs["x"].dtype == np.float64
            ),
            witness("Erf", "float64", x=[-INF, INF] * 8),
        ),
    ),
    unary("Sign", **limits("Sign", complex(INF, 1))),
    unary("Sqrt", **limits("Sqrt", complex(HUGE, 1))),
    unary("Rsqrt", **limits("Rsqrt", complex(1, INF), on_branch_cut)),
    unary("Reciprocal", **limits("Reciprocal", complex(INF, INF), is_zero)),
    unary("Expm1", **limits("Expm1", complex(INF, 1))),
    unary("Log1p", **limits("Log1p", -1, lambda x: (x == -1) | ((abs(x) < 0.25) & (x != 0)))),
    Proof("Exp", exp, with_tensorflow(tf_exp)),
    Proof("Log", log, with_tensorflow(tf_log), limits("Log", complex(-HUGE, 1))),
    Proof("Round", round_, widened(with_pytorch(torch_round), HALVES)),
]
