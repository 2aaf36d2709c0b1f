Add:
  summary: Adds two tensors.
  description: |
    Computes `y = x1 + x2`, broadcasting as NumPy does.

    Integers wrap around on overflow. Strings are joined, `x1` first. For bool the sum is a logical
    or.
  inputs:
    x1: The first term.
    x2: The second term.
  outputs:
    y: The sum, in the broadcast shape.
  constraints:
    - The shapes of `x1` and `x2` broadcast.
  same_dtype: [[x1, x2, y]]
  tensorflow: Add
  related: [AddV2, AddN, Adds, BiasAdd, Sub]
  checked:
    against: tensorflow
    dtypes: [float32]
    note: TensorFlow has no bool sum, so bool is added as int32 and cast back.
  cases:
    - title: A row is added to every row
      steps:
        - op: Add
          inputs:
            x1: float32 [[1, 2, 3], [4, 5, 6]]
            x2: float32 [10, 20, 30]
          expect:
            y: float32 [[11, 22, 33], [14, 25, 36]]
    - title: Integers wrap around
      steps:
        - op: Add
          inputs:
            x1: int8 [127, -128]
            x2: int8 [1, -1]
          expect:
            y: int8 [-128, 127]
    - title: Strings are joined
      steps:
        - op: Add
          inputs:
            x1: string ["sun", "moon"]
            x2: string "light"
          expect:
            y: string ["sunlight", "moonlight"]
    - title: Shapes that do not broadcast
      steps:
        - op: Add
          inputs:
            x1: float32 [1, 2, 3]
            x2: float32 [1, 2]
          raises: do not broadcast

Sub:
  summary: Subtracts one tensor from another.
  description: |
    Computes `y = x1 - x2`, broadcasting as NumPy does.

    Integers wrap around, so an unsigned difference is never negative. Subtracting an infinity from
    itself gives NaN.
  inputs:
    x1: The value to subtract from.
    x2: The value to subtract.
  outputs:
    y: The difference, in the broadcast shape.
  constraints:
    - The shapes of `x1` and `x2` broadcast.
  same_dtype: [[x1, x2, y]]
  tensorflow: Sub
  related: [Add, Neg, SquaredDifference]
  checked:
    against: tensorflow
    dtypes: [float32]
  cases:
    - title: A scalar is taken from every element
      steps:
        - op: Sub
          inputs:
            x1: float32 [5, 3, 0.5]
            x2: float32 1
          expect:
            y: float32 [4, 2, -0.5]
    - title: Unsigned differences wrap around
      steps:
        - op: Sub
          inputs:
            x1: uint8 [3, 0]
            x2: uint8 [5, 1]
          expect:
            y: uint8 [254, 255]
    - title: Shapes that do not broadcast
      steps:
        - op: Sub
          inputs:
            x1: int32 [[1, 2], [3, 4]]
            x2: int32 [1, 2, 3]
          raises: do not broadcast

Mul:
  summary: Multiplies two tensors, element by element.
  description: |
    Computes `y = x1 * x2`, broadcasting as NumPy does.

    The inputs may differ in dtype, which TensorFlow does not allow: both are first converted to the
    dtype that GE promotes them to, and `y` has that dtype. Integers wrap around on overflow. For
    bool the product is a logical and.
  inputs:
    x1: The first factor.
    x2: The second factor.
  outputs:
    y: The product, in the broadcast shape and the promoted dtype.
  constraints:
    - The shapes of `x1` and `x2` broadcast.
    - The dtypes of `x1` and `x2` have a common dtype to promote to.
  same_dtype: [[x1, x2, y]]
  tensorflow: Mul
  related: [Muls, MatMul, Square, Div]
  checked:
    against: tensorflow
    dtypes: [float32]
    note: >-
      Mixed dtypes are first cast to the dtype that PyTorch promotes them to. TensorFlow has no bool
      product, so bool is multiplied as int32 and cast back.
  cases:
    - title: A column times a row
      steps:
        - op: Mul
          inputs:
            x1: float32 [[1], [2]]
            x2: float32 [10, 20, 30]
          expect:
            y: float32 [[10, 20, 30], [20, 40, 60]]
    - title: Mixed dtypes are promoted
      steps:
        - op: Mul
          inputs:
            x1: int32 [3, -4]
            x2: float16 [0.5, 0.25]
          expect:
            y: float16 [1.5, -1]
    - title: int8 and uint8 meet in int16
      steps:
        - op: Mul
          inputs:
            x1: int8 [-100]
            x2: uint8 [200]
          expect:
            y: int16 [-20000]
    - title: Shapes that do not broadcast
      steps:
        - op: Mul
          inputs:
            x1: float32 [1, 2, 3]
            x2: float32 [1, 2]
          raises: do not broadcast
