shared:
  inputs:
    x: The images, in `data_format`.
    offset_w: Set aside for the zero points of `filter`; leave it out.
  attrs:
    strides: The step between windows on each axis, in the order of `data_format`.
    pads: The zeros to add, as `[top, bottom, left, right]` in either format.
    dilations: The step between the taps of the filter on each axis, in the order of `data_format`.
    offset_x: The zero point of an int8 `x`.

Conv2D:
  summary: Slides a bank of filters over a batch of images.
  description: |
    `y[n, i, j, o] = bias[o] + sum over a, b, c of x[n, i * sh + a * dh - top, j * sw + b * dw - left, c] * filter[a, b, c, o]`,
    with strides `s`, dilations `d`, and zero outside the image. The filter is not flipped. The
    height of `y` is `floor((H + top + bottom - (KH - 1) * dh - 1) / sh) + 1`, and its width
    likewise. With `groups`, the channels of `x` and of `y` are each cut into that many runs, and
    each run of `y` reads only its own run of `x`.

    GE takes the order of the axes from each tensor's format, which an array does not carry.
    **With no format given, `x` and `y` are in `data_format`, and `filter` is HWCN beside NHWC
    and NCHW beside NCHW.** For another filter, say so: `formats={"filter": "HWCN"}`. In a
    filter's format, N counts the output channels and C the input channels of one group.

    float16 and bfloat16 are summed in float32 and rounded once; some chips multiply float32 at
    lower precision than this reference does. int8 gives exact int32, with `offset_x` subtracted
    from `x` before it is padded. There is no SAME mode: `pads` is always explicit.
  inputs:
    filter: The weights, as `[KH, KW, C / groups, O]` in HWCN; NCHW and NHWC are covered too.
    bias: One value for each output channel, `[O]`.
  outputs:
    y: The result, in `data_format`; int32 for int8 operands, and otherwise in their dtype.
  attrs:
    groups: How many independent runs the channels form.
    data_format: >-
      The order of the axes of `x` and `y`, NHWC or NCHW. GE itself reads the format of `x` instead.
  constraints:
    x-rank(x, filter): "`x` and `filter` have rank 4; `x` has a channel, and `filter` is not empty."
    x-value(x, y, data_format): A format given for `x` or `y` agrees with `data_format`.
    strides-range(strides, dilations, pads): >-
      `strides` and `dilations` hold four positive numbers, with 1 for N and C; `pads` holds four,
      none negative.
    groups-value(groups, x, filter): >-
      `groups` divides `O`, and `x` has `groups` times the input channels of `filter`.
    groups-value-2(groups, x, filter): The dilated filter fits in the padded image.
    bias-dtype(bias, y): >-
      `bias` has shape `[O]`. Its dtype is that of `y`, or float32 beside any floating-point
      operands.
    offset-x-range(offset_x): "`offset_x` lies in [-128, 127]."
  auxiliary: [offset_w]
  same_dtype: [[x, filter]]
  unsupported:
    - fields: [offset_w]
      what: "`offset_w`"
      why: GE reserves it, and gives it no meaning.
    - fields: [offset_x, x]
      what: A nonzero `offset_x` unless `x` is int8
      why: Only a quantised tensor has a zero point.
    - what: Blocked formats, such as NC1HWC0 and FRACTAL_Z
      why: They hide the true channel counts; convert with TransData first.
  rounding: once
  tensorflow: Conv2D
  related: [DepthwiseConv2D, MatMul, BatchNorm, MaxPool, TransData]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, int8]
    tolerance:
      float16 bfloat16 float32: {relative: 2, absolute: 64}
    note: Conv2D in NHWC and float64 on the padded image, once for each group, plus the bias; rounded once.
    differences:
      large_filter: >-
        A filter longer than the padded image is refused, as GE refuses it. TensorFlow returns an
        empty result when the excess is small.
  cases:
    - title: A 2 x 2 filter over a 3 x 3 image
      steps:
        - op: Conv2D
          inputs:
            x: float32 [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]]
            filter: float32 [[[[1, 0], [0, 10]]]]
            bias: float32 [0.5]
          attrs: {strides: [1, 1, 1, 1], pads: [0, 0, 0, 0], data_format: NCHW}
          expect:
            y: float32 [[[[51.5, 62.5], [84.5, 95.5]]]]
    - title: An HWCN filter beside an NCHW image
      steps:
        - op: Conv2D
          inputs:
            x: float16 [[[[1, 2, 3]]]]
            filter: float16 [[[[1]], [[10]]]]
          attrs: {strides: [1, 1, 1, 2], pads: [0, 0, 1, 0], data_format: NCHW}
          formats: {filter: HWCN}
          expect:
            y: float16 [[[[10, 32]]]]
    - title: Two groups
      description: The first output reads channels 0 and 1, and the second reads 2 and 3.
      steps:
        - op: Conv2D
          inputs:
            x: float32 [[[[1, 2, 3, 4]]]]
            filter: float32 [[[[1, 10], [1, 10]]]]
          attrs: {strides: [1, 1, 1, 1], pads: [0, 0, 0, 0], groups: 2}
          expect:
            y: float32 [[[[3, 70]]]]
    - title: int8 padding stands for the zero point
      steps:
        - op: Conv2D
          inputs:
            x: int8 [[[[100]]]]
            filter: int8 [[[[2]]]]
          attrs: {strides: [1, 1, 1, 1], pads: [0, 0, 1, 0], offset_x: -128}
          expect:
            y: int32 [[[[0], [456]]]]
    - title: A format that contradicts data_format
      steps:
        - op: Conv2D
          inputs:
            x: float32 [[[[1]]]]
            filter: float32 [[[[1]]]]
          attrs: {strides: [1, 1, 1, 1], pads: [0, 0, 0, 0]}
          formats: {x: NCHW}
          raises: x is in format NCHW, but data_format is NHWC

