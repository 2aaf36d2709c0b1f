"""What the proofs of the matrix and quantised ops leave out: long sums, chains and refusals."""

import ml_dtypes
import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog.catalog.catalog import bundled

BY_M = {"group_type": 0, "split_item": 3}


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def run(op, inputs, attrs):
    return geops.Session(bundled("cann-9", "cann-8.1")).run(op, inputs, attrs)


def ones(dtype, *shape):
    return np.ones(shape, dtype)


def test_a_float32_product_is_the_float64_product_rounded_once(rng):
    # Multiples of 2^-12 make every float64 sum exact, in any order.
    a, b = (rng.integers(-(2**15), 2**15, shape) for shape in ((20, 4096), (4096, 30)))
    y = geops.run("MatMulV2", {"x1": np.float32(a / 2**12), "x2": np.float32(b / 2**12)})["y"]
    assert np.array_equal(y, np.float32(a @ b / 2**24))


@pytest.mark.parametrize(
    ("op", "left", "right"),
    [
        ("DynamicMxQuant", {"axis": 1}, {"axis": 0}),
        ("DynamicBlockQuant", {"row_block_size": 1}, {"row_block_size": 128}),
    ],
)
def test_block_scales_have_the_layout_that_the_product_takes(rng, op, left, right):
    # Each block of K has its own magnitude, so a misplaced scale would show.
    sizes = np.repeat([1, 64, 4, 16, 2, 128, 8, 32], 32)
    a, b = rng.normal(size=(3, 256)) * sizes, rng.normal(size=(256, 256)) / sizes[:, None]
    float8 = {"dst_type": "float8_e4m3fn"}
    x1, by_row = run(op, {"x": np.float32(a)}, left | float8).values()
    x2, scale = run(op, {"x": np.float32(b)}, right | float8).values()
    inputs = {"x1": x1, "x2": x2, "scale": scale, "pertoken_scale": by_row}
    y = run("QuantBatchMatmulV3", inputs, {"dtype": "float32"})["y"]
    assert np.linalg.norm(y - a @ b) < 0.06 * np.linalg.norm(a @ b)


def test_an_int4_weight_with_its_bias_gives_the_plain_product(rng):
    x, weight = rng.integers(-128, 128, (3, 4)), rng.integers(-8, 8, (1, 4, 2))
    inputs = {
        "x": [np.int8(x)],
        "weight": [weight.astype(ml_dtypes.int4)],
        "scale": [np.full((1, 1, 2), np.float32(0.25).view(np.uint32), np.uint64)],
        "bias": [np.float32(8 * 0.25 * weight.sum(1))],
        "group_list": np.int64([3]),
    }
    [y] = run("GroupedMatmul", inputs, BY_M | {"group_list_type": 1})["y"]
    assert np.array_equal(y, np.float16(x @ weight[0] / 4))


def test_a_batch_of_no_tokens_gives_empty_results():
    y, scale = geops.run("DynamicQuant", {"x": ones("f2", 0, 4)}).values()
    inputs = {"x1": y, "x2": ones("i1", 4, 2), "scale": ones("f4", 2), "pertoken_scale": scale}
    assert geops.run("QuantBatchMatmulV3", inputs, {"dtype": "float16"})["y"].shape == (0, 2)


def test_an_empty_optional_input_counts_as_left_out():
    inputs = {"x": ones("f2", 1, 2), "weight": ones("i1", 2, 1), "antiquant_scale": ones("f2", 1)}
    inputs |= {"bias": ones("f2", 0), "quant_scale": ones("f4", 0)}
    assert run("WeightQuantBatchMatmulV2", inputs, {"dtype": "float16"})["y"].tolist() == [[2]]


def test_cdist_takes_minus_one_for_infinity():
    inputs = {"x1": np.float32([[1, 9]]), "x2": np.float32([[3, 2]])}
    assert geops.run("Cdist", inputs, {"p": -1})["y"].tolist() == [[7]]


def test_einsum_puts_the_ellipsis_first_in_an_implicit_output():
    x = np.arange(6, dtype=np.int32).reshape(2, 3)
    assert np.array_equal(geops.run("Einsum", {"x": [x]}, {"equation": "i...", "N": 1})["y"], x.T)


INT8 = {"x1": ones("i1", 1, 2), "x2": ones("i1", 2, 1), "scale": np.uint64([0x3F800000])}
GROUPS = {"x": [ones("f4", 2, 1)], "weight": [ones("f4", 2, 1, 1)]}


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "field", "kind"),
    [
        (
            "QuantBatchMatmulV3",
            INT8 | {"offset": ones("f4", 1)},
            {"dtype": "int8"},
            "offset",
            "Unsupported",
        ),
        (
            "QuantBatchMatmulV3",
            INT8 | {"offset": ones("f4", 1)},
            {"dtype": "float16"},
            "offset",
            "OpError",
        ),
        (
            "QuantBatchMatmulV3",
            INT8 | {"bias": ones("f4", 1)},
            {"dtype": "int32"},
            "bias",
            "OpError",
        ),
        ("GroupedMatmul", GROUPS, BY_M, "group_list", "OpError"),
        ("GroupedMatmul", GROUPS | {"group_list": [1, 3]}, BY_M, "group_list", "OpError"),
        (
            "GroupedMatmul",
            GROUPS | {"group_list": [1, 2]},
            BY_M | {"act_type": 1},
            "act_type",
            "OpError",
        ),
        (
            "GroupedMatmul",
            GROUPS | {"group_list": [[0, 0], [1, 2]]},
            BY_M | {"group_list_type": 2},
            "group_list",
            "Unsupported",
        ),
        (
            "AscendDequant",
            {"x": [1], "deq_scale": np.uint64([2**32])},
            {},
            "deq_scale",
            "Unsupported",
        ),
        ("DynamicMxQuant", {"x": ones("f2", 2)}, {"scale_alg": 2}, "scale_alg", "Unsupported"),
        (
            "DequantSwigluQuant",
            {"x": ones("f2", 2, 2)},
            {"activate_dim": 0},
            "activate_dim",
            "Unsupported",
        ),
        ("Einsum", {"x": [ones("f4", 2)]}, {"equation": "i->j", "N": 1}, "equation", "OpError"),
        ("Einsum", {"x": [ones("f4", 2)]}, {"equation": "...->", "N": 1}, "equation", "OpError"),
    ],
)
def test_a_call_without_a_known_meaning_is_refused(op, inputs, attrs, field, kind):
    with pytest.raises(geops.OpError) as refusal:
        run(op, inputs, attrs)
    assert (refusal.value.field, refusal.value.kind) == (field, kind)
