import numpy as np
import pytest

import geops_catalog as geops

TERMS, SAME = np.float32([1e8, 1, -1e8]), np.int32([0, 0, 0])
START = np.float32([0])


@pytest.mark.parametrize(
    ("op", "inputs", "attrs"),
    [
        ("UnsortedSegmentSum", {"x": TERMS, "segment_ids": SAME, "num_segments": 1}, {}),
        (
            "ScatterElements",
            {"data": START, "indices": SAME, "updates": TERMS},
            {"reduction": "add"},
        ),
        ("ScatterAdd", {"var": START, "indices": SAME, "updates": TERMS}, {}),
    ],
)
def test_a_small_term_between_large_ones_is_kept(op, inputs, attrs):
    (y,) = geops.run(op, inputs, attrs).values()
    assert y.tolist() == [1]
    assert START.tolist() == [0]


def test_scatter_elements_without_indices_copies_its_data():
    data = np.float32([[1, 2]])
    empty = {"indices": np.zeros((0, 2), np.int32), "updates": np.zeros((0, 2), np.float32)}
    y = geops.run("ScatterElements", {"data": data} | empty)["y"]
    assert y.tolist() == [[1, 2]] and not np.shares_memory(y, data)


def test_scatter_elements_refuses_more_updates_than_indices():
    inputs = {"data": [1, 2], "indices": [0], "updates": [3, 4]}
    with pytest.raises(geops.OpError, match="updates must have the shape of indices"):
        geops.run("ScatterElements", inputs)
