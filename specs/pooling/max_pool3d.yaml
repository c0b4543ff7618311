version: 1
operator: max_pool3d
summary: The largest element of each 3-D window.
semantics: Padding never wins. NaN in a window gives NaN.
inputs:
  x: {shape: [n, size, c]}
attributes:
  kernel: {use: kernel3d}
  use: window3d_attributes
  dilation: {use: dilation3d}
types: {use: number_types}
reference: opcert_reference.operators.pooling:max_pool
accuracy: exact
defaults: {n: 1, size: [3, 4, 5], c: 3, kernel: [2, 3, 2], quantization: shared, stimuli: selection}
groups:
  use: pool3d_groups
  crossed:
    pairwise: {use: crossed_window3d, dilation: {use: crossed_dilation3d}}
  limits: {stimuli: extremes, layout: all, c: 9, kernel: [[2, 2, 2]], pads: [[1, 1, 1, 1, 1, 1]]}
  long: {size: [[7, 8, 8]], kernel: [[7, 7, 7]], layout: all}
  mixed: {use: mixed_window3d, dilation: {use: mixed_dilation3d}}
invalid: {use: window3d_invalid}
examples:
  - types: S8
    x: [[[[[-1, -9]], [[-8, -3]], [[-4, -5]], [[-7, -6]]]]]
    layout: NCDHW
    kernel: [2, 1, 2]
    stride: [2, 1, 1]
    pads: [1, 0, 0, 0, 0, 0]
    ceil: true
    out: [[[[[-1]], [[-3]], [[-6]]]]]
  - {types: F32, x: [[[[[1, .nan]]], [[[9, 9]]], [[[2, 3]]]]], kernel: [2, 1, 1], dilation: [2, 1, 1], out: [[[[[2, .nan]]]]]}
