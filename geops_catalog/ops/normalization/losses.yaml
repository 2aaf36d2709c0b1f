SoftmaxCrossEntropyWithLogits:
  summary: Gives the cross-entropy loss of each row of scores, and its gradient.
  description: |
    With `p = softmax(features)` along each row, `loss[b] = -sum over c of labels[b, c] * log(p[b, c])`
    and `backprop = p - labels`. The row's maximum is subtracted first, so large scores do not
    overflow.

    `labels` holds probabilities, not class numbers. Nothing checks that a row sums to 1, and
    `backprop` is the gradient of `loss` only if it does. A score of `-inf` beside a label of 0
    makes the loss NaN, as in TensorFlow: mask with a large finite number. The reference computes
    in float64 and rounds each output once.
  inputs:
    features: The unnormalised scores, `[batch, classes]`.
    labels: The true distribution of each row, such as a one-hot vector.
  outputs:
    loss: The loss of each row, `[batch]`.
    backprop: The gradient of the loss with respect to `features`, `[batch, classes]`.
  constraints:
    features-broadcast(features, labels): "`features` and `labels` broadcast to a matrix."
  same_dtype: [[features, labels, loss, backprop]]
  unsupported:
    - what: Inputs of rank 4
      why: CANN 8.1 accepts them for some dtypes, without declaring which axis holds the classes.
  rounding: once
  tensorflow: SoftmaxCrossEntropyWithLogits
  related: [SoftmaxV2, LogSoftmaxV2, OneHot]
  checked:
    against: tensorflow
    dtypes: [float16, float32, float64]
    tolerance:
      float16 float32 float64: {relative: 4, absolute: 8}
    note: In float64, rounded once.
  cases:
    - title: An even guess and a good one
      description: The losses are ln 2 and ln(1 + 1 / e²).
      steps:
        - op: SoftmaxCrossEntropyWithLogits
          inputs:
            features: float32 [[0, 0], [0, 2]]
            labels: float32 [[1, 0], [0, 1]]
          expect:
            loss: float32 [0.693147, 0.126928]
            backprop: float32 [[-0.5, 0.5], [0.119203, -0.119203]]
          tolerance: 0.000001
    - title: Large scores do not overflow
      steps:
        - op: SoftmaxCrossEntropyWithLogits
          inputs:
            features: float16 [[1000, 0]]
            labels: float16 [[0, 1]]
          expect:
            loss: float16 [1000]
            backprop: float16 [[1, -1]]
    - title: A single row still needs its batch axis
      steps:
        - op: SoftmaxCrossEntropyWithLogits
          inputs:
            features: float32 [0, 2]
            labels: float32 [0, 1]
          raises: must broadcast to a matrix
