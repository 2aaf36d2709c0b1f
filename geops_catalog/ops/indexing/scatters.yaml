shared:
  inputs:
    indices: The coordinate tuples, along the last axis.

ScatterNd:
  summary: Adds elements or slices into a tensor of zeros, at given coordinates.
  description: |
    Starts from zeros of shape `shape`, then does `y[tuple(indices[i...])] += x[i...]` for each
    tuple along the last axis of `indices`. It is the gradient of GatherNd.

    Repeated coordinates add up; float16 and bfloat16 accumulate in float32 and round once. ONNX's
    ScatterND overwrites an existing tensor instead, which is TensorScatterUpdate here.
  inputs:
    x: An element or slice for each tuple.
    shape: The shape of the result.
  outputs:
    y: The sums, with 0 wherever no tuple points.
  constraints:
    shape-rank(shape): "`shape` is a vector of sizes, none negative."
    indices-rank(indices): >-
      `indices` has rank 2 or more, and its last size, `depth`, lies between 1 and the rank of the
      result.
    x-shape(x, indices, shape): "`x` has shape `indices.shape[:-1] + shape[depth:]`."
    x-shape-2(x, indices, shape): >-
      Each index lies in `[0, size)` of its axis, and an empty result takes no tuples.
  auxiliary: [indices, shape]
  same_dtype: [[x, y]]
  rounding: once
  tensorflow: ScatterNd
  related: [GatherNd, TensorScatterUpdate, UnsortedSegmentSum, SparseToDense]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    note: >-
      TensorFlow's own float16 and bfloat16 kernels round at every step, so it computes those in
      float32 here, and its result is rounded once.
    differences:
      no_tuples: >-
        An empty vector of indices is refused like any other vector. TensorFlow skips the check
        when the result is empty too.
  cases:
    - title: Place two elements
      steps:
        - op: ScatterNd
          inputs:
            indices: int32 [[0, 1], [1, 2]]
            x: float32 [5, 7]
            shape: int32 [2, 3]
          expect:
            y: float32 [[0, 5, 0], [0, 0, 7]]
    - title: Repeats add up
      steps:
        - op: ScatterNd
          inputs:
            indices: int32 [[1], [1]]
            x: int32 [[1, 2], [10, 20]]
            shape: int32 [2, 2]
          expect:
            y: int32 [[0, 0], [11, 22]]
    - title: A negative index is refused
      steps:
        - op: ScatterNd
          inputs:
            indices: int32 [[-1]]
            x: int32 [5]
            shape: int32 [3]
          raises: must lie in [0, 3)

TensorScatterUpdate:
  summary: Copies a tensor, and overwrites elements or slices at given coordinates.
  description: |
    Starts from a copy of `x`, then does `y[tuple(indices[i...])] = updates[i...]` for each tuple
    along the last axis of `indices`.

    It replaces values and does not add to them. Where coordinates repeat, the last update wins
    here; a device may keep any of them.
  inputs:
    x: The tensor to start from.
    updates: An element or slice for each tuple.
  outputs:
    y: The updated copy of `x`.
  constraints:
    indices-rank(indices): >-
      `indices` has rank 2 or more, and its last size, `depth`, lies between 1 and the rank of the
      result.
    updates-shape(updates, indices, x): >-
      `updates` has shape `indices.shape[:-1] + x.shape[depth:]`.
    updates-shape-2(updates, indices, x): >-
      Each index lies in `[0, size)` of its axis, and an empty result takes no tuples.
  auxiliary: [indices]
  same_dtype: [[x, updates, y]]
  rounding: exact
  tensorflow: TensorScatterUpdate
  related: [ScatterNd, ScatterElements, GatherNd]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, string, complex64, complex128]
  cases:
    - title: Replace a row
      steps:
        - op: TensorScatterUpdate
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [[1]]
            updates: float32 [[8, 9]]
          expect:
            y: float32 [[1, 2], [8, 9], [5, 6]]
    - title: The last repeat wins
      steps:
        - op: TensorScatterUpdate
          inputs:
            x: int32 [10, 20, 30]
            indices: int32 [[0], [0]]
            updates: int32 [1, 2]
          expect:
            y: int32 [2, 20, 30]
    - title: Updates do not broadcast
      steps:
        - op: TensorScatterUpdate
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [[1]]
            updates: float32 [8]
          raises: updates must have shape [1, 2]

