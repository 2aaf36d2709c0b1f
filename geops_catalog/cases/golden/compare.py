"""Judges a device's outputs against golden ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

import numpy as np

from ...files.text import fold
from ...model.errors import InputError, brief, did_you_mean
from ...tensors.arrays import Tensor, dtype_name, ge_name, is_float
from ...tensors.printing import format_item
from ...tensors.tensor_files import SUFFIXES, read_raw, read_tensor
from .rules import DEFAULT_RULE, RULES, exact
from .writing import GoldenTensor

WORST = 5


@dataclass
class Judgement:
    """The verdict on one output. `errors` is infinite where NaN or infinity is misplaced."""

    output: str
    passed: bool
    reason: str
    compared: int = 0
    off: int = 0
    statistics: dict[str, float] = field(default_factory=dict)
    worst: list[dict[str, Any]] = field(default_factory=list)
    clusters: list[str] = field(default_factory=list)
    errors: Tensor | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "errors"}


@dataclass
class Comparison:
    rule: str
    outputs: list[Judgement]

    @property
    def cause(self) -> str:
        """Why the comparison fails; empty where it passes."""
        if failed := [f"{item.output}: {item.reason}" for item in self.outputs if not item.passed]:
            return "; ".join(failed)
        return "" if any(item.compared for item in self.outputs) else "no element was compared"

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": "fail" if self.cause else "pass",
            "rule": self.rule,
            "cause": self.cause,
            "outputs": [item.to_json() for item in self.outputs],
        }


def compare(
    golden: Sequence[GoldenTensor],
    given: Mapping[str, tuple[str, bytes | OSError]],
    rule: str = DEFAULT_RULE,
    only_given: bool = False,
) -> Comparison:
    """`given` maps an output's name to a file's name and bytes, or to why it cannot be read."""
    expected = {item.name: item for item in golden if item.direction == "output"}
    files = {}
    for name, file in given.items():
        if (output := _output_named(name, list(expected))) in files:
            raise InputError(f"{output} is given twice")
        files[output] = file
    judgements = []
    for name, item in expected.items():
        if name in files:
            judgements.append(_judge_file(item, *files[name], rule))
        elif item.required and not only_given:
            judgements.append(Judgement(name, False, "the output is missing: no file was given"))
    return Comparison(rule, judgements)


def _output_named(typed: str, names: list[str]) -> str:
    """`y` for `norm.y`, and `y0` for `y[0]`, where that leaves no doubt."""
    near = [name for name in names if fold(typed) in (fold(name), fold(name.rpartition(".")[2]))]
    if typed in names or len(near) == 1:
        return typed if typed in names else near[0]
    raise InputError(
        f"no single output is named {brief(typed)}; there are {', '.join(names[:20])}."
        + did_you_mean(typed, names)
    )


def _judge_file(golden: GoldenTensor, file: str, content: bytes | OSError, rule: str) -> Judgement:
    tensor, dtype = golden.tensor, ge_name(golden.tensor.dtype)
    try:
        if isinstance(content, OSError):
            raise InputError(f"the output is missing: cannot read {file} ({content.strerror})")
        # The golden tensor is already in memory, so its size is the only limit that is needed.
        limit = max(len(content), tensor.nbytes)
        if content and PurePath(file).suffix.lower() in SUFFIXES:
            actual = read_tensor(file, content, dtype, tensor.shape, limit)
        else:
            actual = read_raw(content, dtype, tensor.shape, limit)
    except InputError as error:
        return Judgement(golden.name, False, str(error))
    return judge(golden.name, actual, tensor, rule)


def judge(name: str, actual: Tensor, golden: Tensor, rule: str = DEFAULT_RULE) -> Judgement:
    """Compares two tensors of one dtype and shape."""
    if not golden.size:
        return Judgement(name, True, "the tensor has no elements")
    inexact = is_float(golden.dtype) or golden.dtype.kind == "c"
    wide = np.complex128 if golden.dtype.kind == "c" else np.float64 if inexact else golden.dtype
    errors, bound, passed, reason, statistics = np.zeros(golden.size), 0.0, True, "", {}
    with np.errstate(all="ignore"):
        a, g = actual.reshape(-1).astype(wide), golden.reshape(-1).astype(wide)
        misplaced, finite = _misplaced(a.real, g.real), np.isfinite(g.real)
        if golden.dtype.kind == "c":
            # Beside a part that is NaN or infinite, the other part is still compared.
            misplaced, finite = misplaced | _misplaced(a.imag, g.imag), finite | np.isfinite(g.imag)
            a, g = (np.nan_to_num(side, posinf=0, neginf=0) for side in (a, g))
        finite &= ~misplaced
        if finite.any():
            a, g = a[finite], g[finite]
            measure = (RULES[rule] if inexact else exact)(a, g, ge_name(golden.dtype))
            errors[finite], bound = measure.errors, measure.bound
            passed, reason, statistics = measure.passed, measure.reason, _statistics(a, g)
    if misplaced.any():
        errors[misplaced], passed = np.inf, False
        reason = f"NaN or infinity is misplaced in {misplaced.sum():,} of {golden.size:,} elements"
    elif not inexact:
        reason += f" ({dtype_name(golden.dtype)} must be exact)"
    errors = np.where(np.isnan(errors), np.inf, errors).reshape(golden.shape)
    off = (errors >= bound) & (errors > 0)
    return Judgement(
        name, passed, reason or "every element is the same NaN or infinity", golden.size,
        int(off.sum()), statistics, _worst(errors, actual, golden), _clusters(off), errors,
    )  # fmt: skip


def _misplaced(a: Tensor, g: Tensor) -> Tensor:
    return ~((a == g) | ((a != a) & (g != g)) | (np.isfinite(a) & np.isfinite(g)))


def _statistics(a: Tensor, g: Tensor) -> dict[str, float]:
    gap = exact(a, g, "").errors
    relative = gap / (np.abs(g + 0.0) + 1e-7)
    found = {"max_abs": gap.max(), "mean_abs": gap.mean()}
    found |= {"max_rel": relative.max(), "mean_rel": relative.mean()}
    return {name: float(np.nan_to_num(value)) for name, value in found.items()}


def _worst(errors: Tensor, actual: Tensor, golden: Tensor) -> list[dict[str, Any]]:
    flat = errors.reshape(-1)
    floor = np.partition(flat, -min(WORST, flat.size))[-min(WORST, flat.size)]
    places = [*np.flatnonzero(flat > floor), *np.flatnonzero(flat == floor)[:WORST]]
    return [
        {
            "index": [int(i) for i in np.unravel_index(place, errors.shape)],
            "actual": format_item(actual.flat[place]),
            "golden": format_item(golden.flat[place]),
            "error": float(flat[place]) if np.isfinite(flat[place]) else None,
        }
        for place in sorted(places, key=lambda place: -flat[place])[:WORST]
        if flat[place] > 0
    ]


def _clusters(off: Tensor) -> list[str]:
    """Where the elements that are off lie: a stretch of memory, and a part of each axis."""
    places = np.flatnonzero(off)
    if not places.size:
        return []
    if places.size == off.size:
        return ["every element is off"]
    found = []
    first, last = int(places[0]), int(places[-1])
    if places.size > 1 and places.size >= 0.9 * (last - first + 1):
        tail = ", the end of the tensor" if last == off.size - 1 else ""
        found.append(f"one stretch of memory: elements {first:,} to {last:,}{tail}")
    for axis, size in enumerate(off.shape):
        hit = np.flatnonzero(off.any(axis=tuple(set(range(off.ndim)) - {axis})))
        if hit.size <= min(8, size / 2):
            found.append(f"axis {axis}: only at {', '.join(map(str, hit))} of {size}")
        elif hit[-1] - hit[0] < size / 2:
            found.append(f"axis {axis}: only from {hit[0]} to {hit[-1]} of {size}")
        elif hit.size > 2 and (period := int(np.gcd.reduce(np.diff(hit)))) > 1:
            found.append(f"axis {axis}: only at {hit[0] % period} modulo {period}")
    return found or ["spread over the tensor"]
