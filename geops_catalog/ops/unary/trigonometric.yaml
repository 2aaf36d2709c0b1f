shared:
  inputs:
    x: The angles, in radians.

Sin:
  summary: The sine of each element.
  description: |
    Computes `y = sin(x)`, with `x` in radians. An infinity gives NaN.

    No float is exactly `pi`, so the sine of the nearest one is small but not zero.
  outputs:
    y: Their sines, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Sin
  related: [Cos, Tan, RotaryMul]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
  cases:
    - title: Zero, 30 and -90 degrees
      steps:
        - op: Sin
          inputs:
            x: float32 [0, 0.5235988, -1.5707964]
          expect:
            y: float32 [0, 0.5, -1]
          tolerance: 1.0e-5
    - title: Pi in float16, and infinity
      steps:
        - op: Sin
          inputs:
            x: float16 [3.140625, inf]
          expect:
            y: float16 [0.0009675, nan]
    - title: Integers are refused
      steps:
        - op: Sin
          inputs:
            x: int32 [0]
          raises: x is int32

Cos:
  summary: The cosine of each element.
  description: |
    Computes `y = cos(x)`, with `x` in radians. An infinity gives NaN.

    A large angle is reduced accurately, but its own rounding matters: from 2048 up, neighbouring
    float16 values lie 2 radians or more apart.
  outputs:
    y: Their cosines, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Cos
  related: [Sin, Tan, RotaryMul]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
  cases:
    - title: Zero, 60 and 180 degrees
      steps:
        - op: Cos
          inputs:
            x: float32 [0, 1.0471976, 3.1415927]
          expect:
            y: float32 [1, 0.5, -1]
          tolerance: 1.0e-5
    - title: A large angle, and infinity
      steps:
        - op: Cos
          inputs:
            x: float32 [10000, inf]
          expect:
            y: float32 [-0.952155, nan]
          tolerance: 1.0e-5
    - title: Integers are refused
      steps:
        - op: Cos
          inputs:
            x: int32 [0]
          raises: x is int32

Tan:
  summary: The tangent of each element.
  description: |
    Computes `y = tan(x)`, with `x` in radians. An infinity gives NaN.

    No float lies exactly on a pole, so near `pi / 2` the result is large but finite, and its sign
    depends on the side to which the angle was rounded.
  outputs:
    y: Their tangents, in the shape of `x`.
  same_dtype: [[x, y]]
  unsupported:
    - fields: [x]
      dtypes: [int32, int64]
      why: GE does not say how a tangent is turned into an integer
  rounding: once
  tensorflow: Tan
  related: [Sin, Cos, Atan2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
  cases:
    - title: Zero, 45 and -45 degrees
      steps:
        - op: Tan
          inputs:
            x: float32 [0, 0.7853982, -0.7853982]
          expect:
            y: float32 [0, 1, -1]
          tolerance: 1.0e-5
    - title: The float32 nearest to a pole
      steps:
        - op: Tan
          inputs:
            x: float32 [1.5707964]
          expect:
            y: float32 [-22877332]
          tolerance: 1.0e-5
    - title: Integers are not computed
      steps:
        - op: Tan
          inputs:
            x: int32 [1]
          raises: "Unsupported: x as int32"

Tanh:
  summary: The hyperbolic tangent of each element.
  description: |
    Computes `y = (exp(x) - exp(-x)) / (exp(x) + exp(-x))`, which squeezes real numbers into the
    range from -1 to 1.

    Large inputs do not overflow: they give exactly -1 or 1, in float32 from a magnitude of about
    10.
  inputs:
    x: The values.
  outputs:
    y: Their hyperbolic tangents, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Tanh
  related: [Sigmoid, Gelu, Mish]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
  cases:
    - title: Ordinary values
      steps:
        - op: Tanh
          inputs:
            x: float32 [-1, 0, 0.5]
          expect:
            y: float32 [-0.761594, 0, 0.462117]
          tolerance: 1.0e-5
    - title: Large inputs saturate
      steps:
        - op: Tanh
          inputs:
            x: float32 [1000, -inf, nan]
          expect:
            y: float32 [1, -1, nan]
    - title: Integers are refused
      steps:
        - op: Tanh
          inputs:
            x: int32 [1]
          raises: x is int32
