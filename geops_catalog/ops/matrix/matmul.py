"""Matrix products, single and batched."""

import numpy as np

from ...kernels.checks import require_min_rank, require_rank, shape_of
from ...kernels.products import (
    accumulator,
    check_bias,
    check_offset,
    operand,
    product,
    result_dtype,
)
from ...runtime import OpError, Tensor, kernel, reserve, round_to


@kernel("MatMul", "MatMulV2")
def mat_mul(
    x1: Tensor,
    x2: Tensor,
    bias: Tensor | None = None,
    *,
    transpose_x1: bool,
    transpose_x2: bool,
    offset_x: int = 0,
) -> Tensor:
    require_rank(x1, "x1", 2)
    require_rank(x2, "x2", 2)
    return batch_mat_mul(x1, x2, bias, adj_x1=transpose_x1, adj_x2=transpose_x2, offset_x=offset_x)


@kernel("BatchMatMul", "BatchMatMulV2")
def batch_mat_mul(
    x1: Tensor,
    x2: Tensor,
    bias: Tensor | None = None,
    *,
    adj_x1: bool,
    adj_x2: bool,
    offset_x: int = 0,
) -> Tensor:
    require_min_rank(x1, "x1", 2)
    require_min_rank(x2, "x2", 2)
    check_offset(x1, offset_x)
    a, b = x1.mT if adj_x1 else x1, x2.mT if adj_x2 else x2
    shape = reserve(_product_shape(a, b), accumulator(a))
    if bias is not None:
        check_bias(bias, a, shape[-1], "column")
    if 0 in shape:
        return np.empty(shape, result_dtype(a))
    y = product(operand(a, offset_x), operand(b))
    if bias is not None:
        y += operand(bias)
    return round_to(y, result_dtype(a))


def _product_shape(a: Tensor, b: Tensor) -> tuple[int, ...]:
    if a.shape[-1] != b.shape[-2]:
        raise OpError(
            f"x2 must have as many rows as x1 has columns; after any transposition, "
            f"x1 is {shape_of(a)} and x2 is {shape_of(b)}"
        )
    rank = max(a.ndim, b.ndim)
    batches = [(1,) * (rank - x.ndim) + x.shape[:-2] for x in (a, b)]
    pairs = list(zip(*batches, strict=True))
    if any(m != n and 1 not in (m, n) for m, n in pairs):
        raise OpError(
            f"x1 and x2 must have batch axes that broadcast, "
            f"got {shape_of(a)[:-2]} and {shape_of(b)[:-2]}"
        )
    return (*(n if m == 1 else m for m, n in pairs), a.shape[-2], b.shape[-1])
