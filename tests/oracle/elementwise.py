"""Cases and references shared by the proofs of element-wise ops."""

from dataclasses import replace
from functools import partial

import ml_dtypes
import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request
from geops_catalog.tensors.arrays import is_float

from .harness import Difference, Proof
from .results import NoKernel, Refused, nearest
from .strategies import rarely, shapes, tensors
from .tensorflow_calls import eagerly, raw, to_tf

HALVES = {"float16": "float32", "bfloat16": "float32"}
DOUBLES = dict.fromkeys(("float16", "bfloat16", "float32"), "float64")


@st.composite
def values(draw, dtype, shape=None):
    """As `tensors`, or sometimes spread over many orders of magnitude."""
    x = draw(tensors(dtype, shape))
    if not draw(rarely(4)):
        return x
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    if is_float(x.dtype):
        spread = rng.normal(size=x.shape) * 10 ** rng.uniform(-6, 4, x.shape)
        return nearest(np.asarray(spread), x.dtype)
    if x.dtype.kind in "iu":
        limits = np.iinfo(x.dtype)
        return rng.integers(limits.min, limits.max, x.shape, x.dtype, endpoint=True)
    return x


@st.composite
def broadcast_shapes(draw, count):
    """Shapes that broadcast together, or rarely any shapes."""
    if draw(rarely()):
        return [draw(shapes()) for _ in range(count)]
    full = draw(shapes(max_size=5))

    def part():
        dropped = draw(st.integers(0, len(full))) if draw(rarely(3)) else 0
        return tuple(1 if draw(rarely(5)) else size for size in full[dropped:])

    return [part() for _ in range(count)]


def ordinary(dtype, shape):
    return tensors(dtype, shape, extreme=False)


def calls(op, *ports, fill=values, **attrs):
    """Cases for an op whose ports share a dtype and broadcast.

    Each attribute is left at its default, or takes one of the listed values.
    """

    @st.composite
    def cases(draw, dtype):
        sizes = draw(broadcast_shapes(len(ports)))
        inputs = {p: draw(fill(dtype, shape)) for p, shape in zip(ports, sizes, strict=True)}
        chosen = {n: draw(st.sampled_from(v)) for n, v in attrs.items() if not draw(rarely(3))}
        return Request(op, inputs, chosen)

    return cases


def same_as_tensorflow(op, *ports, via=None, **differences):
    """The proof of an op that is one TensorFlow call of the same name."""
    return Proof(op, calls(op, *ports), widened(raw(op), via or {}), differences)


def on_chips(cases, *chips):
    """The cases, with one of the chips chosen for half of those in an integer dtype."""

    @st.composite
    def chosen(draw, dtype):
        case = draw(cases(dtype))
        if dtype.kind in "iu" and draw(st.booleans()):
            return replace(case, chip=draw(st.sampled_from(chips)))
        return case

    return chosen


def widened(reference, via):
    """`reference`, run in the dtype that `via` gives for the inputs' and converted back."""
    return partial(_widened, reference, via)


def _widened(reference, via, request):
    first = next(iter(request.inputs.values()))
    narrow = (first[0] if isinstance(first, list) else first).dtype
    if narrow.name not in via:
        return reference(request)

    def widen(x):
        if isinstance(x, list):
            return [widen(item) for item in x]
        return x.astype(via[narrow.name]) if x.dtype == narrow else x

    result = reference(replace(request, inputs={n: widen(x) for n, x in request.inputs.items()}))
    if isinstance(result, Refused | NoKernel):
        return result
    return tuple(nearest(y, narrow) if y.dtype == via[narrow.name] else y for y in result)


def stored(attrs):
    return {n: float(np.float32(v)) if isinstance(v, float) else v for n, v in attrs.items()}


def with_tensorflow(formula):
    """`formula(tf, *inputs, **attrs)` as a reference."""
    return partial(_with_tensorflow, formula)


def _with_tensorflow(formula, request):
    import tensorflow as tf

    inputs = map(to_tf, request.inputs.values())
    return eagerly(lambda: formula(tf, *inputs, **stored(request.attrs)))


def with_pytorch(formula):
    """`formula(torch, *inputs, **attrs)` as a reference."""
    return partial(_with_pytorch, formula)


def _with_pytorch(formula, request):
    import torch

    inputs = [torch.tensor(x) for x in request.inputs.values()]
    try:
        return (formula(torch, *inputs, **stored(request.attrs)).numpy(),)
    except (RuntimeError, IndexError) as error:
        return Refused.caught(error)


def witness(op, dtype, **inputs):
    return Request(op, {port: np.array(x, dtype) for port, x in inputs.items()})


def operands(case):
    """The inputs in their common shape; empty where they have none."""
    try:
        return np.broadcast_arrays(*case.inputs.values())
    except ValueError:
        return [x.reshape(-1)[:0] for x in case.inputs.values()]


def differs(reference, at, value, example):
    """A difference in single elements: where `at(*inputs)` holds, we give `value(*elements)`.

    `value` gets NumPy scalars, and the case's attributes. The reference gives the other elements.
    """
    return Difference(
        np.errstate(all="ignore")(lambda case: bool(np.any(at(*operands(case))))),
        example,
        expected=partial(_patched, reference, at, value),
    )


def _patched(reference, at, value, case):
    result, inputs = reference(case), operands(case)
    if not isinstance(result, tuple):
        return result
    y = np.array(result[0])
    with np.errstate(all="ignore"):
        for index in map(tuple, np.argwhere(at(*inputs))):
            y[index] = nearest(value(*(x[index] for x in inputs), **stored(case.attrs)), y.dtype)
    return (y,)


def is_extreme(*inputs):
    """Where a complex input has a part that is NaN, infinite or near overflow."""
    parts = [part for x in inputs if x.dtype.kind == "c" for part in (x.real, x.imag)]
    return np.any([~(abs(part) < ml_dtypes.finfo(part.dtype).max / 2) for part in parts], axis=0)


def is_extreme_or_zero(*inputs):
    """As `is_extreme`, or where the last input is a complex zero."""
    return is_extreme(*inputs) | ((inputs[-1] == 0) & (inputs[-1].dtype.kind == "c"))


def smith_quotient(z, w):
    """Smith's complex division, in the precision of `w`."""
    a, b, c, d = np.array([z.real, z.imag, w.real, w.imag], w.real.dtype)
    if c == d == 0:
        return complex(a / abs(c), b / abs(c))
    if abs(c) >= abs(d):
        ratio, scale = d / c, 1 / (c + d * (d / c))
        return complex((a + b * ratio) * scale, (b - a * ratio) * scale)
    ratio, scale = c / d, 1 / (d + c * (c / d))
    return complex((a * ratio + b) * scale, (b * ratio - a) * scale)


def with_onnx(op, **defaults):
    """ONNX's reference evaluator, with ports joined by position and attributes by name."""
    return partial(_with_onnx, op, defaults)


def _with_onnx(op, defaults, request):
    from onnx.helper import make_node
    from onnx.reference import ReferenceEvaluator

    node = make_node(op, list(request.inputs), ["y"], **stored(defaults | request.attrs))
    try:
        return tuple(map(np.asarray, ReferenceEvaluator(node).run(None, dict(request.inputs))))
    except (ValueError, IndexError) as error:
        return Refused.caught(error)
