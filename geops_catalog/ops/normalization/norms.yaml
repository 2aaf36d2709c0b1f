shared:
  inputs:
    x: The values to normalise.
    gamma: The scale; its shape picks the axes to normalise over.
  outputs:
    y: The normalised values, in the shape of `x`.
  attrs:
    epsilon: Added under the square root, so that a row of zeros stays finite.

RmsNorm:
  summary: Divides x by its root mean square over the last axes, then scales it.
  description: |
    `rstd = 1 / sqrt(mean(x * x) + epsilon)` and `y = x * rstd * gamma`. The mean runs over as
    many trailing axes as `gamma` has. Unlike LayerNorm, it subtracts no mean and adds no shift.

    The reference computes in float64 and rounds each output once. CANN 8.1's kernels round
    `x * rstd` to a 16-bit dtype before they apply `gamma`, so their last bit can differ.
    `rstd` is float32 whatever `x` is, and `gamma` may be float32 beside a 16-bit `x`.
  outputs:
    rstd: The reciprocal root mean square, with the normalised axes kept at size 1.
  constraints:
    gamma-rank(gamma, x): "`gamma` has rank 1 or more, and the shape of the last axes of `x`."
  auxiliary: [rstd]
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: null
  related: [AddRmsNorm, LayerNorm]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1}
    note: torch.nn.functional.rms_norm in float64, rounded once; `rstd` from its formula.
  cases:
    - title: Each row by its own size
      description: The rows have a root mean square of 5 and of 2.
      steps:
        - op: RmsNorm
          inputs:
            x: float32 [[1, 7], [2, -2]]
            gamma: float32 [1, 10]
          expect:
            y: float32 [[0.2, 14], [1, -10]]
            rstd: float32 [[0.2], [0.5]]
          tolerance: 0.00001
    - title: Squares that would overflow float16
      steps:
        - op: RmsNorm
          inputs:
            x: float16 [1024, -1024]
            gamma: float16 [1, 1]
          expect:
            y: float16 [1, -1]
            rstd: float32 [0.0009765625]
    - title: A row of zeros
      steps:
        - op: RmsNorm
          inputs:
            x: float32 [[0, 0]]
            gamma: float32 [1, 1]
          expect:
            y: float32 [[0, 0]]
            rstd: float32 [[1000]]
    - title: gamma does not broadcast
      steps:
        - op: RmsNorm
          inputs:
            x: float32 [[1, 2]]
            gamma: float32 [1]
          raises: gamma must have the shape of the last axes

AddRmsNorm:
  summary: Adds a residual, then applies RmsNorm to the sum.
  description: |
    `x = x1 + x2`, then `rstd = 1 / sqrt(mean(x * x) + epsilon)` and `y = x * rstd * gamma`, with
    the mean over as many trailing axes as `gamma` has. The sum is an output too, because a
    transformer needs it as the next residual.

    The sum is rounded to the dtype of the inputs before it is normalised, so the outputs are
    exactly those of Add followed by RmsNorm. Some Ascend kernels normalise the unrounded sum,
    which moves `y` and `rstd` by about one unit in the last place of that dtype.
  inputs:
    x1: One addend, such as a layer's output.
    x2: The other addend, such as the residual.
  outputs:
    y: The normalised sum.
    rstd: The reciprocal root mean square of the sum, with the normalised axes kept at size 1.
    x: The sum itself.
  constraints:
    x1-shape(x1, x2): "`x1` and `x2` have the same shape."
    gamma-rank(gamma): "`gamma` has rank 1 or more, and the shape of their last axes."
  auxiliary: [rstd]
  same_dtype: [[x1, x2, y, x]]
  tensorflow: null
  related: [RmsNorm, Add]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1}
    note: The sum rounded to its dtype, then as for RmsNorm.
  cases:
    - title: A residual and a norm
      steps:
        - op: AddRmsNorm
          inputs:
            x1: float32 [[0, 3]]
            x2: float32 [[1, 4]]
            gamma: float32 [1, 10]
          expect:
            y: float32 [[0.2, 14]]
            rstd: float32 [[0.2]]
            x: float32 [[1, 7]]
          tolerance: 0.00001
    - title: The rounded sum is what is normalised
      description: 2048 + 1 rounds to 2048 in float16, and `rstd` is 1 / 2048.
      steps:
        - op: AddRmsNorm
          inputs:
            x1: float16 [2048]
            x2: float16 [1]
            gamma: float16 [1]
          expect:
            y: float16 [1]
            rstd: float32 [0.00048828125]
            x: float16 [2048]
    - title: The addends do not broadcast
      steps:
        - op: AddRmsNorm
          inputs:
            x1: float32 [[1, 2], [3, 4]]
            x2: float32 [1, 2]
            gamma: float32 [1, 1]
          raises: x2 must have shape [2, 2]

