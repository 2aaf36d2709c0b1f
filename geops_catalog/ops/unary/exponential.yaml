shared:
  inputs:
    x: The exponents.
  attrs:
    base: The base, or -1 for `e`.
    scale: The factor applied to `x`.
    shift: The term added after scaling.

Exp:
  summary: The exponential of each element, with an optional base, scale and shift.
  description: |
    Computes `y = base ^ (scale * x + shift)`, where a `base` of -1 stands for `e`. With the
    defaults that is plain `exp(x)`; the attributes come from Caffe.

    The result overflows to infinity above about 88.7 in float32 and bfloat16, and above about 11.09
    in float16.
  outputs:
    y: The powers, in the shape of `x`.
  constraints:
    base-range(base): "`base` is positive, or -1."
  same_dtype: [[x, y]]
  unsupported:
    - fields: [base, scale, shift, x]
      what: "`base`, `scale` or `shift` other than the default, with float64 or complex `x`"
      why: CANN applies the attributes to float16, bfloat16 and float32 only.
  rounding: once
  tensorflow: Exp
  related: [Expm1, Log, Pow, SoftmaxV2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
    note: With attributes, composed from TensorFlow's Pow or Exp in float64.
  cases:
    - title: Powers of e
      steps:
        - op: Exp
          inputs:
            x: float32 [0, 1, -1]
          expect:
            y: float32 [1, 2.718282, 0.367879]
          tolerance: 1.0e-5
    - title: Two to the power 2x + 1
      steps:
        - op: Exp
          inputs:
            x: float32 [0, 1, -1]
          attrs: {base: 2, scale: 2, shift: 1}
          expect:
            y: float32 [2, 8, 0.5]
    - title: float16 overflows early
      steps:
        - op: Exp
          inputs:
            x: float16 [12, -inf]
          expect:
            y: float16 [inf, 0]
    - title: A negative base
      steps:
        - op: Exp
          inputs:
            x: float32 [1]
          attrs: {base: -2}
          raises: base must be positive
    - title: Attributes with float64
      steps:
        - op: Exp
          inputs:
            x: float64 [1]
          attrs: {base: 2}
          raises: "Unsupported: must keep their defaults"

Expm1:
  summary: The exponential of each element, minus one.
  description: |
    Computes `y = exp(x) - 1` without forming `exp(x)` first, so a small `x` keeps its digits where
    Exp followed by Sub would give 0.

    Minus infinity gives -1. Log1p is the inverse.
  outputs:
    y: The results, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Expm1
  related: [Exp, Log1p, Elu]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
    differences:
      complex_limits: >-
        Complex values with a part that is NaN, infinite or near overflow may differ in which parts
        are NaN or infinite. GE does not define them.
  cases:
    - title: Ordinary values
      steps:
        - op: Expm1
          inputs:
            x: float32 [0, 1, -1]
          expect:
            y: float32 [0, 1.718282, -0.632121]
          tolerance: 1.0e-5
    - title: A tiny input survives
      steps:
        - op: Expm1
          inputs:
            x: float32 [1e-10, -inf]
          expect:
            y: float32 [1e-10, -1]
    - title: Integers are refused
      steps:
        - op: Expm1
          inputs:
            x: int32 [1]
          raises: x is int32

Log:
  summary: The logarithm of each element, with an optional base, scale and shift.
  description: |
    Computes `y = log(scale * x + shift) / log(base)`, where a `base` of -1 stands for `e`. With the
    defaults that is the natural logarithm; the attributes come from Caffe.

    An argument of zero gives an infinity, and a negative real one gives NaN. A complex one gives
    the principal value. Integers and bool are accepted, and give float32.
  inputs:
    x: The values.
  outputs:
    y: The logarithms, in the shape and dtype of `x`, or float32 for integers and bool.
  constraints:
    base-range(base): "`base` is positive and not 1, or is -1."
  rounding: once
  tensorflow: Log
  related: [Log1p, Exp, LogSoftmaxV2]
  checked:
    against: tensorflow
    dtypes:
      [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, bool, complex64,
       complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4, absolute: 1}
    note: With attributes, integers or bool, composed from TensorFlow's Log in double precision.
    differences:
      complex_limits: >-
        Complex values with a part that is NaN, infinite or near overflow follow C's `clog`.
        TensorFlow can overflow on the way and give NaN.
  cases:
    - title: Natural logarithms
      steps:
        - op: Log
          inputs:
            x: float32 [1, 2, 10]
          expect:
            y: float32 [0, 0.693147, 2.302585]
          tolerance: 1.0e-5
    - title: Integers give float32
      steps:
        - op: Log
          inputs:
            x: int32 [1, 8, 1024]
          attrs: {base: 2}
          expect:
            y: float32 [0, 3, 10]
    - title: The base-10 logarithm of 10x + 10
      steps:
        - op: Log
          inputs:
            x: float32 [0, 9]
          attrs: {base: 10, scale: 10, shift: 10}
          expect:
            y: float32 [1, 2]
    - title: Zero and a negative
      steps:
        - op: Log
          inputs:
            x: float32 [0, -1]
          expect:
            y: float32 [-inf, nan]
    - title: Base 1
      steps:
        - op: Log
          inputs:
            x: float32 [2]
          attrs: {base: 1}
          raises: base must not be 1

Log1p:
  summary: The natural logarithm of one plus each element.
  description: |
    Computes `y = log(1 + x)` without forming `1 + x` first, so a small `x` keeps its digits where
    Add followed by Log would give 0.

    -1 gives minus infinity, and a real number below that gives NaN. Expm1 is the inverse.
  inputs:
    x: The values.
  outputs:
    y: The logarithms, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Log1p
  related: [Log, Expm1, Softplus]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
    differences:
      complex_limits: >-
        TensorFlow loses digits on complex values within 0.25 of zero, and can give a wrong or NaN
        angle at -1 and where a part is NaN, infinite or near overflow.
  cases:
    - title: Ordinary values
      steps:
        - op: Log1p
          inputs:
            x: float32 [0, 1, 9]
          expect:
            y: float32 [0, 0.693147, 2.302585]
          tolerance: 1.0e-5
    - title: A tiny input, and the edge of the domain
      steps:
        - op: Log1p
          inputs:
            x: float32 [1e-10, -1, -2]
          expect:
            y: float32 [1e-10, -inf, nan]
    - title: Integers are refused, unlike in Log
      steps:
        - op: Log1p
          inputs:
            x: int32 [1]
          raises: x is int32
