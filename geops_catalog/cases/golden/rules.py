"""The named rules for judging floating-point results."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...model import dtypes
from ...model.errors import InputError
from ...tensors.arrays import Tensor


@dataclass(frozen=True)
class Measure:
    """A rule's error for each element. One at or past `bound` counts as off."""

    errors: Tensor
    bound: float
    passed: bool
    reason: str


def _threshold(rule: str, dtype: str, known: dict[str, float]) -> float:
    # No rule names the wider dtypes; they are held to float32's threshold.
    wide = dtype in ("DT_DOUBLE", *dtypes.COMPLEXES)
    if (name := "DT_FLOAT" if wide else dtype) not in known:
        raise InputError(f"the {rule} rule has no threshold for {dtypes.short(dtype)}; use another")
    return known[name]


def _against(value: float, limit: float) -> str:
    return f"{value:.3g} {'<' if value < limit else '>='} {limit:.3g}"


def community(actual: Tensor, golden: Tensor, dtype: str) -> Measure:
    """e = |a - g| / (|g| + 1e-7). Passes when mean e < t and max e < 10t."""
    t = _threshold("community", dtype, {"DT_FLOAT16": 2**-10, "DT_BF16": 2**-7, "DT_FLOAT": 2**-13})
    errors = np.abs(actual - golden) / (np.abs(golden) + 1e-7)
    mean, worst = float(errors.mean()), float(errors.max())
    reason = f"mean relative error {_against(mean, t)}, max {_against(worst, 10 * t)}"
    return Measure(errors, 10 * t if worst >= 10 * t else t, mean < t and worst < 10 * t, reason)


def msopst(actual: Tensor, golden: Tensor, _dtype: str) -> Measure:
    """At most 5% err by more than 0.01, none by 0.1. From 0.01 up, a difference is relative."""
    gap = np.abs(actual - golden)
    scale = np.maximum(np.maximum(np.abs(actual), np.abs(golden)), 2**-14 / 0.01) + 1e-9
    errors = np.where(gap < 0.01, gap, gap / scale)
    share, worst = float(np.mean(errors > 0.01)), float(errors.max())
    reason = f"{share:.2%} err by more than 0.01 (5% may), max error {_against(worst, 0.1)}"
    return Measure(errors, 0.01, share <= 0.05 and worst < 0.1, reason)


def sample(actual: Tensor, golden: Tensor, dtype: str) -> Measure:
    """The absolute or the relative error is within t, and a share t may miss."""
    t = _threshold("sample", dtype, {"DT_FLOAT16": 1e-3, "DT_FLOAT": 1e-4})
    errors = np.abs(actual - golden) / np.maximum(np.maximum(np.abs(actual), np.abs(golden)), 1)
    share = float(np.mean(~(errors <= t)))
    reason = f"{share:.3%} are off by more than {t:g}, absolute and relative ({t:.2%} may be)"
    return Measure(errors, t, share <= t, reason)


def exact(actual: Tensor, golden: Tensor, _dtype: str) -> Measure:
    """Every element is equal."""
    differs = actual != golden
    gap = np.abs(actual - golden) if actual.dtype.kind in "fc" else _integer_gap(actual, golden)
    reason = f"{np.count_nonzero(differs):,} of {differs.size:,} elements differ"
    return Measure(gap, 0, not differs.any(), reason)


def _integer_gap(a: Tensor, b: Tensor) -> Tensor:
    """|a - b|, without overflow and without losing a small gap between large values."""
    high, low = np.maximum(a, b).astype(np.uint64), np.minimum(a, b).astype(np.uint64)
    return (high - low).astype(np.float64)


Rule = Callable[[Tensor, Tensor, str], Measure]
RULES: dict[str, Rule] = {rule.__name__: rule for rule in (community, msopst, sample, exact)}
DEFAULT_RULE = "community"
