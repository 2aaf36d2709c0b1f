shared:
  inputs:
    x: The tensor to pad.
  outputs:
    y: The padded tensor.

Pad:
  summary: Surrounds a tensor with zeros.
  description: |
    Adds `paddings[i, 0]` zeros before axis `i` and `paddings[i, 1]` after it, so `y.shape[i] =
    paddings[i, 0] + x.shape[i] + paddings[i, 1]`.

    The rows of `paddings` start at the first axis, whereas PyTorch starts at the last. For
    another value, another mode or cropping, use PadV3.
  inputs:
    paddings: For each axis, how many zeros go before it and after it.
  constraints:
    paddings-rank(paddings): "`paddings` has shape `[rank, 2]`, and no entry is negative."
  auxiliary: [paddings]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: Pad
  related: [PadV3, MirrorPad, Slice]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
  cases:
    - title: A row above and a column to the right
      steps:
        - op: Pad
          inputs:
            x: float32 [[1, 2], [3, 4]]
            paddings: int32 [[1, 0], [0, 1]]
          expect:
            y: float32 [[0, 0, 0], [1, 2, 0], [3, 4, 0]]
    - title: An empty tensor becomes zeros
      steps:
        - op: Pad
          inputs:
            x: int32 []
            paddings: int32 [[1, 1]]
          expect:
            y: int32 [0, 0]
    - title: Negative padding is refused
      steps:
        - op: Pad
          inputs:
            x: int32 [1, 2, 3, 4]
            paddings: int32 [[-1, 0]]
          raises: paddings must not be negative

PadV3:
  summary: Pads or crops a tensor, with a constant, its reflection or its edge.
  description: |
    Extends each axis of `x` at both ends. `mode` says with what; for `[1, 2, 3]` padded by 2 in
    front:

    - `constant`: `[c, c, 1, 2, 3]`, where `c` is `constant_values`, or 0 without it.
    - `reflect`: `[3, 2, 1, 2, 3]`. The edge is not repeated.
    - `edge`: `[1, 1, 1, 2, 3]`.

    `paddings` is read in row-major order, whatever its shape. By default it runs `begin0, end0,
    begin1, end1, ...`. With `paddings_contiguous` false it runs `begin0, begin1, ..., end0, end1,
    ...`, which is ONNX's order.

    A negative amount crops that end. Cropping comes after padding, so the opposite end can still
    reflect cropped elements.
  inputs:
    paddings: Two amounts for each axis; negative ones crop.
    constant_values: The value that fills the border in `constant` mode.
  attrs:
    mode: "What fills the border: `constant`, `reflect` or `edge`."
    paddings_contiguous: >-
      Whether the two amounts of an axis stand side by side (true), or all beginnings come first
      (false).
  constraints:
    paddings-rank(paddings): >-
      `paddings` holds `2 * rank` values, and crops no more elements than an axis has.
    paddings-shape(paddings): In `reflect` mode each amount is below the size of its axis.
    paddings-value(paddings): In `reflect` and `edge` mode an empty axis is not padded.
    constant-values-rank(constant_values): "`constant_values` is a scalar or a one-element vector."
  auxiliary: [paddings]
  same_dtype: [[x, constant_values, y]]
  rounding: exact
  tensorflow: null
  related: [Pad, MirrorPad, Slice]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    note: >-
      TensorFlow's PadV2 for `constant`, MirrorPad for `reflect`, and GatherV2 with clamped
      indices for `edge`; then Slice crops.
  cases:
    - title: Pad with a constant
      steps:
        - op: PadV3
          inputs:
            x: float32 [[1, 2], [3, 4]]
            paddings: int32 [1, 0, 0, 1]
            constant_values: float32 9
          expect:
            y: float32 [[9, 9, 9], [1, 2, 9], [3, 4, 9]]
    - title: The order of ONNX
      steps:
        - op: PadV3
          inputs:
            x: int32 [[1, 2], [3, 4]]
            paddings: int32 [0, 1, 0, 0]
          attrs: {mode: edge, paddings_contiguous: false}
          expect:
            y: int32 [[1, 1, 2], [3, 3, 4]]
    - title: Reflect at one end and crop the other
      steps:
        - op: PadV3
          inputs:
            x: int32 [1, 2, 3, 4]
            paddings: int32 [2, -1]
          attrs: {mode: reflect}
          expect:
            y: int32 [3, 2, 1, 2, 3]
    - title: A reflection must fit
      steps:
        - op: PadV3
          inputs:
            x: int32 [1, 2, 3, 4]
            paddings: int32 [4, 0]
          attrs: {mode: reflect}
          raises: paddings must be below 4
