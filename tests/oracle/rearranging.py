"""What the proofs of the reduction, layout and indexing ops share."""

from dataclasses import replace
from functools import partial

import numpy as np
from hypothesis import strategies as st

from geops_catalog.tensors.arrays import is_float

from .results import Refused
from .strategies import INDEX_DTYPES, rarely, shapes


@st.composite
def ranked_shapes(draw, max_rank=3, max_size=4):
    """Shapes that have an axis, and rarely a scalar's."""
    return () if draw(rarely(20)) else draw(shapes(1, max_rank, max_size=max_size))


@st.composite
def axis_of(draw, rank):
    """An axis, counted from either end and rarely out of range."""
    if not rank or draw(rarely(16)):
        return draw(st.sampled_from([rank, -rank - 1]))
    return draw(st.integers(-rank, rank - 1))


@st.composite
def axes_of(draw, rank, count=None):
    """Distinct axes, rarely with one more that repeats or is out of range."""
    count = draw(st.sampled_from([0, *range(1, rank + 1), rank])) if count is None else count
    axes = [a - rank * draw(st.booleans()) for a in draw(st.permutations(range(rank)))[:count]]
    return [*axes[draw(st.integers(0, 1)) :], draw(axis_of(rank))] if draw(rarely(12)) else axes


@st.composite
def spoiled(draw, sizes):
    """The sizes, rarely with one changed, added or dropped."""
    sizes = list(sizes)
    if not draw(rarely(12)):
        return sizes
    return draw(st.sampled_from([[*sizes, 1], sizes[1:], [*sizes[:-1], sum(sizes[-1:]) + 1]]))


@st.composite
def ints(draw, values, dtype=None):
    """An index tensor, rarely with an axis too many."""
    tensor = np.array(values, dtype or draw(INDEX_DTYPES))
    return tensor[None] if draw(rarely(24)) else tensor


def is_half(dtype):
    return is_float(dtype) and dtype.itemsize == 2


def edited(request, op=None, attrs=None, **inputs):
    attrs = request.attrs if attrs is None else attrs
    return replace(request, op=op or request.op, inputs=request.inputs | inputs, attrs=attrs)


def widened(reference):
    """The reference, given float16 and bfloat16 as float32, with its result rounded back."""
    return partial(_widened, reference)


def _widened(reference, request):
    halves = {name: x for name, x in request.inputs.items() if is_half(x.dtype)}
    result = reference(edited(request, **{n: x.astype(np.float32) for n, x in halves.items()}))
    if not halves or not isinstance(result, tuple):
        return result
    with np.errstate(over="ignore"):
        return tuple(y.astype(next(iter(halves.values())).dtype) for y in result)


def to_torch(x):
    """Unsigned integers become signed ones of the same bits, which PyTorch covers better."""
    import torch

    if x.dtype.name == "bfloat16":
        return torch.from_numpy(x.copy().view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(x.copy().view(f"i{x.itemsize}" if x.dtype.kind == "u" else x.dtype))


def from_torch(y, dtype):
    import torch

    return (y.view(torch.int16) if y.dtype == torch.bfloat16 else y).numpy().view(dtype)


def in_torch(work):
    try:
        return work()
    except (IndexError, RuntimeError) as error:
        return Refused.caught(error)


def in_onnx(op, inputs, **attrs):
    from onnx.helper import make_node
    from onnx.reference import ReferenceEvaluator

    evaluator = ReferenceEvaluator(make_node(op, list(inputs), ["y"], **attrs))
    try:
        return tuple(evaluator.run(None, inputs))
    except (IndexError, RuntimeError, TypeError, ValueError) as error:
        return Refused.caught(error)
