"""What the comparisons with other frameworks cannot see: signs of zero, and our own rulings."""

import itertools
import math

import ml_dtypes
import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog.ops.unary import error_function

FLOATS = [np.float16, ml_dtypes.bfloat16, np.float32, np.float64]
INTEGERS = [np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64]


def binary(op, x1, x2):
    return geops.run(op, {"x1": x1, "x2": x2})["y"]


def unary(op, x, **attrs):
    return geops.run(op, {"x": x}, attrs)["y"]


def wrapped(value, dtype):
    limits = np.iinfo(dtype)
    return (value - limits.min) % 2**limits.bits + limits.min


@pytest.mark.parametrize("op", ["Div", "DivNoNan"])
def test_every_int8_quotient_is_rounded_down(op):
    dividends, divisors = range(-128, 128), [*range(-128, 0), *range(1, 128)]
    y = binary(op, np.int8(dividends)[:, None], np.int8(divisors))
    assert y.tolist() == [[wrapped(a // b, np.int8) for b in divisors] for a in dividends]


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_lowest_integer_over_minus_one(dtype):
    lowest = np.full(40, np.iinfo(dtype).min, dtype)
    for op in ("Div", "RealDiv", "FloorDiv", "TruncateDiv"):
        assert np.array_equal(binary(op, lowest, dtype(-1)), lowest)
    for op in ("Mod", "FloorMod"):
        assert not binary(op, lowest, dtype(-1)).any()


@pytest.mark.parametrize(("source", "target"), list(itertools.product(FLOATS, INTEGERS)))
def test_cast_of_floats_at_and_past_every_limit(source, target):
    powers = [2.0**bits for bits in (7, 8, 15, 16, 31, 32, 63, 64)]
    near = [p * factor for p in powers for factor in (1, 1 - 2**-8, 1 - 2**-24, 1 - 2**-53)]
    with np.errstate(over="ignore"):
        x = np.array([s * v for v in [0.5, 1.5, 300, math.inf, *near] for s in (1, -1)], source)
    limits = np.iinfo(np.int32 if np.dtype(target).itemsize == 1 else target)
    saturated = [int(min(max(float(value), limits.min), limits.max)) for value in x]
    expected = [wrapped(value, target) for value in saturated]
    assert unary("Cast", x, dst_type=target).tolist() == expected
    # Alone, a value in range takes the kernel's quick path.
    assert [unary("Cast", value, dst_type=target).item() for value in x] == expected
    assert unary("Cast", np.array(math.nan, source), dst_type=target) == 0


@pytest.mark.parametrize(("dtype", "half_step"), [(np.float16, 2**-11), (FLOATS[1], 2**-8)])
def test_cast_to_16_bits_rounds_twice(dtype, half_step):
    assert unary("Cast", np.float64(1 + half_step + 2**-40), dst_type=dtype) == 1


@pytest.mark.parametrize("dtype", FLOATS)
def test_negative_zero_is_the_smaller_zero(dtype):
    x1, x2 = (np.array(x * 9, dtype) for x in ([0.0, 0.0, -0.0, -0.0], [0.0, -0.0, 0.0, -0.0]))
    assert np.signbit(binary("Maximum", x1, x2)).tolist() == [False, False, False, True] * 9
    assert np.signbit(binary("Minimum", x1, x2)).tolist() == [False, True, True, True] * 9


def test_power_of_a_half_is_not_a_square_root():
    y = binary("Pow", np.float32([-math.inf, -0.0]), np.float32(0.5))
    assert y.tolist() == [math.inf, 0] and not np.signbit(y).any()


def test_clip_gives_nan_for_a_nan_bound():
    bounds = {"clip_value_min": [math.nan, 0], "clip_value_max": [2, math.nan]}
    assert np.isnan(geops.run("ClipByValue", {"x": np.float32(1), **bounds})["y"]).all()


def test_complex_log1p_keeps_its_digits_near_zero():
    x = np.array([1e-20 + 1e-20j, 1e-9j, 0.01 - 0.2j, -0.2 + 0.1j])
    series = sum(-((-x) ** n) / n for n in range(40, 0, -1))
    np.testing.assert_allclose(unary("Log1p", x).real, series.real, rtol=1e-14)
    np.testing.assert_allclose(unary("Log1p", x).imag, series.imag, rtol=1e-14)


@pytest.mark.parametrize("has_scipy", [True, False])
@pytest.mark.parametrize("op", ["Erf", "Erfc"])
def test_error_function_on_a_large_input(op, has_scipy, monkeypatch):
    monkeypatch.setattr(error_function, "find_spec", lambda name: has_scipy)
    x = np.linspace(-6, 6, error_function.LARGE).reshape(2, -1)
    expected = np.vectorize(getattr(math, op.lower()))(x)
    np.testing.assert_allclose(unary(op, x), expected, rtol=1e-14)


def test_softmax_does_not_drift_along_a_long_leading_axis():
    x = np.zeros((200_000, 2), np.float32)
    x[0] = 1
    y = unary("SoftmaxV2", x, axes=[0])
    np.testing.assert_allclose(y.sum(0, np.float64), 1, rtol=1e-6)


def test_prelu_finds_the_channels_by_format():
    inputs = {"x": np.full((1, 2, 1, 2), -1, np.float32), "weight": np.float32([2, 3])}

    def run(name):
        return geops.Session().submit(geops.Request("PRelu", inputs, formats={"x": name}))["y"]

    assert run("NCHW").ravel().tolist() == [-2, -2, -3, -3]
    assert run("NHWC").ravel().tolist() == [-2, -3, -2, -3]
    with pytest.raises(geops.Unsupported, match="NC1HWC0"):
        run("NC1HWC0")


def test_selection_reads_strided_inputs():
    x = np.arange(12, dtype=np.float32).reshape(3, 4)
    y = geops.run("SelectV2", {"condition": x.T > 5, "then": x.T, "else": x[::-1, 0]})["result"]
    assert y.tolist() == [[8, 4, 8], [8, 4, 9], [8, 6, 10], [8, 7, 11]]


def test_joined_strings_keep_a_trailing_zero_byte():
    assert binary("Add", np.array(b"a", object), np.array(b"\0", object)).item() == b"a\0"


def test_text_that_broadcasting_would_multiply_is_refused():
    session = geops.Session(limits=geops.Limits(run_bytes=2**20))
    inputs = {"x1": np.array(b"a" * 10_000, object), "x2": np.full(1000, b"b", object)}
    with pytest.raises(geops.OpError, match="exceeds the limit"):
        session.run("Add", inputs)
