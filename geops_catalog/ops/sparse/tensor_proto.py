"""Reads and writes TensorFlow's TensorProto message.

`decode` takes any bytes to a tensor or an OpError. Every element needs a byte of its own, so time
and memory are linear in the message's length, whatever sizes it claims.
"""

import math
from collections import defaultdict
from itertools import accumulate, pairwise

import numpy as np

from ...runtime import DType, OpError, Tensor, Unsupported, dtype_name, require
from ...tensors.arrays import MAX_RANK

_VARINT, _FIXED64, _BYTES, _FIXED32 = 0, 1, 2, 5
_FIXED_WIDTHS = {_FIXED64: 8, _FIXED32: 4}

# Field numbers: of the tensor, of its shape, and of an axis.
_DTYPE, _SHAPE, _CONTENT = 1, 2, 4
_AXIS, _UNKNOWN_RANK = 2, 3
_SIZE = 1

# TensorFlow's code for each dtype, then the number and wire type of the field that lists its
# elements when there is no raw content.
_LAYOUTS: dict[DType, tuple[int, int, int]] = {
    np.dtype(np.float32): (1, 5, _FIXED32),
    np.dtype(np.float64): (2, 6, _FIXED64),
    np.dtype(np.int32): (3, 7, _VARINT),
    np.dtype(np.uint8): (4, 7, _VARINT),
    np.dtype(np.int16): (5, 7, _VARINT),
    np.dtype(np.int8): (6, 7, _VARINT),
    np.dtype(object): (7, 8, _BYTES),
    np.dtype(np.complex64): (8, 9, _FIXED32),
    np.dtype(np.int64): (9, 10, _VARINT),
    np.dtype(np.bool_): (10, 11, _VARINT),
    np.dtype(np.uint16): (17, 7, _VARINT),
    np.dtype(np.complex128): (18, 12, _FIXED64),
    np.dtype(np.float16): (19, 13, _VARINT),
}
_BY_CODE = {code: dtype for dtype, (code, _, _) in _LAYOUTS.items()}

# Each field's occurrences, by number, as (wire type, undecoded value).
_Fields = defaultdict[int, list[tuple[int, bytes]]]


def encode(tensor: Tensor) -> bytes:
    """The bytes that TensorFlow's sparse serializers write: dtype, shape and raw content."""
    if tensor.dtype not in _LAYOUTS:
        raise Unsupported.at("values", f"as {dtype_name(tensor.dtype)} cannot be serialized")
    if tensor.dtype == object:
        strings = tensor.ravel().tolist()
        content = b"".join([*map(_varint, map(len, strings)), *strings])
    else:
        content = tensor.astype(tensor.dtype.newbyteorder("<"), copy=False).tobytes()
    axes = b"".join(_nested(_AXIS, _number(_SIZE, size)) for size in tensor.shape)
    head = _number(_DTYPE, _LAYOUTS[tensor.dtype][0]) + _nested(_SHAPE, axes)
    return head + _nested(_CONTENT, content) if content else head


def _varint(number: int) -> bytes:
    groups = bytearray()
    while number > 0x7F:
        groups.append(number & 0x7F | 0x80)
        number >>= 7
    groups.append(number)
    return bytes(groups)


def _number(field: int, number: int) -> bytes:
    return _varint(field << 3 | _VARINT) + _varint(number) if number else b""


def _nested(field: int, payload: bytes) -> bytes:
    return _varint(field << 3 | _BYTES) + _varint(len(payload)) + payload


def decode(message: bytes) -> Tensor:
    fields = _read_fields(message)
    code = _last_number(fields, _DTYPE)
    if code not in _BY_CODE:
        raise OpError(f"its dtype code is {code}, which is no dtype of a sparse tensor")
    dtype = _BY_CODE[code]
    shape = _read_shape(b"".join(_payloads(fields, _SHAPE)), dtype)
    count = math.prod(shape)
    content = [b"", *_payloads(fields, _CONTENT)][-1]
    if not content:
        elements = _read_listed(fields, dtype)
    elif dtype.hasobject:
        elements = _read_strings(content, count)
    else:
        elements = _read_raw(content, dtype)
    if len(elements) != count:
        # TensorFlow pads a short list, which lets a few bytes claim any amount of memory.
        raise OpError(f"its shape {shape} needs {count} elements, but it holds {len(elements)}")
    return elements.reshape(shape)