LayerNorm:
  summary: Gives x zero mean and unit variance over its last axes, then scales and shifts it.
  description: |
    `y = (x - mean) / sqrt(variance + epsilon) * gamma + beta`, with the mean and the variance
    taken over the axes from `begin_norm_axis` on. The variance divides by `n`, not `n - 1`.

    The defaults are not PyTorch's. Both axes start at 0, which normalises the whole tensor as
    one, batch included: set both to -1 for the usual layer norm. `epsilon` is a hundredth of
    PyTorch's 1e-5. The third output is the variance, where PyTorch and ONNX give the reciprocal
    of the standard deviation.

    `gamma` and `beta` may be float32 beside a 16-bit `x`, and the statistics take their dtype. The
    reference computes in float64 and rounds each output once.
  inputs:
    gamma: The scale.
    beta: The shift.
  outputs:
    mean: The mean, with the normalised axes kept at size 1.
    variance: The variance, without `epsilon`, in the shape of `mean`.
  attrs:
    begin_norm_axis: The first axis to normalise over; a negative one counts from the back.
    begin_params_axis: The first axis of `x` that `gamma` and `beta` span; it may be negative too.
    epsilon: Added to the variance under the square root.
  constraints:
    x-rank(x): "`x` has rank 1 or more, and both axes lie in [-rank, rank)."
    gamma-broadcast(gamma, x, begin_params_axis): >-
      `gamma` has the shape of `x` from `begin_params_axis` on, or has the rank of `x` and
      broadcasts to it.
    beta-shape(beta, gamma): "`beta` has the shape of `gamma`."
  same_dtype: [[x, y], [gamma, beta, mean, variance]]
  rounding: once
  tensorflow: null
  related: [RmsNorm, GroupNorm, BatchNorm]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32]
    tolerance:
      float16 bfloat16 float32: {relative: 1, absolute: 0.001}
    note: torch.nn.functional.layer_norm and the mean and variance of the same axes, in float64, rounded once.
  cases:
    - title: Over the last axis
      steps:
        - op: LayerNorm
          inputs:
            x: float32 [[1, 3], [10, 2]]
            gamma: float32 [1, 2]
            beta: float32 [0, 10]
          attrs: {begin_norm_axis: -1, begin_params_axis: -1}
          expect:
            y: float32 [[-1, 12], [1, 8]]
            mean: float32 [[2], [6]]
            variance: float32 [[1], [16]]
          tolerance: 0.00001
    - title: By default the batch is normalised too
      steps:
        - op: LayerNorm
          inputs:
            x: float32 [[0, 0], [4, 4]]
            gamma: float32 [[1, 1], [1, 1]]
            beta: float32 [[0, 0], [0, 0]]
          expect:
            y: float32 [[-1, -1], [1, 1]]
            mean: float32 [[2]]
            variance: float32 [[4]]
          tolerance: 0.00001
    - title: A vector gamma needs begin_params_axis
      steps:
        - op: LayerNorm
          inputs:
            x: float32 [[1, 3], [10, 2]]
            gamma: float32 [1, 1]
            beta: float32 [0, 0]
          raises: gamma must have shape [2, 2]

GroupNorm:
  summary: Normalises each sample over groups of its channels, then scales and shifts each channel.
  description: |
    Splits the `C` channels of `x`, `[N, C, ...]`, into `num_groups` runs of equal length. Within
    each sample and group, `y = (x - mean) / sqrt(variance + eps) * gamma[c] + beta[c]`. The
    variance divides by `n`, not `n - 1`.

    The channels are always axis 1, even though `data_format` defaults to NHWC: Ascend's kernels
    do not read that attribute. `eps` is ten times PyTorch's default. The statistics are vectors,
    as this release declares; later ones give the same values as `[N, num_groups]`. The reference
    computes in float64 and rounds each output once.
  inputs:
    x: The values to normalise, `[N, C, ...]`.
    gamma: The scale of each channel, `[C]`.
    beta: The shift of each channel, `[C]`.
  outputs:
    mean: The mean of each group, sample after sample, `[N * num_groups]`.
    variance: The variance of each group, without `eps`, in the shape of `mean`.
  attrs:
    num_groups: How many groups the channels form.
    data_format: Has no effect.
    eps: Added to the variance under the square root.
    is_training: >-
      Has no effect here; CANN 8.1 leaves `mean` and `variance` unwritten when it is false.
  constraints:
    x-rank(x, y): "`x` has rank 2 or more; a format given for `x` or `y` is NCHW or ND."
    gamma-shape(gamma, beta): "`gamma` and `beta` have shape `[C]`."
    num-groups-range(num_groups): "`num_groups` lies in [1, C] and divides `C`."
  same_dtype: [[x, gamma, beta, y, mean, variance]]
  rounding: once
  tensorflow: null
  related: [LayerNorm, BatchNorm]
  checked:
    against: pytorch
    dtypes: [float16, float32]
    tolerance:
      float16 float32: {relative: 1, absolute: 0.001}
    note: torch.group_norm and the mean and variance of the same axes, in float64, rounded once.
  cases:
    - title: Four channels in two groups
      steps:
        - op: GroupNorm
          inputs:
            x: float32 [[[1], [3], [10], [2]]]
            gamma: float32 [1, 1, 1, 2]
            beta: float32 [0, 0, 0, 10]
          attrs: {num_groups: 2}
          expect:
            y: float32 [[[-0.99995], [0.99995], [0.999997], [8.000006]]]
            mean: float32 [2, 6]
            variance: float32 [1, 16]
          tolerance: 0.000001
    - title: A constant group gives beta
      steps:
        - op: GroupNorm
          inputs:
            x: float16 [[5, 5], [-3, -3]]
            gamma: float16 [2, 2]
            beta: float16 [1, 7]
          attrs: {num_groups: 1}
          expect:
            y: float16 [[1, 7], [1, 7]]
            mean: float16 [5, -3]
            variance: float16 [0, 0]
    - title: The groups must be equal
      steps:
        - op: GroupNorm
          inputs:
            x: float32 [[1, 2, 3]]
            gamma: float32 [1, 1, 1]
            beta: float32 [0, 0, 0]
          attrs: {num_groups: 2}
          raises: num_groups must divide the 3 channels

