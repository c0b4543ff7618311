version: 1
operator: reduce_mean
summary: The mean over some axes.
semantics: >-
  An integer mean is the whole sum over the count, truncated towards zero, and is undefined if that sum overflows.
  The mean of nothing is undefined.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: reduction_attributes}
types: [{use: summed_types}, {use: quantized}]
reference: opcert_reference.operators.reduction:reduce_mean
accuracy: {rule: mean, total: "opcert_reference.operators.reduction:reduce_sum"}
defaults: {rows_before: 3, length: 19, axes: [-1], stimuli: sums}
groups:
  use: reduction_groups
  quantization: {use: summed_quantization}
invalid: {use: reduction_invalid}
examples:
  - {types: F32, x: [[1, 2], [4, 8]], axes: [0], keep_dims: true, out: [[2.5, 5]]}
  - {types: F16, x: [60000, 60000], axes: [-1], out: 60000}
  - {types: S32, x: [[1, 2, 2], [-1, -2, -2], [16777217, 16777217, 16777219]], axes: [1], out: [1, -1, 16777217]}
