"""Shows that a kernel computes 16-bit floats in a wider type, and rounds them once."""

from contextlib import contextmanager

import numpy as np

import geops_catalog as geops

from .results import nearest

_HALVES = ("float16", "bfloat16")


def _widened(value):
    if isinstance(value, list):
        return [_widened(item) for item in value]
    if isinstance(value, np.ndarray) and value.dtype.name in _HALVES:
        return value.astype(np.float32)
    return np.dtype(np.float32) if isinstance(value, np.dtype) and value.name in _HALVES else value


def _tensors(result):
    if isinstance(result, list | tuple):
        return [x for item in result for x in _tensors(item)]
    return [np.asarray(result)]


def _is_rounding_of(narrow, wide):
    """The float32 run was itself rounded, so its neighbours stand for the true value too."""
    with np.errstate(all="ignore"):
        near = (wide, np.nextafter(wide, np.inf), np.nextafter(wide, -np.inf))
        got = narrow.astype(np.float32)
        hits = [got == nearest(x, narrow.dtype).astype(np.float32) for x in near]
    return (np.any(hits, axis=0) | (np.isnan(got) & np.isnan(wide))).all()


@contextmanager
def rounding_watched(record):
    """Repeats each call of the kernel in float32. Yields a verdict for each 16-bit result."""
    kernel, verdicts = record.kernel, []
    sound, _ = kernel.function, (kernel.parameters, kernel.waits)

    def watched(**arguments):
        result = sound(**arguments)
        if not any(x.dtype.name in _HALVES and x.size for x in _tensors(result)):
            return result
        try:
            wide = sound(**{name: _widened(value) for name, value in arguments.items()})
        except geops.OpError:
            return result
        for narrow, y in zip(_tensors(result), _tensors(wide), strict=True):
            if narrow.dtype.name in _HALVES and y.dtype == np.float32:
                verdicts.append("" if _is_rounding_of(narrow, y) else f"{narrow!r} from {y!r}")
        return result

    vars(kernel)["function"] = watched
    try:
        yield verdicts
    finally:
        vars(kernel)["function"] = sound
