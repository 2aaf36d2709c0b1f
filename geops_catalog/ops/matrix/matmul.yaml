shared:
  inputs:
    x1: The left matrix, `[M, K]`.
    x2: The right matrix, `[K, N]`.
    bias: One value for each column of `y`, `[N]`.
    offset_w: Set aside for the zero points of `x2`; leave it out.
  outputs:
    y: The product, `[M, N]`.
  attrs:
    transpose_x1: Whether `x1` is stored as `[K, M]`.
    offset_x: The zero point of an int8 `x1`, subtracted from each of its elements.
    adj_x1: Whether `x1` is stored as `[..., K, M]`.
    adj_x2: Whether `x2` is stored as `[..., N, K]`.

MatMul:
  summary: Multiplies two matrices, and adds a bias to every row.
  description: |
    `y[m, n] = sum over k of x1[m, k] * x2[k, n] + bias[n]`, after any transposition.

    float16 and bfloat16 products are summed in float32, the bias is added there, and the result
    is rounded once. A kernel that sums in float16 drifts from this as `k` grows. int32 is exact,
    and wraps on overflow. With `k` = 0, every row of `y` is the bias, or zero.

    TensorFlow's op has no bias. Its `transpose_a` and `transpose_b` are the two attributes here.
  attrs:
    transpose_x2: Whether `x2` is stored as `[N, K]`, as the weight of a PyTorch linear layer is.
  constraints:
    x1-rank(x1, x2): "`x1` and `x2` are matrices that agree on `K`."
    bias-dtype(bias, y): >-
      `bias` has shape `[N]`. Its dtype is that of `y`, or float32 beside any floating-point
      operands.
  same_dtype: [[x1, x2, y]]
  rounding: once
  tensorflow: MatMul
  related: [MatMulV2, BatchMatMul, SparseTensorDenseMatMul]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, int32]
    tolerance:
      float16 bfloat16 float32: {relative: 2, absolute: 16}
    note: MatMul, then an addition for the bias; float16 and bfloat16 in float32, rounded once.
  cases:
    - title: A product with a bias
      steps:
        - op: MatMul
          inputs:
            x1: float32 [[1, 2, 3], [4, 5, 6]]
            x2: float32 [[1, 0], [0, 1], [1, 1]]
            bias: float32 [10, 20]
          expect:
            y: float32 [[14, 25], [20, 31]]
    - title: float16 is summed in float32
      description: In float16, 2048 + 1 rounds back to 2048, so a running float16 sum would stay there.
      steps:
        - op: MatMul
          inputs:
            x1: float16 [[2048, 1, 1, 1, 1]]
            x2: float16 [[1, 1, 1, 1, 1]]
          attrs: {transpose_x2: true}
          expect:
            y: float16 [[2052]]
    - title: int32 wraps
      steps:
        - op: MatMul
          inputs:
            x1: int32 [[2147483647, 1]]
            x2: int32 [[2147483647], [1]]
          expect:
            y: int32 [[2]]
    - title: The inner sizes must agree
      steps:
        - op: MatMul
          inputs:
            x1: float32 [[1, 2]]
            x2: float32 [[1, 2]]
          raises: x2 must have as many rows as x1 has columns

MatMulV2:
  summary: Multiplies two matrices, which may be quantised to int8, and adds a bias.
  description: |
    `y[m, n] = sum over k of (x1[m, k] - offset_x) * x2[k, n] + bias[n]`, after any transposition.

    int8 operands give an int32 result, and only they take an `offset_x`. In any other dtype the
    op is MatMul, and `y` has the dtype of the operands: float16 and bfloat16 are summed in
    float32 and rounded once, and integers are exact and wrap as int32.
  attrs:
    transpose_x2: Whether `x2` is stored as `[N, K]`.
  constraints:
    x1-rank(x1, x2): "`x1` and `x2` are matrices that agree on `K`."
    bias-dtype(bias, y): >-
      `bias` has shape `[N]`. Its dtype is that of `y`, or float32 beside any floating-point
      operands.
    offset-x-range(offset_x): "`offset_x` lies in [-128, 127]."
  auxiliary: [offset_w]
  same_dtype: [[x1, x2]]
  unsupported:
    - fields: [offset_w]
      what: "`offset_w`"
      why: GE reserves it, and gives it no meaning.
    - fields: [offset_x, x1]
      what: A nonzero `offset_x` unless `x1` is int8
      why: Only a quantised tensor has a zero point.
  rounding: once
  tensorflow: MatMul
  related: [MatMul, BatchMatMulV2, AscendQuant]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, int8, int32]
    tolerance:
      float16 bfloat16 float32: {relative: 2, absolute: 16}
    note: >-
      MatMul, with a subtraction for the offset and an addition for the bias; int8 in int32;
      float16 and bfloat16 in float32, rounded once.
  cases:
    - title: A linear layer
      steps:
        - op: MatMulV2
          inputs:
            x1: float16 [[1, 2, 3]]
            x2: float16 [[1, 0, 1], [0, 2, 0]]
            bias: float16 [0.5, -1]
          attrs: {transpose_x2: true}
          expect:
            y: float16 [[4.5, 3]]
    - title: int8 with a zero point
      steps:
        - op: MatMulV2
          inputs:
            x1: int8 [[127, -128]]
            x2: int8 [[100], [7]]
            bias: int32 [1]
          attrs: {offset_x: -128}
          expect:
            y: int32 [[25501]]
    - title: Floats have no zero point
      steps:
        - op: MatMulV2
          inputs:
            x1: float32 [[1]]
            x2: float32 [[1]]
          attrs: {offset_x: 3}
          raises: "Unsupported: only for int8"