def _read_varint(data: bytes, position: int) -> tuple[int, int]:
    """A number modulo 2^64, and the position after it."""
    number = 0
    for offset, byte in enumerate(data[position : position + 10]):
        number |= (byte & 0x7F) << 7 * offset
        if byte < 0x80:
            return number % 2**64, position + offset + 1
    raise OpError("a number in it has no end")


def _read_fields(message: bytes) -> _Fields:
    fields: _Fields = defaultdict(list)
    end = 0
    while end < len(message):
        tag, start = _read_varint(message, end)
        field, wire_type = divmod(tag, 8)
        if not 0 < field < 2**29 or wire_type not in (_VARINT, _BYTES, *_FIXED_WIDTHS):
            raise OpError(f"it has a field with the invalid tag {tag}")
        if wire_type == _VARINT:
            end = _read_varint(message, start)[1]
        elif wire_type == _BYTES:
            length, start = _read_varint(message, start)
            end = start + length
        else:
            end = start + _FIXED_WIDTHS[wire_type]
        require(end <= len(message), "it ends in the middle of a field")
        fields[field].append((wire_type, message[start:end]))
    return fields


def _payloads(fields: _Fields, field: int, wire_types: tuple[int, ...] = (_BYTES,)) -> list[bytes]:
    """As in any protocol buffer, a field of the wrong wire type counts as unknown."""
    return [payload for wire_type, payload in fields[field] if wire_type in wire_types]


def _last_number(fields: _Fields, field: int) -> int:
    return _read_varint([b"\0", *_payloads(fields, field, (_VARINT,))][-1], 0)[0]


def _read_shape(message: bytes, dtype: DType) -> list[int]:
    fields = _read_fields(message)
    require(not _last_number(fields, _UNKNOWN_RANK), "its rank is unknown")
    axes = _payloads(fields, _AXIS)
    if len(axes) > MAX_RANK:
        raise OpError(f"its rank, {len(axes)}, exceeds the limit of {MAX_RANK}")
    shape = [_last_number(_read_fields(axis), _SIZE) for axis in axes]
    # NumPy cannot hold even an empty array past this. A negative size reads as a huge one.
    extent = math.prod(filter(None, shape)) * dtype.itemsize
    require(extent <= np.iinfo(np.intp).max, "its shape has a negative or impossibly large size")
    return shape


def _read_raw(content: bytes, dtype: DType) -> Tensor:
    require(len(content) % dtype.itemsize == 0, "its content ends in the middle of an element")
    require(dtype.kind != "b" or not content.strip(b"\0\1"), "it holds a bool that is not 0 or 1")
    return np.frombuffer(content, dtype.newbyteorder("<")).astype(dtype)


def _read_strings(content: bytes, count: int) -> Tensor:
    """The content is every string's length, then every string."""
    require(count <= len(content), "its content is too short for its strings")
    lengths, position = [], 0
    for _ in range(count):
        length, position = _read_varint(content, position)
        lengths.append(length)
    bounds = list(accumulate(lengths, initial=position))
    require(bounds[-1] == len(content), "the lengths of its strings do not add up to its content")
    return np.array([content[start:end] for start, end in pairwise(bounds)], object)


def _read_listed(fields: _Fields, dtype: DType) -> Tensor:
    _, field, wire_type = _LAYOUTS[dtype]
    # Numbers come one to a field or packed, and read the same once joined.
    pieces = _payloads(fields, field, (wire_type, _BYTES))
    if wire_type == _BYTES:
        return np.array(pieces, object)
    if wire_type in _FIXED_WIDTHS:
        is_whole = all(len(piece) % _FIXED_WIDTHS[wire_type] == 0 for piece in pieces)
        require(is_whole, "its list of values ends in the middle of one")
        return _read_raw(b"".join(pieces), dtype)
    numbers = []
    for piece in pieces:
        position = 0
        while position < len(piece):
            number, position = _read_varint(piece, position)
            numbers.append(number)
    bits = np.array(numbers, np.uint64)
    return bits != 0 if dtype.kind == "b" else bits.astype(f"u{dtype.itemsize}").view(dtype)
