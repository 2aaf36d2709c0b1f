"""What the proofs' small cases cannot reach: large inputs, exact bits, and later attributes."""

import bisect
from collections import Counter

import ml_dtypes
import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog.catalog.catalog import bundled

LARGE = 5000


def run_later(op, inputs, attrs=None):
    return geops.Session(bundled("v2.6.0")).run(op, inputs, attrs)


def first_appearances(keys):
    """Where each distinct key first stands, and each key's number. Python tells NaNs apart."""
    seen, first, numbers = {}, [], []
    for position, key in enumerate(keys):
        if key not in seen:
            seen[key] = len(first)
            first.append(position)
        numbers.append(seen[key])
    return first, numbers


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("start", [[np.nan, np.nan, -0.0, 0.0], [0.0, np.nan, -0.0, 1.0]])
def test_large_unique_keeps_nans_apart_and_the_first_zero(dtype, start):
    rng = np.random.default_rng(0)
    x = rng.choice([np.nan, np.inf, -np.inf, -0.0, *range(-900, 900)], LARGE).astype(dtype)
    x[:4] = start
    first, numbers = first_appearances(x.tolist())
    result = geops.run("Unique", {"x": x})
    assert result["y"].tobytes() == x[first].tobytes()
    assert result["idx"].tolist() == numbers


def test_large_unique_of_nothing_but_nan():
    result = geops.run("Unique", {"x": np.full(LARGE, np.nan, np.float32)})
    assert result["y"].shape == (LARGE,)
    assert result["idx"].tolist() == list(range(LARGE))


@pytest.mark.parametrize(
    "pool",
    [
        np.array([2**63 - 1, 2**63 - 2, -(2**63), -1, 0]),
        np.arange(-128, 128, dtype=np.int8),
        np.array([b"", b"a", b"a\0", b"a\0b", b"\xff"], object),
    ],
    ids=["int64", "int8", "string"],
)
def test_large_counts(pool):
    x = np.random.default_rng(1).choice(pool, LARGE)
    counted = Counter(x.tolist())
    result = run_later("UniqueWithCounts", {"x": x}, {"out_idx": "int64"})
    assert result["y"].tolist() == list(counted)
    assert result["count"].tolist() == list(counted.values())
    assert np.array_equal(result["y"][result["idx"]], x)


