"""What the small generated cases of the proofs do not reach."""

import itertools
from collections import defaultdict

import numpy as np
import pytest

import geops_catalog as geops

# The last two have more elements than int64 can count.
SHAPES = [(5, 4, 6), (2**20, 2**21, 2**21), (2**40, 2**40, 2**40), (2**63 - 1, 3, 2**63 - 1)]
every_shape = pytest.mark.parametrize("shape", SHAPES, ids=str)


def entries(shape, seed=0, count=300):
    """Shuffled indices with many repeats, from near both ends of each axis."""
    rng = np.random.default_rng(seed)
    columns = [rng.choice([0, 1, size // 2, size - 2, size - 1], count) for size in shape]
    return np.stack(columns, axis=1), rng.integers(-99, 99, count)


def ports(prefix, indices, values, shape):
    return {f"{prefix}indices": indices, f"{prefix}values": values, f"{prefix}shape": list(shape)}


def pairs(indices, values):
    return list(zip(map(tuple, indices.tolist()), values.tolist(), strict=True))


@every_shape
def test_reorder_is_a_stable_sort(shape):
    indices, values = entries(shape)
    y = geops.run("SparseReorder", ports("", indices, values, shape))
    assert pairs(*y.values()) == sorted(pairs(indices, values), key=lambda pair: pair[0])


@every_shape
@pytest.mark.parametrize("axis", range(3))
def test_reductions_group_by_the_other_axes(shape, axis):
    indices, values = entries(shape)
    groups = defaultdict(list)
    for index, value in pairs(np.delete(indices, axis, 1), values):
        groups[index].append(value)
    inputs = ports("x_", indices, values, shape) | {"reduction_axes": [axis]}
    for op, reduce in (("SparseReduceSumSparse", sum), ("SparseReduceMaxSparse", max)):
        y = geops.run(op, inputs)
        expected = sorted((index, reduce(group)) for index, group in groups.items())
        assert pairs(y["y_indices"], y["y_values"]) == expected


@every_shape
def test_add_and_its_gradient_match_entries_by_index(shape):
    x1, x2 = (dict(sorted(pairs(*entries(shape, seed, 60)))) for seed in (1, 2))
    inputs = {"thresh": 0}
    for prefix, x in (("x1_", x1), ("x2_", x2)):
        inputs |= ports(prefix, np.array(list(x)), np.array(list(x.values())), shape)
    y = geops.run("SparseAdd", inputs)
    sums = {index: x1.get(index, 0) + x2.get(index, 0) for index in sorted(x1 | x2)}
    assert pairs(y["sum_indices"], y["sum_values"]) == list(sums.items())

    indices = {name: (inputs | y)[name] for name in ("x1_indices", "x2_indices", "sum_indices")}
    grads = geops.run("SparseAddGrad", indices | {"backprop_val_grad": y["sum_values"]})
    assert [grad.tolist() for grad in grads.values()] == [[sums[i] for i in x] for x in (x1, x2)]


@every_shape
def test_softmax_normalises_each_row(shape):
    indices, values = entries(shape)
    y = geops.run("SparseSoftmax", ports("", indices, values / 10, shape))["y"]
    expected = []
    ordered = sorted(pairs(indices, values / 10), key=lambda pair: pair[0])
    for _, row in itertools.groupby(ordered, key=lambda pair: pair[0][:-1]):
        powers = np.exp([value for _, value in row])
        expected.extend(powers / powers.sum())
    np.testing.assert_allclose(y, expected, rtol=1e-13)


@every_shape
def test_concat_undoes_split(shape):
    indices, values = entries(shape)
    inputs = ports("", indices, values, shape) | {"split_dim": -1}
    parts = geops.run("SparseSplit", inputs, {"num_split": 4})
    inputs = dict(zip(("indices", "values", "shapes"), parts.values(), strict=True))
    y = geops.run("SparseConcat", inputs, {"concat_dim": -1})
    expected = sorted(pairs(indices, values), key=lambda pair: pair[0])
    assert pairs(y["y_indices"], y["y_values"]) == expected
    assert tuple(y["y_shape"]) == shape


@every_shape
def test_slice_grad_returns_to_the_entries_in_the_window(shape):
    indices, values = entries(shape)
    window = {"start": [1, 0, 1], "size": [2**63 - 1] * 3}
    y = geops.run("SparseSlice", ports("", indices, values, shape) | window)
    inputs = {"backprop_val_grad": y["y_values"], "new_indices": y["y_indices"]}
    grad = geops.run("SparseSliceGrad", inputs | {"indices": indices, "start": window["start"]})
    inside = (indices >= window["start"]).all(axis=1)
    assert grad["y_grad"].tolist() == (values * inside).tolist()


@every_shape
def test_reshape_keeps_each_offset(shape):
    def offsets(indices, sizes):
        return [(i * sizes[1] + j) * sizes[2] + k for i, j, k in indices.tolist()]

    indices, new_shape = entries(shape)[0], [shape[1], shape[2], shape[0]]
    inputs = {"indices": indices, "shape": list(shape), "new_shape": [*new_shape[:2], -1]}
    y = geops.run("SparseReshape", inputs)
    assert y["y_shape"].tolist() == new_shape
    assert offsets(y["y_indices"], new_shape) == offsets(indices, shape)
    assert ((y["y_indices"] >= 0) & (y["y_indices"] < new_shape)).all()


def test_reshape_refuses_a_size_past_int64():
    with pytest.raises(geops.OpError, match="fits int64"):
        geops.run("SparseReshape", {"indices": [[0, 0]], "shape": [2**40] * 2, "new_shape": [-1]})


@pytest.mark.parametrize("dtype", ["float16", "float32", "int32", "int64", "complex128"])
@pytest.mark.parametrize("width", [1, 70])
def test_large_products_equal_the_dense_product(dtype, width):
    rng = np.random.default_rng(0)
    indices, values = rng.integers(0, (9, 7), (500, 2)), rng.integers(-2, 3, 500)
    x1, x2 = np.zeros((9, 7), int), rng.integers(-2, 3, (width, 9))
    for index, value in pairs(indices, values):
        x1[index] += value
    inputs = ports("x1_", indices, values.astype(dtype), x1.shape) | {"x2": x2.astype(dtype)}
    attrs = {"adjoint_a": True, "adjoint_b": True}
    y = geops.run("SparseTensorDenseMatMul", inputs, attrs)["y"]
    np.testing.assert_array_equal(y, (x1.T @ x2.T).astype(dtype), strict=True)


def test_a_float16_sum_does_not_stall():
    inputs = ports("x_", np.zeros((4096, 1), np.int64), np.ones(4096, np.float16), [1])
    assert geops.run("SparseReduceSum", inputs | {"reduction_axes": [0]})["y"] == 4096


def test_float32_terms_are_summed_in_float64():
    """In float32, each 1 would be lost beside 2^24."""
    x1 = ports("x1_", np.zeros((5, 2), np.int64), np.float32([2**24, 1, 1, 1, 1]), [1, 1])
    product = geops.run("SparseTensorDenseMatMul", x1 | {"x2": np.float32([[1]])})["y"]
    total = geops.run("SparseTensorDenseAdd", x1 | {"x2": np.float32([[0]])})["y"]
    assert product.item() == total.item() == 2**24 + 4


def test_the_least_integer_divided_by_minus_one_wraps():
    inputs = ports("x1_", [[0]], np.array([-(2**63)]), [1]) | {"x2": -1}
    assert geops.run("SparseDenseCwiseDiv", inputs)["y"].tolist() == [-(2**63)]


def test_a_thresh_of_another_dtype_counts_by_its_value():
    x = [[0], [1]], np.array([1, 2], np.float32), [2]
    y = geops.run("SparseAdd", ports("x1_", *x) | ports("x2_", *x) | {"thresh": np.int32(3)})
    assert y["sum_values"].tolist() == [4]


@pytest.mark.parametrize("columns", [5, 2000])
def test_too_many_crosses_are_refused_before_they_are_made(columns):
    attrs = {"hashed_output": True, "hash_key": 0, "out_type": "int64", "internal_type": "int64"}
    with pytest.raises(geops.OpError, match="exceeds the limit"):
        geops.run("SparseCross", {"dense_inputs": [np.ones((2, 256), np.int64)] * columns}, attrs)


def test_the_map_keeps_its_own_copy_and_shows_it():
    session, values = geops.Session(), np.array([1.0, 2.0])
    session.run("AddManySparseToTensorsMap", ports("", [[0, 0], [1, 1]], values, [2, 2]))
    values[:] = 0
    taken = session.run("TakeManySparseFromTensorsMap", {"handles": [0]}, {"dtype": "float64"})
    assert taken["values"].tolist() == [1]
    (store,) = session.resources
    assert store.status() == {"size": 1, "next handle": 2}
    shown = [(label, [x.tolist() for x in tensors]) for label, tensors in store.contents()]
    assert shown == [("handle 1", [[[1]], [2], [2]])]
