version: 1
operator: batch_norm
summary: (x - mean) / sqrt(variance + epsilon) * scale + offset, with parameters for each channel.
semantics: Beside a quantized x, the parameters are F32.
inputs:
  x: {shape: [n, size, c]}
  mean: {shape: [c], type: real, constant: true}
  variance: {shape: [c], type: real, constant: true, values: positive}
  scale: {shape: [c], type: real, constant: true, values: nonzero}
  offset: {shape: [c], type: real, constant: true}
attributes:
  epsilon: {summary: Added to the variance., type: number, default: 1e-5}
  layout: {use: channel_layout}
  activation: {use: activation}
types: {use: real_types}
reference: opcert_reference.operators.normalization:batch_norm
accuracy:
  rule: own
  function: opcert_reference.operators.normalization:batch_norm_bound
  uncancelled: opcert_reference.operators.normalization:batch_norm_magnitude
linear: [x]
defaults: {n: 2, size: [3, 4], c: 5}
groups:
  use: batch_norm_layers
  channel_tails: {n: 1, size: [[1, 2]], c: {use: lengths}}
  width_tails: {layout: NCHW, size: [[1, 1], [1, 3], [2, 2], [1, 7], [3, 3], [4, 4], [1, 17], [3, 11], [1, 67]], c: [1, 3]}
  ranks: [{size: [[], [4], [2, 3, 2]]}, {use: channels_first_ranks}]
  attributes: {epsilon: [1e-5, 0.01, 0.5], layout: [NHWC, NCHW], activation: all}
  operands: {constant: [none, all, [mean, variance]], layout: [NHWC, NCHW]}
  in_place: {alias: x, layout: [NHWC, NCHW], c: [1, 19]}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}], layout: [NHWC, NCHW]}
  empty: {n: 0}
  large: {rows: [{n: 1, size: [1, 1], c: 65537}, {n: 1, size: [257, 257], c: 1, layout: NCHW}]}
  specials: {for: float, stimuli: [nan, infinity], focus: x, layout: [NHWC, NCHW], activation: [none, relu]}
  quantization: {for: quantized, quantization: [shared, ends, narrow]}
  mixed:
    use: mixed_common
    sample: 30
    n: [1, 2]
    size: [[1, 1], [1, 5], [3, 1], [3, 3], [4, 4]]
    c: [1, 3, 4, 17]
    layout: [NHWC, NCHW]
    epsilon: [1e-5, 0.5]
    constant: [auto, none]
    rows.activation: {use: mixed_activation}
  magnitudes: {for: float, stimuli: [huge, minute], rows: [{focus: x}, {focus: [x, mean, offset]}]}
invalid:
  - {why: mean of another length, valid: {}, change: {mean: [4]}}
examples:
  - {types: F32, x: [[5, 5]], mean: [1, 3], variance: [3, 15], scale: [2, -1], offset: [0.5, 0], epsilon: 1, out: [[4.5, -0.5]]}
