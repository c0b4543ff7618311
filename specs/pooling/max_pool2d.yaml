version: 1
operator: max_pool2d
summary: The largest element of each window.
semantics: Padding never wins. NaN in a window gives NaN.
inputs:
  x: {shape: [n, size, c]}
attributes:
  kernel: {use: kernel}
  use: window_attributes
  dilation: {use: dilation}
types: {use: number_types}
reference: opcert_reference.operators.pooling:max_pool
accuracy: exact
defaults: {n: 1, size: [5, 6], c: 3, kernel: [3, 2], quantization: shared, stimuli: selection}
groups:
  use: [pool_groups, max_pool2d_layers]
  crossed:
    pairwise: {use: crossed_window, dilation: [[1, 1], [2, 1], [1, 2]]}
  limits: {stimuli: extremes, layout: all, c: 9, kernel: [[2, 2]], pads: [[1, 1, 1, 1]]}
  long: {size: [[18, 19]], kernel: [[17, 17]], layout: all}
  mixed: {use: mixed_window, dilation: {use: mixed_dilation}}
invalid: {use: window_invalid}
examples:
  - {types: F32, x: [[[[-1, -2, -3, -4]]]], layout: NCHW, kernel: [1, 2], stride: [1, 2], pads: [0, 0, 1, 0], ceil: true, out: [[[[-1, -2, -4]]]]}
  - {types: F32, x: [[[[.nan], [1], [1], [.nan]]]], kernel: [1, 2], stride: [1, 2], out: [[[[.nan], [.nan]]]]}
