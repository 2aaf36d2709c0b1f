import numpy as np
import pytest

import geops_catalog as geops

CLOSED_RANGE = """
REG_OP(Range)
    .INPUT(start, TensorType({DT_FLOAT, DT_INT64}))
    .INPUT(limit, TensorType({DT_FLOAT, DT_INT64}))
    .INPUT(delta, TensorType({DT_FLOAT, DT_INT64}))
    .OUTPUT(y, TensorType({DT_FLOAT, DT_INT64}))
    .ATTR(is_closed, Bool, false)
    .OP_END_FACTORY_REG(Range)
"""


def bounds(dtype, *values):
    return dict(zip(("start", "limit", "delta"), np.array(values, dtype), strict=True))


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        (bounds(np.int64, 2, 8, 3), [2, 5, 8]),
        (bounds(np.int64, 2, 9, 3), [2, 5, 8]),
        (bounds(np.int64, 4, 4, -1), [4]),
        (bounds(np.float32, 1, 0, -0.5), [1, 0.5, 0]),
    ],
)
def test_a_closed_range_may_end_on_its_limit(tmp_path, inputs, expected):
    header = tmp_path / "range.h"
    header.write_text(CLOSED_RANGE)
    session = geops.Session(geops.load(header))
    assert session.run("Range", inputs, {"is_closed": True})["y"].tolist() == expected


def test_an_integer_range_may_span_its_whole_dtype():
    y = geops.run("Range", bounds(np.int64, -(2**63), 2**63 - 1, 2**62 + 1))["y"]
    assert y.tolist() == list(range(-(2**63), 2**63 - 1, 2**62 + 1))


@pytest.mark.parametrize("values", [(0, np.inf, 1), (np.nan, 1, 1), (0, 1, np.inf)])
def test_a_range_of_no_finite_length_is_refused(values):
    with pytest.raises(geops.OpError, match="finite length"):
        geops.run("Range", bounds(np.float32, *values))


def test_a_format_that_contradicts_data_format_is_refused():
    inputs, attrs = {"x": np.zeros((1, 4, 4, 4), np.float32)}, {"block_size": 2}
    request = geops.Request("DepthToSpace", inputs, attrs, formats={"x": "NCHW"})
    with pytest.raises(geops.OpError, match="data_format is NHWC, but x is in format NCHW"):
        geops.Session().submit(request)


ONE, HUGE = np.float32(1), 2**40


@pytest.mark.parametrize(
    ("op", "inputs", "attrs"),
    [
        ("Tile", {"x": [1.0], "multiples": [HUGE]}, {}),
        ("Pad", {"x": [1.0], "paddings": [[HUGE, 0]]}, {}),
        ("PadV3", {"x": [1.0], "paddings": [HUGE, 0]}, {"mode": "edge"}),
        ("Range", bounds(np.int64, 0, HUGE, 1), {}),
        ("Fill", {"dims": [HUGE], "value": ONE}, {}),
        ("BroadcastTo", {"x": ONE, "shape": [HUGE]}, {}),
        ("OneHot", {"x": [0], "depth": HUGE, "on_value": ONE, "off_value": ONE}, {}),
        ("Split", {"split_dim": 0, "x": np.float32([])}, {"num_split": HUGE}),
        ("Unpack", {"x": np.empty((2**30, 0), np.int8)}, {"num": 2**30}),
        ("ScatterNd", {"indices": [[0]], "x": [1.0], "shape": [HUGE]}, {}),
        ("UnsortedSegmentSum", {"x": [1.0], "segment_ids": [0], "num_segments": HUGE}, {}),
    ],
)
def test_a_huge_result_is_refused_by_a_limit(op, inputs, attrs):
    with pytest.raises(geops.OpError, match=r"exceeds the limit of \d"):
        geops.run(op, inputs, attrs)
