from dataclasses import replace
from functools import partial

import ml_dtypes
import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request
from geops_catalog.tensors.arrays import is_float, to_numpy

from ..elementwise import (
    HALVES,
    broadcast_shapes,
    calls,
    complex_limits,
    is_extreme,
    is_zero,
    same_as_tensorflow,
    values,
    widened,
    with_tensorflow,
    witness,
)
from ..harness import Difference, Proof
from ..strategies import rarely, shapes, tensors
from ..tensorflow_calls import raw

INF, NAN = np.inf, np.nan
BOTH_INF = complex(INF, INF)
REALS = ["float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8"]
CASTABLE = [*REALS, "uint16", "uint32", "uint64", "bool", "complex64", "complex128"]


def named(name):
    return to_numpy("DT_BF16") if name == "bfloat16" else np.dtype(name)


def binary(op, via=None, **differences):
    return same_as_tensorflow(op, "x1", "x2", via=via, **differences)


def promoted_dtype(a, b):
    """Kinds rank before sizes: an integer never widens a float. Otherwise, NumPy's rule."""
    if is_float(a) or a.kind == "c":
        a, b = b, a
    if a == b or (a.kind in "iub" and b.kind not in "iub"):
        return b
    return np.promote_types(*(np.float32 if d.name == "bfloat16" else d for d in (a, b)))


def sometimes_mixed(op):
    @st.composite
    def cases(draw, dtype):
        case = draw(calls(op, "x1", "x2")(dtype))
        if dtype.name != "uint16" and draw(rarely(4)):
            port = draw(st.sampled_from(["x1", "x2"]))
            other = named(draw(st.sampled_from(REALS)))
            case.inputs[port] = draw(tensors(other, case.inputs[port].shape))
        return case

    return cases


def promoted(reference, request):
    dtype = promoted_dtype(*(x.dtype for x in request.inputs.values()))
    inputs = {port: x.astype(dtype) for port, x in request.inputs.items()}
    return reference(replace(request, inputs=inputs))


@st.composite
def add_n(draw, dtype):
    shape, count = draw(shapes()), draw(st.integers(1, 6))
    x = [draw(values(dtype, shapes() if draw(rarely(30)) else shape)) for _ in range(count)]
    return Request("AddN", {"x": x}, {"N": count})


@st.composite
def bias_add(draw, dtype):
    shape = draw(shapes(0 if draw(rarely()) else 2, 5, max_size=3))
    data_format = draw(st.sampled_from(["NHWC", "NCHW", "NDHWC", "NCDHW", "NHWC", "NCHW", "CHW"]))
    channels = shape[1:2] if data_format.startswith("NC") else shape[-1:]
    bias = draw(values(dtype, shapes() if draw(rarely()) else channels))
    inputs = {"x": draw(values(dtype, shape)), "bias": bias}
    return Request("BiasAdd", inputs, {"data_format": data_format})


def tf_bias_add(tf, x, bias, data_format):
    return tf.raw_ops.BiasAdd(value=x, bias=bias, data_format=data_format.replace("D", ""))


def with_constant(op, attr, *ports, fractions=False):
    @st.composite
    def cases(draw, dtype):
        constants = [0.0, 1.0, -1.0, 3.0, -7.0, 3000.0]
        if fractions or dtype.kind != "i":
            constants += [0.1, -2.5, 1e-3, 1e10, INF, NAN]
        case = draw(calls(op, *ports)(dtype))
        return replace(case, attrs={attr: draw(st.sampled_from(constants))})

    return cases


def tf_adds(tf, x, value):
    return x + tf.cast(value, x.dtype)


def tf_muls(tf, x, value):
    if x.dtype.is_complex:
        return tf.complex(tf.math.real(x) * value, tf.math.imag(x) * value)
    return x * tf.cast(value, x.dtype)


def tf_axpy(tf, x1, x2, alpha):
    if alpha == 1:
        return x1 + x2
    y = tf.cast(x1, tf.float32) + alpha * tf.cast(x2, tf.float32)
    if x1.dtype.is_floating:
        return y
    y = tf.cast(tf.where(tf.math.is_nan(y), 0.0, y), tf.float64)
    return tf.cast(tf.clip_by_value(y, x1.dtype.min, x1.dtype.max), x1.dtype)


