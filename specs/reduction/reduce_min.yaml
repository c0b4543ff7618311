version: 1
operator: reduce_min
summary: The smallest element over some axes.
semantics: NaN among the elements gives NaN. No elements give infinity, or the greatest value of a type that has none.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: reduction_attributes}
types: {use: all_types}
reference: opcert_reference.operators.reduction:reduce_min
accuracy: exact
defaults: {rows_before: 3, length: 19, axes: [-1], stimuli: winners, quantization: shared}
groups: {use: extremum_groups}
invalid: {use: reduction_invalid}
examples:
  - {types: F32, x: [[3, 1, 2], [1, .nan, -2], [.inf, .inf, .inf]], axes: [1], out: [1, .nan, .inf]}
  - {types: S32, x: [[16777217], [16777218]], axes: [0], keep_dims: true, out: [[16777217]]}
  - {types: S8, x: [[]], axes: [1], out: [127]}
