version: 1
operator: reduce_mean
summary: The mean over some axes.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: reduction_attributes}
types: {use: real_types}
reference: opcert_reference.operators.reduction:reduce_mean
accuracy: {rule: mean, total: "opcert_reference.operators.reduction:reduce_sum"}
defaults: {rows_before: 3, length: 19, axes: [-1], stimuli: sums}
groups:
  use: reduction_groups
  quantization: {for: quantized, quantization: [shared, powers, ends, narrow], rows_before: 67, length: [2, 7]}
invalid: {use: reduction_invalid}
examples:
  - {types: F32, x: [[1, 2], [4, 8]], axes: [0], keep_dims: true, out: [[2.5, 5]]}
  - {types: F16, x: [60000, 60000], axes: [-1], out: 60000}
