from functools import partial

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request

from ..harness import Difference, Proof
from ..rearranging import (
    axis_of,
    edited,
    from_torch,
    in_torch,
    ints,
    ranked_shapes,
    spoiled,
    to_torch,
    widened,
)
from ..strategies import INDEX_DTYPES, rarely, shapes, tensors
from ..tensorflow_calls import raw

flags = st.booleans()


@st.composite
def indices_into(draw, sizes, shape, negative=False):
    """Indices below `sizes`, which broadcast along the last axis; rarely one is out of range."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    sizes = np.maximum(np.array(sizes, np.int64), 1)
    indices = np.asarray(rng.integers(-sizes * negative, sizes, shape))
    if indices.size and draw(rarely(12)):
        indices.flat[-1] = draw(st.sampled_from([-1, sizes.flat[-1], -sizes.flat[-1] - 1]))
    return indices.astype(draw(INDEX_DTYPES))


def size_along(x, axis):
    return x.shape[axis] if -x.ndim <= axis < x.ndim else 1


def from_front(indices, sizes):
    return np.where(indices < 0, indices + sizes, indices).astype(indices.dtype)


@st.composite
def gather(draw, op, dtype):
    x, negative = draw(tensors(dtype, ranked_shapes(4, 3))), draw(flags)
    axis = draw(axis_of(x.ndim))
    along = axis % max(x.ndim, 1)
    batch = along if op == "Gather" else draw(st.integers(0, along + draw(rarely(12))))
    shape = draw(spoiled(x.shape[:batch] + draw(shapes(max_rank=2, max_size=3))))
    inputs = {"x": x, "indices": draw(indices_into(size_along(x, axis), shape, negative))}
    if op == "GatherV2":
        inputs["axis"] = draw(ints(axis))
    attrs = {"batch_dims": batch - len(shape) * draw(rarely(4)), "negative_index_support": negative}
    return Request(op, inputs, attrs)


def gather_reference(request):
    x, indices = request.inputs["x"], request.inputs["indices"]
    batch = request.attrs["batch_dims"]
    axis = request.inputs.get("axis", np.array(batch + indices.ndim * (batch < 0)))
    if request.attrs["negative_index_support"]:
        indices = from_front(indices, size_along(x, axis.item()))
    attrs = {"batch_dims": batch}
    return raw("GatherV2")(edited(request, "GatherV2", attrs, indices=indices, axis=axis))


@st.composite
def tuples_into(draw, shape, negative=False):
    depth = draw(st.sampled_from([*range(1, len(shape) + 1)] * 9 + [0, len(shape) + 1]))
    lead = () if draw(rarely(12)) else draw(shapes(1, 2))
    return draw(indices_into((*shape, 1)[:depth], (*lead, depth), negative))


@st.composite
def gather_nd(draw, dtype):
    x, negative = draw(tensors(dtype, ranked_shapes())), draw(flags)
    inputs = {"x": x, "indices": draw(tuples_into(x.shape, negative))}
    return Request("GatherNd", inputs, {"negative_index_support": negative})


def gather_nd_reference(request):
    x, indices = request.inputs.values()
    if request.attrs["negative_index_support"]:
        indices = from_front(indices, np.int64((*x.shape, 1)[: indices.shape[-1]]))
    return raw("GatherNd")(edited(request, attrs={}, indices=indices))


@st.composite
def scatter_nd(draw, op, dtype):
    shape = draw(ranked_shapes())
    indices = draw(tuples_into(shape))
    updates = draw(tensors(dtype, draw(spoiled(indices.shape[:-1] + shape[indices.shape[-1] :]))))
    if op == "ScatterNd":
        shape = draw(ints(shape, indices.dtype))
        return Request(op, {"indices": indices, "x": updates, "shape": shape})
    return Request(op, {"x": draw(tensors(dtype, shape)), "indices": indices, "updates": updates})


@st.composite
def elements(draw, op, dtype):
    x = draw(tensors(dtype, ranked_shapes()))
    axis = draw(axis_of(x.ndim))
    shape = [draw(st.integers(min(size, 1), size)) for size in x.shape]
    if -x.ndim <= axis < x.ndim:
        shape[axis] = draw(st.integers(1, 5))
    indices = draw(indices_into(size_along(x, axis), draw(spoiled(shape)), negative=True))
    if op == "GatherElements":
        return Request(op, {"x": x, "index": indices}, {"dim": axis})
    updates = draw(tensors(dtype, draw(spoiled(indices.shape))))
    attrs = {"axis": axis, "reduction": draw(st.sampled_from(["none", "add", "mul"]))}
    return Request(op, {"data": x, "indices": indices, "updates": updates}, attrs)


def elements_reference(request):
    x, indices, *updates = request.inputs.values()
    axis, *reduction = request.attrs.values()
    tensor, index = to_torch(x), to_torch(from_front(indices, size_along(x, axis))).long()

    def work():
        if not updates:
            return tensor.gather(axis, index)
        if reduction == ["none"]:
            return tensor.scatter(axis, index, to_torch(updates[0]))
        name = {"add": "sum", "mul": "prod"}[reduction[0]]
        return tensor.scatter_reduce(axis, index, to_torch(updates[0]), name)

    return in_torch(lambda: (from_torch(work(), x.dtype),))


def unchecked_shape(case):
    x, indices, *updates = case.inputs.values()
    uneven = any(item.shape != indices.shape for item in updates)
    return uneven or not (x.ndim and indices.ndim and indices.size)


def elements_proof(op, reference, witness):
    differences = {"unchecked_shape": Difference(unchecked_shape, witness)}
    return Proof(op, partial(elements, op), reference, differences, examples=400)


@st.composite
def segment_sum(draw, dtype):
    x, count = draw(tensors(dtype)), draw(st.sampled_from([1, 2, 3, 4] * 3 + [0, -1]))
    shape = draw(spoiled(x.shape[: draw(st.sampled_from([1, 1, 1, 2, 3, 0]))]))
    ids = draw(indices_into(count + draw(rarely(4)), shape, draw(rarely(4))))
    inputs = {"x": x, "segment_ids": ids, "num_segments": draw(ints(count))}
    return Request("UnsortedSegmentSum", inputs, {"check_ids": draw(flags)})


def segment_sum_reference(request):
    _, ids, count = request.inputs.values()
    if request.attrs["check_ids"]:
        ids = np.where(ids < count.item(), ids, -1)
    return raw("UnsortedSegmentSum")(edited(request, attrs={}, segment_ids=ids))


def unchecked_ids(case):
    x, ids, count = case.inputs.values()
    return not x.size and (ids >= count.item()).any()


ONE, ZERO, NONE = np.float32([1]), np.array(0), np.int32([])
PROOFS = [
    Proof("Gather", partial(gather, "Gather"), gather_reference),
    Proof("GatherV2", partial(gather, "GatherV2"), gather_reference),
    Proof("GatherNd", gather_nd, gather_nd_reference),
    elements_proof(
        "GatherElements",
        elements_reference,
        Request("GatherElements", {"x": ONE, "index": ZERO}, {"dim": 0}),
    ),
    Proof(
        "ScatterNd",
        partial(scatter_nd, "ScatterNd"),
        widened(raw("ScatterNd")),
        {
            "no_tuples": Difference(
                lambda case: case.inputs["indices"].shape == (0,),
                Request("ScatterNd", {"indices": NONE, "x": ONE[:0], "shape": np.int32([0])}),
            )
        },
        examples=450,
    ),
    Proof(
        "TensorScatterUpdate",
        partial(scatter_nd, "TensorScatterUpdate"),
        raw("TensorScatterUpdate"),
        examples=450,
    ),
    elements_proof(
        "ScatterElements",
        widened(elements_reference),
        Request(
            "ScatterElements",
            {"data": ONE, "indices": ZERO, "updates": ONE},
            {"axis": 0, "reduction": "none"},
        ),
    ),
    Proof(
        "UnsortedSegmentSum",
        segment_sum,
        widened(segment_sum_reference),
        {
            "empty_slices": Difference(
                unchecked_ids,
                Request(
                    "UnsortedSegmentSum",
                    {"x": ONE[:0], "segment_ids": ZERO, "num_segments": ZERO},
                    {"check_ids": False},
                ),
            )
        },
    ),
]
