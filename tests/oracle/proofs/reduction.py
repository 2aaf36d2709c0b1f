from functools import partial

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request
from geops_catalog.tensors.arrays import is_float

from ..harness import Difference, Proof
from ..rearranging import (
    axes_of,
    axis_of,
    from_torch,
    in_torch,
    ints,
    ranked_shapes,
    to_torch,
    widened,
)
from ..strategies import rarely, shapes, tensors
from ..tensorflow_calls import eagerly, raw, to_tf

flags = st.booleans()


@st.composite
def reduction(draw, op, dtype):
    x = draw(tensors(dtype))
    axes = draw(axes_of(x.ndim))
    attrs = {"keep_dims": draw(flags)}
    if op == "ReduceMean":
        attrs["noop_with_empty_axes"] = draw(flags)
    axes = axes[0] if len(axes) == 1 and draw(flags) else axes
    return Request(op, {"x": x, "axes": draw(ints(axes))}, attrs)


def reduction_reference(request):
    import tensorflow as tf

    x, axes = request.inputs.values()
    if not axes.size and not request.attrs.get("noop_with_empty_axes", True):
        axes = np.arange(x.ndim)
    op = getattr(tf.raw_ops, request.op.removeprefix("Reduce"))
    keep_dims = request.attrs.get("keep_dims", False)
    return eagerly(lambda: op(input=to_tf(x), axis=to_tf(axes), keep_dims=keep_dims))


def floats_of(case):
    """The real and imaginary parts of x; integers have none."""
    x = case.inputs["x"]
    inexact = is_float(x.dtype) or x.dtype.kind == "c"
    return np.ravel(x if inexact else []).astype(np.complex128).view(np.float64)


def huge_terms_cancel(case):
    values = floats_of(case)
    huge = values[abs(values) > 6e4]
    return np.isfinite(huge).any() and huge.min() < 0 < huge.max()


def complex_infinity(case):
    return case.inputs["x"].dtype.kind == "c" and not (abs(floats_of(case)) < 1e30).all()


def huge_factors(case):
    values = floats_of(case)
    return complex_infinity(case) or (np.isfinite(values) & (abs(values) > 1e30)).any()


def has_nan(case):
    return np.isnan(floats_of(case)).any()


def along_first(op, values, port="axes", dtype=np.float32):
    return Request(op, {"x": np.array(values, dtype), port: np.array(0, np.int32)})


@st.composite
def scan(draw, op, dtype):
    x = draw(tensors(dtype, ranked_shapes()))
    inputs = {"x": x, "axis": draw(ints(draw(axis_of(x.ndim))))}
    return Request(op, inputs, {"exclusive": draw(flags), "reverse": draw(flags)})


@st.composite
def arg_extreme(draw, op, dtype):
    x = draw(tensors(dtype, ranked_shapes()))
    inputs = {"x": x, "dimension": draw(ints(draw(axis_of(x.ndim))))}
    return Request(op, inputs, {"dtype": draw(st.sampled_from(["int32", "int64"]))})


def only_limits(sign, case):
    """Some line along the axis starts with the losing infinity, and holds nothing much better."""
    x, axis = case.inputs["x"], case.inputs["dimension"].item()
    if not is_float(x.dtype) or not -x.ndim <= axis < x.ndim or not x.size:
        return False
    lines = sign * np.moveaxis(x.astype(np.float64), axis, 0)
    return (np.isneginf(lines[0]) & (lines < -6e4).all(0)).any()


def arg_proof(op, theirs, sign):
    losers = [-sign * np.inf, -sign * np.finfo(np.float32).max]
    differences = {
        "nan": Difference(has_nan, along_first(op, [1, np.nan], "dimension")),
        "infinity": Difference(partial(only_limits, sign), along_first(op, losers, "dimension")),
        "vector_dimension": Difference(
            lambda case: case.inputs["dimension"].shape == (1,),
            Request(op, {"x": np.float32([1, 2]), "dimension": np.int32([0])}),
        ),
    }
    return Proof(op, partial(arg_extreme, op), raw(theirs, dtype="output_type"), differences)


@st.composite
def arg_max_with_value(draw, dtype):
    x = draw(tensors(dtype))
    attrs = {"dimension": draw(axis_of(x.ndim or 1)), "keep_dims": draw(flags)}
    return Request("ArgMaxWithValue", {"x": x}, attrs)


