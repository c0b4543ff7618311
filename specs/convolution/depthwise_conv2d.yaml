version: 1
operator: depthwise_conv2d
summary: 2-D convolution of each channel by itself.
semantics: >-
  Weights are [1, height, width, channels * multiplier] in NHWC and [1, channels * multiplier, height, width] in
  NCHW. Output channel = input channel * multiplier + m. Padding is as in conv2d.
inputs:
  x: {shape: [n, size, c]}
  weights: {shape: [1, kernel, c*multiplier], part: weights, constant: true, channel_axis: 3}
  bias: {shape: [c*multiplier], part: bias, constant: true, optional: true}
attributes:
  use: window_attributes
  dilation: {use: dilation}
  multiplier: {summary: Output channels for each input channel., type: int, default: 1}
types: {use: weighted_types}
reference: opcert_reference.operators.convolution:depthwise_conv2d
accuracy: {rule: sum, factors: 2, winograd: true}
linear: [x]
defaults: {n: 1, size: [5, 6], c: 3, kernel: [3, 2], stimuli: sums}
groups:
  use: [window_groups, weighted_groups, padding_groups, depthwise_conv2d_layers]
  geometry: {use: window_grid}
  crossed:
    pairwise: {use: crossed_window, dilation: [[1, 1], [2, 1], [1, 2]], multiplier: [1, 2, 3], bias: [auto, none]}
  shapes:
    size: [[7, 9]]
    pairwise:
      c: [1, 2, 4, 8, 16, 19]
      multiplier: [1, 2, 4, 5]
      n: [1, 3]
      stride: [[1, 1], [2, 2]]
      layout: all
      rows:
        - {kernel: [1, 1]}
        - {kernel: [3, 3]}
        - {kernel: [3, 3], pads: [1, 1, 1, 1]}
        - {kernel: [5, 5], pads: [2, 2, 2, 2]}
        - {kernel: [7, 7], pads: [3, 3, 3, 3]}
  accumulator:
    - {stimuli: one_sign, kernel: [[1, 2], [3, 3]], c: [1, 17]}
    - {stimuli: [sums, one_sign], size: [[18, 19]], kernel: [[17, 17]], c: 2}
    # It takes more than 516 extreme products to pass 32 bits.
    - {for: QSYMM16*, stimuli: one_sign, size: [[25, 26]], kernel: [[25, 25]], c: [1, 9]}
  large:
    rows:
      - {size: [1, 2], kernel: [1, 2], c: 65537}
      - {size: [1, 65539], kernel: [1, 2], c: 1}
      - {size: [59, 61], kernel: [3, 3], c: 19, pads: [1, 1, 1, 1]}
  mixed:
    use: mixed_window
    multiplier: [1, 1, 1, 2, 4]
    dilation: {use: mixed_dilation}
    rows.weights: {use: mixed_weights}
invalid:
  - {use: window_invalid}
  - {why: multiplier differs from the weights, valid: {}, change: {multiplier: 2}}
  - {why: bias of another length, valid: {}, change: {bias: [4]}}
examples:
  - types: F32
    x: [[[[1, 2], [0, 0], [3, 4]]]]
    weights: [[[[1, 10, 100, 1000], [1, 1, 1, 1]]]]
    multiplier: 2
    dilation: [1, 2]
    out: [[[[4, 13, 204, 2004]]]]
