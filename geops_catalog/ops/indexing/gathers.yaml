shared:
  inputs:
    x: The tensor to read.
    indices: Which slices to take.
  outputs:
    y: The chosen slices.
  attrs:
    negative_index_support: Whether a negative index counts from the back of its axis.
    batch_dims: >-
      How many leading axes `x` and `indices` share as a batch; a negative number counts back from
      the rank of `indices`.
    is_preprocessed: A setting for the device's kernel.

Gather:
  summary: Picks slices of a tensor along its first axis.
  description: |
    `y[i..., j...] = x[indices[i...], j...]`, so `y.shape = indices.shape + x.shape[1:]`. This is
    an embedding lookup.

    With `batch_dims = b`, the first `b` axes of `x` and `indices` are a shared batch, and the
    indices address axis `b`. It is GatherV2 with `axis = b`.

    An index out of range is refused; on a device it may raise an error or read 0, depending on
    the build. Negative indices are out of range unless `negative_index_support` is set.
  attrs:
    validate_indices: Meant to switch the range check; GE does not act on it.
  constraints:
    batch-dims-rank(batch_dims, indices, x): >-
      `batch_dims` lies in `[-rank(indices), rank(indices)]`, and `x` and `indices` agree in their
      batch axes.
    x-value(x): "`x` has an axis after the batch axes."
    negative-index-support-shape(negative_index_support): >-
      Each index lies in `[0, size)` of its axis, or `[-size, size)` with `negative_index_support`.
      An empty result reads none.
  auxiliary: [indices]
  same_dtype: [[x, y]]
  unsupported:
    - fields: [is_preprocessed]
      what: "`is_preprocessed` set to true"
      why: GE does not define what it changes
  rounding: exact
  tensorflow: Gather
  related: [GatherV2, GatherNd, GatherElements]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, complex64, complex128]
    note: >-
      TensorFlow's GatherV2 along the first axis after the batch. With `negative_index_support`,
      TensorFlow gets the size of the axis added to negative indices.
  cases:
    - title: Look up rows
      steps:
        - op: Gather
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [2, 0, 2]
          expect:
            y: float32 [[5, 6], [1, 2], [5, 6]]
    - title: One element from each row
      steps:
        - op: Gather
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [1, 0, 1]
          attrs: {batch_dims: 1}
          expect:
            y: float32 [2, 3, 6]
    - title: Negative indices, when enabled
      steps:
        - op: Gather
          inputs:
            x: int32 [10, 20, 30]
            indices: int32 [-1]
          attrs: {negative_index_support: true}
          expect:
            y: int32 [30]
    - title: Negative indices are refused by default
      steps:
        - op: Gather
          inputs:
            x: int32 [10, 20, 30]
            indices: int32 [-1]
          raises: indices must lie in [0, 3)

GatherV2:
  summary: Picks slices of a tensor along any axis.
  description: |
    `y[p..., i..., q...] = x[p..., indices[i...], q...]`, where `p` covers the axes before `axis`.
    So `y.shape = x.shape[:axis] + indices.shape[batch_dims:] + x.shape[axis + 1:]`, and a scalar
    index drops the axis.

    The first `batch_dims` axes of `x` and `indices` are a shared batch: each item of it has its
    own indices.

    An index out of range is refused; on a device it may raise an error or read 0, depending on
    the build. Negative indices are out of range unless `negative_index_support` is set.
  inputs:
    axis: The axis that the indices address; a negative one counts from the back.
  constraints:
    axis-rank(axis): "`axis` is a scalar in `[-rank, rank)`, and does not name a batch axis."
    batch-dims-rank(batch_dims, indices, x): >-
      `batch_dims` lies in `[-rank(indices), rank(indices)]`, and `x` and `indices` agree in their
      batch axes.
    negative-index-support-shape(negative_index_support): >-
      Each index lies in `[0, size)` of its axis, or `[-size, size)` with `negative_index_support`.
      An empty result reads none.
  auxiliary: [indices, axis]
  same_dtype: [[x, y]]
  unsupported:
    - fields: [is_preprocessed]
      what: "`is_preprocessed` set to true"
      why: GE does not define what it changes
  rounding: exact
  tensorflow: GatherV2
  related: [Gather, GatherNd, GatherElements, StridedSlice]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, string, complex64, complex128]
    note: >-
      With `negative_index_support`, TensorFlow gets the size of the axis added to negative
      indices.
  cases:
    - title: Look up rows
      steps:
        - op: GatherV2
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [2, 0]
            axis: int32 0
          expect:
            y: float32 [[5, 6], [1, 2]]
    - title: A scalar index drops the axis
      steps:
        - op: GatherV2
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 1
            axis: int32 -1
          expect:
            y: float32 [2, 4, 6]
    - title: Each row has its own indices
      steps:
        - op: GatherV2
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [[1, 0], [0, 0], [-1, -1]]
            axis: int32 1
          attrs: {batch_dims: 1, negative_index_support: true}
          expect:
            y: float32 [[2, 1], [3, 3], [6, 6]]
    - title: An index out of range is refused
      steps:
        - op: GatherV2
          inputs:
            x: int32 [10, 20, 30]
            indices: int32 [3]
            axis: int32 0
          raises: indices must lie in [0, 3)