def arg_max_with_value_reference(request):
    def work():
        values, indices = to_torch(x).max(attrs["dimension"], attrs["keep_dims"])
        return indices.int().numpy(), from_torch(values, x.dtype)

    x, attrs = request.inputs["x"], request.attrs
    return in_torch(work)


@st.composite
def top_k(draw, dtype):
    x = draw(tensors(dtype, ranked_shapes(max_size=9)))
    dim = draw(axis_of(x.ndim))
    size = x.shape[dim] if -x.ndim <= dim < x.ndim else 1
    k = draw(st.sampled_from([-1, 0, size + 1] if draw(rarely()) else range(1, size + 1) or [0]))
    attrs = {"dim": dim, "largest": draw(flags), "sorted": draw(flags)}
    return Request("TopKV2", {"x": x, "k": draw(ints(k, np.int32))}, attrs)


def top_k_reference(request):
    import tensorflow as tf

    def flip(x):
        if request.attrs.get("largest", True):
            return x
        return -x if x.dtype.is_floating else tf.bitwise.invert(x)

    def work():
        x, k = map(to_tf, request.inputs.values())
        order = np.moveaxis(np.empty(range(len(x.shape))), request.attrs.get("dim", -1), -1).shape
        values, indices = tf.raw_ops.TopKV2(input=flip(tf.transpose(x, order)), k=k)
        return tuple(tf.transpose(y, np.argsort(order)) for y in (flip(values), indices))

    return eagerly(work)


@st.composite
def sort(draw, dtype):
    x = draw(tensors(dtype, shapes(max_size=6)))
    attrs = {"axis": draw(axis_of(x.ndim or 1)), "descending": draw(flags), "stable": draw(flags)}
    return Request("Sort", {"x": x}, attrs)


def sort_reference(request):
    import torch

    def work():
        # Order matters here, so uint8 must stay unsigned.
        tensor = torch.from_numpy(x.copy()) if x.dtype == np.uint8 else to_torch(x)
        values, order = tensor.sort(dim=attrs["axis"], descending=attrs["descending"], stable=True)
        return from_torch(values, x.dtype), order.int().numpy()

    x, attrs = request.inputs["x"], request.attrs
    return in_torch(work)


def empty_complex(case):
    return case.inputs["x"].dtype.kind == "c" and not case.inputs["x"].size


def sum_proof(op, **differences):
    witness = along_first(op, [[3e38], [3e38], [-3e38], [-3e38], [1], [1]])
    differences["order"] = Difference(huge_terms_cancel, witness)
    return Proof(
        op, partial(reduction, op), widened(reduction_reference), differences, examples=400
    )


PROOFS = [
    sum_proof("ReduceSum"),
    sum_proof(
        "ReduceMean",
        empty_complex=Difference(empty_complex, along_first("ReduceMean", [], dtype=np.complex64)),
    ),
    Proof(
        "ReduceProd",
        partial(reduction, "ReduceProd"),
        widened(reduction_reference),
        {
            "order": Difference(
                huge_factors, along_first("ReduceProd", [3e38, 3e38, 1e-38, 1e-38] * 2)
            )
        },
    ),
    *(
        Proof(op, partial(reduction, op), reduction_reference)
        for op in ("ReduceMax", "ReduceMin", "ReduceAll", "ReduceAny")
    ),
    Proof("Cumsum", partial(scan, "Cumsum"), widened(raw("Cumsum"))),
    Proof(
        "Cumprod",
        partial(scan, "Cumprod"),
        widened(raw("Cumprod")),
        {
            "complex_infinity": Difference(
                complex_infinity, along_first("Cumprod", [np.inf], "axis", np.complex64)
            )
        },
    ),
    arg_proof("ArgMaxV2", "ArgMax", 1),
    arg_proof("ArgMin", "ArgMin", -1),
    Proof("ArgMaxWithValue", arg_max_with_value, arg_max_with_value_reference),
    Proof(
        "TopKV2",
        top_k,
        top_k_reference,
        {
            "nan": Difference(
                has_nan,
                Request("TopKV2", {"x": np.float32([1, np.nan, 2]), "k": np.array(1, "i4")}),
            )
        },
    ),
    Proof("Sort", sort, sort_reference),
]