@pytest.mark.parametrize(
    "pool",
    [
        np.array([True, False]),
        np.array([2**64 - 1, 2**64 - 2, 0], np.uint64),
        np.array([0.0, -0.0, np.nan, 1.5], ml_dtypes.bfloat16),
        np.array(
            [0, complex(-0.0, -0.0), complex(1, np.nan), complex(np.nan, 1), 1j], np.complex64
        ),
    ],
    ids=lambda pool: pool.dtype.name,
)
def test_large_unique_rows(pool):
    x = np.random.default_rng(2).choice(pool, (LARGE // 3, 3))
    first, numbers = first_appearances(map(tuple, x.tolist()))
    result = run_later("UniqueWithCountsExt2", {"x": x, "axis": [0]})
    assert result["y"].tobytes() == x[first].tobytes()
    assert result["inverse_idx"].tolist() == numbers


@pytest.mark.parametrize("dtype", [np.int16, np.float32, ml_dtypes.bfloat16])
@pytest.mark.parametrize("shape", [(40,), (40, 2), (2, 40, 1), (400, 3), (0, 2), (3, 0)])
def test_sorted_slices_ascend(dtype, shape):
    spread = 250 if shape[0] == 400 else 2
    x = np.random.default_rng(3).integers(-spread, spread, shape).astype(dtype)
    axis = 1 if len(shape) == 3 else 0
    slices = [tuple(x.take([i], axis).ravel().tolist()) for i in range(shape[axis])]
    distinct = sorted(set(slices))
    first = [slices.index(item) for item in distinct]
    inputs = {"x": x, "axis": [axis]}
    result = run_later("UniqueWithCountsExt2", inputs, {"sorted": True, "return_inverse": True})
    assert np.array_equal(result["y"], x.take(first, axis))
    assert result["idx"].tolist() == first
    assert result["count"].tolist() == [slices.count(item) for item in distinct]
    assert result["inverse_idx"].tolist() == [distinct.index(item) for item in slices]
    plain = run_later("UniqueWithCountsExt2", inputs, {"sorted": True})
    assert plain["idx"].tolist() == [distinct.index(item) for item in slices]


def test_sorted_puts_nan_last_and_refuses_complex():
    x = np.array([np.nan, 2, np.nan, -1], np.float32)
    result = run_later("UniqueWithCountsExt2", {"x": x, "axis": [0]}, {"sorted": True})
    np.testing.assert_array_equal(result["y"], [-1, 2, np.nan, np.nan])
    assert result["inverse_idx"].tolist() == [2, 1, 3, 0]
    with pytest.raises(geops.Unsupported, match="no order"):
        run_later("UniqueWithCountsExt2", {"x": x * 1j, "axis": [0]}, {"sorted": True})


def test_large_list_diff_keeps_nan_and_drops_either_zero():
    rng = np.random.default_rng(4)
    x = rng.choice([np.nan, -0.0, *range(2000)], LARGE).astype(np.float32)
    y = np.array([np.nan, *range(0, 2000, 3)], np.float32)
    dropped = set(y.tolist())
    kept = [position for position, value in enumerate(x.tolist()) if value not in dropped]
    assert geops.run("ListDiff", {"x": x, "y": y})["idx"].tolist() == kept


@pytest.mark.parametrize(
    ("op", "search"), [("LowerBound", bisect.bisect_left), ("UpperBound", bisect.bisect_right)]
)
@pytest.mark.parametrize("length", [255, 256, 1000])
def test_search_in_long_rows(op, search, length):
    rng = np.random.default_rng(5)
    table = np.sort(rng.integers(500, size=(7, length))) + 2**62
    values = rng.integers(-5, 505, size=(7, 5001)) + 2**62
    rows = zip(table.tolist(), values.tolist(), strict=True)
    expected = [[search(row, value) for value in wanted] for row, wanted in rows]
    result = geops.run(op, {"sorted_x": table, "values": values}, {"out_type": "int32"})
    assert result["y"].tolist() == expected


def test_coordinates_of_a_large_mask():
    x = np.random.default_rng(6).random((31, 1, 47, 53)) < 0.6
    assert np.array_equal(geops.run("Where", {"x": x})["y"], np.argwhere(x))
    inputs = {"indices": np.flatnonzero(x), "dims": np.array(x.shape)}
    assert np.array_equal(geops.run("UnravelIndex", inputs)["y"], np.nonzero(x))


def test_ranks_that_tensorflow_refuses():
    lead = (1,) * 7
    x = np.array([[1, 0, 3], [0, 5, 0]], np.int32).reshape(*lead, 2, 3)
    assert geops.run("Where", {"x": x})["y"][:, 7:].tolist() == [[0, 0], [0, 2], [1, 1]]
    inputs, attrs = {"x": x, "paddings": [[0, 0]] * 8 + [[1, 0]]}, {"mode": "REFLECT"}
    padded = geops.run("MirrorPad", inputs, attrs)["y"]
    assert padded.squeeze().tolist() == [[0, 1, 0, 3], [5, 0, 5, 0]]
    folded = geops.run("MirrorPadGrad", inputs, attrs)["y"]
    assert folded.squeeze().tolist() == [[0, 4], [5, 0]]
    inputs, attrs = {"x": x, "seq_lengths": [3, 2]}, {"seq_dim": 8, "batch_dim": 7}
    turned = geops.run("ReverseSequence", inputs, attrs)["y"]
    assert turned.squeeze().tolist() == [[3, 0, 1], [5, 0, 0]]


def test_band_keeps_bits_inside_and_clears_signs_outside():
    x = np.array([[-0.0, -2], [np.nan, -np.inf]], np.float32)
    y = geops.run("MatrixBandPart", {"x": x, "num_lower": 0, "num_upper": 0})["y"]
    assert y.tobytes() == np.array([[-0.0, 0], [0, -np.inf]], np.float32).tobytes()


@pytest.mark.parametrize("op", ["Identity", "Snapshot", "Const"])
def test_result_is_an_exact_copy(op):
    x = np.array([0x7FC00123, 0x80000000, 1], np.uint32).view(np.float32)
    y = (geops.run(op, {}, {"value": x}) if op == "Const" else geops.run(op, {"x": x}))["y"]
    assert y.tobytes() == x.tobytes()
    assert not np.shares_memory(x, y)


@pytest.mark.parametrize("dtype", [bool, np.float16, np.complex128])
def test_band_of_a_strided_view(dtype):
    x = (np.arange(60).reshape(3, 4, 5) * (1 + 1j if dtype is np.complex128 else 1)).astype(dtype)
    view = x.T[::-1]
    y = run_later("MatrixBandPart", {"x": view, "num_lower": 1, "num_upper": 0})["y"]
    assert np.array_equal(y, np.triu(np.tril(view), -1))
