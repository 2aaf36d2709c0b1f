shared:
  inputs:
    x: The images, in `data_format`.
  outputs:
    y: The maximum of each window, in `data_format`.
  attrs:
    ksize: The size of the window on each axis, in the order of `data_format`.
    strides: The step between windows on each axis, in the same order.
    data_format: The order of the axes of `x` and `y`, NHWC or NCHW.
    padding: SAME or VALID.
    padding_mode: CALCULATED to use `pads`, or SAME or VALID.
    pads: The padding, as `[top, bottom, left, right]` in either format.
    ceil_mode: Whether a last, partial window counts.

MaxPool:
  summary: Takes the largest value in each window of an image.
  description: |
    Slides a window over the height and width of `x`, channel by channel, and keeps its maximum.

    VALID keeps only windows that lie inside the image: `floor((H - k) / s) + 1` of them, for
    window `k` and stride `s`. SAME keeps `ceil(H / s)`, and pads both ends as far as needed, with
    any odd place at the end. Padding never wins, even over negative values. A NaN makes its
    window NaN. With no format given, `x` is in `data_format`.
  constraints:
    x-rank(x, y, data_format): >-
      `x` has rank 4; a format given for `x` or `y` agrees with `data_format`.
    ksize-shape(ksize, strides): >-
      `ksize` and `strides` hold four positive numbers, with 1 for N and C.
    ksize-value(ksize, strides): >-
      With VALID, the window fits in the image; one that is too long by less than two strides gives
      an empty result.
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: MaxPool
  related: [MaxPoolV3, AvgPool, ReduceMax]
  checked:
    against: tensorflow
    dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16]
    note: NCHW by way of NHWC.
    differences:
      nan: A NaN makes its window NaN. TensorFlow's CPU kernel skips it.
      minus_infinity: A window of `-inf` gives `-inf`, where TensorFlow gives the lowest finite value.
      channels: Pooling across channels is refused, as CANN 8.1 declares. TensorFlow allows it.
  cases:
    - title: Halving an image
      steps:
        - op: MaxPool
          inputs:
            x: float32 [[[[1, 2, 8, 3], [4, 0, 5, 6]]]]
          attrs: {ksize: [1, 1, 2, 2], strides: [1, 1, 2, 2], padding: VALID, data_format: NCHW}
          expect:
            y: float32 [[[[4, 8]]]]
    - title: Padding never wins
      steps:
        - op: MaxPool
          inputs:
            x: int8 [[[[-3], [-2], [-7]]]]
          attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: SAME}
          expect:
            y: int8 [[[[-2], [-7]]]]
    - title: NaN spreads and -inf survives
      steps:
        - op: MaxPool
          inputs:
            x: float16 [[[[1], [nan], [-inf], [-inf]]]]
          attrs: {ksize: [1, 1, 2, 1], strides: [1, 1, 2, 1], padding: VALID}
          expect:
            y: float16 [[[[nan], [-inf]]]]
    - title: ksize follows data_format
      steps:
        - op: MaxPool
          inputs:
            x: float32 [[[[1, 2], [3, 4]]]]
          attrs: {ksize: [1, 1, 2, 2], strides: [1, 1, 1, 1], padding: VALID}
          raises: ksize must be [1, h, w, 1] for NHWC

