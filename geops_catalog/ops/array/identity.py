"""Ops that pass their input on, and differ in what they tell the graph compiler."""

import numpy as np

from ...runtime import OpError, Tensor, kernel


@kernel("Identity", "Snapshot", "StopGradient", "GuaranteeConst", "TensorMove")
@kernel("PreventGradient", inert={"message": "It is shown only when a gradient is asked for."})
def identity(x: Tensor) -> Tensor:
    return x


@kernel("IdentityN", counts={"y": "x"})
def identity_n(x: list[Tensor]) -> list[Tensor]:
    if not x:
        raise OpError.at("x", "must hold at least one tensor, got none")
    return x


@kernel("CheckNumerics")
def check_numerics(x: Tensor, *, message: str) -> Tensor:
    finite = np.isfinite(x)
    if not finite.all():
        first = np.unravel_index(finite.argmin(), x.shape)
        place = f" at {[int(index) for index in first]}" if x.ndim else ""
        suffix = f": {message}" if message else ""
        raise OpError.at("x", f"must be finite, got {x[first]}{place}{suffix}")
    return x
