from functools import partial

import numpy as np
from hypothesis import strategies as st

from geops_catalog import Request
from geops_catalog.tensors.arrays import is_float

from ..harness import Difference, Proof
from ..rearranging import (
    axes_of,
    axis_of,
    edited,
    from_torch,
    in_onnx,
    in_torch,
    ints,
    ranked_shapes,
    spoiled,
    to_torch,
    widened,
)
from ..results import NoKernel, Refused
from ..strategies import INDEX_DTYPES, rarely, shapes, tensors
from ..tensorflow_calls import eagerly, raw, to_tf

flags = st.booleans()
small = st.integers(0, 3)


@st.composite
def scalars(draw, dtype):
    return draw(tensors(dtype, shapes(1, 2, 1, 2) if draw(rarely(16)) else ()))


@st.composite
def transpose(draw, dtype):
    x = draw(tensors(dtype, shapes(max_rank=5, max_size=3)))
    return Request("Transpose", {"x": x, "perm": draw(ints(draw(axes_of(x.ndim, x.ndim))))})


@st.composite
def flatten(draw, dtype):
    x = draw(tensors(dtype, shapes(max_rank=4)))
    axis = x.ndim + 1 if draw(rarely(16)) else draw(st.integers(-x.ndim, x.ndim))
    return Request("Flatten", {"x": x}, {"axis": axis})


def flatten_reference(request):
    return in_onnx("Flatten", request.inputs, **request.attrs)


@st.composite
def unsqueeze(draw, dtype):
    x, count = draw(tensors(dtype)), draw(small)
    return Request("Unsqueeze", {"x": x}, {"axes": draw(axes_of(x.ndim + count, count))})


def unsqueeze_reference(request):
    return in_onnx("Unsqueeze", request.inputs | {"axes": np.int64(request.attrs["axes"])})


@st.composite
def reverse(draw, dtype):
    x = draw(tensors(dtype))
    return Request("ReverseV2", {"x": x, "axis": draw(ints(draw(axes_of(x.ndim))))})


@st.composite
def blocks(draw, op, dtype):
    b, (n, h, w, c) = draw(st.integers(2, 3)), draw(shapes(4, 4, max_size=2))
    attrs = {"block_size": b, "data_format": draw(st.sampled_from(["NHWC", "NCHW"]))}
    if op == "DepthToSpace":
        attrs["mode"], c = draw(st.sampled_from(["DCR", "CRD"])), c * b * b
    else:
        h, w = h * b, w * b
    shape = (n, h, w, c) if attrs["data_format"] == "NHWC" else (n, c, h, w)
    return Request(op, {"x": draw(tensors(dtype, draw(spoiled(shape))))}, attrs)


def in_format(theirs, reference, request):
    """Calls reference(x, attrs), which knows only one data_format."""
    x, attrs = request.inputs["x"], dict(request.attrs)
    ours = attrs.pop("data_format")
    if x.ndim != 4:
        return reference(x, attrs)
    result = reference(x.transpose([ours.index(letter) for letter in theirs]), attrs)
    if not isinstance(result, tuple):
        return result
    return (result[0].transpose([theirs.index(letter) for letter in ours]),)


def depth_to_space_reference(x, attrs):
    return in_onnx("DepthToSpace", {"x": x}, blocksize=attrs["block_size"], mode=attrs["mode"])


def empty_with_odd_channels(case):
    x, axis = case.inputs["x"], case.attrs["data_format"].index("C")
    return not x.size and x.ndim == 4 and x.shape[axis] % case.attrs["block_size"] ** 2 > 0


def space_to_depth_reference(x, attrs):
    return raw("SpaceToDepth")(Request("SpaceToDepth", {"x": x}, attrs))


@st.composite
def join(draw, op, dtype):
    shape, items = list(draw(shapes() if op == "Pack" else ranked_shapes())), []
    axis = draw(axis_of(len(shape) + (op == "Pack")))
    for _ in range(draw(st.sampled_from([2, 2, 3, 3, 1]))):
        if op != "Pack" and -len(shape) <= axis < len(shape):
            shape[axis] = draw(small)
        items.append(draw(tensors(dtype, draw(spoiled(shape)))))
    attrs = {"N": draw(st.sampled_from([1, len(items)]))}
    if op == "ConcatV2":
        return Request(op, {"x": items, "concat_dim": draw(ints(axis))}, attrs)
    return Request(op, {"x": items}, attrs | {"axis" if op == "Pack" else "concat_dim": axis})


