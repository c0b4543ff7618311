version: 1
operator: conv2d
summary: 2-D convolution, without flipping the kernel.
semantics: >-
  Weights are [filters, height, width, channels / groups] in NHWC and [filters, channels / groups, height, width]
  in NCHW. Padding, and any overhang from ceil, is real zero, which is the zero point.
inputs:
  x: {shape: [n, size, c*groups]}
  weights: {shape: [filters*groups, kernel, c], part: weights, constant: true, channel_axis: 0}
  bias: {shape: [filters*groups], part: bias, constant: true, optional: true}
attributes:
  use: window_attributes
  dilation: {use: dilation}
  groups: {use: convolution_groups}
types: {use: weighted_types}
reference: opcert_reference.operators.convolution:convolution
accuracy: {rule: sum, factors: 2, winograd: true}
linear: [x]
defaults: {n: 1, size: [5, 6], c: 3, filters: 5, kernel: [3, 2], stimuli: sums}
groups:
  use: [window_groups, weighted_groups, padding_groups, conv2d_layers]
  geometry: {use: window_grid}
  filter_tails: {filters: {use: around_widths}, size: [[3, 4]], kernel: [[1, 1], [2, 2]]}
  # As a product, it has more than 128 rows, 64 columns and 64 terms.
  tiles: {size: [[13, 14]], kernel: [[3, 3]], c: 9, filters: 69}
  crossed:
    pairwise: {use: crossed_window, dilation: [[1, 1], [2, 1], [1, 2]], groups: [1, 2, 3], bias: [auto, none]}
  # Runtimes choose a kernel by these sizes.
  shapes:
    size: [[7, 9]]
    pairwise:
      c: [1, 2, 3, 4, 8, 17]
      filters: [1, 2, 4, 9, 16]
      groups: [1, 2]
      n: [1, 3]
      stride: [[1, 1], [2, 2]]
      layout: all
      rows:
        - {kernel: [1, 1]}
        - {kernel: [3, 3]}
        - {kernel: [3, 3], pads: [1, 1, 1, 1]}
        - {kernel: [5, 5], pads: [2, 2, 2, 2]}
        - {kernel: [1, 7], pads: [0, 0, 3, 3]}
  padding_only: {kernel: [[1, 1]], pads: [[1, 2, 2, 1]], layout: all}
  accumulator:
    - {stimuli: one_sign, size: [[2, 3]], kernel: [[1, 1]], c: [2, 4, 16, 259], filters: [1, 5]}
    - {stimuli: [sums, one_sign, long_sums], size: [[4, 4]], kernel: [[3, 3]], c: [64, 163], filters: 3}
  large:
    rows:
      - {size: [1, 1], kernel: [1, 1], c: 2, filters: 65537}
      - {size: [1, 65539], kernel: [1, 2], c: 1, filters: 1}
      - {size: [29, 31], kernel: [3, 3], c: 16, filters: 19, pads: [1, 1, 1, 1]}
  mixed:
    use: mixed_window
    sample: 200
    filters: [1, 2, 4, 5, 8, 16]
    groups: [1, 1, 1, 2, 4]
    dilation: {use: mixed_dilation}
    rows.weights: {use: mixed_weights}
invalid:
  - {use: window_invalid}
  - {why: channels differ from the weights, valid: {}, change: {x: [1, 5, 6, 4]}}
  - {why: bias of another length, valid: {}, change: {bias: [4]}}
  - {why: groups do not divide the filters, valid: {groups: 2}, change: {groups: 3, x: [1, 5, 6, 9]}}
examples:
  - types: F32
    x: [[[[1, 2, 3], [4, 5, 6]]]]
    weights: [[[[1, 10], [100, 1000]]]]
    bias: [0.5]
    layout: NCHW
    pads: [0, 0, 1, 0]
    stride: [1, 2]
    out: [[[[4010.5, 6532.5]]]]
  - types: QASYMM8+QSYMM8_PER_CHANNEL
    x: {codes: [[[[255, 255]]]], scale: 1, zero_point: 0}
    weights: {codes: [[[[127, 127]]], [[[1, 1]]]], scale: [1, 8]}
    out: {codes: [[[[127, 8]]]], scale: 512, zero_point: 0}
