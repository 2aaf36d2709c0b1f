import io
import pickle

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra import numpy as arrays

import geops_catalog as geops
from geops_catalog.tensors.arrays import round_to
from geops_catalog.tensors.printing import format_literal
from geops_catalog.tensors.tensor_files import read_tensor

from .support import ROOT

MATRIX = np.array([[1.5, -2], [3, 4000]], np.float32)
NUMERIC = ["bool", "int8", "uint64", "int64", "float16", "float32", "float64", "complex64"]


@pytest.mark.parametrize("dtype", NUMERIC)
def test_a_literal_reads_back_exactly(dtype):
    @given(arrays.arrays(dtype, arrays.array_shapes(min_dims=0, min_side=0, max_side=3)))
    def check(x):
        np.testing.assert_array_equal(geops.tensor(format_literal(x, width=20)), x, strict=True)

    check()


@pytest.mark.parametrize(
    "text",
    [
        repr(MATRIX),
        f"FP32 {MATRIX}",
        "DT_FLOAT [[1.5, -2,],\r\n [3, 4e3]]",
        "float [1.5, -2, 3, 4000] shape=[2, 2]",
        "tensor([[ 1.5000e+00, -2.0000e+00],\n        [ 3.0000e+00,  4.0000e+03]], device='npu:0')",
        "tensor([[1.5, -2.], [3., 4000.]], grad_fn=<AddBackward0>)",
    ],
)
def test_printed_tensors_read_as_clean_ones(text):
    np.testing.assert_array_equal(geops.tensor(text), MATRIX, strict=True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (repr(np.arange(5000)), "abbreviated"),
        ("int8 [300]", "not a value of int8"),
        ("int32 [1.5]", "not a value of int32"),
        ("float16 [1e6]", "too large"),
        ("float32 [1e400]", "too large"),
        ("int64 [9007199254740993.0]", "not a value of int64"),
        ("int32 [[1], [2, 3]]", "equally long"),
        ("flaot32 [1]", "Did you mean float32"),
        ("int32 " + "[" * 500, "exceeds the limit of 100"),
        ("__import__('os')", "not a dtype"),
    ],
)
def test_a_bad_literal_says_why(text, words):
    with pytest.raises(geops.InputError, match=words):
        geops.tensor(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("np.float32(1.5)", np.array(1.5, np.float32)),
        ("np.complex64(1+2j)", np.array(1 + 2j, np.complex64)),
        ("array(1.+2.j)", np.array(1 + 2j)),
        ("[np.float16(1.5), np.float16(2.0)]", np.array([1.5, 2], np.float16)),
        ("array([0.1], dtype=float)", np.array([0.1])),
        ("tensor([0.1], dtype=torch.float)", np.array([0.1], np.float32)),
        ("tensor([1], dtype=torch.long)", np.array([1], np.int64)),
        ("tensor([1], dtype=torch.int)", np.array([1], np.int32)),
        ("Tensor(shape=[2], dtype=Float32, value= [ 1.5e+00,  2.0e+00])", np.float32([1.5, 2])),
        ("Tensor(shape=[], dtype=Int32, value= 3)", np.array(3, np.int32)),
        ("int32 ［－1，2］", np.array([-1, 2], np.int32)),
    ],
)
def test_each_frameworks_print_keeps_its_dtype_and_shape(text, expected):
    np.testing.assert_array_equal(geops.tensor(text), expected, strict=True)


def test_reading_leaves_the_hosts_warnings_alone():
    """`catch_warnings` swaps the filters of the whole process, which threads then mix up."""
    sources = [*(ROOT / "geops_catalog").rglob("*.py"), *(ROOT / "app").glob("*.py")]
    assert [path for path in sources if "catch_warnings" in path.read_text("utf-8")] == []


def npy(array):
    np.save(stream := io.BytesIO(), array)
    return stream.getvalue()


def test_npy_files_keep_their_values():
    for x in (
        MATRIX,
        np.asfortranarray(MATRIX),
        MATRIX.astype(">f4"),
        MATRIX.astype(ml_dtypes.bfloat16),
    ):
        assert read_tensor("x.npy", npy(x), None, None, 999).tolist() == x.tolist()


def test_npy_files_are_checked_before_they_are_loaded():
    header = {"descr": "<f4", "fortran_order": False, "shape": (2**40,)}
    np.lib.format.write_array_header_1_0(huge := io.BytesIO(), header)
    for content, words in (
        (npy(np.array([{}], object)), "pickled"),
        (pickle.dumps(MATRIX), "not a .npy file"),
        (huge.getvalue(), "exceeds the limit"),
        (npy(MATRIX)[:-1], "declares 16 bytes"),
    ):
        with pytest.raises(geops.GeopsError, match=words):
            read_tensor("x.npy", content, None, None, 999)


def test_bfloat16_is_rounded_once():
    # Just above a tie: by way of float32 it would become the tie, and round down to even.
    assert round_to(np.array([1 + 2**-8 + 2**-40]), np.dtype(ml_dtypes.bfloat16))[0] == 1 + 2**-7


def generated(kind, dtype="float64", size=20_000, **more):
    return geops.tensor({"generate": kind, "dtype": dtype, "shape": [size], "seed": 1, **more})


def test_generators_follow_their_distributions():
    # NumPy's own uniform doubles are the top 53 bits of the same stream.
    expected = np.random.Generator(np.random.PCG64(1)).random(20_000)
    assert generated("uniform", low=0, high=1).tolist() == expected.tolist()
    normal = generated("normal", mean=3, std=2)
    assert abs(normal.mean() - 3) < 0.05 and abs(normal.std() - 2) < 0.05
    assert abs(np.mean(np.abs(normal - 3) < 2) - 0.6827) < 0.01
    assert set(generated("integers", "int8", low=-2, high=2)) == {-2, -1, 0, 1, 2}
    special = generated("special", "float16", 12)
    assert np.isnan(special).any() and {np.inf, -np.inf, 65504, 2**-24} <= set(special.tolist())
