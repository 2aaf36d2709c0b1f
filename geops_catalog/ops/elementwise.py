"""Makes kernels from formulas that act on each element alone."""

from collections.abc import Callable, Mapping

import numpy as np

from ..runtime import Tensor, is_float, kernel, round_to
from .common import broadcast_shape, widen

Unary = Callable[[Tensor], Tensor]
Binary = Callable[[Tensor, Tensor], Tensor]


def evaluate(formula: Callable[..., Tensor], **operands: Tensor) -> Tensor:
    """`formula` over operands that broadcast. A float result is rounded to their dtype once."""
    first = next(iter(operands.values()))
    if any(x.shape != first.shape for x in operands.values()):
        broadcast_shape(first.dtype, **operands)
    result = np.asarray(formula(*map(widen, operands.values())), None)
    return round_to(result, first.dtype) if is_float(result.dtype) else result


def unary_kernels(formulas: Mapping[str, Unary]) -> None:
    def register(op: str, formula: Unary) -> None:
        @kernel(op)
        def unary(x: Tensor) -> Tensor:
            return evaluate(formula, x=x)

    for op, formula in formulas.items():
        register(op, formula)


def binary_kernels(formulas: Mapping[str, Binary]) -> None:
    def register(op: str, formula: Binary) -> None:
        @kernel(op)
        def binary(x1: Tensor, x2: Tensor) -> Tensor:
            return evaluate(formula, x1=x1, x2=x2)

    for op, formula in formulas.items():
        register(op, formula)
