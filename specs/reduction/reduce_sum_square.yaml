version: 1
operator: reduce_sum_square
summary: The sum of squares over some axes.
semantics: The sum of nothing is zero. An integer sum that overflows is undefined.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: reduction_attributes}
types: {use: summed_types}
reference: opcert_reference.operators.reduction:reduce_sum_square
accuracy:
  rule: own
  function: opcert_reference.operators.reduction:reduce_sum_square_bound
  summed: opcert_reference.operators.reduction:reduce_sum
  factors: 2
defaults: {rows_before: 3, length: 19, axes: [-1], stimuli: sums}
groups:
  use: reduction_groups
  empty_axis: {length: 0, keep_dims: all}
  no_axes: {axes: [[]]}
invalid: {use: reduction_invalid}
examples:
  - {types: F32, x: [[3, -4], [0.5, -1]], axes: [1], out: [25, 1.25]}
  - {types: S32, x: [[4097], [-2]], axes: [0], keep_dims: true, out: [[16785413]]}
  - {types: F32, x: [-3, 2], axes: [], out: [9, 4]}