BatchNorm:
  summary: Normalises each channel of a batch of images, then scales and shifts it.
  description: |
    `y = (x - m) / sqrt(v + epsilon) * scale + offset`, channel by channel. In inference, `m` and
    `v` are the inputs `mean` and `variance`, and the statistics outputs repeat them.

    Training is the default. There `m` and `v` are measured over the `n = N * H * W` values of
    the channel, and `v` divides by `n`, while the output `batch_variance` divides by `n - 1` (or
    is 0 for a single value). The inputs `mean` and `variance` then leave `y` alone. With an
    `exponential_avg_factor` `f` other than 1, `batch_mean` is `(1 - f) * mean + f * m`, and
    `batch_variance` is blended likewise.

    `epsilon` is ten times PyTorch's default. With no format given, `x` is in `data_format`. The
    reference computes in float64 and rounds each output once.
  inputs:
    x: The images, in `data_format`.
    scale: The scale of each channel, `[C]`.
    offset: The shift of each channel, `[C]`.
    mean: The running mean of each channel, `[C]`.
    variance: The running variance of each channel, `[C]`.
  outputs:
    y: The normalised images.
    batch_mean: The next running mean.
    batch_variance: The next running variance.
    reserve_space_1: The mean `m` that `y` was computed with.
    reserve_space_2: >-
      The variance `v`, as in CANN 8.1; some later kernels store `1 / sqrt(v + epsilon)` in
      training.
    reserve_space_3: A placeholder of one element, zero here and unspecified on a device.
  attrs:
    epsilon: Added to the variance under the square root.
    data_format: The order of the axes of `x` and `y`, NHWC or NCHW.
    is_training: Whether to measure the statistics from `x`.
    exponential_avg_factor: In training, this batch's share of the next running statistics.
  constraints:
    x-rank(x, y, data_format): >-
      `x` has rank 4; a format given for `x` or `y` agrees with `data_format`.
    scale-shape(scale, offset): "`scale` and `offset` have shape `[C]`."
    mean-shape(mean, variance, is_training, exponential_avg_factor): >-
      `mean` and `variance` are given, with shape `[C]`, unless `is_training` is true and
      `exponential_avg_factor` is 1.
  auxiliary: [reserve_space_3]
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: FusedBatchNormV3
  related: [LayerNorm, GroupNorm, Conv2D]
  checked:
    against: tensorflow
    dtypes: [float16, float32]
    tolerance:
      float16 float32: {relative: 8, absolute: 64}
    note: >-
      float16 in float32, rounded once. `reserve_space_3` is not compared, nor are the other two in
      inference, where TensorFlow leaves them unwritten.
  cases:
    - title: Inference
      steps:
        - op: BatchNorm
          inputs:
            x: float32 [[[[1, 10], [3, 20]]]]
            scale: float32 [1, 2]
            offset: float32 [0, 100]
            mean: float32 [1, 10]
            variance: float32 [4, 25]
          attrs: {is_training: false, epsilon: 0}
          expect:
            y: float32 [[[[0, 100], [1, 104]]]]
            batch_mean: float32 [1, 10]
            batch_variance: float32 [4, 25]
    - title: Training gives two variances
      description: "`y` uses the variance 1, with divisor 2; `batch_variance` is 2, with divisor 1."
      steps:
        - op: BatchNorm
          inputs:
            x: float32 [[[[1, 3]]]]
            scale: float32 [1]
            offset: float32 [0]
          attrs: {data_format: NCHW, epsilon: 0}
          expect:
            y: float32 [[[[-1, 1]]]]
            batch_mean: float32 [2]
            batch_variance: float32 [2]
            reserve_space_1: float32 [2]
            reserve_space_2: float32 [1]
            reserve_space_3: float32 [0]
    - title: Inference needs the running statistics
      steps:
        - op: BatchNorm
          inputs:
            x: float32 [[[[1]]]]
            scale: float32 [1]
            offset: float32 [0]
          attrs: {is_training: false}
          raises: mean must be given