def concat_d_reference(request):
    axis = np.array(request.attrs["concat_dim"])
    return raw("ConcatV2")(edited(request, "ConcatV2", {}, concat_dim=axis))


def concat_proof(op, reference, inputs, attrs):
    witness = Request(op, {"x": [np.int32([1])]} | inputs, attrs)
    differences = {"one_input": Difference(lambda case: len(case.inputs["x"]) == 1, witness)}
    return Proof(op, partial(join, op), reference, differences, examples=400)


@st.composite
def cut(draw, op, dtype):
    shape, count = list(draw(ranked_shapes())), draw(st.integers(1, 3))
    axis = draw(axis_of(len(shape)))
    sizes = {"Unpack": [1] * count, "Split": [draw(small)] * count}.get(op)
    sizes = sizes or [draw(small) for _ in range(count)]
    if -len(shape) <= axis < len(shape):
        shape[axis] = sum(sizes) + draw(rarely(16))
    x = draw(tensors(dtype, shape))
    if op == "Unpack":
        return Request(op, {"x": x}, {"num": count, "axis": axis})
    inputs = {"x": x, "split_dim": draw(ints(axis, np.int32))}
    if op == "SplitV":
        sizes = [draw(st.sampled_from([size] * 12 + [-1] * 3 + [-2])) for size in sizes]
        inputs["size_splits"] = np.array(draw(spoiled(sizes)), draw(INDEX_DTYPES))
    return Request(op, inputs, {"num_split": count})


def split_reference(request):
    import tensorflow as tf

    names = {"x": "value", "split_dim": "axis", "size_splits": "size_splits"}
    inputs = {names[name]: to_tf(value) for name, value in request.inputs.items()}
    return eagerly(lambda: getattr(tf.raw_ops, request.op)(**inputs, **request.attrs))


@st.composite
def slice_(draw, dtype):
    x, index = draw(tensors(dtype)), draw(INDEX_DTYPES)
    offsets = [draw(st.integers(-draw(rarely(16)), size)) for size in x.shape]
    sizes = [draw(st.integers(-1, size - at)) for size, at in zip(x.shape, offsets, strict=True)]
    inputs = {
        "offsets": draw(ints(offsets, index)),
        "size": draw(ints(draw(spoiled(sizes)), index)),
    }
    return Request("Slice", {"x": x} | inputs)


@st.composite
def strided_slice(draw, dtype):
    x, index = draw(tensors(dtype, shapes(max_rank=4))), draw(INDEX_DTYPES)
    count = draw(st.sampled_from([*range(x.ndim + 2), x.ndim]))
    choices = {
        "begin": [0, 0, 0, 1, -1, 2, -3, -9],
        "end": [9, 9, 3, 2, 1, -1, 0, -9],
        "strides": [1] * 9 + [2, 2, 3, -1, -1, -2, 0],
    }
    inputs = {
        name: np.array([draw(st.sampled_from(values)) for _ in range(count)], index)
        for name, values in choices.items()
    }
    inputs["end"] = draw(ints(draw(spoiled(inputs["end"].tolist())), index))
    bits = st.integers(0, 2 ** (count + 1) - 1)
    attrs = {
        "begin_mask": draw(bits),
        "end_mask": draw(bits),
        "ellipsis_mask": draw(st.sampled_from([0, 0, 0, 0, 1, 1, 2, 2, 4, 8, 3])),
        "new_axis_mask": draw(bits) & draw(bits),
        "shrink_axis_mask": draw(bits) & draw(bits),
    }
    return Request("StridedSlice", {"x": x} | inputs, attrs)


@st.composite
def triangle(draw, op, dtype):
    x = draw(tensors(dtype, shapes(0, 1) if draw(rarely(16)) else shapes(2, 4)))
    return Request(op, {"x": x}, {"diagonal": draw(st.integers(-5, 5))})


