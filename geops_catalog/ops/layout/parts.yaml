shared:
  inputs:
    x: A matrix, or a batch of them.
  attrs:
    diagonal: "The outermost diagonal to keep: 0 is the main one, and positive ones lie above it."

Slice:
  summary: Cuts a box out of a tensor.
  description: |
    Takes `size[i]` elements along each axis `i`, starting at `offsets[i]`. For a vector, `y[j] =
    x[offsets[0] + j]`.

    A size of -1 takes everything to the end of its axis. Nothing is clamped, and offsets do not
    count from the back; StridedSlice does both.
  inputs:
    x: The tensor to cut from.
    offsets: The first index along each axis.
    size: The number of elements along each axis, or -1 for the rest.
  outputs:
    y: The box, with the rank of `x`.
  constraints:
    offsets-rank(offsets, size, x): >-
      `offsets` and `size` are vectors with an entry for each axis of `x`.
    offsets-shape(offsets, size, x): >-
      `0 <= offsets[i] <= offsets[i] + size[i] <= x.shape[i]`, once -1 is resolved.
  auxiliary: [offsets, size]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: Slice
  related: [StridedSlice, SplitV, Pad, SparseSlice]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
  cases:
    - title: The lower right corner
      steps:
        - op: Slice
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
            offsets: int32 [1, 1]
            size: int32 [2, 2]
          expect:
            y: float32 [[5, 6], [8, 9]]
    - title: To the end of the axis
      steps:
        - op: Slice
          inputs:
            x: int32 [1, 2, 3, 4]
            offsets: int32 [1]
            size: int32 [-1]
          expect:
            y: int32 [2, 3, 4]
    - title: The box must fit
      steps:
        - op: Slice
          inputs:
            x: int32 [1, 2, 3, 4]
            offsets: int32 [3]
            size: int32 [2]
          raises: size[0] must be -1 or lie in [0, 1]

