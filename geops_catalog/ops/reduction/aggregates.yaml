shared:
  inputs:
    axes: The axes to reduce; negative ones count from the back.
    x: The values to compare.
  attrs:
    keep_dims: Whether each reduced axis stays, with size 1.

ReduceSum:
  summary: Adds up the elements along some axes.
  description: |
    Sums `x` over every axis in `axes`. For a matrix and `axes = [1]`, `y[i] = sum(x[i, :])`.

    Empty `axes` reduce nothing, so `y` is `x`; ONNX's default would reduce every axis. A sum of
    no elements is 0. Integers keep their dtype and wrap on overflow.

    float16 and bfloat16 accumulate in at least float32 and round once. The order of addition is
    not defined, so compare floats with a tolerance.
  inputs:
    x: The terms.
  outputs:
    y: The sums.
  constraints:
    axes-rank(axes): Each entry of `axes` lies in `[-rank, rank)`, and no axis is named twice.
  auxiliary: [axes]
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Sum
  related: [ReduceMean, ReduceProd, Cumsum, UnsortedSegmentSum]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4, absolute: 16}
    note: TensorFlow computes float16 and bfloat16 in float32 here, and its result is rounded once.
    differences:
      order: >-
        Where huge terms of opposite signs meet, the order of addition decides what overflows or
        cancels, and TensorFlow adds in another order.
  cases:
    - title: Sum of each row
      steps:
        - op: ReduceSum
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [1]
          expect:
            y: float32 [6, 15]
    - title: Reduced axes can stay
      steps:
        - op: ReduceSum
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [0, -1]
          attrs: {keep_dims: true}
          expect:
            y: float32 [[21]]
    - title: Empty axes reduce nothing
      steps:
        - op: ReduceSum
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 []
          expect:
            y: float32 [[1, 2, 3], [4, 5, 6]]
    - title: float16 rounds once
      steps:
        - op: ReduceSum
          inputs:
            x: float16 [2048, 1, 1]
            axes: int32 [0]
          expect:
            y: float16 2050
    - title: Integers wrap
      steps:
        - op: ReduceSum
          inputs:
            x: int8 [100, 100]
            axes: int32 [0]
          expect:
            y: int8 -56
    - title: An axis may appear only once
      steps:
        - op: ReduceSum
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [1, -1]
          raises: must not name an axis twice

ReduceMean:
  summary: Averages the elements along some axes.
  description: |
    Divides the sum of `x` over `axes` by the number of terms. For a matrix and `axes = [1]`,
    `y[i] = sum(x[i, :]) / columns`.

    Empty `axes` reduce nothing by default, as in TensorFlow. Set `noop_with_empty_axes` to false
    for ONNX's default, which reduces every axis.

    Integers are summed in 64 bits, and the quotient is truncated toward zero. The mean of no
    elements is NaN, or 0 for integers. float16 and bfloat16 accumulate in at least float32 and
    round once.
  inputs:
    x: The values to average.
  outputs:
    y: The means.
  attrs:
    noop_with_empty_axes: Whether empty `axes` mean no axis (true) or every axis (false).
  constraints:
    axes-rank(axes): Each entry of `axes` lies in `[-rank, rank)`, and no axis is named twice.
  auxiliary: [axes]
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Mean
  related: [ReduceSum, LayerNorm, AvgPool]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4, absolute: 4}
    note: >-
      TensorFlow computes float16 and bfloat16 in float32 here, and its result is rounded once.
      Where empty `axes` mean every axis, it is given them all.
    differences:
      order: >-
        Where huge terms of opposite signs meet, the order of addition decides what overflows or
        cancels, and TensorFlow adds in another order.
      empty_complex: The mean of no complex values is NaN, as for real ones. TensorFlow gives 0.
  cases:
    - title: Mean of each row
      steps:
        - op: ReduceMean
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [1]
          expect:
            y: float32 [2, 5]
    - title: Empty axes reduce nothing by default
      steps:
        - op: ReduceMean
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 []
          expect:
            y: float32 [[1, 2, 3], [4, 5, 6]]
    - title: Empty axes can mean all of them
      steps:
        - op: ReduceMean
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 []
          attrs: {noop_with_empty_axes: false}
          expect:
            y: float32 3.5
    - title: Integers truncate toward zero
      steps:
        - op: ReduceMean
          inputs:
            x: int32 [-7, 2]
            axes: int32 [0]
          expect:
            y: int32 -2
    - title: The sum may pass the float16 range
      steps:
        - op: ReduceMean
          inputs:
            x: float16 [60000, 60000]
            axes: int32 [0]
          expect:
            y: float16 60000
    - title: An axis past the rank is refused
      steps:
        - op: ReduceMean
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [2]
          raises: axes must lie in [-2, 2)

