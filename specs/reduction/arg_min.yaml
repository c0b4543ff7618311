version: 1
operator: arg_min
summary: The index of the smallest element along an axis.
semantics: NaN wins over any number, and ties with another NaN. The two zeros tie. The axis may not be empty.
inputs:
  x: {shape: [rows_before, length]}
attributes: {use: arg_attributes}
types: {use: arg_types}
reference: opcert_reference.operators.selection:arg_min
accuracy: {rule: own, function: "opcert_reference.operators.selection:arg_min_bound"}
defaults: {rows_before: 3, length: 19, stimuli: winners}
groups: {use: arg_groups}
invalid: {use: arg_invalid}
examples:
  - {types: F32-to-S32, x: [[3, 1, 1], [-.inf, .nan, .nan], [0.0, -0.0, 1]], out: [1, 1, 0]}
  - {types: S32-to-S64, x: [[16777216, 5], [16777217, 5]], axis: 0, last: true, keep_dims: true, out: [[0, 1]]}
