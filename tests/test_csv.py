import tracemalloc

import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog.tensors.tensor_files import read_tensor

from .support import ROOT

CASES = ROOT / "tests/input_cases"


def read(content, dtype="DT_FLOAT", shape=None):
    return read_tensor("x.CSV", content, dtype, shape, 10**9).tolist()


@pytest.mark.parametrize(
    "content",
    [
        b"1.5,-2\n3,4000",
        b"\xef\xbb\xbf1.5,-2\r\n\r\n3,4000\r\n\r\n",
        b"Weights\r\na;b\r\n1,5;-2\r\n3;4000\r\n",
        b"Table 1,\r\n,\r\nRun 1,Run 2\r\n1.5,-2,\r\n3,4000,\r\n",
        b'sep=,\n"1.5","-2"\n"3","4E+03"\n',
        "1.5\t-2\r\n3\t4000\r\n".encode("utf-16"),
        "权重\n1.5，－2\n3，4000\n".encode("gbk"),
        b"# made on 2026-05-01\n1.5 -2\n3  4000\n",
    ],
)
def test_csv_as_people_save_it(content):
    assert read(content) == [[1.5, -2], [3, 4000]]


@pytest.mark.parametrize(
    ("name", "words", "shape", "values"),
    [
        ("series", "line 1 could be a heading row .* starting at 0", [3], [1.5, 2.5, 3.5]),
        ("int_frame", "line 1 could be a heading row", [2, 3], [[1, -2, 3], [4, 5, 6]]),
        ("one_row", "line 2: the first column could be an index", [2], [1.5, 3.5]),
        ("nan_row", "line 3 has no values", [2, 2], [[1.5, 3], [2, 4]]),
        ("gap", "line 2 has no values", [2], [1, 3]),
        ("decimal_comma", "line 1: the comma in '1,5'", [3], [1.5, 2.25, 3.75]),
        ("decimal_comma", "line 1: the comma in '1,5'", [3, 2], [[1, 5], [2, 25], [3, 75]]),
        ("about", "line 1: 'about 1.5' could be a title or a value", [2], [2, 3]),
    ],
)
def test_a_doubt_is_refused_until_a_shape_settles_it(name, words, shape, values):
    content = (CASES / f"{name}.csv").read_bytes()
    for unsettled in (None, [77]):
        with pytest.raises(geops.InputError, match=words):
            read(content, shape=unsettled)
    assert read(content, shape=shape) == values


def test_a_full_width_minus_is_a_minus():
    assert read((CASES / "fullwidth_minus.csv").read_bytes()) == [-1.5, 3, 4]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ((CASES / "thousands.csv").read_bytes(), "line 2: '6.000' has a point"),
        (b"1.5,2\n3", "line 2 has 1 values"),
        (b"1,,2", "cell is empty"),
        (b'"1,500";2', "thousands"),
        (b"1,500\n2,000", "line 1: the comma in '1,500'"),
        (b"1.5,2,05", "'2,05' could be one number or two"),
        (b"1 500\n2 300", "the space in '1 500'"),
        (b'x\n""\n2.0', "line 2 has no values"),
        (b"a,b\n1.5,2\n,\n", "line 3 has no values"),
        (b",\n1.5,2\n", "line 1 has no values"),
        (b"a,b\n1.5,\n2.5,\n", "the heading names more columns"),
        (b"a,b\n,1.5\n,2.5\n", "the heading names more columns"),
        (b",a,b\n0,1.5,2\n1,3,4", "row numbers"),
        (b",0,1\n0,1.5,2\n1,3,4", "row numbers"),
        (b"0,1.5\n1,2.5", "row numbers"),
        (b"#N/A\n2", "line 1: '#N/A' is not a number"),
        (b"1e999", "too large"),
        (b"\xff\xff\x81", "not UTF-8"),
    ],
)
def test_doubtful_csv_is_refused(content, words):
    with pytest.raises(geops.InputError, match=words):
        read(content)


def test_csv_keeps_empty_strings_and_counting_values():
    assert read(b'a\n""\n\nb', "DT_STRING") == [b"a", b"", b"b"]
    assert read(b"a,b\n0,1\n1,3", "DT_INT8") == [[0, 1], [1, 3]]
    assert read(b"0,1,2", "DT_INT8") == [0, 1, 2]
    assert read(b"1.250\t2.000\n") == [1.25, 2]


def test_a_transposed_csv_is_not_reshaped():
    content = b"1,2\n3,4\n5,6"
    for shape in ([6], [3, 2], [1, 3, 2]):
        assert list(np.shape(read(content, "DT_INT8", shape))) == shape
    with pytest.raises(geops.InputError, match="3 rows of 2 values do not fit"):
        read(content, "DT_INT8", [2, 3])


@pytest.mark.parametrize("separator", [b",", b"\n"])
def test_a_large_csv_takes_a_few_times_its_size(separator):
    content = separator.join([b"-0.12345678"] * 200_000)
    tracemalloc.start()
    try:
        assert read_tensor("x.csv", content, "DT_FLOAT", None, 10**9).shape == (200_000,)
        assert tracemalloc.get_traced_memory()[1] < 6 * len(content)
    finally:
        tracemalloc.stop()