ReduceMax:
  summary: Finds the largest element along some axes.
  description: |
    Takes the maximum of `x` over every axis in `axes`. For a matrix and `axes = [1]`, `y[i] =
    max(x[i, :])`.

    One NaN makes its maximum NaN. The maximum of no elements is `-inf`, or the dtype's lowest
    integer. Empty `axes` reduce nothing, so `y` is `x`; ONNX's default would reduce every axis.
  outputs:
    y: The maxima.
  constraints:
    axes-rank(axes): Each entry of `axes` lies in `[-rank, rank)`, and no axis is named twice.
  auxiliary: [axes]
  same_dtype: [[x, y]]
  unsupported:
    - fields: [x]
      dtypes: [complex64, complex128]
      why: complex numbers have no order
  rounding: exact
  tensorflow: Max
  related: [ReduceMin, ArgMaxV2, ArgMaxWithValue, Maximum]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64]
  cases:
    - title: Largest of each row
      steps:
        - op: ReduceMax
          inputs:
            x: float32 [[1, 7, 3], [4, 5, 6]]
            axes: int32 [1]
          expect:
            y: float32 [7, 6]
    - title: NaN spreads
      steps:
        - op: ReduceMax
          inputs:
            x: float32 [1, nan, 3]
            axes: int32 [0]
          expect:
            y: float32 nan
    - title: No elements give the lowest value
      steps:
        - op: ReduceMax
          inputs:
            x: int8 []
            axes: int32 [0]
          expect:
            y: int8 -128
    - title: An axis past the rank is refused
      steps:
        - op: ReduceMax
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [2]
          raises: axes must lie in [-2, 2)

ReduceMin:
  summary: Finds the smallest element along some axes.
  description: |
    Takes the minimum of `x` over every axis in `axes`. For a matrix and `axes = [1]`, `y[i] =
    min(x[i, :])`.

    One NaN makes its minimum NaN. The minimum of no elements is `inf`, or the dtype's highest
    integer. Empty `axes` reduce nothing, so `y` is `x`; ONNX's default would reduce every axis.
  outputs:
    y: The minima.
  constraints:
    axes-rank(axes): Each entry of `axes` lies in `[-rank, rank)`, and no axis is named twice.
  auxiliary: [axes]
  same_dtype: [[x, y]]
  unsupported:
    - fields: [x]
      dtypes: [complex64, complex128]
      why: complex numbers have no order
  rounding: exact
  tensorflow: Min
  related: [ReduceMax, ArgMin, Minimum]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64]
  cases:
    - title: Smallest of each column
      steps:
        - op: ReduceMin
          inputs:
            x: float32 [[1, 7, 3], [4, 5, 6]]
            axes: int32 [0]
          expect:
            y: float32 [1, 5, 3]
    - title: No elements give infinity
      steps:
        - op: ReduceMin
          inputs:
            x: float32 []
            axes: int32 [0]
          expect:
            y: float32 inf
    - title: An axis past the rank is refused
      steps:
        - op: ReduceMin
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [2]
          raises: axes must lie in [-2, 2)

