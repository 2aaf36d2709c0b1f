import numpy as np
import pytest

import geops_catalog as geops


def test_a_long_sum_across_rows_keeps_its_digits():
    x = np.full((1_000_000, 2), 0.1, np.float32)
    y = geops.run("ReduceSum", {"x": x, "axes": [0]})["y"]
    np.testing.assert_allclose(y, [100_000, 100_000], rtol=1e-6)


@pytest.mark.parametrize("axes", [[0], [1], [0, 1]])
@pytest.mark.parametrize("dtype", [np.int8, np.uint64, np.float16, np.complex64])
def test_long_sums_keep_their_dtype(axes, dtype):
    x = np.eye(1100, dtype=dtype)
    y = geops.run("ReduceSum", {"x": x, "axes": axes})["y"]
    expected = np.ones(1100, dtype) if len(axes) == 1 else np.array(1100).astype(dtype)
    np.testing.assert_array_equal(y, expected, strict=True)


@pytest.mark.parametrize("largest", [True, False])
@pytest.mark.parametrize("k", [1, 7, 59, 60])
@pytest.mark.parametrize("with_nan", [True, False])
def test_top_k_breaks_ties_by_index_and_ranks_nan_highest(largest, k, with_nan):
    x = np.random.default_rng(0).integers(0, 20, (30, 60)).astype(np.float32)
    ranks = x.tolist()
    if with_nan:
        x[x == 19] = np.nan
    expected = [sorted(range(60), key=row.__getitem__, reverse=largest)[:k] for row in ranks]
    result = geops.run("TopKV2", {"x": x, "k": k}, {"largest": largest})
    assert result["indices"].tolist() == expected
    np.testing.assert_array_equal(result["values"], np.take_along_axis(x, np.array(expected), 1))


def test_arg_min_reports_the_first_nan():
    x = np.float32([-np.inf, np.nan, np.nan])
    assert geops.run("ArgMin", {"x": x, "dimension": [0]})["y"] == 1
