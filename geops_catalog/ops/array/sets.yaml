ListDiff:
  summary: Drops from x everything that y contains.
  description: |
    Keeps the elements of `x` that appear nowhere in `y`, and says where each one stood:
    `out[i] = x[idx[i]]`.

    Unlike a set difference, the result keeps the order and the repeats of `x`. NaN equals
    nothing, so it always survives.
  inputs:
    x: The values to filter.
    y: The values to drop, in any order.
  outputs:
    out: The surviving elements of `x`.
    idx: The position in `x` of each survivor.
  attrs:
    out_idx: The dtype of `idx`.
  constraints:
    - "`x` and `y` are vectors."
  auxiliary: [idx]
  same_dtype: [[x, y, out], [idx, attr.out_idx]]
  tensorflow: ListDiff
  related: [Unique, Where]
  checked:
    against: tensorflow
    dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16]
  cases:
    - title: Repeats survive
      steps:
        - op: ListDiff
          inputs:
            x: int32 [7, 2, 7, 5]
            y: int32 [2]
          expect:
            out: int32 [7, 7, 5]
            idx: int32 [0, 2, 3]
    - title: NaN is never dropped
      steps:
        - op: ListDiff
          inputs:
            x: float32 [nan, 1]
            y: float32 [nan, 1]
          attrs: {out_idx: int64}
          expect:
            out: float32 [nan]
            idx: int64 [0]
    - title: A matrix is refused
      steps:
        - op: ListDiff
          inputs:
            x: int32 [[1, 2]]
            y: int32 [2]
          raises: x must be a vector

Unique:
  summary: Lists the distinct values of a vector, and where each element went.
  description: |
    `y` holds each value of `x` once, and `idx` rebuilds the input: `x[i] = y[idx[i]]`.

    Values come in order of first appearance; NumPy and PyTorch sort them. NaN equals nothing,
    so every NaN gets a place of its own. `0.0` and `-0.0` are one value, and the first is kept.
  inputs:
    x: The values.
  outputs:
    y: The distinct values.
    idx: For each element of `x`, its position in `y`.
  attrs:
    out_idx: The dtype of `idx`.
  constraints:
    - "`x` is a vector."
  auxiliary: [idx]
  same_dtype: [[x, y], [idx, attr.out_idx]]
  tensorflow: Unique
  related: [UniqueWithCounts, UniqueExt2, ListDiff]
  checked:
    against: tensorflow
    dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16]
  cases:
    - title: Order of first appearance
      steps:
        - op: Unique
          inputs:
            x: int32 [7, 2, 7, 5, 2]
          expect:
            y: int32 [7, 2, 5]
            idx: int32 [0, 1, 0, 2, 1]
    - title: NaNs stay apart, zeros merge
      steps:
        - op: Unique
          inputs:
            x: float32 [nan, -0.0, nan, 0]
          attrs: {out_idx: int64}
          expect:
            y: float32 [nan, -0.0, nan]
            idx: int64 [0, 1, 2, 1]
    - title: A matrix is refused
      steps:
        - op: Unique
          inputs:
            x: int32 [[1, 1]]
          raises: x must be a vector
