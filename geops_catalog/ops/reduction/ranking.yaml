shared:
  inputs:
    x: The values to search.
    dimension: The axis to search along; a negative one counts from the back.
  attrs:
    dtype: The dtype of `y`.

ArgMaxV2:
  summary: Finds the position of the largest element along an axis.
  description: |
    Gives the index along `dimension` at which `x` is largest. That axis is dropped from the
    result. Of equal elements, the first wins.

    NaN beats every number, so the first NaN is reported, as in PyTorch and NumPy. TensorFlow
    skips NaN.
  outputs:
    y: The index of each largest element.
  constraints:
    dimension-rank(dimension): "`dimension` holds one value, in `[-rank, rank)`."
    x-value(x): "`x` is not empty along that axis."
  auxiliary: [dimension, y]
  same_dtype: [[y, attr.dtype]]
  unsupported:
    - fields: [x]
      dtypes: [complex64, complex128]
      why: complex numbers have no order
  rounding: exact
  tensorflow: ArgMax
  related: [ArgMin, ArgMaxWithValue, ReduceMax, TopKV2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64]
    differences:
      nan: >-
        The first NaN wins, as in the results that CANN tests its kernel against. TensorFlow skips
        NaN.
      infinity: >-
        TensorFlow starts its search from the lowest finite value, so it answers 0 when nothing
        beats that value, even if an infinity stands there.
      vector_dimension: >-
        `dimension` may be a one-element vector, which GE reads as a scalar. TensorFlow refuses
        it.
  cases:
    - title: Best column of each row
      steps:
        - op: ArgMaxV2
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
            dimension: int32 1
          expect:
            y: int64 [1, 0]
    - title: The first of a tie wins
      steps:
        - op: ArgMaxV2
          inputs:
            x: int32 [2, 9, 9]
            dimension: int32 0
          attrs: {dtype: int32}
          expect:
            y: int32 1
    - title: NaN wins
      steps:
        - op: ArgMaxV2
          inputs:
            x: float32 [1, nan, inf]
            dimension: int32 0
          expect:
            y: int64 1
    - title: An empty axis is refused
      steps:
        - op: ArgMaxV2
          inputs:
            x: float32 []
            dimension: int32 0
          raises: x must not be empty along axis 0

ArgMin:
  summary: Finds the position of the smallest element along an axis.
  description: |
    Gives the index along `dimension` at which `x` is smallest. That axis is dropped from the
    result. Of equal elements, the first wins.

    NaN beats every number, so the first NaN is reported, as in PyTorch and NumPy. TensorFlow
    skips NaN.
  outputs:
    y: The index of each smallest element.
  constraints:
    dimension-rank(dimension): "`dimension` holds one value, in `[-rank, rank)`."
    x-value(x): "`x` is not empty along that axis."
  auxiliary: [dimension, y]
  same_dtype: [[y, attr.dtype]]
  unsupported:
    - fields: [x]
      dtypes: [complex64, complex128]
      why: complex numbers have no order
  rounding: exact
  tensorflow: ArgMin
  related: [ArgMaxV2, ReduceMin, TopKV2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64]
    differences:
      nan: >-
        The first NaN wins, as in the results that CANN tests its kernel against. TensorFlow skips
        NaN.
      infinity: >-
        TensorFlow starts its search from the highest finite value, so it answers 0 when nothing
        beats that value, even if an infinity stands there.
      vector_dimension: >-
        `dimension` may be a one-element vector, which GE reads as a scalar. TensorFlow refuses
        it.
  cases:
    - title: Smallest column of each row
      steps:
        - op: ArgMin
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
            dimension: int32 1
          expect:
            y: int64 [0, 2]
    - title: The first of a tie wins
      steps:
        - op: ArgMin
          inputs:
            x: int32 [9, 2, 2]
            dimension: int32 -1
          attrs: {dtype: int32}
          expect:
            y: int32 1
    - title: An empty axis is refused
      steps:
        - op: ArgMin
          inputs:
            x: float32 []
            dimension: int32 0
          raises: x must not be empty along axis 0

ArgMaxWithValue:
  summary: Finds the largest element along an axis, and its position.
  description: |
    Gives both the maximum of `x` along `dimension` and the index at which it stands. Of equal
    elements the first wins, and NaN beats every number.

    The index comes first, the opposite of `torch.max`. It is int32, the dtype that GE infers. A
    scalar `x` counts as one element.
  outputs:
    indice: The index of each maximum.
    values: The maxima.
  attrs:
    dimension: The axis to search along; a negative one counts from the back.
    keep_dims: Whether that axis stays, with size 1.
  constraints:
    dimension-rank(dimension): "`dimension` lies in `[-rank, rank)`."
    x-value(x): "`x` is not empty along that axis."
  auxiliary: [indice]
  same_dtype: [[x, values]]
  unsupported:
    - fields: [indice]
      what: "`indice` as int64"
      why: no attribute asks for it, so the kernel always gives int32
  rounding: exact
  tensorflow: null
  related: [ArgMaxV2, ReduceMax, TopKV2]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32, int32, int64]
    note: "`torch.max`, with its indices as int32."
  cases:
    - title: Maximum of each row
      steps:
        - op: ArgMaxWithValue
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
          attrs: {dimension: 1}
          expect:
            indice: int32 [1, 0]
            values: float32 [7, 6]
    - title: The axis can stay
      steps:
        - op: ArgMaxWithValue
          inputs:
            x: int32 [[2, 9, 9]]
          attrs: {dimension: -1, keep_dims: true}
          expect:
            indice: int32 [[1]]
            values: int32 [[9]]
    - title: An axis past the rank is refused
      steps:
        - op: ArgMaxWithValue
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
          attrs: {dimension: 2}
          raises: dimension must lie in [-2, 2)

