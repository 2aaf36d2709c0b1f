RotaryMul:
  summary: Rotates pairs of features by given angles, as rotary position embedding does.
  description: |
    Cuts the last axis of `x` into halves `a` and `b`, and gives
    `y = x * r1 + concat(-b, a) * r2`. When `r1` and `r2` hold the cosines and the sines of some
    angles, each list written twice, this turns every pair `(a[i], b[i])` by its angle.

    Feature `i` is paired with `i + D / 2`, as in GPT-NeoX, and not with its neighbour. CANN 8.1
    asks for rank 4 and a multiple of 64 as `D`; the reference takes any rank and any even `D`.
    It computes in float64 and rounds once.
  inputs:
    x: The queries or keys, such as `[batch, heads, positions, D]`.
    r1: The cosines, such as `[1, 1, positions, D]`.
    r2: The sines, in the shape of `r1`.
  outputs:
    y: The rotated features, in the shape of `x`.
  constraints:
    x-rank(x): "`x` has rank 1 or more, and an even last axis."
    r1-shape(r1, x): "`r1` has the shape of `x`, except that any axis but the last may be 1."
    r2-shape(r2, r1): "`r2` has the shape of `r1`."
  same_dtype: [[x, r1, r2, y]]
  rounding: once
  tensorflow: null
  related: [BatchMatMulV2, Cos, Sin]
  checked:
    against: definition
    dtypes: [float16, bfloat16, float32]
    note: A loop over the elements, in float64, rounded once.
  cases:
    - title: A quarter turn at the second position
      steps:
        - op: RotaryMul
          inputs:
            x: float32 [[[[1, 2, 3, 4], [1, 2, 3, 4]]]]
            r1: float32 [[[[1, 1, 1, 1], [0, 0, 0, 0]]]]
            r2: float32 [[[[0, 0, 0, 0], [1, 1, 1, 1]]]]
          expect:
            y: float32 [[[[1, 2, 3, 4], [-3, -4, 1, 2]]]]
    - title: Two heads share the angles
      steps:
        - op: RotaryMul
          inputs:
            x: float32 [[[[5, 0]], [[0, 10]]]]
            r1: float32 [[[[0.6, 0.6]]]]
            r2: float32 [[[[0.8, 0.8]]]]
          expect:
            y: float32 [[[[3, 4]], [[-8, 6]]]]
    - title: An odd length has no halves
      steps:
        - op: RotaryMul
          inputs:
            x: float32 [[[[1, 2, 3]]]]
            r1: float32 [[[[1, 1, 1]]]]
            r2: float32 [[[[0, 0, 0]]]]
          raises: x must have an even last axis
