version: 1
operator: conv3d
summary: 3-D convolution, without flipping the kernel.
semantics: >-
  Weights are [filters, depth, height, width, channels / groups] in NDHWC and [filters, channels / groups, depth,
  height, width] in NCDHW. Padding is as in conv2d.
inputs:
  x: {shape: [n, size, c*groups]}
  weights: {shape: [filters*groups, kernel, c], part: weights, constant: true, channel_axis: 0}
  bias: {shape: [filters*groups], part: bias, constant: true, optional: true}
attributes:
  use: window3d_attributes
  dilation: {use: dilation3d}
  groups: {use: convolution_groups}
types: {use: weighted_types}
reference: opcert_reference.operators.convolution:convolution
accuracy: {rule: sum, factors: 2}
linear: [x]
defaults: {n: 1, size: [3, 4, 5], c: 3, filters: 5, kernel: [2, 3, 2], stimuli: sums}
groups:
  use: [window3d_groups, weighted_groups]
  filter_tails: {filters: [1, 3, 4, 7, 8, 9, 16, 17, 33, 65], size: [[2, 3, 3]]}
  crossed:
    pairwise: {use: crossed_window3d, dilation: {use: crossed_dilation3d}, groups: [1, 2, 3], bias: [auto, none]}
  # Runtimes have kernels of their own for these.
  shapes:
    layout: all
    rows:
      - {kernel: [1, 1, 1], c: 8, filters: 16}
      - {kernel: [1, 1, 1], stride: [2, 2, 2], c: 8}
      - {kernel: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], c: 1, filters: 1, groups: 17}
  padding_only: {kernel: [[1, 1, 1]], pads: [[2, 1, 1, 0, 0, 1]], layout: all}
  accumulator:
    - {stimuli: one_sign, kernel: [[1, 1, 1]], c: [2, 16]}
    - {stimuli: [sums, one_sign, long_sums], size: [[3, 4, 4]], kernel: [[3, 3, 3]], c: 55, filters: 3}
  large:
    rows:
      - {size: [1, 1, 1], kernel: [1, 1, 1], c: 2, filters: 65537}
      - {size: [65539, 1, 1], kernel: [2, 1, 1], c: 1, filters: 1}
      - {size: [7, 9, 11], kernel: [3, 3, 3], c: 8, filters: 19, pads: [1, 1, 1, 1, 1, 1]}
  mixed:
    use: mixed_window3d
    filters: [1, 2, 4, 5, 8, 16]
    groups: [1, 1, 1, 2, 4]
    dilation: {use: mixed_dilation3d}
    rows.weights: {use: mixed_weights}
invalid:
  - {use: window3d_invalid}
  - {why: channels differ from the weights, valid: {}, change: {x: [1, 3, 4, 5, 4]}}
  - {why: bias of another length, valid: {}, change: {bias: [4]}}
  - {why: groups do not divide the filters, valid: {groups: 2}, change: {groups: 3, x: [1, 3, 4, 5, 9]}}
examples:
  - types: F32
    x: [[[[[1, 2]], [[3, 4]], [[5, 6]]]]]
    weights: [[[[[1, 10]], [[100, 1000]]]]]
    bias: [0.5]
    layout: NCDHW
    pads: [1, 0, 0, 0, 0, 0]
    stride: [2, 1, 1]
    out: [[[[[2100.5]], [[6543.5]]]]]
  - types: F32
    x: [[[[[1, 2]]], [[[0, 0]]], [[[3, 4]]]]]
    weights: [[[[[1]]], [[[10]]]], [[[[100]]], [[[1000]]]]]
    dilation: [2, 1, 1]
    groups: 2
    out: [[[[[31, 4200]]]]]
