version: 1
operator: reduce_sum
summary: The sum over some axes.
semantics: The sum of nothing is zero. An integer sum that overflows is undefined.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: reduction_attributes}
types: [{use: floats}, S32]
reference: opcert_reference.operators.reduction:reduce_sum
accuracy: sum
defaults: {rows_before: 3, length: 19, axes: [-1], stimuli: sums}
groups:
  use: reduction_groups
  empty_axis: {length: 0, keep_dims: all}
invalid: {use: reduction_invalid}
examples:
  - {types: S32, x: [[16777217, 2]], axes: [1], out: [16777219]}
