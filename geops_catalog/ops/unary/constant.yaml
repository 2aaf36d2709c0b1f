shared:
  inputs:
    x: The tensor whose shape and dtype are copied.

ZerosLike:
  summary: Zeros in the shape and dtype of a tensor.
  description: |
    Gives a tensor of zeros with the shape and dtype of `x`.

    The values of `x` are not read, so NaN and infinity become 0 too, which multiplying by zero
    would not achieve. Unlike in OnesLike, bool is not declared.
  outputs:
    y: The zeros.
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: ZerosLike
  related: [OnesLike, Fill]
  checked:
    against: tensorflow
    dtypes:
      [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
       uint64, complex64, complex128]
  cases:
    - title: A matrix of zeros
      steps:
        - op: ZerosLike
          inputs:
            x: int32 [[1, 2, 3], [4, 5, 6]]
          expect:
            y: int32 [[0, 0, 0], [0, 0, 0]]
    - title: NaN and infinity are cleared
      steps:
        - op: ZerosLike
          inputs:
            x: float32 [nan, inf]
          expect:
            y: float32 [0, 0]
    - title: Bool is refused
      steps:
        - op: ZerosLike
          inputs:
            x: bool [true]
          raises: x is bool

OnesLike:
  summary: Ones in the shape and dtype of a tensor.
  description: |
    Gives a tensor of ones with the shape and dtype of `x`, whose values are not read. For bool, one
    is true.

    The header declares complex128 but not complex64.
  outputs:
    y: The ones.
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: OnesLike
  related: [ZerosLike, Fill]
  checked:
    against: tensorflow
    dtypes:
      [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, bool,
       complex128]
  cases:
    - title: A matrix of ones
      steps:
        - op: OnesLike
          inputs:
            x: float32 [[5, 0], [-2, 7]]
          expect:
            y: float32 [[1, 1], [1, 1]]
    - title: A mask that keeps everything
      steps:
        - op: OnesLike
          inputs:
            x: bool [false, true]
          expect:
            y: bool [true, true]
    - title: complex64 is refused
      steps:
        - op: OnesLike
          inputs:
            x: complex64 [1j]
          raises: x is complex64
