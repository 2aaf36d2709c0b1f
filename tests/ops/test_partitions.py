import numpy as np
import pytest

import geops_catalog as geops


@pytest.mark.parametrize("count", [3, 7, 300])
def test_a_long_input_is_partitioned_in_order_and_stitched_back(count):
    rng = np.random.default_rng(count)
    x = rng.random((200_000, 2), np.float32)
    labels = rng.integers(count, size=len(x), dtype=np.int32)
    inputs = {"x": x, "partitions": labels}
    parts = geops.run("DynamicPartition", inputs, {"num_partitions": count})["y"]
    places = [np.flatnonzero(labels == label).astype(np.int32) for label in range(count)]
    assert all(np.array_equal(part, x[rows]) for part, rows in zip(parts, places, strict=True))
    assert np.array_equal(geops.run("DynamicStitch", {"indices": places, "x": parts})["y"], x)


@pytest.mark.parametrize("width", [1, 3, 300])
def test_the_last_of_many_repeats_wins(width):
    x = np.arange(1000 * width, dtype=np.int32).reshape(1000, width)
    indices = np.arange(1000, dtype=np.int32) % 2
    assert np.array_equal(geops.run("DynamicStitch", {"indices": [indices], "x": [x]})["y"], x[-2:])


def test_a_count_that_contradicts_the_inputs_is_refused():
    inputs = {"indices": [np.int32([0])] * 2, "x": [np.int32([5])] * 2}
    with pytest.raises(geops.OpError, match="N must be the number of tensors"):
        geops.run("DynamicStitch", inputs, {"N": 3})