GatherNd:
  summary: Picks elements or slices of a tensor by their coordinates.
  description: |
    The last axis of `indices` holds tuples of `depth` coordinates, and `y[i...] =
    x[tuple(indices[i...])]`. A tuple as long as the rank of `x` picks an element, and a shorter
    one a slice: `y.shape = indices.shape[:-1] + x.shape[depth:]`.

    An index out of range is refused; on a device it may raise an error or read 0, depending on
    the build. Negative indices are out of range unless `negative_index_support` is set.
  inputs:
    indices: The coordinate tuples, along the last axis.
  outputs:
    y: The chosen elements or slices.
  constraints:
    x-rank(x, indices): >-
      `x` and `indices` have rank 1 or more, and `depth` is at most the rank of `x`.
    x-value(x): "`x` is empty only if there are no tuples."
    negative-index-support-shape(negative_index_support): >-
      Each index lies in `[0, size)` of its axis, or `[-size, size)` with `negative_index_support`.
  auxiliary: [indices]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: GatherNd
  related: [ScatterNd, TensorScatterUpdate, GatherV2, NonZero]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, string, complex64, complex128]
    note: >-
      With `negative_index_support`, TensorFlow gets the size of the axis added to negative
      indices.
  cases:
    - title: Pick two elements
      steps:
        - op: GatherNd
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [[0, 1], [2, 0]]
          expect:
            y: float32 [2, 5]
    - title: Short tuples pick rows
      steps:
        - op: GatherNd
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [[-1], [0]]
          attrs: {negative_index_support: true}
          expect:
            y: float32 [[5, 6], [1, 2]]
    - title: Each coordinate is checked
      steps:
        - op: GatherNd
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [[0, 2]]
          raises: indices[..., 1] must lie in [0, 2)

GatherElements:
  summary: Picks one element for each index, along one axis.
  description: |
    Each element of `y` comes from the same position in `x`, except that its coordinate along
    `dim` is read from `index`. For a matrix and `dim = 1`, `y[i, j] = x[i, index[i, j]]`. This is
    `torch.gather`.

    `index` does not broadcast; where it is smaller than `x`, it covers the leading part. Negative
    indices count from the back, as in ONNX and CANN's kernel.
  inputs:
    index: For each element of the result, its coordinate along `dim`.
  outputs:
    y: The chosen elements, in the shape of `index`.
  attrs:
    dim: The axis that the indices address; a negative one counts from the back.
  constraints:
    dim-rank(dim): "`dim` lies in `[-rank, rank)`."
    index-rank(index, x, dim): >-
      `index` has the rank of `x`, and is no larger along any axis but `dim`.
    dim-shape(dim): Each index lies in `[-size, size)` of axis `dim`.
  auxiliary: [index]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: null
  related: [ScatterElements, GatherV2, TopKV2, Sort]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
      bool]
    note: >-
      `torch.gather`, with the size of the axis added to negative indices; unsigned integers pass
      through it as signed ones of the same bits.
    differences:
      unchecked_shape: >-
        The shape of an empty `index` is checked like any other, and a scalar does not count as a
        vector. PyTorch lets both pass.
  cases:
    - title: Reorder within each row
      steps:
        - op: GatherElements
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            index: int32 [[1, 0], [0, 0], [1, 1]]
          attrs: {dim: 1}
          expect:
            y: float32 [[2, 1], [3, 3], [6, 6]]
    - title: A negative index counts from the back
      steps:
        - op: GatherElements
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            index: int32 [[-1, 0]]
          expect:
            y: float32 [[5, 2]]
    - title: The ranks must match
      steps:
        - op: GatherElements
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            index: int32 [0, 1]
          raises: index must have rank 2
