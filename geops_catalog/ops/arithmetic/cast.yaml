Cast:
  summary: Converts a tensor to another dtype.
  description: |
    Converts each element of `x` to `dst_type`.

    **To a float:** rounds to the nearest value, ties to even, and overflows to infinity. float16
    and bfloat16 are reached by way of float32, so a wider source is rounded twice.

    **Integer to integer:** keeps the low bits, so values wrap around.

    **Float to integer:** drops the fraction. NaN becomes 0, and a value out of range becomes the
    nearest limit. The 8-bit integers are reached by way of int32 and keep its low byte, as in
    CANN's AI Core kernel, so 300.0 becomes 44. Devices differ on values out of range: do not rely
    on them.

    **To bool:** true for anything but zero, NaN included. **From complex** to any other dtype, bool
    too: the imaginary part is dropped first.
  inputs:
    x: The values to convert.
  outputs:
    y: The converted values, in the shape of `x`.
  attrs:
    dst_type: The dtype of `y`, by name or as its number in GE's DataType enum.
  same_dtype: [[y, attr.dst_type]]
  tensorflow: Cast
  related: [Round, Floor, AscendQuant]
  checked:
    against: tensorflow
    dtypes:
      [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
       uint64, bool, complex64, complex128]
    differences:
      out_of_range: >-
        A float that is NaN or out of an integer dtype's range converts by the rule above on every
        processor. TensorFlow's result depends on the processor, and even on the element's position
        in the tensor.
  cases:
    - title: Floats lose their fraction
      steps:
        - op: Cast
          inputs:
            x: float32 [1.9, -1.9, 0.5, 100]
          attrs: {dst_type: int32}
          expect:
            y: int32 [1, -1, 0, 100]
    - title: Floats out of range saturate
      steps:
        - op: Cast
          inputs:
            x: float16 [inf, -inf, 40000, nan]
          attrs: {dst_type: int16}
          expect:
            y: int16 [32767, -32768, 32767, 0]
    - title: Integers wrap around
      steps:
        - op: Cast
          inputs:
            x: int32 [300, -1]
          attrs: {dst_type: uint8}
          expect:
            y: uint8 [44, 255]
    - title: float16 rounds to even and overflows
      steps:
        - op: Cast
          inputs:
            x: float32 [2049, 2051, 70000]
          attrs: {dst_type: float16}
          expect:
            y: float16 [2048, 2052, inf]
    - title: 12 is GE's number for bool
      steps:
        - op: Cast
          inputs:
            x: float32 [0, -0.0, 0.1, nan]
          attrs: {dst_type: 12}
          expect:
            y: bool [false, false, true, true]
    - title: Strings are not a target
      steps:
        - op: Cast
          inputs:
            x: int32 [1]
          attrs: {dst_type: string}
          raises: dst_type is string