MaxPoolV3:
  summary: Takes the largest value in each window of an image, with explicit padding.
  description: |
    MaxPool with PyTorch's options. With CALCULATED padding, the height of `y` is
    `floor((H + top + bottom - k) / s) + 1` for window `k` and stride `s`, and its width likewise.
    `ceil_mode` rounds that up, but drops a last window that would start past the image. SAME and
    VALID are as in MaxPool, and read neither `pads` nor `ceil_mode`.

    Padding never wins, and a NaN makes its window NaN. With no format given, `x` is in
    `data_format`, which defaults to NCHW here and to NHWC in MaxPool.
  attrs:
    global_pooling: Whether the whole image is one window, whatever the other attributes say.
  constraints:
    x-rank(x, y, data_format): >-
      `x` has rank 4; a format given for `x` or `y` agrees with `data_format`.
    ksize-shape(ksize, strides): >-
      `ksize` and `strides` hold four positive numbers, with 1 for N and C.
    pads-range(pads): >-
      With CALCULATED, `pads` holds four numbers, none negative, and at least one window fits.
    global-pooling-value(global_pooling): With `global_pooling`, the image has a pixel.
  same_dtype: [[x, y]]
  unsupported:
    - what: A window that holds only padding
      why: It has no maximum.
    - fields: [pads]
      what: "`pads` above 4096"
      why: The work grows with the square of the padding.
  rounding: exact
  tensorflow: null
  related: [MaxPool, AvgPoolV2]
  checked:
    against: pytorch
    dtypes: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16]
    note: torch.nn.functional.max_pool2d in int64 or float64; uneven padding is first added as the lowest value.
  cases:
    - title: A 3 x 3 window with stride 2 and padding 1
      steps:
        - op: MaxPoolV3
          inputs:
            x: float32 [[[[1, 2, 3], [4, 5, 6], [9, 8, 7]]]]
          attrs: {ksize: [1, 1, 3, 3], strides: [1, 1, 2, 2], pads: [1, 1, 1, 1]}
          expect:
            y: float32 [[[[5, 6], [9, 8]]]]
    - title: ceil_mode keeps the partial window
      steps:
        - op: MaxPoolV3
          inputs:
            x: int32 [[[[1, 2, 3, 4, -5]]]]
          attrs: {ksize: [1, 1, 1, 2], strides: [1, 1, 1, 2], ceil_mode: true}
          expect:
            y: int32 [[[[2, 4, -5]]]]
    - title: Global pooling
      steps:
        - op: MaxPoolV3
          inputs:
            x: float16 [[[[1, 7], [3, 2]], [[-4, -1], [-2, -3]]]]
          attrs: {ksize: [1, 1, 1, 1], strides: [1, 1, 1, 1], global_pooling: true}
          expect:
            y: float16 [[[[7]], [[-1]]]]
    - title: A window of nothing but padding
      steps:
        - op: MaxPoolV3
          inputs:
            x: float32 [[[[1, 2]]]]
          attrs: {ksize: [1, 1, 1, 2], strides: [1, 1, 1, 1], pads: [0, 0, 2, 0]}
          raises: "Unsupported: a window with no element of x"

AvgPool:
  summary: Takes the mean of each window of an image.
  description: |
    Slides a window over the height and width of `x`, channel by channel, and keeps its mean.
    SAME and VALID place the windows as in MaxPool. Padding does not count: a window at the edge
    is divided by the number of elements that it really holds.

    The reference sums in float64 and rounds once. An infinity affects only its own channel here,
    while CANN 8.1 warns that its kernels turn the other channels of that window into NaN. With no
    format given, `x` is in `data_format`.
  outputs:
    y: The mean of each window, in `data_format`.
  constraints:
    x-rank(x, y, data_format): >-
      `x` has rank 4; a format given for `x` or `y` agrees with `data_format`.
    ksize-shape(ksize, strides): >-
      `ksize` and `strides` hold four positive numbers, with 1 for N and C.
    ksize-value(ksize, strides): >-
      With VALID, the window fits in the image; one that is too long by less than two strides gives
      an empty result.
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: AvgPool
  related: [AvgPoolV2, MaxPool, ReduceMean]
  checked:
    against: tensorflow
    dtypes: [float16, float32, float64]
    tolerance:
      float16 float32 float64: {relative: 2, absolute: 2}
    note: In NHWC and float64, rounded once.
  cases:
    - title: Halving an image
      steps:
        - op: AvgPool
          inputs:
            x: float32 [[[[1, 2, 8, 3], [4, 1, 5, 6]]]]
          attrs: {ksize: [1, 1, 2, 2], strides: [1, 1, 2, 2], padding: VALID, data_format: NCHW}
          expect:
            y: float32 [[[[2, 5.5]]]]
    - title: Padding does not count
      steps:
        - op: AvgPool
          inputs:
            x: float16 [[[[2], [4], [9]]]]
          attrs: {ksize: [1, 1, 3, 1], strides: [1, 1, 1, 1], padding: SAME}
          expect:
            y: float16 [[[[3], [5], [6.5]]]]
    - title: Explicit padding needs AvgPoolV2
      steps:
        - op: AvgPool
          inputs:
            x: float32 [[[[1]]]]
          attrs: {ksize: [1, 1, 1, 1], strides: [1, 1, 1, 1], padding: CALCULATED}
          raises: padding must be one of 'SAME', 'VALID'

