version: 1
operator: copy
summary: The same elements, in another buffer.
inputs: [x]
types: {use: all_types}
reference: opcert_reference.operators.conversion:identity
accuracy: moved
defaults: {shape: [3, 19], quantization: shared}
groups:
  use: moving_groups
  tails: {shape: {use: two_row_tails}}
  ranks: {shape: {use: ranks}}
  row_strides: {shape: [[2, 3, 1], [2, 2, 3, 16]], gaps: [x, out, [x, out]]}
  every_pattern: {for: [F16, BF16], stimuli: every_pattern, shape: [[65536]]}
  empty: {shape: {use: empty_shapes}}
  large: {shape: [[65537]]}
  mixed: {use: mixed_moving, sample: 8, shape: [[67], [5, 16], [2, 3, 33], [1, 4, 4, 3]], constant: [none, none, x]}
invalid:
  - {why: output of another shape, valid: {}, change: {out: [19, 3]}}
  - {why: output of another type, for: F32, valid: {}, change: {types: {out: S32}}}
examples:
  - {types: S32, x: [[1, -2]], out: [[1, -2]]}
