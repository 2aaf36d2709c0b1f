"""The copy that sends a tensor to another buffer."""

from ...runtime import Tensor, kernel


@kernel("TensorRedirect")
def tensor_redirect(x: Tensor) -> Tensor:
    return x
