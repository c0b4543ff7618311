version: 1
operator: fully_connected
summary: x times the transposed weights, plus a bias.
semantics: x is [..., k], the weights are [units, k], and the result is [..., units].
inputs:
  x: {shape: [batch, k]}
  weights: {shape: [units, k], part: weights, constant: true, channel_axis: 0}
  bias: {shape: [units], part: bias, constant: true, optional: true}
attributes:
  activation: {use: activation}
types: {use: weighted_types}
reference: opcert_reference.operators.matrix:fully_connected
accuracy: {rule: sum, factors: 2}
linear: [x]
defaults: {batch: [3], k: 7, units: 5, stimuli: sums}
groups:
  use: [weighted_groups, fully_connected_layers]
  k_tails: {k: {use: lengths}}
  unit_tails: {units: {use: lengths}}
  tiles: {batch: [[131]], k: 67, units: 69}
  shapes:
    pairwise:
      batch: [[], [1], [2], [4], [7], [17], [2, 3], [2, 1, 3]]
      k: [1, 4, 16, 33]
      units: [1, 8, 19]
      bias: [auto, none]
      constant: [none, [weights, bias]]
  activation: {activation: [relu, relu6, relu1], units: 19}
  accumulator:
    - {stimuli: one_sign, k: [2, 4, 16, 259]}
    - {stimuli: [sums, one_sign, long_sums], k: [1024, 1499], units: 3}
    - {stimuli: [sums, one_sign, long_sums], k: 4099, units: 2, batch: [[2]]}
  empty: {rows: [{batch: [0]}, {units: 0}, {k: 0}]}
  large: {rows: [{units: 65537, k: 2, batch: [1]}, {batch: [65537], k: 2, units: 1}, {batch: [67], k: 131, units: 129}]}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}]}
  specials:
    - {for: float, stimuli: [nan, infinity], focus: x, batch: [[9]], k: [3, 19], activation: [none, relu6]}
    - {for: float, stimuli: infinity, focus: x, batch: [[9]], k: 8}
  quantization: {for: quantized, quantization: [shared, powers, ends, narrow, tiny], units: 19}
  mixed:
    use: mixed_common
    sample: 60
    batch: [[], [1], [1], [2], [4], [9], [1, 1], [2, 3]]
    k: [1, 3, 8, 16, 19, 64]
    units: [1, 2, 4, 8, 17, 32]
    rows.activation: {use: mixed_activation}
    rows.weights: {use: mixed_weights}
invalid:
  - {why: inner sizes differ, valid: {}, change: {x: [3, 8]}}
  - {why: bias of another length, valid: {}, change: {bias: [4]}}
examples:
  - {types: F32, x: [[1, 2]], weights: [[3, 4], [-5, 1]], bias: [1, 1], activation: relu, out: [[12, 0]]}
