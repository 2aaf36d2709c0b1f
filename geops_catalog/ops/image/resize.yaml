shared:
  inputs:
    x: The images.
    size: The new `[height, width]`.
  outputs:
    y: The resized images, in the format of `x`.
  attrs:
    align_corners: Whether the corner pixels of `x` and `y` coincide.
    half_pixel_centers: Whether a pixel stands at its centre, so that the outer edges coincide.

ResizeBilinearV2:
  summary: Resizes images by blending the four nearest pixels.
  description: |
    Row `i` of `y` reads `x` at a fractional row, and columns likewise. From height `H` to `h`:

    | Attributes | Row read | Matches |
    |---|---|---|
    | neither | `i * H / h` | TensorFlow 1's default |
    | `half_pixel_centers` | `(i + 0.5) * H / h - 0.5` | TensorFlow 2's and PyTorch's default |
    | `align_corners` | `i * (H - 1) / (h - 1)`, or 0 for `h` = 1 | `align_corners` in both |

    Past the edge, the edge pixel repeats. Shrinking applies no antialiasing. Every dtype is
    converted to float32 and blended there, and `y` is in `dtype`, so float16 images give float32
    by default. **With no format given, `x` and `y` are NHWC**; pass `formats={"x": "NCHW"}` for
    the other order.
  attrs:
    dtype: The dtype of `y`.
  constraints:
    x-rank(x, y): >-
      `x` has rank 4, with a pixel and a channel; a format given for `y` is that of `x`.
    size-shape(size): "`size` holds two positive numbers."
    align-corners-value(align_corners, half_pixel_centers): >-
      `align_corners` and `half_pixel_centers` are not both true.
  auxiliary: [size]
  same_dtype: [[y, attr.dtype]]
  unsupported:
    - fields: [dtype]
      what: "`dtype` uint8"
      why: It is meant for the image-processing unit, and GE does not say how it rounds.
  rounding: once
  tensorflow: ResizeBilinear
  related: [ResizeNearestNeighborV2, GridSampler2D]
  checked:
    against: tensorflow
    dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16]
    note: NCHW by way of NHWC; a float16 result is the float32 one, rounded.
  cases:
    - title: Doubling a row
      steps:
        - op: ResizeBilinearV2
          inputs:
            x: float32 [[[[0], [8]]]]
            size: int32 [1, 4]
          expect:
            y: float32 [[[[0], [4], [8], [8]]]]
    - title: Half-pixel centres are symmetric
      steps:
        - op: ResizeBilinearV2
          inputs:
            x: uint8 [[[[0], [8]]]]
            size: int32 [1, 4]
          attrs: {half_pixel_centers: true}
          expect:
            y: float32 [[[[0], [2], [6], [8]]]]
    - title: Aligned corners, in NCHW
      steps:
        - op: ResizeBilinearV2
          inputs:
            x: float16 [[[[0, 2], [4, 6]]]]
            size: int32 [3, 3]
          attrs: {align_corners: true, dtype: float16}
          formats: {x: NCHW}
          expect:
            y: float16 [[[[0, 1, 2], [2, 3, 4], [4, 5, 6]]]]
    - title: The two conventions exclude each other
      steps:
        - op: ResizeBilinearV2
          inputs:
            x: float32 [[[[1]]]]
            size: int32 [2, 2]
          attrs: {align_corners: true, half_pixel_centers: true}
          raises: exclude each other

ResizeNearestNeighborV2:
  summary: Resizes images by repeating or dropping pixels.
  description: |
    Row `i` of `y` is a row of `x`, and columns likewise. From height `H` to `h`:

    | Attributes | Row read | Matches |
    |---|---|---|
    | neither | `floor(i * H / h)` | PyTorch's `nearest` |
    | `half_pixel_centers` | `floor((i + 0.5) * H / h)` | PyTorch's `nearest-exact`, and TensorFlow 2 |
    | `align_corners` | `i * (H - 1) / (h - 1)`, with halves rounded up | TensorFlow 1's `align_corners` |

    The ratio and the product are float32, which decides a row that falls on a boundary. **With
    no format given, `x` and `y` are NHWC**; pass `formats={"x": "NCHW"}` for the other order.
  constraints:
    x-rank(x, y): >-
      `x` has rank 4, with a pixel and a channel; a format given for `y` is that of `x`.
    size-shape(size): "`size` holds two positive numbers."
    align-corners-value(align_corners, half_pixel_centers): >-
      `align_corners` and `half_pixel_centers` are not both true.
  auxiliary: [size]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: ResizeNearestNeighbor
  related: [ResizeBilinearV2, GridSampler2D, Tile]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16]
    note: NCHW by way of NHWC.
  cases:
    - title: Doubling an image
      steps:
        - op: ResizeNearestNeighborV2
          inputs:
            x: float32 [[[[1], [2]]]]
            size: int32 [2, 4]
          expect:
            y: float32 [[[[1], [1], [2], [2]], [[1], [1], [2], [2]]]]
    - title: Half-pixel centres keep the middle of each run
      steps:
        - op: ResizeNearestNeighborV2
          inputs:
            x: int32 [[[[1, 2, 3, 4, 5, 6]]]]
            size: int32 [1, 2]
          attrs: {half_pixel_centers: true}
          formats: {x: NCHW}
          expect:
            y: int32 [[[[2, 5]]]]
    - title: A size of zero is refused
      steps:
        - op: ResizeNearestNeighborV2
          inputs:
            x: float32 [[[[1]]]]
            size: int32 [0, 2]
          raises: both positive