StridedSlice:
  summary: Indexes a tensor as NumPy does, with slices, integers, new axes and an ellipsis.
  description: |
    Computes `x[e0, e1, ...]`, where entry `i` is `begin[i]:end[i]:strides[i]`. As in Python,
    `end` is exclusive, negative bounds count from the back, bounds are clamped, and a negative
    stride walks backward. Axes past the last entry are kept whole.

    Bit `i` of a mask changes entry `i`. The first of these that applies wins:

    - `ellipsis_mask`: the entry is `...`, and stands for every axis that the others leave.
    - `new_axis_mask`: the entry is `None`, and inserts an axis of size 1.
    - `shrink_axis_mask`: the entry is the integer `begin[i]`, and its axis is dropped.
    - `begin_mask`, `end_mask`: that bound is left out, so the slice runs to the edge.
  inputs:
    x: The tensor to index.
    begin: The first index of each entry.
    end: The index before which each entry stops.
    strides: The step of each entry.
  outputs:
    y: The selected elements.
  attrs:
    begin_mask: A bit for each entry whose `begin` is ignored.
    end_mask: A bit for each entry whose `end` is ignored.
    ellipsis_mask: The bit of the entry that is an ellipsis, if any.
    new_axis_mask: A bit for each entry that inserts an axis.
    shrink_axis_mask: A bit for each entry that picks one index and drops its axis.
  constraints:
    begin-rank(begin, end, strides): >-
      `begin`, `end` and `strides` are vectors of one length, at most 31.
    ellipsis-mask-value(ellipsis_mask): "`ellipsis_mask` has at most one bit set."
    x-value(x): The entries index no more axes than `x` has.
    x-value-2(x): A slice's stride is not 0.
    begin-shape(begin): >-
      An entry that shrinks has a positive stride, and its `begin` lies in `[-size, size)`.
  auxiliary: [begin, end, strides]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: StridedSlice
  related: [Slice, ReverseV2, GatherV2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
  cases:
    - title: Every second row and column
      steps:
        - op: StridedSlice
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
            begin: int32 [0, 0]
            end: int32 [3, 3]
            strides: int32 [2, 2]
          expect:
            y: float32 [[1, 3], [7, 9]]
    - title: Reverse, as x[::-1]
      steps:
        - op: StridedSlice
          inputs:
            x: int32 [1, 2, 3, 4]
            begin: int32 [0]
            end: int32 [0]
            strides: int32 [-1]
          attrs: {begin_mask: 1, end_mask: 1}
          expect:
            y: int32 [4, 3, 2, 1]
    - title: The last column, as x[None, ..., -1]
      steps:
        - op: StridedSlice
          inputs:
            x: int32 [[1, 2, 3], [4, 5, 6]]
            begin: int32 [0, 0, -1]
            end: int32 [0, 0, 0]
            strides: int32 [1, 1, 1]
          attrs: {new_axis_mask: 1, ellipsis_mask: 2, shrink_axis_mask: 4}
          expect:
            y: int32 [[3, 6]]
    - title: A zero stride is refused
      steps:
        - op: StridedSlice
          inputs:
            x: int32 [1, 2, 3, 4]
            begin: int32 [0]
            end: int32 [4]
            strides: int32 [0]
          raises: strides[0] must not be 0

Tril:
  summary: Keeps the lower triangle of each matrix, and zeroes the rest.
  description: |
    Over the last two axes, `y[..., i, j] = x[..., i, j]` where `j - i <= diagonal`, and 0
    elsewhere. The matrices need not be square.

    Dropped elements become 0 even where they were NaN or infinite. Any `diagonal` is valid; one
    beyond the matrix keeps everything or nothing.
  outputs:
    y: The lower triangles, in the shape of `x`.
  constraints:
    x-rank(x): "`x` has rank 2 or more."
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: null
  related: [Triu, MatrixBandPart, MaskedFill]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    note: "`torch.tril`; unsigned integers pass through it as signed ones of the same bits."
  cases:
    - title: The lower triangle
      steps:
        - op: Tril
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
          expect:
            y: float32 [[1, 0, 0], [4, 5, 0], [7, 8, 9]]
    - title: Strictly below the diagonal
      steps:
        - op: Tril
          inputs:
            x: float32 [[nan, 2], [3, inf]]
          attrs: {diagonal: -1}
          expect:
            y: float32 [[0, 0], [3, 0]]
    - title: A vector is refused
      steps:
        - op: Tril
          inputs:
            x: int32 [1, 2, 3, 4]
          raises: x must have rank 2 or more

Triu:
  summary: Keeps the upper triangle of each matrix, and zeroes the rest.
  description: |
    Over the last two axes, `y[..., i, j] = x[..., i, j]` where `j - i >= diagonal`, and 0
    elsewhere. The matrices need not be square.

    Dropped elements become 0 even where they were NaN or infinite. Any `diagonal` is valid; one
    beyond the matrix keeps everything or nothing.
  outputs:
    y: The upper triangles, in the shape of `x`.
  constraints:
    x-rank(x): "`x` has rank 2 or more."
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: null
  related: [Tril, MatrixBandPart, MaskedFill]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
    note: "`torch.triu`; unsigned integers pass through it as signed ones of the same bits."
  cases:
    - title: The upper triangle
      steps:
        - op: Triu
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
          expect:
            y: float32 [[1, 2, 3], [0, 5, 6], [0, 0, 9]]
    - title: Strictly above the diagonal
      steps:
        - op: Triu
          inputs:
            x: int32 [[1, 2, 3], [4, 5, 6]]
          attrs: {diagonal: 1}
          expect:
            y: int32 [[0, 2, 3], [0, 0, 6]]
    - title: A vector is refused
      steps:
        - op: Triu
          inputs:
            x: int32 [1, 2, 3, 4]
          raises: x must have rank 2 or more

NonZero:
  summary: Lists the coordinates of the elements that are not zero.
  description: |
    Gives one row of coordinates for each element of `x` that is not zero, in row-major order, so
    `y` has shape `[count, rank]`, as in PyTorch. With `transpose` it has shape `[rank, count]`,
    as in ONNX.

    NaN is not zero, and `-0.0` is. The result's size depends on the values of `x`.
  inputs:
    x: The tensor to search.
  outputs:
    y: The coordinates.
  attrs:
    transpose: Whether each element's coordinates form a column rather than a row.
    dtype: The dtype of `y`.
  auxiliary: [y]
  same_dtype: [[y, attr.dtype]]
  rounding: exact
  tensorflow: null
  related: [Where, GatherNd, ScatterNd]
  checked:
    against: pytorch
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool]
    note: >-
      `torch.nonzero`, then transposed and cast; unsigned integers pass through it as signed ones
      of the same bits.
  cases:
    - title: A row for each element
      steps:
        - op: NonZero
          inputs:
            x: float32 [[0, 5, 0], [7, 0, 9]]
          expect:
            y: int64 [[0, 1], [1, 0], [1, 2]]
    - title: A column for each element
      steps:
        - op: NonZero
          inputs:
            x: float32 [[0, 5, 0], [7, 0, 9]]
          attrs: {transpose: true, dtype: int32}
          expect:
            y: int32 [[0, 1, 1], [1, 0, 2]]
    - title: NaN counts, and negative zero does not
      steps:
        - op: NonZero
          inputs:
            x: float32 [-0.0, nan]
          expect:
            y: int64 [[1]]
    - title: Coordinates are int32 or int64
      steps:
        - op: NonZero
          inputs:
            x: int32 [1, 2, 3, 4]
          attrs: {dtype: float32}
          raises: dtype is float32
