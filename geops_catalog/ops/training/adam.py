"""Adam and its variants."""

import numpy as np

from ...runtime import OpError, Tensor
from .adaptive import moving_average
from .steps import Results, optimizer

_STATE = ("var", "m", "v")


@optimizer("ApplyAdam", "ApplyAdamD", updates=_STATE)
def adam(
    var: Tensor,
    m: Tensor,
    v: Tensor,
    beta1_power: Tensor,
    beta2_power: Tensor,
    lr: Tensor,
    beta1: Tensor,
    beta2: Tensor,
    epsilon: Tensor,
    grad: Tensor,
    *,
    use_nesterov: bool,
) -> Results:
    m, v = moving_average(m, grad, beta1), moving_average(v, grad**2, beta2)
    direction = moving_average(m, grad, beta1) if use_nesterov else m
    rate = lr * np.sqrt(1 - beta2_power) / (1 - beta1_power)
    return var - rate * direction / (np.sqrt(v) + epsilon), m, v


@optimizer("ApplyAdamW", updates=_STATE, reads=("grad", "max_grad_norm"))
def adam_w(
    var: Tensor,
    m: Tensor,
    v: Tensor,
    beta1_power: Tensor,
    beta2_power: Tensor,
    lr: Tensor,
    weight_decay: Tensor,
    beta1: Tensor,
    beta2: Tensor,
    epsilon: Tensor,
    grad: Tensor,
    max_grad_norm: Tensor | None = None,
    *,
    amsgrad: bool,
    maximize: bool,
) -> Results:
    m, v = moving_average(m, -grad if maximize else grad, beta1), moving_average(v, grad**2, beta2)
    second = v
    if amsgrad:
        if max_grad_norm is None:
            raise OpError.at("max_grad_norm", "must be given when amsgrad is true")
        second = np.maximum(max_grad_norm, v)
    m_hat, v_hat = m / (1 - beta1_power * beta1), second / (1 - beta2_power * beta2)
    return var * (1 - lr * weight_decay) - lr * m_hat / (np.sqrt(v_hat) + epsilon), m, v


@optimizer("ApplyAdaMax", updates=_STATE)
def ada_max(
    var: Tensor,
    m: Tensor,
    v: Tensor,
    beta1_power: Tensor,
    lr: Tensor,
    beta1: Tensor,
    beta2: Tensor,
    epsilon: Tensor,
    grad: Tensor,
) -> Results:
    m, v = moving_average(m, grad, beta1), np.maximum(beta2 * v, np.abs(grad))
    return var - lr / (1 - beta1_power) * m / (v + epsilon), m, v
