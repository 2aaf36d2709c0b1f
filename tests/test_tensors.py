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
    "content",
    [
        b"1.5,-2\n3,4000",
        b"\xef\xbb\xbf1.5,-2\r\n\r\n3,4000\r\n,\r\n",
        b"Weights\r\na;b\r\n1,5;-2\r\n3;4000\r\n",
        b'sep=,\n"1.5","-2"\n"3","4E+03"\n',
        "1.5\t-2\r\n3\t4000\r\n".encode("utf-16"),
        b"1.5 -2\n3  4000\n",
    ],
)
def test_csv_as_spreadsheets_save_it(content):
    np.testing.assert_array_equal(
        read_tensor("x.CSV", content, "DT_FLOAT", None, 999), MATRIX, strict=True
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"1,2\n3", "line 2 has 1 values"),
        (b"1,,2", "cell is empty"),
        (b'"1,500";2', "thousands"),
        (b"1,500\n2,000", "line 2: '2,000' could be one number or two"),
        (b"1,5\n2,05", "one number or two"),
        (b'x\n""\n2.0', "line 2: a cell is empty"),
        (b",a,b\n0,1.5,2\n1,3,4", "row numbers"),
        (b"0,1\n1.5,2.0\n3.0,4.0", "column numbers"),
        (b"1e999", "too large"),
    ],
)
def test_doubtful_csv_is_refused(content, words):
    with pytest.raises(geops.InputError, match=words):
        read_tensor("x.csv", content, "DT_FLOAT", None, 999)


def test_csv_keeps_empty_strings_and_counting_values():
    assert read_tensor("x.csv", b'a\n""\n\nb', "DT_STRING", None, 999).tolist() == [b"a", b"", b"b"]
    assert read_tensor("x.csv", b"a,b\n0,1\n1,3", "DT_INT8", None, 999).tolist() == [[0, 1], [1, 3]]


def test_a_transposed_csv_is_not_reshaped():
    content = b"1,2\n3,4\n5,6"
    for shape in ([6], [3, 2], [1, 3, 2]):
        assert list(read_tensor("x.csv", content, "DT_INT8", shape, 999).shape) == shape
    with pytest.raises(geops.InputError, match="3 rows of 2 values do not fit"):
        read_tensor("x.csv", content, "DT_INT8", [2, 3], 999)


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
