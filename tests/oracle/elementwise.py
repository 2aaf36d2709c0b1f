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


def calls(op, *ports, **attrs):
    """Cases for an op whose ports share a dtype and broadcast.

    Each attribute is left at its default, or takes one of the listed values.
    """

    @st.composite
    def cases(draw, dtype):
        sizes = draw(broadcast_shapes(len(ports)))
        inputs = {p: draw(values(dtype, shape)) for p, shape in zip(ports, sizes, strict=True)}
        chosen = {n: draw(st.sampled_from(v)) for n, v in attrs.items() if not draw(rarely(3))}
        return Request(op, inputs, chosen)

    return cases


def same_as_tensorflow(op, *ports, via=None, **differences):
    """The proof of an op that is one TensorFlow call of the same name."""
    return Proof(op, calls(op, *ports), widened(raw(op), via or {}), differences)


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


def is_extreme(x):
    """Whether a complex tensor has a part that is NaN, infinite or near overflow."""
    if x.dtype.kind != "c":
        return False
    parts = abs(np.stack([x.real, x.imag]))
    return not (parts < ml_dtypes.finfo(x.dtype).max / 2).all()


def complex_limits(example, singular=None):
    """Libraries part ways on extreme complex values, and where `singular(last input)` holds."""

    def applies(case):
        *_, last = inputs = case.inputs.values()
        at_singularity = singular and last.dtype.kind == "c" and np.any(singular(last))
        return bool(at_singularity) or any(map(is_extreme, inputs))

    return {"complex_limits": Difference(applies, example)}


def is_zero(x):
    return x == 0
