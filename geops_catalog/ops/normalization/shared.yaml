inputs:
  x: The values to normalise.
  x1: One addend, such as a layer's output.
  x2: The other addend, such as the residual.
  predict: The predicted values.
  label: The true values.
outputs:
  y: The normalised values, in the shape of `x`.
attrs:
  epsilon: Added to the variance under the square root.
  reduction: "`none` keeps each loss, `sum` adds them, and `mean` divides that sum by their number."
  log_target: Whether `target` holds the logarithms of probabilities.
  sigma: The size of error at which the loss turns from quadratic to linear.
