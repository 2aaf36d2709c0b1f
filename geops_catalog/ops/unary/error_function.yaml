shared:
  inputs:
    x: The values.

Erf:
  summary: The error function of each element.
  description: |
    Computes `2 / sqrt(pi)` times the integral of `exp(-t^2)` from 0 to `x`. The result is odd in
    `x` and runs from -1 to 1.

    The exact GELU is `x * (1 + erf(x / sqrt(2))) / 2`; the Gelu op uses an approximation instead.
    For `1 - erf(x)`, use Erfc, which keeps its digits.
  outputs:
    y: The error function at each, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Erf
  related: [Erfc, Gelu, Tanh]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64]
    tolerance:
      float16 bfloat16 float32 float64: {relative: 4}
    differences:
      huge_double: >-
        A float64 beyond `1e150` in magnitude, or infinite, gives -1 or 1. TensorFlow can give NaN.
  cases:
    - title: Ordinary values
      steps:
        - op: Erf
          inputs:
            x: float32 [-1, 0, 0.5, 2]
          expect:
            y: float32 [-0.842701, 0, 0.5205, 0.995322]
          tolerance: 1.0e-5
    - title: Large inputs saturate
      steps:
        - op: Erf
          inputs:
            x: float32 [5, -inf, nan]
          expect:
            y: float32 [1, -1, nan]
    - title: Integers are refused
      steps:
        - op: Erf
          inputs:
            x: int32 [1]
          raises: x is int32

Erfc:
  summary: The complementary error function of each element.
  description: |
    Computes `y = 1 - erf(x)`, which falls from 2 to 0.

    It is not computed by that subtraction, so the tail stays accurate where Erf has already rounded
    to 1.
  outputs:
    y: The complementary error function at each, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Erfc
  related: [Erf]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64]
    tolerance:
      float16 bfloat16 float32 float64: {relative: 4}
  cases:
    - title: Ordinary values
      steps:
        - op: Erfc
          inputs:
            x: float32 [-1, 0, 1]
          expect:
            y: float32 [1.842701, 1, 0.157299]
          tolerance: 1.0e-5
    - title: The tail keeps its digits
      steps:
        - op: Erfc
          inputs:
            x: float32 [5, inf, -inf]
          expect:
            y: float32 [1.5374598e-12, 0, 2]
    - title: Integers are refused
      steps:
        - op: Erfc
          inputs:
            x: int32 [1]
          raises: x is int32
