version: 1
operator: transpose_conv2d
summary: Transposed 2-D convolution, which spreads each input element over a window of the output.
semantics: >-
  Along each axis, the element at i times the tap at k is added to the output at i * stride + k * dilation - the pad
  before, if that is inside the output. Its size is (size - 1) * stride + (kernel - 1) * dilation + 1 - both pads +
  output_padding, and output_padding must be below the stride or below the dilation. An output that no tap reaches
  is the bias. Weights are laid out as in conv2d, with the output's channels first. A weight that is not finite is
  defined only where it meets an input element at every output.
inputs:
  x: {shape: [n, size, c*groups]}
  weights: {shape: [filters*groups, kernel, c], part: weights, constant: true, channel_axis: 0}
  bias: {shape: [filters*groups], part: bias, constant: true, optional: true}
attributes:
  use: spreading_attributes
  dilation: {use: dilation}
  groups: {use: convolution_groups}
  activation: {use: activation}
types: {use: weighted_types}
reference: opcert_reference.operators.convolution:transpose_conv2d
accuracy: {rule: sum, factors: 2, winograd: true}
linear: [x]
defaults: {n: 1, size: [3, 4], c: 3, filters: 5, kernel: [3, 2], stimuli: sums}
groups:
  use: [window_groups, weighted_groups]
  geometry:
    - {use: transposed_height_grid, layout: all, sample: 40}
    - {use: transposed_width_grid, layout: all, sample: 40}
  every_geometry: [{use: transposed_height_grid, tier: full}, {use: transposed_width_grid, tier: full}]
  channel_tails: {c: [1, 3, 4, 7, 8, 9, 16, 17, 33, 65], stride: [[2, 2]]}
  filter_tails: {filters: [1, 3, 4, 7, 8, 9, 16, 17, 33, 65], stride: [[2, 2]]}
  width_tails: {use: spreading_width_tails, filters: 2}
  tiles: {size: [[9, 10]], kernel: [[3, 3]], c: 9, filters: 69}
  crossed:
    where: opcert_reference.operators.windows:spreads
    pairwise:
      n: [1, 2]
      size: [[3, 4], [5, 3]]
      kernel: [[3, 3], [3, 4], [4, 2]]
      pads: [[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 2, 0], [3, 0, 0, 1]]
      dilation: [[1, 1], [2, 1], [1, 2]]
      groups: [1, 2, 3]
      bias: [auto, none]
      layout: all
      rows:
        - {}
        - {stride: [2, 2], output_padding: [1, 0]}
        - {stride: [1, 2], output_padding: [0, 1]}
        - {stride: [3, 1], output_padding: [2, 0]}
  # The usual ways to double a size, which runtimes split into one small convolution for each phase.
  upsampling:
    stride: [[2, 2]]
    layout: all
    c: 8
    rows:
      - {kernel: [2, 2]}
      - {kernel: [3, 3], pads: [1, 1, 1, 1], output_padding: [1, 1]}
      - {kernel: [4, 4], pads: [1, 1, 1, 1]}
  depthwise: {stride: [[2, 2]], kernel: [[4, 4]], pads: [[1, 1, 1, 1]], c: 1, filters: 1, groups: 17, layout: all}
  # Between the windows, and in the output padding, there is only the bias, or the zero point.
  untouched: {kernel: [[1, 2]], stride: [[2, 3]], output_padding: [[1, 2]], bias: [auto, none], layout: all}
  padding_below_dilation: {dilation: [[2, 3]], output_padding: [[1, 2]], pads: [[0, 2, 0, 1]]}
  # An activation applied to each partial sum, or a bias added with each, shows only where windows overlap.
  activation: {activation: [relu, relu6, relu1], layout: all, stride: [[2, 1]]}
  special_weights:
    - {for: float, stimuli: [nan, infinity], focus: weights, constant: none, pads: [[2, 2, 1, 1]]}
    - {for: float, stimuli: [nan, infinity], focus: bias, constant: none, stride: [[2, 3]]}
  quantization:
    for: quantized
    quantization: [distinct, shared, same_scale, powers, ends, narrow, tiny]
    stride: [[2, 3]]
    pads: [[1, 0, 0, 1]]
    output_padding: [[1, 0]]
  accumulator:
    - {stimuli: one_sign, kernel: [[1, 1]], c: [2, 16]}
    - {stimuli: [sums, one_sign, long_sums], size: [[3, 3]], kernel: [[3, 3]], c: 163, filters: 3}
    - {stimuli: one_sign, size: [[2, 2]], kernel: [[2, 2]], stride: [[2, 2]], c: 601, filters: 3}
  large:
    rows:
      - {size: [1, 1], kernel: [1, 1], c: 2, filters: 65537}
      - {size: [1, 32769], kernel: [1, 3], stride: [1, 2], c: 1, filters: 1}
      - {size: [15, 17], kernel: [3, 3], stride: [2, 2], c: 16, filters: 19}
  mixed:
    use: [mixed_spreading, mixed_common]
    where: opcert_reference.operators.windows:spreads
    sample: 40
    filters: [1, 2, 4, 5, 8]
    groups: [1, 1, 1, 2, 3]
    dilation: {use: mixed_dilation}
    rows.activation: {use: mixed_activation}
    rows.weights: {use: mixed_weights}
invalid:
  - {use: spreading_invalid}
  - {why: channels differ from the weights, valid: {}, change: {x: [1, 3, 4, 4]}}
  - {why: bias of another length, valid: {}, change: {bias: [4]}}
  - {why: groups do not divide the filters, valid: {groups: 2}, change: {groups: 3, x: [1, 3, 4, 9]}}
examples:
  - types: F32
    x: [[[[1, 2, 3]]]]
    weights: [[[[1, 10, 100]]]]
    bias: [0.5]
    layout: NCHW
    stride: [1, 2]
    pads: [0, 0, 1, 0]
    output_padding: [0, 1]
    out: [[[[10.5, 102.5, 20.5, 203.5, 30.5, 300.5, 0.5]]]]
  - types: F32
    x: [[[[1, 2]], [[3, 4]]]]
    weights: [[[[1]], [[10]]], [[[100]], [[1000]]]]
    dilation: [2, 1]
    groups: 2
    out: [[[[1, 200]], [[3, 400]], [[10, 2000]], [[30, 4000]]]]
  - types: QASYMM8
    x: {codes: [[[[12], [7]]]], scale: 1, zero_point: 10}
    weights: {codes: [[[[5]]]], scale: 1, zero_point: 1}
    stride: [1, 2]
    out: {codes: [[[[104], [100], [94]]]], scale: 2, zero_point: 100}
