import sys

import numpy as np
import pytest

import geops_catalog as geops


@pytest.mark.parametrize("with_scipy", [True, False])
@pytest.mark.parametrize("dtype", [np.float32, np.int8, np.uint64])
def test_a_large_segment_sum_adds_rows_in_order(monkeypatch, with_scipy, dtype):
    if not with_scipy:
        monkeypatch.setitem(sys.modules, "scipy.sparse", None)
    rng = np.random.default_rng(0)
    x, ids = rng.uniform(0, 100, (1000, 256)).astype(dtype), rng.integers(-1, 6, 1000)
    expected = np.zeros((7, 256), dtype)
    for row, segment in zip(x[ids >= 0], ids[ids >= 0], strict=True):
        expected[segment] += row
    y = geops.run("UnsortedSegmentSum", {"x": x, "segment_ids": ids, "num_segments": 7})["y"]
    np.testing.assert_array_equal(y, expected, strict=True)


def test_scatter_elements_without_indices_copies_its_data():
    data = np.float32([[1, 2]])
    empty = {"indices": np.zeros((0, 2), np.int32), "updates": np.zeros((0, 2), np.float32)}
    y = geops.run("ScatterElements", {"data": data} | empty)["y"]
    assert y.tolist() == [[1, 2]] and not np.shares_memory(y, data)


def test_scatter_elements_refuses_more_updates_than_indices():
    inputs = {"data": [1, 2], "indices": [0], "updates": [3, 4]}
    with pytest.raises(geops.OpError, match="updates must have the shape of indices"):
        geops.run("ScatterElements", inputs)