ReduceProd:
  summary: Multiplies the elements along some axes.
  description: |
    Takes the product of `x` over every axis in `axes`. For a matrix and `axes = [1]`, `y[i] =
    prod(x[i, :])`.

    Empty `axes` reduce nothing, so `y` is `x`; ONNX's default would reduce every axis. A product
    of no elements is 1. Integers keep their dtype and wrap on overflow. float16 and bfloat16
    accumulate in float32 and round once.
  inputs:
    x: The factors.
  outputs:
    y: The products.
  constraints:
    axes-rank(axes): Each entry of `axes` lies in `[-rank, rank)`, and no axis is named twice.
  auxiliary: [axes]
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Prod
  related: [ReduceSum, Cumprod, Size]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 8}
    note: TensorFlow computes float16 and bfloat16 in float32 here, and its result is rounded once.
    differences:
      order: >-
        With huge factors, or complex infinities, the order of multiplication decides where
        infinity or NaN appears, and TensorFlow multiplies in another order.
  cases:
    - title: Product of each row
      steps:
        - op: ReduceProd
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [1]
          expect:
            y: float32 [6, 120]
    - title: No elements give one
      steps:
        - op: ReduceProd
          inputs:
            x: int32 []
            axes: int32 [0]
          expect:
            y: int32 1
    - title: A partial product may pass the float16 range
      steps:
        - op: ReduceProd
          inputs:
            x: float16 [1024, 1024, 0.03125]
            axes: int32 [0]
          expect:
            y: float16 32768
    - title: An axis past the rank is refused
      steps:
        - op: ReduceProd
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
            axes: int32 [2]
          raises: axes must lie in [-2, 2)

ReduceAll:
  summary: Tells whether every element along some axes is true.
  description: |
    Combines `x` with logical AND over every axis in `axes`. For a matrix and `axes = [1]`, `y[i]
    = all(x[i, :])`.

    No elements give true. Empty `axes` reduce nothing, so `y` is `x`.
  inputs:
    x: The truth values.
  outputs:
    y: True where every reduced element is true.
  constraints:
    axes-rank(axes): Each entry of `axes` lies in `[-rank, rank)`, and no axis is named twice.
  auxiliary: [axes]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: All
  related: [ReduceAny, LogicalAnd]
  checked:
    against: tensorflow
    dtypes: [bool]
  cases:
    - title: Rows that are all true
      steps:
        - op: ReduceAll
          inputs:
            x: bool [[true, false], [true, true]]
            axes: int32 [1]
          expect:
            y: bool [false, true]
    - title: No elements give true
      steps:
        - op: ReduceAll
          inputs:
            x: bool []
            axes: int32 [0]
          expect:
            y: bool true
    - title: An axis past the rank is refused
      steps:
        - op: ReduceAll
          inputs:
            x: bool [[true, false], [true, true]]
            axes: int32 [2]
          raises: axes must lie in [-2, 2)

ReduceAny:
  summary: Tells whether some element along some axes is true.
  description: |
    Combines `x` with logical OR over every axis in `axes`. For a matrix and `axes = [1]`, `y[i] =
    any(x[i, :])`.

    No elements give false. Empty `axes` reduce nothing, so `y` is `x`.
  inputs:
    x: The truth values.
  outputs:
    y: True where at least one reduced element is true.
  constraints:
    axes-rank(axes): Each entry of `axes` lies in `[-rank, rank)`, and no axis is named twice.
  auxiliary: [axes]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: Any
  related: [ReduceAll, LogicalOr]
  checked:
    against: tensorflow
    dtypes: [bool]
  cases:
    - title: Rows with a true element
      steps:
        - op: ReduceAny
          inputs:
            x: bool [[true, false], [false, false]]
            axes: int32 [1]
          expect:
            y: bool [true, false]
    - title: No elements give false
      steps:
        - op: ReduceAny
          inputs:
            x: bool []
            axes: int32 [0]
          expect:
            y: bool false
    - title: An axis past the rank is refused
      steps:
        - op: ReduceAny
          inputs:
            x: bool [[true, false], [true, true]]
            axes: int32 [2]
          raises: axes must lie in [-2, 2)
