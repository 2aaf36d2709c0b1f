"""What the small generated cases of the optimizers' proofs do not reach."""

import numpy as np
import pytest

import geops_catalog as geops

HALF, ONE = np.float32(0.5), np.float32(1)


def test_a_variable_of_many_blocks_is_updated_whole_and_the_callers_array_is_kept():
    var = np.arange(50_000, dtype=np.float32).reshape(250, 200).T
    before = var.copy()
    inputs = {"var": var, "alpha": HALF, "delta": before}
    np.testing.assert_array_equal(geops.run("ApplyGradientDescent", inputs)["var"], before / 2)
    np.testing.assert_array_equal(var, before)


def test_a_sparse_update_keeps_the_callers_arrays():
    var, accum = np.ones((2, 3), np.float32), np.zeros((2, 3), np.float32)
    inputs = {"var": var, "accum": accum, "lr": HALF, "epsilon": ONE, "grad": var[:1]}
    new = geops.run("SparseApplyAdagradV2", inputs | {"indices": np.int32([1])})
    assert new["var"].tolist() == [[1] * 3, [0.75] * 3]
    assert (var == 1).all() and not accum.any()


def test_a_fused_op_broadcasts_across_blocks():
    update, weights = np.ones((300, 1), np.float32), np.arange(200, dtype=np.float32)
    rates = np.arange(300, dtype=np.float32)[:, None]
    scalars = {"x1": ONE, "x2": HALF, "greater_y": ONE * 0, "select_e": ONE}
    y = geops.run("LambUpdateWithLrV2", scalars | {"x3": rates, "x4": update, "x5": weights})["y"]
    np.testing.assert_array_equal(y, weights - 2 * rates)


def test_a_fused_op_does_not_grow_the_variable_that_it_assigns():
    inputs = dict.fromkeys(("input0", "input1", "input2"), ONE)
    inputs |= {"input3": np.ones((2, 3), np.float32), "input_param": np.ones(3, np.float32)}
    with pytest.raises(geops.Unsupported, match=r"shape \[3\] from input_param"):
        geops.run("LambApplyWeightAssign", inputs)


@pytest.mark.parametrize(
    ("op", "rows", "expected"),
    [("ApplyFtrl", {}, 0), ("SparseApplyFtrl", {"indices": np.int32([0])}, np.nan)],
)
def test_ftrl_with_a_divisor_of_zero(op, rows, expected):
    zeros = dict.fromkeys(("var", "accum", "linear", "grad", "l2"), np.zeros(1, np.float32))
    var = geops.run(op, zeros | rows | {"lr": ONE, "l1": ONE, "lr_power": -HALF})["var"]
    np.testing.assert_array_equal(var, [expected])


def test_an_empty_variable_stays_empty_and_its_scalars_are_checked():
    empty = dict.fromkeys(("var", "accum", "grad"), np.zeros((0, 3), np.float32))
    inputs = empty | {"lr": ONE, "l1": ONE, "l2": ONE}
    assert geops.run("ApplyProximalAdagrad", inputs)["var"].shape == (0, 3)
    with pytest.raises(geops.OpError, match="lr must be positive"):
        geops.run("ApplyProximalAdagrad", inputs | {"lr": -ONE})
