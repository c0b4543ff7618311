version: 1
operator: l2_norm
summary: x / sqrt(max(sum of squares along an axis, epsilon)).
inputs:
  x: {shape: [rows_before, length]}
output: {range: [-1, 1]}
attributes:
  axis: {summary: The axis of the sum., type: int, default: -1}
  epsilon: {summary: The least value of the sum., type: number, default: 1e-12}
types: {use: real_types}
reference: opcert_reference.operators.normalization:l2_norm
accuracy: {rule: own, function: "opcert_reference.operators.normalization:l2_norm_bound"}
defaults: {rows_before: 3, length: 19, quantization: fixed}
groups:
  use: row_groups
  axes: {use: each_axis}
  long_in_place: {use: long_in_place}
  epsilon:
    - {epsilon: [5, 20], rows_before: 19, length: 2}
    - {for: float, stimuli: faint, epsilon: [1e-12, 0.001], rows_before: 6}
  accumulator: {stimuli: one_sign, length: [3, 259, 1499]}
  quantization: {for: quantized, quantization: [distinct, ends]}
  mixed: {use: mixed_rows, epsilon: [1e-12, 20]}
  magnitudes: {for: float, stimuli: [huge, minute]}
invalid:
  - {why: axis out of range, valid: {}, change: {axis: 2}}
examples:
  - {types: F32, x: [[3, -4], [0.5, 0]], epsilon: 4, out: [[0.6, -0.8], [0.25, 0]]}
