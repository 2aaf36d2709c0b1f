shared:
  inputs:
    x: The tensors to join, in order.
    split_dim: The axis to cut along; a negative one counts from the back.
  outputs:
    y: The joined tensor.
  attrs:
    N: The number of tensors in `x`; at 1, the list decides.
    num_split: The number of parts.

ConcatV2:
  summary: Joins tensors along an existing axis.
  description: |
    Places the tensors of `x` one after another along `concat_dim`. That axis of `y` is as long as
    theirs together, and the others stay.

    An empty tensor adds nothing, but its other sizes must still match. Scalars have no axis to
    join along; use Pack.
  inputs:
    concat_dim: The axis to join along; a negative one counts from the back.
  constraints:
    x-range(x, N): "`x` holds at least one tensor, and `N` is 1 or their number."
    concat-dim-rank(concat_dim): >-
      The tensors have one rank, and equal sizes along every axis but `concat_dim`.
    concat-dim-rank-2(concat_dim): "`concat_dim` holds one value, in `[-rank, rank)`."
  auxiliary: [concat_dim]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: ConcatV2
  related: [ConcatD, Pack, SplitV, SparseConcat]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, string, complex64, complex128]
    differences:
      one_input: >-
        A single tensor is returned as it is, since `N` defaults to 1. TensorFlow needs two.
  cases:
    - title: Append a row
      steps:
        - op: ConcatV2
          inputs:
            x:
              - float32 [[1, 2], [3, 4]]
              - float32 [[5, 6]]
            concat_dim: int32 0
          expect:
            y: float32 [[1, 2], [3, 4], [5, 6]]
    - title: An empty tensor adds nothing
      steps:
        - op: ConcatV2
          inputs:
            x:
              - int32 [[1], [2]]
              - int32 [] shape=[2, 0]
              - int32 [[3], [4]]
            concat_dim: int32 -1
          attrs: {N: 3}
          expect:
            y: int32 [[1, 3], [2, 4]]
    - title: The other axes must match
      steps:
        - op: ConcatV2
          inputs:
            x:
              - float32 [[1, 2], [3, 4]]
              - float32 [[5, 6]]
            concat_dim: int32 1
          raises: they may differ only along axis 1

ConcatD:
  summary: Joins tensors along an existing axis, given as an attribute.
  description: |
    Places the tensors of `x` one after another along `concat_dim`. It computes what ConcatV2
    does, with the axis fixed in the graph rather than fed as an input.

    GE marks it as deprecated. An empty tensor adds nothing, but its other sizes must still match.
  attrs:
    concat_dim: The axis to join along; a negative one counts from the back.
  constraints:
    x-range(x, N): "`x` holds at least one tensor, and `N` is 1 or their number."
    concat-dim-rank(concat_dim): >-
      The tensors have one rank, and equal sizes along every axis but `concat_dim`.
    concat-dim-rank-2(concat_dim): "`concat_dim` lies in `[-rank, rank)`."
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: ConcatV2
  related: [ConcatV2, Pack, SplitV]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    note: TensorFlow's ConcatV2, with `concat_dim` as its input.
    differences:
      one_input: >-
        A single tensor is returned as it is, since `N` defaults to 1. TensorFlow needs two.
  cases:
    - title: Append a row
      steps:
        - op: ConcatD
          inputs:
            x:
              - float32 [[1, 2], [3, 4]]
              - float32 [[5, 6]]
          attrs: {concat_dim: 0}
          expect:
            y: float32 [[1, 2], [3, 4], [5, 6]]
    - title: A single tensor
      steps:
        - op: ConcatD
          inputs:
            x:
              - int32 [1, 2, 3, 4]
          attrs: {concat_dim: -1}
          expect:
            y: int32 [1, 2, 3, 4]
    - title: N must count the tensors
      steps:
        - op: ConcatD
          inputs:
            x:
              - float32 [[1, 2], [3, 4]]
              - float32 [[5, 6]]
          attrs: {concat_dim: 0, N: 3}
          raises: N is 3, but x holds 2 tensors

Pack:
  summary: Stacks tensors of one shape along a new axis.
  description: |
    Makes a tensor of one rank more, whose slice `i` along `axis` is `x[i]`. Two tensors of shape
    `[3, 4]` give `[2, 3, 4]` at `axis = 0`, and `[3, 4, 2]` at `axis = -1`.

    This is `stack` in NumPy and PyTorch. Unpack undoes it.
  inputs:
    x: The tensors to stack, in order.
  outputs:
    y: The stacked tensor.
  attrs:
    axis: Where the new axis stands in `y`; a negative one counts from its back.
  constraints:
    x-range(x, N): "`x` holds at least one tensor, and `N` is 1 or their number."
    x-shape(x, N): The tensors have one shape.
    axis-rank(axis, y): "`axis` lies in `[-rank(y), rank(y))`."
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: Pack
  related: [Unpack, ConcatV2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, string, complex64, complex128]
  cases:
    - title: Vectors become rows
      steps:
        - op: Pack
          inputs:
            x:
              - float32 [1, 2, 3]
              - float32 [4, 5, 6]
          expect:
            y: float32 [[1, 2, 3], [4, 5, 6]]
    - title: Vectors become columns
      steps:
        - op: Pack
          inputs:
            x:
              - int32 [1, 2]
              - int32 [3, 4]
          attrs: {axis: -1}
          expect:
            y: int32 [[1, 3], [2, 4]]
    - title: The shapes must match
      steps:
        - op: Pack
          inputs:
            x:
              - int32 [1, 2]
              - int32 [3]
          raises: they must match

