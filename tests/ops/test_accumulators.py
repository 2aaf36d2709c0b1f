import numpy as np
import pytest

import geops_catalog as geops


def accumulate(session, gradients):
    typed = {"dtype": gradients.dtype.name}
    handle = session.run("ConditionalAccumulator", {}, typed | {"shape": []})
    for gradient in gradients:
        inputs = handle | {"local_step": 0, "gradient": gradient}
        session.run("AccumulatorApplyGradient", inputs, typed)
    return handle


@pytest.mark.parametrize(
    ("dtype", "gradients", "mean"),
    [
        ("int8", [100, 100], -28),
        ("int8", [-128, 0, 0], -42),
        ("uint8", [255] + [0] * 255, 0),
        ("int64", [2**62 + 1, 2, 0], (2**62 + 3) // 3),
    ],
)
def test_integer_sums_wrap_and_their_means_are_exact(dtype, gradients, mean):
    session = geops.Session(geops.load("core"))
    inputs = accumulate(session, np.array(gradients, dtype)) | {"num_required": 1}
    assert session.run("AccumulatorTakeGradient", inputs, {"dtype": dtype})["y"].item() == mean


def test_the_wrong_dtype_or_kind_is_refused_at_once_and_changes_nothing():
    session = geops.Session()
    handle = accumulate(session, np.float32([3]))
    take = handle | {"num_required": 5}
    with pytest.raises(geops.OpError, match="dtype must be float32"):
        session.run("AccumulatorTakeGradient", take, {"dtype": "float64"})
    with pytest.raises(geops.OpError, match="dtype must be float32"):
        inputs = handle | {"local_step": -1, "gradient": np.float64(1)}
        session.run("AccumulatorApplyGradient", inputs, {"dtype": "float64"})
    with pytest.raises(geops.OpError, match="handle of a sparse accumulator"):
        session.run("SparseAccumulatorTakeGradient", take, {"dtype": "float32"})
    taken = session.run("AccumulatorTakeGradient", take | {"num_required": 1}, {"dtype": "float32"})
    assert taken["y"] == 3


def test_only_numbers_accumulate():
    with pytest.raises(geops.OpError, match="dtype must be a type of number"):
        geops.run("ConditionalAccumulator", {}, {"dtype": "string", "shape": []})
