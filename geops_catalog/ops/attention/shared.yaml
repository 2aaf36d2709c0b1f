inputs:
  query: The queries, in `input_layout`.
attrs:
  scale_value: The factor of the dot products. Models use `1 / sqrt(D)`, which is not the default.
  inner_precise: Trades a device's accuracy for speed. It has no effect on the reference.
  sparse_mode: Which keys each query sees, and which kind of `atten_mask` is given.