def triangle_reference(request):
    x, diagonal = request.inputs["x"], request.attrs["diagonal"]
    method = getattr(to_torch(x), request.op.lower())
    return in_torch(lambda: (from_torch(method(diagonal), x.dtype),))


@st.composite
def non_zero(draw, dtype):
    attrs = {"transpose": draw(flags), "dtype": draw(INDEX_DTYPES).name}
    return Request("NonZero", {"x": draw(tensors(dtype))}, attrs)


def non_zero_reference(request):
    y = to_torch(request.inputs["x"]).nonzero().numpy().astype(request.attrs["dtype"])
    return (y.T if request.attrs["transpose"] else y,)


@st.composite
def tile(draw, dtype):
    x = draw(tensors(dtype))
    multiples = [draw(st.sampled_from([1, 2, 3] * 5 + [0, -1])) for _ in x.shape]
    return Request("Tile", {"x": x, "multiples": draw(ints(draw(spoiled(multiples))))})


def tile_reference(request):
    return NoKernel() if request.inputs["x"].dtype == np.uint16 else raw("Tile")(request)


@st.composite
def broadcast_to(draw, dtype):
    target = draw(shapes(max_rank=4))
    shape = [1 if draw(flags) else size for size in target[draw(st.integers(0, 2)) :]]
    inputs = {"x": draw(tensors(dtype, shape)), "shape": draw(ints(draw(spoiled(target))))}
    return Request("BroadcastTo", inputs)


@st.composite
def fill(draw, dtype):
    dims = draw(st.sampled_from([3, [2, -1]]) if draw(rarely()) else shapes())
    return Request("Fill", {"dims": draw(ints(dims)), "value": draw(scalars(dtype))})


@st.composite
def range_(draw, dtype):
    start, limit = (draw(st.integers(-40, 40)) for _ in range(2))
    delta = draw(st.integers(1, 9)) * (1 if start <= limit else -1)
    delta *= draw(st.sampled_from([1] * 14 + [0, -1]))
    scale = draw(st.sampled_from([1, 0.25, 0.1, 0.37] if is_float(dtype) else [1, 1, 2**25]))
    values = {"start": start, "limit": limit, "delta": delta}
    shape = draw(st.sampled_from([()] * 14 + [(1,), (2,)]))
    return Request("Range", {n: np.full(shape, v * scale).astype(dtype) for n, v in values.items()})


@st.composite
def one_hot(draw, dtype):
    x = draw(tensors(draw(st.sampled_from([np.int32, np.int64, np.uint8]))))
    depth = np.array(draw(st.sampled_from([1, 2, 3, 4, 5] * 2 + [0, -1, 300])), np.int32)
    values = {"on_value": draw(scalars(dtype)), "off_value": draw(scalars(dtype))}
    axis = draw(st.sampled_from([*range(-1, x.ndim + 1)] * 5 + [-2, x.ndim + 1]))
    return Request("OneHot", {"x": x, "depth": depth} | values, {"axis": axis})


@st.composite
def pad(draw, dtype):
    x = draw(tensors(dtype))
    amounts = st.sampled_from([0, 1, 2] * 12 + [-1])
    paddings = np.reshape([draw(amounts) for _ in draw(spoiled(x.shape)) * 2], (-1, 2))
    return Request("Pad", {"x": x, "paddings": draw(ints(paddings))})


@st.composite
def pad_v3(draw, dtype):
    x, mode = draw(tensors(dtype)), draw(st.sampled_from(["constant", "reflect", "edge"]))
    amounts = [draw(st.sampled_from([0, 0, 1, 1, 1, 2, 3, -1, -2])) for _ in x.shape * 2]
    inputs = {"x": x, "paddings": draw(ints(draw(spoiled(amounts))))}
    if draw(flags):
        inputs["constant_values"] = draw(tensors(dtype, draw(st.sampled_from([(), (1,)]))))
    return Request("PadV3", inputs, {"mode": mode, "paddings_contiguous": draw(flags)})


