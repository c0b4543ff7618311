version: 1
operator: constant
summary: Gives a tensor that is known at compile time as an output.
inputs:
  value: {constant: true}
types: {use: all_types}
reference: opcert_reference.operators.conversion:identity
accuracy: moved
defaults: {quantization: shared}
groups:
  tails: {shape: [[1], [3], [7], [8], [17], [33], [67], [257]]}
  ranks: {shape: {use: ranks}}
  empty: {shape: {use: empty_shapes}}
  large: {shape: [[65537]]}
  strides: {rows: [{gaps: out}, {unaligned: out}], shape: [[3, 19]]}
  limits: {stimuli: extremes, shape: [[131]]}
  specials: {for: float, stimuli: [nan, infinity]}
invalid:
  - {why: output of another shape, valid: {shape: [2, 3]}, change: {out: [3, 2]}}
examples:
  - {types: S32, value: [[1, -2]], out: [[1, -2]]}
