"""Losses over normalised scores."""

import numpy as np

from ...kernels.checks import broadcast_shape, shape_of
from ...runtime import OpError, Tensor, Unsupported, kernel, reserve, round_to


@kernel("SoftmaxCrossEntropyWithLogits", outputs=("loss", "backprop"))
def softmax_cross_entropy_with_logits(features: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    shape = broadcast_shape(np.dtype(np.float64), features=features, labels=labels)
    if len(shape) != 2:
        refusal = Unsupported if len(shape) == 4 else OpError
        raise refusal(
            f"features and labels must broadcast to a matrix [batch, classes], "
            f"got shapes {shape_of(features)} and {shape_of(labels)}"
        )
    if 0 in shape:
        loss = np.zeros(reserve(shape[:1], features.dtype), features.dtype)
        return loss, np.empty(shape, features.dtype)
    logits, weights = (np.broadcast_to(x.astype(np.float64), shape) for x in (features, labels))
    shifted = logits - logits.max(1, keepdims=True)
    powers = np.exp(shifted)
    total = powers.sum(1, keepdims=True)
    loss = (weights * (np.log(total) - shifted)).sum(1)
    return round_to(loss, features.dtype), round_to(powers / total - weights, features.dtype)