ScatterElements:
  summary: Copies a tensor, and writes one element for each index, along one axis.
  description: |
    Starts from a copy of `data`. Each element of `updates` goes to its own position, except that
    its coordinate along `axis` is read from `indices`. For a matrix and `axis = 1`, `y[i,
    indices[i, j]] = updates[i, j]`. Negative indices count from the back.

    With `reduction` set to `add` or `mul`, each update is added to or multiplied into what stands
    there, `data` included; float16 and bfloat16 accumulate in float32 and round once. With
    `none`, the last of several updates to one place wins here; a device may keep any of them.
  inputs:
    data: The tensor to start from.
    indices: For each update, its coordinate along `axis`.
    updates: The values to write.
  outputs:
    y: The updated copy of `data`.
  attrs:
    axis: The axis that the indices address; a negative one counts from the back.
    reduction: "How an update meets the value in place: `none`, `add` or `mul`."
  constraints:
    axis-rank(axis): "`axis` lies in `[-rank, rank)`."
    indices-rank(indices, data, axis): >-
      `indices` has the rank of `data`, and is no larger along any axis but `axis`.
    updates-shape(updates, indices): "`updates` has the shape of `indices`."
    axis-shape(axis): Each index lies in `[-size, size)` of axis `axis`.
  auxiliary: [indices]
  same_dtype: [[data, updates, y]]
  rounding: once
  tensorflow: null
  related: [GatherElements, TensorScatterUpdate, ScatterNd]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    tolerance:
      float16 bfloat16 float32 float64 complex64 complex128: {relative: 4}
    note: >-
      PyTorch's `scatter` and `scatter_reduce`, with the size of the axis added to negative
      indices. It computes float16 and bfloat16 in float32, and unsigned integers as signed ones
      of the same bits.
    differences:
      unchecked_shape: >-
        The shape of an empty `indices` is checked like any other, a scalar does not count as a
        vector, and `updates` may not be larger than `indices`. PyTorch lets these pass.
  cases:
    - title: One element in each row
      steps:
        - op: ScatterElements
          inputs:
            data: float32 [[1, 2], [3, 4], [5, 6]]
            indices: int32 [[1], [0], [1]]
            updates: float32 [[7], [8], [9]]
          attrs: {axis: 1}
          expect:
            y: float32 [[1, 7], [8, 4], [5, 9]]
    - title: Repeats add up
      steps:
        - op: ScatterElements
          inputs:
            data: int32 [10, 20, 30]
            indices: int32 [2, -1]
            updates: int32 [1, 2]
          attrs: {reduction: add}
          expect:
            y: int32 [10, 20, 33]
    - title: Repeats multiply
      steps:
        - op: ScatterElements
          inputs:
            data: int32 [10, 20, 30]
            indices: int32 [0, 0]
            updates: int32 [2, 3]
          attrs: {reduction: mul}
          expect:
            y: int32 [60, 20, 30]
    - title: There is no max reduction
      steps:
        - op: ScatterElements
          inputs:
            data: int32 [10, 20, 30]
            indices: int32 [0]
            updates: int32 [1]
          attrs: {reduction: max}
          raises: reduction must be one of

UnsortedSegmentSum:
  summary: Adds up the slices that share a segment id.
  description: |
    `y[s]` is the sum of every `x[i...]` for which `segment_ids[i...] == s`. The ids may come in
    any order, and a segment without slices is 0.

    A negative id drops its slice. An id of `num_segments` or more is refused, unless `check_ids`
    is set: CANN's kernel then tests each id and skips those out of range, and so does this one.

    Integers wrap on overflow. float16 and bfloat16 accumulate in float32 and round once.
  inputs:
    x: The slices to add.
    segment_ids: The segment of each slice.
    num_segments: The number of segments.
  outputs:
    y: The sums, of shape `[num_segments] + x.shape[rank(segment_ids):]`.
  attrs:
    is_preprocessed: Deprecated; it must stay false.
    check_ids: Whether slices with too large an id are dropped.
  constraints:
    segment-ids-shape(segment_ids, x): The shape of `segment_ids` is a prefix of the shape of `x`.
    num-segments-rank(num_segments): "`num_segments` is a scalar, and not negative."
    num-segments-value(num_segments, check_ids): >-
      Each id is below `num_segments`, unless `check_ids` is set.
  auxiliary: [segment_ids, num_segments]
  same_dtype: [[x, y]]
  unsupported:
    - fields: [is_preprocessed]
      what: "`is_preprocessed` set to true"
      why: GE deprecates it, and does not define what it changes
  rounding: once
  tensorflow: UnsortedSegmentSum
  related: [ScatterNd, ReduceSum, GatherV2, DynamicPartition]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    note: >-
      TensorFlow's own float16 and bfloat16 kernels round at every step, so it computes those in
      float32 here, and its result is rounded once. With `check_ids`, it gets -1 for each id that
      is too large.
    differences:
      empty_slices: Ids are checked even when `x` is empty. TensorFlow may then skip the check.
  cases:
    - title: Sum rows by segment
      steps:
        - op: UnsortedSegmentSum
          inputs:
            x: float32 [[1, 2], [3, 4], [5, 6]]
            segment_ids: int32 [2, 0, 2]
            num_segments: int32 3
          expect:
            y: float32 [[3, 4], [0, 0], [6, 8]]
    - title: A negative id drops its slice
      steps:
        - op: UnsortedSegmentSum
          inputs:
            x: int32 [10, 20, 30]
            segment_ids: int32 [0, -1, 0]
            num_segments: int32 1
          expect:
            y: int32 [40]
    - title: Checked ids may be too large
      steps:
        - op: UnsortedSegmentSum
          inputs:
            x: int32 [10, 20, 30]
            segment_ids: int32 [0, 5, 1]
            num_segments: int32 2
          attrs: {check_ids: true}
          expect:
            y: int32 [10, 30]
    - title: Otherwise too large an id is refused
      steps:
        - op: UnsortedSegmentSum
          inputs:
            x: int32 [10, 20, 30]
            segment_ids: int32 [0, 5, 1]
            num_segments: int32 2
          raises: segment_ids must lie in [0, 2)
