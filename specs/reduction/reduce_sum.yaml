version: 1
operator: reduce_sum
summary: The sum over some axes.
semantics: The sum of nothing is zero. An integer sum that overflows is undefined.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: reduction_attributes}
types: [{use: summed_types}, {use: quantized}]
reference: opcert_reference.operators.reduction:reduce_sum
accuracy: sum
defaults: {rows_before: 3, length: 19, axes: [-1], stimuli: sums}
groups:
  use: reduction_groups
  empty_axis: {length: 0, keep_dims: all}
  quantization: {use: summed_quantization}
invalid: {use: reduction_invalid}
examples:
  - {types: S32, x: [[16777217, 2]], axes: [1], out: [16777219]}
  - {types: QASYMM8, x: {codes: [13, 7, 30], scale: 0.5, zero_point: 10}, axes: [0], out: {codes: 8, scale: 2, zero_point: 3}}
