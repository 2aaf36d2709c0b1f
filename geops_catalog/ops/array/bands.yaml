MatrixBandPart:
  summary: Keeps a band of diagonals in each matrix, and sets the rest to zero.
  description: |
    In the last two axes, element `[i, j]` is kept when `i - j <= num_lower` and
    `j - i <= num_upper`. A negative count keeps that whole triangle.

    | `num_lower` | `num_upper` | Keeps |
    |---|---|---|
    | -1 | 0 | The lower triangle |
    | 0 | -1 | The upper triangle |
    | 0 | 0 | The main diagonal |

    Elements are replaced, not multiplied by a mask, so a NaN or an infinity outside the band
    becomes 0. The matrices need not be square.
  inputs:
    x: A matrix, or a batch of them.
    num_lower: How many diagonals to keep below the main one; negative keeps all.
    num_upper: How many diagonals to keep above the main one; negative keeps all.
  outputs:
    y: The banded matrices, in the shape of `x`.
  constraints:
    x-rank(x): "`x` has rank 2 or more."
    num-lower-rank(num_lower, num_upper): "`num_lower` and `num_upper` are scalars."
    num-lower-value(num_lower, num_upper): >-
      `num_lower` is at most the number of rows, and `num_upper` at most the number of columns.
  auxiliary: [num_lower, num_upper]
  same_dtype: [[x, y], [num_lower, num_upper]]
  rounding: exact
  tensorflow: MatrixBandPart
  related: [SelectV2, MatMul]
  checked:
    against: tensorflow
    dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16, bool, complex64, complex128]
    differences:
      lowest_count: >-
        With the lowest int64 as a count, TensorFlow may drop that triangle. Here it is kept, as
        it is for any other negative count.
  cases:
    - title: The diagonal and the one below it
      steps:
        - op: MatrixBandPart
          inputs:
            x: int32 [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
            num_lower: int32 1
            num_upper: int32 0
          expect:
            y: int32 [[1, 0, 0], [4, 5, 0], [0, 8, 9]]
    - title: NaN outside the band becomes zero
      steps:
        - op: MatrixBandPart
          inputs:
            x: float32 [[1, 2, inf], [nan, 5, 6]]
            num_lower: int64 0
            num_upper: int64 -1
          expect:
            y: float32 [[1, 2, inf], [0, 5, 6]]
    - title: A band wider than the matrix
      steps:
        - op: MatrixBandPart
          inputs:
            x: int32 [[1, 2], [3, 4]]
            num_lower: int32 3
            num_upper: int32 0
          raises: num_lower must be negative or at most the 2 rows
