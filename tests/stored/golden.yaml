version: 1
steps:
  - op: IdentityN
    inputs:
      x:
        - {generate: normal, dtype: float32, shape: [2, 3], seed: 7}
        - {generate: uniform, dtype: float16, shape: [4]}
        - {generate: integers, dtype: int64, shape: [4], low: -5, high: 5}
        - {generate: special, dtype: float32, shape: [16]}
