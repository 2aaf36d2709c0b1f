"""Reads a tensor from a .npy, raw .bin or CSV file's bytes."""

import io
import math
import operator
import warnings
from collections.abc import Sequence
from itertools import accumulate
from pathlib import PurePath

import numpy as np

from ..model import dtypes
from ..model.errors import InputError, brief
from .arrays import Tensor, as_strings, check_shape, dtype_name, ge_name, to_numpy
from .tensor_csv import read_csv

SUFFIXES = (".npy", ".bin", ".csv", ".tsv", ".txt")
_NPY_HEADERS = {
    (1, 0): np.lib.format.read_array_header_1_0,
    (2, 0): np.lib.format.read_array_header_2_0,
    (3, 0): np.lib.format.read_array_header_2_0,
}


def read_tensor(
    name: str, content: bytes, dtype: str | None, shape: Sequence[int] | None, limit: int
) -> Tensor:
    """`dtype` is GE's name. A .npy file keeps its own dtype and shape, which must agree."""
    suffix = PurePath(name).suffix.lower()
    try:
        if suffix == ".npy" or content.startswith(np.lib.format.MAGIC_PREFIX):
            return _read_npy(content, dtype, shape, limit)
        if suffix not in SUFFIXES:
            raise InputError(f"the name must end in {', '.join(SUFFIXES)}")
        if dtype is None:
            raise InputError("the file does not say its dtype; give one")
        if suffix == ".bin":
            return read_raw(content, dtype, shape, limit)
        table = read_csv(content, dtype)
        return table if shape is None else _reshaped(table, shape, limit)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _reshaped(table: Tensor, shape: Sequence[int], limit: int) -> Tensor:
    sizes = check_shape("the tensor", shape, table.dtype, limit)
    if math.prod(sizes) != table.size:
        raise InputError(f"its {table.size} values do not fill the shape {list(sizes)}")
    # A transposed matrix has the right number of values, in the wrong order.
    if table.ndim == 2 and len(sizes) > 1 and len(table) not in accumulate(sizes, operator.mul):
        rows, columns = table.shape
        raise InputError(f"its {rows} rows of {columns} values do not fit the shape {list(sizes)}")
    return table.reshape(sizes)


def read_raw(content: bytes, dtype: str, shape: Sequence[int] | None, limit: int) -> Tensor:
    """Little-endian, row-major bytes; a vector where no shape is given."""
    if dtype == "DT_STRING" or dtype in dtypes.HANDLES or dtype not in dtypes.COMPUTABLE:
        raise InputError(f"{dtypes.short(dtype)} cannot be read from raw bytes")
    element = to_numpy(dtype)
    sizes = [len(content) // element.itemsize] if shape is None else shape
    needed = math.prod(check_shape("the tensor", sizes, element, limit)) * element.itemsize
    if not content and (needed or shape is None):
        raise InputError("the file is empty")
    if len(content) != needed:
        raise InputError(
            f"the file has {len(content):,} bytes, but {dtypes.short(dtype)} of shape "
            f"{list(sizes)} takes {needed:,}"
        )
    if dtype == "DT_BOOL":
        return np.asarray(np.frombuffer(content, np.uint8) != 0).reshape(sizes)
    return np.frombuffer(content, element).reshape(sizes)


def _read_npy(content: bytes, dtype: str | None, shape: Sequence[int] | None, limit: int) -> Tensor:
    stream = io.BytesIO(content)
    try:
        with warnings.catch_warnings(action="ignore"):
            sizes, fortran, element = _NPY_HEADERS[np.lib.format.read_magic(stream)](stream)
    except Exception:
        # NumPy's header reader fails in many ways on damaged bytes.
        raise InputError("this is not a .npy file, or its header is damaged") from None
    if element.hasobject:
        raise InputError("it holds pickled objects, which are never loaded; save numbers or bytes")
    if element.kind == "V" and not element.names and element.itemsize == 2:
        # NumPy saves bfloat16 as two opaque bytes.
        element = to_numpy("DT_BF16")
    if ge_name(element) not in dtypes.COMPUTABLE or element.names or not element.itemsize:
        raise InputError(f"its dtype, {brief(str(element))}, is not one of GE's")
    count = math.prod(check_shape("the declared tensor", sizes, element, limit))
    if len(content) - stream.tell() != count * element.itemsize:
        raise InputError(
            f"its header declares {count * element.itemsize:,} bytes of data, but it holds "
            f"{len(content) - stream.tell():,}"
        )
    if dtype not in (None, ge_name(element)):
        raise InputError(f"it holds {dtype_name(element)}, not {dtypes.short(str(dtype))}")
    if shape is not None and check_shape("the tensor", shape, element, limit) != sizes:
        raise InputError(f"it has shape {list(sizes)}, not {list(shape)}")
    tensor = np.frombuffer(content, element, count, stream.tell())
    tensor = tensor.reshape(sizes, order="F" if fortran else "C")
    if element.kind == "U" and np.any(
        np.frombuffer(tensor.tobytes(), element.byteorder + "u4") > 0x10FFFF
    ):
        raise InputError("its text is not valid Unicode")
    if element.kind in "SU":
        return as_strings(tensor)
    if element.kind == "b":
        return np.asarray(tensor.view(np.uint8) != 0)
    return tensor if element.isnative else tensor.astype(element.newbyteorder("="))