def tf_real_div(tf, x1, x2):
    if x1.dtype == tf.bool:
        x1, x2 = tf.cast(x1, tf.float32), tf.cast(x2, tf.float32)
    return (tf.raw_ops.Div if x1.dtype.is_integer else tf.raw_ops.RealDiv)(x=x1, y=x2)


def tf_div_no_nan(tf, x1, x2):
    if not x1.dtype.is_integer:
        return tf.raw_ops.DivNoNan(x=x1, y=x2)
    one, zero = tf.ones_like(x2), tf.zeros_like(x2)
    return tf.where(x2 == 0, zero, tf.raw_ops.FloorDiv(x=x1, y=tf.where(x2 == 0, one, x2)))


def broadcast(case):
    """The inputs in their common shape; empty where they have none."""
    try:
        return np.broadcast_arrays(*case.inputs.values())
    except ValueError:
        return [x.reshape(-1)[:0] for x in case.inputs.values()]


def has_negative_fraction(case):
    x1, x2 = broadcast(case)
    if x1.dtype.kind != "i" or not x2.all():
        return False
    pairs = zip(x1.ravel().tolist(), x2.ravel().tolist(), strict=True)
    return any(a * b < 0 and a % b for a, b in pairs)


def has_subnormal_quotient(case):
    x1, x2 = broadcast(case)
    if not is_float(x1.dtype) or x1.dtype == np.float16:
        return False
    with np.errstate(all="ignore"):
        quotient = x1.astype(np.float64) / x2.astype(np.float64)
    return bool(((quotient < 0) & (quotient > -float(ml_dtypes.finfo(x1.dtype).tiny))).any())


def has_extreme_factor(case):
    dtype = promoted_dtype(*(x.dtype for x in case.inputs.values()))
    with np.errstate(all="ignore"):
        return dtype.kind == "c" and any(is_extreme(x.astype(dtype)) for x in case.inputs.values())


def has_odd_complex_power(case):
    x1, x2 = broadcast(case)
    if "c" not in (x1.dtype.kind, x2.dtype.kind):
        return False
    with np.errstate(all="ignore"):
        base, exponent = x1.astype(complex), x2.astype(complex)
        logarithm = abs(exponent * np.log(base))
    return is_extreme(x1) or is_extreme(x2) or not (logarithm < 80).all()


def has_far_double_power(case):
    x1, x2 = broadcast(case)
    with np.errstate(all="ignore"):
        logarithm = abs(x2.astype(complex) * np.log(abs(x1.astype(complex))))
    far = (logarithm > 16) & (logarithm < 746)
    return promoted_dtype(x1.dtype, x2.dtype) == np.float64 and bool(far.any())


@st.composite
def power(draw, dtype):
    case = draw(sometimes_mixed("Pow")(dtype))
    if case.inputs["x2"].dtype.kind == "i" and not draw(rarely()):
        case.inputs["x2"] = np.asarray(case.inputs["x2"] & np.iinfo(case.inputs["x2"].dtype).max)
    return case


@st.composite
def clip(draw, dtype):
    shape = draw(shapes())
    sizes = [shape, *(draw(st.sampled_from([(), shape])) for _ in range(2))]
    sizes = draw(broadcast_shapes(3)) if draw(rarely(4)) else sizes
    ports = ("x", "clip_value_min", "clip_value_max")
    inputs = {port: draw(values(dtype, size)) for port, size in zip(ports, sizes, strict=True)}
    return Request("ClipByValue", inputs)


def needs_broadcasting(case):
    x, *bounds = case.inputs.values()
    try:
        np.broadcast_shapes(x.shape, *(bound.shape for bound in bounds))
    except ValueError:
        return False
    return any(bound.shape not in ((), x.shape) for bound in bounds)


def has_nan_bound(case):
    return any(np.isnan(bound).any() for bound in list(case.inputs.values())[1:])


@st.composite
def cast(draw, dtype):
    dst_type = draw(st.sampled_from(CASTABLE))
    return Request("Cast", {"x": draw(values(dtype))}, {"dst_type": dst_type})