BatchMatMul:
  summary: Multiplies two stacks of matrices, pair by pair.
  description: |
    `y[..., m, n] = sum over k of x1[..., m, k] * x2[..., k, n]`. The last two axes hold the
    matrices. The axes before them broadcast, as in TensorFlow's BatchMatMulV2 and unlike in its
    BatchMatMul, so one matrix can multiply a whole stack.

    float16 and bfloat16 products are summed in float32 and rounded once. int32 is exact, and
    wraps on overflow. A vector is refused, where `numpy.matmul` would promote it to a matrix.
  inputs:
    x1: The left matrices, `[..., M, K]`.
    x2: The right matrices, `[..., K, N]`.
  outputs:
    y: The products, `[..., M, N]`.
  constraints:
    x1-rank(x1, x2): "`x1` and `x2` have rank 2 or more, and agree on `K`."
    x1-broadcast(x1, x2): Their batch axes broadcast.
  same_dtype: [[x1, x2, y]]
  rounding: once
  tensorflow: BatchMatMulV2
  related: [BatchMatMulV2, MatMul]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, int32]
    tolerance:
      float16 bfloat16 float32: {relative: 2, absolute: 16}
    note: float16 and bfloat16 in float32, rounded once.
  cases:
    - title: Two products at once
      steps:
        - op: BatchMatMul
          inputs:
            x1: float32 [[[1, 2]], [[3, 4]]]
            x2: float32 [[[1], [1]], [[2], [0]]]
          expect:
            y: float32 [[[3]], [[6]]]
    - title: One matrix serves the whole stack
      steps:
        - op: BatchMatMul
          inputs:
            x1: int32 [[[1, 2]], [[3, 4]]]
            x2: int32 [[10, 1]]
          attrs: {adj_x2: true}
          expect:
            y: int32 [[[12]], [[34]]]
    - title: Batches of 2 and 3 do not broadcast
      steps:
        - op: BatchMatMul
          inputs:
            x1: float32 [[[1]], [[2]]]
            x2: float32 [[[1]], [[2]], [[3]]]
          raises: batch axes that broadcast

BatchMatMulV2:
  summary: Multiplies two stacks of matrices, which may be quantised to int8, and adds a bias.
  description: |
    `y[..., m, n] = sum over k of (x1[..., m, k] - offset_x) * x2[..., k, n] + bias[n]`. The last
    two axes hold the matrices, and the axes before them broadcast.

    int8 operands give an int32 result, and only they take an `offset_x`. Otherwise `y` has the
    dtype of the operands: float16 and bfloat16 are summed in float32 and rounded once, and
    integers are exact and wrap as int32.
  inputs:
    x1: The left matrices, `[..., M, K]`.
    x2: The right matrices, `[..., K, N]`.
    bias: One value for each column of `y`, `[N]`, the same in every batch.
  outputs:
    y: The products, `[..., M, N]`.
  constraints:
    x1-rank(x1, x2): "`x1` and `x2` have rank 2 or more, and agree on `K`."
    x1-broadcast(x1, x2): Their batch axes broadcast.
    bias-dtype(bias, y): >-
      `bias` has shape `[N]`. Its dtype is that of `y`, or float32 beside any floating-point
      operands.
    offset-x-range(offset_x): "`offset_x` lies in [-128, 127]."
  auxiliary: [offset_w]
  same_dtype: [[x1, x2]]
  unsupported:
    - fields: [offset_w]
      what: "`offset_w`"
      why: GE gives it no meaning.
    - fields: [offset_x, x1]
      what: A nonzero `offset_x` unless `x1` is int8
      why: Only a quantised tensor has a zero point.
  rounding: once
  tensorflow: BatchMatMulV2
  related: [BatchMatMul, MatMulV2, SoftmaxV2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, int8, int32]
    tolerance:
      float16 bfloat16 float32: {relative: 2, absolute: 16}
    note: >-
      BatchMatMulV2, with a subtraction for the offset and an addition for the bias; int8 in
      int32; float16 and bfloat16 in float32, rounded once.
  cases:
    - title: Attention scores for two heads
      description: Each query meets each key of its own head.
      steps:
        - op: BatchMatMulV2
          inputs:
            x1: float16 [[[1, 2]], [[0, 1]]]
            x2: float16 [[[1, 0], [1, 1]], [[2, 3], [4, 5]]]
          attrs: {adj_x2: true}
          expect:
            y: float16 [[[1, 3]], [[3, 5]]]
    - title: int8 gives int32
      steps:
        - op: BatchMatMulV2
          inputs:
            x1: int8 [[[100, 100]], [[-128, 0]]]
            x2: int8 [[100], [100]]
            bias: int32 [5]
          expect:
            y: int32 [[[20005]], [[-12795]]]
    - title: A vector is refused
      steps:
        - op: BatchMatMulV2
          inputs:
            x1: float32 [[1, 2]]
            x2: float32 [1, 2]
          raises: x2 must have rank 2 or more
