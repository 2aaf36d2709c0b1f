inputs:
  x: The images, in `data_format`.
  bias: One value for each channel of `y`.
  offset_w: Reserved for the zero points of `filter`; leave it out.
attrs:
  strides: The step between windows on each axis, in the order of `data_format`.
  pads: The zeros to add, as `[top, bottom, left, right]` in either format.
  dilations: The step between the elements of the filter on each axis, in the order of `data_format`.
  groups: The number of independent groups into which the channels are split.
  data_format: The order of the axes of `x` and `y`, NHWC or NCHW.
  offset_x: The zero point of an int8 `x`.