def leaves_integer_range(case):
    x, target = case.inputs["x"], named(case.attrs["dst_type"])
    if x.dtype.kind in "iub" or target.kind not in "iu":
        return False
    limits = np.iinfo(target)
    reals = x.real.astype(np.float64).ravel().tolist()
    return not all(limits.min - 1 < value < limits.max + 1 for value in reals)


PROOFS = [
    binary("Add", via={"bool": "int32"}),
    binary("AddV2"),
    binary("Sub", via={"bool": "int32"}),
    Proof(
        "Mul",
        sometimes_mixed("Mul"),
        partial(promoted, widened(raw("Mul"), {"bool": "int32"})),
        {
            "complex_limits": Difference(
                has_extreme_factor, witness("Mul", "c16", x1=[BOTH_INF] * 9, x2=[2])
            )
        },
    ),
    binary(
        "SquaredDifference",
        via=HALVES,
        **complex_limits(witness("SquaredDifference", "c8", x1=[complex(0, INF)], x2=[1])),
    ),
    Proof("AddN", add_n, widened(raw("AddN", N=None), HALVES)),
    Proof("BiasAdd", bias_add, with_tensorflow(tf_bias_add)),
    Proof("Adds", with_constant("Adds", "value", "x"), widened(with_tensorflow(tf_adds), HALVES)),
    Proof("Muls", with_constant("Muls", "value", "x"), widened(with_tensorflow(tf_muls), HALVES)),
    Proof(
        "Axpy",
        with_constant("Axpy", "alpha", "x1", "x2", fractions=True),
        widened(with_tensorflow(tf_axpy), HALVES),
    ),
    binary(
        "Div",
        floors_integers=Difference(has_negative_fraction, witness("Div", "int32", x1=-7, x2=2)),
        **complex_limits(witness("Div", "c8", x1=[1], x2=[BOTH_INF] * 9), is_zero),
    ),
    Proof(
        "RealDiv",
        calls("RealDiv", "x1", "x2"),
        with_tensorflow(tf_real_div),
        complex_limits(witness("RealDiv", "c8", x1=[1], x2=[BOTH_INF] * 9), is_zero),
    ),
    Proof("DivNoNan", calls("DivNoNan", "x1", "x2"), with_tensorflow(tf_div_no_nan)),
    binary(
        "FloorDiv",
        subnormal_quotient=Difference(
            has_subnormal_quotient, witness("FloorDiv", "float32", x1=-0.5, x2=3e38)
        ),
    ),
    binary("TruncateDiv"),
    binary("FloorMod"),
    binary("Mod", via=HALVES | {"int8": "int32", "uint8": "int32"}),
    Proof(
        "Pow",
        power,
        partial(promoted, widened(raw("Pow"), {"uint8": "int32", "complex64": "complex128"})),
        {
            "complex_limits": Difference(has_odd_complex_power, witness("Pow", "c8", x1=0, x2=0)),
            "far_double": Difference(
                has_far_double_power,
                witness("Pow", "f8", x1=np.linspace(1.1, 1.9, 64), x2=[900.5] * 64),
            ),
        },
    ),
    binary("Atan2"),
    binary("Maximum"),
    binary("Minimum"),
    Proof(
        "ClipByValue",
        clip,
        widened(raw("ClipByValue"), {"uint32": "int64"}),
        {
            "broadcasts": Difference(
                needs_broadcasting,
                witness("ClipByValue", "int32", x=[1, 5], clip_value_min=[2], clip_value_max=[3]),
            ),
            "nan_bound": Difference(
                has_nan_bound,
                witness("ClipByValue", "float32", x=[1], clip_value_min=[NAN], clip_value_max=[3]),
            ),
        },
        examples=360,
    ),
    Proof(
        "Cast",
        cast,
        raw("Cast", dst_type="DstT"),
        {
            "out_of_range": Difference(
                leaves_integer_range,
                Request("Cast", {"x": np.float32([INF, NAN])}, {"dst_type": "int32"}),
            )
        },
        examples=900,
    ),
]