def pad_v3_reference(request):
    import tensorflow as tf

    x, flat = request.inputs["x"], request.inputs["paddings"].ravel()
    if flat.size != 2 * x.ndim:
        return Refused()
    contiguous, mode = request.attrs["paddings_contiguous"], request.attrs["mode"]
    pairs = np.stack([flat[::2], flat[1::2]] if contiguous else np.split(flat, 2), 1).astype("i8")
    added, cropped = np.maximum(pairs, 0), np.maximum(-pairs, 0)
    if (cropped.sum(1) > x.shape).any():
        return Refused()

    def work():
        y = to_tf(x)
        if mode == "constant":
            value = request.inputs.get("constant_values", np.zeros((), x.dtype)).reshape(())
            y = tf.raw_ops.PadV2(input=y, paddings=added, constant_values=to_tf(value))
        for axis in np.flatnonzero(added.any(1)) if mode != "constant" else ():
            (before, after), spots = added[axis], tf.range(x.shape[axis])
            if mode == "reflect":
                spots = tf.pad(spots, [[before, after]], "REFLECT")
            else:
                ends = tf.repeat(spots[0], before), tf.repeat(spots[-1], after)
                spots = tf.concat([ends[0], spots, ends[1]], 0)
            y = tf.gather(y, spots, axis=axis)
        return tf.slice(y, cropped[:, 0], np.array(y.shape, np.int64) - cropped.sum(1))

    return eagerly(work)


PROOFS = [
    Proof("Transpose", transpose, raw("Transpose")),
    Proof(
        "Flatten",
        flatten,
        flatten_reference,
        {
            "axis_range": Difference(
                lambda case: abs(case.attrs["axis"]) > case.inputs["x"].ndim,
                Request("Flatten", {"x": np.float32([1])}, {"axis": 2}),
            ),
            "no_rows": Difference(
                lambda case: 0 in case.inputs["x"].shape[: case.attrs["axis"]],
                Request("Flatten", {"x": np.zeros((0, 2), np.float32)}, {"axis": 1}),
            ),
        },
    ),
    Proof("Unsqueeze", unsqueeze, unsqueeze_reference),
    Proof("ReverseV2", reverse, raw("ReverseV2")),
    Proof(
        "DepthToSpace",
        partial(blocks, "DepthToSpace"),
        partial(in_format, "NCHW", depth_to_space_reference),
        {
            "empty_image": Difference(
                empty_with_odd_channels,
                Request(
                    "DepthToSpace",
                    {"x": np.zeros((0, 1, 1, 5), np.float32)},
                    {"block_size": 2, "mode": "DCR", "data_format": "NHWC"},
                ),
            )
        },
    ),
    Proof(
        "SpaceToDepth",
        partial(blocks, "SpaceToDepth"),
        partial(in_format, "NHWC", space_to_depth_reference),
    ),
    concat_proof("ConcatV2", raw("ConcatV2", N=None), {"concat_dim": np.array(0)}, {}),
    concat_proof("ConcatD", concat_d_reference, {}, {"concat_dim": 0}),
    Proof("Pack", partial(join, "Pack"), raw("Pack", N=None)),
    Proof("Unpack", partial(cut, "Unpack"), raw("Unpack")),
    Proof("Split", partial(cut, "Split"), split_reference),
    Proof(
        "SplitV",
        partial(cut, "SplitV"),
        split_reference,
        {
            "lone_rest": Difference(
                lambda case: case.inputs["size_splits"].tolist() == [-1],
                Request(
                    "SplitV",
                    {"x": np.int32([1]), "size_splits": np.int32([-1]), "split_dim": np.int32([0])},
                    {"num_split": 1},
                ),
            )
        },
    ),
    Proof("Slice", slice_, raw("Slice")),
    Proof("StridedSlice", strided_slice, raw("StridedSlice"), examples=700),
    Proof("Tril", partial(triangle, "Tril"), triangle_reference),
    Proof("Triu", partial(triangle, "Triu"), triangle_reference),
    Proof("NonZero", non_zero, non_zero_reference),
    Proof("Tile", tile, tile_reference),
    Proof("BroadcastTo", broadcast_to, raw("BroadcastTo")),
    Proof("Fill", fill, raw("Fill")),
    Proof("Range", range_, widened(raw("Range"))),
    Proof("OneHot", one_hot, raw("OneHot")),
    Proof("Pad", pad, raw("Pad")),
    Proof("PadV3", pad_v3, pad_v3_reference),
]
