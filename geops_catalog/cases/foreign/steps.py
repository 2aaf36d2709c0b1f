"""What the two readers share: finding the op, and describing a random input."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from ...files.text import fold
from ...model import dtypes
from ...model.definitions import Prototype
from ...model.errors import InputError, brief, did_you_mean
from ...tensors.arrays import float_info, integer_range, is_float, to_numpy

FindOp = Callable[[str], Prototype]


def op_finder(ops: Mapping[str, Prototype]) -> FindOp:
    """`reduce_sum` is ReduceSum."""

    @cache
    def find(name: str) -> Prototype:
        spellings = (name, name.title().replace("_", ""))
        meant = [op for op in spellings if op in ops][:1] or [
            op for op in ops if fold(op) == fold(name)
        ]
        if len(meant) != 1:
            raise InputError(
                f"no single op is named {brief(name)}; for an op of your own, add --source and "
                f"--kernels.{did_you_mean(name, ops)}"
            )
        return ops[meant[0]]

    return find


def random_input(dtype: str, shape: Sequence[Any], bounds: Sequence[Any]) -> dict[str, Any]:
    """A generator of uniform values. Bounds past the dtype's range are drawn in to it."""
    name = dtypes.parse(dtype)
    if not all(type(size) is int and size >= 0 for size in shape):
        raise InputError(f"the shape {brief(shape)} is not fixed; give every size")
    spec = {"generate": "uniform", "dtype": dtypes.short(name), "shape": list(shape)}
    given = [float(bound) if isinstance(bound, str) else bound for bound in bounds[:2]]
    if not given or None in given or name not in (*dtypes.COMPUTABLE, *dtypes.SMALL):
        return spec
    element = to_numpy(name)
    if is_float(element) or element.kind == "c":
        if not all(map(math.isfinite, given)):
            return spec | {"generate": "special"}
        largest = float(float_info(element).max)
        low, high = (min(max(x, -largest), largest) for x in (min(given), max(given)))
    elif element.hasobject or any(map(math.isnan, given)):
        return spec
    else:
        least, most = integer_range(element)
        low, high = (int(min(max(x, least), most)) for x in (min(given), max(given)))
    return spec | {"low": low, "high": high}


def written_input(dtype: str, shape: Sequence[int] | None, values: Any) -> str:
    suffix = "" if shape is None else f" shape={list(shape)}"
    return f"{dtypes.short(dtypes.parse(dtype))} {values!r}{suffix}"