DepthwiseConv2D:
  summary: Convolves each channel of an image with filters of its own.
  description: |
    Each of the `C` channels has `K` filters, and filter `k` of channel `c` gives output channel
    `c * K + k`. No sum runs across channels: this is Conv2D with `groups` = `C`, and it has the
    same windows, padding and output size.

    **With no format given, `x` and `y` are in `data_format`, and `filter` is HWCN beside either:**
    `[KH, KW, C, K]`, or the same values as `[KH, KW, 1, C * K]`. For PyTorch's
    `[C * K, 1, KH, KW]`, pass `formats={"filter": "NCHW"}`.

    float16 is summed in float32 and rounded once. int8 gives exact int32, with `offset_x`
    subtracted from `x` before it is padded.
  inputs:
    filter: The weights, `[KH, KW, C, K]`.
    bias: One value for each output channel, `[C * K]`.
  outputs:
    y: The result, with `C * K` channels; int32 for int8 operands, and otherwise in their dtype.
  attrs:
    data_format: The order of the axes of `x` and `y`, NHWC or NCHW.
  constraints:
    x-rank(x, filter): "`x` and `filter` have rank 4; `x` has a channel, and `filter` is not empty."
    x-value(x, y, data_format): A format given for `x` or `y` agrees with `data_format`.
    strides-range(strides, dilations, pads): >-
      `strides` and `dilations` hold four positive numbers, with 1 for N and C; `pads` holds four,
      none negative.
    filter-value(filter, x): >-
      The C axis of `filter` matches that of `x`, or is 1 while its N axis is a multiple of the
      channels.
    filter-value-2(filter, x): The dilated filter fits in the padded image.
    bias-dtype(bias, y): >-
      `bias` has shape `[C * K]`. Its dtype is that of `y`, or float32 beside float16 operands.
    offset-x-range(offset_x): "`offset_x` lies in [-128, 127]."
  auxiliary: [offset_w]
  same_dtype: [[x, filter]]
  unsupported:
    - fields: [offset_w]
      what: "`offset_w`"
      why: GE gives it no meaning.
    - fields: [offset_x, x]
      what: A nonzero `offset_x` unless `x` is int8
      why: Only a quantised tensor has a zero point.
    - what: An NCHW or NHWC filter whose N and C both exceed 1
      why: GE merges the two axes in storage order, which does not pair each filter with the channel that its C names.
  rounding: once
  tensorflow: DepthwiseConv2dNative
  related: [Conv2D, AvgPool]
  checked:
    against: tensorflow
    dtypes: [float16, int8]
    tolerance:
      float16: {relative: 1, absolute: 0.01}
    note: tf.nn.depthwise_conv2d in NHWC and float64 on the padded image, at stride 1 and then thinned out, plus the bias; rounded once.
    differences:
      large_filter: >-
        A filter longer than the padded image is refused, as for Conv2D. TensorFlow returns an
        empty result when the excess is small.
  cases:
    - title: A sum for one channel, a difference for the other
      steps:
        - op: DepthwiseConv2D
          inputs:
            x: float16 [[[[1, 10], [2, 30], [3, 70]]]]
            filter: float16 [[[[1], [-1]], [[1], [1]]]]
          attrs: {strides: [1, 1, 1, 1], pads: [0, 0, 0, 0]}
          expect:
            y: float16 [[[[3, 20], [5, 40]]]]
    - title: Two filters for each channel
      steps:
        - op: DepthwiseConv2D
          inputs:
            x: int8 [[[[1, 100]]]]
            filter: int8 [[[[1, 2], [3, 4]]]]
          attrs: {strides: [1, 1, 1, 1], pads: [0, 0, 0, 0]}
          expect:
            y: int32 [[[[1, 2, 300, 400]]]]
    - title: The filter must cover every channel
      steps:
        - op: DepthwiseConv2D
          inputs:
            x: float16 [[[[1, 2, 3]]]]
            filter: float16 [[[[1], [1]]]]
          attrs: {strides: [1, 1, 1, 1], pads: [0, 0, 0, 0]}
          raises: must have C = 3
