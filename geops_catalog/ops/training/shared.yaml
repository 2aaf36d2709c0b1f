inputs:
  var: The variable before the step.
  grad: The gradient, with the shape of `var`.
  delta: The gradient, with the shape of `var`.
  lr: The learning rate, a scalar.
  alpha: The learning rate, a scalar.
  momentum: The momentum factor, a scalar.
  accum: The sum of the squares of past gradients, with the shape of `var`.
  epsilon: A small scalar that keeps the divisor away from zero.
  indices: The distinct rows of `var` to update, as a vector.
outputs:
  var: The variable after the step, with the shape of the input.
  accum: The new `accum`, with the shape of `var`.
attrs:
  use_locking: Whether the device locks the variable during the update.
  use_nesterov: Whether to use Nesterov momentum.
