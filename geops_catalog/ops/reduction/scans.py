"""Running sums and products."""

import numpy as np

from ...kernels.checks import as_axis, as_int, widen
from ...runtime import Tensor, kernel, round_to


def _register(op: str, combine: np.ufunc) -> None:
    @kernel(op)
    def scan(x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
        along = as_axis(as_int(axis, "axis"), x.ndim)
        if not x.size:
            return x
        wide = widen(x)
        y = np.empty(x.shape, wide.dtype)
        terms, totals = (t.swapaxes(0, along)[:: -1 if reverse else 1] for t in (wide, y))
        if exclusive:
            totals[0] = combine.identity
            terms, totals = terms[:-1], totals[1:]
        combine.accumulate(terms, 0, y.dtype, totals)
        return round_to(y, x.dtype)


_register("Cumsum", np.add)
_register("Cumprod", np.multiply)