AvgPoolV2:
  summary: Takes the mean of each window of an image, with explicit padding and a choice of divisor.
  description: |
    Sums each window, with padding as zero, and divides by `divisor_override` if that is set; else,
    with `exclusive`, by the number of elements of `x` in the window; else by the window's full
    area. `exclusive` is the default, and the opposite of PyTorch's default `count_include_pad`.

    With CALCULATED padding, the height of `y` is `floor((H + top + bottom - k) / s) + 1` for
    window `k` and stride `s`, and its width likewise; `ceil_mode` rounds that up. SAME and VALID
    are as in MaxPool, and read neither `pads` nor `ceil_mode`.

    With no format given, `x` is in `data_format`, which defaults to NCHW here and to NHWC in
    AvgPool. The reference sums in float64 and rounds once.
  outputs:
    y: The mean of each window, in `data_format`.
  attrs:
    global_pooling: >-
      Whether the whole image is one window, whatever `ksize`, `strides` and the padding say.
    exclusive: Whether to leave padding out of the divisor.
    divisor_override: A fixed divisor for every window, or 0 for none.
  constraints:
    x-rank(x, y, data_format): >-
      `x` has rank 4; a format given for `x` or `y` agrees with `data_format`.
    ksize-shape(ksize, strides): >-
      `ksize` and `strides` hold four positive numbers, with 1 for N and C.
    pads-range(pads): >-
      With CALCULATED, `pads` holds four numbers, none negative, and at least one window fits.
    global-pooling-value(global_pooling): With `global_pooling`, the image has a pixel.
    divisor-override-range(divisor_override): "`divisor_override` lies in [0, 255]."
  same_dtype: [[x, y]]
  unsupported:
    - what: A window that holds only padding
      why: GE says that chips disagree on its value.
    - fields: [pads]
      what: "`pads` above 4096"
      why: The work grows with the square of the padding.
  rounding: once
  tensorflow: null
  related: [AvgPool, MaxPoolV3]
  checked:
    against: pytorch
    dtypes: [float16, float32, float64]
    tolerance:
      float16 float32 float64: {relative: 2, absolute: 8}
    note: torch.nn.functional.avg_pool2d in float64, rounded once; uneven padding is first added as zeros.
    differences:
      overhang: >-
        Without `exclusive`, a window that `ceil_mode` pushes past the padding is still divided by
        its full area, as in CANN 8.1. PyTorch leaves the overhang out.
      outside: >-
        A window that `ceil_mode` starts past the image is refused. PyTorch drops it, while GE's
        shape inference keeps it and gives it no defined value.
  cases:
    - title: Padding is left out by default
      steps:
        - op: AvgPoolV2
          inputs:
            x: float32 [[[[2, 4, 9]]]]
          attrs: {ksize: [1, 1, 1, 3], strides: [1, 1, 1, 1], pads: [0, 0, 1, 1]}
          expect:
            y: float32 [[[[3, 5, 6.5]]]]
    - title: Dividing by the full area
      description: The last window hangs over the edge, and is halved like the first.
      steps:
        - op: AvgPoolV2
          inputs:
            x: float32 [[[[2, 4, 9]]]]
          attrs: {ksize: [1, 1, 1, 2], strides: [1, 1, 1, 2], ceil_mode: true, exclusive: false}
          expect:
            y: float32 [[[[3, 4.5]]]]
    - title: The sum of the whole image
      steps:
        - op: AvgPoolV2
          inputs:
            x: float16 [[[[1, 2], [3, 4]]]]
          attrs: {ksize: [1, 1, 1, 1], strides: [1, 1, 1, 1], global_pooling: true, divisor_override: 1}
          expect:
            y: float16 [[[[10]]]]
    - title: ceil_mode starts a window past the image
      steps:
        - op: AvgPoolV2
          inputs:
            x: float32 [[[[1, 2]]]]
          attrs: {ksize: [1, 1, 1, 1], strides: [1, 1, 1, 2], ceil_mode: true}
          raises: "Unsupported: a window with no element of x"
