inputs:
  x: The images, in `data_format`.
outputs:
  y: The pooled images, in `data_format`, with a pixel for each window.
attrs:
  ksize: The size of the window on each axis, in the order of `data_format`.
  strides: The step between windows on each axis, in the order of `data_format`.
  data_format: The order of the axes of the images, NHWC or NCHW.
  padding: SAME or VALID.
  padding_mode: CALCULATED to use `pads`, or SAME or VALID.
  pads: The padding, as `[top, bottom, left, right]` in either format.
  ceil_mode: Whether a last, partial window counts.
  global_pooling: Whether the whole image is one window, whatever `ksize`, `strides` and the padding say.
