shared:
  inputs:
    x: The values.
  outputs:
    y: The activations, in the shape of `x`.

Sigmoid:
  summary: The logistic function, which squeezes each element between 0 and 1.
  description: |
    Computes `y = 1 / (1 + exp(-x))`.

    Large real inputs give exactly 0 or 1, never NaN. In float32 the result rounds to 1 from about
    17.3 up, so for its logarithm use `-softplus(-x)`.
  inputs:
    x: The logits.
  outputs:
    y: The probabilities, in the shape of `x`.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Sigmoid
  related: [Tanh, HardSigmoid, Swish, Softplus]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 8}
    note: Computed by TensorFlow in double precision, then rounded.
  cases:
    - title: Logits become probabilities
      steps:
        - op: Sigmoid
          inputs:
            x: float32 [-2, 0, 2]
          expect:
            y: float32 [0.119203, 0.5, 0.880797]
          tolerance: 1.0e-5
    - title: Large inputs saturate
      steps:
        - op: Sigmoid
          inputs:
            x: float32 [-1000, 20, inf]
          expect:
            y: float32 [0, 1, 1]
    - title: Integers are refused
      steps:
        - op: Sigmoid
          inputs:
            x: int32 [1]
          raises: x is int32

Softplus:
  summary: A smooth, positive version of Relu.
  description: |
    Computes `y = log(1 + exp(x))`, in a form that does not overflow: a large `x` gives `x`, and a
    very negative one gives about `exp(x)`.

    PyTorch's `beta` and `threshold` have no counterpart here.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: Softplus
  related: [Relu, Sigmoid, Mish, Log1p]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64]
    tolerance:
      float16 bfloat16 float32 float64: {relative: 4}
    note: Computed by TensorFlow in float64, then rounded.
  cases:
    - title: Around zero
      steps:
        - op: Softplus
          inputs:
            x: float32 [-1, 0, 1]
          expect:
            y: float32 [0.313262, 0.693147, 1.313262]
          tolerance: 1.0e-5
    - title: Large inputs do not overflow
      steps:
        - op: Softplus
          inputs:
            x: float32 [1000, -1000, -inf]
          expect:
            y: float32 [1000, 0, 0]
    - title: Integers are refused
      steps:
        - op: Softplus
          inputs:
            x: int32 [1]
          raises: x is int32

Gelu:
  summary: The Gaussian error linear unit, in its tanh approximation.
  description: |
    Computes `y = x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2`.

    The header describes the exact function, `x` times the normal distribution's cumulative
    probability, but CANN's kernels compute this approximation, which is up to about 0.0005 away. It
    matches PyTorch's `approximate="tanh"`, not its default. Minus infinity gives NaN, since it is
    multiplied by zero.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: null
  related: [FastGelu, Erf, Swish, Relu]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1, absolute: 0.001}
    note: PyTorch's `gelu` with `approximate="tanh"` in float64, then rounded.
  cases:
    - title: Around zero
      steps:
        - op: Gelu
          inputs:
            x: float32 [-1, 0, 1, 2]
          expect:
            y: float32 [-0.158808, 0, 0.841192, 1.954598]
          tolerance: 1.0e-5
    - title: Far from zero it is Relu
      steps:
        - op: Gelu
          inputs:
            x: float32 [-100, 100, inf]
          expect:
            y: float32 [-0.0, 100, inf]
    - title: float64 is not declared
      steps:
        - op: Gelu
          inputs:
            x: float64 [1]
          raises: x is float64

FastGelu:
  summary: A cheaper approximation of GELU, built on the sigmoid.
  description: |
    Computes `y = x / (1 + exp(-1.702 * x))`, which is Swish with a `scale` of 1.702 and is also
    known as QuickGELU.

    It is up to about 0.02 away from Gelu, so the two are not interchangeable in a trained model.
    Minus infinity gives NaN, since it is multiplied by zero.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: null
  related: [Gelu, Swish, Sigmoid]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1}
    note: Composed from PyTorch's `sigmoid` in float64, then rounded.
  cases:
    - title: Around zero
      steps:
        - op: FastGelu
          inputs:
            x: float32 [-1, 0, 1, 2]
          expect:
            y: float32 [-0.154204, 0, 0.845796, 1.935659]
          tolerance: 1.0e-5
    - title: Far from zero it is Relu
      steps:
        - op: FastGelu
          inputs:
            x: float32 [-1000, 1000]
          expect:
            y: float32 [-0.0, 1000]
    - title: float64 is not declared
      steps:
        - op: FastGelu
          inputs:
            x: float64 [1]
          raises: x is float64

