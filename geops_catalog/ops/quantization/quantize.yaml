AscendQuant:
  summary: Scales, shifts and rounds floats to int8.
  description: |
    `y = clip(round(x * scale + offset), -128, 127)`. `scale` multiplies, where ONNX and PyTorch
    divide by theirs, and `offset` is added before the rounding. With `sqrt_mode`, `scale` holds
    the square root of the factor, and is applied twice. Round sends ties to the even number.
    Infinities saturate, and the reference gives 0 for NaN, which GE leaves open.

    The reference does each step in float32. CANN 8.1's kernels first convert `x`, `scale` and
    `offset` to float16 and compute there, so a value near a rounding boundary can land on the
    neighbouring integer.
  inputs:
    x: The values to quantise.
  outputs:
    y: The quantised values, in the shape of `x`.
  attrs:
    scale: The factor, the reciprocal of the quantisation step.
    offset: The zero point.
    sqrt_mode: Whether to multiply by `scale` twice.
    round_mode: Round (to nearest), Floor, Ceil or Trunc (toward zero).
    dst_type: The dtype of `y`, by name or by its number in GE's enum, where 2 is int8.
  constraints:
    round-mode-value(round_mode): "`round_mode` is Round, Floor, Ceil or Trunc."
  same_dtype: [[y, attr.dst_type]]
  unsupported:
    - what: Blocked formats, such as NC1HWC0
      why: The blocks of an int8 tensor are twice as wide; quantise the plain tensor and use TransData.
  rounding: quantized
  tensorflow: null
  related: [Cast, MatMulV2, Conv2D]
  checked:
    against: definition
    dtypes: [float16, float32]
    note: A loop over the elements, with each step rounded to float32.
  cases:
    - title: Scale, shift and saturate
      steps:
        - op: AscendQuant
          inputs:
            x: float32 [-20, -1, 0, 0.26, 20]
          attrs: {scale: 10, offset: 3}
          expect:
            y: int8 [-128, -7, 3, 6, 127]
    - title: Ties go to even
      steps:
        - op: AscendQuant
          inputs:
            x: float16 [0.5, 1.5, 2.5, -1.5]
          attrs: {scale: 1, offset: 0}
          expect:
            y: int8 [0, 2, 2, -2]
    - title: sqrt_mode squares the scale
      steps:
        - op: AscendQuant
          inputs:
            x: float32 [1, 0.5, -0.5]
          attrs: {scale: 3, offset: 0, sqrt_mode: true, round_mode: Floor}
          expect:
            y: int8 [9, 4, -5]
    - title: int4 is not computed
      steps:
        - op: AscendQuant
          inputs:
            x: float32 [1, 2]
          attrs: {scale: 1, offset: 0, dst_type: int4}
          raises: "Unsupported: int4"