Unpack:
  summary: Takes a tensor apart into its slices along an axis.
  description: |
    `y[i]` is slice `i` of `x` along `axis`, without that axis. A tensor of shape `[2, 3, 4]`
    gives three of shape `[2, 4]` at `axis = 1`.

    This is PyTorch's `unbind`, and it undoes Pack. To keep the axis, use Split.
  inputs:
    x: The tensor to take apart.
  outputs:
    y: The slices, in order.
  attrs:
    num: The number of slices.
    axis: The axis to remove; a negative one counts from the back.
  constraints:
    axis-rank(axis): "`axis` lies in `[-rank, rank)`."
    num-shape(num): "`num` equals the size of that axis."
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: Unpack
  related: [Pack, Split]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, complex64, complex128]
  cases:
    - title: A matrix becomes its rows
      steps:
        - op: Unpack
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
          attrs: {num: 2}
          expect:
            y:
              - float32 [1, 2, 3]
              - float32 [4, 5, 6]
    - title: A vector becomes scalars
      steps:
        - op: Unpack
          inputs:
            x: int32 [7, 8]
          attrs: {num: 2, axis: -1}
          expect:
            y:
              - int32 7
              - int32 8
    - title: num must count the slices
      steps:
        - op: Unpack
          inputs:
            x: float32 [[1, 2, 3], [4, 5, 6]]
          attrs: {num: 3}
          raises: num is 3, but axis 0 of x has size 2

Split:
  summary: Cuts a tensor into equal parts along an axis.
  description: |
    Cuts `x` along `split_dim` into `num_split` consecutive parts of one size. Each part keeps the
    rank of `x`.

    `num_split` counts the parts, whereas `torch.split` takes their size. The axis is the first
    input, before `x`. For unequal parts, use SplitV.
  inputs:
    x: The tensor to cut.
  outputs:
    y: The parts, in order.
  constraints:
    split-dim-rank(split_dim): "`split_dim` is a scalar in `[-rank, rank)`."
    num-split-shape(num_split): "`num_split` is 1 or more, and divides the size of that axis."
  auxiliary: [split_dim]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: Split
  related: [SplitV, Unpack, ConcatV2, SparseSplit]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, complex64, complex128]
  cases:
    - title: Two halves
      steps:
        - op: Split
          inputs:
            split_dim: int32 0
            x: float32 [1, 2, 3, 4]
          attrs: {num_split: 2}
          expect:
            y:
              - float32 [1, 2]
              - float32 [3, 4]
    - title: The axis stays
      steps:
        - op: Split
          inputs:
            split_dim: int32 -1
            x: int32 [[1, 2, 3], [4, 5, 6]]
          attrs: {num_split: 3}
          expect:
            y:
              - int32 [[1], [4]]
              - int32 [[2], [5]]
              - int32 [[3], [6]]
    - title: The parts must be equal
      steps:
        - op: Split
          inputs:
            split_dim: int32 0
            x: int32 [1, 2, 3, 4]
          attrs: {num_split: 3}
          raises: num_split must divide 4

SplitV:
  summary: Cuts a tensor into parts of given sizes along an axis.
  description: |
    Cuts `x` along `split_dim` into consecutive parts, where part `i` has size `size_splits[i]`.
    ConcatV2 undoes it.

    As in TensorFlow, a size may be 0, and one size may be -1 to take what the others leave. GE's
    header promises only sizes of 1 or more.
  inputs:
    x: The tensor to cut.
    size_splits: The size of each part.
  outputs:
    y: The parts, in order.
  constraints:
    split-dim-rank(split_dim): "`split_dim` holds one value, in `[-rank, rank)`."
    size-splits-rank(size_splits, num_split): >-
      `size_splits` is a vector of `num_split` sizes, and `num_split` is 1 or more.
    size-splits-shape(size_splits, num_split): >-
      The sizes add up to the size of the axis; none is negative, except for one -1.
  auxiliary: [size_splits, split_dim]
  same_dtype: [[x, y]]
  rounding: exact
  tensorflow: SplitV
  related: [Split, Slice, ConcatV2]
  checked:
    against: tensorflow
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32,
      uint64, bool, string, complex64, complex128]
    differences:
      lone_rest: >-
        The sizes `[-1]` give the whole tensor as one part. TensorFlow takes -1 only beside other
        sizes.
  cases:
    - title: One element and three
      steps:
        - op: SplitV
          inputs:
            x: float32 [1, 2, 3, 4]
            size_splits: int32 [1, 3]
            split_dim: int32 0
          attrs: {num_split: 2}
          expect:
            y:
              - float32 [1]
              - float32 [2, 3, 4]
    - title: One size may be left open
      steps:
        - op: SplitV
          inputs:
            x: int32 [1, 2, 3, 4]
            size_splits: int32 [-1, 0, 1]
            split_dim: int32 0
          attrs: {num_split: 3}
          expect:
            y:
              - int32 [1, 2, 3]
              - int32 []
              - int32 [4]
    - title: The sizes must cover the axis
      steps:
        - op: SplitV
          inputs:
            x: int32 [1, 2, 3, 4]
            size_splits: int32 [1, 2]
            split_dim: int32 0
          attrs: {num_split: 2}
          raises: size_splits must add up to 4