Swish:
  summary: Multiplies each element by its own sigmoid.
  description: |
    Computes `y = x / (1 + exp(-scale * x))`. With the default `scale` of 1 this is SiLU.

    `scale` acts inside the sigmoid only: 0 gives `x / 2`, and a large one approaches Relu. An
    infinity whose sigmoid is zero gives NaN.
  attrs:
    scale: The factor of `x` inside the sigmoid, often called beta.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: null
  related: [Sigmoid, SwiGlu, HardSwish, FastGelu]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1}
    note: PyTorch's `silu`, or for another `scale` its `sigmoid`, in float64, then rounded.
  cases:
    - title: SiLU
      steps:
        - op: Swish
          inputs:
            x: float32 [-1, 0, 1, 2]
          expect:
            y: float32 [-0.268941, 0, 0.731059, 1.761594]
          tolerance: 1.0e-5
    - title: A scale of zero halves the input
      steps:
        - op: Swish
          inputs:
            x: float32 [-4, 6]
          attrs: {scale: 0}
          expect:
            y: float32 [-2, 3]
    - title: float64 is not declared
      steps:
        - op: Swish
          inputs:
            x: float64 [1]
          raises: x is float64

Mish:
  summary: Multiplies each element by the tanh of its softplus.
  description: |
    Computes `y = x * tanh(log(1 + exp(x)))`, a smooth curve that dips to about -0.31 and then
    follows `x`.

    Large inputs do not overflow. Minus infinity gives NaN, since it is multiplied by zero.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: null
  related: [Softplus, Tanh, Swish]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1}
    note: PyTorch's `mish` in float64, then rounded.
  cases:
    - title: Around zero
      steps:
        - op: Mish
          inputs:
            x: float32 [-1, 0, 1, 2]
          expect:
            y: float32 [-0.303401, 0, 0.865098, 1.943959]
          tolerance: 1.0e-5
    - title: Large inputs do not overflow
      steps:
        - op: Mish
          inputs:
            x: float32 [1000, -1000]
          expect:
            y: float32 [1000, -0.0]
    - title: float64 is not declared
      steps:
        - op: Mish
          inputs:
            x: float64 [1]
          raises: x is float64

SwiGlu:
  summary: Splits a tensor in two and gates the second half with the Swish of the first.
  description: |
    Cuts `x` along `dim` into a first half `a` and a second half `b`, and computes
    `y = a * sigmoid(a) * b`. This is the gate in the feed-forward block of LLaMA and similar
    models.

    The first half goes through the activation, where PyTorch's `glu` activates the second. The
    halves are contiguous, not interleaved.
  inputs:
    x: The gate and the values, joined along `dim`.
  outputs:
    y: The gated values, in the shape of `x` with `dim` halved.
  attrs:
    dim: The axis to cut; a negative one counts from the back.
  constraints:
    x-rank(x, dim): "`x` has rank 1 or more, and `dim` is one of its axes."
    x-shape(x, dim): The size of `x` on `dim` is even.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: null
  related: [Swish, Split, Mul]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1}
    note: Composed from PyTorch's `tensor_split` and `silu` in float64, then rounded.
  cases:
    - title: Two gates and two values
      steps:
        - op: SwiGlu
          inputs:
            x: float32 [[0, 1, 5, 10]]
          expect:
            y: float32 [[0, 7.310586]]
          tolerance: 1.0e-5
    - title: Cutting the first axis
      steps:
        - op: SwiGlu
          inputs:
            x: float32 [[100, -1000], [2, 3]]
          attrs: {dim: 0}
          expect:
            y: float32 [[200, -0.0]]
    - title: An odd size cannot be halved
      steps:
        - op: SwiGlu
          inputs:
            x: float32 [1, 2, 3]
          raises: x must have an even size