TopKV2:
  summary: Picks the k largest or smallest elements along an axis.
  description: |
    Returns the `k` largest elements along axis `dim` in descending order, with their indices.
    With `largest` false it returns the `k` smallest in ascending order.

    Of equal elements, the one with the lower index comes first. NaN ranks above every number, as
    in PyTorch. The result is sorted even when `sorted` is false; a device may then give the same
    elements in any order.

    TensorFlow's op has neither `dim` nor `largest`.
  inputs:
    x: The values to choose from.
    k: How many elements to keep.
  outputs:
    values: The chosen elements; axis `dim` has size `k`.
    indices: The index of each chosen element along `dim`.
  attrs:
    sorted: Whether the result must be in order.
    dim: The axis to choose along; a negative one counts from the back.
    largest: Whether to keep the largest elements or the smallest.
  constraints:
    x-rank(x, dim): "`x` has rank 1 or more, and `dim` lies in `[-rank, rank)`."
    k-rank(k, dim): "`k` is a scalar between 0 and the size of axis `dim`."
  auxiliary: [k, indices]
  same_dtype: [[x, values]]
  rounding: exact
  tensorflow: TopKV2
  related: [Sort, ArgMaxV2, GatherElements]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64]
    note: >-
      TensorFlow gets `dim` moved last, and for `largest` false the order of the values inverted.
      It always sorts.
    differences:
      nan: >-
        NaN ranks above every number. In TensorFlow its place depends on `k` and on where it
        stood.
  cases:
    - title: Two best of each row
      steps:
        - op: TopKV2
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
            k: int32 2
          expect:
            values: float32 [[7, 3], [6, 5]]
            indices: int32 [[1, 2], [0, 1]]
    - title: Smallest of each column
      steps:
        - op: TopKV2
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
            k: int32 1
          attrs: {dim: 0, largest: false}
          expect:
            values: float32 [[1, 5, 3]]
            indices: int32 [[0, 1, 0]]
    - title: Ties go to the lower index
      steps:
        - op: TopKV2
          inputs:
            x: int32 [5, 8, 5, 5]
            k: int32 3
          expect:
            values: int32 [8, 5, 5]
            indices: int32 [1, 0, 2]
    - title: NaN ranks highest
      steps:
        - op: TopKV2
          inputs:
            x: float32 [1, nan, inf]
            k: int32 2
          expect:
            values: float32 [nan, inf]
            indices: int32 [1, 2]
    - title: k cannot pass the size of the axis
      steps:
        - op: TopKV2
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
            k: int32 4
          raises: k must lie in [0, 3]

Sort:
  summary: Sorts along an axis, and tells where each element came from.
  description: |
    Puts the elements along `axis` in ascending order, or descending with `descending`. For a
    vector, `y1[i] = x[y2[i]]`.

    NaN ranks above every number, and `-0.0` equals `0.0`. This kernel is always stable: equal
    elements keep their order in either direction. With `stable` false a device may order ties
    differently, so compare `y2` only where the values are distinct.
  inputs:
    x: The values to sort.
  outputs:
    y1: The sorted values.
    y2: The index along `axis` that each sorted value had in `x`.
  attrs:
    axis: The axis to sort along; a negative one counts from the back.
    descending: Whether the largest element comes first.
    stable: Whether equal elements must keep their order.
  constraints:
    axis-rank(axis): "`axis` lies in `[-rank, rank)`; a scalar counts as a vector."
  auxiliary: [y2]
  same_dtype: [[x, y1]]
  rounding: exact
  tensorflow: null
  related: [TopKV2, GatherElements, Unique]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32, int8, int16, int32, int64, uint8]
    note: "`torch.sort`, always stable, with its indices as int32."
  cases:
    - title: Sort each row
      steps:
        - op: Sort
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
          expect:
            y1: float32 [[1, 3, 7], [4, 5, 6]]
            y2: int32 [[0, 2, 1], [2, 1, 0]]
    - title: Descending, with a tie and NaN
      steps:
        - op: Sort
          inputs:
            x: float32 [2, nan, 5, 2]
          attrs: {descending: true, stable: true}
          expect:
            y1: float32 [nan, 5, 2, 2]
            y2: int32 [1, 2, 0, 3]
    - title: An axis past the rank is refused
      steps:
        - op: Sort
          inputs:
            x: float32 [[1, 7, 3], [6, 5, 4]]
          attrs: {axis: 2}
          raises: axis must lie in [-2, 2)
