GridSampler2D:
  summary: Reads images at the coordinates that a grid lists.
  description: |
    `y[n, c, i, j]` is channel `c` of image `n`, interpolated at the point `grid[n, i, j]`. A point
    is `(across, down)`, width first, and the image spans -1 to 1 on both axes. Those ends are the
    centres of the outer pixels with `align_corners`, and their outer edges without it.

    `bilinear` blends 2 x 2 pixels; `nearest` takes one, with ties to the even index; `bicubic`
    blends 4 x 4 with the coefficient -0.75, and can overshoot. v2.6.0 does not list `nearest`,
    but CANN 8.1 does. `x` and `y` are always NCHW. This is PyTorch's `grid_sample`.
  inputs:
    x: The images, `[N, C, H, W]`.
    grid: The points to read, `[N, h, w, 2]`.
  outputs:
    y: The samples, `[N, C, h, w]`.
  attrs:
    interpolation_mode: One of `bilinear`, `nearest` and `bicubic`.
    padding_mode: >-
      What lies outside the image; `zeros`, the edge pixel (`border`) or a mirror image
      (`reflection`).
    align_corners: Whether -1 and 1 are the centres of the outer pixels.
  constraints:
    x-rank(x, y): "`x` has rank 4 and a pixel; a format given for `x` or `y` is NCHW or ND."
    grid-rank(grid, x): "`grid` has rank 4, the batch size of `x`, and a last axis of 2."
  same_dtype: [[x, grid, y]]
  unsupported:
    - fields: [grid]
      what: NaN or an infinity in `grid`
      why: It names no pixel, and GE gives no result for it.
  rounding: once
  tensorflow: null
  related: [ResizeBilinearV2, GatherNd]
  checked:
    against: pytorch
    dtypes: [float16, float32, float64]
    tolerance:
      float16 float32 float64: {relative: 4, absolute: 128}
    note: torch.nn.functional.grid_sample; float16 in float32, rounded once.
    differences:
      not_finite: A coordinate that is not finite is refused. PyTorch returns a value that depends on the modes.
  cases:
    - title: A corner, the centre and an edge
      steps:
        - op: GridSampler2D
          inputs:
            x: float32 [[[[1, 2], [3, 4]]]]
            grid: float32 [[[[-1, -1], [0, 0], [1, 0]]]]
          attrs: {align_corners: true}
          expect:
            y: float32 [[[[1, 2.5, 3]]]]
    - title: By default a corner is three quarters outside
      steps:
        - op: GridSampler2D
          inputs:
            x: float32 [[[[1, 2], [3, 4]]]]
            grid: float32 [[[[-1, -1], [1, 1]]]]
          expect:
            y: float32 [[[[0.25, 1]]]]
    - title: Reflection
      steps:
        - op: GridSampler2D
          inputs:
            x: float16 [[[[10, 20, 30]]]]
            grid: float16 [[[[1.5, 0], [3, 0]]]]
          attrs: {padding_mode: reflection, align_corners: true}
          expect:
            y: float16 [[[[25, 10]]]]
    - title: A point has two coordinates
      steps:
        - op: GridSampler2D
          inputs:
            x: float32 [[[[1]]]]
            grid: float32 [[[[0, 0, 0]]]]
          raises: grid must have shape [1, height, width, 2]
